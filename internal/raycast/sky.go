package raycast

import (
	"math"

	"gloomcast/internal/picture"
)

// A Sky is a panorama that wraps once round the horizon, which is its bottom row. It takes no light and no fog.
type Sky = picture.Image

// A skyView says which column of the sky each column of the picture shows.
type skyView struct {
	focal    float64
	bearings []float64 // in turns from straight ahead; they change only with the lens
	columns  []int32
}

func (s *skyView) aim(v *view, sky *Sky) {
	if sky == nil {
		return
	}
	if s.focal != v.Focal || len(s.bearings) != v.width {
		s.focal, s.bearings, s.columns = v.Focal, resized(s.bearings, v.width), resized(s.columns, v.width)
		for x := range s.bearings {
			s.bearings[x] = math.Atan(v.slant(x)) / (2 * math.Pi)
		}
	}
	turns := v.Heading / (2 * math.Pi)
	turns -= math.Floor(turns) - 1
	for x, bearing := range s.bearings {
		s.columns[x] = int32((turns+bearing)*float64(sky.W)) % int32(sky.W)
	}
}

// A skyLine is one row of the sky, stretched across the picture. Several rings in turn show the same one.
type skyLine struct {
	row    int
	pixels []picture.Color
}

func (l *skyLine) forget() { l.row = -1 }

// skyRow returns the row of the sky that a ring shows. Texels are square straight ahead.
func skyRow(sky *Sky, ring int, focal float64) int {
	return max(sky.H-1-int((float64(ring)+0.5)/focal*float64(sky.W)/(2*math.Pi)), 0)
}

// drawSky paints the upper row of a ring from column x up to end.
func (p *painter) drawSky(r *ring, x, end int) {
	l := &p.skyLine
	if row := skyRow(p.m.Sky, r.n, p.Focal); row != l.row {
		l.row, l.pixels = row, resized(l.pixels, p.width)
		texels, wash := p.m.Sky.Row(row), uint32(p.air.wash.Amount*256)
		pixels, tint := l.pixels[:len(p.sky.columns)], p.air.wash.Color
		last, color := int32(-1), picture.Color(0)
		for i, column := range p.sky.columns {
			if wash == 0 {
				color = texels[column] | picture.Solid<<24
			} else if column != last {
				last, color = column, texels[column].Mix(tint, wash)
			}
			pixels[i] = color
		}
	}
	copy(r.upper[x:end], l.pixels[x:])
}
