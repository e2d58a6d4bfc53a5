package level

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A grid is the characters of a map, without the blank space around them.
type grid struct {
	rows  [][]rune
	width int32
	marks map[rune]mark // made when first needed
}

// A mark says how often a character is in a map, and where it is last.
type mark struct {
	at    Point
	count int32
}

// readGrid cuts out the map from a text that begins at origin, and notes in the source where it lies.
func (r *reader) readGrid(text string, origin Position) bool {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	r.source.corner.Line, r.source.lead = origin.Line, origin.Column-1
	for len(lines) > 0 && lines[0] == "" {
		lines = lines[1:]
		r.source.corner.Line, r.source.lead = r.source.corner.Line+1, 0
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 {
		r.fail(origin, "the map is empty; draw walls (#) round some floor (.), with a start (P) and an exit (X)")
		return false
	}
	indent := sharedIndent(lines)
	r.source.corner.Column = int32(len(indent)) + 1
	if len(lines) > MaxSide {
		r.failCell(Point{0, MaxSide}, "the map has %d rows, and the limit is %d; make it smaller", len(lines), MaxSide)
		return false
	}
	for y, line := range lines {
		line = strings.TrimPrefix(line, indent)
		if n := utf8.RuneCountInString(line); n > MaxSide {
			r.failCell(Point{MaxSide, int32(y)}, "this row has %d cells, and the limit is %d; make it shorter", n, MaxSide)
			return false
		}
		row := []rune(line)
		r.grid.rows, r.grid.width = append(r.grid.rows, row), max(r.grid.width, int32(len(row)))
	}
	return true
}

// sharedIndent returns the spaces and tabs that begin every line that is not empty. The first line is not.
func sharedIndent(lines []string) string {
	indent := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	for _, line := range lines {
		n := 0
		for n < len(indent) && n < len(line) && line[n] == indent[n] {
			n++
		}
		if line != "" {
			indent = indent[:n]
		}
	}
	return indent
}

// at returns the character at p, which is a space past the end of a row.
func (g *grid) at(p Point) rune {
	if row := g.rows[p.Y]; int(p.X) < len(row) {
		return row[p.X]
	}
	return ' '
}

func (g *grid) find(char rune) mark {
	if g.marks == nil {
		g.marks = map[rune]mark{}
		for y, row := range g.rows {
			for x, c := range row {
				g.marks[c] = mark{at: Point{int32(x), int32(y)}, count: g.marks[c].count + 1}
			}
		}
	}
	return g.marks[char]
}
