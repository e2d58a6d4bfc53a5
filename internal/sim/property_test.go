package sim

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// seeds is the number of games of random play. Raise it for a deeper search.
const seeds = 40

// melee crowds every enemy and mechanism together, so that random play soon meets them all.
func melee(t testing.TB) *level.Level {
	return drawn(t, `
		######/##########
		#.G.O...#.h.#..$#
		#F.r..C.D..f?..u#
		#.P.?..g|.O.#.g.#
		#Z..#...-.o.##D##
		#.+.D~~.R..w..d.#
		#L###O.##?###...#
		#.h..d.0..g.D.M.#
		#.Q..I.....aC...X
		#################`,
		`exit = "clear"`, `legend.0 = { is = "guard", patrol = [[1, 7], [11, 7]] }`,
		`prompt = [{ from = [3, 1], to = [3, 5], text = "Hello" }]`)
}

// A monkey plays at random. It keeps to each course for a while, so that it gets somewhere.
type monkey struct {
	dice
	course Cmd
}

func (m *monkey) cmd() Cmd {
	if m.chance(5) {
		m.course = Cmd{
			Move: fixed.Half + scatter(&m.dice, fixed.One), Strafe: scatter(&m.dice, fixed.One),
			Turn: scatter(&m.dice, 4*fixed.Degree), Run: m.chance(70), Fire: m.chance(40), Alt: m.chance(15),
		}
	}
	c := m.course
	c.Use, c.Inspect, c.Kick = m.chance(10), m.chance(1), m.chance(3)
	if m.chance(2) {
		c.Slot, c.Cycle = uint8(m.roll(8)), int8(m.roll(3)-1)
	}
	return c
}

// romp starts a world for a monkey. The seed also chooses the difficulty, the starting cell and whether it can die.
func romp(l *level.Level, seed int64) (*World, *monkey) {
	m := &monkey{dice: dice(seed)}
	weapons := PistolStart().Weapons.With(content.Rifle, content.Plasma, content.Mortar, content.HarpoonGun)
	if seed%2 == 0 {
		weapons = weapons.With(content.Shotgun)
	}
	w := New(l, Options{
		Difficulty: content.Difficulty(seed) % content.NumDifficulties, Seed: seed, Invulnerable: seed%3 != 0,
		Loadouts: []Loadout{{Health: MaxHealth, Armour: 30, Weapon: content.Knife, Weapons: weapons, Ammo: fullPouch()}},
	})
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Kind.Boss { // so that a few hits bring on its next phase
			e.Health = e.FullHealth()*2/3 + 100
		}
	}
	for {
		cell := level.Point{X: m.roll(l.W), Y: m.roll(l.H)}
		if w.tile(cell).enemy == 0 && w.Place(0, Centre(cell), fixed.East) == nil {
			return w, m
		}
	}
}

// inWall is a second opinion on sunk, in floating point.
func inWall(w *World, b Body, radius fixed.Length) bool {
	touches := func(centre fixed.Vec) bool {
		d := b.Pos.Sub(centre)
		return math.Hypot(max(d.X.Abs().Float()-0.5, 0), max(d.Y.Abs().Float()-0.5, 0)) < radius.Float()
	}
	for i := range int32(9) {
		p := CellOf(b.Pos).Add(level.Point{X: i%3 - 1, Y: i/3 - 1})
		shape := w.Level.At(p).Shape
		shut := shape.Fixed() || shape == level.Screen || shape == level.Door && w.DoorAt(p).Open < fixed.Half
		if shut && touches(Centre(p)) {
			return true
		}
	}
	for _, wall := range w.PushWalls {
		if touches(wall.Pos) {
			return true
		}
	}
	return false
}

// crossesWall is a second opinion on cast, for the walls that never move and the doors that are shut.
func crossesWall(w *World, from, to fixed.Vec) bool {
	r := rayBetween(Spot{Vec: from}, Spot{Vec: to})
	for d := standOff; d < r.reach-2*standOff; d += standOff {
		p := CellOf(r.at(d))
		cell, inside := w.Level.At(p), r.at(d).Sub(Centre(p))
		if cell.Shape.Fixed() && max(inside.X.Abs(), inside.Y.Abs()) < fixed.Half-standOff {
			return true
		}
		next := r.at(d + standOff).Sub(Centre(p))
		if !cell.NorthSouth {
			inside.X, next.X = inside.Y, next.Y
		}
		if door := w.DoorAt(p); door != nil && door.Open+door.Last == 0 && (inside.X < 0) != (next.X < 0) {
			return true
		}
	}
	return false
}

func checkBodies(t *testing.T, w *World) {
	is(t, "the player is in a wall", inWall(w, w.Player(0).Body, PlayerRadius), false)
	for _, e := range w.Enemies {
		is(t, "an enemy is in a wall", e.Alive() && inWall(w, e.Body, e.breed().Radius), false)
		is(t, "alive", e.Alive(), e.Health > 0)
		within(t, "an enemy's health", e.Health, 0, e.FullHealth())
	}
}

func checkCounts(t *testing.T, w *World) {
	limited, tally := w.Player(0).Loadout, w.Tally
	limited.limit(content.Standard)
	is(t, "loadout", w.Player(0).Loadout, limited)
	w.count()
	is(t, "tally", tally, w.Tally)
}

