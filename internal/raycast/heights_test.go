package raycast

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/picture"
)

// In these tests the camera looks east from x = 10, so something at x = 14 spans 50 pixels to a tile.
const (
	viewSide, viewMiddle = 400, 200
	perTile              = 50
)

// reshape changes every cell from the column x0 up to x1.
func (s studio) reshape(x0, x1 int, change func(*Cell)) {
	for i := range studioSide * (x1 - x0) {
		x, y := x0+i/studioSide, i%studioSide
		c := s.Map.Cell(x, y)
		change(&c)
		s.Map.Set(x, y, c)
	}
}

func newHall(height float64) studio {
	s := newStudio(plain(blue))
	s.reshape(0, studioSide, func(c *Cell) { c.Ceiling.Z, c.Roof.Z = height, height })
	s.Camera = Camera{X: 10, Y: 10.5, Z: 0.5, Focal: 4 * perTile}
	return s
}

// heightsOf returns the heights between which a colour shows, if it is four tiles from the camera.
func (s studio) heightsOf(c picture.Color) [2]float64 {
	r := extent(s.draw(viewSide, viewSide), c)
	if r.Empty() {
		return [2]float64{}
	}
	return [...]float64{s.Camera.Z - float64(r.Max.Y-viewMiddle)/perTile, s.Camera.Z - float64(r.Min.Y-viewMiddle)/perTile}
}

func (s studio) wantHeights(t *testing.T, what string, c picture.Color, low, high float64) {
	t.Helper()
	if got := s.heightsOf(c); math.Abs(got[0]-low) > 0.03 || math.Abs(got[1]-high) > 0.03 {
		t.Errorf("%s shows from %.2f up to %.2f, want %v to %v", what, got[0], got[1], low, high)
	}
}

func TestLedgesLintelsAndLowWallsHideSprites(t *testing.T) {
	for name, tc := range map[string]struct {
		x         int // so that the edge that hides it is half way to the sprite
		change    func(*Cell)
		low, high float64
	}{
		"nothing":  {12, func(*Cell) {}, 0, 2},
		"low wall": {12, func(c *Cell) { c.Shape, c.Floor.Z = Cover, 0.75 }, 1, 2},
		"lintel":   {11, func(c *Cell) { c.Ceiling.Z = 1 }, 0, 1.5},
	} {
		s := newHall(3)
		s.reshape(tc.x, tc.x+1, tc.change)
		s.Billboards = []Billboard{{Sprite: board(red), X: 14, Y: 10.5, Scale: 2}}
		s.wantHeights(t, "a sprite behind "+name, red, tc.low, tc.high)
	}

	s := newHall(3)
	s.reshape(0, 12, func(c *Cell) { c.Floor.Z = 1 })
	s.Camera.Z, s.Billboards = 1.5, []Billboard{{Sprite: board(red), X: 14, Y: 10.5}}
	s.wantHeights(t, "a sprite below a ledge", red, 0.5, 1)
	var r Renderer
	r.Draw(picture.New(viewSide, viewSide), &s.Scene)
	for z, want := range map[float64]bool{0.4: false, 0.6: true} {
		if _, _, seen := r.Project(14, 10.5, z); seen != want {
			t.Errorf("a point %v above the floor below the ledge is seen: %v", z, seen)
		}
	}
}

func TestCeilingHidesASpriteThatIsOverTheRoof(t *testing.T) {
	s := newHall(2)
	s.Billboards = []Billboard{{Sprite: board(red), X: 14, Y: 10.5, Z: 2.1}}
	s.wantHeights(t, "from indoors, a sprite over the roof", red, 0, 0)
}

