package surface

import (
	"gloomcast/internal/kind"
	"gloomcast/internal/picture"
)

// The size of a sky.
const SkyWidth, SkyHeight = 2048, 256

// Sky returns a theme's sky.
func Sky(theme kind.Theme) *picture.Image { return picture.New(SkyWidth, SkyHeight) }
