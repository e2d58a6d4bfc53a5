package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

var (
	smelterPhysique = physique{
		hip: 33, ankle: 6, thigh: 15, shin: 14.5, spine: 37, upperArm: 18, forearm: 19,
		hipWidth: 12, armsApart: 28, feetApart: 17, head: v(0, 9, 12),
	}
	castIron = &material{Color: 0x545864, Stain: 0x34303a, Gloss: 0.65, Metal: 0.55, Bump: 0.13, GrainSize: 2.6}
	boiler   = &material{
		Color: 0x545864, Stain: 0x3c363a, Gloss: 0.6, Metal: 0.5, Bump: 0.08, GrainSize: 3, Pattern: boilerPlates,
	}
	scorched = battered(0x4c4850, 0x342828, molten)
	bellows  = &material{Color: 0x3c3836, Gloss: 0.4, Pattern: model.Ribs(v(0, 1, 0), 2.8, 0.9)}
	vent     = &material{Color: 0xff7818, Glow: true, Pattern: model.Stripes(v(1, 0, 0), 2.6, 0.45, 0x301008)}
	clinker  = &material{Color: 0x302a28, Bump: 0.4, GrainSize: 2.5, Pattern: molten}

	stomp = gait{reach: 10, lift: 6, bob: 2.2, sway: 3, swing: 6, lean: 3}
)

// boilerPlates divides a hull into courses of riveted plates.
func boilerPlates(s *model.Spot) {
	const course = 11
	y := (model.Fract(s.At.Y/course) - 0.5) * course
	if math.Abs(y) < 0.45 {
		s.Darken(0.7)
	}
	s.Stud(v((model.Fract(s.Around()*30)-0.5)*4.6, y-2, 0).Scale(1.2))
}

// molten cracks a surface, to show the heat inside it.
func molten(s *model.Spot) {
	heat := veins(s, 4.6, 0.16)
	s.Paint(0x902008, heat)
	if heat > 0.75 {
		s.Color, s.Glow = model.Hex(0xd03408).Linear(), true
		s.Paint(0xffa030, (heat-0.75)*3)
	}
}

// coals returns the fire in the furnace, at a heat from 0 to 1.
func coals(heat float64, seed int) *material {
	return &material{Color: 0x901804, Glow: true, Pattern: func(s *model.Spot) {
		t := model.Noise(v(s.At.X*0.35, s.At.Y*0.16-float64(seed), s.At.Z*0.2))*0.7 - s.At.Y*0.022 + heat*0.5
		s.Paint(0xff6410, t*2)
		s.Paint(0xfff0a0, (t-0.5)*1.8)
	}}
}

// smelter is a walking furnace, with a cannon for its left arm and a forge hammer in its right hand.
func smelter(f frame, m moment) {
	f = f.Stretch(0.92, 1, 1)
	k := smelterPhysique.pose(f, smelterStance(m))
	furnace(k.chest, m)
	smelterHead(k.skull.Scale(1.15), m)
	k.pelvis.Box(v(0, 0, 0), v(13, 6, 10), 3, castIron)
	k.pelvis.At(0, 0, 11).Pitch(-8).Plate(1, 1.5, scorched, xy{-7, 2}, xy{-5, -13}, xy{0, -17}, xy{5, -13}, xy{7, 2})
	for side, chest := range k.chest.Sides() {
		leg := k.legs[side]
		leg.upper, leg.lower = leg.upper.Stretch(1.5, 0.95, 1.5), leg.lower.Stretch(1.55, 0.95, 1.5)
		leg.end = leg.end.Stretch(1.6, 1.2, 1.4)
		armouredLeg(leg, scorched, bellows)
		k.arms[side].upper.Limb(vec{}, v(0, 16, 0), 6, 6.5, bellows)
		k.arms[side].upper.Rod(v(-7, 0, 0), v(7, 0, 0), 5, castIron)
		pauldron(chest.At(27, 2, 0).Roll(-24))
		chimney(chest.At(8, 4, -14).Roll(-3), m)
	}
	cannon(k.arms[left].lower, m)
	forgeHammer(f, k, m)
	k.castShadow(32)
	bleed(k.chest.At(0, -12, 20), m, whiteHeat)
	if m.pose == content.Die {
		at := scatter(m.frame + 12)
		blaze(f.Move(f.Find(k.chest, v(22*at.X, -16+8*at.Y, 0))).At(0, 0, 24), 13-math.Abs(float64(m.frame)-3)*1.7, m.frame)
	}
	for i := range int(12 * model.Ease(0.5, 1, m.dying())) {
		at := scatter(i + 70)
		f.Ball(v(38*at.X, 1, 24+8*at.Z), 3+at.Y, clinker)
	}
}

