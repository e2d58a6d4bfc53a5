package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// lockIn is a room whose door shuts behind the player, until a hound that appears there is dead.
func lockIn(t *testing.T) *trial {
	return world(t, `
		#########
		#Pe....pX
		#########`,
		`legend = { e = { is = "door", shuts = 1, link = 2 }, p = { is = "hound", appears = 1, fires = 2 } }`,
		`trigger = [{ from = [3, 1], fires = 1 }]`)
}

func (w *trial) walkIn() {
	w.press()
	for len(w.all(LinkFired)) == 0 && w.Tick < 5*Second {
		w.forwards(1)
	}
}

func TestALockInHoldsUntilItsEnemiesAreDead(t *testing.T) {
	w := lockIn(t)
	is(t, "there at first", w.Enemies[0].Appeared(), false)
	w.walkIn()
	w.hold(Cmd{Move: -fixed.One, Run: true}, Second/2)
	is(t, "the cell, after running straight back", CellOf(w.Player(0).Pos).X, 3)
	is(t, "warned of, and not yet there", w.Enemies[0].State, Arriving)
	w.until(EnemyAppeared)
	w.Player(0).Angle = fixed.West
	w.press()
	is(t, "the door", w.refusal().Refusal, LockedIn)
	w.kill(EnemyActor(0), blow{})
	w.wait(20 * Second)
	is(t, "open for good", w.Doors[0].Open, fixed.One)
}

func TestADoorIsOpenForGoodWhicheverOfItsLinksFiresFirst(t *testing.T) {
	w := lockIn(t)
	w.setOff(2, 1)
	w.wait(20 * Second)
	is(t, "open", w.Doors[0].Open, fixed.One)
}

func (w *trial) setOff(links ...uint8) {
	for _, link := range links {
		w.World.fire(link, w.Player(0))
	}
}

func TestADoorThatShutsOnABodyShovesItClear(t *testing.T) {
	for x, side := range map[float64]int32{2.4: 1, 2.6: 3} {
		w := lockIn(t)
		w.stand(x, 1.5, fixed.East)
		w.setOff(1)
		w.wait(Second / 2)
		is(t, "the side", CellOf(w.Player(0).Pos).X, side)
		is(t, "shut", w.Doors[0].Open, 0)
		is(t, "in a wall", inWall(w.World, w.Player(0).Body, PlayerRadius), false)
	}
}

func TestAnEnemyThatAppearsWhereABodyIsWaitsAndIsNotLost(t *testing.T) {
	w := lockIn(t)
	w.Options.Invulnerable = true
	w.stand(7.4, 1.5, fixed.West)
	w.setOff(1)
	w.wait(2 * Second)
	is(t, "waiting", w.Enemies[0].State, Arriving)
	w.until(EnemyAppeared)
	w.forwards(Second)
	within(t, "the player walks away", w.Player(0).Pos.X.Float(), 3, 6)
}

func TestASaveInTheMiddleOfAWaveOrADelayGoesOnTheSame(t *testing.T) {
	w := lockIn(t)
	w.Level.Triggers = append(w.Level.Triggers, level.Trigger{After: 1, Seconds: 3, Fires: 2})
	w.walkIn()
	saved := reload(t, w.World)
	for range 5 * Second {
		w.wait(1)
		saved.Step()
		saved = reload(t, saved)
	}
	is(t, "hash", saved.Hash(), w.Hash())
	is(t, "the delay", w.Links[2]-w.Links[1], 3*Second)
}

func TestATimedDoorResetsItsSwitchAndStaysOpenOnceItIsPassed(t *testing.T) {
	w := world(t, `
		#/#####
		#P..e.X
		#######`, `legend.e = { is = "door", link = 1, seconds = 2 }`)
	throw := func() {
		w.stand(1.5, 1.5, fixed.North)
		w.press()
	}
	throw()
	w.until(SwitchReset)
	within(t, "open for", w.Tick, 2*Second, 3*Second)
	throw()
	w.Player(0).Angle = fixed.East
	w.forwards(10 * Second)
	is(t, "open", w.Doors[0].Open, fixed.One)
	is(t, "firings", len(w.all(LinkFired)), 1)
}

func TestTakingAPickupFiresItsLinkEvenWhenItIsNotNeeded(t *testing.T) {
	w := world(t, `
		######
		#Pe.pX
		######`, `legend = { e = { is = "medkit", fires = 4 }, p = { is = "red-key", appears = 4 } }`)
	is(t, "the key is there at first", !w.Items[1].Gone, false)
	w.forwards(2 * Second)
	is(t, "the key", w.Keys[content.RedKey], true)
}

