package importer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A drawing is a map with a character for each cell.
type drawing [][]rune

// drawingOf returns the longest run of lines that a test accepts, less the margin that they share.
func drawingOf(text string, belongs func(line string) bool) (d drawing, err error) {
	var lines, run []string
	for line := range strings.Lines(text) {
		if line = strings.TrimRightFunc(line, unicode.IsSpace); line == "" || !belongs(line) {
			run = nil
		} else if run = append(run, line); len(run) > len(lines) {
			lines = run
		}
	}
	margin := len(text)
	for _, line := range lines {
		margin = min(margin, len(line)-len(strings.TrimLeft(line, " \t")))
	}
	for _, line := range lines {
		// A maze may be drawn with two characters to a cell.
		if d = append(d, []rune(line[margin:])); max(len(d), len(d[len(d)-1])/2) > maxSide {
			return nil, fmt.Errorf("it is more than %d cells one way", maxSide)
		}
	}
	return d, nil
}

// draft returns the drawing's cells, and calls visit with each character and its place among them.
func (g drawing) draft(cellOf func(rune) level.Cell, visit func(*draft, level.Point, rune)) (*draft, error) {
	rows := make([][]level.Cell, len(g))
	for y, row := range g {
		for _, r := range row {
			rows[y] = append(rows[y], cellOf(r))
		}
	}
	d, corner, err := fromRows(rows)
	for y := 0; y < len(g) && err == nil; y++ {
		for x, r := range g[y] {
			visit(d, corner.Add(level.Point{X: int32(x), Y: int32(y)}), r)
		}
	}
	return d, err
}

// readMaze reads a printed maze, in which spaces are floor.
func readMaze(text string) (*draft, error) {
	g, err := drawingOf(unquoteRows(text), func(line string) bool { return level.MazeRow(line) && !isTitle(line) })
	if err != nil {
		return nil, err
	}
	g = g.unfold()
	g.narrow()
	const starts, ends = "SsAP@", "EeBFG"
	floors := g.floors()
	width := 0
	for _, row := range g {
		width = max(width, len(row))
	}
	for y, row := range g { // a way out at the right may have lost its spaces
		g[y] = append(row, slices.Repeat([]rune{' '}, width-len(row))...)
	}
	d, err := g.draft(func(r rune) level.Cell {
		switch {
		case strings.ContainsRune(ends, r):
			return level.Cell{Shape: level.ExitPad}
		case strings.ContainsRune(starts+floors, r):
			return floor
		}
		return wall(content.Moss)
	}, func(d *draft, p level.Point, r rune) {
		if strings.ContainsRune(starts, r) {
			d.start(p, d.LongestView(p))
		}
	})
	return d, err
}

// isTitle reports whether a line is short words, such as "Maze 5x5:", with nothing in it that draws a wall.
func isTitle(line string) bool {
	draws := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" \t:,()", r)
	}
	return !strings.ContainsFunc(line, draws) && !strings.ContainsAny(strings.TrimSpace(line)[:1], "XxOoSE")
}

// unquoteRows returns the strings of a program that has one for each row, and any other text as it is.
func unquoteRows(text string) string {
	var rows []string
	for line := range strings.Lines(text) {
		if i := strings.IndexAny(line, `"'`); i >= 0 {
			if row, _, closed := strings.Cut(line[i+1:], line[i:i+1]); closed {
				rows = append(rows, row)
			}
		}
	}
	if len(rows) < leastSide {
		return text
	}
	return strings.Join(rows, "\n")
}

// floors returns the characters of the open ground and of a drawn solution: any that could be, but for the walls' own.
func (g drawing) floors() string {
	return strings.Map(func(r rune) rune {
		if r != ' ' && r != '.' && len(g) > 0 && strings.Count(string(g[0]), string(r)) > 1 {
			return -1
		}
		return r
	}, " .·•*ox+<>^v←↑→↓")
}

// unfold gives the walls rows of their own in a maze that draws them as underscores, below the floor.
func (g drawing) unfold() drawing {
	if len(g) < 2 || !slices.Contains(g[0], '_') || !slices.Contains(g[1], '|') {
		return g
	}
	var unfolded drawing
	for y, row := range g {
		if y == 0 && len(row)+1 == len(g[1]) { // its last corner is not drawn
			row = append(row, ' ')
		}
		above, below := slices.Clone(row), slices.Clone(row)
		for x, r := range row {
			switch {
			case r == '_':
				above[x] = ' '
			case y+1 < len(g) && x < len(g[y+1]) && g[y+1][x] == '|', r == ' ' && x%2 == 0 && x > 0 && row[x-1] == '_':
				below[x] = '|'
			case isLetter(r):
				below[x] = ' '
			}
		}
		if y > 0 {
			unfolded = append(unfolded, above)
		}
		unfolded = append(unfolded, below)
	}
	return unfolded
}

// narrow halves a maze that has two characters to a cell, so as to look square.
func (g drawing) narrow() {
	for _, row := range g {
		for x := 0; x < len(row); x += 2 {
			if x+1 == len(row) || row[x] != row[x+1] && !isLetter(row[x]) && !isLetter(row[x+1]) {
				return
			}
		}
	}
	for y, row := range g {
		for x := range len(row) / 2 {
			if row[x] = row[2*x]; isLetter(row[2*x+1]) {
				row[x] = row[2*x+1]
			}
		}
		g[y] = row[:len(row)/2]
	}
}

// isLetter reports whether a character could mark the start or the end.
func isLetter(r rune) bool { return r >= 'A' && r <= 'Z' && r != 'X' || r == 's' || r == 'e' }

// readScene reads the map of a cub3d scene. Its textures and colours are left.
func readScene(text string) (*draft, error) {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	text = strings.ReplaceAll(strings.Join(lines, "\n"), "\t", "    ")
	g, err := drawingOf(text, func(line string) bool { return strings.ContainsAny(strings.TrimSpace(line)[:1], "01") })
	if err != nil {
		return nil, err
	}
	const starts = "ESWN" // clockwise
	return g.draft(func(r rune) level.Cell {
		switch r {
		case ' ':
			return level.Cell{}
		case '1':
			return wall(content.Stone)
		case 'D':
			return level.Cell{Shape: level.Door}
		}
		return floor
	}, func(d *draft, p level.Point, r rune) {
		if way := strings.IndexRune(starts, r); way >= 0 {
			d.start(p, level.Degrees(90*way))
		} else if !strings.ContainsRune(" 01D", r) {
			d.place(level.Thing{Kind: content.Coins, At: p})
			d.note(p, "the sprite %q is coins", r)
		}
	})
}
