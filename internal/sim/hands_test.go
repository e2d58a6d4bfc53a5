package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

func TestHoldingFireRepeatsAtTheWeaponsPace(t *testing.T) {
	for weapon, shots := range map[*content.Weapon]int{
		content.Knife: 26, content.Pistol: 23, content.Shotgun: 10, content.Rifle: 78, content.Plasma: 60,
	} {
		w := world(t, hall)
		w.arm(weapon)
		w.hold(Cmd{Fire: true}, 1)
		is(t, "shots in the first tick", len(w.all(WeaponFired)), 1)
		w.hold(Cmd{Fire: true}, 9*Second-1)
		is(t, weapon.String()+" shots", len(w.all(WeaponFired)), shots)
		is(t, weapon.String()+" rounds", w.Player(0).Rounds(), max(weapon.Ammo.Max()-int32(shots), 0))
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
	w.arm(content.Shotgun)
	w.fire()
	is(t, "pellets", len(w.all(Shot)), 7)
	within(t, "spread", w.widest(), 4*fixed.Degree, 6*fixed.Degree)
}

func TestRifleSpreadsWhileHeldAndSteadiesAfter(t *testing.T) {
	w := world(t, hall)
	w.arm(content.Rifle)
	w.hold(Cmd{Fire: true}, 3*Second)
	within(t, "held", w.widest(), 4*fixed.Degree, 7*fixed.Degree)
	w.wait(Second / 2)
	w.fire()
	within(t, "rested", w.widest(), 0, fixed.Degree/2)
}

func TestPlasmaBoltsTakeTimeToArrive(t *testing.T) {
	w := world(t, hall, `thing = [{ is = "fiend", at = [10, 3] }]`)
	w.freeze()
	w.arm(content.Plasma)
	w.fire()
	is(t, "in flight", len(w.Missiles), 1)
	is(t, "damage", w.until(EnemyHurt).Amount, content.Plasma.Damage)
	within(t, "ticks", w.Tick, Second/2, Second*6/10)
	is(t, "in flight", len(w.Missiles), 0)
}

func TestKnifeIsSilentAndDeadlyToTheUnaware(t *testing.T) {
	w := world(t, `
		#######
		#Pw..g#
		#######`, `legend.w = { is = "bulwark", facing = "east" }`, `legend.g = { is = "guard", facing = "east" }`)
	w.arm(content.Knife)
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
		w.arm(content.Knife)
		w.fire()
		is(t, "damage", w.all(EnemyHurt)[0].Amount, content.Knife.Damage)
	}
}

func TestNewWeaponEquipsItselfAndASecondDoesNot(t *testing.T) {
	w := world(t, `
		########
		#PG...G#
		########`)
	w.forwards(Second / 3)
	is(t, "hands", w.Player(0).Hands.Action, Raising)
	is(t, "weapon", w.Player(0).Weapon, content.Shotgun)
	w.tap(Cmd{Slot: content.Pistol.Slot})
	w.forwards(2 * Second)
	is(t, "weapon", w.Player(0).Weapon, content.Pistol)
	is(t, "shells", w.Player(0).Ammo[content.Shells], 16)
	is(t, "finds", len(w.all(WeaponFound)), 1)
}

func TestChangingWeaponLowersAndRaisesInAThirdOfASecond(t *testing.T) {
	w := world(t, hall)
	w.tap(Cmd{Slot: content.Knife.Slot, Fire: true})
	is(t, "hands", w.Player(0).Hands.Action, Lowering)
	is(t, "the tap is kept for", w.until(WeaponFired).Weapon, content.Knife)
	within(t, "ticks", w.Tick, lowerTime+raiseTime, Second/3)
}

func TestLastRoundClicksAndTheBestWeaponComesUp(t *testing.T) {
	w := world(t, `
		#####
		#P.a#
		#####`)
	w.arm(content.Shotgun)
	w.arm(content.Pistol)
	w.Player(0).Ammo = Pouch{content.Bullets: 1, content.Shells: 1}
	for _, next := range []*content.Weapon{content.Shotgun, content.Knife} {
		empty := w.Player(0).Weapon
		w.fire()
		w.wait(Second)
		is(t, "refusal", w.refusal().Refusal, OutOfAmmo)
		is(t, "of", w.refusal().Weapon, empty)
		is(t, "weapon", w.Player(0).Weapon, next)
	}
	w.forwards(Second)
	is(t, "weapon after finding bullets", w.Player(0).Weapon, content.Pistol)
}

func TestOnlyAWeaponThatCanFireIsChosen(t *testing.T) {
	w := world(t, hall)
	w.Player(0).Weapons = w.Player(0).Weapons.With(content.Shotgun, content.Rifle)
	w.tap(Cmd{Slot: content.Plasma.Slot})
	is(t, "plasma gun", w.refusal().Refusal, NotCarried)
	w.tap(Cmd{Slot: content.Shotgun.Slot})
	is(t, "shotgun", w.refusal().Refusal, OutOfAmmo)
	for _, want := range []*content.Weapon{content.Rifle, content.Knife, content.Pistol} {
		w.tap(Cmd{Cycle: 1})
		is(t, "next", w.Player(0).Hands.Next, want)
	}
	w.tap(Cmd{Cycle: -1})
	is(t, "previous", w.Player(0).Hands.Next, content.Knife)
}

func TestFiringCutsAnInspectionShort(t *testing.T) {
	w := world(t, hall)
	w.tap(Cmd{Inspect: true})
	is(t, "hands", w.Player(0).Hands.Action, Inspecting)
	w.hold(Cmd{Fire: true}, 1)
	is(t, "hands", w.Player(0).Hands.Action, Firing)
}
