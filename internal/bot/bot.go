// Package bot owns a player that is a program.
//
// The bot plays through sim.Cmd alone, with a person's limits. It knows the map and what was placed on it, but learns
// where enemies are only by seeing or hearing them. Like the rules, it is deterministic on every platform.
package bot

import (
	"math/rand/v2"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// A person's limits. Levels are tuned against them, so they do not change.
const (
	// Reaction is the time from first sensing an enemy or a missile to acting on it.
	Reaction = sim.Second / 4
	// TurnSpeed is the most that the bot turns in a tick: a full circle in a second.
	TurnSpeed = 6 * fixed.Degree
	// AimError is the most that its aim wanders to each side. Small errors are commoner than large ones.
	AimError = 4 * fixed.Degree
	// AimLag is how far its aim trails a moving target.
	AimLag = sim.Second / 12
	// FieldOfView is how far it sees to each side of straight ahead.
	FieldOfView = 45 * fixed.Degree
	// Eyesight is how far away it makes out an enemy.
	Eyesight = 24 * fixed.One
	// Hearing is how far away it can place an enemy that calls out or attacks, if no wall is between them.
	Hearing = 14 * fixed.One
)

// A Style is what the bot plays for.
type Style uint8

// The styles.
const (
	Direct   Style = iota // makes for the exit, fighting what it meets and taking the supplies that it needs
	Thorough              // first seeks out every enemy, secret and treasure
	Pacifist              // runs for the exit, and never fires
)

var styleNames = [...]string{Direct: "direct", Thorough: "thorough", Pacifist: "pacifist"}

func (s Style) String() string {
	if int(s) < len(styleNames) {
		return styleNames[s]
	}
	return ""
}

// Options say how the bot plays.
type Options struct {
	Seat       sim.Seat
	Style      Style
	SecretExit bool  // it leaves by the secret exit, if there is one
	Seed       int64 // of its own errors and whims

	// People are the seats that people play. In co-op, while any of them is here, it follows and leaves the lead to them.
	People sim.Seats
}

// A Bot plays one seat of a world from its start.
type Bot struct {
	options Options
	w       *sim.World
	me      *sim.Player
	dice    *rand.Rand
	survey  *prove.Survey
	reacts  bool // the level does, so the bot goes where the compass points

	sightings []sighting // one for each enemy, and then for each seat
	rivals    [sim.MaxSeats]sim.Enemy
	plan      plan
	legs      legs
	fight     fight
}

// New returns a bot to play a world.
func New(w *sim.World, o Options) *Bot {
	b := &Bot{
		options: o, w: w, dice: rand.New(rand.NewPCG(uint64(o.Seed), uint64(o.Seat))),
		survey:    prove.NewSurvey(w.Level, w.Options.Difficulty),
		reacts:    w.Level.Reacts(),
		sightings: make([]sighting, len(w.Enemies), len(w.Enemies)+sim.MaxSeats),
		plan: plan{
			route:   make([]level.Point, 0, len(w.Level.Cells)),
			swept:   make([]bool, len(w.Level.Cells)),
			shunned: make([]bool, len(w.Items)+len(w.Enemies)), // each enemy drops at most one item
			item:    noItem,
		},
		fight: fight{target: sim.Nobody},
	}
	for i := range b.sightings {
		b.sightings[i] = sighting{who: sim.EnemyActor(i), at: sim.Centre(w.Level.Things[w.Enemies[i].Post].At), lead: true}
	}
	for s := range sim.Seat(sim.MaxSeats) {
		b.sightings = append(b.sightings, sighting{who: s.Actor()})
	}
	return b
}

// An intent is what the bot wants of its body in one tick.
type intent struct {
	move fixed.Vec // at most one tile long, for a full run
	look fixed.Angle
	busy bool // it needs to look where it is going, to open a door or throw a switch
	use  bool
	fire bool
	slot uint8

	second, kick bool
}

// Cmd returns what the bot does in the next tick of its world. It does not allocate.
func (b *Bot) Cmd(w *sim.World) sim.Cmd {
	b.w, b.me = w, w.Player(b.options.Seat)
	if w.Outcome != sim.Playing || !b.me.Standing() {
		return b.lie()
	}
	b.sizeUpRivals()
	b.sense()
	b.replan()
	want := b.travel()
	b.arm(&want)
	if b.chooseTarget() {
		b.attack(&want)
	} else if b.plan.goal.Task == prove.Destroy {
		b.wreck(&want)
	}
	b.manoeuvre(&want)
	c := b.command(want)
	b.consider(&c)
	return c
}

// Idle reports whether the bot has nowhere to go and nobody to fight.
func (b *Bot) Idle() bool {
	return b.plan.goal.Task == prove.NoTask && b.fight.target == sim.Nobody && b.w.Options.Mode == sim.Coop
}

// command turns an intent into controls. The turn slows as it nears its end, as a hand on a mouse does.
func (b *Bot) command(want intent) sim.Cmd {
	p := b.me
	ease := fixed.Turn(7)
	if b.fight.target != sim.Nobody {
		ease = 2
	}
	turn := min(max(p.Angle.To(want.look)/ease, -TurnSpeed), TurnSpeed)
	ahead := p.Angle.Add(turn).Vec()
	return sim.Cmd{
		Move: want.move.Dot(ahead), Strafe: want.move.Dot(ahead.Right()), Turn: turn, Run: true,
		Fire: want.fire, Alt: want.second, Kick: want.kick, Use: want.use && !p.Using, Slot: want.slot,
	}
}
