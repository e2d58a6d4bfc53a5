// Package level owns the level format: what a level holds, its legend and limits, and how it is read and written,
// as a file or as a share code.
package level

import (
	"slices"

	"gloomcast/internal/content"
)

// Format is the newest version of the level format.
const Format = 2

// The limits of a level.
const (
	MaxBytes   = 1 << 20 // in a file
	MaxSide    = 256     // cells each way
	MaxThings  = 4096
	MaxLights  = 1024
	MaxPrompts = 256
	MaxRegions = 512
	MaxPatrol  = 32 // stops
	MaxRadius  = 32 // of a light, in tiles
	MaxGloom   = 100
	MaxPar     = 100*60 - 1 // seconds
	MaxName    = 80         // characters
	MaxText    = 2000       // characters of a story or a prompt
)

// A Level is a place and what is in it at the start. Nothing changes it once it is read, so it may be shared.
type Level struct {
	Content *content.Set // that its things and materials are from

	Name  string
	Story string // shown before play
	Theme content.Theme
	Look
	Exit ExitRule
	Par  int32 // seconds; 0 when the level sets none

	Notes

	W, H   int32
	Cells  []Cell // in rows from the top
	Start  Point
	Facing Degrees

	Things  []Thing
	Lights  []Light
	Prompts []Prompt
	Signs   []Sign

	Triggers []Trigger
	Answers  []Answer
	Goals    []Goal
}

// An ExitRule says when the exit works.
type ExitRule uint8

// The exit rules.
const (
	Reach ExitRule = iota // at any time
	Clear                 // once every enemy is dead
)

var exitRuleNames = [...]string{Reach: "reach", Clear: "clear"}

func (r ExitRule) String() string {
	if int(r) < len(exitRuleNames) {
		return exitRuleNames[r]
	}
	return ""
}

// A Point names a cell: X is its column and Y its row.
type Point struct{ X, Y int32 }

// Add returns the cell that lies the step q from p.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Toward returns the step from p toward q, of at most one cell each way.
func (p Point) Toward(q Point) Point {
	return Point{max(-1, min(q.X-p.X, 1)), max(-1, min(q.Y-p.Y, 1))}
}

// Sides returns the steps to a cell's four neighbours: east, south, west and north.
func Sides() [4]Point { return [4]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} }

// Degrees is a heading, clockwise from east.
type Degrees int32

// A Shape is what a cell does to bodies and to sight.
type Shape uint8

// The shapes.
const (
	Void       Shape = iota // solid, and never seen
	Floor                   // open
	ExitPad                 // floor that ends the level
	Wall                    // solid
	Switch                  // a wall that opens the doors of its Link
	ExitSwitch              // a wall that ends the level
	PushWall                // a wall that slides to its Rest, uncovering a secret
	Door                    // a leaf that slides across the middle of the cell
	Screen                  // a grate or window across the middle of the cell; no body enters the cell
)

// Open reports whether the shape is floor, with nothing built on it.
func (s Shape) Open() bool { return s == Floor || s == ExitPad }

// Fixed reports whether the shape fills its cell and never moves.
func (s Shape) Fixed() bool { return s == Void || s == Wall || s == Switch || s == ExitSwitch }

// Leaf reports whether the shape is a thin panel across the middle of its cell.
func (s Shape) Leaf() bool { return s == Door || s == Screen }

// Exit reports whether the shape ends the level.
func (s Shape) Exit() bool { return s == ExitPad || s == ExitSwitch }

