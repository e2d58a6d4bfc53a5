package topdown

import (
	"image"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
)

const (
	routeColor = gfx.Green
	enemyColor = gfx.Blood
)

// drawPaths draws the tracks of push-walls, the patrols and the route.
func (c Canvas) drawPaths() {
	width := max(float64(c.Cell)/10, 2)
	for i, cell := range c.Level.Cells {
		if p := c.Level.Point(int32(i)); cell.Shape == level.PushWall && cell.Rest != p {
			c.Corners(c.CellBox(cell.Rest).Inset(1), c.Cell/4, int(width), gfx.Violet)
			c.dashes(c.Centre(p), c.Centre(cell.Rest), gfx.Violet)
		}
	}
	for _, t := range c.Level.Things {
		from := t.At
		for _, stop := range t.Patrol {
			c.dashes(c.Centre(from), c.Centre(stop), enemyColor)
			c.Ring(c.Centre(stop), float64(c.Cell)/6, 2, enemyColor)
			from = stop
		}
		if len(t.Patrol) > 1 {
			c.dashes(c.Centre(from), c.Centre(t.At), enemyColor)
		}
	}
	for n, leg := range c.Route {
		// Each leg keeps to its own side of the cells, so that a way back does not hide the way there.
		shift := func(p level.Point) gfx.Vec { return c.Centre(p).Toward(math.Pi/4, float64((n+1)%3-1)*width*2.2) }
		for i := 1; i < len(leg.Path); i++ {
			if c.Level.At(leg.Path[i-1]).Teleports && c.Level.At(leg.Path[i-1]).Destination == leg.Path[i] {
				continue // the teleporter has its own line
			}
			a, b := shift(leg.Path[i-1]), shift(leg.Path[i])
			c.Line(a, b, width, LegColor(n))
			if i%4 == 2 {
				c.Arrowhead(gfx.Vec{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, math.Atan2(b.Y-a.Y, b.X-a.X), width*2.6, LegColor(n))
			}
		}
	}
}

// LegColor returns the colour of a leg of the route, which differs from its neighbours'.
func LegColor(n int) picture.Color { return gfx.Shade(routeColor, [...]int{0, 150, -70}[n%3]) }

func (c Canvas) dashes(a, b gfx.Vec, color picture.Color) {
	angle, length := math.Atan2(b.Y-a.Y, b.X-a.X), math.Hypot(b.X-a.X, b.Y-a.Y)
	const dash = 5
	for d := 0.0; d < length; d += 2 * dash {
		c.Line(a.Toward(angle, d), a.Toward(angle, min(d+dash-1, length)), 1.5, color)
	}
}

func (c Canvas) drawThings() {
	for _, class := range [...]content.Class{content.Prop, content.Pickup, content.Enemy} {
		for _, t := range c.Level.Things {
			box := c.CellBox(t.At)
			if t.Kind.Class == class && box.Overlaps(c.Bounds()) && (c.Figure == nil || !c.Figure(c.Canvas, box, t)) {
				c.DrawThing(box, t)
			}
		}
	}
	c.DrawStart(c.CellBox(c.Level.Start), c.Level.Facing)
}

// DrawStart draws where the player starts.
func (c Canvas) DrawStart(r image.Rectangle, facing level.Degrees) {
	size, angle := float64(r.Dx()), fixed.Degrees(facing).Radians()
	c.Disc(middle(r), size*0.52, gfx.White)
	c.Disc(middle(r), size*0.44, gfx.Black)
	c.Arrowhead(middle(r), angle, size*0.38, routeColor)
}

// DrawThing draws a thing as its character in the default legend, on a shape that tells its class.
func (c Canvas) DrawThing(r image.Rectangle, t level.Thing) {
	at, size, name := middle(r), float64(r.Dx()), t.Kind.Letter()
	switch {
	case t.Kind.Class == content.Enemy:
		if t.Kind.Boss {
			r, size = r.Inset(-r.Dx()/5), size*1.4
		}
		c.regular(at.Toward(fixed.Degrees(t.Facing).Radians(), size*0.36), size*0.26, 3, fixed.Degrees(t.Facing).Radians(), gfx.Bone)
		c.Disc(at, size*0.42, enemyColor)
		if t.Ambush {
			c.Disc(at, size*0.34, gfx.Ink)
		}
		if t.Trait != content.NoTrait {
			c.Ring(at, size*0.52, max(size/12, 1), gfx.Gold)
		}
		c.letter(r, name, gfx.White)
	case t.Kind == content.Spawn:
		c.Ring(at, size*0.42, max(size/8, 1), gfx.Azure)
		c.Disc(at, size*0.16, gfx.White)
	case t.Kind.Key != content.NoKey:
		c.KeyShape(t.Kind.Key, at, size*0.42, gfx.White)
		c.KeyShape(t.Kind.Key, at, size*0.33, gfx.KeyColor(t.Kind.Key))
	case t.Kind.Class == content.Pickup:
		c.regular(at, size*0.5, 4, 0, giftColor(t.Kind.Gift))
		c.letter(r, name, gfx.Black)
	case t.Kind.Solid:
		color := gfx.Iron
		if t.Kind == content.Barrel {
			color = gfx.Shade(gfx.Ember, -80)
		}
		c.Raised(r.Inset(r.Dx()/10), color)
		c.letter(r, name, propColor(t.Kind, gfx.Bone))
	default:
		c.letter(r, name, propColor(t.Kind, gfx.Ash))
	}
}

func propColor(t *content.Thing, unlit picture.Color) picture.Color {
	if t.Lamp {
		return gfx.Gold
	}
	return unlit
}

func giftColor(gift content.Gift) picture.Color {
	switch {
	case gift.Health > 0:
		return gfx.Bone
	case gift.Armour > 0:
		return gfx.Azure
	case gift.Score > 0:
		return gfx.Gold
	case gift.Weapon != nil:
		return gfx.Violet
	}
	return gfx.Ember
}
