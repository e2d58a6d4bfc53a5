package bot

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// uneven reports whether there is now a ledge or a low ceiling between two floors.
func (b *Bot) uneven(from, to level.Point) bool {
	return !b.w.Even(from, to) && sim.Walkable(b.w.Level.At(to).Shape)
}

// boards reports whether a cell is part of a lift that the bot is not on.
func (b *Bot) boards(cell level.Point) bool {
	lift := b.w.LiftAt(cell)
	return lift != nil && lift != b.w.LiftAt(sim.CellOf(b.me.Pos))
}

// awaitsLift reports whether the route's next step must wait for a lift to come, or to arrive. The bot presses on
// meanwhile, which calls the lift, and gets it off at a floor that the lift only passes.
func (b *Bot) awaitsLift() bool {
	w, p := b.w, &b.plan
	if len(p.route) == 0 {
		return false
	}
	here, next := sim.CellOf(b.me.Pos), p.route[p.next]
	return w.LiftAt(here) != w.LiftAt(next) && b.uneven(here, next)
}

// mindEdges returns a way to run, unless that could carry the bot over an edge that its route does not cross. Then it
// makes for the middle of its cell.
func (b *Bot) mindEdges(way fixed.Vec) fixed.Vec {
	const skid = 5 // ticks at its present speed that take it further than it needs to stop
	w, p := b.w, &b.plan
	here := sim.CellOf(b.me.Pos)
	at, last, step := b.me.Pos, here, b.me.Velocity.Add(way.Scale(runStep/skid))
	for range skid {
		at = at.Add(step)
		cell := sim.CellOf(at)
		if !sim.Walkable(w.Level.At(cell).Shape) {
			at = at.Sub(step) // it will slide along the wall
			step = along(step, last, cell)
			continue
		}
		if w.FloorAt(cell) < w.FloorAt(last)-sim.StepHeight && !p.crosses(last, cell) {
			return sim.Centre(here).Sub(b.me.Pos).Resize(fixed.One)
		}
		last = cell
	}
	return way
}

// along returns what is left of a step once it has met the wall between two cells.
func along(step fixed.Vec, from, wall level.Point) fixed.Vec {
	if from.X != wall.X {
		return fixed.Vec{Y: step.Y}
	}
	return fixed.Vec{X: step.X}
}

// crosses reports whether the route is about to go from one cell to another.
func (p *plan) crosses(from, to level.Point) bool {
	for i := max(p.next, 1); i < min(p.next+3, len(p.route)); i++ {
		if p.route[i-1] == from && p.route[i] == to {
			return true
		}
	}
	return false
}
