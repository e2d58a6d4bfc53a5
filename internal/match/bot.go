package match

import (
	"slices"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
)

// Bot returns a source that is a new bot.
func Bot(w *sim.World, o bot.Options) Source { return sourceOf(bot.New(w, o)) }

func sourceOf(b *bot.Bot) Source {
	return func(w *sim.World) (sim.Cmd, bool) { return b.Cmd(w), true }
}

// A Report tells how hard a game was for all its players, beyond what the world's tally does.
type Report struct {
	Damage       int32 // health lost in all
	LowestHealth int32
	Unarmed      sim.Ticks      // spent with only the knife
	Killer       *content.Thing // the enemy that ended the game, if one did
	TooLate      bool           // a countdown ended it
}

// Add takes in a tick that a world has just played.
func (r *Report) Add(w *sim.World, events []sim.Event) {
	for _, e := range events {
		switch e.Kind {
		case sim.PlayerHurt:
			r.Damage += e.Amount
		case sim.PlayerDied:
			r.Killer, r.TooLate = e.Thing, e.Harm == sim.ByCountdown
		}
	}
	for i := range w.Players {
		p := &w.Players[i]
		if r.LowestHealth = min(r.LowestHealth, p.Health); p.Weapon.Melee() {
			r.Unarmed++
		}
	}
}

// PlayBot lets a new bot in each seat play a world until the level ends, a limit of game time passes, or they have long
// had nowhere to go.
func PlayBot(w *sim.World, o bot.Options, limit sim.Ticks, recorders ...Recorder) Report {
	const patience = 30 * sim.Second
	m, r := New(w), Report{LowestHealth: w.Player(0).Health}
	m.Recorders = recorders
	bots := make([]*bot.Bot, len(w.Players))
	for seat := range bots {
		o.Seat = sim.Seat(seat)
		bots[seat] = bot.New(w, o)
		m.Sources = append(m.Sources, sourceOf(bots[seat]))
	}
	m.Watch(func(events []sim.Event) { r.Add(w, events) })
	for busy := w.Tick; w.Outcome == sim.Playing && w.Tick < min(limit, busy+patience); {
		if m.Step(); slices.ContainsFunc(bots, func(b *bot.Bot) bool { return !b.Idle() }) {
			busy = w.Tick
		}
	}
	return r
}
