package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// An Event is something that happened in a tick, told so that it can be shown, heard and captioned.
// Kind and At are always set, and so is Who when a player did it or suffered it.
// Each kind's comment names the other fields that it sets.
type Event struct {
	Kind EventKind
	At   fixed.Vec // where it happened
	From fixed.Vec // where a shot or a blow came from

	// Z is the height of At: just where a shot, a missile or a blast is, and otherwise at the level of an eye.
	Z, FromZ fixed.Length

	Who   Actor          // who did it, or to whom it was done
	By    Actor          // who dealt the damage
	Thing *content.Thing // what Who is (nil for a player), or the item

	Amount   int32 // damage, or what was gained
	Score    int32 // points won
	Index    int32 // a place in one of the level's or the world's lists
	Weapon   *content.Weapon
	Second   bool // it was the weapon's second trigger
	Key      content.Key
	Material content.Material
	Missile  *content.Missile
	Strike   content.Strike
	Attack   *content.Attack
	Trait    content.Trait
	Harm     Harm
	Surface  Surface
	Normal   fixed.Vec // one tile long, straight out of the face of the wall or door that was hit
	Refusal  Refusal
}

// Tells reports whether the event is for a seat to know of. Some are only for the player that they happen to.
func (e *Event) Tells(s Seat) bool {
	switch e.Kind {
	case WeaponRaised, Inspected, PlayerHurt, PickedUp, WeaponFound, Refused, PowerFading, PowerEnded:
		return !e.Who.IsPlayer() || e.Who == s.Actor()
	}
	return true
}

// vital reports whether the event is one that a player must not miss, however much else is happening.
func (k EventKind) vital() bool {
	switch k {
	case WeaponFired, WeaponRaised, Inspected, PlayerHurt, PlayerDied, PickedUp, WeaponFound, Refused,
		SecretFound, Prompted, ExitOpened, LevelWon, LinkFired, Teleported, Answered, GoalMet,
		PlayerFell, PlayerRose, PlayerJoined, PlayerLeft, Gathered, Marked:
		return true
	}
	return false
}

// An EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Footstep     EventKind = iota + 1 // Who, Thing, Material; of the player, the bulwark and the smelter
	Landed                            // Who, Thing, Material; after a fall of more than half a tile
	WeaponFired                       // Weapon, Second; once for each shot or stab
	WoundUp                           // Weapon, Second; a shot is on its way
	KickBegan                         // the leg goes out
	WeaponRaised                      // Weapon; it starts to come up
	Inspected                         // Weapon
	PlayerHurt                        // From, By, Amount (health lost), Harm; From is At when the floor hurts
	PlayerDied                        // From, By, Harm, Thing (the killer, if it is an enemy); the level is lost
	PickedUp                          // Thing, Amount, Score, Key
	WeaponFound                       // Weapon; follows PickedUp when the weapon is new
	Refused                           // Refusal, and what its comment names

	Shot            // Who, Thing, From, Surface, Normal, Material; one bullet or pellet, which ended At
	Stabbed         // Who, From, Surface, Normal, Material; the knife's reach ended At
	Kicked          // the same, of a boot
	MissileBounced  // Who, Missile
	MineArmed       // Who, Missile; it has come to rest
	MissileLaunched // Who, Thing, Missile; once for each missile
	MissileHit      // Who, From, Missile, Surface, Normal, Material
	Exploded        // Thing (a barrel, a drifter, a slamming smelter, a crushed prop), or else Missile
	PropBroke       // Thing; a crate, a cask, a vat or a lamp
	WallBroke       // Material; a cracked one

	PowerFading // Index is the power, which has PowerWarning left
	PowerEnded  // Index is the power
	Warded      // From, By; a blow has been turned back

	EnemyAlerted  // Who, Thing; it has noticed the player
	EnemyWarned   // Who, Thing, Attack, Strike, Missile, Amount (ticks until the attack)
	EnemyAttacked // Who, Thing, Strike, Missile; once for each shot, bite or volley
	EnemyDodged   // Who, Thing
	EnemyHurt     // Who, Thing, From, By, Amount, Harm; also for the blow that kills
	EnemyFlinched // Who, Thing; pain has interrupted it
	EnemyDied     // Who, Thing, From, By, Harm, Score
	EnemyGaveUp   // Who, Thing; it has stopped searching
	EnemyTurned   // Who, Thing, By; it has started a fight with another enemy
	AlarmRaised   // Who, Thing
	PhaseBegan    // Who, Thing, Amount (the boss's new Phase)

	DoorOpening   // Index in Doors, Material, Key (its lock)
	DoorClosing   // Index in Doors, Material
	DoorShut      // Index in Doors, Material
	SwitchThrown  // Index in Switches
	WallMoving    // Index in PushWalls
	WallStopped   // Index in PushWalls
	LiftMoving    // Index in Lifts
	LiftStopped   // Index in Lifts
	DoorLocked    // Index in Doors, Material; a link has shut it
	SwitchReset   // Index in Switches; its timed door has shut
	LinkFired     // Index is the link; what answers it has events of its own
	EnemyArriving // Who, Thing; it will appear in ArrivalTime, or a little later if its place is taken
	EnemyAppeared // Who, Thing
	ItemAppeared  // Thing
	LightLit      // a lamp or a light
	LightDied     // the same
	Teleported    // Who, From
	Answered      // Index in the level's Answers
	GoalMet       // Index in the level's Goals
	SecretFound   // Score; once for each push-wall, and each pickup that is a secret
	Prompted      // Index in the level's Prompts
	ExitOpened    // the last enemy of a sealed level has died, or its last goal been met
	LevelWon      // World.Outcome says by which exit; in a deathmatch, Who is the winner or Nobody

	PlayerFell   // Who, and as PlayerDied, but the game goes on; in a deathmatch, By is who scores
	HelpBegan    // Who, By
	PlayerRose   // Who, By (the helper, or Nobody if they have come back by themselves)
	PlayerJoined // Who; for the first time, or after PlayerLeft
	PlayerLeft   // Who; they have been away for more than a moment
	Gathered     // Who, From, By (whom they have been brought to)
	Marked       // Who, From, Thing (the enemy that is marked, if one is)

	AimLocked    // Who, Thing; its beam has stopped following
	EnemyStunned // Who, Thing
	EnemyRaised  // Who, Thing, By
	EliteRoused  // Who, Thing, Trait; follows EnemyAlerted
	TraitActed   // Who, Thing, Trait; it has fed, sheltered another, or begun to smoulder or stir

	UpgradeActed // Who (its holder), Index (the content.Upgrade), From and FromZ (which are At and Z unless it went anywhere)

	NumEventKinds
)

