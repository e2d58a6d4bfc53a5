package weapon

import (
	"math"

	"gloomcast/internal/art/model"
)

type xy = model.XY

func v(x, y, z float64) model.Vec { return model.V(x, y, z) }

var (
	steel    = &model.Material{Color: 0x7e848e, Gloss: 0.7, Metal: 0.75, Pattern: worn}
	blued    = &model.Material{Color: 0x4a4f5a, Gloss: 0.7, Metal: 0.6, Pattern: worn}
	black    = &model.Material{Color: 0x34363c, Gloss: 0.5, Metal: 0.2, Pattern: worn}
	hollow   = &model.Material{Color: 0x0c0c0f}
	brass    = &model.Material{Color: 0xb48c44, Gloss: 0.75, Metal: 0.75}
	walnut   = &model.Material{Color: 0x6c3e24, Gloss: 0.55, Pattern: woodGrain}
	tritium  = &model.Material{Color: 0x70f090, Glow: true}
	redPaint = &model.Material{Color: 0x9c281e, Gloss: 0.5}

	serrated = ribbed(steel, 0.62)
	rail     = ribbed(blued, 1.1)
	pumpWood = ribbed(walnut, 1.7)
	rubber   = ribbed(black, 0.9)

	skin    = &model.Material{Color: 0xb48264, Gloss: 0.3, Grain: 0.08, GrainSize: 0.5, Blend: 0.5}
	nail    = &model.Material{Color: 0xd8ac96, Gloss: 0.55}
	leather = &model.Material{Color: 0x4c3a2a, Gloss: 0.5, Grain: 0.22, GrainSize: 0.22, Blend: 0.9, Pattern: stitched}
	strap   = &model.Material{Color: 0x2e2823, Gloss: 0.35, Pattern: model.Flutes(40, 0.2)}
	cloth   = &model.Material{Color: 0x484c3a, Pattern: rumpled}
)

// ribbed returns a material with grooves across the weapon.
func ribbed(m *model.Material, period float64) *model.Material {
	grooved := *m
	grooved.Pattern = model.Layers(m.Pattern, model.Ribs(v(1, 0, 0), period, 0.7))
	return &grooved
}

// worn brushes metal along its length, and rubs the finish off the edges of boxes.
func worn(s *model.Spot) {
	n := model.Noise(v(s.At.X*0.5, s.At.Y*3.5, s.At.Z*3.5))
	s.Darken(0.36 * (n - 0.5))
	if flat := max(math.Abs(s.Normal.X), math.Abs(s.Normal.Y), math.Abs(s.Normal.Z)); flat < 0.8 {
		s.Darken(-0.7 * n)
	}
}

func woodGrain(s *model.Spot) {
	rings := model.Fract(5 * model.Noise(v(s.At.X*0.07, s.At.Y*0.8, s.At.Z*0.8)))
	s.Paint(0x40200f, 0.75*rings*rings)
}

// stitched runs a seam, with a row of thread beside it, along each side of a part of a glove.
func stitched(s *model.Spot) {
	switch off := math.Abs(s.At.X); {
	case off < 0.07:
		s.Darken(0.7)
	case off > 0.2 && off < 0.3 && model.Fract(s.At.Y*2) < 0.6:
		s.Paint(0x94805c, 0.7)
	}
}

// rumpled gives a sleeve uneven slanting folds, and a weave.
func rumpled(s *model.Spot) {
	fold := model.Wave(s.At.Y*0.16 + s.At.X*0.1 + 1.5*model.Noise(s.At.Scale(0.22)))
	s.Normal.Y += 0.36 * fold
	s.Darken(0.08*fold + 0.07*model.Wave((s.At.Y+s.At.X)*2.2))
}
