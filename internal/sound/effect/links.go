package effect

// links writes the sounds of what answers a level's links.
func (b *Book) links() {
	b.arrivals()
	b.lights()
	b.timers()
	bolts, frame, horn := clack(1, 800).repeat(3, 0.09), clang(0.8, 0.6, 120), buzz(0.35, 0.4, d3).steady()
	b.write(DoorBolt, Recipe{Name: "door-bolt", Peak: 0.62, Vary: 0.02, Drive: 1},
		bolts, thump(1, 0.3, 46).at(0.18), frame.at(0.18), horn.at(0.3))
	b.write(GoalMet, Recipe{Name: "goal-met", Peak: 0.45}, horns(0.4, 0.6, d4, a4).at(0.16), chimes(0.8, 0.5, 0.08, a4, d5, a5))
}

func (b *Book) arrivals() {
	const warning = 1 // as long as an enemy takes to arrive
	whine, wind := tone(0.7, warning, d3, a3, a5).flutter(14, 0.7), rush(1, warning, 250, 900, 4200)
	b.write(Arriving, Recipe{Name: "arriving", Peak: 0.5, Vary: 0.05}, whine.swell(0.8), wind.swell(0.85), clang(0.6, 0.4, aFlat3))

	crack, air := hiss(0.8, 0.05, 2500), rush(0.8, 0.35, 3500, 400)
	b.write(Appear, Recipe{Name: "appear", Peak: 0.5, Vary: 0.06}, crack, air, thump(1, 0.22, 58))

	shimmer := hiss(0.25, 0.4, 6000).swell(0.3)
	b.write(ItemAppear, Recipe{Name: "item-appear", Peak: 0.4, Vary: 0.01}, shimmer, chimes(0.8, 0.4, 0.06, e5, a5, e6))

	away, back := beep(0.5, 0.22, 200, 1900).waver(35, 0.1), tone(0.8, 0.45, 2100, 260).waver(22, 0.08)
	b.write(Teleport, Recipe{Name: "teleport", Peak: 0.5, Vary: 0.02}, away, back.at(0.14), rush(0.7, 0.55, 600, 5000, 900).swell(0.3))
}

func (b *Book) lights() {
	starter, hum := clack(0.7, 3200).repeat(2, 0.07), buzz(0.5, 0.35, 100).swell(0.3)
	b.write(LampOn, Recipe{Name: "lamp-on", Peak: 0.3, Vary: 0.06}, starter, hum.at(0.07))

	pop, fizz := clack(1, 2400), debris(0.6, 0.3, 5200)
	b.write(LampOff, Recipe{Name: "lamp-off", Peak: 0.35, Vary: 0.08}, pop, fizz, buzz(0.4, 0.2, 100, 60))

	breaker := func() part { return append(clack(0.8, 700), thump(1, 0.3, 48)...) }
	b.write(PowerDown, Recipe{Name: "power-down", Peak: 0.6, Drive: 1}, breaker(), buzz(0.6, 1.3, 180, 70, 28), tone(0.3, 1.1, 900, 90))
	b.write(PowerUp, Recipe{Name: "power-up", Peak: 0.55, Drive: 1}, breaker(), buzz(0.6, 1, 35, 110, 120).swell(0.6))
}

func (b *Book) timers() {
	b.write(Klaxon, Recipe{Name: "klaxon", Peak: 0.5}, buzz(1, 0.36, a3, eFlat3*2).steady().repeat(2, 0.45))
	b.write(ClockTick, Recipe{Name: "clock-tick", Peak: 0.25}, clack(1, 1900), tone(0.4, 0.05, a5))
	b.write(LastSeconds, Recipe{Name: "last-seconds", Peak: 0.35}, beep(1, 0.16, d6).steady())

	spring, stop := slide(0.6, 0.12, 1500, 700), clack(1, 1000)
	b.write(SwitchReset, Recipe{Name: "switch-reset", Peak: 0.5, Vary: 0.02}, spring, stop.at(0.11), beep(0.3, 0.25, a3, d3).at(0.12))
}
