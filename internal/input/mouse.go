package input

import (
	"math"
	"time"
)

// Degrees for one CSS pixel of movement. A drag has only the window to move in, so it turns further.
const lockedTurn, draggedTurn = 0.12, 0.28

var mouseButtons = [...]Control{MouseLeft, MouseMiddle, MouseRight, MouseBack, MouseForward}

type mouse struct {
	locked bool
	wheel  wheel
	strays struct{ x, y strayFilter }
	drag   drag
}

// A drag is the left button held with no pointer lock. Moving turns the view; a click, or a press that begins by
// holding still, also works the button.
type drag struct {
	active   bool
	working  bool
	x, y     float64
	distance float64
	age      time.Duration
}

const (
	dragSlack = 5 // CSS pixels that a click may wander
	dragStill = 140 * time.Millisecond
)

func (m *mouse) settle() { m.strays.x, m.strays.y, m.drag = strayFilter{}, strayFilter{}, drag{} }

// Locked reports whether the pointer is locked to the view.
func (d *Devices) Locked() bool { return d.mouse.locked }

func (d *Devices) handleMouse(e Event) Intent {
	m := &d.mouse
	switch e.Kind {
	case MouseDown, MouseUp:
		return d.handleButton(e)
	case MouseMove:
		if m.drag.active {
			right, up := e.X-m.drag.x, m.drag.y-e.Y
			m.drag.x, m.drag.y, m.drag.distance = e.X, e.Y, m.drag.distance+math.Hypot(right, up)
			d.swing(Swing{Turn: Degrees(right), Tilt: Degrees(up)}.Times(draggedTurn * d.Tuning.MouseSpeed))
		}
		return Intent{Pointer: Pointer{Phase: Moved, X: e.X, Y: e.Y}}
	case MouseTurn:
		d.swingByMouse(m.strays.x.pass(e.X), m.strays.y.pass(e.Y))
	case Wheel:
		return d.handleWheel(e.Y)
	case LockRefused: // each press asks again, so the refusal comes in the middle of a drag, which must go on
		m.locked = false
	default:
		m.locked, m.drag = e.Kind == LockGained, drag{}
	}
	return Intent{}
}

func (d *Devices) swingByMouse(right, down float64) {
	if right != 0 || down != 0 {
		d.Last = Keyboard
		d.swing(Swing{Turn: Degrees(right), Tilt: Degrees(-down)}.Times(lockedTurn * d.Tuning.MouseSpeed))
	}
}

func (d *Devices) handleButton(e Event) (in Intent) {
	if e.ID < 0 || e.ID >= len(mouseButtons) {
		return in
	}
	button, m := mouseButtons[e.ID], &d.mouse
	phase := Lifted
	switch {
	case e.Kind == MouseUp:
		if button == MouseLeft {
			if m.drag.undecided() {
				d.press(MouseLeft)
			}
			m.drag = drag{}
		}
		d.set(button, 0, 0)
	case button == MouseLeft && !m.locked:
		phase, d.Last = Landed, Keyboard
		m.drag = drag{active: true, x: e.X, y: e.Y}
		in.Control = MouseLeft
	default:
		phase, in = Landed, d.set(button, 0, 1)
	}
	if button == MouseLeft {
		in.Pointer = Pointer{Phase: phase, X: e.X, Y: e.Y}
	}
	return in
}

// undecided reports whether the press may yet prove to be a click.
func (g drag) undecided() bool { return g.active && !g.working && g.distance <= dragSlack }

func (d *Devices) advanceMouse(dt time.Duration) {
	m := &d.mouse
	m.wheel.advance(dt)
	d.swingByMouse(m.strays.x.advance(dt), m.strays.y.advance(dt))
	if m.drag.age += dt; m.drag.undecided() && m.drag.age >= dragStill {
		m.drag.working = true
		d.set(MouseLeft, 0, 1)
	}
}

// A strayFilter drops the lone huge movements that some browsers report for a locked pointer.
//
// A hand cannot go from slow to very fast and back within three events. So a sudden large movement waits for the next
// one: if that is fast too, it was a flick, and both count.
type strayFilter struct {
	last    float64
	suspect float64
	waited  time.Duration
}

const (
	strayLeast = 200 // CSS pixels
	strayJump  = 6   // times its neighbours
	// Strays come in a stream of events. One that nothing follows was a real jump, as a tablet or a remote desktop makes.
	strayPatience = 120 * time.Millisecond
)

// pass takes one movement and returns how much to turn by now.
func (f *strayFilter) pass(delta float64) float64 {
	if suspect := f.suspect; suspect != 0 {
		f.suspect, f.last = 0, delta
		if delta*suspect > 0 && math.Abs(delta)*strayJump >= math.Abs(suspect) {
			return suspect + delta
		}
		f.last = 0
	}
	if size := math.Abs(delta); size >= strayLeast && size > strayJump*math.Abs(f.last) {
		f.suspect, f.waited = delta, 0
		return 0
	}
	f.last = delta
	return delta
}

// advance returns a suspect movement once it has waited long enough.
func (f *strayFilter) advance(dt time.Duration) (delta float64) {
	if f.waited += dt; f.suspect != 0 && f.waited >= strayPatience {
		delta, f.suspect = f.suspect, 0
	}
	return delta
}
