package gfx

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/picture"
)

func blank(w, h int) *Canvas {
	c := New()
	c.Begin(picture.New(w, h), 1)
	return c
}

// inked returns the smallest rectangle that holds all that has been drawn.
func inked(c *Canvas) (r image.Rectangle) {
	for i, p := range c.dst.Pix {
		if p != 0 {
			r = r.Union(Box(i%c.dst.W, i/c.dst.W, 1, 1))
		}
	}
	return r
}

func TestFillIsTheSameAtAnyWidth(t *testing.T) {
	for _, color := range []picture.Color{Gold, Fade(Gold, 100)} {
		for width := 1; width < 3*wide; width++ {
			c := blank(64, 3)
			c.Fill(c.Bounds(), Slate)
			c.Fill(Box(5, 1, width, 1), color)
			for i, got := range c.dst.Pix {
				want := Slate
				if i >= 64+5 && i < 64+5+width {
					want = color.Over(Slate)
				}
				if got != want {
					t.Fatalf("filling %d with %08x left pixel %d as %08x, want %08x", width, color, i, got, want)
				}
			}
		}
	}
}

func TestNothingIsDrawnOutsideTheClip(t *testing.T) {
	rng, clip := rand.New(rand.NewPCG(1, 2)), image.Rect(20, 20, 60, 50)
	c, art := blank(80, 70), blank(9, 9)
	art.Fill(art.Bounds(), Gold)
	c.Clip(clip)
	for range 200 {
		r := Box(rng.IntN(120)-30, rng.IntN(120)-30, rng.IntN(60), rng.IntN(60))
		c.Panel(r)
		c.Wash(r, Gold, 0)
		c.Stretch(art.dst, r)
		c.Image(art.dst, r.Min)
		c.Line(At(r.Min), At(r.Max), 3, Bone)
		c.Key(1, At(r.Max), 9)
		c.Label(r, "Gloom", Style{Face: Face(rng.IntN(3))})
	}
	if got := inked(c); got != clip {
		t.Errorf("the ink covers %v, want %v", got, clip)
	}
}

func TestEnlargedPixelsComeFromTheirPlaceInThePicture(t *testing.T) {
	rng, art := rand.New(rand.NewPCG(3, 4)), picture.New(7, 5)
	for i := range art.Pix {
		art.Pix[i] = picture.RGB(uint8(i), 0, 0)
	}
	for range 200 {
		c, r := blank(30, 20), Box(rng.IntN(40)-20, rng.IntN(30)-15, art.W+rng.IntN(50), art.H+rng.IntN(40))
		c.Stretch(art, r)
		for i, got := range c.dst.Pix {
			var want picture.Color
			if p := image.Pt(i%30, i/30); p.In(r) {
				want = art.At((p.X-r.Min.X)*art.W/r.Dx(), (p.Y-r.Min.Y)*art.H/r.Dy())
			}
			if got != want {
				t.Fatalf("stretched over %v, pixel %d is %#x, want %#x", r, i, got, want)
			}
		}
	}
}

func TestWrappingLosesNoWordAndKeepsTheWidth(t *testing.T) {
	const text = "Tonight somebody has lit the lamps.\nUnpronounceablylongword ends it."
	c := blank(1, 1)
	for width := 12; width < 200; width += 7 {
		var lines []string
		for line, rest := "", text; rest != ""; {
			if line, rest = c.Wrap(rest, width, Style{}); c.Width(line, Style{}) > width {
				t.Errorf("%q is wider than %d", line, width)
			}
			lines = append(lines, strings.Fields(line)...)
		}
		if got, want := strings.Join(lines, ""), strings.Join(strings.Fields(text), ""); got != want {
			t.Errorf("at width %d the text became %q", width, got)
		}
	}
}

func TestLettersDifferAndStrangersAreBoxes(t *testing.T) {
	drawn := func(r rune, face Face) []picture.Color {
		c := blank(40, 40)
		c.Text(10, 12, string(r), Style{Face: face})
		return c.dst.Pix
	}
	for face, alphabet := range map[Face]string{
		Body: "□ABCXYZabcxyz0189éèêëñçÅøßÜłš←→", Small: "□ABCXYZ0189ÉÑÜ", Display: "□ABCXYZ0189ÉÑÜ",
	} {
		var seen [][]picture.Color
		for _, r := range alphabet {
			pixels := drawn(r, face)
			if slices.ContainsFunc(seen, func(other []picture.Color) bool { return slices.Equal(other, pixels) }) {
				t.Errorf("in face %d, %c looks like another character", face, r)
			}
			seen = append(seen, pixels)
		}
		if !slices.Equal(drawn('漢', face), seen[0]) {
			t.Errorf("face %d shows no box for a character that it lacks", face)
		}
	}
}

func TestNumbersAreWrittenForPeople(t *testing.T) {
	c := blank(1, 1)
	got := []string{c.Thousands(1234567), c.Thousands(999), c.Clock(247), c.Clock(3847), c.Decimal(1.26, 1)}
	if want := []string{"1,234,567", "999", "4:07", "1:04:07", "1.3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCoveringAnUprightCanvasKeepsThePicturesShape(t *testing.T) {
	art, c := blank(40, 10), blank(20, 40)
	art.Fill(Box(19, 4, 2, 2), Gold)
	c.Cover(art.dst)
	if got, want := inked(c), Box(6, 16, 8, 8); got != want {
		t.Errorf("a square covers %v, want %v", got, want)
	}
}
