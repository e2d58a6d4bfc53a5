package level

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/content"
)

func drawn(t *testing.T, rows, more string) *Level {
	t.Helper()
	return mustParse(t, "a.toml", file(rows, more))
}

func TestStartFacesTheLongestView(t *testing.T) {
	for want, rows := range map[Degrees]string{
		0:   "\n #\n#.#\n#P.#\n ##",
		90:  "\n ##\n#P.#\n#.#\n#.#\n #",
		180: "\n#########\n#..PD...#\n#########",
		270: "\n #\n#.#\n#S#\n #",
	} {
		if got := drawn(t, rows, "").Facing; got != want {
			t.Errorf("%s\nfaces %d, want %d", rows, got, want)
		}
	}
	if got := drawn(t, "\n####\n#P.#\n####", "facing = -45").Facing; got != 315 {
		t.Errorf("facing = -45 gives %d", got)
	}
}

func TestThingsAndDoorsTakeTheGroundAroundThem(t *testing.T) {
	l := drawn(t, `
		#############
		#P.:.#,,,,,,#
		#..*.D,ggg~+#
		#.t:.#,ggg~~#
		#####%,ggg,,#
		#.a..%#######
		######`, `
		[[region]]
		room = "a"
		floor = "planks"
		gloom = 40
		[[region]]
		from = [4, 3]
		to = [3, 1]
		ceiling = "vault"`)
	for p, want := range map[Point]ground{
		{3, 2}:  {content.Carpet, content.Vault, 0, 0, 0},     // on a runner
		{2, 3}:  {content.Flagstones, content.Beams, 0, 0, 0}, // beside one
		{5, 2}:  {content.Flagstones, content.Vault, 0, 0, 0}, // a door keeps its lintel
		{8, 3}:  {content.Grass, content.Sky, 0, 0, 0},        // in a crowd
		{11, 2}: {content.Grass, content.Sky, 0, 0, 0},        // on the shore
		{11, 3}: {content.Acid, content.Sky, 0, 0, 0},         // a pool in the yard
		{2, 5}:  {content.Planks, content.Beams, 40, 0, 0},
	} {
		if c := l.At(p); c.ground() != want {
			t.Errorf("%v has %v, want %v", p, c.ground(), want)
		}
	}
}

func TestFittingsSuitTheirWalls(t *testing.T) {
	l := drawn(t, `
		##=X=####
		#P..|...#
		#...D...#
		#...|.D.#
		#%?%#...#
		#...##D##
		#########`, "")
	for p, want := range map[Point]bool{{4, 1}: true, {4, 2}: true, {4, 3}: true, {6, 3}: false, {6, 5}: false} {
		if got := l.At(p).NorthSouth; got != want {
			t.Errorf("the leaf at %v runs north to south: %v, want %v", p, got, want)
		}
	}
	if exit, secret := l.At(Point{3, 0}).Material, l.At(Point{2, 4}).Material; exit != content.Brick || secret != content.Wood {
		t.Errorf("the exit is %v and the push-wall %v, want brick and wood", exit, secret)
	}
}

func TestPushWallsSlideAwayFromTheStart(t *testing.T) {
	l := drawn(t, `
		#################
		#...?.P.?.C#.?#.#
		######?##########
		     ###`, "")
	for wall, want := range map[Point]Point{{4, 1}: {2, 1}, {8, 1}: {9, 1}, {13, 1}: {13, 1}, {6, 2}: {6, 2}} {
		if got := l.At(wall).Rest; got != want {
			t.Errorf("the push-wall at %v rests at %v, want %v", wall, got, want)
		}
	}
}

func TestLegendGivesThingsTheirFields(t *testing.T) {
	l := drawn(t, "\n#######\n#Pg+é>#\n#######", `
		[legend]
		g = { is = "hound", facing = "north", ambush = true, patrol = [">", [1, 1]], from = "hard" }
		"+" = { is = "idol", on = ["normal"] }
		"é" = { is = "light", color = "#102030", flicker = true }
		">" = "mark"
		[[thing]]
		is = "torch"
		at = "P"`)
	want := []Thing{
		{Kind: content.Torch, At: Point{1, 1}},
		{Kind: content.Hound, At: Point{2, 1}, Facing: 270, Ambush: true, Patrol: []Point{{5, 1}, {1, 1}}, Skip: [4]bool{true, true}},
		{Kind: content.Idol, At: Point{3, 1}, Skip: [4]bool{true, false, true, true}},
	}
	lights := []Light{{At: Point{4, 1}, Color: 0x102030, Radius: DefaultLightRadius, Flicker: true}}
	if diff := cmp.Diff(want, l.Things) + cmp.Diff(lights, l.Lights); diff != "" {
		t.Error(diff)
	}
}

func TestDefaultLegendGivesEachThingItsOwnCharacter(t *testing.T) {
	fixtures := len(" _.:~,PSXEDRBYL/?|-") + len(wallCharacters)
	const sharedLamps = 2
	things := 0
	for _, thing := range content.Standard.Things {
		if thing.Since() == 1 { // a later one has no character
			things++
		}
	}
	if got, want := len(defaultLegend(content.Standard, content.Keep)), fixtures+things-sharedLamps; got != want {
		t.Errorf("the legend has %d characters, want %d", got, want)
	}
}

func TestThemeLightsALevelThatHasNoLights(t *testing.T) {
	l := mustParse(t, "a.txt", hall(30, 20, "."))
	lamps := l.ThemeLamps()
	for i, c := range l.Cells {
		nearest := int32(MaxSide)
		for _, lamp := range lamps {
			d := lamp.At.Sub(l.Point(int32(i)))
			nearest = min(nearest, max(d.X, -d.X)+max(d.Y, -d.Y))
		}
		if c.Shape == Floor && nearest > lampReach+1 {
			t.Fatalf("%v is %d steps from a lamp", l.Point(int32(i)), nearest)
		}
	}
	if len(lamps) > len(l.Cells)/12 {
		t.Errorf("%d lamps is too many for %d cells", len(lamps), len(l.Cells))
	}
	if lamps := drawn(t, "\n######\n#P..t#\n######", "").ThemeLamps(); lamps != nil {
		t.Errorf("a level with a torch got the lamps %v", lamps)
	}
}
