package bot

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// legs is how the bot has been moving.
type legs struct {
	way   fixed.Vec // that it last chose, in a fight or to get free
	until sim.Ticks // when it next chooses

	anchor fixed.Vec // where it was when it last made headway
	stuck  sim.Ticks // for how long it has tried to leave there
	shove  sim.Ticks // until when it is getting free
}

const (
	headings  = 16 // that it chooses between
	stepTime  = sim.Second / 10
	stepReach = fixed.One * 5 / 4 // how far ahead it judges a heading
	runStep   = sim.RunSpeed / fixed.Length(sim.Second)
)

// manoeuvre overrides the route's direction when there is an enemy to fight, a missile to dodge, or a body in the way.
func (b *Bot) manoeuvre(want *intent) {
	w, l := b.w, &b.legs
	switch {
	case w.Tick < l.shove:
	case b.fight.target == sim.Nobody && b.missileRisk(want.move) == 0 && !b.imperilled():
		l.way = want.move
	case w.Tick >= l.until:
		l.way, l.until = b.bestWay(want.move), w.Tick+stepTime
	}
	if l.stuck++; l.way == (fixed.Vec{}) || b.awaitsLift() || !b.me.Pos.Within(fixed.Half, l.anchor) {
		l.anchor, l.stuck = b.me.Pos, 0
	}
	if l.stuck > sim.Second { // longer than a door takes to open
		l.way, l.shove, l.stuck = fixed.Angle(b.dice.Int32N(int32(fixed.Circle))).Vec(), w.Tick+sim.Second/5, 0
		b.plan.due = l.shove
	}
	if want.move = b.mindEdges(l.way); b.braces() {
		want.move = b.mindEdges(fixed.Vec{})
	}
}

// bestWay scores each heading, and standing still.
func (b *Bot) bestWay(route fixed.Vec) fixed.Vec {
	var best fixed.Vec
	top := b.score(best, 0, route)
	for i := range fixed.Turn(headings) {
		way := route.Angle().Add(i * (fixed.Circle / headings)).Vec()
		run := b.clearRun(b.me.Pos.Add(way.Scale(stepReach)), nil)
		if i == 0 && route != (fixed.Vec{}) && b.pressesOn() {
			run = stepReach // the route may lead over harmful floor, or to a door
		}
		if run < fixed.Half {
			continue
		}
		if score := b.score(way, run, route); score > top {
			best, top = way, score
		}
	}
	return best
}

// pressesOn reports whether the route matters more than the fight.
func (b *Bot) pressesOn() bool {
	return b.plan.urgent || b.fight.target == sim.Nobody || b.w.Level.At(sim.CellOf(b.me.Pos)).Floor.Harmful()
}

// score rates running a way that is clear for so far. Its terms are weighed in tiles.
func (b *Bot) score(way fixed.Vec, run fixed.Length, route fixed.Vec) fixed.Length {
	w := b.w
	to := b.me.Pos.Add(way.Scale(run))
	score := run + way.Dot(b.legs.way) - b.missileRisk(way.Scale(fixed.Ratio(run, stepReach))) - b.placeRisk(to) - b.crowding(to)
	score -= b.tacticRisk(to) + b.ownRisk(to)
	if b.pressesOn() {
		score += 5 * way.Dot(route)
	} else if b.plan.item != noItem {
		score += way.Dot(route)
	}
	if b.fight.target == sim.Nobody {
		return score
	}
	at := b.sightingOf(b.fight.target).at
	near, far := b.stance()
	distance := at.Sub(to).Len()
	score += way.Dot(b.bearing(at).Vec().Right()).Abs() // a target that crosses the line of fire is harder to hit
	if !b.plan.urgent {
		score -= 3 * (max(near-distance, 0) + max(distance-far, 0))
		if !w.Sees(to, at) {
			score -= 4 * fixed.One
		}
	}
	if e := b.foe(b.fight.target); b.shielded(e) && distance < 3*fixed.One {
		score += 3 * fixed.Ratio(e.Angle.To(to.Sub(at).Angle()).Abs(), fixed.Quarter)
	}
	return score
}

// stance returns the distances between which the bot likes to fight its target.
func (b *Bot) stance() (near, far fixed.Length) {
	e, weapon := b.foe(b.fight.target), b.me.Hands.Next
	switch breed := e.Kind.Breed; {
	case weapon.Melee():
		return 0, fixed.Half
	case weapon.Blast > 0:
		return weapon.Blast + 3*blastMargin/2, 11 * fixed.One
	case breed.Shield > 0 && !b.me.Build.Has(content.TinOpener):
		return fixed.One, 2 * fixed.One // so close, it can run round faster than the shield turns
	case e.Kind.Boss:
		return 9 * fixed.Half, 7 * fixed.One
	case breed.Keep == 0:
		return 4 * fixed.One, 8 * fixed.One
	case weapon.Pellets > 1 && !b.me.Build.Has(content.Grapeshot):
		return 2 * fixed.One, 4 * fixed.One
	}
	return 3 * fixed.One, 8 * fixed.One
}

// placeRisk rates standing at a place, by the barrels and the known enemies that are near it.
func (b *Bot) placeRisk(place fixed.Vec) (risk fixed.Length) {
	w := b.w
	for i := range w.Items {
		if item := &w.Items[i]; b.nearBarrel(item, place) {
			risk += sim.BarrelBlast - item.Pos.Sub(place).Len()
		}
	}
	for i := range b.sightings {
		s := &b.sightings[i]
		if !s.known() || s.who == b.fight.target && b.me.Hands.Next.Melee() {
			continue
		}
		reach, attack := fixed.One, b.foe(s.who).Attack()
		if attack.Strike == content.Bite || attack.Blast > 0 {
			reach += max(attack.Blast, fixed.One)
		}
		risk += 3 * max(reach-s.at.Sub(place).Len(), 0)
	}
	return risk
}

// missileRisk rates running one way by how near the missiles that the bot has noticed would pass.
func (b *Bot) missileRisk(way fixed.Vec) (risk fixed.Length) {
	const horizon = sim.Second * 2 / 3
	for i := range b.w.Missiles {
		m := &b.w.Missiles[i]
		step, ok := b.noticed(m)
		if !ok {
			continue
		}
		offset, closing := m.Pos.Sub(b.me.Pos), step.Sub(way.Scale(runStep)).Scale(fixed.Tiles(int32(horizon)))
		heading := closing.Resize(fixed.One)
		miss := offset.Add(heading.Scale(min(max(-offset.Dot(heading), 0), closing.Len()))).Len()
		risk += 20 * max(fixed.One*3/4+m.Kind.Blast/3-miss, 0)
	}
	return risk
}
