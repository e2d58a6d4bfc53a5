package effect

// secondFires enters the sounds of the first five weapons' second triggers.
func (b *Book) secondFires() {
	stamp, air := thump(0.7, 0.08, 90), rush(1, 0.3, 300, 1500, 3200).swell(0.75)
	b.write(KnifeLunge, Recipe{Name: "knife-lunge", Peak: 0.42, Vary: 0.06}, stamp, rustle(0.5, 0.15), air)

	crack, chest, whine := hiss(0.8, 0.03, 4500), thump(0.8, 0.3, 36), whistle(0.25, 0.4, 3400, 1500)
	b.write(ShotgunSlug, Recipe{Name: "shotgun-slug", Peak: 1, Vary: 0.03, Drive: 3}, gunshot(1.5), crack, chest, whine.at(0.03))

	drawn, sear := slide(0.7, 0.11, 1200, 3400), clack(1, 2600)
	b.handling(RifleCock, "rifle-cock", clack(0.6, 1700), drawn, sear.at(0.11))
	volley, ring := gunshot(0.5).repeat(3, 0.012), clang(0.4, 0.35, 1320)
	b.write(RifleBreach, Recipe{Name: "rifle-breach", Peak: 0.95, Vary: 0.03, Drive: 3}, gunshot(1.25), volley, ring.at(0.02))

	hum, whine := buzz(0.7, 0.62, 70, 140, 420).swell(0.92).flutter(26, 0.5), tone(0.4, 0.62, 500, 1300, 3600).swell(0.92)
	b.write(NovaCharge, Recipe{Name: "nova-charge", Peak: 0.5, Vary: 0.01}, clack(0.5, 1800), hum, whine)
	arc, warble := buzz(0.9, 0.6, 1500, 300, 60), beep(0.5, 0.6, 620, 180, 50).waver(32, 0.15)
	b.write(NovaFire, Recipe{Name: "nova-fire", Peak: 0.9, Vary: 0.03, Drive: 2.2}, hiss(0.6, 0.05, 3000), arc, warble, thump(1, 0.35, 44))
}

func (b *Book) mortar() {
	tube, chest, gas := whistle(1, 0.2, 330, 170), thump(1, 0.28, 52), rumble(0.6, 0.4, 3000, 400)
	b.write(MortarFire, Recipe{Name: "mortar-fire", Peak: 0.95, Vary: 0.04, Drive: 2.4},
		hiss(0.5, 0.015, 1800), tube, chest, gas, clang(0.12, 0.4, 410))

	cough, spring := whistle(1, 0.12, 420, 260), clang(0.4, 0.2, 560).waver(24, 0.04)
	b.write(MortarLay, Recipe{Name: "mortar-lay", Peak: 0.6, Vary: 0.04, Drive: 1}, cough, thump(0.7, 0.12, 80), spring)

	pawl, home := clack(0.5, 2300).repeat(3, 0.055), clack(1, 1200)
	b.write(MortarTurn, Recipe{Name: "mortar-turn", Peak: 0.42, Vary: 0.03, Drive: 1}, pawl, home.at(0.2), thump(0.5, 0.07, 95).at(0.2))

	heft, bombs := thump(0.8, 0.09, 80), clang(0.3, 0.12, 520)
	b.handling(MortarRaise, "mortar-raise", rustle(0.6, 0.2), heft.at(0.14), bombs.at(0.15), clack(1, 1100).at(0.17))
	spun := clack(0.5, 2300).repeat(8, 0.06)
	b.handling(MortarInspect, "mortar-inspect", rustle(0.4, 0.25), spun.at(0.35), clack(1, 1200).at(0.9))

	b.write(BombBounce, Recipe{Name: "bomb-bounce", Peak: 0.5, Vary: 0.12}, clang(0.7, 0.13, 620), thump(0.8, 0.06, 130), clack(0.5, 1900))
	b.write(BarrelBounce, Recipe{Name: "barrel-bounce", Peak: 0.65, Vary: 0.1, Drive: 1},
		clang(1, 0.3, 170), thump(0.8, 0.12, 70), rush(0.3, 0.2, 500, 900).flutter(17, 0.7))
	b.write(MineArm, Recipe{Name: "mine-arm", Peak: 0.4}, clack(1, 2100), beep(0.5, 0.07, d6).at(0.1), beep(0.5, 0.1, a6).at(0.2))
}

func (b *Book) harpoonGun() {
	valve, air, shaft := clack(0.9, 1500), hiss(1, 0.26, 1400, 5000), clang(0.45, 0.4, 290).waver(38, 0.05)
	b.write(HarpoonFire, Recipe{Name: "harpoon-gun-fire", Peak: 0.88, Vary: 0.04, Drive: 2.2},
		valve, air, shaft, thump(1, 0.16, 64), whistle(0.4, 0.3, 4200, 1500).at(0.03))

	line, ratchet := whistle(0.5, 0.3, 1600, 3000).flutter(60, 0.7), clack(0.35, 3000).repeat(6, 0.04)
	b.write(HarpoonReel, Recipe{Name: "harpoon-gun-reel", Peak: 0.72, Vary: 0.04, Drive: 1.6},
		hiss(0.8, 0.14, 1400, 4000), thump(0.8, 0.12, 75), line.at(0.03), ratchet.at(0.2))

	rammed, seated, filled := slide(0.7, 0.22, 3200, 1300), clack(1, 1700), hiss(0.3, 0.22, 2500, 6000).swell(0.7)
	b.write(HarpoonLoad, Recipe{Name: "harpoon-gun-load", Peak: 0.42, Vary: 0.03}, rammed, seated.at(0.24), filled.at(0.28))

	b.handling(HarpoonRaise, "harpoon-gun-raise", rustle(0.5, 0.18), clack(0.7, 3000).repeat(2, 0.05).at(0.08), hiss(0.4, 0.15, 4000).at(0.18))
	crank, tapped := clack(0.6, 3000).repeat(5, 0.09), chimes(0.3, 0.15, 0.12, 3300, 3300)
	b.handling(HarpoonInspect, "harpoon-gun-inspect", rustle(0.4, 0.25), crank.at(0.3), tapped.at(0.85))

	quiver := clang(0.7, 0.45, 210).flutter(27, 0.8)
	b.write(HarpoonLodge, Recipe{Name: "harpoon-lodge", Peak: 0.65, Vary: 0.08, Drive: 1}, clack(1, 1500), thump(0.7, 0.07, 120), quiver)
}

func (b *Book) leg() {
	b.write(KickSwing, Recipe{Name: "kick-swing", Peak: 0.32, Vary: 0.1}, rustle(0.7, 0.12), rush(1, 0.2, 250, 1100, 400).swell(0.45))
	slap, weight := rush(0.8, 0.05, 1300), thump(1, 0.18, 58)
	b.write(KickLand, Recipe{Name: "kick-land", Peak: 0.8, Vary: 0.08, Drive: 2}, slap, weight, rumble(0.6, 0.14, 1100, 250))
}
