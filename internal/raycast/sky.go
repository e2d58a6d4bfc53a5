package raycast

import (
	"math"

	"gloomcast/internal/picture"
)

// A Sky is a panorama that wraps once round the horizon, which is its bottom row. It takes no light and no fog.
type Sky = picture.Image

// A skyView holds the bearing of each column, in turns from straight ahead. It changes only with the lens.
type skyView struct {
	focal    float64
	bearings []float64
}

func (s *skyView) aim(v *view) {
	if s.focal == v.Focal && len(s.bearings) == v.width {
		return
	}
	s.focal, s.bearings = v.Focal, resized(s.bearings, v.width)
	for x := range s.bearings {
		s.bearings[x] = math.Atan(v.slant(x)) / (2 * math.Pi)
	}
}

// A skyLine is one row of the sky as a band shows it. Several rings in turn show the same one.
type skyLine struct {
	row     int // -1 until the band first needs the sky
	columns [maxBand]int32
	pixels  [maxBand]picture.Color
}

func (l *skyLine) forget() { l.row = -1 }

// skyRow returns the row of the sky that a ring shows. Texels are square straight ahead.
func skyRow(sky *Sky, ring int, focal float64) int {
	return max(sky.H-1-int((float64(ring)+0.5)/focal*float64(sky.W)/(2*math.Pi)), 0)
}

// drawSky paints the upper row of a ring from column x up to end.
func (b *band) drawSky(r *ring, x, end int) {
	sky, l := b.m.Sky, &b.skyLine
	columns := l.columns[:b.x1-b.x0]
	if l.row < 0 {
		turns := b.Heading / (2 * math.Pi)
		turns -= math.Floor(turns) - 1
		for i := range columns {
			columns[i] = int32((turns+b.sky.bearings[b.x0+i])*float64(sky.W)) % int32(sky.W)
		}
	}
	if row := skyRow(sky, r.n, b.Focal); row != l.row {
		l.row = row
		texels, wash := sky.Row(row), uint32(b.air.wash.Amount*256)
		for i, column := range columns {
			l.pixels[i] = texels[column] | picture.Solid<<24
		}
		for i := 0; wash > 0 && i < len(columns); i++ {
			l.pixels[i] = l.pixels[i].Mix(b.air.wash.Color, wash)
		}
	}
	copy(r.upper[x:end], l.pixels[x-b.x0:])
}
