package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

const eastwards = `legend."?" = { is = "push-wall", slides = "east", distance = 2 }`

func TestSeveralPushWallsSlideAtOnce(t *testing.T) {
	w := world(t, `
		######
		#P?..#
		#.####
		#.?..#
		######`, eastwards)
	w.press()
	w.stand(1.5, 3.5, fixed.East)
	w.press()
	w.wait(Second)
	is(t, "both sliding", w.PushWalls[0].Motion == Sliding && w.PushWalls[1].Motion == Sliding, true)
	within(t, "sight ends at the moving face", w.Cast(w.Player(0).Eye(), fixed.East, farthest).At.X-w.PushWalls[1].Pos.X,
		-fixed.Half, -fixed.Half)
	w.wait(2 * Second)
	is(t, "rests", [2]fixed.Vec{w.PushWalls[0].Pos, w.PushWalls[1].Pos}, [2]fixed.Vec{vec(4.5, 1.5), vec(4.5, 3.5)})
	is(t, "secrets", w.Tally.Secrets, 2)
	is(t, "score", w.Player(0).Score, 2*SecretScore)
}

func TestNothingInTheWayLosesASecret(t *testing.T) {
	for _, track := range []string{"g.", ".g", "w.", ".M", "C.", ".O", "$.", ".r"} {
		w := world(t, `
			######
			#P?`+track+`#
			######`, eastwards)
		w.Options.Invulnerable = true
		w.press()
		w.until(WallStopped)
		is(t, track+" rests at", w.PushWalls[0].Pos, vec(4.5, 1.5))
		is(t, track+" secrets", len(w.all(SecretFound)), 1)
		is(t, track+" kills", w.Tally.Kills, w.Tally.Enemies)
		w.forwards(Second)
		for _, item := range w.Items {
			is(t, track+" left "+item.Kind.String(), item.Gone, true)
		}
	}
}

func TestPushWallTurnsBackFromThePlayerAndCountsOnce(t *testing.T) {
	w := world(t, `
		#######
		#P?...#
		#.#...#
		#.....#
		#######`, eastwards)
	w.press()
	w.stand(4.5, 1.5, fixed.West)
	w.until(WallStopped)
	is(t, "refusal", w.refusal().Refusal, WallBlocked)
	is(t, "motion", w.PushWalls[0].Motion, Unpushed)
	w.stand(1.5, 1.5, fixed.East)
	w.press()
	w.until(WallStopped)
	is(t, "motion", w.PushWalls[0].Motion, Settled)
	is(t, "secrets", w.Tally.Secrets, 1)
	is(t, "score", w.Player(0).Score, SecretScore)
}

const alcove = `
	#######
	#P?...#
	#.#.###
	#...#
	#####`

func TestPushWallNeverWallsThePlayerIn(t *testing.T) {
	w := world(t, alcove, eastwards)
	w.press()
	w.stand(5.5, 1.5, fixed.West)
	w.until(WallStopped)
	is(t, "motion", w.PushWalls[0].Motion, Unpushed)
}

func TestEnemyThatIsWalledInCannotKeepTheExitSealed(t *testing.T) {
	w := world(t, alcove, eastwards, `exit = "clear"`, `thing = [{ is = "guard", at = [5, 1] }]`)
	w.freeze()
	w.press()
	w.until(WallStopped)
	is(t, "exit open", w.ExitOpen(), true)
}

func TestPickupUnderTheRestingBlockIsBroughtOut(t *testing.T) {
	w := world(t, alcove, eastwards, `thing = [{ is = "red-key", at = [4, 1] }]`)
	w.press()
	w.until(WallStopped)
	w.forwards(Second)
	is(t, "has the key", w.Keys[content.RedKey], true)
}

func TestPushWallSaysWhyItWillNotMove(t *testing.T) {
	w := world(t, alcove, eastwards)
	w.stand(3.5, 1.5, fixed.West)
	w.press()
	is(t, "from behind", w.refusal().Refusal, WrongSide)

	wall := level.Point{X: 2, Y: 1}
	w.Level.Cells[w.Level.Index(wall)].Rest = wall
	w.press()
	is(t, "with nowhere to go", w.refusal().Refusal, WallBlocked)
	is(t, "secrets", w.Tally.Secrets, 0)
}
