package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// An Enemy is one of a level's creatures, alive or dead. It keeps its place in World.Enemies for the whole level.
type Enemy struct {
	Kind   *content.Thing
	Trait  content.Trait // as its post has it
	Raised bool          // it has died, and got up again
	Body
	Health  int32
	Phase   int32        // of a boss, from 0
	Dropped fixed.Length // how far it has been shoved down, until it lands
	State   State
	Remains Remains
	Timer   // through the state, so Progress is also the progress through a pose that does not loop
	Mind
	Affliction
}

// A Mind is what an enemy knows and intends. Only the rules have a use for it.
type Mind struct {
	Post     int32     // its place in the level's Things
	Stop     int32     // the stop of its patrol that it is walking to
	Target   Actor     // whom it is fighting
	Sees     bool      // the target was in sight when it last looked
	Goal     fixed.Vec // where it is going, which in a fight is where it last knew the target to be
	Waypoint fixed.Vec // where it can walk straight to, on the way there
	Patience Ticks     // until it stops hunting or searching
	Replan   Ticks     // until it chooses a new waypoint
	Cooldown Ticks     // until it may attack
	Poise    Ticks     // until it may flinch or dodge
	Pattern  int32     // its place in its round of attacks
	Volley   int32     // the volleys fired in this attack
	Leftward bool      // the way that it sidesteps
	Mark     Spot      // that its attack is aimed at, at the height of an eye
	Subject  Actor     // whom it is raising
	Called   bool      // it has raised the alarm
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
	Absent                  // waits for a link
	Arriving                // is about to appear, and can be seen and heard to be
	Rushing                 // charges, stoops or leaps
	Stunned                 // has charged into a wall, or off a ledge
	Rising                  // gets up from the dead
)

// Alive reports whether the enemy is there, and can still fight.
func (e *Enemy) Alive() bool { return e.Appeared() && !e.Killed() }

// Appeared reports whether the enemy, or its corpse, is there.
func (e *Enemy) Appeared() bool { return e.State != Absent && e.State != Arriving }

// Killed reports whether the enemy has died. One that has yet to appear has not.
func (e *Enemy) Killed() bool { return e.State == Dying || e.State == Dead }

// Awake reports whether the enemy is alive and knows that it has someone to fight.
func (e *Enemy) Awake() bool { return e.Alive() && !e.idle() }

func (e *Enemy) idle() bool { return e.State == Guarding || e.State == Patrolling }

// unaware reports whether the enemy has yet to react to anyone.
func (e *Enemy) unaware() bool { return e.idle() || e.State == Startled }

// FullHealth returns the health that the enemy started with.
func (e *Enemy) FullHealth() int32 {
	if e.Trait != content.NoTrait {
		return percent(e.breed().Health, EliteHealth)
	}
	return e.breed().Health
}

// Pose returns what the enemy is seen to be doing.
func (e *Enemy) Pose() content.Pose {
	switch e.State {
	case Calling:
		return content.Signal
	case Warning:
		return e.Attack().Pose
	case Striking, Rushing:
		return e.strikingPose()
	case Stunned:
		if e.Kind.Original().Breed.Makes(content.Rush) {
			return content.Signal
		}
		return content.Pain
	case Flinching:
		return content.Pain
	case Dying, Rising:
		return content.Die
	case Dead:
		return content.Dead
	}
	if e.Pos != e.Last {
		return content.Walk
	}
	return content.Stand
}

func (e *Enemy) strikingPose() content.Pose {
	switch strike := e.Attack().Strike; {
	case strike == content.Leap && e.State == Rushing:
		return content.Signal
	case (strike == content.Rush || strike == content.Stoop) && e.State == Striking: // it has pulled up
		return content.Stand
	}
	return content.Attacking
}

// Attack returns the attack that the enemy is making, or will make next.
func (e *Enemy) Attack() *content.Attack {
	round := e.breed().Phases[e.Phase]
	return &round[int(e.Pattern)%len(round)]
}

// Shields reports whether the enemy's shield would now stop a shot that came from a place.
func (e *Enemy) Shields(from fixed.Vec) bool {
	return e.breed().Shield > 0 && e.State != Striking && e.State != Flinching && e.faces(from, e.breed().Shield)
}

// faces reports whether a place is within a turn of straight ahead.
func (b *Body) faces(place fixed.Vec, within fixed.Turn) bool {
	return b.Angle.To(place.Sub(b.Pos).Angle()).Abs() <= within
}

func (e *Enemy) breed() *content.Breed { return &e.Kind.Breed }

func (e *Enemy) enter(s State, duration Ticks) { e.State, e.Timer = s, Timer{Duration: duration} }
