package palette

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func TestNoTwoDoorsOfThePaletteLookAlike(t *testing.T) {
	theme := level.PaletteOf(content.Keep)
	swatches := doors(theme.Door)
	var seen []subject
	for _, s := range swatches {
		shown := subjectOf(s.Brush, theme)
		if i := slices.Index(seen, shown); i >= 0 {
			t.Errorf("%s has the picture of %s", s.Name, swatches[i].Name)
		}
		seen = append(seen, shown)
	}
}
