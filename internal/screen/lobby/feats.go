package lobby

import (
	"fmt"
	"time"

	"gloomcast/internal/ghost"
	"gloomcast/internal/replay"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/ui/menu"
)

func describeFeat(f save.Feat) string {
	if f.Depth > 0 {
		return fmt.Sprintf("%d cleared · %s", f.Depth, screen.ClockTime(f.Ticks))
	}
	return screen.RaceTime(f.Ticks)
}

// subjects returns the latest feat of each level or run that a test picks, at a difficulty.
func (m *Menus) subjects(difficulty string, picked func(save.Feat) bool) (latest []save.Feat) {
	seen := map[string]bool{}
	for _, f := range m.Progress.Records.Feats {
		if f.Difficulty == difficulty && !seen[f.Of] && picked(f) {
			seen[f.Of], latest = true, append(latest, f)
		}
	}
	return latest
}

// recordItem returns the row of a level or a run, given its best of any kind and its subjects, of which a level has
// several if it has been changed. The row leads to the columns, if there are any.
func (m *Menus) recordItem(label, best string, subjects []save.Feat) menu.Item {
	if subjects == nil {
		if best == "" {
			best = "not yet won"
		}
		return menu.Fact(label, best)
	}
	it := menu.Button(label, func() { m.showColumns(label, best, subjects) }).WithValue(best)
	if best == "" {
		it.Value = describeFeat(m.Progress.Records.Columns(subjects[0].Of, subjects[0].Difficulty)[0])
	}
	return it.WithHelp("Each kind of record, to watch or to race.")
}

// otherRecords lists the custom levels, the mazes and the seeds that have records, from the latest.
func (m *Menus) otherRecords(difficulty string) (items []menu.Item) {
	for _, f := range m.subjects(difficulty, func(f save.Feat) bool { return f.Number == 0 }) {
		if items == nil {
			items = append(items, menu.Heading("Other levels and seeds"))
		}
		items = append(items, m.recordItem(f.Title, "", []save.Feat{f}))
	}
	return items
}

func (m *Menus) showColumns(title, best string, subjects []save.Feat) {
	m.UI.Push(m.UI.NewList("columns", title, func() (items []menu.Item) {
		for i, s := range subjects {
			if i > 0 {
				items = append(items, menu.Heading("Another version of the level"))
			}
			for _, f := range m.Progress.Records.Columns(s.Of, s.Difficulty) {
				it := menu.Button(menu.Capital(saves.NameColumn(f)), func() { m.showFeat(f) }).WithValue(describeFeat(f))
				items = append(items, it.WithHelp("Set "+screen.Age(m.Clock().Sub(time.Unix(f.Set, 0)))+"."))
			}
		}
		if best != "" {
			items = append(items, menu.Fact("Best of any kind", best))
		}
		return items
	}))
}

func (m *Menus) showFeat(f save.Feat) {
	tape := m.Progress.Vault.Tape(f)
	watch := func() {
		if r, err := replay.Decode([]byte(tape.Replay)); err != nil {
			m.UI.Notice.Report(err, "The record stands.")
		} else {
			m.Watch(r)
		}
	}
	s := m.UI.NewList("record", f.Title, func() []menu.Item {
		items := []menu.Item{menu.Note(menu.Capital(saves.NameColumn(f)) + " · " + f.Difficulty + " · " + describeFeat(f))}
		if tape.Replay == "" {
			items = append(items, menu.Note("Its replay has made way for newer ones, or for a save."))
		} else {
			items = append(items, menu.Button("Watch", watch))
		}
		if c, err := ghost.Parse(tape.Ghost); err == nil {
			c.Name = saves.OwnBest
			items = append(items, menu.Button("Race", func() { m.Race(c) }), menu.Button("Challenge a friend", func() { m.Challenge(c) }))
		}
		return append(items, menu.Button("Back", m.UI.Pop))
	})
	s.Menu.Narrow = true
	m.UI.Push(s)
}
