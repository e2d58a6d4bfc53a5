package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

var (
	castellanPhysique = physique{
		hip: 38, ankle: 5.5, thigh: 17, shin: 16.5, spine: 30, upperArm: 16, forearm: 16,
		hipWidth: 8, armsApart: 20, feetApart: 12, head: v(0, 10, 3),
	}
	lordsPlate = burnished(nil)
	lordsLames = burnished(model.Ribs(v(0, 1, 0), 3.4, 0.7))
	chainMail  = &material{Color: 0x585c68, Gloss: 0.5, Metal: 0.5, Bump: 0.6, GrainSize: 0.8}
	tabard     = &material{Color: 0x8c161c, Stain: 0x601014, GrainSize: 3, Pattern: towerDevice}
	lordsCape  = &material{Color: 0x84141c, Stain: 0x5c1018, GrainSize: 4, Pattern: model.Layers(goldHem, model.Folds(16, 0.8))}

	lordlyTread = gait{reach: 12, lift: 6, bob: 2.4, sway: 2.2, swing: 5, lean: 4}
)

func burnished(more model.Pattern) *material {
	plate := battered(0x78808c, 0x484850, more)
	plate.Metal, plate.Gloss = 0.8, 0.72
	return plate
}

// towerDevice embroiders a tower with three merlons and a gate.
func towerDevice(s *model.Spot) {
	x, y := math.Abs(s.At.X), s.At.Y+18
	wall, merlons := x < 3.2 && y > 0 && y < 9, x < 4.4 && y > 8 && (y < 10.5 || y < 12.5 && (x < 0.9 || x > 2.6))
	if gate := x < 1.2 && y < 3.6; wall && !gate || merlons {
		s.Paint(0xc09838, 1)
	}
}

// castellan is the keep's lord: a giant in old plate, with a turret for a helm and a burning flail.
func castellan(f frame, m moment) {
	k := castellanPhysique.pose(f, castellanStance(m))
	cuirass(k, m)
	for side, chest := range k.chest.Sides() {
		leg := k.legs[side]
		leg.upper, leg.lower, leg.end = leg.upper.Stretch(1.25, 1.05, 1.25), leg.lower.Stretch(1.2, 1.05, 1.2), leg.end.Scale(1.15)
		armouredLeg(leg, lordsPlate, chainMail)
		gauntletedArm(k.arms[side])
		bastion(chest.At(20, 1, 0).Roll(-20))
	}
	helm := k.skull
	if t := model.Ease(0.7, 1, m.dying()); t > 0 { // it rolls away, and there is nothing in it
		helm = f.Move(f.Find(helm, vec{}).Mix(v(56, 9, 4), t)).Roll(-80 * t).Yaw(-20)
	}
	turretHelm(helm, m)
	swingFlail(f, k, m)
	if m.pose != content.Signal {
		k.castShadow(28)
	}
	bleed(k.chest.At(0, -10, 15), m, whiteHeat)
	if t := m.dying(); m.pose == content.Die && t < 0.8 { // the fire that moved the armour leaves by its seams
		heart := f.Move(f.Find(k.chest, v(0, -8, 0))).At(0, 0, 18)
		heart.Star(vec{}, 32-30*math.Abs(t-0.4), 0xff8030, 2.2, 9, 70*t)
		blaze(heart.Move(scatter(m.frame).Scale(9)), 6, m.frame)
	}
}

func castellanStance(m moment) stance {
	s := lordlyTread.stance(m)
	s.hands[left], s.hands[right] = s.hands[left].Add(v(5, 5, 5)), v(7, 13, 16)
	switch t := m.during(m.pose); m.pose {
	case content.Aim:
		s = braced(left, 4, -24*t)
		s.lean, s.tip, s.hands = -2, -6*t, [2]vec{v(4, 20, 20), v(13, 30+16*t, -2)}
	case content.Attacking:
		s = braced(right, 11-3*t, 22)
		s.lean, s.nod, s.hands = 34-8*t, -24, [2]vec{v(12, 12, -8), v(-2, 18, 25)}
	case content.Signal:
		s = stance{hips: v(0, -5-7*t, 0), lean: -4, nod: -10, feet: [2]vec{v(8, 0, 2), v(8, 0, -2)}}
		s.hands = [2]vec{v(16-4*t, 34+22*t, 6), v(16-4*t, 34+22*t, 6)}
	case content.Pain:
		s.lean, s.turn, s.nod, s.hips.Y, s.hands[left] = -10, 12, -12, -3, v(12, 20, 10)
	case content.Die, content.Dead:
		s = castellanFall(m.dying())
	}
	return s
}

