package raycast

import "image"

// A beam is a light in the grid's own units.
type beam struct {
	x, y     int     // the sample that it stands in
	fx, fy   float32 // exactly where
	radius   int
	falloff  float32 // 1 over the square of the radius
	strength float32
	color    lux
}

const (
	allLight  = 1 << 12 // of a sample that nothing shadows
	steepness = 5       // gives half the light at a third of the radius
)

// shine blends a light into samples, and returns the part that it may have changed.
func (g *lightGrid) shine(samples []lux, l Light) image.Rectangle {
	fx, fy, radius := tileToSample(l.X), tileToSample(l.Y), min(l.Radius, MaxRadius)*samplesPerTile
	b := beam{
		x: int(fx + 0.5), y: int(fy + 0.5), fx: float32(fx), fy: float32(fy),
		radius: int(radius) + 1, falloff: float32(1 / (radius * radius)), strength: float32(l.Strength),
		color: luxOf(l.Color),
	}
	grid := image.Rect(0, 0, g.w, g.h)
	if radius <= 0 || !image.Pt(b.x, b.y).In(grid) {
		return image.Rectangle{}
	}
	area := image.Rect(b.x-b.radius, b.y-b.radius, b.x+b.radius+1, b.y+b.radius+1).Intersect(grid)
	g.sweep(samples, &b, 1, 1, area.Max.X-b.x, area.Max.Y-b.y)
	g.sweep(samples, &b, -1, 1, b.x-area.Min.X+1, area.Max.Y-b.y)
	g.sweep(samples, &b, 1, -1, area.Max.X-b.x, b.y-area.Min.Y+1)
	g.sweep(samples, &b, -1, -1, b.x-area.Min.X+1, b.y-area.Min.Y+1)
	return area
}

// sweep lights one quarter round a beam, working outward.
//
// It casts no rays. The line from a sample to the light passes between two neighbours that are already done, so what
// reaches it is a blend of what they passed on. The blending also widens each shadow's edge with distance, as a lamp
// of some size would.
func (g *lightGrid) sweep(samples []lux, b *beam, stepX, stepY, nx, ny int) {
	before, passed := g.reach[0][:nx], g.reach[1][:nx]
	for j := range ny {
		y := b.y + j*stepY
		dy := float32(y) - b.fy
		anyPassed := int32(0)
		for i := range nx {
			var reach int32
			switch {
			case i == 0 && j == 0:
				reach = allLight
			case i == 0:
				reach = before[0]
			case j == 0:
				reach = passed[i-1]
			case i > j:
				reach = passed[i-1] + (before[i-1]-passed[i-1])*int32(j)/int32(i)
			default:
				reach = before[i] + (before[i-1]-before[i])*int32(i)/int32(j)
			}
			passed[i] = 0
			x := b.x + i*stepX
			dx := float32(x) - b.fx
			fade := 1 - (dx*dx+dy*dy)*b.falloff
			if reach == 0 || fade <= 0 {
				continue
			}
			at := y*g.w + x
			// The square of the distance sets the fall, as in life, and fade brings it to nothing at the radius.
			amount := int(fade * fade / (1 + steepness*(1-fade)) * b.strength * float32(reach) * (256.0 / allLight))
			if g.media[at] == inAir || i+j == 0 {
				passed[i] = reach
				anyPassed |= reach
			} else if g.media[at] == inWall {
				amount = amount * wallShare >> 8
			}
			// The axes lie in two quarters, and are lit by the one that runs east or south.
			if (i > 0 || stepX > 0) && (j > 0 || stepY > 0) {
				samples[at] = b.over(samples[at], amount)
			}
		}
		if anyPassed == 0 {
			return
		}
		before, passed = passed, before
	}
}

// over returns l with amount/256 of the beam screened on to it, so that lights add up but never pass white.
func (b *beam) over(l lux, amount int) lux {
	dark := fullLux - l
	r, g, bl := b.color.scaled(lux(min(amount, 256))).channels()
	return l + (dark&0xff*lux(r)|dark&(0xff<<16)*lux(g)|dark&(0xff<<32)*lux(bl))>>8&fullLux
}
