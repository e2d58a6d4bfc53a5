package scene

import (
	"math"
	"slices"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// A lamp is a prop that only the scene knows of.
type lamp struct {
	kind *content.Thing
	at   fixed.Vec
}

func outdoors(c level.Cell) bool { return c.Ceiling == content.Sky }

// planLights queues the ambient light, and then every light that never moves.
func (s *Scene) planLights() {
	l := s.world.Level
	s.mains.lamps = lampLinks(l)
	s.work.add(s.raisePosts)
	s.work.add(s.flood)

	var lights []fixedLight
	for _, t := range l.ThemeLamps() {
		at := sim.Centre(t.At)
		s.lamps, lights = append(s.lamps, lamp{t.Kind, at}), append(lights, fixedLight{Light: s.propLight(t.Kind, at)})
	}
	for i, item := range s.world.Items {
		if glowOfThing(item.Kind).radius > 0 {
			lights = append(lights, fixedLight{Light: s.propLight(item.Kind, item.Pos), Switched: s.mains.lamps[item.Pos], item: i + 1})
		}
	}
	for _, light := range l.Lights {
		lights = append(lights, fixedLight{Light: glowOf(light).at(s.midAir(light.At)), Switched: light.Switched})
	}
	for i := range l.Cells {
		lights = s.appendSurfaceGlows(lights, l.Point(int32(i)))
		lights = s.appendWindowGlows(lights, l.Point(int32(i)))
	}
	s.mains.lights = lights
	for i, light := range lights {
		if light.Switched != (level.Switched{}) || light.item != 0 {
			s.mains.switched = append(s.mains.switched, i)
		}
	}
	for batch := range slices.Chunk(lights, 32) {
		s.work.add(func() { s.shine(batch) })
	}
}

// raisePosts tells the map of the props that are tall enough to cast shadows. One that can be broken or crushed casts
// none, since its shadow would outlast it.
func (s *Scene) raisePosts() {
	swept := map[level.Point]bool{}
	for _, wall := range s.world.PushWalls {
		for _, p := range s.world.Level.Track(wall.At) {
			swept[p] = true
		}
	}
	for _, item := range s.world.Items {
		if item.Kind.Tall && !item.Kind.Breaks(item.Fires != 0) && !swept[sim.CellOf(item.Pos)] {
			x, y := int(item.Pos.X.Floor()), int(item.Pos.Y.Floor())
			cell := s.terrain.Cell(x, y)
			cell.Post = true
			s.terrain.Set(x, y, cell)
		}
	}
}

func (s *Scene) ambient(x, y int) picture.Color {
	c, light := s.world.Level.At(level.Point{X: int32(x), Y: int32(y)}), s.mood.indoors
	if outdoors(c) {
		light = s.mood.outdoors
	}
	return light.Mix(picture.RGB(0, 0, 0), uint32(min(c.Gloom, 100))*256/100)
}

func glowOfThing(t *content.Thing) glow {
	if t.Gift.Power != content.NoPower {
		return powerGlow(t.Gift.Power)
	}
	return thingGlows[t]
}

func glowOf(light level.Light) glow {
	g := glow{color: light.Color, radius: float64(light.Radius), strength: 1.1}
	if light.Flicker {
		g.strength, g.flicker = 0.7, 0.9
	}
	return g
}

// midAir returns where a light that has no lamp shines from: at eye level, and higher in a tall room.
func (s *Scene) midAir(p level.Point) point {
	return s.eyeLevel(middle(p)).plus(point{z: s.world.Level.At(p).Loft.Float()}, 0.35)
}

// appendSurfaceGlows adds the light that falls in an open cell from its own floor and ceiling, and from what is beside it.
func (s *Scene) appendSurfaceGlows(lights []fixedLight, p level.Point) []fixedLight {
	l := s.world.Level
	c := l.At(p)
	if !hasFlats(c) {
		return lights
	}
	at := s.eyeLevel(middle(p))
	if g := materialGlows[c.Floor]; g.radius > 0 {
		lights = append(lights, fixedLight{Light: g.at(at), molten: true})
	}
	if g := materialGlows[c.Ceiling]; g.radius > 0 { // it must light both itself and the floor
		g.radius += c.Loft.Float() / 2
		lights = append(lights, g.fixed(at.plus(point{z: c.Loft.Float()}, 0.5)))
	}
	for _, side := range level.Sides() {
		beside := l.At(p.Add(side))
		if beside.Shape == level.Door && !beside.Hidden {
			lights = append(lights, doorGlows[beside.Lock].fixed(at.plus(towards(side), 0.4)))
		} else if g := materialGlows[faceMaterial(l, p.Add(side))]; g.radius > 0 {
			lights = append(lights, g.fixed(at.plus(towards(side), 0.2)))
			if beside.Material == content.Waterfall && c.Loft > 0 { // it gleams all the way up
				g.radius += c.Loft.Float() / 2
				lights = append(lights, g.fixed(at.plus(point{z: c.Loft.Float()}, 0.6)))
			}
		}
	}
	return lights
}

func towards(side level.Point) point { return point{x: float64(side.X), y: float64(side.Y)} }

// appendWindowGlows adds the light of the windows and lamps that are high on a cell's wall.
func (s *Scene) appendWindowGlows(lights []fixedLight, p level.Point) []fixedLight {
	r := &s.terrain.relief
	if r.flat {
		return lights
	}
	f := r.facade(p, 0)
	if !f.parts.has(surface.Upper) {
		return lights
	}
	g := glow{color: surface.UpperLight(f.storey.material, int(f.bay)), radius: 2.5 + float64(f.tiles)/2, strength: 0.6}
	for _, side := range level.Sides() {
		_, height := r.face(p, side)
		if front := p.Add(side); g.color != 0 && hasFlats(r.level.At(front)) && surface.UpperTiles(height.Float()) >= int(f.tiles) {
			x, y := middle(front)
			lights = append(lights, g.fixed(point{x, y, r.lowestFloor(front).Float() + 1 + float64(f.tiles)/2}))
		}
	}
	return lights
}

// lightExit shines an exit's colour on the floor before it.
func (s *Scene) lightExit(p *shot, exit level.Point, state surface.ExitState) {
	g := glow{color: 0x30ff70, radius: 3, strength: 0.7 + 0.15*p.view.Flashes*math.Sin(p.now/14)}
	if state == surface.Sealed {
		g = glow{color: 0xff3020, radius: 2.2, strength: 0.5}
	}
	if s.world.Level.At(exit).Shape == level.ExitPad {
		p.light(g.at(s.eyeLevel(middle(exit))))
	} else {
		s.lightFaces(p, exit, g)
	}
}

// lightFaces shines a glow before each side of a cell that can be seen.
func (s *Scene) lightFaces(p *shot, cell level.Point, g glow) {
	x, y := middle(cell)
	for _, side := range level.Sides() {
		if hasFlats(s.world.Level.At(cell.Add(side))) {
			p.light(g.at(s.eyeLevel(x+0.8*float64(side.X), y+0.8*float64(side.Y))))
		}
	}
}

// flickerRange is how near a flame must be for its flicker to be worth drawing.
const flickerRange = 9

// flicker adds the unsteady part of a flame's light, and returns its height from 0 to 1.
func (p *shot) flicker(g glow, at point) float64 {
	if g.flicker == 0 {
		return 0.5
	}
	t := p.now + 37*at.x + 91*at.y
	height := 0.5 + p.view.Flashes*(0.24*math.Sin(t*0.13)+0.16*math.Sin(t*0.31)+0.1*math.Sin(t*0.73))
	g.radius *= 0.6
	g.strength = g.flicker * height * clamp(2-2*p.nearestEye2(at.x, at.y)/(flickerRange*flickerRange))
	p.light(g.at(at))
	return height
}

// A flash is a light that dies away.
type flash struct {
	glow
	from       point
	born, life ticks
}

// flashes holds the latest ones. Each new one takes the place of the oldest.
type flashes struct {
	all  [12]flash
	next int
}

func (f *flashes) add(fl flash) {
	f.all[f.next] = fl
	f.next = (f.next + 1) % len(f.all)
}

func (f *flashes) shine(p *shot) {
	for _, fl := range f.all {
		if age := p.now - fl.born; age < fl.life {
			fl.strength *= clamp(1-age/fl.life) * p.view.Flashes
			p.light(fl.at(fl.from))
		}
	}
}
