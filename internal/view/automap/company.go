package automap

import (
	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// company draws the friends, and what they have marked. Those beyond the view are held at its edge, so that the
// minimap always says which way they are.
func (p *plotter) company() {
	w, unit := p.world, float64(p.canvas.Scale)
	radius, edge := max(0.4*float64(p.Zoom), 2.4*unit), p.Area.Inset(4*p.canvas.Scale)
	held := func(at gfx.Vec) gfx.Vec {
		at = p.place(at)
		return gfx.Vec{X: max(float64(edge.Min.X), min(float64(edge.Max.X), at.X)), Y: max(float64(edge.Min.Y), min(float64(edge.Max.Y), at.Y))}
	}
	for i := 0; w.Options.Mode == sim.Coop && i < len(w.Players); i++ {
		friend := &w.Players[i]
		if friend.Mark.Left > 0 {
			p.canvas.Ring(held(Tiles(friend.Mark.At.Vec)), 1.4*radius, unit, livery.Color(friend.Seat))
		}
		if friend.Presence != sim.Here || friend.Seat == p.Seat && !p.everyone {
			continue
		}
		at := held(Tiles(friend.Pos))
		if friend.Alive() {
			p.canvas.Line(at, at.Toward(friend.Angle.Radians(), 2*radius), unit, livery.Color(friend.Seat))
		} else {
			p.canvas.Disc(at, 1.8*radius, gfx.Blood)
		}
		p.stamps.Draw(p.canvas, friend.Seat, at, radius)
	}
}

// DrawOverview fills a view's area with the part of the chart that holds all the players.
func (c *Chart) DrawOverview(canvas *gfx.Canvas, v View) {
	const leastSpan, spare = 24, 10 // tiles
	low, high := v.Player, v.Player
	for i := range c.world.Players {
		if p := &c.world.Players[i]; p.Presence == sim.Here {
			at := Tiles(p.Pos)
			low, high = gfx.Vec{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, gfx.Vec{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
		}
	}
	v.Centre = gfx.Vec{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}
	v.Zoom = max(2, min(v.Area.Dx()/max(leastSpan, int(high.X-low.X)+spare), v.Area.Dy()/max(leastSpan, int(high.Y-low.Y)+spare)))
	p := c.plotter(canvas, v)
	p.everyone = true
	p.drawOn(&c.overview)
}
