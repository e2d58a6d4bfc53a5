// Package touchpad owns the controls that a touch screen shows in play: a stick under one thumb, and buttons and
// looking under the other.
package touchpad

import (
	"image"
	"math"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
)

// A Layout says where the controls may go.
type Layout struct {
	Area       image.Rectangle // frame pixels that are clear of notches
	Gauges     int             // the height of those at its foot, which the controls keep above
	Unit       float64         // frame pixels to a CSS pixel
	LeftHanded bool            // the stick is on the right
	Together   bool            // there are other players to mark places for
}

func (l Layout) upright() bool { return l.Area.Dy() > l.Area.Dx() }

// A Pad follows the fingers. Its pointers and positions are in frame pixels.
type Pad struct {
	layout  Layout
	buttons [len(plan)]Button
	home    gfx.Vec // where the stick rests
	fingers [10]finger
}

// A Button is one round button.
type Button struct {
	Action input.Action
	Centre gfx.Vec
	Radius float64
}

// A finger keeps the job that it landed on until it lifts.
type finger struct {
	job      job
	id       int
	action   input.Action
	from, at gfx.Vec
	rise     float64 // CSS pixels of travel upwards that have not tipped the view
}

type job uint8

const (
	lifted job = iota
	moving
	turning
	pressing
)

// plan places the buttons, in CSS pixels from the right-hand edge and from the foot, or the top where y is negative.
var plan = [...]struct {
	action       input.Action
	x, y, radius float64
}{
	{action: input.Fire, x: 72, y: 104, radius: 42},
	{action: input.SecondFire, x: 116, y: 178, radius: 25},
	{action: input.Kick, x: 164, y: 142, radius: 22},
	{action: input.Use, x: 158, y: 84, radius: 30},
	{action: input.NextWeapon, x: 52, y: 188, radius: 26},
	{action: input.Pause, x: 32, y: -32, radius: 23},
	{action: input.Automap, x: 86, y: -32, radius: 23},
	{action: input.Mark, x: 140, y: -32, radius: 23}, // last, since it is not always there
}

// The stick, in CSS pixels.
const (
	stickX, stickY = 88, 112
	stickTravel    = 50
	stickDeadZone  = 0.12
)

// Arrange places the controls.
func (p *Pad) Arrange(l Layout) {
	p.layout = l
	const lowest, upright = 52, 64 // the room under the controls, and what a thumb wants added to it when held upright
	lift := max(0, l.Gauges-int(lowest*l.Unit))
	if l.upright() {
		lift = max(lift, int(upright*l.Unit))
	}
	l.Area.Max.Y -= lift
	place := func(x, y float64, fromRight bool) (v gfx.Vec) {
		v = gfx.Vec{X: float64(l.Area.Min.X) + x*l.Unit, Y: float64(l.Area.Max.Y) - y*l.Unit}
		if fromRight {
			v.X = float64(l.Area.Max.X) - x*l.Unit
		}
		if y < 0 {
			v.Y = float64(l.Area.Min.Y) - y*l.Unit
		}
		return v
	}
	for i, b := range plan {
		p.buttons[i] = Button{Action: b.action, Centre: place(b.x, b.y, b.y < 0 || !l.LeftHanded), Radius: b.radius * l.Unit}
	}
	p.home = place(stickX, stickY, l.LeftHanded)
}

// Buttons returns the buttons as they are arranged.
func (p *Pad) Buttons() []Button {
	if p.layout.Together {
		return p.buttons[:]
	}
	return p.buttons[:len(plan)-1]
}

// Release forgets every finger.
func (p *Pad) Release() { clear(p.fingers[:]) }

// degreesPerPixel is how far one CSS pixel of a thumb's travel turns the view.
const degreesPerPixel = 0.42

// Handle follows one finger. It returns any button that it has pressed, and how far it has moved the view.
func (p *Pad) Handle(touch input.Pointer) (pressed input.Actions, swing input.Swing) {
	at := gfx.Vec{X: touch.X, Y: touch.Y}
	f := p.finger(touch.ID, touch.Phase == input.Landed)
	switch {
	case f == nil:
	case touch.Phase == input.Landed:
		if *f = p.land(touch.ID, at); f.job == pressing {
			pressed = f.action.Set()
		}
	case touch.Phase != input.Moved:
		f.job = lifted
	case f.job == moving:
		f.at = at
		f.tow(stickTravel * p.layout.Unit)
	case f.job == turning || f.action == input.Fire || f.action == input.SecondFire: // one thumb both fires and aims
		swing = f.swipe((at.X-f.at.X)/p.layout.Unit, (f.at.Y-at.Y)/p.layout.Unit)
		f.at = at
	}
	return pressed, swing
}

// swipe returns the swing for some travel, in CSS pixels. A thumb that turns moves in an arc, so travel sideways
// cancels some rise or fall, and the rest tips the view only once it has taken up some slack.
func (f *finger) swipe(right, up float64) input.Swing {
	const arc, slack, tiltShare = 0.6, 12, 0.7
	f.rise += up
	f.rise = math.Copysign(max(0, math.Abs(f.rise)-arc*math.Abs(right)), f.rise)
	beyond := f.rise - max(-slack, min(slack, f.rise))
	f.rise -= beyond
	return input.Swing{Turn: input.Degrees(right), Tilt: input.Degrees(beyond * tiltShare)}.Times(degreesPerPixel)
}

// finger returns the finger that has an id, or else a free one if it is landing.
func (p *Pad) finger(id int, landing bool) (found *finger) {
	for i := range p.fingers {
		switch f := &p.fingers[i]; {
		case f.job != lifted && f.id == id:
			return f
		case f.job == lifted && landing:
			found = f
		}
	}
	return found
}

func (p *Pad) land(id int, at gfx.Vec) finger {
	f := finger{job: turning, id: id, from: at, at: at}
	const forgiveness = 8 // CSS pixels
	nearest := forgiveness * p.layout.Unit
	for _, b := range p.Buttons() {
		if miss := math.Hypot(at.X-b.Centre.X, at.Y-b.Centre.Y) - b.Radius; miss < nearest {
			nearest, f.job, f.action = miss, pressing, b.Action
		}
	}
	onLeft := at.X < float64(gfx.Middle(p.layout.Area).X)
	if f.job == turning && onLeft != p.layout.LeftHanded && p.stick() == nil {
		f.job = moving
	}
	return f
}

// tow drags the stick's centre after a thumb that has passed the rim, so that turning back acts at once.
func (f *finger) tow(travel float64) {
	dx, dy := f.at.X-f.from.X, f.at.Y-f.from.Y
	if push := math.Hypot(dx, dy); push > travel {
		f.from = gfx.Vec{X: f.at.X - dx*travel/push, Y: f.at.Y - dy*travel/push}
	}
}

func (p *Pad) stick() *finger {
	for i := range p.fingers {
		if p.fingers[i].job == moving {
			return &p.fingers[i]
		}
	}
	return nil
}

// Thumbs returns what the fingers hold.
func (p *Pad) Thumbs() (t input.Thumbs) {
	for _, f := range p.fingers {
		if f.job == pressing {
			t.Held |= f.action.Set()
		}
	}
	if f := p.stick(); f != nil {
		travel := stickTravel * p.layout.Unit
		x, y := (f.at.X-f.from.X)/travel, (f.at.Y-f.from.Y)/travel
		if push := math.Hypot(x, y); push > stickDeadZone {
			scale := (push - stickDeadZone) / (1 - stickDeadZone) / push
			t.Strafe, t.Move = x*scale, -y*scale
		}
	}
	return t
}
