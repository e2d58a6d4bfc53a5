package effect

import (
	"math"
	"slices"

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
	book      *Book
	unwritten []func() // its chapters, which in a browser would hold up the title
	clips     [Count]Clip

	absent Absent

	next       Effect // all before it are baked or absent
	current    Effect // the one being baked, which is the next unless another is hurried
	layersDone int
	sum, layer []float32
	random     synth.Random
}

// sliceSamples is how many samples of layers one call of Bake renders: it ends with the layer that passes this.
const sliceSamples = synth.Rate / 2

// NewBank returns a bank with nothing baked.
func NewBank() *Bank {
	book := new(Book)
	return &Bank{book: book, unwritten: book.chapters()}
}

// Skip lets go of some effects, and bakes them no more unless they are hurried, until it is next called.
func (b *Bank) Skip(absent Absent) {
	for e := range Count {
		if absent[e] {
			b.clips[e] = Clip{}
		}
	}
	b.absent, b.next = absent, None
}

// Pending reports whether an effect has yet to be baked.
func (b *Bank) Pending(e Effect) bool {
	return b.clips[e].Samples == nil && (len(b.unwritten) > 0 || len(b.book[e].Layers) > 0)
}

// Hurry has an effect baked before any other.
func (b *Bank) Hurry(e Effect) {
	if e != b.current {
		b.current, b.layersDone, b.sum, b.random = e, 0, b.sum[:0], synth.Random(e)
	}
}

// Clip returns an effect as it stands.
func (b *Bank) Clip(e Effect) Clip { return b.clips[e] }

// Bake does one short slice of the work, and reports how many effects are ready.
func (b *Bank) Bake() (done, total int) {
	if len(b.unwritten) > 0 {
		b.unwritten[0]()
		b.unwritten = b.unwritten[1:]
		return 0, int(Count)
	}
	for work := 0; work < sliceSamples && (b.next < Count || b.Pending(b.current)); {
		switch r := &b.book[b.current]; {
		case !b.Pending(b.current) && (b.absent[b.next] || !b.Pending(b.next)):
			b.next++
		case !b.Pending(b.current):
			b.Hurry(b.next)
		case b.layersDone < len(r.Layers):
			work += b.addLayer(&r.Layers[b.layersDone])
			b.layersDone++
		default:
			work += len(b.sum)
			b.clips[b.current] = finish(r, b.sum)
			b.Hurry(None)
		}
	}
	if b.next == Count && b.current == None {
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
