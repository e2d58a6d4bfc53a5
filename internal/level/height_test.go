package level

import (
	"slices"
	"strings"
	"testing"
)

func tall(t *testing.T, rows string, more ...string) *Level {
	t.Helper()
	l, err := Parse("tall.toml", tallFile(rows, more...))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func tallFile(rows string, more ...string) []byte {
	return []byte("format = 2\nmap = '''" + rows + "\n'''\n" + strings.Join(more, "\n"))
}

// along returns a figure, in tiles, of each cell of a row between the outer walls.
func along(l *Level, y int32, figure func(Cell) Height) string {
	var figures []string
	for x := int32(1); x < l.W-1; x++ {
		figures = append(figures, figure(l.At(Point{x, y})).String())
	}
	return strings.Join(figures, " ")
}

func elevation(c Cell) Height { return c.Elevation }

func TestStairsAreSpacedBetweenTheFloorsAtTheirEnds(t *testing.T) {
	l := tall(t, `
		###########
		#P.eeeTT..#
		#########.#
		#TTeee...E#
		###########`, `height = 3`, `legend = { e = "stairs", T = { elevation = 1, height = 2 } }`)
	for y, want := range map[int32]string{1: "0 0 0.25 0.5 0.75 1 1 0 0", 3: "1 1 0.75 0.5 0.25 0 0 0 0"} {
		if got := along(l, y, elevation); got != want {
			t.Errorf("row %d has the floors %s, want %s", y, got, want)
		}
	}
	if got := along(l, 3, Cell.Top); got != "3 3 3 3 3 3 3 3 3" {
		t.Errorf("the ceilings are %s, and should be level", got)
	}
}

func TestAThingOrADoorTakesTheCommonestElevationAndTheHigherOnATie(t *testing.T) {
	l := tall(t, `
		#########
		#P.gqD.q#
		#####.$q#
		#####E.q#
		#########`, `legend.q = { elevation = 0.25 }`)
	if got, want := along(l, 1, elevation), "0 0 0.25 0.25 0 0 0.25"; got != want {
		t.Errorf("the floors are %s, want %s", got, want)
	}
}

func TestALiftIsAsTallAsTheRoomsBesideItUnlessToldOtherwise(t *testing.T) {
	l := tall(t, `
		########
		#P.@T0.X
		########`, `height = 4`, `[legend]`, `"@" = { is = "lift", to = 1.5 }`, `T = { elevation = 1.5, height = 1 }`,
		`0 = { is = "lift", elevation = 1.5, to = 0, height = 1 }`)
	up, down := l.At(Point{3, 1}), l.At(Point{5, 1})
	if up.Footing() != (Footing{0, 12, 32}) || down.Footing() != (Footing{0, 12, 20}) || down.Elevation != 12 {
		t.Errorf("the lifts are %+v and %+v", up, down)
	}
}

func TestABodyStepsUpAQuarterAndDropsWhereItHasHeadroom(t *testing.T) {
	room := func(floor, ceiling Height) Footing { return Footing{floor, floor, ceiling} }
	for _, c := range []struct {
		name     string
		from, to Footing
		want     bool
	}{
		{"a step", room(0, 8), room(2, 10), true},
		{"too high a step", room(0, 24), room(3, 24), false},
		{"a long drop", room(64, 72), room(-32, Limitless), true},
		{"a drop under a lintel", room(3, 11), room(0, 8), false},
		{"on to a lift from halfway up", room(6, 14), Footing{0, 12, 20}, true},
		{"off a lift at its top", Footing{0, 12, 24}, room(14, 24), true},
		{"off a lift above its top", Footing{0, 12, 24}, room(15, 24), false},
	} {
		if got := c.from.LeadsTo(c.to); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestAWallReachesItsNeighboursTopUnlessItHasItsOwn(t *testing.T) {
	l := tall(t, `
		###########
		#P.c.Dyt.y#
		#########E#
		###########`, `height = 2`, `[legend]`, `c = { is = "wall", height = 0.5 }`, `t = { is = "wall", height = 6 }`,
		`y = { ceiling = "sky", height = 3 }`)
	relief := l.Relief()
	for p, want := range map[Point]Column{
		{2, 0}: {Roof: 16, Solid: true},
		{3, 1}: {Floor: 4, Ceiling: 16, Roof: 16},
		{5, 1}: {Ceiling: 8, Roof: 24},
		{6, 0}: {Roof: 24, Solid: true},
		{7, 1}: {Floor: 48, Ceiling: 48, Roof: 48, Sky: true},
	} {
		if got := relief[l.Index(p)]; got != want {
			t.Errorf("at %v: got %+v, want %+v", p, got, want)
		}
	}
}

func TestWrongHeightsAreReportedWhereTheyStand(t *testing.T) {
	const rows = "\n#######\n#P.eTE#\n#######"
	for _, c := range []struct{ legend, want string }{
		{`e = { elevation = 8.125 }`, "8:7: error: elevation must be a number of tiles from -4 to 8"},
		{`e = { elevation = nan }`, "8:7: error: elevation must be a number"},
		{`e = { height = 0.5 }`, "8:7: error: height must be a number of tiles from 1 to 8"},
		{`e = { elevation = -0.3 }`, "8:7: error: elevation goes in steps of 0.125; write -0.375 or -0.25"},
		{`e = { is = "wall", height = 0 }`, "8:20: error: height must be a number of tiles from 0.125 to 8"},
		{`e = { is = "lift" }`, "to is missing"},
		{`e = { is = "lift", to = 0 }`, "4:4: error: this lift starts at 0 and goes to the same"},
		{`e = "stairs"`, "4:4: error: these stairs climb 1, which takes 3 cells, and they have 1"},
	} {
		_, err := Parse("a.toml", tallFile(rows, "[legend]", c.legend, `T = { elevation = 1 }`))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.legend, err, c.want)
		}
	}
}

func TestHeightsNeedFormatTwoAndAFlatLevelKeepsFormatOne(t *testing.T) {
	const rows = "\n####\n#PE#\n####"
	_, err := Parse("a.toml", slices.Concat([]byte("format = 1\nheight = 2"), tallFile(rows)[len("format = 2"):]))
	if err == nil || !strings.Contains(err.Error(), "2:1: error: this needs level format 2") {
		t.Errorf("a height in format 1 gives %v", err)
	}
	for want, l := range map[string]*Level{"1": tall(t, rows), "2": tall(t, rows, "height = 2")} {
		if text, code := string(Encode(l)), Code(l); !strings.HasPrefix(text, "format = "+want) || !strings.HasPrefix(code, "gloom"+want) {
			t.Errorf("want format %s, and got the code %s and the file\n%s", want, code, text)
		}
	}
}

func TestACodeWithAnUnknownSectionIsFromANewerRelease(t *testing.T) {
	p := newPacking(newPacker(), tall(t, "\n####\n#PE#\n####"))
	p.whole(1)
	list(p, []int32{0}, 1, "sections")
	p.number(&p.counts, int32(len(sections))+1)
	wantRefusal(t, levelCoding.Seal(2, p.finish()), "newer release")
}
