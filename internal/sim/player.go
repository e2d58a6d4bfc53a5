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

	Z, LastZ fixed.Length // the height of its feet, or of a missile's centre
	Fall     fixed.Length // tiles a tick, downwards

	Shoved fixed.Vec // how far it has yet to slide
}

// standing returns a body at the middle of a cell, as a level begins.
func standing(l *level.Level, p level.Point, facing level.Degrees) Body {
	z := Altitude(l.At(p).Elevation)
	return Body{Pos: Centre(p), Last: Centre(p), Z: z, LastZ: z, Angle: fixed.Degrees(facing)}
}

// remember notes where the body is, before it moves.
func (b *Body) remember() { b.Last, b.LastZ = b.Pos, b.Z }

// WalkCycle is where Body.Walked wraps round to 0. Most lengths of stride divide it.
const WalkCycle = 5040 * fixed.One

// A Player is one whom a Cmd moves.
type Player struct {
	Seat Seat
	Body
	Loadout
	Member
	Velocity fixed.Vec    // tiles a tick that the legs are trying for; Pos less Last is what they got
	Pitch    fixed.Length // the slope that they look at
	Hands    Hands
	Powers   Powers
	Knack    Knack

	Using    bool  // use was held in the last tick
	Kicking  Ticks // until the leg is ready again, from KickTime
	Scalding Ticks // until a harmful floor hurts again
}

// Actor returns the player's name in events.
func (p *Player) Actor() Actor { return p.Seat.Actor() }

// Alive reports whether the player has any health. One who is away may have.
func (p *Player) Alive() bool { return p.Health > 0 }

func newPlayer(l *level.Level, s Seat, carried Loadout) Player {
	carried.limit(l.Content)
	return Player{
		Seat:    s,
		Body:    standing(l, l.Start, l.Facing),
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
	w.put(w.Player(s), w.roomFor(at, PlayerRadius))
	w.Player(s).Angle = a
	return nil
}

func (w *World) put(p *Player, at fixed.Vec) {
	p.Pos, p.Velocity, p.Shoved, p.Fall = at, fixed.Vec{}, fixed.Vec{}, 0
	p.Z, _ = w.headroom(at, PlayerRadius)
	p.remember()
}

// roomFor returns the first place that a body fits on the way from a place to the middle of its cell.
func (w *World) roomFor(at fixed.Vec, radius fixed.Length) fixed.Vec {
	centre := Centre(CellOf(at))
	for at != centre && (w.sunk(at, radius).depth > 0 || w.astride(at, radius)) {
		at = at.Add(centre.Sub(at).Limit(standOff))
	}
	return at
}

// astride reports whether a body at a place would be partly over a tile that is not even with its own.
func (w *World) astride(at fixed.Vec, radius fixed.Length) (uneven bool) {
	own := w.index(CellOf(at))
	w.under(at, radius, func(cell int32) { uneven = uneven || !w.even(own, cell) })
	floor, ceiling := w.headroom(at, radius)
	return uneven || floor+BodyHeight > ceiling
}

// Wading reports whether a body has its feet in water.
func (w *World) Wading(b *Body) bool {
	cell := CellOf(b.Pos)
	return w.Level.At(cell).Floor.Wades() && b.Z == w.FloorAt(cell)
}

// wadePace is the percentage of their speed that a player keeps in water.
const wadePace = 75

// grip is how much the player's speed, in tiles a tick, changes in a tick. A run starts or stops in a tenth of a second.
const grip = RunSpeed / fixed.Length(Second) / 6

func (w *World) movePlayer(p *Player, c Cmd) {
	p.Angle, p.Pitch = p.Angle.Add(c.Turn), clamp(c.Pitch, -MaxPitch, MaxPitch)
	speed := WalkSpeed
	if c.Run {
		speed = RunSpeed
	}
	if p.Has(content.Quicksilver) {
		speed = percent(speed, QuickPace)
	}
	if w.Wading(&p.Body) {
		speed = percent(speed, wadePace)
	}
	ahead := p.Angle.Vec()
	forwards := ahead.Scale(clamp(c.Move, -fixed.One, fixed.One))
	sideways := ahead.Right().Scale(clamp(c.Strafe, -fixed.One, fixed.One))
	wish := forwards.Add(sideways).Limit(fixed.One).Scale(perTick(speed))
	p.Velocity = p.Velocity.Add(wish.Sub(p.Velocity).Limit(grip))
	w.footfall(p.Actor(), w.slide(p.Actor(), p.Velocity))
}