func TestTowerShowsOverARoofAndThroughTheDoorUnderIt(t *testing.T) {
	s := newHall(1)
	s.reshape(0, studioSide, func(c *Cell) { c.Sky = true })
	s.reshape(12, 13, func(c *Cell) { c.Sky, c.Roof.Z, c.Wall = false, 1.5, NewWall(plain(green)) })
	s.reshape(14, 15, func(c *Cell) { c.Shape, c.Roof.Z, c.Wall = Solid, 4, &Wall{Storey: NewTexture(plain(red))} })
	s.wantHeights(t, "the tower", red, 0, 4)
	if got := s.draw(viewSide, viewSide).At(viewMiddle, viewMiddle-3*perTile/2); apart(got, green) > 8 {
		t.Errorf("the wall over the door is %08x", got)
	}
}

func TestBattlementsShowOnlyAgainstTheSky(t *testing.T) {
	merlon := picture.New(TextureSize, 32)
	for y := range merlon.H {
		copy(merlon.Row(y)[:TextureSize/2], plain(red).Pix)
	}
	s := newHall(2)
	s.reshape(14, 15, func(c *Cell) {
		c.Shape, c.Wall = Solid, &Wall{Storey: NewTexture(plain(green)), Crest: NewCrest(merlon)}
	})
	s.wantHeights(t, "indoors, a crest", red, 0, 0)
	s.reshape(0, 14, func(c *Cell) { c.Sky = true })
	s.wantHeights(t, "a crest", red, 2, 2.25)
	row := s.draw(viewSide, viewSide).Row(viewMiddle - 8*perTile/5)
	if n := len(slices.DeleteFunc(row, func(c picture.Color) bool { return apart(c, red) > 8 })); n != viewSide/2 {
		t.Errorf("merlons fill %d of %d columns, want half", n, viewSide)
	}
}

func TestFaceIsComposedOfItsParts(t *testing.T) {
	names := map[*Texture]string{}
	part := func(name string, height int) *Texture {
		texture := &Texture{height: height}
		names[texture] = name
		return texture
	}
	w := &Wall{
		Storey: part("storey", 128), Foot: part("foot", 128), Middle: part("middle", 128), Upper: part("upper", 256),
		Top: part("top", 32), Trim: part("trim", 8),
	}
	for want, f := range map[string]face{
		"storey 0-128":                                                {base: 2, sill: 2, top: 3},
		"top 0-32 foot 16-128":                                        {top: 1.125},
		"top 0-32 middle 96-128 foot 0-128":                           {top: 1.5},
		"trim 0-8 middle 8-64":                                        {top: 0.5},
		"trim 0-8 middle 8-128 middle 0-32":                           {kind: riserFace, top: 1.25},
		"top 0-32 middle 32-120 trim 0-8":                             {sill: 1, top: 2},
		"top 0-32 middle 32-128 middle 0-128":                         {aloft: true, top: 2},
		"top 0-32 middle 32-128 middle 0-128 foot 0-128":              {top: 3},
		"top 0-32 middle 96-128 upper 0-128 upper 128-256 foot 0-128": {top: 3.5},
		"top 0-32 middle 96-128 middle 0-128 middle 0-120 trim 0-8":   {sill: 1, top: 3.5},
	} {
		var l layout
		f.wall = w
		l.compose(&f)
		var got []string
		for _, p := range l.panels {
			got = append(got, fmt.Sprintf("%s %d-%d", names[p.texture], p.offset, p.offset+p.to-p.from))
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("from %v to %v the face is %q, want %q", f.sill, f.top, got, want)
		}
	}
}

