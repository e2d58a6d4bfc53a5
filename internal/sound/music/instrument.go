package music

import "gloomcast/internal/sound/synth"

type (
	layer  = synth.Layer
	sweep  = synth.Sweep
	wobble = synth.Wobble
)

// An instrument is the layers that sound for each note.
type instrument struct {
	lowest   pitch   // the roots of its figures lie in the octave above this; a drum has none
	sustains bool    // it holds for as long as the note is written
	pan      float32 // of its first layer, from -1 (left) to 1; a second layer goes opposite
	layers   []layer // but for a drum's, their pitches are multiples of the note's
}

// A band is every instrument.
type band struct {
	kick, snare, hat, cymbal, tom, anvil, timpani     instrument
	bass, growl                                       instrument
	strings, organ, guitar, lute, pulse               instrument
	bell, flute, horn, choir, lead                    instrument
	block, harp, marimba, chords, reed, chimes, tower instrument
}

func newBand() *band {
	b := new(band)
	b.drums()
	b.harmony()
	b.soloists()
	b.folk()
	return b
}

func (b *band) drums() {
	b.kick.layers = []layer{{Wave: synth.Sine, Gain: 0.5, Decay: 0.24, Hz: sweep{150, 46}, Drive: 0.8}}
	b.snare.layers = []layer{
		{Wave: synth.Noise, Gain: 0.75, Decay: 0.22, Filter: synth.Band, Cut: sweep{3400, 2000}},
		{Wave: synth.Sine, Gain: 0.3, Decay: 0.12, Hz: sweep{280, 175}},
	}
	b.hat = instrument{pan: 0.4, layers: []layer{
		{Wave: synth.Noise, Gain: 0.15, Decay: 0.07, Filter: synth.High, Cut: sweep{7500}, Ring: 0.5},
	}}
	b.cymbal = instrument{pan: -0.3, layers: []layer{
		{Wave: synth.Noise, Gain: 0.2, Decay: 1.5, Filter: synth.Band, Cut: sweep{7500, 5200}, Ring: 0.4},
	}}
	b.tom = instrument{pan: -0.25, layers: []layer{
		{Wave: synth.Sine, Gain: 0.36, Decay: 0.3, Hz: sweep{165, 88}, Breath: 0.9, Filter: synth.Low, Cut: sweep{2400, 300}},
	}}
	b.anvil = instrument{pan: 0.5, layers: []layer{
		{Wave: synth.Bell, Gain: 0.1, Decay: 0.45, Hz: sweep{784}, Ratio: 2.76, Index: 0.35},
	}}
	b.timpani = instrument{lowest: 36, layers: []layer{{
		Wave: synth.Bell, Gain: 0.4, Decay: 0.9, Hz: sweep{1.05, 1}, Ratio: 1.5, Index: 0.13, Breath: 0.8,
		Filter: synth.Low, Cut: sweep{1200, 250},
	}}}
}

func (b *band) harmony() {
	b.bass = instrument{lowest: 33, sustains: true, layers: []layer{{
		Wave: synth.Saw, Gain: 0.21, Attack: 0.006, Decay: 0.12, Hz: sweep{1}, Filter: synth.Low, Cut: sweep{950, 330},
	}}}
	b.growl = instrument{lowest: 33, sustains: true, layers: []layer{{
		Wave: synth.Saw, Gain: 0.15, Attack: 0.003, Decay: 0.06, Hz: sweep{1},
		Filter: synth.Low, Cut: sweep{2200, 380}, Ring: 1.6, Drive: 1,
	}}}
	bowed := layer{
		Wave: synth.Saw, Gain: 0.055, Attack: 0.45, Decay: 0.7, Filter: synth.Low, Cut: sweep{700, 1700, 900},
	}
	b.strings = instrument{lowest: 50, sustains: true, pan: 0.8, layers: detuned(bowed, 0.004)}
	b.organ = instrument{lowest: 52, sustains: true, pan: -0.3, layers: []layer{{
		Wave: synth.Bell, Gain: 0.055, Attack: 0.12, Decay: 0.45, Hz: sweep{1}, Ratio: 2, Index: 0.24,
		Tremolo: wobble{Hz: 5.2, Depth: 0.2},
	}}}
	picked := layer{
		Wave: synth.Saw, Gain: 0.085, Attack: 0.003, Decay: 0.07,
		Filter: synth.Band, Cut: sweep{1500, 700}, Ring: 0.3, Drive: 5,
	}
	b.guitar = instrument{lowest: 43, sustains: true, pan: 0.75, layers: detuned(picked, 0.002)}
	b.guitar.layers[1].Hz[0] *= 1.5 // a fifth above
	b.lute = instrument{lowest: 50, pan: 0.45, layers: []layer{{
		Wave: synth.Saw, Gain: 0.17, Decay: 0.7, Hz: sweep{1}, Filter: synth.Low, Cut: sweep{3600, 500}, Ring: 0.4,
	}}}
	b.pulse = instrument{lowest: 54, pan: -0.5, layers: []layer{{
		Wave: synth.Square, Gain: 0.095, Decay: 0.26, Hz: sweep{1}, Filter: synth.Low, Cut: sweep{3800, 600}, Ring: 2,
	}}}
}

