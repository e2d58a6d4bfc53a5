package palette

import (
	"image"
	"math"

	"gloomcast/internal/editor"
	"gloomcast/internal/gfx"
	"gloomcast/internal/ui/topdown"
)

func wires() []Swatch {
	wire := func(name, help string, w editor.Wire) Swatch {
		return Swatch{name, help, editor.Brush{Layer: editor.Wires, Wire: w}}
	}
	return []Swatch{
		wire("Wire", "Choose a switch, item, foe, machine or floor, then what it opens or brings", editor.Opens),
		wire("Shutting wire", "Choose what fires, then the door that it locks or the light that it puts out", editor.Shuts),
		wire("Teleporter", "Choose its floor, then where it leads", editor.Teleports),
		wire("Cut wires", "Takes the links from a cell", editor.Cuts),
	}
}

// SecondEnd says what to choose once the first end of a wire has been.
func SecondEnd(w editor.Wire) string {
	switch w {
	case editor.Shuts:
		return "Choose the door that it locks, or the light that it puts out"
	case editor.Teleports:
		return "Choose the floor that it leads to"
	}
	return "Choose what answers: a door, wall, foe, item, light, lift, teleporter or exit"
}

func drawWire(c *gfx.Canvas, r image.Rectangle, w editor.Wire) {
	c.Fill(r, gfx.Ink)
	middle, size := gfx.At(gfx.Middle(r)), float64(r.Dx())
	if w == editor.Teleports {
		topdown.DrawTeleporter(c, r.Inset(r.Dx()/8))
		return
	}
	const angle = -math.Pi / 4
	from, to := middle.Toward(angle, -size*0.38), middle.Toward(angle, size*0.32)
	c.Line(from, to, size/14, topdown.LinkColor)
	c.Disc(from, size/8, topdown.LinkColor)
	across := func(at gfx.Vec, reach, width float64) {
		c.Line(at.Toward(-angle, -reach), at.Toward(-angle, reach), width, gfx.Blood)
	}
	switch w {
	case editor.Shuts:
		across(to, size/6, size/8)
	case editor.Cuts:
		c.Disc(to, size/8, topdown.LinkColor)
		c.Disc(middle, size/7, gfx.Ink)
		across(middle, size/3, size/14)
	default:
		c.Arrowhead(to, angle, size/5, topdown.LinkColor)
	}
}
