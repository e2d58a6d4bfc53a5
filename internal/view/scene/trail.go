package scene

import (
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// placeTrail lays motes of light along the start of the view's trail, drifting towards its end.
func (s *Scene) placeTrail(p *shot) {
	const (
		cells, perCell = 16, 3
		height, size   = 0.08, 0.9
	)
	route := p.view.Trail[:min(len(p.view.Trail), cells)]
	_, drift := math.Modf((p.now + 1) / second * 2)
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		for mote := range perCell {
			along := (float64(mote) + drift) / perCell
			x, y := mix(float64(from.X), float64(to.X), along)+0.5, mix(float64(from.Y), float64(to.Y), along)+0.5
			p.add(raycast.Billboard{
				Sprite: s.art.effects[effect.Dot].at(0), X: x, Y: y, Z: s.floor(x, y) + height,
				Scale: size, Light: picture.Hex(0xffc850),
			})
		}
	}
}