func (b *band) soloists() {
	singing := wobble{Hz: 5.3, Depth: 0.005}
	b.bell = instrument{lowest: 67, pan: -0.25, layers: []layer{
		{Wave: synth.Bell, Gain: 0.17, Decay: 1.7, Hz: sweep{1}, Ratio: 3.005, Index: 0.17},
	}}
	b.flute = instrument{lowest: 62, sustains: true, pan: -0.15, layers: []layer{{
		Wave: synth.Square, Gain: 0.095, Attack: 0.06, Decay: 0.22, Hz: sweep{1}, Vibrato: singing, Breath: 0.35,
		Filter: synth.Low, Cut: sweep{1500},
	}}}
	b.horn = instrument{lowest: 53, sustains: true, pan: 0.15, layers: []layer{{
		Wave: synth.Saw, Gain: 0.18, Attack: 0.04, Decay: 0.22, Hz: sweep{0.99, 1}, Vibrato: singing,
		Filter: synth.Low, Cut: sweep{900, 2300, 1100}, Ring: 0.4,
	}}}
	b.choir = instrument{lowest: 57, sustains: true, pan: 0.1, layers: []layer{{
		Wave: synth.Saw, Gain: 0.3, Attack: 0.15, Decay: 0.45, Hz: sweep{1}, Vibrato: wobble{Hz: 5, Depth: 0.009},
		Breath: 0.12, Mouth: [2]synth.Vowel{{520, 900, 2600}, {720, 1150, 2800}},
	}}}
	bright := layer{
		Wave: synth.Saw, Gain: 0.1, Attack: 0.008, Decay: 0.14, Vibrato: singing,
		Filter: synth.Low, Cut: sweep{4500, 2200}, Ring: 0.8,
	}
	b.lead = instrument{lowest: 60, sustains: true, pan: 0.35, layers: detuned(bright, 0.003)}
}

// folk is the instruments of the hills and the streets.
func (b *band) folk() {
	b.block = instrument{pan: -0.55, layers: []layer{{Wave: synth.Sine, Gain: 0.13, Decay: 0.06, Hz: sweep{1150, 880}}}}
	b.harp = instrument{lowest: 53, pan: -0.45, layers: []layer{
		{Wave: synth.Bell, Gain: 0.11, Decay: 0.8, Hz: sweep{1}, Ratio: 1, Index: 0.2},
	}}
	b.marimba = instrument{lowest: 55, pan: 0.35, layers: []layer{
		{Wave: synth.Bell, Gain: 0.22, Decay: 0.5, Hz: sweep{1}, Ratio: 4, Index: 0.1},
	}}
	b.chords = instrument{lowest: 55, pan: 0.4, layers: []layer{
		{Wave: synth.Square, Gain: 0.06, Attack: 0.012, Decay: 0.24, Hz: sweep{1}, Filter: synth.Low, Cut: sweep{1900, 900}},
	}}
	bellows := layer{Wave: synth.Saw, Gain: 0.11, Attack: 0.03, Decay: 0.12, Filter: synth.Band, Cut: sweep{1300}, Ring: 0.6}
	b.reed = instrument{lowest: 60, sustains: true, pan: -0.2, layers: detuned(bellows, 0.005)}
	b.chimes = instrument{lowest: 60, pan: 0.5, layers: []layer{
		{Wave: synth.Bell, Gain: 0.1, Decay: 1.1, Hz: sweep{1}, Ratio: 3.5, Index: 0.2},
	}}
	b.tower = instrument{lowest: 48, pan: -0.2, layers: []layer{
		{Wave: synth.Bell, Gain: 0.15, Decay: 2.8, Hz: sweep{1}, Ratio: 2.01, Index: 0.26},
		{Wave: synth.Bell, Gain: 0.05, Decay: 1.2, Hz: sweep{2}, Ratio: 2.76, Index: 0.2},
	}}
}

// detuned returns a layer twice, a little sharp and a little flat, which sounds like several players.
func detuned(l layer, by float32) []layer {
	sharp, flat := l, l
	sharp.Hz, flat.Hz = sweep{1 + by}, sweep{1 - by}
	return []layer{sharp, flat}
}
