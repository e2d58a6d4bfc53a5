package save

import (
	"cmp"
	"slices"

	"gloomcast/internal/sim"
)

// A Column is a way of playing whose results compare only with each other. The zero Column is any finish from a pistol
// start, with no help.
type Column struct {
	Carried  bool `toml:"carried,omitempty"`    // it began with what an earlier level left
	Clear    bool `toml:"full-clear,omitempty"` // every kill and every secret
	Assisted bool `toml:"assisted,omitempty"`   // slowed, or loaded in mid-level
}

func (c Column) order() (n int) {
	for i, so := range [...]bool{c.Clear, c.Carried, c.Assisted} {
		if so {
			n |= 1 << i
		}
	}
	return n
}

// A Feat is the record of one column: the quickest win, or in a mode with no end the most sectors.
type Feat struct {
	Of         string `toml:"of"`                // a level's digest, or the name of a run
	Title      string `toml:"title"`             // of that
	Number     int32  `toml:"campaign,omitzero"` // its level in the campaign, or [Lasting]
	Difficulty string `toml:"difficulty"`
	Column

	Ticks sim.Ticks `toml:"ticks"`
	Depth int32     `toml:"depth,omitzero"`
	Set   int64     `toml:"set"` // in Unix seconds
}

// Lasting is the Number of a feat that is of no one level, but is kept as the campaign's are.
const Lasting = -1

// MaxFeats is how many feats are kept that have no Number. Those that were set longest ago make way.
const MaxFeats = 200

func compareColumns(a, b Feat) int {
	return cmp.Or(cmp.Compare(a.Of, b.Of), cmp.Compare(a.Difficulty, b.Difficulty), cmp.Compare(a.order(), b.order()))
}

// compareResults puts the better first, and of two that tie, the earlier.
func compareResults(a, b Feat) int {
	return cmp.Or(cmp.Compare(b.Depth, a.Depth), cmp.Compare(a.Ticks, b.Ticks), cmp.Compare(a.Set, b.Set))
}

// Beats reports whether a feat is better than another.
func (f Feat) Beats(other Feat) bool { return compareResults(f, other) < 0 }

// Holder returns the record of a feat's column, if that has one.
func (r *Records) Holder(like Feat) (f Feat, found bool) {
	for _, f := range r.Feats {
		if compareColumns(f, like) == 0 {
			return f, true
		}
	}
	return Feat{}, false
}

func (r *Records) mergeFeats(more []Feat) {
	all := slices.Concat(r.Feats, more)
	slices.SortFunc(all, func(a, b Feat) int { return cmp.Or(compareColumns(a, b), compareResults(a, b)) })
	all = slices.CompactFunc(all, func(a, b Feat) bool { return compareColumns(a, b) == 0 })
	slices.SortFunc(all, func(a, b Feat) int { return cmp.Or(cmp.Compare(b.Set, a.Set), compareColumns(a, b)) })
	r.Feats = nil
	others := 0
	for _, f := range all {
		if f.Number == 0 {
			others++
		}
		if f.Number != 0 || others <= MaxFeats {
			r.Feats = append(r.Feats, f)
		}
	}
}

// Columns returns the feats of one level or run at a difficulty, from the strictest start.
func (r *Records) Columns(of, difficulty string) []Feat {
	feats := slices.DeleteFunc(slices.Clone(r.Feats), func(f Feat) bool { return f.Of != of || f.Difficulty != difficulty })
	slices.SortFunc(feats, compareColumns)
	return feats
}
