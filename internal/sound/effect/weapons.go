package effect

// handling enters the quiet sound of a weapon being moved about.
func (b *Book) handling(e Effect, name string, parts ...part) {
	b.write(e, Recipe{Name: name, Peak: 0.3, Vary: 0.03}, parts...)
}

func (b *Book) knife() {
	b.write(KnifeSwing, Recipe{Name: "knife-swing", Peak: 0.34, Vary: 0.1},
		rush(1, 0.22, 500, 2600, 800).swell(0.35), whistle(0.4, 0.18, 2500, 5200, 3000).swell(0.4))
	b.handling(KnifeRaise, "knife-raise",
		rustle(0.4, 0.12), slide(1, 0.18, 3500, 7000), chimes(0.3, 0.4, 0, 4180, 5930).at(0.11))
	b.handling(KnifeInspect, "knife-inspect",
		rush(0.7, 0.13, 800, 2400, 900).swell(0.45).repeat(3, 0.15).at(0.1), rumble(0.9, 0.06, 1200).at(0.62),
		slide(0.6, 0.3, 4500, 6500).at(0.8), chimes(0.2, 0.4, 0, 4180).at(0.98))
}

func (b *Book) guns() {
	casing := func() part { return chimes(0.035, 0.07, 0.08, 4700, 5300) }
	b.write(PistolFire, Recipe{Name: "pistol-fire", Peak: 0.85, Vary: 0.04, Drive: 2.2},
		gunshot(1), clack(0.16, 2800).at(0.07), casing().at(0.38))
	b.handling(PistolRaise, "pistol-raise", rustle(0.5, 0.16), clack(0.7, 3100).at(0.1), clack(1, 2400).at(0.17))
	b.handling(PistolInspect, "pistol-inspect",
		rustle(0.4, 0.25), slide(0.5, 0.14, 1800, 3400).at(0.4), clack(0.6, 3100).at(0.52), clack(1, 2400).at(0.85),
		rustle(0.3, 0.2).at(1))

	b.write(ShotgunFire, Recipe{Name: "shotgun-fire", Peak: 1, Vary: 0.03, Drive: 3.2},
		gunshot(1.9), hiss(0.5, 0.09, 2200).at(0.006), thump(0.4, 0.3, 41))
	b.write(ShotgunPump, Recipe{Name: "shotgun-pump", Peak: 0.5, Vary: 0.03, Drive: 1},
		slide(0.5, 0.08, 900, 2000), clack(0.9, 1400).at(0.06), slide(0.5, 0.07, 2000, 1100).at(0.15),
		clack(1, 1900).at(0.21), thump(0.4, 0.06, 110).at(0.21), whistle(0.15, 0.06, 950).repeat(2, 0.09).at(0.42))
	b.handling(ShotgunRaise, "shotgun-raise", rustle(0.6, 0.2), thump(0.6, 0.07, 100).at(0.14), clack(1, 1400).at(0.15))
	b.handling(ShotgunInspect, "shotgun-inspect",
		rustle(0.4, 0.3), slide(0.5, 0.2, 900, 1700).at(0.35), clack(0.6, 1100).at(0.55), clack(1, 1900).at(0.9),
		thump(0.5, 0.06, 110).at(0.9))

	b.write(RifleFire, Recipe{Name: "rifle-fire", Peak: 0.78, Vary: 0.05, Drive: 2.6},
		gunshot(0.75), thump(0.5, 0.11, 62), clang(0.2, 0.07, 820), clack(0.2, 2100).at(0.045))
	b.handling(RifleRaise, "rifle-raise",
		rustle(0.5, 0.15), slide(0.5, 0.09, 1400, 3000).at(0.08), clack(1, 2000).at(0.18), clang(0.3, 0.1, 820).at(0.18))
	b.handling(RifleInspect, "rifle-inspect",
		rustle(0.4, 0.3), clack(0.6, 2600).at(0.35), debris(0.4, 0.15, 4200).at(0.5), thump(0.7, 0.07, 120).at(0.85),
		clack(1, 1700).at(0.85))

	b.write(GunEmpty, Recipe{Name: "gun-empty", Peak: 0.4, Vary: 0.03}, clack(0.35, 4200), clack(1, 2700).at(0.03))
}

