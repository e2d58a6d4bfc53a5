package face

import (
	"math"

	"gloomcast/internal/art/model"
)

// An oval is a patch of the face: its centre and its radii.
type oval struct{ x, y, rx, ry float64 }

// cover returns 1 at the oval's centre, falling to 0 at its edge.
func (o oval) cover(x, y float64) float64 {
	dx, dy := (x-o.x)/o.rx, (y-o.y)/o.ry
	return max(1-dx*dx-dy*dy, 0)
}

// reliefs are the swellings and hollows of the viewer's right half of the face.
var reliefs = [...]struct {
	oval
	height float64
}{
	{oval{12, 13, 15, 6}, 2},     // brow
	{oval{12, 5, 11, 7}, -2},     // socket
	{oval{19, -5, 11, 8}, 2.4},   // cheekbone
	{oval{21, -17, 8, 11}, -1.6}, // cheek
	{oval{0, -20, 15, 10}, 2},    // muzzle
	{oval{3, -35, 10, 7}, 2.4},   // chin
}

func (h *head) paint(s *model.Spot) {
	x, y := s.At.X, s.At.Y
	half := math.Abs(x)
	s.Normal.X *= 0.8
	for _, r := range reliefs {
		if c := r.cover(half, y); c > 0 {
			slope := 4 * r.height * c
			s.Normal.X += slope * (half - r.x) / (r.rx * r.rx) * math.Copysign(1, x)
			s.Normal.Y += slope * (y - r.y) / (r.ry * r.ry)
		}
	}
	speck := model.Noise(model.V(x*0.9, y*0.6, 0))
	h.weather(s, half, speck)
	h.eye(s)
	h.mouth(s)
}

// weather adds stubble, shadows, lines and an old scar.
func (h *head) weather(s *model.Spot, half, speck float64) {
	x, y := s.At.X, s.At.Y
	s.Paint(0xb05840, 0.35*oval{18, -6, 10, 7}.cover(half, y))
	beardLine := -12 - 7*oval{15, 0, 11, 1}.cover(half, 0) + 2*max(half-24, 0)
	s.Paint(0x3c3430, model.Ease(beardLine+2, beardLine-4, y)*(0.42+0.4*speck))
	s.Paint(hairColor, model.Ease(24, 27, half+max(y-20, 0)*0.6)*model.Ease(-2, 8, y)*(0.7+0.3*speck))
	s.Darken(0.5 * oval{11, 5.5, 11, 6.5}.cover(half, y))
	s.Darken(0.8 * oval{3.4, -11.2, 3.4, 1.6}.cover(half, y))
	s.Darken(0.45 * oval{7.5 + (-10-y)*0.55, -16, 1.5, 8}.cover(half, y))
	s.Darken(0.14 * max(h.frown, 0) * oval{2.2, 14, 1.1, 5}.cover(half, y))
	s.Darken(0.28 * (oval{0, 20.5, 17, 0.9}.cover(x, y) + oval{0, 24.5, 14, 0.8}.cover(x, y)))
	s.Darken(0.4 * oval{0, -36, 1.3, 4}.cover(x, y))
	s.Paint(0x84483c, 0.85*oval{-19 + y*0.2, -3, 1.2, 11}.cover(x, y))
}

func (h *head) eye(s *model.Spot) {
	x, y := s.At.X, s.At.Y
	lids := h.lids
	if x > 0 && h.battered {
		lids *= 0.6 // swollen
	}
	const middle, level, halfWidth = 12.2, 5, 6.4
	along := (math.Abs(x) - middle) / halfWidth
	open, up := lids*(1-along*along), y-level-0.15*h.frown*along
	switch {
	case math.Abs(along) > 1.1 || up > open+1.4 || up < -open-0.5:
	case math.Abs(up) > open || lids < 1:
		s.Paint(0x20120c, 0.9)
	default:
		s.Normal = model.V(-0.1, 0.2, 1)
		s.Paint(0xc8c0b4, 1)
		iris := oval{math.Copysign(middle-0.4, x) + h.gaze, level + 0.5, 2.9, 2.9}.cover(x, y)
		if iris > 0 && !h.dead {
			s.Paint(0x305868, 1)
			s.Darken(model.Ease(0.55, 0.75, iris))
		}
	}
}

func (h *head) mouth(s *model.Spot) {
	along := s.At.X / h.width
	if math.Abs(along) > 1 {
		return
	}
	full := 1 - along*along
	up := s.At.Y + 22.5 - h.smile*(along*along+0.25*along)
	gap := h.gape * math.Sqrt(1-along*along*along*along)
	switch off := math.Abs(up); {
	case off < gap:
		s.Paint(0x240808, 1)
		if gap-off < 2.3 && (up > 0 || !h.dead) {
			s.Normal = model.V(along*0.6, 0.2, 1)
			s.Paint(0xd0c6ac, model.Ease(0.5, 0.34, math.Abs(model.Fract(s.At.X/3.2)-0.5)))
		}
	case off < gap+0.8:
		s.Paint(0x30120e, 0.92)
	case off < gap+0.8+2*full:
		s.Paint(0x945444, 0.75)
		s.Normal.Y -= math.Copysign(0.35, up)
	case up < 0 && off < gap+5.5:
		s.Darken(0.4 * full)
	}
}
