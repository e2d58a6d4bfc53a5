package importer

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A series is numbers with only punctuation between them.
type series struct {
	numbers         []string
	brackets, lines []int // where in the numbers each begins
}

// findSeries returns the longest series in a program or a table, and the width that the text gives, if it does.
func findSeries(text string) (longest series, width int) {
	var s series
	var name string
	lastLine, skipped, opened := 0, 0, false
	for t := range words(strings.ReplaceAll(text, `"`, " ")) {
		kind, word, line := t.kind, t.word, t.line
		switch {
		case kind == '#' || line == skipped: // Python's comments, and C's definitions
			if skipped = line; kind == scanner.Int && isWidth(name) {
				width, _ = strconv.Atoi(word)
			}
		case kind == scanner.Int || kind == scanner.Float || word == "_":
			if isWidth(name) {
				width, _ = strconv.Atoi(word)
			}
			if opened {
				s.brackets = append(s.brackets, len(s.numbers))
			}
			if line > lastLine || s.numbers == nil {
				s.lines = append(s.lines, len(s.numbers))
			}
			if s.numbers, lastLine, opened = append(s.numbers, word), line, false; len(s.numbers) > len(longest.numbers) {
				longest = s
			}
		case strings.ContainsRune("{[(", kind):
			opened = true
		case !strings.ContainsRune("}]),;'", kind):
			s = series{}
		}
		if kind != '=' && kind != ':' {
			name = word
		}
	}
	return longest, width
}

func isWidth(name string) bool {
	name = strings.ToLower(strings.ReplaceAll(name, "_", ""))
	return slices.Contains([]string{"width", "mapwidth", "mapx", "mapw", "cols", "columns", "mapcols", "mapnumcols"}, name)
}

// rows cuts a series where its brackets or its lines begin or, failing those, by a width or into a square.
func (s series) rows(width int) (rows [][]string, err error) {
	starts, n := s.brackets, len(s.numbers)
	if len(s.lines) == n && n >= leastSide && len(s.numbers[0]) >= leastSide { // a digit for each cell
		for _, digits := range s.numbers {
			rows = append(rows, strings.Split(digits, ""))
		}
		return rows, nil
	}
	if root := int(math.Sqrt(float64(n))); (width < leastSide || n%width != 0) && len(s.lines) < leastSide && root*root == n {
		width = root
	}
	switch {
	case len(starts) >= leastSide:
	case width >= leastSide && n%width == 0:
		return slices.Collect(slices.Chunk(s.numbers, width)), nil
	case len(s.lines) >= leastSide:
		starts = s.lines
	default:
		return nil, fmt.Errorf("its %d numbers are not in rows, and make no square; put each row on a line of its own", n)
	}
	for i, from := range starts {
		to := n
		if i+1 < len(starts) {
			to = starts[i+1]
		}
		rows = append(rows, s.numbers[from:to])
	}
	return rows, nil
}

// gridWalls are given to the numbers of a grid in turn.
var gridWalls = []content.Material{
	content.Stone, content.Brick, content.Wood, content.Moss, content.Marble, content.Rock, content.Firebrick, content.Books,
}

// readNumbers reads a grid in which 0 is floor, as is anything less, and any other number is a wall.
func readNumbers(text string) (*draft, error) {
	s, width := findSeries(text)
	rows, err := s.rows(width)
	if err != nil {
		return nil, err
	}
	cells := make([][]level.Cell, len(rows))
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d has %d numbers, and the first has %d", y+1, len(row), len(rows[0]))
		}
		for _, word := range row {
			c := floor
			if n, _ := strconv.ParseFloat(word, 64); n >= 1 {
				c = wall(gridWalls[int(math.Mod(min(n, 1e9)-1, float64(len(gridWalls))))])
			} else if n, _ := strconv.ParseInt(word, 0, 32); n > 0 { // such as 0x1f
				c = wall(gridWalls[(int(n)-1)%len(gridWalls)])
			}
			cells[y] = append(cells[y], c)
		}
	}
	d, _, err := fromRows(cells)
	return d, err
}

// fromRows returns a draft of some cells, with a wall round them if any floor is at their edge, and where their corner is.
func fromRows(rows [][]level.Cell) (d *draft, corner level.Point, err error) {
	w, h, floors := 0, len(rows), 0
	for _, row := range rows {
		w = max(w, len(row))
	}
	for y, row := range rows {
		for x, c := range row {
			if c.Shape.Fixed() {
				continue
			}
			if floors++; (x == 0 || y == 0 || x == w-1 || y == h-1) && max(w, h)+2 <= maxSide {
				corner = level.Point{X: 1, Y: 1}
			}
		}
	}
	if d, err = newDraft(w+2*int(corner.X), h+2*int(corner.Y)); err != nil {
		return nil, corner, err
	}
	if floors < 2 {
		return nil, corner, errors.New("it has no floor to speak of")
	}
	for y, row := range rows {
		copy(d.Cells[d.Index(corner.Add(level.Point{Y: int32(y)})):], row)
	}
	return d, corner, nil
}
