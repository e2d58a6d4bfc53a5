package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// opponent is the legend's entry for an enemy that faces the player.
func opponent(name string) string { return `legend.e = { is = "` + name + `", facing = "west" }` }

// untilLock waits for an enemy's aim to stop following.
func (w *trial) untilLock(e *Enemy) {
	w.t.Helper()
	for end := w.Tick + 20*Second; !e.Locked(); w.wait(1) {
		if w.Tick > end {
			w.t.Fatal("its aim never locked")
		}
	}
}

func (w *trial) sidestep(time Ticks) { w.hold(Cmd{Strafe: fixed.One, Run: true}, time) }

const tiltyard = `
	############
	#..........#
	#..P.....e.#
	#..........#
	#..........#
	#..........#
	############`

func TestAChargeHurtsAndThrowsWhoeverStandsInItsLane(t *testing.T) {
	w := world(t, tiltyard, opponent("ram"))
	is(t, "the warning", w.until(EnemyWarned).Strike, content.Rush)
	is(t, "damage", w.until(PlayerHurt).Amount, 30)
	w.wait(Second / 2)
	is(t, "the player has been thrown", w.Player(0).Pos.Within(fixed.One, vec(3.5, 2.5)), false)
	is(t, "stuns", len(w.all(EnemyStunned)), 0)
}

func TestASidesteppedChargeEndsStunnedAtTheWallAndTakesDoubleHarm(t *testing.T) {
	w := world(t, tiltyard, opponent("ram"))
	ram := &w.Enemies[0]
	w.untilLock(ram)
	w.sidestep(Second / 2)
	w.until(EnemyStunned)
	is(t, "health", w.Player(0).Health, MaxHealth)
	within(t, "where it stopped", ram.Pos.X.Float(), 1.3, 1.6)
	w.aimAt(ram.Pos)
	w.fire()
	is(t, "damage", w.all(EnemyHurt)[0].Amount, StunFactor*content.Pistol.Damage)
	is(t, "its state", ram.State, Stunned)
	w.wait(StunTime)
	is(t, "it is still stunned", ram.State == Stunned, false)
}

func TestAChargeKnocksAnotherEnemyAsideAndGoesOn(t *testing.T) {
	w := world(t, `
		############
		#..........#
		#.P..f...e.#
		#..........#
		############`, opponent("ram"))
	w.Enemies[0].enter(Guarding, 0)
	w.untilLock(&w.Enemies[1])
	fiend := &w.Enemies[0]
	fiend.Pos = w.Enemies[1].Pos.Add(w.Enemies[1].Mark.Sub(w.Enemies[1].Pos).Resize(2 * fixed.One))
	fiend.enter(Calling, maxWait)
	for w.until(PlayerHurt).Thing != content.Ram {
		is(t, "it is still charging", w.Enemies[1].State, Rushing)
	}
	is(t, "the fiend's health", fiend.Health, content.Fiend.Breed.Health-30)
}

func TestARamCanBeLuredOffALedge(t *testing.T) {
	w := world(t, `
		############
		#..__......#
		#P.__....e.#
		#..__......#
		############`, opponent("ram"), `legend._ = { elevation = -1, height = 2 }`)
	w.until(EnemyStunned)
	w.wait(Second)
	is(t, "its height", w.Enemies[0].Z, -fixed.One)
	is(t, "health", w.Player(0).Health, MaxHealth)
}

func TestAChargeSetsOffTheBarrelThatItMeets(t *testing.T) {
	w := world(t, `
		#############
		#...........#
		#.O..P....e.#
		#...........#
		#...........#
		#...........#
		#############`, opponent("ram"))
	w.untilLock(&w.Enemies[0])
	w.sidestep(Second / 2)
	is(t, "what explodes", w.until(Exploded).Thing, content.Barrel)
}

func TestAShrikeCirclesHighAndStoopsToWithinReachOfAKnife(t *testing.T) {
	w := world(t, tiltyard, opponent("shrike"), "height = 4")
	shrike := &w.Enemies[0]
	w.until(EnemyAttacked)
	within(t, "its height", shrike.Z.Float(), 1.5, 1.8)
	is(t, "who strikes", w.until(PlayerHurt).Thing, content.Shrike)
	w.arm(content.Knife)
	w.aimAt(shrike.Pos)
	w.fire()
	is(t, "stabs that land", len(w.all(EnemyHurt)), 1)
	w.wait(2 * Second)
	within(t, "its height afterwards", shrike.Z.Float(), 1.5, 1.8)
}

func TestAStoopIsSidestepped(t *testing.T) {
	w := world(t, tiltyard, opponent("shrike"), "height = 4")
	w.untilLock(&w.Enemies[0])
	w.aimAt(w.Enemies[0].Pos)
	w.sidestep(Second / 2)
	w.wait(Second)
	is(t, "attacks", len(w.all(EnemyAttacked)), 1)
	is(t, "health", w.Player(0).Health, MaxHealth)
}

func TestAShrikeStaysUnderALowCeiling(t *testing.T) {
	w := world(t, tiltyard, opponent("shrike"), "height = 1.25")
	w.until(EnemyWarned)
	is(t, "its height", w.Enemies[0].Z, fixed.Half)
}

const galleried = `
	############
	#^^........#
	#^^........#
	#^P......e.#
	#^^........#
	#^^........#
	#^^........#
	#^^........#
	############`

const gallery = `height = 5
	region = [{ from = [1, 1], to = [2, 7], elevation = 1.5, height = 3.5 }]
	legend."^" = {}`

func TestTheCastellanLeapsToAGalleryAndItsLandingIsABlast(t *testing.T) {
	w := world(t, galleried, gallery, opponent("castellan"))
	is(t, "its first attack", w.until(EnemyWarned).Strike, content.Leap)
	is(t, "the harm", w.until(PlayerHurt).Harm, ByBlast)
	w.wait(Second * 2 / 3)
	is(t, "its height", w.Enemies[0].Z, 3*fixed.Half)
}

func TestALeapLandsOnItsMarkAndMissesWhoeverHasLeft(t *testing.T) {
	w := world(t, galleried, gallery, opponent("castellan"))
	w.untilLock(&w.Enemies[0])
	w.sidestep(Second)
	is(t, "it landed on its mark", w.until(Exploded).At.Within(fixed.One/4, vec(2.5, 3.5)), true)
	is(t, "health", w.Player(0).Health, MaxHealth)
}

func TestTheCarillonComesWithinReachOfAKnifeInEveryPhase(t *testing.T) {
	for phase := range int32(3) {
		w := world(t, tiltyard, opponent("carillon"), "height = 6")
		w.Options.Invulnerable = true
		boss := &w.Enemies[0]
		boss.Phase = phase
		w.arm(content.Knife)
		highest := boss.Z
		for len(w.all(EnemyHurt)) == 0 && w.Tick < 30*Second {
			w.aimAt(boss.Pos)
			w.hold(Cmd{Fire: w.Tick%2 == 0}, 1)
			highest = max(highest, boss.Z)
		}
		is(t, "stabs that land", len(w.all(EnemyHurt)), 1)
		within(t, "the highest that it flew", highest.Float(), 2.2, 2.4)
	}
}
