package sim

import (
	"fmt"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// foe is the line of TOML that puts one enemy in the hall, level with the player.
func foe(what *content.Thing, x int, facing string) string {
	return fmt.Sprintf("[[thing]]\nis = '%v'\nat = [%d, 3]\nfacing = '%s'", what, x, facing)
}

func TestGuardWakesOnlyToWhatIsInItsFieldOfView(t *testing.T) {
	for facing, wakes := range map[string]bool{"west": true, "south-west": true, "south": false, "east": false} {
		w := world(t, hall, foe(content.Guard, 8, facing))
		w.wait(Second)
		is(t, "awake when facing "+facing, w.Enemies[0].Awake(), wakes)
	}
}

func TestGuardReactsAfterADelayThenChasesWarnsAndFires(t *testing.T) {
	w := world(t, hall, foe(content.Guard, 14, "west"))
	w.until(EnemyAlerted)
	w.wait(w.skill.React - 1)
	is(t, "position while it reacts", w.Enemies[0].Pos, vec(14.5, 3.5))
	within(t, "warns from", w.until(EnemyWarned).At.X.Float(), 12, 13.5)
	is(t, "pose", w.Enemies[0].Pose(), content.Aim)
	is(t, "killer", w.until(PlayerDied).Thing, content.Guard)
}

func TestPatrolWalksItsRoundThroughADoorAgainAndAgain(t *testing.T) {
	w := world(t, `
		##########
		#P#g.D..@#
		####.#...#
		##########`, `legend.g = { is = "guard", patrol = ["@", [4, 2]] }`, `legend."@" = "mark"`)
	round := []level.Point{{X: 8, Y: 1}, {X: 4, Y: 2}, {X: 3, Y: 1}}
	visited := 0
	for range 40 * Second {
		if w.wait(1); CellOf(w.Enemies[0].Pos) == round[visited%len(round)] {
			visited++
		}
	}
	within(t, "stops visited", visited, 6, 12)
}

const twoRooms = `
	###########
	#P.D......#
	#..#......#
	#..#@.....#
	###########`

func TestGunfireIsHeardThroughAnOpenDoorOnly(t *testing.T) {
	w := world(t, twoRooms, `legend."@" = { is = "guard", facing = "east" }`)
	w.stand(2.5, 1.5, fixed.East)
	w.fire()
	is(t, "awake with the door shut", w.Enemies[0].Awake(), false)
	w.press()
	w.wait(Second)
	is(t, "awake before the shot", w.Enemies[0].Awake(), false)
	w.fire()
	is(t, "awake with the door open", w.Enemies[0].Awake(), true)
}

func TestAmbusherIgnoresNoiseUntilItSeesThePlayer(t *testing.T) {
	w := world(t, twoRooms, `legend."@" = { is = "guard", facing = "north", ambush = true }`)
	w.stand(2.5, 1.5, fixed.East)
	w.press()
	w.wait(Second)
	w.fire()
	is(t, "awake to the noise", w.Enemies[0].Awake(), false)
	w.forwards(Second)
	is(t, "awake to the sight", w.Enemies[0].Awake(), true)
}

func TestGuardOpensADoorButAHoundDoesNotAndNeitherALockedOne(t *testing.T) {
	for row, opens := range map[string]bool{"#P.D..g#": true, "#P.D..h#": false, "#P.R..g#": false, "#P.L..g/": false} {
		w := world(t, "\n########\n"+row+"\n########")
		w.alert(EnemyActor(0), w.Player(0), w.Player(0).Pos)
		w.wait(6 * Second)
		is(t, row, len(w.all(DoorOpening)) > 0, opens)
	}
}

func TestEveryKindFindsItsWayRoundWallsAndProps(t *testing.T) {
	for _, char := range "ghfowdMQ" {
		w := world(t, `
			#########
			#P#...#`+string(char)+`#
			#.#.C.#.#
			#...#...#
			#########`)
		w.alert(EnemyActor(0), w.Player(0), w.Player(0).Pos)
		w.until(EnemyAttacked)
	}
}

func TestEnemyGoesWhereItLastSawThePlayerSearchesAndGoesHome(t *testing.T) {
	w := world(t, `
		############
		#.#P......g#
		###........#
		############`, `legend.g = { is = "guard", facing = "west" }`)
	e := &w.Enemies[0]
	w.until(EnemyAlerted)
	w.stand(1.5, 1.5, fixed.East)
	for e.State != Searching && w.Tick < maxWait {
		w.wait(1)
	}
	is(t, "searches from where the player was", e.Pos.Within(fixed.One, vec(3.5, 1.5)), true)
	walked := e.Walked
	w.until(EnemyGaveUp)
	within(t, "walked in the search", e.Walked-walked, fixed.One, farthest)
	w.wait(12 * Second)
	is(t, "state", e.State, Guarding)
	is(t, "cell", CellOf(e.Pos), level.Point{X: 10, Y: 1})
	is(t, "heading", e.Angle, fixed.West)
}

func TestGuardKeepsItsRangeAndSidesteps(t *testing.T) {
	for _, x := range []int{3, 14} {
		w := world(t, hall, foe(content.Guard, x, "west"))
		w.Options.Invulnerable = true
		w.wait(20 * Second)
		e := &w.Enemies[0]
		walked := e.Walked
		w.wait(10 * Second)
		within(t, "range", e.Pos.Sub(w.Player(0).Pos).Len().Float(), 2.9, 5.1)
		within(t, "walked", e.Walked-walked, 2*fixed.One, farthest)
	}
}

func TestAPackComesRoundAndStaysApart(t *testing.T) {
	w := world(t, `
		############
		#......#.hh#
		#..P...#.hh#
		#......#..h#
		#....C.....#
		############`)
	w.Options.Invulnerable = true
	for i := range w.Enemies {
		w.alert(EnemyActor(i), w.Player(0), w.Player(0).Pos)
	}
	w.wait(10 * Second)
	biters := map[Actor]bool{}
	for _, bite := range w.all(PlayerHurt) {
		biters[bite.By] = true
	}
	is(t, "hounds that got a bite in", len(biters), 5)
	for i, a := range w.Enemies {
		for _, b := range w.Enemies[:i] {
			within(t, "distance apart", a.Pos.Sub(b.Pos).Len(), 2*PlayerRadius, farthest)
		}
	}
}

func TestEnemyHoldsFireWhileAFriendIsInTheWay(t *testing.T) {
	w := world(t, `
		#########
		#P..f..g#
		#########`, `legend.g = { is = "guard", facing = "west" }`)
	w.Enemies[0].enter(Flinching, maxWait)
	w.Enemies[1].enter(Startled, 0)
	w.wait(Second)
	is(t, "sees the player", w.Enemies[1].Sees, true)
	is(t, "warnings", len(w.all(EnemyWarned)), 0)
}

func TestOfficerRaisesTheAlarmThroughAShutDoorUnlessKilledFirst(t *testing.T) {
	for _, shots := range []int{0, 3} {
		w := world(t, `
			##########
			#P..oD..g#
			##########`, `legend.o = { is = "officer", facing = "west" }`)
		w.wait(Second / 4)
		for range shots {
			w.fire()
		}
		w.wait(2 * Second)
		is(t, "the guard is awake", w.Enemies[1].Awake(), shots == 0)
	}
}

func TestOfficerDodgesOutOfThePlayersAim(t *testing.T) {
	w := world(t, hall, foe(content.Officer, 7, "west"))
	w.until(EnemyDodged)
	is(t, "aimed at", w.Aimed(0), EnemyActor(0))
	w.wait(dodgeTime)
	is(t, "aimed at", w.Aimed(0), Nobody)
}
