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
	brackets, lines []int   // where in the numbers each begins
	starts          []start // of each of its grids, since an array may hold several
	named           bool    // as a map would be
}

// A start is where a grid begins: in the numbers of its series, and in the text.
type start struct{ number, line int }

// likeMap reports whether a series could be a map: it has floor and walls, or is rows of digits.
func (s series) likeMap() bool {
	n := len(s.numbers)
	mixed := slices.ContainsFunc(s.numbers, func(word string) bool { return isWall(word) != isWall(s.numbers[0]) })
	return mixed && n >= leastSide*leastSide || n >= leastSide && n == len(s.lines)
}

// merit ranks a series: first those that could be maps, then one named as a map, and then a long one.
func (s series) merit() int {
	const most = maxMapBytes
	merit := len(s.numbers)
	if s.likeMap() {
		if merit += 2 * most; s.named {
			merit += most
		}
	}
	return merit
}

// layers yields a series for each of its grids.
func (s series) layers(yield func(series) bool) {
	for i, from := range s.starts {
		to := len(s.numbers)
		if i+1 < len(s.starts) {
			to = s.starts[i+1].number
		}
		within := func(places []int) (shifted []int) {
			first, _ := slices.BinarySearch(places, from.number)
			last, _ := slices.BinarySearch(places, to)
			for _, place := range places[first:last] {
				shifted = append(shifted, place-from.number)
			}
			return shifted
		}
		if !yield(series{numbers: s.numbers[from.number:to], brackets: within(s.brackets), lines: within(s.lines), starts: s.starts[i : i+1]}) {
			return
		}
	}
}

// wallNumber returns which wall a number is, from 1, or 0 for floor.
func wallNumber(word string) int {
	n, err := strconv.ParseFloat(word, 64)
	if err != nil { // such as 0x1f
		whole, _ := strconv.ParseInt(word, 0, 64)
		n = float64(whole)
	}
	return int(min(max(n, 0), 1e9))
}

func isWall(word string) bool { return wallNumber(word) > 0 }

// rowMakers are the words that some languages put before each row.
var rowMakers = []string{"new", "int", "byte", "uint8", "vec", "intArrayOf", "arrayOf", "listOf", "array", "Array", "List"}

func namesMap(word string) bool {
	word = strings.ToLower(word)
	return slices.ContainsFunc([]string{"map", "world", "level", "maze", "grid"}, func(part string) bool { return strings.Contains(word, part) })
}

// fillBlanks writes 0 in each empty cell of a spreadsheet, and leaves any other text as it is.
func fillBlanks(text string) string {
	lines := strings.Split(strings.Trim(strings.ReplaceAll(text, "\r", ""), "\n"), "\n")
	for _, comma := range [...]string{",", ";", "\t"} {
		commas := strings.Count(lines[0], comma)
		if commas == 0 || strings.Trim(text, "0123456789-\" \r\n"+comma) != "" ||
			slices.ContainsFunc(lines, func(line string) bool { return strings.Count(line, comma) != commas }) {
			continue
		}
		trailing := !slices.ContainsFunc(lines, func(line string) bool { return !strings.HasSuffix(strings.TrimSpace(line), comma) })
		for y, line := range lines {
			cells := strings.Split(line, comma)
			for x, cell := range cells {
				if strings.Trim(cell, `" `) == "" && (x < commas || !trailing) {
					cells[x] = "0"
				}
			}
			lines[y] = strings.Join(cells, comma)
		}
		return strings.Join(lines, "\n")
	}
	return text
}

// findSeries returns the series of a program or a table that could be maps, the index of the one with most merit, which is
// there even if it could not, and the width that the text gives, if it does.
func findSeries(text string) (all []series, best, width int) {
	var s series
	var name string
	longest := series{starts: []start{{line: 1}}} // of those that could not be maps
	lastLine, skipped, opened, closed, named, most, rows := 0, 0, false, 0, false, 0, 0
	end := func() {
		if merit := s.merit(); s.likeMap() {
			if all = append(all, s); merit > most {
				best, most = len(all)-1, merit
			}
		} else if merit > len(longest.numbers) {
			longest = s
		}
		s = series{}
	}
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
			if s.numbers == nil {
				s.named = named
			}
			if s.numbers == nil || closed > 1 && rows >= leastSide {
				s.starts, rows = append(s.starts, start{len(s.numbers), line}), 0
			}
			if opened {
				s.brackets, rows = append(s.brackets, len(s.numbers)), rows+1
			}
			if line > lastLine || s.numbers == nil {
				s.lines = append(s.lines, len(s.numbers))
			}
			s.numbers, lastLine, opened, closed = append(s.numbers, word), line, false, 0
			named = named && len(s.numbers) < leastSide // a name outlasts only the sizes that follow it
		case strings.ContainsRune("{[(", kind):
			opened = true
		case strings.ContainsRune("}])", kind):
			if !opened {
				closed++
			}
		case len(s.numbers) >= leastSide && (kind == '!' || slices.Contains(rowMakers, word)) && name != ";":
		case !strings.ContainsRune(",;'", kind):
			end()
			named = named || namesMap(word)
		}
		if kind != '=' && kind != ':' {
			name = word
		}
	}
	if end(); all == nil {
		all = []series{longest}
	}
	return all, best, width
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

// draft reads a grid in which 0 is floor, as is anything less, and any other number is a wall.
func (g grid) draft() (*draft, error) {
	if g.fault != nil {
		return nil, g.fault
	}
	cells := make([][]level.Cell, len(g.rows))
	for y, row := range g.rows {
		for _, word := range row {
			c := floor
			if n := wallNumber(word); n > 0 {
				c = wall(gridWalls[(n-1)%len(gridWalls)])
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
