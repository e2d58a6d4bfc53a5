package sim

import (
	"math"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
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
		within(t, name, w.Player(0).Pos.Sub(w.Player(0).Last).Len().Float()*float64(Second), c.speed-0.01, c.speed)
	}
}

func TestTurningComesBeforeMoving(t *testing.T) {
	w := world(t, hall)
	w.hold(Cmd{Turn: fixed.Quarter, Move: fixed.One}, 1)
	is(t, "heading", w.Player(0).Angle, fixed.South)
	is(t, "went south", w.Player(0).Pos.X == w.Player(0).Last.X && w.Player(0).Pos.Y > w.Player(0).Last.Y, true)
}

func TestARunStopsWithinAThirdOfATile(t *testing.T) {
	w := world(t, hall)
	w.hold(Cmd{Move: fixed.One, Run: true}, Second)
	from := w.Player(0).Pos
	w.wait(Second)
	within(t, "skid", w.Player(0).Pos.Sub(from).Len(), 0, fixed.One/3)
	is(t, "footsteps", len(w.all(Footstep)), 3)
}

func TestPlayerSlidesAlongAWallWithoutCatchingItsSeams(t *testing.T) {
	w := world(t, hall)
	w.stand(1.5, 1.3, fixed.Degrees(int32(-45)))
	w.forwards(Second / 4)
	for range 4 * Second {
		w.forwards(1)
		within(t, "speed", w.Player(0).Pos.Sub(w.Player(0).Last).X.Float()*float64(Second), 2.1, 2.15)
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
			within(t, "clearance", fromSquare(vec(3.5, 2.5), w.Player(0).Pos).Len(), PlayerRadius, farthest)
		}
		within(t, "got past to", w.Player(0).Pos.X.Float(), 4, 6)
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
		is(t, "stopped by "+char, w.Player(0).Pos.X < fixed.Tiles(4), stops)
	}
}

func TestBodyCannotSqueezeBetweenCorners(t *testing.T) {
	for _, rows := range []string{"\n####\n#P##\n##.#\n####", "\n####\n#PC#\n#C.#\n####", "\n####\n#PC#\n##.#\n####"} {
		w := world(t, rows)
		w.aimAt(vec(2.5, 2.5))
		w.hold(Cmd{Move: fixed.One, Run: true}, 2*Second)
		is(t, "cell", CellOf(w.Player(0).Pos), w.Level.Start)
	}
}

func TestPickupsGiveWhatTheySay(t *testing.T) {
	w := world(t, `
		##############
		#P!+vasc$u&rb#
		##############`)
	w.Player(0).Health = 10
	w.forwards(5 * Second)
	is(t, "health", w.Player(0).Health, 45)
	is(t, "armour", w.Player(0).Armour, 50)
	is(t, "ammunition", w.Player(0).Ammo, Pouch{content.Bullets: 32, content.Shells: 4, content.Charge: 30})
	is(t, "score", w.Player(0).Score, 2600)
	is(t, "keys", w.Keys, KeyRing{content.RedKey: true, content.BlueKey: true})
	is(t, "tally", w.Tally, Tally{Treasure: 3, Treasures: 3, Time: 5 * Second})
}

func TestWhatIsNotNeededIsLeftLying(t *testing.T) {
	w := world(t, `
		#######
		#P+VAF#
		#######`)
	w.arm(content.Rifle)
	w.Player(0).Armour = MaxArmour
	w.forwards(2 * Second)
	is(t, "pickups", len(w.all(PickedUp)), 0)
	is(t, "refusals", len(w.all(Refused)), 4)

	w.Player(0).Health, w.Player(0).Armour, w.Player(0).Ammo[content.Bullets] = 99, 99, 149
	w.hold(Cmd{Move: -fixed.One}, 2*Second)
	is(t, "health", w.Player(0).Health, MaxHealth)
	is(t, "armour", w.Player(0).Armour, MaxArmour)
	is(t, "ammunition", w.Player(0).Ammo, fullPouch())
}

func TestArmourTakesAThirdOfDamageWhileItLasts(t *testing.T) {
	w := world(t, hall)
	w.Player(0).Armour = 12
	w.hurt(Seat(0).Actor(), blow{damage: 30, by: Nobody})
	is(t, "health and armour", [2]int32{w.Player(0).Health, w.Player(0).Armour}, [2]int32{80, 2})
	w.hurt(Seat(0).Actor(), blow{damage: 30, by: Nobody})
	is(t, "health and armour", [2]int32{w.Player(0).Health, w.Player(0).Armour}, [2]int32{52, 0})
}

func TestHarmfulFloorKillsInTimeAndTheDeadDoNothing(t *testing.T) {
	w := world(t, `
		#####
		#P~~#
		#####`)
	w.stand(2.5, 1.5, fixed.East)
	w.wait(Second)
	is(t, "health", w.Player(0).Health, MaxHealth-2*FloorDamage)
	is(t, "killed by", w.until(PlayerDied).Harm, ByFloor)
	dead := w.Players[0]
	w.hold(Cmd{Move: fixed.One, Fire: true}, Second)
	is(t, "the player", w.Players[0], dead)
	is(t, "outcome", w.Outcome, Died)
	is(t, "deaths", len(w.all(PlayerDied)), 1)
}

func TestCarryKeepsTheArsenalAndMakesUpHealthAndBullets(t *testing.T) {
	w := world(t, hall)
	w.arm(content.Shotgun)
	w.Player(0).Health, w.Player(0).Ammo[content.Bullets], w.Keys[content.RedKey] = 3, 0, true
	after := New(w.Level, Options{Loadouts: []Loadout{w.Player(0).Carry()}})
	next := after.Player(0)
	is(t, "health", next.Health, CarriedHealth)
	is(t, "weapon", next.Weapon, content.Shotgun)
	is(t, "bullets", next.Ammo[content.Bullets], PistolStart().Ammo[content.Bullets])
	is(t, "keys", after.Keys, KeyRing{})
}
