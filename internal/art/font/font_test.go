package font

import (
	"slices"
	"testing"
)

// The names of levels and saves are typed by the player, and each face shows them somewhere.
func TestEveryFaceHasWhatAKeyboardTypes(t *testing.T) {
	typed := []rune("æÆœŒøØłŁđĐþÞß–—’")
	for r := ' '; r <= '~'; r++ {
		typed = append(typed, r)
	}
	body, small, display := Body(), Small(), NewDisplay(DisplayHeight)
	for _, r := range typed {
		inDisplay := !slices.Equal(display.Letter(r).Texels, display.Letter(Missing).Texels)
		if !body.Has(r) || !small.Has(r) || !inDisplay {
			t.Errorf("%q is in body: %v, small: %v, display: %v", r, body.Has(r), small.Has(r), inDisplay)
		}
	}
}
