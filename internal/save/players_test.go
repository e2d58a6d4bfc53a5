package save

import (
	"slices"
	"testing"
)

func TestStoredPlayersAreBroughtWithinTheirLimits(t *testing.T) {
	v, s := NewVault(Memory{}), DefaultSettings(false)
	s.Players = slices.Repeat([]Player{{Name: " Wilhel\nmina the Third", LookSpeed: 9000, Look: "sideways"}}, 9)
	if err := v.KeepSettings(s); err != nil {
		t.Fatal(err)
	}
	s, err := v.Settings(DefaultSettings(false))
	want := slices.Repeat([]Player{{Name: "Wilhelmina", LookSpeed: 300, Look: LookOn}}, 4)
	if err != nil || !slices.Equal(s.Players, want) {
		t.Errorf("got %+v and %v, want %+v", s.Players, err, want)
	}
}
