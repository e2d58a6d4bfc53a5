// Package ghost owns what is raced: the track that a run leaves, its splits, and the challenge code that carries both.
//
// A ghost is only positions and times. It needs no rules, so it fits in a link and runs the same in any release.
package ghost

import (
	"math"
	"sort"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

const (
	// A track knows where the runner was at each beat, to the nearest grain.
	beat  sim.Ticks = 4
	grain           = fixed.One / 8
	// longestLeg, in beats, leaves a leg's length one byte of a code, and bounds the work of thinning.
	longestLeg = 63
)

// A point is where a runner's feet were, in grains.
type point struct{ beat, x, y, z int32 }

// A Ghost is a finished run.
type Ghost struct {
	Time   sim.Ticks
	Splits []Split // in the order that they were passed

	track []point // from beat 0; it goes straight from each to the next
}

// A Pose is a ghost at one moment, in tiles and radians.
type Pose struct {
	X, Y, Z, Heading float64
	Speed            float64 // in tiles a second
}

// At returns the ghost's pose at a time in ticks. Once it has finished, it is not there.
func (g *Ghost) At(ticks float64) (p Pose, there bool) {
	now := max(ticks, 0) / float64(beat)
	next := sort.Search(len(g.track), func(i int) bool { return float64(g.track[i].beat) > now })
	if next == len(g.track) || ticks >= float64(g.Time) {
		return Pose{}, false
	}
	a, b := g.track[next-1], g.track[next]
	span, tiles := float64(b.beat-a.beat), grain.Float()
	between := func(from, to int32) float64 {
		return (float64(from) + float64(to-from)*(now-float64(a.beat))/span) * tiles
	}
	return Pose{
		X: between(a.x, b.x), Y: between(a.y, b.y), Z: between(a.z, b.z), Heading: g.heading(next),
		Speed: math.Hypot(float64(b.x-a.x), float64(b.y-a.y)) * tiles * float64(sim.Second/beat) / span,
	}, true
}

// heading returns the way that the ghost is going on the leg to a point. While it waits, it faces the way it will go.
func (g *Ghost) heading(to int) float64 {
	const lookAhead = 8 // legs
	for i := to; i < min(to+lookAhead, len(g.track)); i++ {
		if a, b := g.track[i-1], g.track[i]; a.x != b.x || a.y != b.y {
			return math.Atan2(float64(b.y-a.y), float64(b.x-a.x))
		}
	}
	return 0
}

// thin returns few of the samples, such that straight legs between them never stray from the rest by more than a
// slack, in grains.
func thin(samples []point, slack int64) []point {
	kept := []point{samples[0]}
	for from := 0; from < len(samples)-1; {
		to := from + 1
		for to+1 < len(samples) && to-from < longestLeg && straight(samples[from:to+2], slack) {
			to++
		}
		kept, from = append(kept, samples[to]), to
	}
	return kept
}

// straight reports whether each sample is near where a steady walk from the first to the last would be at its time.
func straight(leg []point, slack int64) bool {
	a, b, span := leg[0], leg[len(leg)-1], int64(len(leg)-1)
	for i, p := range leg {
		off := func(from, to, at int32) int64 { return int64(at-from)*span - int64(to-from)*int64(i) }
		if x, y, z := off(a.x, b.x, p.x), off(a.y, b.y, p.y), off(a.z, b.z, p.z); x*x+y*y+z*z > slack*slack*span*span {
			return false
		}
	}
	return true
}
