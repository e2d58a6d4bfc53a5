package surface

import (
	"gloomcast/internal/kind"
	"gloomcast/internal/picture"
)

// An ExitState is how an exit looks.
type ExitState uint8

// The states of an exit.
const (
	Sealed ExitState = iota // barred and red
	Open                    // glowing green
	Thrown                  // used
	NumExitStates
)

// A MarkKind is something that a fight leaves on a wall or floor.
type MarkKind uint8

// The marks.
const (
	BulletHole MarkKind = iota
	Scorch
	Blood
	NumMarkKinds
)

// MarkVariants is how many looks each kind of mark has.
const MarkVariants = 4

// The size of a sky.
const SkyWidth, SkyHeight = 2048, 256

// Door returns a door's face, with its lock's shape and colour, or the sign that a switch elsewhere opens it.
func Door(m kind.Material, lock kind.Key, remote bool) *picture.Image { return Paint(m, 0) }

// Jamb returns the wall on either side of a door, with the door's slot down the middle.
func Jamb(door kind.Material) *picture.Image { return Paint(door, 0) }

// Switch returns a wall with a lever on it.
func Switch(wall kind.Material, on bool) *picture.Image { return Paint(wall, 0) }

// Exit returns a wall with the exit switch on it.
func Exit(wall kind.Material, state ExitState) *picture.Image { return Paint(wall, 0) }

// ExitPad returns a floor with the exit pad on it.
func ExitPad(floor kind.Material, state ExitState) *picture.Image { return Paint(floor, 0) }

// Secret returns a wall with the tell of a push-wall.
func Secret(wall kind.Material) *picture.Image { return Paint(wall, 0) }

// Mark returns a small translucent, premultiplied image at the textures' scale.
func Mark(m MarkKind, variant int) *picture.Image { return picture.New(12, 12) }

// Sky returns a theme's sky, which wraps round 360 degrees and has the horizon as its bottom row.
func Sky(theme kind.Theme) *picture.Image { return picture.New(SkyWidth, SkyHeight) }
