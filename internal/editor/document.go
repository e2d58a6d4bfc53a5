// Package editor owns a level that is being made: the tools that change it, their undoing, and what the proof says of
// it. It draws nothing.
//
// The level is valid after every edit, so it can always be drawn, played, written and shared. Tools keep it so where
// they can, as by growing walls round new floor, and an edit that would break it is refused.
package editor

import (
	"errors"
	"reflect"

	"gloomcast/internal/level"
)

// A Document is a level with its history.
type Document struct {
	level      *level.Level // as it shows
	kept       *level.Level // as it was at the last Keep
	undo, redo []patch
}

// New returns a document that starts as a settled, valid level, which it never changes.
func New(l *level.Level) *Document { return &Document{level: l, kept: l} }

// Level returns the level as it is now. An edit makes a new one, so the pointer tells whether anything has changed.
func (d *Document) Level() *level.Level { return d.level }

// An Edit changes a level in place. It need not settle it.
type Edit func(l *level.Level) error

// Try shows the kept level with an edit made to it, in place of any that was tried before. So a drag or a slider can go
// back as well as forward, and is undone as one step. An edit that is refused changes nothing.
func (d *Document) Try(edit Edit) error {
	l := d.kept.Clone()
	if err := edit(l); err != nil {
		return err
	}
	l.Settle()
	if problems := l.Validate(); len(problems) > 0 {
		return errors.New(reword(problems[0].Message))
	}
	d.level = l
	return nil
}

// Trying reports whether the level that shows is yet to be kept or dropped.
func (d *Document) Trying() bool { return d.level != d.kept }

// Keep makes what was tried a step of the history, unless it changes nothing.
func (d *Document) Keep() {
	if !d.Trying() {
		return
	}
	back := diff(d.level, d.kept)
	if back.empty(d.level) {
		d.Drop()
		return
	}
	d.undo, d.redo, d.kept = append(d.undo, back), nil, d.level
}

// Drop takes back what was tried.
func (d *Document) Drop() { d.level = d.kept }

// Do makes an edit as one step.
func (d *Document) Do(edit Edit) error {
	d.Keep()
	defer d.Keep()
	return d.Try(edit)
}

// CanUndo reports whether there is a step to undo.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a step to redo.
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step, if there is one.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo makes again the step that was last undone, if there is one.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]patch) {
	if d.Keep(); len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	l := (*from)[last].apply(d.kept)
	*from, *to = (*from)[:last], append(*to, diff(l, d.kept))
	d.level, d.kept = l, l
}

// A patch turns one level into another. It holds only the cells that differ, since a whole map may be a megabyte.
type patch struct {
	rest  level.Level // with its cells only if the size differs
	cells []cellAt
}

type cellAt struct {
	index int32
	cell  level.Cell
}

func diff(from, to *level.Level) patch {
	p := patch{rest: *to}
	if reflect.DeepEqual(from.Things, to.Things) {
		from.Things = to.Things // so that a long history holds one copy
	}
	if from.W != to.W || from.H != to.H {
		return p
	}
	p.rest.Cells = nil
	for i, c := range to.Cells {
		if c != from.Cells[i] {
			p.cells = append(p.cells, cellAt{int32(i), c})
		}
	}
	return p
}

func (p *patch) empty(from *level.Level) bool {
	rest := *from
	rest.Cells = nil
	return len(p.cells) == 0 && reflect.DeepEqual(rest, p.rest)
}

func (p *patch) apply(from *level.Level) *level.Level {
	l := p.rest
	if l.Cells == nil {
		l.Cells = append(l.Cells, from.Cells...)
	}
	for _, c := range p.cells {
		l.Cells[c.index] = c.cell
	}
	return &l
}
