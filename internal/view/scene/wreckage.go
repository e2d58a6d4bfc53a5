package scene

import (
	"gloomcast/internal/art/debris"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// A wreck is the sprites of one kind of debris.
type wreck struct{ pieces, heap sheet }

func (s *Scene) planWreck(k debris.Kind) {
	w := &s.art.wrecks[k]
	s.planSheet(&w.pieces, rareRank, oneSided(debris.Turns, func(frame int, at *pace.Pace) *picture.Sprite {
		return debris.Piece(k, frame, at)
	}))
	s.planSheet(&w.heap, rareRank, oneSided(1, func(_ int, at *pace.Pace) *picture.Sprite { return debris.Heap(k, at) }))
}

// debrisOf returns what an enemy or a prop is in pieces.
func debrisOf(t *content.Thing) debris.Kind {
	switch {
	case t.Stuff == content.Timber:
		return debris.Timber
	case t.Stuff == content.Glassware:
		return debris.Glass
	case t.Class == content.Enemy && !t.Breed.Metal:
		return debris.Flesh
	}
	return debris.Scrap
}

var (
	gout   = spray{count: 22, color: blood.color, speed: 0.024, life: 50}
	brine  = spray{count: 24, color: 0x60f090, speed: 0.02, life: 36, burns: true}
	motes  = spray{count: 16, color: 0x60ff70, speed: 0.012, life: 44, burns: true}
	dustUp = spray{count: 14, color: chips.color, speed: 0.022, life: 40}
)

// scatter throws pieces from a place, leaning along a direction that is one tile long or nothing.
func (s *Scene) scatter(k debris.Kind, count int, at, along point) {
	const speed = 0.022
	for range count {
		flight := point{s.spread(speed), s.spread(speed), speed * (0.7 + s.spread(0.6))}.plus(along, speed)
		s.particles.add(particle{
			pieces: &s.art.wrecks[k].pieces, at: s.about(at, 0.2), speed: flight,
			weight: gravity, floor: min(s.floor(at.x, at.y), at.z), life: 2*second + s.spread(second/2), scale: 1 + s.spread(0.35),
		})
	}
}

// about returns a random point within some reach of another, along each axis.
func (s *Scene) about(at point, reach float64) point {
	return at.plus(point{s.spread(1), s.spread(1), s.spread(1)}, reach)
}

func (s *Scene) smoke(at point, puffs int, color uint32) {
	for range puffs {
		s.particles.add(particle{
			effect: effect.Puff, at: s.about(at, 0.04*float64(puffs)), speed: point{z: 0.005},
			life: 44 + s.spread(12), scale: 1 + float64(puffs)/12, color: picture.Hex(color),
		})
	}
}

// remains returns what is shown of a dead enemy. Without gore, flesh stays in one piece.
func (s *Scene) remains(e *sim.Enemy) sim.Remains {
	if e.Remains == sim.Pieces && s.bloodless && !e.Kind.Breed.Metal {
		return sim.Whole
	}
	return e.Remains
}

// showDeath starts whatever an enemy's death has besides its fall.
func (s *Scene) showDeath(e *sim.Event) {
	at, away := placeOf(e, -0.1), pointOf(e.At.Sub(e.From).Resize(fixed.One), 0)
	switch s.remains(s.world.Enemy(e.Who)) {
	case sim.Scorched:
		s.smoke(at, 4, 0x605850)
	case sim.Ashes:
		s.throw(motes, at, point{z: 1.6})
		s.flash(missileLooks[content.Bolt].glow, at, second/2)
	case sim.Pieces:
		s.scatter(debrisOf(e.Thing), 9, at, away)
		s.quake(e.At, 0.4)
		if e.Thing.Breed.Metal {
			s.throw(embers, at, away)
			break
		}
		for range 5 {
			s.particles.add(particle{effect: effect.Spurt, at: s.about(at, 0.2), life: 20 + s.spread(5), scale: 1.3})
		}
		s.throw(gout, at, away)
		for _, aside := range [...]fixed.Turn{-25 * fixed.Degree, 0, 25 * fixed.Degree} {
			s.spatter(sim.Spot{Vec: e.At, Z: e.Z}, e.At.Sub(e.From).Angle().Add(aside), at.z)
		}
	}
}

// bleed shows a shot that has gone into flesh, on its way along a heading.
func (s *Scene) bleed(e *sim.Event, at point, heading fixed.Angle) {
	if s.bloodless {
		s.particles.add(particle{effect: effect.Puff, at: at, life: 15})
		return
	}
	s.particles.add(particle{effect: effect.Spurt, at: at, life: 15})
	s.throw(blood, at, pointOf(heading.Vec(), 0))
	s.spatter(sim.Spot{Vec: e.At, Z: e.Z}, heading, at.z)
}

// spatter leaves blood at about a height on any wall that is close behind a wound.
func (s *Scene) spatter(wound sim.Spot, heading fixed.Angle, z float64) {
	if wall := s.world.Cast(wound, heading, 2*fixed.One); wall.Surface == sim.OnWall {
		s.mark(surface.Blood, pointOf(wall.At, z+s.spread(0.15)), wall.Normal)
	}
}

// showBreak starts the end of a prop, a lamp or a cracked wall.
func (s *Scene) showBreak(e *sim.Event) {
	switch at := placeOf(e, -0.15); {
	case e.Kind == sim.WallBroke:
		s.scatter(debris.Masonry, 16, placeOf(e, 0), point{})
		s.throw(dustUp, at, point{})
		s.smoke(placeOf(e, 0), 11, 0xffffff)
		s.quake(e.At, 0.9)
	case e.Thing.Lamp:
		s.throw(sparks, placeOf(e, 0), point{})
		s.throw(sparks, placeOf(e, 0), point{z: -1})
		s.smoke(placeOf(e, 0), 1, 0xa0a0a0)
	case e.Thing.Stuff == content.Glassware:
		s.scatter(debris.Glass, 10, at, point{})
		s.throw(brine, at, point{})
	default:
		s.scatter(debris.Timber, 9, at, point{})
		s.smoke(at, 4, 0xe0c8a0)
	}
}

// crumble changes the billboard of a dead enemy to suit its remains.
func (s *Scene) crumble(b *raycast.Billboard, e *sim.Enemy) {
	switch remains := s.remains(e); {
	case remains == sim.Scorched:
		b.Light = tinted(s.terrain.LightAt(b.X, b.Y, b.Z), picture.Hex(0x786860))
	case remains == sim.Pieces:
		b.Sprite, b.Flash = s.art.wrecks[debrisOf(e.Kind)].heap[0], 0
	case remains == sim.Ashes && e.State == sim.Dying: // it glows as it was struck, and sinks into its own ashes
		burnt := e.Progress().Float()
		b.Sprite, b.Sunk = s.art.figures[e.Kind.Original()][content.Pain][0], burnt*burnt*b.Scale*0.8
		b.Light, b.Flash = picture.Hex(0x70ff80).Mix(picture.Hex(0x203020), uint32(256*burnt*burnt)), 0.45*(1-burnt)
	case remains == sim.Ashes:
		b.Sprite = s.art.wrecks[debris.Ash].heap[0]
	}
}

func (s *Scene) placeHeap(p *shot, k debris.Kind, at fixed.Vec) {
	p.add(raycast.Billboard{
		Sprite: s.art.wrecks[k].heap[0], X: at.X.Float(), Y: at.Y.Float(), Z: s.world.Rest(at).Float(), Forward: -0.1,
	})
}

// placeRubble leaves a heap where each cracked wall has been.
func (s *Scene) placeRubble(p *shot) {
	for i := range s.world.Doors {
		if d := &s.world.Doors[i]; d.Damage == sim.WallHealth {
			s.placeHeap(p, debris.Masonry, sim.Centre(d.At))
		}
	}
}

// planWrecks queues the debris of all that can break.
func (s *Scene) planWrecks() {
	var needed [debris.NumKinds]bool
	for _, e := range s.world.Enemies {
		needed[debrisOf(e.Kind)], needed[debris.Ash] = true, true
	}
	for _, item := range s.world.Items {
		needed[debrisOf(item.Kind)] = needed[debrisOf(item.Kind)] || item.Kind.Stuff != content.Unbreakable
	}
	for _, d := range s.world.Doors {
		needed[debris.Masonry] = needed[debris.Masonry] || s.world.Level.At(d.At).Cracked()
	}
	for k := range debris.NumKinds {
		if needed[k] {
			s.planWreck(k)
		}
	}
}
