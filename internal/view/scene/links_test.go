package scene

import (
	"image"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// wiredSet is a room with an e in it, two tiles ahead of the player, and an E in the wall beyond. Links 1 and 2 fire
// after one second and after two.
func wiredSet(t *testing.T, fields ...string) set {
	t.Helper()
	grid := "#####\n#...#\n#P.eE\n#...#\n#X###"
	legend := strings.Join(fields, "\n")
	if !strings.Contains(legend, "e = {") {
		grid = strings.Replace(grid, "e", ".", 1)
	}
	if strings.Contains(legend, `"door"`) {
		grid = strings.Replace(grid, "E", "E.#", 1)
		grid = strings.ReplaceAll(grid, "...#\n", "...###\n")
	} else if !strings.Contains(legend, "E = {") {
		grid = strings.Replace(grid, "E", "#", 1)
	}
	l, err := level.Parse("set.toml", []byte("format = 2\nname = 'Set'\nmap = '''\n"+grid+"\n'''\n"+legend))
	if err != nil {
		t.Fatal(err)
	}
	l.Triggers = []level.Trigger{
		{From: l.Start, To: l.Start, Fires: 9}, {After: 9, Seconds: 1, Fires: 1}, {After: 9, Seconds: 2, Fires: 2},
	}
	s := setIn(t, l)
	s.you().Angle = fixed.East
	return s
}

// loaded returns the picture of a scene that has seen none of the world's events.
func (s set) loaded() *picture.Image {
	fresh := set{New(s.art, s.world, 0), s.t}
	fresh.BakeAll()
	return fresh.picture(calm)
}

func same(a, b *picture.Image) bool { return slices.Equal(a.Pix, b.Pix) }

const (
	steadyLight = `light = [{ at = [2, 2] }]`
	blackout    = `answer = [{ link = 1, lights = "off" }, { link = 2, lights = "on" }]`
	aSecond     = sim.Second + 2
)

func TestABlackoutIsNearlyDarkAndEndsAsItBegan(t *testing.T) {
	s := wiredSet(t, steadyLight, blackout)
	before := s.picture(calm)
	s.play(sim.Cmd{}, aSecond)
	dark := s.picture(calm)
	if lit, out := brightness(before, whole), brightness(dark, whole); out > lit/4 || out < 10 {
		t.Errorf("a blackout takes the brightness from %d to %d", lit, out)
	}
	if !same(dark, s.loaded()) {
		t.Error("a blackout looks different after a load")
	}
	s.play(sim.Cmd{}, sim.Second)
	if !same(before, s.picture(calm)) {
		t.Error("the lights do not come back as they were")
	}
}

func TestALampShinesOnlyBetweenItsLinks(t *testing.T) {
	s := wiredSet(t, `legend = { e = { is = "cage-lamp", link = 1, dies = 2 } }`)
	var seen [3]int
	for i := range seen {
		seen[i] = brightness(s.picture(calm), whole)
		if dead := s.art.shot.Billboards[0].Sprite == s.art.doused[content.CageLamp][0]; dead != (i != 1) {
			t.Errorf("after %d seconds the lamp looks dead: %v", i, dead)
		}
		s.play(sim.Cmd{}, aSecond)
	}
	if seen[1] < seen[0]*3/2 || seen[2] != seen[0] {
		t.Errorf("the room's brightness goes %v", seen)
	}
}

func TestAnEnemyIsWarnedOfAndOnlyThenDrawn(t *testing.T) {
	empty := wiredSet(t, steadyLight).picture(calm)
	s := wiredSet(t, steadyLight, `legend = { e = { is = "guard", appears = 1 } }`)
	if !same(empty, s.picture(calm)) {
		t.Error("an enemy that has yet to appear shows")
	}
	s.play(sim.Cmd{}, 3*sim.Second/2)
	_, _, before := mean(empty, centre)
	if _, _, blue := mean(s.loaded(), centre); blue < before+60 {
		t.Errorf("the warning takes the blue from %d only to %d", before, blue)
	}
}

func TestAHiddenDoorPassesForAWallUntilItOpens(t *testing.T) {
	face := image.Rect(135, 65, 185, 115)
	wall := brightness(wiredSet(t, steadyLight, `legend = { E = { is = "stone", variant = 1 } }`).picture(calm), face)
	s := wiredSet(t, steadyLight, `legend = { E = { is = "door", link = 1, hidden = true } }`)
	shut := brightness(s.picture(calm), face)
	if cell := s.terrain.Cell(4, 2); cell.Box != tileBox(4.5, 2.5) || cell.Face.Storey != s.art.textures[look{material: content.Stone}] {
		t.Errorf("the door is %+v, want it flush and of stone", cell.Box)
	}
	s.play(sim.Cmd{}, 2*sim.Second)
	if open := brightness(s.picture(calm), face); shut < wall*85/100 || shut > wall*115/100 || open > wall*3/4 {
		t.Errorf("a wall's brightness is %d, the shut door's %d, and the open one's %d", wall, shut, open)
	}
}

func TestWhatALinkChangesShowsAfterALoad(t *testing.T) {
	for _, legend := range []string{
		`e = { is = "teleporter", to = [1, 1], link = 1 }`, `E = { is = "door", shuts = 1 }`, `e = { is = "medkit", appears = 1 }`,
	} {
		s := wiredSet(t, steadyLight, "legend = { "+legend+" }")
		before := s.loaded()
		if s.play(sim.Cmd{}, aSecond); same(before, s.loaded()) {
			t.Errorf("%s looks the same once its link has fired", legend)
		}
	}
}

func TestEachChoiceOfALevelShows(t *testing.T) {
	const yard = `region = [{ from = [1, 1], to = [3, 3], ceiling = "sky" }]`
	for _, pair := range [][2]string{
		{``, `sky = "lab"`}, {``, `fog = "#ffffff"`}, {``, `visibility = 3`}, {``, `daylight = "#000000"`},
		{``, `weather = "rain"`}, {``, `weather = "snow"`}, {``, `weather = "ash"`}, {``, `weather = "embers"`},
		{`sign = [{ at = [4, 2], text = "In" }]`, `sign = [{ at = [4, 2], text = "Out" }]`},
		{`legend = { E = { is = "switch", link = 1 } }`, `legend = { E = { is = "switch", link = 1, shot = true } }`},
		{`legend = { e = { is = "console" } }`, `legend = { e = { is = "console", fires = 3 } }`},
	} {
		if same(wiredSet(t, yard, pair[0]).picture(calm), wiredSet(t, yard, pair[1]).picture(calm)) {
			t.Errorf("%s changes nothing", pair[1])
		}
	}
	if !same(wiredSet(t).picture(calm), wiredSet(t, `weather = "rain"`).picture(calm)) {
		t.Error("it rains indoors")
	}
}

func TestVariantsCountRound(t *testing.T) {
	moss := func(variant string) *picture.Image { // it has three
		return wiredSet(t, `legend = { E = { is = "moss", variant = `+variant+` } }`).picture(calm)
	}
	if !same(moss("1"), moss("4")) || same(moss("1"), moss("2")) {
		t.Error("moss's fourth variant is not its first, or its second is")
	}
}

func TestOwnEnemyWearsItsOriginalsSpritesDyedAndScaled(t *testing.T) {
	s := wiredSet(t, `legend = { e = { is = "warden" } }`,
		`enemy = [{ name = "warden", like = "guard", tint = "#ff2020", size = 1.5, attacks = ["hammer", "bite", "spiral"] }]`)
	s.picture(calm)
	b := s.art.shot.Billboards[0]
	red, green, _ := b.Light.RGB()
	if !slices.Contains(s.art.figures[content.Guard][content.Stand], b.Sprite) || b.Scale != 1.5 || red < 4*green {
		t.Errorf("the warden is drawn as %+v", b)
	}
}

func TestLinksAllocateNothingAsTheyAreShown(t *testing.T) {
	n := alloctest.Count(func() func() {
		s := wiredSet(t, blackout, `weather = "rain"`, `region = [{ from = [2, 1], to = [3, 3], ceiling = "sky" }]`,
			`light = [{ at = [2, 2], dies = 2 }]`, `legend = { e = { is = "guard", appears = 1 } }`)
		img := s.picture(lively)
		return func() {
			for range 30 {
				s.play(sim.Cmd{}, 5)
				s.Draw(img, lively)
			}
		}
	})
	if n != 0 {
		t.Errorf("a blackout and an arrival in the rain allocated %v times", n)
	}
}

func TestAFloorThatMovesOnceWearsItsOwnFloor(t *testing.T) {
	s := wiredSet(t, `legend = { e = { is = "lift", to = 0.25, link = 1, floor = "planks" } }`)
	if o := s.terrain.relief.outfit(level.Point{X: 3, Y: 2}, 0); o.floor.material != content.Planks || o.riser.storey.material != content.Stone {
		t.Errorf("it wears %+v on top, and %+v at its sides", o.floor, o.riser.storey)
	}
}
