package weapon

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

// A Moment is a frame, and how many texels right and down it is slid. Sliding fills the time between frames.
type Moment struct {
	Frame int
	X, Y  float64
}

// A beat shows a frame from the end of the last beat until its own, while it slides from x, y to nothing.
type beat struct {
	until float64
	frame int
	x, y  float64
}

// Firing returns a weapon at a progress, from 0 to 1, through one pull of either trigger. Without flashes, the frame that
// follows the muzzle flash takes its place.
func Firing(w *content.Weapon, second bool, progress float64, flashes bool) Moment {
	d := designs[w]
	beats := d.fire
	if second {
		beats = d.second
	}
	var room [12]beat
	shown := room[:0]
	for _, b := range beats {
		if flashes || !d.pose(b.frame).flash {
			shown = append(shown, b)
		}
	}
	return play(shown, progress)
}

func play(beats []beat, progress float64) Moment {
	from := 0.0
	for _, b := range beats {
		if progress < b.until {
			left := (b.until - progress) / (b.until - from)
			return Moment{b.frame, b.x * left, b.y * left}
		}
		from = b.until
	}
	return Moment{}
}

// Inspecting returns a weapon at a progress, from 0 to 1, through being turned to the light, weighed and put back.
func Inspecting(w *content.Weapon, progress float64) Moment {
	const turning = 0.1
	turned := min(progress, 1-progress, turning) / turning
	step := int(turned*turningFrames + 0.5)
	if step <= 0 {
		return Moment{}
	}
	return Moment{len(designs[w].poses) + step, 9 * turned * model.Wave(progress), 6 * turned * model.Wave(1.5*progress)}
}

// Lowered returns any weapon at rest, from 0, in the hand, to 1, out of sight.
func Lowered(amount float64) Moment {
	return Moment{X: 50 * amount, Y: (Lines/2 + Spare) * amount * amount}
}
