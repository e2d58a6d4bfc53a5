// Package face models the player's face, as the HUD shows it.
package face

import (
	"gloomcast/internal/art/model"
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
)

// Bake returns the face in a mood, with wounds from 0 to 4, in a square of the given size.
func Bake(_ Mood, _, size int) *picture.Image {
	return model.Bake(model.Camera{PerTile: size}, func(f model.Frame) {
		f.Ball(model.V(0, 0, 0), 0.45, &model.Material{Color: 0xd09070})
	}).Image
}
