package automap

import (
	"image"
	"slices"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// A floor is the minimap's ground, kept as a picture, because its hundreds of cells cost more than the rest of the HUD.
type floor struct {
	image  *picture.Image
	canvas *gfx.Canvas
	middle image.Point // the cell whose corner is at its middle
	period sim.Ticks
}

// floorLife is how late a newly seen cell may show.
const floorLife = sim.Second / 8

// DrawMinimap draws the player's surroundings in a small frame.
func (c *Chart) DrawMinimap(canvas *gfx.Canvas, v View) {
	const tilesAcross = 15
	s, frame := canvas.Scale, v.Area
	v.Area, v.Centre, v.Zoom = frame.Inset(s), v.Player, max(3, frame.Dx()/tilesAcross)
	p := c.plotter(canvas, v)
	p.drawOn(&c.floors[v.Seat])
	canvas.Outline(frame, s, gfx.Fade(gfx.Iron, 230))
	canvas.Corners(frame, 5*s, s, gfx.Brass)
}

// drawOn draws the view with its ground from a floor.
func (p *plotter) drawOn(f *floor) {
	defer p.canvas.Unclip(p.canvas.Clip(p.Area))
	ground := p.floorFor(f, p.View)
	p.canvas.Image(ground, p.origin.Add(f.middle.Mul(p.Zoom)).Sub(image.Pt(ground.W/2, ground.H/2)))
	p.overlay()
}

// floorFor returns the ground round a view's centre, with a cell to spare on each side for it to slide by.
func (c *Chart) floorFor(f *floor, v View) *picture.Image {
	size := v.Area.Size().Add(image.Pt(2*v.Zoom+2, 2*v.Zoom+2))
	middle, period := image.Pt(int(v.Centre.X), int(v.Centre.Y)), c.world.Tick/floorLife
	if f.image == nil {
		f.image, f.canvas = new(picture.Image), gfx.New()
	}
	if pixels := size.X * size.Y; f.image.W != size.X || f.image.H != size.Y {
		*f.image = picture.Image{W: size.X, H: size.Y, Pix: slices.Grow(f.image.Pix[:0], pixels)[:pixels]}
	} else if middle == f.middle && period == f.period {
		return f.image
	}
	f.middle, f.period = middle, period
	f.canvas.Begin(f.image, 1)
	clear(f.image.Pix)
	f.canvas.Fill(f.canvas.Bounds(), gfx.Fade(gfx.Ink, 170))
	v.Area, v.Centre = f.canvas.Bounds(), gfx.Vec{X: float64(middle.X), Y: float64(middle.Y)}
	p := c.plotter(f.canvas, v)
	p.cells(p.ground)
	return f.image
}
