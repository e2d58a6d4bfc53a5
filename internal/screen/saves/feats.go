package saves

import (
	"fmt"
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/ghost"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// A digested is a level with its ID, which takes packing it to find.
type digested struct {
	level *level.Level
	id    string
}

func (p *Progress) idOf(l *level.Level) string {
	if p.last.level != l {
		p.last = digested{l, episode.Work{Level: l}.ID()}
	}
	return p.last.id
}

// carried reports whether a world began with anything but a pistol start. Points and gold are no help.
func carried(w *sim.World) bool {
	l := w.Options.Loadouts[0]
	l.Score, l.Purse = 0, 0
	return l != sim.PistolStart()
}

// WholeRunOf names the feats of an episode from start to finish.
func WholeRunOf(mode run.Mode) string { return fmt.Sprint(mode, "/", mode.Rules().Edition) }

// RecordFeats enters a level that one player has won in each column that it counts for, and stores the tape of any
// record that it sets. It names a record that it beats, or returns "".
func (p *Progress) RecordFeats(r run.Run, w *sim.World, assisted bool, now time.Time, tape func(wholeRun bool) save.Tape) (praise string) {
	if r.Mode == run.TakenOver || w.Options.Invulnerable || w.Tally.Time == 0 {
		return ""
	}
	p.RefreshRecords()
	enter := func(feats []save.Feat, wholeRun bool) {
		var news save.Records
		for _, f := range feats {
			f.Difficulty, f.Set = w.Options.Difficulty.String(), now.Unix()
			if old, held := p.Records.Holder(f); !held || f.Beats(old) {
				if news.Feats = append(news.Feats, f); held {
					praise = "New best: " + NameColumn(f)
				}
			}
		}
		if news.Feats == nil {
			return
		}
		p.Records.Merge(news)
		err := p.Vault.KeepRecords(&p.Records)
		if p.Warn(err); err == nil {
			p.Vault.KeepTape(&p.Records, news.Feats[0], tape(wholeRun))
		}
	}
	if !r.Rules().Builds {
		enter(p.levelFeats(w, assisted), false)
	}
	enter(runFeats(r, w), true)
	return praise
}

func (p *Progress) levelFeats(w *sim.World, assisted bool) []save.Feat {
	t := w.Tally
	finish := save.Feat{
		Of: p.idOf(w.Level), Title: w.Level.Name, Number: ghost.NumberOf(w.Level), Ticks: t.Time,
		Column: save.Column{Carried: carried(w), Assisted: assisted},
	}
	full := finish
	if full.Clear = t.Enemies+t.AllSecrets > 0 && t.Kills >= t.Enemies && t.Secrets == t.AllSecrets; full.Clear {
		return []save.Feat{finish, full}
	}
	return []save.Feat{finish}
}

// runFeats returns what a run that began at its beginning is worth so far: its depth, or at an episode's end its time.
func runFeats(r run.Run, w *sim.World) []save.Feat {
	next, more := r.After(w)
	f := save.Feat{Ticks: next.Time, Column: save.Column{Assisted: r.Assisted}}
	switch rules := r.Rules(); {
	case next.First != 1:
		return nil
	case r.Mode == run.Endless:
		f.Of, f.Title, f.Number, f.Depth = string(r.Mode), "Endless", save.Lasting, r.Number
	case rules.Builds:
		f.Of, f.Title, f.Depth = r.Name(), r.Name(), r.Number
	case rules.Episode == nil || more:
		return nil
	default:
		if f.Of, f.Title = WholeRunOf(r.Mode), rules.Episode.Title+", start to finish"; r.Mode.Rules().Episode != nil { // it is built in
			f.Number = save.Lasting
		}
	}
	return []save.Feat{f}
}

// NameColumn says how a record was played.
func NameColumn(f save.Feat) string {
	name := "pistol start"
	if f.Carried {
		name = "carried weapons"
	}
	if f.Clear {
		name += ", full clear"
	}
	if f.Assisted {
		name += ", assisted"
	}
	return name
}

// OwnBest is the name that the player's own ghost goes by.
const OwnBest = "your best"

// BestGhost returns the player's best on a world's level and difficulty, or nil. It prefers one that started alike.
func (p *Progress) BestGhost(w *sim.World) *ghost.Challenge {
	if len(p.Records.Feats) == 0 {
		return nil
	}
	feats := p.Records.Columns(p.idOf(w.Level), w.Options.Difficulty.String())
	for _, start := range [...]bool{carried(w), !carried(w)} {
		for _, f := range feats {
			if f.Carried != start {
				continue
			}
			if c, err := ghost.Parse(p.Vault.Tape(f).Ghost); err == nil {
				c.Name = OwnBest
				return c
			}
		}
	}
	return nil
}
