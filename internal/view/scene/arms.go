package scene

import (
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/art/weapon"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// planArms queues the leg, and the missiles that are solid things. They are small, but for a barrel.
func (s *Scene) planArms(barrels bool) {
	s.planSheet(&s.art.leg, rareRank, oneSided(weapon.LegFrames, weapon.BakeLeg))
	for _, m := range s.world.Level.Content.Missiles {
		if n := prop.MissileFrames(m); n > 0 && (barrels || m != content.Keg) {
			planKept(s, s.art.missiles, m, rareRank, oneSided(n, func(frame int, at *pace.Pace) *picture.Sprite {
				return prop.BakeMissile(m, frame, at)
			}))
		}
	}
}

var (
	fuseGlow = glow{color: 0xffa048, radius: 2, strength: 0.6}
	mineGlow = glow{color: 0xff3020, radius: 1.5, strength: 0.7}
	novaGlow = glow{color: 0x60ff90, radius: 8, strength: 2.4}
)

const (
	novaScale = 2.6 // of a bolt
	ropeColor = 0xe0c890
)

// placeSolid adds a missile that is a solid thing, and reports whether it is one.
func (s *Scene) placeSolid(p *shot, m *sim.Missile, at point) bool {
	frames := s.art.missiles[m.Kind]
	if frames == nil {
		return false
	}
	b := raycast.Billboard{X: at.x, Y: at.y, Z: at.z, Scale: p.shrunk(at.x, at.y, fireRange)}
	b.Light = s.terrain.LightAt(at.x, at.y, at.z).Mix(unlit, 110)
	switch {
	case m.Kind.Senses > 0:
		b.Sprite = frames[0]
		if armed := m.Arc == (sim.Arc{}); armed && m.Lit%sim.Second < sim.Second/4 {
			b.Sprite = frames[1]
			p.light(mineGlow.at(at.plus(point{z: 1}, 0.2)))
		}
	case m.Kind.Falls():
		const perTurn = 2.5 // tiles
		b.Sprite = frames.at(math.Mod(m.Walked.Float()/perTurn, 1))
		p.light(fuseGlow.at(at.plus(point{z: 1}, 0.2)))
	default:
		b.Z -= missileDrop
		b.Sprite = frames[p.frameOf(&b, m.Angle.Radians(), 0, 1, len(frames))]
	}
	if m.Kind == content.Keg {
		b.Scale = 1
	}
	p.add(b)
	return true
}

// trailSolid leaves the wake of a missile that is a solid thing, and reports whether it is one.
func (s *Scene) trailSolid(m *sim.Missile) bool {
	from, to := pointOf(m.Last, m.LastZ.Float()), pointOf(m.Pos, m.Z.Float())
	switch {
	case s.art.missiles[m.Kind] == nil:
		return false
	case m.Kind.Senses > 0:
	case m.Kind.Falls():
		if int(s.tick)%2 == 0 && m.Walked > 2*fixed.One { // any sooner, it would hide the missile from its thrower
			s.particles.add(particle{effect: effect.Puff, at: from.plus(point{z: 1}, 0.06), speed: point{z: 0.003}, life: 30, scale: 0.7})
		}
	case m.Kind == content.Grapnel:
		s.thread(from, to, 6, particle{color: picture.Hex(ropeColor), life: 18})
	default:
		s.thread(from, to, 4, particle{color: picture.Hex(0xc0e0ff), life: 22, burns: true})
	}
	return true
}

// thread strings specks along a line, just under a missile's path.
func (s *Scene) thread(from, to point, specks int, speck particle) {
	for i := range specks {
		speck.effect, speck.at = effect.Dot, from.plus(to.plus(from, -1), float64(i)/float64(specks))
		speck.at.z -= missileDrop
		s.particles.add(speck)
	}
}

// showArms starts whatever can be seen of a kick, or of a missile that is a solid thing. It reports whether that is all.
func (s *Scene) showArms(e *sim.Event) bool {
	switch {
	case e.Kind == sim.Kicked:
		s.showKick(e)
	case e.Kind == sim.MissileBounced:
		s.throw(spray{count: 2, color: sparks.color, speed: 0.012, life: 12, burns: true}, placeOf(e, 0), point{})
	case e.Kind == sim.Exploded && e.Missile == content.Nova:
		s.particles.add(particle{effect: effect.BoltBurst, at: placeOf(e, 0), life: 30, scale: 4.5, burns: true})
		s.throw(spray{count: 36, color: novaGlow.color, speed: 0.045, life: 40, burns: true}, placeOf(e, 0), point{})
		s.flash(novaGlow, placeOf(e, 0), second*2/3)
		s.quake(e.At, 1)
	case e.Kind != sim.MissileHit || s.art.missiles[e.Missile] == nil:
		return false
	case !e.Missile.Falls():
		s.showHarpooning(e)
	}
	return true
}

func (s *Scene) showKick(e *sim.Event) {
	if e.Surface == sim.OnNothing {
		return
	}
	at := placeOf(e, -0.1).plus(outOf(e), 0.1)
	s.particles.add(particle{effect: effect.Puff, at: at, speed: point{z: 0.004}, life: 20, scale: 1.3})
	if e.Surface == sim.OnMetal || e.Surface == sim.OnShield {
		s.throw(sparks, at, point{})
	}
	if e.Who == s.seat.Actor() {
		s.senses.jolt(s.tick, 0.45)
	}
}

func (s *Scene) showHarpooning(e *sim.Event) {
	at, way := placeOf(e, -missileDrop), e.At.Sub(e.From)
	switch along := pointOf(way.Resize(fixed.One), 0); e.Surface {
	case sim.OnFlesh:
		s.bleed(e, at, way.Angle())
	case sim.OnWall:
		s.throw(chips, at, outOf(e))
		s.mark(surface.BulletHole, at, e.Normal)
		s.lodged.add(harpoon{at: at.plus(along, -0.2), heading: way.Angle().Radians(), until: s.tick + lodgedTime})
		fallthrough
	default:
		s.particles.add(particle{effect: effect.Spark, at: at.plus(along, -0.05), life: 8, burns: true})
		s.throw(sparks, at, point{}.plus(along, -1))
	}
	if e.Missile == content.Grapnel && e.Who.IsPlayer() {
		const specks, taut = 60, 20 // and ticks
		hand := s.world.Body(e.Who).Eye()
		s.thread(pointOf(hand.Vec, hand.Z.Float()-0.06), placeOf(e, 0), specks, particle{color: picture.Hex(ropeColor), life: taut})
	}
}

// A harpoon is one that stands in a wall for a while.
type harpoon struct {
	at      point
	heading float64
	until   ticks
}

const lodgedTime = 20 * second

// lodged holds the latest harpoons. Each new one takes the place of the oldest.
type lodged struct {
	all  [8]harpoon
	next int
}

func (l *lodged) add(h harpoon) { l.all[l.next], l.next = h, (l.next+1)%len(l.all) }

func (s *Scene) placeLodged(p *shot) {
	frames := s.art.missiles[content.Harpoon]
	for _, h := range s.lodged.all {
		if h.until > s.tick {
			b := raycast.Billboard{X: h.at.x, Y: h.at.y, Z: h.at.z, Scale: p.shrunk(h.at.x, h.at.y, fireRange)}
			b.Sprite = frames[p.frameOf(&b, h.heading, 0, 1, len(frames))]
			p.add(b)
		}
	}
}
