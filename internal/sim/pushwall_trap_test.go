package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

func TestWallSlidesBackUntilThePlayerHasTheKeyToGetOut(t *testing.T) {
	w := world(t, `
		######
		#r...X
		#P####
		#....#
		#.#?.#
		#.R..#
		######`, `legend."?" = { is = "push-wall", slides = "north", distance = 1 }`)
	w.stand(3.5, 5.5, fixed.North)
	w.press()
	w.until(WallStopped)
	is(t, "refusal", w.refusal().Refusal, WallWouldTrap)
	is(t, "without the key", w.PushWalls[0].Motion, Unpushed)

	w.Keys[content.RedKey] = true
	w.press()
	w.until(WallStopped)
	is(t, "with the key", w.PushWalls[0].Motion, Settled)
}

func TestTheBackOfAnotherPushWallIsNoWayOut(t *testing.T) {
	w := world(t, `
		#########
		#P......X
		#.....#@#
		#.?.....#
		#######.#
		#######.#
		#########`,
		`legend."?" = { is = "push-wall", slides = "east", distance = 3 }`,
		`legend."@" = { is = "push-wall", slides = "south", distance = 3 }`)
	w.stand(1.5, 3.5, fixed.East)
	w.press()
	w.stand(7.5, 3.5, fixed.East)
	w.until(WallStopped)
	is(t, "motion", w.PushWalls[1].Motion, Unpushed)
}

func TestAWallThatIsSlidingBackDoesNotShutThePlayerInEither(t *testing.T) {
	w := world(t, `
		#######
		#P?...#
		###..##
		#######`, eastwards)
	w.press()
	w.stand(5.5, 1.5, fixed.West)
	w.wait(10 * Second)
	is(t, "stops while the player needs both ends", len(w.all(WallStopped)), 0)
	w.stand(3.5, 2.5, fixed.West)
	w.until(WallStopped)
	is(t, "motion", w.PushWalls[0].Motion, Settled)
}

func TestEnemyDiesOnlyIfNoDoorToItCanEverOpen(t *testing.T) {
	for _, c := range []struct {
		door, opener string
		dies         bool
	}{{"R", "#", true}, {"L", "#", true}, {"C", "#", true}, {"R", "r", false}, {"L", "/", false}, {"D", "#", false}} {
		for _, exit := range []string{`exit = "clear"`, `exit = "reach"`} {
			w := world(t, `
				########
				#......X
				#.###`+c.door+`##
				#P?..g##
				#`+c.opener+`######
				########`, eastwards, exit)
			w.freeze()
			w.press()
			w.until(WallStopped)
			deaths := w.all(EnemyDied)
			is(t, c.door+c.opener+" dies", len(deaths) == 1 && deaths[0].Harm == ByWallingIn, c.dies)
		}
	}
}

func TestWallSettlesForAPlayerWhoWasPutBehindALock(t *testing.T) {
	w := world(t, `
		########
		#PR.?..#
		########`, eastwards)
	w.stand(3.5, 1.5, fixed.East)
	w.press()
	w.until(WallStopped)
	is(t, "motion", w.PushWalls[0].Motion, Settled)
}
