package effect

// handling enters the quiet sound of a weapon being moved about.
func (b *Book) handling(e Effect, name string, parts ...part) {
	b.write(e, Recipe{Name: name, Peak: 0.3, Vary: 0.03}, parts...)
}

func (b *Book) knife() {
	air, edge := rush(1, 0.22, 500, 2600, 800).swell(0.35), whistle(0.4, 0.18, 2500, 5200, 3000).swell(0.4)
	b.write(KnifeSwing, Recipe{Name: "knife-swing", Peak: 0.34, Vary: 0.1}, air, edge)

	sheath, ring := slide(1, 0.18, 3500, 7000), chimes(0.3, 0.4, 0, 4180, 5930)
	b.handling(KnifeRaise, "knife-raise", rustle(0.4, 0.12), sheath, ring.at(0.11))

	twirls, caught := rush(0.7, 0.13, 800, 2400, 900).swell(0.45).repeat(3, 0.15), rumble(0.9, 0.06, 1200)
	stroke, ring := slide(0.6, 0.3, 4500, 6500), chimes(0.2, 0.4, 0, 4180)
	b.handling(KnifeInspect, "knife-inspect", twirls.at(0.1), caught.at(0.62), stroke.at(0.8), ring.at(0.98))
}

func (b *Book) guns() {
	b.pistol()
	b.shotgun()
	b.rifle()
	trigger, hammer := clack(0.35, 4200), clack(1, 2700)
	b.write(GunEmpty, Recipe{Name: "gun-empty", Peak: 0.4, Vary: 0.03}, trigger, hammer.at(0.03))
}

func (b *Book) pistol() {
	action, casing := clack(0.16, 2800), chimes(0.035, 0.07, 0.08, 4700, 5300)
	b.write(PistolFire, Recipe{Name: "pistol-fire", Peak: 0.85, Vary: 0.04, Drive: 2.2},
		gunshot(1), action.at(0.07), casing.at(0.38))

	safety, hammer := clack(0.7, 3100), clack(1, 2400)
	b.handling(PistolRaise, "pistol-raise", rustle(0.5, 0.16), safety.at(0.1), hammer.at(0.17))

	drawn, held, home := slide(0.5, 0.14, 1800, 3400), clack(0.6, 3100), clack(1, 2400)
	b.handling(PistolInspect, "pistol-inspect",
		rustle(0.4, 0.25), drawn.at(0.4), held.at(0.52), home.at(0.85), rustle(0.3, 0.2).at(1))
}

func (b *Book) shotgun() {
	pellets, kick := hiss(0.5, 0.09, 2200), thump(0.4, 0.3, 41)
	b.write(ShotgunFire, Recipe{Name: "shotgun-fire", Peak: 1, Vary: 0.03, Drive: 3.2},
		gunshot(1.9), pellets.at(0.006), kick)

	back, open := slide(0.5, 0.08, 900, 2000), clack(0.9, 1400)
	forward, shut, jolt := slide(0.5, 0.07, 2000, 1100), clack(1, 1900), thump(0.4, 0.06, 110)
	hull := whistle(0.15, 0.06, 950).repeat(2, 0.09)
	b.write(ShotgunPump, Recipe{Name: "shotgun-pump", Peak: 0.5, Vary: 0.03, Drive: 1},
		back, open.at(0.06), forward.at(0.15), shut.at(0.21), jolt.at(0.21), hull.at(0.42))

	shoulder, foreEnd := thump(0.6, 0.07, 100), clack(1, 1400)
	b.handling(ShotgunRaise, "shotgun-raise", rustle(0.6, 0.2), shoulder.at(0.14), foreEnd.at(0.15))

	back, open, shut, jolt = slide(0.5, 0.2, 900, 1700), clack(0.6, 1100), clack(1, 1900), thump(0.5, 0.06, 110)
	b.handling(ShotgunInspect, "shotgun-inspect",
		rustle(0.4, 0.3), back.at(0.35), open.at(0.55), shut.at(0.9), jolt.at(0.9))
}

func (b *Book) rifle() {
	kick, spring, bolt := thump(0.5, 0.11, 62), clang(0.2, 0.07, 820), clack(0.2, 2100)
	b.write(RifleFire, Recipe{Name: "rifle-fire", Peak: 0.78, Vary: 0.05, Drive: 2.6},
		gunshot(0.75), kick, spring, bolt.at(0.045))

	drawn, bolt, spring := slide(0.5, 0.09, 1400, 3000), clack(1, 2000), clang(0.3, 0.1, 820)
	b.handling(RifleRaise, "rifle-raise", rustle(0.5, 0.15), drawn.at(0.08), bolt.at(0.18), spring.at(0.18))

	release, rounds, slap, catch := clack(0.6, 2600), debris(0.4, 0.15, 4200), thump(0.7, 0.07, 120), clack(1, 1700)
	b.handling(RifleInspect, "rifle-inspect",
		rustle(0.4, 0.3), release.at(0.35), rounds.at(0.5), slap.at(0.85), catch.at(0.85))
}

func (b *Book) plasmaGun() {
	spark, arc := hiss(0.5, 0.02, 4000), buzz(0.8, 0.3, 2300, 900, 190)
	warble := beep(0.5, 0.3, 1170, 420, 120).waver(55, 0.12)
	kick, bolt := thump(0.7, 0.12, 70), whistle(0.3, 0.35, 6500, 1400)
	b.write(PlasmaFire, Recipe{Name: "plasma-gun-fire", Peak: 0.62, Vary: 0.06, Drive: 1.5}, spark, arc, warble, kick, bolt)

	relay, hum := clack(1, 1800), buzz(0.5, 0.45, 55, 165).swell(0.5).flutter(30, 0.4)
	whine := tone(0.25, 0.45, 600, 1400, 3200).swell(0.6)
	b.handling(PlasmaRaise, "plasma-gun-raise", relay, hum, whine)

	hum = buzz(0.5, 1.1, 82, 110, 82).swell(0.4).flutter(9, 0.5)
	ready, vent, valve := beep(0.5, 0.06, a6).repeat(2, 0.1), hiss(0.6, 0.3, 4500), clack(0.8, 1800)
	b.handling(PlasmaInspect, "plasma-gun-inspect", rustle(0.4, 0.25), hum, ready.at(0.45), vent.at(0.85), valve.at(0.85))

	trigger, fizzle := clack(1, 3000), beep(0.6, 0.25, 520, 110).flutter(35, 0.7)
	b.write(PlasmaEmpty, Recipe{Name: "plasma-gun-empty", Peak: 0.32, Vary: 0.02}, trigger, fizzle.at(0.02))
}
