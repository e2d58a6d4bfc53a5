package lobby

import (
	"fmt"
	"slices"

	"gloomcast/internal/campaign"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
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
	return m.describeBest(m.best(mode, number))
}

func (m *Menus) best(mode run.Mode, number int32) save.Best {
	return m.Progress.Records.Best(save.CourseOf(mode, number, m.Settings.Difficulty))
}

func (m *Menus) showRecords() {
	m.Progress.RefreshRecords()
	difficulty := m.Settings.Difficulty // a copy, so that looking at another changes nothing
	if slots := m.Progress.Slots(); len(slots) > 0 && slots[0].Loadable() {
		difficulty = slots[0].Difficulty.String()
	}
	fact := func(label string, mode run.Mode, number int32) menu.Item {
		best := m.Progress.Records.Best(save.CourseOf(mode, number, difficulty))
		return m.recordItem(label, m.describeBest(best), m.subjects(difficulty, func(f save.Feat) bool {
			switch {
			case mode == run.Endless:
				return f.Of == string(mode)
			case number == run.WholeRun:
				return f.Of == saves.WholeRunOf(mode)
			}
			return f.Number == mode.Rules().Episode.Before+number
		}))
	}
	m.UI.Push(m.UI.NewList("records", "Records", func() []menu.Item {
		items := []menu.Item{m.Settings.DifficultyChoice(&difficulty).WithHelp("")}
		for _, e := range campaign.Episodes() {
			items = append(items, menu.Heading(e.Title))
			for n := int32(1); n <= e.Len(); n++ {
				raced := m.subjects(difficulty, func(f save.Feat) bool { return f.Number == e.Before+n }) != nil
				if raced || m.Progress.Unlocked(e, n) {
					items = append(items, fact(m.Progress.LevelTitle(e, n), run.Mode(e.ID), n))
				}
			}
			items = append(items, fact("Start to finish", run.Mode(e.ID), run.WholeRun))
		}
		items = append(items, menu.Heading("Generated levels"), fact("Endless", run.Endless, 0))
		return slices.Concat(items, m.generatedRecords(difficulty), m.otherRecords(difficulty), m.earlierRecords(difficulty))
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

// earlierRecords lists those that were set before the campaign's levels were remade.
func (m *Menus) earlierRecords(difficulty string) (items []menu.Item) {
	for _, b := range m.Progress.Records.Bests {
		if b.Mode != run.Campaign || b.Edition == campaign.Edition || b.Difficulty != difficulty {
			continue
		}
		if items == nil {
			items = append(items, menu.Heading("The campaign's earlier edition"))
		}
		label := "Start to finish"
		if b.Number != run.WholeRun {
			label = m.Progress.LevelTitle(campaign.Episode(), b.Number)
		}
		items = append(items, menu.Fact(label, m.describeBest(b)))
	}
	return items
}
