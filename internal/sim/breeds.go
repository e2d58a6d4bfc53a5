package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

// A Breed is the figures of one kind of enemy, at normal difficulty.
type Breed struct {
	Health int32
	Score  int32
	Drop   kind.Thing
	Radius fixed.Length // of its body; shots hit within HitMargin of that
	Speed  fixed.Length // tiles a second
	Turn   fixed.Turn   // in a tick
	Keep   fixed.Length // the distance that it likes to fight from; 0 to close in
	Flinch int32        // percent of hits that interrupt it
	Shield fixed.Turn   // how far its shield covers to each side of straight ahead

	OpensDoors bool
	Lurks      bool // always lies in ambush, and sees all round itself, but only as far as LurkSight
	Dodges     bool // darts aside when it is aimed at
	Calls      bool // raises the alarm
	Metal      bool // throws sparks, not blood
	Stomps     bool // its steps are heard

	// Phases holds the attacks that it makes in turn, for each equal part of its health.
	Phases [][]Attack
}

// HitMargin is how far outside an enemy's body a shot still hits it.
const HitMargin = fixed.One / 12

// An Attack is one signalled move.
type Attack struct {
	Name    string
	Strike  Strike
	Missile MissileKind
	Pose    kind.Pose    // that gives the warning
	Range   fixed.Length // from which it is begun
	Damage  int32        // of each bullet or blow, or at the heart of a blast; a missile has its own
	Blast   fixed.Length // the radius of a slam or a burst

	Warn    Ticks // the player's time to react
	Volleys int32
	Gap     Ticks // from one volley to the next
	Recover Ticks // after the last volley, standing still
	Rest    Ticks // at least, before the next attack

	Fan   int32      // missiles in each volley
	Apart fixed.Turn // between the missiles of a fan
	Sweep fixed.Turn // from one volley to the next
}

// A Strike is the way that an attack does its harm.
type Strike uint8

// The strikes.
const (
	Shoot  Strike = iota + 1 // a bullet, which arrives at once
	Bite                     // a blow within reach
	Launch                   // missiles
	Slam                     // a blast all round the attacker, who is not hurt by it
	Burst                    // a blast that is the attacker's end
)

// tenth is a tenth of a tile, near enough.
const tenth = fixed.One / 10

var (
	rifleShot = Attack{
		Name: "rifle shot", Strike: Shoot, Pose: kind.Aim, Range: 12 * fixed.One, Damage: 9,
		Warn: 33, Volleys: 1, Recover: 14, Rest: 45,
	}
	bite = Attack{
		Name: "bite", Strike: Bite, Pose: kind.Aim, Range: 11 * tenth, Damage: 10,
		Warn: 21, Volleys: 1, Recover: 16, Rest: 18,
	}
	fireball = Attack{
		Name: "fireball", Strike: Launch, Missile: Fireball, Pose: kind.Aim, Range: 14 * fixed.One,
		Warn: 30, Volleys: 1, Recover: 18, Rest: 50, Fan: 1,
	}
	doubleTap = Attack{
		Name: "double tap", Strike: Shoot, Pose: kind.Aim, Range: 12 * fixed.One, Damage: 7,
		Warn: 24, Volleys: 2, Gap: 11, Recover: 10, Rest: 45,
	}
	longBurst = Attack{
		Name: "long burst", Strike: Shoot, Pose: kind.Aim, Range: 9 * fixed.One, Damage: 6,
		Warn: 42, Volleys: 4, Gap: 9, Recover: 30, Rest: 80,
	}
	burst = Attack{
		Name: "burst", Strike: Burst, Pose: kind.Aim, Range: 13 * tenth, Damage: 50, Blast: 2 * fixed.One,
		Warn: 36, Volleys: 1,
	}

	cannon = Attack{
		Name: "cannon", Strike: Launch, Missile: Shell, Pose: kind.Aim, Range: 20 * fixed.One,
		Warn: 42, Volleys: 1, Recover: 24, Rest: 40, Fan: 1,
	}
	barrage = Attack{
		Name: "barrage", Strike: Launch, Missile: Shell, Pose: kind.Aim, Range: 20 * fixed.One,
		Warn: 42, Volleys: 3, Gap: 27, Recover: 36, Rest: 40, Fan: 1,
	}
	hammer = Attack{
		Name: "hammer", Strike: Slam, Missile: Fireball, Pose: kind.Signal, Range: 20 * fixed.One,
		Damage: 50, Blast: 3 * fixed.One, Warn: 54, Volleys: 1, Recover: 54, Rest: 40, Fan: 12, Apart: fixed.Circle / 12,
	}
	doubleHammer = Attack{
		Name: "double hammer", Strike: Slam, Missile: Fireball, Pose: kind.Signal, Range: 20 * fixed.One,
		Damage: 50, Blast: 3 * fixed.One, Warn: 54, Volleys: 2, Gap: 42, Recover: 60, Rest: 40,
		Fan: 12, Apart: fixed.Circle / 12, Sweep: fixed.Circle / 24,
	}

	trident = Attack{
		Name: "trident", Strike: Launch, Missile: Orb, Pose: kind.Aim, Range: 20 * fixed.One,
		Warn: 36, Volleys: 2, Gap: 30, Recover: 20, Rest: 36, Fan: 3, Apart: 22 * fixed.Degree,
	}
	lash = Attack{
		Name: "lash", Strike: Launch, Missile: Orb, Pose: kind.Aim, Range: 20 * fixed.One,
		Warn: 36, Volleys: 8, Gap: 9, Recover: 36, Rest: 36, Fan: 1,
	}
	crown = Attack{
		Name: "crown", Strike: Launch, Missile: Orb, Pose: kind.Signal, Range: 20 * fixed.One,
		Warn: 54, Volleys: 2, Gap: 36, Recover: 54, Rest: 36, Fan: 14, Apart: fixed.Circle / 14, Sweep: fixed.Circle / 28,
	}
	spiral = Attack{
		Name: "spiral", Strike: Launch, Missile: Orb, Pose: kind.Signal, Range: 20 * fixed.One,
		Warn: 54, Volleys: 12, Gap: 12, Recover: 72, Rest: 36, Fan: 5, Apart: fixed.Circle / 5, Sweep: 17 * fixed.Degree,
	}
)