func TestLiftCarriesItsSideAndItsMarksButNotItsShaft(t *testing.T) {
	s, stripe := newHall(4), plain(blue)
	copy(stripe.Pix[:32*TextureSize], plain(green).Pix)
	s.Map.Flood(func(int, int) picture.Color { return picture.RGB(255, 255, 255) })
	striped := &Wall{Storey: NewTexture(stripe)}
	for i, z := range []float64{0.7, 0.93} {
		s.reshape(14, 15, func(c *Cell) { c.Floor.Z, c.Lift, c.Riser = z, z, striped })
		if i == 0 {
			s.Map.Mark(14, 10, West, 14, 10.5, 0.25, NewDecal(&picture.Image{W: 32, H: 32, Pix: plain(picture.RGB(255, 0, 0)).Pix}))
		}
		s.wantHeights(t, "the lift's stripe", green, z-0.25, z)
		if got := s.draw(viewSide, viewSide).At(viewMiddle, viewMiddle-int((z-0.95)*perTile)); apart(got, red) > 60 {
			t.Errorf("with the lift at %v, the mark's place is %08x", z, got)
		}
	}

	s = newHall(4)
	s.reshape(14, 15, func(c *Cell) { c.Shape, c.Wall = Solid, &Wall{Storey: NewTexture(plain(blue)), Foot: striped.Storey} })
	s.reshape(13, 14, func(c *Cell) { c.Floor.Z, c.Lift = 0.3, 0.3 })
	s.wantHeights(t, "the stripe of the shaft's foot", green, 0.75, 1)
}

func TestSpriteExtendsToACeilingAndSinksInWater(t *testing.T) {
	lamp := plain(blue) // a hook, a chain and a flame, from the top down
	copy(lamp.Pix, plain(green).Pix[:32*TextureSize])
	copy(lamp.Pix[96*TextureSize:], plain(red).Pix)
	sprite := NewSprite(&picture.Sprite{Image: lamp, Anchor: image.Pt(TextureSize/2, TextureSize), PerTile: TextureSize}, nil)
	s := newHall(3)
	s.Billboards = []Billboard{{Sprite: sprite, X: 14, Y: 10.5, Extend: Extension{From: 0.3, To: 0.7, By: 2}}}
	s.wantHeights(t, "the hook", green, 2.75, 3)
	s.wantHeights(t, "the flame", red, 0, 0.25)
	s.Billboards = []Billboard{{Sprite: sprite, X: 14, Y: 10.5, Sunk: 0.15}}
	s.wantHeights(t, "the sunken top", green, 0.6, 0.85)
	s.wantHeights(t, "the sunken foot", red, 0, 0.1)
}

func TestAssigningATextureAnimatesEveryCell(t *testing.T) {
	s, wall, floor := newHall(2), &Wall{Storey: NewTexture(plain(blue))}, NewFlat(plain(blue))
	s.reshape(0, 14, func(c *Cell) { c.Floor.Flat = floor })
	s.reshape(14, 15, func(c *Cell) { c.Shape, c.Wall = Solid, wall })
	r, img := new(Renderer), picture.New(viewSide, viewSide)
	r.Draw(img, &s.Scene)
	wall.Foot, *floor = NewTexture(plain(red)), *NewFlat(plain(green))
	r.Draw(img, &s.Scene)
	if foot, ground := extent(img, red), extent(img, green); foot.Dy() != perTile || ground.Min.Y != foot.Max.Y {
		t.Errorf("the new foot is at %v, and the new floor at %v", foot, ground)
	}
}

func TestKerbShowsALedgeFromAbove(t *testing.T) {
	s, grey := newHall(3), NewFlat(plain(picture.RGB(100, 100, 100)))
	s.reshape(0, studioSide, func(c *Cell) { c.Floor.Flat = grey })
	s.reshape(0, 11, func(c *Cell) { c.Floor.Z = 1 })
	s.Map.Flood(func(int, int) picture.Color { return picture.RGB(255, 255, 255) })
	s.Map.Kerb(10, 10)
	s.Camera.Z = 1.5
	img, edge := s.draw(viewSide, viewSide), viewMiddle+2*perTile
	if kerb, below := img.At(viewMiddle, edge+1), img.At(viewMiddle, edge-1); apart(kerb, below) < 24 {
		t.Errorf("the ledge is %08x, and the floor beyond it %08x", kerb, below)
	}
}

