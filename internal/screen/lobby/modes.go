package lobby

import (
	"gloomcast/internal/run"
	"gloomcast/internal/ui/menu"
)

func (m *Menus) beginFresh(mode run.Mode) {
	m.Begin(run.New(mode, 1, run.FreshSeed(m.Clock()), m.Clock()))
}

func (m *Menus) beginTyped(text string) { m.Begin(run.FromSeed(text, m.Clock())) }

func (m *Menus) difficultyItem() menu.Item {
	return m.Settings.DifficultyChoice(&m.Settings.Difficulty)
}

func (m *Menus) showGenerated() {
	askSeed := func() { m.UI.AskText("Seed", "", run.LongestSeed, m.beginTyped) }
	s := m.Settings.NewList(m.UI, "modes", "Generated levels", func() []menu.Item {
		today := run.DailySeed(m.Clock()) // so that the Daily that is offered is the one that starts, even at midnight
		return []menu.Item{
			m.difficultyItem(),
			menu.Heading("Mode"),
			menu.Button("Endless", func() { m.beginFresh(run.Endless) }).
				WithValue(m.Best(run.Endless, 0)).WithHelp("Four acts and their bosses, with an upgrade to choose after each sector."),
			menu.Button("Maze", func() { m.beginFresh(run.Maze) }).
				WithHelp("Find the way out of labyrinths that keep growing."),
			menu.Button(run.Daily.Rules().Course(int32(today)), func() { m.Begin(run.New(run.Daily, 1, today, m.Clock())) }).
				WithValue(m.Best(run.Daily, int32(today))).
				WithHelp("The same sectors and offers for everyone, until midnight UTC."),
			menu.Button("Type a seed", askSeed).WithHelp("Any number or word, or the seed that a level shows when paused."),
			m.UI.PasteItem().WithHelp("Play a level, an episode or a challenge that somebody has shared."),
		}
	})
	m.UI.Push(s)
	s.Menu.Choose("Endless")
}
