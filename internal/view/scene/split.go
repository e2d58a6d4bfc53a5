package scene

import (
	"math"

	"gloomcast/internal/raycast"
)

// A Share says whether a picture is one of several of the same moment, which have their moving lights in common.
type Share uint8

// The shares.
const (
	Alone   Share = iota
	First         // it shines the lights that any watched seat may see
	Further       // it is drawn by the lights that the first has left in the map
)

// gatherEyes lists the cameras that a picture's lights are chosen for.
func (s *Scene) gatherEyes(p *shot) {
	const slack = 0.8 // which widens another's view, since their last turn is not known here
	p.eyes, p.KeepLights = p.eyes[:0], p.view.Share == Further
	if p.view.Share != Further {
		p.eyes = append(p.eyes, p.Camera)
	}
	for i := 0; p.view.Share == First && i < len(s.viewers); i++ {
		if other := s.world.Player(s.viewers[i].seat); other.Seat != s.seat {
			x, y := p.between(other.Last, other.Pos)
			p.eyes = append(p.eyes, raycast.Camera{
				X: x, Y: y, Z: p.height(&other.Body) + eyeHeight, Heading: other.Angle.Radians(), Focal: slack * p.Camera.Focal,
			})
		}
	}
}

func distance2From(eye *raycast.Camera, x, y float64) float64 {
	return (x-eye.X)*(x-eye.X) + (y-eye.Y)*(y-eye.Y)
}

// nearestEye2 returns the square of a point's distance from the nearest camera that lights are chosen for.
func (p *shot) nearestEye2(x, y float64) float64 {
	least := math.Inf(1)
	for i := range p.eyes {
		least = min(least, distance2From(&p.eyes[i], x, y))
	}
	return least
}

// lightShows reports whether any of those cameras may see what a light falls on.
func (p *shot) lightShows(l *raycast.Light) bool {
	for i := range p.eyes {
		if eye := &p.eyes[i]; distance2From(eye, l.X, l.Y) < lightRange*lightRange && eye.MaySee(l.X, l.Y, l.Radius, p.w) {
			return true
		}
	}
	return false
}
