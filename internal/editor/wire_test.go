package editor

import (
	"fmt"
	"strings"
	"testing"

	"gloomcast/internal/level"
)

func wired(w Wire, xy ...int32) Edit {
	return Stroke{Brush: Brush{Layer: Wires, Wire: w}, Path: path(xy...)}.Apply
}

// ends writes each end of a level's links as its link, > if it fires or < if it answers, and what it is.
func ends(l *level.Level) string {
	var all []string
	for _, e := range l.LinkEnds() {
		all = append(all, fmt.Sprint(e.Link, map[bool]string{true: ">", false: "<"}[e.Fires], e.What))
	}
	return strings.Join(all, " ")
}

const wiringRoom = `#########
#P.+#g..#
#...D..g#
#......##
###X#####`

func TestAWireJoinsWhatFiresToWhatAnswers(t *testing.T) {
	paint := func(b Brush, xy ...int32) Edit { return Stroke{Paint, b, path(xy...)}.Apply }
	lever := Brush{Cell: level.Cell{Shape: level.Switch}, Paired: true}
	light := paint(Brush{Layer: Lights, Light: level.Light{Radius: 3}}, 2, 3)
	lift := []Edit{paint(Brush{Layer: Floors, By: level.Tile}, 6, 3), paint(Brush{Layer: Lift}, 5, 3), wired(Opens, 3, 1, 5, 3)}
	for name, c := range map[string]struct {
		edits []Edit
		want  string
	}{
		"a pickup brings an enemy":      {[]Edit{wired(Opens, 3, 1, 5, 1)}, "1>medkit 1<guard"},
		"bare floor gets a trigger":     {[]Edit{wired(Shuts, 2, 2, 4, 2)}, "1<door 1>trigger"},
		"a wall becomes a door":         {[]Edit{wired(Opens, 3, 1, 4, 1)}, "1<door 1>medkit"},
		"a wired source is joined":      {[]Edit{wired(Opens, 3, 1, 5, 1), wired(Opens, 3, 1, 7, 2)}, "1>medkit 1<guard 1<guard"},
		"a wired answer is joined":      {[]Edit{wired(Opens, 5, 1, 4, 2), wired(Opens, 7, 2, 4, 2)}, "1<door 1>guard 1>guard"},
		"two of a kind make one goal":   {[]Edit{wired(Opens, 5, 1, 3, 4), wired(Opens, 7, 2, 3, 4)}, "1>guard 1>guard 1<goal"},
		"a lock-in has two links":       {[]Edit{wired(Shuts, 6, 2, 4, 2), wired(Opens, 7, 2, 4, 2)}, "2<door 1<door 2>guard 1>trigger"},
		"a light is put out":            {[]Edit{light, wired(Shuts, 3, 1, 2, 3)}, "1>medkit 1<light"},
		"a new switch keeps out of it":  {[]Edit{wired(Opens, 3, 1, 4, 2), paint(lever, 2, 0)}, "2>switch 1<door 1>medkit"},
		"an idle switch joins its door": {[]Edit{wired(Opens, 3, 1, 4, 2), paint(lever, 2, 0), wired(Opens, 2, 0, 4, 2)}, "1>switch 1<door 1>medkit"},
		"cutting takes one end":         {[]Edit{wired(Opens, 3, 1, 4, 1), wired(Cuts, 4, 1)}, "1>medkit"},
		"a buried trigger goes":         {[]Edit{wired(Opens, 2, 3, 4, 2), paint(builds(level.Wall), 2, 3)}, "1<door"},
		"a trigger off the map goes":    {[]Edit{wired(Opens, 7, 1, 4, 2), Resize(7, 5, level.Point{})}, "1<door"},
		"a lift is painted over":        {append(lift, paint(builds(level.Floor), 5, 3)), "1<moving floor 1>medkit"},
		"a lift grows":                  {append(lift, paint(Brush{Layer: Lift}, 4, 3)), "1<moving floor 1<moving floor 1>medkit"},
	} {
		d := New(parse(t, wiringRoom))
		for _, edit := range c.edits {
			if err := d.Do(edit); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		if got := ends(d.Level()); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAWireThatCannotBeLaidLeavesNothingBehind(t *testing.T) {
	for want, edit := range map[error]Edit{
		errFiresNothing: wired(Opens, 4, 2, 5, 1), errAnswersNothing: wired(Opens, 2, 2, 2, 0), errShutsNothing: wired(Shuts, 2, 2, 5, 1),
		errOffMap: wired(Opens, 2, 2, 20, 2), errNotPlain: wired(Teleports, 2, 2, 4, 2), errOnStart: wired(Teleports, 1, 1, 2, 2),
	} {
		if d := New(parse(t, wiringRoom)); fmt.Sprint(d.Do(edit)) != want.Error() || d.CanUndo() {
			t.Errorf("want the refusal %q, and no step", want)
		}
	}
}

func TestATeleporterMovesWithTheMapAndGoesWithItsLanding(t *testing.T) {
	d, at := New(parse(t, wiringRoom)), path(3, 4, 7, 3)
	for _, edit := range []Edit{wired(Teleports, 2, 3, 6, 2), Resize(12, 9, path(1, 1)[0]), Stroke{Paint, builds(level.Floor), at[:1]}.Apply} {
		if err := d.Do(edit); err != nil {
			t.Fatal(err)
		}
	}
	if c := d.Level().At(at[0]); !c.Teleports || c.Destination != at[1] {
		t.Errorf("the teleporter has become %+v", c)
	}
	if err := d.Do(Stroke{Paint, builds(level.Wall), at[1:]}.Apply); err != nil || d.Level().At(at[0]).Teleports {
		t.Errorf("it still leads into a wall: %v", err)
	}
}
