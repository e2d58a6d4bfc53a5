package workbench

import (
	"errors"
	"image"
	"math"
	"slices"
	"time"

	"gloomcast/internal/editor"
	"gloomcast/internal/input"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
)

// A gesture is what the pointer, the fingers or a held key are in the middle of.
type gesture struct {
	sort    gestureSort
	stroke  editor.Stroke
	untried bool        // the stroke has grown since it was last shown
	hover   image.Point // where the mouse or the first finger is
	from    image.Point // and where it went down
	travel  int
	fingers []finger

	passing bool      // the mouse has moved the cursor, and has not rested since
	entered time.Time // the cursor's cell
}

type finger struct {
	id int
	at image.Point
}

type gestureSort uint8

const (
	idle       gestureSort = iota
	stroking               // by a pointer
	keying                 // a stroke by keys
	pressing               // a button
	choosing               // a cell, which waits for the lift because a second finger may yet make it a pinch
	panning                // with the hand tool
	sidePanned             // with the middle or right button
	rightClick             // which has not yet moved
	turning                // the preview
	pinching
)

func (g *gesture) drawing() bool { return g.sort == stroking || g.sort == keying }

// Handle acts on an intent.
func (w *Workbench) Handle(in input.Intent) {
	g := &w.gesture
	switch {
	case in.Pointer.Finger && w.followFingers(in.Pointer):
	case in.Pointer.Phase != input.Absent:
		w.handlePointer(in.Pointer)
	case in.Scroll != 0:
		w.zoom(-in.Scroll)
	case in.Control == input.MouseMiddle && g.sort == idle:
		g.sort = sidePanned
	case in.Control == input.MouseRight && g.sort == idle && g.hover.In(w.viewport.area):
		g.sort, g.travel = rightClick, 0
	default:
		w.handleKey(in)
	}
}

const zoomStep = 1.25

// followFingers pans and zooms by two fingers, and reports whether they are at it.
func (w *Workbench) followFingers(p input.Pointer) bool {
	g := &w.gesture
	i := slices.IndexFunc(g.fingers, func(f finger) bool { return f.id == p.ID })
	switch {
	case i < 0 && p.Phase == input.Landed:
		if g.fingers = append(g.fingers, finger{p.ID, p.At()}); len(g.fingers) > 1 {
			w.cancelGesture() // the first finger was not drawing after all
			g.sort = pinching
		}
	case i < 0:
		return true
	case p.Phase == input.Lifted || p.Phase == input.Cancelled:
		if g.fingers = slices.Delete(g.fingers, i, i+1); g.sort == pinching && len(g.fingers) == 0 {
			g.sort = idle
			return true
		}
	default:
		if len(g.fingers) == 2 {
			was, now, other := g.fingers[i].at, p.At(), g.fingers[1-i].at
			span := func(to image.Point) float64 { return max(1, math.Hypot(float64(to.X-other.X), float64(to.Y-other.Y))) }
			w.viewport.pan(now.Add(other).Div(2).Sub(was.Add(other).Div(2)))
			w.viewport.magnify(span(now)/span(was), now.Add(other).Div(2))
		}
		g.fingers[i].at = p.At()
	}
	return g.sort == pinching
}

func (w *Workbench) handlePointer(p input.Pointer) {
	g, at := &w.gesture, p.At()
	moved := at.Sub(g.hover)
	g.hover = at
	switch p.Phase {
	case input.Landed:
		w.land(at)
	case input.Moved:
		w.drag(at, moved)
	case input.Lifted:
		w.lift(at)
	default:
		w.cancelGesture()
	}
}

func (w *Workbench) land(at image.Point) {
	g := &w.gesture
	w.finishStroke()
	g.from, g.travel, w.refusal = at, 0, ""
	switch {
	case w.layout.buttonAt(at) != nil:
		g.sort = pressing
	case at.In(w.layout.preview):
		g.sort = turning
	case !at.In(w.viewport.area):
	case w.patrol != nil || w.tool == pick:
		g.sort = choosing
	case w.tool == hand:
		g.sort = panning
	default:
		w.beginStroke(w.viewport.cellAt(at), stroking)
	}
}

// slack is how many interface pixels a click may wander.
const slack = 3

func (w *Workbench) drag(at, moved image.Point) {
	g := &w.gesture
	g.travel += max(moved.X, -moved.X, moved.Y, -moved.Y)
	switch g.sort {
	case stroking:
		w.extendStroke(w.viewport.cellAt(at))
	case panning, sidePanned, rightClick:
		if w.viewport.pan(moved); g.sort == rightClick && g.travel > slack*w.layout.unit {
			g.sort = sidePanned
		}
	case turning:
		const acrossPreview = 200
		width := max(1, w.layout.preview.Dx())
		w.preview.turn(level.Degrees(at.X*acrossPreview/width - (at.X-moved.X)*acrossPreview/width))
	case idle:
		if w.onMap(at) {
			w.passOver(w.viewport.cellAt(at))
		}
	}
}

