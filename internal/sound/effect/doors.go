package effect

func (b *Book) doors() {
	b.oakDoor()
	b.hazardDoor()
	b.labDoor()
	leaf, echo, latch := thump(1, 0.22, 52), rumble(0.9, 0.25, 1600, 200), clack(0.4, 1200)
	b.door(DoorSlam, "door-slam", leaf, echo, latch.at(0.04))
}

func (b *Book) door(e Effect, name string, parts ...part) {
	b.write(e, Recipe{Name: name, Peak: 0.45, Vary: 0.04}, parts...)
}

func (b *Book) oakDoor() {
	latch := clack(1, 1000)
	groan := creak(0.55, 0.55, 820, 45, 130, 75)
	drag := rumble(0.6, 0.6, 260).steady().flutter(17, 0.5)
	b.door(OakDoorOpen, "oak-door-open", latch, groan.at(0.06), drag)

	groan = creak(0.45, 0.45, 640, 100, 60, 35)
	drag = rumble(0.6, 0.48, 230).steady().flutter(15, 0.5)
	b.door(OakDoorShut, "oak-door-shut", groan, drag)
}

func (b *Book) hazardDoor() {
	bolt, jolt, air := clang(0.7, 0.25, 170), thump(0.8, 0.15, 60), hiss(0.35, 0.35, 3000)
	motor := buzz(0.4, 0.6, 55, 96).steady().flutter(24, 0.5)
	chain := debris(0.4, 0.55, 1100).steady()
	b.door(HazardDoorOpen, "hazard-door-open", bolt, jolt, air, motor.at(0.05), chain.at(0.08))

	relay := clack(0.7, 900)
	motor = buzz(0.4, 0.48, 92, 84, 52).steady().flutter(21, 0.5)
	chain = debris(0.4, 0.48, 900).steady()
	b.door(HazardDoorShut, "hazard-door-shut", relay, motor, chain)
}

func (b *Book) labDoor() {
	signal := func(note float32) part { return beep(0.25, 0.07, note).steady() }
	air, servo := rush(1, 0.5, 5000, 1500).swell(0.1), tone(0.25, 0.5, 190, 420, 460).steady()
	b.door(LabDoorOpen, "lab-door-open", signal(d6), air.at(0.04), servo.at(0.05))

	air, servo = rush(0.8, 0.48, 1200, 1800, 3800).swell(0.6), tone(0.25, 0.5, 440, 400, 170).steady()
	b.door(LabDoorShut, "lab-door-shut", signal(a5), air, servo)
}

func (b *Book) mechanisms() {
	b.locks()
	b.walls()
	b.lifts()
	lever, contact, jolt := slide(0.4, 0.08, 700, 1500), clack(1, 1300), thump(0.8, 0.16, 68)
	sparks, hum := debris(0.4, 0.15, 5000), buzz(0.18, 0.5, 60, 100).swell(0.2)
	b.write(Switch, Recipe{Name: "switch", Peak: 0.58, Vary: 0.02, Drive: 1},
		lever, contact.at(0.07), jolt.at(0.07), sparks.at(0.08), hum.at(0.1))
}

func (b *Book) locks() {
	handle, shove, bolt := clack(0.9, 1250).repeat(3, 0.085), thump(0.6, 0.08, 85).repeat(2, 0.17), clang(0.3, 0.3, 410)
	b.write(Locked, Recipe{Name: "locked", Peak: 0.48, Vary: 0.02}, handle, shove, bolt.at(0.17))

	key, tumbler, thrown := slide(0.5, 0.08, 3000, 4500), clack(0.7, 2600), clack(1, 1300)
	b.write(Unlock, Recipe{Name: "unlock", Peak: 0.45, Vary: 0.02},
		key, tumbler.at(0.07), thrown.at(0.16), chimes(0.3, 0.4, 0, a5).at(0.16))
}

func (b *Book) lifts() {
	const tile = 0.95 // a little more than a lift takes over one, so that each run overlaps the next
	pawl, winch := clack(0.6, 950).repeat(6, 0.133), buzz(0.5, tile, 62, 70, 66).steady().flutter(7.5, 0.3)
	chain, shaft := debris(0.3, tile, 1500).steady(), rumble(0.7, tile, 210).steady()
	b.write(LiftRun, Recipe{Name: "lift-run", Peak: 0.4, Drive: 0.5}, pawl, winch, chain, shaft)

	buffer, deck, slack := thump(1, 0.22, 55), clang(0.45, 0.4, 150), debris(0.3, 0.3, 1500)
	b.write(LiftStop, Recipe{Name: "lift-stop", Peak: 0.5, Vary: 0.03, Drive: 0.5},
		buffer, deck, clack(0.6, 1100).at(0.09), slack.at(0.1))
}

func (b *Book) walls() {
	shove, scrape := thump(1, 0.14, 62), rush(0.7, 0.12, 520).flutter(45, 0.7)
	b.write(Blocked, Recipe{Name: "blocked", Peak: 0.45, Vary: 0.04}, shove.repeat(2, 0.16), scrape.repeat(2, 0.16))

	palm, slap := thump(1, 0.08, 90), rush(0.7, 0.05, 700)
	b.write(Knock, Recipe{Name: "knock", Peak: 0.2, Vary: 0.08}, palm, slap)

	const tile = 1.15 // the time that a push-wall takes over one
	lurch, mass := thump(0.8, 0.25, 45), rumble(1, tile, 170).steady().flutter(9, 0.35)
	judder, grind := creak(0.4, tile, 380, 22, 34, 26), rush(0.3, tile, 750, 1000, 650).steady().flutter(13.7, 0.6)
	grit := debris(0.3, 1.1, 2000).steady()
	b.write(WallSlide, Recipe{Name: "wall-slide", Peak: 0.55, Vary: 0.03, Drive: 1}, lurch, mass, judder, grind, grit)

	impact, echo, dust := thump(1, 0.4, 40), rumble(0.9, 0.45, 1300, 130), debris(0.3, 0.7, 2400)
	b.write(WallStop, Recipe{Name: "wall-stop", Peak: 0.62, Vary: 0.04, Drive: 1}, impact, echo, dust.at(0.06))
}
