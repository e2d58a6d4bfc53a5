package sim

import (
	"reflect"
	"strings"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// built starts a map, which is walled in above and below, with some upgrades and with dummies for enemies.
func built(t *testing.T, rows string, upgrades ...content.Upgrade) *trial {
	t.Helper()
	lines := strings.Fields(rows)
	wall := strings.Repeat("#", len(lines[0]))
	w := world(t, "\n"+wall+"\n"+strings.Join(lines, "\n")+"\n"+wall)
	w.Player(0).Build = Build(0).With(upgrades...)
	w.freeze()
	for i := range w.Enemies {
		w.Enemies[i].Poise = maxWait
	}
	return w
}

// lost returns the health that an enemy has lost.
func (w *trial) lost(enemy int) int32 { return w.Enemies[enemy].FullHealth() - w.Enemies[enemy].Health }

// acts counts the times that an upgrade has been seen to act.
func (w *trial) acts(u content.Upgrade) (n int) {
	for _, e := range w.all(UpgradeActed) {
		if content.Upgrade(e.Index) == u {
			n++
		}
	}
	return n
}

// finish kills an enemy with one blow of the player's that is just enough.
func (w *trial) finish(enemy int) {
	w.events = w.events[:0]
	w.hurt(EnemyActor(enemy), blow{damage: w.Enemies[enemy].Health, harm: ByBlow, by: Seat(0).Actor(), from: w.Player(0).Pos})
	w.log = append(w.log, w.events...)
}

// bear lands a blow of the first enemy's on the player, and returns the health that it took.
func (w *trial) bear(damage int32, harm Harm) int32 {
	before := w.Player(0).Health
	w.events = w.events[:0]
	w.hurt(Seat(0).Actor(), blow{damage: damage, harm: harm, by: EnemyActor(0), from: w.Enemies[0].Pos})
	w.log = append(w.log, w.events...)
	return before - w.Player(0).Health
}

// shotsIn returns how many shots a held trigger lets go in four seconds.
func (w *trial) shotsIn(c Cmd) int {
	before := len(w.all(WeaponFired))
	w.hold(c, 4*Second)
	return len(w.all(WeaponFired)) - before
}

const (
	pistolShot = 17
	oneFiend   = "#P.....f..X"
	threeInRow = "#P.....f.f.f..X"
)

var upgradeTrials = [content.NumUpgrades]struct {
	rows  string
	with  content.Upgrade // that it needs
	plays func(*testing.T, *trial)
}{
	content.Ricochet: {rows: "#P.....# #f.f.f.X", plays: func(t *testing.T, w *trial) {
		w.fire()
		is(t, "harm beside the line of fire", [3]int32{w.lost(0), w.lost(1), w.lost(2)}, [3]int32{0, pistolShot, pistolShot})
		w.arm(content.Plasma)
		w.fire()
		w.wait(Second / 2)
		is(t, "and after a bolt", w.lost(2), pistolShot+content.Bolt.Damage)
	}},
	content.Bodkin: {rows: threeInRow, plays: func(t *testing.T, w *trial) {
		w.fire()
		is(t, "harm down the row", [3]int32{w.lost(0), w.lost(1), w.lost(2)}, [3]int32{pistolShot, pistolShot, 0})
	}},
	content.Echo: {rows: "#P.......# #.....f..X", plays: func(t *testing.T, w *trial) {
		w.fire()
		is(t, "harm from a miss", w.lost(0), 0)
		w.fire()
		is(t, "harm from the second", w.lost(0), pistolShot)
	}},
	content.RoundNumber: {rows: "#P.....f.# #......f.X", plays: func(t *testing.T, w *trial) {
		w.Player(0).Ammo[content.Bullets] = 12
		w.fire()
		is(t, "harm to the bystander with 11 left", w.lost(1), 0)
		w.fire()
		is(t, "and with 10", w.lost(1), roundDamage)
	}},
	content.Dregs: {rows: "#P.....M..X", plays: func(t *testing.T, w *trial) {
		w.Player(0).Ammo[content.Bullets] = content.Bullets.Max()/2 + 1
		w.fire()
		is(t, "harm with half a pouch", w.lost(0), 2*pistolShot)
		w.Player(0).Ammo[content.Bullets] = 1
		w.fire()
		is(t, "and of the last bullet too", w.lost(0), 5*pistolShot)
	}},
	content.FirstWord: {rows: "#P.....M..X", plays: func(t *testing.T, w *trial) {
		w.arm(content.Pistol)
		w.fire()
		is(t, "harm of a first shot", w.lost(0), 3*pistolShot)
		w.hold(Cmd{Fire: true}, firstWordSpan)
		before := w.lost(0)
		w.wait(Second / 2)
		w.fire()
		is(t, "and of a late one", w.lost(0)-before, pistolShot)
	}},
	content.Heckler: {rows: "#P.....f.h..X", plays: func(t *testing.T, w *trial) {
		w.Enemies[0].hunt()
		w.until(EnemyWarned)
		w.aimAt(w.Enemies[0].Pos)
		w.Enemies[1].Pos = w.Enemies[0].Pos.Add(fixed.Vec{X: fixed.One})
		w.Enemies[1].hunt()
		w.fire()
		w.wait(Second / 4)
		is(t, "harm", w.lost(0), 2*pistolShot)
		is(t, "attacks", len(w.all(EnemyAttacked)), 0)
		is(t, "the state of its friend", w.Enemies[1].State, Flinching)
	}},
	content.TinOpener: {rows: "#P.....w..X", plays: func(t *testing.T, w *trial) {
		w.Enemies[0].Angle = fixed.West
		w.Enemies[0].enter(Startled, maxWait)
		w.Enemies[0].Goal = w.Player(0).Pos
		w.fire()
		is(t, "what it struck", w.all(Shot)[0].Surface, OnShield)
		is(t, "harm", w.lost(0), 2*pistolShot)
		is(t, "its state", w.Enemies[0].State, Flinching)
	}},
	content.PowderBurn: {rows: "#P..f..f..X", plays: func(t *testing.T, w *trial) {
		w.fire()
		is(t, "the near one burns", w.Enemies[0].Burning > 0, true)
		w.finish(0)
		w.fire()
		is(t, "harm to the far one", w.lost(1), pistolShot)
		is(t, "it burns", w.Enemies[1].Burning > 0, false)
	}},
	content.Headsman: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.fire()
		is(t, "alive with 48 of 65", w.Enemies[0].Alive(), true)
		w.fire()
		is(t, "alive with 31", w.Enemies[0].Alive(), false)
	}},
	content.Bloodhound: {rows: "#P.......# #......f.X", plays: func(t *testing.T, w *trial) {
		w.arm(content.Plasma)
		w.fire()
		w.wait(Second)
		is(t, "harm beside the line of fire", w.lost(0), content.Bolt.Damage*3/2)
	}},
	content.Pact: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.fire()
		is(t, "harm dealt", w.lost(0), pistolShot*5/2)
		is(t, "harm taken", w.bear(20, ByBullet), 25)
	}},
	content.Grapeshot: {rows: "#PM.M..X", plays: func(t *testing.T, w *trial) {
		w.arm(content.Shotgun)
		w.fire()
		is(t, "harm to the first", w.lost(0), grapePellets*content.Shotgun.Damage)
		within(t, "harm to the second", w.lost(1), w.lost(0)/2, w.lost(0))
	}},
	content.Trident: {rows: "#P.M..X", plays: func(t *testing.T, w *trial) {
		w.arm(content.Plasma)
		w.fire()
		w.wait(Second)
		is(t, "bolts", len(w.all(MissileLaunched)), 3)
		is(t, "harm", w.lost(0), 3*(content.Bolt.Damage*2/3))
	}},
	content.Sapper: {rows: "#P.f.# #..f.X", plays: func(t *testing.T, w *trial) {
		w.arm(content.Plasma)
		w.fire()
		w.wait(Second / 2)
		within(t, "harm to the bystander", w.lost(1), 10, content.Bolt.Damage)
		is(t, "the player's health", w.Player(0).Health, MaxHealth)
	}},
	content.HairTrigger: {rows: "#P........X", plays: func(t *testing.T, w *trial) {
		w.arm(content.Rifle)
		w.hold(Cmd{Alt: true}, 1)
		is(t, "shots at once", len(w.all(WeaponFired)), 1)
		is(t, "time to the next", w.Player(0).Hands.Duration, content.Rifle.Second.Cycle*2/3)
		is(t, "a first fire's time", w.Player(0).Figures(content.Shotgun, false).Cycle, content.Shotgun.Cycle*2/3)
	}},

	content.Tinder: {rows: "#P.....ff..f.X", plays: func(t *testing.T, w *trial) {
		w.fire()
		w.wait(2 * burnTime)
		const burnt = burnDamage * int32(burnTime/burnPeriod)
		is(t, "harm down the row", [3]int32{w.lost(0), w.lost(1), w.lost(2)}, [3]int32{pistolShot + burnt, burnt, 0})
	}},
	content.Wildfire: {rows: "#P...g.f......f.X", with: content.Tinder, plays: func(t *testing.T, w *trial) {
		w.finish(0)
		is(t, "harm near and far", [2]int32{w.lost(1), w.lost(2)}, [2]int32{wildfireDamage, 0})
		is(t, "the near one burns", w.Enemies[1].Burning > 0, true)
	}},
	content.Bellows: {rows: "#P.....M..X", with: content.Tinder, plays: func(t *testing.T, w *trial) {
		w.Player(0).Health = 50
		w.Options.Invulnerable = true
		w.fire()
		w.wait(2 * burnTime)
		is(t, "harm", w.lost(0), pistolShot+2*burnDamage*int32(burnTime/burnPeriod))
		w.finish(0)
		is(t, "health", w.Player(0).Health, 50+bellowsHealth)
	}},
	content.Rime: {rows: "#P.....ff..f.X", plays: func(t *testing.T, w *trial) {
		w.Enemies[0].hunt()
		w.Player(0).Knack.Dealt = freezePeriod - 1
		w.fire()
		is(t, "who else is frozen", [2]bool{w.Enemies[1].Frozen > 0, w.Enemies[2].Frozen > 0}, [2]bool{true, false})
		at := w.Enemies[0].Pos
		w.wait(Second)
		is(t, "its place", w.Enemies[0].Pos, at)
		is(t, "its attacks", len(w.all(EnemyAttacked)), 0)
		w.until(EnemyAttacked)
	}},
	content.Shatter: {rows: threeInRow, with: content.Rime, plays: func(t *testing.T, w *trial) {
		w.Enemies[0].Frozen = freezeTime
		w.fire()
		is(t, "harm", w.lost(0), 2*pistolShot)
		w.fire()
		is(t, "the next is frozen", w.Enemies[1].Frozen > 0, true)
	}},
	content.ColdShoulder: {rows: "#h.P.f.....f.X", plays: func(t *testing.T, w *trial) {
		w.Enemies[0].hunt()
		w.until(PlayerHurt)
		is(t, "who else is frozen", [2]bool{w.Enemies[1].Frozen > 0, w.Enemies[2].Frozen > 0}, [2]bool{true, false})
		w.wait(freezeTime)
		is(t, "bites", len(w.all(PlayerHurt)), 1)
	}},
	content.Galvanism: {rows: "#P...f.f.f.f.X", plays: func(t *testing.T, w *trial) {
		w.fire()
		w.fire()
		is(t, "harm to the next after 34", w.lost(1), 0)
		w.fire()
		is(t, "harm down the row after 51", [3]int32{w.lost(1), w.lost(2), w.lost(3)}, [3]int32{arcDamage, arcDamage, 0})
	}},
	content.Thunderhead: {rows: "#f..P.........f.X", plays: func(t *testing.T, w *trial) {
		w.wait(stormRest * 3 / 2)
		is(t, "harm behind and far off", [2]int32{w.lost(0), w.lost(1)}, [2]int32{2 * stormDamage, 0})
	}},

	content.Leech: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.Player(0).Health = 50
		w.finish(0)
		is(t, "health", w.Player(0).Health, 50+leechHealth)
	}},
	content.Salvage: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.finish(0)
		is(t, "armour", w.Player(0).Armour, salvageArmour)
		w.Player(0).Armour = 50
		is(t, "harm", w.bear(30, ByBullet), 15)
	}},
	content.Gleaner: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.finish(0)
		is(t, "bullets", w.Player(0).Rounds(), PistolStart().Ammo[content.Bullets]+3)
		is(t, "shells", w.Player(0).Ammo[content.Shells], 1)
	}},
	content.PowderKeg: {rows: "#Ph.h.h....h.X", plays: func(t *testing.T, w *trial) {
		w.finish(0)
		is(t, "kills in the chain", w.Tally.Kills, 3)
		is(t, "the player's health", w.Player(0).Health, MaxHealth)
	}},
	content.Spillover: {rows: "#P...g.h.f.X", plays: func(t *testing.T, w *trial) {
		w.finish(0)
		is(t, "kills", w.Tally.Kills, 2)
		is(t, "harm to the third", w.lost(2), content.Guard.Breed.Health)
	}},
	content.Dread: {rows: "#P...g.h.X", plays: func(t *testing.T, w *trial) {
		w.Enemies[1].hunt()
		w.finish(0)
		w.wait(reelTime - 1)
		is(t, "the witness has walked", w.Enemies[1].Walked, 0)
	}},
	content.Frenzy: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.arm(content.Pistol)
		w.finish(0)
		is(t, "shots after a kill", w.shotsIn(Cmd{Fire: true}), 20)
		is(t, "shots after that", w.shotsIn(Cmd{Fire: true}), 10)
	}},
	content.Wisp: {rows: "#f..P.g.g.X", plays: func(t *testing.T, w *trial) {
		w.finish(1)
		w.finish(2)
		w.wait(Second)
		is(t, "harm behind the player", w.lost(0), 2*content.Bolt.Damage)
	}},
	content.Bounty: {rows: threeInRow, plays: func(t *testing.T, w *trial) {
		w.finish(0)
		w.finish(1)
		w.wait(streakTime)
		w.finish(2)
		is(t, "gold", w.Player(0).Purse, bountyGold)
	}},

	content.SecondWind: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.bear(500, ByBlast)
		is(t, "health", w.Player(0).Health, windHealth)
		w.bear(500, ByBlast)
		is(t, "the second time", w.Outcome, Died)
	}},
	content.Briars: {rows: "#P.....ff..f.X", plays: func(t *testing.T, w *trial) {
		w.bear(10, ByBullet)
		w.wait(1)
		is(t, "harm down the row", [3]int32{w.lost(0), w.lost(1), w.lost(2)}, [3]int32{40, 40, 0})
	}},
	content.Aegis: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		is(t, "two blows", [2]int32{w.bear(10, ByBullet), w.bear(10, ByBullet)}, [2]int32{0, 0})
		w.wait(aegisSpan)
		is(t, "one a second later", w.bear(10, ByBullet), 10)
		w.wait(aegisRest)
		is(t, "one after its rest", w.bear(10, ByBullet), 0)
	}},
	content.Knitting: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		w.bear(60, ByBullet)
		w.wait(knitWait - 1)
		is(t, "health while it smarts", w.Player(0).Health, 40)
		w.wait(20 * Second)
		is(t, "health", w.Player(0).Health, knitHealth)
	}},
	content.Blur: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		blows := func() (lost int32) {
			for range 45 {
				lost += w.bear(1, ByBullet)
			}
			return lost
		}
		is(t, "blows that land standing", blows(), 45)
		w.hold(Cmd{Move: fixed.One, Run: true}, Second/2)
		within(t, "and running", blows(), 22, 38)
	}},
	content.Salamander: {rows: "#P.f...f..X", plays: func(t *testing.T, w *trial) {
		is(t, "harm", [3]int32{w.bear(30, ByFloor), w.bear(30, ByBlast), w.bear(30, ByBullet)}, [3]int32{0, 20, 30})
		w.wait(Second / 2)
		is(t, "who burns", [2]bool{w.Enemies[0].Burning > 0, w.Enemies[1].Burning > 0}, [2]bool{true, false})
	}},
	content.Cornered: {rows: "#P........# #f........X", plays: func(t *testing.T, w *trial) {
		w.arm(content.Pistol)
		is(t, "shots in good health", w.shotsIn(Cmd{Fire: true}), 10)
		w.Player(0).Health = MaxHealth/2 - 1
		is(t, "and under half", w.shotsIn(Cmd{Fire: true}), 20)
		w.finish(0)
		is(t, "health after a kill", w.Player(0).Health, MaxHealth/2-1+corneredHealth)
	}},
	content.Rivets: {rows: oneFiend, plays: func(t *testing.T, w *trial) {
		is(t, "harm with no armour", w.bear(27, ByBullet), 27)
		w.Player(0).Armour = 50
		is(t, "and with some", w.bear(27, ByBullet), 12)
	}},
	content.Surfeit: {rows: "#P+..X", plays: func(t *testing.T, w *trial) {
		w.Player(0).Health = 50
		w.forwards(Second)
		is(t, "armour", w.Player(0).Armour, content.Medkit.Gift.Health)
		is(t, "health", w.Player(0).Health, 50+content.Medkit.Gift.Health*3/2)
	}},
	content.Lodestone: {rows: "#f#P..$+r....$X", plays: func(t *testing.T, w *trial) {
		w.wait(2 * Second)
		is(t, "pickups", len(w.all(PickedUp)), 1)
		is(t, "gold", w.Player(0).Purse, content.Coins.Gift.Score/pointsPerGold)
		is(t, "harm from a bullet", w.bear(21, ByBullet), 14)
	}},
	content.Gilding: {rows: "#P$..X", plays: func(t *testing.T, w *trial) {
		w.Player(0).Health = 50
		w.forwards(Second)
		is(t, "gold and health", [2]int32{w.Player(0).Purse, w.Player(0).Health}, [2]int32{15, 50 + gildedHealth})
	}},

	content.Mule: {rows: "#......fP..X", plays: func(t *testing.T, w *trial) {
		w.wait(Second / 2)
		is(t, "harm", w.lost(0), muleDamage)
		within(t, "how far off it is", w.Player(0).Pos.X.Float()-w.Enemies[0].Pos.X.Float(), 3, 4)
	}},
	content.Hobnails: {rows: "#f.P..f..f.X", plays: func(t *testing.T, w *trial) {
		w.Player(0).Angle = fixed.East
		w.hold(Cmd{Kick: true}, KickLands+1)
		is(t, "harm behind, ahead and far off", [3]int32{w.lost(0), w.lost(1), w.lost(2)}, [3]int32{0, sparkDamage, 0})
		is(t, "it burns", w.Enemies[1].Burning > 0, true)
	}},
	content.Quake: {rows: "#f..P..X", plays: func(t *testing.T, w *trial) {
		w.launch(EnemyActor(0), content.Fireball, fixed.East, 0)
		w.hold(Cmd{Kick: true}, KickLands+1)
		is(t, "harm behind the player", w.lost(0), quakeDamage)
		is(t, "missiles", len(w.Missiles), 0)
	}},
}

