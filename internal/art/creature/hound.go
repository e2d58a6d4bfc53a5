package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

const houndTan = 0xb8a484

var (
	houndHide = &material{
		Color: houndTan, Gloss: 0.3, Grain: 0.2, Bump: 0.16, GrainSize: 1.3, Blend: 0.05, Pattern: mange,
	}
	houndMask = &material{Color: 0x705c4c, Stain: 0x40302c, Gloss: 0.45, Bump: 0.22, GrainSize: 1.1, Blend: 0.02}
	hackles   = &material{Color: 0x54443a, Gloss: 0.35, Blend: 0.02}
	gums      = &material{Color: 0xc42830, Gloss: 0.7}
	houndEye  = &material{Color: 0xc8f020, Core: 0xffffb0, Glow: true}
	ribCage   = &material{
		Color: houndTan, Gloss: 0.3, Grain: 0.2, GrainSize: 2.4,
		Pattern: model.Layers(model.Ribs(v(0, 0.3, 1), 3, 0.75), mange),
	}
)

// mange blotches a hide with dark fur and raw patches.
func mange(s *model.Spot) {
	patch := model.Noise(v(s.At.X*0.42+5, s.At.Y*0.17, s.At.Z*0.36))
	s.Paint(0x40302a, 0.75*model.Ease(0.45, 0.2, patch))
	s.Paint(0x982c28, model.Ease(0.74, 0.84, patch))
}

// A crouch is how a hound holds itself.
type crouch struct {
	spin, keel      float64 // yaw and roll of the whole body
	withers, haunch vec     // where the shoulders and the hips are
	head            vec     // from the withers
	nod, look, gape float64
	fore, hind      [2]vec  // the paws, from straight below their joints, with Y measured from the floor
	loll            float64 // roll of the head
	wag             float64
}

// hound is a starved war dog in a spiked collar.
func hound(f frame, m moment) {
	f = f.Stretch(1.2, 1.08, 1)
	c := houndCrouch(m)
	ground := f.Yaw(c.spin)
	ground.Shadow(c.withers, 13, 22)
	ground.Shadow(c.haunch, 12, 20)
	// Keeling over turns the body about its spine, and brings the spine down to the floor.
	spine := (c.withers.Y + c.haunch.Y) / 2
	body := ground.At(0, model.Mix(spine, 7, model.Ease(0, 88, math.Abs(c.keel))), 0).Roll(c.keel).At(0, -spine, 0)

	houndTrunk(body, c)
	for side, flank := range body.Sides() {
		foreleg(flank, c.withers, c.fore[side])
		hindLeg(flank, c.haunch, c.hind[side])
	}
	houndHead(body.Move(c.withers.Add(c.head)).Yaw(c.look).Pitch(c.nod).Roll(c.loll).Scale(1.22), c.gape, m)
	bleed(f.At(0, 34, 14), m, blood)
	pool(f.At(4, 0, 8), m, 22, bloodPool)
}

func houndCrouch(m moment) crouch {
	c := crouch{
		withers: v(0, 32, 11), haunch: v(0, 30, -17), head: v(0, 6, 15), nod: 6, gape: 16,
		fore: [2]vec{v(2, 0, 4), v(2, 0, -2)}, hind: [2]vec{v(2, 0, -7), v(2, 0, 1)},
	}
	switch m.pose {
	case content.Walk:
		c.gallop(m.cycle())
	case content.Aim:
		t := m.during(content.Aim)
		c.withers, c.haunch, c.head = v(0, 30-6*t, 9-3*t), v(0, 31, -18-2*t), v(0, 5, 15)
		c.nod, c.gape, c.wag = -12*t, 20+24*t, 1
		c.fore = [2]vec{v(7, 0, 9), v(7, 0, 7)}
	case content.Attacking:
		c.withers, c.haunch, c.head, c.nod, c.gape = v(0, 37, 15), v(0, 28, -11), v(0, 7, 15), -28, 66
		c.fore, c.hind = [2]vec{v(10, 24, 21), v(9, 17, 20)}, [2]vec{v(3, 0, -16), v(3, 2, -19)}
		if !m.striking() {
			c.withers.Y, c.nod, c.look, c.gape, c.fore = 33, 10, 16, 3, [2]vec{v(4, 9, 14), v(4, 5, 12)}
		}
	case content.Pain:
		c.withers, c.head, c.nod, c.look, c.gape, c.keel = v(0, 35, 6), v(3, 11, 10), -32, 35, 36, -8
		c.fore[left], c.wag = v(3, 14, 8), -1
	case content.Die, content.Dead:
		c.collapse(m.dying())
	}
	return c
}

