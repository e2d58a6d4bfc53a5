package hud

import (
	"image"
	"math"

	"gloomcast/internal/gfx"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// drawPointers shows where the friends are, through walls, and what has been marked. Rivals have to be found.
func (h *HUD) drawPointers(c *gfx.Canvas, o *Options, view, free image.Rectangle) {
	const overHead, overBody = 0.95, 0.35 // tiles
	w, unit := h.world, float64(c.Scale)
	for i := 0; !Rivals(w) && i < len(w.Players); i++ {
		p := &w.Players[i]
		if m := &p.Mark; m.Left > 0 {
			at := pointAt(c, &o.Camera, view, free, m.At.X.Float(), m.At.Y.Float(), m.At.Z.Float(), p.Seat)
			swell := max(0, 1-float64(sim.MarkTime-m.Left)/float64(sim.Second/3)) // it closes in as it is set
			c.Ring(at, (6+10*swell)*unit, 1.5*unit, livery.Color(p.Seat))
			h.stamps.Draw(c, p.Seat, at, 2*unit)
		}
		if p.Seat == h.seat || p.Presence != sim.Here {
			continue
		}
		between := func(last, now float64) float64 { return last + (now-last)*o.Between }
		x, y, z := between(p.Last.X.Float(), p.Pos.X.Float()), between(p.Last.Y.Float(), p.Pos.Y.Float()), p.Z.Float()
		if p.Alive() {
			h.stamps.Draw(c, p.Seat, pointAt(c, &o.Camera, view, free, x, y, z+overHead, p.Seat), 2.6*unit)
			continue
		}
		at := pointAt(c, &o.Camera, view, free, x, y, z+overBody, p.Seat)
		c.Disc(at, 6*unit, gfx.Blood)
		h.stamps.Draw(c, p.Seat, at, 3*unit)
	}
}

// pointAt returns where a place lies in the view. One that lies outside it is brought to the edge of the free part,
// and given an arrow in a seat's colour that says which way to turn.
func pointAt(c *gfx.Canvas, eye *raycast.Camera, view, free image.Rectangle, x, y, z float64, seat sim.Seat) gfx.Vec {
	const nearest = 0.05
	sin, cos := math.Sincos(eye.Heading)
	ahead, right := (x-eye.X)*cos+(y-eye.Y)*sin, (y-eye.Y)*cos-(x-eye.X)*sin
	unit, middle, scale := float64(c.Scale), gfx.At(gfx.Middle(view)), eye.Focal/max(ahead, nearest)
	at := gfx.Vec{X: middle.X + right*scale, Y: middle.Y + float64(eye.Shift) + (eye.Z-z)*scale}
	edge := free.Inset(10 * c.Scale)
	if ahead < nearest || at.X < float64(edge.Min.X) || at.X > float64(edge.Max.X) {
		// The further behind it is, the lower it shows, so that two on one side are seldom in one place.
		way, behind := 0.0, math.Abs(math.Atan2(right, ahead))/math.Pi
		at = gfx.Vec{X: float64(edge.Max.X), Y: middle.Y + behind*(float64(edge.Max.Y)-middle.Y)}
		if right < 0 {
			way, at.X = math.Pi, float64(edge.Min.X)
		}
		c.Arrowhead(at.Toward(way, 8*unit), way, 3*unit, livery.Color(seat))
	}
	at.Y = max(float64(edge.Min.Y), min(float64(edge.Max.Y), at.Y))
	return at
}
