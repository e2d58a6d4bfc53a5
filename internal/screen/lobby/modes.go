package lobby

import (
	"strconv"

	"gloomcast/internal/campaign"
	"gloomcast/internal/run"
	"gloomcast/internal/ui/menu"
)

func (m *Menus) beginFresh(mode run.Mode, number int) {
	m.Begin(run.New(mode, int32(number), run.FreshSeed(m.Clock()), m.Clock()))
}

func (m *Menus) beginTyped(text string) {
	mode, number, seed := run.ParseSeed(text)
	r := run.New(mode, number, seed, m.Clock())
	r.Typed = true
	m.Begin(r)
}

func (m *Menus) difficultyItem() menu.Item {
	return m.Settings.DifficultyChoice(&m.Settings.Difficulty)
}

func (m *Menus) showCampaign() {
	m.Progress.RefreshRecords()
	s := m.Settings.NewList(m.UI, "campaign", "Campaign", func() []menu.Item {
		items := []menu.Item{m.difficultyItem()}
		if on := m.Progress.FinishedOn(); on != "" {
			items = append(items, menu.Note("★ Finished on "+on))
		}
		items = append(items, menu.Heading("Start from"))
		for _, n := range campaign.Numbers() {
			it := menu.Button(strconv.Itoa(n)+". Locked", func() { m.beginFresh(run.Campaign, n) })
			switch {
			case m.Progress.Unlocked(n):
				it.Label, it.Value = m.Progress.LevelTitle(n), m.Best(run.Campaign, int32(n))
				it.Help = "You start with a pistol, and keep what you find."
			case n == campaign.Secret:
				continue
			default:
				it.Disabled, it.Help = true, "Win the level before it."
			}
			items = append(items, it)
		}
		return items
	})
	m.UI.Push(s)
	s.Menu.Choose(m.Progress.LevelTitle(1))
}

func (m *Menus) showGenerated() {
	askSeed := func() { m.UI.AskText("Seed", "", run.LongestSeed, m.beginTyped) }
	s := m.Settings.NewList(m.UI, "modes", "Generated levels", func() []menu.Item {
		today := run.DailySeed(m.Clock()) // so that the Daily that is offered is the one that starts, even at midnight
		return []menu.Item{
			m.difficultyItem(),
			menu.Heading("Mode"),
			menu.Button("Endless", func() { m.beginFresh(run.Endless, 1) }).
				WithValue(m.Best(run.Endless, 0)).WithHelp("Clear a sector, then a harder one. Every fifth has a boss."),
			menu.Button("Maze", func() { m.beginFresh(run.Maze, 1) }).
				WithHelp("Find the way out of labyrinths that keep growing."),
			menu.Button(run.Daily.Rules().Course(int32(today)), func() { m.Begin(run.New(run.Daily, 1, today, m.Clock())) }).
				WithValue(m.Best(run.Daily, int32(today))).
				WithHelp("The same sectors for everyone, until midnight UTC."),
			menu.Button("Type a seed", askSeed).WithHelp("Any number or word, or the seed that a level shows when paused."),
			m.UI.PasteItem().WithHelp("Play a level that somebody has shared."),
		}
	})
	m.UI.Push(s)
	s.Menu.Choose("Endless")
}