func (w *Workbench) onMap(at image.Point) bool {
	return at.In(w.viewport.area) && !at.In(w.layout.preview)
}

// passOver moves the cursor with the mouse. The preview follows only where the mouse rests, or it would be lost to
// whatever floor lies on the way to Play here.
func (w *Workbench) passOver(p level.Point) {
	if p = nearest(w.Doc.Level(), p); p != w.Cursor {
		w.Cursor, w.gesture.passing, w.gesture.entered = p, true, w.owner.Clock()
	}
}

// followCursor keeps the cursor on a map that may have shrunk, and brings the preview to it once it is at rest.
func (w *Workbench) followCursor() {
	const rest = 150 * time.Millisecond
	g, l := &w.gesture, w.Doc.Level()
	if !g.passing || w.onMap(g.hover) && w.owner.Clock().Sub(g.entered) >= rest {
		w.point(w.Cursor)
		return
	}
	w.Cursor = nearest(l, w.Cursor)
	w.preview.stand(l, w.preview.at)
}

func (w *Workbench) lift(at image.Point) {
	g := &w.gesture
	switch was := g.sort; was {
	case stroking:
		w.releaseStroke()
	case choosing:
		g.sort = idle
		w.beginStroke(w.viewport.cellAt(g.from), stroking)
	case pressing, turning, panning:
		g.sort = idle
		if b := w.layout.buttonAt(at); was == pressing && b != nil && b == w.layout.buttonAt(g.from) {
			b.do()
		} else if was == turning && g.travel <= slack*w.layout.unit {
			w.preview.turn(45)
		}
	}
}

// followHeld ends the gestures whose keys and buttons have come up, of which no intent tells.
func (w *Workbench) followHeld() {
	g, in := &w.gesture, w.owner.Input
	switch {
	case g.sort == keying && !w.tool.spans() && !in.Held(input.Confirm):
		w.releaseStroke()
	case g.sort == sidePanned && !in.Down(input.MouseMiddle) && !in.Down(input.MouseRight):
		g.sort = idle
	case g.sort == rightClick && !in.Down(input.MouseRight):
		g.sort = idle
		w.owner.Properties()
	}
}

func (w *Workbench) beginStroke(p level.Point, sort gestureSort) {
	w.point(p)
	switch l := w.Doc.Level(); {
	case w.patrol != nil:
		w.addStop(p)
	case w.tool == pick:
		if b, found := editor.Pick(l, p); found {
			w.hold(b)
			w.tool = paint
		}
	case w.tool != hand:
		w.gesture.sort = sort
		w.gesture.stroke = editor.Stroke{Tool: tools[w.tool].stroke, Brush: w.held.brush}
		w.extendStroke(p)
	}
}

func (w *Workbench) extendStroke(p level.Point) {
	s := &w.gesture.stroke
	if len(s.Path) == 0 || p != s.Path[len(s.Path)-1] {
		s.Path = append(s.Path, p)
		w.gesture.untried = true
		w.point(p)
	}
}

// tryStroke shows the stroke so far. It runs once a frame, however many cells the pointer has crossed since the last.
func (w *Workbench) tryStroke() {
	if g := &w.gesture; g.untried {
		g.untried = false
		w.note(w.Doc.Try(g.stroke.Apply))
	}
}

// releaseStroke ends a stroke. Selecting with no drag opens the cell's properties.
func (w *Workbench) releaseStroke() {
	if w.finishStroke(); w.tool == selection && len(w.gesture.stroke.Path) == 1 {
		w.owner.Properties()
	}
}

func (w *Workbench) finishStroke() {
	w.tryStroke()
	w.Doc.Keep()
	w.gesture.sort = idle
}

func (w *Workbench) cancelGesture() {
	w.Doc.Drop()
	w.gesture.sort, w.gesture.untried = idle, false
}

// endGesture keeps whatever was under way.
func (w *Workbench) endGesture() {
	w.finishStroke()
	w.patrol = nil
}

// Resume forgets the fingers and keys that were down when another screen came up, and keeps what that screen tried.
func (w *Workbench) Resume() {
	w.finishStroke()
	w.gesture.fingers, w.gesture.hover = nil, image.Pt(-1, -1)
}

// PlacePatrol makes the next cells that are chosen the stops of the enemy at the cursor.
func (w *Workbench) PlacePatrol() { w.patrol, w.refusal = new(w.Cursor), "" }

func (w *Workbench) addStop(p level.Point) {
	if p == *w.patrol {
		w.patrol = nil
		return
	}
	w.note(w.Doc.Do(func(l *level.Level) error {
		i := slices.IndexFunc(l.Things, func(t level.Thing) bool { return t.At == *w.patrol && t.Kind.Class() == kind.Enemy })
		if i < 0 {
			return errors.New("the enemy is gone")
		}
		l.Things[i].Patrol = append(l.Things[i].Patrol, p)
		return nil
	}))
}
