package sound

import "gloomcast/internal/sound/synth"

// ceiling is the limiter's highest sample. The resampler's curve can rise 1.25 times as high, which is still under 1.
const ceiling = 0.79

// A limiter keeps the mix under the ceiling. It works one block behind, so its gain is already down when a peak
// arrives, and nothing is ever cut off.
type limiter struct {
	held    stereo
	allowed float32 // the highest gain that the held block can take
	gain    float32
}

// apply swaps a block for the one before it, limited.
func (l *limiter) apply(b *stereo) {
	const recovery = blockTime / 0.15
	allowed := ceiling / max(synth.Peak(b[0][:]), synth.Peak(b[1][:]), ceiling)
	gain := min(l.gain+(1-l.gain)*recovery, l.allowed, allowed)
	next := *b
	*b = stereo{}
	for side := range b {
		b[side].add(&l.held[side], l.gain, gain)
	}
	l.held, l.allowed, l.gain = next, allowed, gain
}

// A resampler reads mixed blocks at the device's rate, along a Catmull-Rom curve through their samples.
type resampler struct {
	block  stereo
	unread int
	last   [2][4]float32 // the newest samples of each side
	at     float32       // how far the next frame is past the second of them
	step   float32
}

// newResampler returns one for a device's rate. A rate below 1 is taken to be the mixer's own.
func newResampler(sampleRate int) resampler {
	if sampleRate < 1 {
		sampleRate = synth.Rate
	}
	return resampler{step: synth.Rate / float32(sampleRate)}
}

func (r *resampler) empty() bool { return r.unread == 0 }

// refill returns the block for the mixer to overwrite.
func (r *resampler) refill() *stereo {
	r.unread = blockSize
	return &r.block
}

// read fills frames until they or the block run out, and returns those that are left.
func (r *resampler) read(frames []float32) []float32 {
	for len(frames) >= 2 {
		for ; r.at >= 1; r.at-- {
			if r.empty() {
				return frames
			}
			for side := range r.last {
				p := &r.last[side]
				p[0], p[1], p[2], p[3] = p[1], p[2], p[3], r.block[side][blockSize-r.unread]
			}
			r.unread--
		}
		frames[0], frames[1] = curve(&r.last[0], r.at), curve(&r.last[1], r.at)
		frames = frames[2:]
		r.at += r.step
	}
	return frames
}

func curve(p *[4]float32, t float32) float32 {
	return p[1] + t/2*(p[2]-p[0]+t*(2*p[0]-5*p[1]+4*p[2]-p[3]+t*(3*(p[1]-p[2])+p[3]-p[0])))
}
