package effect

func (b *Book) footsteps() {
	b.hardSteps()
	b.softSteps()
	b.landings()

	boot, floor := thump(1, 0.25, 46), rumble(0.7, 0.2, 1300, 200)
	armour, grit := clang(0.25, 0.2, 205), debris(0.2, 0.2, 2500)
	b.write(Stomp, Recipe{Name: "stomp", Peak: 0.5, Vary: 0.07, Drive: 1}, boot, floor, armour.at(0.02), grit.at(0.04))

	coat, skid := rustle(1, 0.22), rush(0.7, 0.12, 2800, 1200)
	b.write(Dart, Recipe{Name: "dart", Peak: 0.35, Vary: 0.1}, coat, skid.at(0.17))
}

func (b *Book) step(e Effect, floor string, parts ...part) {
	b.write(e, Recipe{Name: "step-" + floor, Peak: 0.18, Vary: 0.12}, parts...)
}

// On a hard floor the heel lands, the floor answers, and the toe follows.
func (b *Book) hardSteps() {
	heel, floor, toe := thump(0.7, 0.07, 75), rush(1, 0.05, 1300, 700), rush(0.4, 0.08, 2600).swell(0.2)
	b.step(StepStone, "stone", heel, floor, toe.at(0.045))

	heel, floor, toe = thump(0.9, 0.11, 95), whistle(1, 0.13, 310), rush(0.5, 0.04, 1100)
	b.step(StepWood, "wood", heel, floor, toe.at(0.05))

	heel, floor, toe = thump(0.5, 0.05, 100), clack(0.9, 1900), rush(0.35, 0.03, 3400)
	b.step(StepTile, "tile", heel, floor, toe.at(0.055))

	heel, floor, toe = thump(0.8, 0.07, 80), clang(0.5, 0.19, 340), rush(0.7, 0.03, 3000)
	rattle := debris(0.3, 0.1, 2100)
	b.step(StepMetal, "metal", heel, floor, toe, rattle)
}

// A soft floor muffles the weight, and what lies on it is heard.
func (b *Book) softSteps() {
	weight, brush := rumble(1, 0.13, 420, 170).swell(0.1), rush(0.18, 0.14, 2400).swell(0.3)
	b.step(StepSoft, "soft", weight, brush)

	weight, crunch, scuff := rumble(1, 0.09, 450), debris(0.8, 0.2, 2300), rush(0.3, 0.13, 1600).swell(0.2)
	b.step(StepGravel, "gravel", weight, crunch, scuff)

	weight, splash, drip := rumble(0.7, 0.08, 400), whistle(1, 0.17, 500, 1700).swell(0.2), tone(0.3, 0.06, 400, 950)
	b.step(StepWet, "wet", weight, splash, drip.at(0.1))
}

func (b *Book) landings() {
	boots, floor := thump(1, 0.16, 58).repeat(2, 0.035), rumble(0.7, 0.16, 1500, 260)
	coat, buckle := rustle(0.4, 0.2), clack(0.2, 2400)
	b.write(Land, Recipe{Name: "land", Peak: 0.42, Vary: 0.06, Drive: 0.5}, boots, floor, coat.at(0.03), buckle.at(0.07))

	slap, plunge := rush(1, 0.09, 1800, 700), whistle(0.6, 0.2, 260, 900).swell(0.2)
	spray, drops := hiss(0.35, 0.4, 3500).swell(0.15), tone(0.2, 0.05, 600, 1400).repeat(3, 0.09)
	b.write(Splash, Recipe{Name: "splash", Peak: 0.42, Vary: 0.08}, slap, plunge.at(0.02), spray.at(0.04), drops.at(0.22))
}

func (b *Book) player() {
	b.wounds()

	lub, blood, dub := thump(1, 0.17, 48).swell(0.08), rumble(0.4, 0.1, 220), thump(0.6, 0.14, 57).swell(0.08)
	b.write(Heartbeat, Recipe{Name: "heartbeat", Peak: 0.34, Drive: 1.5}, lub, blood, dub.at(0.2))

	flare, sizzle := rumble(0.8, 0.4, 400, 1300, 300).swell(0.15), hiss(0.5, 0.5, 3500).flutter(31, 0.5)
	crackle := debris(1, 0.5, 2800)
	b.write(Burn, Recipe{Name: "burn", Peak: 0.4, Vary: 0.08}, flare, sizzle, crackle)

	fizz := hiss(0.8, 0.55, 6000, 3000).swell(0.1).flutter(47, 0.6)
	bubbles, smallBubbles := tone(0.6, 0.06, 300, 820).repeat(3, 0.13), tone(0.4, 0.05, 500, 1300).repeat(2, 0.17)
	b.write(Corrode, Recipe{Name: "corrode", Peak: 0.36, Vary: 0.08}, fizz, bubbles, smallBubbles.at(0.07))
}

// A wound is a blow, and then the player's cry.
func (b *Book) wounds() {
	own := throat{hz: 128, size: 1, rasp: 0.07, breath: 0.3}
	blow, smack, cry := thump(0.8, 0.12, 60), rumble(0.6, 0.07, 2500, 500), own.say(0.22, uh, oo, 1.25, 0.85)
	b.write(PlayerPain, Recipe{Name: "player-pain", Peak: 0.55, Vary: 0.07, Drive: 1}, blow, smack, cry.at(0.02))

	blow, smack, cry = thump(0.9, 0.18, 50), rumble(0.7, 0.1, 3000, 400), own.say(0.42, ah, uh, 1.45, 1.65, 0.95)
	b.write(PlayerAgony, Recipe{Name: "player-agony", Peak: 0.68, Vary: 0.05, Drive: 1.2}, blow, smack, cry.at(0.02))

	blow, cry = thump(0.8, 0.25, 45), own.say(0.95, ah, oo, 1.6, 1.5, 0.55).waver(7, 0.03)
	body, gun := fall(0.8, 1.2), clack(0.3, 1700)
	b.write(PlayerDeath, Recipe{Name: "player-death", Peak: 0.72, Drive: 1}, blow, cry, body.at(0.7), gun.at(0.85))
}
