package bot

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// The bot reads the signs that a player is shown: a lane, a beam, a ring on the floor and the tremors before a wave.

// warned reports whether the bot has had time to take in what an enemy has begun. A sign that is aimed at it lies at its
// own feet, so it need not be looking at the enemy.
func (b *Bot) warned(enemy int) bool {
	e := &b.w.Enemies[enemy]
	sensed := b.sightings[enemy].known() || e.Target == b.me.Actor() && e.Attack().Strike != content.Stoop
	return sensed && (e.State == sim.Warning && e.Elapsed >= Reaction || e.State == sim.Rushing || e.State == sim.Striking)
}

// tacticRisk rates being at a place by the attacks that are aimed there, and the corpses that are about to explode.
func (b *Bot) tacticRisk(place fixed.Vec) (risk fixed.Length) {
	const margin = fixed.One * 3 / 4
	for i := range b.w.Enemies {
		e := &b.w.Enemies[i]
		switch a := e.Attack(); {
		case e.Smoulders() && b.w.Sees(b.me.Pos, e.Pos):
			risk += 8 * max(sim.VolatileBlast-e.Pos.Sub(place).Len(), 0)
		case a.Lock == 0 || e.State == sim.Striking || !b.warned(i):
		case a.Strike == content.Leap:
			risk += 8 * max(a.Blast+margin-e.Mark.Sub(place).Len(), 0)
		default:
			line := e.Angle.Vec()
			if e.State == sim.Warning {
				line = e.Mark.Sub(e.Pos).Resize(fixed.One)
			}
			if offset := place.Sub(e.Pos); offset.Dot(line) > 0 {
				risk += 14 * max(e.Kind.Breed.Radius+margin-offset.Dot(line.Right()).Abs(), 0)
			}
		}
	}
	if b.swept(place) {
		risk += 9 * fixed.One
	}
	return risk
}

// waves visits each wave that the bot knows to be coming, and that has not yet passed it.
func (b *Bot) waves(visit func(sim.Wave)) {
	for _, wave := range b.w.Waves {
		if !b.me.Pos.Within(max(wave.Radius-fixed.One, 0), wave.From.Vec) {
			visit(wave)
		}
	}
	for i := range b.w.Enemies {
		if wave, coming := b.w.Impending(sim.EnemyActor(i)); coming && b.warned(i) {
			visit(wave)
		}
	}
}

// swept reports whether such a wave would strike somebody who stood at a place.
func (b *Bot) swept(place fixed.Vec) (found bool) {
	feet := sim.Spot{Vec: place, Z: b.w.FloorAt(sim.CellOf(place))}
	b.waves(func(wave sim.Wave) { found = found || b.w.Threatens(&wave, feet) })
	return found
}

// imperilled reports whether the bot stands where something has been signalled to strike.
func (b *Bot) imperilled() bool { return b.tacticRisk(b.me.Pos) > 0 }

// refuge returns the nearest cell that no wave will sweep, if the bot needs one and there is one near. The survey must be fresh.
func (b *Bot) refuge() (level.Point, bool) {
	const reach = 9 * prove.Stride
	if !b.swept(b.me.Pos) {
		return level.Point{}, false
	}
	for _, i := range b.survey.Reached() {
		cell := b.w.Level.Point(i)
		if b.survey.Cost(cell) > reach {
			break
		}
		if b.survey.Open(cell) && b.survey.Safe(cell) && !b.swept(sim.Centre(cell)) {
			return cell, true
		}
	}
	return level.Point{}, false
}

// priority returns how much nearer than it is an enemy counts, for what it does to the rest of a fight.
func (b *Bot) priority(e *sim.Enemy) (nearer fixed.Length) {
	if e.Kind.Breed.Makes(content.Raise) || e.Trait == content.Guardian {
		nearer += 7 * fixed.One
	}
	if e.State == sim.Stunned || e.State == sim.Warning && e.Attack().Strike == content.Snipe {
		nearer += 4 * fixed.One
	}
	return nearer
}
