package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"gloomcast/internal/campaign"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/menu"
)

func (m *Menus) describeBest(b save.Best) string {
	score := m.UI.Canvas.Thousands(int(b.Score))
	switch {
	case b.Depth > 0:
		return fmt.Sprintf("%d cleared · %s pts", b.Depth, score)
	case b.Ticks > 0:
		return fmt.Sprintf("%s · %s pts", screen.ClockTime(b.Ticks), score)
	}
	return ""
}

// Best describes the record of a course at the chosen difficulty.
func (m *Menus) Best(mode run.Mode, number int32) string {
	return m.describeBest(m.Progress.Records.Best(save.Course{Mode: mode, Number: number, Difficulty: m.Settings.Difficulty}))
}

func (m *Menus) showRecords() {
	m.Progress.RefreshRecords()
	difficulty := m.Settings.Difficulty // a copy, so that looking at another changes nothing
	if slots := m.Progress.Slots(); len(slots) > 0 && slots[0].Loadable() {
		difficulty = slots[0].Difficulty.String()
	}
	fact := func(label string, mode run.Mode, number int32) menu.Item {
		best := m.Progress.Records.Best(save.Course{Mode: mode, Number: number, Difficulty: difficulty})
		return menu.Fact(label, cmp.Or(m.describeBest(best), "not yet won"))
	}
	m.UI.Push(m.UI.NewList("records", "Records", func() []menu.Item {
		items := []menu.Item{m.Settings.DifficultyChoice(&difficulty).WithHelp(""), menu.Heading("Campaign")}
		for e, n := campaign.Episode(), int32(1); n <= e.Len(); n++ {
			if m.Progress.Unlocked(e, n) {
				items = append(items, fact(m.Progress.LevelTitle(e, n), run.Campaign, n))
			}
		}
		items = append(items,
			fact("Start to finish", run.Campaign, run.WholeRun),
			menu.Heading("Generated levels"),
			fact("Endless", run.Endless, 0))
		return append(items, m.generatedRecords(difficulty)...)
	}))
}

// generatedRecords lists the mazes and the dailies that have been won, from the latest.
func (m *Menus) generatedRecords(difficulty string) (items []menu.Item) {
	for _, b := range slices.Backward(m.Progress.Records.Bests) {
		if course := b.Mode.Rules().Course; course != nil && b.Difficulty == difficulty {
			items = append(items, menu.Fact(course(b.Number), m.describeBest(b)))
		}
	}
	return items
}