// castellanFall throws the lord's head back, brings him to his knees, and lays him on his face.
func castellanFall(t float64) stance {
	kneel, over := model.Ease(0.15, 0.5, t), model.Ease(0.55, 0.95, t)
	arm := v(14-4*kneel-2*over, 32-24*kneel+30*over, 6-2*over)
	foot := v(2, 2*kneel, -17*kneel-22*over)
	return stance{
		spin: 68 * model.Ease(0.3, 0.9, t), hips: v(0, -2-15*kneel-9*over, -16*over), topple: 86 * over,
		lean: -16 + 24*kneel - 8*over, nod: -26 + 44*kneel, tip: 6 * model.Wave(4*t) * (1 - over),
		hands: [2]vec{arm, arm}, feet: [2]vec{foot, foot}, toes: [2]float64{100 * kneel, 100 * kneel},
	}
}

func cuirass(k *skeleton, m moment) {
	k.chest.Egg(v(0, -8, 0), v(18, 15, 13), lordsPlate)
	k.chest.Stretch(1.25, 1, 1).Cone(v(0, -27, 0), v(0, -14, 0), 9.4, 11, lordsLames)
	k.chest.Cone(v(0, 2, 1), v(0, 7, 2), 12, 9.4, gold)
	k.chest.At(0, 2, 13).Plate(0.8, 1.5, tabard, xy{-9, -2}, xy{-7.5, -19}, xy{0, -24}, xy{7.5, -19}, xy{9, -2})
	k.pelvis.Stretch(1.3, 1, 1).Cone(v(0, -9, 0), v(0, 4, 0), 12.4, 9.6, lordsLames)
	k.pelvis.Stretch(1.3, 1, 1).Rod(v(0, 2, 0), v(0, 5.5, 0), 10.4, bolted)
	k.pelvis.At(0, 2, 11.5).Pitch(-9).Plate(0.6, 1.5, tabard, xy{-6, 0}, xy{-7, -27}, xy{0, -22}, xy{7, -27}, xy{6, 0})
	billow, length := 7+3*model.Wave(2*m.cycle())+16*m.during(content.Signal), 1-0.3*m.during(content.Signal)
	if !m.alive() {
		billow, length = 7-9*m.dying(), 1-0.3*model.Ease(0.1, 0.4, m.dying())
	}
	k.chest.At(0, 4, -3).Pitch(billow).Stretch(1.5, length, 0.75-0.2*m.dying()).At(0, -64, 0).
		Lathe(lordsCape, xy{21, 0}, xy{15, 54}, xy{10, 64}).Cut(v(0, 0, -3), v(0, 0, 1))
}

func gauntletedArm(arm chain) {
	arm.upper.Limb(vec{}, v(0, 14, 0), 4.8, 5.8, chainMail)
	arm.upper.Ball(v(0, 0, -1), 5.6, gold)
	arm.lower.Cone(v(0, 2, 0), v(0, 13, 0), 4.4, 6.6, lordsPlate)
	arm.lower.Box(v(0, -2, 0), v(4.2, 4.6, 4.4), 2.2, lordsLames)
}

// bastion is a spiked pauldron.
func bastion(f frame) {
	f.Egg(v(0, -1, 0), v(10.5, 8, 11), lordsPlate).Cut(v(0, -3, 0), v(0, -1, 0))
	f.Rod(v(0, -5, 0), v(0, -2.5, 0), 11, gold)
	f.Cone(v(1, -10, 0), v(0, -5, 0), 9.6, 9, lordsLames)
	for i := range 3 {
		f.Roll(20-32*float64(i)).Cone(v(0, 5.5+float64(i), 0), v(0, 17+float64(i), 0), 2.8, 0.2, steel)
	}
}

