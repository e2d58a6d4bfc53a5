package editor

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// A Verdict is what the proof says of a level.
type Verdict struct {
	Problems level.Problems // errors first
	Route    []prove.Leg    // as far as it goes
}

// Judge proves a level at every difficulty, and finds its route at one.
func Judge(l *level.Level, d content.Difficulty) Verdict {
	return Verdict{Problems: advise(l, prove.Check(l, level.Source{})).Digest(), Route: prove.Route(l, d)}
}

// Winnable reports whether the proof found no error.
func (v Verdict) Winnable() bool { return len(v.Problems) == 0 || v.Problems[0].Warning }
