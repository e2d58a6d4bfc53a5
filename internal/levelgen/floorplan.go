package levelgen

import (
	"slices"
	"strings"

	"gloomcast/internal/kind"
	"gloomcast/internal/level"
)

// A floorPlan draws a room with its front at the bottom. A purpose turns its marks into materials and things.
//
//	# = %  wall, accent, feature    . :  paving, trim           I T U  column, furniture, landmark
//	A      the front doorway        , ^  open air, and a tree   t *    a lamp that stands, one that hangs
//	D      another doorway          ~    harmful floor          O x    a barrel, litter
//	|      a grate or window        e p  a post, a shrine       o      coloured light
//
// Each line starts with | and a gutter. A run of rows with > in the gutter may be repeated to lengthen the room, and
// so may a run of columns under v on the first line, to widen it.
type floorPlan string

// A drawing is a floor plan at one size, turned one way.
type drawing [][]byte

// draw returns the plan with so many extra copies of the parts that repeat.
func (f floorPlan) draw(longer, wider int32) drawing {
	lines := strings.Split(string(f), "\n\t|")[1:]
	if !strings.Contains(lines[0], "v") {
		lines = slices.Insert(lines, 0, " ")
	}
	width := len(slices.MaxFunc(lines, func(a, b string) int { return len(a) - len(b) }))
	var d drawing
	for _, line := range lines {
		d = append(d, []byte(line+strings.Repeat(" ", width-len(line))))
	}
	return d.stretch('>', longer).transposed().stretch('v', wider).transposed().withoutGutters()
}

// stretch repeats each run of rows that start with a mark.
func (d drawing) stretch(mark byte, copies int32) (out drawing) {
	run := 0
	for i, row := range d {
		out = append(out, row)
		if row[0] != mark {
			run = i + 1
		} else if i+1 == len(d) || d[i+1][0] != mark {
			out = append(out, slices.Repeat(d[run:i+1], int(copies))...)
		}
	}
	return out
}

func (d drawing) transposed() drawing {
	out := make(drawing, len(d[0]))
	for x := range out {
		out[x] = make([]byte, len(d))
		for y := range d {
			out[x][y] = d[y][x]
		}
	}
	return out
}

func (d drawing) withoutGutters() (out drawing) {
	for _, row := range d[1:] {
		out = append(out, row[1:])
	}
	return out
}

// turns returns the drawing in all eight ways that it can be turned and flipped.
func (d drawing) turns() (all []drawing) {
	for range 4 {
		d = d.transposed()
		flipped := slices.Clone(d)
		slices.Reverse(flipped)
		all, d = append(all, d, flipped), flipped
	}
	return all
}

// corner returns the drawing's last cell.
func (d drawing) corner() point { return point{X: count(d[0]) - 1, Y: count(d) - 1} }

func (d drawing) at(p point) byte {
	if p.X < 0 || p.Y < 0 || p.Y >= count(d) || p.X >= count(d[0]) {
		return ' '
	}
	return d[p.Y][p.X]
}

func isWall(mark byte) bool { return strings.IndexByte("#=%AD", mark) >= 0 }

var grades = [256]grade{'A': inFront, 'D': onAxis}

// openings returns the cells of the outer wall that have clear floor behind them, and at least some grade.
func (d drawing) openings(least grade) (all []opening) {
	for p := range box(point{}, d.corner()) {
		mark := d.at(p)
		if grades[mark] < least || !isWall(mark) || mark == '%' {
			continue
		}
		for _, out := range level.Sides() {
			if d.at(p.Add(out)) == ' ' && strings.IndexByte(".:,x*ep", d.at(p.Sub(out))) >= 0 {
				all = append(all, opening{at: p, out: out, grade: grades[mark]})
			}
		}
	}
	return all
}

// groundMark returns the sort of floor at a cell. Under a thing, it is the commonest of those beside it.
func (d drawing) groundMark(p point) byte {
	const grounds = ".:,"
	switch mark := d.at(p); mark {
	case '.', ':', ',', '~':
		return mark
	case '^':
		return ','
	}
	var votes [len(grounds)]int32
	for _, side := range level.Sides() {
		if i := strings.IndexByte(grounds, d.at(p.Add(side))); i >= 0 {
			votes[i]++
		}
	}
	return grounds[slices.Index(votes[:], slices.Max(votes[:]))]
}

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
	case mark == 'I' && r.pier != kind.NoMaterial:
		return wallOf(r.pier)
	case mark == '|':
		return s.screen(r.purpose)
	case ground == ':':
		return r.ground(r.trim)
	case ground == ',':
		return level.Cell{Shape: level.Floor, Floor: s.palette.Yard, Ceiling: kind.Sky}
	case ground == '~':
		return r.ground(s.palette.Harmful)
	}
	return r.ground(r.paving)
}

func wallOf(m kind.Material) level.Cell { return level.Cell{Shape: level.Wall, Material: m} }

// screen returns a grate, or in the lab a window.
func (s *site) screen(p *purpose) level.Cell {
	c := p.ground(p.paving)
	c.Shape, c.Material = level.Screen, s.estate.screen
	return c
}

func (s *site) furnish(r *room, mark byte, at point) {
	if mark == '*' || mark == 't' && r.lamp != kind.Beacon { // a beacon colours a room, but hardly lights it
		r.lamps = append(r.lamps, at)
	}
	switch mark {
	case 'I':
		if r.pier == kind.NoMaterial {
			s.place(kind.Pillar, at)
		}
	case 'T':
		s.place(pick(s.dice, r.furniture), at)
	case 'U':
		s.place(r.landmark, at)
	case '^':
		s.place(s.estate.tree, at)
	case 't':
		s.place(r.lamp, at)
	case '*':
		if s.At(at).Ceiling != kind.Sky {
			s.place(r.pendant, at)
		}
	case 'O':
		s.place(kind.Barrel, at)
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
