package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

// An Enemy is one of a level's creatures, alive or dead. It keeps its place in World.Enemies for the whole level.
type Enemy struct {
	Kind kind.Thing `toml:"kind"`
	Body
	Health int32 `toml:"health"`
	Phase  int32 `toml:"phase"` // of a boss, from 0
	State  State `toml:"state"`
	Timer        // through the state, so Progress is also the progress through a pose that does not loop
	Mind
}

// A Mind is what an enemy knows and intends. Only the rules have a use for it.
type Mind struct {
	Post     int32     `toml:"post"`     // its place in the level's Things
	Stop     int32     `toml:"stop"`     // the stop of its patrol that it is walking to
	Target   Actor     `toml:"target"`   // whom it is fighting
	Sees     bool      `toml:"sees"`     // the target was in sight when it last looked
	Goal     fixed.Vec `toml:"goal"`     // where it is going, which in a fight is where it last knew the target to be
	Waypoint fixed.Vec `toml:"waypoint"` // where it can walk straight to, on the way there
	Patience Ticks     `toml:"patience"` // until it stops hunting or searching
	Replan   Ticks     `toml:"replan"`   // until it chooses a new waypoint
	Cooldown Ticks     `toml:"cooldown"` // until it may attack
	Poise    Ticks     `toml:"poise"`    // until it may flinch or dodge
	Pattern  int32     `toml:"pattern"`  // its place in its round of attacks
	Volley   int32     `toml:"volley"`   // the volleys fired in this attack
	Leftward bool      `toml:"leftward"` // the way that it sidesteps
	Called   bool      `toml:"called"`   // it has raised the alarm
}

// A State is what an enemy is doing.
type State uint8

// The states.
const (
	Guarding   State = iota // stands at its post, or in ambush
	Patrolling              // walks its round, or back to its post
	Startled                // has noticed something, and has yet to react
	Hunting                 // fights its target, or makes for where the target last was
	Searching               // has lost its target, and looks around
	Dodging                 // darts aside
	Calling                 // raises the alarm, or roars into a new phase
	Warning                 // signals an attack
	Striking                // has just let a volley go
	Flinching               // is in pain
	Dying                   // falls
	Dead                    // lies where it fell
	numStates
)

// Alive reports whether the enemy can still fight.
func (e *Enemy) Alive() bool { return e.State < Dying }

// Awake reports whether the enemy is alive and knows that it has someone to fight.
func (e *Enemy) Awake() bool { return e.Alive() && e.State > Patrolling }

// FullHealth returns the health that the enemy started with.
func (e *Enemy) FullHealth() int32 { return e.breed().Health }

// Pose returns what the enemy is seen to be doing.
func (e *Enemy) Pose() kind.Pose {
	switch e.State {
	case Calling:
		return kind.Signal
	case Warning:
		return e.Attack().Pose
	case Striking:
		return kind.Attack
	case Flinching:
		return kind.Pain
	case Dying:
		return kind.Die
	case Dead:
		return kind.Dead
	}
	if e.Pos != e.Last {
		return kind.Walk
	}
	return kind.Stand
}

// Attack returns the attack that the enemy is making, or will make next.
func (e *Enemy) Attack() Attack {
	round := e.breed().Phases[e.Phase]
	return round[int(e.Pattern)%len(round)]
}

// Shields reports whether the enemy's shield would now stop a shot that came from a place.
func (e *Enemy) Shields(from fixed.Vec) bool {
	return e.breed().Shield > 0 && e.State != Striking && e.State != Flinching && e.faces(from, e.breed().Shield)
}

// faces reports whether a place is within a turn of straight ahead.
func (b *Body) faces(place fixed.Vec, within fixed.Turn) bool {
	return b.Angle.To(place.Sub(b.Pos).Angle()).Abs() <= within
}

func (e *Enemy) breed() *Breed { return &breeds[e.Kind] }

func (e *Enemy) enter(s State, duration Ticks) { e.State, e.Timer = s, Timer{Duration: duration} }
