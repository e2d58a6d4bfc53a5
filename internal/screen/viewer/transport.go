package viewer

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// A control is something that a pointer can land on.
type control uint8

// The controls. The buttons are in order from the left.
const (
	none control = iota
	backdrop
	timeline
	backButton
	playButton
	onButton
	slowerButton
	fasterButton
	viewButton
	menuButton
	numControls
)

// A transport is the strip of buttons and the timeline, along the foot of the screen.
type transport struct {
	hidden        bool
	hint          string
	held, hovered control
	holder        input.Pointer // as it landed

	// As it was last drawn.
	scale                 int
	strip, caption, track image.Rectangle
	hintBox               image.Rectangle
	boxes                 [numControls]image.Rectangle
}

// Measures, in interface pixels.
const (
	buttonSize    = 18
	gap           = 2
	captionHeight = 8
	shortestTrack = 150
	leastLines    = 190 // of the room, so that large text leaves the HUD enough of it
)

var smallStyle = gfx.Style{Face: gfx.Small, Color: gfx.Ash, Align: gfx.Center}

// arrange lays the transport out, and returns the room that is left above it. The timeline goes between the buttons if
// it has room there, and otherwise over them.
func (t *transport) arrange(c *gfx.Canvas, room menu.Room) (above image.Rectangle) {
	const buttons, leading = int(numControls - backButton), int(slowerButton - backButton)
	if t.boxes, above = [numControls]image.Rectangle{}, room.Area; t.hidden {
		return above
	}
	t.scale = c.ScaleFor(room.Area, buttons*(buttonSize+gap), leastLines)
	s := t.scale
	area := room.Area.Inset(gap * s)
	t.hintBox = image.Rectangle{Min: image.Pt(area.Min.X, area.Max.Y), Max: area.Max}
	if t.hint != "" {
		defer c.Rescale(c.Rescale(s))
		t.hintBox.Min.Y -= c.Measure(t.hint, area.Dx(), smallStyle).Y
		area.Max.Y = t.hintBox.Min.Y - gap*s
	}
	height := max((buttonSize+gap)*s, room.Target)
	width, line := height, gfx.Box(area.Min.X, area.Max.Y-height, area.Dx(), height)
	if area.Dx() >= buttons*width+shortestTrack*s {
		line.Min.X, line.Max.X = line.Min.X+leading*width, line.Max.X-(buttons-leading)*width
	} else {
		width, line = area.Dx()/buttons, line.Sub(image.Pt(0, height))
	}
	for i := range buttons {
		x := area.Min.X + i*width
		if i >= leading {
			x = area.Max.X - (buttons-i)*width
		}
		t.boxes[backButton+control(i)] = gfx.Box(x, area.Max.Y-height, width, height)
	}
	t.boxes[timeline] = line
	inner := gfx.Around(gfx.Middle(line), line.Dx()-6*gap*s, (buttonSize+gap)*s)
	t.caption, t.track = gfx.Box(inner.Min.X, inner.Min.Y, inner.Dx(), captionHeight*s), gfx.Box(inner.Min.X, inner.Max.Y-6*s, inner.Dx(), 3*s)
	above.Max.Y = line.Min.Y - gap*s
	t.strip = image.Rect(0, above.Max.Y, c.Bounds().Dx(), c.Bounds().Dy())
	return above
}

func (t *transport) controlAt(p image.Point) control {
	for i, box := range t.boxes {
		if p.In(box) {
			return control(i)
		}
	}
	if !t.hidden && p.In(t.strip) {
		return none
	}
	return backdrop
}

func (t *transport) tickAt(x float64, of sim.Ticks) sim.Ticks {
	return sim.Ticks(max(0, min(1, (x-float64(t.track.Min.X))/float64(max(1, t.track.Dx())))) * float64(of))
}

func (t *transport) xOf(tick, of sim.Ticks) int {
	return t.track.Min.X + int(int64(t.track.Dx())*int64(tick)/int64(of))
}
