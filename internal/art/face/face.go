// Package face models the player's face, as the HUD shows it.
//
// The model is measured in hundredths of the picture, from its centre. The skull, nose, ears and hair are solids,
// and the finer features are carved and painted on the skull.
package face

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A Mood is an expression.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	GlanceLeft
	GlanceRight
	Wince
	Grin
	Grit
	Dead
	NumMoods
)

// Degrees is how many degrees of wounds there are, counting none.
const Degrees = 5

// An expression is how the features are set. Lengths are the model's.
type expression struct {
	name       string
	turn, tilt float64 // of the head, in degrees
	gaze       float64 // to the viewer's right
	lids       float64 // half the height of an open eye
	frown      float64 // how far the inner ends of the brows drop
	gape       float64 // half the gap between the lips
	smile      float64 // how far the corners of the mouth rise
	width      float64 // half that of the mouth
}

var expressions = [NumMoods]expression{
	Calm:        {name: "calm", lids: 2.7, frown: 1.8, smile: -1, width: 10},
	GlanceLeft:  {name: "left", turn: -11, gaze: -2.8, lids: 2.8, frown: 1.2, smile: -1, width: 9.5},
	GlanceRight: {name: "right", turn: 11, gaze: 2.8, lids: 2.8, frown: 1.2, smile: -1, width: 9.5},
	Wince:       {name: "wince", turn: 6, tilt: 5, lids: 0.5, frown: 4, gape: 4.6, smile: -3, width: 11},
	Grin:        {name: "grin", tilt: -3, lids: 2.3, frown: 3.2, gape: 2.7, smile: 4, width: 13.5},
	Grit:        {name: "grit", lids: 2, frown: 4.4, gape: 2.7, smile: -1.6, width: 12.5},
	Dead:        {name: "dead", turn: -5, tilt: -9, lids: 1.5, frown: -2.5, gape: 3.8, smile: -2, width: 7.5},
}

func (m Mood) String() string { return expressions[m].name }

// A head is one face as it is being made.
type head struct {
	expression
	battered, dead bool
}

// battered is the degree of wounds from which the hair falls and an eye swells.
const battered = 3

// Bake returns the face in a mood at each degree of wounds, in squares of the given size.
func Bake(mood Mood, size int, at *pace.Pace) (faces [Degrees]*picture.Image) {
	h := head{expression: expressions[mood], dead: mood == Dead}
	var clean *picture.Image
	for wounds := range Degrees {
		if now := h.dead || wounds >= battered; clean == nil || now != h.battered {
			h.battered = now
			clean = h.bake(size, at)
		}
		faces[wounds] = h.injure(clean, wounds)
		at.Spend(4 * size * size)
	}
	return faces
}

func (h *head) bake(size int, at *pace.Pace) *picture.Image {
	s := model.Bake(model.Camera{PerTile: size, Smooth: true, Boost: 0.1, Pace: at}, func(f model.Frame) { h.build(f.Scale(0.01)) })
	square := picture.New(size, size)
	left, top := size/2-s.Anchor.X, size/2-s.Anchor.Y
	for y := max(-top, 0); y < min(s.H, size-top); y++ {
		copy(square.Row(top + y)[max(left, 0):], s.Row(y)[max(-left, 0):])
	}
	return square
}

const hairColor = 0x302016

var (
	hair   = &model.Material{Color: hairColor, Gloss: 0.22, Grain: 0.4, GrainSize: 2, Blend: 2}
	collar = &model.Material{Color: 0x484c3a, Grain: 0.2, GrainSize: 2}
)

func (h *head) build(f model.Frame) {
	v := model.V
	flesh := &model.Material{Color: h.complexion(), Gloss: 0.3, Blend: 4}
	throat := &model.Material{Color: h.complexion(), Pattern: func(s *model.Spot) { s.Darken(0.6) }}
	carved := &model.Material{Color: h.complexion(), Gloss: 0.3, Pattern: h.paint}
	f.Light(v(45, -5, 70), 160, 0xffd8c0, 0.16) // keeps the far cheek readable at a few pixels

	f.Limb(v(0, -20, -8), v(0, -50, -8), 19, 20, throat)
	for _, side := range f.Sides() {
		side.Limb(v(24, -36, -6), v(14, -52, 12), 5, 6, collar)
		side.Limb(v(24, -48, -8), v(42, -55, -8), 8, 8, collar)
	}

	f = f.Roll(h.tilt).Yaw(h.turn)
	f.Stretch(1, 1, 0.8).Lathe(carved, model.XY{9, -42}, model.XY{16, -38.5}, model.XY{23, -31}, model.XY{27, -22},
		model.XY{29, -8}, model.XY{30, 6}, model.XY{29.5, 20}, model.XY{27, 31}, model.XY{19, 39})
	f.Limb(v(0, 7, 22), v(0.4, -7, 27.5), 2.2, 3.7, flesh)
	for i, side := range f.Sides() {
		side.Ball(v(3.8, -8.6, 24), 2.7, flesh)
		side.At(31, 0, -1).Roll(-10).Egg(model.Vec{}, v(3.6, 8, 4), flesh)
		lift := float64(i) * max(h.smile, 0) * 0.6 // a grin cocks one brow
		side.Limb(v(4.6, 13.2-h.frown, 24), v(15, 14+lift, 21), 2.1, 1.9, hair)
		side.Limb(v(15, 14+lift, 21), v(22, 12.4+lift, 16.5), 1.9, 1, hair)
	}
	h.comb(f)
}

// comb adds a crop of hair, which falls over a battered brow.
func (h *head) comb(f model.Frame) {
	v := model.V
	f.Egg(v(0, 31, -4), v(30, 14, 25), hair)
	const tufts = 13
	for i := range tufts {
		across, r := 2*float64(i)/(tufts-1)-1, model.Random(i)
		root := v(24*across, 34-5*across*across, 20-11*across*across)
		tip := root.Add(v(5+3*across, 8+5*r, 1))
		if i%3 == 1 && h.battered {
			tip = root.Add(v(-3, -11-4*r, 5))
		}
		f.Limb(root, tip, 4.2, 1, hair)
	}
}

func (h *head) complexion() model.Hex {
	switch {
	case h.dead:
		return 0x8c8c80
	case h.battered:
		return 0xaa8068
	}
	return 0xb88462
}