// A Cell is one tile of the map.
type Cell struct {
	Shape    Shape
	Material content.Material // of the wall, the leaf or the screen
	Variant  uint8            // which of its material's looks a wall wears, from 1; 0 leaves that to chance
	Floor    content.Material // set in every cell but void, because walls can move
	Ceiling  content.Material // content.Sky where there is none
	Gloom    uint8            // percent of the theme's ambient light that is taken away

	Elevation Height // of the floor; a lift's first stop
	Loft      Height // how much more than one tile the ceiling is above the floor's highest stop
	Travel    Height // from a lift's first stop to its other
	Rise      Height // of a wall that has a height of its own, above the highest floor beside it

	NorthSouth bool        // a leaf or screen runs from north to south, so it is passed going east or west
	Lock       content.Key // the key that a door needs
	Link       Link        // that a switch fires; that opens a door for good, starts a teleporter, or moves a lift once
	SecretExit bool        // the exit leads to the secret level
	Rest       Point       // where a push-wall stops, in its own row or column

	Shuts       Link  // a door is an ordinary one until this or its Link fires, and locked while only this has
	Seconds     uint8 // for which a door's Link opens it; once a player has got through, it stays open
	Hidden      bool  // a door looks like the wall around it
	Shot        bool  // a switch is also thrown by a shot
	Teleports   bool  // a floor sends a player to its Destination
	Destination Point
}

// Outdoors reports whether the cell is under the sky.
func (c Cell) Outdoors() bool { return c.Ceiling == content.Sky }

// A Thing is an enemy, pickup or prop at the centre of a cell.
type Thing struct {
	Kind   *content.Thing
	At     Point
	Facing Degrees
	Ambush bool          // an enemy that ignores noise and waits until it sees the player
	Patrol []Point       // cells that an enemy walks to in turn, before it returns to At and goes round again
	Trait  content.Trait // of an elite enemy
	Skip   [content.NumDifficulties]bool
	Wiring
}

// On reports whether the thing is there at a difficulty.
func (t Thing) On(d content.Difficulty) bool { return !t.Skip[d] }

// A Light shines from the centre of a cell with no lamp to be seen.
type Light struct {
	At      Point
	Color   uint32 // 0xRRGGBB
	Radius  int32  // tiles
	Flicker bool
	Switched
}

// A Prompt is a line of text that is shown once, when the player first enters a rectangle of cells.
type Prompt struct {
	From, To Point  // opposite corners, both included, the north-west one first
	Text     string // {use}, {fire} and the like stand for the player's own controls
}

// OldestFormat returns the first version of the format that can hold the level, which is the one that Encode writes.
func (l *Level) OldestFormat() int {
	format := l.Theme.Since()
	if len(usedSections(l)) > 0 || slices.ContainsFunc(l.Regions, func(zone Region) bool { return zone.HasElevation || zone.HasLoft }) {
		format = 2
	}
	for _, c := range l.Cells {
		format = max(format, c.Material.Since(), c.Floor.Since(), c.Ceiling.Since())
	}
	for _, t := range l.Things {
		format = max(format, t.Kind.Since())
	}
	return format
}

// Inside reports whether p is on the map.
func (l *Level) Inside(p Point) bool { return p.X >= 0 && p.Y >= 0 && p.X < l.W && p.Y < l.H }

// Index returns the place in Cells of p, which must be on the map.
func (l *Level) Index(p Point) int32 { return p.Y*l.W + p.X }

// Point returns the cell that has the given place in Cells.
func (l *Level) Point(index int32) Point { return Point{index % l.W, index / l.W} }

// At returns the cell at p. Everything off the map is void.
func (l *Level) At(p Point) Cell {
	if !l.Inside(p) {
		return Cell{}
	}
	return l.Cells[l.Index(p)]
}

// Clone returns a copy of the level that shares nothing with it.
func (l *Level) Clone() *Level {
	c := *l
	c.Cells, c.Things = slices.Clone(l.Cells), slices.Clone(l.Things)
	c.Lights, c.Prompts = slices.Clone(l.Lights), slices.Clone(l.Prompts)
	c.Regions, c.Remarks = slices.Clone(l.Regions), slices.Clone(l.Remarks)
	c.Signs, c.Triggers = slices.Clone(l.Signs), slices.Clone(l.Triggers)
	c.Answers, c.Goals = slices.Clone(l.Answers), slices.Clone(l.Goals)
	for i, t := range c.Things {
		c.Things[i].Patrol = slices.Clone(t.Patrol)
	}
	return &c
}
