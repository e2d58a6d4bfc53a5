package game

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/kind"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/profiler"
)

// BenchmarkFrame times whole frames of play in a 1920x1080 window at the default picture size, on one thread: a tick,
// the world, the HUD and a frame's sound. The bot plays the last campaign level on the hardest difficulty, and only
// frames in which an enemy is awake count. The bot's own thinking is left out.
func BenchmarkFrame(b *testing.B) {
	numbers := slices.DeleteFunc(campaign.Numbers(), func(n int) bool { return n == campaign.Secret })
	l, err := campaign.Load(slices.Max(numbers))
	if err != nil {
		b.Fatal(err)
	}
	g := New(Config{})
	g.settings.Picture, g.settings.Captions = save.PictureSharp, true
	g.applySettings()
	g.Resize(Window{W: 1920, H: 1080})

	var (
		player  *bot.Bot
		samples = make([]float32, 2*48000/sim.Second)
		frames  []time.Duration
		spent   profiler.Frame
	)
	for b.Loop() {
		var c sim.Cmd
		for fighting := false; !fighting; {
			if g.stage == nil || g.stage.world.Outcome != sim.Playing {
				g.stage = g.newStage(save.Run{}, sim.New(l, sim.Options{Difficulty: kind.Dire, Invulnerable: true}))
				g.bakeFor(time.Hour)
				g.play()
				player = bot.New(g.stage.world, bot.Options{})
			}
			w := g.stage.world
			c, fighting = player.Cmd(w), slices.ContainsFunc(w.Enemies, func(e sim.Enemy) bool { return e.Awake() })
			if !fighting {
				g.step(c)
			}
		}
		start := time.Now()
		g.beginProfile()
		g.step(c)
		g.lap(profiler.Rules)
		g.paint()
		g.lap(profiler.HUD)
		g.Mix(samples)
		frames = append(frames, time.Since(start))
		for stage, d := range g.profile.spent {
			spent[stage] += d
		}
	}

	slices.Sort(frames)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(profiler.Milliseconds(frames[len(frames)/2]), "median-ms")
	b.ReportMetric(profiler.Milliseconds(frames[len(frames)*99/100]), "p99-ms")
	for _, stage := range []profiler.Stage{profiler.Rules, profiler.World, profiler.HUD, profiler.Sound} {
		b.ReportMetric(profiler.Milliseconds(spent[stage])/float64(len(frames)), stage.String()+"-ms")
	}
}
