package surface

import (
	"fmt"
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

func materialsFor(uses ...content.Use) []content.Material {
	return slices.DeleteFunc(content.All[content.Material](), func(m content.Material) bool {
		return m == content.Sky || !slices.Contains(uses, m.Use())
	})
}

func allMaterials() []content.Material {
	return materialsFor(content.ForWall, content.ForScreen, content.ForDoor, content.ForFloor, content.ForCeiling)
}

func variantsOf(m content.Material) (all []*picture.Image) {
	for variant := range Variants(m) {
		all = append(all, Paint(m, variant))
	}
	return all
}

func column(m *picture.Image, x int) (pixels []picture.Color) {
	for y := range m.H {
		pixels = append(pixels, m.At(x, y))
	}
	return pixels
}

// difference returns how far apart two runs of pixels are, as a mean over their channels.
func difference(a, b []picture.Color) float32 {
	var sum float32
	for i := range a {
		for shift := 0; shift < 24; shift += 8 {
			sum += abs(float32(a[i]>>shift&255) - float32(b[i]>>shift&255))
		}
	}
	return sum / float32(3*len(a))
}

// checkSeam fails if the step from the last line round to the first stands out from the steps between all the others.
func checkSeam(t *testing.T, name string, lines int, line func(int) []picture.Color) {
	t.Helper()
	var sharpest float32
	for i := 1; i < lines; i++ {
		sharpest = max(sharpest, difference(line(i-1), line(i)))
	}
	if seam := difference(line(lines-1), line(0)); seam > sharpest*1.25 {
		t.Errorf("%s: the step at the edge is %.1f, and the sharpest elsewhere is %.1f", name, seam, sharpest)
	}
}

// checkDistinct fails if any two of the images are the same.
func checkDistinct(t *testing.T, name string, images ...*picture.Image) {
	t.Helper()
	for i, a := range images {
		for j, b := range images[:i] {
			if slices.Equal(a.Pix, b.Pix) {
				t.Errorf("%s: images %d and %d are the same", name, j, i)
			}
		}
	}
}

func count(m *picture.Image, is func(picture.Color) bool) int {
	return len(slices.DeleteFunc(slices.Clone(m.Pix), func(c picture.Color) bool { return !is(c) }))
}

func glows(c picture.Color) bool      { return c.Alpha() == picture.Glow }
func seeThrough(c picture.Color) bool { return c.Alpha() < picture.Glow }

func TestEveryMaterialHasArtOfItsOwn(t *testing.T) {
	var all []*picture.Image
	for _, m := range allMaterials() {
		if recipes[m].base == nil {
			t.Fatalf("%v has no recipe", m)
		}
		for variant, img := range variantsOf(m) {
			if holes := count(img, seeThrough); m.Use() == content.ForScreen && holes < Size*Size/2 {
				t.Errorf("%v %d can be seen through at only %d texels", m, variant, holes)
			} else if m.Use() != content.ForScreen && holes > 0 {
				t.Errorf("%v %d has %d holes", m, variant, holes)
			}
			all = append(all, img)
		}
	}
	checkDistinct(t, "materials", all...)
}

func TestTexturesTile(t *testing.T) {
	for _, m := range materialsFor(content.ForWall, content.ForScreen, content.ForFloor, content.ForCeiling) {
		img := Paint(m, 0)
		checkSeam(t, fmt.Sprint(m, " across"), Size, func(x int) []picture.Color { return column(img, x) })
		if m.Use() == content.ForFloor || m.Use() == content.ForCeiling {
			checkSeam(t, fmt.Sprint(m, " down"), Size, img.Row)
		}
	}
}

func TestVariantsShareTheirEdges(t *testing.T) {
	const unnoticed = 1
	for _, m := range allMaterials() {
		all := variantsOf(m)
		for variant, img := range all {
			for _, edge := range []int{0, Size - 1} {
				d := difference(column(img, edge), column(all[0], edge))
				if m.Use() != content.ForWall {
					d = max(d, difference(img.Row(edge), all[0].Row(edge)))
				}
				if d > unnoticed {
					t.Errorf("%v %d differs from the plain one by %.1f at edge %d", m, variant, d, edge)
				}
			}
		}
	}
}

func TestOnlyHarmfulFloorsGlow(t *testing.T) {
	for _, m := range materialsFor(content.ForFloor) {
		for variant, img := range variantsOf(m) {
			if lit := count(img, glows); (lit > 0) != m.Harmful() {
				t.Errorf("%v %d has %d glowing texels", m, variant, lit)
			}
		}
	}
}

func TestLocksDifferInShapeWithoutTheirColour(t *testing.T) {
	for _, m := range materialsFor(content.ForDoor) {
		doors := []*picture.Image{Door(m, content.NoKey, false), Door(m, content.NoKey, true)}
		for _, key := range content.All[content.Key]() {
			doors = append(doors, Door(m, key, false))
		}
		for _, door := range doors {
			for i, c := range door.Pix {
				door.Pix[i] = picture.RGBA(0, 0, 0, c.Alpha())
			}
		}
		checkDistinct(t, m.String(), doors...)
	}
}

func TestEachDoorHasItsOwnJamb(t *testing.T) {
	checkDistinct(t, "jambs", Jamb(content.OakDoor), Jamb(content.HazardDoor), Jamb(content.LabDoor),
		Jamb(content.MineDoor), Jamb(content.TownDoor))
}

func TestFixturesShowOnEverySurface(t *testing.T) {
	for _, m := range materialsFor(content.ForWall) {
		checkDistinct(t, m.String(),
			Paint(m, 0), Secret(m), Switch(m, false), Switch(m, true), Exit(m, Sealed), Exit(m, Open), Exit(m, Thrown))
	}
	for _, m := range materialsFor(content.ForFloor) {
		checkDistinct(t, m.String(), Paint(m, 0), ExitPad(m, Sealed), ExitPad(m, Open), ExitPad(m, Thrown))
	}
}

func TestExitGlowsGreenOnlyWhenOpen(t *testing.T) {
	green := func(c picture.Color) bool {
		r, g, _ := c.RGB()
		return glows(c) && g > r
	}
	for state := range NumExitStates {
		for _, img := range []*picture.Image{Exit(content.Stone, state), ExitPad(content.Slab, state)} {
			if lit := count(img, green); (lit > 1000) != (state == Open) {
				t.Errorf("state %d has %d green texels", state, lit)
			}
		}
	}
}

func TestMarksAreTranslucentAndFadeOutBeforeTheirEdges(t *testing.T) {
	drawn := func(c picture.Color) bool { return c != 0 }
	for m := range NumMarkKinds {
		var looks []*picture.Image
		for variant := range MarkVariants {
			img := Mark(m, variant)
			looks = append(looks, img)
			if count(img, seeThrough) != len(img.Pix) || count(img, drawn) == 0 {
				t.Errorf("mark %d %d is opaque somewhere, or empty", m, variant)
			}
			border := slices.Concat(img.Row(0), img.Row(img.H-1), column(img, 0), column(img, img.W-1))
			if slices.ContainsFunc(border, drawn) {
				t.Errorf("mark %d %d reaches its edge", m, variant)
			}
		}
		checkDistinct(t, fmt.Sprint("mark ", m), looks...)
	}
}

func TestSkiesAreWholeAndWrapRound(t *testing.T) {
	all := map[string]*picture.Image{"dawn": Dawn()}
	for _, which := range content.All[content.Skyline]() {
		all[which.String()] = Sky(which)
	}
	for name, img := range all {
		if holes := count(img, seeThrough); holes > 0 {
			t.Errorf("%s has %d holes", name, holes)
		}
		// Only the rows above the skyline are compared: a tower's side is a sharper step than any seam.
		checkSeam(t, name, SkyWidth, func(x int) []picture.Color { return column(img, x)[:40] })
	}
}

func BenchmarkPaint(b *testing.B) {
	all := allMaterials()
	for i := 0; b.Loop(); i++ {
		m := all[i%len(all)]
		Paint(m, i/len(all)%Variants(m))
	}
}

func BenchmarkSky(b *testing.B) {
	for _, which := range content.All[content.Skyline]() {
		b.Run(which.String(), func(b *testing.B) {
			for b.Loop() {
				Sky(which)
			}
		})
	}
}
