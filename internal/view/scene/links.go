package scene

import (
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

var (
	rift     = glow{color: 0xb050ff, radius: 4, strength: 1.4}
	padGlow  = glow{color: 0x48c8ff, radius: 3, strength: 0.8}
	giftGlow = glow{color: 0xffd060, radius: 3.5, strength: 1.2}
	boltGlow = glow{color: 0xff3020, radius: 2.4, strength: 0.6}
)

// showAnswer starts whatever can be seen of something that answers a link.
func (s *Scene) showAnswer(e *sim.Event) {
	switch e.Kind {
	default:
		s.showTactic(e)
	case sim.EnemyAppeared:
		s.particles.add(particle{effect: effect.OrbBurst, at: placeOf(e, 0), life: 20, scale: 2, burns: true})
		s.sparkle(rift, placeOf(e, 0))
	case sim.ItemAppeared:
		s.sparkle(giftGlow, placeOf(e, -0.3))
	case sim.LightDied:
		s.throw(sparks, placeOf(e, 0.3), point{})
	case sim.DoorLocked:
		s.quake(e.At, 0.6)
	case sim.Teleported:
		s.sparkle(padGlow, pointOf(e.From, e.FromZ.Float()))
		s.sparkle(padGlow, placeOf(e, -0.3))
		if e.Who == s.seat.Actor() {
			s.senses.tint(s.tick, picture.Hex(0xa0e4ff), 0.7)
		}
	}
}

func (s *Scene) sparkle(g glow, at point) {
	s.flash(g, at, second/2)
	s.throw(spray{count: 14, color: g.color, speed: 0.018, life: 32, burns: true}, at, point{z: 0.6})
}

// placeArrival warns of an enemy with a rift that grows where it will stand.
func (s *Scene) placeArrival(p *shot, e *sim.Enemy) {
	grown := 0.35 + 0.65*clamp((float64(e.Elapsed)+p.view.Between)/float64(sim.ArrivalTime))
	at, frames, g := pointOf(e.Pos, e.Z.Float()+eyeHeight), s.art.effects[effect.Orb], rift
	p.add(raycast.Billboard{
		Sprite: frames[int(max(p.now, 0)/3)%len(frames)], X: at.x, Y: at.y, Z: at.z,
		Scale: 2 * grown * p.shrunk(at.x, at.y, fireRange), Light: unlit,
	})
	s.placeMotes(p, pointOf(e.Pos, e.Z.Float()), g.color)
	g.strength *= grown
	p.light(g.at(at))
}

// placeMotes winds specks of light upwards round a place on the floor.
func (s *Scene) placeMotes(p *shot, foot point, color uint32) {
	const motes, radius = 10, 0.36
	for i := range motes {
		_, up := math.Modf((p.now+1)/second + float64(i)/motes)
		sin, cos := math.Sincos(2.4*float64(i) + 3*up)
		at := foot.plus(point{cos * radius, sin * radius, 0.9 * up}, 1)
		p.add(raycast.Billboard{
			Sprite: s.art.effects[effect.Dot][0], X: at.x, Y: at.y, Z: at.z,
			Scale: (1.5 - up) * p.shrunk(at.x, at.y, speckRange), Light: picture.Hex(color),
		})
	}
}

// placeTarget marks a machine that is there to be broken. The mark reddens as it takes damage.
func (s *Scene) placeTarget(p *shot, machine *sim.Item) {
	at := s.eyeLevel(machine.Pos.X.Float(), machine.Pos.Y.Float())
	p.add(raycast.Billboard{
		Sprite: s.art.effects[effect.Reticle][0], X: at.x, Y: at.y, Z: at.z - 0.1, Forward: 0.05,
		Scale: 1 + 0.1*p.view.Flashes*math.Sin(p.now/9),
		Light: picture.Hex(0xffc040).Mix(picture.Hex(0xff2818), uint32(256*clamp(float64(machine.Damage)/sim.MachineHealth))),
	})
}

// answers reports whether a link changes how a cell looks: it is a teleporter, or a door that locks.
func answers(c level.Cell) bool { return c.Teleports || c.Shuts != 0 }

// showWired brings each teleporter and each door that locks to its state, and lights those that are in force.
func (s *Scene) showWired(p *shot) {
	w := s.world
	for i := range s.terrain.wired {
		f, state := &s.terrain.wired[i], 0
		switch x, y := middle(f.at); {
		case w.Teleports(f.at):
			state = 1
			p.light(padGlow.at(s.eyeLevel(x, y)))
			if p.distance2(x, y) < lightRange*lightRange {
				s.placeMotes(p, point{x, y, s.floor(x, y)}, padGlow.color)
			}
		case w.Links.Locked(w.Level.At(f.at)):
			state = 1
			s.lightFaces(p, f.at, boltGlow)
		}
		s.terrain.show(f, state)
	}
}
