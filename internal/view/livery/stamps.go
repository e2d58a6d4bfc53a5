package livery

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// Stamps keeps the latest marks as pictures, for views that draw many in every frame. The zero value has none.
type Stamps struct {
	all    []stamp
	next   int
	canvas *gfx.Canvas
}

type stamp struct {
	seat   sim.Seat
	radius float64
	image  picture.Image
	pixels [stampSide * stampSide]picture.Color
}

const stampSide = 32

// Draw is [Draw] to the nearest pixel.
func (s *Stamps) Draw(c *gfx.Canvas, seat sim.Seat, centre gfx.Vec, radius float64) {
	half := int(radius+max(1, radius/4)) + 2
	if 2*half > stampSide {
		Draw(c, seat, centre, radius)
		return
	}
	c.Image(s.find(seat, radius, half), image.Pt(int(centre.X+0.5)-half, int(centre.Y+0.5)-half))
}

func (s *Stamps) find(seat sim.Seat, radius float64, half int) *picture.Image {
	if s.all == nil {
		s.all, s.canvas = make([]stamp, 3*sim.MaxSeats), gfx.New()
	}
	for i := range s.all {
		if st := &s.all[i]; st.seat == seat && st.radius == radius {
			return &st.image
		}
	}
	st := &s.all[s.next]
	s.next = (s.next + 1) % len(s.all)
	*st = stamp{seat: seat, radius: radius}
	st.image = picture.Image{W: 2 * half, H: 2 * half, Pix: st.pixels[:4*half*half]}
	s.canvas.Begin(&st.image, 1)
	Draw(s.canvas, seat, gfx.At(image.Pt(half, half)), radius)
	return &st.image
}
