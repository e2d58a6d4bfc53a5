package weapon

import "gloomcast/internal/art/model"

// A rig is a weapon's frame, with the eye's, in which the elbows stay put however the weapon turns.
type rig struct {
	model.Frame
	eye  model.Frame
	bare bool // nobody holds it
}

var (
	rightElbow = v(17, -27, -22)
	leftElbow  = v(-9, -29, -30)
)

// arm adds a wrist, a buckled cuff and a sleeve.
func (r rig) arm(hand model.Frame, wrist, elbow model.Vec) {
	const sleeve = 5.6 // where it begins, up from the wrist
	from := r.eye.Find(hand, wrist)
	f := r.eye.Bone(from, elbow)
	cuff(f)
	f.Cone(v(0, 3, 0), v(0, 6, 0), 2.65, 2.9, skin)
	f.Ring(v(0, sleeve, 0), 3.05, 0.75, cloth)
	f.Cone(v(0, sleeve, 0), v(0, elbow.Sub(from).Len(), 0), 3.6, 4.9, cloth)
}

// cuff is the end of a glove, with a strap that runs through a buckle.
func cuff(f model.Frame) {
	f.Limb(v(0, -1, 0), v(0, 2.2, 0), 2.75, 2.7, leather)
	f.Rod(v(0, 1.4, 0), v(0, 3.2, 0), 3, strap)
	f.Box(v(-0.6, 2.3, -2.9), v(0.9, 0.75, 0.25), 0.15, blued)
	f.Box(v(-0.6, 2.3, -3), v(0.55, 0.42, 0.22), 0.1, strap)
}

// finger adds three bones. The glove stops at the first joint.
func finger(f model.Frame, knuckle, first, second, tip model.Vec) {
	f.Limb(knuckle, first, 1.25, 1.12, leather)
	f.Limb(first, second, 1.02, 0.95, skin)
	f.Limb(second, tip, 0.95, 0.82, skin)
}

// thumb adds the ball of a thumb, its two bones and its nail.
func thumb(f model.Frame, root, knuckle, joint, tip model.Vec) {
	f.Limb(root, knuckle, 2.1, 1.4, leather)
	f.Limb(knuckle, knuckle.Mix(joint, 0.55), 1.4, 1.27, leather)
	f.Limb(knuckle, joint, 1.05, 1.13, skin)
	f.Limb(joint, tip, 1.13, 0.9, skin)
	f.Egg(joint.Mix(tip, 0.8).Add(v(0, 0.35, -0.55)), v(0.75, 0.5, 0.42), nail)
}

// fist closes the right hand round a grip that hangs from the origin of f.
func (r rig) fist(f model.Frame, wrist, elbow model.Vec) {
	if r.bare {
		return
	}
	f.Egg(v(-1.6, -3.6, 2), v(4.2, 4.4, 1.9), leather)            // the back of the hand
	f.Limb(v(-3, -0.9, 0.3), v(-4.2, -5, 0.9), 1.7, 2.3, leather) // its heel
	for i := range 4 {
		y := -0.7 - 2.05*float64(i)
		finger(f, v(1, y, 2.5), v(3.4, y, 0.6), v(2.6, y-0.1, -1.9), v(0.5, y-0.2, -2.3))
	}
	thumb(f, v(-4.2, -3.2, -0.2), v(-2.3, -0.5, -2), v(0.7, 0.3, -2.4), v(3, 0, -2.2))
	r.arm(f, wrist, elbow)
}

// clasp closes the left hand over the fingers of the right.
func (r rig) clasp() {
	if r.bare {
		return
	}
	f := r.Frame
	f.Egg(v(0.4, -9, -2.9), v(4, 3.7, 1.7), leather) // the back of the hand
	for i := range 4 {
		x, y := -0.45*float64(i), -6.4-1.95*float64(i)
		finger(f, v(x+3, y, -3.5), v(x+5.6, y+0.3, -1.7), v(x+5.8, y+0.3, 1), v(x+4, y, 2.8))
	}
	thumb(f, v(-2, -8, -2.9), v(1.6, -5.4, -3.1), v(4.8, -4, -2.5), v(7.4, -3.4, -2.1))
	r.arm(f, v(-3.8, -11, -3.8), leftElbow)
}

// cradle cups the left hand under a fore-end that runs along X through the origin of f.
func (r rig) cradle(f model.Frame, radius float64) {
	if r.bare {
		return
	}
	out := radius + 0.7
	f.Egg(v(-1, -out-0.4, -0.8), v(4.6, 2, 3.6), leather) // the palm
	for i := range 4 {
		x := 3.6 - 2.1*float64(i)
		finger(f, v(x-1.5, -out-0.8, -out+1.3), v(x-0.4, -out+1.6, -out-0.5),
			v(x+0.4, 0.7, -out-0.2), v(x+0.9, radius-0.2, -out+1.1))
	}
	thumb(f, v(-3, -out, 0.5), v(-1, -2, out), v(1.5, 0, out), v(3.5, 1, out-0.3))
	r.arm(f, v(-5, -out-2.4, -1.6), leftElbow)
}
