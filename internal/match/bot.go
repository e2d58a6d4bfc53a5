package match

import (
	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
)

// Bot returns a source that is a new bot.
func Bot(w *sim.World, o bot.Options) Source { return sourceOf(bot.New(w, o)) }

func sourceOf(b *bot.Bot) Source {
	return func(w *sim.World) (sim.Cmd, bool) { return b.Cmd(w), true }
}

// A Report tells how hard a game was, beyond what the world's tally does.
type Report struct {
	Damage       int32 // health lost in all
	LowestHealth int32
	Unarmed      sim.Ticks      // spent with only the knife
	Killer       *content.Thing // the enemy that ended the game, if one did
	TooLate      bool           // a countdown ended it
}

func (r *Report) add(p *sim.Player, events []sim.Event) {
	for _, e := range events {
		switch e.Kind {
		case sim.PlayerHurt:
			r.Damage += e.Amount
		case sim.PlayerDied:
			r.Killer, r.TooLate = e.Thing, e.Harm == sim.ByCountdown
		}
	}
	r.LowestHealth = min(r.LowestHealth, p.Health)
	if p.Weapon.Melee() {
		r.Unarmed++
	}
}

// PlayBot lets a new bot play a world until the level ends, a limit of game time passes, or it has long had nowhere
// to go.
func PlayBot(w *sim.World, o bot.Options, limit sim.Ticks) Report {
	const patience = 30 * sim.Second
	b, r := bot.New(w, o), Report{LowestHealth: w.Player(o.Seat).Health}
	m := New(w, sourceOf(b))
	m.Watch(func(events []sim.Event) { r.add(w.Player(o.Seat), events) })
	for busy := w.Tick; w.Outcome == sim.Playing && w.Tick < min(limit, busy+patience); {
		if m.Step(); !b.Idle() {
			busy = w.Tick
		}
	}
	return r
}
