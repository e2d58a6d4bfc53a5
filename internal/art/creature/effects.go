package creature

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
)

// scatter returns the nth of many points in the cube from -1 to 1.
func scatter(n int) vec {
	return v(model.Random(3*n), model.Random(3*n+1), model.Random(3*n+2)).Scale(2).Sub(v(1, 1, 1))
}

// spray throws drops out from the origin, t of the way through their flight.
func spray(f frame, t, reach float64, drops int, of *material) {
	for i := range drops {
		out := scatter(i).Add(v(0, 0.5, 0.4)).Scale(reach)
		at := func(t float64) vec { return out.Scale(t).Sub(v(0, 0.4*reach*t*t, 0)) }
		size := (0.6 + 1.2*model.Random(i+90)) * (1.2 - 0.6*t)
		f.Limb(at(t*0.86), at(t), size*0.35, size, of)
	}
}

// bleed adds the spray from a wound while a creature is hurt or starting to die.
func bleed(wound frame, m moment, of *material) {
	switch t := m.dying(); {
	case m.bloodless && of == blood:
	case m.pose == content.Pain:
		spray(wound, 0.7, 22, 14, of)
	case t > 0 && t < 0.5:
		spray(wound, 0.25+1.7*t, 26, 24, of)
	}
}

// pool spreads a puddle on the floor during the second half of a death.
func pool(f frame, m moment, radius float64, of *material) {
	radius *= model.Ease(0.45, 1.05, m.dying())
	if radius < 2 || m.bloodless && of == bloodPool {
		return
	}
	for i := range 8 {
		at, size := scatter(i+40).Scale(radius*0.75), radius*(0.62-0.06*float64(i))
		f.Egg(v(at.X*(0.6+0.1*float64(i)), 0, at.Z*0.8), v(size, 0.5, size), of)
	}
}

// gunfire adds what shows at a muzzle that points along Z: a glint that grows while aiming, then the flash, then smoke.
func gunfire(muzzle frame, m moment, size float64) {
	f := muzzle.Scale(size)
	switch {
	case m.pose == content.Aim:
		f.Star(v(0, 1, 2), 5+9*m.during(content.Aim), 0xff9850, 2.4, 4, 0)
	case m.striking():
		f.Limb(v(0, 0, 3), v(0, 0, 15), 2.8, 0.4, whiteHeat)
		for i := range 5 {
			f.Roll(72*float64(i)+12).Limb(v(0, 1, 2), v(0, 7, 6), 1.5, 0.2, whiteHeat)
		}
		f.Star(v(0, 0, 6), 20, 0xff9a38, 2.2, 7, 10)
		f.Light(v(0, 2, 6), 55, 0xffb060, 1.3)
	case m.pose == content.Attacking:
		puffs(f.At(0, 0, 3), 3, 2)
	}
}

// puffs adds a wisp of smoke that rises from the origin.
func puffs(f frame, count int, size float64) {
	for i := range count {
		n := float64(i)
		f.Ball(scatter(i+7).Scale(size*0.6).Add(v(0, n*size*1.1, 0)), size*(0.8+0.25*n), smoke)
	}
}

// blaze adds a ball of fire with tongues that lick upwards, and its light. Each seed has another shape.
func blaze(f frame, radius float64, seed int) {
	f = f.Scale(radius)
	f.Ball(vec{}, 0.92, whiteHeat)
	for i := range 9 {
		root := scatter(seed*9 + i).Unit().Scale(0.65)
		bend := root.Scale(1.5).Add(v(0, 0.45, 0))
		f.Limb(root, bend, 0.42, 0.26, wildfire)
		f.Limb(bend, bend.Add(v(-0.5*root.X, 0.4+0.6*model.Random(seed+i), 0)), 0.26, 0.02, wildfire)
	}
	f.Halo(vec{}, 2.5, 0xff5010, 1.2)
	f.Halo(vec{}, 1.5, 0xffe0b0, 1.5)
	f.Light(vec{}, 7, 0xff8030, 0.8)
}

// lightning adds a crooked arc between two points.
func lightning(f frame, from, to vec, seed int, of *material) {
	const kinks = 6
	last, wander := from, to.Sub(from).Len()*0.13
	for i := 1; i <= kinks; i++ {
		t := float64(i) / kinks
		next := from.Mix(to, t).Along(scatter(seed*kinks+i), wander*math.Sin(math.Pi*t))
		f.Limb(last, next, 0.5, 0.5, of)
		last = next
	}
}
