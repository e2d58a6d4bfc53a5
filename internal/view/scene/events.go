package scene

import (
	"cmp"
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

var (
	chips  = spray{count: 3, color: 0xb8b0a4, speed: 0.011, life: 26}
	sparks = spray{count: 5, color: 0xffd878, speed: 0.018, life: 16, burns: true}
	blood  = spray{count: 5, color: 0xc81418, speed: 0.012, life: 40}
	embers = spray{count: 36, color: 0xffa030, speed: 0.04, life: 45, burns: true}

	gunfire   = glow{color: 0xffc878, radius: 5, strength: 1}
	explosion = glow{color: 0xffa048, radius: 8, strength: 2.4}
)

func pointOf(v fixed.Vec, z float64) point { return point{v.X.Float(), v.Y.Float(), z} }

// placeOf returns where an event happened, and so much higher.
func placeOf(e *sim.Event, above float64) point { return pointOf(e.At, e.Z.Float()+above) }

// outOf returns the direction straight out of the surface that something hit.
func outOf(e *sim.Event) point {
	switch e.Surface {
	case sim.OnFloor:
		return point{z: 1}
	case sim.OnCeiling:
		return point{z: -1}
	}
	return pointOf(e.Normal, 0)
}

func keepsMarks(on sim.Surface) bool { return on == sim.OnWall || on == sim.OnDoor || on == sim.OnLift }

// show starts whatever can be seen of an event.
func (s *Scene) show(e *sim.Event) {
	if s.showArms(e) {
		return
	}
	switch e.Kind {
	case sim.WeaponFired:
		s.showDischarge(e)
	case sim.EnemyAttacked:
		if e.Strike == content.Shoot {
			s.flash(gunfire, placeOf(e, 0), second/8)
		}
	case sim.Shot, sim.Stabbed:
		s.showShot(e)
	case sim.MissileHit:
		s.showBurst(e)
	case sim.Exploded:
		s.showExplosion(e)
	case sim.UpgradeActed:
		s.showUpgrade(e)
	case sim.EnemyHurt:
		s.struck[e.Who.Number] = s.tick
	case sim.EnemyDied:
		s.showDeath(e)
		s.popups.add(placeOf(e, 0.3), e.Score, s.tick)
	case sim.PickedUp:
		s.showPickup(e)
	case sim.Warded:
		s.showWarding(e)
	case sim.PropBroke, sim.WallBroke:
		s.showBreak(e)
	case sim.SecretFound:
		s.popups.add(s.ahead(), e.Score, s.tick)
	case sim.PlayerHurt:
		s.senses.wound(s.tick, e)
	case sim.PlayerDied:
		s.senses.died = cmp.Or(s.senses.died, s.tick) // one who was down already does not fall again
	case sim.PhaseBegan:
		s.shakeAll(0.8)
	case sim.WallStopped:
		s.quake(e.At, 0.5)
	case sim.Landed:
		s.splash(placeOf(e, -eyeHeight), e.Material)
		if e.Who == s.seat.Actor() {
			s.senses.landed = s.tick
		}
	case sim.Footstep:
		if e.Who.IsEnemy() && e.Thing.Boss {
			s.quake(e.At, 0.35)
		}
	default:
		s.showAnswer(e)
	}
}

func (s *Scene) showDischarge(e *sim.Event) {
	f := e.Weapon.Trigger(e.Second).Flash
	s.flash(glow{color: f.Color, radius: f.Radius, strength: f.Strength}, placeOf(e, 0), second/9)
	if e.Who == s.seat.Actor() {
		s.senses.jolt(s.tick, f.Jolt)
	}
}

func (s *Scene) flash(g glow, at point, life ticks) {
	s.flashes.add(flash{glow: g, from: at, born: s.tick, life: life})
}

// ahead returns a point just in front of the player, under the crosshair.
func (s *Scene) ahead() point {
	you := s.you()
	return pointOf(you.Pos, you.Z.Float()+0.4).plus(pointOf(you.Angle.Vec(), you.Pitch.Float()), 1.2)
}

// atPlayer reports whether a shot ended on a viewer, who is shown that in other ways.
func (s *Scene) atPlayer(e *sim.Event) bool {
	for i := range s.viewers {
		if e.At.Within(2*sim.PlayerRadius, s.world.Player(s.viewers[i].seat).Pos) {
			return e.Surface == sim.OnFlesh && !e.Who.IsPlayer()
		}
	}
	return false
}

func (s *Scene) showShot(e *sim.Event) {
	reach, at, out := e.At.Sub(e.From), placeOf(e, 0), outOf(e)
	if out.z == 0 { // the rules scatter shots only from side to side, so this is for show
		at.z += s.spread(min(0.012+0.014*reach.Len().Float(), 0.16))
	}
	along := pointOf(reach.Resize(fixed.One), 0)
	if e.Kind == sim.Shot {
		s.trace(pointOf(e.From, e.FromZ.Float()-0.1), at, along)
	}
	switch {
	case e.Surface == sim.OnNothing || s.atPlayer(e):
	case e.Surface == sim.OnFloor && s.splash(at, e.Material):
	case e.Surface == sim.OnFlesh:
		s.bleed(e, at, reach.Angle())
	case e.Surface == sim.OnMetal || e.Surface == sim.OnShield:
		s.particles.add(particle{effect: effect.Spark, at: at, life: 8, burns: true})
		s.throw(sparks, at, point{}.plus(along, -1))
	default:
		s.particles.add(particle{effect: effect.Puff, at: at.plus(out, 0.1), speed: point{z: 0.003}, life: 24})
		s.particles.add(particle{effect: effect.Spark, at: at.plus(out, 0.05), life: 5, scale: 0.5, burns: true})
		s.throw(chips, at.plus(out, 0.05), out)
		if keepsMarks(e.Surface) {
			s.mark(surface.BulletHole, at, e.Normal)
		}
	}
}

// trace sends a streak of specks down a bullet's path.
func (s *Scene) trace(from, to, along point) {
	const speed, specks, gap, muzzle = 0.9, 5, 0.07, 0.7
	length := math.Hypot(to.x-from.x, to.y-from.y)
	if length < 2 {
		return
	}
	along.z = (to.z - from.z) / length
	for i := range specks {
		start := muzzle + gap*float64(i)
		s.particles.add(particle{
			effect: effect.Dot, at: from.plus(along, start), speed: point{}.plus(along, speed),
			life: math.Floor((length - start) / speed), scale: 0.5 + 0.1*float64(i), color: picture.Hex(0xffe8a8), burns: true,
		})
	}
}

func (s *Scene) showBurst(e *sim.Event) {
	look := missileLooks[e.Missile]
	hit, out := placeOf(e, 0), outOf(e)
	s.flash(look.glow, hit.plus(out, 0.25), second/4)
	if out.z == 0 {
		hit.z -= missileDrop
	}
	at := hit.plus(out, 0.15)
	if !s.atPlayer(e) {
		s.particles.add(particle{effect: look.burst, at: at, life: 18, burns: true})
		s.throw(spray{count: 5, color: look.glow.color, speed: 0.018, life: 20, burns: true}, at, out)
	}
	if keepsMarks(e.Surface) {
		s.mark(surface.Scorch, hit, e.Normal)
	}
}

func (s *Scene) showExplosion(e *sim.Event) {
	at := placeOf(e, -missileDrop)
	at.z = max(at.z, s.floor(at.x, at.y)+eyeHeight-missileDrop) // or half of it would be underground
	s.particles.add(particle{effect: effect.Explosion, at: at, life: 42, burns: true})
	s.throw(embers, at, point{})
	s.flash(explosion, at, second*2/3)
	s.quake(e.At, 1.2)
}

// trailMissiles leaves a wake behind each missile. For most, that is a speck on every other tick.
func (s *Scene) trailMissiles() {
	for i := 0; i < len(s.world.Missiles) && s.world.Outcome == sim.Playing; i++ {
		m := &s.world.Missiles[i]
		if s.trailSolid(m) || i%2 != int(s.tick)%2 {
			continue
		}
		s.particles.add(particle{
			effect: effect.Dot, at: pointOf(m.Last, m.LastZ.Float()-missileDrop+s.spread(0.05)), life: 14,
			speed: point{s.spread(0.004), s.spread(0.004), s.spread(0.004)},
			color: picture.Hex(missileLooks[m.Kind].glow.color), burns: true,
		})
	}
}

// burnBosses sets off one blast after another on a boss that is dying.
func (s *Scene) burnBosses() {
	const gap = 12 // ticks
	for i := 0; i < len(s.world.Enemies) && int(s.tick)%gap == 0 && s.world.Outcome == sim.Playing; i++ {
		if e := &s.world.Enemies[i]; e.Kind.Boss && e.Pose() == content.Die {
			at := s.about(pointOf(e.Pos, e.Z.Float()+0.6), 0.4)
			s.particles.add(particle{effect: effect.Explosion, at: at, life: 30, scale: 0.7, burns: true})
			s.throw(sparks, at, point{})
			s.flash(explosion, pointOf(e.Pos, e.Eye().Z.Float()), second/3)
			s.quake(e.Pos, 0.5)
		}
	}
}

// mark leaves a mark on the face at a point, which looks along normal.
func (s *Scene) mark(m surface.MarkKind, at point, normal fixed.Vec) {
	side := raycast.South
	switch {
	case normal.X < 0:
		side = raycast.West
	case normal.X > 0:
		side = raycast.East
	case normal.Y < 0:
		side = raycast.North
	}
	inside := at.plus(pointOf(normal, 0), -0.02)
	cell := cellAt(inside.x, inside.y)
	if shape := s.world.Level.At(cell).Shape; shape == level.Switch || shape == level.ExitSwitch {
		return // nothing may hide a lever
	}
	decal := s.art.decals[m][s.random.IntN(surface.MarkVariants)]
	s.terrain.Mark(int(cell.X), int(cell.Y), side, at.x, at.y, at.z, decal)
}
