// Package sim owns the rules of the game. A level, the Options and one Cmd a seat a tick decide all that happens,
// on every platform alike: the rules use sized integers only, and no clock.
//
// A World's exported fields are there to be read between ticks. Only its methods may change them.
package sim

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// Options say how a level is played.
type Options struct {
	Difficulty   content.Difficulty
	Seed         int64
	Invulnerable bool
	Peril        int32 // percent added to the harm that players take, up to MaxPeril
	Terms

	// Loadouts has one for each seat, from Player.Carry. The zero Loadout stands for PistolStart, and none for one such seat.
	Loadouts []Loadout
}

// MaxPeril is the most that Options.Peril can be.
const MaxPeril = 900

// settle brings the options within the rules, and gives each seat a loadout of its own.
func (o *Options) settle() {
	o.Difficulty = min(o.Difficulty, content.Dire)
	o.Peril = clamp(o.Peril, 0, MaxPeril)
	o.limit()
	loadouts := make([]Loadout, min(max(len(o.Loadouts), 1), MaxSeats))
	copy(loadouts, o.Loadouts)
	for s, l := range loadouts {
		if l.Health <= 0 || l.Weapon == nil {
			loadouts[s] = PistolStart()
		}
	}
	o.Loadouts = loadouts
}

// A World is a level being played.
type World struct {
	Level   *level.Level
	Options Options // as it began, so New(w.Level, w.Options) restarts it

	Tick    Ticks
	Outcome Outcome
	Tally   Tally
	Keys    KeyRing // the players share them
	Links   Firings

	Players   []Player // in the order of their seats
	Enemies   []Enemy
	Items     []Item    // each keeps its place, and drops are added at the end
	Missiles  []Missile // in flight; their places change
	Waves     []Wave    // spreading
	Doors     []Door    // these four are in the order of their cells
	PushWalls []PushWall
	Switches  []Switch
	Lifts     []Lift

	dice     dice
	prompted []bool // for each of the level's Prompts, whether it has been shown
	lead     Seat   // of the last player to do a deed

	// The rest is never saved: it follows from what is above, or lasts no longer than a tick.
	grid
	skill   Skill
	events  []Event
	changed bool // a deed has been done, and nobody brought along yet
}

// An Outcome is how a level has ended.
type Outcome uint8

// The outcomes.
const (
	Playing   Outcome = iota
	Died              // no player is left standing
	Won               // in a deathmatch, a limit has been reached
	WonSecret         // by the secret exit
)

// Won reports whether a player has left by an exit of either kind.
func (o Outcome) Won() bool { return o == Won || o == WonSecret }

// A Tally counts what the players have done, out of all that the level holds at this difficulty.
type Tally struct {
	Kills, Enemies      int32
	Secrets, AllSecrets int32
	Treasure, Treasures int32
	Time, Par           Ticks // Par is 0 when the level sets none
}

// New starts a level. A deathmatch is played in a copy of it that has been made into an arena.
func New(l *level.Level, o Options) *World {
	o.settle()
	l = o.ground(l)
	w := &World{Level: l, Options: o, dice: dice(o.Seed), prompted: make([]bool, len(l.Prompts))}
	w.layGrid()
	for s, carried := range o.Loadouts {
		w.Players = append(w.Players, newPlayer(l, Seat(s), carried))
	}
	for i, t := range l.Things {
		switch {
		case !t.On(o.Difficulty):
		case t.Kind.Class == content.Enemy:
			w.Enemies = append(w.Enemies, newEnemy(l, int32(i)))
		default:
			w.Items = append(w.Items, Item{Kind: t.Kind, Pos: Centre(t.At), Gone: t.Appears != 0, Secret: t.Secret, Fires: t.Fires, Awaits: t.Appears})
		}
	}
	w.derive()
	w.spreadOut()
	return w
}

// derive works out all that follows from the saved state, and makes the room that ticks will need.
func (w *World) derive() {
	w.rescale()
	w.events = make([]Event, 0, maxEvents)
	w.Items = slices.Grow(w.Items, len(w.Enemies)) // a drop for each
	w.Missiles = slices.Grow(w.Missiles, maxMissiles)
	w.Waves = slices.Grow(w.Waves, maxWaves)
	w.neighbours = make([]neighbour, len(w.Enemies))
	w.crowd = make([]bystander, len(w.Enemies)+len(w.Players))
	w.indexEnemies()
	w.indexProps()
	w.indexDoors()
	w.indexPushWalls()
	w.count()
}

