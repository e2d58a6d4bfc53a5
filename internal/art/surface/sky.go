package surface

import (
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// SkyWidth is the number of columns round the whole circle.
const SkyWidth = 2048

// Skies are drawn in rows that count down from 0, a little above the usual view, to skyGround, where the skyline stands
// among low walls. Among tall walls it stands on a horizon that is further down. Rows before 0 are seen by looking up.
const (
	skyGround   = 256
	skyOverhead = 128
)

var skies = [content.NumSkylines]func(*sky){
	content.KeepSky: moonlitSky, content.FoundrySky: smogSky, content.LabSky: auroraSky, content.DawnSky: dawnSky,
	content.CragsSky: alpenglowSky, content.CitySky: duskSky, content.NoonSky: noonSky, content.StormSky: stormSky,
	content.AuroraSky: polarSky, content.CloudsSky: cloudSeaSky, content.MidnightSky: midnightSky, content.EclipseSky: eclipseSky,
}

// Sky returns a sky, to be shown unlit. It wraps round, and its bottom row is the horizon.
func Sky(which content.Skyline) *picture.Image { return SkyOver(which, 1, nil) }

// SkyOver returns a sky with its skyline raised to show over walls that are some tiles high. Its draft is only
// the air, at a fraction of the size.
func SkyOver(which content.Skyline, walls float64, at *pace.Pace) *picture.Image {
	const rowsATile = 22
	return panorama(skies[which], -skyOverhead, skyGround+int(min(max(walls-1, 0), 3)*rowsATile/2)*2, at)
}

// Dawn returns the keep's sky at sunrise, with its lamps out.
func Dawn() *picture.Image { return panorama(dawnSky, 0, skyGround, nil) }

func panorama(paint func(*sky), top, horizon int, at *pace.Pace) *picture.Image {
	s := sky{top: top, horizon: horizon, noise: noise(), pace: at}
	paint(&s)
	return s.image
}

// A sky is a panorama being painted, from the back to the front.
type sky struct {
	image        *picture.Image
	top, horizon int // the first row, and the one after the last
	noise        *[numGrains]field
	dice         dice
	haze         picture.Color // what things fade to near the horizon
	pace         *pace.Pace
}

func (s *sky) row(y int) []picture.Color { return s.image.Row(y - s.top) }

func (t tint) solid() picture.Color { return picture.Hex(uint32(t)) }

func (s *sky) blend(x, y int, c picture.Color, amount float32) {
	if s.pace.Drafting() {
		return
	}
	s.pace.Spend(1)
	p := &s.row(y)[x&(SkyWidth-1)]
	if amount < 1 {
		c = p.Mix(c, uint32(greater(amount, 0)*256))
	}
	*p = c
}

// sample reads a field between its texels. Neither coordinate may be negative.
func (f *field) sample(x, y float32) float32 {
	ix, iy := int(x), int(y)
	u, v := x-float32(ix), y-float32(iy)
	return (f.at(ix, iy)*(1-u)+f.at(ix+1, iy)*u)*(1-v) + (f.at(ix, iy+1)*(1-u)+f.at(ix+1, iy+1)*u)*v
}

// apart returns how far apart two columns are, the short way round.
func apart(a, b float32) float32 { return lesser(abs(a-b), SkyWidth-abs(a-b)) }

// air begins the picture, and paints all of it. Air has no sharp edges, so it is worked out on a coarse grid and filled
// in between.
func (s *sky) air(color func(x, y float32) rgb) {
	const step, costOfColor = 4, 8
	shrink := 1
	if s.pace.Drafting() {
		shrink = 4
	}
	m := picture.New(SkyWidth/shrink, (s.horizon-s.top)/shrink&^1)
	s.image = m
	for y := 0; y < m.H; y += 2 {
		row := m.Row(y)
		for x := 0; x < m.W; x += step {
			row[x] = color(float32(x*shrink), float32(s.top+y*shrink)).pixel(picture.Solid)
		}
		for x := 0; x < m.W; x += step {
			from, to := row[x], row[(x+step)&(m.W-1)]
			row[x+1], row[x+2], row[x+3] = from.Mix(to, 64), from.Mix(to, 128), from.Mix(to, 192)
		}
		s.pace.Spend(costOfColor * m.W / step)
	}
	for y := 1; y < m.H-1; y += 2 {
		s.pace.Spend(m.W / 4)
		above, row, below := m.Row(y-1), m.Row(y), m.Row(y+1)
		for x := range row {
			row[x] = above[x].Mix(below[x], 128)
		}
	}
	copy(m.Row(m.H-1), m.Row(m.H-2))
}

// cloud returns how thick the cloud is at a point, and how much its upper side faces the light. The banks flatten
// towards the horizon.
func (s *sky) cloud(x, y float32) (thick, top float32) {
	f := &s.noise[cloudy]
	v := 10*Size + y*0.15 + y*greater(y, 0)*0.001 // whole tiles on, at both scales, so that it is never negative
	bank := f.sample(x/8, v)
	return bank + f.sample(x/4+40, v*1.7)*0.3, bank - f.sample(x/8, v+2.5)
}

// stars scatters some over the rows from top to bottom.
func (s *sky) stars(count, top, bottom int) {
	if s.pace.Drafting() {
		return
	}
	for range count {
		x, y, bright := s.dice.roll(SkyWidth), top+1+s.dice.roll(bottom-top), s.dice.between(0, 1)
		if r, _, _ := s.row(y)[x].RGB(); r > 40 {
			continue // behind a cloud
		}
		star := pick[tint](&s.dice, 0xffffff, 0xc0d8ff, 0xffe8c0).solid()
		s.blend(x, y, star, 0.15+bright*bright*0.8)
		if bright > 0.95 {
			for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				s.blend(x+d[0], y+d[1], star, 0.35)
			}
		}
	}
}

