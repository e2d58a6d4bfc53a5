package importer

import (
	"fmt"
	"slices"
	"strings"
)

// A grid is rows of numbers that may be a map. A program can hold several: levels, layers or pictures.
type grid struct {
	rows  [][]string
	line  int   // of the text, where it begins
	fault error // why it is no rectangle
}

func (g grid) String() string {
	if g.fault != nil {
		return fmt.Sprint("uneven, on line ", g.line)
	}
	return fmt.Sprintf("%dx%d, on line %d", len(g.rows[0]), len(g.rows), g.line)
}

// findGrids returns those of a text, in order, and the index of the one that is most like a map. There is always one.
func findGrids(text string) (grids []grid, likeliest int) {
	all, best, width := findSeries(fillBlanks(text))
	for i, s := range all {
		if i == best {
			likeliest = len(grids)
		}
		for layer := range s.layers {
			// A list that is in no rows is not worth naming, but a map with a slip in one row is.
			rows, err := layer.rows(width)
			if i == best || err == nil && len(rows[0]) >= leastSide {
				grids = append(grids, newGrid(rows, layer.starts[0].line, err))
			}
		}
	}
	return grids, likeliest
}

func newGrid(rows [][]string, line int, fault error) grid {
	if y := slices.IndexFunc(rows, func(row []string) bool { return len(row) != len(rows[0]) }); y >= 0 {
		fault = fmt.Errorf("row %d has %d numbers, and the first has %d", y+1, len(rows[y]), len(rows[0]))
	}
	return grid{rows, line, fault}
}

// readNumbers reads a text's grid of a given number, or for 0 the likeliest. If there are several, it says which it took.
func readNumbers(text string, number int) (*draft, error) {
	grids, taken := findGrids(text)
	if number < 0 || number > len(grids) {
		return nil, fmt.Errorf("it has no grid %d; %s", number, listGrids(grids, -1))
	}
	if number > 0 {
		taken = number - 1
	}
	d, err := grids[taken].draft()
	if len(grids) == 1 {
		return d, err
	}
	which, others := fmt.Sprintf("grid %d of %d (%s)", taken+1, len(grids), grids[taken]), "--grid N takes another: "+listGrids(grids, taken)
	if err != nil {
		return nil, fmt.Errorf("in %s, %w\n%s", which, err, others)
	}
	d.notes = append(d.notes, Note{What: "took " + which}, Note{What: others})
	return d, nil
}

// listGrids describes the first few grids, but for the one at an index.
func listGrids(grids []grid, except int) string {
	const most = 12
	var parts []string
	for i, g := range grids[:min(len(grids), most)] {
		if i != except {
			parts = append(parts, fmt.Sprint(i+1, " is ", g))
		}
	}
	if len(grids) > most {
		parts = append(parts, fmt.Sprint("and so on to ", len(grids)))
	}
	return strings.Join(parts, "; ")
}
