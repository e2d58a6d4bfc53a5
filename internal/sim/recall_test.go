package sim

import (
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

func TestAnEnemyThatALinkWaitsForIsRecalledWhenItIsLockedOut(t *testing.T) {
	w := world(t, `
		########
		#..eP.pX
		########`, `legend = { e = { is = "door", shuts = 1, link = 2 }, p = { is = "hound", fires = 2 } }`)
	w.Enemies[0].Pos = vec(1.5, 1.5)
	w.setOff(1)
	w.until(EnemyArriving)
	is(t, "its cell", CellOf(w.Enemies[0].Pos), level.Point{X: 6, Y: 1})
}

func TestNobodySlipsBetweenTriggersThatMeetAtACorner(t *testing.T) {
	w := world(t, `
		####
		#P.#
		#..X
		####`, `trigger = [{ from = [2, 1], fires = 1 }, { from = [1, 2], fires = 1 }]`)
	w.stand(1.5, 1.5, fixed.East.Add(45*fixed.Degree))
	w.forwards(Second / 2)
	is(t, "the cell", CellOf(w.Player(0).Pos), level.Point{X: 2, Y: 2})
	is(t, "fired", w.Links.Fired(1), true)
}
