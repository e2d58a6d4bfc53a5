package level

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Position is a place in a file, counted in characters from 1.
type Position struct{ Line, Column int32 }

// A Problem is something wrong with a level. Its text is safe to print on a terminal.
type Problem struct {
	Message string // the cause, and how to mend it
	Warning bool   // the level can be played all the same

	OnMap bool // it concerns one cell
	Cell  Point

	File     string
	Position // zero when the level did not come from a file
}

// Severity returns "error" or "warning".
func (p Problem) Severity() string {
	if p.Warning {
		return "warning"
	}
	return "error"
}

// String returns the problem in the form that compilers use.
func (p Problem) String() string {
	severity := p.Severity()
	switch {
	case p.Line > 0:
		return fmt.Sprintf("%s:%d:%d: %s: %s", p.File, p.Line, p.Column, severity, p.Message)
	case p.OnMap:
		return fmt.Sprintf("%d,%d: %s: %s", p.Cell.X, p.Cell.Y, severity, p.Message)
	}
	return severity + ": " + p.Message
}

// Problems is the error that reading a level gives.
type Problems []Problem

// Error returns the problems, one to a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Err returns the errors among the problems, or nil if there are only warnings.
func (ps Problems) Err() error {
	if errs := slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning }); len(errs) > 0 {
		return errs
	}
	return nil
}

// maxShown is as many problems as a person would read before mending some and trying again.
const maxShown = 20

// Digest returns the first problems, errors before warnings and each in the order of the file, and then one that
// counts the rest.
func (ps Problems) Digest() Problems { return ps.digest(0) }

func (ps Problems) digest(unlisted int) Problems {
	ps = slices.Clone(ps)
	slices.SortStableFunc(ps, func(a, b Problem) int {
		if a.Warning != b.Warning {
			if a.Warning {
				return 1
			}
			return -1
		}
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	if len(ps) <= maxShown+1 {
		return ps
	}
	ps[maxShown].Message = fmt.Sprintf("%d more problems are not shown; mend those above first", len(ps)+unlisted-maxShown)
	return ps[:maxShown+1]
}

// A Source says where a level's cells are in its file. The zero Source is that of a level with no file.
type Source struct {
	File   string
	Format int      // that the file claims: 1 for a bare grid, and the oldest that would do for a share code
	corner Position // of the cell 0,0
	lead   int32    // characters before the first row, when that shares a line with the map's opening quotes

	tables     map[string][]Position // of the triggers, answers and goals
	garbled    Position              // of the first character that is not UTF-8
	foreign    ForeignFormat         // that the file may be in, if it will not do as a level
	unlettered Problems              // of texts that the font cannot draw
}

// Warnings returns what was amiss in a file that could be read all the same.
func (s Source) Warnings() Problems {
	if s.garbled.Line == 0 {
		return s.unlettered
	}
	problem := s.errorAt(s.garbled, "this character is not UTF-8, so it and any like it are lost; "+
		"in your text editor, choose Save As with the encoding UTF-8")
	problem.Warning = true
	return append(Problems{problem}, s.unlettered...)
}

// Position returns the place of a cell in the file.
func (s Source) Position(p Point) Position {
	if s.corner.Line == 0 {
		return Position{}
	}
	at := Position{Line: s.corner.Line + p.Y, Column: s.corner.Column + p.X}
	if p.Y == 0 {
		at.Column += s.lead
	}
	return at
}

// Name returns how a message refers to a cell: as line:column in a file, or else as x,y.
func (s Source) Name(p Point) string {
	if at := s.Position(p); at.Line > 0 {
		return fmt.Sprintf("%d:%d", at.Line, at.Column)
	}
	return fmt.Sprintf("%d,%d", p.X, p.Y)
}

// Errorf returns an error that concerns a cell.
func (s Source) Errorf(p Point, format string, args ...any) Problem {
	problem := s.errorAt(s.Position(p), format, args...)
	problem.OnMap, problem.Cell = true, p
	return problem
}

// Warnf returns a warning that concerns a cell.
func (s Source) Warnf(p Point, format string, args ...any) Problem {
	problem := s.Errorf(p, format, args...)
	problem.Warning = true
	return problem
}

func (s Source) errorAt(at Position, format string, args ...any) Problem {
	return Problem{Message: plainLine(fmt.Sprintf(format, args...)), File: s.File, Position: at}
}
