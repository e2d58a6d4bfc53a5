package bot

import (
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// hurried reports whether a timed door or a countdown leaves no time for supplies, or for a fight that can be run past.
func (b *Bot) hurried() bool {
	_, counting := b.w.Countdown()
	return counting || guide.ProgressOf(b.w).Racing()
}

// openForNow returns a timed door that can still be got through. One that hides a secret is not on the guide's way.
func (b *Bot) openForNow() (level.Point, bool) {
	for i := range b.w.Doors {
		if d := &b.w.Doors[i]; sim.Racing(b.w.Level, d) && b.survey.Open(d.At) {
			return d.At, true
		}
	}
	return level.Point{}, false
}

func (p *plan) endsAt(cell level.Point) bool {
	return len(p.route) > 0 && p.route[len(p.route)-1] == cell
}

// teleported reports whether the bot has come out of the teleporter that its route ends at.
func (b *Bot) teleported() bool {
	route := b.plan.route
	return len(route) > 0 && b.w.Teleports(route[len(route)-1]) &&
		b.w.Level.At(route[len(route)-1]).Destination == sim.CellOf(b.me.Pos) && route[0] != sim.CellOf(b.me.Pos)
}

// awaitsFloor reports whether the route is about to cross a floor that is making its one journey.
func (b *Bot) awaitsFloor() bool {
	p := &b.plan
	return slices.ContainsFunc(p.route[max(p.next-1, 0):min(p.next+2, len(p.route))], func(cell level.Point) bool {
		lift := b.w.LiftAt(cell)
		return lift != nil && lift.Z != lift.Goal && b.w.Level.At(cell).MovesOnce()
	})
}

// wreck attacks the machine that is the bot's goal, once nothing is between them. With a gun it keeps clear of any blast.
func (b *Bot) wreck(want *intent) {
	const gunRange, aim = sim.BarrelBlast + fixed.One, 5 * fixed.Degree
	at, weapon := sim.Centre(b.plan.goal.Cell), b.me.Weapon
	distance := b.distance(at)
	if distance > gunRange || b.clearRun(at, nil) < distance-fixed.One || !b.w.Even(sim.CellOf(b.me.Pos), b.plan.goal.Cell) {
		return
	}
	want.look = b.bearing(at)
	if distance < weapon.Range {
		want.move, want.fire = fixed.Vec{}, b.me.Angle.To(want.look).Abs() <= aim
	}
}
