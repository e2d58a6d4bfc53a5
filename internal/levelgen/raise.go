package levelgen

import (
	"cmp"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// raise builds a drawing as a room, with its first cell at origin and its own level at base.
func (s *site) raise(d drawing, origin point, base level.Height, use *purpose) *room {
	r := &room{purpose: use, base: base, height: use.heightOf(d), grain: int64(s.next())}
	for p := range box(point{}, d.corner()) {
		if mark := d.at(p); mark != ' ' {
			s.Set(p.Add(origin), s.cellOf(r, d, p))
			s.furnish(r, mark, p.Add(origin))
		}
	}
	for _, o := range d.openings(anywhere) {
		o.at, o.floor = o.at.Add(origin), o.floor+base
		r.openings = append(r.openings, o)
		if o.grade == inFront {
			r.entrance = o.inside()
		}
	}
	s.zone(r, origin, origin.Add(d.corner()))
	var steps []int32
	r.floor, steps = s.walk(r.entrance, s.walkable)
	r.openings = slices.DeleteFunc(r.openings, func(o opening) bool { return steps[s.Index(o.inside())] == 0 })
	return r
}

// zone notes a room's commonest ground as a region, so that the level's file can say it once.
func (s *site) zone(r *room, from, to point) {
	inset := point{X: 1, Y: 1}
	s.Regions = append(s.Regions, level.Region{
		From: from.Add(inset), To: to.Sub(inset), Floor: r.paving, Ceiling: r.ceiling,
		Gloom: r.gloom, Elevation: r.base, Loft: r.height - level.Tile, HasGloom: true, HasElevation: true, HasLoft: true,
	})
}

func (s *site) cellOf(r *room, d drawing, p point) level.Cell {
	switch mark := d.at(p); {
	case mark == '=':
		return wallOf(r.accent)
	case mark == '%':
		return wallOf(r.feature)
	case mark == '_':
		return level.Cell{Shape: level.Wall, Material: r.wall, Rise: parapet}
	case mark == 'H':
		return level.Cell{Shape: level.Wall, Material: cmp.Or(r.tower, r.wall), Rise: tower}
	case isWall(mark):
		return wallOf(r.wall)
	case mark == 'I' && r.pier != content.NoMaterial:
		return wallOf(r.pier)
	case mark == '|':
		return s.screen(r.purpose, r.base)
	}
	return r.shape(s.groundOf(r, d.groundMark(p)), d, p)
}

func (s *site) groundOf(r *room, mark byte) level.Cell {
	switch {
	case mark == ':':
		return r.ground(r.trim)
	case mark == ',':
		return level.Cell{Shape: level.Floor, Floor: s.palette.Yard, Ceiling: content.Sky}
	case mark == '~':
		return r.ground(s.palette.Harmful)
	case mark == 'w', mark == 'W':
		return r.ground(s.catalogue.water)
	case rise(mark) != 0:
		return r.ground(cmp.Or(r.terrace, r.trim))
	}
	return r.ground(r.paving)
}

func wallOf(m content.Material) level.Cell { return level.Cell{Shape: level.Wall, Material: m} }

// screen returns a grate, or in the lab a window.
func (s *site) screen(p *purpose, floor level.Height) level.Cell {
	c := p.ground(p.paving)
	c.Shape, c.Material, c.Elevation = level.Screen, s.catalogue.screen, floor
	return c
}

func (s *site) furnish(r *room, mark byte, at point) {
	if mark == '*' || mark == 't' && r.lamp != content.Beacon { // a beacon colours a room, but hardly lights it
		r.lamps = append(r.lamps, at)
	}
	switch mark {
	case 'I':
		if r.pier == content.NoMaterial {
			s.place(cmp.Or(r.column, content.Pillar), at)
		}
	case 'T':
		if len(r.furniture) > 0 {
			s.place(pick(s.dice, r.furniture), at)
		}
	case 'U':
		s.place(r.landmark, at)
	case '^':
		s.place(s.catalogue.tree, at)
	case 't':
		s.hang(r.lamp, at)
	case '*':
		s.hang(r.pendant, at)
	case 'O':
		s.place(content.Barrel, at)
	case 'x':
		if len(r.litter) > 0 {
			s.place(pick(s.dice, r.litter), at)
		}
	case 'o':
		s.shine(at, r.glow, 4)
	case 'B':
		r.bridge = append(r.bridge, at)
	case 'e':
		r.posts = append(r.posts, at)
	case 'p':
		r.shrines = append(r.shrines, at)
	}
}

// hang places a lamp, unless it needs a ceiling and has none.
func (s *site) hang(lamp *content.Thing, at point) {
	if lamp != nil && (!lamp.Hangs || !s.At(at).Outdoors()) {
		s.place(lamp, at)
	}
}

// shine adds a light that has no lamp, if it has a colour and the level can hold another.
func (s *site) shine(at point, color uint32, radius int32) {
	if color != 0 && len(s.Lights) < level.MaxLights {
		s.Lights = append(s.Lights, level.Light{At: at, Color: color, Radius: radius})
	}
}
