package scene

import (
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

const (
	boltColor  = 0xb8d8ff
	flameColor = 0xff8020
	frostColor = 0xa8e8ff
)

var (
	glints     = spray{count: 2, color: 0xfff0b0, speed: 0.02, life: 12, burns: true}
	kindling   = spray{count: 8, color: flameColor, speed: 0.016, life: 24, burns: true}
	iceShards  = spray{count: 14, color: frostColor, speed: 0.02, life: 36, burns: true}
	shockSpray = spray{count: 14, color: 0xffb050, speed: 0.045, life: 24, burns: true}
)

// harvestColors tell what has been gained. Health, the commonest, has none here.
var harvestColors = [content.NumUpgrades]uint32{
	content.Salvage: 0x60b0ff, content.Surfeit: 0x60b0ff, content.Gleaner: 0xffe8a8, content.Bounty: 0xffc840,
}

// showUpgrade shows that an upgrade has acted. What it does to its own player tints that player's view.
func (s *Scene) showUpgrade(e *sim.Event) {
	u, from, at := content.Upgrade(e.Index), pointOf(e.From, e.FromZ.Float()-0.1), placeOf(e, -0.1)
	own := e.Who == s.seat.Actor() && e.At == s.you().Pos
	switch u.Sign() {
	case content.Glint:
		if own {
			at = s.ahead()
		}
		s.throw(glints, at, point{})
	case content.Streak:
		s.beam(from, at, 0xffe090, 0, 16) // few specks, since a shotgun may send ten streaks at once
	case content.Lightning:
		s.beam(from, at, boltColor, 0.09, 64)
		s.particles.add(particle{effect: effect.Spark, at: at, life: 10, scale: 2, color: picture.Hex(boltColor), burns: true})
		s.flash(glow{color: boltColor, radius: 5, strength: 1.3}, at, second/6)
	case content.Flames:
		s.throw(kindling, at, point{})
		s.flash(glow{color: flameColor, radius: 3, strength: 0.8}, at, second/3)
	case content.Frost:
		s.throw(iceShards, at, point{})
		s.flash(glow{color: frostColor, radius: 3, strength: 0.9}, at, second)
	case content.Shock:
		s.showShock(e, at, own)
	case content.Harvest:
		s.showHarvest(u, from, at, own)
	case content.Shelter:
		if own {
			s.senses.tint(s.tick, picture.Hex(0xc0e0ff), 0.12)
		}
	}
}

func (s *Scene) showShock(e *sim.Event, at point, underfoot bool) {
	if s.quake(e.At, 0.4); underfoot {
		s.throw(shockSpray, s.ahead(), point{})
		return
	}
	s.particles.add(particle{effect: effect.Explosion, at: at, life: 24, scale: 0.7, burns: true})
	s.throw(shockSpray, at, point{})
	s.flash(explosion, at, second/3)
}

// showHarvest sends motes from a kill to the player who feeds on it.
func (s *Scene) showHarvest(u content.Upgrade, from, to point, own bool) {
	const motes, flight = 4, 22
	color := picture.Hex(0x70ff90)
	if harvestColors[u] != 0 {
		color = picture.Hex(harvestColors[u])
	}
	if own {
		s.senses.tint(s.tick, color, 0.04)
	}
	for i := 0; i < motes && from != to; i++ {
		start := from.plus(point{s.spread(1), s.spread(1), s.spread(1)}, 0.25)
		s.particles.add(particle{
			effect: effect.Dot, at: start, speed: point{}.plus(to.plus(start, -1), 1.0/flight), life: flight, scale: 1.6,
			color: color, burns: true,
		})
	}
}

// beam lays a line of specks that lasts a moment, and wanders by so much from the straight.
func (s *Scene) beam(from, to point, color uint32, wander float64, most int) {
	const gap = 0.03
	line, off, drift := to.plus(from, -1), point{}, point{}
	specks := min(int(math.Sqrt(line.x*line.x+line.y*line.y+line.z*line.z)/gap), most)
	for i := range specks {
		if i%8 == 0 {
			drift = point{}.plus(point{s.spread(wander), s.spread(wander), s.spread(wander)}.plus(off, -1), 1.0/8)
		}
		off = off.plus(drift, 1)
		s.particles.add(particle{
			effect: effect.Dot, at: from.plus(line, float64(i+1)/float64(specks)).plus(off, 1), life: 9, scale: 1.3 + 8*wander,
			color: picture.Hex(color), burns: true,
		})
	}
}

// showAfflictions has flames lick up from burning enemies, and frost sink from frozen ones.
func (s *Scene) showAfflictions() {
	const gap = 5 // ticks
	for i := int(s.tick) % gap; i < len(s.world.Enemies) && s.world.Outcome == sim.Playing; i += gap {
		e := &s.world.Enemies[i]
		if e.Burning == 0 && e.Frozen == 0 {
			continue
		}
		at := pointOf(e.Pos, e.Z.Float()+0.4).plus(point{s.spread(0.6), s.spread(0.6), s.spread(1)}, 0.25)
		if e.Burning > 0 {
			s.particles.add(particle{effect: effect.FireBurst, at: at, speed: point{z: 0.01}, life: 22, scale: 0.55, burns: true})
		}
		if e.Frozen > 0 {
			s.throw(spray{count: 2, color: frostColor, speed: 0.003, life: 24, burns: true}, at, point{})
		}
	}
}

// rime turns a frozen enemy the colour of ice.
func rime(b *raycast.Billboard, e *sim.Enemy) {
	if e.Frozen > 0 {
		b.Light, b.Flash = picture.Hex(0x2890ff), max(b.Flash, 0.45)
	}
}
