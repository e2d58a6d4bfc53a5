package prove

import (
	"fmt"

	"gloomcast/internal/level"
)

// ways is how heights let a body leave a cell. Each field has a bit for each of level.Sides.
type ways struct {
	out     uint8 // the steps that can be taken
	oneWay  uint8 // those of them that cannot be taken back
	corners uint8 // the diagonals, after each side, that cross only even floor
}

func has(sides uint8, side int) bool { return sides>>side&1 != 0 }

// layWays finds the ways out of every cell. A switch is worked from any floor beside it.
func (s *Survey) layWays() {
	l := s.level
	if l.Flat() {
		for i := range s.ways {
			s.ways[i] = ways{out: 0b1111, corners: 0b1111}
		}
		return
	}
	s.footings = make([]level.Footing, len(l.Cells))
	for i := range l.Cells {
		s.footings[i] = l.Cells[i].Footing()
	}
	for cell := range l.Cells {
		s.layWaysFrom(int32(cell))
	}
}

func (s *Survey) layWaysFrom(cell int32) {
	l, steps, footings := s.level, level.Sides(), s.footings
	p, here, w := l.Point(cell), footings[cell], &s.ways[cell]
	*w = ways{}
	for i, step := range steps {
		if !l.Inside(p.Add(step)) || s.ground[cell] == solid || s.ground[cell] == handle {
			continue
		}
		switch next := l.Index(p.Add(step)); {
		case s.ground[next] == solid:
		case s.ground[next] == handle || here.Joins(footings[next]):
			w.out |= 1 << i
		case here.LeadsTo(footings[next]):
			w.out, w.oneWay, s.oneWay = w.out|1<<i, w.oneWay|1<<i, true
		}
		turn := steps[(i+1)%len(steps)]
		if corner := p.Add(step).Add(turn); l.Inside(corner) &&
			even(here, footings[l.Index(p.Add(step))], footings[l.Index(p.Add(turn))], footings[l.Index(corner)]) {
			w.corners |= 1 << i
		}
	}
}

// even reports whether a body can go freely among some cells, with no lift to wait for.
func even(cells ...level.Footing) bool {
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			if !a.Joins(b) || a.High-a.Low != b.High-b.Low {
				return false
			}
		}
	}
	return true
}

// A ledge is a step to the next cell that heights do not allow.
type ledge struct {
	from, to int32
	short    level.Height // by how much it fails
}

func (p *proof) ledgeBetween(from, to int32) ledge {
	a, b := p.level.Cells[from].Footing(), p.level.Cells[to].Footing()
	return ledge{from, to, max(b.Low-a.High-level.Step, 0) + max(level.BodyHeight-gap(a, b), 0)}
}

// gap returns the room between the higher floor of two cells and their lower ceiling.
func gap(a, b level.Footing) level.Height { return min(a.Overhead, b.Overhead) - max(a.Low, b.Low) }

// explainLedge says what is wrong with a step, and what would mend it.
func (p *proof) explainLedge(e ledge) (cause, remedy string) {
	a, b := p.level.Cells[e.from].Footing(), p.level.Cells[e.to].Footing()
	from, to := p.source.Name(p.level.Point(e.from)), p.source.Name(p.level.Point(e.to))
	if a.Beneath(b) {
		return fmt.Sprintf("cannot be reached, because the step from %s (elevation %v) up to %s (elevation %v) is too high",
			from, a.High, to, b.Low), fmt.Sprintf("a body climbs %v at most, so add stairs or a lift", level.Step)
	}
	low := to
	if a.Overhead < b.Overhead {
		low = from
	}
	return fmt.Sprintf("cannot be reached, because the ceiling at %s is too low: it leaves %v between %s and %s",
		low, max(gap(a, b), 0), from, to), fmt.Sprintf("a body needs %v, so raise the ceiling", level.BodyHeight)
}
