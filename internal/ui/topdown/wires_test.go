package topdown

import (
	"slices"
	"testing"

	"gloomcast/internal/level"
)

func TestWiresRunFromWhatFiresToWhatAnswersAndGoalsAreAtTheExit(t *testing.T) {
	l, err := level.Parse("a.toml", []byte(`format = 2
map = '''
#######
#PaaL.X
#######'''
[legend]
a = { is = "guard", fires = 1 }
L = { is = "door", link = 1 }
[[goal]]
link = 1
text = "Kill them"
`))
	if err != nil {
		t.Fatal(err)
	}
	at := func(x int32) level.Point { return level.Point{X: x, Y: 1} }
	if got, want := wiresOf(placedEnds(l)), []wire{{at(2), at(4)}, {at(3), at(4)}, {at(2), at(6)}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
