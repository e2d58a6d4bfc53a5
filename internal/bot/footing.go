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
// backs straight away from the edge, so that no body that it glances off can turn it there.
func (b *Bot) mindEdges(way fixed.Vec) fixed.Vec {
	me := b.me
	meant := me.Velocity.Add(way.Scale(runStep / skid))
	got := me.Pos.Sub(me.Last) // which differs when it glances off a body or a corner
	for _, step := range [...]fixed.Vec{got, meant, b.glance(meant)} {
		if back, off := b.skidsOff(step); off {
			return back
		}
	}
	return way
}

// glance returns what would be left of a step if it met an enemy that is near enough to be bumped into.
func (b *Bot) glance(step fixed.Vec) fixed.Vec {
	for i := range b.sightings {
		if s := &b.sightings[i]; s.fresh == memory && b.me.Pos.Within(fixed.One, s.at) && !b.uneven(sim.CellOf(b.me.Pos), sim.CellOf(s.at)) {
			toward := s.at.Sub(b.me.Pos).Resize(fixed.One)
			step = step.Sub(toward.Scale(max(step.Dot(toward), 0)))
		}
	}
	return step
}

const (
	skid  = 5             // ticks, in which it goes further at its present speed than it needs to stop
	brink = fixed.One / 6 // that it keeps its centre from an edge
)

// skidsOff reports whether a few more steps like this one would take the bot over such an edge, or on to a teleporter
// that its route does not take, and the way back.
func (b *Bot) skidsOff(step fixed.Vec) (back fixed.Vec, off bool) {
	at := b.me.Pos
	for range skid {
		// Each axis is taken apart, since the bot slides along a wall, and may clip the corner of a pit.
		for _, part := range [...]fixed.Vec{{X: step.X}, {Y: step.Y}} {
			here, ahead := sim.CellOf(at), sim.CellOf(at.Add(part).Add(part.Resize(brink)))
			if b.fallsInto(here, ahead) || ahead != here && b.w.Teleports(ahead) && !b.plan.endsAt(ahead) {
				return sim.Centre(here).Sub(sim.Centre(ahead)), true
			}
			if sim.Walkable(b.w.Level.At(ahead).Shape) {
				at = at.Add(part)
			}
		}
	}
	return back, false
}

// fallsInto reports whether the next cell is down a drop that the route does not take.
func (b *Bot) fallsInto(from, to level.Point) bool {
	w := b.w
	return sim.Walkable(w.Level.At(to).Shape) && w.FloorAt(to) < w.FloorAt(from)-sim.StepHeight && !b.plan.crosses(from, to)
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
