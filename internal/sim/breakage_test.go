package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

func TestCratesCasksAndVatsAreCoverUntilTheyBreak(t *testing.T) {
	for _, prop := range []string{"C", "k", "K"} {
		w := world(t, "\n########\n#P."+prop+"..gX\n########")
		w.freeze()
		w.fire()
		is(t, prop+" stands one shot", w.Blocked(CellOf(w.Items[0].Pos)), true)
		w.fire()
		is(t, prop+" breaks", len(w.all(PropBroke)), 1)
		is(t, prop+" is out of the way", w.Blocked(CellOf(w.Items[0].Pos)), false)
		is(t, "the guard's health behind "+prop, w.Enemies[0].Health, content.Guard.Breed.Health)
	}
}

func TestShotPutsOutALampAndGoesOn(t *testing.T) {
	w := world(t, `
		#########
		#P.t.*.gX
		#########`)
	w.freeze()
	w.fire()
	is(t, "the torch is out", w.Items[0].Gone, true)
	is(t, "the lamp overhead is out", w.Items[1].Gone, false)
	is(t, "the guard was hit", len(w.all(EnemyHurt)), 1)

	w.stand(4.5, 1.5, fixed.East)
	w.Enemies[0].enter(Dead, 0)
	w.hold(Cmd{Fire: true, Pitch: fixed.One * 35 / 100}, 1)
	is(t, "the lamp overhead is out once it is aimed at", w.Items[1].Gone, true)
}

func TestBlastBreaksWhatIsNear(t *testing.T) {
	w := world(t, `
		###########
		#.....t####
		#P....O1..X
		#.....C####
		###########`, `legend.1 = { is = "door", cracked = true }`)
	w.fire()
	is(t, "props broken", len(w.all(PropBroke)), 2)
	is(t, "walls broken", len(w.all(WallBroke)), 1)
}

func TestCrackedWallOpensOnlyByBreakingAndForGood(t *testing.T) {
	w := world(t, `
		######
		#P1.hX
		######`, `legend.1 = { is = "door", cracked = true }`)
	w.freeze()
	w.press()
	is(t, "use", w.refusal().Refusal, NeedsBreaking)
	w.arm(content.Knife)
	for range WallHealth / content.Knife.Damage {
		is(t, "it stands", w.Blocked(w.Doors[0].At), true)
		w.fire()
	}
	w.wait(2 * doorHold)
	w.press()
	w.wait(Second)
	is(t, "it is open", w.Doors[0].Open, fixed.One)
	is(t, "times that it broke", len(w.all(WallBroke)), 1)
}

func TestPickupCanBeASecretEvenWhenItIsNotNeeded(t *testing.T) {
	w := world(t, `
		######
		#P1..X
		######`, `legend.1 = { is = "medkit", secret = true }`)
	is(t, "secrets in the level", w.Tally.AllSecrets, 1)
	w.forwards(Second)
	is(t, "secrets found", w.Tally.Secrets, 1)
	again, err := Restore(w.Level, w.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	is(t, "the tally, loaded", again.Tally, w.Tally)
}

func TestRemainsFollowTheWayOfDeath(t *testing.T) {
	for _, c := range []struct {
		name, row string
		weapon    *content.Weapon
		want      Remains
	}{
		{"a pistol", "#Pg......X", content.Pistol, Whole},
		{"a shotgun from afar", "#P...g...X", content.Shotgun, Whole},
		{"a shotgun at point blank", "#Pg......X", content.Shotgun, Pieces},
		{"plasma", "#P...g...X", content.Plasma, Ashes},
		{"the heart of a blast", "#P...Og..X", content.Pistol, Pieces},
		{"the edge of a blast", "#P...O.h.X", content.Pistol, Scorched},
	} {
		w := world(t, "\n##########\n"+c.row+"\n##########")
		w.arm(c.weapon)
		for shots := 0; shots < 5 && w.Enemies[0].Alive(); shots++ {
			w.freeze()
			w.fire()
			w.wait(Second / 3)
		}
		is(t, c.name+" kills", w.Enemies[0].Killed(), true)
		is(t, c.name, w.Enemies[0].Remains, c.want)
	}
}