// A Surface is what a shot ended on.
type Surface uint8

// The surfaces.
const (
	OnNothing  Surface = iota // it ran out of range
	OnWall                    // a wall, ledge or lintel that never moves, so it can keep a mark
	OnDoor                    // a door's leaf
	OnPushWall                // a push-wall, moving or still
	OnFlesh                   // the player, or an enemy that bleeds
	OnMetal                   // a barrel, or an enemy that throws sparks
	OnShield                  // a bulwark's shield, which took no harm
	OnFloor                   // a floor, a roof or the top of a wall
	OnCeiling                 // a ceiling or the underside of a lintel
	OnLift                    // the side of a lift
	OnTimber                  // a crate or a cask
)

// A Harm is a way of being hurt.
type Harm uint8

// The harms.
const (
	ByBullet Harm = iota + 1
	ByBlow        // a knife, a bite or a hammer
	BySneak       // a knife in an enemy that was unaware
	ByMissile
	ByPlasma
	ByWard // the victim's own blow, turned back
	ByBlast
	ByFloor
	ByCountdown // it ran out
	ByFalling   // an enemy was shoved over an edge
	ByCrushing  // a push-wall
	ByWallingIn // a push-wall has come to rest where nobody can get to the enemy
)

// A Refusal is why the player could not do something.
type Refusal uint8

// The refusals.
const (
	NeedsKey      Refusal = iota + 1 // Key
	NeedsSwitch                      // the door is opened from elsewhere
	LockedIn                         // a link has locked the door
	NeedsBreaking                    // the wall is cracked
	ExitSealed                       // Amount is the enemies left; World.Goal may be the cause
	WrongSide                        // the push-wall moves only from another side
	WallBlocked                      // the push-wall has nowhere to go, or is sliding back so as not to crush the player
	WallWouldTrap                    // the push-wall is sliding back so as not to shut the player in
	AlreadyThrown                    // the switch has done its work
	NothingToUse                     // use was pressed at a plain wall
	OutOfAmmo                        // Weapon; it clicked, or could not be chosen
	NotCarried                       // Weapon
	AlreadyFull                      // Thing; it was left lying, since the player has all the health, armour or ammunition it gives
	NumRefusals
)

func (w *World) emit(e Event) { w.emitAt(w.EyeAt(e.At).Z, e) }

func (w *World) emitAt(z fixed.Length, e Event) {
	e.Z = z
	// A full list drops the rest of a tick's events, which nobody could take in, so that a tick never allocates.
	// Its last places are kept for what concerns the player.
	room := cap(w.events) - len(w.events)
	if room > maxEvents/8 || room > 0 && e.Kind.vital() {
		w.events = append(w.events, e)
	}
}

const maxEvents = 512

func (w *World) refuse(who Actor, why Refusal, e Event) {
	e.Kind, e.Who, e.Refusal = Refused, who, why
	w.emit(e)
}
