// Package synth turns a description of one layer of sound into samples. Effects and instruments are stacks of layers.
package synth

// Rate is the number of samples a second at which everything is synthesised and mixed.
const Rate = 32000

// Seconds is a length of time.
type Seconds = float32

// A Wave is the raw tone of a layer.
type Wave uint8

// The waves.
const (
	Sine Wave = iota
	Saw
	Square
	Noise
	Bell    // a sine bent by a second one at Ratio times its pitch, less and less as it fades
	Crackle // separate clicks at random, about Hz of them a second
)

// A Filter says which side of its cut-off a layer keeps.
type Filter uint8

// The filters.
const (
	Open Filter = iota
	Low
	Band
	High
)

// A Sweep is a frequency through the life of a layer. With one value it holds. With two it glides, quickly at first.
// With three it reaches the second after a third of the time.
type Sweep [3]float32

func (s *Sweep) at(t float32) float32 {
	const turn = 1.0 / 3
	switch {
	case s[1] == 0:
		return s[0]
	case s[2] == 0:
		left := 1 - t
		return s[1] + (s[0]-s[1])*left*left*left*left
	case t < turn:
		return s[0] + (s[1]-s[0])*ease(t/turn)
	}
	return s[1] + (s[2]-s[1])*ease((t-turn)/(1-turn))
}

func ease(t float32) float32 { return t * t * (3 - 2*t) }

// A Wobble varies something Hz times a second, by the share Depth.
type Wobble struct{ Hz, Depth float32 }

// A Vowel is the three lowest resonances of a mouth, in hertz.
type Vowel [3]float32

// A Layer is a wave, shaped in turn by a filter or a mouth, by overdrive and by an envelope.
type Layer struct {
	At                  Seconds // when it starts within an effect
	Attack, Hold, Decay Seconds
	Gain                float32

	Wave         Wave
	Hz           Sweep
	Ratio, Index float32 // a Bell's second pitch, and how many turns of phase it bends the first by
	Vibrato      Wobble
	Rasp         float32 // how far the pitch jumps about at random, as a share of it
	Breath       float32 // noise added to the wave

	Filter Filter
	Cut    Sweep
	Ring   float32  // the filter's resonance, from 0
	Mouth  [2]Vowel // if set, takes the filter's place and moves from the first vowel to the second

	Drive   float32 // overdrive, from 0
	Tremolo Wobble
}

// Length returns how long the layer sounds for.
func (l *Layer) Length() Seconds { return l.Attack + l.Hold + l.Decay }

// level is the envelope. Its decay is close to a natural one, but ends at exactly nothing, so that no layer clicks.
func (l *Layer) level(t Seconds) float32 {
	if t < l.Attack {
		return ease(t / l.Attack)
	}
	left := min(max((l.Length()-t)/l.Decay, 0), 1)
	return left * left * left
}
