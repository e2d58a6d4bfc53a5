package weapon

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

// moments returns all that a weapon shows as it is fired and inspected.
func moments(w *content.Weapon, flashes bool) (all []Moment) {
	const steps = 200
	for i := range steps + 1 {
		all = append(all, Firing(w, float64(i)/steps, flashes), Inspecting(w, float64(i)/steps))
	}
	return all
}

func TestFramesAreCutOnlyBelowTheView(t *testing.T) {
	for _, w := range content.Standard.Weapons {
		texels := 0
		for frame := range Frames(w) {
			s := Bake(w, frame)
			r, window := s.RGBA().Rect.Sub(s.Anchor), lens(w, frame).Window
			if r.Min.X <= window.Min.X || r.Max.X >= window.Max.X || r.Min.Y <= window.Min.Y {
				t.Errorf("%v %d covers %v, and is cut by the window %v", w, frame, r, window)
			}
			if r.Max.Y != window.Max.Y {
				t.Errorf("%v %d ends in the air, at row %d", w, frame, r.Max.Y)
			}
			if frame == 0 && r.Min.Y < 0 {
				t.Errorf("%v rests %d rows above the crosshair", w, -r.Min.Y)
			}
			texels += len(slices.DeleteFunc(s.Pix, func(c picture.Color) bool { return c == 0 }))
		}
		if 4*texels > 3<<20 {
			t.Errorf("%v draws %d bytes", w, 4*texels)
		}
		t.Logf("%v: %d kB", w, 4*texels>>10)
	}
}

func TestEveryFrameIsShownAndNoneIsLiftedOffTheFoot(t *testing.T) {
	for _, w := range content.Standard.Weapons {
		shown := make([]bool, Frames(w))
		for _, m := range append(moments(w, true), moments(w, false)...) {
			shown[m.Frame] = true
			if m.Y < -Spare {
				t.Errorf("%v is lifted too far: %+v", w, m)
			}
		}
		if unused := slices.Index(shown, false); unused >= 0 {
			t.Errorf("%v never shows frame %d", w, unused)
		}
		if Firing(w, 1, true) != (Moment{}) || Inspecting(w, 1) != (Moment{}) {
			t.Errorf("%v does not come back to rest", w)
		}
	}
}

func TestGunsFlashOnlyWhenAllowed(t *testing.T) {
	for _, w := range content.Standard.Weapons[1:] {
		for _, allowed := range []bool{true, false} {
			flashed := slices.ContainsFunc(moments(w, allowed), func(m Moment) bool { return designs[w].pose(m.Frame).flash })
			if flashed != allowed {
				t.Errorf("%v: flashed is %v when allowed is %v", w, flashed, allowed)
			}
		}
	}
}

func BenchmarkBake(b *testing.B) {
	for _, w := range content.Standard.Weapons {
		b.Run(w.String(), func(b *testing.B) {
			for b.Loop() {
				for frame := range Frames(w) {
					Bake(w, frame)
				}
			}
		})
	}
}
