package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

// The sides of a body, in the order of [model.Frame.Sides].
const (
	left = iota
	right
)

// A physique is the lengths of a two-legged creature's bones.
type physique struct {
	hip, ankle          float64 // heights when standing
	thigh, shin         float64
	spine               float64 // from the hips to between the shoulders
	upperArm, forearm   float64
	hipWidth, armsApart float64 // from the middle to each joint
	feetApart           float64
	head                vec // from between the shoulders
}

// A stance is how a two-legged creature holds itself. The zero stance is upright, with its arms hanging. Whatever
// comes in pairs has X pointing outwards on both sides.
type stance struct {
	spin            float64 // of the whole body
	hips            vec     // from where they are when standing
	topple, swivel  float64 // pitch and yaw of the hips
	lean, turn, tip float64 // pitch, yaw and roll of the chest on the hips
	nod, look       float64 // pitch and yaw of the head on the chest
	feet            [2]vec  // from where they are when standing
	toes            [2]float64
	hands           [2]vec // from where they hang
}

// A chain is an arm or a leg. Each bone's frame is at its far joint, with Y pointing back along it.
type chain struct {
	upper, lower frame
	end          frame // a foot: at the ankle, and level with the floor unless the toe is pointed
}

// A skeleton is a physique in a stance.
type skeleton struct {
	physique
	root, pelvis, chest, skull frame
	elbows                     vec // which way they point
	legs, arms                 [2]chain
}

func (p physique) pose(f frame, s stance) *skeleton {
	k := &skeleton{physique: p, root: f.Yaw(s.spin)}
	k.elbows = v(0.7, -0.6, -0.6).Mix(v(1, 0, 0.3), -s.topple/90) // out of the floor, for one on its back
	k.pelvis = k.root.Move(s.hips).At(0, p.hip, 0).Pitch(s.topple).Yaw(s.swivel)
	k.chest = k.pelvis.At(0, p.spine*0.2, 0).Pitch(s.lean).Yaw(s.turn).Roll(s.tip).At(0, p.spine*0.8, 0)
	k.skull = k.chest.Move(p.head.Scale(0.5)).Yaw(s.look).Pitch(s.nod).Move(p.head.Scale(0.5))
	for side, ground := range k.root.Sides() {
		hips := k.pelvis.Sides()[side]
		ankle := hips.Find(ground, s.feet[side].Add(v(p.feetApart, p.ankle, 0)))
		leg := link(hips, v(p.hipWidth, 0, 0), ankle, p.thigh, p.shin, v(0.2, 0.2, 1))
		leg.end = ground.Move(ground.Find(leg.lower, vec{})).Yaw(14).Pitch(s.toes[side])
		k.legs[side] = leg
		k.reach(side, k.chest.Sides()[side], s.hands[side].Add(v(p.armsApart+3, -0.94*(p.upperArm+p.forearm), 2)))
	}
	return k
}

// reach puts a wrist at a point in any frame.
func (k *skeleton) reach(side int, to frame, at vec) {
	chest := k.chest.Sides()[side]
	k.arms[side] = link(chest, v(k.armsApart, 0, 0), chest.Find(to, at), k.upperArm, k.forearm, k.elbows)
}

// link joins two bones from root to as near tip as they can get.
func link(f frame, root, tip vec, upper, lower float64, bend vec) chain {
	span := tip.Sub(root)
	tip = root.Along(span.Unit(), min(span.Len(), upper+lower))
	joint := model.Bend(root, tip, upper, lower, bend)
	return chain{upper: f.Bone(joint, root), lower: f.Bone(tip, joint)}
}

// castShadow darkens the floor under the body and under each foot.
func (k *skeleton) castShadow(radius float64) {
	k.root.Shadow(k.root.Find(k.pelvis, vec{}), radius, radius*1.3)
	k.root.Shadow(k.root.Find(k.chest, vec{}), radius, radius*1.3)
	for _, leg := range k.legs {
		k.root.Shadow(k.root.Find(leg.end, v(0, 0, 2)), radius*0.55, radius*0.9)
	}
}

// A gait is a way of walking.
type gait struct{ reach, lift, bob, sway, swing, lean float64 }

// stance returns the gait's stance during a walk, and otherwise a stand with one foot forward.
func (g gait) stance(m moment) stance {
	if m.pose != content.Walk {
		return stance{hips: v(0, -0.6, 0), feet: [2]vec{v(2, 0, 3.5), v(2.5, 0, -3.5)}}
	}
	sin, cos := math.Sincos(2 * math.Pi * (m.cycle() + 0.04))
	s := stance{
		hips: v(g.sway*sin, -g.bob*cos*cos, 0), swivel: -7 * cos,
		lean: g.lean, turn: 12 * cos, tip: 2 * sin, nod: -g.lean * 0.6, look: -5 * cos,
	}
	for side, sign := range [2]float64{1, -1} {
		forward, swinging := sign*cos, max(0, -sign*sin)
		heel := max(0, -forward)
		s.feet[side] = v(-1, g.lift*swinging+2.5*heel*heel, g.reach*forward)
		s.toes[side] = 32*heel*heel + 22*swinging - 16*max(0, forward)
		s.hands[side] = v(0, 0.4*g.swing*heel, -g.swing*forward)
	}
	return s
}

