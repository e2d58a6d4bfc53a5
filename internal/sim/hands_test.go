package sim

import (
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

func TestHoldingFireRepeatsAtTheWeaponsPace(t *testing.T) {
	for weapon, shots := range map[kind.Weapon]int{
		kind.Knife: 26, kind.Pistol: 23, kind.Shotgun: 10, kind.Rifle: 78, kind.Plasma: 60,
	} {
		w := world(t, hall)
		w.arm(weapon)
		w.hold(Cmd{Fire: true}, 1)
		is(t, "shots in the first tick", len(w.all(WeaponFired)), 1)
		w.hold(Cmd{Fire: true}, 9*Second-1)
		is(t, weapon.String()+" shots", len(w.all(WeaponFired)), shots)
		is(t, weapon.String()+" rounds", w.Player.Rounds(), max(MaxAmmo(weapons[weapon].Ammo)-int32(shots), 0))
	}
}

func TestATapJustBeforeTheWeaponIsReadyIsKept(t *testing.T) {
	for gap, shots := range map[Ticks]int{2: 1, 16: 2} {
		w := world(t, hall)
		w.tap(Cmd{Fire: true})
		w.wait(gap)
		w.tap(Cmd{Fire: true})
		w.wait(Second)
		is(t, "shots", len(w.all(WeaponFired)), shots)
	}
}

// widest returns how far the shots so far have strayed from east, and forgets them.
func (w *trial) widest() (stray fixed.Turn) {
	for _, shot := range w.all(Shot) {
		stray = max(stray, fixed.East.To(shot.At.Sub(shot.From).Angle()).Abs())
	}
	w.log = nil
	return stray
}

func TestPistolIsExact(t *testing.T) {
	w := world(t, hall)
	w.hold(Cmd{Fire: true}, 5*Second)
	shot := w.all(Shot)[0]
	is(t, "hit", shot.At, vec(15, 3.5))
	is(t, "face", shot.Normal, fixed.West.Vec())
	is(t, "stray", w.widest(), 0)
}

func TestShotgunSpreadsSevenPellets(t *testing.T) {
	w := world(t, hall)
	w.arm(kind.Shotgun)
	w.fire()
	is(t, "pellets", len(w.all(Shot)), 7)
	within(t, "spread", w.widest(), 4*fixed.Degree, 6*fixed.Degree)
}

func TestRifleSpreadsWhileHeldAndSteadiesAfter(t *testing.T) {
	w := world(t, hall)
	w.arm(kind.Rifle)
	w.hold(Cmd{Fire: true}, 3*Second)
	within(t, "held", w.widest(), 4*fixed.Degree, 7*fixed.Degree)
	w.wait(Second / 2)
	w.fire()
	within(t, "rested", w.widest(), 0, fixed.Degree/2)
}

func TestPlasmaBoltsTakeTimeToArrive(t *testing.T) {
	w := world(t, hall, `thing = [{ is = "fiend", at = [10, 3] }]`)
	w.freeze()
	w.arm(kind.Plasma)
	w.fire()
	is(t, "in flight", len(w.Missiles), 1)
	is(t, "damage", w.until(EnemyHurt).Amount, weapons[kind.Plasma].Damage)
	within(t, "ticks", w.Tick, Second/2, Second*6/10)
	is(t, "in flight", len(w.Missiles), 0)
}

func TestKnifeIsSilentAndDeadlyToTheUnaware(t *testing.T) {
	w := world(t, `
		#######
		#Pw..g#
		#######`, `legend.w = { is = "bulwark", facing = "east" }`, `legend.g = { is = "guard", facing = "east" }`)
	w.arm(kind.Knife)
	w.fire()
	is(t, "kills", w.Tally.Kills, 1)
	is(t, "harm", w.all(EnemyDied)[0].Harm, BySneak)
	w.fire()
	is(t, "the guard is awake", w.Enemies[1].Awake(), false)
}

func TestKnifeDoesPlainDamageToTheAwareAndToBosses(t *testing.T) {
	w := world(t, hall, `thing = [{ is = "fiend", at = [2, 3] }]`)
	w.freeze()
	boss := world(t, hall, `thing = [{ is = "regent", at = [2, 3], facing = "east" }]`)
	for _, w := range []*trial{w, boss} {
		w.arm(kind.Knife)
		w.fire()
		is(t, "damage", w.all(EnemyHurt)[0].Amount, weapons[kind.Knife].Damage)
	}
}

func TestNewWeaponEquipsItselfAndASecondDoesNot(t *testing.T) {
	w := world(t, `
		########
		#PG...G#
		########`)
	w.forwards(Second / 3)
	is(t, "hands", w.Player.Hands.Action, Raising)
	is(t, "weapon", w.Player.Weapon, kind.Shotgun)
	w.tap(Cmd{Slot: Slot(kind.Pistol)})
	w.forwards(2 * Second)
	is(t, "weapon", w.Player.Weapon, kind.Pistol)
	is(t, "shells", w.Player.Ammo[kind.Shells], 16)
	is(t, "finds", len(w.all(WeaponFound)), 1)
}

func TestChangingWeaponLowersAndRaisesInAThirdOfASecond(t *testing.T) {
	w := world(t, hall)
	w.tap(Cmd{Slot: Slot(kind.Knife), Fire: true})
	is(t, "hands", w.Player.Hands.Action, Lowering)
	is(t, "the tap is kept for", w.until(WeaponFired).Weapon, kind.Knife)
	within(t, "ticks", w.Tick, lowerTime+raiseTime, Second/3)
}

func TestLastRoundClicksAndTheBestWeaponComesUp(t *testing.T) {
	w := world(t, `
		#####
		#P.a#
		#####`)
	w.arm(kind.Shotgun)
	w.arm(kind.Pistol)
	w.Player.Ammo = Pouch{kind.Bullets: 1, kind.Shells: 1}
	for _, next := range []kind.Weapon{kind.Shotgun, kind.Knife} {
		empty := w.Player.Weapon
		w.fire()
		w.wait(Second)
		is(t, "refusal", w.refusal().Refusal, OutOfAmmo)
		is(t, "of", w.refusal().Weapon, empty)
		is(t, "weapon", w.Player.Weapon, next)
	}
	w.forwards(Second)
	is(t, "weapon after finding bullets", w.Player.Weapon, kind.Pistol)
}

func TestOnlyAWeaponThatCanFireIsChosen(t *testing.T) {
	w := world(t, hall)
	w.Player.Weapons[kind.Shotgun], w.Player.Weapons[kind.Rifle] = true, true
	w.tap(Cmd{Slot: Slot(kind.Plasma)})
	is(t, "plasma gun", w.refusal().Refusal, NotCarried)
	w.tap(Cmd{Slot: Slot(kind.Shotgun)})
	is(t, "shotgun", w.refusal().Refusal, OutOfAmmo)
	for _, want := range []kind.Weapon{kind.Rifle, kind.Knife, kind.Pistol} {
		w.tap(Cmd{Cycle: 1})
		is(t, "next", w.Player.Hands.Next, want)
	}
	w.tap(Cmd{Cycle: -1})
	is(t, "previous", w.Player.Hands.Next, kind.Knife)
}

func TestFiringCutsAnInspectionShort(t *testing.T) {
	w := world(t, hall)
	w.tap(Cmd{Inspect: true})
	is(t, "hands", w.Player.Hands.Action, Inspecting)
	w.hold(Cmd{Fire: true}, 1)
	is(t, "hands", w.Player.Hands.Action, Firing)
}
