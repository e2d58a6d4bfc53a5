package bot_test

import (
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// deeds is what the bot did with one weapon, over a few seeds.
type deeds struct{ wins, first, second, kicks, selfHarm int32 }

const trickSeeds = 4

func fightWith(t *testing.T, weapon *content.Weapon, rows string, upgrades ...content.Upgrade) (d deeds) {
	t.Helper()
	carried := sim.Loadout{Health: sim.MaxHealth, Armour: sim.MaxArmour, Weapon: weapon, Weapons: sim.Arsenal(0).With(weapon)}
	carried.Ammo[weapon.Ammo], carried.Build = weapon.Ammo.Max(), carried.Build.With(upgrades...)
	for seed := range int64(trickSeeds) {
		w := world(t, rows, level.Clear, sim.Options{Difficulty: content.Easy, Seed: seed, Loadouts: []sim.Loadout{carried}})
		for b := bot.New(w, bot.Options{Seed: seed}); w.Outcome == sim.Playing && w.Tick < 120*sim.Second; {
			for _, e := range w.Step(b.Cmd(w)) {
				switch fired := e.Kind == sim.WeaponFired && e.Weapon == weapon; {
				case fired && e.Second:
					d.second++
				case fired:
					d.first++
				case e.Kind == sim.Kicked && e.Surface != sim.OnNothing:
					d.kicks++
				case e.Kind == sim.PlayerHurt && e.By == e.Who:
					d.selfHarm += e.Amount
				}
			}
		}
		if w.Outcome.Won() {
			d.wins++
		}
	}
	return d
}

// hall returns a long room with some enemies at its far end, in three rows of four.
func hall(north, middle, south string) string {
	return `
		##################
		#................#
		#...........` + north + `.#
		#P..........` + middle + `.X
		#...........` + south + `.#
		#................#
		##################`
}

func TestBotFindsAUseForEachSecondFireAndNeverBlowsItselfUp(t *testing.T) {
	for weapon, rows := range map[*content.Weapon]string{
		content.Knife:      hall("....", "g...", "...."),
		content.Pistol:     hall("h...", "ww..", "h..."),
		content.Shotgun:    hall("g...", "..g.", "...."),
		content.Rifle:      hall("....", "w...", "...."),
		content.Plasma:     hall("ff..", "ff..", "ff.."),
		content.Mortar:     hall("....", "M...", "...."),
		content.HarpoonGun: hall("....", "w...", "...."),
	} {
		if d := fightWith(t, weapon, rows); d.second == 0 || d.wins < trickSeeds/2 || d.selfHarm > 0 {
			t.Errorf("%v: %+v", weapon, d)
		}
	}
}

func TestBotClearsAHallWithTheMortarOrTheHarpoonGun(t *testing.T) {
	for _, weapon := range []*content.Weapon{content.Mortar, content.HarpoonGun} {
		if d := fightWith(t, weapon, hall("g.h.", "gggg", "f...")); d.first == 0 || d.wins < trickSeeds || d.selfHarm > 0 {
			t.Errorf("%v: %+v", weapon, d)
		}
	}
}

func TestBotKicksAShieldAside(t *testing.T) {
	const corridor = `
		#########
		#P...w..X
		#########`
	if d := fightWith(t, content.Shotgun, corridor); d.kicks == 0 || d.wins < trickSeeds {
		t.Errorf("%+v", d)
	}
}

func TestBotWithATinOpenerShootsStraightAtAShield(t *testing.T) {
	if d := fightWith(t, content.Rifle, hall("....", "w...", "...."), content.TinOpener); d.second+d.kicks > 0 || d.wins < trickSeeds {
		t.Errorf("%+v", d)
	}
}
