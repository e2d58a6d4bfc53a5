package bot

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

const (
	strong      = 100           // the health of an enemy that is worth a missile
	blastMargin = 2 * fixed.One // that it keeps between itself and the edge of its own blast, since both sides move
)

// wantsSecond reports whether the second trigger suits the target better than the first. It goes by what the trigger
// does, and not by the weapon's name.
func (b *Bot) wantsSecond(e *sim.Enemy, at fixed.Vec) bool {
	p, distance := b.me, b.distance(at)
	f := p.Figures(p.Weapon, true)
	switch {
	case p.Rounds() < f.Rounds*(1+f.Repeats) || !b.hasRoomFor(f.Recoil) || distance > reachOf(&f):
		return false
	case f.Breaches:
		return b.shielded(e) && (f.Shove >= 0 || distance > 2*fixed.One)
	case f.Recoil < 0: // a lunge
		return distance > p.Weapon.Range+fixed.One && e.Kind.Breed.Keep > 0
	case f.Repeats > 0:
		return distance < 3*fixed.One && e.Health > f.Damage*f.Repeats
	case f.Blast > 0 && f.Missile != nil && f.Missile.Senses > 0:
		return e.Health > f.Damage && !e.Kind.Breed.Floats && !b.hasLaid(f.Missile) && b.canLoose(&f, at)
	case f.Blast > 0:
		return b.crowdAt(at) >= 3 && b.canLoose(&f, at)
	}
	return distance > 7*fixed.One // a slug, where pellets would scatter
}

// reachOf returns how far off something can be hit, with the lunge that comes first.
func reachOf(f *content.Fire) fixed.Length { return f.Range + sim.PlayerRadius + max(-f.Recoil, 0)*3/4 }

// hasRoomFor reports whether a recoil would leave the bot on the floor that it has, and on no harmful part of it.
func (b *Bot) hasRoomFor(recoil fixed.Length) bool {
	way := b.me.Angle.Vec().Scale(-recoil)
	if recoil == 0 {
		return true
	}
	to := b.me.Pos.Add(way).Add(way.Resize(fixed.Half))
	return b.w.CanWalk(b.me.Pos, to) && b.survey.Safe(sim.CellOf(to))
}

// canLoose reports whether a shot at a place would leave the bot out of its own blast, if it has one.
func (b *Bot) canLoose(f *content.Fire, at fixed.Vec) bool {
	if f.Blast == 0 || b.me.Build.Has(content.Sapper) && !f.Missile.Falls() {
		return true
	}
	w, p, aim := b.w, b.me, b.me.Angle.Vec()
	near := f.Blast + blastMargin
	for i := range b.sightings {
		if s := &b.sightings[i]; s.inView && p.Pos.Within(near, s.at) {
			return false
		}
	}
	for i := range w.Items {
		offset := w.Items[i].Pos.Sub(p.Pos)
		if ahead := offset.Dot(aim); w.Items[i].Breakable() && ahead > 0 && ahead < near && offset.Dot(aim.Right()).Abs() < fixed.One {
			return false
		}
	}
	if f.Missile != nil && f.Missile.Falls() {
		mark := w.Lobbed(p.Seat, f)
		return mark != sim.Nobody && !p.Pos.Within(near, w.Body(mark).Pos)
	}
	return w.Sees(p.Pos, at.Add(aim.Right())) && w.Sees(p.Pos, at.Sub(aim.Right()))
}

// crowdAt counts the enemies that the bot knows to be round a place.
func (b *Bot) crowdAt(place fixed.Vec) (n int32) {
	for i := range b.sightings {
		if s := &b.sightings[i]; s.known() && s.at.Within(2*fixed.One, place) {
			n++
		}
	}
	return n
}

// lineTo counts the enemies that the bot knows to be on the line through a place.
func (b *Bot) lineTo(place fixed.Vec) (n int32) {
	aim := b.bearing(place).Vec()
	for i := range b.sightings {
		s := &b.sightings[i]
		if offset := s.at.Sub(b.me.Pos); s.known() && offset.Dot(aim) > 0 && offset.Dot(aim.Right()).Abs() < fixed.Half {
			n++
		}
	}
	return n
}

