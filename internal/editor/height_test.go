package editor

import (
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// hall is three tiles high, with a gallery one tile up along its east side, and a room behind a door.
const hall = `format = 2
height = 3
map = '''
############
#P.....TTD.#
#......TT#.#
#......TT#.#
#......TT#.X
############
'''
[legend]
T = { elevation = 1, height = 2 }
`

func edited(t *testing.T, strokes ...Stroke) *Document {
	t.Helper()
	l, err := level.Parse("hall.toml", []byte(hall))
	if err != nil {
		t.Fatal(err)
	}
	d := New(l)
	for _, s := range strokes {
		if err := d.Do(s.Apply); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

// section gives the cells from one to another as floor:ceiling, with a lift's stops joined by ~ and a wall as #height.
func section(l *level.Level, xy ...int32) string {
	var parts []string
	for _, p := range appendLine(nil, path(xy...)[0], path(xy...)[1]) {
		c := l.At(p)
		text := c.Elevation.String()
		if c.Lift() {
			text += "~" + (c.Elevation + c.Travel).String()
		}
		if text += ":" + c.Top().String(); c.Shape.Fixed() {
			text = "#" + c.Rise.String()
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " ")
}

func raises(layer Layer, by level.Height) Brush { return Brush{Layer: layer, By: by} }

func TestStrokesOfHeight(t *testing.T) {
	stairs, lift, up := Brush{Layer: Stairs}, Brush{Layer: Lift}, raises(Floors, level.Tile)
	carpet := Brush{Cell: level.Cell{Shape: level.Floor, Floor: content.Carpet}}
	parapet := Brush{Cell: level.Cell{Shape: level.Wall, Rise: 3}, Exact: true}
	picked, _ := Pick(edited(t).Level(), level.Point{X: 7, Y: 2})
	for name, c := range map[string]struct {
		strokes []Stroke
		along   []int32
		want    string
	}{
		"a stroke that crosses itself raises each cell once": {
			[]Stroke{{Paint, up, path(2, 2, 3, 2, 2, 2, 3, 2)}}, []int32{1, 2, 4, 2}, "0:3 1:3 1:3 0:3",
		},
		"the ceiling gives way only when it must": {
			[]Stroke{{Rectangle, raises(Floors, 2*level.Tile), path(6, 2, 7, 3)}}, []int32{5, 3, 8, 3}, "0:3 2:3 3:4 1:3",
		},
		"fill raises a whole room and no other": {
			[]Stroke{{Fill, raises(Ceilings, level.Tile), path(2, 2)}}, []int32{6, 2, 10, 2}, "0:4 1:4 1:4 #0 0:3",
		},
		"a door follows its floor": {[]Stroke{{Fill, up, path(2, 2)}}, []int32{8, 1, 10, 1}, "2:3 2:3 0:3"},
		"a material keeps heights": {[]Stroke{{Line, carpet, path(6, 2, 7, 2)}}, []int32{6, 2, 7, 2}, "0:3 1:3"},
		"a door keeps its floor":   {[]Stroke{{Paint, builds(level.Door), path(7, 2)}}, []int32{7, 2, 8, 2}, "1:2 1:3"},
		"the picker takes heights": {[]Stroke{{Paint, picked, path(3, 2)}}, []int32{2, 2, 3, 2}, "0:3 1:3"},
		"an erased wall takes its neighbours' heights": {
			[]Stroke{{Paint, parapet, path(7, 2)}, {Erase, Brush{}, path(7, 2)}}, []int32{6, 2, 8, 2}, "0:3 1:3 1:3",
		},
		"a parapet stays one when it is painted": {
			[]Stroke{{Paint, parapet, path(7, 2)}, {Paint, builds(level.Wall), path(7, 2)}}, []int32{7, 2, 7, 2}, "#0.375",
		},
		"a wall is lowered from the room's height": {
			[]Stroke{{Paint, builds(level.Wall), path(3, 2)}, {Paint, raises(WallTops, -level.Step), path(3, 2)}}, []int32{3, 2, 3, 2}, "#2.75",
		},
		"stairs are spaced between their ends": {
			[]Stroke{{Rectangle, stairs, path(4, 2, 6, 2)}}, []int32{3, 2, 7, 2}, "0:3 0.25:3 0.5:3 0.75:3 1:3",
		},
		"stairs may be wider than long, and drawn downwards": {
			[]Stroke{{Rectangle, stairs, path(6, 4, 4, 1)}}, []int32{3, 3, 7, 3}, "0:3 0.25:3 0.5:3 0.75:3 1:3",
		},
		"stairs on the level climb from where the drag began": {
			[]Stroke{{Rectangle, stairs, path(4, 3, 2, 3)}}, []int32{1, 3, 5, 3}, "0:3 0.75:3 0.5:3 0.25:3 0:3",
		},
		"a lift stops at the floors beside it": {[]Stroke{{Paint, lift, path(6, 2, 6, 3)}}, []int32{6, 1, 6, 4}, "0:3 0~1:3 0~1:3 0:3"},
		"a lift follows its ledge": {
			[]Stroke{{Paint, lift, path(6, 2)}, {Rectangle, up, path(7, 1, 8, 4)}}, []int32{6, 2, 7, 2}, "0~2:3 2:3",
		},
		"an erased lift is floor": {[]Stroke{{Paint, lift, path(6, 2)}, {Erase, Brush{}, path(6, 2)}}, []int32{6, 2, 6, 2}, "0:3"},
	} {
		if got := section(edited(t, c.strokes...).Level(), c.along...); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestRefusalsOfHeightSayWhatToDo(t *testing.T) {
	for advice, s := range map[string]Stroke{
		"takes 3 cells":    {Rectangle, Brush{Layer: Stairs}, path(5, 3, 6, 3)},
		"against its edge": {Paint, Brush{Layer: Lift}, path(3, 3)},
		"left clear":       {Paint, places(content.Barrel), path(6, 1)},
		"beside it":        {Move, Brush{}, path(1, 1, 6, 1)},
		"set its stops":    {Paint, raises(Floors, 1), path(6, 1)},
		"plain walls":      {Paint, raises(WallTops, 1), path(3, 3)},
	} {
		d := edited(t, Stroke{Paint, Brush{Layer: Lift}, path(6, 1)})
		if err := d.Do(s.Apply); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want %q in it", err, advice)
		}
	}
}

func TestANewRoomIsAsHighAsItsSizeAsksAndLevelWithItsNeighbour(t *testing.T) {
	for _, c := range []struct {
		corners []int32
		want    string
	}{
		{[]int32{20, 10, 30, 12}, "1:2"},
		{[]int32{20, 8, 27, 15}, "1:3"},
		{[]int32{20, 5, 30, 16}, "1:4"},
		{[]int32{19, 5, 30, 16}, "1:2"}, // with no wall between, it is more of the same room
		{[]int32{10, 5, 30, 16}, "1:4"}, // drawn right over the first, it takes its place
	} {
		d := New(Blank(content.Keep))
		for _, s := range []Stroke{{Fill, raises(Floors, level.Tile), path(14, 12)}, {Rectangle, builds(level.Floor), path(c.corners...)}} {
			if err := d.Do(s.Apply); err != nil {
				t.Fatal(err)
			}
		}
		if got := section(d.Level(), 26, 11, 26, 11); got != c.want {
			t.Errorf("the room %v is %s, want %s", c.corners, got, c.want)
		}
	}
}

func TestPlayHereKeepsOffLifts(t *testing.T) {
	at := level.Point{X: 6, Y: 2}
	l := edited(t, Stroke{Paint, Brush{Layer: Lift}, []level.Point{at}}).Level()
	if l.Start = Footing(l, content.Normal, at); len(l.Validate()) > 0 {
		t.Error(l.Validate())
	}
}