var breeds = [kind.NumThings]Breed{
	kind.Guard: {
		Health: 30, Score: 100, Drop: kind.Clip, Radius: PlayerRadius, Speed: 16 * tenth, Turn: 7 * fixed.Degree,
		Keep: 4 * fixed.One, Flinch: 80, OpensDoors: true, Phases: [][]Attack{{rifleShot}},
	},
	kind.Hound: {
		Health: 20, Score: 150, Radius: PlayerRadius, Speed: 4 * fixed.One, Turn: 12 * fixed.Degree,
		Flinch: 100, Phases: [][]Attack{{bite}},
	},
	kind.Fiend: {
		Health: 65, Score: 300, Radius: PlayerRadius, Speed: 15 * tenth, Turn: 7 * fixed.Degree,
		Keep: 5 * fixed.One, Flinch: 50, OpensDoors: true, Phases: [][]Attack{{fireball}},
	},
	kind.Officer: {
		Health: 50, Score: 400, Drop: kind.Clip, Radius: PlayerRadius, Speed: 26 * tenth, Turn: 12 * fixed.Degree,
		Keep: 5 * fixed.One, Flinch: 50, OpensDoors: true, Dodges: true, Calls: true, Phases: [][]Attack{{doubleTap}},
	},
	kind.Bulwark: {
		Health: 120, Score: 600, Drop: kind.ShellPack, Radius: fixed.One * 3 / 8, Speed: fixed.One, Turn: fixed.Degree,
		Keep: 2 * fixed.One, Flinch: 20, Shield: 55 * fixed.Degree, OpensDoors: true, Metal: true, Stomps: true,
		Phases: [][]Attack{{longBurst}},
	},
	kind.Drifter: {
		Health: 15, Score: 200, Radius: PlayerRadius, Speed: 24 * tenth, Turn: 9 * fixed.Degree,
		Lurks: true, Phases: [][]Attack{{burst}},
	},
	kind.Smelter: {
		Health: 1800, Score: 5000, Radius: maxRadius, Speed: 13 * tenth, Turn: 4 * fixed.Degree,
		Keep: 2 * fixed.One, OpensDoors: true, Metal: true, Stomps: true,
		Phases: [][]Attack{{cannon, cannon, hammer}, {barrage, hammer}, {barrage, doubleHammer}},
	},
	kind.Regent: {
		Health: 3300, Score: 10000, Radius: maxRadius, Speed: 18 * tenth, Turn: 6 * fixed.Degree,
		Keep: 6 * fixed.One, OpensDoors: true,
		Phases: [][]Attack{{trident, trident, crown}, {lash, trident, crown}, {lash, spiral, trident, crown}},
	},
}

// maxRadius lets the largest body through a doorway, and keeps two that touch in neighbouring cells.
const maxRadius = fixed.One * 42 / 100

// BreedOf returns the figures of a kind of enemy. They must not be changed.
func BreedOf(enemy kind.Thing) *Breed { return &breeds[enemy] }

// A Skill is how quick and hard enemies are at one difficulty. Their health is the same at all of them.
type Skill struct {
	React    Ticks // from noticing the player to acting
	Damage   int32 // percent of the damage that the player takes
	Accuracy int32 // percent of a bullet's chance to hit
	Warn     int32 // percent of the warning before an attack
	Rest     int32 // percent of the rest between attacks
	Speed    int32 // percent of the speed of enemies and their missiles
	Ammo     int32 // percent of the ammunition in a pickup
}

var skills = [kind.NumDifficulties]Skill{
	kind.Easy:   {React: 42, Damage: 50, Accuracy: 80, Warn: 130, Rest: 140, Speed: 85, Ammo: 150},
	kind.Normal: {React: 24, Damage: 100, Accuracy: 100, Warn: 100, Rest: 100, Speed: 100, Ammo: 100},
	kind.Hard:   {React: 18, Damage: 125, Accuracy: 110, Warn: 90, Rest: 75, Speed: 110, Ammo: 100},
	kind.Dire:   {React: 12, Damage: 160, Accuracy: 120, Warn: 80, Rest: 50, Speed: 120, Ammo: 100},
}

// SkillOf returns the figures of a difficulty.
func SkillOf(d kind.Difficulty) Skill { return skills[d] }

func percent[N ~int32](n N, p int32) N { return N(int64(n) * int64(p) / 100) }
