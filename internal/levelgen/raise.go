package levelgen

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// raise builds a drawing as a room, with its first cell at origin.
func (s *site) raise(d drawing, origin point, use *purpose) *room {
	r := &room{purpose: use}
	for p := range box(point{}, d.corner()) {
		if mark := d.at(p); mark != ' ' {
			s.Set(p.Add(origin), s.cellOf(r, mark, d.groundMark(p)))
			s.furnish(r, mark, p.Add(origin))
		}
	}
	for _, o := range d.openings(anywhere) {
		o.at = o.at.Add(origin)
		r.openings = append(r.openings, o)
		if o.grade == inFront {
			r.entrance = o.inside()
		}
	}
	r.floor, _ = s.walk(r.entrance, s.walkable)
	r.openings = slices.DeleteFunc(r.openings, func(o opening) bool { return !slices.Contains(r.floor, o.inside()) })
	return r
}

func (s *site) cellOf(r *room, mark, ground byte) level.Cell {
	switch {
	case mark == '=':
		return wallOf(r.accent)
	case mark == '%':
		return wallOf(r.feature)
	case isWall(mark):
		return wallOf(r.wall)
	case mark == 'I' && r.pier != content.NoMaterial:
		return wallOf(r.pier)
	case mark == '|':
		return s.screen(r.purpose)
	case ground == ':':
		return r.ground(r.trim)
	case ground == ',':
		return level.Cell{Shape: level.Floor, Floor: s.palette.Yard, Ceiling: content.Sky}
	case ground == '~':
		return r.ground(s.palette.Harmful)
	}
	return r.ground(r.paving)
}

func wallOf(m content.Material) level.Cell { return level.Cell{Shape: level.Wall, Material: m} }

// screen returns a grate, or in the lab a window.
func (s *site) screen(p *purpose) level.Cell {
	c := p.ground(p.paving)
	c.Shape, c.Material = level.Screen, s.catalogue.screen
	return c
}

func (s *site) furnish(r *room, mark byte, at point) {
	if mark == '*' || mark == 't' && r.lamp != content.Beacon { // a beacon colours a room, but hardly lights it
		r.lamps = append(r.lamps, at)
	}
	switch mark {
	case 'I':
		if r.pier == content.NoMaterial {
			s.place(content.Pillar, at)
		}
	case 'T':
		s.place(pick(s.dice, r.furniture), at)
	case 'U':
		s.place(r.landmark, at)
	case '^':
		s.place(s.catalogue.tree, at)
	case 't':
		s.place(r.lamp, at)
	case '*':
		if s.At(at).Ceiling != content.Sky {
			s.place(r.pendant, at)
		}
	case 'O':
		s.place(content.Barrel, at)
	case 'x':
		if len(r.litter) > 0 {
			s.place(pick(s.dice, r.litter), at)
		}
	case 'o':
		s.shine(at, r.glow, 4)
	case 'e':
		r.posts = append(r.posts, at)
	case 'p':
		r.shrines = append(r.shrines, at)
	}
}

// shine adds a light that has no lamp, if it has a colour and the level can hold another.
func (s *site) shine(at point, color uint32, radius int32) {
	if color != 0 && len(s.Lights) < level.MaxLights {
		s.Lights = append(s.Lights, level.Light{At: at, Color: color, Radius: radius})
	}
}
