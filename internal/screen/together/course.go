package together

import (
	"gloomcast/internal/arena"
	"gloomcast/internal/campaign"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// A course is something that a party can play.
type course struct {
	title string
	start func()
	saved bool // it has rules of its own
}

func (m *Menus) firstLevel() course { return m.levelOf(campaign.Episode(), 1) }

func (m *Menus) arena(number int32) course {
	return course{title: arena.Names()[number-1], start: func() {
		m.begin(run.New(run.Deathmatch, number, run.FreshSeed(m.Clock()), m.Clock()))
	}}
}

// levelOf returns a level of an episode: in co-op the run that starts there, and in a deathmatch that level alone.
func (m *Menus) levelOf(e *episode.Episode, number int32) course {
	return course{title: m.Progress.LevelTitle(e, number), start: func() {
		if m.Terms().Mode == sim.Coop {
			m.begin(run.Through(e, number, m.Clock()))
		} else if l, err := e.Level(number); m.usable(err) {
			m.PlayOn(l, m.Terms())
		}
	}}
}

func (m *Menus) single(l *level.Level) course {
	return course{title: l.Name, start: func() { m.PlayOn(l, m.Terms()) }}
}

func (m *Menus) endless() course {
	return course{title: "Endless", start: func() { m.begin(run.New(run.Endless, 1, run.FreshSeed(m.Clock()), m.Clock())) }}
}

// loaded returns a saved game. Play changes it, so it can be started only once.
func (m *Menus) loaded(saved *save.Game) course {
	return course{title: "Saved: " + saved.World.Level.Name, saved: true, start: func() {
		m.courses[sim.Coop] = m.firstLevel()
		m.Resume(saved)
	}}
}

func (m *Menus) begin(r run.Run) {
	r.Terms = m.Terms()
	m.Begin(r)
}

// usable reports whether there is no error, and otherwise tells the user of it.
func (m *Menus) usable(err error) bool {
	if err != nil {
		m.UI.Notice.Report(screen.FirstProblem(err), "")
	}
	return err == nil
}

// choose takes a course, and goes back to the menu from so many lists above it.
func (m *Menus) choose(c course, depth int) {
	m.courses[m.Terms().Mode] = c
	for range depth {
		m.UI.Pop()
	}
}

func (m *Menus) courseItem(c course, depth int) menu.Item {
	return menu.Button(c.title, func() { m.choose(c, depth) })
}

// showCourses lists what can be played in the chosen mode.
func (m *Menus) showCourses() {
	if w := m.Featured(); w.Level != nil { // it may not have been played yet
		m.Progress.Remember(w)
	}
	s := m.UI.NewList("where", "Where", func() (items []menu.Item) {
		if m.Terms().Mode == sim.Coop {
			items = append(items, m.courseItem(m.endless(), 1), menu.Button("A saved game", m.showSaves).WithValue("▶"))
		} else {
			items = append(items, menu.Heading("Arenas"))
			for i := range arena.Count {
				items = append(items, m.courseItem(m.arena(i+1), 1))
			}
		}
		for _, e := range campaign.Episodes() {
			items = append(append(items, menu.Heading(e.Title)), m.levelItems(e, 1)...)
		}
		for i, o := range m.Progress.Journal.Opened() {
			if i == 0 {
				items = append(items, menu.Heading("Opened"))
			}
			items = append(items, menu.Button(o.Title, func() { m.chooseOpened(o) }))
		}
		return items
	})
	m.UI.Push(s)
	s.Menu.Choose(m.courses[m.Terms().Mode].title)
}

// levelItems lists the levels of an episode that have been reached. A deathmatch may have any but a secret one.
func (m *Menus) levelItems(e *episode.Episode, depth int) (items []menu.Item) {
	for n := int32(1); n <= e.Len(); n++ {
		if m.Progress.Unlocked(e, n) || m.Terms().Mode == sim.Deathmatch && !e.IsSecret(n) {
			items = append(items, m.courseItem(m.levelOf(e, n), depth))
		}
	}
	return items
}

func (m *Menus) chooseOpened(o save.Opened) {
	switch w, err := o.Work(); {
	case !m.usable(err):
	case w.Episode == nil:
		if w.Level.IsArena() {
			m.mode = modeNames[sim.Deathmatch]
		}
		m.choose(m.single(w.Level), 1)
	default:
		m.UI.Push(m.UI.NewList("where", o.Title, func() []menu.Item { return m.levelItems(w.Episode, 2) }))
	}
}

// showSaves lists the games that can be gone on with, however many played them.
func (m *Menus) showSaves() {
	m.UI.Push(m.UI.NewList("where", "A saved game", func() (items []menu.Item) {
		for _, s := range m.Progress.Slots() {
			if s.Loadable() && !s.Reason.Over() {
				items = append(items, saves.SlotItem(s, m.Clock(), func() {
					if saved, err := m.Progress.Journal.Load(s); saved != nil || m.usable(err) {
						m.choose(m.loaded(saved), 2)
					}
				}))
			}
		}
		if items == nil {
			items = append(items, menu.Note("Nothing has been saved yet."))
		}
		return append(items, menu.Button("Back", m.UI.Pop))
	}))
}
