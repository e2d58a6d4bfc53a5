package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A body belongs to the cell that its centre is in, however high above that floor it still is. So one that walks off a
// ledge cannot land across a gap, and it reaches just the cells that level.Footing.LeadsTo says.

// A stance is all that decides which heights a body can go among.
type stance struct {
	cell       int32
	z, ceiling fixed.Length // of its feet, and of the lowest thing over any part of it
	gait       gait
}

// A gait is how a body treats a change of height.
type gait uint8

const (
	bold     gait = iota // walks off any edge
	careful              // keeps back from a drop, so it can always return
	floating             // is held up by nothing
)

func (w *World) gaitOf(who Actor) gait {
	switch {
	case who.IsPlayer():
		return bold
	case w.Enemy(who).airborne():
		return floating
	case w.Enemy(who).charging():
		return bold
	}
	return careful
}

func (w *World) stanceOf(who Actor) stance {
	b := w.Body(who)
	_, ceiling := w.headroom(b.Pos, w.radius(who))
	return stance{cell: w.index(CellOf(b.Pos)), z: b.Z, ceiling: ceiling, gait: w.gaitOf(who)}
}

// bars reports whether heights now shut a tile to a body.
func (w *World) bars(s *stance, cell int32) bool {
	own, floor, head := w.floor(s.cell), w.floor(cell), s.z+BodyHeight
	if s.gait == floating {
		own = s.z
	}
	sameLift := w.columns[cell].lift == w.columns[s.cell].lift
	if w.rising(s.cell) && !sameLift {
		head += liftSpeed // it gives way before it would jam its lift
	}
	return floor > own+StepHeight || s.gait == careful && floor < own-StepHeight ||
		w.overhead(cell) < head || floor+BodyHeight > s.ceiling || !w.clears(s.cell, cell) ||
		floor > own && !sameLift && w.rising(cell)
}

// meetLedges deepens an overlap by the tiles that heights shut to a body that is on its way to a place. One that it
// overhangs already, as it does the ledge that it has just walked off, it may leave but not come closer to.
func (w *World) meetLedges(o *overlap, s *stance, from, to fixed.Vec, radius fixed.Length) {
	w.under(to, radius, func(cell int32) {
		if cell != s.cell && w.bars(s, cell) {
			centre := Centre(w.point(cell))
			o.deepen(fromSquare(centre, to), min(radius, fromSquare(centre, from).Len()))
		}
	})
}

// admits reports whether a body can have its centre at a place that is one move away.
func (w *World) admits(who Actor, s *stance, to fixed.Vec) bool {
	from, cell := w.point(s.cell), CellOf(to)
	end := w.index(cell)
	floor, ceiling := w.headroom(to, w.radius(who))
	if max(floor, s.z)+BodyHeight > ceiling || end != s.cell && w.bars(s, end) || floor > s.z && w.bumps(who, to, floor) {
		return false
	}
	by := func(corner level.Point) bool {
		i := w.index(corner)
		onward := s.gait == floating || w.joins(i, end) || s.gait == bold && w.footing(i).LeadsTo(w.footing(end))
		return !w.Blocked(corner) && !w.bars(s, i) && onward
	}
	return from.X == cell.X || from.Y == cell.Y || by(level.Point{X: from.X, Y: cell.Y}) || by(level.Point{X: cell.X, Y: from.Y})
}

// bumps reports whether a body that rose to a height at a place would meet another that is above it now.
func (w *World) bumps(who Actor, at fixed.Vec, z fixed.Length) (found bool) {
	w.othersNear(who, at, func(other *Body, radius fixed.Length) {
		found = found || other.Z > w.Body(who).Z && other.Z < z+BodyHeight && other.Pos.Within(radius+w.radius(who), at)
	})
	return found
}

// slipSpeed is how fast, in tiles a tick, a body slides off what cannot bear it.
const slipSpeed = fixed.One / 24

// slip moves a body away from the tiles that it overhangs but could not enter.
func (w *World) slip(who Actor) {
	b, s, radius := w.Body(who), w.stanceOf(who), w.radius(who)
	var o overlap
	w.under(b.Pos, radius, func(cell int32) {
		if cell != s.cell && w.bars(&s, cell) {
			o.deepen(fromSquare(Centre(w.point(cell)), b.Pos), radius)
		}
	})
	if o.depth > 0 {
		w.edgeAway(who, o)
	}
}

func (w *World) edgeAway(who Actor, o overlap) {
	const least = fixed.One / 256
	if at := w.Body(who).Pos; o.out.Within(least, fixed.Vec{}) { // too near to tell which way is out
		if o.out = Centre(CellOf(at)).Sub(at); o.out.Within(least, fixed.Vec{}) {
			o.out = fixed.East.Vec()
		}
	}
	w.slide(who, o.out.Resize(min(o.depth+least, slipSpeed)))
}
