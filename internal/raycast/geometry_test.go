package raycast

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"gloomcast/internal/picture"
)

var (
	red   = picture.RGBA(255, 0, 0, picture.Glow)
	green = picture.RGBA(0, 255, 0, picture.Glow)
	blue  = picture.RGBA(0, 0, 255, picture.Glow)
)

// A studio is a bare room with no fog and no light, in which only what glows can be seen, in its own exact colour.
type studio struct{ *stage }

const studioSide = 21

func newStudio(walls *picture.Image) studio {
	s := &stage{Scene: Scene{Map: NewMap(studioSide, studioSide)}}
	face := NewWall(walls)
	for y := range studioSide {
		for x := range studioSide {
			c := storeyOfShape(Open)
			if x%(studioSide-1) == 0 || y%(studioSide-1) == 0 {
				c.Shape, c.Wall = Solid, face
			}
			s.Map.Set(x, y, c)
		}
	}
	return studio{s}
}

func storeyOfShape(shape Shape) Cell {
	return Cell{Shape: shape, Ceiling: Plane{Z: 1}, Roof: Plane{Z: 1}}
}

// boxed returns a cell one tile high that wears one wall all over.
func boxed(shape Shape, wall *Wall, box Box) Cell {
	c := storeyOfShape(shape)
	c.Wall, c.Face, c.Box = wall, wall, box
	return c
}

// board returns a sprite of one colour that is one tile wide and high.
func board(c picture.Color) *Sprite {
	return NewSprite(&picture.Sprite{Image: plain(c), Anchor: image.Pt(TextureSize/2, TextureSize), PerTile: TextureSize}, nil)
}

// extent returns the smallest rectangle that holds every pixel of a colour.
func extent(img *picture.Image, c picture.Color) (r image.Rectangle) {
	for i, p := range img.Pix {
		if apart(p, c) < 8 {
			r = r.Union(image.Rect(i%img.W, i/img.W, i%img.W+1, i/img.W+1))
		}
	}
	return r
}

var windows = []image.Point{{90, 160}, {240, 180}, {320, 180}, {640, 180}} // from 9:16 to 32:9

func TestFlatWallStaysStraightThroughAnyLens(t *testing.T) {
	s := newStudio(plain(red))
	for _, size := range windows {
		for fov := 60.0; fov <= 120; fov += 15 {
			s.Camera = Camera{X: 17.5, Y: 10.5, Z: 0.5, Focal: Focal(fov, size.X, size.Y)}
			img, half := s.draw(size.X, size.Y), int(math.Round(s.Camera.Focal/2.5/2))
			for x := range size.X {
				height := 0
				for y := range size.Y {
					height += int(img.At(x, y) & 1)
				}
				if height != 2*half {
					t.Fatalf("%v at %v degrees: the wall is %d high in column %d, want %d", size, fov, height, x, 2*half)
				}
			}
		}
	}
}

func TestSpriteSlidesOffTheEdgeWithoutPopping(t *testing.T) {
	s, sprite := newStudio(plain(blue)), board(red)
	for _, size := range windows {
		for fov := 60.0; fov <= 120; fov += 30 {
			const depth = 2
			s.Camera = Camera{X: 10.5, Y: 10.5, Z: 0.5, Focal: Focal(fov, size.X, size.Y)}
			pixel := depth / s.Camera.Focal
			for showing := range 30 {
				left := 10.5 + float64(size.X/2-showing)*pixel
				s.Billboards = []Billboard{{Sprite: sprite, X: 10.5 + depth, Y: left + 0.5}}
				want := min(showing, int(math.Round(1/pixel)))
				if got := extent(s.draw(size.X, size.Y), red).Dx(); got != want {
					t.Fatalf("%v at %v degrees: %d columns of the sprite show, want %d", size, fov, got, want)
				}
			}
		}
	}
}

func TestRayAlongAnAxisOrGridLineHasTheRightDepth(t *testing.T) {
	s := newStudio(plain(red))
	for _, from := range []float64{7, 7.5} {
		for quarter, want := range []float64{20 - from, 20 - from, from - 1, from - 1} {
			s.Camera = Camera{X: from, Y: from, Z: 0.5, Heading: float64(quarter) * math.Pi / 2, Focal: 100}
			var r Renderer
			r.Draw(picture.New(101, 50), &s.Scene) // column 50 looks straight ahead
			if got := float64(r.frame.bands[0].openings[50].to); math.Abs(got-want) > 1e-6 {
				t.Errorf("from %v,%v at %d degrees the depth is %v, want %v", from, from, 90*quarter, got, want)
			}
		}
	}
}