func turretHelm(f frame, m moment) {
	f.Lathe(lordsPlate, xy{8, -6}, xy{7.2, 7})
	f.Cone(v(0, 6, 0), v(0, 9.5, 0), 7.6, 9.6, lordsPlate)
	f.Ring(v(0, 6, 0), 7.5, 0.9, gold)
	for i := range 7 {
		f.Yaw(360.0/7*float64(i)).Box(v(0, 11.4, 8.2), v(2.2, 2.4, 1.1), 0.4, lordsPlate)
	}
	if m.dying() < 0.6 { // a beacon burns on it
		f.Egg(v(0, 10.5, 0), v(7, 3, 7), flame)
		for i := range 5 {
			root := v(3*float64(i-2), 10, 2)
			f.Limb(root, root.Add(v(scatter(i+m.frame).X*2, 6+3*model.Random(i+m.frame), 0)), 2.4, 0.2, flame)
		}
	}
	f.Box(v(0, 2, 6), v(5.8, 1.8, 1.8), 0.5, hollow)
	f.Box(v(0, -1.5, 6.6), v(1.5, 4, 1.5), 0.5, hollow)
	f.Box(v(0, -1, 7.4), v(0.6, 3, 0.9), 0.3, m.lit(flame))
	for _, side := range f.Sides() {
		side.At(2.9, 2, 7.2).Roll(12).Box(vec{}, v(2.3, 1, 1.1), 0.4, m.lit(whiteHeat))
	}
}

// swingFlail puts the haft in the right fist, and the ball wherever the pose has flung it.
func swingFlail(f frame, k *skeleton, m moment) {
	fist := f.Find(k.arms[right].lower, v(0, -2, 0))
	tip := fist.Add(v(-10, 8, 9))
	ball := tip.Add(v(-3, -32, 7*model.Wave(m.cycle())))
	switch t := m.during(m.pose); m.pose {
	case content.Aim:
		tip, ball = fist.Add(v(-11, 7, -5)), v(-66+8*t, 46+28*t, -12)
	case content.Attacking:
		tip, ball = fist.Add(v(2, -2, 14)), v(-2, 13, 54)
	case content.Signal:
		tip, ball = fist.Add(v(-13, 4, 0)), v(-62, 42+22*t, 0)
	case content.Die, content.Dead:
		ball = ball.Mix(v(-34, 9, 30), min(1, 2.5*m.dying()))
		tip = tip.Mix(v(-8, 3, 36), m.dying())
		fist = fist.Mix(v(8, 3, 38), m.dying())
	}
	f.Rod(fist.Mix(tip, -0.5), tip, 1.9, walnut)
	f.Ball(tip, 2.8, gold)
	const links = 7
	for i := range links {
		f.Bone(tip.Mix(ball, (float64(i)+0.5)/(links+1)), ball).Yaw(90*float64(i)).Stretch(1, 1.5, 1).Pitch(90).Ring(vec{}, 1.6, 0.65, steel)
	}
	morningStar(f.Move(ball), m)
}

func morningStar(f frame, m moment) {
	iron := scorched
	if m.pose == content.Dead {
		iron = castIron
	}
	f.Ball(vec{}, 8, iron)
	for i := range 14 {
		out := f.Yaw(137.5 * float64(i)).Pitch(math.Acos(1-(float64(i)+0.5)/7) * 180 / math.Pi)
		out.Cone(v(0, 7, 0), v(0, 13.5, 0), 2, 0.2, steel)
	}
	switch {
	case m.pose == content.Aim || m.pose == content.Signal:
		blaze(f, 5+3.5*m.during(m.pose), m.frame)
	case m.striking():
		f.Star(v(0, -2, 9), 25, 0xff9040, 2, 9, 0)
		spray(f, 0.8, 26, 14, whiteHeat)
	}
}
