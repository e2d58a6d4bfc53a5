package raycast

import (
	"math"

	"gloomcast/internal/picture"
)

// A pair is two pixels or texels side by side in memory, which take the same light.
type pair uint64

func pairOf(low, high picture.Color) pair { return pair(low) | pair(high)<<32 }

func (p pair) low() picture.Color { return picture.Color(p) }

const (
	twice  = 1<<32 | 1 // a multiply by this copies a pixel to both halves
	reds   = 0xff * twice
	greens = reds << 8
	blues  = reds << 16
	alphas = reds << 24
)

// lit returns both texels under a light of 8 bits a channel, with no alpha. One multiply serves a channel of both.
func (p pair) lit(r, g, b pair) pair {
	return (p&reds*r&greens | p&greens*g&blues | p&blues*b&alphas) >> 8
}

// dimmed returns both texels scaled by k/256, with no alpha.
func (p pair) dimmed(k pair) pair {
	return (p&(reds|blues)*k&(greens|alphas) | p&greens*k&blues) >> 8
}

// faded returns both translucent texels with k/256 of their colour and their alpha.
func (p pair) faded(k pair) pair { return p.dimmed(k) | p>>8&blues*k&alphas }

// A lux is a light: red, green and blue from 0 to 255, in 16-bit lanes so that one multiply weighs all three.
type lux uint64

const (
	white   lux = 1<<32 | 1<<16 | 1
	fullLux     = 0xff * white
)

func luxOf(c picture.Color) lux {
	r, g, b := c.RGB()
	return lux(r) | lux(g)<<16 | lux(b)<<32
}

func (l lux) channels() (r, g, b pair) { return pair(l & 0xff), pair(l >> 16 & 0xff), pair(l >> 32) }

func (l lux) color() picture.Color { return picture.RGB(uint8(l), uint8(l>>16), uint8(l>>32)) }

// scaled returns k/256 of the light.
func (l lux) scaled(k lux) lux { return l * k >> 8 & fullLux }

// Fog is the air of a map.
type Fog struct {
	Color   picture.Color
	Density float64 // the share of light that one tile of it takes
}

// A Wash tints the whole picture. It is folded into the fog, so it costs nothing.
type Wash struct {
	Color  picture.Color
	Amount float64 // from 0 to 1
}

// A haze is what the air does to things at one depth.
type haze struct {
	tint    pair // the fog's own colour, which is added, and solid alpha
	through pair // the share of a glow that gets through, out of 256
	gain    lux  // the share of the map's light that gets through, out of 256
	lift    lux  // light that the brightness setting adds
}

// pass returns a light as it reaches the eye.
func (h *haze) pass(l lux) lux { return l.scaled(h.gain) + h.lift }

// A shading is all that lies between a texel and its pixel.
type shading struct {
	light         lux
	tint, through pair
}

func (h *haze) shading(l lux) shading {
	return shading{light: h.pass(l), tint: h.tint, through: h.through}
}

// wash moves a shading amount/256 of the way to a colour.
func (s *shading) wash(c picture.Color, amount pair) {
	keep := 256 - amount
	s.light, s.through = s.light.scaled(lux(keep)), s.through*keep>>8
	s.tint = s.tint.dimmed(keep) + pairOf(c, c).dimmed(amount) | alphas
}

// veil returns the colour of a translucent texel, which takes only its own share of the fog.
func (s *shading) veil(lit picture.Color) picture.Color {
	alpha := lit.Alpha()
	c := pair(lit).lit(s.light.channels()) + s.tint.dimmed(pair(alpha))
	return c.low().WithAlpha(alpha)
}

// Haze is tabled this finely and this far; beyond, the fog grows no thicker.
const (
	hazesPerTile = 16
	hazeTiles    = 48
)

// air is the table of haze by depth.
type air struct {
	fog        Fog
	wash       Wash
	brightness float64
	hazes      []haze
}

func (a *air) set(fog Fog, wash Wash, brightness float64) {
	if a.hazes != nil && fog == a.fog && wash == a.wash && brightness == a.brightness {
		return
	}
	a.fog, a.wash, a.brightness, a.hazes = fog, wash, brightness, resized(a.hazes, hazesPerTile*hazeTiles)
	// Brightening lifts the shadows and leaves full light alone; darkening scales everything.
	lift := min(max(brightness, 0), 1) * 0.4
	gain := 1 - lift + min(max(brightness, -1), 0)*0.5
	left, thinning := 256.0, math.Pow(1-fog.Density, 1.0/hazesPerTile)
	for i := range a.hazes {
		s := shading{through: pair(left), tint: pairOf(fog.Color, fog.Color).dimmed(256 - pair(left))}
		s.wash(wash.Color, pair(wash.Amount*256))
		through := float64(s.through)
		a.hazes[i] = haze{tint: s.tint, through: s.through, gain: lux(through * gain), lift: lux(through*lift) * white}
		left *= thinning
	}
}

func (a *air) at(depth float64) *haze { return &a.hazes[min(int(depth*hazesPerTile), len(a.hazes)-1)] }

// veilRun lights texels that may be translucent, which keep their alpha, and adds glow unless that is nil.
func veilRun(dst, lit, glow []pair, s *shading) {
	r, g, b := s.light.channels()
	tint := pair(s.tint.low())
	for i, p := range lit {
		fog := tint.dimmed(p>>24&0xff) | tint.dimmed(p>>56)<<32
		dst[i] = p.lit(r, g, b) + fog | p&alphas
	}
	for i, p := range glow {
		dst[i] += p.dimmed(s.through)
	}
}
