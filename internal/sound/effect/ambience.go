package effect

// ambience writes what a place sounds like when nothing is happening in it.
func (b *Book) ambience() {
	gust, keen := rush(1, 3, 260, 620, 300), whistle(0.45, 3, 640, 980, 700).swell(0.5)
	gust[0].Attack, gust[0].Hold, gust[0].Decay = 1, 1, 1.4 // so that one gust runs into the next
	b.write(Wind, Recipe{Name: "wind", Peak: 0.2, Vary: 0.25}, gust.flutter(1.3, 0.25), keen)

	drop := func(gain float32) part { return tone(gain, 0.09, 900, 1900) }
	b.write(Drip, Recipe{Name: "drip", Peak: 0.2, Vary: 0.25}, drop(1), drop(0.3).at(0.19), drop(0.1).at(0.38))

	stones, bounces := debris(1, 0.9, 1500).swell(0.15), rush(0.6, 0.05, 700).repeat(3, 0.17)
	b.write(Rockfall, Recipe{Name: "rockfall", Peak: 0.2, Vary: 0.2}, stones, bounces.at(0.3))

	const strike = g4 / 2 // a church bell hums an octave under its note, and has a minor third over it
	hum, tierce := tone(0.6, 2.8, strike/2).flutter(2.2, 0.3), tone(0.5, 2, strike*1.19)
	b.write(Toll, Recipe{Name: "toll", Peak: 0.26}, hum, tierce, chimes(0.8, 2.2, 0, strike, strike*2), clang(0.3, 0.25, strike*3))

	crow := throat{hz: 480, size: 0.7, rasp: 0.2, breath: 0.4, drive: 2, growl: wobble{Hz: 70, Depth: 0.6}}
	b.write(Caw, Recipe{Name: "caw", Peak: 0.2, Vary: 0.12}, crow.say(0.2, ah, eh, 0.9, 1.1, 0.75).repeat(3, 0.33))

	crack, roll := debris(0.4, 0.6, 900).swell(0.1), rumble(1, 2.8, 520, 90).swell(0.08).flutter(5, 0.5)
	b.write(Thunder, Recipe{Name: "thunder", Peak: 0.4, Vary: 0.2}, crack, roll)
}
