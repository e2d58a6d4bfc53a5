package effect

import "gloomcast/internal/content"

// voices gives each enemy its cries.
var voices = [...]struct {
	of    *content.Thing
	write func(crier)
}{
	{content.Guard, guard},
	{content.Hound, hound},
	{content.Fiend, fiend},
	{content.Officer, officer},
	{content.Bulwark, bulwark},
	{content.Drifter, drifter},
	{content.Smelter, smelter},
	{content.Regent, regent},
	{content.Ram, ram},
	{content.Sexton, sexton},
	{content.Marksman, marksman},
	{content.Shrike, shrike},
	{content.Castellan, castellan},
	{content.Carillon, carillon},
}

// A crier takes down one of an enemy's sounds.
type crier func(c Cry, parts ...part)

// The guard is a hoarse man with a bolt-action rifle.
func guard(cry crier) {
	t := throat{hz: 150, size: 1.02, rasp: 0.05, breath: 0.22, drive: 3}
	cry(Alert, rush(0.3, 0.07, 1300).swell(0.6), t.say(0.36, oh, ee, 1.05, 1.4, 1.1).at(0.05))
	cry(Warn, clack(0.7, 2300), slide(0.5, 0.1, 1500, 2900).at(0.03), clack(1, 1750).at(0.14))
	cry(Attack, gunshot(1.25), whistle(0.3, 0.25, 1700, 900))
	cry(Pain, t.say(0.2, ah, uh, 1.5, 1))
	cry(Death, t.say(0.62, ah, oh, 1.5, 1.6, 0.6).waver(9, 0.03), fall(0.7, 1).at(0.5), clack(0.35, 1750).at(0.68))
}

// The hound barks, growls and yelps.
func hound(cry crier) {
	bark := throat{hz: 300, size: 0.95, rasp: 0.2, breath: 0.6, drive: 8}
	growl := throat{hz: 85, size: 1.1, rasp: 0.25, breath: 0.5, drive: 5, growl: wobble{Hz: 31, Depth: 0.8}}
	yelp := throat{hz: 820, size: 0.7, rasp: 0.02, breath: 0.1, drive: 1}
	cry(Alert, bark.say(0.14, ah, oo, 0.9, 1.4, 0.7).repeat(2, 0.21), thump(0.4, 0.08, 110).repeat(2, 0.21))
	cry(Warn, growl.say(0.38, oh, eh, 0.9, 1.1, 1.6))
	cry(Attack, bark.say(0.11, eh, ah, 1.2, 0.7), clack(1, 1500).at(0.08), thump(0.6, 0.07, 120).at(0.08))
	cry(Pain, yelp.say(0.15, ee, ah, 1, 1.45, 0.9))
	cry(Death,
		yelp.say(0.16, ee, ah, 1.1, 1.6, 1), yelp.say(0.45, eh, oo, 1.1, 1, 0.5).waver(11, 0.04).at(0.19), fall(0.6, 0.7).at(0.35))
}

// The fiend shrieks with two voices a tritone apart, over the sound of its fire.
func fiend(cry crier) {
	t := throat{hz: 330, size: 0.82, rasp: 0.14, breath: 0.5, drive: 6, growl: wobble{Hz: 58, Depth: 0.5}, second: 0.707}
	cry(Alert, hiss(0.5, 0.2, 4500).swell(0.5), t.say(0.6, ee, ah, 0.8, 1.5, 0.9).at(0.1))
	cry(Warn, rush(1, 0.6, 200, 500, 1900).swell(0.7).flutter(22, 0.4), debris(0.6, 0.55, 3000).steady())
	cry(Attack, t.say(0.15, ah, uh, 0.9, 0.6), rumble(1.2, 0.5, 2800, 300).swell(0.08).flutter(28, 0.5))
	cry(Pain, t.say(0.24, eh, ee, 1.3, 1.8, 1.2))
	cry(Death,
		t.say(0.9, ee, oh, 1.7, 1.4, 0.35).waver(13, 0.06), hiss(0.4, 0.8, 3000).swell(0.3).at(0.4), fall(0.7, 1).at(0.65))
}

// The officer has a clipped, high voice, a light pistol and a whistle.
func officer(cry crier) {
	t := throat{hz: 215, size: 0.9, rasp: 0.025, breath: 0.12, drive: 2}
	blow := func(length seconds) part {
		return append(tone(1, length, 2500, 2750).waver(38, 0.045), whistle(0.4, length, 2900)...).steady()
	}
	cry(Alert, t.say(0.11, ah, eh, 1.1, 1.2), hiss(0.3, 0.05, 4000).at(0.12), t.say(0.26, eh, uh, 1.3, 1.5, 1).at(0.16))
	cry(Warn, clack(0.8, 3700).repeat(2, 0.06), t.say(0.09, ah, uh, 1.3, 1.1).at(0.08))
	cry(Attack, gunshot(0.7), clang(0.2, 0.06, 1900))
	cry(Signal, blow(0.16).repeat(2, 0.21), blow(0.6).at(0.42))
	cry(Pain, t.say(0.17, eh, ee, 1.55, 1.1))
	cry(Death, t.say(0.6, eh, uh, 1.5, 1.75, 0.65).waver(8, 0.04), fall(0.65, 0.9).at(0.5))
}

