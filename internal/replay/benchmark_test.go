package replay

import (
	"testing"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/cmdlog/cmdlogtest"
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
)

// busyLevel is a campaign level with many enemies.
const busyLevel = 9

// BenchmarkRecord times what recording adds to a tick, with its share of the checks and the packing.
func BenchmarkRecord(b *testing.B) {
	w, hands := sim.New(must(campaign.Load(busyLevel)), sim.Options{Difficulty: content.Dire}), cmdlogtest.Restless()
	log := make([]sim.Cmd, 5*minute)
	for i := range log {
		log[i] = hands()
	}
	var tape Recorder
	for b.Loop() {
		if w.Tick == 5*minute {
			w.Tick, tape = 0, Recorder{}
		}
		tape.Record(w, log[w.Tick:][:1])
		w.Tick++
	}
}

// twentyMinutes is half a minute of the bot, which wakes the level, and then a restless player in the thick of it.
func twentyMinutes() *Part {
	w := sim.New(must(campaign.Load(busyLevel)), sim.Options{Difficulty: content.Dire, Invulnerable: true})
	botPlays(w, minute/2)
	var tape Recorder
	record(&tape, w, cmdlogtest.Restless(), 20*minute)
	return tape.Replay().Parts[0]
}

// BenchmarkSeek goes to the last tick before each copy of the world in turn, which is as far as a seek ever plays.
func BenchmarkSeek(b *testing.B) {
	p := twentyMinutes()
	x, playback := NewIndex(p), p.Play()
	x.Build(p.Ticks)
	var worst time.Duration
	for to := p.Ticks - p.Ticks%x.apart - 1; b.Loop(); {
		start := time.Now()
		x.Seek(playback, to)
		if worst, to = max(worst, time.Since(start)), to-x.apart; to < 0 {
			to = p.Ticks - p.Ticks%x.apart - 1
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(x.apart), "ticks")
}

func BenchmarkVerify(b *testing.B) {
	p := botPlays(sim.New(must(campaign.Load(busyLevel)), sim.Options{Difficulty: content.Dire, Invulnerable: true}), 10*minute).Parts[0]
	for b.Loop() {
		must(Verify(p))
	}
	b.ReportMetric(float64(b.N)*float64(p.Ticks)/float64(sim.Second)/b.Elapsed().Seconds(), "times-play")
}
