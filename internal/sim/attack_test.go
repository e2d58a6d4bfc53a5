package sim

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

func TestEveryAttackIsSignalledInTimeToReact(t *testing.T) {
	for _, k := range content.Standard.OfClass(content.Enemy) {
		w := &trial{World: New(drawn(t, hall, foe(k, 6, "west")), Options{Difficulty: content.Dire}), t: t}
		warning := w.until(EnemyWarned)
		from := w.Tick
		is(t, "health before the warning", w.Player(0).Health, MaxHealth)
		w.until(EnemyAttacked)
		is(t, k.String()+" attacks after", w.Tick-from, Ticks(warning.Amount))
		for _, attack := range slices.Concat(k.Breed.Phases...) {
			warn := percent(attack.Warn, w.skill.Warn)
			if attack.Strike == content.Snipe { // the lock is the signal to move
				within(t, attack.Name+" before its lock", warn-attack.Lock, Second/4, Second)
				warn = attack.Lock
			}
			within(t, attack.Name, warn, Second/4, Second)
		}
	}
}

// hits returns the percent of a guard's bullets that hit a player who stands, or runs to and fro, so far away.
func hits(t *testing.T, distance int, strafe fixed.Length) int {
	w := world(t, hall, foe(content.Guard, 1+distance, "west"))
	w.Options.Invulnerable = true
	for i := range 1200 {
		w.Enemies[0].Pos = vec(1.5+float64(distance), 3.5)
		w.hold(Cmd{Strafe: strafe * fixed.Length(i%4/2*2-1), Run: true}, Second/3)
	}
	return 100 * len(w.all(PlayerHurt)) / len(w.all(Shot))
}

func TestAccuracyFallsWithDistanceAndAgainstAMovingPlayer(t *testing.T) {
	within(t, "near", hits(t, 3, 0), 72, 90)
	within(t, "far", hits(t, 11, 0), 32, 50)
	within(t, "near and running", hits(t, 3, fixed.One), 35, 60)
}

func TestBreakingSightStopsAnAttack(t *testing.T) {
	w := world(t, `
		#########
		#P.....g#
		#.#######
		#.#
		###`, `legend.g = { is = "guard", facing = "west" }`)
	w.until(EnemyWarned)
	w.wait(Second / 4)
	w.hold(Cmd{Strafe: fixed.One, Run: true}, Second)
	is(t, "attacks", len(w.all(EnemyAttacked)), 0)
}

func TestFireballCanBeSidestepped(t *testing.T) {
	for strafe, health := range map[fixed.Length]int32{0: MaxHealth - content.Fireball.Damage, fixed.One: MaxHealth} {
		w := world(t, hall, foe(content.Fiend, 6, "west"))
		w.until(MissileLaunched)
		w.wait(Second / 4)
		w.hold(Cmd{Strafe: strafe}, Second/3)
		w.until(MissileHit)
		is(t, "health", w.Player(0).Health, health)
	}
}

func TestHoundOutrunsAWalkButItsBiteCanBeBackedOutOf(t *testing.T) {
	within(t, "speed", content.Hound.Breed.Speed, WalkSpeed+1, RunSpeed-1)
	for move, health := range map[fixed.Length]int32{0: MaxHealth - content.Hound.Breed.Phases[0][0].Damage, -fixed.One: MaxHealth} {
		w := world(t, hall, foe(content.Hound, 12, "west"))
		w.stand(8.5, 3.5, fixed.East)
		w.until(EnemyWarned)
		w.wait(Second / 10)
		w.hold(Cmd{Move: move, Run: true}, Second/2)
		is(t, "health", w.Player(0).Health, health)
	}
}

func TestDrifterLurksUntilThePlayerIsNearThenBursts(t *testing.T) {
	w := world(t, hall, foe(content.Drifter, 10, "east"))
	w.aimAt(vec(1.5, 0))
	w.fire()
	is(t, "awake from afar", w.Enemies[0].Awake(), false)
	w.stand(5.5, 3.5, fixed.East)
	is(t, "harm", w.until(PlayerHurt).Harm, ByBlast)
	is(t, "kills", w.Tally.Kills, 1)
}

func TestShotDrifterBurstsAndSetsOffTheNext(t *testing.T) {
	w := world(t, hall, foe(content.Drifter, 10, "east"), foe(content.Drifter, 11, "east"))
	w.fire()
	is(t, "blasts", len(w.all(Exploded)), 2)
	is(t, "health", w.Player(0).Health, MaxHealth)
}

func TestBossGoesThroughItsPhasesWithItsAttacksInOrder(t *testing.T) {
	for _, k := range []*content.Thing{content.Smelter, content.Regent} {
		w := world(t, hall, foe(k, 10, "west"))
		w.Options.Invulnerable = true
		is(t, "health bar before it wakes", w.Boss(), nil)
		boss := &w.Enemies[0]
		for phase, round := range k.Breed.Phases {
			for _, want := range slices.Concat(round, round) {
				w.until(EnemyWarned)
				is(t, "attack", boss.Attack().Name, want.Name)
			}
			is(t, "phase", boss.Phase, int32(phase))
			is(t, "health bar", w.Boss(), boss)
			w.hurt(EnemyActor(0), blow{damage: boss.FullHealth() / 3, by: Seat(0).Actor()})
		}
		is(t, "health bar once it is dead", w.Boss(), nil)
	}
}

func TestPistolStartBeatsThreeGuardsAtSomeCost(t *testing.T) {
	const fights = 20
	l := drawn(t, hall, `thing = [{ is = "guard", at = [8, 1] }, { is = "guard", at = [7, 4] }, { is = "guard", at = [6, 7] }]`)
	var lost int32
	for seed := range int64(fights) {
		w := &trial{World: New(l, Options{Difficulty: content.Normal, Seed: seed}), t: t}
		for i := range w.Enemies {
			// A middling player, who stands still, takes half a second to aim, and misses every third shot.
			w.wait(Second / 2)
			for e := &w.Enemies[i]; e.Alive() && w.Outcome == Playing; {
				if w.aimAt(e.Pos); len(w.all(WeaponFired))%3 == 0 {
					w.aimAt(vec(1.5, 0))
				}
				w.fire()
			}
		}
		within(t, "health", w.Player(0).Health, MaxHealth/2, MaxHealth)
		lost += MaxHealth - w.Player(0).Health
	}
	within(t, "mean health lost", lost/fights, 10, 30)
}
