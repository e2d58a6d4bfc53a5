package touchpad_test

import (
	"image"
	"math"
	"testing"

	"gloomcast/internal/input"
)

func TestOnlyASwipeUpOrDownTipsTheView(t *testing.T) {
	for name, c := range map[string]struct {
		path func(step float64) (x, y float64)
		up   bool
	}{
		"a thumb's arc": {path: func(s float64) (x, y float64) { return 150 * math.Sin(s/130), 150 * (1 - math.Cos(s/130)) }},
		"a tremble":     {path: func(s float64) (x, y float64) { return 0, 8 * math.Sin(s) }},
		"a swipe up":    {path: func(s float64) (x, y float64) { return s / 5, -s }, up: true},
	} {
		p, phase := arranged(image.Rect(0, 0, 844, 390), false), input.Landed
		var tilt, travel input.Degrees
		for step := range 100 {
			x, y := c.path(float64(step))
			_, swing := p.Handle(input.Pointer{Phase: phase, Finger: true, X: math.Round(500 + x), Y: math.Round(200 + y)})
			phase, tilt, travel = input.Moved, tilt+swing.Tilt, travel+max(swing.Tilt, -swing.Tilt)
		}
		if c.up && tilt < 15 || !c.up && travel != 0 {
			t.Errorf("%s tipped the view by %v degrees", name, tilt)
		}
	}
}
