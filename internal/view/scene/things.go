package scene

import (
	"cmp"
	"math"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// planThings queues the sprites of all that is in the world, or can come to be.
func (s *Scene) planThings(near *nearness) {
	nearest := map[*content.Thing]rank{}
	note := func(t *content.Thing, at fixed.Vec) {
		if soon, noted := nearest[t]; !noted || near.of(at) < soon {
			nearest[t] = near.of(at)
		}
	}
	for _, e := range s.world.Enemies {
		note(e.Kind.Original(), e.Pos)
		note(e.Kind.Breed.Drop, e.Pos)
	}
	for _, item := range s.world.Items {
		note(item.Kind, item.Pos)
	}
	for _, l := range s.lamps {
		note(l.kind, l.at)
	}
	for _, t := range s.world.Level.Content.Things {
		if soon, present := nearest[t]; present {
			s.planThing(t, soon+thingDelay)
			if t.Snuffs() || t.Lamp && (len(s.mains.lamps) > 0 || len(s.world.Level.Answers) > 0) {
				s.planDoused(t)
			}
		}
	}
	_, barrels := nearest[content.Barrel]
	s.planWeapons()
	s.planArms(barrels)
	for e := range effect.NumEffects {
		s.planEffect(e)
	}
	s.planWrecks()
	s.art.planDecals(&s.work)
}

// hitFlash is how long an enemy shows white after a hit.
const hitFlash = second / 9

// bossScale makes a boss stand higher than the walls.
const bossScale = 1.3

func (s *Scene) placeEnemies(p *shot) {
	for i := range s.world.Enemies {
		if e := &s.world.Enemies[i]; e.Appeared() {
			s.placeEnemy(p, i)
		} else if e.State == sim.Arriving {
			s.placeArrival(p, e)
		}
	}
}

func (s *Scene) placeEnemy(p *shot, i int) {
	e := &s.world.Enemies[i]
	x, y := p.between(e.Last, e.Pos)
	z := p.height(&e.Body) - s.gaits[i].lag.at(p)
	b := raycast.Billboard{
		X: x, Y: y, Z: z, Scale: float64(e.Kind.Size()) / 100,
		Flash: 0.6 * clamp(1-(p.now-s.struck[i])/hitFlash) * p.view.Flashes,
	}
	b.Sprite = s.enemySprite(p, i, &b)
	if e.Kind.Original().Boss {
		b.Scale *= bossScale
	}
	if e.Kind.Boss { // it is hit all the time, and would never be seen in its own colours
		b.Flash /= 3
	}
	if creature.Aloft(e.Kind, e.Pose()) {
		s.placeShadow(p, e, &b)
	}
	if e.Alive() {
		s.pickOut(p, &b)
		b.Sunk = s.gaits[i].sunk.at(p)
	} else { // it lies wider than it stood
		b.X, b.Y = s.terrain.Room(x, y, e.Z.Float(), min(s.art.reach(p, b.Sprite)*b.Scale, 1))
	}
	if tint := e.Kind.Tint(); tint != 0 { // a dye only takes light away, so it is given more
		b.Light = tinted(cmp.Or(b.Light, s.terrain.LightAt(x, y, z)).Mix(unlit, s.standOut()), picture.Hex(tint.Or(0)))
	}
	if e.Killed() {
		s.crumble(&b, e)
	}
	s.dressElite(p, e, &b)
	rime(&b, e)
	if e.Pose() == content.Dead {
		b.Forward = -0.1 // behind what it dropped, and behind whoever steps over it
	}
	p.add(b)
}

// enemySprite returns the frame that an enemy at a billboard's place shows to the camera.
func (s *Scene) enemySprite(p *shot, i int, b *raycast.Billboard) *raycast.Sprite {
	e := &s.world.Enemies[i]
	pose := creature.Shown(e.Kind, e.Pose())
	frames, directions := s.sheetOf(e.Kind.Original(), pose), creature.Directions(e.Kind, pose)
	progress := p.progressOf(e)
	switch pose {
	case content.Walk:
		_, progress = math.Modf(p.stride(&e.Body) / creature.Stride(e.Kind) * (100 / float64(e.Kind.Size())))
	case content.Stand:
		_, progress = math.Modf(max(p.now, 0)/(creature.Beat(e.Kind)*second) + 0.37*float64(i))
	}
	return frames[p.frameOf(b, e.Angle.Radians(), progress, len(frames)/directions, directions)]
}

// missileDrop is how far below its path a missile is shown, so that it does not hide who threw it.
const missileDrop = 0.08

var missileLooks = map[*content.Missile]struct {
	flight, burst effect.Effect
	glow          glow
}{
	content.Bolt:     {flight: effect.Bolt, burst: effect.BoltBurst, glow: glow{color: 0x40ff60, radius: 3, strength: 1}},
	content.Nova:     {flight: effect.Bolt, burst: effect.BoltBurst, glow: glow{color: 0x60ff90, radius: 5, strength: 1.6}},
	content.Fireball: {flight: effect.Fireball, burst: effect.FireBurst, glow: glow{color: 0xff8830, radius: 3.5, strength: 1.2}},
	content.Shell:    {flight: effect.Shell, burst: effect.FireBurst, glow: glow{color: 0xff6820, radius: 3.5, strength: 1.1}},
	content.Orb:      {flight: effect.Orb, burst: effect.OrbBurst, glow: glow{color: 0xb050ff, radius: 3, strength: 1.1}},
}

func (s *Scene) placeMissiles(p *shot) {
	for i := range s.world.Missiles {
		m := &s.world.Missiles[i]
		x, y := p.between(m.Last, m.Pos)
		z, look := p.height(&m.Body), missileLooks[m.Kind]
		if s.placeSolid(p, m, point{x, y, z}) {
			continue
		}
		frames := s.art.effects[look.flight]
		scale := p.shrunk(x, y, fireRange)
		if m.Owner == s.seat.Actor() {
			scale = p.shrunk(x, y, speckRange)
		}
		drop := missileDrop * scale
		if m.Kind == content.Nova {
			scale *= novaScale
		}
		p.add(raycast.Billboard{
			Sprite: frames[int(max(p.now, 0)/3)%len(frames)], X: x, Y: y, Z: z - drop,
			Scale: scale, Light: unlit,
		})
		p.light(look.glow.at(point{x, y, z}))
	}
}

// unlit is the light of something that makes its own.
const unlit picture.Color = 0xffffffff
