package menu

import (
	"image"
	"slices"
	"strings"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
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

// Measures of a bar, in interface pixels.
const (
	widestKey = 96
	keyGap    = 4
	keyHeight = 24
)

// Height returns how much of the foot of its room the bar takes.
func (b *Bar) Height(c *gfx.Canvas, room Room) int {
	columns := b.columns(c, room)
	return (len(b.items)+columns-1)/columns*rowPitch(c, room) + keyGap*c.Scale
}

func rowPitch(c *gfx.Canvas, room Room) int {
	return max(keyHeight*c.Scale, room.Target) + keyGap*c.Scale
}

// columns returns how many buttons go in a row. Only an upright room has the height for more rows than one.
func (b *Bar) columns(c *gfx.Canvas, room Room) int {
	n := max(1, len(b.items))
	if all, _ := pitches(c, b.items); all+keyGap*c.Scale > room.Area.Dx() && room.Area.Dx() < c.Bounds().Dy() {
		return (n + 1) / 2
	}
	return n
}

// pitch returns the width that a button needs for its words, with the gap after it.
func (it *Item) pitch(c *gfx.Canvas) int {
	return max(c.Width(it.Label, gfx.Style{}), c.Width(it.Value, keyStyle)) + (keyGap+6)*c.Scale
}

// pitches returns what some buttons need together, and the most that one does.
func pitches(c *gfx.Canvas, items []Item) (all, most int) {
	for i := range items {
		pitch := items[i].pitch(c)
		all, most = all+pitch, max(most, pitch)
	}
	return all, most
}

// Draw draws the bar at the foot of its room.
func (b *Bar) Draw(c *gfx.Canvas, room Room) {
	gap, columns := keyGap*c.Scale, b.columns(c, room)
	row := gfx.Box(room.Area.Min.X+gap, room.Area.Max.Y-b.Height(c, room)+gap, room.Area.Dx()-gap, rowPitch(c, room))
	for first := 0; first < len(b.items); first += columns {
		spread(c, b.items[first:min(first+columns, len(b.items))], row)
		row = row.Add(image.Pt(0, row.Dy()))
	}
	for i := range b.items {
		drawKey(c, &b.items[i], i == b.focus && !b.Loose, i == b.focus && b.pressed)
	}
}

// spread places buttons along a row. They are alike if their words fit, and otherwise share it by need.
func spread(c *gfx.Canvas, items []Item, row image.Rectangle) {
	gap, n := keyGap*c.Scale, len(items)
	all, most := pitches(c, items)
	width := min(n*max(widestKey*c.Scale+gap, most), row.Dx())
	x := row.Min.X + (row.Dx()-width)/2
	for i := range items {
		pitch := width / n
		if most > pitch {
			pitch = width * items[i].pitch(c) / all
		}
		items[i].box = gfx.Box(x, row.Min.Y, pitch-gap, row.Dy()-gap)
		x += pitch
	}
}

var keyStyle = gfx.Style{Face: gfx.Small, Color: gfx.Ash, Align: gfx.Center}

// drawKey draws an item as a plate with its label, and below that its value.
func drawKey(c *gfx.Canvas, it *Item, chosen, pressed bool) {
	s, r := c.Scale, it.box
	color := gfx.Mix(gfx.Slate, gfx.Iron, 70)
	if chosen {
		color = gfx.Mix(gfx.Slate, gfx.Ember, 70)
	}
	c.Outline(r.Inset(-s), s, gfx.Black)
	if pressed {
		c.Sunken(r, color)
	} else {
		c.Raised(r, color)
	}
	if chosen {
		c.Corners(r.Inset(-s), 4*s, s, gfx.Gold)
	}
	r = r.Inset(s)
	if middle := gfx.Middle(r).Y; it.Value != "" {
		c.Label(image.Rect(r.Min.X, middle+2*s, r.Max.X, middle+8*s), it.Value, keyStyle)
		r.Min.Y, r.Max.Y = middle-8*s, middle+s
	}
	c.Label(r, it.Label, gfx.Style{Color: it.color(chosen), Align: gfx.Center})
}

// Speech returns the chosen button, for a screen reader. A loose bar has none, so it names each with its key.
func (b *Bar) Speech() string {
	if !b.Loose {
		return b.items[b.focus].speech(b.focus+1, len(b.items))
	}
	var parts []string
	for _, it := range b.items {
		parts = append(parts, strings.TrimPrefix(it.Value+": "+it.Label, ": "))
	}
	return strings.Join(parts, ". ")
}
