package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// boot kicks once, and waits for what was kicked to stop sliding.
func (w *trial) boot() {
	w.hold(Cmd{Kick: true}, 1)
	w.wait(KickLands + staggerTime - 1)
}

func TestAKickShovesTheLightFarTheHeavyLessAndABossHardly(t *testing.T) {
	for name, want := range map[string]fixed.Length{"fiend": KickShove, "ram": KickShove / 2, "smelter": KickShove / BossWeight} {
		w := armed(t, content.Pistol, `
			########
			#Pe....X
			########`, `legend.e = "`+name+`"`)
		w.boot()
		within(t, name+" went", w.Enemies[0].Pos.X-vec(2.5, 0).X, want*9/10, want)
		is(t, name+"'s wounds", w.wounds(0), KickDamage)
	}
}

func TestAKickOpensAShield(t *testing.T) {
	w := world(t, `
		########
		#Pw....X
		########`, shieldFacingWest)
	w.boot()
	is(t, "wounds from the kick", w.wounds(0), 0)
	w.fire()
	w.fire()
	is(t, "wounds from two shots after it", w.wounds(0), 2*content.Pistol.Damage)
}

func TestTheLegRestsBetweenKicksAndLeavesTheHandsFree(t *testing.T) {
	w := armed(t, content.Pistol, longRange)
	w.hold(Cmd{Kick: true, Fire: true}, 2*KickTime)
	is(t, "kicks", len(w.all(Kicked)), 2)
	is(t, "shots", len(w.all(WeaponFired)), 5)
}

const lowGround = `legend.p = { elevation = -0.5, height = 2 }
legend.s = { elevation = -0.25, height = 2 }`

func TestAnEnemyKickedOffALedgeIsHurtAndWalksBack(t *testing.T) {
	w := armed(t, content.Pistol, `
		########
		#Pfpppp#
		#..sppp#
		#X######`, lowGround)
	w.boot()
	is(t, "wounds", w.wounds(0), KickDamage+FallDamage/2)
	is(t, "height", w.Enemies[0].Z, -fixed.Half)
}

func TestAnEnemyKickedIntoAPitDiesSoASealedExitOpens(t *testing.T) {
	w := armed(t, content.Pistol, `
		########
		#Pfpppp#
		#..pppp#
		#X######`, `exit = "clear"`, lowGround)
	w.boot()
	is(t, "wounds", w.wounds(0), content.Fiend.Breed.Health)
	is(t, "the exit is open", w.ExitOpen(), true)
}

func TestNoShoveTakesABossOverAnEdge(t *testing.T) {
	w := armed(t, content.Pistol, `
		########
		#PMpppp#
		#..pppp#
		#X######`, lowGround)
	for range 20 {
		w.shove(EnemyActor(0), vec(12, 0))
		w.wait(Second / 2)
	}
	is(t, "height", w.Enemies[0].Z, 0)
}

func TestNoShoveGoesThroughAWall(t *testing.T) {
	w := armed(t, content.Pistol, `
		#######
		#P.f#.#
		#X#####`)
	w.shove(EnemyActor(0), vec(12, 3))
	w.shove(Seat(0).Actor(), vec(-12, -5))
	w.wait(3 * Second)
	is(t, "the enemy's cell", CellOf(w.Enemies[0].Pos), level.Point{X: 3, Y: 1})
	is(t, "the player's cell", CellOf(w.Player(0).Pos), level.Point{X: 1, Y: 1})
}

func TestAKickedBarrelBurstsOnTheEnemyThatItMeets(t *testing.T) {
	w := armed(t, content.Pistol, `
		##########
		#PO....f.X
		##########`)
	w.boot()
	w.until(Exploded)
	is(t, "the fiend is dead", w.Enemies[0].Killed(), true)
	is(t, "health", w.Player(0).Health, MaxHealth)
}

func TestAKickedBarrelNeverComesToStandInAWay(t *testing.T) {
	for _, row := range []string{"#PO#....#", "#PO.D...#", "#PO.....#", "#PO.pppp#"} {
		w := armed(t, content.Pistol, "\n#########\n"+row+"\n#X#######", lowGround, `legend.O = { is = "barrel", fires = 1 }`,
			`legend.D = { is = "door", link = 1 }`)
		w.boot()
		w.wait(2 * Second)
		is(t, row+": blasts", len(w.all(Exploded)), 1)
		is(t, row+": its link has fired", w.Links.Fired(1), true)
		for x := range w.Level.W {
			is(t, row+": prop", w.tile(level.Point{X: x, Y: 1}).prop, 0)
		}
	}
}
