package effect

import (
	"math"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/sound/synth"
)

// A Clip is a baked effect, at [synth.Rate]. It has no samples until it is baked.
type Clip struct {
	Samples []int16
	Gain    float32 // turns a sample into the effect's level
	Vary    float32 // as in its recipe
}

// A Bank bakes the effects a little at a time and keeps them.
type Bank struct {
	book  *Book
	clips [Count]Clip

	absent Absent

	next       Effect // the one being baked
	layersDone int
	sum, layer []float32
	random     synth.Random
}

// sliceSamples is how many samples of layers one call of Bake renders: about a millisecond's work natively.
const sliceSamples = 3 * synth.Rate

// NewBank returns a bank with nothing baked.
func NewBank() *Bank { return &Bank{book: Recipes()} }

// Absent marks the enemies that a level does not have, and whether it is without ambience.
type Absent struct {
	voices   [len(voices)]bool
	Ambience bool
}

// AllBut marks every enemy but those that are present.
func AllBut(present func(*content.Thing) bool) (absent Absent) {
	for i, v := range voices {
		absent.voices[i] = !present(v.of)
	}
	return absent
}

// Skip spares the bank the voices of some enemies, until it is next called. They are over half of its work.
func (b *Bank) Skip(absent Absent) {
	if absent != b.absent {
		b.absent = absent
		b.turnTo(min(b.next, Wind))
	}
}

func (b *Bank) turnTo(e Effect) {
	b.next, b.layersDone, b.sum, b.random = e, 0, b.sum[:0], synth.Random(e)
}

func (b *Bank) needs(e Effect) bool {
	switch {
	case b.clips[e].Samples != nil:
		return false
	case e >= firstVoice:
		return !b.absent.voices[(e-firstVoice)/Effect(numCries)]
	}
	return e < Wind || !b.absent.Ambience
}

// Clip returns an effect as it stands.
func (b *Bank) Clip(e Effect) Clip { return b.clips[e] }

// Bake does one short slice of the work, and reports how many effects are ready.
func (b *Bank) Bake() (done, total int) {
	for work := 0; work < sliceSamples && b.next < Count; {
		switch r := &b.book[b.next]; {
		case !b.needs(b.next):
			b.turnTo(b.next + 1)
		case b.layersDone < len(r.Layers):
			work += b.addLayer(&r.Layers[b.layersDone])
			b.layersDone++
		default:
			work += len(b.sum)
			b.clips[b.next] = finish(r, b.sum)
			b.turnTo(b.next + 1)
		}
	}
	if b.next == Count {
		b.sum, b.layer = nil, nil
	}
	return int(b.next), int(Count)
}

// addLayer adds a layer to the sum and returns its length. It is scaled to peak at its Gain, so that a recipe's
// balance does not depend on how much its filters take away.
func (b *Bank) addLayer(l *synth.Layer) int {
	var (
		voice synth.Voice
		chunk synth.Chunk
	)
	b.layer = b.layer[:0]
	for voice.Start(l, b.random.Split()); !voice.Done(); {
		voice.Next(&chunk)
		b.layer = append(b.layer, chunk[:]...)
	}
	start := int(l.At * synth.Rate)
	if had, need := len(b.sum), start+len(b.layer); need > had {
		b.sum = slices.Grow(b.sum, need-had)[:need]
		clear(b.sum[had:])
	}
	gain, sum := l.Gain/synth.Peak(b.layer), b.sum[start:]
	for i, x := range b.layer {
		sum[i] += gain * x
	}
	return len(b.layer)
}

// finish squeezes the summed layers, takes out what is too low to hear, and stores them.
func finish(r *Recipe, sum []float32) Clip {
	const (
		rumble  = 2 * math.Pi * 25 / synth.Rate
		fadeOut = synth.Rate / 200
	)
	if len(sum) == 0 {
		return Clip{}
	}
	drive := r.Drive / synth.Peak(sum)
	var drift float32
	for i, x := range sum {
		d := x * drive
		x *= 1 / float32(math.Sqrt(float64(1+d*d)))
		drift += rumble * (x - drift + synth.Whisper)
		sum[i] = x - drift
	}
	for i := range min(fadeOut, len(sum)) {
		sum[len(sum)-1-i] *= float32(i) / fadeOut
	}
	samples, scale := make([]int16, len(sum)), math.MaxInt16/synth.Peak(sum)
	for i, x := range sum {
		samples[i] = int16(x * scale)
	}
	return Clip{Samples: samples, Gain: r.Peak * restraint(samples) / math.MaxInt16, Vary: r.Vary}
}

// restraint turns down a sound that stays near its peak. The ear sums about a fifth of a second, so without this a
// shout would be far louder than a gunshot with the same peak.
func restraint(samples []int16) float32 {
	const (
		window  = synth.Rate / 5
		densest = 0.26 * math.MaxInt16
	)
	var energy, most int64
	for i, x := range samples {
		energy += int64(x) * int64(x)
		if i >= window {
			energy -= int64(samples[i-window]) * int64(samples[i-window])
		}
		most = max(most, energy)
	}
	return float32(min(densest/math.Sqrt(float64(most)/window), 1))
}
