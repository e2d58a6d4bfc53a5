package sim

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

var unlimited = Terms{Mode: Deathmatch}

const (
	// yard has a start near the west end, one far off in plain sight, and one behind a wall.
	yard = `
		######################
		#P.@................@#
		#.########.###########
		#.......@#.#
		############`
	spawns = `legend."@" = "spawn"`
)

func TestRivalsHurtEachOtherAlikeAtEveryDifficulty(t *testing.T) {
	for _, d := range content.All[content.Difficulty]() {
		w := &trial{World: New(drawn(t, parade), Options{Difficulty: d, Terms: unlimited, Loadouts: make([]Loadout, 2)}), t: t}
		w.stand(2.5, 2.5, fixed.East)
		w.placeSecond(6.5, 2.5, fixed.West)
		w.fire()
		is(t, "the harm", MaxHealth-w.Player(1).Health, content.Pistol.Damage)
	}
}

func TestFragsSuicidesAndAccidents(t *testing.T) {
	w := party(t, 3, unlimited, parade)
	first := Seat(0).Actor()
	w.strike(1, first)
	w.hurt(Seat(2).Actor(), blow{1, ByBullet, first, fixed.Vec{}})
	w.strike(2, Nobody)
	is(t, "who scores for an accident in a fight", w.all(PlayerFell)[1].By, first)
	w.strike(0, first)
	is(t, "the tally", w.Player(0).Tally, PlayerTally{Deaths: 1, Frags: 1, Suicides: 1})
	is(t, "the outcome with everybody down", w.Outcome, Playing)
}

func TestAPlayerComesBackUnseenAndProtectedUntilTheyFire(t *testing.T) {
	w := party(t, 2, unlimited, yard, spawns)
	for range 5 {
		w.stand(5.5, 1.5, fixed.East)
		p := w.Player(1)
		p.Weapons = p.Weapons.With(content.Rifle)
		w.strike(1, Seat(0).Actor())
		w.both(idle, Cmd{Use: true}, leastRespawnTime)
		is(t, "their place", p.Pos, vec(8.5, 3.5))
		is(t, "their heading", p.Angle, fixed.West)
		is(t, "their loadout", p.Loadout, PistolStart())
		w.strike(1, Seat(0).Actor())
		is(t, "they are protected", p.Standing(), true)
		w.both(idle, Cmd{Fire: true}, Second/2)
		is(t, "their protection after a shot", p.Protected, 0)
	}
}

func TestPickupsComeBackAndDropsDoNot(t *testing.T) {
	w := party(t, 1, Terms{Mode: Deathmatch, WithEnemies: true}, "\n##########\n#P@.G...g#\n##########", spawns)
	w.kill(EnemyActor(0), blow{})
	w.stand(3.5, 1.5, fixed.East)
	w.forwards(2 * Second)
	is(t, "pickups taken", len(w.all(PickedUp)), 2)
	is(t, "what comes back", w.until(ItemAppeared).Thing, content.ShotgunPickup)
	within(t, "when", w.Tick, ReturnTime(content.ShotgunPickup), ReturnTime(content.ShotgunPickup)+Second)
	w.wait(30 * Second)
	is(t, "all that came back", len(w.all(ItemAppeared)), 1)
}

func TestEitherLimitEndsADeathmatch(t *testing.T) {
	w := party(t, 2, Terms{Mode: Deathmatch, KillLimit: 1}, parade)
	w.strike(0, Seat(1).Actor())
	is(t, "the winner", w.until(LevelWon).Who, Seat(1).Actor())

	w = party(t, 2, Terms{Mode: Deathmatch, TimeLimit: 3 * Second}, parade)
	is(t, "the winner of a draw", w.until(LevelWon).Who, Nobody)
	is(t, "the time", w.Tally.Time, 3*Second)
}

func TestAnyLevelIsAnArenaWithItsKeysExitsAndEnemiesOutOfTheWay(t *testing.T) {
	w := party(t, 4, unlimited, `
		############
		#P.R..L.r.gX
		#..#E.#.$..#
		############`)
	is(t, "enemies", len(w.Enemies), 0)
	is(t, "there are only starts", slices.ContainsFunc(w.Items, func(item Item) bool { return item.Kind != content.Spawn }), false)
	for _, x := range []float64{2.5, 5.5, 10.5} {
		w.stand(x, 1.5, fixed.East)
		w.press()
	}
	w.stand(4.5, 2.5, fixed.East)
	w.wait(1)
	is(t, "doors opened", len(w.all(DoorOpening)), 2)
	is(t, "the outcome", w.Outcome, Playing)
}

func TestAPlayerInAPitIsFetchedOut(t *testing.T) {
	w := party(t, 1, unlimited, "\n#########\n#P@..111#\n#########", spawns, `legend.1 = { elevation = -1, height = 2 }`)
	w.wait(2 * strandCheck)
	is(t, "fetched from safety", len(w.all(Gathered)), 0)
	w.stand(6.5, 1.5, fixed.East)
	is(t, "where they are put", w.until(Gathered).At, vec(2.5, 1.5))
}
