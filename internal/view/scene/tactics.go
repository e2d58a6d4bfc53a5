package scene

import (
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// The colours of what enemies are about to do.
const (
	trackingColor = 0xff2818
	lockedColor   = 0xfff4d0
	dangerColor   = 0xff7820
	waveColor     = 0xffd070
	graveColor    = 0x70ffb0
	dazeColor     = 0xfff080
)

var rubble = spray{count: 14, color: 0xb8b0a4, speed: 0.02, life: 40}

// showTactic starts whatever can be seen of a charge's end, a raising or a trait at work.
func (s *Scene) showTactic(e *sim.Event) {
	switch e.Kind {
	case sim.EnemyStunned:
		s.particles.add(particle{effect: effect.Puff, at: placeOf(e, 0), life: 30, scale: 3})
		s.throw(rubble, placeOf(e, 0.2), point{})
		s.quake(e.At, 0.9)
	case sim.EnemyRaised:
		s.sparkle(glow{color: graveColor, radius: 4, strength: 1.4}, placeOf(e, -0.3))
	case sim.TraitActed:
		s.throw(spray{count: 4, color: badges[e.Trait].color, speed: 0.014, life: 24, burns: true}, placeOf(e, 0.2), point{})
	}
}

// progressOf returns how far an enemy is through its pose.
func (p *shot) progressOf(e *sim.Enemy) float64 {
	const gallop, reel = second / 3, second * 2 / 3
	loop := func(period ticks) float64 { return math.Mod(float64(e.Elapsed), period) / period }
	switch {
	case e.State == sim.Rising:
		return 1 - e.Progress().Float()
	case e.State == sim.Stunned:
		return loop(reel)
	case e.State == sim.Rushing && e.Attack().Strike != content.Leap:
		return loop(gallop)
	case e.State == sim.Rushing, e.Locked():
		return 1
	case e.State == sim.Warning && e.Attack().Lock > 0: // the last frame is kept for the lock
		return e.Progress().Float() / 2
	}
	return e.Progress().Float()
}

// placeTactics draws the signs by which a player reads an attack before it lands, and the waves that are spreading.
func (s *Scene) placeTactics(p *shot) {
	w := s.world
	for i := range w.Waves {
		wave := &w.Waves[i]
		s.placeWave(p, wave, wave.Radius.Float()-wave.Stride.Float()*(1-p.view.Between))
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		switch x, y := p.between(e.Last, e.Pos); {
		case p.distance2(x, y) > sightRange*sightRange:
		case e.State == sim.Stunned:
			s.placeRing(p, point{x, y, p.height(&e.Body) + 0.92}, ring{radius: 0.24, specks: 5, size: 2.2, color: dazeColor, spin: 0.12})
		case e.State == sim.Warning || e.State == sim.Rushing || e.State == sim.Striking:
			s.placeIntent(p, sim.EnemyActor(i), point{x, y, p.height(&e.Body)})
		}
	}
}

// placeIntent shows where an enemy that stands at a point is about to strike.
func (s *Scene) placeIntent(p *shot, who sim.Actor, foot point) {
	e := s.world.Enemy(who)
	a, mark := e.Attack(), pointOf(e.Mark.Vec, e.Mark.Z.Float()-eyeHeight)
	if wave, coming := s.world.Impending(who); coming {
		s.placeTremors(p, &wave)
	}
	switch {
	case e.State == sim.Striking:
	case a.Strike == content.Snipe:
		s.placeBeam(p, e, foot)
	case a.Strike == content.Leap:
		s.placeBlast(p, mark, a.Blast.Float())
	case a.Strike == content.Rush && e.State == sim.Warning:
		s.placeLane(p, e, foot)
	case a.Strike == content.Raise && e.Subject.IsEnemy():
		corpse := s.world.Enemy(e.Subject)
		grave := pointOf(corpse.Pos, corpse.Z.Float())
		s.placeMotes(p, grave, graveColor)
		s.placeTether(p, foot.plus(point{z: 0.8}, 1), grave.plus(point{z: 0.15}, 1), graveColor)
		p.light(glow{color: graveColor, radius: 3, strength: 1}.at(grave.plus(point{z: eyeHeight}, 1)))
	}
}

// beat returns how far the moment is through a period that repeats.
func (p *shot) beat(period ticks) float64 { return math.Mod(max(p.now, 0), period) / period }

// speck adds a point of light. Far off it is kept large enough to be seen, and close by small enough to see past.
func (s *Scene) speck(p *shot, at point, size float64, color uint32) {
	if len(p.Billboards) >= maxBillboards*3/4 { // the rest of the room is for what is solid
		return
	}
	const legible = 5 // tiles, beyond which it dwindles only slowly
	distance := math.Sqrt(p.distance2(at.x, at.y))
	p.add(raycast.Billboard{
		Sprite: s.art.effects[effect.Dot][0], X: at.x, Y: at.y, Z: at.z, Light: picture.Hex(color),
		Scale: size * min(distance/speckRange+0.01, math.Sqrt(max(distance/legible, 1))),
	})
}

// placeBeam draws a marksman's aim: thin, red and broken while it follows, and thick, white and whole once it has locked.
func (s *Scene) placeBeam(p *shot, e *sim.Enemy, foot point) {
	end, aiming := s.world.Beam(e)
	if !aiming {
		return
	}
	const drop, most = 0.16, 500 // it passes under the eye, or it would be seen end on
	from, to := foot.plus(point{z: eyeHeight + 0.08}, 1), pointOf(end.Vec, end.Z.Float())
	if reach := math.Hypot(to.x-from.x, to.y-from.y); reach > 0 {
		to.z -= drop * reach / max(e.Mark.Sub(e.Pos).Len().Float(), 1)
	}
	line := to.plus(from, -1)
	length, size, color := max(math.Hypot(line.x, line.y), 0.1), 1.0, uint32(trackingColor)
	if e.Locked() {
		size, color = 1.7, lockedColor
	}
	for along, n := 0.3, 0; along < length && n < most; n++ {
		at := from.plus(line, along/length)
		if e.Locked() || math.Mod(along-p.now/20+1e4, 0.5) < 0.35 {
			s.speck(p, at, size, color)
		}
		along += 0.011 * max(math.Sqrt(p.distance2(at.x, at.y)), 0.8) // closer together where they are seen larger
	}
	p.add(raycast.Billboard{
		Sprite: s.art.effects[effect.Halo][0], X: from.x, Y: from.y, Z: from.z, Forward: 0.4, Scale: size, Light: picture.Hex(color),
	})
}

// placeLane marks the floor that a charge will cover, with arrowheads that run along it.
func (s *Scene) placeLane(p *shot, e *sim.Enemy, foot point) {
	way := e.Mark.Sub(e.Pos)
	ahead, color := pointOf(way.Resize(fixed.One), 0), uint32(dangerColor)
	if e.Locked() {
		color = lockedColor
	}
	reach := s.world.Cast(e.Eye(), way.Angle(), way.Len()+sim.Overrun).Distance.Float()
	for along := 0.7 + p.beat(second/3); along < reach; along++ {
		for i := -9.0; i <= 9; i++ {
			at := foot.plus(ahead, along-math.Abs(i)*0.045).plus(point{-ahead.y, ahead.x, 0}, i*0.045)
			at.z = s.floor(at.x, at.y) + 0.03
			s.speck(p, at, 2, color)
		}
	}
}

// placeBlast rings the floor that a blast is about to cover, and lights it: whoever stands in the ring sees little of it.
func (s *Scene) placeBlast(p *shot, foot point, radius float64) {
	foot.z += 0.04
	s.placeRing(p, foot, ring{radius: radius, specks: 150, size: 2.4, color: dangerColor})
	s.placeRing(p, foot, ring{radius: radius * (1 - p.beat(second/2)), specks: 70, size: 1.8, color: dangerColor})
	p.light(glow{color: trackingColor, radius: radius + 1.5, strength: 1.8}.at(foot.plus(point{z: eyeHeight}, 1)))
}

// placeTether runs specks from one point to another, in an arch.
func (s *Scene) placeTether(p *shot, from, to point, color uint32) {
	const specks = 18
	for i := range specks {
		along := (float64(i) + p.beat(second/5)) / specks
		at := from.plus(to.plus(from, -1), along)
		at.z += 0.5 * along * (1 - along)
		s.speck(p, at, 1.4, color)
	}
}

// A ring is specks of light in a level circle.
type ring struct {
	radius float64
	specks int
	size   float64
	color  uint32
	spin   float64 // radians a tick
}

func (s *Scene) placeRing(p *shot, centre point, r ring) {
	for i := range r.specks {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/float64(r.specks) + r.spin*p.now)
		s.speck(p, centre.plus(point{cos, sin, 0}, r.radius), r.size, r.color)
	}
}

