package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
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
		b.Number, b.Ticks, b.Score = r.Number, w.Tally.Time, w.Player(0).Score-w.Options.Loadouts[0].Score
	case save.Daily:
		b.Number = int32(r.Seed)
		fallthrough
	case save.Endless:
		b.Depth, b.Score = r.Number, w.Player(0).Score
	default:
		return b, false
	}
	return b, !r.Typed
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

// finishedOn names the difficulties on which the campaign's last level has been won, or is empty.
func (g *Game) finishedOn() string {
	var names []string
	for _, d := range content.All[content.Difficulty]() {
		if g.records.Best(save.Course{Mode: save.Campaign, Number: campaign.Last, Difficulty: d.String()}).Ticks > 0 {
			names = append(names, d.String())
		}
	}
	return strings.Join(names, ", ")
}

func (g *Game) unlocked(number int) bool {
	return number == 1 || slices.Contains(g.records.Unlocked, int32(number))
}

func (g *Game) showRecords() {
	g.warn(g.storage.vault.MergeRecords(&g.records))
	difficulty := g.settings.Difficulty // a copy, so that looking at another changes nothing
	if slots := g.slots(); len(slots) > 0 && slots[0].Loadable() {
		difficulty = slots[0].Difficulty.String()
	}
	fact := func(label string, mode save.Mode, number int) menu.Item {
		best := g.records.Best(save.Course{Mode: mode, Number: int32(number), Difficulty: difficulty})
		return menu.Fact(label, cmp.Or(g.describeBest(best), "not yet won"))
	}
	g.push(g.newList("records", "Records", func() []menu.Item {
		items := []menu.Item{g.difficultyChoice(&difficulty).WithHelp(""), menu.Heading("Campaign")}
		for _, n := range campaign.Numbers() {
			if g.unlocked(n) {
				items = append(items, fact(g.lobby.levelTitle(n), save.Campaign, n))
			}
		}
		items = append(items,
			fact("Start to finish", save.Campaign, wholeCampaign),
			menu.Heading("Generated levels"),
			fact("Endless", save.Endless, 0))
		return append(items, g.generatedRecords(difficulty)...)
	}))
}

// generatedRecords lists the mazes and the dailies that have been won, from the latest.
func (g *Game) generatedRecords(difficulty string) (items []menu.Item) {
	for _, b := range slices.Backward(g.records.Bests) {
		switch {
		case b.Difficulty != difficulty:
		case b.Mode == save.Maze:
			items = append(items, menu.Fact(fmt.Sprintf("Maze %d", b.Number), g.describeBest(b)))
		case b.Mode == save.Daily:
			items = append(items, menu.Fact("Daily "+date(int64(b.Number)), g.describeBest(b)))
		}
	}
	return items
}
