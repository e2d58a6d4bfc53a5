package scene

import (
	"math"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A nearness guesses how soon the players will see each cell of a level.
type nearness struct {
	level *level.Level
	ranks []rank
	cells []int32 // all of them, the soonest first
}

// What it adds to a rank to see into the next cell, or past a door or a wall. A wall is no bar, as towers show over it.
const (
	stepCost   = 1
	behindCost = 2 // more, where a player would have to turn round
	doorCost   = 6
	wallCost   = 12
)

// surveyNearness spreads out from the players by Dijkstra's method, with a bucket of cells for each rank.
func surveyNearness(w *sim.World) *nearness {
	l := w.Level
	n := &nearness{level: l, ranks: make([]rank, len(l.Cells)), cells: make([]int32, 0, len(l.Cells))}
	for i := range n.ranks {
		n.ranks[i] = math.MaxInt32
	}
	var buckets [16][]level.Point // used in turn, since no step costs as much as this
	reach := func(p level.Point, r rank) {
		if l.Inside(p) && r < n.ranks[l.Index(p)] {
			bucket := &buckets[int(r)%len(buckets)]
			n.ranks[l.Index(p)], *bucket = r, append(*bucket, p)
		}
	}
	for i := range w.Players {
		if who := &w.Players[i]; i == 0 || who.Presence == sim.Here {
			reach(sim.CellOf(who.Pos), 0)
		}
	}
	if len(buckets[0]) == 0 { // a level that is still being made may have its start anywhere
		reach(level.Point{}, 0)
	}
	start := sim.CellOf(w.Players[0].Pos)
	sin, cos := math.Sincos(w.Players[0].Angle.Radians())
	for r := rank(0); len(n.cells) < len(l.Cells); r++ {
		bucket := &buckets[int(r)%len(buckets)]
		for _, p := range *bucket {
			if n.ranks[l.Index(p)] < r {
				continue
			}
			n.cells = append(n.cells, l.Index(p))
			onward := r + costPast(l.At(p))
			if float64(p.X-start.X)*cos+float64(p.Y-start.Y)*sin < -0.5 {
				onward += behindCost
			}
			for _, side := range level.Sides() {
				reach(p.Add(side), onward)
			}
		}
		*bucket = (*bucket)[:0]
	}
	return n
}

func costPast(c level.Cell) rank {
	switch {
	case c.Shape == level.Door:
		return doorCost
	case hasFlats(c) && c.Shape != level.PushWall:
		return stepCost
	}
	return wallCost
}

func (n *nearness) of(at fixed.Vec) rank {
	if p := sim.CellOf(at); n.level.Inside(p) {
		return n.ranks[n.level.Index(p)]
	}
	return idleRank
}
