package settings

import (
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/ui/menu"
)

// Menus are the screens that change the settings and the controls.
type Menus struct {
	UI       *screen.Kit
	Settings *Live
}

// ShowSettings opens the settings.
func (m *Menus) ShowSettings() {
	page := func(label, name string, items func() []menu.Item) menu.Item {
		return menu.Button(label, func() { m.UI.Push(m.Settings.NewList(m.UI, name, label, items)) })
	}
	s := m.UI.NewList("settings", "Settings", func() []menu.Item {
		return []menu.Item{
			page("Picture", "picture", m.pictureItems),
			page("Sound", "sound", m.soundItems),
			page("Accessibility", "accessibility", m.accessibilityItems),
			page("Racing", "racing", m.racingItems),
			menu.Button("Restore defaults", func() {
				m.UI.Confirm("Defaults", "Put every setting back, apart from your keys and buttons?", "Restore", func() {
					m.Settings.Settings = m.Settings.Defaults()
					m.Settings.HideHUD, m.Settings.Profiler = false, false
					m.Settings.Changed()
				})
			}),
		}
	})
	s.Menu.Narrow = true
	m.UI.Push(s)
}

var pictureHelp = map[string]string{
	save.PictureAuto:   "About 540 lines, and fewer while frames are slow.",
	save.PictureRetro:  "About 200 lines, in big square pixels.",
	save.PictureSharp:  "About 540 lines, always.",
	save.PictureNative: "Every pixel of the screen. The most work.",
}

func (m *Menus) pictureItems() []menu.Item {
	s := m.Settings
	return []menu.Item{
		m.Settings.Choice("Picture size", &s.Picture).WithHelp(pictureHelp[s.Picture]),
		m.Settings.Slider("Field of view", &s.FOV, "°").WithHelp("A wider window sees more than this."),
		m.Settings.Slider("Brightness", &s.Brightness, "%").WithHelp("Gloomy, but you should see who is in the room."),
		m.Settings.Choice("HUD style", &s.HUD).WithHelp("Figures in the corners, or a status bar."),
		menu.Toggle("Hide the HUD", &m.Settings.HideHUD).WithHelp("Until you show it again, or close the game."),
		menu.Toggle("Minimap", &s.Minimap).WithHelp("A small map of what you have explored."),
		menu.Toggle("Gore", &s.Gore).WithHelp("Blood, and bodies that burst. The rules stay the same."),
		menu.Toggle("CRT", &s.CRT).WithHelp("The scan lines of an old monitor."),
		menu.Toggle("Profiler", &m.Settings.Profiler).WithHelp("The frame rate, and where the time goes."),
		menu.Button("Fullscreen", func() { m.UI.Host.Ask(request.ToggleFullscreen) }).
			WithHelp("Fills the screen, or goes back to the window."),
	}
}

func (m *Menus) soundItems() []menu.Item {
	s := m.Settings
	return []menu.Item{
		m.Settings.Slider("Volume", &s.Volume, "%"),
		m.Settings.Slider("Effects", &s.Effects, "%"),
		m.Settings.Slider("Music", &s.Music, "%"),
		menu.Toggle("Captions", &s.Captions),
	}
}

func (m *Menus) accessibilityItems() []menu.Item {
	s := m.Settings
	return []menu.Item{
		menu.Toggle("Captions", &s.Captions).WithHelp("Names the sounds that matter, and points to them."),
		m.Settings.Slider("Text size", &s.TextSize, "%").WithHelp("Menus and the HUD, as far as the window has room."),
		m.Settings.Slider("Game speed", &s.GameSpeed, "%").WithHelp("Slows everything down, the level's clock too."),
		m.Settings.Slider("Flashes", &s.Flashes, "%").WithHelp("At zero, a steady mark shows when you are hurt."),
		m.Settings.Slider("Shake", &s.Shake, "%").WithHelp("At zero, a steady mark shows a nearby blast."),
		m.Settings.Slider("Bob", &s.Bob, "%").WithHelp("At zero, a steady mark shows that you are moving."),
		menu.Toggle("Show the way", &s.Trail).WithHelp("Lays a trail to the next key, switch or exit."),
		menu.Toggle("Aim assist", &s.AimAssist).WithHelp("With a pad or touch, draws your aim to an enemy."),
	}
}

func (m *Menus) racingItems() []menu.Item {
	s := m.Settings
	return []menu.Item{
		menu.Toggle("Race your best", &s.Ghost).WithHelp("Its ghost runs beside you, in any level that you have won."),
		menu.Toggle("Timer and splits", &s.Timer).WithHelp("The clock, and your time at each key and door."),
		menu.Toggle("Fixed seed", &s.FixedSeed).WithHelp("Every new run of an episode has the same luck."),
	}
}
