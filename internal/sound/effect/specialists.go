package effect

// tactics writes the sounds that any enemy may make, by its attack or its trait.
func (b *Book) tactics() {
	b.write(AimLock, Recipe{Name: "aim-lock", Peak: 0.6, Drive: 1}, clack(0.8, 3400), beep(1, 0.07, a6).steady().repeat(2, 0.1).at(0.03))

	skull, masonry := clang(0.6, 0.35, 140), debris(0.6, 0.6, 1500).at(0.08)
	b.write(Crash, Recipe{Name: "crash", Peak: 0.8, Vary: 0.06, Drive: 2}, thump(1, 0.3, 44), rumble(1, 0.35, 3000, 200), skull, masonry)

	breath, joints := rush(1, 0.8, 300, 700, 2400).swell(0.75), debris(0.7, 0.6, 1100).steady()
	b.write(Rise, Recipe{Name: "rise", Peak: 0.55, Vary: 0.05}, breath, joints, tone(0.6, 0.8, d3, aFlat3, d4).waver(7, 0.03).swell(0.7))

	ground := rumble(1, 0.9, 900, 140).flutter(11, 0.6)
	b.write(Quake, Recipe{Name: "quake", Peak: 0.8, Vary: 0.03, Drive: 2}, thump(1, 0.4, 40), ground, debris(0.4, 0.7, 1700).at(0.1))

	b.write(EliteSting, Recipe{Name: "elite-sting", Peak: 0.45}, horns(0.7, 0.45, d3, aFlat3), clang(0.4, 0.4, d5))
	b.write(Shelter, Recipe{Name: "shelter", Peak: 0.3, Vary: 0.03}, chimes(1, 0.2, 0.02, a5, e6))

	suck, swallow := whistle(1, 0.3, 350, 1400).flutter(19, 0.8).swell(0.6), thump(0.6, 0.1, 70).at(0.25)
	b.write(Feed, Recipe{Name: "feed", Peak: 0.4, Vary: 0.06}, suck, swallow)

	fuse, whine := hiss(0.7, 1.1, 3000).swell(0.8), tone(1, 1.1, 500, 1900).flutter(9, 0.9).steady()
	b.write(Smoulder, Recipe{Name: "smoulder", Peak: 0.55}, fuse, whine)
}

// The ram is all chest and nostrils, and paws the ground before it runs.
func ram(cry crier) {
	t := throat{hz: 92, size: 1.5, rasp: 0.12, breath: 0.45, drive: 7, growl: wobble{Hz: 17, Depth: 0.6}}
	snort := func() part { return rush(0.9, 0.16, 1500, 600).flutter(45, 0.6) }
	cry(Alert, snort(), t.say(0.75, oo, eh, 0.8, 1.5, 1.2).at(0.15))
	cry(Warn, snort().repeat(2, 0.3), rumble(0.8, 0.14, 1600, 400).repeat(2, 0.3).at(0.14), t.say(0.3, uh, oh, 0.7, 1.1).at(0.48))
	cry(Attack, t.say(0.5, ah, oh, 1.7, 1.3), thump(0.9, 0.1, 58).repeat(5, 0.13))
	cry(Pain, t.say(0.25, eh, uh, 1.8, 1.1))
	cry(Death, t.say(0.8, eh, oo, 1.7, 1.2, 0.5).waver(7, 0.05), fall(1.3, 1.7).at(0.55))
}

// The sexton is an old, dry whisper, with a handbell.
func sexton(cry crier) {
	t := throat{hz: 118, size: 1.1, rasp: 0.1, breath: 0.85, drive: 2, second: 0.5}
	cry(Alert, chimes(0.5, 0.5, 0, f5), t.say(0.7, oo, oh, 1, 1.2, 0.75).waver(5, 0.04).at(0.1))
	cry(Warn, t.say(0.12, uh, ee, 1.1, 1).repeat(3, 0.16), hiss(0.35, 0.5, 4200).swell(0.7))
	cry(Attack, t.say(0.16, ah, uh, 1.4, 0.9), whistle(0.9, 0.35, 2400, 500).waver(24, 0.1))
	cry(Signal, chimes(0.8, 0.45, 0.36, f5, f5, f5), t.say(1.1, oh, ee, 0.75, 1, 1.5).swell(0.6))
	cry(Pain, t.say(0.2, ee, uh, 1.7, 1.1))
	cry(Death, t.say(0.7, ah, oo, 1.6, 1, 0.5), fall(0.5, 0.8).at(0.45), chimes(0.5, 0.25, 0.11, f5, e5, f5).at(0.55))
}

