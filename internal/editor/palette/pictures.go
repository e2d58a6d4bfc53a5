package palette

import (
	"image"
	"math"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
)

// Pictures holds the art of the palette and the map, at the sizes in which it shows.
type Pictures struct {
	whole  map[subject]*picture.Image
	fitted map[fitting]*picture.Image
	theme  content.Theme
	allow  int // more to be baked in this frame
}

// A subject is what a picture shows: a thing, or else a cell.
type subject struct {
	thing *content.Thing
	tint  content.Color
	cell  level.Cell
}

// portrait returns the subject of a thing. An enemy of one's own is its original, dyed.
func portrait(t *content.Thing) subject { return subject{thing: t.Original(), tint: t.Tint()} }

type fitting struct {
	subject
	side int
}

// Begin begins a frame of a level in a theme. Pictures appear a few at a time, so that turning a page never holds the game up.
func (p *Pictures) Begin(theme content.Theme) {
	const perFrame, mostFitted = 2, 400
	if p.whole == nil {
		p.whole = map[subject]*picture.Image{}
	}
	if p.fitted == nil || len(p.fitted) > mostFitted {
		p.fitted = map[fitting]*picture.Image{}
	}
	p.allow, p.theme = perFrame, theme
}

// square returns the picture of a subject in a square, or nil if it must wait for a later frame.
func (p *Pictures) square(s subject, side int) *picture.Image {
	key := fitting{s, max(1, side)}
	if p.fitted[key] != nil {
		return p.fitted[key]
	}
	tint := s.tint
	if s.tint = 0; p.whole[s] == nil {
		if p.allow == 0 {
			return nil
		}
		p.allow--
		p.whole[s] = s.bake()
	}
	m, c := picture.New(key.side, key.side), gfx.New()
	c.Begin(m, 1)
	c.Fit(p.whole[s], c.Bounds())
	if tint != 0 {
		dye(m, tint.Or(0))
	}
	p.fitted[key] = m
	return m
}

// dye multiplies a picture by a colour, given as 0xRRGGBB.
func dye(m *picture.Image, rgb uint32) {
	tint := picture.Hex(rgb)
	for y := range m.H {
		row := m.Row(y)
		for x, pixel := range row {
			for shift := 0; shift < 24; shift += 8 {
				row[x] = row[x]&^(0xff<<shift) | (pixel>>shift&0xff)*(tint>>shift&0xff)/0xff<<shift
			}
		}
	}
}

// Thing returns the picture of a thing in a square, or nil if it must wait for a later frame.
func (p *Pictures) Thing(t *content.Thing, side int) *picture.Image {
	return p.square(portrait(t), side)
}

func (s subject) bake() *picture.Image {
	switch c := s.cell; {
	case s.thing != nil && s.thing.Class == content.Enemy:
		return creature.Bake(s.thing, content.Stand, 0, 0, nil).Image
	case s.thing != nil:
		return prop.Bake(s.thing, 0, nil).Image
	case c.Cracked():
		return surface.Piece{Material: c.Material}.Cracked()
	case c.Shape == level.Door:
		return surface.Door(c.Material, c.Lock, c.Link != 0)
	case c.Shape == level.Switch:
		return surface.Switch(c.Material, false)
	case c.Shape == level.PushWall:
		return surface.Secret(c.Material)
	case c.Shape == level.ExitSwitch:
		return surface.Exit(c.Material, surface.Open)
	case c.Shape == level.ExitPad:
		return surface.ExitPad(c.Material, surface.Open)
	}
	return surface.Paint(s.cell.Material, 0)
}

// subjectOf returns what stands for a brush, in a theme's own materials where the brush names none.
func subjectOf(b editor.Brush, theme level.Palette) subject {
	c := level.Cell{Shape: b.Cell.Shape, Material: b.Cell.Material, Lock: b.Cell.Lock, Link: min(b.Cell.Link, 1)}
	switch {
	case b.Layer == editor.Things:
		return portrait(b.Thing.Kind)
	case b.Layer == editor.Roof:
		c.Material = b.Cell.Ceiling
	case c.Shape == level.Floor:
		c.Material = b.Cell.Floor
	case b.Cell.Cracked():
		c.Material, c.Hidden = theme.Walls[0], true
	case c.Material != content.NoMaterial:
	case c.Shape == level.Door:
		c.Material = theme.Door
	case c.Shape == level.ExitPad || b.Layer == editor.Shade:
		c.Material = theme.Floor
	default:
		c.Material = theme.Walls[0]
	}
	return subject{cell: c}
}

// DrawBrush draws a brush's picture in a square.
func (p *Pictures) DrawBrush(c *gfx.Canvas, r image.Rectangle, b editor.Brush) {
	at, radius := gfx.At(gfx.Middle(r)), float64(r.Dx())/2
	switch {
	case isSection(b):
		drawSection(c, r, b)
	case b.Layer == editor.Wires:
		drawWire(c, r, b.Wire)
	case b.Layer == editor.Start:
		c.Ring(at, radius*0.8, radius/8, gfx.White)
		c.Arrowhead(at, 0, radius*0.55, gfx.Green)
	case b.Layer == editor.Lights:
		for size := 0.9; size > 0.1; size -= 0.1 {
			c.Disc(at, radius*size, gfx.Fade(picture.Hex(b.Light.Color), 48))
		}
	case b.Cell.Ceiling == content.Sky && b.Layer == editor.Roof:
		c.Gradient(r, gfx.Shade(gfx.Azure, -190), gfx.Shade(gfx.Azure, -60))
		c.Disc(at.Toward(-math.Pi/4, radius/2), radius/4, gfx.Bone)
	default:
		if m := p.square(subjectOf(b, level.PaletteOf(p.theme)), r.Dx()); m != nil {
			c.Image(m, r.Min)
		}
		if b.Cell.Shape == level.PushWall {
			DrawSign(c, at, "?", gfx.Violet) // it is meant to look like any wall
		}
		if b.Layer == editor.Shade {
			c.Dim(r, b.Cell.Gloom*2+b.Cell.Gloom/3)
		}
	}
}

// DrawSign draws a dark character on a bright disc.
func DrawSign(c *gfx.Canvas, at gfx.Vec, text string, color picture.Color) {
	c.Disc(at, 5.5*float64(c.Scale), color)
	c.Text(int(at.X), int(at.Y)-7*c.Scale/2, text, gfx.Style{Color: gfx.Black, Align: gfx.Center, Flat: true})
}
