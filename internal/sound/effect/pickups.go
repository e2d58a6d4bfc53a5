package effect

func (b *Book) pickups() {
	b.aid()
	b.arms()
	b.valuables()
	b.powers()
}

func (b *Book) take(e Effect, name string, peak float32, parts ...part) {
	b.write(e, Recipe{Name: "take-" + name, Peak: peak, Vary: 0.01}, parts...)
}

func (b *Book) aid() {
	rip, relief := rush(0.8, 0.16, 1800, 4200).swell(0.5).flutter(70, 0.8), tone(0.7, 0.25, a4, d5).swell(0.15)
	b.take(TakeBandage, "bandage", 0.32, rip, relief.at(0.1))

	clasp, spray, relief := clack(0.8, 1600), hiss(0.35, 0.3, 5000).swell(0.2), chimes(0.6, 0.4, 0.08, d4, a4, d5)
	b.take(TakeMedkit, "medkit", 0.4, clasp, spray.at(0.06), relief.at(0.08))

	straps, plate, weight, buckle := rustle(0.6, 0.2), clang(0.7, 0.35, 260), thump(0.9, 0.15, 70), clack(0.9, 2400)
	b.take(TakeArmour, "armour", 0.45, straps, plate.at(0.1), weight.at(0.1), buckle.at(0.25))
}

func (b *Book) arms() {
	rounds, magazine, catch := debris(0.6, 0.12, 4200), clack(0.7, 2900), clack(1, 2100)
	b.take(TakeBullets, "bullets", 0.42, rounds, magazine, catch.at(0.085))

	shells, gate, hull := clack(0.8, 1100).repeat(2, 0.075), clack(1, 1500), tone(0.4, 0.06, 330)
	b.take(TakeShells, "shells", 0.42, shells, gate.at(0.17), hull)

	socket, surge := clack(0.8, 2400), beep(0.7, 0.3, 220, 880).swell(0.4).flutter(40, 0.5)
	b.take(TakeCharge, "charge", 0.34, socket, surge.at(0.03))

	const cocked = 0.18
	grab, bolt, home := clack(0.9, 1500), slide(0.5, 0.12, 1200, 2600), clack(1, 2200)
	b.take(TakeWeapon, "weapon", 0.58,
		grab, bolt.at(0.05), home.at(cocked), thump(0.8, 0.3, d2).at(cocked), horns(0.25, 0.7, d3, a3, d4).at(cocked))
}

func (b *Book) valuables() {
	jingle := clang(0.4, 0.1, 2900).repeat(2, 0.05)
	b.take(TakeKey, "key", 0.45, jingle, chimes(0.8, 0.7, 0.1, a4, e5, a5).at(0.08))

	spill, clinks := debris(0.7, 0.25, 5500), chimes(0.7, 0.22, 0.045, 2637, 3520, 2349, 3136)
	b.take(TakeCoins, "coins", 0.32, spill, clinks)

	tap, ring, beating := rush(0.5, 0.02, 4000), chimes(0.9, 0.7, 0.07, d6, a6), tone(0.3, 0.7, d6+5)
	b.take(TakeGoblet, "goblet", 0.36, tap, ring, beating)

	gong := clang(0.6, 1, d3)
	b.take(TakeIdol, "idol", 0.46, gong, chimes(0.6, 0.6, 0.07, d5, fSharp5, a5, d6, a6))
}

func (b *Book) powers() {
	const peak = 0.2
	surge, choir := rush(0.7, 0.35, 500, 5000).swell(0.6), horns(0.3, 0.8, d3, a3, d4, f4)
	b.take(TakePower, "power", 0.62, surge, thump(0.8, 0.4, d2).at(peak), choir.at(peak), chimes(0.4, 0.5, 0.06, d5, a5, d6).at(peak))

	b.write(PowerFading, Recipe{Name: "power-fading", Peak: 0.36}, chimes(0.6, 0.3, 0.2, d6, a5, f5))
	b.write(PowerEnded, Recipe{Name: "power-ended", Peak: 0.4}, buzz(0.6, 0.5, d4, d2), rush(0.4, 0.4, 3000, 400))
	b.hit(Warded, "warded", 0.45, hiss(0.6, 0.015, 4000), chimes(0.7, 0.25, 0.01, a5, e6))
}
