package editor

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func parse(t *testing.T, grid string) *level.Level {
	t.Helper()
	l, err := level.Parse("test.txt", []byte(grid))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func path(xy ...int32) (points []level.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, level.Point{X: xy[i], Y: xy[i+1]})
	}
	return points
}

func builds(shape level.Shape) Brush { return Brush{Cell: level.Cell{Shape: shape}} }

func places(t *content.Thing) Brush { return Brush{Layer: Things, Thing: level.Thing{Kind: t}} }

func TestStrokes(t *testing.T) {
	const hall = "#######\n#P.g#.#\n#...#.#\n###X###"
	for name, c := range map[string]struct {
		stroke        Stroke
		want, refusal string
	}{
		"a wall buries what stood there": {
			stroke: Stroke{Line, builds(level.Wall), path(3, 1, 3, 2)},
			want:   "#######\n#P.##.#\n#..##.#\n###X###",
		},
		"floor stops short of the edge": {
			stroke: Stroke{Paint, builds(level.Floor), path(4, 2, 9, 2)},
			want:   "#######\n#P.g#.#\n#.....#\n###X###",
		},
		"fill keeps to its room": {
			stroke: Stroke{Fill, places(content.Medkit), path(5, 1)},
			want:   "#######\n#P.g#+#\n#...#+#\n###X###",
		},
		"erasing takes things first": {
			stroke: Stroke{Erase, Brush{}, path(3, 1, 5, 1)},
			want:   "#######\n#P..#.#\n#...#.#\n###X###",
		},
		"erasing knocks through a wall": {
			stroke: Stroke{Erase, Brush{}, path(4, 2)},
			want:   "#######\n#P.g#.#\n#.....#\n###X###",
		},
		"erased floor is walled off": {
			stroke: Stroke{Erase, Brush{}, path(5, 1)},
			want:   "#######\n#P.g###\n#...#.#\n###X###",
		},
		"nothing is built on the start":  {stroke: Stroke{Paint, builds(level.Door), path(1, 1)}, refusal: "starts there"},
		"things need floor":              {stroke: Stroke{Paint, places(content.Guard), path(4, 1)}, refusal: "on floor"},
		"things are not moved into rock": {stroke: Stroke{Move, Brush{}, path(3, 1, 4, 1)}, refusal: "on floor"},
		"the map has an edge":            {stroke: Stroke{Paint, builds(level.Wall), path(-2, 1)}, refusal: "off the map"},
	} {
		d := New(parse(t, hall))
		err := d.Do(c.stroke.Apply)
		if c.refusal != "" {
			if err == nil || !strings.Contains(err.Error(), c.refusal) || d.CanUndo() {
				t.Errorf("%s: got %v", name, err)
			}
		} else if diff := cmp.Diff(parse(t, c.want), d.Level()); diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestADoorGoesThroughADoubleWall(t *testing.T) {
	d := New(parse(t, "######\n#P##.X\n######"))
	err := d.Do(Stroke{Paint, builds(level.Door), path(2, 1)}.Apply)
	if diff := cmp.Diff(parse(t, "######\n#PD..X\n######"), d.Level()); diff != "" {
		t.Error(err, diff)
	}
}

func TestARegionFollowsItsRoomThroughEdits(t *testing.T) {
	l, err := level.Parse("a.toml", []byte("format = 1\nmap = '''\n#######\n#P.D..X\n#######'''\n"+
		"[[region]]\nroom = [4, 1]\nfloor = 'carpet'"))
	if err != nil {
		t.Fatal(err)
	}
	d := New(l)
	retheme := func(l *level.Level) error {
		Retheme(l, content.Lab)
		return nil
	}
	for _, edit := range []Edit{Stroke{Paint, builds(level.Wall), path(4, 1)}.Apply, Resize(9, 9, path(2, 3)[0]), retheme} {
		if err := d.Do(edit); err != nil {
			t.Fatal(err)
		}
	}
	if got := string(level.Encode(d.Level())); !strings.HasSuffix(got, "'''\n\n[[region]]\nroom = [7, 4]\nfloor = \"checker\"\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestSwitchesAndDoorsPairUpAsTheyArePlaced(t *testing.T) {
	d := New(Blank(content.Lab))
	for i, step := range []struct {
		shape level.Shape
		link  uint8
	}{{level.Door, 1}, {level.Door, 2}, {level.Switch, 1}, {level.Switch, 2}, {level.Switch, 3}, {level.Door, 3}} {
		at := path(12+int32(i), 9)
		err := d.Do(Stroke{Paint, Brush{Cell: level.Cell{Shape: step.shape}, Paired: true}, at}.Apply)
		if got := d.Level().At(at[0]).Link; got != step.link {
			t.Errorf("step %d has link %d, want %d: %v", i, got, step.link, err)
		}
	}
}

func TestTheLimitOfThingsIsKept(t *testing.T) {
	d := New(Blank(content.Keep))
	for _, edit := range []Edit{Resize(80, 80, level.Point{}), Stroke{Rectangle, builds(level.Floor), path(0, 0, 79, 79)}.Apply} {
		if err := d.Do(edit); err != nil {
			t.Fatal(err)
		}
	}
	if err := d.Do(Stroke{Fill, places(content.Coins), path(5, 5)}.Apply); err == nil || d.Level().Things != nil {
		t.Errorf("got %v, and %d things", err, len(d.Level().Things))
	}
}

func somethingIn(r *rand.Rand, l *level.Level) level.Point {
	if len(l.Things) == 0 {
		return l.Start
	}
	return l.Things[r.IntN(len(l.Things))].At
}

func randomEdit(r *rand.Rand, l *level.Level) Edit {
	at := func() level.Point { return level.Point{X: r.Int32N(l.W+4) - 2, Y: r.Int32N(l.H+4) - 2} }
	switch r.IntN(20) {
	case 0:
		return Resize(3+r.Int32N(40), 3+r.Int32N(40), level.Point{X: r.Int32N(7) - 3, Y: r.Int32N(7) - 3})
	case 1:
		theme := content.Theme(r.IntN(int(content.NumThemes)))
		return func(l *level.Level) error {
			Retheme(l, theme)
			l.Name += "!"
			return nil
		}
	}
	picked, _ := Pick(l, l.Point(r.Int32N(l.W*l.H)))
	brushes := []Brush{
		picked, builds(level.Floor), builds(level.Floor), builds(level.Shape(1 + r.IntN(int(level.Screen)))),
		{Cell: level.Cell{Shape: level.Switch}, Paired: true}, places(content.Standard.Things[r.IntN(len(content.Standard.Things))]),
		{Layer: Roof, Cell: level.Cell{Ceiling: content.Sky}}, {Layer: Shade, Cell: level.Cell{Gloom: 40}},
		{Layer: Lights, Light: level.Light{Color: 0x123456, Radius: 3}}, {Layer: Start},
		{Layer: Floors + Layer(r.IntN(3)), By: level.Height(r.IntN(41) - 20)}, {Layer: Floors, By: level.Tile}, {Layer: Stairs}, {Layer: Lift},
		{Cell: level.Cell{Shape: level.Wall, Rise: 3}, Exact: true},
	}
	if r.IntN(3) == 0 {
		return Stroke{Brush: Brush{Layer: Wires, Wire: Wire(r.IntN(int(Cuts) + 1))}, Path: []level.Point{at(), somethingIn(r, l)}}.Apply
	}
	return Stroke{Tool(r.IntN(int(Move) + 1)), brushes[r.IntN(len(brushes))], []level.Point{at(), at(), at()}}.Apply
}

// pooled returns l with only the lines of its remarks, sorted: one whose subject was erased moves to the file's end.
func pooled(l *level.Level) *level.Level {
	var lines []string
	for _, remark := range l.Remarks {
		lines = append(lines, strings.Split(remark.Text, "\n")...)
	}
	slices.Sort(lines)
	l = l.Clone()
	l.Remarks = []level.Remark{{Text: strings.Join(lines, "\n")}}
	return l
}

func TestAnyRunOfEditsUndoesToTheStartAndSurvivesSharing(t *testing.T) {
	for seed := range uint64(22) {
		start, err := campaign.Load(int(seed%11) + 1)
		if err != nil {
			t.Fatal(err)
		}
		r, d, history := rand.New(rand.NewPCG(seed, 0)), New(start), []*level.Level{start.Clone()}
		for range 60 {
			if r.IntN(8) == 0 && d.CanUndo() {
				d.Undo()
				history = history[:len(history)-1]
			} else if d.Do(randomEdit(r, d.Level())) == nil && len(d.undo) == len(history) {
				history = append(history, d.Level().Clone())
			}
		}
		end := d.Level()
		Judge(end, content.Normal)
		shared := *end
		shared.Notes = level.Notes{}
		if got, err := level.ParseCode(level.Code(end)); !reflect.DeepEqual(got, &shared) {
			t.Fatalf("seed %d does not survive as a code: %v\n%s", seed, err, cmp.Diff(&shared, got))
		}
		if got, err := level.Parse("a.toml", level.Encode(end)); err != nil || !reflect.DeepEqual(pooled(got), pooled(end)) {
			t.Fatalf("seed %d does not survive as a file: %v\n%s", seed, err, cmp.Diff(end, got))
		}
		if len(history) < 10 {
			t.Fatalf("seed %d made only %d steps", seed, len(history))
		}
		for i := len(history) - 1; i >= 0; i-- {
			if !reflect.DeepEqual(d.Level(), history[i]) {
				t.Fatalf("seed %d, undone to step %d:\n%s", seed, i, cmp.Diff(history[i], d.Level()))
			}
			d.Undo()
		}
		for range len(history) - 1 {
			d.Redo()
		}
		if !reflect.DeepEqual(d.Level(), end) {
			t.Fatalf("seed %d does not redo to its end", seed)
		}
	}
}