// each visits the pixels that a shape touches.
func (s *sky) each(in shape, visit func(x, y int, depth float32)) {
	if s.pace.Drafting() {
		return
	}
	for y := max(int(in.top), s.top); y < min(int(in.bottom)+1, s.horizon); y++ {
		for x := int(floor(in.left)); x <= int(in.right); x++ {
			if d := in.depth(float32(x)+0.5, float32(y)+0.5); d > -0.5 {
				visit(x, y, d)
			}
		}
	}
}

// puff lays a soft ball of smoke or light.
func (s *sky) puff(x, y, r float32, color tint, opacity float32) {
	c := color.solid()
	s.each(disc(x, y, r), func(x, y int, depth float32) { s.blend(x, y, c, opacity*ease(unit(depth/r))) })
}

// light paints a lit window or a lamp.
func (s *sky) light(in shape, color tint) {
	s.each(in, func(x, y int, depth float32) { s.blend(x, y, color.solid(), depth+0.5) })
}

// A distance is how things look in one layer of a skyline.
type distance struct{ shade, lit tint }

// hazed returns a colour as it looks at a height, through the mist that lies on the ground.
func (s *sky) hazed(c picture.Color, y int) picture.Color {
	return c.Mix(s.haze, uint32(min(max(y-(s.horizon+skyGround)/2+51, 0)*3, 200)))
}

// build paints silhouettes, with light on their left sides.
func (s *sky) build(at distance, parts ...shape) {
	shade, lit := at.shade.solid(), at.lit.solid()
	for _, part := range parts {
		reach := clamp((part.right-part.left)*0.4, 2, 16)
		var dark, bright picture.Color
		start, row := 0, -1
		s.each(part, func(x, y int, depth float32) {
			if y != row {
				start, row, dark, bright = x, y, s.hazed(shade, y), s.hazed(lit, y)
			}
			color := dark
			if side := 1 - float32(x-start)/reach; side > 0 {
				color = dark.Mix(bright, uint32(side*(200+50*s.noise[gritty].at(x/3, y/2))))
			}
			s.blend(x, y, color, depth+0.5)
		})
	}
}

// mountains raises a range that has snow on its caps.
func (s *sky) mountains(at distance, highest, lowest float32, peaks int) {
	s.alps(at, highest, lowest, peaks, 44)
}

// alps raises a range of peaks whose summits lie between two heights, with snow for some rows below each. A crooked spur
// runs down from each summit, and parts the side that the light falls on from the side in shade.
func (s *sky) alps(at distance, highest, lowest float32, peaks int, snowRows float32) {
	if s.pace.Drafting() {
		return
	}
	shade, lit := at.shade.solid(), at.lit.solid()
	for peak := range peaks {
		x := (fraction(float32(peak)*0.618) + s.dice.between(0, 0.02)) * SkyWidth
		top := highest + (lowest-highest)*float32(peak)/float32(peaks)
		left, spur, right := x, x, x
		for y := int(top); y < s.horizon; y++ {
			left -= 1.25 + s.noise[lumpy].at(peak*9, y)*1.3
			right += 1.35 + s.noise[lumpy].at(peak*9+50, y)*1.3
			spur += 0.2 + s.noise[lumpy].at(peak*9+90, y)*1.8
			dark, bright, row := s.hazed(shade, y), s.hazed(lit, y), s.row(y)
			s.pace.Spend(int(right-left) / 2)
			snow := 1.15 - (float32(y)-top)/snowRows
			for px := int(floor(left)); px <= int(right); px++ {
				color := dark
				if snow > -0.3 {
					sun, slant := float32(0.26), px-y
					if float32(px) < spur {
						sun, slant = 1, px+y
					}
					gully := s.noise[lumpy].at(slant, y/2)
					color = dark.Mix(bright, uint32(256*sun*(0.22*unit(snow+0.3)+0.78*rise(snow+gully*0.6, 0.35, 0.75))))
				}
				row[px&(SkyWidth-1)] = color
			}
		}
	}
}

func (s *sky) ground() float32 { return float32(s.horizon) }

// upward is a box that stands on the horizon, centred on x.
func (s *sky) upward(x, top, w float32) shape { return box(x-w/2, top, w, s.ground()-top+2) }

// tapering stands on the horizon, centred on x, and widens on the way down.
func (s *sky) tapering(x, top, w, footW float32) shape {
	flare := (footW - w) / 2 / (s.ground() - top)
	return shape{x - footW/2, top, x + footW/2, s.ground(), func(px, py float32) float32 {
		return lesser(w/2+(py-top)*flare-abs(px-x), py-top)
	}}
}

// spire is a triangle that points up.
func spire(x, top, w, h float32) shape {
	return diamond(x, top+h, w/2, h).within(box(x-w, top, 2*w, h))
}

// truss is a lattice girder between two points.
func (s *sky) truss(at distance, x0, y0, x1, y1, width float32) {
	long := length(x1-x0, y1-y0)
	bays := floor(long / width)
	dx, dy := (x1-x0)/bays, (y1-y0)/bays
	nx, ny := (y0-y1)/long*width/2, (x1-x0)/long*width/2
	for i := range upTo(int(bays)) {
		x, y := x0+dx*i, y0+dy*i
		s.build(at, stroke(0.8, x+dx+nx, y+dy+ny, x+nx, y+ny, x+dx-nx, y+dy-ny, x-nx, y-ny))
	}
}

// beacon is a red warning lamp.
func (s *sky) beacon(x, y float32) {
	s.puff(x, y, 7, 0xff3020, 0.55)
	s.light(disc(x, y, 1.4), 0xffa088)
}
