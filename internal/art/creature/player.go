package creature

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A Livery tells one seat's player from the others, by shape as well as by colour.
type Livery struct {
	Name    string
	Color   uint32     // 0xRRGGBB
	Outline []model.XY // of the mark, within -1 to 1, with Y up
}

var liveries = [...]Livery{
	{Name: "blue circle", Color: 0x38a0ff, Outline: []xy{
		{0.9, 0}, {0.78, 0.45}, {0.45, 0.78}, {0, 0.9}, {-0.45, 0.78}, {-0.78, 0.45},
		{-0.9, 0}, {-0.78, -0.45}, {-0.45, -0.78}, {0, -0.9}, {0.45, -0.78}, {0.78, -0.45},
	}},
	{Name: "yellow triangle", Color: 0xffc828, Outline: []xy{{-1, -0.8}, {1, -0.8}, {0, 1}}},
	{Name: "pink diamond", Color: 0xff60b8, Outline: []xy{{0, -1}, {0.85, 0}, {0, 1}, {-0.85, 0}}},
	{Name: "mint cross", Color: 0x58f0c0, Outline: []xy{
		{0.33, 0.33}, {0.33, 1}, {-0.33, 1}, {-0.33, 0.33}, {-1, 0.33}, {-1, -0.33},
		{-0.33, -0.33}, {-0.33, -1}, {0.33, -1}, {0.33, -0.33}, {1, -0.33}, {1, 0.33},
	}},
}

// Liveries is how many there are: one for each seat.
const Liveries = len(liveries)

// LiveryOf returns a seat's livery.
func LiveryOf(seat int) Livery { return liveries[seat] }

// An Act is what a player is seen to be doing.
type Act uint8

// The acts.
const (
	Standing    Act = iota
	Running         // loops, in step with the distance covered
	Firing          // the instant of the shot or the stab
	RunningFire     // the same, in step with Running
	Kicking
	Flinching
	Falling
	Fallen // loops: waving for help
	Lifeless
	NumActs
)

var acts = [NumActs]struct {
	name   string
	pose   content.Pose
	frames int
}{
	Standing:    {name: "stand", pose: content.Stand, frames: 1},
	Running:     {name: "run", pose: content.Walk, frames: 6},
	Firing:      {name: "fire", pose: content.Stand, frames: 1},
	RunningFire: {name: "run and fire", pose: content.Walk, frames: 6},
	Kicking:     {name: "kick", pose: content.Stand, frames: 1},
	Flinching:   {name: "pain", pose: content.Pain, frames: 1},
	Falling:     {name: "fall", pose: content.Die, frames: 6},
	Fallen:      {name: "fallen", pose: content.Signal, frames: 2},
	Lifeless:    {name: "dead", pose: content.Dead, frames: 1},
}

func (a Act) String() string { return acts[a].name }

// Frames returns how many frames the act has.
func (a Act) Frames() int { return acts[a].frames }

// Directions returns from how many sides the act is drawn.
func (a Act) Directions() int {
	if a >= Falling {
		return 1
	}
	return 8
}

// PlayerStride is how many tiles a player covers in one loop of Running.
const PlayerStride = 2.1

// A Player is the figure that others see.
type Player struct {
	Seat      int
	Weapon    *content.Weapon
	Ghost     bool // a pale shade of an earlier run, which can be seen through
	Bloodless bool
}

// Bake returns one frame of the figure, as [Bake] does an enemy's.
func (p Player) Bake(a Act, frameNumber, direction int, at *pace.Pace) *picture.Sprite {
	m := moment{pose: acts[a].pose, frame: frameNumber, frames: a.Frames(), bloodless: p.Bloodless}
	s := photograph(m, direction, at, func(f frame) { p.build(f, a, m, direction) })
	if p.Ghost {
		haunt(s)
	}
	return s
}

// haunt turns a sprite into pale blue mist, which is thickest where the sprite was brightest.
func haunt(s *picture.Sprite) {
	for i, c := range s.Pix {
		if s.Pix[i] = picture.Clear; c.Alpha() >= picture.Glow {
			r, g, b := c.RGB()
			alpha := 50 + (int(r)+int(g)+int(b))/6
			s.Pix[i] = picture.RGBA(uint8(alpha*2/3), uint8(alpha*9/10), uint8(alpha), uint8(alpha))
		}
	}
}

