// Package debris models what is left of things that break: the pieces that fly, and the heap that stays.
//
// Models are measured in hundredths of a tile.
package debris

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A Kind is what something was made of.
type Kind uint8

// The kinds.
const (
	Flesh Kind = iota
	Scrap
	Ash
	Timber
	Glass
	Masonry
	NumKinds
)

// Turns is the number of frames in which a flying piece tumbles once.
const Turns = 6

type material = model.Material

func v(x, y, z float64) model.Vec { return model.V(x, y, z) }

var kinds = [NumKinds]struct {
	name   string
	piece  func(f model.Frame, seed int)
	pieces int       // in a heap
	stain  *material // that the heap lies in
}{
	Flesh:   {name: "flesh", piece: gobbet, pieces: 11, stain: &material{Color: 0x700c10, Gloss: 0.8, Blend: 0.01}},
	Scrap:   {name: "scrap", piece: scrap, pieces: 10, stain: &material{Color: 0x1c1a1e, Gloss: 0.8, Blend: 0.01}},
	Ash:     {name: "ash", piece: cinder, pieces: 12, stain: &material{Color: 0x3c3c3a, Grain: 0.5, GrainSize: 1, Blend: 0.01}},
	Timber:  {name: "timber", piece: plank, pieces: 9},
	Glass:   {name: "glass", piece: shard, pieces: 12, stain: &material{Color: 0x2c8850, Gloss: 0.9, Blend: 0.01}},
	Masonry: {name: "masonry", piece: block, pieces: 13},
}

func (k Kind) String() string { return kinds[k].name }

// Piece returns a frame of a flying piece, anchored at its centre.
func Piece(k Kind, frame int, p *pace.Pace) *picture.Sprite {
	return model.Bake(model.Camera{Boost: 0.2, Pace: p}, func(f model.Frame) {
		turn := 360 * float64(frame) / Turns
		kinds[k].piece(f.Scale(0.008).Roll(turn).Pitch(40+turn/2), 0)
	})
}

// Heap returns what is left on the floor.
func Heap(k Kind, p *pace.Pace) *picture.Sprite {
	const goldenAngle, reach = 137.5, 24
	return model.Bake(model.Camera{PerTile: 160, Tilt: 20, Pace: p}, func(f model.Frame) {
		f, kind := f.Scale(0.01), &kinds[k]
		for i := range kind.pieces {
			out := math.Sqrt(float64(i) / float64(kind.pieces))
			at := f.Yaw(goldenAngle*float64(i)).At(reach*out, 0, 0)
			if kind.stain != nil && i%2 == 0 {
				at.Egg(v(0, 0, 0), v(17-9*out, 0.8, 14-7*out), kind.stain)
			}
			kind.piece(at.At(0, 2+7*(1-out), 0).Yaw(360*model.Random(i)).Roll(45*(1-out)).Scale(1.15-0.45*out), i)
		}
		f.Shadow(v(0, 0, 0), reach, reach)
	})
}

var (
	meat    = &material{Color: 0x941c1c, Gloss: 0.7, Grain: 0.4, Bump: 0.4, GrainSize: 1.6, Stain: 0x580c14, Blend: 0.01}
	bone    = &material{Color: 0xe8dcb8, Gloss: 0.3}
	steel   = &material{Color: 0x7c848c, Gloss: 0.6, Metal: 0.5, Grain: 0.35, GrainSize: 2, Stain: 0x241c18}
	copper  = &material{Color: 0xd88048, Gloss: 0.7, Metal: 0.6}
	clinker = &material{Color: 0x484644, Grain: 0.5, Bump: 0.5, GrainSize: 1.2, Blend: 0.02}
	ember   = &material{Color: 0x28d048, Core: 0xd0ffb0, Glow: true}
	oak     = &material{Color: 0xa87440, Gloss: 0.2, Pattern: model.Ribs(v(0.05, 0, 1), 1.3, 0.35)}
	glass   = &material{Color: 0xa8e8d8, Gloss: 1, Metal: 0.6}
	stone   = &material{Color: 0x8c8a84, Grain: 0.3, Bump: 0.3, GrainSize: 1.4}
)

func gobbet(f model.Frame, seed int) {
	f.Egg(v(0, 0, 0), v(5, 3.4, 4.4), meat)
	f.Curve(v(2, 1, 1), v(7, 4, 0), v(8, -2, 3), 2.6, 0.7, meat)
	f.Limb(v(-2, 0, 1), v(-5, -3, -1), 2.4, 1, meat)
	for rib := 0.0; rib < 3 && seed%5 == 1; rib++ {
		f.Curve(v(2.6*rib-3, 1, -3), v(2.6*rib-3, 11, -1), v(2.6*rib-2, 6, 5), 0.8, 0.4, bone)
	}
}

func scrap(f model.Frame, seed int) {
	f.Pitch(80).Plate(0.6, 0.3, steel, model.XY{-7, -4}, model.XY{6, -5}, model.XY{8, 2}, model.XY{-3, 5})
	if seed%2 == 0 {
		f.Curve(v(-4, 1, 0), v(0, 9, 2), v(8, 4, -2), 0.7, 0.6, copper) // a torn cable
	} else {
		f.Pitch(35).Ring(v(2, 2, 0), 4, 1.3, steel)
	}
}

func cinder(f model.Frame, seed int) {
	f.Egg(v(0, -1, 0), v(7, 3.6, 6), clinker)
	if f.Ball(v(2, 2.2, 1), 1, ember); seed == 1 {
		f.Limb(v(-2, 0, 0), v(-9, 6, 2), 1.1, 0.9, bone)
	}
}

func plank(f model.Frame, seed int) {
	long := 11 + 6*model.Random(seed)
	f.Box(v(0, 0, 0), v(long, 0.9, 3.2), 0.2, oak)
	f.Cone(v(long-1, 0, 1.2), v(long+6, 0, 1.6), 1.2, 0.1, oak) // where it snapped
}

func shard(f model.Frame, _ int) {
	f.Pitch(55).Plate(0.4, 0.3, glass, model.XY{-5, -3}, model.XY{6, -2}, model.XY{-1, 7})
}

func block(f model.Frame, seed int) {
	f.Box(v(0, 0, 0), v(5+3*model.Random(seed), 3.6, 4.6), 1, stone).Cut(v(5, 1, 0), v(1, 0.7, 0.5))
}
