package sound

import (
	"math"

	"gloomcast/internal/sound/synth"
)

// The effects echo in a small stone room, and the music in a hall.
const (
	roomSize, roomFeedback = 1, 0.66
	hallSize, hallFeedback = 3, 0.66
)

// An echo is four delay lines that feed one another, so that their repeats soon blur into a tail.
type echo struct {
	lines    [4]delay
	feedback float32
	bass     lowCut // an echo of it would boom
}

// A delay is a ring of samples that loses some of its treble each time round, as sound does at a wall.
type delay struct {
	ring []float32
	at   int
	low  float32
}

func newEcho(size int, feedback float32) echo {
	e := echo{feedback: feedback}
	for i, prime := range [...]int{743, 1051, 1327, 1721} { // no two lines' repeats coincide
		e.lines[i].ring = make([]float32, prime*size)
	}
	return e
}

// add feeds in a block and adds what comes back to out.
func (e *echo) add(out *stereo, send *block) {
	e.bass.cut(send, 180)
	var back [4]block
	for i := range e.lines {
		e.lines[i].read(&back[i])
	}
	gain := e.feedback / 2 // halved, the sums and differences below keep their energy
	for i, x := range send {
		a, b, c, d := back[0][i], back[1][i], back[2][i], back[3][i]
		out[0][i] += a - d
		out[1][i] += b - c
		back[0][i] = x + gain*(a+b+c+d)
		back[1][i] = x + gain*(a-b+c-d)
		back[2][i] = x + gain*(a+b-c-d)
		back[3][i] = x + gain*(a-b-c+d)
	}
	for i := range e.lines {
		e.lines[i].write(&back[i])
	}
}

func (d *delay) read(b *block) {
	const clarity = 0.5
	n := copy(b[:], d.ring[d.at:])
	copy(b[n:], d.ring)
	low := d.low
	for i, x := range b {
		low = low*(1-clarity) + x*clarity
		b[i] = low
	}
	d.low = low
}

func (d *delay) write(b *block) {
	n := copy(d.ring[d.at:], b[:])
	copy(d.ring, b[n:])
	d.at = (d.at + blockSize) % len(d.ring)
}

// A lowCut takes the lowest frequencies out of a run of blocks.
type lowCut struct{ low float32 }

func (c *lowCut) cut(b *block, hz float32) {
	low, rate := c.low, hz*(2*math.Pi/synth.Rate)
	for i, x := range b {
		low = low*(1-rate) + (x+synth.Whisper)*rate
		b[i] = x - low + 2*synth.Whisper
	}
	c.low = low
}
