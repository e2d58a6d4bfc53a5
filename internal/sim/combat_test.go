package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

func TestTwoPistolShotsLeaveAGuardsCorpseAndClip(t *testing.T) {
	w := world(t, `
		#######
		#P.g..#
		#######`)
	w.fire()
	is(t, "alive after one", w.Enemies[0].Alive(), true)
	w.fire()
	w.wait(Second)
	is(t, "pose", w.Enemies[0].Pose(), content.Dead)
	is(t, "score", w.Player(0).Score, 100)
	w.forwards(2 * Second)
	is(t, "cell beyond the corpse", w.Player(0).Pos.X.Floor(), 5)
	is(t, "bullets", w.Player(0).Rounds(), 24-2+8)
}

func TestWhatStopsAShot(t *testing.T) {
	for char, want := range map[string]Surface{
		"#": OnWall, "D": OnDoor, "?": OnPushWall, "O": OnMetal, "|": OnFlesh, "-": OnFlesh, "C": OnTimber, "T": OnFlesh,
	} {
		for weapon, event := range map[*content.Weapon]EventKind{content.Pistol: Shot, content.Plasma: MissileHit} {
			w := world(t, `
				##########
				#P..`+char+`...f#
				##########`)
			w.arm(weapon)
			w.fire()
			w.wait(Second / 2)
			is(t, char, w.all(event)[0].Surface, want)
			is(t, char+" lets it hurt", len(w.all(EnemyHurt)) > 0, want == OnFlesh)
		}
	}
}

func TestVisibleHalfOfAnEnemyCanBeHit(t *testing.T) {
	w := world(t, `
		########
		#P.....#
		#####..#
		    #.g#
		    ####`)
	w.freeze()
	w.Enemies[0].Pos = vec(5.5, 2.2)
	w.wait(1)
	is(t, "its centre is in sight", w.Sees(w.Player(0).Pos, w.Enemies[0].Pos), false)
	w.aimAt(vec(5.5, 2))
	is(t, "aiming at the half that shows", w.Aimed(0), EnemyActor(0))
	w.aimAt(vec(5.5, 2.3))
	is(t, "aiming at the hidden half", w.Aimed(0), Nobody)
}

func TestNoHarmPassesAWallOrAShutDoorOrACorner(t *testing.T) {
	for _, rows := range []string{"\n#####\n#P#@#\n#####", "\n#####\n#PD@#\n#####", "\n####\n#P##\n##@#\n####"} {
		for _, danger := range []string{"hound", "drifter", "barrel"} {
			w := world(t, rows, `legend."@" = "`+danger+`"`)
			w.arm(content.Knife)
			if danger == "barrel" {
				w.Items[0].dent(BarrelHealth)
			} else {
				w.alert(EnemyActor(0), w.Player(0), w.Player(0).Pos)
				w.aimAt(w.Enemies[0].Pos)
			}
			w.hold(Cmd{Move: fixed.One, Fire: true}, 3*Second)
			is(t, danger+" was hurt", len(w.all(EnemyHurt)), 0)
			is(t, "health by a "+danger, w.Player(0).Health, MaxHealth)
		}
	}
}

func TestBarrelsExplodeInAChain(t *testing.T) {
	w := world(t, `
		###############
		#P..O.O.Og...O#
		###############`)
	w.freeze()
	w.fire()
	w.wait(Second)
	is(t, "blasts", len(w.all(Exploded)), 3)
	is(t, "kills", w.Tally.Kills, 1)
	is(t, "health", w.Player(0).Health, MaxHealth)
	w.forwards(5 * Second)
	is(t, "walked on to", w.Player(0).Pos.X.Floor(), 12)
}

func TestBlastFallsWithDistance(t *testing.T) {
	for x, lost := range map[float64]int32{3.5: 66, 2.5: 22, 1.5: 0} {
		w := world(t, hall, `thing = [{ is = "barrel", at = [4, 3] }]`)
		w.stand(x, 3.5, fixed.East)
		w.fire()
		is(t, "health lost", MaxHealth-w.Player(0).Health, lost)
	}
}