// The bulwark is a huge man inside a helmet, and everything he does rings.
func bulwark(cry crier) {
	t := throat{hz: 78, size: 1.3, rasp: 0.06, breath: 0.15, drive: 5, second: 1.02}
	cry(Alert, t.say(0.5, oo, ah, 0.9, 1.3, 1), clang(0.8, 0.35, 230).repeat(2, 0.2).at(0.45))
	cry(Warn, clang(0.8, 0.2, 310), clack(0.8, 1000).repeat(3, 0.09).at(0.1), buzz(0.4, 0.45, 50, 80, 170).swell(0.7))
	cry(Attack, gunshot(1.6), clang(0.25, 0.2, 230))
	cry(Pain, t.say(0.26, uh, oo, 1.35, 0.95), clang(0.25, 0.15, 480))
	cry(Death,
		t.say(0.85, ah, oo, 1.3, 1.2, 0.55), fall(1.3, 1.5).at(0.6), clang(0.9, 0.6, 230).at(0.62), clang(0.5, 0.4, 345).at(0.82))
}

// The drifter has no breath: it sings, bubbles, and whines higher as it swells.
func drifter(cry crier) {
	t := throat{hz: 440, size: 0.9, breath: 0.08, second: 1.06}
	burst := func(gain float32) part { return whistle(gain, 0.4, 2200, 250).flutter(42, 0.8) }
	cry(Alert, t.say(0.8, oo, ee, 0.7, 1.25, 1).waver(6.5, 0.06).swell(0.6))
	cry(Warn, tone(1, 0.65, 420, 700, 2100).steady().flutter(17, 0.85), hiss(0.4, 0.65, 3500).swell(0.8))
	cry(Attack, blast(0.5), burst(0.9))
	cry(Pain, t.say(0.18, ee, oo, 1.9, 1.2).waver(30, 0.1))
	cry(Death, tone(1, 0.07, 900, 150), burst(1), t.say(0.55, ee, oo, 1.8, 1, 0.3).waver(19, 0.12))
}

// The smelter is a furnace that roars, with steam for breath.
func smelter(cry crier) {
	t := throat{hz: 58, size: 1.6, rasp: 0.18, breath: 0.6, drive: 10, growl: wobble{Hz: 24, Depth: 0.55}, second: 1.5}
	cry(Alert, clang(0.9, 0.8, 98), t.say(1.4, oh, ah, 0.8, 1.45, 0.9).at(0.1), hiss(0.35, 0.8, 2800).swell(0.2).at(0.9))
	cry(Warn, clang(0.6, 0.3, 150), rush(1, 0.7, 120, 350, 1300).swell(0.75), buzz(0.6, 0.7, 40, 60, 120).swell(0.75))
	cry(Attack, thump(1, 0.3, 44), rumble(1, 0.7, 4200, 280).flutter(25, 0.5), debris(0.4, 0.5, 1900))
	cry(Signal,
		horns(0.6, 1.3, 196, 233, 277), whistle(0.6, 1.3, 1500, 2300).steady(), t.say(1.2, ah, oh, 1.2, 1.8, 1).at(0.1))
	cry(Pain, t.say(0.35, ah, oh, 1.6, 1), clang(0.5, 0.25, 210))
	cry(Death,
		t.say(1.7, ah, oo, 1.7, 1.4, 0.45), clang(0.7, 0.6, 130).repeat(2, 0.45).at(0.3), blast(0.9).at(1.2),
		hiss(0.3, 1.4, 5000, 1800).swell(0.2).at(1.2))
}

// The regent speaks in fifths, like a choir, and bells toll with it.
func regent(cry crier) {
	t := throat{hz: 98, size: 1.18, rasp: 0.03, breath: 0.2, drive: 3, second: 1.498}
	cry(Alert,
		clang(0.9, 1.6, d3), t.say(0.2, ah, uh, 1.5, 1.25).repeat(3, 0.25).at(0.15), t.say(0.7, ah, oh, 1.3, 1.2, 0.75).at(0.9))
	cry(Warn, t.say(0.55, oo, ee, 1, 1.3, 2).swell(0.7), chimes(0.5, 0.25, 0.11, d5, f5, 830.61, d6))
	cry(Attack, buzz(0.9, 0.4, 1500, 98).waver(45, 0.15), thump(0.9, 0.25, 50), rush(0.7, 0.4, 5000, 700))
	cry(Signal,
		clang(1, 1.4, a2), t.say(1.3, oh, ah, 1, 2, 1.9).waver(5.5, 0.025), whistle(0.4, 1.3, 800, 2000, 6000).swell(0.7))
	cry(Pain, t.say(0.3, eh, uh, 1.9, 1.3))
	cry(Death,
		t.say(2, ah, oo, 2.2, 2.4, 0.5).waver(6, 0.05), chimes(0.4, 0.6, 0.22, d6, a5, f5, d5, a4).at(0.3),
		blast(0.8).at(1.5), clang(0.8, 1.4, d2).at(1.5))
}
