package card

import (
	"math"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

// A Motif is a small drawing, on a grid that runs from -10 to 10 each way, with y downwards.
type Motif func(pen)

// A pen draws on a motif's grid.
type pen struct {
	c          *gfx.Canvas
	centre     gfx.Vec
	unit       float64
	ink, paper picture.Color
}

// cut returns a pen that draws in the colour of what is behind.
func (p pen) cut() pen {
	p.ink = p.paper
	return p
}

func (p pen) at(x, y int8) gfx.Vec {
	return gfx.Vec{X: p.centre.X + float64(x)*p.unit, Y: p.centre.Y + float64(y)*p.unit}
}

// stroke joins points, which are given as x, y, x, y.
func (p pen) stroke(width float64, xy ...int8) {
	for ; len(xy) >= 4; xy = xy[2:] {
		p.c.Line(p.at(xy[0], xy[1]), p.at(xy[2], xy[3]), width*p.unit, p.ink)
	}
}

// fill draws a convex shape.
func (p pen) fill(xy ...int8) {
	var corners [8]gfx.Vec
	for i := range len(xy) / 2 {
		corners[i] = p.at(xy[2*i], xy[2*i+1])
	}
	p.c.Polygon(p.ink, corners[:len(xy)/2]...)
}

func (p pen) disc(x, y int8, radius float64) { p.c.Disc(p.at(x, y), radius*p.unit, p.ink) }

func (p pen) ring(x, y int8, radius, width float64) {
	p.c.Ring(p.at(x, y), radius*p.unit, width*p.unit, p.ink)
}

// spokes visits directions that are evenly spaced round the middle, from straight up.
func spokes(count int, visit func(angle float64)) {
	for i := range count {
		visit(2*math.Pi*float64(i)/float64(count) - math.Pi/2)
	}
}

// Bullet is a round, standing on its base.
func Bullet(p pen) {
	p.fill(-3, -3, -2, -7, 0, -10, 2, -7, 3, -3)
	p.fill(-3, -2, 3, -2, 3, 6, -3, 6)
	p.fill(-4, 7, 4, 7, 4, 9, -4, 9)
}

// Bounce is an arrow that glances off a floor.
func Bounce(p pen) {
	p.stroke(2, -8, -5, -1, 5, 5, -3)
	p.fill(8, -8, 8, -1, 1, -5)
	p.stroke(1.5, -6, 8, 5, 8)
}

// Skewer is an arrow through a ring.
func Skewer(p pen) {
	p.ring(-1, 0, 6, 1.6)
	p.stroke(2, -10, 0, 6, 0)
	p.fill(11, 0, 6, -4, 6, 4)
}

// Chevrons are three, pointing right.
func Chevrons(p pen) {
	for x := int8(-7); x <= 3; x += 5 {
		p.stroke(2, x, -6, x+5, 0, x, 6)
	}
}

// Burst is a star of eight points.
func Burst(p pen) {
	spokes(8, func(a float64) {
		p.c.Polygon(p.ink, p.centre.Toward(a, 11*p.unit), p.centre.Toward(a+0.7, 4*p.unit), p.centre.Toward(a-0.7, 4*p.unit))
	})
	p.disc(0, 0, 4.6)
	p.cut().disc(0, 0, 2)
}

// Drop is one of blood.
func Drop(p pen) {
	p.disc(0, 3, 6)
	p.fill(0, -10, 5, 0, -5, 0)
	p.cut().stroke(1.2, -3, 3, -2, 5, 0, 6)
}

// Hourglass has run most of its sand.
func Hourglass(p pen) {
	p.stroke(1.8, -6, -8, 6, -8)
	p.stroke(1.8, -6, 8, 6, 8)
	p.stroke(1.3, -5, -7, 5, 7)
	p.stroke(1.3, 5, -7, -5, 7)
	p.fill(-4, 7, 0, 2, 4, 7)
}

// Cry is a mark of exclamation in a speech bubble.
func Cry(p pen) {
	p.disc(0, -1, 8)
	p.fill(-8, 9, -6, 2, -1, 6)
	p.cut().stroke(2.4, 0, -6, 0, -1)
	p.cut().disc(0, 3, 1.4)
}

// Shield is a heater shield, parted down the middle.
func Shield(p pen) {
	p.fill(-7, -7, 0, -9, 7, -7, 7, 1, 4, 6, 0, 10, -4, 6, -7, 1)
	p.cut().fill(0, -7, 5, -5, 5, 1, 3, 4, 0, 7)
}

// Flame has two tongues and a dark heart.
func Flame(p pen) {
	p.disc(0, 3, 6.2)
	p.fill(1, -11, 6, 1, -4, 0)
	p.fill(-6, -5, -1, 1, -6, 3)
	p.cut().disc(0, 6, 2.4)
	p.cut().fill(0, 0, 2, 5, -2, 5)
}

// Axe is a headsman's.
func Axe(p pen) {
	p.stroke(2, -6, 9, 1, -8)
	p.fill(0, -6, 8, -8, 9, -3, 8, 1, 4, 4, -1, -3)
}

// Sights are cross hairs.
func Sights(p pen) {
	p.ring(0, 0, 7.5, 1.6)
	p.disc(0, 0, 1.6)
	spokes(4, func(a float64) {
		p.c.Line(p.centre.Toward(a, 4.5*p.unit), p.centre.Toward(a, 10*p.unit), 1.6*p.unit, p.ink)
	})
}

// Skull has no jaw.
func Skull(p pen) {
	p.disc(0, -2, 7.5)
	p.fill(-4, 3, 4, 3, 4, 9, -4, 9)
	dark := p.cut()
	dark.disc(-3, -1, 2.2)
	dark.disc(3, -1, 2.2)
	dark.fill(0, 1, 1, 4, -1, 4)
	dark.stroke(0.8, -2, 6, -2, 9)
	dark.stroke(0.8, 0, 6, 0, 9)
	dark.stroke(0.8, 2, 6, 2, 9)
}

// Snowflake has six barbed arms.
func Snowflake(p pen) {
	spokes(6, func(a float64) {
		fork := p.centre.Toward(a, 5.5*p.unit)
		p.c.Line(p.centre, p.centre.Toward(a, 9.5*p.unit), 1.5*p.unit, p.ink)
		p.c.Line(fork, fork.Toward(a+1, 3*p.unit), 1.1*p.unit, p.ink)
		p.c.Line(fork, fork.Toward(a-1, 3*p.unit), 1.1*p.unit, p.ink)
	})
}

// Lightning is one bolt.
func Lightning(p pen) {
	p.fill(4, -11, 1, 2, -6, 2)
	p.fill(-4, 11, -1, -2, 6, -2)
}

// Cloud lies high, with room beneath for what falls from it.
func Cloud(p pen) {
	p.disc(-6, 0, 3.5)
	p.disc(-1, -3, 5.2)
	p.disc(5, -1, 4.4)
	p.stroke(3, -6, 2, 6, 2)
}

// Heart is whole.
func Heart(p pen) {
	p.disc(-4, -3, 4.8)
	p.disc(4, -3, 4.8)
	p.fill(-8, 0, 0, -3, 8, 0, 0, 9)
}

// Coin has a square hole.
func Coin(p pen) {
	p.disc(0, 0, 8.5)
	p.cut().ring(0, 0, 6.6, 0.9)
	p.cut().fill(0, -3, 3, 0, 0, 3, -3, 0)
}

// Keg has two hoops.
func Keg(p pen) {
	p.fill(-5, -9, 5, -9, 7, -3, 7, 3, 5, 9, -5, 9, -7, 3, -7, -3)
	p.cut().stroke(1.2, -7, -4, 7, -4)
	p.cut().stroke(1.2, -7, 4, 7, 4)
	p.cut().disc(0, 0, 1.4)
}

// Eye is wide open.
func Eye(p pen) {
	p.fill(-11, 0, -5, -5, 0, -6, 5, -5, 11, 0, 5, 5, 0, 6, -5, 5)
	p.cut().disc(0, 0, 4.4)
	p.disc(1, -1, 1.6)
}

// Comet flies up and to the right.
func Comet(p pen) {
	p.disc(4, -4, 4.4)
	p.stroke(1.8, 0, 0, -8, 8)
	p.stroke(1.3, -2, -4, -7, 1)
	p.stroke(1.3, 4, 2, -1, 7)
}

// Thorns grow from a bent stem.
func Thorns(p pen) {
	p.stroke(2, -4, 9, 1, 3, -1, -3, 4, -9)
	p.fill(-3, 7, -1, 4, -8, 2)
	p.fill(1, 4, 0, 0, 8, 2)
	p.fill(-1, -1, 0, -5, -8, -6)
	p.fill(1, -4, 3, -7, 8, -3)
}

// Cross is a healer's.
func Cross(p pen) {
	p.fill(-3, -8, 3, -8, 3, 8, -3, 8)
	p.fill(-8, -3, 8, -3, 8, 3, -8, 3)
}

// Magnet is a horseshoe with its poles upwards.
func Magnet(p pen) {
	p.stroke(4, -5, -7, -5, 2, -3, 6, 0, 7, 3, 6, 5, 2, 5, -7)
	p.cut().stroke(1, -8, -4, 8, -4)
}

// Boot faces right.
func Boot(p pen) {
	p.fill(-6, -9, 1, -9, 1, 5, -6, 5)
	p.fill(0, -1, 7, 1, 9, 3, 9, 5, 0, 5)
	p.fill(-6, 6, 9, 6, 9, 8, -6, 8)
}

// Fork has three tines.
func Fork(p pen) {
	p.stroke(1.8, 0, 10, 0, -7)
	p.stroke(1.8, -6, -5, -5, 1, 0, 3, 5, 1, 6, -5)
	p.fill(0, -11, 2, -6, -2, -6)
	p.fill(-6, -9, -4, -4, -8, -4)
	p.fill(6, -9, 8, -4, 4, -4)
}

// Pellets are a pattern of seven.
func Pellets(p pen) {
	p.disc(0, 0, 2.6)
	spokes(6, func(a float64) { p.c.Disc(p.centre.Toward(a, 6.5*p.unit), 2.6*p.unit, p.ink) })
}

// Bomb has a lit fuse.
func Bomb(p pen) {
	p.disc(-1, 2, 7)
	p.stroke(3, 2, -3, 3, -5)
	p.stroke(1, 3, -5, 5, -8, 7, -8)
	p.disc(8, -7, 1.6)
	p.cut().stroke(1.2, -5, 1, -4, -1, -2, -2)
}

// Waves are of wind or of fog.
func Waves(p pen) {
	for y := int8(-5); y <= 5; y += 5 {
		p.stroke(1.8, -8, y+1, -4, y-1, 0, y, 4, y+1, 8, y-1)
	}
}

// Paw is a hound's print.
func Paw(p pen) {
	p.disc(0, 4, 4.6)
	p.disc(-7, -1, 2.3)
	p.disc(-3, -6, 2.5)
	p.disc(3, -6, 2.5)
	p.disc(7, -1, 2.3)
}

// Crown has three points.
func Crown(p pen) {
	p.fill(-9, -5, 1, 4, -7, 4)
	p.fill(9, -5, 7, 4, -1, 4)
	p.fill(0, -9, 5, 4, -5, 4)
	p.fill(-7, 5, 7, 5, 7, 8, -7, 8)
}

// Moon is a crescent.
func Moon(p pen) {
	p.disc(0, 0, 8.5)
	p.cut().disc(4, -2, 6.5)
}

// Horns are a ram's, with its face between them.
func Horns(p pen) {
	p.ring(-6, -3, 4.6, 2.4)
	p.ring(6, -3, 4.6, 2.4)
	p.fill(-4, -5, 4, -5, 4, 2, 2, 9, -2, 9, -4, 2)
	p.cut().disc(-2, 0, 1)
	p.cut().disc(2, 0, 1)
}