func checkHarm(t *testing.T, w *World, events []Event) {
	for _, e := range events {
		within(t, "amount", e.Amount, 0, math.MaxInt32)
		hurts := (e.Kind == PlayerHurt || e.Kind == EnemyHurt) && (e.Harm == ByBlast || e.Harm == ByBlow && e.By.IsEnemy())
		if (hurts || e.Kind == Shot || e.Kind == Stabbed) && crossesWall(w, e.From, e.At) {
			t.Errorf("this passed a wall: %+v", e)
		}
	}
	for _, m := range w.Missiles {
		is(t, "a missile passed a wall", crossesWall(w, m.Last, m.Pos), false)
	}
}

func TestRandomPlayBreaksNoRule(t *testing.T) {
	l := melee(t)
	var seen [NumEventKinds]bool
	for seed := range int64(seeds) {
		w, m := romp(l, seed)
		for range 25 * Second {
			events := w.Step(m.cmd())
			checkBodies(t, w)
			checkCounts(t, w)
			if checkHarm(t, w, events); t.Failed() {
				t.Fatalf("seed %d, tick %d", seed, w.Tick)
			}
			for _, e := range events {
				seen[e.Kind] = true
			}
		}
	}
	formatTwo := []EventKind{
		Landed, LiftMoving, LiftStopped, DoorLocked, SwitchReset, EnemyArriving, EnemyAppeared, ItemAppeared,
		LightLit, LightDied, Teleported, Answered, GoalMet, WallBroke, PowerFading, PowerEnded, Warded,
	}
	for what := Footstep; what < ExitOpened; what++ {
		if !seen[what] && !slices.Contains(formatTwo, what) {
			t.Errorf("play never came to an event of kind %d", what)
		}
	}
}

// reload restores a world from its own snapshot.
func reload(t *testing.T, w *World) *World {
	t.Helper()
	restored, err := Restore(w.Level, w.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	return restored
}

func TestSavingAtAnyTickChangesNothing(t *testing.T) {
	l := melee(t)
	for seed := range int64(seeds / 8) {
		w, m := romp(l, seed)
		saved := reload(t, w)
		for range 20 * Second {
			c := m.cmd()
			if !reflect.DeepEqual(w.Step(c), saved.Step(c)) {
				t.Fatalf("seed %d: the events differ at tick %d", seed, w.Tick)
			}
			saved = reload(t, saved)
		}
		is(t, "hash", saved.Hash(), w.Hash())
		is(t, "tally", saved.Tally, w.Tally)
	}
}

// scramble sets one in so many of the numbers and flags in a value to something awkward, and cuts some lists short.
func scramble(random *rand.Rand, v reflect.Value, oneIn int) {
	awkward := []int64{0, 1, 2, 5, 11, -1, -2, 255, math.MinInt32, math.MaxInt32, random.Int64N(20 << 16), random.Int64()}
	n := awkward[random.IntN(len(awkward))]
	switch chosen := random.IntN(oneIn) == 0; {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			scramble(random, v.Field(i), oneIn)
		}
	case v.Kind() == reflect.Slice && chosen:
		v.SetLen(v.Len() / 2)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			scramble(random, v.Index(i), oneIn)
		}
	case !chosen:
	case v.Kind() == reflect.Pointer:
		v.SetZero()
	case v.CanInt():
		v.SetInt(n)
	case v.CanUint():
		v.SetUint(uint64(n))
	default:
		v.SetBool(!v.Bool())
	}
}

func TestAnySnapshotThatRestoresCanBePlayed(t *testing.T) {
	l, random := melee(t), rand.New(rand.NewPCG(1, 2))
	const tries = seeds * 25
	played := 0
	source, m := romp(l, 1)
	for try := range tries {
		if try%100 == 0 {
			source, m = romp(l, int64(try/100))
		}
		for range 5 {
			source.Step(m.cmd())
		}
		s := source.Snapshot()
		s.Options.Loadouts = slices.Clone(s.Options.Loadouts)
		scramble(random, reflect.ValueOf(&s).Elem(), 10+random.IntN(60))
		w, err := Restore(l, s)
		if err != nil {
			continue
		}
		played++
		for range Second {
			w.Step(m.cmd())
		}
		checkCounts(t, w)
		if played%20 == 0 {
			reload(t, w)
		}
	}
	within(t, "snapshots that restored", played, tries/10, tries*9/10)
}

func TestATickAllocatesNothing(t *testing.T) {
	l := melee(t)
	for seed := range int64(8) {
		is(t, "allocations", alloctest.Count(func() func() {
			w, m := romp(l, seed)
			return func() {
				for range 20 * Second {
					w.Step(m.cmd())
				}
			}
		}), 0)
	}
}

// The hash changes with any change to the rules. It must be the same on every platform.
func TestScriptedRunHasOneHash(t *testing.T) {
	w, m := romp(melee(t), 1)
	for range 60 * Second {
		w.Step(m.cmd())
	}
	is(t, "kills", w.Tally.Kills, 11)
	is(t, "hash", w.Hash(), 18105133278871367552)
}
