package effect

func (b *Book) menus() {
	b.write(MenuMove, Recipe{Name: "menu-move", Peak: 0.22, Vary: 0.01},
		rush(0.5, 0.015, 3200), tone(1, 0.07, d5*1.2, d5), tone(0.4, 0.05, d4))
	b.write(MenuConfirm, Recipe{Name: "menu-confirm", Peak: 0.36},
		clack(0.5, 2200), thump(0.6, 0.12, d2), chimes(0.7, 0.3, 0.06, d5, a5))
	b.write(MenuBack, Recipe{Name: "menu-back", Peak: 0.28},
		clack(0.4, 1500), chimes(0.7, 0.2, 0.06, a4, d4))
	b.write(MenuRefuse, Recipe{Name: "menu-refuse", Peak: 0.2},
		beep(1, 0.08, d3).steady().repeat(2, 0.11))
	b.write(TallyTick, Recipe{Name: "tally-tick", Peak: 0.18, Vary: 0.02},
		hiss(0.6, 0.01, 4000), beep(1, 0.04, d6))
	b.write(TallyTotal, Recipe{Name: "tally-total", Peak: 0.5, Drive: 1},
		thump(1, 0.25, d2), rumble(0.7, 0.2, 5000, 500), chimes(0.4, 0.6, 0, d5, a5))
	b.write(Hint, Recipe{Name: "hint", Peak: 0.16}, chimes(1, 0.4, 0.09, a4, e5).swell(0.04))
}

func (b *Book) stings() {
	b.fanfare()
	b.dirge()

	question, shimmer := chimes(1, 0.8, 0.12, d5, f5, e5, a5, e6), whistle(0.2, 1.2, 3000, 7000).swell(0.4)
	b.write(Secret, Recipe{Name: "secret", Peak: 0.42}, question, shimmer)

	const call = 0.45
	seal, jolt, chain := clang(0.8, 0.5, 150), thump(0.8, 0.3, 55), debris(0.5, 0.7, 1300).steady()
	b.write(ExitOpen, Recipe{Name: "exit-open", Peak: 0.55},
		seal, jolt, chain.at(0.05), horns(0.3, 1.1, d4, a4).at(call), chimes(0.45, 0.8, 0.11, d5, a5, d6).at(call))
}

// fanfare climbs by B flat and C to D major, with a drum under each chord.
func (b *Book) fanfare() {
	const beat, last = 0.24, 0.48
	cymbal, sparkle := hiss(0.2, 1.4, 5000), chimes(0.25, 0.8, 0.09, d5, fSharp5, a5, d6)
	b.write(Win, Recipe{Name: "win", Peak: 0.6},
		horns(0.4, beat, bFlat3, d4, f4), thump(0.6, 0.3, 58),
		horns(0.4, beat, c4, e4, g4).at(beat), thump(0.6, 0.3, 65).at(beat),
		horns(0.4, 1.6, d3, d4, fSharp4, a4).at(last), thump(0.9, 0.7, d2).at(last),
		cymbal.at(last), sparkle.at(0.55))
}

// dirge sinks to D minor as a bell tolls.
func (b *Book) dirge() {
	const toll = 1
	sigh, minor := horns(0.4, 0.7, eFlat3, aFlat3), horns(0.4, 1.8, d2, d3, f3)
	bell, drum := clang(0.6, 1.8, a2), thump(0.8, 0.9, 40)
	b.write(Lose, Recipe{Name: "lose", Peak: 0.5}, sigh.at(0.5), minor.at(toll), bell.at(toll), drum.at(toll))
}
