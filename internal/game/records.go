package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/campaign"
	"gloomcast/internal/save"
	"gloomcast/internal/ui/menu"
)

// wholeCampaign is the number of the course that runs from the first level to the ending.
const wholeCampaign = 0

// achievement returns what a won level is worth in the records. A typed seed or a level from a file is worth nothing,
// because its result compares with no other.
func (st *stage) achievement() (b save.Best, counts bool) {
	w, r := st.world, st.run
	b.Course = save.Course{Mode: r.Mode, Difficulty: w.Options.Difficulty.String()}
	switch r.Mode {
	case save.Campaign, save.Maze:
		b.Number, b.Ticks, b.Score = r.Number, w.Tally.Time, w.Player.Score-w.Options.Loadout.Score
	case save.Daily:
		b.Number = int32(r.Seed)
		fallthrough
	case save.Endless:
		b.Depth, b.Score = r.Number, w.Player.Score
	default:
		return b, false
	}
	return b, true
}

// beaten says which earlier records an achievement beats, or "".
func beaten(old, now save.Best) string {
	var news []string
	if now.Ticks > 0 && now.Ticks < old.Ticks {
		news = append(news, "time")
	}
	if old.Score > 0 && now.Score > old.Score {
		news = append(news, "score")
	}
	if old.Depth > 0 && now.Depth > old.Depth {
		news = append(news, "depth")
	}
	if news == nil {
		return ""
	}
	return "New best " + strings.Join(news, " and ")
}

func (g *Game) describeBest(b save.Best) string {
	score := g.canvas.Thousands(int(b.Score))
	switch {
	case b.Depth > 0:
		return fmt.Sprintf("%d cleared · %s pts", b.Depth, score)
	case b.Ticks > 0:
		return fmt.Sprintf("%s · %s pts", clockTime(b.Ticks), score)
	}
	return ""
}

// best describes the record of a course at the chosen difficulty.
func (g *Game) best(mode save.Mode, number int32) string {
	return g.describeBest(g.records.Best(save.Course{Mode: mode, Number: number, Difficulty: g.settings.Difficulty}))
}

func (g *Game) unlocked(number int) bool {
	return number == 1 || slices.Contains(g.records.Unlocked, int32(number))
}

func (g *Game) showRecords() {
	g.warn(g.storage.vault.MergeRecords(&g.records))
	fact := func(label string, mode save.Mode, number int) menu.Item {
		return menu.Fact(label, cmp.Or(g.best(mode, int32(number)), "not yet won"))
	}
	g.push(g.newSettingsList("records", "Records", func() []menu.Item {
		items := []menu.Item{g.choice("Difficulty", &g.settings.Difficulty), menu.Heading("Campaign")}
		for _, n := range campaign.Numbers() {
			if g.unlocked(n) {
				items = append(items, fact(g.lobby.levelTitle(n), save.Campaign, n))
			}
		}
		items = append(items,
			fact("Start to finish", save.Campaign, wholeCampaign),
			menu.Heading("Generated levels"),
			fact("Endless", save.Endless, 0))
		return append(items, g.generatedRecords()...)
	}))
}

// generatedRecords lists the mazes and the dailies that have been won, from the latest.
func (g *Game) generatedRecords() (items []menu.Item) {
	for _, b := range slices.Backward(g.records.Bests) {
		switch {
		case b.Difficulty != g.settings.Difficulty:
		case b.Mode == save.Maze:
			items = append(items, menu.Fact(fmt.Sprintf("Maze %d", b.Number), g.describeBest(b)))
		case b.Mode == save.Daily:
			items = append(items, menu.Fact("Daily "+date(int64(b.Number)), g.describeBest(b)))
		}
	}
	return items
}
