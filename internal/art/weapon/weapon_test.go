package weapon

import (
	"image"
	"slices"
	"testing"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

// moments returns all that a weapon shows as it is fired and inspected.
func moments(w *content.Weapon, flashes bool) (all []Moment) {
	const steps = 200
	for i := range steps + 1 {
		progress := float64(i) / steps
		all = append(all, Firing(w, false, progress, flashes), Firing(w, true, progress, flashes), Inspecting(w, progress))
	}
	return all
}

func TestFramesAreCutOnlyBelowTheView(t *testing.T) {
	for _, w := range content.Standard.Weapons {
		texels := 0
		for frame := range Frames(w) {
			s := Bake(w, frame, nil)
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
		if Firing(w, false, 1, true) != (Moment{}) || Firing(w, true, 1, true) != (Moment{}) || Inspecting(w, 1) != (Moment{}) {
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

func TestAFlashShowsJustAsItsShotLeaves(t *testing.T) {
	for _, w := range content.Standard.Weapons[1:] {
		for _, second := range []bool{false, true} {
			f := w.Trigger(second)
			for shot := int32(0); shot <= f.Repeats && f.Missile != content.Mine; shot++ {
				tick := float64(f.WindUp) + float64(shot)*float64(content.BurstGap) + 0.5
				if m := Firing(w, second, tick/float64(f.Cycle), true); !designs[w].pose(m.Frame).flash {
					t.Errorf("%v, second %v: shot %d leaves in frame %d", w, second, shot, m.Frame)
				}
			}
		}
	}
}

func TestTheLegComesFromBelowAndGoesBack(t *testing.T) {
	for frame := range LegFrames {
		s := BakeLeg(frame, nil)
		if r := s.RGBA().Rect.Sub(s.Anchor); r.Max.Y != window.Max.Y || r.Min.Y <= window.Min.Y || r.Min.X <= window.Min.X {
			t.Errorf("frame %d covers %v", frame, r)
		}
	}
	for i := range 101 {
		if m, shows := Kicking(float64(i) / 100); m.Y < -Spare || i == 0 && !shows || i == 100 && shows {
			t.Errorf("at %d%% it is %+v, and shows: %v", i, m, shows)
		}
	}
}

// Seen from the same place, the model that lies on the floor is the held one but for what the hands hide.
func TestTheModelIsWhatIsHeld(t *testing.T) {
	for _, w := range content.Standard.Weapons {
		d, held := designs[w], Bake(w, 0, nil)
		bare := model.BakeView(lens(w, 0), func(eye model.Frame) { Model(w, d.rest.place(eye, stance{}).At(d.middle, 0, 0), 0) })
		same, all := 0, 0
		for i, c := range bare.Pix {
			if c.Alpha() < picture.Glow {
				continue
			}
			at := held.Anchor.Sub(bare.Anchor).Add(image.Pt(i%bare.W, i/bare.W))
			if all++; at.In(image.Rect(0, 0, held.W, held.H)) && held.Pix[at.Y*held.W+at.X] == c {
				same++
			}
		}
		if same < all/3 || all == 0 {
			t.Errorf("%v: only %d of its %d pixels are as they are in the hand", w, same, all)
		}
	}
}

func BenchmarkBake(b *testing.B) {
	for _, w := range content.Standard.Weapons {
		b.Run(w.String(), func(b *testing.B) {
			for b.Loop() {
				for frame := range Frames(w) {
					Bake(w, frame, nil)
				}
			}
		})
	}
}
