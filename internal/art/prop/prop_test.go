package prop

import (
	"maps"
	"slices"
	"testing"

	"gloomcast/internal/art/model"
	"gloomcast/internal/art/weapon"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

func things() []*content.Thing {
	return slices.Concat(content.Standard.OfClass(content.Pickup), content.Standard.OfClass(content.Prop))
}

// span returns the heights, in tiles, of the lowest and highest rows that hold a certain sort of pixel.
func span(s *picture.Sprite, is func(alpha uint8) bool) (bottom, top float64) {
	bottom, top = 2, -2
	for y := range s.H {
		if slices.ContainsFunc(s.Row(y), func(c picture.Color) bool { return is(c.Alpha()) }) {
			height := float64(s.Anchor.Y-y) / float64(s.PerTile)
			bottom, top = min(bottom, height), max(top, height)
		}
	}
	return bottom, top
}

func opaque(alpha uint8) bool { return alpha >= picture.Glow }

func TestEveryFrameIsDrawnFitsTheRoomAndMoves(t *testing.T) {
	for _, thing := range things() {
		var last *picture.Sprite
		for frame := range Frames(thing) {
			s := Bake(thing, frame, nil)
			if bottom, top := span(s, opaque); top-bottom < 0.08 || top > 1 || bottom < -0.15 || s.W > s.PerTile {
				t.Errorf("%v %d spans heights %.2f to %.2f, and is %d pixels wide", thing, frame, bottom, top, s.W)
			}
			if last != nil && slices.Equal(s.Pix, last.Pix) {
				t.Errorf("%v %d is the same as the frame before", thing, frame)
			}
			last = s
		}
	}
}

func TestThingsHangFromTheCeilingOrCastAShadow(t *testing.T) {
	for _, thing := range things() {
		s := Bake(thing, 0, nil)
		bottom, top := span(s, opaque)
		switch shadow, _ := span(s, func(alpha uint8) bool { return alpha > 20 && !opaque(alpha) }); {
		case bottom < 0.3 && shadow > 0:
			t.Errorf("%v has no shadow on the floor", thing)
		case bottom >= 0.3 && top != 1:
			t.Errorf("%v hangs from %.2f, not from the ceiling", thing, top)
		case bottom >= 0.3 && thing.Lamp && bottom < 0.68:
			t.Errorf("%v hangs down to %.2f, into the line of sight", thing, bottom)
		}
	}
}

func TestLampsGlowWhereTheySayTheirLightIs(t *testing.T) {
	for _, thing := range things() {
		light := LightHeight(thing)
		if !thing.Lamp {
			if light != 0 {
				t.Errorf("%v is no lamp, but has a light at %v", thing, light)
			}
			continue
		}
		bottom, top := span(Bake(thing, 0, nil), func(alpha uint8) bool { return alpha == picture.Glow })
		if light < bottom || light > top {
			t.Errorf("%v has its light at %.2f, but glows from %.2f to %.2f", thing, light, bottom, top)
		}
	}
}

func TestAWeaponOnTheFloorIsTheModelThatIsHeld(t *testing.T) {
	for _, thing := range things() {
		if w := thing.Gift.Weapon; w != nil {
			held := model.Bake(model.Camera{PerTile: 224, Tilt: waist, Smooth: true}, func(f frame) {
				weapon.Model(w, displayed(f.Scale(0.01)), 0.5)
			})
			if !maps.Equal(outline(Bake(thing, 0, nil)), outline(held)) {
				t.Errorf("the %v on the floor has another outline than the one in the hand", w)
			}
		}
	}
}

func TestKeysDifferInOutline(t *testing.T) {
	keys := []*content.Thing{content.RedKeyPickup, content.BlueKeyPickup, content.YellowKeyPickup}
	for frame := range Frames(keys[0]) {
		for i, key := range keys {
			other := keys[(i+1)%len(keys)]
			a, b := outline(Bake(key, frame, nil)), outline(Bake(other, frame, nil))
			apart := 0
			for at := range a {
				if !b[at] {
					apart++
				}
			}
			if apart < len(a)/8 {
				t.Errorf("frame %d: only %d of the %v's %d pixels lie outside the %v", frame, apart, key, len(a), other)
			}
		}
	}
}

// outline returns where a sprite is opaque, measured from its anchor.
func outline(s *picture.Sprite) map[[2]int]bool {
	covered := map[[2]int]bool{}
	for i, c := range s.Pix {
		if opaque(c.Alpha()) {
			covered[[2]int{i%s.W - s.Anchor.X, i/s.W - s.Anchor.Y}] = true
		}
	}
	return covered
}

func BenchmarkBake(b *testing.B) {
	all := things()
	for i := 0; b.Loop(); i++ {
		Bake(all[i%len(all)], 0, nil)
	}
}
