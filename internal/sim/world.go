// Package sim owns the rules of the game. A level, the Options and one Cmd a tick decide everything that happens,
// on every platform alike: the rules use sized integers only, and no clock.
//
// A World's exported fields are there to be read between ticks. Only its methods may change them.
package sim

import (
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
)

// Options say how a level is played.
type Options struct {
	Difficulty   kind.Difficulty `toml:"difficulty"`
	Seed         int64           `toml:"seed"`
	Invulnerable bool            `toml:"invulnerable"`
	Loadout      Loadout         `toml:"loadout"` // from World.Carry; the zero value stands for PistolStart
}

// A World is a level being played.
type World struct {
	Level   *level.Level
	Options Options // as it began, so New(w.Level, w.Options) restarts it

	Tick    Ticks
	Outcome Outcome
	Tally   Tally
	Player  Player

	Enemies   []Enemy
	Items     []Item    // each keeps its place, and drops are added at the end
	Missiles  []Missile // in flight; their places change
	Doors     []Door    // these three are in the order of their cells
	PushWalls []PushWall
	Switches  []Switch

	dice     dice
	prompted []bool // for each of the level's Prompts, whether it has been shown

	// The rest is never saved: it follows from what is above, or lasts no longer than a tick.
	grid
	skill  Skill
	events []Event
}

// An Outcome is how a level has ended.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Died
	Won
	WonSecret // by the secret exit
)

// Won reports whether the player has left by an exit of either kind.
func (o Outcome) Won() bool { return o >= Won }

// A Tally counts what the player has done, out of all that the level holds at this difficulty.
type Tally struct {
	Kills, Enemies      int32
	Secrets, AllSecrets int32
	Treasure, Treasures int32
	Time, Par           Ticks // Par is 0 when the level sets none
}

// New starts a level.
func New(l *level.Level, o Options) *World {
	o.Difficulty = min(o.Difficulty, kind.Dire)
	w := &World{Level: l, Options: o, dice: dice(o.Seed), prompted: make([]bool, len(l.Prompts))}
	w.layGrid()
	w.Player = newPlayer(l, o.Loadout)
	for i, t := range l.Things {
		switch {
		case !t.On(o.Difficulty):
		case t.Kind.Class() == kind.Enemy:
			w.Enemies = append(w.Enemies, newEnemy(t, int32(i)))
		default:
			w.Items = append(w.Items, Item{Kind: t.Kind, Pos: Centre(t.At)})
		}
	}
	w.derive()
	return w
}

// derive works out all that follows from the saved state, and makes the room that ticks will need.
func (w *World) derive() {
	w.skill = skills[w.Options.Difficulty]
	w.events = make([]Event, 0, maxEvents)
	w.Items = slices.Grow(w.Items, len(w.Enemies)) // a drop for each
	w.Missiles = slices.Grow(w.Missiles, maxMissiles)
	w.neighbours = make([]neighbour, len(w.Enemies))
	w.crowd = make([]bystander, len(w.Enemies))
	w.indexEnemies()
	w.indexProps()
	w.indexPushWalls()
	w.count()
}

func (w *World) count() {
	t := Tally{
		Enemies: int32(len(w.Enemies)), AllSecrets: int32(len(w.PushWalls)),
		Time: w.Tally.Time, Par: Ticks(w.Level.Par) * Second,
	}
	for i := range w.Enemies {
		if !w.Enemies[i].Alive() {
			t.Kills++
		}
	}
	for _, wall := range w.PushWalls {
		if wall.Found {
			t.Secrets++
		}
	}
	for _, item := range w.Items {
		if gifts[item.Kind].Score > 0 {
			t.Treasures++
			if item.Gone {
				t.Treasure++
			}
		}
	}
	w.Tally = t
}

// Step advances the world one tick. The events are valid until the next call.
// Once the player has died the world goes on without them, and once they have won it holds still.
func (w *World) Step(c Cmd) []Event {
	w.events = w.events[:0]
	w.remember()
	w.indexEnemies()
	if w.Outcome == Playing {
		w.Tally.Time++
		w.movePlayer(c)
		w.pickUp()
		w.use(c)
		w.useWeapon(c) // before the enemies, so the player wins a tied draw
		w.tread()
	}
	if !w.Outcome.Won() {
		w.runEnemies()
		w.moveMissiles()
		w.burnFuses()
		w.movePushWalls()
		w.moveDoors() // last, so a door sees who has just stepped into it
	}
	w.Tick++
	return w.events
}

// remember notes where everything is, before it moves.
func (w *World) remember() {
	w.Player.Last = w.Player.Pos
	for i := range w.Enemies {
		w.Enemies[i].Last = w.Enemies[i].Pos
	}
	for i := range w.Missiles {
		w.Missiles[i].Last = w.Missiles[i].Pos
	}
	for i := range w.Doors {
		w.Doors[i].Last = w.Doors[i].Open
	}
	for i := range w.PushWalls {
		w.PushWalls[i].Last = w.PushWalls[i].Pos
	}
}

// Boss returns the first boss that is awake, whose health bar is to be shown, or nil.
func (w *World) Boss() *Enemy {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Kind.Boss() && e.Awake() {
			return e
		}
	}
	return nil
}

// ExitOpen reports whether the exits work now.
func (w *World) ExitOpen() bool {
	return w.Level.Exit == level.Reach || w.Tally.Kills == w.Tally.Enemies
}

// Centre returns the middle of a cell.
func Centre(p level.Point) fixed.Vec { return fixed.Centre(p.X, p.Y) }

// CellOf returns the cell that a position is in.
func CellOf(v fixed.Vec) level.Point { return level.Point{X: v.X.Floor(), Y: v.Y.Floor()} }
