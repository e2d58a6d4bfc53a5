package creature

// armouredLeg is plated in front and padded behind.
func armouredLeg(leg chain, plate, padding *material) {
	leg.upper.Limb(vec{}, v(0, 15, 0), 4.6, 6.2, padding)
	leg.upper.Egg(v(0.5, 9, 2.4), v(5.6, 7.5, 4.8), plate)
	leg.upper.Ball(v(0, 0, 2.6), 4.2, gunmetal)
	leg.lower.Cone(v(0, -1, 0), v(0, 14, 0.4), 5.4, 4.8, plate)
	leg.end.Box(v(0, -2.4, 2.4), v(5, 2.6, 8), 1.8, gunmetal)
	leg.end.Egg(v(0, -3, 7), v(5.2, 4, 4.6), plate).Cut(v(0, -4.6, 0), v(0, -1, 0))
}

// skullFace is the front of a skull, looking along Z, with its jaw dropped by gape.
func skullFace(f frame, gape float64, bone, eyes *material) {
	f.Egg(v(0, 2.6, 0), v(6.6, 4.4, 5), bone)
	f.Box(v(0, -2, 2.4), v(3.4, 2.4, 2.6), 1.6, bone)
	f.Limb(v(0, 0.6, 4.7), v(0, -1, 4.7), 0.4, 0.9, hollow)
	f.Box(v(0, -4.6-gape/2, 2), v(3, 1+gape/2, 2), 0.5, hollow)
	f.Box(v(0, -6-gape, 2.4), v(3.4, 1.1, 2.6), 1, bone)
	for _, side := range f.Sides() {
		side.At(3, 2, 4).Yaw(20).Roll(18).Egg(vec{}, v(2.4, 1.7, 1), hollow)
		side.Ball(v(2.9, 1.9, 4.7), 0.95, eyes)
		side.Limb(v(0.6, 3.2, 4.8), v(5.4, 4.8, 3), 0.8, 1, bone)
		side.Limb(v(3, -0.6, 3.8), v(5.8, 0.6, 1.6), 1, 1.2, bone)
		for _, x := range [2]float64{0.8, 2.4} {
			side.Limb(v(x, -4, 4.8-x*0.2), v(x, -5.2-x*0.3, 4.8-x*0.2), 0.65, 0.3, bone)
		}
	}
}
