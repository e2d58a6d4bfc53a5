package sim

import (
	"strings"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

func TestAMarksmanKeepsHisPlaceAndHitsWhoeverStandsStill(t *testing.T) {
	w := world(t, tiltyard, opponent("marksman"))
	w.until(AimLocked)
	end, aiming := w.Beam(&w.Enemies[0])
	is(t, "the beam ends on the wall behind the player", aiming && end.Within(fixed.One/8, vec(1, 2.5)), true)
	is(t, "damage", w.until(PlayerHurt).Amount, 40)
	is(t, "his place", w.Enemies[0].Pos, vec(9.5, 2.5))
}

func TestABeamFollowsUntilItLocks(t *testing.T) {
	w := world(t, tiltyard, opponent("marksman"))
	w.until(EnemyWarned)
	w.sidestep(Second / 3)
	is(t, "damage after an early step", w.until(PlayerHurt).Amount, 40)
	w.until(AimLocked)
	w.hold(Cmd{Strafe: -fixed.One}, Second/3)
	w.until(Shot)
	is(t, "hits after a late step", len(w.all(PlayerHurt)), 1)
}

func TestBreakingSightCallsOffALongShot(t *testing.T) {
	w := world(t, `
		##########
		#P......e#
		#.########
		#.########
		##########`, opponent("marksman"))
	w.until(EnemyWarned)
	w.sidestep(Second / 2)
	w.wait(5 * Second)
	is(t, "shots", len(w.all(Shot)), 0)
	is(t, "his place", w.Enemies[0].Pos, vec(8.5, 1.5))
}

// ringer is an enemy that stands still and makes one attack.
func ringer(like, attack string) string {
	return `enemy = [{ name = "ringer", like = "` + like + `", speed = 0.25, attacks = ["` + attack + `"] }]` + "\n" + opponent("ringer")
}

const terraced = `
	###########
	#^^^......#
	#......P.e#
	#.....#...#
	###########`

const terrace = "height = 5\nlegend.'^' = { elevation = 0.5 }"

func TestAShockStrikesOnceAndOnlyItsOwnFloorInTheOpen(t *testing.T) {
	for name, c := range map[string]struct {
		x, y float64
		hits int
	}{"its floor": {3.5, 2.5, 1}, "a terrace": {3.5, 1.5, 0}, "behind a wall": {5.5, 3.6, 0}} {
		w := world(t, terraced, terrace, ringer("bulwark", "shock"))
		w.until(EnemyAttacked)
		w.stand(c.x, c.y, fixed.East)
		w.wait(2 * Second)
		is(t, "hits on "+name, len(w.all(PlayerHurt)), c.hits)
	}
}

func TestNobodyRunsThroughAWave(t *testing.T) {
	for delay := range Ticks(6) {
		w := world(t, tiltyard, ringer("bulwark", "shock"))
		w.until(EnemyAttacked)
		w.wait(delay)
		w.hold(Cmd{Move: fixed.One, Run: true}, Second)
		is(t, "hits", len(w.all(PlayerHurt)), 1)
	}
}

func TestAFlierTollsAtTheHeightWhereItsTargetStoodAtTheWarning(t *testing.T) {
	for y, hits := range map[float64]int{1.5: 1, 2.5: 0} {
		w := world(t, terraced, terrace, ringer("carillon", "toll"))
		w.stand(3.5, 1.5, fixed.East)
		w.until(EnemyWarned)
		w.stand(3.5, y, fixed.East)
		w.wait(3 * Second)
		is(t, "hits", len(w.all(PlayerHurt)), hits)
	}
}

// menagerie crowds the later enemies, elites and heights together.
func menagerie(t testing.TB) *level.Level {
	return drawn(t, `
		################
		#^^^.k...#..u.g#
		#^m^..O..D.....#
		#^^321.P.#.n.v.#
		#..__....###D###
		#e.__..y...z...#
		#..__.I..c...e.#
		#.x.....j...@..X
		################`, `height = 4
		exit = "clear"
		[legend]
		"^" = { elevation = 1 }
		1 = { elevation = 0.25 }
		2 = { elevation = 0.5 }
		3 = { elevation = 0.75 }
		_ = { elevation = -1, height = 5 }
		"@" = { is = "lift", to = 1 }
		m = { is = "marksman", elevation = 1, trait = "vampiric" }
		e = { is = "ram", trait = "swift" }
		k = "castellan"
		c = "carillon"
		n = "sexton"
		j = { is = "sexton", trait = "guardian" }
		y = { is = "shrike", trait = "undying" }
		z = { is = "guard", trait = "volatile" }
		x = { is = "hound", trait = "undying" }
		v = { is = "guard", trait = "armoured" }
		u = "shrike"`)
}

func TestRandomPlayInTheMenagerieBreaksNoRuleAndSavesAtAnyTick(t *testing.T) {
	l := menagerie(t)
	relief := l.Relief()
	var seen [NumEventKinds]int
	saved := map[State]bool{}
	for seed := range int64(16) {
		w, m := romp(l, seed)
		twin := reload(t, w)
		for range 30 * Second {
			c := m.look()
			events := w.Step(c)
			twin.Step(c)
			checkHeights(t, w)
			checkCounts(t, w)
			checkHeightsOfHarm(t, w, relief, events)
			for _, e := range events {
				seen[e.Kind]++
			}
			if w.Tick%41 == 0 {
				is(t, "a reloaded world's hash", twin.Hash(), w.Hash())
				twin = reload(t, w)
				for i := range w.Enemies {
					saved[w.Enemies[i].State] = true
				}
			}
			if t.Failed() {
				t.Fatalf("seed %d, tick %d", seed, w.Tick)
			}
		}
	}
	for _, kind := range []EventKind{AimLocked, EnemyStunned, EnemyRaised, EliteRoused, TraitActed} {
		within(t, "events of one kind", seen[kind], 1, 1<<30)
	}
	is(t, "it was saved in a rush, a stun and a rising", saved[Rushing] && saved[Stunned] && saved[Rising], true)
}

func TestATickInTheMenagerieAllocatesNothing(t *testing.T) {
	is(t, "allocations", alloctest.Count(func() func() {
		w, m := romp(menagerie(t), 1)
		return func() {
			for range 30 * Second {
				w.Step(m.look())
			}
		}
	}), 0)
}

func TestEveryBodyCanMakeEachOfTheLaterAttacks(t *testing.T) {
	for _, body := range []string{"guard", "drifter", "ram", "shrike", "marksman"} {
		for _, a := range content.Standard.Attacks() {
			if a.Strike < content.Rush || a.Strike == content.Raise {
				continue
			}
			w := world(t, strings.Replace(tiltyard, "..P...", "....P.", 1), "height = 4", ringer(body, a.Name))
			is(t, "who lands a "+body+"'s "+a.Name, w.until(PlayerHurt).By, EnemyActor(0))
		}
	}
}
