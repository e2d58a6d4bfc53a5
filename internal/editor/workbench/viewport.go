package workbench

import (
	"image"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/prove"
	"gloomcast/internal/ui/topdown"
)

// A viewport is the part of the map that shows.
type viewport struct {
	area   image.Rectangle
	middle gfx.Vec // the place on the map that is in the middle of the area, in cells
	zoom   float64 // pixels to a cell; 0 until the level has been fitted

	// The plan is drawn again only when it changes, and otherwise copied.
	plan   topdown.Plan
	image  *picture.Image
	canvas *gfx.Canvas
	stale  bool

	pictures *palette.Pictures
}

const leastZoom, mostZoom = 2, 96

func (v *viewport) cell() int { return max(leastZoom, int(v.zoom)) }

// origin returns where in the frame the cell 0,0 begins.
func (v *viewport) origin() image.Point {
	size := float64(v.cell())
	return gfx.Middle(v.area).Sub(image.Pt(int(math.Round(v.middle.X*size)), int(math.Round(v.middle.Y*size))))
}

func (v *viewport) box(p level.Point) image.Rectangle {
	size := v.cell()
	return gfx.Box(int(p.X)*size, int(p.Y)*size, size, size).Add(v.origin())
}

func (v *viewport) cellAt(at image.Point) level.Point {
	at, size := at.Sub(v.origin()), float64(v.cell())
	return level.Point{X: int32(math.Floor(float64(at.X) / size)), Y: int32(math.Floor(float64(at.Y) / size))}
}

func (v *viewport) pan(by image.Point) {
	size := float64(v.cell())
	v.middle.X, v.middle.Y = v.middle.X-float64(by.X)/size, v.middle.Y-float64(by.Y)/size
}

// magnify zooms, and keeps in its place what is under a point.
func (v *viewport) magnify(factor float64, about image.Point) {
	off := about.Sub(gfx.Middle(v.area))
	v.pan(off.Mul(-1))
	v.zoom = max(leastZoom, min(v.zoom*factor, mostZoom))
	v.pan(off)
}

// fit shows all that is built, with room to build more around a small level.
func (v *viewport) fit(l *level.Level) {
	var built image.Rectangle
	for i, c := range l.Cells {
		if p := l.Point(int32(i)); c.Shape != level.Void {
			built = built.Union(gfx.Box(int(p.X), int(p.Y), 1, 1))
		}
	}
	const leastCells = 17
	v.middle = gfx.Vec{X: float64(built.Min.X+built.Max.X) / 2, Y: float64(built.Min.Y+built.Max.Y) / 2}
	v.zoom = float64(max(leastZoom, min(v.area.Dx()/max(built.Dx()+2, leastCells), v.area.Dy()/max(built.Dy()+3, leastCells))))
}

// reveal pans as little as will show a cell and its neighbours.
func (v *viewport) reveal(p level.Point) {
	box := v.box(p).Inset(-min(2*v.cell(), v.area.Dy()/4))
	v.pan(image.Pt(
		max(0, v.area.Min.X-box.Min.X)+min(0, v.area.Max.X-box.Max.X),
		max(0, v.area.Min.Y-box.Min.Y)+min(0, v.area.Max.Y-box.Max.Y)))
}

func (v *viewport) draw(c *gfx.Canvas, l *level.Level, route []prove.Leg) {
	if v.zoom == 0 {
		v.fit(l)
	}
	v.middle = gfx.Vec{X: max(0, min(v.middle.X, float64(l.W))), Y: max(0, min(v.middle.Y, float64(l.H)))}
	if v.image == nil || v.image.W != v.area.Dx() || v.image.H != v.area.Dy() {
		v.image, v.canvas, v.stale = picture.New(v.area.Dx(), v.area.Dy()), gfx.New(), true
	}
	if p, origin := &v.plan, v.origin().Sub(v.area.Min); v.stale || p.Level != l || p.Origin != origin || p.Cell != v.cell() {
		p.Level, p.Origin, p.Cell, p.Route, v.stale = l, origin, v.cell(), route, false
		v.canvas.Begin(v.image, 1)
		v.drawGrid(l)
		p.Draw(v.canvas)
	}
	for y := range v.image.H {
		copy(c.Target().Row(v.area.Min.Y + y)[v.area.Min.X:], v.image.Row(y))
	}
}

var voidColor = picture.Hex(0x14161d)

// drawGrid draws the void, as squared paper.
func (v *viewport) drawGrid(l *level.Level) {
	c, size := v.canvas, v.cell()
	sheet := gfx.Box(0, 0, int(l.W)*size, int(l.H)*size).Add(v.plan.Origin)
	c.Fill(c.Bounds(), gfx.Ink)
	c.Fill(sheet, voidColor)
	const bold = 4
	for n := range int(max(l.W, l.H)) {
		color := gfx.Shade(voidColor, 14)
		if n%bold == 0 {
			color = gfx.Shade(voidColor, 28)
		} else if size < 8 {
			continue
		}
		c.Fill(gfx.Box(sheet.Min.X+n*size, sheet.Min.Y, 1, sheet.Dy()).Intersect(sheet), color)
		c.Fill(gfx.Box(sheet.Min.X, sheet.Min.Y+n*size, sheet.Dx(), 1).Intersect(sheet), color)
	}
	c.Outline(sheet.Inset(-1), 1, gfx.Brass)
}

// drawFigure draws a thing on the map as it looks in play, where the cells are large enough for that.
func (v *viewport) drawFigure(c *gfx.Canvas, box image.Rectangle, t level.Thing) bool {
	const legible = 16
	if box.Dx() < legible || t.Kind.Key != content.NoKey {
		return false
	}
	m := v.pictures.Thing(t.Kind, box.Dx()*9/10)
	if m == nil {
		v.stale = true
		return false
	}
	at, size := centre(box), float64(box.Dx())
	if t.Kind.Class == content.Enemy {
		color, angle := gfx.Blood, fixed.Degrees(t.Facing).Radians()
		if t.Ambush {
			color = gfx.Violet
		}
		c.Disc(at, size/2, gfx.Fade(color, 120))
		c.Ring(at, size/2, size/16, color)
		if t.Trait != content.NoTrait {
			c.Ring(at, size*0.6, size/16, gfx.Gold)
		}
		c.Arrowhead(at.Toward(angle, size*0.55), angle, size/5, gfx.Bone)
	}
	c.Image(m, gfx.Around(gfx.Middle(box), m.W, m.H).Min)
	if t.Skip != (level.Thing{}).Skip {
		c.Disc(at.Toward(-math.Pi/4, size/2), size/8, gfx.Azure)
	}
	return true
}
