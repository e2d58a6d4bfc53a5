package effect

import (
	"math"

	"gloomcast/internal/picture"
)

// reticle is a ring that is broken by four ticks.
func reticle(x, y, _ float64) picture.Color {
	r, offAxis := math.Hypot(x, y), min(math.Abs(x), math.Abs(y))
	if r > 0.66 && r < 0.8 && offAxis > 0.2 || r > 0.45 && r < 0.94 && offAxis < 0.07 {
		return picture.RGB(255, 255, 255)
	}
	return 0
}

// streak is a raindrop as the eye sees it fall.
func streak(x, y, _ float64) picture.Color {
	if math.Abs(x) > 0.04 {
		return 0
	}
	return translucent(picture.RGB(255, 255, 255), 0.45+0.3*y)
}