func TestEveryUpgradeDoesWhatItSaysAndIsSeenTo(t *testing.T) {
	seenInItsShots := Build(0).With(content.Grapeshot, content.Trident, content.HairTrigger)
	for _, u := range content.All[content.Upgrade]() {
		t.Run(u.String(), func(t *testing.T) {
			c := upgradeTrials[u]
			if c.plays == nil {
				t.Fatal("it has no trial")
			}
			w := built(t, c.rows, u, c.with)
			c.plays(t, w)
			is(t, "it is seen to act", w.acts(u) > 0 || seenInItsShots.Has(u), true)
		})
	}
}

func TestUpgradesSetEachOtherOff(t *testing.T) {
	// One bullet glances into a hound, whose blast kills the next, whose kill feeds the player and leaps to the fiend.
	w := built(t, "#P.....####### #.....h.h...fX",
		content.Ricochet, content.Pact, content.PowderKeg, content.Leech, content.Spillover)
	w.Player(0).Health = 50
	w.fire()
	is(t, "kills", w.Tally.Kills, 2)
	is(t, "health", w.Player(0).Health, 50+2*leechHealth)
	within(t, "harm to the fiend", w.lost(2), kegDamage, 3*pistolShot)

	w = built(t, threeInRow, content.Galvanism, content.Tinder)
	w.Player(0).Knack.Dealt = arcPeriod - 1
	w.fire()
	is(t, "lightning carries fire", w.Enemies[2].Burning > 0, true)
}

