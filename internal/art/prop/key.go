package prop

import "gloomcast/internal/art/model"

// key hovers, turning a little to catch the light but never so far as to hide its shape.
func key(c model.Hex, bow func(frame, *material)) func(frame, float64) {
	return func(f frame, phase float64) {
		// It lights itself, so that its colour is true under any lamp.
		metal := &material{Color: c >> 1 & 0x7f7f7f, Core: c, Glow: true}
		f.Shadow(v(0, 0, 0), 10, 8)
		f = f.At(0, 8+1.2*model.Wave(phase+0.25), 0)
		f.Halo(v(0, 19, -4), 20, c, 0.4)
		f.Star(v(-4, 29, 6), 5+3*model.Wave(phase), 0xffffff, 0.6, 4, 0)
		f = f.Yaw(24 * model.Wave(phase))
		bow(f.At(0, 24, 0), metal)
		f.Limb(v(0, 0, 0), v(0, 17, 0), 1.5, 1.5, metal) // the shank
		f.Ring(v(0, 14.4, 0), 1.8, 1.1, metal)           // its collar
		keyBit(f, metal)
	}
}

// keyBit has two teeth.
func keyBit(f frame, metal *material) {
	f.Plate(0.9, 0.6, metal,
		xy{0, 0}, xy{6.5, 0}, xy{6.5, 2.4}, xy{4, 2.4}, xy{4, 4.4}, xy{6.5, 4.4}, xy{6.5, 7}, xy{0, 7})
}

// loop joins corners with a tube, back to the first.
func loop(f frame, radius float64, m *material, corners ...xy) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		f.Limb(v(a[0], a[1], 0), v(b[0], b[1], 0), radius, radius, m)
	}
}

func triangleBow(f frame, m *material) { loop(f, 2, m, xy{-8.5, -6}, xy{8.5, -6}, xy{0, 8.5}) }
func squareBow(f frame, m *material) {
	loop(f, 1.8, m, xy{-8.5, -6.5}, xy{8.5, -6.5}, xy{8.5, 10.5}, xy{-8.5, 10.5})
}
func roundBow(f frame, m *material) { f.At(0, 1, 0).Pitch(90).Ring(v(0, 0, 0), 6.6, 2.1, m) }
