package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// tall starts a drawn level of format 2, in rooms whose ceiling is at 4. The digits are floors, in quarters of a tile.
func tall(t *testing.T, rows string, more ...string) *trial {
	t.Helper()
	return world(t, rows, append([]string{
		`height = 4`, `[legend]`,
		`1 = { elevation = 0.25, height = 3.75 }`, `2 = { elevation = 0.5, height = 3.5 }`,
		`3 = { elevation = 0.75, height = 3.25 }`, `4 = { elevation = 1, height = 3 }`, `8 = { elevation = 2, height = 2 }`,
		`"@" = { is = "lift", elevation = 0, to = 2 }`,
	}, more...)...)
}

func TestStairsAreClimbedAndAHigherStepIsNot(t *testing.T) {
	w := tall(t, `
		#########
		#P1234.2X
		#########`)
	w.forwards(3 * Second / 2)
	is(t, "at the top", w.Player(0).Z, fixed.One)
	w.forwards(2 * Second)
	is(t, "after the drop", w.Player(0).Z, 0)
	within(t, "stopped at", w.Player(0).Pos.X.Float(), 6.69, 6.71)
	is(t, "landings", len(w.all(Landed)), 1)
	is(t, "health", w.Player(0).Health, MaxHealth)
}

func TestAGapCannotBeRunAcross(t *testing.T) {
	w := tall(t, `
		########
		#P88.44X
		########`)
	w.stand(2.5, 1.5, fixed.East)
	w.hold(Cmd{Move: fixed.One, Run: true}, 2*Second)
	is(t, "the cell", CellOf(w.Player(0).Pos).X, 4)
	is(t, "the height", w.Player(0).Z, 0)
}

func TestALiftCarriesItsRiderAndComesToEitherEnd(t *testing.T) {
	w := tall(t, `
		#########
		#P.@88..X
		#########`)
	w.forwards(4 * Second)
	within(t, "over the top and down", w.Player(0).Pos.X.Float(), 6, 8)
	is(t, "the lift", w.Lifts[0].Z, 2*fixed.One)
	w.stand(2.5, 1.5, fixed.East)
	w.until(LiftStopped)
	is(t, "called from below", w.Lifts[0].Z, 0)
	w.wait(5 * Second)
	is(t, "left there", w.Lifts[0].Z, 0)
	w.stand(4.5, 1.5, fixed.West)
	w.until(LiftStopped)
	is(t, "called from above", w.Lifts[0].Z, 2*fixed.One)
}

func TestALiftSlidesAnOverhangingBodyClearOfALintel(t *testing.T) {
	for _, x := range []float64{2.9, 3.1} {
		w := tall(t, `
			######
			#Pe@8X
			######`, `e = { height = 1 }`)
		w.stand(x, 1.5, fixed.East)
		w.sendLift(0)
		for w.Lifts[0].Z < 2*fixed.One && w.Tick < 3*Second {
			w.wait(1)
			checkHeights(t, w.World)
		}
		is(t, "the lift", w.Lifts[0].Z, 2*fixed.One)
		is(t, "rode it", w.Player(0).Z > 0, x > 3)
	}
}

func TestABodyRestsOnAnotherInAShaftAndCanKnifeIt(t *testing.T) {
	w := tall(t, `
		######
		#P8e8X
		######`, `e = { is = "bulwark", elevation = 0, height = 4 }`)
	w.freeze()
	w.arm(content.Knife)
	w.stand(2.5, 1.5, fixed.East)
	w.forwards(Second / 3)
	w.wait(Second)
	is(t, "on its head", w.Player(0).Z, BodyHeight)
	checkHeights(t, w.World)
	w.aimAt(w.Enemies[0].Pos)
	w.fire()
	is(t, "blows", len(w.all(EnemyHurt)), 1)
}

func TestCorpsesAndItemsRideALiftAndNeverBlockIt(t *testing.T) {
	w := tall(t, `
		######
		#P.@8X
		######`, `[[thing]]`, `is = "guard"`, `at = "@"`)
	w.kill(EnemyActor(0), blow{})
	w.sendLift(0)
	w.until(LiftStopped)
	is(t, "the corpse", w.Enemies[0].Z, 2*fixed.One)
	is(t, "its clip", w.Rest(w.Items[0].Pos), 2*fixed.One)
}

func TestAnItemOnTheEdgeOfAStepRestsOnTheUpperOne(t *testing.T) {
	w := tall(t, `
		#####
		#P14X
		#####`)
	is(t, "at a step", w.Rest(vec(1.95, 1.5)), StepHeight)
	is(t, "at the foot of a ledge", w.Rest(vec(2.95, 1.5)), StepHeight)
}

func TestAPickupIsNotTakenFromAboveOrBelow(t *testing.T) {
	w := tall(t, `
		######
		#P4e.X
		######`, `e = { is = "red-key", elevation = 0, height = 4 }`)
	w.stand(2.5, 1.5, fixed.East)
	w.Player(0).Pos.X = fixed.FromFloat(2.95)
	w.wait(Second)
	is(t, "from the ledge", w.Keys[content.RedKey], false)
	w.forwards(Second / 10)
	w.wait(Second)
	is(t, "after the drop", w.Keys[content.RedKey], true)
}

