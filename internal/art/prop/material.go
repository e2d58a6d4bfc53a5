package prop

import (
	"math"

	"gloomcast/internal/art/model"
)

var (
	iron     = &material{Color: 0x44464c, Gloss: 0.5, Metal: 0.3, Grain: 0.25, Bump: 0.12, GrainSize: 1.8}
	oldIron  = &material{Color: 0x54545a, Gloss: 0.4, Grain: 0.35, Bump: 0.15, GrainSize: 1.8, Stain: 0x6c4024}
	steel    = &material{Color: 0x98a0a8, Gloss: 0.7, Metal: 0.7}
	gunmetal = &material{Color: 0x545c68, Gloss: 0.65, Metal: 0.5}
	brass    = &material{Color: 0xe0b050, Gloss: 0.7, Metal: 0.6}
	copper   = &material{Color: 0xd88048, Gloss: 0.7, Metal: 0.6}
	gold     = &material{Color: 0xd8a028, Gloss: 0.8, Metal: 0.75}
	rubber   = &material{Color: 0x2c2c32, Gloss: 0.3}
	hollow   = &material{Color: 0x121014}
	enamel   = &material{Color: 0xd0dad6, Gloss: 0.55, Grain: 0.06, GrainSize: 4}
	slate    = &material{Color: 0x4c646c, Gloss: 0.5}
	redPaint = &material{Color: 0xbc2a20, Gloss: 0.55}
	leather  = &material{Color: 0x80502c, Gloss: 0.3, Grain: 0.2, GrainSize: 1.5}
	rope     = &material{Color: 0xb89c68, Pattern: model.Ribs(v(0.5, 1, 0), 1.6, 0.6)}
	bone     = &material{Color: 0xe0d4b0, Gloss: 0.2, Grain: 0.2, GrainSize: 2, Blend: 0.01}
	wax      = &material{Color: 0xf0e4c0, Gloss: 0.3, Blend: 0.01}
	stone    = &material{Color: 0x888a8c, Grain: 0.25, Bump: 0.25, GrainSize: 1.4}
	mossy    = &material{Color: 0x80827e, Grain: 0.3, Bump: 0.25, GrainSize: 1.4, Pattern: moss}
	oak      = &material{Color: 0xa06c3a, Gloss: 0.2, Pattern: woodGrain(v(0.08, 1, 1))}
	oakPost  = &material{Color: 0x8c5c32, Gloss: 0.2, Pattern: woodGrain(v(1, 0.08, 1))}
	ruby     = &material{Color: 0xc01030, Core: 0xff7080, Glow: true}
	emerald  = &material{Color: 0x10a050, Core: 0x90ffb8, Glow: true}
	amber    = &material{Color: 0xff9018, Core: 0xffe8a0, Glow: true}
)

// woodGrain streaks a surface with fibres, which run along whichever axis is given least.
func woodGrain(fineness model.Vec) model.Pattern {
	return func(s *model.Spot) {
		s.Darken(0.75*model.Noise(v(s.At.X*fineness.X, s.At.Y*fineness.Y, s.At.Z*fineness.Z)) - 0.3)
	}
}

// label paints the front of a part wherever inside says so.
func label(c model.Hex, inside func(x, y float64) bool) model.Pattern {
	return func(s *model.Spot) {
		if s.At.Z > 0 && inside(s.At.X, s.At.Y) {
			s.Paint(c, 1)
		}
	}
}

// girdle paints a band right round a part, between two heights.
func girdle(c model.Hex, from, to float64) model.Pattern {
	return func(s *model.Spot) {
		if s.At.Y > from && s.At.Y < to {
			s.Paint(c, 1)
		}
	}
}

// warningBand paints slanting yellow and black stripes round a part, between two heights.
func warningBand(from, to float64) model.Pattern {
	yellow, black := girdle(0xf0c020, from, to), girdle(0x201c1c, from, to)
	return func(s *model.Spot) {
		if model.Fract(s.Around()*12+s.At.Y/8) < 0.5 {
			yellow(s)
		} else {
			black(s)
		}
	}
}

// patchiness is broad noise with a ragged edge, from 0 to 1.
func patchiness(s *model.Spot) float64 {
	return model.Noise(s.At.Scale(0.2))*0.65 + model.Noise(s.At.Scale(0.9))*0.35
}

// chipped wears paint through to rust.
func chipped(s *model.Spot) { s.Paint(0x58301c, model.Ease(0.66, 0.72, patchiness(s))*0.85) }

// moss grows in ragged patches.
func moss(s *model.Spot) { s.Paint(0x485c28, model.Ease(0.56, 0.68, patchiness(s))*0.85) }

// masonry lays courses of blocks round a part.
func masonry(blocks int, course float64) model.Pattern {
	return func(s *model.Spot) {
		row := math.Floor(s.At.Y / course)
		along := s.Around()*float64(blocks) + row/2 + float64(blocks)
		s.Darken(0.5*model.Random(int(along)+int(row)*31) - 0.2)
		if up := model.Fract(s.At.Y / course); up < 0.13 || model.Fract(along) < 0.07 {
			s.Darken(0.75)
		} else if up > 0.85 {
			s.Normal.Y += 0.6
		}
	}
}

// glowing returns a material that gives light, coloured by where each spot is.
func glowing(color func(at model.Vec) model.RGB) *material {
	return &material{Glow: true, Pattern: func(s *model.Spot) { s.Color = color(s.At) }}
}
