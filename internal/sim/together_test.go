package sim

import (
	"reflect"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

var (
	idle = Cmd{}
	away = Cmd{Away: true}
	walk = Cmd{Move: fixed.One}
)

// party starts a drawn level with some seats, and plays its first tick.
func party(t *testing.T, seats int, terms Terms, rows string, more ...string) *trial {
	t.Helper()
	o := Options{Difficulty: content.Normal, Seed: 1, Terms: terms, Loadouts: make([]Loadout, seats)}
	w := &trial{World: New(drawn(t, rows, more...), o), t: t}
	w.wait(1)
	return w
}

func (w *trial) placeSecond(x, y float64, a fixed.Angle) {
	w.t.Helper()
	if err := w.Place(1, vec(x, y), a); err != nil {
		w.t.Fatal(err)
	}
}

// strike kills a player, and keeps the events.
func (w *trial) strike(s Seat, by Actor) {
	w.events = w.events[:0]
	w.hurt(s.Actor(), blow{10 * MaxHealth, ByBullet, by, w.Player(s).Pos})
	w.log = append(w.log, w.events...)
}

const parade = `
	##############
	#............#
	#P...........X
	#............#
	##############`

func TestPlayersBeginApart(t *testing.T) {
	w := party(t, 4, Terms{}, parade)
	for a := range Seat(4) {
		for b := range a {
			is(t, "two overlap", w.Player(a).Pos.Within(2*PlayerRadius, w.Player(b).Pos), false)
		}
	}
}

func TestVacantSeatsChangeNothingInAGameForOne(t *testing.T) {
	l := melee(t)
	for seed := range int64(3) {
		alone, m := romp(l, seed)
		four := new(World)
		four.CopyFrom(alone)
		four.Widen(MaxSeats)
		for range 20 * Second {
			c := m.cmd()
			if !reflect.DeepEqual(alone.Step(c), four.Step(c, away, away, away)) {
				t.Fatalf("seed %d: the events differ at tick %d", seed, alone.Tick)
			}
		}
		is(t, "the player", *four.Player(0), *alone.Player(0))
	}
}

func TestASeatThatIsAwayFromTheStartJoinsLaterNearTheOthers(t *testing.T) {
	w := &trial{World: New(drawn(t, parade), Options{Loadouts: make([]Loadout, 2)}), t: t}
	w.arm(content.Rifle)
	w.both(walk, away, 3*Second)
	is(t, "it has joined", w.Player(1).Joined(), false)
	is(t, "the company", w.Company(), 1)
	w.both(idle, idle, 1)
	p := w.Player(1)
	is(t, "who joins", w.all(PlayerJoined)[0].Who, p.Actor())
	within(t, "the distance from the friend", p.Pos.Sub(w.Player(0).Pos).Len().Float(), 0.6, 2)
	is(t, "it has the friend's rifle", p.CanFire(content.Rifle), true)
}

func TestOneWhoIsAwayIsStillUnhurtAndUnseen(t *testing.T) {
	w := party(t, 2, Terms{}, `
		###########
		#P.#.....h#
		#..X......#
		###########`)
	w.placeSecond(7.5, 1.5, fixed.East)
	w.both(idle, Cmd{Away: true, Move: fixed.One, Fire: true}, 5*Second)
	is(t, "their place", w.Player(1).Pos, vec(7.5, 1.5))
	is(t, "the hound is awake", w.Enemies[0].Awake(), false)
	w.strike(1, Nobody)
	is(t, "their health", w.Player(1).Health, MaxHealth)
	is(t, "times that they were missed", len(w.all(PlayerLeft)), 1)
	w.both(idle, idle, 1)
	is(t, "where they come back", w.Player(1).Pos, vec(7.5, 1.5))
}

func TestADoorShutsOnOneWhoIsAwayAndTheyComeBackElsewhere(t *testing.T) {
	w := party(t, 2, Terms{}, `
		########
		#P..D..X
		########`)
	w.placeSecond(4.5, 1.5, fixed.East)
	w.both(idle, away, doorHold+Second)
	is(t, "the door", w.Doors[0].Open, 0)
	is(t, "the hash, loaded", reload(t, w.World).Hash(), w.Hash())
	w.both(idle, idle, 1)
	is(t, "they are in the door", w.sunk(w.Player(1).Pos, PlayerRadius).depth > 0, false)
}

func TestNothingIsLostWhileEverybodyIsAway(t *testing.T) {
	w := party(t, 2, Terms{}, parade, `
		trigger = [{ from = "P", fires = 1 }]
		answer = [{ link = 1, countdown = 5 }]`)
	before, _ := w.Countdown()
	w.both(away, away, 30*Second)
	after, _ := w.Countdown()
	is(t, "the countdown", after, before)
	is(t, "the time", w.Tally.Time, 1)
	w.both(away, idle, 6*Second)
	is(t, "the outcome once it has run out on the one who came back", w.Outcome, Died)
}

func TestFriendsPassThroughEachOther(t *testing.T) {
	w := pair(t, "\n#######\n#P....X\n#######", 3.5, 1.5)
	w.both(walk, idle, 2*Second)
	is(t, "the first has got past", w.Player(0).Pos.X > w.Player(1).Pos.X+fixed.One, true)
}

func TestAFriendWhoStandsStillCannotKeepAPushWallFromOpening(t *testing.T) {
	w := party(t, 2, Terms{}, `
		#########
		#.......#
		#.#####.#
		#..P1...#
		#####.#X#
		#########`, `legend.1 = { is = "push-wall", slides = "east", distance = 2 }`)
	w.placeSecond(6.5, 3.5, fixed.West)
	for range 2 {
		w.press()
		w.wait(3 * Second)
	}
	is(t, "the wall", w.PushWalls[0].Motion, Settled)
	is(t, "who is moved", w.all(Gathered)[0].Who, Seat(1).Actor())
}

func TestFriendlyFireIsAChoice(t *testing.T) {
	for on, want := range map[bool]int32{false: 0, true: content.Pistol.Damage / 2} {
		w := party(t, 2, Terms{FriendlyFire: on}, parade)
		w.placeSecond(4.5, 2.5, fixed.West)
		w.fire()
		is(t, "the harm of a shot", MaxHealth-w.Player(1).Health, want)
		w.explode(nil, w.Player(1).Eye(), fixed.One, 20, Seat(0).Actor())
		is(t, "a blast hurts", MaxHealth-w.Player(1).Health > want, on)
	}
}

func TestAFriendsWardDoesNotTurnBackWhatCouldNotHurt(t *testing.T) {
	w := party(t, 2, Terms{}, parade)
	w.Player(1).Powers[content.Ward] = Second
	w.strike(1, Seat(0).Actor())
	is(t, "blows warded", len(w.all(Warded)), 0)
}

func TestAFallenPlayerIsHelpedUpByAFriendWhoStandsNear(t *testing.T) {
	w := party(t, 2, Terms{}, parade)
	w.placeSecond(6.5, 2.5, fixed.West)
	w.strike(1, Nobody)
	w.both(idle, walk, Second)
	is(t, "where they lie", w.Player(1).Pos, vec(6.5, 2.5))
	w.stand(5.5, 2.5, fixed.East)
	w.wait(HelpTime / 2)
	is(t, "the progress", w.Player(1).HelpProgress(), fixed.Half)
	is(t, "the helper", w.until(PlayerRose).By, Seat(0).Actor())
	is(t, "their health", w.Player(1).Health, HelpedHealth)
	is(t, "the tallies", [2]PlayerTally{w.Player(0).Tally, w.Player(1).Tally}, [2]PlayerTally{{Helps: 1}, {Deaths: 1}})
	w.strike(1, Nobody)
	is(t, "they are protected", w.Player(1).Standing(), true)
}

func TestTheLevelIsLostOnlyByTheFallOfTheLastWhoIsStanding(t *testing.T) {
	w := party(t, 2, Terms{}, parade)
	w.placeSecond(9.5, 2.5, fixed.West)
	w.strike(1, Nobody)
	w.both(away, idle, ComebackTime)
	is(t, "one whose friend has left is up again", w.Player(1).Standing(), true)
	w.both(away, idle, ProtectionTime)
	w.strike(1, Nobody)
	is(t, "the outcome", w.Outcome, Died)
}

const sump = `
	################
	#P..#~~~~~~....#
	#...1..~~~~....X
	#...#~~~~~~....#
	################`

var sumpLinks = []string{`legend.1 = { is = "door", shuts = 1, link = 2 }`, `trigger = [{ from = [6, 2], fires = 1 }]`}

func TestAWayThatShutsBringsTheOthersAlong(t *testing.T) {
	w := party(t, 4, Terms{}, sump, sumpLinks...)
	w.strike(2, Nobody)
	w.stand(6.5, 2.5, fixed.East)
	w.log = append(w.log, w.Step(idle, idle, idle, away)...)
	for s := range Seat(4) {
		cell := CellOf(w.Player(s).Pos)
		is(t, "they are inside", cell.X > 4, true)
		is(t, "they are in acid", w.Level.At(cell).Floor.Harmful(), false)
	}
	is(t, "those who are told", len(w.all(Gathered)), 2)
}

func TestOneWhoFallsInALockInComesBackInsideItLookingLevel(t *testing.T) {
	w := party(t, 2, Terms{}, sump, sumpLinks...)
	w.stand(6.5, 2.5, fixed.East)
	w.wait(ProtectionTime + 1)
	w.placeSecond(13.5, 1.5, fixed.West)
	w.strike(1, Nobody)
	w.both(idle, Cmd{Pitch: MaxPitch}, ComebackTime-1)
	is(t, "they are up early", w.Player(1).Standing(), false)
	w.both(idle, Cmd{Pitch: MaxPitch}, 1)
	p := w.Player(1)
	is(t, "their health and pitch", [2]int32{p.Health, int32(p.Pitch)}, [2]int32{ComebackHealth, 0})
	is(t, "their cell", CellOf(p.Pos), CellOf(vec(5.5, 2.5)))
}

func TestAOneWayBringsTheOthersOnlyOnceSomethingIsDoneBeyondIt(t *testing.T) {
	for name, c := range map[string]struct{ row, legend string }{
		"a drop":       {"#P..1111r1111X", `legend.1 = { elevation = -1, height = 2 }`},
		"a teleporter": {"#P..1#..r....X", `legend.1 = { is = "teleporter", to = [6, 1] }`},
	} {
		w := party(t, 2, Terms{}, "\n##############\n"+c.row+"\n##############", c.legend)
		for w.Player(0).Pos.X < 6*fixed.One {
			w.both(walk, idle, 1)
		}
		is(t, name+" alone brings", len(w.all(Gathered)), 0)
		w.both(walk, idle, Second)
		is(t, "the key beyond "+name+" brings", len(w.all(Gathered)), 1)
		is(t, "the friend is beyond "+name, w.Player(1).Pos.X > 6*fixed.One, true)
	}
}

func TestOneWhoHasGoneAheadIsNotPulledBack(t *testing.T) {
	w := party(t, 2, Terms{}, "\n##########\n#P.r.1111X\n##########", `legend.1 = { elevation = -1, height = 2 }`)
	w.placeSecond(7.5, 1.5, fixed.East)
	w.both(walk, idle, Second)
	is(t, "the key", w.Keys[content.RedKey], true)
	is(t, "those brought", len(w.all(Gathered)), 0)
}

func TestAKeyStaysWhenItsFinderLeaves(t *testing.T) {
	w := pair(t, "\n########\n#PR..r.X\n########", 5.5, 1.5)
	w.wait(1)
	w.both(Cmd{Use: true}, away, 1)
	is(t, "doors opened", len(w.all(DoorOpening)), 1)
}

func TestAllArriveAliveInTheNextLevel(t *testing.T) {
	w := party(t, 3, Terms{}, parade)
	w.strike(1, Nobody)
	w.stand(12.5, 2.5, fixed.East)
	w.Step(Cmd{Use: true}, idle, away)
	is(t, "the outcome", w.Outcome, Won)
	next := New(w.Level, Options{Loadouts: w.Carry()})
	next.Step(idle, idle, away) // it is still loading
	next.Step(idle, idle, idle)
	for s := range Seat(3) {
		is(t, "they are standing", next.Player(s).Standing(), true)
	}
}

func TestFightsAndSuppliesScaleAsPeopleComeAndGo(t *testing.T) {
	w := party(t, 2, Terms{}, "\n##########\n#P.....MaX\n##########")
	boss, p := &w.Enemies[0], w.Player(0)
	measure := func(second Cmd) (dealt, suffered, rounds int32) {
		w.freeze()
		w.both(idle, second, 1)
		boss.Health, p.Health, p.Ammo = boss.FullHealth(), MaxHealth, Pouch{}
		w.hurt(EnemyActor(0), blow{90, ByBullet, p.Actor(), p.Pos})
		w.hurt(p.Actor(), blow{20, ByBullet, EnemyActor(0), p.Pos})
		w.take(p, &Item{Kind: content.BulletBox})
		return boss.FullHealth() - boss.Health, MaxHealth - p.Health, p.Ammo[content.Bullets]
	}
	for _, c := range []struct {
		second Cmd
		want   [3]int32
	}{{idle, [3]int32{50, 23, 56}}, {away, [3]int32{90, 20, 40}}, {idle, [3]int32{50, 23, 56}}} {
		dealt, suffered, rounds := measure(c.second)
		is(t, "dealt, suffered and supplied", [3]int32{dealt, suffered, rounds}, c.want)
	}
}

func TestAWeaponLiesForEachPlayer(t *testing.T) {
	w := pair(t, "\n##########\n#P.G.....X\n##########", 7.5, 1.5)
	w.both(walk, idle, Second)
	gun := &w.Items[0]
	is(t, "for whom it lies", [2]bool{gun.LiesFor(0), gun.LiesFor(1)}, [2]bool{false, true})
	w.both(idle, walk, 2*Second)
	is(t, "times that it was taken", len(w.all(PickedUp)), 2)
	is(t, "it is gone", gun.Gone, true)
}

func TestAnEnemyTurnsFromAPlayerWhoHidesToOneInSight(t *testing.T) {
	w := pair(t, `
		############
		#P#........#
		#.#......g.X
		############`, 4.5, 2.5)
	e := &w.Enemies[0]
	e.Target, e.Patience, e.Goal = Seat(0).Actor(), huntTime, w.Player(0).Pos
	e.hunt()
	w.wait(Second)
	is(t, "its target", e.Target, Seat(1).Actor())
}

func TestAMarkFollowsAnEnemyOrStaysOnAPlaceForSomeSeconds(t *testing.T) {
	w := party(t, 2, Terms{}, "\n##########\n#P......gX\n##########")
	w.freeze()
	w.hold(Cmd{Mark: true}, markGap)
	is(t, "marks made by a held key", len(w.all(Marked)), 1)
	is(t, "what is marked", w.Player(0).Mark.On, EnemyActor(0))
	w.tap(Cmd{Mark: true, Turn: fixed.Quarter})
	within(t, "the mark on the wall", w.Player(0).Mark.At.Y.Float(), 1.8, 2)
	w.wait(MarkTime)
	is(t, "the mark, later", w.Player(0).Mark, Mark{})
}

// crowd gives random commands to four seats, each of which is away for one stretch in four.
func crowd(t *testing.T, terms Terms, seed int64) (*World, func() []Cmd) {
	l := melee(t)
	var monkeys [MaxSeats]*monkey
	for s := range monkeys {
		_, monkeys[s] = romp(l, seed*MaxSeats+int64(s))
	}
	w, commands := New(l, Options{Difficulty: content.Dire, Seed: seed, Terms: terms, Loadouts: make([]Loadout, MaxSeats)}), make([]Cmd, MaxSeats)
	return w, func() []Cmd {
		for s, m := range monkeys {
			commands[s] = m.cmd()
			commands[s].Away, commands[s].Mark = (w.Tick/(3*Second)+Ticks(s))%4 == 0, w.Tick%100 == 0
		}
		return commands
	}
}

var allTerms = []Terms{{}, {FriendlyFire: true}, {Mode: Deathmatch, WithEnemies: true}}

func TestSavingAGameForFourAtAnyTickChangesNothing(t *testing.T) {
	for seed, terms := range allTerms {
		w, commands := crowd(t, terms, int64(seed))
		saved := reload(t, w)
		for range 30 * Second {
			c := commands()
			w.Step(c...)
			if saved.Step(c...); saved.Hash() != w.Hash() {
				t.Fatalf("%+v: the worlds differ at tick %d", terms, w.Tick)
			}
			if w.Tick%23 == 0 {
				saved = reload(t, w)
			}
		}
	}
}

func TestAGameForFourAllocatesNothing(t *testing.T) {
	for _, terms := range allTerms {
		is(t, "allocations", alloctest.Count(func() func() {
			w, commands := crowd(t, terms, 5)
			return func() {
				for range 20 * Second {
					w.Step(commands()...)
				}
			}
		}), 0)
	}
}
