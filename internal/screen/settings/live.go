// Package settings owns the settings that are in force, and the screens that change them.
package settings

import (
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/sound"
)

// Live holds the settings that are in force, passes them on, and keeps them stored.
type Live struct {
	save.Settings
	// These are never stored.
	HideHUD, Profiler bool

	host    Host
	input   *input.Devices
	display *screen.Display
	mixer   *sound.Mixer

	vault  *save.Vault
	warn   func(error)
	stored save.Settings // as they were last read or written
	due    time.Duration // until changed settings are written; 0 when there are none
}

// A Host is what the defaults depend on.
type Host struct{ Desktop, ReducedMotion bool }

// New returns settings that have yet to [Live.Adopt] their values. It calls warn with the result of each write.
func New(ui *screen.Kit, h Host, vault *save.Vault, warn func(error)) *Live {
	return &Live{host: h, input: ui.Input, display: ui.Display, mixer: ui.Mixer, vault: vault, warn: warn}
}

// Defaults returns a new player's settings.
func (l *Live) Defaults() save.Settings { return save.DefaultSettings(l.host.ReducedMotion) }

func (l *Live) defaultBindings() input.Bindings { return input.DefaultBindings(l.host.Desktop) }

// Adopt puts stored settings in force.
func (l *Live) Adopt(s save.Settings) {
	l.Settings, l.stored = s, s.Clone()
	l.input.Bindings = l.defaultBindings()
	l.input.Bindings.Apply(s.Controls)
	l.apply()
}

// Share returns a percentage as a factor.
func Share(percent int) float64 { return float64(percent) / 100 }

// apply passes on the settings that are not read afresh in each frame.
func (l *Live) apply() {
	l.display.SetSize(l.Picture)
	l.mixer.SetVolumes(sound.Volumes{
		Master: float32(Share(l.Volume)), Effects: float32(Share(l.Effects)), Music: float32(Share(l.Music)),
	})
	l.input.PadLayouts = l.Pads
	l.input.Tuning = input.Tuning{
		MouseSpeed: Share(l.MouseSpeed), PadSpeed: Share(l.PadSpeed), KeySpeed: Share(l.KeySpeed),
		DeadZone: Share(l.DeadZone), Curve: Share(l.Curve), AlwaysRun: l.AlwaysRun,
		InvertLook: l.Look == save.LookInverted, StayLevel: l.Look == save.LookOff,
	}
}

// Changed applies the settings at once, and keeps them soon.
func (l *Live) Changed() {
	defaults := l.defaultBindings()
	l.Controls, l.Pads = l.input.Bindings.Changes(&defaults), l.input.PadLayouts
	l.apply()
	l.due = 300 * time.Millisecond
}

// Flip changes one of the settings that are on or off.
func (l *Live) Flip(setting *bool) {
	*setting = !*setting
	l.Changed()
}

// KeepWhenDue stores changed settings once a slider has come to rest.
func (l *Live) KeepWhenDue(dt time.Duration) {
	if l.due > dt {
		l.due -= dt
	} else {
		l.Keep()
	}
}

// Keep stores the settings, if they have changed.
func (l *Live) Keep() {
	if l.due > 0 {
		l.due = 0
		err := l.vault.ChangeSettings(l.stored, l.Settings)
		if l.warn(err); err == nil {
			l.stored = l.Clone()
		}
	}
}

// ChosenDifficulty returns the one that the player chose last.
func (l *Live) ChosenDifficulty() content.Difficulty {
	d, _ := content.Parse[content.Difficulty](l.Difficulty) // stored settings hold only known names
	return d
}
