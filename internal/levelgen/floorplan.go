package levelgen

import (
	"slices"
	"strings"

	"gloomcast/internal/level"
)

// A floorPlan draws a room with its front at the bottom. A purpose turns its marks into materials and things.
//
//	# = %  wall, accent, feature    . :  paving, trim           I T U  column, furniture, landmark
//	A      the front doorway        , ^  open air, and a tree   t *    a lamp that stands, one that hangs
//	D      another doorway          ~    harmful floor          O x    a barrel, litter
//	|      a grate or window        e p  a post, a shrine       o      coloured light
//	1-8    floor, in steps up       a-d  floor, in steps down   w W    water: one step down, and three
//	L      a lift                   B    a bridge that rises    _ H    a parapet, a tower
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

func isWall(mark byte) bool { return strings.IndexByte("#=%AD_H", mark) >= 0 }

var grades = [256]grade{'A': inFront, 'D': onAxis}

// openings returns the cells of the outer wall that have clear floor behind them, and at least some grade.
func (d drawing) openings(least grade) (all []opening) {
	for p := range box(point{}, d.corner()) {
		mark := d.at(p)
		if grades[mark] < least || !isWall(mark) || mark == '%' || mark == 'H' {
			continue
		}
		for _, out := range level.Sides() {
			if d.at(p.Add(out)) == ' ' && strings.IndexByte(".:,x*ep12345678abcd", d.at(p.Sub(out))) >= 0 {
				all = append(all, opening{at: p, out: out, grade: grades[mark], floor: rise(d.groundMark(p.Sub(out)))})
			}
		}
	}
	return all
}

// grounds are the marks of bare floor, the highest first.
const grounds = "87654321.:,awbcWd"

// groundMark returns the sort of floor at a cell. Under a thing, it is the commonest of those beside it, and the higher
// on a tie.
func (d drawing) groundMark(p point) byte {
	if mark := d.at(p); mark == '~' || strings.IndexByte(grounds, mark) >= 0 {
		return mark
	}
	var votes [len(grounds)]int32
	for _, side := range level.Sides() {
		if i := strings.IndexByte(grounds, d.at(p.Add(side))); i >= 0 {
			votes[i]++
		}
	}
	if most := slices.Max(votes[:]); most > 0 {
		return grounds[slices.Index(votes[:], most)]
	}
	return '.'
}

// rise returns how far a sort of floor is above its room's own level.
func rise(ground byte) level.Height {
	switch {
	case ground >= '1' && ground <= '8':
		return level.Height(ground-'0') * level.Step
	case ground >= 'a' && ground <= 'd':
		return -level.Height(ground-'a'+1) * level.Step
	case ground == 'w':
		return -level.Step
	case ground == 'W':
		return -3 * level.Step
	case ground == '~':
		return -level.Step / 2
	}
	return 0
}

// span returns the lowest and the highest floor between two corners, counting the room's own level.
func (d drawing) span(a, b point) (low, high level.Height) {
	for p := range box(a, b) {
		low, high = min(low, rise(d.at(p))), max(high, rise(d.at(p)))
	}
	return low, high
}
