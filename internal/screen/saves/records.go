package saves

import (
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// RefreshRecords takes in the stored records, which another window may have improved.
func (p *Progress) RefreshRecords() { p.Warn(p.Vault.MergeRecords(&p.Records)) }

// RecordWin keeps what a run's won level achieves and unlocks. It says which earlier records that beats, or "".
func (p *Progress) RecordWin(r run.Run, w *sim.World) (praise string) {
	bestOf := func(record run.Record) save.Best {
		course := save.Course{Mode: r.Mode, Number: record.Course, Difficulty: w.Options.Difficulty.String(), Edition: r.Edition(w.Level)}
		return save.Best{Course: course, Ticks: record.Ticks, Score: record.Score, Depth: record.Depth, Medals: record.Medals}
	}
	var news save.Records
	alone := len(w.Players) == 1 // a game together unlocks levels, but its figures compare with no other
	if record, counts := r.Record(w); counts && alone {
		best := bestOf(record)
		praise, news.Bests = beaten(p.Records.Best(best.Course), best), []save.Best{best}
	}
	switch next, more := r.After(w); {
	case r.Rules().Episode == nil:
	case more:
		news.Unlock(r.Mode, next.Number)
	case r.First == 1 && alone:
		news.Bests = append(news.Bests, bestOf(run.Record{Course: run.WholeRun, Ticks: next.Time, Score: w.Player(0).Score}))
	}
	if news.Bests != nil || !alone {
		p.Records.Merge(news)
		p.Warn(p.Vault.KeepRecords(&p.Records))
	}
	return praise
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
	var praise []string
	if news != nil {
		praise = append(praise, "New best "+strings.Join(news, " and "))
	}
	if won := now.Medals &^ old.Medals; won != 0 {
		praise = append(praise, NameMedals(won))
	}
	return strings.Join(praise, "  ")
}

// medals are in the order of their bits.
var medals = [...]struct{ sign, feat string }{{"◆", "Under par"}, {"☠", "Every kill"}, {"★", "Every secret"}}

// NameMedals returns the signs of some medals, each with its feat.
func NameMedals(won run.Medals) string {
	var names []string
	for i, m := range medals {
		if won>>i&1 != 0 {
			names = append(names, m.sign+" "+m.feat)
		}
	}
	return strings.Join(names, "  ")
}

// FinishedOn names the difficulties on which an episode's last level has been won, or is empty.
func (p *Progress) FinishedOn(e *episode.Episode) string {
	var names []string
	for _, d := range content.All[content.Difficulty]() {
		finished := func(b save.Best) bool { // in any edition
			return b.Mode == run.Mode(e.ID) && b.Number == e.Last() && b.Difficulty == d.String() && b.Ticks > 0
		}
		if slices.ContainsFunc(p.Records.Bests, finished) {
			names = append(names, d.String())
		}
	}
	return strings.Join(names, ", ")
}

// Unlocked reports whether a level of an episode has been reached.
func (p *Progress) Unlocked(e *episode.Episode, number int32) bool {
	return number == 1 || slices.Contains(p.Records.Reached(run.Mode(e.ID)), number)
}

// A levelOf is one level of an episode.
type levelOf struct {
	id     string
	number int32
}

// LevelTitle returns the number and name of a level of an episode.
func (p *Progress) LevelTitle(e *episode.Episode, number int32) string {
	key := levelOf{e.ID, number}
	if p.titles[key] == "" {
		p.titles[key] = fmt.Sprint(e.Before+number, ". ")
		if e.IsSecret(number) {
			p.titles[key] = "★ "
		}
		if l, err := e.Level(number); err == nil {
			p.titles[key] += l.Name
		}
	}
	return p.titles[key]
}