var (
	tannedSkin = &material{Color: 0xb88462, Gloss: 0.3, Blend: 0.012}
	brownHair  = &material{Color: 0x4c3020, Gloss: 0.25, Grain: 0.3, GrainSize: 1, Blend: 0.015}
	shirt      = &material{Color: 0x5c604a, Blend: 0.02, Pattern: model.Creases(4, 0.3)}
	breeches   = &material{Color: 0x5c5850, Grain: 0.12, GrainSize: 2, Blend: 0.02, Pattern: model.Creases(7, 0.14)}
	gaiters    = &material{Color: 0x5c4028, Gloss: 0.4, Pattern: model.Ribs(v(0, 1, 0), 2.6, 0.5)}
	linen      = &material{Color: 0xa8a494, Blend: 0.02}

	jog = gait{reach: 16, lift: 11, bob: 3.4, sway: 0.8, lean: 10}
)

// build makes a bareheaded raider in a bright jerkin. No enemy shows a living face, or carries a mark overhead.
func (p Player) build(f frame, a Act, m moment, direction int) {
	livery := liveries[p.Seat]
	dye := model.Hex(livery.Color)
	cloth := &material{Color: dye, Gloss: 0.25, Grain: 0.2, GrainSize: 2, Bump: 0.08, Pattern: quilted}
	mark := func(f frame, size float64) {
		f.Scale(size).Plate(0.08, 0, m.lit(&material{Color: dye, Glow: true}), livery.Outline...)
	}
	k := manPhysique.pose(f, playerStance(a, m))
	carry(f, k, p.Weapon, a, m)
	jerkin(k, cloth, mark)
	playerHead(k.skull.Scale(1.16), cloth, m)
	for side := range k.legs {
		playerLeg(k.legs[side], cloth)
		playerArm(k.arms[side], cloth)
	}
	switch {
	case a == Fallen:
		flare := f.Move(f.Find(k.arms[left].lower, v(0, -10, 0)))
		mark(flare, 6.5)
		flare.Halo(v(0, 0, -2), 15+4*float64(m.frame), dye, 0.8)
	case m.alive() && !p.Ghost:
		mark(f.Yaw(45*float64(direction)).At(0, 92, 0), 5.5) // it faces the viewer from every side
	}
	k.castShadow(15)
	bleed(k.chest.At(2, -6, 7), m, blood)
	pool(f.At(-12, 0, 2), m, 22, bloodPool)
}

func playerStance(a Act, m moment) stance {
	s := jog.stance(m)
	switch a {
	case Flinching, Falling, Lifeless:
		return manPhysique.reel(m)
	case Fallen:
		return stance{
			spin: 52, hips: v(0, -35, 0), topple: -58, lean: 20, turn: -18, nod: 20, look: -28,
			feet: [2]vec{v(2, 0, 24), v(5, -1, 37)}, toes: [2]float64{-10, -60},
			hands: [2]vec{v(1+9*float64(m.frame), 47-3*float64(m.frame), 9), v(5, 7, -12)},
		}
	case Kicking:
		s.topple, s.lean, s.nod, s.feet[right], s.toes[right] = -14, -4, 16, v(0, 36, 36), -75
	case Standing, Firing:
		s = braced(left, 2.5, 0)
	}
	s.turn, s.look = 0.3*s.turn-20, 20-s.swivel-0.3*s.turn
	return s
}

func jerkin(k *skeleton, cloth *material, mark func(frame, float64)) {
	k.chest.Stretch(1.36, 1, 1).Limb(v(0, -15, 0), v(0, -5, 0.3), 5.6, 7.3, cloth)
	k.chest.Limb(v(-8, 0, -0.5), v(8, 0, -0.5), 3.6, 3.6, cloth)
	k.chest.At(0, 3.4, 0).Pitch(14).Ring(vec{}, 4, 2, linen)
	k.chest.Rod(v(0, -6, 6), v(0, -6, 8), 4.9, blackHide)
	mark(k.chest.At(0, -6, 8.1), 3.9)
	k.chest.Box(v(0, -7, -9), v(7, 8, 3), 2, cloth)
	k.chest.Rod(v(0, -7, -11), v(0, -7, -12.4), 6.3, blackHide)
	mark(k.chest.At(0, -7, -12.5), 5.2)
	k.pelvis.Egg(v(0, 1, 0), v(8, 6, 6), breeches)
	k.pelvis.Stretch(1.3, 1, 1).Rod(v(0, 3.6, 0), v(0, 6.4, 0), 6.3, webbing)
	k.pelvis.Box(v(0, 5, 6.3), v(1.8, 1.5, 0.5), 0.4, steel)
	for side, chest := range k.chest.Sides() {
		chest.At(6, -5.5, -0.3).Roll(86).Stretch(1.35, 1, 1).Rod(v(0, -0.9, 0), v(0, 0.9, 0), 6.7, webbing)
		k.pelvis.Sides()[side].Yaw(62).Box(v(0, 2.5, 8.6), v(2.4, 2.8, 1.4), 0.8, webbing)
	}
}

