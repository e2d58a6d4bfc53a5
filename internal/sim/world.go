// Package sim owns the rules of the game. A level, the Options and one Cmd a tick decide everything that happens,
// on every platform alike: the rules use sized integers only, and no clock.
//
// A World's exported fields are there to be read between ticks. Only its methods may change them.
package sim

import (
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

// An Item is a pickup or a prop.
type Item struct {
	Kind   kind.Thing `toml:"kind"`
	Pos    fixed.Vec  `toml:"position"`
	Gone   bool       `toml:"gone,omitempty"`  // taken or destroyed, and not to be drawn
	Damage int32      `toml:"damage,omitzero"` // that a barrel has taken
	Fuse   Ticks      `toml:"fuse,omitzero"`   // until a barrel explodes; 0 when it is not alight
}

// A Missile is something in flight, at about the height of the eye.
type Missile struct {
	Kind MissileKind `toml:"kind"`
	Body
	Owner Actor `toml:"owner"`
}

// A Door is the leaf in a door's cell. It slides aside towards the east or the south, so the gap grows from the
// cell's west or north edge.
type Door struct {
	At   level.Point  `toml:"at"`
	Open fixed.Length `toml:"open"`      // from 0, shut, to fixed.One
	Last fixed.Length `toml:"last_open"` // a tick ago
	Hold Ticks        `toml:"hold"`      // it opens, or stays open, until this runs out
}

// A PushWall is a block, one tile square, that slides from its cell to its resting cell.
type PushWall struct {
	At     level.Point `toml:"at"`     // its first cell, which has its material and its Rest
	Pos    fixed.Vec   `toml:"centre"` // of the block
	Last   fixed.Vec   `toml:"last_centre"`
	Motion Motion      `toml:"motion"`
	Found  bool        `toml:"found"` // its secret has been counted
}

// A Motion is what a push-wall is doing.
type Motion uint8

// The motions.
const (
	Unpushed   Motion = iota // in its first cell
	Sliding                  // towards its resting cell
	Retreating               // back, because the player was in its way
	Settled                  // in its resting cell, for good
)

// A Switch is a wall that opens the doors of its link.
type Switch struct {
	At level.Point `toml:"at"`
	On bool        `toml:"on"`
}

// New starts a level.
func New(l *level.Level, o Options) *World {
	w := &World{Level: l, Options: o}
	w.Player.Loadout = PistolStart()
	w.Player.Body = Body{Pos: Centre(l.Start), Last: Centre(l.Start), Angle: fixed.Degrees(l.Facing)}
	return w
}

// Step advances the world one tick. The events are valid until the next call.
func (w *World) Step(c Cmd) []Event {
	w.Player.Angle = w.Player.Angle.Add(c.Turn)
	w.Tick++
	return w.events
}

// ExitOpen reports whether the exits work now.
func (w *World) ExitOpen() bool {
	return w.Level.Exit == level.Reach || w.Tally.Kills == w.Tally.Enemies
}

// Centre returns the middle of a cell.
func Centre(p level.Point) fixed.Vec { return fixed.Centre(p.X, p.Y) }

// CellOf returns the cell that a position is in.
func CellOf(v fixed.Vec) level.Point { return level.Point{X: v.X.Floor(), Y: v.Y.Floor()} }
