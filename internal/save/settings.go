package save

import (
	"maps"
	"reflect"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/input"
)

// Settings are the player's preferences. Numbers are percentages, except the field of view.
type Settings struct {
	Picture    string `toml:"picture"`
	FOV        int    `toml:"field-of-view"` // degrees
	Brightness int    `toml:"brightness"`
	HUD        string `toml:"hud"`
	Minimap    bool   `toml:"minimap"`
	CRT        bool   `toml:"crt"`

	Volume  int `toml:"volume"`
	Effects int `toml:"effects-volume"`
	Music   int `toml:"music-volume"`

	Look       string `toml:"look-up-and-down"`
	AlwaysRun  bool   `toml:"always-run"`
	MouseSpeed int    `toml:"mouse-speed"`
	KeySpeed   int    `toml:"key-turn-speed"`
	PadSpeed   int    `toml:"pad-turn-speed"`
	TouchSpeed int    `toml:"touch-turn-speed"`
	DeadZone   int    `toml:"dead-zone"`
	Curve      int    `toml:"response-curve"`
	AimAssist  bool   `toml:"aim-assist"`
	LeftHanded bool   `toml:"left-handed"`

	Gore      bool `toml:"gore"`
	Captions  bool `toml:"captions"`
	Flashes   int  `toml:"flashes"`
	Shake     int  `toml:"shake"`
	Bob       int  `toml:"bob"`
	TextSize  int  `toml:"text-size"`
	GameSpeed int  `toml:"game-speed"`
	Trail     bool `toml:"trail"`

	Ghost     bool `toml:"race-your-best"`
	Timer     bool `toml:"timer"`
	FixedSeed bool `toml:"fixed-seed"`

	Difficulty string `toml:"difficulty"` // the one chosen last

	// Players holds those of each seat in a game together, as far as the last that has been set.
	Players []Player `toml:"players,omitempty"`
	// Controls holds only the actions that have been rebound.
	Controls map[string][]input.Control `toml:"controls"`
	// Pads holds the layouts of raw pads, by their model. An empty one records that its set-up was declined.
	Pads map[string]input.PadLayout `toml:"pads,omitempty"`
}

// The picture sizes.
const (
	PictureAuto   = "automatic" // sharp, or coarser while frames are slow
	PictureRetro  = "retro"
	PictureSharp  = "sharp"
	PictureNative = "native"
)

// The styles of HUD.
const (
	HUDTactical = "tactical"
	HUDClassic  = "classic"
)

// The ways of looking up and down.
const (
	LookOn       = "on"
	LookInverted = "inverted"
	LookOff      = "off"
)

// DefaultSettings returns the settings of a new player.
func DefaultSettings(reducedMotion bool) Settings {
	motion := 100
	if reducedMotion {
		motion = 0
	}
	return Settings{
		Picture: PictureAuto, FOV: 78, Brightness: 50, HUD: HUDTactical, Minimap: true,
		Volume: 80, Effects: 100, Music: 60,
		Look: LookOn, MouseSpeed: 100, KeySpeed: 100, PadSpeed: 100, TouchSpeed: 100, DeadZone: 18, Curve: 180, AimAssist: true,
		Gore: true, Flashes: motion, Shake: motion, Bob: motion, TextSize: 100, GameSpeed: 100,
		Difficulty: content.Normal.String(),
	}
}

// A Range is the values that a number may take, and the step by which a menu changes it.
type Range struct{ Min, Max, Step int }

// Ranges returns the range of each number in s, by its address.
func (s *Settings) Ranges() map[*int]Range {
	share, speed := Range{Min: 0, Max: 100, Step: 10}, Range{Min: 20, Max: 300, Step: 10}
	return map[*int]Range{
		&s.FOV:        {Min: 60, Max: 120, Step: 2},
		&s.Brightness: {Min: 0, Max: 100, Step: 5},
		&s.DeadZone:   {Min: 12, Max: 50, Step: 2},
		&s.Curve:      {Min: 100, Max: 300, Step: 20},
		&s.TextSize:   {Min: 100, Max: 200, Step: 50},
		&s.GameSpeed:  {Min: 50, Max: 100, Step: 10},
		&s.Volume:     share, &s.Effects: share, &s.Music: share, &s.Flashes: share, &s.Shake: share, &s.Bob: share,
		&s.MouseSpeed: speed, &s.KeySpeed: speed, &s.PadSpeed: speed, &s.TouchSpeed: speed,
	}
}

// Choices returns the names that each choice in s may hold, by its address.
func (s *Settings) Choices() map[*string][]string {
	var difficulties []string
	for _, d := range content.All[content.Difficulty]() {
		difficulties = append(difficulties, d.String())
	}
	return map[*string][]string{
		&s.Picture:    {PictureAuto, PictureRetro, PictureSharp, PictureNative},
		&s.HUD:        {HUDTactical, HUDClassic},
		&s.Look:       {LookOn, LookInverted, LookOff},
		&s.Difficulty: difficulties,
	}
}

// mend brings every setting within its limits.
func (s *Settings) mend(defaults Settings) {
	for number, r := range s.Ranges() {
		*number = max(r.Min, min(r.Max, *number))
	}
	choices := s.Choices()
	for choice, usual := range map[*string]string{
		&s.Picture: defaults.Picture, &s.HUD: defaults.HUD, &s.Look: defaults.Look, &s.Difficulty: defaults.Difficulty,
	} {
		if !slices.Contains(choices[choice], *choice) {
			*choice = usual
		}
	}
	s.mendPlayers()
}

func (v *Vault) settingsShelf() shelf { return shelf{v.store, settingsFile, "settings"} }

// Settings returns the stored settings over the defaults. They are usable even when there is an error to report.
func (v *Vault) Settings(defaults Settings) (Settings, error) {
	s, err := load(v.settingsShelf(), defaults)
	s.mend(defaults)
	return s, err
}

// Clone returns a copy that later changes leave alone.
func (s Settings) Clone() Settings {
	s.Controls, s.Pads = maps.Clone(s.Controls), maps.Clone(s.Pads)
	return s
}

// ChangeSettings stores what differs between was and now, and leaves what another tab has changed meanwhile.
func (v *Vault) ChangeSettings(was, now Settings) error {
	defaults := was
	defaults.Controls, defaults.Pads = nil, nil
	stored, _ := load(v.settingsShelf(), defaults) // a fault was reported at the start, or is by the write
	merged := stored
	for field, value := range reflect.ValueOf(now).Fields() {
		if !reflect.DeepEqual(value.Interface(), reflect.ValueOf(was).FieldByIndex(field.Index).Interface()) {
			reflect.ValueOf(&merged).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
	merged.Controls = changeEntries(stored.Controls, was.Controls, now.Controls)
	merged.Pads = changeEntries(stored.Pads, was.Pads, now.Pads)
	return v.KeepSettings(merged)
}

// changeEntries returns stored with the changes that lead from was to now.
func changeEntries[V any](stored, was, now map[string]V) map[string]V {
	merged := map[string]V{}
	for key, value := range stored {
		_, had := was[key]
		if _, has := now[key]; has || !had {
			merged[key] = value
		}
	}
	for key, value := range now {
		if before, had := was[key]; !had || !reflect.DeepEqual(before, value) {
			merged[key] = value
		}
	}
	return merged
}

// KeepSettings stores the settings.
func (v *Vault) KeepSettings(s Settings) error { return keep(v.settingsShelf(), s) }
