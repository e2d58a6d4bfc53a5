// Package prop models the pickups and props.
package prop

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/kind"
	"gloomcast/internal/picture"
)

// Frames returns how many frames a thing's loop has.
func Frames(kind.Thing) int { return 1 }

// LightHeight returns how high a lamp's flame or bulb is, in tiles.
func LightHeight(kind.Thing) float64 { return 0.8 }

// Bake returns one frame of a pickup or prop.
func Bake(kind.Thing, int) *picture.Sprite {
	return model.Bake(model.Camera{PerTile: 128}, func(f model.Frame) {
		f.Ball(model.V(0, 0.1, 0), 0.1, &model.Material{Color: 0xc0a060})
	})
}