// gallop bunches and stretches the back, with the fore and hind pairs half a stride apart.
func (c *crouch) gallop(cycle float64) {
	paw := func(phase float64) vec {
		sin, cos := math.Sincos(2 * math.Pi * phase)
		return v(0, 11*max(0, 0.15-sin), 16*cos)
	}
	sin, cos := math.Sincos(2 * math.Pi * cycle)
	c.withers, c.haunch = v(0, 31-2.5*sin, 11+2*cos), v(0, 30+2.5*sin, -16-3*cos)
	c.head, c.nod, c.gape, c.wag = v(0, 3+sin, 16), 2, 26+8*sin, 0.4*sin
	c.fore = [2]vec{paw(cycle + 0.07), paw(cycle - 0.07)}
	c.hind = [2]vec{paw(cycle + 0.55).Sub(v(-2, 0, 4)), paw(cycle + 0.43).Sub(v(-2, 0, 4))}
}

// collapse rears the hound up, twists it across the view, and drops it on its side with its belly to the viewer.
func (c *crouch) collapse(t float64) {
	rear, down := math.Sin(math.Pi*min(1, t*1.5)), model.Ease(0.25, 0.8, t)
	c.spin, c.keel = 78*model.Ease(0, 0.75, t), -86*down
	c.withers, c.haunch = v(0, 31+14*rear, 11-5*rear), v(0, 30-5*rear, -17)
	c.head, c.nod, c.gape, c.wag = v(0, 4+8*rear, 16-6*rear), -14-36*rear, 26+24*rear, -down
	limp := model.Ease(0.6, 1, t)
	c.head.X, c.head.Y, c.nod, c.loll = 3*limp, c.head.Y-7*limp, c.nod+52*limp, 24*limp
	kick := 9 * math.Sin(math.Pi*down) * (1 + t)
	c.fore = [2]vec{v(-5*down+kick, 5+20*rear, 13), v(3, 3+16*rear, 2+6*rear)}
	c.hind = [2]vec{v(-6*down+kick, 4*down, -12), v(2, 0, 3)}
}

func houndTrunk(f frame, c crouch) {
	waist := c.withers.Mix(c.haunch, 0.68).Add(v(0, 2.6, 0))
	back := f.Bone(c.haunch, c.withers).Pitch(-90).At(0, 0, c.withers.Sub(c.haunch).Len())
	back.Egg(v(0, -2, -5), v(7.2, 9.4, 12), ribCage)
	f.Limb(c.withers.Add(v(0, 1, 0)), waist, 7, 3.9, houndHide)
	f.Limb(waist, c.haunch, 3.9, 5.2, houndHide)
	for i := range 9 {
		n := float64(i)
		root := v(0, 7.4-0.28*n, 4-3.2*n)
		back.Limb(root, root.Add(v(scatter(i).X*2, 7.5-0.62*n, -3.5)), 1.9-0.1*n, 0.15, hackles)
	}
	tip := c.haunch.Add(v(5*c.wag, 2+9*c.wag, -22))
	f.Curve(c.haunch.Add(v(0, 2, -3)), c.haunch.Add(v(0, -4, -15)), tip, 1.9, 0.4, hackles)

	neck := f.Bone(c.withers, c.withers.Add(c.head))
	neck.Limb(vec{}, v(0, 14, 0), 7, 4.8, houndHide)
	for i := range 11 {
		neck.Yaw(26*float64(i)+50).Limb(v(0, 5, 5.5), v(0, -4, 11+2*model.Random(i)), 2.4, 0.2, hackles)
	}
	neck.Rod(v(0, 7.5, 0), v(0, 11, 0), 7, crimsonFelt)
	for i := range 9 {
		neck.Yaw(40*float64(i)).Cone(v(0, 9.2, 6.6), v(0, 9.2, 11.6), 1.2, 0.1, steel)
	}
}

