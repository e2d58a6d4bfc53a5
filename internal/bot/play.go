package bot

import (
	"gloomcast/internal/content"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// A Report tells how hard a game was, beyond what the world's tally does.
type Report struct {
	Damage       int32 // health lost in all
	LowestHealth int32
	Unarmed      sim.Ticks      // spent with only the knife
	Killer       *content.Thing // the enemy that ended the game, if one did
}

// Play lets a new bot play a world until the level ends, a limit of game time passes, or it has long had nowhere to go.
func Play(w *sim.World, o Options, limit sim.Ticks) Report {
	const patience = 30 * sim.Second
	b, r := New(w, o), Report{LowestHealth: w.Player(o.Seat).Health}
	for hopeful := w.Tick; w.Outcome == sim.Playing && w.Tick < min(limit, hopeful+patience); {
		for _, e := range w.Step(b.Cmd(w)) {
			switch e.Kind {
			case sim.PlayerHurt:
				r.Damage += e.Amount
			case sim.PlayerDied:
				r.Killer = e.Thing
			}
		}
		r.LowestHealth = min(r.LowestHealth, b.me.Health)
		if b.me.Weapon.Melee() {
			r.Unarmed++
		}
		if b.plan.goal.Task != prove.NoTask || b.fight.target != sim.Nobody {
			hopeful = w.Tick
		}
	}
	return r
}