func smelterStance(m moment) stance {
	s := stomp.stance(m)
	s.turn, s.swivel = s.turn*0.7, s.swivel*0.6
	s.hands[left], s.hands[right] = s.hands[left].Add(v(6, 9, 12)), s.hands[right].Add(v(5, 9, 10))
	switch m.pose {
	case content.Aim, content.Attacking:
		s = braced(left, 3, -8)
		s.lean, s.hands = 2, [2]vec{v(0, 19+3*m.during(content.Aim), 22), v(6, 7, 12)}
		if m.pose == content.Attacking {
			s.lean, s.hips.Z, s.hands[left] = -3+4*float64(m.frame), -2, v(0, 22, 19)
		}
	case content.Signal:
		t := m.during(content.Signal)
		s = braced(left, 11*t, -6*t)
		s.lean, s.nod, s.tip, s.hands = -5*t, -8, -4*t, [2]vec{v(13, 12, 6), v(9+2*t, 12+21*t, 14)}
	case content.Pain:
		s.lean, s.turn, s.nod, s.hips.Y, s.hands = -9, 10, -14, -3, [2]vec{v(14, 16, 10), v(10, 14, 12)}
	case content.Die, content.Dead:
		s = smelterFall(m.dying())
	}
	return s
}

// smelterFall shakes the giant, sits it down, and topples it on its back.
func smelterFall(t float64) stance {
	sink, over, shudder := model.Ease(0.2, 0.75, t), model.Ease(0.55, 1, t), model.Wave(t*4.5+0.25)*(1-t)
	arm := v(12+8*over, 22-10*sink+8*shudder, 8-10*over)
	return stance{
		spin: 66 * sink, hips: v(0, -3-21*sink, 14*over), topple: -8 - 80*over, turn: 12 * shudder, tip: 6 * shudder,
		nod: -20 + 30*sink, look: -50 * over, hands: [2]vec{arm, v(arm.X, arm.Y-16*shudder, arm.Z)},
		feet: [2]vec{v(4, 0, 40*sink), v(5, 0, 34*sink)}, toes: [2]float64{-65 * sink, -45 * sink},
	}
}

// furnace is the body: a boiler with a barred fire door in its belly.
func furnace(chest frame, m moment) {
	chest.Egg(v(0, -14, 0), v(23, 22, 19), boiler)
	chest.Box(v(0, 1, -2), v(22, 7, 13), 6, castIron)
	chest.Rod(v(0, -18, -16), v(0, -18, -21), 9, bolted)
	chest.Rod(v(0, -18, -21), v(0, -18, -21.4), 5.5, m.lit(vent))

	heat := 0.5 + 0.5*(m.during(content.Aim)+m.during(content.Signal))
	door := chest.At(0, -17, 17).Pitch(6)
	fire := coals(heat, m.frame)
	if m.pose == content.Dead {
		fire = clinker
	}
	door.Egg(vec{}, v(12.5, 12.5, 3.2), fire)
	door.Pitch(90).Ring(v(0, 0.5, 0), 13, 2.4, castIron)
	for i := range 5 {
		x := 4.6 * float64(i-2)
		y := math.Sqrt(13*13 - x*x)
		door.Limb(v(x, y, 3), v(x*0.9, 2.5*float64(i%2), 4), 1.4, 0.5, hollow)
		door.Limb(v(x, -y, 3), v(x*0.9, -4+2.5*float64(i%2), 4), 1.4, 0.5, hollow)
	}
	if m.pose != content.Dead {
		door.Light(v(0, 0, 14), 50, 0xff6820, 0.25+0.45*heat)
		door.Halo(v(0, 0, 4), 24, 0xff5010, 0.45*heat)
	}
}

