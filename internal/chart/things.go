package chart

import (
	"image"
	"math"

	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/draw"
)

const (
	routeColor = draw.Green
	enemyColor = draw.Blood
)

// drawPaths draws the tracks of push-walls, the patrols and the route.
func (c *chart) drawPaths() {
	width := max(float64(c.cell)/10, 2)
	for i, cell := range c.level.Cells {
		if p := c.level.Point(int32(i)); cell.Shape == level.PushWall && cell.Rest != p {
			c.Corners(c.box(cell.Rest).Inset(1), c.cell/4, int(width), draw.Violet)
			c.dashes(c.centre(p), c.centre(cell.Rest), draw.Violet)
		}
	}
	for _, t := range c.things {
		from := t.At
		for _, stop := range t.Patrol {
			c.dashes(c.centre(from), c.centre(stop), enemyColor)
			c.Ring(c.centre(stop), float64(c.cell)/6, 2, enemyColor)
			from = stop
		}
		if len(t.Patrol) > 1 {
			c.dashes(c.centre(from), c.centre(t.At), enemyColor)
		}
	}
	for n, leg := range c.route {
		// Each leg keeps to its own side of the cells, so that a way back does not hide the way there.
		shift := func(p level.Point) draw.Vec { return c.centre(p).Toward(math.Pi/4, float64((n+1)%3-1)*width*2.2) }
		for i := 1; i < len(leg.Path); i++ {
			a, b := shift(leg.Path[i-1]), shift(leg.Path[i])
			c.Line(a, b, width, legColor(n))
			if i%4 == 2 {
				c.Arrowhead(draw.Vec{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, math.Atan2(b.Y-a.Y, b.X-a.X), width*2.6, legColor(n))
			}
		}
	}
}

func legColor(n int) picture.Color { return draw.Shade(routeColor, [...]int{0, 150, -70}[n%3]) }

func (c *chart) dashes(a, b draw.Vec, color picture.Color) {
	angle, length := math.Atan2(b.Y-a.Y, b.X-a.X), math.Hypot(b.X-a.X, b.Y-a.Y)
	const dash = 5
	for d := 0.0; d < length; d += 2 * dash {
		c.Line(a.Toward(angle, d), a.Toward(angle, min(d+dash-1, length)), 1.5, color)
	}
}

// drawStops numbers the goals of the route.
func (c *chart) drawStops() {
	for n, leg := range c.route {
		box := c.box(leg.Goal.Cell)
		c.badge(draw.Around(image.Pt(box.Max.X+2, box.Min.Y-2), 20, 20), c.Int(n+1), legColor(n))
	}
}

func (c *chart) drawThings() {
	for _, class := range [...]kind.Class{kind.Prop, kind.Pickup, kind.Enemy} {
		for _, t := range c.things {
			box := c.box(t.At)
			if t.Kind.Class() == class && box.Overlaps(c.Bounds()) && (c.figure == nil || !c.figure(c.Canvas, box, t)) {
				c.drawThing(box, t)
			}
		}
	}
	c.drawStart(c.box(c.level.Start), c.level.Facing)
}

func (c *chart) drawStart(r image.Rectangle, facing level.Degrees) {
	size, angle := float64(r.Dx()), fixed.Degrees(facing).Radians()
	c.Disc(middle(r), size*0.52, draw.White)
	c.Disc(middle(r), size*0.44, draw.Black)
	c.Arrowhead(middle(r), angle, size*0.38, routeColor)
}

// drawThing draws a thing as its character in the default legend, on a shape that tells its class.
func (c *chart) drawThing(r image.Rectangle, t level.Thing) {
	at, size, name := middle(r), float64(r.Dx()), string(level.Character(t.Kind))
	switch {
	case t.Kind.Class() == kind.Enemy:
		if t.Kind.Boss() {
			r, size = r.Inset(-r.Dx()/5), size*1.4
		}
		c.regular(at.Toward(fixed.Degrees(t.Facing).Radians(), size*0.36), size*0.26, 3, fixed.Degrees(t.Facing).Radians(), draw.Bone)
		c.Disc(at, size*0.42, enemyColor)
		if t.Ambush {
			c.Disc(at, size*0.34, draw.Ink)
		}
		c.letter(r, name, draw.White)
	case t.Kind.Key() != kind.NoKey:
		c.KeyShape(t.Kind.Key(), at, size*0.42, draw.White)
		c.KeyShape(t.Kind.Key(), at, size*0.33, draw.KeyColor(t.Kind.Key()))
	case t.Kind.Class() == kind.Pickup:
		c.regular(at, size*0.5, 4, 0, giftColor(sim.GiftOf(t.Kind)))
		c.letter(r, name, draw.Black)
	case t.Kind.Solid():
		color := draw.Iron
		if t.Kind == kind.Barrel {
			color = draw.Shade(draw.Ember, -80)
		}
		c.Raised(r.Inset(r.Dx()/10), color)
		c.letter(r, name, propColor(t.Kind, draw.Bone))
	default:
		c.letter(r, name, propColor(t.Kind, draw.Ash))
	}
}

func propColor(t kind.Thing, unlit picture.Color) picture.Color {
	if t.Lamp() {
		return draw.Gold
	}
	return unlit
}

func giftColor(gift sim.Gift) picture.Color {
	switch {
	case gift.Health > 0:
		return draw.Bone
	case gift.Armour > 0:
		return draw.Azure
	case gift.Score > 0:
		return draw.Gold
	case gift.Weapon != kind.Knife:
		return draw.Violet
	}
	return draw.Ember
}
