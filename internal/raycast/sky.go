package raycast

import (
	"cmp"
	"math"

	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A Sky is a panorama that wraps once round the horizon. It takes no light and no fog.
type Sky struct {
	panels        []mip // by columns
	width, height int
	horizon       int // the first row below it
}

// skyFade is how many rows it takes to fade from each edge of a panorama to one colour, which goes on for ever.
const skyFade = 48

// skyPanel is how many columns are kept together. A heap that has been in use has no gap for a whole sky, and would grow.
const skyPanel = 128

// NewSky prepares a panorama whose bottom row is on the horizon. Its texels are square straight ahead.
func NewSky(img *picture.Image, at *pace.Pace) *Sky {
	s := &Sky{width: img.W, height: img.H + 2*skyFade, horizon: skyFade + img.H}
	top, bottom := img.Row(0), img.Row(img.H-1)
	zenith, ground := meanOf(top), meanOf(bottom).Mix(0, 96)
	panel := picture.New(min(skyPanel, img.W), s.height)
	for left := 0; left < img.W; left += skyPanel {
		for y := range img.H {
			copy(panel.Row(skyFade+y), img.Row(y)[left:])
		}
		for i := range skyFade {
			above, below := panel.Row(skyFade-1-i), panel.Row(s.horizon+i)
			for x := range min(skyPanel, img.W-left) {
				above[x] = top[left+x].Mix(zenith, uint32(256*(i+1)/skyFade))
				below[x] = bottom[left+x].Mix(ground, uint32(min(4*256*(i+1)/skyFade, 256))) // soon, or a skyline would streak
			}
			at.Spend(panel.W)
		}
		s.panels = append(s.panels, byColumns(layers{lit: panel}, at))
	}
	return s
}

func blankSky() *Sky { return NewSky(picture.New(1, 1), nil) }

func meanOf(colors []picture.Color) picture.Color {
	var red, green, blue int
	for _, c := range colors {
		r, g, b := c.RGB()
		red, green, blue = red+int(r), green+int(g), blue+int(b)
	}
	n := len(colors)
	return picture.RGB(uint8(red/n), uint8(green/n), uint8(blue/n))
}

// A skyView says which texel of the sky each pixel of the picture shows.
type skyView struct {
	*Sky
	shading shading

	focal    float64
	bearings []float64 // of the columns, in turns from straight ahead; they change only with the lens
	turns    float64   // of straight ahead, from 1 to 2

	at, step    int // down the picture from row 0, in 16.16 texels
	top, bottom int // the rows that have texels of their own
}

func (s *skyView) aim(v *view, m *Map, wash Wash) {
	s.Sky, s.shading = cmp.Or(m.Sky, m.blankSky), shading{light: fullLux}
	s.shading.wash(wash.Color, pair(wash.Amount*256))
	if s.focal != v.Focal || len(s.bearings) != v.width {
		s.focal, s.bearings = v.Focal, resized(s.bearings, v.width)
		for x := range s.bearings {
			s.bearings[x] = math.Atan(v.slant(x)) / (2 * math.Pi)
		}
	}
	s.turns = v.Heading / (2 * math.Pi)
	s.turns -= math.Floor(s.turns) - 1

	s.step = max(int(float64(s.width)/(2*math.Pi)/v.Focal*(1<<16)+0.5), 1)
	s.at = s.horizon<<16 - v.horizon*s.step + s.step/2
	s.top, s.bottom = (s.step-1-s.at)/s.step, (s.height<<16+s.step-1-s.at)/s.step
}

func (s *skyView) texel(row int) int { return min(max((s.at+row*s.step)>>16, 0), s.height-1) }

// A skyStrip is the last column of the sky that was put in the rack.
type skyStrip struct{ column, first, last, place, load int }

// drawSky draws the sky in the rows from top up to bottom, as if it were one more wall.
func (t *tracer) drawSky(top, bottom int) {
	if top >= bottom {
		return
	}
	v, s, b := &t.sky, &t.strips.sky, &t.block
	column := int(uint32((v.turns+v.bearings[t.x])*float64(v.width)) % uint32(v.width))
	first, last := v.texel(top), v.texel(bottom-1)
	if column != s.column || first < s.first || last > s.last || s.load != b.loads {
		s.column, s.first, s.last = column, max(first-1, 0), min(last+1, v.height-1)
		n := s.last - s.first + 1
		s.place, s.load = b.reserve(n)-s.first, b.loads
		job := extend(&b.shades)
		job.aim(&b.rack[s.place+s.first], &v.panels[uint(column)/skyPanel], column&(skyPanel-1), s.first)
		job.n, job.light, job.step, job.tint = n, v.shading.light<<8, 0, v.shading.tint
	}
	from, to := min(max(v.top, top), bottom), min(max(v.bottom, top), bottom)
	if top < from {
		b.stretch(t.x, top, from, (s.place+first)<<16, 0)
	}
	if from < to {
		b.stretch(t.x, from, to, s.place<<16+v.at+from*v.step, v.step)
	}
	if to < bottom {
		b.stretch(t.x, to, bottom, (s.place+last)<<16, 0)
	}
}
