package raycast

import "image"

// A beam is a light in the grid's own units.
type beam struct {
	x, y     int     // the sample that it stands in
	fx, fy   float32 // exactly where
	z        float32 // in tiles
	radius   int
	falloff  float32 // 1 over the square of the radius
	strength float32
	color    lux
}

const steepness = 5 // gives half the light at a third of the radius

// shine blends a light into samples, and returns the part that it may have changed.
func (g *lightGrid) shine(samples *[numLayers][]lux, l Light) image.Rectangle {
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
	const clearance = 0.05 // a light in a floor or a ceiling would be shut in by it
	s := g.storeyAt(b.x, b.y)
	b.z = max(min(float32(l.Z), s.ceiling-clearance), s.floor+clearance)
	area := g.reach(l)
	g.sweep(samples, &b, 1, 1, area.Max.X-b.x, area.Max.Y-b.y)
	g.sweep(samples, &b, -1, 1, b.x-area.Min.X+1, area.Max.Y-b.y)
	g.sweep(samples, &b, 1, -1, area.Max.X-b.x, b.y-area.Min.Y+1)
	g.sweep(samples, &b, -1, -1, b.x-area.Min.X+1, b.y-area.Min.Y+1)
	return area
}

// A pencil is the light that passes one sample: a share of the beam, between the slope of the highest ledge on its way
// and that of the lowest lintel. Slopes are in tiles for each step outward.
type pencil struct {
	share         float32
	ledge, lintel float32
	low, high     float32 // the heights of the layers there, which a wall takes from the air before it
}

func mix(a, b, t float32) float32 { return a + (b-a)*t }

// sweep lights one quarter round a beam, working outward.
//
// It casts no rays. The line from a sample to the light passes between two neighbours that are already done, so what
// reaches it is a blend of what they passed on. The blending also widens each shadow's edge with distance, as a lamp
// of some size would.
func (g *lightGrid) sweep(samples *[numLayers][]lux, b *beam, stepX, stepY, nx, ny int) {
	before, passed := g.pencils[0][:nx], g.pencils[1][:nx]
	s := g.storeyAt(b.x, b.y)
	before[0] = pencil{share: 1, ledge: -tallest, lintel: tallest, low: s.low, high: s.high}
	for j := range ny {
		y := b.y + j*stepY
		dy, anyPassed := float32(y)-b.fy, false
		for i := range nx {
			p, x, perStep := &passed[i], b.x+i*stepX, 1/float32(max(i, j, 1))
			straight, diagonal, slant := &before[i], &before[max(i-1, 0)], float32(min(i, j))*perStep
			if i > j {
				straight = &passed[i-1]
			}
			if p.share = mix(straight.share, diagonal.share, slant); g.tall {
				p.ledge, p.lintel = mix(straight.ledge, diagonal.ledge, slant), mix(straight.lintel, diagonal.lintel, slant)
				p.low, p.high = mix(straight.low, diagonal.low, slant), mix(straight.high, diagonal.high, slant)
			}
			dx := float32(x) - b.fx
			fade := 1 - (dx*dx+dy*dy)*b.falloff
			if p.share < 1.0/1024 || fade <= 0 {
				p.share = 0
				continue
			}
			at, strength := y*g.w+x, 256*b.strength*p.share
			if g.media[at] == inWall {
				strength *= wallShare / 256.0
			} else if g.tall {
				p.narrow(g.storeyAt(x, y), b.z, perStep)
			}
			if g.media[at] == inAir || i+j == 0 {
				anyPassed = true
			} else {
				p.share = 0
			}
			switch {
			case i == 0 && stepX < 0, j == 0 && stepY < 0: // an axis is lit by the quarter that runs east or south
			case g.tall:
				b.lightLayers(samples, at, p, float32(max(i, j, 1)), fade, strength)
			default:
				samples[lowLayer][at] = b.over(samples[lowLayer][at], int(fall(fade)*strength))
			}
		}
		if !anyPassed {
			return
		}
		before, passed = passed, before
	}
}

// tallest is more than any room's height.
const tallest = 32

// narrow takes a pencil from a light at the height z through a storey.
func (p *pencil) narrow(s *storey, z, perStep float32) {
	if slope := (s.floor - z) * perStep; slope > p.ledge {
		p.ledge = slope
	}
	if slope := (lesser(s.ceiling, tallest) - z) * perStep; slope < p.lintel {
		p.lintel = slope
	}
	p.low, p.high = s.low, s.high
}

// fall returns the share of a light that is left where fade is 1 less the square of the distance, in radii. The square
// sets the fall, as in life, and fade brings it to nothing at the radius.
func fall(fade float32) float32 { return fade * fade / (1 + steepness*(1-fade)) }

// lightLayers lights a sample that is so many steps out in each layer. A layer stands for the tile of height round it,
// so a light within half a tile of it is level with it, and a shadow's edge takes a tile to cross it.
func (b *beam) lightLayers(samples *[numLayers][]lux, at int, p *pencil, steps, fade, strength float32) {
	amount := 0
	for layer := range samples {
		if layer == lowLayer || p.high > p.low {
			above := mix(p.low, p.high, float32(layer)*(1.0/highLayer)) - b.z
			lit := lesser(lesser(above-p.ledge*steps, p.lintel*steps-above)+0.5, 1)
			apart := -lesser(lesser(above, -above)+0.5, 0) * samplesPerTile
			if amount = 0; lit > 0 && apart*apart*b.falloff < fade {
				amount = int(fall(fade-apart*apart*b.falloff) * strength * lit)
			}
		}
		if amount > 0 {
			samples[layer][at] = b.over(samples[layer][at], amount)
		}
	}
}

// lesser is min without its care for NaN, which is slow.
func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

// over returns l with amount/256 of the beam screened on to it, so that lights add up but never pass white.
func (b *beam) over(l lux, amount int) lux {
	dark := fullLux - l
	r, g, bl := b.color.scaled(lux(min(amount, 256))).channels()
	return l + (dark&0xff*lux(r)|dark&(0xff<<16)*lux(g)|dark&(0xff<<32)*lux(bl))>>8&fullLux
}