func (w *World) count() {
	t := Tally{
		Enemies: int32(len(w.Enemies)), AllSecrets: int32(len(w.PushWalls)),
		Time: w.Tally.Time, Par: Ticks(w.Level.Par) * Second,
	}
	for i := range w.Enemies {
		if w.Enemies[i].Counted() {
			t.Kills++
		}
	}
	for _, wall := range w.PushWalls {
		if wall.Found {
			t.Secrets++
		}
	}
	for _, item := range w.Items {
		taken := item.Gone && item.Awaits == 0
		if item.Kind.Gift.Score > 0 {
			if t.Treasures++; taken {
				t.Treasure++
			}
		}
		if item.Secret {
			if t.AllSecrets++; taken || item.Taken != 0 {
				t.Secrets++
			}
		}
	}
	w.Tally = t
}

// Step advances the world one tick, with a command for each seat in turn. A seat that is given none stands still.
// The events are valid until the next call. Once every player has died the world goes on without them, and once one has
// won it holds still, as it does while every seat is away.
func (w *World) Step(commands ...Cmd) []Event {
	w.events = w.events[:0]
	w.remember()
	w.indexEnemies()
	if w.Outcome == Playing {
		if !w.takeSeats(commands) {
			w.holdStill()
			return w.events
		}
		w.Tally.Time++
		w.runPlayers(commands) // before the enemies, so a player wins a tied draw
		w.runLinks()
	}
	if !w.Outcome.Won() {
		w.runEnemies()
		w.slideShoved()
		w.moveMissiles()
		w.spreadWaves()
		w.runBuilds()
		w.burnFuses()
		w.movePushWalls()
		if !w.flat {
			w.moveLifts()
			w.settleBodies()
		}
		w.moveDoors() // last, so a door sees who has just stepped into it
	}
	if w.gather(); w.Options.Mode == Deathmatch && w.Outcome == Playing {
		w.runDeathmatch()
	}
	clear(w.summonses)
	w.Tick++
	return w.events
}

func (w *World) runPlayers(commands []Cmd) {
	for i := range w.Players {
		p := &w.Players[i]
		c := commandOf(p, commands)
		if w.present(p.Actor()) {
			w.drainPowers(p)
			w.movePlayer(p, c)
			w.crossTriggers(p)
			w.pickUp(p)
			w.use(p, c)
			w.useWeapon(p, c)
			w.useLeg(p, c)
			w.tread(p)
			w.callLifts(p)
			w.teleport(p)
			w.gather() // before the next player can do a deed of their own
		}
		if p.Presence == Here && w.Outcome == Playing {
			w.runMember(p, c)
		}
	}
}

// remember notes where everything is, before it moves.
func (w *World) remember() {
	for i := range w.Players {
		w.Players[i].remember()
	}
	for i := range w.Enemies {
		w.Enemies[i].remember()
	}
	for i := range w.Missiles {
		w.Missiles[i].remember()
	}
	for i := range w.Doors {
		w.Doors[i].Last = w.Doors[i].Open
	}
	for i := range w.Lifts {
		w.Lifts[i].Last = w.Lifts[i].Z
	}
	for i := range w.PushWalls {
		w.PushWalls[i].Last = w.PushWalls[i].Pos
	}
}

// Boss returns the first boss that is awake, whose health bar is to be shown, or nil.
func (w *World) Boss() *Enemy {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Kind.Boss && e.Awake() {
			return e
		}
	}
	return nil
}

// ExitOpen reports whether the exits work now.
func (w *World) ExitOpen() bool {
	return (w.Level.Exit == level.Reach || w.Tally.Kills == w.Tally.Enemies) && w.Goal() == nil
}

// Centre returns the middle of a cell.
func Centre(p level.Point) fixed.Vec { return fixed.Centre(p.X, p.Y) }

// CellOf returns the cell that a position is in.
func CellOf(v fixed.Vec) level.Point { return level.Point{X: v.X.Floor(), Y: v.Y.Floor()} }
