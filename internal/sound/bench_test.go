package sound

import (
	"testing"

	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
)

// BenchmarkFrame mixes a sixtieth of a second at 48 kHz: a tune in a fight, and twelve effects all round the listener.
func BenchmarkFrame(b *testing.B) {
	for tune := music.Title; tune < music.NumTunes; tune++ {
		b.Run(tune.String(), func(b *testing.B) {
			m := bakedMixer(rate)
			m.SetTune(tune)
			m.SetFight(1)
			m.record(nil, rate, 10)
			frame := make([]float32, 2*rate/60)
			next := effect.KnifeSwing
			for b.Loop() {
				for m.playing() < 12 {
					m.PlayAt(next, Place{X: float32(next%7) - 3, Y: float32(next%5) - 2, Muffle: float32(next%2) / 2})
					next = (next + 1) % effect.Count
				}
				m.Mix(frame)
			}
		})
	}
}

// BenchmarkBake bakes every effect.
func BenchmarkBake(b *testing.B) {
	var bank *effect.Bank
	slices, bytes := 0, 0
	for b.Loop() {
		bank, slices = bakeAll()
	}
	for e := range effect.Count {
		bytes += 2 * len(bank.Clip(e).Samples)
	}
	b.ReportMetric(float64(slices), "slices")
	b.ReportMetric(float64(bytes)/1e6, "MB")
}

// BenchmarkNewMixer is what sound adds to the time before the title appears.
func BenchmarkNewMixer(b *testing.B) {
	for b.Loop() {
		NewMixer(rate)
	}
}