func (b *Book) plasmaGun() {
	b.write(PlasmaFire, Recipe{Name: "plasma-gun-fire", Peak: 0.62, Vary: 0.06, Drive: 1.5},
		hiss(0.5, 0.02, 4000), buzz(0.8, 0.3, 2300, 900, 190), beep(0.5, 0.3, 1170, 420, 120).waver(55, 0.12),
		thump(0.7, 0.12, 70), whistle(0.3, 0.35, 6500, 1400))
	b.handling(PlasmaRaise, "plasma-gun-raise",
		clack(1, 1800), buzz(0.5, 0.45, 55, 165).swell(0.5).flutter(30, 0.4), tone(0.25, 0.45, 600, 1400, 3200).swell(0.6))
	b.handling(PlasmaInspect, "plasma-gun-inspect",
		rustle(0.4, 0.25), buzz(0.5, 1.1, 82, 110, 82).swell(0.4).flutter(9, 0.5), beep(0.5, 0.06, a6).repeat(2, 0.1).at(0.45),
		hiss(0.6, 0.3, 4500).at(0.85), clack(0.8, 1800).at(0.85))
	b.write(PlasmaEmpty, Recipe{Name: "plasma-gun-empty", Peak: 0.32, Vary: 0.02},
		clack(1, 3000), beep(0.6, 0.25, 520, 110).flutter(35, 0.7).at(0.02))
}

func (b *Book) impacts() {
	hit := func(e Effect, name string, peak float32, parts ...part) {
		b.write(e, Recipe{Name: name, Peak: peak, Vary: 0.12, Drive: 1}, parts...)
	}
	hit(HitStone, "hit-stone", 0.34, hiss(1, 0.015, 2500), rush(0.9, 0.08, 2200, 800), debris(0.45, 0.3, 3000).at(0.03))
	hit(HitMetal, "hit-metal", 0.32,
		hiss(1, 0.012, 3500), clang(0.6, 0.18, 1250), tone(0.18, 0.3, 4300, 3400, 1900).waver(60, 0.02).at(0.02))
	hit(HitWood, "hit-wood", 0.34, rush(0.8, 0.02, 2500), whistle(1, 0.11, 480), debris(0.35, 0.15, 1600))
	hit(HitFlesh, "hit-flesh", 0.55,
		rush(0.7, 0.025, 2000), thump(0.8, 0.1, 90), whistle(0.8, 0.16, 1300, 380).flutter(55, 0.6).at(0.01))
	hit(HitShield, "hit-shield", 0.55,
		hiss(0.9, 0.015, 3000), clang(0.8, 0.45, 610), clang(0.4, 0.3, 1730), tone(0.2, 0.35, 5200, 4000, 2300).at(0.02))
	hit(Stab, "stab", 0.62,
		slide(0.6, 0.06, 5000, 2500), thump(1, 0.14, 70).at(0.02), whistle(0.8, 0.25, 1600, 300).flutter(38, 0.7).at(0.03))
	hit(Whizz, "whizz", 0.3, whistle(1, 0.2, 5200, 4200, 1300).swell(0.3), hiss(0.4, 0.01, 5000).at(0.05))
	hit(PlasmaBurst, "plasma-burst", 0.46,
		buzz(0.7, 0.16, 900, 90).waver(70, 0.3), rumble(0.8, 0.15, 6000, 600), debris(0.6, 0.35, 5200))
	hit(FireBurst, "fire-burst", 0.65,
		thump(0.7, 0.22, 55), rumble(1, 0.6, 3800, 260).swell(0.03).flutter(27, 0.4), debris(0.4, 0.6, 2400))
	hit(MissilePass, "missile-pass", 0.4, rush(1, 0.55, 500, 1100, 230).swell(0.3).flutter(26, 0.5), debris(0.3, 0.4, 2600))
	b.write(Explosion, Recipe{Name: "explosion", Peak: 1, Vary: 0.08, Drive: 3}, blast(1), clang(0.2, 0.4, 190))
}