func TestPerilAddsToTheHarmThatPlayersTake(t *testing.T) {
	l := built(t, oneFiend).Level
	w := &trial{World: reload(t, New(l, Options{Difficulty: content.Normal, Peril: 150})), t: t}
	is(t, "harm", w.bear(10, ByBullet), 25)
}

func TestABuildIsItsOwnersAloneAndIsCarried(t *testing.T) {
	leech := PistolStart()
	leech.Health, leech.Build, leech.Purse = 60, Build(0).With(content.Leech), 7
	plain := leech
	plain.Build = 0
	w := &trial{World: New(drawn(t, "\n########\n#P...ggX\n#......#\n########"), Options{Loadouts: []Loadout{plain, leech}}), t: t}
	w.finish(0)
	is(t, "health after the other's kill", w.Player(1).Health, 60)
	is(t, "what is carried", w.Carry()[1], leech)
}

// builtRomp gives a monkey every upgrade, or for most seeds half of them.
func builtRomp(t *testing.T, seed int64) (*World, *monkey) {
	w, m := romp(melee(t), seed)
	if w.Player(0).Build = everyUpgrade; seed%4 != 0 {
		w.Player(0).Build &= Build(m.roll(1<<30))<<30 | Build(m.roll(1<<30))
	}
	return w, m
}

