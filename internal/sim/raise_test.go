package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// slay kills an enemy cleanly.
func (w *trial) slay(enemy int) {
	w.kill(EnemyActor(enemy), blow{harm: ByBullet, by: Seat(0).Actor()})
}

const crypt = `
	#############
	#...........#
	#P...g....e.X
	#...........#
	#############`

func TestASextonRaisesTheDeadWhoCountOnlyOnce(t *testing.T) {
	w := world(t, crypt, opponent("sexton"), `exit = "clear"`)
	w.Options.Invulnerable = true
	w.slay(0)
	score, items := w.Player(0).Score, len(w.Items)
	is(t, "who raises it", w.until(EnemyRaised).By, EnemyActor(1))
	is(t, "its health", w.Enemies[0].Health, content.Guard.Breed.Health)
	is(t, "kills after a reload", reload(t, w.World).Tally.Kills, 1)
	for w.until(EnemyAttacked).Thing != content.Guard {
		is(t, "it lives", w.Enemies[0].Alive(), true)
	}
	w.slay(0)
	is(t, "kills", w.Tally.Kills, 1)
	is(t, "score", w.Player(0).Score, score)
	is(t, "items", len(w.Items), items)
	w.until(EnemyRaised)
	w.slay(1)
	is(t, "the exit is open while the raised guard lives", w.ExitOpen(), true)
}

func TestAGroupsLinkDoesNotWaitForTheRaised(t *testing.T) {
	w := world(t, crypt, `legend.e = { is = "sexton", facing = "west", fires = 1 }`, `legend.g = { is = "guard", fires = 1 }`,
		`answer = [{ link = 1, message = "Done" }]`)
	w.slay(0)
	w.until(EnemyRaised)
	is(t, "the link has fired early", w.Links.Fired(1), false)
	w.slay(1)
	is(t, "the link has fired", w.Links.Fired(1), true)
}

func TestSomeOfTheDeadStayDown(t *testing.T) {
	for name, c := range map[string]struct {
		kind  string
		spoil func(*trial)
	}{
		"a boss":               {"smelter", func(*trial) {}},
		"a sexton":             {"sexton", func(*trial) {}},
		"a drifter":            {"drifter", func(*trial) {}},
		"a body that is burst": {"guard", func(w *trial) { w.Enemies[0].Remains = Pieces }},
		"one that is stood on": {"guard", func(w *trial) { w.stand(5.5, 2.5, fixed.East) }},
	} {
		w := world(t, crypt, opponent("sexton"), `legend.g = "`+c.kind+`"`)
		w.Options.Invulnerable = true
		w.slay(0)
		c.spoil(w)
		w.wait(10 * Second)
		is(t, "raisings of "+name, len(w.all(EnemyRaised)), 0)
		within(t, "the sexton's other attacks", len(w.all(EnemyAttacked)), 1, 20)
	}
}

func TestNoBodyIsRaisedInADoorway(t *testing.T) {
	w := world(t, `
		###########
		#..#......#
		#P.Dg...e.X
		#..#......#
		###########`, opponent("sexton"))
	w.Options.Invulnerable = true
	w.Doors[0].Open = fixed.One
	w.Enemies[0].Pos = vec(3.5, 2.5)
	w.slay(0)
	w.wait(10 * Second)
	is(t, "raisings", len(w.all(EnemyRaised)), 0)
	within(t, "the sexton's other attacks", len(w.all(EnemyAttacked)), 1, 20)
}

func TestKillingASextonInMidCallLeavesTheDeadDown(t *testing.T) {
	w := world(t, crypt, opponent("sexton"))
	w.slay(0)
	for w.until(EnemyWarned).Strike != content.Raise {
		is(t, "raisings so far", len(w.all(EnemyRaised)), 0)
	}
	w.slay(1)
	w.wait(3 * Second)
	is(t, "raisings", len(w.all(EnemyRaised)), 0)
}
