package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// powered returns a corridor in which the player has just taken a power-up.
func powered(t *testing.T, power content.Power, row string) *trial {
	t.Helper()
	w := world(t, "\n##############\n"+row+"\n##############", `legend.1 = { is = "`+power.String()+`" }`)
	w.stand(2.5, 1.5, fixed.East)
	w.wait(1)
	return w
}

func TestPowerLastsItsTimeAndWarnsOfItsEnd(t *testing.T) {
	for _, power := range content.All[content.Power]() {
		w := powered(t, power, "#P1..........X")
		w.until(PowerFading)
		is(t, "time left at the warning", w.Player(0).Powers[power], PowerWarning)
		w.until(PowerEnded)
		is(t, power.String()+" ends at", w.Tick-1, power.Lasts())
		is(t, "it acts", w.Player(0).Has(power), false)
	}
}

func TestQuicksilverSpeedsLegsAndHands(t *testing.T) {
	w := powered(t, content.Quicksilver, "#P1..........X")
	w.hold(Cmd{Move: fixed.One, Run: true, Fire: true}, Second)
	within(t, "tiles run in a second", w.Player(0).Pos.X.Float()-2.5, 6.4, 7)
	is(t, "shots", len(w.all(WeaponFired)), int(2*Second/content.Pistol.Cycle))
}

func TestWrathTriplesDamageAndBurstsWhatItKills(t *testing.T) {
	w := powered(t, content.Wrath, "#P1....g....MX")
	w.freeze()
	w.fire()
	is(t, "the guard", w.Enemies[0].Remains, Pieces)
	w.fire()
	is(t, "damage to the boss", w.Enemies[1].FullHealth()-w.Enemies[1].Health, 3*content.Pistol.Damage)
}

func TestWardTurnsHarmBack(t *testing.T) {
	w := powered(t, content.Ward, "#P1.h........X")
	w.provoke(EnemyActor(0), Seat(0).Actor())
	is(t, "what kills the hound", w.until(EnemyDied).Harm, ByWard)
	is(t, "health", w.Player(0).Health, MaxHealth)
}

func TestShroudHidesAPlayerUntilTheyFire(t *testing.T) {
	w := powered(t, content.Shroud, "#P1....o.....X")
	w.Enemies[0].enter(Guarding, 0)
	w.Enemies[0].Angle = fixed.West
	w.wait(3 * Second)
	is(t, "awake", w.Enemies[0].Awake(), false)
	w.hold(Cmd{Fire: true}, 1)
	is(t, "seen by the flash", w.Notices(&w.Enemies[0], 0), true)
	w.wait(content.Pistol.Cycle + 1)
	is(t, "seen after it", w.Notices(&w.Enemies[0], 0), false)
}
