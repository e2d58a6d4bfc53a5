package save

import (
	"cmp"
	"errors"
	"slices"

	"gloomcast/internal/run"
	"gloomcast/internal/sim"
)

// Records are what the player has achieved. They only ever improve, so two copies can always be merged.
type Records struct {
	// Unlocked holds the numbers of the campaign levels that have been reached.
	Unlocked []int32 `toml:"unlocked"`
	// Elsewhere holds the same for every other episode, by its ID.
	Elsewhere map[run.Mode][]int32 `toml:"unlocked-in,omitempty"`
	Bests     []Best               `toml:"best"`
	// Feats tell apart the ways of playing, which Bests do not. The latest is first.
	Feats []Feat `toml:"feat,omitempty"`
}

// Reached returns the levels of an episode that have been unlocked.
func (r *Records) Reached(in run.Mode) []int32 {
	if in == run.Campaign {
		return r.Unlocked
	}
	return r.Elsewhere[in]
}

// Unlock adds to those.
func (r *Records) Unlock(in run.Mode, numbers ...int32) {
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Reached(in), numbers))))
	switch {
	case in == run.Campaign: // which the first release stored by itself
		r.Unlocked = all
	case r.Elsewhere == nil:
		r.Elsewhere = map[run.Mode][]int32{in: all}
	default:
		r.Elsewhere[in] = all
	}
}

// A Course is something that a record can be set on.
type Course struct {
	Mode       run.Mode `toml:"mode"`
	Number     int32    `toml:"number"` // an episode's level, a maze's depth, or a daily's date as YYYYMMDD
	Difficulty string   `toml:"difficulty"`
	Edition    int32    `toml:"edition,omitzero"`
}

// CourseOf returns a course of a mode's present edition.
func CourseOf(mode run.Mode, number int32, difficulty string) Course {
	return Course{Mode: mode, Number: number, Difficulty: difficulty, Edition: mode.Rules().Edition}
}

// A Best holds the records of one course. Each may come from a different run, and is 0 until it is set.
type Best struct {
	Course
	Ticks  sim.Ticks  `toml:"ticks,omitzero"` // the quickest win
	Score  int32      `toml:"score,omitzero"`
	Depth  int32      `toml:"depth,omitzero"` // the most sectors cleared
	Medals run.Medals `toml:"medals,omitzero"`
}

// keptDailies is how many daily records are kept, so that the file does not grow for ever.
const keptDailies = 60

// Best returns the records of a course.
func (r *Records) Best(c Course) Best {
	if i := r.find(c); i >= 0 {
		return r.Bests[i]
	}
	return Best{Course: c}
}

func (r *Records) find(c Course) int {
	return slices.IndexFunc(r.Bests, func(b Best) bool { return b.Course == c })
}

// Merge takes in whatever is better in other.
func (r *Records) Merge(other Records) {
	r.Unlock(run.Campaign, other.Unlocked...)
	for in, numbers := range other.Elsewhere {
		r.Unlock(in, numbers...)
	}
	all := slices.Concat(r.Bests, other.Bests)
	slices.SortFunc(all, func(a, b Best) int {
		return cmp.Or(
			cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Edition, b.Edition), cmp.Compare(a.Number, b.Number),
			cmp.Compare(a.Difficulty, b.Difficulty),
		)
	})
	r.Bests = nil
	for _, b := range all {
		if n := len(r.Bests); n == 0 || r.Bests[n-1].Course != b.Course {
			r.Bests = append(r.Bests, Best{Course: b.Course})
		}
		r.Bests[len(r.Bests)-1].improve(b)
	}
	r.dropOldDailies()
	r.mergeFeats(other.Feats)
}

func (b *Best) improve(other Best) {
	if other.Ticks > 0 && (b.Ticks == 0 || other.Ticks < b.Ticks) {
		b.Ticks = other.Ticks
	}
	b.Score, b.Depth = max(b.Score, other.Score), max(b.Depth, other.Depth)
	b.Medals |= other.Medals
}

// dropOldDailies relies on Merge's order, in which the dailies lie together from the oldest.
func (r *Records) dropOldDailies() {
	first, count := 0, 0
	for i, b := range slices.Backward(r.Bests) {
		if b.Mode == run.Daily {
			first, count = i, count+1
		}
	}
	r.Bests = slices.Delete(r.Bests, first, first+max(0, count-keptDailies))
}

func (v *Vault) recordsShelf() shelf { return shelf{v.store, recordsFile, "records"} }

// MergeRecords adds the stored records to r, which is usable even when there is an error to report.
func (v *Vault) MergeRecords(r *Records) error {
	stored, err := load(v.recordsShelf(), Records{})
	r.Merge(stored)
	return err
}

// KeepRecords stores r, after adding to it whatever another tab has stored meanwhile.
func (v *Vault) KeepRecords(r *Records) error {
	// A file that cannot be read was reported at the start, and the write leaves it alone.
	if err := v.MergeRecords(r); err != nil && !errors.As(err, new(*FileError)) {
		return err
	}
	return keep(v.recordsShelf(), *r)
}
