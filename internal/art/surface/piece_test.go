package surface

import (
	"fmt"
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

func checkSeamAcross(t *testing.T, name string, img *picture.Image) {
	t.Helper()
	checkSeam(t, name+" across", Size, func(x int) []picture.Color { return column(img, x) })
}

func TestEveryWallHasEveryPartAndTheyJoin(t *testing.T) {
	for _, m := range materialsFor(content.ForWall) {
		for part := Foot; part <= Roof; part++ {
			if part == Upper {
				continue
			}
			img, name := Piece{Material: m, Part: part}.Paint(), fmt.Sprint(m, " part ", part)
			checkSeamAcross(t, name, img)
			if part == Middle || part == Roof {
				checkSeam(t, name+" down", Size, img.Row)
			}
			if holes := count(img, seeThrough); (holes > 0) != (part == Crest) {
				t.Errorf("%s has %d holes", name, holes)
			}
		}
	}
}

func TestUppersMeetTheMiddleAndShowTheLightThatTheyGive(t *testing.T) {
	const unnoticed = 3
	for _, m := range materialsFor(content.ForWall) {
		middle := Piece{Material: m, Part: Middle}.Paint()
		for along := range len(elevations[m].bays) {
			variant, ok := Bay(m, along)
			for tiles := 1; ok && tiles <= 3; tiles++ {
				img := Piece{Material: m, Part: Upper, Variant: variant, Tiles: tiles}.Paint()
				d := max(difference(img.Row(0), middle.Row(0)), difference(img.Row(tiles*Size-1), middle.Row(Size-1)))
				if d > unnoticed {
					t.Errorf("%v %d, %d high, differs from the middle by %.1f where they meet", m, variant, tiles, d)
				}
				if lit := count(img, glows); UpperLight(m, variant) != 0 && lit < 200 {
					t.Errorf("%v %d, %d high, gives light from %d texels", m, variant, tiles, lit)
				}
			}
		}
	}
}

func TestAnUpperFitsBetweenTheFootAndTheTop(t *testing.T) {
	for wall, want := range map[float64]int{0.5: 0, 2: 0, 2.25: 1, 3: 1, 3.25: 2, 4: 2, 5: 3, 6: 2, 12: 3} {
		if got := UpperTiles(wall); got != want {
			t.Errorf("a wall %v high takes an upper of %d, want %d", wall, got, want)
		}
	}
}

// The renderer draws each column of a crest only as far as its first clear texel.
func TestNoPartOfACrestHangsInTheAir(t *testing.T) {
	for _, m := range materialsFor(content.ForWall) {
		img := Piece{Material: m, Part: Crest}.Paint()
		for x := range Size {
			texels := column(img, x)
			top := slices.IndexFunc(texels, func(c picture.Color) bool { return !seeThrough(c) })
			if top < 0 || slices.ContainsFunc(texels[top:], seeThrough) {
				t.Errorf("%v has a gap in column %d", m, x)
			}
		}
	}
}

func TestATrimIsPalerAboveThanBelow(t *testing.T) {
	black := make([]picture.Color, 4*Size)
	for _, m := range materialsFor(content.ForWall) {
		pix := Piece{Material: m, Part: Trim}.Paint().Pix
		if above, below := difference(pix[:4*Size], black), difference(pix[len(pix)-4*Size:], black); above < below*1.3 {
			t.Errorf("%v is %.0f bright above and %.0f below", m, above, below)
		}
	}
}

func TestFixturesShowInAFoot(t *testing.T) {
	p := Piece{Material: content.Stone, Part: Foot}
	checkDistinct(t, "stone", p.Paint(), p.Secret(), p.Switch(false), p.Switch(true), p.Exit(Open), Exit(p.Material, Open))
}

func TestLoopsMoveAndClose(t *testing.T) {
	for _, m := range allMaterials() {
		for _, p := range []Piece{{Material: m, Variant: loops[m].from}, {Material: m, Part: Middle}, {Material: m, Part: Upper, Tiles: 1}} {
			if p.Frames() == 1 {
				continue
			}
			var frames []*picture.Image
			for p.Frame = range p.Frames() {
				frames = append(frames, p.Paint())
			}
			checkDistinct(t, m.String(), frames[0], frames[len(frames)/2])
			if m != content.Monitors && m != content.Servers { // a listing starts again, and lamps blink at random
				checkSeam(t, fmt.Sprint(m, " in time"), len(frames), func(i int) []picture.Color { return frames[i].Pix })
			}
		}
	}
}

func TestLiftsDifferByThemeAndTheirSidesRepeat(t *testing.T) {
	var all []*picture.Image
	for _, theme := range content.All[content.Theme]() {
		side := LiftSide(theme)
		checkSeam(t, theme.String(), Size, side.Row)
		all = append(all, LiftFloor(theme), side, LiftTrim(theme))
	}
	checkDistinct(t, "lifts", all...)
}

func TestTallerWallsRaiseTheSkyline(t *testing.T) {
	for _, which := range content.All[content.Skyline]() {
		low, high := Sky(which), SkyOver(which, 4, nil)
		if high.H < low.H+60 || count(high, seeThrough) > 0 {
			t.Errorf("%v is %d rows high over low walls and %d over tall ones, or has holes", which, low.H, high.H)
		}
	}
}

func TestDraftOfASkyIsSmallAndHasItsAir(t *testing.T) {
	for which, paint := range skies {
		if paint == nil {
			continue
		}
		draft := SkyOver(content.Skyline(which), 2, pace.Draft())
		if draft.W >= SkyWidth || slices.ContainsFunc(draft.Pix, func(c picture.Color) bool { return c.Alpha() != picture.Solid }) {
			t.Errorf("the draft of sky %d is %d wide, or has a gap", which, draft.W)
		}
	}
}
