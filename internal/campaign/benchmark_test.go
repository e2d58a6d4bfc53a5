package campaign

import (
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
)

// busiest returns the moment of the bot's play, over the whole campaign on dire, at which most enemies are awake.
func busiest(b *testing.B) *sim.World {
	best, most := new(sim.World), -1
	for _, number := range Numbers() {
		l, err := Load(number)
		if err != nil {
			b.Fatal(err)
		}
		w := sim.New(l, sim.Options{Difficulty: content.Dire, Invulnerable: true})
		player := bot.New(w, bot.Options{Style: bot.Pacifist})
		for w.Outcome == sim.Playing && w.Tick < 60*sim.Second {
			w.Step(player.Cmd(w))
			awake := 0
			for i := range w.Enemies {
				if w.Enemies[i].Awake() {
					awake++
				}
			}
			if awake > most && w.Outcome == sim.Playing {
				best.CopyFrom(w)
				most = awake
			}
		}
	}
	b.Logf("%s, with %d of %d enemies awake", best.Level.Name, most, len(best.Enemies))
	return best
}

// BenchmarkRollBack times what a wrong guess about another player costs: a copy of the world, and ten ticks.
func BenchmarkRollBack(b *testing.B) {
	kept, w := busiest(b), new(sim.World)
	w.CopyFrom(kept)
	b.ReportAllocs()
	for b.Loop() {
		w.CopyFrom(kept)
		for range 10 {
			w.Step(sim.Cmd{Fire: true})
		}
	}
}
