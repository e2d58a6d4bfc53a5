package workbench

import (
	"errors"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// A pen applies the tool to the document, whether a pointer or keys drive it.
type pen struct {
	doc     *editor.Document
	toolbox *toolbox
	cursor  *cursor
	inspect func() // opens the properties of the cursor's cell

	gesture gesture
	stroke  editor.Stroke
	untried bool         // the stroke has grown since it was last shown
	patrol  *level.Point // the cell of the enemy whose stops are being placed
	wire    *level.Point // the first end of the wire that is being laid
	refusal string       // why the last edit did nothing
}

// A gesture is what the mouse, the fingers or a held key are in the middle of. There is one at a time.
type gesture uint8

const (
	idle       gesture = iota
	stroking           // by a pointer
	keying             // a stroke by keys
	pressing           // a button
	choosing           // a cell, which waits for the lift because a second finger may yet make it a pinch
	panning            // with the hand tool
	sidePanned         // with the middle or right button
	rightClick         // which has not yet moved
	turning            // the preview
	pinching
)

func (p *pen) drawing() bool { return p.gesture == stroking || p.gesture == keying }

// pressBegins returns the gesture that a press on the map begins.
func (p *pen) pressBegins() gesture {
	switch {
	case p.patrol != nil || p.toolbox.tool == pick || p.toolbox.wiring():
		return choosing
	case p.toolbox.tool == hand:
		return panning
	}
	return stroking
}

// corner returns where the rectangle began that is being drawn, if one is.
func (p *pen) corner() *level.Point {
	if p.drawing() && p.toolbox.tool == rectangle {
		return &p.stroke.Path[0]
	}
	return nil
}

func (p *pen) begin(at level.Point, by gesture) {
	p.cursor.point(at)
	switch t := p.toolbox; {
	case p.patrol != nil:
		p.addStop(at)
	case t.wiring():
		p.pickEnd(at)
	case t.tool == pick:
		if b, found := editor.Pick(p.doc.Level(), at); found {
			t.hold(b)
			t.tool = paint
		}
	case t.tool != hand:
		p.gesture, p.stroke = by, editor.Stroke{Tool: tools[t.tool].stroke, Brush: t.held.Brush}
		p.extend(at)
	}
}

func (p *pen) extend(to level.Point) {
	if s := &p.stroke; len(s.Path) == 0 || to != s.Path[len(s.Path)-1] {
		s.Path, p.untried = append(s.Path, to), true
		p.cursor.point(to)
	}
}

// try shows the stroke so far. It runs once a frame, however many cells the pointer has crossed since the last.
func (p *pen) try() {
	if p.untried {
		p.untried = false
		p.note(p.doc.Try(p.stroke.Apply))
	}
}

// release ends a stroke as its maker meant to. Selecting with no drag opens the cell's properties.
func (p *pen) release() {
	if p.finish(); p.toolbox.tool == selection && len(p.stroke.Path) == 1 {
		p.inspect()
	}
}

// finish ends the gesture, and keeps what it did.
func (p *pen) finish() {
	p.try()
	p.doc.Keep()
	p.gesture = idle
}

// cancel ends the gesture, and drops what it did.
func (p *pen) cancel() {
	p.doc.Drop()
	p.gesture, p.untried = idle, false
}

// lift is finish, and ends the placing of a patrol or a wire too.
func (p *pen) lift() {
	p.finish()
	p.patrol, p.wire = nil, nil
}

// reload is lift before another brush is taken, which the last refusal does not concern.
func (p *pen) reload() *toolbox {
	p.lift()
	p.refusal = ""
	return p.toolbox
}

// erase clears the cursor's cell.
func (p *pen) erase() {
	p.finish()
	p.note(p.doc.Do(editor.Stroke{Tool: editor.Erase, Path: []level.Point{p.cursor.at}}.Apply))
}

// note shows why an edit was refused, or clears the last reason.
func (p *pen) note(err error) {
	if p.refusal = ""; err != nil {
		p.refusal = menu.Capital(err.Error())
	}
}

// pickEnd takes a cell as the first end of a wire, or lays the wire to it. Picking the first end again lets go of it.
func (p *pen) pickEnd(at level.Point) {
	brush := p.toolbox.held.Brush
	lay := func(from level.Point) error {
		return p.doc.Do(editor.Stroke{Brush: brush, Path: []level.Point{from, at}}.Apply)
	}
	var err error
	switch {
	case brush.Wire == editor.Cuts:
		err = lay(at)
	case p.wire == nil:
		if err = brush.Wire.CheckFirst(p.doc.Level(), at); err == nil {
			p.wire = &at
		}
	case *p.wire == at:
		p.wire = nil
	default:
		if err = lay(*p.wire); err == nil {
			p.wire = nil
		}
	}
	p.note(err)
}

// placePatrol makes the next cells that are chosen the stops of the enemy at the cursor.
func (p *pen) placePatrol() { p.patrol, p.refusal = new(p.cursor.at), "" }

func (p *pen) addStop(at level.Point) {
	if at == *p.patrol {
		p.patrol = nil
		return
	}
	p.note(p.doc.Do(func(l *level.Level) error {
		i := slices.IndexFunc(l.Things, func(t level.Thing) bool { return t.At == *p.patrol && t.Kind.Class == content.Enemy })
		if i < 0 {
			return errors.New("the enemy is gone")
		}
		l.Things[i].Patrol = append(l.Things[i].Patrol, at)
		return nil
	}))
}
