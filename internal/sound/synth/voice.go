package synth

import "math"

// ChunkSize is the number of samples, a millisecond's worth, for which pitch and filters hold still.
const ChunkSize = 32

// A Chunk is the unit in which a voice is rendered.
type Chunk [ChunkSize]float32

// ChunkTime is how long a chunk lasts.
const ChunkTime Seconds = float32(ChunkSize) / Rate

// A Voice plays one layer. The zero Voice is done.
type Voice struct {
	layer       Layer
	time        Seconds
	gain        float32
	phase, bend phase
	rasp        float32
	random      Random
	filters     [3]resonator
}

// Start makes the voice play a layer from its beginning. The seed chooses its noise.
func (v *Voice) Start(l *Layer, seed Random) { *v = Voice{layer: *l, random: seed} }

// Done reports whether the layer has died away.
func (v *Voice) Done() bool { return v.time >= v.layer.Length() }

// Next overwrites c with the next samples.
func (v *Voice) Next(c *Chunk) {
	l := &v.layer
	v.time += ChunkTime
	through := min(v.time/l.Length(), 1)
	level := l.level(v.time)

	v.oscillate(c, v.pitch(through), level)
	if l.Breath > 0 {
		v.random.add(c, l.Breath)
	}
	if l.Mouth[0][0] > 0 {
		v.speak(c, ease(through))
	} else if l.Filter != Open {
		v.filters[0].filter(c, l.Filter, l.Cut.at(through), 0.7+l.Ring)
	}
	if l.Drive > 0 {
		overdrive(c, 1+l.Drive)
	}
	if l.Tremolo.Depth > 0 {
		level *= 1 - l.Tremolo.Depth*(1-l.Tremolo.at(v.time))/2
	}
	v.amplify(c, level*l.Gain)
}

func (w Wobble) at(t Seconds) float32 { return turns(w.Hz * t).sine() }

func (v *Voice) pitch(through float32) float32 {
	l := &v.layer
	hz := l.Hz.at(through)
	if l.Vibrato.Depth > 0 {
		hz *= 1 + l.Vibrato.Depth*l.Vibrato.at(v.time)
	}
	if l.Rasp > 0 {
		v.rasp += (3*v.random.Signed() - v.rasp) / 4
		hz *= 1 + l.Rasp*v.rasp
	}
	return min(max(hz, 1), highest)
}

// speak passes c through the three resonances of the mouth, side by side.
func (v *Voice) speak(c *Chunk, through float32) {
	from, to := &v.layer.Mouth[0], &v.layer.Mouth[1]
	throat := *c
	*c = Chunk{}
	for f, weight := range [...]float32{1, -1.1, 0.8} { // alternate signs keep the dips between formants shallow
		formant := throat
		v.filters[f].filter(&formant, Band, from[f]+(to[f]-from[f])*through, 5+2*float32(f))
		for i := range c {
			c[i] += weight * formant[i]
		}
	}
}

func (v *Voice) amplify(c *Chunk, to float32) {
	gain, step := v.gain, (to-v.gain)/ChunkSize
	for i := range c {
		gain += step
		c[i] *= gain
	}
	v.gain = to
}

// overdrive amplifies c and rounds its peaks off at 1.
func overdrive(c *Chunk, gain float32) {
	for i, x := range c {
		x *= gain
		switch {
		case x > 1.5:
			c[i] = 1
		case x < -1.5:
			c[i] = -1
		default:
			c[i] = x - x*x*x*(4.0/27)
		}
	}
}

// Peak returns the size of the largest sample.
func Peak(samples []float32) float32 {
	var largest uint32 // without their signs, floats sort as their bits do, and whole numbers compare faster
	for _, x := range samples {
		largest = max(largest, math.Float32bits(x)<<1)
	}
	return math.Float32frombits(largest >> 1)
}