func TestLetteringReadsLeftToRightOnEveryFace(t *testing.T) {
	sign := plain(red)
	for y := range TextureSize {
		copy(sign.Row(y)[TextureSize/2:], plain(green).Pix)
	}
	for _, shape := range []Shape{Solid, Block, Pane} {
		s := newStudio(plain(blue))
		s.Map.Set(10, 10, boxed(shape, NewWall(sign), Box{10, 10, 11, 11}))
		for quarter := range 4 {
			sin, cos := math.Sincos(float64(quarter) * math.Pi / 2)
			img := s.look(10.5-3*cos, 10.5-3*sin, float64(quarter)*math.Pi/2, 160, 90)
			if left, right := extent(img, red), extent(img, green); left.Max.X != 80 || right.Min.X != 80 {
				t.Errorf("shape %d at %d degrees: the left half is at %v and the right at %v", shape, 90*quarter, left, right)
			}
		}
	}
}

func TestSpriteBehindADoorOrMovingWallShowsOnlyInTheGap(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 14))
	for range 20 {
		s, open, thickness := newStudio(plain(blue)), 0.2+0.6*rng.Float64(), []float64{0.1, 1}[rng.IntN(2)]
		s.Map.Set(12, 9, Cell{})
		s.Map.Set(12, 11, Cell{})
		s.Map.Set(12, 10, boxed(Block, NewWall(plain(green)), Box{12, 10 + open, 12 + thickness, 11 + open}))
		s.Billboards = []Billboard{{Sprite: board(red), X: 14, Y: 10.5, Scale: 4}}
		// Standing in line with the edge of the leaf puts that edge in the middle of the picture.
		img := s.look(10, 10+open, 0, 320, 180)
		gap := image.Rect(160-int(math.Round(open/3*s.Camera.Focal)), 0, 160, 180)
		if seen := extent(img, red); seen.Max.X != 160 || seen.Min.X != gap.Min.X {
			t.Errorf("through a gap of %.2f the sprite spans columns %d to %d, want %d to 160", open, seen.Min.X, seen.Max.X, gap.Min.X)
		}
	}
}

func TestShiftMovesThePictureAndNothingElse(t *testing.T) {
	s := newStage(arena)
	level := s.look(12.5, 3.5, 0.2, 320, 180)
	s.Camera.Shift = 30
	shifted := s.draw(320, 180)
	for i, c := range level.Pix[:320*150] {
		if got := shifted.Pix[i+320*30]; got != c {
			t.Fatalf("pixel %d,%d is %08x after the shift, and was %08x", i%320, i/320, got, c)
		}
	}
}

func TestMarkShowsWhereItWasPutAndMovesWithADoor(t *testing.T) {
	s := newStudio(plain(blue))
	s.Map.Flood(func(int, int) picture.Color { return picture.RGB(255, 255, 255) })
	door := boxed(Block, NewWall(plain(blue)), Box{12.45, 10, 12.55, 11})
	s.Map.Set(12, 10, door)
	spot := picture.New(8, 8)
	copy(spot.Pix, plain(picture.RGB(255, 0, 0)).Pix)
	s.Map.Mark(12, 10, West, 12.45, 10.25, 0.75, NewDecal(spot))

	for _, slid := range []float64{0, 0.5} {
		door.Box.Y0, door.Box.Y1 = 10+slid, 11+slid
		s.Map.Set(12, 10, door)
		s.Camera = Camera{X: 11.45, Y: 10.5, Z: 0.5, Focal: 256}
		img := s.draw(400, 300)
		if got := img.At(200+int(256*(slid-0.25)), 150-64); apart(got, red) > 60 {
			t.Errorf("with the door slid by %v, the mark's place is %08x", slid, got)
		}
	}
	for _, c := range s.look(13.6, 10.5, math.Pi, 400, 300).Pix {
		if r, _, _ := c.RGB(); r > 0 {
			t.Fatal("the mark shows on the other side of the door")
		}
	}
}

func TestMarksOfOneSizeDoNotPileUp(t *testing.T) {
	m, large, small := NewMap(3, 3), NewDecal(picture.New(48, 48)), NewDecal(picture.New(8, 8))
	for i := range 20 {
		m.Mark(1, 1, West, 1, 1.5+0.004*float64(i), 0.5, large)
	}
	m.Mark(1, 1, West, 1, 1.5, 0.5, small)
	m.Mark(1, 1, West, 1, 1.8, 0.5, large)
	if m.marks.count != 3 {
		t.Errorf("the wall has %d marks, want one of the pile, the small one and the one apart", m.marks.count)
	}
}
