package menu

import (
	"image"
	"slices"

	"gloomcast/internal/input"
	"gloomcast/internal/ui/draw"
)

// A Bar is a row of buttons along the foot of a screen that is mostly a picture.
type Bar struct {
	// Loose is for screens that need the directions for themselves: the buttons answer only to a pointer.
	Loose bool

	items   []Item
	focus   int
	pressed bool
	beside  bool // a pointer has landed, on no button
}

// SetItems replaces the buttons. A button's Value names its key.
func (b *Bar) SetItems(items ...Item) {
	keepBoxes(items, b.items)
	b.items, b.focus = items, min(b.focus, len(items)-1)
}

// TappedBeside follows a pointer, and reports whether it has just finished a tap that was on no button.
func (b *Bar) TappedBeside(p input.Pointer) (tapped bool) {
	switch p.Phase {
	case input.Landed:
		b.beside = !b.Covers(p.At())
	case input.Lifted, input.Cancelled:
		tapped, b.beside = b.beside && p.Phase == input.Lifted, false
	}
	return tapped
}

// Handle acts on an intent.
func (b *Bar) Handle(in input.Intent) Result {
	n := len(b.items)
	switch pressed := in.Pressed; {
	case in.Pointer.Phase != input.Absent:
		return b.point(in.Pointer)
	case b.Loose:
	case pressed.Has(input.Confirm):
		return b.items[b.focus].activate()
	case pressed.Has(input.Left) || pressed.Has(input.Up):
		b.focus = (b.focus + n - 1) % n
		return Moved
	case pressed.Has(input.Right) || pressed.Has(input.Down):
		b.focus = (b.focus + 1) % n
		return Moved
	}
	return Nothing
}

func (b *Bar) itemAt(p image.Point) int {
	return slices.IndexFunc(b.items, func(it Item) bool { return p.In(it.box) })
}

// Covers reports whether a point is on a button.
func (b *Bar) Covers(p image.Point) bool { return b.itemAt(p) >= 0 }

func (b *Bar) point(p input.Pointer) Result {
	i := b.itemAt(p.At())
	switch {
	case p.Phase == input.Lifted || p.Phase == input.Cancelled:
		tapped := b.pressed && i == b.focus && p.Phase == input.Lifted
		if b.pressed = false; tapped {
			return b.items[i].activate()
		}
	case i < 0:
	case p.Phase == input.Landed:
		b.focus, b.pressed = i, true
	case !b.pressed && !p.Finger && i != b.focus:
		b.focus = i
		return Moved
	}
	return Nothing
}

// Height returns how much of the foot of its room the bar takes.
func (b *Bar) Height(c *draw.Canvas, room Room) int { return max(24*c.Scale, room.Target) + 8*c.Scale }

// Draw draws the bar at the foot of its room.
func (b *Bar) Draw(c *draw.Canvas, room Room) {
	const widest, gap = 96, 4
	s, n := c.Scale, len(b.items)
	pitch, height := min((widest+gap)*s, (room.Area.Dx()-gap*s)/n), b.Height(c, room)
	x := draw.Middle(room.Area).X - (pitch*n-gap*s)/2
	for i := range b.items {
		it := &b.items[i]
		it.box = draw.Box(x+i*pitch, room.Area.Max.Y-height+gap*s, pitch-gap*s, height-2*gap*s)
		drawKey(c, it, i == b.focus && !b.Loose, i == b.focus && b.pressed)
	}
}

// drawKey draws an item as a plate with its label, and below that its value.
func drawKey(c *draw.Canvas, it *Item, chosen, pressed bool) {
	s, r := c.Scale, it.box
	color := draw.Mix(draw.Slate, draw.Iron, 70)
	if chosen {
		color = draw.Mix(draw.Slate, draw.Ember, 70)
	}
	c.Outline(r.Inset(-s), s, draw.Black)
	if pressed {
		c.Sunken(r, color)
	} else {
		c.Raised(r, color)
	}
	if chosen {
		c.Corners(r.Inset(-s), 4*s, s, draw.Gold)
	}
	r = r.Inset(s)
	if middle := draw.Middle(r).Y; it.Value != "" {
		quiet := draw.Style{Face: draw.Small, Color: draw.Ash, Align: draw.Center}
		c.Label(image.Rect(r.Min.X, middle+2*s, r.Max.X, middle+8*s), it.Value, quiet)
		r.Min.Y, r.Max.Y = middle-8*s, middle+s
	}
	c.Label(r, it.Label, draw.Style{Color: it.color(chosen), Align: draw.Center})
}

// Speech returns the chosen button, for a screen reader.
func (b *Bar) Speech() string { return b.items[b.focus].speech(b.focus+1, len(b.items)) }