func smelterHead(f frame, m moment) {
	f.Limb(v(0, -2, 0), v(0, 1.5, 0), 7.6, 7, castIron)
	f.Box(v(0, -5, 4), v(7, 3.4, 4.6), 1.8, castIron)
	f.Box(v(0, 2.6, 7), v(1.1, 4.6, 1.2), 0.7, brass)
	for _, side := range f.Sides() {
		eye := side.At(3.6, 1.2, 6.4).Yaw(26).Roll(18)
		eye.Box(vec{}, v(2.6, 1.1, 0.7), 0.5, m.lit(flame))
		eye.Box(v(0, 2, 0.4), v(3.6, 1, 1.3), 0.5, gunmetal)
		side.Curve(v(6, 2, 0), v(18, 2, 4), v(17, 13, 7), 3, 0.3, horn)
		for _, x := range [2]float64{1.3, 4} {
			side.Box(v(x, -5, 8.5), v(0.6, 1.9, 0.3), 0.2, m.lit(flame))
		}
	}
}

func pauldron(f frame) {
	f.Egg(vec{}, v(12.5, 10.5, 13), scorched).Cut(v(0, -1, 0), v(0, -1, 0))
	f.Rod(v(0, -3, 0), v(0, 0, 0), 13.2, bolted)
	f.Cone(v(1, -8, 0), v(0, -3, 0), 11.6, 10.6, castIron)
	for _, z := range [3]float64{-6, 0, 6} {
		f.Cone(v(2, 7, z), v(4, 16-math.Abs(z)*0.4, z*1.6), 2.4, 0.2, steel)
	}
}

func chimney(f frame, m moment) {
	f.Lathe(castIron, xy{4.4, 0}, xy{3.8, 13}, xy{5.4, 16}, xy{5.4, 17.5})
	f.Rod(v(0, 8, 0), v(0, 11, 0), 4.6, bolted)
	if m.dying() > 0.6 {
		return
	}
	for i := range 3 {
		at := scatter(m.frame*3 + i)
		f.Limb(v(2*at.X, 16.5, 2*at.Z), v(3.5*at.X, 21.5+at.Y, 3*at.Z-1), 2.4, 0.2, flame)
	}
}

// cannon is a whole forearm, and fires along its bone.
func cannon(forearm frame, m moment) {
	forearm.Lathe(castIron, xy{9.4, -12}, xy{9.4, -9}, xy{7, -7}, xy{8, 6}, xy{9, 16}, xy{6, 20})
	for _, y := range [2]float64{-2, 10} {
		forearm.Rod(v(0, y, 0), v(0, y+3, 0), 9.3, bolted)
	}
	bore := hollow
	if m.fighting() {
		bore = flame
	}
	muzzle := forearm.At(0, -12, 0).Pitch(90)
	muzzle.Egg(vec{}, v(6.4, 6.4, 0.6), bore)
	if m.pose == content.Aim {
		muzzle.Halo(v(0, 0, 3), 20, 0xff7020, 1.5*m.during(content.Aim))
	}
	gunfire(muzzle, m, 1.7)
}

func forgeHammer(f frame, k *skeleton, m moment) {
	forearm := k.arms[right].lower
	forearm.Cone(v(0, 2, 0), v(0, 16, 0), 6, 8, scorched)
	forearm.Rod(v(0, 2, 0), v(0, 5, 0), 7, bolted)
	forearm.Box(v(0, -3, 0), v(5.4, 5.4, 5.8), 2.6, castIron)

	// The haft runs along Y from the fist to the head.
	haft, face := f.Move(f.Find(forearm, v(0, -3, 0))), castIron
	switch m.pose {
	case content.Signal:
		haft, face = haft.Roll(90-66*m.during(content.Signal)).Pitch(-8), coals(0.5*m.during(content.Signal), 0)
		haft.Halo(v(0, 22, 0), 15, 0xff6018, 1.2)
	case content.Die, content.Dead:
		haft = haft.Roll(model.Mix(150, 80, m.dying())).Pitch(20)
	default:
		haft = haft.Roll(176).Pitch(52)
	}
	haft.Rod(v(0, -10, 0), v(0, 31, 0), 2, gunmetal)
	haft.Box(v(0, 22, 0), v(8, 7, 7), 1.2, castIron)
	haft.Box(v(0, 22, 0), v(2.2, 7.6, 7.6), 0.6, brass)
	for _, side := range haft.Sides() {
		side.Box(v(10, 22, 0), v(3, 8.2, 8.2), 1.8, face)
	}
}
