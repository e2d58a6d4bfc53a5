package sound

import "math"

// A Place is where in the world a sound is made, in tiles.
type Place struct {
	X, Y   float32
	Muffle float32 // from 0 in the open to 1 behind thick walls
}

// A Listener is where the world is heard from.
type Listener struct {
	X, Y     float32 // tiles
	Angle    float32 // radians clockwise from east
	Outdoors bool    // there is less echo under the sky
}

// Listen moves the listener. Sounds that are playing stay where they were made.
func (m *Mixer) Listen(l Listener) { m.listener = l }

// Bearing returns how far a place is ahead of the listener and to the right, in tiles.
func (l Listener) Bearing(p Place) (ahead, right float32) {
	sin, cos := math.Sincos(float64(l.Angle))
	dx, dy := p.X-l.X, p.Y-l.Y
	return dx*float32(cos) + dy*float32(sin), dy*float32(cos) - dx*float32(sin)
}

// Earshot is the distance in tiles at which every sound has faded to nothing.
const Earshot = 36

// A path is what happens to a sound on its way to the ears.
type path struct {
	left, right, echo float32 // gains
	clarity           float32 // the low-pass filter's coefficient; 1 lets everything through
}

const (
	centre    = math.Sqrt2 / 2 // each ear's gain for a sound that is on neither side
	echoShare = 0.2
)

// hear returns the path from a place.
func (l Listener) hear(p Place) path {
	const (
		near     = 2.5  // tiles within which a sound is at full level
		halfway  = 6    // tiles further at which it is at half
		widest   = 0.88 // the far ear always hears a little, as it does in life
		headSize = 0.4  // keeps a sound at the listener's feet from leaping between the ears
	)
	ahead, right := l.Bearing(p)
	distance := root(ahead*ahead + right*right)
	if !(distance < Earshot) {
		return path{clarity: 1}
	}
	muffle, far := unit(p.Muffle), distance/Earshot
	gain := (1 - far*far) * (1 - 0.5*muffle) * halfway / (halfway + max(distance-near, 0))
	pan := widest * right / (distance + headSize)
	behind := max(-ahead, 0) / (distance + headSize)
	open := (1 - muffle) * (1 - 0.3*far) * (1 - 0.15*behind) // dullness is the only cue that tells behind from ahead
	return path{
		left:    gain * root((1-pan)/2),
		right:   gain * root((1+pan)/2),
		echo:    gain * echoShare * (1 + 3*far),
		clarity: 0.1 + 0.9*open*open,
	}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