// With every surface glowing in one colour, any other pixel is a crack, or was read from a cell that is not there.
func TestNoCrackShowsOnStairs(t *testing.T) {
	s, rng := newStudio(plain(red)), rand.New(rand.NewPCG(21, 22))
	wall, flat := &Wall{Storey: NewTexture(plain(red))}, NewFlat(plain(red))
	for i := range (studioSide - 2) * (studioSide - 2) {
		x, y := 1+i%(studioSide-2), 1+i/(studioSide-2)
		z := float64(x+y/2+rng.IntN(2))/8 - 1
		c := Cell{Shape: Open, Wall: wall, Floor: Plane{z, flat}, Ceiling: Plane{z + 1 + float64(rng.IntN(16))/8, flat}}
		if rng.IntN(20) == 0 {
			c = Cell{Wall: wall}
		} else {
			s.open = append(s.open, image.Pt(x, y))
		}
		s.Map.Set(x, y, c)
	}
	r, img := new(Renderer), picture.New(400, 240)
	for range 60 {
		s.scatter(rng, img.W, img.H)
		s.Billboards, s.Camera.Z = nil, min(s.Camera.Z, s.Map.Cell(int(s.Camera.X), int(s.Camera.Y)).Ceiling.Z)
		clear(img.Pix)
		r.Draw(img, &s.Scene)
		if i := slices.IndexFunc(img.Pix, func(c picture.Color) bool { return c != red.WithAlpha(picture.Solid) }); i >= 0 {
			t.Fatalf("from %+v, pixel %d,%d is %08x", s.Camera, i%img.W, i/img.W, img.Pix[i])
		}
	}
}

func TestSkyCoversTheViewLookingUp(t *testing.T) {
	s := newHall(1)
	s.reshape(0, studioSide, func(c *Cell) { c.Sky = true })
	s.Map.Sky, s.Camera.Shift = NewSky(plain(picture.RGB(0, 200, 0)), nil), 10*viewSide
	if got := extent(s.draw(viewSide, viewSide), picture.RGB(0, 200, 0)); got != image.Rect(0, 0, viewSide, viewSide) {
		t.Errorf("the sky covers %v", got)
	}
}

func TestLightKnowsItsLevel(t *testing.T) {
	lit := func(lampX, lampZ, x, z float64) int {
		s := newHall(6)
		s.reshape(0, 10, func(c *Cell) { c.Floor.Z = 3 })
		s.Map.Shine(Light{X: lampX, Y: 10.5, Z: lampZ, Radius: 6, Color: picture.RGB(255, 255, 255), Strength: 1})
		r, _, _ := s.Map.LightAt(x, 10.5, z).RGB()
		return int(r)
	}
	for name, tc := range map[string]struct{ bright, dark int }{
		"a lamp on the floor, and the gallery above": {lit(11.5, 0.5, 14, 0.5), lit(11.5, 0.5, 9, 3.5)},
		"a lamp on the gallery, and the floor below": {lit(8.5, 3.5, 6, 3.5), lit(8.5, 3.5, 11, 0.5)},
		"a low lamp, and the top of a wall":          {lit(18.5, 0.5, 19.8, 0.5), lit(18.5, 0.5, 19.8, 5.5)},
		"a high lamp, and the foot of a wall":        {lit(18.5, 5.5, 19.8, 5.5), lit(18.5, 5.5, 19.8, 0.5)},
	} {
		if tc.bright < 80 || tc.dark > 10 {
			t.Errorf("%s: the light is %d at the lamp's level and %d at the other", name, tc.bright, tc.dark)
		}
	}
}

func TestAmbientLightFadesUpwardsOnlyIndoors(t *testing.T) {
	s := newHall(6)
	s.reshape(0, 10, func(c *Cell) { c.Sky = true })
	s.Map.Flood(func(int, int) picture.Color { return picture.RGB(200, 200, 200) })
	if low, high := s.Map.LightAt(15, 10, 0.5), s.Map.LightAt(15, 10, 5.5); apart(low, high) < 80 {
		t.Errorf("indoors the light goes from %08x to %08x", low, high)
	}
	if low, high := s.Map.LightAt(5, 10, 0.5), s.Map.LightAt(5, 10, 5.5); low != high {
		t.Errorf("outdoors the light goes from %08x to %08x", low, high)
	}
}
