package game

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestShotLooksUpAndDownAsFarAsAPlayerCan(t *testing.T) {
	l := parse(t, corridor)
	ahead, err := Shot(l, Still{W: 32, H: 18, NoHUD: true})
	if err != nil {
		t.Fatal(err)
	}
	if down, err := Shot(l, Still{W: 32, H: 18, NoHUD: true, Pitch: -35}); err != nil || slices.Equal(down.Pix, ahead.Pix) {
		t.Errorf("looking down changes nothing, or fails: %v", err)
	}
	for _, pitch := range []float64{36, -90, math.NaN()} {
		if _, err := Shot(l, Still{W: 32, H: 18, Pitch: pitch}); err == nil || !strings.Contains(err.Error(), "-35 to 35") {
			t.Errorf("a pitch of %v gave %v", pitch, err)
		}
	}
}
