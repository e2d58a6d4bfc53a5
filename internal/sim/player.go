package sim

import (
	"fmt"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// The player's limits.
const (
	MaxHealth = 100
	MaxArmour = 100

	PlayerRadius = content.BodyRadius
	WalkSpeed    = 3 * fixed.One // tiles a second
	RunSpeed     = 5 * fixed.One
)

// A Body is where a player, an enemy or a missile is.
type Body struct {
	Pos    fixed.Vec
	Last   fixed.Vec // a tick ago, for drawing between ticks
	Angle  fixed.Angle
	Walked fixed.Length // the distance covered, which wraps round at WalkCycle
}

// WalkCycle is where Body.Walked wraps round to 0. Most lengths of stride divide it.
const WalkCycle = 5040 * fixed.One

// A Player is one whom a Cmd moves.
type Player struct {
	Seat Seat
	Body
	Loadout
	Velocity fixed.Vec // tiles a tick that the legs are trying for; Pos less Last is what they got
	Hands    Hands

	Using    bool  // use was held in the last tick
	Scalding Ticks // until a harmful floor hurts again
}

// Actor returns the player's name in events.
func (p *Player) Actor() Actor { return p.Seat.Actor() }

// Alive reports whether the player is still in the game.
func (p *Player) Alive() bool { return p.Health > 0 }

func newPlayer(l *level.Level, s Seat, carried Loadout) Player {
	carried.limit(l.Content)
	return Player{
		Seat:    s,
		Body:    Body{Pos: Centre(l.Start), Last: Centre(l.Start), Angle: fixed.Degrees(l.Facing)},
		Loadout: carried,
		Hands:   Hands{Next: carried.Weapon},
	}
}

// Place puts a player somewhere, standing still. A place that is too near a wall gives way to the nearest that is
// not. It fails if the cell is shut to bodies, unless it is a door's: that is thrown open.
func (w *World) Place(s Seat, at fixed.Vec, a fixed.Angle) error {
	cell := CellOf(at)
	if d := w.DoorAt(cell); d != nil {
		d.Open, d.Last, d.Hold = fixed.One, fixed.One, doorHold
	}
	if w.Blocked(cell) {
		return fmt.Errorf("cell %d,%d is not open floor", cell.X, cell.Y)
	}
	p, at := w.Player(s), w.roomFor(at, PlayerRadius)
	p.Pos, p.Last, p.Angle, p.Velocity = at, at, a, fixed.Vec{}
	return nil
}

// roomFor returns the first place that a body fits on the way from a place to the middle of its cell.
func (w *World) roomFor(at fixed.Vec, radius fixed.Length) fixed.Vec {
	centre := Centre(CellOf(at))
	for at != centre && w.sunk(at, radius).depth > 0 {
		at = at.Add(centre.Sub(at).Limit(standOff))
	}
	return at
}

// grip is how much the player's speed, in tiles a tick, changes in a tick. A run starts or stops in a tenth of a second.
const grip = RunSpeed / fixed.Length(Second) / 6

func (w *World) movePlayer(p *Player, c Cmd) {
	p.Angle = p.Angle.Add(c.Turn)
	speed := WalkSpeed
	if c.Run {
		speed = RunSpeed
	}
	ahead := p.Angle.Vec()
	forwards := ahead.Scale(clamp(c.Move, -fixed.One, fixed.One))
	sideways := ahead.Right().Scale(clamp(c.Strafe, -fixed.One, fixed.One))
	wish := forwards.Add(sideways).Limit(fixed.One).Scale(perTick(speed))
	p.Velocity = p.Velocity.Add(wish.Sub(p.Velocity).Limit(grip))
	w.footfall(p.Actor(), w.slide(p.Actor(), p.Velocity))
}
