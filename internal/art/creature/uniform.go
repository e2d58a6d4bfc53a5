package creature

import (
	"math"

	"gloomcast/internal/art/model"
)

var manPhysique = physique{
	hip: 42, ankle: 4, thigh: 19.5, shin: 19, spine: 23, upperArm: 13.5, forearm: 13,
	hipWidth: 4.3, armsApart: 10.2, feetApart: 5.2, head: v(0, 9.5, 1),
}

// A uniform is a long coat and what is worn with it.
type uniform struct {
	body, sleeve, skirt *material
	trim                *material // cuffs and collar
	trousers, boots     *material
	gloves, belt        *material
	hem, flare          float64 // the skirt's length, and its radius at the bottom
}

// coatSkirt hangs folds in a coat's skirt, muddies its hem, and shows its lining where it is cut open.
func coatSkirt(lining, hem model.Hex) model.Pattern {
	folds := model.Folds(11, 0.75)
	return func(s *model.Spot) {
		if s.Normal.Dot(v(s.At.X, 0, s.At.Z).Unit()) < 0.8 {
			s.Paint(lining, 1)
			return
		}
		s.Paint(hem, model.Ease(7, -2, s.At.Y))
		folds(s)
	}
}

func (u *uniform) dress(k *skeleton, m moment) {
	u.torso(k)
	for side := range k.legs {
		u.leg(k.legs[side])
		u.coatTail(k, side, m.dying())
		u.arm(k.arms[side])
	}
	k.castShadow(15)
}

func (u *uniform) torso(k *skeleton) {
	k.chest.Stretch(1.32, 1, 1).Limb(v(0, -16, 0), v(0, -5, 0.3), 5.6, 7.2, u.body)
	k.chest.Limb(v(-8, 0, -0.5), v(8, 0, -0.5), 3.6, 3.6, u.body)
	k.chest.Cone(v(0, 2, -0.4), v(0, 7, -0.6), 4.4, 5.6, u.trim).Cut(v(0, 3, 4.6), v(0, 1, 0.9))
	waist := k.pelvis.At(0, 5.5, 0)
	waist.Stretch(1.28, 1, 1).Rod(v(0, -1.4, 0), v(0, 1.4, 0), 6.5, u.belt)
	waist.Box(v(0, 0, 6.5), v(1.8, 1.5, 0.5), 0.4, brass)
}

func (u *uniform) leg(leg chain) {
	leg.upper.Limb(vec{}, v(-0.6, 17, 0), 3.3, 3.8, u.trousers)
	leg.lower.Limb(v(0, 12, 0), v(0, 19, 0), 3, 3.3, u.trousers)
	leg.lower.Lathe(u.boots, xy{2.7, -1}, xy{2.5, 3}, xy{3.5, 10}, xy{3.6, 14.5})
	leg.end.Limb(v(0, -1.4, -0.8), v(0, -2.2, 6), 3, 2.4, u.boots).Cut(v(0, -3.4, 0), v(0, -1, 0))
	leg.end.Box(v(0, -3.5, 2.4), v(2.7, 0.6, 6.1), 0.6, hollow)
}

// coatTail adds half of the skirt, which swings with the thigh under it and is cut away towards the front.
func (u *uniform) coatTail(k *skeleton, side int, limp float64) {
	hips := k.pelvis.Sides()[side]
	knee := hips.Find(k.legs[side].upper, vec{})
	swing := math.Atan2(knee.Z, -knee.Y) * 180 / math.Pi
	splay := math.Atan2(knee.X-k.hipWidth, math.Hypot(knee.Y, knee.Z)) * 180 / math.Pi
	tail := hips.At(0, 5, 0).Pitch(4-0.7*swing).Roll(0.75*splay).Stretch(1.2, 1-0.25*limp, 1.04-0.38*limp)
	tail.At(0, -u.hem, 0).Lathe(u.skirt, xy{u.flare, 0}, xy{7.6, u.hem - 8}, xy{6.3, u.hem}).
		Cut(v(0, u.hem-5, 5), v(-1, -0.2, 0.3))
}

func (u *uniform) arm(arm chain) {
	arm.upper.Limb(vec{}, v(0, 13, 0), 3, 3.8, u.sleeve)
	arm.lower.Limb(v(0, 4, 0), v(0, 13, 0), 2.5, 3, u.sleeve)
	arm.lower.Cone(v(0, 1.2, 0), v(0, 5, 0), 2.6, 3.2, u.trim)
	arm.lower.Egg(v(0, -1.2, 0), v(2.1, 2.9, 2.4), u.gloves)
	arm.lower.Limb(v(-0.8, 0, 1.4), v(-1.2, -2.2, 2.4), 1, 0.8, u.gloves)
}

// doubleBreasted sews two rows of buttons and the edge of a flap on the front of a coat.
func doubleBreasted(s *model.Spot) {
	if s.At.Z < 0 || s.At.Y > 13.5 {
		return
	}
	x, y := math.Abs(s.At.X)-2-s.At.Y*0.07, (model.Fract(s.At.Y/3.6)-0.5)*3.6
	switch {
	case x*x*1.7+y*y < 0.65:
		s.Color, s.Gloss = model.Hex(0xffd070).Linear(), 0.8
	case math.Abs(x-1.3) < 0.25:
		s.Darken(0.55)
	}
}
