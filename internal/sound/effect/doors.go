package effect

func (b *Book) doors() {
	door := func(e Effect, name string, parts ...part) {
		b.write(e, Recipe{Name: name, Peak: 0.45, Vary: 0.04}, parts...)
	}
	door(OakDoorOpen, "oak-door-open",
		clack(1, 1000), creak(0.55, 0.55, 820, 45, 130, 75).at(0.06), rumble(0.6, 0.6, 260).steady().flutter(17, 0.5))
	door(OakDoorShut, "oak-door-shut",
		creak(0.45, 0.45, 640, 100, 60, 35), rumble(0.6, 0.48, 230).steady().flutter(15, 0.5))
	door(HazardDoorOpen, "hazard-door-open",
		clang(0.7, 0.25, 170), thump(0.8, 0.15, 60), hiss(0.35, 0.35, 3000),
		buzz(0.4, 0.6, 55, 96).steady().flutter(24, 0.5).at(0.05), debris(0.4, 0.55, 1100).steady().at(0.08))
	door(HazardDoorShut, "hazard-door-shut",
		clack(0.7, 900), buzz(0.4, 0.48, 92, 84, 52).steady().flutter(21, 0.5), debris(0.4, 0.48, 900).steady())
	door(LabDoorOpen, "lab-door-open",
		beep(0.25, 0.07, d6).steady(), rush(1, 0.5, 5000, 1500).swell(0.1).at(0.04),
		tone(0.25, 0.5, 190, 420, 460).steady().at(0.05))
	door(LabDoorShut, "lab-door-shut",
		beep(0.25, 0.07, a5).steady(), rush(0.8, 0.48, 1200, 1800, 3800).swell(0.6), tone(0.25, 0.5, 440, 400, 170).steady())
	door(DoorSlam, "door-slam", thump(1, 0.22, 52), rumble(0.9, 0.25, 1600, 200), clack(0.4, 1200).at(0.04))
}

func (b *Book) mechanisms() {
	b.write(Locked, Recipe{Name: "locked", Peak: 0.48, Vary: 0.02},
		clack(0.9, 1250).repeat(3, 0.085), thump(0.6, 0.08, 85).repeat(2, 0.17), clang(0.3, 0.3, 410).at(0.17))
	b.write(Unlock, Recipe{Name: "unlock", Peak: 0.45, Vary: 0.02},
		slide(0.5, 0.08, 3000, 4500), clack(0.7, 2600).at(0.07), clack(1, 1300).at(0.16), chimes(0.3, 0.4, 0, a5).at(0.16))
	b.write(Blocked, Recipe{Name: "blocked", Peak: 0.45, Vary: 0.04},
		thump(1, 0.14, 62).repeat(2, 0.16), rush(0.7, 0.12, 520).flutter(45, 0.7).repeat(2, 0.16))
	b.write(Knock, Recipe{Name: "knock", Peak: 0.2, Vary: 0.08}, thump(1, 0.08, 90), rush(0.7, 0.05, 700))
	// It lasts as long as a push-wall takes over one tile.
	b.write(WallSlide, Recipe{Name: "wall-slide", Peak: 0.55, Vary: 0.03, Drive: 1},
		thump(0.8, 0.25, 45), rumble(1, 1.15, 170).steady().flutter(9, 0.35), creak(0.4, 1.15, 380, 22, 34, 26),
		rush(0.3, 1.15, 750, 1000, 650).steady().flutter(13.7, 0.6), debris(0.3, 1.1, 2000).steady())
	b.write(WallStop, Recipe{Name: "wall-stop", Peak: 0.62, Vary: 0.04, Drive: 1},
		thump(1, 0.4, 40), rumble(0.9, 0.45, 1300, 130), debris(0.3, 0.7, 2400).at(0.06))
	b.write(Switch, Recipe{Name: "switch", Peak: 0.58, Vary: 0.02, Drive: 1},
		slide(0.4, 0.08, 700, 1500), clack(1, 1300).at(0.07), thump(0.8, 0.16, 68).at(0.07),
		debris(0.4, 0.15, 5000).at(0.08), buzz(0.18, 0.5, 60, 100).swell(0.2).at(0.1))
}