func TestAGroupOfMachinesAndEnemiesMeetsAGoalWhenTheLastGoes(t *testing.T) {
	w := world(t, `
		######
		#P.epX
		######`, `goal = [{ link = 3, text = "Wreck it" }]`,
		`legend = { e = { is = "console", fires = 3 }, p = { is = "guard", fires = 3 } }`)
	w.freeze()
	for !w.Items[0].Gone && w.Tick < 5*Second {
		w.fire()
	}
	is(t, "broken", w.Items[0].Gone, true)
	is(t, "sealed with the guard alive", w.ExitOpen(), false)
	w.kill(EnemyActor(0), blow{})
	is(t, "open", w.ExitOpen(), true)
}

func TestAGroupThatADifficultyLeavesEmptyFiresAtTheStart(t *testing.T) {
	w := world(t, `
		#####
		#P.eX
		#####`, `legend.e = { is = "guard", fires = 1, from = "dire" }`)
	w.wait(1)
	is(t, "fired", w.Links.Fired(1), true)
}

func TestABossFiresItsPhasesAndItsDeathCanWin(t *testing.T) {
	w := world(t, `
		#######
		#P...e#
		#######`, `legend.e = { is = "smelter", phases = [1, 2], fires = 3 }`,
		`answer = [{ link = 1, lights = "off", tune = "none" }, { link = 2, lights = "on" }, { link = 3, wins = true }]`)
	w.hurt(EnemyActor(0), blow{damage: 700, by: Seat(0).Actor()})
	is(t, "dark", w.Blackout(), true)
	is(t, "tune", w.Tune(), level.NoTune)
	w.hurt(EnemyActor(0), blow{damage: 5000, by: Seat(0).Actor()})
	is(t, "dark after a phase that was skipped", w.Blackout(), false)
	is(t, "outcome", w.Outcome, Won)
}

func TestOnlyASwitchThatIsMeantToBeShotIs(t *testing.T) {
	for shot, want := range map[string]bool{"true": true, "false": false} {
		w := world(t, `
			#######
			#P..|.e
			###X###`, `legend.e = { is = "switch", link = 1, shot = `+shot+` }`)
		w.fire()
		is(t, "fired", w.Links.Fired(1), want)
	}
}

func TestAFloorWithALinkMovesOnceAndForNobodyElse(t *testing.T) {
	w := tall(t, `
		######
		#P.e.X
		######`, `e = { is = "lift", elevation = -2, to = 0, link = 1 }`)
	w.stand(2.5, 1.5, fixed.East)
	w.wait(3 * Second)
	is(t, "before", w.Lifts[0].Z, -2*fixed.One)
	w.setOff(1)
	w.until(LiftStopped)
	w.stand(3.5, 1.5, fixed.East)
	w.wait(5 * Second)
	is(t, "after", w.Lifts[0].Z, 0)
}

func TestATeleporterLeadsOneWayOnceItsLinkHasFired(t *testing.T) {
	w := world(t, `
		#######
		#Pe#..X
		#######`, `legend.e = { is = "teleporter", to = [4, 1], link = 1 }`)
	w.forwards(Second)
	is(t, "before", CellOf(w.Player(0).Pos).X, 2)
	w.setOff(1)
	w.wait(1)
	is(t, "after", w.Player(0).Pos, vec(4.5, 1.5))
}

func TestACountdownThatRunsOutKills(t *testing.T) {
	w := world(t, hall, `trigger = [{ from = "P", fires = 1 }]`, `answer = [{ link = 1, countdown = 4 }]`)
	is(t, "killed by", w.until(PlayerDied).Harm, ByCountdown)
	is(t, "after", w.Tick, 4*Second+1)
}

func TestAHiddenDoorIsAWallUntilItOpens(t *testing.T) {
	w := world(t, `
		#####
		#Pe.X
		#####`, `legend.e = { is = "door", link = 1, hidden = true }`)
	_, usable := w.Usable(0)
	is(t, "usable", usable, false)
	is(t, "its face", w.Cast(w.Player(0).Eye(), fixed.East, farthest).Distance, fixed.Half)
	w.setOff(1)
	w.forwards(2 * Second)
	is(t, "through", CellOf(w.Player(0).Pos).X, 3)
}