func TestShieldCoversTheFrontAtAnyRange(t *testing.T) {
	for _, distance := range []fixed.Length{7 * (fixed.One / 10), fixed.One, 3 * fixed.One} {
		for degrees, want := range map[int32]Surface{0: OnShield, 45: OnShield, -45: OnShield, 65: OnMetal, -90: OnMetal, 180: OnMetal} {
			w := world(t, hall, `thing = [{ is = "bulwark", at = [8, 4], facing = "east" }]`)
			e := &w.Enemies[0]
			w.Player(0).Pos = e.Pos.Add(fixed.Degrees(degrees).Vec().Scale(distance))
			w.aimAt(e.Pos)
			w.hold(Cmd{Fire: true}, 1)
			is(t, "surface", w.all(Shot)[0].Surface, want)
			is(t, "unhurt", e.Health == e.FullHealth(), want == OnShield)
		}
	}
}

func TestBulwarkCanBeFlankedAndOpensUpToFire(t *testing.T) {
	w := world(t, hall, `thing = [{ is = "bulwark", at = [8, 4], facing = "west" }]`)
	e := &w.Enemies[0]
	w.stand(6.5, 4.5, fixed.East)
	w.until(EnemyAttacked)
	is(t, "shielded while firing", e.Shields(w.Player(0).Pos), false)
	w.until(EnemyWarned)
	is(t, "shielded while aiming", e.Shields(w.Player(0).Pos), true)
	w.Player(0).Pos = e.Pos.Add(vec(8.5, 4.5).Sub(e.Pos).Resize(3 * fixed.Half))
	e.Angle = w.Player(0).Pos.Sub(e.Pos).Angle()
	for range Second * 2 / 3 {
		w.aimAt(e.Pos)
		w.hold(Cmd{Strafe: fixed.One, Run: true}, 1)
	}
	is(t, "state", e.State, Warning)
	is(t, "shielded from a player who runs round it", e.Shields(w.Player(0).Pos), false)
}

func TestPainInterruptsAnAttackButCannotPinAnEnemy(t *testing.T) {
	w := world(t, hall, `thing = [{ is = "hound", at = [4, 3], facing = "west" }]`)
	w.until(EnemyWarned)
	w.hurt(EnemyActor(0), blow{damage: 1, by: Seat(0).Actor()})
	is(t, "pose", w.Enemies[0].Pose(), content.Pain)
	w.hurt(EnemyActor(0), blow{damage: 1, by: Seat(0).Actor()})
	w.wait(flinchTime)
	is(t, "attacks", len(w.all(EnemyAttacked)), 0)
	w.hurt(EnemyActor(0), blow{damage: 1, by: Seat(0).Actor()})
	is(t, "flinching again", w.Enemies[0].State == Flinching, false)
}

func TestStrayHitStartsAFightBetweenKindsOnly(t *testing.T) {
	for victim, feud := range map[string]bool{"f": true, "g": false} {
		w := world(t, `
			##########
			#P#g...`+victim+`.#
			##########`)
		w.shoot(EnemyActor(0), ray{from: w.Enemies[0].Pos, dir: fixed.East.Vec(), reach: farthest, z: EyeHeight}, 1)
		w.wait(10 * Second)
		is(t, victim+" fought", w.Tally.Kills == 1, feud)
	}
}

func TestDifficultyChangesWhoIsThereAndHowHardTheyAre(t *testing.T) {
	l := drawn(t, hall, `thing = [{ is = "hound", at = [7, 3], facing = "west" }, { is = "guard", at = [14, 7], facing = "east", from = "hard" }]`)
	lastTime, lastBite := maxWait, int32(0)
	for d, enemies := range [...]int32{content.Easy: 1, content.Normal: 1, content.Hard: 2, content.Dire: 2} {
		w := &trial{World: New(l, Options{Difficulty: content.Difficulty(d)}), t: t}
		is(t, "enemies", w.Tally.Enemies, enemies)
		bite := w.until(PlayerHurt).Amount
		is(t, "sooner and harder than the one before", w.Tick < lastTime && bite > lastBite, true)
		lastTime, lastBite = w.Tick, bite
	}
}
