// Package run owns the table of modes: where a run's levels come from, what comes next, what is kept and recorded, and
// what it is all called. Other packages ask a mode's [Rules], and do not test which mode it is.
package run

import (
	"fmt"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/sim"
)

// MaxDepth is the highest number that a level of a run may have.
const MaxDepth = 9999

// A Run is a series of levels that the players go through.
type Run struct {
	ID     int64 // tells it from other runs, such as one in another tab
	Mode   Mode
	Number int32 // the episode's level or the depth, from 1
	Seed   int64
	First  int32 // the number that it began at
	Typed  bool  // the player chose its seed

	Assisted bool // a level of it was won slowed, or after loading in mid-level

	// Of a run with a build.
	Way       Way  // into its sector
	Halt      Halt // at the camp before that
	Victories int32
	Retries   int32 // of a sector, after a death in it

	// Totals of the levels already won.
	Kills   int32
	Secrets int32
	Time    sim.Ticks

	Terms   sim.Terms        // on which it is played together
	Episode *episode.Episode // that is played, unless the mode has levels of its own
}

// New returns a run that starts now.
func New(mode Mode, number int32, seed int64, now time.Time) Run {
	return Run{ID: now.UnixNano(), Mode: mode, Number: number, Seed: seed, First: number, Terms: mode.Rules().terms}
}

// Through returns a run of an episode that starts now.
func Through(e *episode.Episode, number int32, now time.Time) Run {
	r := New(Mode(e.ID), number, FreshSeed(now), now)
	r.Episode = e
	return r
}

// Again returns a new run of the same mode, from its first level. Only Endless has a new seed.
func (r Run) Again(now time.Time) Run {
	again := New(r.Mode, 1, r.Seed, now)
	if again.Typed, again.Terms = r.Typed, r.Terms; r.Mode == Endless {
		again.Seed = FreshSeed(now)
	}
	return again
}

// Rules returns those of the run's mode and episode.
func (r Run) Rules() Rules {
	if r.Episode == nil {
		return r.Mode.Rules()
	}
	rules := episodeRules(r.Episode)
	rules.Trial = r.Mode.Rules().Trial
	return rules
}

// World returns the start of the level that the run has come to, with a seat for each loadout.
func (r Run) World(d content.Difficulty, carried ...sim.Loadout) (*sim.World, error) {
	l, err := r.Level()
	if err != nil {
		return nil, err
	}
	return sim.New(l, sim.Options{Difficulty: d, Seed: r.Seed + int64(r.Number), Peril: r.peril(), Terms: r.Terms, Loadouts: carried}), nil
}

// After returns the run with a won level added to it. If that was its last level, more is false.
func (r Run) After(w *sim.World) (next Run, more bool) {
	r.Kills, r.Secrets, r.Time = r.Kills+w.Tally.Kills, r.Secrets+w.Tally.Secrets, r.Time+w.Tally.Time
	if r.Edition(w.Level) != r.Rules().Edition {
		r.First = 0 // a run that spans two editions sets no record as a whole
	}
	number, more := r.Rules().Levels.Next(r.Number, w.Outcome == sim.WonSecret)
	if r.Rules().Builds {
		if r.Way != Plain && r.Number%Length == 0 {
			r.Victories++
		}
		r.Halt, r.Way = openHalt(len(w.Players), 1+r.reward().picks), Safer // which stands in until the camp chooses
	}
	if more {
		r.Number = number
	}
	return r, more
}

// Place says where in its run a level is.
func (r Run) Place() string {
	rules := r.Rules()
	place := r.numbered(rules.noun)
	if rules.seedText != nil {
		place += ", seed " + rules.seedText(r.Seed) + depthText(r.Number) + r.Way.String()
	}
	return place
}

// Name tells a run with a seed from all others.
func (r Run) Name() string { return r.Rules().title + " " + r.Rules().seedText(r.Seed) }

// ShortPlace is [Run.Place] in two words.
func (r Run) ShortPlace() string { return r.numbered(r.Rules().title) }

func (r Run) numbered(word string) string {
	switch {
	case word == "":
		return "Single level"
	case r.Rules().Levels.IsSecret(r.Number):
		return "Secret level"
	case r.Rules().Episode != nil:
		return fmt.Sprintf("%s %d", word, r.Rules().Episode.Before+r.Number)
	}
	return fmt.Sprintf("%s %d", word, r.Number)
}