// swept reports whether a wave would strike somebody who stood at a point.
func (s *Scene) swept(wave *sim.Wave, x, y float64) bool {
	place := fixed.Vec{X: fixed.FromFloat(x), Y: fixed.FromFloat(y)}
	cell := sim.CellOf(place)
	return s.world.Level.Inside(cell) && s.world.Threatens(wave, sim.Spot{Vec: place, Z: s.world.FloorAt(cell)})
}

// placeWave draws a wave as a ring of flame, only where it would do harm: so cover and other floors are seen to be safe.
func (s *Scene) placeWave(p *shot, wave *sim.Wave, radius float64) {
	const spacing, most = 0.22, 200
	flames, frames := min(int(2*math.Pi*radius/spacing)+8, most), s.art.effects[effect.Fireball]
	for i := range flames {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(flames))
		if at := pointOf(wave.From.Vec, 0).plus(point{cos, sin, 0}, radius); s.swept(wave, at.x, at.y) {
			p.add(raycast.Billboard{
				Sprite: frames[(i+int(max(p.now, 0)/3))%len(frames)], X: at.x, Y: at.y, Z: s.floor(at.x, at.y) + 0.14,
				Scale: max(1, radius/7) * p.shrunk(at.x, at.y, fireRange), Light: unlit,
			})
		}
	}
}

// placeTremors makes sparks dance on the floor near the camera that a coming wave will sweep.
func (s *Scene) placeTremors(p *shot, wave *sim.Wave) {
	const reach, side = 7, 15
	for i := range side * side {
		x, y := math.Floor(p.Camera.X)+float64(i%side-reach)+0.5, math.Floor(p.Camera.Y)+float64(i/side-reach)+0.5
		if !s.swept(wave, x, y) {
			continue
		}
		for n := range 3 {
			seed := 12.9*x + 78.2*y + 2.1*float64(n)
			_, up := math.Modf(max(p.now, 0)/(second/2) + math.Abs(seed))
			sin, cos := math.Sincos(seed)
			s.speck(p, point{x + 0.35*cos, y + 0.35*sin, s.floor(x, y) + 0.03 + 0.25*up}, 2.4*(1.2-up), waveColor)
		}
	}
}