// The marksman whistles through his teeth. His sight whines as it closes in, and his rifle echoes.
func marksman(cry crier) {
	t := throat{hz: 128, size: 0.98, rasp: 0.03, breath: 0.35, drive: 2}
	cry(Alert, tone(1, 0.14, 1500, 2100).steady(), tone(1, 0.3, 2100, 1400).steady().at(0.18), hiss(0.15, 0.45, 3500))
	cry(Warn, slide(0.8, 0.14, 1200, 2400), clack(1, 1400).at(0.15), tone(0.45, 0.8, 900, 1700).flutter(12, 0.5).swell(0.8).at(0.2))
	cry(Attack, hiss(1, 0.03, 5000), gunshot(1.5), rush(0.3, 0.25, 1400, 700).repeat(2, 0.24).at(0.26))
	cry(Pain, t.say(0.16, uh, ee, 1.5, 1.1))
	cry(Death, t.say(0.5, eh, oh, 1.6, 1.3, 0.6), fall(0.7, 0.9).at(0.42), clack(0.4, 1400).at(0.62))
}

// The shrike has a thin, tearing voice, and its wings clap.
func shrike(cry crier) {
	t := throat{hz: 1050, size: 0.55, rasp: 0.1, breath: 0.35, drive: 6, growl: wobble{Hz: 70, Depth: 0.6}}
	wings := func(beats int) part { return rush(0.6, 0.09, 500, 900).swell(0.4).repeat(beats, 0.14) }
	cry(Alert, t.say(0.1, eh, ee, 1, 1.3).repeat(3, 0.14), wings(3))
	cry(Warn, t.say(0.58, ah, ee, 0.8, 1.3, 1.7).swell(0.5), wings(2))
	cry(Attack, whistle(1, 0.55, 3600, 900).swell(0.4), rush(0.8, 0.55, 2500, 600).swell(0.5))
	cry(Pain, t.say(0.12, ee, eh, 1.6, 1.1))
	cry(Death, t.say(0.45, ee, oh, 1.5, 1.1, 0.45).waver(16, 0.08), wings(3), fall(0.5, 0.6).at(0.5))
}

// The castellan gives orders from inside a great helm, to the rattle of a chain and the sound of the keep's horn.
func castellan(cry crier) {
	t := throat{hz: 86, size: 1.25, rasp: 0.05, breath: 0.2, drive: 6, second: 1.01}
	chain := func(length seconds) part { return debris(0.7, length, 3400).steady() }
	cry(Alert, t.say(0.25, ah, oh, 1.2, 1.4), t.say(0.65, eh, uh, 1.5, 1.5, 0.9).at(0.32), clang(0.8, 0.4, 175).at(0.8))
	cry(Warn, chain(0.62), rush(1, 0.2, 400, 1300, 500).swell(0.5).repeat(3, 0.2))
	cry(Attack, t.say(0.18, ah, uh, 1.6, 1.1), rush(0.9, 0.15, 1800, 400), clang(1, 0.4, 131).at(0.05), chain(0.3))
	cry(Signal, horns(0.8, 0.3, d3, a3), horns(0.9, 0.7, a3, d4).at(0.3), t.say(0.7, oh, ah, 1.1, 1.6, 1.4).at(0.25))
	cry(Pain, t.say(0.25, uh, oo, 1.5, 1), clang(0.3, 0.15, 350))
	cry(Death,
		t.say(1.2, ah, oo, 1.6, 1.3, 0.5), clang(0.7, 0.4, 175).at(0.6), fall(1.3, 1.8).at(1.1), clang(0.9, 0.6, 117).at(1.12),
		chain(0.5).at(1.15))
}

// The carillon has no throat: it is clockwork and bells, which go out of tune as it breaks.
func carillon(cry crier) {
	cry(Alert, chimes(0.7, 0.6, 0.2, a4, f4, g4, c4), clang(1, 1, d3).at(0.8))
	cry(Warn, clack(0.6, 1900).repeat(7, 0.07), buzz(0.5, 0.6, 70, 210).swell(0.7))
	cry(Attack, clang(1, 0.7, d3), chimes(0.6, 0.5, 0.015, d4, a4, f5), thump(0.7, 0.2, 55))
	cry(Signal, chimes(0.6, 0.4, 0.11, d4, e4, f4, a4, d5, e5, f5, a5), tone(0.6, 1.2, d3).flutter(6, 0.7).swell(0.8))
	cry(Pain, clang(1, 0.25, 415))
	cry(Death,
		chimes(0.7, 0.5, 0.19, a5, fSharp5, d5, fSharp4, eFlat3*2, aFlat3), buzz(0.5, 1.2, 210, 30), blast(0.5).at(1.25),
		clang(1, 0.9, d2).at(1.25))
}