func playerLeg(leg chain, cloth *material) {
	leg.upper.Limb(vec{}, v(0, 17, 0), 3.4, 4.7, breeches)
	leg.upper.Egg(v(0, 0, 2), v(3, 3.6, 2.4), webbing)
	leg.upper.Limb(v(2.4, 2, 0), v(3.6, 16, 0), 1.3, 1.4, cloth) // a stripe down the seam
	leg.lower.Limb(v(0, 12, 0), v(0, 19, 0), 3.5, 3.3, breeches)
	leg.lower.Cone(v(0, -1, 0), v(0, 11, 0), 2.6, 3.5, gaiters)
	leg.end.Limb(v(0, -1.4, -0.8), v(0, -2.2, 6), 3, 2.5, webbing).Cut(v(0, -3.4, 0), v(0, -1, 0))
	leg.end.Box(v(0, -3.5, 2.4), v(2.8, 0.6, 6.1), 0.6, hollow)
}

func playerArm(arm chain, cloth *material) {
	arm.upper.Limb(vec{}, v(0, 12, 0), 3, 3.6, shirt)
	arm.upper.Egg(v(0.3, 11.5, 0), v(4.2, 5, 4.4), cloth).Cut(v(0, 10, 0), v(0, -1, 0))
	arm.upper.Cone(v(0.3, 7.5, 0), v(0.3, 11, 0), 4.5, 3.9, cloth)
	arm.upper.Rod(v(0.3, 6.8, 0), v(0.3, 7.8, 0), 4.6, gunmetal)
	arm.lower.Rod(v(0, 9.5, 0), v(0, 12, 0), 3.3, shirt)
	arm.lower.Limb(v(0, 1, 0), v(0, 11, 0), 1.9, 2.8, tannedSkin)
	arm.lower.Egg(v(0, -0.8, 0), v(2.3, 3.2, 2.5), webbing)
}

func playerHead(f frame, cloth *material, m moment) {
	f.Limb(v(0, -7, -1), v(0, -2, -0.5), 2.6, 2.6, tannedSkin)
	f.Egg(v(0, 0.6, 0), v(4.1, 4.6, 4.5), tannedSkin)
	f.Limb(v(0, -1, 0.8), v(0, -3.2, 2), 3.5, 2.3, tannedSkin)
	f.Limb(v(0, 0.4, 4.2), v(0, -1.2, 4.8), 0.5, 0.8, tannedSkin)
	gape := 0.25
	if m.pose > content.Walk {
		gape = 0.8
	}
	f.Egg(v(0, -3, 4), v(1.5, gape, 0.6), hollow)
	f.Egg(v(0, 1.6, -1), v(4.4, 4.4, 4.4), brownHair)
	f.At(0, 2.7, -0.3).Pitch(-10).Stretch(1, 1, 1.08).Rod(v(0, -0.6, 0), v(0, 0.7, 0), 4.5, cloth)
	for i := range 6 {
		root := v(1.2*float64(i)-3, 4.4, 1.6)
		f.Limb(root, root.Add(v(1, 1.6+model.Random(i), 1.2)), 1.5, 0.4, brownHair)
	}
	for _, side := range f.Sides() {
		side.Egg(v(1.8, 0.4, 3.8), v(1, 0.6, 0.5), linen)
		side.Ball(v(1.7, 0.4, 4), 0.5, hollow)
		side.Limb(v(0.8, 1.3, 4.2), v(2.8, 1.6, 3.4), 0.4, 0.35, brownHair)
		side.Egg(v(4.1, 0, 0), v(0.7, 1.4, 0.9), tannedSkin)
		side.Limb(v(0, 2, -5), v(2, -3.5, -7.5), 0.9, 0.5, cloth) // the ends of the headband
	}
}

// quilted sews seams across a jerkin, and dulls its dye, so that the marks shine against it.
func quilted(s *model.Spot) {
	if s.Darken(0.6); model.Fract(s.At.Y/3.4) < 0.16 {
		s.Darken(0.35)
	}
}
