package bot

import (
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// lookahead is how many cells of its route the bot will cut across in one line.
const lookahead = 6

// travel returns what following the route asks for.
func (b *Bot) travel() intent {
	w, p := b.w, &b.plan
	want := intent{look: b.me.Angle}
	for _, wall := range w.PushWalls {
		if wall.Motion == sim.Sliding && !b.jammed(&wall) { // it turns back if the player gets ahead of it
			want.look = b.bearing(wall.Pos)
			return want
		}
	}
	if len(p.route) == 0 || p.goal.Task == prove.Wait || b.awaitsFloor() {
		return want
	}
	to := b.waypoint()
	want.move, want.look = to.Sub(b.me.Pos).Resize(fixed.One), b.bearing(to)
	// It looks round a corner before it gets there.
	if beyond := p.next + 1; beyond < len(p.route) && b.me.Pos.Within(2*fixed.One, to) && !w.Blocked(p.route[p.next]) {
		want.look = b.bearing(sim.Centre(p.route[beyond]))
	}
	b.operate(&want)
	return want
}

// jammed reports whether a push-wall is going nowhere, because it will not stop where it is bound and a player has
// stepped in behind it.
func (b *Bot) jammed(wall *sim.PushWall) bool {
	for i := range b.w.Players {
		if p := &b.w.Players[i]; wall.Pos == wall.Last && p.Presence == sim.Here && sim.CellOf(p.Pos) == wall.At {
			return true
		}
	}
	return false
}

// waypoint returns the furthest place on the route that can be run to in a straight line.
func (b *Bot) waypoint() fixed.Vec {
	w, p := b.w, &b.plan
	here, last := sim.CellOf(b.me.Pos), len(p.route)-1
	if gap := p.route[p.next].Sub(here); max(gap.X, -gap.X, gap.Y, -gap.Y) > 0 && !b.straightTo(p.next) {
		// It has been driven off its line, so it goes on from its own cell, or plans again if that is off the route.
		first := max(p.next-lookahead-1, 0)
		if i := slices.Index(p.route[first:p.next], here); i >= 0 {
			p.next = first + i
		} else {
			p.due = min(p.due, w.Tick+1)
		}
	}
	if p.route[p.next] == here {
		p.next = min(p.next+1, last)
	}
	for p.next < last && !w.Blocked(p.route[p.next]) && !w.Blocked(p.route[p.next+1]) &&
		b.me.Pos.Within((lookahead-1)*fixed.One, sim.Centre(p.route[p.next+1])) && b.straightTo(p.next+1) {
		p.next++
	}
	if here == p.route[last] {
		p.due = min(p.due, w.Tick+sim.Second/10)
	}
	if p.next == last && p.item != noItem {
		return w.Items[p.item].Pos
	}
	return sim.Centre(p.route[p.next])
}

func (b *Bot) straightTo(i int) bool {
	route := b.plan.route
	to := sim.Centre(route[i])
	return b.clearRun(to, route[max(i-lookahead-1, 0):i+1]) == b.distance(to)
}

// clearRun returns how far the bot can run toward a place, keeping to safe floor, open doorways and the allowed cells.
// It crosses no edge, even of those.
func (b *Bot) clearRun(to fixed.Vec, allowed []level.Point) fixed.Length {
	const stride = fixed.One / 4
	// The probe is a square that fits inside the body, so it is clear wherever the body is.
	const half = sim.PlayerRadius * 7 / 10
	w, from := b.w, b.me.Pos
	here, length, way := sim.CellOf(from), b.distance(to), to.Sub(from).Resize(fixed.One)
	for run := fixed.Length(0); run < length; run += stride {
		last, at := sim.CellOf(from.Add(way.Scale(run))), from.Add(way.Scale(min(run+stride, length)))
		for y := (at.Y - half).Floor(); y <= (at.Y + half).Floor(); y++ {
			for x := (at.X - half).Floor(); x <= (at.X + half).Floor(); x++ {
				cell := level.Point{X: x, Y: y}
				passable := !w.Blocked(cell) && (b.survey.Safe(cell) && !b.boards(cell) || cell == here || w.DoorAt(cell) != nil)
				if !passable && !slices.Contains(allowed, cell) || w.Blocked(cell) && cell != sim.CellOf(to) || b.uneven(last, cell) {
					return run
				}
			}
		}
	}
	return length
}

// operate faces and uses the door, switch or push-wall that the route comes to next.
func (b *Bot) operate(want *intent) {
	w, p := b.w, &b.plan
	for _, cell := range p.route[p.next:min(p.next+2, len(p.route))] {
		if !w.Blocked(cell) || !b.me.Pos.Within(2*fixed.One, sim.Centre(cell)) {
			continue
		}
		use, ok := w.Usable(b.options.Seat)
		want.look, want.busy = b.bearing(sim.Centre(cell)), true
		want.use = ok && use.Cell == cell && use.Refusal == 0 && !use.Shuts
		want.fire = ok && use.Cell == cell && use.Refusal == sim.NeedsBreaking && b.me.Angle.To(want.look).Abs() <= 15*fixed.Degree
		return
	}
}
