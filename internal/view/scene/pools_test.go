package scene

import (
	"testing"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/level"
)

func TestPoolHasBanksOnlyWhereItMeetsDryFloor(t *testing.T) {
	l, err := level.Parse("pool", []byte(`
		######
		#P~~~#
		#.~~~#
		#E...#
		######`))
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[level.Point]surface.Banks{
		{X: 2, Y: 1}: {West: true}, {X: 3, Y: 1}: {}, {X: 4, Y: 1}: {}, {X: 2, Y: 2}: {West: true, South: true},
		{X: 1, Y: 2}: {}, // it is dry itself
	} {
		if got := flatsLook(l, at, 0)[0].banks; got != want {
			t.Errorf("the banks at %v are %+v, want %+v", at, got, want)
		}
	}
}
