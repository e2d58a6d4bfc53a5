package lobby

import (
	"fmt"

	"gloomcast/internal/episode"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/ui/menu"
)

func (m *Menus) beginEpisode(e *episode.Episode, number int32) {
	m.Begin(run.Through(e, number, m.Clock()))
}

// showEpisode lists the levels that an episode can be started from, with their records. Its screen is called
// "campaign" whichever episode it shows, since a page may ask for that name.
func (m *Menus) showEpisode(e *episode.Episode) {
	m.Progress.RefreshRecords()
	mode := run.Mode(e.ID)
	s := m.Settings.NewList(m.UI, "campaign", e.Title, func() (items []menu.Item) {
		if e.Author != "" {
			items = append(items, menu.Note(e.Byline()))
		}
		items = append(items, m.difficultyItem())
		if sequel := mode.Rules().Sequel; sequel != nil {
			items = append(items, menu.Button("Episode 2: "+sequel.Title, func() { m.showEpisode(sequel) }).
				WithValue("▶").WithHelp("Cliffs, caverns and a city of roofs. It can be started at any time."))
		}
		if on := m.Progress.FinishedOn(e); on != "" {
			items = append(items, menu.Note("★ Finished on "+on))
		}
		if best := m.Best(mode, run.WholeRun); best != "" {
			items = append(items, menu.Fact("Start to finish", best))
		}
		items = append(append(items, m.continueItems(m.Progress.Journal.ContinueIn(mode))...), menu.Heading("Start from"))
		return append(items, m.levelItems(e)...)
	})
	m.UI.Push(s)
	s.Menu.Choose(m.Progress.LevelTitle(e, 1))
}

func (m *Menus) continueItems(s save.Slot, found bool) []menu.Item {
	if !found {
		return nil
	}
	return []menu.Item{menu.Button("Continue", func() { m.Load(s) }).WithHelp(saves.Details(s))}
}

func (m *Menus) levelItems(e *episode.Episode) (items []menu.Item) {
	for n := int32(1); n <= e.Len(); n++ {
		it := menu.Button(fmt.Sprint(e.Before+n, ". Locked"), func() { m.beginEpisode(e, n) })
		switch {
		case m.Progress.Unlocked(e, n):
			it.Label, it.Value = m.Progress.LevelTitle(e, n), m.Best(run.Mode(e.ID), n)
			it.Detail = saves.NameMedals(m.best(run.Mode(e.ID), n).Medals)
			it.Help = "You start with a pistol, and keep what you find."
		case e.IsSecret(n):
			continue
		default:
			it.Disabled, it.Help = true, "Win the level before it."
		}
		items = append(items, it)
	}
	return items
}

// play starts one level at once, and shows an episode's levels.
func (m *Menus) play(w episode.Work) {
	if m.Progress.Remember(w); w.Episode != nil {
		m.showEpisode(w.Episode)
	} else {
		m.PlaySingle(w.Level)
	}
}

// showOpened lists the levels and episodes that the player has opened.
func (m *Menus) showOpened() {
	m.UI.Push(m.UI.NewList("opened", "Play again", func() (items []menu.Item) {
		for _, o := range m.Progress.Journal.Opened() {
			it := menu.Button(o.Title, func() { m.showWork(o) }).WithValue(screen.Age(m.Clock().Sub(o.When)))
			it.Detail = extent(o)
			items = append(items, it)
		}
		if items == nil {
			items = append(items, menu.Note("The levels and episodes that you open are listed here."))
		}
		return append(items, menu.Button("Back", m.UI.Pop))
	}))
}

func extent(o save.Opened) string {
	if o.Levels <= 1 {
		return "One level"
	}
	return fmt.Sprint("An episode of ", o.Levels, " levels")
}

func (m *Menus) showWork(o save.Opened) {
	play := func() {
		if w, err := o.Work(); err != nil {
			m.UI.Notice.Report(screen.FirstProblem(err), "")
		} else {
			m.play(w)
		}
	}
	remove := func() {
		if err := m.Progress.Journal.Forget(o); err != nil {
			m.UI.Notice.Report(err, "It is still on the list.")
		}
		m.UI.Pop()
	}
	s := m.UI.NewList("work", o.Title, func() []menu.Item {
		return []menu.Item{
			menu.Button("Play", play),
			menu.Button("Remove from the list", func() {
				m.UI.Confirm("Remove", "Take \""+o.Title+"\" off the list? Its saves and records stay.", "Remove", remove)
			}),
		}
	})
	s.Menu.Narrow = true
	m.UI.Push(s)
}