func TestRandomPlayWithUpgradesBreaksNoRuleAndCanBeSavedAtAnyTick(t *testing.T) {
	for seed := range int64(12) {
		w, m := builtRomp(t, seed)
		saved := reload(t, w)
		for range 15 * Second {
			c := m.cmd()
			events := w.Step(c)
			is(t, "the events are the same", reflect.DeepEqual(events, saved.Step(c)), true)
			checkBodies(t, w)
			if checkCounts(t, w); t.Failed() {
				t.Fatalf("seed %d, tick %d", seed, w.Tick)
			}
			if w.Tick%37 == 0 {
				saved = reload(t, saved)
			}
		}
		is(t, "hash", saved.Hash(), w.Hash())
	}
}

func TestUpgradesAllocateNothing(t *testing.T) {
	is(t, "allocations", alloctest.Count(func() func() {
		w, m := builtRomp(t, 4)
		return func() {
			for range 20 * Second {
				w.Step(m.cmd())
			}
		}
	}), 0)
}

// BenchmarkStepWithEveryUpgrade times a tick in which 600 enemies hunt a player who fires without a pause.
func BenchmarkStepWithEveryUpgrade(b *testing.B) {
	l, armed := warren(b, 600), Loadout{Health: MaxHealth, Weapon: content.Plasma, Weapons: Arsenal(0).With(content.Plasma), Build: everyUpgrade}
	o := Options{Difficulty: content.Normal, Invulnerable: true, Loadouts: []Loadout{armed}}
	w := New(l, o)
	b.ReportAllocs()
	for b.Loop() {
		if w.Tick == 30*Second {
			b.StopTimer()
			w = New(l, o)
			b.StartTimer()
		}
		for i := int(w.Tick % Second); i < len(w.Enemies); i += int(Second) {
			w.alert(EnemyActor(i), w.Player(0), w.Player(0).Pos)
		}
		w.Player(0).Ammo = fullPouch()
		w.Step(Cmd{Move: fixed.One, Turn: 2 * fixed.Degree, Run: true, Fire: true})
	}
}
