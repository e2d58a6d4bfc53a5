package prop

// spawn is a low iron plate with a ring of lit studs, which hides nothing and is not taken for a pickup.
func spawn(f frame) {
	plate, rim := &material{Color: 0x3c424c, Grain: 0.3, GrainSize: 2}, &material{Color: 0x8c7a52}
	stud := &material{Color: 0x70c8ff, Glow: true}
	f.Cone(v(0, 0, 0), v(0, 1.6, 0), 25, 23, rim)
	f.Cone(v(0, 1.6, 0), v(0, 2, 0), 20, 20, plate)
	round(f, 8, func(f frame, _ int) { f.Egg(v(0, 2, 15), v(2.6, 1, 2.6), stud) })
	f.Shadow(v(0, 0, 0), 36, 36)
}