func foreleg(f frame, withers, paw vec) {
	wrist := v(5+paw.X, paw.Y+6.5, withers.Z+paw.Z)
	leg := link(f, withers.Add(v(5.4, -1, 1)), wrist, 12.5, 13.5, v(0.3, 0, -1))
	leg.upper.Limb(vec{}, v(0, 12, 0), 2.7, 5.4, houndHide)
	leg.lower.Limb(vec{}, v(0, 13, 0), 1.5, 2.5, houndHide)
	houndPaw(f.Move(f.Find(leg.lower, vec{})).Pitch(min(70, paw.Y*7)-3.5*max(0, paw.Z)), 5)
}

func hindLeg(f frame, haunch, paw vec) {
	hock := v(4.6+paw.X, paw.Y+10, haunch.Z+paw.Z-3)
	leg := link(f, haunch.Add(v(3.6, -0.5, 0)), hock, 12.5, 12, v(0.3, 0, 1))
	leg.upper.Stretch(0.72, 1, 1).Limb(vec{}, v(0, 11, 0), 3.2, 6.2, houndHide)
	leg.lower.Limb(vec{}, v(0, 12, 0), 1.4, 2.6, houndHide)
	houndPaw(f.Move(f.Find(leg.lower, vec{})).Pitch(-8-2*paw.Z), 8.5)
}

func houndPaw(f frame, length float64) {
	f.Limb(vec{}, v(0, -length, 0.6), 1.7, 1.7, houndMask)
	f.Egg(v(0, -length, 1.8), v(2.3, 1.6, 2.9), houndMask)
	for _, x := range [3]float64{-1.4, 0, 1.4} {
		f.Limb(v(x, -length, 3.8), v(x*1.3, -length-1.3, 6.2), 0.6, 0.15, ivory)
	}
}

func houndHead(f frame, gape float64, m moment) {
	f.Egg(vec{}, v(5.2, 4.6, 5.8), houndHide)
	f.Stretch(1.15, 0.85, 1).Limb(v(0, 0, 3), v(0, -0.6, 11.5), 3.2, 2.2, houndMask)
	f.Ball(v(0, 0.4, 13), 1.3, blackHide)
	f.Egg(v(0, -2.2, 5), v(2.9, 1.5, 7.4), gums)
	jaw := f.At(0, -2.6, 0.5).Pitch(gape)
	jaw.Stretch(1.3, 0.7, 1).Limb(v(0, -1.4, 0), v(0, -1.4, 10.4), 3, 1.7, houndMask)
	jaw.Egg(v(0, 0.1, 5.5), v(2.2, 0.9, 5.6), gums)
	for side, cheek := range f.Sides() {
		cheek.Limb(v(1, 2.2, 5.4), v(4, 3.6, 2.8), 0.9, 1.2, houndMask)
		cheek.At(2.8, 1.7, 4.5).Yaw(30).Roll(24).Egg(vec{}, v(1.6, 0.85, 0.9), m.lit(houndEye))
		cheek.At(3.4, 3, -1.5).Stretch(1, 1, 0.55).Limb(vec{}, v(2.6, 7.4, -5), 2.2, 0.2, houndMask)
		for i, length := range [4]float64{3.8, 1.8, 2, 2.2} {
			x, z := 1.7+0.35*float64(i), 11.6-2*float64(i)
			cheek.Limb(v(x, -2, z), v(x, -2.4-length, z), 0.7, 0.12, ivory)
			jaw.Sides()[side].Limb(v(x-0.3, -0.2, z-1.2), v(x-0.3, length*0.8, z-1), 0.62, 0.12, ivory)
		}
		if m.fighting() {
			cheek.Star(v(3, 1.8, 6), 4+2.5*m.during(content.Aim), 0xd0ff40, 1.6, 4, 0)
		}
	}
}
