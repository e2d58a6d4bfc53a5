package sim

import (
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// fireSecond pulls the second trigger once, and waits for the weapon.
func (w *trial) fireSecond() {
	w.hold(Cmd{Alt: true}, 1)
	w.wait(w.Player(0).Weapon.Second.Cycle)
}

// armed starts a level in which the enemies are dummies.
func armed(t *testing.T, weapon *content.Weapon, rows string, more ...string) *trial {
	t.Helper()
	w := world(t, rows, more...)
	w.arm(weapon)
	w.freeze()
	return w
}

func (w *trial) wounds(enemy int) int32 {
	return w.Enemies[enemy].FullHealth() - w.Enemies[enemy].Health
}

const (
	longRange = `
		####################
		#..................#
		#P.................X
		#..................#
		##########M#########
		####################`
	shieldFacingWest = `legend.w = { is = "bulwark", facing = "west" }`
)

// atRange returns the long range, with its boss so far from the player.
func atRange(t *testing.T, weapon *content.Weapon, tiles float64) *trial {
	t.Helper()
	w := armed(t, weapon, longRange)
	w.Enemies[0].Pos = vec(1.5+tiles, 2.5)
	return w
}

func TestEachSecondFireCostsAndDealsWhatItsRowSays(t *testing.T) {
	for _, weapon := range content.Standard.Weapons {
		w, f := atRange(t, weapon, 2.5), weapon.Second
		w.fireSecond()
		is(t, weapon.Name+": shots", int32(len(w.all(WeaponFired))), 1+f.Repeats)
		is(t, weapon.Name+": by the second trigger", w.all(WeaponFired)[0].Second, true)
		is(t, weapon.Name+": rounds", weapon.Ammo.Max()-w.Player(0).Rounds(), f.Rounds*(1+f.Repeats))
		if full := f.Damage * (1 + f.Repeats); f.Blast == 0 {
			is(t, weapon.Name+": damage", w.wounds(0), full)
		} else {
			within(t, weapon.Name+": damage", w.wounds(0), full/2, full)
		}
	}
}

func TestNoSecondFireIsBetterInEveryWay(t *testing.T) {
	for _, weapon := range content.Standard.Weapons {
		a, b := weapon.Fire, weapon.Second
		first, second := a.Damage*a.Pellets, b.Damage*b.Pellets*(1+b.Repeats)
		slower := second*int32(a.Cycle) < first*int32(b.Cycle)
		dearer := second*a.Rounds < first*b.Rounds*(1+b.Repeats)
		if !slower && !dearer && b.Spread <= a.Spread || weapon.Trick == "" {
			t.Errorf("the %v's second fire has no cost, or no name", weapon)
		}
	}
}

func TestAWindUpDelaysTheShotAndNoChangeOfWeaponLosesIt(t *testing.T) {
	w := atRange(t, content.Plasma, 9)
	w.hold(Cmd{Alt: true}, 1)
	w.hold(Cmd{Slot: content.Knife.Slot}, content.Plasma.Second.WindUp-1)
	is(t, "shots while it winds up", len(w.all(WeaponFired)), 0)
	w.wait(1)
	is(t, "shots after", len(w.all(WeaponFired)), 1)
}

func TestASecondFireWithTooFewRoundsClicksAndKeepsTheWeapon(t *testing.T) {
	w := atRange(t, content.Plasma, 9)
	w.Player(0).Ammo[content.Charge] = content.Plasma.Second.Rounds - 1
	w.fireSecond()
	is(t, "refusal", w.refusal().Refusal, OutOfAmmo)
	is(t, "weapon", w.Player(0).Weapon, content.Plasma)
	is(t, "shots", len(w.all(WeaponFired)), 0)
}

func TestABurstEndsWithItsRounds(t *testing.T) {
	w := atRange(t, content.Pistol, 2)
	w.Player(0).Ammo[content.Bullets] = 2
	w.fireSecond()
	is(t, "shots", len(w.all(WeaponFired)), 2)
	is(t, "bullets", w.Player(0).Ammo[content.Bullets], 0)
}

func TestOnlyWhatBreachesPassesAShield(t *testing.T) {
	const rows = `
		##########
		#P....w.gX
		##########`
	for _, weapon := range []*content.Weapon{content.Rifle, content.HarpoonGun} {
		w := armed(t, weapon, rows, shieldFacingWest)
		w.Enemies[0].enter(Calling, maxWait)
		w.fire()
		is(t, weapon.Name+": by the first trigger", w.wounds(0)+w.wounds(1), 0)
		w.fireSecond()
		is(t, weapon.Name+": by the second", w.wounds(0), weapon.Second.Damage)
	}
}

func TestAHarpoonGoesThroughALineOnceEachAndStopsAtAWall(t *testing.T) {
	w := armed(t, content.HarpoonGun, `
		##############
		#P.rrr..r.#.r#
		####X#########`, `legend.r = "ram"`)
	w.fire()
	for i, want := range []int32{95, 95, 95, 95, 0} {
		is(t, "wounds", w.wounds(i), want)
	}
	is(t, "missiles left", len(w.Missiles), 0)
}

func TestTheReelBringsAnEnemyToArmsLengthButHardlyMovesABoss(t *testing.T) {
	w := armed(t, content.HarpoonGun, `
		###########
		#P.......fX
		###########`)
	w.fireSecond()
	w.wait(Second * 2 / 3)
	within(t, "distance", w.Enemies[0].Pos.X-w.Player(0).Pos.X, fixed.One, 3*fixed.Half)
	is(t, "state", w.Enemies[0].State, Flinching)

	w = atRange(t, content.HarpoonGun, 8)
	w.fireSecond()
	within(t, "the boss's distance", w.Enemies[0].Pos.X-w.Player(0).Pos.X, 7*fixed.One, 8*fixed.One)
}

func TestABombFindsItsRangeUnderALowCeiling(t *testing.T) {
	for tiles := 3.0; tiles < 16; tiles++ {
		w := atRange(t, content.Mortar, tiles)
		w.hold(Cmd{Fire: true}, 1)
		w.until(Exploded)
		is(t, "bounces", len(w.all(MissileBounced)), 0)
		within(t, "damage", w.wounds(0), 85, content.Bomb.Damage)
	}
}

func TestABombGoesOverCoverThatStopsABullet(t *testing.T) {
	const rows = `
		############
		#P.....c.M.X
		############`
	for weapon, hits := range map[*content.Weapon]bool{content.Pistol: false, content.Mortar: true} {
		w := armed(t, weapon, rows, "height = 5", `legend.c = { is = "wall", height = 1.5 }`)
		w.fire()
		w.wait(2 * Second)
		is(t, weapon.Name+" hits", w.wounds(0) > 0, hits)
	}
}

func TestABombWithNoTargetStillGoesOverCover(t *testing.T) {
	w := armed(t, content.Mortar, `
		##########
		#P..c....X
		##########`, "height = 4", `legend.c = { is = "wall", height = 1 }`)
	w.hold(Cmd{Fire: true}, 1)
	within(t, "where it bursts", w.until(Exploded).At.X, 5*fixed.One, 9*fixed.One)
}

func TestABombComesDownFromALedge(t *testing.T) {
	w := armed(t, content.Mortar, `
		############
		#P^^..M....X
		############`, "height = 6", `legend."^" = { elevation = 3, height = 3 }`)
	w.hold(Cmd{Fire: true}, 1)
	w.until(Exploded)
	within(t, "damage", w.wounds(0), 85, content.Bomb.Damage)
}

func TestABombThatMissesBouncesBurstsAndCanHurtItsThrower(t *testing.T) {
	w := armed(t, content.Mortar, `
		#####
		#P..#
		##X##`)
	w.hold(Cmd{Fire: true}, 1)
	w.until(MissileBounced)
	bounced := w.Tick
	w.until(Exploded)
	is(t, "fuse", w.Tick-bounced, content.Bomb.Fuse)
	within(t, "health lost", MaxHealth-w.Player(0).Health, 1, percent(content.Bomb.Damage, OwnBlast))
}

func TestAPickupLeavesTheMortarInHandWhenNothingElseCanFire(t *testing.T) {
	w := armed(t, content.Mortar, `
		#####
		#P$.X
		#####`)
	w.Player(0).Ammo = Pouch{content.Bombs: 3}
	w.forwards(Second)
	is(t, "pickups", len(w.all(PickedUp)), 1)
	is(t, "weapon", w.Player(0).Weapon, content.Mortar)
}

func TestAMineWaitsForAnEnemyAndNotForItsOwner(t *testing.T) {
	w := armed(t, content.Mortar, longRange)
	w.fireSecond()
	w.forwards(3 * Second)
	is(t, "armed", len(w.all(MineArmed)), 1)
	is(t, "blasts under its owner", len(w.all(Exploded)), 0)
	w.Enemies[0].Pos = w.Missiles[0].Pos.Add(vec(0, 1))
	w.wait(1)
	is(t, "blasts under an enemy", len(w.all(Exploded)), 1)
}

func TestAForgottenMineDiesQuietly(t *testing.T) {
	w := armed(t, content.Mortar, longRange)
	w.fireSecond()
	w.wait(content.Mine.Fuse + Second)
	is(t, "mines and blasts", len(w.Missiles)+len(w.all(Exploded)), 0)
}

// flail uses every weapon, both triggers and the leg.
func flail(tick Ticks) Cmd {
	return Cmd{
		Move: fixed.One, Turn: fixed.Turn(tick/Second%5-2) * fixed.Degree, Slot: uint8(tick/(3*Second)%7 + 1),
		Fire: tick%180 < 80, Alt: tick%180 > 100, Kick: tick%23 == 0,
	}
}

func armoury(t *testing.T) *World {
	t.Helper()
	carried := Loadout{Health: MaxHealth, Weapon: content.Knife, Weapons: Arsenal(0).With(content.Standard.Weapons...), Ammo: fullPouch()}
	return New(drawn(t, `
		############
		#PO..w..pp.#
		#.O.f.g.pp.X
		#..w..f..M.#
		############`, "height = 3", "legend.p = { elevation = -1, height = 4 }"),
		Options{Invulnerable: true, Loadouts: []Loadout{carried}})
}

func TestArmsAllocateNothing(t *testing.T) {
	is(t, "allocations", alloctest.Count(func() func() {
		w := armoury(t)
		return func() {
			for tick := range 21 * Second {
				w.Step(flail(tick))
			}
		}
	}), 0)
}

func TestArmsSurviveASnapshotAtAnyTick(t *testing.T) {
	w := armoury(t)
	for tick := range 21 * Second {
		if w.Step(flail(tick)); tick%7 == 0 {
			if again, err := Restore(w.Level, w.Snapshot()); err != nil || again.Hash() != w.Hash() {
				t.Fatalf("at tick %d the world came back as another, or not at all: %v", tick, err)
			}
		}
	}
}
