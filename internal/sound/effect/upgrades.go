package effect

// upgrades are heard many times in a fight, so all but the taking of one are short and quiet.
func (b *Book) upgrades() {
	anvil, rising := clang(0.6, 0.6, d3), chimes(0.7, 0.6, 0.07, d5, fSharp5, a5, d6)
	b.write(TakeUpgrade, Recipe{Name: "take-upgrade", Peak: 0.45}, anvil, thump(0.8, 0.25, d2), rising.at(0.05))

	b.write(Glint, Recipe{Name: "glint", Peak: 0.1, Vary: 0.06}, clang(1, 0.07, 2400))

	strike, whine := clack(0.8, 2600), whistle(1, 0.22, 3800, 1400)
	b.write(Glance, Recipe{Name: "glance", Peak: 0.24, Vary: 0.12}, strike, whine)

	crack, hum := hiss(1, 0.16, 3500).flutter(90, 0.9), buzz(0.6, 0.2, 240, 90).flutter(55, 0.7)
	b.write(Zap, Recipe{Name: "zap", Peak: 0.36, Vary: 0.1, Drive: 1}, crack, hum)

	whoosh, crackle := rumble(1, 0.35, 400, 1800).swell(0.3), debris(0.4, 0.3, 3000)
	b.write(Kindle, Recipe{Name: "kindle", Peak: 0.26, Vary: 0.1}, whoosh, crackle.at(0.05))

	ice, ring := debris(1, 0.25, 6000), chimes(0.5, 0.3, 0.03, a6, e6)
	b.write(Freeze, Recipe{Name: "freeze", Peak: 0.3, Vary: 0.06}, ice, ring)

	b.write(Thud, Recipe{Name: "thud", Peak: 0.5, Vary: 0.1, Drive: 1}, thump(1, 0.3, 60), rumble(0.8, 0.35, 2400, 200))
	b.write(Harvest, Recipe{Name: "harvest", Peak: 0.14, Vary: 0.04}, tone(1, 0.16, a4, a5).swell(0.4))
	b.write(Deflect, Recipe{Name: "deflect", Peak: 0.3, Vary: 0.03}, clang(1, 0.3, a4), rush(0.4, 0.15, 4000, 1500))
}
