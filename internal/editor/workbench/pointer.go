package workbench

import (
	"image"
	"math"
	"slices"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
)

// A pointer turns the mouse and the fingers into gestures.
type pointer struct {
	owner    *Owner
	pen      *pen
	cursor   *cursor
	layout   *layout
	viewport *viewport
	preview  *preview

	at      image.Point // where the mouse or the first finger is
	from    image.Point // and where it went down
	travel  int
	fingers []finger
}

type finger struct {
	id int
	at image.Point
}

// slack is how many interface pixels a click may wander.
const slack = 3

// handle acts on an intent, and reports whether it was the pointer's.
func (p *pointer) handle(in input.Intent) bool {
	switch {
	case in.Pointer.Finger && p.followFingers(in.Pointer):
	case in.Pointer.Phase != input.Absent:
		p.follow(in.Pointer)
	case in.Scroll != 0:
		p.zoom(-in.Scroll)
	case in.Control == input.MouseMiddle && p.pen.gesture == idle:
		p.pen.gesture = sidePanned
	case in.Control == input.MouseRight && p.pen.gesture == idle && p.at.In(p.viewport.area):
		p.pen.gesture, p.travel = rightClick, 0
	default:
		return false
	}
	return true
}

// followFingers pans and zooms by two fingers, and reports whether they are at it.
func (p *pointer) followFingers(touch input.Pointer) bool {
	i := slices.IndexFunc(p.fingers, func(f finger) bool { return f.id == touch.ID })
	switch {
	case i < 0 && touch.Phase == input.Landed:
		if p.fingers = append(p.fingers, finger{touch.ID, touch.At()}); len(p.fingers) > 1 {
			p.pen.cancel() // the first finger was not drawing after all
			p.pen.gesture = pinching
		}
	case i < 0:
		return true
	case touch.Phase == input.Lifted || touch.Phase == input.Cancelled:
		if p.fingers = slices.Delete(p.fingers, i, i+1); p.pen.gesture == pinching && len(p.fingers) == 0 {
			p.pen.gesture = idle
			return true
		}
	default:
		if len(p.fingers) == 2 {
			p.pinch(p.fingers[i].at, touch.At(), p.fingers[1-i].at)
		}
		p.fingers[i].at = touch.At()
	}
	return p.pen.gesture == pinching
}

func (p *pointer) pinch(was, now, other image.Point) {
	span := func(to image.Point) float64 { return max(1, math.Hypot(float64(to.X-other.X), float64(to.Y-other.Y))) }
	p.viewport.pan(now.Add(other).Div(2).Sub(was.Add(other).Div(2)))
	p.viewport.magnify(span(now)/span(was), now.Add(other).Div(2))
}

func (p *pointer) follow(now input.Pointer) {
	moved := now.At().Sub(p.at)
	p.at = now.At()
	switch now.Phase {
	case input.Landed:
		p.land()
	case input.Moved:
		p.drag(moved)
	case input.Lifted:
		p.lift()
	default:
		p.pen.cancel()
	}
}

func (p *pointer) land() {
	p.pen.finish()
	p.from, p.travel, p.pen.refusal = p.at, 0, ""
	switch {
	case p.layout.buttonAt(p.at) != nil:
		p.pen.gesture = pressing
	case p.at.In(p.layout.preview):
		p.pen.gesture = turning
	case !p.at.In(p.viewport.area):
	case p.pen.pressBegins() == stroking:
		p.pen.begin(p.viewport.cellAt(p.at), stroking)
	default:
		p.pen.gesture = p.pen.pressBegins()
	}
}

func (p *pointer) drag(moved image.Point) {
	p.travel += max(moved.X, -moved.X, moved.Y, -moved.Y)
	switch p.pen.gesture {
	case stroking:
		p.pen.extend(p.viewport.cellAt(p.at))
	case panning, sidePanned, rightClick:
		if p.viewport.pan(moved); p.pen.gesture == rightClick && !p.clicked() {
			p.pen.gesture = sidePanned
		}
	case turning:
		const acrossPreview = 200
		width := max(1, p.layout.preview.Dx())
		p.preview.turn(level.Degrees(p.at.X*acrossPreview/width - (p.at.X-moved.X)*acrossPreview/width))
	case choosing:
		if p.pen.toolbox.wiring() {
			p.cursor.point(p.viewport.cellAt(p.at))
		}
	case idle:
		if p.onMap() {
			p.cursor.passOver(p.viewport.cellAt(p.at), p.owner.Clock())
		}
	}
}

func (p *pointer) lift() {
	switch was := p.pen.gesture; was {
	case stroking:
		p.pen.release()
	case choosing:
		p.pen.gesture = idle
		from, to := p.viewport.cellAt(p.from), p.viewport.cellAt(p.at)
		if p.pen.begin(from, stroking); p.pen.wire != nil && *p.pen.wire == from && to != from && !p.clicked() {
			p.pen.begin(to, stroking) // a drag picks both ends
		}
	case pressing, turning, panning:
		p.pen.gesture = idle
		if b := p.layout.buttonAt(p.at); was == pressing && b != nil && b == p.layout.buttonAt(p.from) {
			b.do()
		} else if was == turning && p.clicked() {
			p.preview.turn(45)
		}
	}
}

// followHeld ends the gestures whose buttons have come up, of which no intent tells.
func (p *pointer) followHeld() {
	switch in := p.owner.Input; {
	case p.pen.gesture == sidePanned && !in.Down(input.MouseMiddle) && !in.Down(input.MouseRight):
		p.pen.gesture = idle
	case p.pen.gesture == rightClick && !in.Down(input.MouseRight):
		p.pen.gesture = idle
		p.owner.Properties()
	}
}

func (p *pointer) forget() { p.fingers, p.at = nil, image.Pt(-1, -1) }

func (p *pointer) clicked() bool { return p.travel <= slack*p.layout.unit }

func (p *pointer) onMap() bool { return p.at.In(p.viewport.area) && !p.at.In(p.layout.preview) }

// lights reports whether a button is being pressed, or would be by a click.
func (p *pointer) lights(b *button) bool {
	return p.at.In(b.box) && (p.pen.gesture == pressing || p.pen.gesture == idle && p.owner.Input.Last != input.Touch)
}

// zoom magnifies the map about the pointer, if that is on it.
func (p *pointer) zoom(steps float64) {
	const step = 1.25
	about := p.at
	if !about.In(p.viewport.area) {
		about = gfx.Middle(p.viewport.area)
	}
	p.viewport.magnify(math.Pow(step, steps), about)
}
