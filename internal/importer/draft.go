package importer

import (
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// A draft is a level as it was read.
type draft struct {
	*level.Level
	started bool // the file said where
	notes   []Note

	secret, entrance *draft // the level that its secret exit leads to, or the one whose secret exit leads to it
}

func newDraft(w, h int) (*draft, error) {
	if min(w, h) < leastSide || max(w, h) > maxSide {
		return nil, fmt.Errorf("a map is %dx%d, and each side must be from %d to %d", w, h, leastSide, maxSide)
	}
	l := level.New(content.Keep, int32(w), int32(h))
	l.Name = ""
	return &draft{Level: l}, nil
}

var floor = level.Cell{Shape: level.Floor}

func wall(m content.Material) level.Cell { return level.Cell{Shape: level.Wall, Material: m} }

// note tells the user of a change at a cell. Those that read alike are gathered.
func (d *draft) note(p level.Point, format string, args ...any) {
	const mostNotes = 200 // since a file may have a strange code in every cell
	what := fmt.Sprintf(format, args...)
	if i := slices.IndexFunc(d.notes, func(n Note) bool { return n.What == what }); i >= 0 {
		d.notes[i].Cells = append(d.notes[i].Cells, p)
	} else if len(d.notes) < mostNotes {
		d.notes = append(d.notes, Note{what, []level.Point{p}})
	}
}

func (d *draft) cell(p level.Point) *level.Cell { return &d.Cells[d.Index(p)] }

// points yields every cell, in rows from the top.
func (d *draft) points(yield func(level.Point) bool) {
	for i := range d.Cells {
		if !yield(d.Point(int32(i))) {
			return
		}
	}
}

func (d *draft) start(p level.Point, facing level.Degrees) {
	if d.started {
		d.note(p, "dropped a second start")
		return
	}
	d.Start, d.Facing, d.started = p, facing, true
}

func (d *draft) place(t level.Thing) {
	if len(d.Things) == level.MaxThings {
		d.note(t.At, "dropped things beyond the limit of %d", level.MaxThings)
		return
	}
	d.Things = append(d.Things, t)
}

// drop removes the things that a function gives a reason for.
func (d *draft) drop(reason func(*level.Thing) string) {
	d.Things = slices.DeleteFunc(d.Things, func(t level.Thing) bool {
		why := reason(&t)
		if why != "" {
			d.note(t.At, "dropped %s: %s", t.Kind, why)
		}
		return why != ""
	})
}

// finish makes the draft a settled level that, with any luck, can be won.
func (d *draft) finish(o Options) {
	d.enclose()
	d.chooseStart()
	d.sealLocksWithoutKeys()
	d.aimPushWalls()
	d.prune()
	d.chooseExit()
	d.armAgainstBosses()
	if o.Populate {
		d.populate()
	}
	d.Settle()
	d.light()
	if !o.Flat {
		d.raiseCeilings()
	}
	d.mend()
}

// mend takes out what the proof still objects to, where that is a detail.
func (d *draft) mend() {
	const rounds = 12
	for range rounds {
		d.Settle()
		problems := d.Validate()
		if len(problems) == 0 {
			problems = prove.Check(d.Level, level.Source{Format: level.Format})
		}
		mended := false
		for _, problem := range problems {
			mended = problem.OnMap && d.Inside(problem.Cell) && d.mendOne(problem) || mended
		}
		if !mended {
			return
		}
	}
	d.Settle()
}

func (d *draft) mendOne(problem level.Problem) bool {
	p := problem.Cell
	i := slices.IndexFunc(d.Things, func(t level.Thing) bool { return t.At == p })
	switch c := d.cell(p); {
	case strings.Contains(problem.Message, "a player who stands here"):
		return d.crackNearest(p)
	case i >= 0 && d.Things[i].Patrol != nil && strings.Contains(problem.Message, "patrol"):
		d.Things[i].Patrol = nil
		d.note(p, "an enemy stands still, since it could not walk its round here")
	case p == d.Start, i >= 0 && d.Things[i].Kind.Class == content.Enemy && problem.Warning:
		return false // a hard start is the maker's own choice
	case i >= 0 && d.Things[i].Kind.Key == content.NoKey && d.Things[i].Wiring == level.Wiring{}:
		d.note(p, "dropped %s: check objects to it", d.Things[i].Kind)
		d.Things = slices.Delete(d.Things, i, i+1)
	case c.Shape == level.PushWall:
		d.crack(p)
	case c.Shape == level.Door && c.Lock == content.NoKey:
		*c = level.Cell{Shape: level.Floor, Loft: c.Loft}
		d.note(p, "a door that parts nothing is floor")
	default:
		return false
	}
	return true
}
