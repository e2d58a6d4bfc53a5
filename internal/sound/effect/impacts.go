package effect

func (b *Book) impacts() {
	b.hardHits()
	b.softHits()
	b.nearMisses()
	b.bursts()
	b.breakages()
	b.overkills()
}

func (b *Book) hit(e Effect, name string, peak float32, parts ...part) {
	b.write(e, Recipe{Name: name, Peak: peak, Vary: 0.12, Drive: 1}, parts...)
}

// A bullet cracks on something hard, which then gives its own note.
func (b *Book) hardHits() {
	crack, body, chips := hiss(1, 0.015, 2500), rush(0.9, 0.08, 2200, 800), debris(0.45, 0.3, 3000)
	b.hit(HitStone, "hit-stone", 0.34, crack, body, chips.at(0.03))

	crack, body, chips = rush(0.8, 0.02, 2500), whistle(1, 0.11, 480), debris(0.35, 0.15, 1600)
	b.hit(HitWood, "hit-wood", 0.34, crack, body, chips)

	crack, body = hiss(1, 0.012, 3500), clang(0.6, 0.18, 1250)
	ricochet := tone(0.18, 0.3, 4300, 3400, 1900).waver(60, 0.02)
	b.hit(HitMetal, "hit-metal", 0.32, crack, body, ricochet.at(0.02))

	crack, body = hiss(0.9, 0.015, 3000), clang(0.8, 0.45, 610)
	rim, ricochet := clang(0.4, 0.3, 1730), tone(0.2, 0.35, 5200, 4000, 2300)
	b.hit(HitShield, "hit-shield", 0.55, crack, body, rim, ricochet.at(0.02))
}

func (b *Book) softHits() {
	slap, thud, squelch := rush(0.7, 0.025, 2000), thump(0.8, 0.1, 90), whistle(0.8, 0.16, 1300, 380).flutter(55, 0.6)
	b.hit(HitFlesh, "hit-flesh", 0.55, slap, thud, squelch.at(0.01))

	blade, thud, squelch := slide(0.6, 0.06, 5000, 2500), thump(1, 0.14, 70), whistle(0.8, 0.25, 1600, 300).flutter(38, 0.7)
	b.hit(Stab, "stab", 0.62, blade, thud.at(0.02), squelch.at(0.03))
}

func (b *Book) nearMisses() {
	bullet, snap := whistle(1, 0.2, 5200, 4200, 1300).swell(0.3), hiss(0.4, 0.01, 5000)
	b.hit(Whizz, "whizz", 0.3, bullet, snap.at(0.05))

	roar, embers := rush(1, 0.55, 500, 1100, 230).swell(0.3).flutter(26, 0.5), debris(0.3, 0.4, 2600)
	b.hit(MissilePass, "missile-pass", 0.4, roar, embers)
}

func (b *Book) bursts() {
	arc, puff, sparks := buzz(0.7, 0.16, 900, 90).waver(70, 0.3), rumble(0.8, 0.15, 6000, 600), debris(0.6, 0.35, 5200)
	b.hit(PlasmaBurst, "plasma-burst", 0.46, arc, puff, sparks)

	thud, flames := thump(0.7, 0.22, 55), rumble(1, 0.6, 3800, 260).swell(0.03).flutter(27, 0.4)
	embers := debris(0.4, 0.6, 2400)
	b.hit(FireBurst, "fire-burst", 0.65, thud, flames, embers)

	drum := clang(0.2, 0.4, 190)
	b.write(Explosion, Recipe{Name: "explosion", Peak: 1, Vary: 0.08, Drive: 3}, blast(1), drum)
}

func (b *Book) breakages() {
	snap, hollow, clatter := hiss(0.9, 0.02, 1800), whistle(1, 0.16, 310), clack(0.5, 800).repeat(3, 0.11)
	b.hit(BreakTimber, "break-timber", 0.6, snap, hollow, thump(0.6, 0.14, 85), debris(0.6, 0.45, 1300), clatter.at(0.16))

	smash, shards, gush := hiss(1, 0.12, 4200), chimes(0.25, 0.2, 0.045, 4700, 3300, 5600, 3900), rush(0.6, 0.6, 1500, 500).swell(0.2)
	b.hit(BreakGlass, "break-glass", 0.6, smash, shards, debris(0.6, 0.6, 6000), gush.flutter(19, 0.5).at(0.05))

	pop, gutter := clack(1, 3400), rush(0.4, 0.25, 2600, 700)
	b.hit(BreakLamp, "break-lamp", 0.42, pop, gutter, debris(0.5, 0.35, 5200).at(0.03))

	give, slump := thump(0.9, 0.35, 48), rumble(1, 0.9, 2200, 220).flutter(17, 0.5)
	b.hit(BreakWall, "break-wall", 0.8, hiss(0.7, 0.03, 1500), give, slump, debris(0.7, 1.1, 1500), fall(0.6, 1.3).at(0.3))
}

func (b *Book) overkills() {
	tear, patter := rush(1, 0.22, 1500, 350).flutter(47, 0.7), debris(0.6, 0.5, 750)
	b.hit(BurstFlesh, "burst-flesh", 0.7, thump(0.9, 0.16, 64), tear, patter.at(0.15))

	casing, parts := clang(0.7, 0.35, 340), clang(0.25, 0.16, 1500).repeat(3, 0.12)
	b.hit(BurstMetal, "burst-metal", 0.7, thump(0.8, 0.18, 58), hiss(0.8, 0.08, 2200), casing, parts.at(0.16))

	b.hit(Sear, "sear", 0.5, hiss(0.8, 0.55, 3200).swell(0.15).flutter(60, 0.4), buzz(0.4, 0.45, 620, 140), debris(0.4, 0.6, 2800))
}
