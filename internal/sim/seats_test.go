package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// pair starts a drawn level with two players, the second at the far end.
func pair(t *testing.T, rows string, x, y float64) *trial {
	t.Helper()
	w := &trial{World: New(drawn(t, rows), Options{Difficulty: content.Normal, Loadouts: make([]Loadout, 2)}), t: t}
	if err := w.Place(1, vec(x, y), fixed.West); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w *trial) both(first, second Cmd, time Ticks) {
	for range time {
		w.log = append(w.log, w.Step(first, second)...)
	}
}

func TestEachSeatObeysItsOwnCommands(t *testing.T) {
	w := pair(t, `
		########
		#P.....#
		#......X
		########`, 6.5, 2.5)
	w.both(Cmd{Fire: true}, Cmd{Move: fixed.One}, Second/4)
	is(t, "the first's place", w.Player(0).Pos, vec(1.5, 1.5))
	within(t, "the second's place", w.Player(1).Pos.X.Float(), 5.5, 6)
	is(t, "rounds", [2]int32{w.Player(0).Rounds(), w.Player(1).Rounds()}, [2]int32{23, 24})
	is(t, "who fired", w.all(WeaponFired)[0].Who, Seat(0).Actor())
}

func TestKeysAreSharedAndWeaponsAreNot(t *testing.T) {
	w := pair(t, `
		########
		#PR.Gr.X
		########`, 6.5, 1.5)
	w.both(Cmd{}, Cmd{Move: fixed.One}, Second)
	w.press()
	is(t, "doors opened", len(w.all(DoorOpening)), 1)
	is(t, "the finder has the shotgun", w.Player(1).Weapons.Has(content.Shotgun), true)
	is(t, "the other has it", w.Player(0).Weapons.Has(content.Shotgun), false)
	found := w.all(WeaponFound)[0]
	is(t, "who is told", [2]bool{found.Tells(0), found.Tells(1)}, [2]bool{false, true})
}

func TestRivalsDoNotWalkThroughEachOther(t *testing.T) {
	w := pair(t, `
		#######
		#P....X
		#######`, 4.5, 1.5)
	w.Options.Mode = Deathmatch
	w.both(Cmd{Move: fixed.One}, Cmd{Move: fixed.One}, 2*Second)
	within(t, "the gap", (w.Player(1).Pos.X - w.Player(0).Pos.X).Float(), 0.59, 0.65)
}

func TestAnEnemyTakesTheNearerPlayerAndThenTheOneWhoIsLeft(t *testing.T) {
	w := pair(t, `
		############
		#P......h..X
		############`, 6.5, 1.5)
	is(t, "the first to die", w.until(PlayerFell).Who, Seat(1).Actor())
	is(t, "the outcome with one left", w.Outcome, Playing)
	is(t, "the second to die", w.until(PlayerDied).Who, Seat(0).Actor())
	is(t, "the outcome", w.Outcome, Died)
}
