package sound

import (
	"gloomcast/internal/content"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/sound/synth"
)

// A Track is an effect or a tune, for listening to outside the game.
type Track struct {
	Name string // such as "effect-pistol-fire" or "music-keep"; fit for a file's name

	// Render returns the whole of it as the mixer plays it: so many frames a second, left and right in turn.
	Render func(sampleRate int) []float32
}

// Tracks bakes every effect and lists them, then the tunes. A tune plays once through, calm at first and in a fight
// from its middle on.
func Tracks() []Track {
	bank := effect.NewBank()
	for done, total := 0, 1; done < total; {
		done, total = bank.Bake()
	}
	var tracks []Track
	for e, r := range effect.Recipes() {
		if r.Name != "" {
			tracks = append(tracks, Track{Name: "effect-" + r.Name, Render: func(rate int) []float32 {
				return renderEffect(newMixer(rate, bank), rate, effect.Effect(e))
			}})
		}
	}
	for _, t := range content.All[music.Tune]() {
		tracks = append(tracks, Track{Name: "music-" + t.String(), Render: func(rate int) []float32 {
			return renderTune(newMixer(rate, bank), rate, t)
		}})
	}
	return tracks
}

func renderEffect(m *Mixer, rate int, e effect.Effect) []float32 {
	const echoTime = 0.6
	m.PlayOwn(e)
	return m.record(nil, rate, synth.Seconds(len(m.bank.Clip(e).Samples))/synth.Rate+echoTime)
}

func renderTune(m *Mixer, rate int, t music.Tune) []float32 {
	const fadeTime = 3
	m.band.ReadAll()
	half := m.band.Length(t) / 2
	m.SetTune(t)
	samples := m.record(nil, rate, half)
	m.SetFight(1)
	samples = m.record(samples, rate, half)
	m.SetTune(music.Silence)
	return m.record(samples, rate, fadeTime)
}

// record appends the next stretch of the mix to samples.
func (m *Mixer) record(samples []float32, rate int, length synth.Seconds) []float32 {
	start := len(samples)
	samples = append(samples, make([]float32, 2*int(length*float32(rate)))...)
	m.Mix(samples[start:])
	return samples
}
