package save

import (
	"cmp"
	"slices"

	"gloomcast/internal/run"
)

// This file is the rule of the [Journal], as functions of a list of slots from the newest.

const (
	// MaxNamed is the most saves that the player may name.
	MaxNamed = 10
	// MaxRuns is the most runs that are kept, since a browser gives a page only a few megabytes.
	MaxRuns = 40
	// recentRuns is how many of the runs last played also keep their ways back, and never make way for another.
	recentRuns = 8
)

// A need is why a save is kept.
type need uint8

const (
	unneeded need = iota
	asLatest      // of its sort in its run, or because it is not the rule's to remove
	asFurthest
)

// needs says why each slot is kept.
func needs(slots []Slot) []need {
	needs := make([]need, len(slots))
	for i, s := range slots {
		if !s.ruled() {
			needs[i] = asLatest
		}
	}
	for age, run := range keptRuns(slots) {
		needs[run.furthest] = asFurthest
		var newer []Reason
		for _, i := range run.saves {
			reason := slots[i].Reason
			wayBack := slices.ContainsFunc(newer, func(r Reason) bool { return r != Quick }) && reason != Quick
			if !slices.ContainsFunc(newer, reason.outdatedBy) && (age < recentRuns || !wayBack) {
				needs[i] = asLatest
			}
			newer = append(newer, reason)
		}
	}
	return needs
}

// ruled reports whether the game, and not the player, decides when a save goes.
func (s Slot) ruled() bool { return s.Loadable() && s.Fault == nil && s.Reason != Named }

// A history is the saves of one run, as places in a list of slots.
type history struct {
	saves    []int
	furthest int
}

// keptRuns returns the runs from the one last played. If there are too many, those that were played least are left out.
func keptRuns(slots []Slot) (runs []*history) {
	byID := map[int64]*history{}
	for i, s := range slots {
		if !s.ruled() {
			continue
		}
		run := byID[s.ID]
		if run == nil {
			run = &history{furthest: i}
			byID[s.ID], runs = run, append(runs, run)
		}
		if run.saves = append(run.saves, i); s.compare(slots[run.furthest].Summary) > 0 {
			run.furthest = i
		}
	}
	if len(runs) <= MaxRuns {
		return runs
	}
	slices.SortStableFunc(runs[recentRuns:], func(a, b *history) int {
		first, second := slots[a.furthest], slots[b.furthest]
		return cmp.Compare(second.Time+second.Ticks, first.Time+first.Ticks)
	})
	return runs[:MaxRuns]
}

// outdatedBy reports whether a later save of the same run takes the place of one with this reason.
func (r Reason) outdatedBy(later Reason) bool {
	return r == later || r.standing() && (later.standing() || later == LevelStart)
}

// standing reports whether a save only says where its run stands.
func (r Reason) standing() bool { return r == Left || r == Replaying || r.Over() }

// Over reports whether a save is of a run whose last level has been won.
func (r Reason) Over() bool { return r == Ending || r == Finished }

// compare is positive if s is further into its run than other: at a later level, or longer into the same one.
func (s Summary) compare(other Summary) int {
	switch {
	case s.Reason.Over() && other.Reason.Over():
		return 0
	case s.Reason.Over():
		return 1
	case other.Reason.Over():
		return -1
	case s.Number == other.Number:
		return cmp.Compare(s.Ticks, other.Ticks)
	}
	return run.Run(s.Run).Rules().Levels.Compare(s.Number, other.Number)
}

// lastPlayed returns the save that Continue opens.
func lastPlayed(slots []Slot) (Slot, bool) {
	last, found := newest(slots, func(s Slot) bool { return s.Reason != BeforeLoad && s.Reason != BeforeRestart })
	if last.Reason == Replaying {
		earned, kept := newest(slots, func(s Slot) bool {
			return s.ID == last.ID && (s.Reason == LevelStart || s.Reason.Over())
		})
		if kept {
			last = earned
		}
	}
	switch {
	case last.Reason != Finished:
		return last, found
	case run.Run(last.Run).Rules().Diversion:
		return lastPlayed(slices.DeleteFunc(slices.Clone(slots), func(s Slot) bool { return s.ID == last.ID }))
	}
	return Slot{}, false
}

// newest returns the first slot that holds a game which fits.
func newest(slots []Slot, fits func(Slot) bool) (s Slot, found bool) {
	i := slices.IndexFunc(slots, func(s Slot) bool { return s.Loadable() && fits(s) })
	if i < 0 {
		return Slot{}, false
	}
	return slots[i], true
}
