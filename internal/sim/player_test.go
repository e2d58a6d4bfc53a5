package sim

import (
	"math"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

const hall = `
	################
	#..............#
	#..............#
	#P.............#
	#..............#
	#..............#
	#..............#
	#..............#
	################`

func TestNoWayOfMovingIsFasterThanForwards(t *testing.T) {
	for name, c := range map[string]struct {
		Cmd
		speed float64
	}{
		"walk":         {Cmd{Move: fixed.One}, 3},
		"creep":        {Cmd{Move: fixed.Half}, 1.5},
		"run":          {Cmd{Move: fixed.One, Run: true}, 5},
		"strafe":       {Cmd{Strafe: fixed.One}, 3},
		"both":         {Cmd{Move: fixed.One, Strafe: fixed.One}, 3},
		"out of range": {Cmd{Move: math.MaxInt32, Strafe: math.MaxInt32, Run: true}, 5},
	} {
		w := world(t, hall)
		w.hold(c.Cmd, Second/2)
		within(t, name, w.Player.Pos.Sub(w.Player.Last).Len().Float()*float64(Second), c.speed-0.01, c.speed)
	}
}

func TestTurningComesBeforeMoving(t *testing.T) {
	w := world(t, hall)
	w.hold(Cmd{Turn: fixed.Quarter, Move: fixed.One}, 1)
	is(t, "heading", w.Player.Angle, fixed.South)
	is(t, "went south", w.Player.Pos.X == w.Player.Last.X && w.Player.Pos.Y > w.Player.Last.Y, true)
}

func TestARunStopsWithinAThirdOfATile(t *testing.T) {
	w := world(t, hall)
	w.hold(Cmd{Move: fixed.One, Run: true}, Second)
	from := w.Player.Pos
	w.wait(Second)
	within(t, "skid", w.Player.Pos.Sub(from).Len(), 0, fixed.One/3)
	is(t, "footsteps", len(w.all(Footstep)), 3)
}

func TestPlayerSlidesAlongAWallWithoutCatchingItsSeams(t *testing.T) {
	w := world(t, hall)
	w.stand(1.5, 1.3, fixed.Degrees(int32(-45)))
	w.forwards(Second / 4)
	for range 4 * Second {
		w.forwards(1)
		within(t, "speed", w.Player.Pos.Sub(w.Player.Last).X.Float()*float64(Second), 2.1, 2.15)
	}
}

func TestBodyKeepsItsWholeRadiusFromACorner(t *testing.T) {
	for y := 1.72; y < 1.99; y += 0.02 {
		w := world(t, `
			#######
			#P....#
			#..#..#
			#######`)
		w.stand(1.5, y, fixed.East)
		for range 3 * Second {
			w.forwards(1)
			within(t, "clearance", fromSquare(vec(3.5, 2.5), w.Player.Pos).Len(), PlayerRadius, farthest)
		}
		within(t, "got past to", w.Player.Pos.X.Float(), 4, 6)
	}
}

func TestWhatStopsABody(t *testing.T) {
	for char, stops := range map[string]bool{
		"#": true, "|": true, "-": true, "D": true, "?": true, "C": true, "O": true, "g": true, "x": false, "t": false,
	} {
		w := world(t, `
			#######
			#P.`+char+`..#
			#######`)
		w.freeze()
		w.forwards(Second)
		w.hold(Cmd{Move: fixed.One, Strafe: fixed.Half, Run: true}, 2*Second)
		is(t, "stopped by "+char, w.Player.Pos.X < fixed.Tiles(4), stops)
	}
}

func TestBodyCannotSqueezeBetweenCorners(t *testing.T) {
	for _, rows := range []string{"\n####\n#P##\n##.#\n####", "\n####\n#PC#\n#C.#\n####", "\n####\n#PC#\n##.#\n####"} {
		w := world(t, rows)
		w.aimAt(vec(2.5, 2.5))
		w.hold(Cmd{Move: fixed.One, Run: true}, 2*Second)
		is(t, "cell", CellOf(w.Player.Pos), w.Level.Start)
	}
}

func TestPickupsGiveWhatTheySay(t *testing.T) {
	w := world(t, `
		##############
		#P!+vasc$u&rb#
		##############`)
	w.Player.Health = 10
	w.forwards(5 * Second)
	is(t, "health", w.Player.Health, 45)
	is(t, "armour", w.Player.Armour, 50)
	is(t, "ammunition", w.Player.Ammo, Pouch{kind.Bullets: 32, kind.Shells: 4, kind.Charge: 30})
	is(t, "score", w.Player.Score, 2600)
	is(t, "keys", w.Player.Keys, KeyRing{kind.RedKey: true, kind.BlueKey: true})
	is(t, "tally", w.Tally, Tally{Treasure: 3, Treasures: 3, Time: 5 * Second})
}

func TestWhatIsNotNeededIsLeftLying(t *testing.T) {
	w := world(t, `
		#######
		#P+VAF#
		#######`)
	w.arm(kind.Rifle)
	w.Player.Armour = MaxArmour
	w.forwards(2 * Second)
	is(t, "pickups", len(w.all(PickedUp)), 0)
	is(t, "refusals", len(w.all(Refused)), 4)

	w.Player.Health, w.Player.Armour, w.Player.Ammo[kind.Bullets] = 99, 99, 149
	w.hold(Cmd{Move: -fixed.One}, 2*Second)
	is(t, "health", w.Player.Health, MaxHealth)
	is(t, "armour", w.Player.Armour, MaxArmour)
	is(t, "ammunition", w.Player.Ammo, maxAmmo)
}

func TestArmourTakesAThirdOfDamageWhileItLasts(t *testing.T) {
	w := world(t, hall)
	w.Player.Armour = 12
	w.hurt(ThePlayer, blow{damage: 30, by: Nobody})
	is(t, "health and armour", [2]int32{w.Player.Health, w.Player.Armour}, [2]int32{80, 2})
	w.hurt(ThePlayer, blow{damage: 30, by: Nobody})
	is(t, "health and armour", [2]int32{w.Player.Health, w.Player.Armour}, [2]int32{52, 0})
}

func TestHarmfulFloorKillsInTimeAndTheDeadDoNothing(t *testing.T) {
	w := world(t, `
		#####
		#P~~#
		#####`)
	w.stand(2.5, 1.5, fixed.East)
	w.wait(Second)
	is(t, "health", w.Player.Health, MaxHealth-2*FloorDamage)
	is(t, "killed by", w.until(PlayerDied).Harm, ByFloor)
	dead := w.Player
	w.hold(Cmd{Move: fixed.One, Fire: true}, Second)
	is(t, "the player", w.Player, dead)
	is(t, "outcome", w.Outcome, Died)
	is(t, "deaths", len(w.all(PlayerDied)), 1)
}

func TestCarryKeepsTheArsenalAndMakesUpHealthAndBullets(t *testing.T) {
	w := world(t, hall)
	w.arm(kind.Shotgun)
	w.Player.Health, w.Player.Ammo[kind.Bullets], w.Player.Keys[kind.RedKey] = 3, 0, true
	next := New(w.Level, Options{Loadout: w.Carry()}).Player
	is(t, "health", next.Health, CarriedHealth)
	is(t, "weapon", next.Weapon, kind.Shotgun)
	is(t, "bullets", next.Ammo[kind.Bullets], PistolStart().Ammo[kind.Bullets])
	is(t, "keys", next.Keys, KeyRing{})
}
