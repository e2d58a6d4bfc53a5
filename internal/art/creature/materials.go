package creature

import (
	"math"

	"gloomcast/internal/art/model"
)

const crimson = 0x841424

// Materials that several creatures share.
var (
	gunmetal    = &material{Color: 0x484c56, Gloss: 0.6, Metal: 0.6}
	steel       = &material{Color: 0x8e959e, Gloss: 0.7, Metal: 0.85}
	brass       = &material{Color: 0xb48838, Stain: 0x6c5028, GrainSize: 2, Gloss: 0.7, Metal: 0.85}
	blackHide   = &material{Color: 0x34302f, Gloss: 0.65}
	hose        = &material{Color: 0x57534c, Gloss: 0.4, Pattern: model.Ribs(v(0, 1, 0), 1.7, 0.8)}
	ivory       = &material{Color: 0xe8dcb8, Gloss: 0.45}
	hollow      = &material{Color: 0x140c0c}
	deadGlass   = &material{Color: 0x242a2c, Gloss: 0.9}
	blood       = &material{Color: 0xb01012, Gloss: 0.7}
	bloodPool   = &material{Color: 0x54080a, Gloss: 0.3, Grain: 0.25, GrainSize: 6, Blend: 0.05}
	flame       = &material{Color: 0xe83808, Core: 0xffb030, Glow: true, Blend: 0.04}
	wildfire    = &material{Color: 0xff8820, Stain: 0xa81804, GrainSize: 0.33, Glow: true}
	whiteHeat   = &material{Color: 0xffb030, Core: 0xffffe8, Glow: true, Blend: 0.04}
	smoke       = &material{Color: 0x77726e, Glass: 0.12}
	horn        = &material{Color: 0xb8a47c, Gloss: 0.45, Pattern: model.Ribs(v(0, 1, 0), 1.9, 0.4)}
	webbing     = &material{Color: 0x74502e, Gloss: 0.35, Grain: 0.2, GrainSize: 1.6}
	walnut      = &material{Color: 0x784422, Gloss: 0.5, Grain: 0.25, GrainSize: 2}
	bolted      = &material{Color: 0x94703c, Gloss: 0.6, Metal: 0.7, Pattern: model.RivetRing(14, 1.5, 0.9)}
	visorLight  = &material{Color: 0xff2010, Core: 0xff4828, Glow: true}
	crimsonFelt = &material{Color: crimson, Gloss: 0.2}
)

// battered returns painted armour that is grimy in patches, and chipped to bare metal.
func battered(paint, grime model.Hex, more model.Pattern) *material {
	return &material{
		Color: paint, Stain: grime, Gloss: 0.6, Metal: 0.45, Grain: 0.12, Bump: 0.09, GrainSize: 3,
		Pattern: func(s *model.Spot) {
			// Scratches run aslant, so the noise that scatters them is squeezed across that slant.
			if model.Noise(v(s.At.X*0.16+s.At.Y*0.1, s.At.Y*1.1-s.At.X*0.7, s.At.Z*0.2)) > 0.88 {
				s.Paint(0x989ca0, 0.4)
			}
			if more != nil {
				more(s)
			}
		},
	}
}

// veins returns how near a spot is to a winding line, from 1 on it to 0 at width. Lines are about size apart.
func veins(s *model.Spot, size, width float64) float64 {
	return model.Ease(width, 0, math.Abs(model.Noise(s.At.Scale(1/size).Add(v(3.3, 7.7, 1.5)))-0.5))
}
