package weapon

import "gloomcast/internal/art/model"

// grip adds a raked grip, a trigger in its guard, and the hand that holds them, below a point on the weapon.
func (r rig) grip(x, y float64, m *model.Material) {
	f := r.At(x, y, 0)
	trigger(f)
	f = f.Roll(-14)
	f.Box(v(0, -4.4, 0), v(2.3, 5.4, 1.5), 1.1, m)
	r.fist(f.At(0, -1.6, 0), v(-6.3, -5.2, 1.3), rightElbow)
}

func trigger(f model.Frame) {
	guard := f.At(4.6, -0.9, 0).Stretch(1.3, 1, 2).Pitch(90)
	guard.Ring(model.Vec{}, 1.7, 0.22, blued)
	f.Limb(v(4, 0.5, 0), v(4.5, -1.6, 0), 0.35, 0.25, steel)
}

// tube adds a cylinder along the weapon.
func tube(f model.Frame, from, to, y, radius float64, m *model.Material) {
	f.Rod(v(from, y, 0), v(to, y, 0), radius, m)
}

// block adds a box along the weapon, centred from side to side.
func block(f model.Frame, from, to, bottom, top, halfWidth, round float64, m *model.Material) {
	f.Box(v((from+to)/2, (bottom+top)/2, 0), v((to-from)/2, (top-bottom)/2, halfWidth), round, m)
}

// inlay adds a thin panel to the side that the player sees, which is halfWidth from the middle.
func inlay(f model.Frame, from, to, bottom, top, halfWidth float64, m *model.Material) {
	block(f.At(0, 0, -halfWidth), from, to, bottom, top, 0.12, 0.1, m)
}

// screw adds a slotted head to the side that the player sees.
func screw(f model.Frame, x, y, halfWidth float64, m *model.Material) {
	f.Egg(v(x, y, -halfWidth), v(0.45, 0.45, 0.25), m)
	f.Box(v(x, y, -halfWidth-0.2), v(0.07, 0.36, 0.07), 0.02, hollow)
}

// notch adds a rear sight with two glowing dots, standing on a point.
func notch(f model.Frame, x, y float64) {
	for _, side := range [2]float64{-0.68, 0.68} {
		f.Box(v(x, y+0.3, side), v(0.4, 0.45, 0.4), 0.12, black)
		f.Ball(v(x-0.36, y+0.4, side), 0.17, tritium)
	}
}

// blast adds the flash at a muzzle: a ragged ball of fire round a white heart, and its light on the weapon.
func blast(f model.Frame, x, size float64, tongues int) {
	f = f.At(x, 0, 0).Scale(size)
	f.Star(v(0.6, 0, 0), 2.1, 0xff6a1c, 2.6, tongues+3, 12)
	f.Star(v(0.4, 0, 0), 1.3, 0xffd890, 3.2, tongues+6, 40)
	f.Light(v(-0.6, 0.9, -0.9), 6, 0xffb060, 0.9)
}

// eject adds an empty case, tumbling up and to the right from a port at x.
func eject(f model.Frame, x, flown, radius float64, body *model.Material) {
	if flown == 0 {
		return
	}
	f = f.At(x-3*flown, 1+9*flown-3*flown*flown, 1+8*flown).Yaw(60).Roll(140 * flown)
	tube(f, -2*radius, 2.4*radius, 0, radius, body)
	tube(f, -2.6*radius, -1.6*radius, 0, 1.1*radius, brass)
}
