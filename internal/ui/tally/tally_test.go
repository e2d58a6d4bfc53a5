package tally_test

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/tally"
)

func TestSheetCountsUpAndThenHoldsStill(t *testing.T) {
	s := tally.Sheet{Won: true, Score: 1200, Tally: sim.Tally{Kills: 7, Enemies: 9, AllSecrets: 1, Time: 90 * sim.Second}}
	at := func(age time.Duration) []picture.Color {
		c := gfx.New()
		c.Begin(picture.New(320, 200), 1)
		s.Draw(c, c.Bounds(), age)
		return c.Target().Pix
	}
	if counted, rows := s.Counted(3 * time.Second); rows != 4 || counted != 4 {
		t.Errorf("counted %v of %d rows, want all of 4, since there is no treasure", counted, rows)
	}
	if slices.Equal(at(600*time.Millisecond), at(800*time.Millisecond)) || !slices.Equal(at(3*time.Second), at(time.Hour)) {
		t.Error("the sheet does not count, or does not stop")
	}
}
