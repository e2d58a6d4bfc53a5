// Package effect paints what has no solid shape to model: fire, smoke, blood, sparks and halos.
package effect

import (
	"image"

	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// An Effect is a short animation, anchored at its centre.
type Effect uint8

// The effects.
const (
	Dot   Effect = iota // a white speck, to be tinted
	Halo                // a white glow that adds light, to be tinted
	Puff                // dust or smoke
	Spurt               // blood
	Spark               // a shot on metal
	Explosion
	Reticle // marks a target; white, to be tinted
	Streak  // of rain

	// Missiles in flight, which loop, and their ends.
	Fireball
	Bolt
	Shell
	Orb
	FireBurst
	BoltBurst
	OrbBurst

	NumEffects
)

type recipe struct {
	name   string
	frames int
	pixels int     // across
	tiles  float64 // across
	paint  painter
}

// A painter gives the pixel at x, y, which run from -1 to 1, at a time that runs from 0 up to 1.
type painter func(x, y, t float64) picture.Color

var recipes = [NumEffects]recipe{
	Dot:       {name: "dot", frames: 1, pixels: 4, tiles: 0.02, paint: dot},
	Halo:      {name: "halo", frames: 1, pixels: 48, tiles: 0.4, paint: halo},
	Puff:      {name: "puff", frames: 6, pixels: 32, tiles: 0.26, paint: puff},
	Spurt:     {name: "spurt", frames: 5, pixels: 48, tiles: 0.3, paint: spurt},
	Spark:     {name: "spark", frames: 3, pixels: 32, tiles: 0.22, paint: spark},
	Explosion: {name: "explosion", frames: 12, pixels: 104, tiles: 1.25, paint: fire.blast},
	Reticle:   {name: "reticle", frames: 1, pixels: 64, tiles: 0.34, paint: reticle},
	Streak:    {name: "streak", frames: 1, pixels: 32, tiles: 0.22, paint: streak},
	Fireball:  {name: "fireball", frames: 4, pixels: 44, tiles: 0.36, paint: fire.ball},
	Bolt:      {name: "bolt", frames: 4, pixels: 36, tiles: 0.24, paint: plasma.ball},
	Shell:     {name: "shell", frames: 4, pixels: 52, tiles: 0.42, paint: slag},
	Orb:       {name: "orb", frames: 4, pixels: 44, tiles: 0.36, paint: violet.ball},
	FireBurst: {name: "fire-burst", frames: 6, pixels: 56, tiles: 0.6, paint: fire.blast},
	BoltBurst: {name: "bolt-burst", frames: 6, pixels: 48, tiles: 0.42, paint: plasma.blast},
	OrbBurst:  {name: "orb-burst", frames: 6, pixels: 56, tiles: 0.6, paint: violet.blast},
}

func (e Effect) String() string { return recipes[e].name }

// Frames returns how many frames an effect has.
func Frames(e Effect) int { return recipes[e].frames }

// Bake returns one frame of an effect.
func Bake(e Effect, frame int, at *pace.Pace) *picture.Sprite {
	const fewest, pixelCost = 12, 14 // across a draft, and in the units of [pace.Slice]
	r := recipes[e]
	if at.Drafting() && r.pixels >= fewest*pace.DraftCoarseness {
		r.pixels /= pace.DraftCoarseness
	}
	img := picture.New(r.pixels, r.pixels)
	across := func(i int) float64 { return (2*float64(i)+1)/float64(r.pixels) - 1 }
	for y := range r.pixels {
		for x := range r.pixels {
			if px, py := across(x), across(y); px*px+py*py < 1 {
				img.Set(x, y, r.paint(px, py, float64(frame)/float64(r.frames)))
			}
		}
		at.Spend(pixelCost * r.pixels)
	}
	return &picture.Sprite{Image: img, Anchor: image.Pt(r.pixels/2, r.pixels/2), PerTile: int(float64(r.pixels) / r.tiles)}
}
