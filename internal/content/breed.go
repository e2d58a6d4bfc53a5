package content

import "gloomcast/internal/fixed"

// A Breed is the figures of one kind of enemy, at normal difficulty.
type Breed struct {
	Health int32
	Score  int32
	Drop   *Thing
	Radius fixed.Length // of its body; at most MaxRadius
	Speed  fixed.Length // tiles a second
	Turn   fixed.Turn   // in a tick
	Keep   fixed.Length // the distance that it likes to fight from; 0 to close in
	Flinch int32        // percent of hits that interrupt it
	Shield fixed.Turn   // how far its shield covers to each side of straight ahead
	Soars  fixed.Length // how high it flies above its target's floor, where there is room

	OpensDoors bool
	Lurks      bool // always lies in ambush, and sees all round itself, but only as far as LurkSight
	Dodges     bool // darts aside when it is aimed at
	Calls      bool // raises the alarm
	Floats     bool // crosses gaps, and rises and sinks as it likes
	Metal      bool // throws sparks, not blood
	Stomps     bool // its steps are heard
	Holds      bool // fights from where it stands, and gives no chase
	Picks      bool // passes over an attack that would not reach, for the next in its round

	// Phases holds the attacks that it makes in turn, for each equal part of its health.
	Phases [][]Attack

	Threat int32 // what it costs the generator to field
	Depth  int32 // the first sector that the generator puts it in; 0 for a boss

	Words Words
}

// Words are what the game says of an enemy: a caption for each of its cries, and an epitaph for whom it kills.
type Words struct {
	Alert, Warn, Attack, Death string
	Signal                     string // of an alarm, or of a boss's new phase
	Slam                       string // of the warning before a slam
	Epitaph                    string
}

// The sizes of bodies.
const (
	// BodyRadius is a player's, and most enemies'.
	BodyRadius = fixed.One * 3 / 10
	// MaxRadius lets the largest body through a doorway, and keeps two that touch in neighbouring cells.
	MaxRadius = fixed.One * 42 / 100
)

// An Attack is one signalled move.
type Attack struct {
	Name    string
	Strike  Strike
	Missile *Missile
	Pose    Pose         // that gives the warning
	Range   fixed.Length // from which it is begun
	Damage  int32        // of each bullet or blow, or at the heart of a blast; a missile has its own
	Blast   fixed.Length // the radius of a slam or a burst

	Warn    fixed.Ticks // the player's time to react
	Volleys int32
	Gap     fixed.Ticks // from one volley to the next
	Recover fixed.Ticks // after the last volley, standing still
	Rest    fixed.Ticks // at least, before the next attack

	Fan   int32      // missiles in each volley
	Apart fixed.Turn // between the missiles of a fan
	Sweep fixed.Turn // from one volley to the next

	Speed fixed.Length // of a rush or a wave, in tiles a second
	Lock  fixed.Ticks  // the end of the warning, in which its aim no longer follows its target
	Sign  string       // the caption of its warning, after the name of whoever gives it, if it has one of its own
}

// A Strike is the way that an attack does its harm.
type Strike uint8

// The strikes.
const (
	Shoot  Strike = iota + 1 // a bullet, which arrives at once
	Bite                     // a blow within reach
	Launch                   // missiles
	Slam                     // a blast all round the attacker, who is not hurt by it
	Burst                    // a blast that is the attacker's end
	Rush                     // a run in a straight line, off any edge, until something stops it
	Stoop                    // a dive at where the target was
	Leap                     // a bound to where the target was, at any height, and a blast there
	Snipe                    // a bullet along a beam that is seen to track, and then to lock
	Wave                     // a ring that spreads at one height
	Raise                    // no harm: one of the dead gets up again
)

// Moves reports whether the strike carries the attacker to its mark.
func (s Strike) Moves() bool { return s == Rush || s == Stoop || s == Leap }

// Aimed reports whether the attack needs a clear line to its target.
func (a *Attack) Aimed() bool {
	return a.Pose == Aim && (a.Strike == Shoot || a.Strike == Launch || a.Strike == Snipe)
}

// tenth is a tenth of a tile, near enough.
const tenth = fixed.One / 10

// Makes reports whether any of the breed's attacks strikes in some way.
func (b *Breed) Makes(s Strike) bool {
	for _, round := range b.Phases {
		for i := range round {
			if round[i].Strike == s {
				return true
			}
		}
	}
	return false
}
