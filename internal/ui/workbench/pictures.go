package workbench

import (
	"image"
	"math"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/editor"
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/ui/draw"
)

// pictures holds the art of the palette and the map, at the sizes in which it shows.
type pictures struct {
	whole  map[subject]*picture.Image
	fitted map[fitting]*picture.Image
	allow  int // more to be baked in this frame
}

// A subject is what a picture shows: a thing, or else a cell.
type subject struct {
	thing kind.Thing
	cell  level.Cell
}

type fitting struct {
	subject
	side int
}

// ration begins a frame. Pictures appear a few at a time, so that turning a page never holds the game up.
func (p *pictures) ration() {
	const perFrame, mostFitted = 2, 400
	if p.whole == nil {
		p.whole = map[subject]*picture.Image{}
	}
	if p.fitted == nil || len(p.fitted) > mostFitted {
		p.fitted = map[fitting]*picture.Image{}
	}
	p.allow = perFrame
}

// square returns the picture of a subject in a square, or nil if it must wait for a later frame.
func (p *pictures) square(s subject, side int) *picture.Image {
	key := fitting{s, max(1, side)}
	if p.fitted[key] != nil {
		return p.fitted[key]
	}
	if p.whole[s] == nil {
		if p.allow == 0 {
			return nil
		}
		p.allow--
		p.whole[s] = s.bake()
	}
	m, c := picture.New(key.side, key.side), draw.New()
	c.Begin(m, 1)
	c.Fit(p.whole[s], c.Bounds())
	p.fitted[key] = m
	return m
}

func (s subject) bake() *picture.Image {
	switch c := s.cell; {
	case s.thing.Class() == kind.Enemy:
		return creature.Bake(s.thing, kind.Stand, 0, 0).Image
	case s.thing != kind.NoThing:
		return prop.Bake(s.thing, 0).Image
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
	c := level.Cell{Shape: b.Cell.Shape, Material: b.Cell.Material, Lock: b.Cell.Lock, Link: b.Cell.Link}
	switch {
	case b.Layer == editor.Things:
		return subject{thing: b.Thing.Kind}
	case b.Layer == editor.Roof:
		c.Material = b.Cell.Ceiling
	case c.Shape == level.Floor:
		c.Material = b.Cell.Floor
	case c.Material != kind.NoMaterial:
	case c.Shape == level.Door:
		c.Material = theme.Door
	case c.Shape == level.ExitPad || b.Layer == editor.Shade:
		c.Material = theme.Floor
	default:
		c.Material = theme.Walls[0]
	}
	return subject{cell: c}
}

// drawBrush draws a brush's picture in a square.
func (w *Workbench) drawBrush(c *draw.Canvas, r image.Rectangle, b editor.Brush) {
	at, radius := centre(r), float64(r.Dx())/2
	switch {
	case b.Layer == editor.Start:
		c.Ring(at, radius*0.8, radius/8, draw.White)
		c.Arrowhead(at, 0, radius*0.55, draw.Green)
	case b.Layer == editor.Lights:
		for size := 0.9; size > 0.1; size -= 0.1 {
			c.Disc(at, radius*size, draw.Fade(picture.Hex(b.Light.Color), 48))
		}
	case b.Cell.Ceiling == kind.Sky && b.Layer == editor.Roof:
		c.Gradient(r, draw.Shade(draw.Azure, -190), draw.Shade(draw.Azure, -60))
		c.Disc(at.Toward(-math.Pi/4, radius/2), radius/4, draw.Bone)
	default:
		if m := w.pictures.square(subjectOf(b, level.PaletteOf(w.Doc.Level().Theme)), r.Dx()); m != nil {
			c.Image(m, r.Min)
		}
		if b.Cell.Shape == level.PushWall {
			drawSign(c, at, "?", draw.Violet) // it is meant to look like any wall
		}
		if b.Layer == editor.Shade {
			c.Dim(r, b.Cell.Gloom*2+b.Cell.Gloom/3)
		}
	}
}

// drawFigure draws a thing on the map as it looks in play, where the cells are large enough for that.
func (w *Workbench) drawFigure(c *draw.Canvas, box image.Rectangle, t level.Thing) bool {
	const legible = 16
	if box.Dx() < legible || t.Kind.Key() != kind.NoKey {
		return false
	}
	m := w.pictures.square(subject{thing: t.Kind}, box.Dx()*9/10)
	if m == nil {
		w.viewport.stale = true
		return false
	}
	at, size := centre(box), float64(box.Dx())
	if t.Kind.Class() == kind.Enemy {
		color, angle := draw.Blood, fixed.Degrees(t.Facing).Radians()
		if t.Ambush {
			color = draw.Violet
		}
		c.Disc(at, size/2, draw.Fade(color, 120))
		c.Ring(at, size/2, size/16, color)
		c.Arrowhead(at.Toward(angle, size*0.55), angle, size/5, draw.Bone)
	}
	c.Image(m, draw.Around(draw.Middle(box), m.W, m.H).Min)
	if t.Skip != (level.Thing{}).Skip {
		c.Disc(at.Toward(-math.Pi/4, size/2), size/8, draw.Azure)
	}
	return true
}

func centre(r image.Rectangle) draw.Vec { return draw.At(draw.Middle(r)) }
