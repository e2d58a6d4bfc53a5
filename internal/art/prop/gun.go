package prop

import (
	"math"

	"gloomcast/internal/art/model"
)

// displayed returns the frame in which a gun hovers side on, muzzle to the right and a little raised.
func displayed(f frame) frame {
	f.Shadow(v(0, 0, 0), 27, 9)
	return f.At(0, 17, 0).Roll(10).Yaw(-10)
}

var gunStock = &material{Color: 0xb06830, Gloss: 0.5, Pattern: woodGrain(v(0.1, 1.2, 1))}

func trigger(f frame) {
	f.Pitch(90).Ring(v(0, 0, 0), 2.3, 0.45, gunmetal)
	f.Limb(v(-0.4, 2, 0), v(0, -0.6, 0), 0.5, 0.4, steel)
}

func shotgun(f frame) {
	pump := &material{Color: 0xb06830, Gloss: 0.5, Pattern: model.Ribs(v(0, 1, 0), 1.7, 0.7)}
	f = displayed(f)
	f.Plate(1.6, 1.4, gunStock,
		xy{-29, -7.5}, xy{-17, -3}, xy{-14, -4.4}, xy{-9, -1.6}, xy{-9, 2}, xy{-15, 0.8}, xy{-29, 1})
	f.Box(v(-29, -3.2, 0), v(0.9, 4.5, 1.8), 0.6, rubber)   // the butt pad
	f.Box(v(-3, 0.4, 0), v(7, 2.9, 1.7), 0.9, steel)        // the receiver
	f.Box(v(-1.5, 1.2, 1.5), v(2.8, 0.9, 0.4), 0.3, hollow) // its port
	f.Rod(v(3, 1.8, 0), v(30, 1.8, 0), 1.4, gunmetal)       // the barrel
	f.Rod(v(3, -1.1, 0), v(26, -1.1, 0), 1.2, gunmetal)     // the magazine
	f.Rod(v(8, -1.3, 0), v(20, -1.3, 0), 2.3, pump)
	f.Ball(v(28.6, 3.5, 0), 0.7, brass) // the bead
	trigger(f.At(-6, -3.4, 0))
}

func rifle(f frame) {
	jacket := &material{Color: 0x8c94a0, Gloss: 0.6, Metal: 0.5, Pattern: func(s *model.Spot) {
		if math.Hypot((model.Fract(s.At.Y/3)-0.5)*3, (model.Fract(s.Around()*4+0.5)-0.5)*3.2) < 0.95 {
			s.Darken(0.95)
		}
	}}
	f = displayed(f)
	f.Plate(1.5, 1.2, gunStock, xy{-28, -5.6}, xy{-13, -1.6}, xy{-13, 2.4}, xy{-28, 2})
	f.Box(v(-3, 0.8, 0), v(11, 2.7, 1.8), 0.8, gunmetal) // the receiver
	grip := []xy{{-13.6, -9}, {-10, -9.6}, {-7.4, -1}, {-11.4, -1}}
	magazine := []xy{{0, -1}, {0.8, -7}, {3.4, -13}, {7.6, -11}, {5.4, -6}, {4.8, -1}}
	f.Plate(1.3, 1, gunStock, grip...)
	f.Plate(1.2, 0.8, gunmetal, magazine...)
	f.Rod(v(8, 1.2, 0), v(23, 1.2, 0), 2.2, jacket)
	f.Rod(v(23, 1.2, 0), v(29, 1.2, 0), 1.1, gunmetal) // the muzzle
	ironSights(f)
	f.Box(v(0, 1.6, 1.6), v(3, 0.7, 0.5), 0.3, brass) // the bolt
	trigger(f.At(-5, -3, 0))
}

func ironSights(f frame) {
	f.Box(v(23, 4, 0), v(0.6, 1.6, 0.5), 0.3, gunmetal)
	f.Box(v(-9, 4.2, 0), v(1.6, 1, 0.8), 0.3, gunmetal)
}

func plasmaGun(f frame, phase float64) {
	f = displayed(f)
	f.Plate(2.8, 1.8, enamel,
		xy{-26, -5}, xy{-18, -2.6}, xy{-2, -4}, xy{0, 0}, xy{-2, 5}, xy{-14, 5}, xy{-18, 2.6}, xy{-26, 2.6})
	f.Plate(1.5, 1, rubber, xy{-14, -11}, xy{-10, -11.6}, xy{-7.4, -3}, xy{-12, -3}) // the grip
	coils(f, phase)
	emitter(f)
	f.Box(v(-9, 1.2, 2.6), v(4, 1, 0.5), 0.3, charge(phase)) // a window on the charge
	trigger(f.At(-5, -5, 0))
	f.Halo(v(9, 0.5, 3), 13, plasmaBlue, 0.25)
}

// coils are wound round a core of plasma.
func coils(f frame, phase float64) {
	f.Rod(v(-2, 0.5, 0), v(19, 0.5, 0), 3, charge(phase))
	for i := range 4 {
		f.At(2+float64(i)*4.4, 0.5, 0).Roll(90).Ring(v(0, 0, 0), 3.5, 0.9, copper)
	}
}

// emitter is a nozzle between two prongs.
func emitter(f frame) {
	f.Cone(v(18, 0.5, 0), v(23, 0.5, 0), 4.4, 3, slate)
	for _, y := range []float64{-1, 1} {
		f.Limb(v(20, 0.5+y*3.8, 0), v(28, 0.5+y*2.4, 0), 1.1, 0.5, steel)
	}
}