// braced returns a stance with the knees bent and one side leading.
func braced(lead int, crouch, blade float64) stance {
	s := stance{hips: v(0, -crouch, 0), swivel: blade * 0.5, turn: blade * 0.5, look: -blade, lean: 7, nod: -3}
	s.feet[lead], s.feet[1-lead] = v(4.5, 0, 9), v(5.5, 0, -9)
	return s
}

// flinch is the stance of anything two-legged that has just been hit.
var flinch = stance{
	hips: v(0, -2, -2), lean: -15, turn: 16, tip: 7, nod: -20, look: 18,
	feet: [2]vec{v(2, 2, 7), v(3, 0, -7)}, toes: [2]float64{-18, 0}, hands: [2]vec{v(9, 20, 9), v(8, 9, 6)},
}

// backwardFall is a man's death: thrown back, spun round as his knees go, and laid across the view, where the whole
// of him can be seen. The last stance is the corpse.
var backwardFall = []stance{
	{
		hips: v(0, 0, -2), topple: -6, lean: -18, nod: -30, tip: -5,
		feet: [2]vec{v(2, 3, 7), v(2, 0, -4)}, toes: [2]float64{-10, 10}, hands: [2]vec{v(13, 22, 10), v(14, 16, 10)},
	},
	{
		spin: 18, hips: v(0, -5, -2), topple: -12, lean: -16, turn: 14, tip: 8, nod: -34, look: 15,
		feet: [2]vec{v(3, 0, 10), v(2, 0, -2)}, hands: [2]vec{v(13, 40, 6), v(18, 26, 2)},
	},
	{
		spin: 40, hips: v(0, -14, 0), topple: -24, lean: 4, turn: 8, tip: 10, nod: 14, look: -15,
		feet: [2]vec{v(3, 0, 16), v(2, 0, 6)}, hands: [2]vec{v(6, 38, 16), v(14, 20, 12)},
	},
	{
		spin: 58, hips: v(0, -26, 1), topple: -48, lean: 6, nod: 22, look: -20,
		feet: [2]vec{v(3, 3, 30), v(2, 0, 18)}, toes: [2]float64{-40, -10}, hands: [2]vec{v(5, 26, 22), v(10, 16, 18)},
	},
	{
		spin: 68, hips: v(0, -34, 2), topple: -88, lean: -2, nod: -10, look: -15,
		feet: [2]vec{v(3, 17, 36), v(3, 8, 30)}, toes: [2]float64{-80, -60}, hands: [2]vec{v(8, 36, 18), v(14, 28, 12)},
	},
	{
		spin: 70, hips: v(0, -34, 2), topple: -86, swivel: -8, lean: 5, nod: 14, look: -35,
		feet: [2]vec{v(2, 3, 28), v(4, 4, 39)}, toes: [2]float64{-40, -70}, hands: [2]vec{v(9, 20, 10), v(16, 18, 2)},
	},
	{
		spin: 70, hips: v(0, -35.5, 2), topple: -89, swivel: -16, turn: -6, nod: -6, look: -45,
		feet: [2]vec{v(0, 0, 27), v(6, -1, 40)}, toes: [2]float64{-15, -65}, hands: [2]vec{v(2, 3, -1), v(11, 5, 2)},
	},
}

// reel returns the flinch, or this moment of the backward fall fitted to a physique.
func (p physique) reel(m moment) stance {
	if m.alive() {
		return flinch
	}
	s, size := backwardFall[int(math.Round(m.dying()*float64(len(backwardFall))))-1], p.hip/manPhysique.hip
	s.hips = s.hips.Scale(size)
	for side := range s.feet {
		s.feet[side] = s.feet[side].Scale(size).Add(v(0, (manPhysique.ankle-p.ankle)*m.dying(), 0))
	}
	return s
}

// dropped returns the frame of something that leaves a dying hand at from, tumbles, and lands on its side at to.
func dropped(f frame, m moment, from, to vec) frame {
	t := min(1, m.dying()*1.4)
	at := from.Mix(to, t)
	at.Y = model.Mix(from.Y, to.Y, t*t) + 30*t*(1-t)
	return f.Move(at).Yaw(model.Mix(-50, -105, t)).Pitch(-50 * math.Sin(math.Pi*t)).Roll(80 * t)
}
