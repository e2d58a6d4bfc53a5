package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

func elite(name, trait string) string {
	return `legend.e = { is = "` + name + `", facing = "west", trait = "` + trait + `" }`
}

func TestAnEliteIsToughAnnouncedAndWorthMore(t *testing.T) {
	w := world(t, tiltyard, elite("guard", "swift"))
	is(t, "its health", w.Enemies[0].Health, 45)
	is(t, "its trait", w.until(EliteRoused).Trait, content.Swift)
	is(t, "its trait after a reload", reload(t, w.World).Enemies[0].Trait, content.Swift)
	w.slay(0)
	is(t, "score", w.Player(0).Score, 200)
}

func TestArmourHalvesBulletsAndNothingElse(t *testing.T) {
	w := world(t, tiltyard, elite("ram", "armoured"))
	for harm, want := range map[Harm]int32{ByBullet: 10, ByBlow: 20, ByBlast: 20} {
		before := w.Enemies[0].Health
		w.hurt(EnemyActor(0), blow{damage: 20, harm: harm, by: Seat(0).Actor()})
		is(t, "damage", before-w.Enemies[0].Health, want)
	}
}

func TestASwiftEnemyGoesHalfAsFastAgain(t *testing.T) {
	w := world(t, tiltyard, elite("hound", "swift"))
	w.until(EnemyAlerted)
	w.wait(Second * 3 / 4)
	hound := &w.Enemies[0]
	within(t, "its speed", hound.Pos.Sub(hound.Last).Len().Float()*float64(Second), 5.9, 6.1)
}

func TestAVolatileCorpseExplodesOnceAfterItsFuse(t *testing.T) {
	w := world(t, tiltyard, elite("guard", "volatile"))
	w.stand(8.5, 2.5, fixed.East)
	w.slay(0)
	w.until(Exploded)
	is(t, "the fuse", w.Tick, VolatileFuse)
	w.wait(3 * Second)
	is(t, "blasts", len(w.all(Exploded)), 1)
	is(t, "hits", len(w.all(PlayerHurt)), 1)
}

func TestAVampireHealsByWhatItDeals(t *testing.T) {
	w := world(t, tiltyard, elite("fiend", "vampiric"))
	w.Enemies[0].Health = 1
	dealt := w.until(PlayerHurt).Amount
	is(t, "its health", w.Enemies[0].Health, 1+VampireFactor*dealt)
}

func TestAGuardianSheltersItsNeighboursWhileItLives(t *testing.T) {
	w := world(t, `
		############
		#P.w....w.e#
		############`, elite("guard", "guardian"))
	lost := func(enemy int) int32 {
		before := w.Enemies[enemy].Health
		w.hurt(EnemyActor(enemy), blow{damage: 30, harm: ByBlow, by: Seat(0).Actor()})
		return before - w.Enemies[enemy].Health
	}
	is(t, "harm to one far off", lost(0), 30)
	is(t, "harm to one beside it", lost(1), 10)
	is(t, "harm to itself", lost(2), 30)
	w.slay(2)
	is(t, "harm once it is dead", lost(1), 30)
}

func TestTheUndyingGetUpOnceUnlessTheyAreBurst(t *testing.T) {
	w := world(t, tiltyard, elite("guard", "undying"))
	w.slay(0)
	w.until(EnemyRaised)
	is(t, "its wait", w.Tick, UndyingTime)
	w.slay(0)
	w.wait(2 * UndyingTime)
	is(t, "raisings", len(w.all(EnemyRaised)), 1)
	is(t, "kills", w.Tally.Kills, 1)

	w = world(t, tiltyard, elite("guard", "undying"))
	w.hurt(EnemyActor(0), blow{damage: 500, harm: ByBlast, by: Seat(0).Actor()})
	w.wait(2 * UndyingTime)
	is(t, "raisings of one that was burst", len(w.all(EnemyRaised)), 0)
}
