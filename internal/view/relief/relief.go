// Package relief owns the signs by which every map shows heights: the editor's plan, the automap and gloomcast map.
// A level of one storey has none of them.
package relief

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
)

// A Sign stands for one thing that heights make.
type Sign uint8

// The signs.
const (
	None Sign = iota
	Ledge
	Stairs
	Lift
	LowWall
	Tower
)

func (s Sign) String() string {
	return [...]string{"", "ledge", "stairs", "lift", "low wall", "tower"}[s]
}

const ledgeColor, liftColor = gfx.Ember, gfx.Gold

// Draw draws a sign alone, for a key.
func (s Sign) Draw(c *gfx.Canvas, r image.Rectangle) {
	south := level.Point{Y: 1}
	switch s {
	case Ledge:
		top := image.Rect(r.Min.X, r.Min.Y, r.Max.X, gfx.Middle(r).Y)
		Tint(c, top, 2*level.Tile)
		drawDrop(c, r.Add(image.Pt(0, top.Dy())), level.Point{Y: -1})
	case Stairs:
		drawTreads(c, r, south)
	case Lift:
		drawLift(c, r)
	case LowWall:
		c.Fill(r, gfx.Fade(gfx.Black, 50))
		for _, corner := range [...]gfx.Vec{{X: 0, Y: 0}, {X: 0.5, Y: 0.5}} {
			c.Line(within(r, corner.X+0.1, corner.Y+0.4), within(r, corner.X+0.4, corner.Y+0.1), float64(line(r)), gfx.Bone)
		}
		c.Line(within(r, 0.1, 0.9), within(r, 0.9, 0.1), float64(line(r)), gfx.Bone)
	case Tower:
		c.Fill(r, gfx.Fade(gfx.White, 60))
		c.Outline(r.Inset(r.Dx()/5), line(r), gfx.White)
	}
}

// SignAt returns the sign that tells most about the cell at p.
func SignAt(l *level.Level, p level.Point) Sign {
	switch here := l.At(p); {
	case here.Rise > level.Tile:
		return Tower
	case here.Rise > 0:
		return LowWall
	case here.Shape.Fixed():
		return None
	case here.Lift():
		return Lift
	case upstairs(l, p) != level.Point{}:
		return Stairs
	}
	for _, side := range level.Sides() {
		if rise(l, p, side) < -level.Step {
			return Ledge
		}
	}
	return None
}

// rise returns how far the floor on one side of p is above p's own, at their nearest, or 0 if that side has none.
func rise(l *level.Level, p, side level.Point) level.Height {
	next := l.At(p.Add(side))
	if next.Shape.Fixed() {
		return 0
	}
	from, to := l.At(p).Footing(), next.Footing()
	return max(0, to.Low-from.High) + min(0, to.High-from.Low)
}

// upstairs returns the way up, if p is a step between a lower floor and a higher.
func upstairs(l *level.Level, p level.Point) level.Point {
	isStep := func(h level.Height) bool { return h > 0 && h <= level.Step }
	for _, side := range level.Sides() {
		if isStep(rise(l, p, side)) && isStep(-rise(l, p, level.Point{}.Sub(side))) {
			return side
		}
	}
	return level.Point{}
}

// Tint makes a floor lighter the higher it is. The first steps count most, since most levels keep near the ground.
func Tint(c *gfx.Canvas, r image.Rectangle, elevation level.Height) {
	if h := int(elevation); h > 0 {
		c.Fill(r, gfx.Fade(gfx.White, uint8(170*h/(h+20))))
	} else if h < 0 {
		c.Dim(r, uint8(230*h/(h-6)))
	}
}

// Draw shows the heights of the cell at p, over its floor or its wall. It keeps within the cell's square.
func Draw(c *gfx.Canvas, r image.Rectangle, l *level.Level, p level.Point) {
	here := l.At(p)
	if here.Shape.Fixed() {
		SignAt(l, p).Draw(c, r)
		return
	}
	Tint(c, r, here.Elevation)
	if here.Lift() {
		drawLift(c, r)
	} else if way := upstairs(l, p); way != (level.Point{}) {
		drawTreads(c, r, way)
	}
	for _, side := range level.Sides() {
		switch h := rise(l, p, side); {
		case h > level.Step:
			drawDrop(c, r, side)
		case h > 0:
			c.Fill(strip(r, side, 0, line(r)), gfx.Fade(gfx.Black, 150))
		case h < -level.Step:
			c.Fill(strip(r, side, 0, line(r)), ledgeColor)
		case h < 0:
			c.Fill(strip(r, side, 0, line(r)), gfx.Fade(gfx.Bone, 150))
		}
	}
}

func line(r image.Rectangle) int { return max(1, r.Dx()/14) }

func within(r image.Rectangle, x, y float64) gfx.Vec {
	return gfx.Vec{X: float64(r.Min.X) + x*float64(r.Dx()), Y: float64(r.Min.Y) + y*float64(r.Dy())}
}

// strip returns a band across a square, some way in from one of its sides.
func strip(r image.Rectangle, side level.Point, inset, width int) image.Rectangle {
	out := image.Pt(int(side.X), int(side.Y))
	return r.Intersect(r.Add(out.Mul(r.Dx() - width))).Sub(out.Mul(inset))
}

// drawDrop draws the foot of a ledge on one side of a square, with teeth that point the way down, as on a survey map.
func drawDrop(c *gfx.Canvas, r image.Rectangle, side level.Point) {
	c.Fill(strip(r, side, 0, r.Dx()/3), gfx.Fade(gfx.Black, 90))
	x, y := float64(side.X), float64(side.Y)
	at := func(along, in float64) gfx.Vec { return within(r, 0.5+x*(0.5-in)+y*along, 0.5+y*(0.5-in)+x*along) }
	for _, along := range [...]float64{-0.25, 0.25} {
		c.Polygon(ledgeColor, at(along-0.14, 0), at(along+0.14, 0), at(along, 0.28))
	}
}

func drawTreads(c *gfx.Canvas, r image.Rectangle, up level.Point) {
	treads := min(3, r.Dx()/3)
	for n := 1; n <= treads; n++ {
		inset := n*r.Dx()/treads - line(r)
		c.Fill(strip(r, up, inset-line(r), line(r)), gfx.Fade(gfx.Black, 90))
		c.Fill(strip(r, up, inset, line(r)), gfx.Fade(gfx.Bone, 150))
	}
}

func drawLift(c *gfx.Canvas, r image.Rectangle) {
	c.Fill(r, gfx.Fade(gfx.Black, 130))
	c.Outline(r, line(r), liftColor)
	c.Polygon(liftColor, within(r, 0.5, 0.16), within(r, 0.74, 0.44), within(r, 0.26, 0.44))
	c.Polygon(liftColor, within(r, 0.5, 0.84), within(r, 0.26, 0.56), within(r, 0.74, 0.56))
}
