package game

import (
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/save"
	"gloomcast/internal/sound"
	"gloomcast/internal/ui/menu"
)

// share returns a percentage as a factor.
func share(percent int) float64 { return float64(percent) / 100 }

// applySettings passes on the settings that are not read afresh in each frame.
func (g *Game) applySettings() {
	s := &g.settings
	g.display.setSize(s.Picture)
	g.mixer.SetVolumes(sound.Volumes{
		Master: float32(share(s.Volume)), Effects: float32(share(s.Effects)), Music: float32(share(s.Music)),
	})
	g.input.PadLayouts = s.Pads
	g.input.Tuning = input.Tuning{
		MouseSpeed: share(s.MouseSpeed), PadSpeed: share(s.PadSpeed), KeySpeed: share(s.KeySpeed),
		DeadZone: share(s.DeadZone), Curve: share(s.Curve), AlwaysRun: s.AlwaysRun,
	}
}

// settingsChanged applies the settings at once, and keeps them soon.
func (g *Game) settingsChanged() {
	defaults := input.DefaultBindings(g.config.Desktop)
	g.settings.Controls, g.settings.Pads = g.input.Bindings.Changes(&defaults), g.input.PadLayouts
	g.applySettings()
	g.storage.settingsDue = 300 * time.Millisecond
}

// newSettingsList returns a menu whose values are settings.
func (g *Game) newSettingsList(name, title string, items func() []menu.Item) *listScreen {
	s := g.newList(name, title, items)
	s.changed = g.settingsChanged
	return s
}

func (g *Game) slider(label string, value *int, unit string) menu.Item {
	return menu.Slider(label, value, menu.Span(g.settings.Ranges()[value]), unit)
}

func (g *Game) choice(label string, value *string) menu.Item {
	return menu.Choice(label, value, g.settings.Choices()[value])
}

func (g *Game) showSettings() {
	page := func(label, name string, items func() []menu.Item) menu.Item {
		return menu.Button(label, func() { g.push(g.newSettingsList(name, label, items)) })
	}
	s := g.newList("settings", "Settings", func() []menu.Item {
		return []menu.Item{
			page("Picture", "picture", g.pictureItems),
			page("Sound", "sound", g.soundItems),
			page("Accessibility", "accessibility", g.accessibilityItems),
			menu.Button("Restore defaults", func() {
				g.confirm("Defaults", "Put every setting back, apart from your keys and buttons?", "Restore", func() {
					g.settings = save.DefaultSettings(g.config.ReducedMotion)
					g.bare, g.profile.shown = false, false // they are among the settings, though never stored
					g.settingsChanged()
				})
			}),
		}
	})
	s.list.Narrow = true
	g.push(s)
}

var pictureHelp = map[string]string{
	save.PictureAuto:   "About 540 lines, and fewer while frames are slow.",
	save.PictureRetro:  "About 200 lines, in big square pixels.",
	save.PictureSharp:  "About 540 lines, always.",
	save.PictureNative: "Every pixel of the screen. The most work.",
}

func (g *Game) pictureItems() []menu.Item {
	s := &g.settings
	return []menu.Item{
		g.choice("Picture size", &s.Picture).WithHelp(pictureHelp[s.Picture]),
		g.slider("Field of view", &s.FOV, "°").WithHelp("A wider window sees more than this."),
		g.slider("Brightness", &s.Brightness, "%").WithHelp("Gloomy, but you should see who is in the room."),
		g.choice("HUD style", &s.HUD).WithHelp("Figures in the corners, or a status bar."),
		menu.Toggle("Hide the HUD", &g.bare).WithHelp("Until you show it again, or close the game."),
		menu.Toggle("Minimap", &s.Minimap).WithHelp("A small map of what you have explored."),
		menu.Toggle("CRT", &s.CRT).WithHelp("The scan lines of an old monitor."),
		menu.Toggle("Profiler", &g.profile.shown).WithHelp("The frame rate, and where the time goes."),
		menu.Button("Fullscreen", func() { g.request(Request{Kind: ToggleFullscreen}) }).
			WithHelp("Fills the screen, or goes back to the window."),
	}
}

func (g *Game) soundItems() []menu.Item {
	s := &g.settings
	return []menu.Item{
		g.slider("Volume", &s.Volume, "%"),
		g.slider("Effects", &s.Effects, "%"),
		g.slider("Music", &s.Music, "%"),
		menu.Toggle("Captions", &s.Captions),
	}
}

func (g *Game) accessibilityItems() []menu.Item {
	s := &g.settings
	return []menu.Item{
		menu.Toggle("Captions", &s.Captions).WithHelp("Names the sounds that matter, and points to them."),
		g.slider("Text size", &s.TextSize, "%").WithHelp("Menus and the HUD, as far as the window has room."),
		g.slider("Game speed", &s.GameSpeed, "%").WithHelp("Slows everything down, the level's clock too."),
		g.slider("Flashes", &s.Flashes, "%").WithHelp("At zero, a steady mark shows when you are hurt."),
		g.slider("Shake", &s.Shake, "%").WithHelp("At zero, a steady mark shows a nearby blast."),
		g.slider("Bob", &s.Bob, "%").WithHelp("At zero, a steady mark shows that you are moving."),
		menu.Toggle("Show the way", &s.Trail).WithHelp("Lays a trail to the next key, switch or exit."),
		menu.Toggle("Aim assist", &s.AimAssist).WithHelp("With a pad or touch, draws your aim to an enemy."),
	}
}