func TestAnEnemyBelowALedgeNeitherBlocksNorBites(t *testing.T) {
	w := tall(t, `
		#######
		#P4e..X
		#######`, `e = { is = "hound", elevation = 0, height = 4, facing = "west" }`)
	w.stand(2.5, 1.5, fixed.East)
	w.Player(0).Pos.X = fixed.FromFloat(2.98)
	w.wait(5 * Second)
	is(t, "awake", w.Enemies[0].Awake(), true)
	is(t, "health", w.Player(0).Health, MaxHealth)
	w.forwards(Second / 5)
	is(t, "over the edge", CellOf(w.Player(0).Pos).X, 3)
}

func TestShotsFindTheirTargetsHeightWhereverThePlayerLooks(t *testing.T) {
	for _, weapon := range []*content.Weapon{content.Pistol, content.Plasma} {
		for _, pitch := range []fixed.Length{0, MaxPitch, -MaxPitch} {
			w := tall(t, `
				#########
				#P.....eX
				#########`, `e = { is = "guard", elevation = 2, height = 2 }`)
			w.freeze()
			w.arm(weapon)
			w.hold(Cmd{Fire: true, Pitch: pitch}, 1)
			is(t, "who is hit", w.first(EnemyHurt).Who, EnemyActor(0))
		}
	}
}

// first is until for an event that may have come already.
func (w *trial) first(what EventKind) Event {
	if len(w.all(what)) == 0 {
		return w.until(what)
	}
	return w.all(what)[0]
}

func TestAShotAtNobodyGoesWhereThePlayerLooks(t *testing.T) {
	w := tall(t, `
		#####
		#P..X
		#####`)
	w.hold(Cmd{Fire: true, Pitch: -fixed.Half}, 1)
	shot := w.all(Shot)[0]
	is(t, "what it hit", shot.Surface, OnFloor)
	is(t, "where", shot.At, vec(2.5, 1.5))
}

func TestAParapetIsCoverFromEyesShotsAndBlasts(t *testing.T) {
	for height, covered := range map[string]bool{"0.375": false, "0.75": true} {
		w := tall(t, `
			#######
			#Pe..gX
			#######`, `e = { is = "wall", height = `+height+` }`)
		is(t, "hidden behind "+height, w.Notices(&w.Enemies[0], 0), !covered)
		is(t, "aimed over "+height, w.Aimed(0) == Nobody, covered)
		w.explode(nil, w.EyeAt(vec(3.2, 1.5)), BarrelBlast, BarrelDamage, Nobody)
		is(t, "spared behind "+height, w.Player(0).Health == MaxHealth, covered)
	}
}

func TestSightPassesOverARoofButNotThroughTheWallAboveIt(t *testing.T) {
	for _, ceiling := range []string{"sky", "vault"} {
		w := tall(t, `
			#######
			#PpeepX
			#######`, `e = { height = 1 }`, `p = { elevation = 2, height = 2, ceiling = "`+ceiling+`" }`)
		over := func(z fixed.Length) bool { return w.Clear(Spot{vec(2.5, 1.5), z}, Spot{vec(5.5, 1.5), z}) }
		is(t, "through the facade under "+ceiling, over(5*fixed.Half), false)
		if ceiling == "sky" {
			is(t, "over the roof", over(9*fixed.Half), true)
		}
	}
}

func TestAnEnemyHoldsItsLedgeAndShootsDown(t *testing.T) {
	w := tall(t, `
		##########
		#P.....e8X
		##########`, `e = { is = "guard", elevation = 2, height = 2, facing = "west" }`)
	w.until(PlayerHurt)
	w.wait(5 * Second)
	is(t, "its height", w.Enemies[0].Z, 2*fixed.One)
}

func TestAnEnemyTakesStairsAndLifts(t *testing.T) {
	for _, way := range []string{"1234444", "...@888", "..888@."} {
		w := tall(t, `
			############
			#P.`+way+`.X
			############`, `[[thing]]`, `is = "hound"`, `at = [9, 1]`)
		hound := &w.Enemies[0]
		w.Options.Invulnerable = true
		if way[2] == '8' {
			w.stand(5.5, 1.5, fixed.East)
		}
		w.alert(EnemyActor(0), w.Player(0), w.Player(0).Pos)
		w.until(PlayerHurt)
		is(t, "level with the player by way of "+way, hound.Z, w.Player(0).Z)
	}
}

func TestAFloatingEnemyCrossesAGapThatAHoundWillNot(t *testing.T) {
	for kind, crosses := range map[string]bool{"drifter": true, "hound": false} {
		w := tall(t, `
			#########
			#P88..8eX
			#########`, `e = { is = "`+kind+`", elevation = 2, height = 2, facing = "west" }`)
		w.stand(2.5, 1.5, fixed.East)
		lowest := w.Enemies[0].Z
		for range 6 * Second {
			w.wait(1)
			lowest = min(lowest, w.Enemies[0].Z)
		}
		is(t, kind+" reached the player", w.Player(0).Health < MaxHealth, crosses)
		is(t, kind+"'s lowest", lowest, 2*fixed.One)
	}
}

func TestWaterSlowsThePlayer(t *testing.T) {
	w := tall(t, `
		#########
		#Peeeee.X
		#########`, `e = "water"`)
	w.stand(2.5, 1.5, fixed.East)
	w.forwards(Second)
	within(t, "the distance", w.Player(0).Pos.X.Float()-2.5, 2.1, 2.25)
}
