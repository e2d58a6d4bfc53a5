package effect

func (b *Book) footsteps() {
	step := func(e Effect, name string, parts ...part) {
		b.write(e, Recipe{Name: "step-" + name, Peak: 0.18, Vary: 0.12}, parts...)
	}
	step(StepStone, "stone", thump(0.7, 0.07, 75), rush(1, 0.05, 1300, 700), rush(0.4, 0.08, 2600).swell(0.2).at(0.045))
	step(StepWood, "wood", thump(0.9, 0.11, 95), whistle(1, 0.13, 310), rush(0.5, 0.04, 1100).at(0.05))
	step(StepSoft, "soft", rumble(1, 0.13, 420, 170).swell(0.1), rush(0.18, 0.14, 2400).swell(0.3))
	step(StepMetal, "metal", thump(0.8, 0.07, 80), clang(0.5, 0.19, 340), rush(0.7, 0.03, 3000), debris(0.3, 0.1, 2100))
	step(StepTile, "tile", thump(0.5, 0.05, 100), clack(0.9, 1900), rush(0.35, 0.03, 3400).at(0.055))
	step(StepGravel, "gravel", rumble(1, 0.09, 450), debris(0.8, 0.2, 2300), rush(0.3, 0.13, 1600).swell(0.2))
	step(StepWet, "wet", rumble(0.7, 0.08, 400), whistle(1, 0.17, 500, 1700).swell(0.2), tone(0.3, 0.06, 400, 950).at(0.1))
	b.write(Stomp, Recipe{Name: "stomp", Peak: 0.5, Vary: 0.07, Drive: 1},
		thump(1, 0.25, 46), rumble(0.7, 0.2, 1300, 200), clang(0.25, 0.2, 205).at(0.02), debris(0.2, 0.2, 2500).at(0.04))
	b.write(Dart, Recipe{Name: "dart", Peak: 0.35, Vary: 0.1}, rustle(1, 0.22), rush(0.7, 0.12, 2800, 1200).at(0.17))
}

func (b *Book) player() {
	own := throat{hz: 128, size: 1, rasp: 0.07, breath: 0.3}
	b.write(PlayerPain, Recipe{Name: "player-pain", Peak: 0.55, Vary: 0.07, Drive: 1},
		thump(0.8, 0.12, 60), rumble(0.6, 0.07, 2500, 500), own.say(0.22, uh, oo, 1.25, 0.85).at(0.02))
	b.write(PlayerAgony, Recipe{Name: "player-agony", Peak: 0.68, Vary: 0.05, Drive: 1.2},
		thump(0.9, 0.18, 50), rumble(0.7, 0.1, 3000, 400), own.say(0.42, ah, uh, 1.45, 1.65, 0.95).at(0.02))
	b.write(PlayerDeath, Recipe{Name: "player-death", Peak: 0.72, Drive: 1},
		thump(0.8, 0.25, 45), own.say(0.95, ah, oo, 1.6, 1.5, 0.55).waver(7, 0.03), fall(0.8, 1.2).at(0.7),
		clack(0.3, 1700).at(0.85))
	b.write(Heartbeat, Recipe{Name: "heartbeat", Peak: 0.34, Drive: 1.5},
		thump(1, 0.17, 48).swell(0.08), rumble(0.4, 0.1, 220), thump(0.6, 0.14, 57).swell(0.08).at(0.2))
	b.write(Burn, Recipe{Name: "burn", Peak: 0.4, Vary: 0.08},
		rumble(0.8, 0.4, 400, 1300, 300).swell(0.15), hiss(0.5, 0.5, 3500).flutter(31, 0.5), debris(1, 0.5, 2800))
	b.write(Corrode, Recipe{Name: "corrode", Peak: 0.36, Vary: 0.08},
		hiss(0.8, 0.55, 6000, 3000).swell(0.1).flutter(47, 0.6), tone(0.6, 0.06, 300, 820).repeat(3, 0.13),
		tone(0.4, 0.05, 500, 1300).repeat(2, 0.17).at(0.07))
}

func (b *Book) pickups() {
	take := func(e Effect, name string, peak float32, parts ...part) {
		b.write(e, Recipe{Name: "take-" + name, Peak: peak, Vary: 0.01}, parts...)
	}
	take(TakeBandage, "bandage", 0.32,
		rush(0.8, 0.16, 1800, 4200).swell(0.5).flutter(70, 0.8), tone(0.7, 0.25, a4, d5).swell(0.15).at(0.1))
	take(TakeMedkit, "medkit", 0.4,
		clack(0.8, 1600), hiss(0.35, 0.3, 5000).swell(0.2).at(0.06), chimes(0.6, 0.4, 0.08, d4, a4, d5).at(0.08))
	take(TakeArmour, "armour", 0.45,
		rustle(0.6, 0.2), clang(0.7, 0.35, 260).at(0.1), thump(0.9, 0.15, 70).at(0.1), clack(0.9, 2400).at(0.25))
	take(TakeBullets, "bullets", 0.42, debris(0.6, 0.12, 4200), clack(0.7, 2900), clack(1, 2100).at(0.085))
	take(TakeShells, "shells", 0.42, clack(0.8, 1100).repeat(2, 0.075), clack(1, 1500).at(0.17), tone(0.4, 0.06, 330))
	take(TakeCharge, "charge", 0.34, clack(0.8, 2400), beep(0.7, 0.3, 220, 880).swell(0.4).flutter(40, 0.5).at(0.03))
	take(TakeWeapon, "weapon", 0.58,
		clack(0.9, 1500), slide(0.5, 0.12, 1200, 2600).at(0.05), clack(1, 2200).at(0.18), thump(0.8, 0.3, d2).at(0.18),
		horns(0.25, 0.7, d3, a3, d4).at(0.18))
	take(TakeKey, "key", 0.45,
		clang(0.4, 0.1, 2900).repeat(2, 0.05), chimes(0.8, 0.7, 0.1, a4, e5, a5).at(0.08))
	take(TakeCoins, "coins", 0.32, debris(0.7, 0.25, 5500), chimes(0.7, 0.22, 0.045, 2637, 3520, 2349, 3136))
	take(TakeGoblet, "goblet", 0.36, rush(0.5, 0.02, 4000), chimes(0.9, 0.7, 0.07, d6, a6), tone(0.3, 0.7, d6+5))
	take(TakeIdol, "idol", 0.46, clang(0.6, 1, d3), chimes(0.6, 0.6, 0.07, d5, fSharp5, a5, d6, a6))
}