// lobMerit rates a weapon that throws bombs. They are for crowds and the strong, on the ground and far enough off.
func (b *Bot) lobMerit(weapon *content.Weapon) int32 {
	if b.fight.target == sim.Nobody {
		return 1
	}
	e, at := b.foe(b.fight.target), b.sightingOf(b.fight.target).at
	switch distance := b.distance(at); {
	case distance < weapon.Blast+blastMargin:
		return 0
	case distance < weapon.Blast+2*blastMargin && e.Kind.Breed.Keep == 0, e.Kind.Breed.Floats:
		return 1 // it will be too near before the weapon is up, or is not where a bomb comes down
	case b.crowdAt(at) >= 2 || e.Health >= strong:
		return 64
	}
	return 10
}

// pierceMerit rates a weapon that goes through bodies. It is for a line of them, or for one that takes several bullets.
func (b *Bot) pierceMerit(weapon *content.Weapon) int32 {
	if b.fight.target == sim.Nobody {
		return 5
	}
	e, at := b.foe(b.fight.target), b.sightingOf(b.fight.target).at
	switch plenty := b.me.Ammo[weapon.Ammo] > weapon.Ammo.Max()/4; {
	case b.lineTo(at) >= 2 && !b.shielded(e):
		return 62
	case e.Health >= strong/2 && (plenty || e.Health >= strong):
		return 54
	}
	return 10
}

// wantsKick reports whether a kick now would open a shield, make room, drop an enemy off a ledge or send a barrel at one.
func (b *Bot) wantsKick(e *sim.Enemy, at fixed.Vec) bool {
	w, p := b.w, b.me
	way := at.Sub(p.Pos)
	switch {
	case p.Kicking > 0 || p.Angle.To(way.Angle()).Abs() > 12*fixed.Degree:
		return false
	case p.Build.Has(content.Quake) && e.Awake() && way.Len() < sim.QuakeReach, p.Build.Has(content.Hobnails) && way.Len() < sim.SparkReach:
		return true
	case way.Len() > sim.KickReach+e.Kind.Breed.Radius:
		return b.canBowl(at)
	case e.Kind.Boss:
		return false
	case e.Attack().Strike == content.Burst:
		return e.Health > sim.KickDamage
	}
	behind := sim.CellOf(at.Add(way.Resize(fixed.One)))
	ledge := sim.Walkable(w.Level.At(behind).Shape) && w.FloorAt(behind) < e.Z-sim.StepHeight
	return ledge || e.Shields(p.Pos) || !p.Weapon.Melee() && (e.Kind.Breed.Keep == 0 || p.Weapon.Blast > 0)
}

// canBowl reports whether a barrel is at the bot's feet, with a clear run from it to a place beyond its blast.
func (b *Bot) canBowl(at fixed.Vec) bool {
	w, p, aim := b.w, b.me, b.me.Angle.Vec()
	if distance := b.distance(at); distance < sim.BarrelBlast+blastMargin || distance > 8*fixed.One {
		return false
	}
	for i := range w.Items {
		item := &w.Items[i]
		offset := item.Pos.Sub(p.Pos)
		if item.Kind == content.Barrel && !item.Gone && offset.Within(sim.KickReach, fixed.Vec{}) &&
			offset.Dot(aim) > 0 && offset.Dot(aim.Right()).Abs() < fixed.One/3 {
			return w.CanWalk(item.Pos.Add(aim), item.Pos.Add(aim.Scale(sim.BarrelBlast+fixed.One)))
		}
	}
	return false
}

// hasLaid reports whether one of the bot's mines is still waiting. It lays one at a time, so that it can keep clear.
func (b *Bot) hasLaid(mine *content.Missile) bool {
	return slices.ContainsFunc(b.w.Missiles, func(m sim.Missile) bool { return m.Kind == mine && m.Owner == b.me.Actor() })
}

// ownRisk rates standing at a place, by the bot's own bombs and mines.
func (b *Bot) ownRisk(place fixed.Vec) (risk fixed.Length) {
	for i := range b.w.Missiles {
		if m := &b.w.Missiles[i]; m.Owner == b.me.Actor() && m.Kind.Falls() {
			risk += 8 * max(m.Kind.Blast+fixed.One-m.Pos.Sub(place).Len(), 0)
		}
	}
	return risk
}

// braces reports whether the bot is winding up a blast, and must not carry it behind a corner.
func (b *Bot) braces() bool {
	p := b.me
	return p.Hands.Owed > 0 && p.Figures(p.Weapon, p.Hands.Second).Blast > 0
}
