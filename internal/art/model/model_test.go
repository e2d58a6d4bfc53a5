package model

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gloomcast/internal/picture"
)

var chalk = &Material{Color: 0xc0c0c0}

// solids has one of each shape, with a test of whether a point is inside it that shares no code with the baker.
var solids = map[string]struct {
	add    func(Frame) Part
	inside func(Vec) bool
}{
	"egg": {
		func(f Frame) Part { return f.Egg(Vec{}, V(0.1, 0.2, 0.3), chalk) },
		func(p Vec) bool { return V(p.X/0.1, p.Y/0.2, p.Z/0.3).Len() < 1 },
	},
	"limb": {
		func(f Frame) Part { return f.Limb(V(-0.2, 0, 0), V(0.2, 0, 0), 0.15, 0.05, chalk) },
		func(p Vec) bool {
			for t := 0.0; t < 1.01; t += 0.05 {
				if p.Sub(Vec{X: Mix(-0.2, 0.2, t)}).Len() < Mix(0.15, 0.05, t) {
					return true
				}
			}
			return false
		},
	},
	"cone": {
		func(f Frame) Part { return f.Cone(V(0, 0, -0.2), V(0, 0, 0.2), 0.2, 0.1, chalk) },
		func(p Vec) bool { return math.Abs(p.Z) < 0.2 && math.Hypot(p.X, p.Y) < 0.15-p.Z/4 },
	},
	"lathe": {
		func(f Frame) Part { return f.Lathe(chalk, XY{0.2, -0.2}, XY{0.1, 0}, XY{0.2, 0.2}) },
		func(p Vec) bool { return math.Abs(p.Y) < 0.2 && math.Hypot(p.X, p.Z) < 0.1+math.Abs(p.Y)/2 },
	},
	"box": {
		func(f Frame) Part { return f.Box(Vec{}, V(0.2, 0.1, 0.15), 0.05, chalk) },
		func(p Vec) bool {
			return V(max(0, math.Abs(p.X)-0.15), max(0, math.Abs(p.Y)-0.05), max(0, math.Abs(p.Z)-0.1)).Len() < 0.05
		},
	},
	"ring": {
		func(f Frame) Part { return f.Ring(Vec{}, 0.2, 0.08, chalk) },
		func(p Vec) bool { return math.Hypot(math.Hypot(p.X, p.Z)-0.2, p.Y) < 0.08 },
	},
	"plate": {
		func(f Frame) Part {
			return f.Plate(0.06, 0.02, chalk,
				XY{-0.2, -0.2}, XY{0.2, -0.2}, XY{0.2, 0}, XY{0, 0}, XY{0, 0.2}, XY{-0.2, 0.2})
		},
		func(p Vec) bool {
			return math.Abs(p.Z) < 0.06 && max(math.Abs(p.X), math.Abs(p.Y)) < 0.2 && min(p.X, p.Y) < 0
		},
	},
	"dome": {
		func(f Frame) Part { return f.Ball(V(0, -0.1, 0), 0.3, chalk).Cut(Vec{}, V(0, -1, 0)) },
		func(p Vec) bool { return p.Y > 0 && p.Sub(V(0, -0.1, 0)).Len() < 0.3 },
	},
}

// pixel returns the sprite's pixel at an offset from its anchor.
func pixel(s *picture.Sprite, x, y int) picture.Color {
	at := s.Anchor.Add(image.Pt(x, y))
	if !at.In(image.Rect(0, 0, s.W, s.H)) {
		return picture.Clear
	}
	return s.At(at.X, at.Y)
}

func TestOutlinesAreTrueFromEverySide(t *testing.T) {
	const scale, half, distance = 40, 20, 1.2
	random := rand.New(rand.NewPCG(1, 2))
	turns := [][3]float64{{0, 0, 0}, {90, 0, 0}, {0, 90, 0}} // rays exactly along each axis
	for range 4 {
		turns = append(turns, [3]float64{360 * random.Float64(), 360 * random.Float64(), 360 * random.Float64()})
	}
	for name, solid := range solids {
		for i, turn := range turns {
			place := func(f Frame) Frame {
				return f.At(0, 0, -distance).Pitch(turn[0]).Yaw(turn[1]).Roll(turn[2]).Stretch(-1, 1.2, 0.9)
			}
			build := func(f Frame) { solid.add(place(f)) }
			own := place(Frame{place: identity()}).place
			toOwn := own.inverse()
			for perspective, sprite := range map[bool]*picture.Sprite{
				false: Bake(Camera{PerTile: scale}, build),
				true:  BakeView(Lens{Focal: scale, Window: image.Rect(-half, -half, half, half)}, build),
			} {
				var wrong, covered int
				for n := range 4 * half * half {
					x, y := n%(2*half)-half, n/(2*half)-half
					o, d := (&shot{scale: scale, perspective: perspective}).ray(x, y)
					o, d = toOwn.point(o), toOwn.direction(d)
					want := false
					for depth := distance - 0.45; depth < distance+0.45 && !want; depth += 0.01 {
						at := o.Along(d, depth)
						want = at.Dot(at) < 0.14 && solid.inside(at)
					}
					if want {
						covered++
					}
					if want != (pixel(sprite, x, y) != picture.Clear) {
						wrong++
					}
				}
				if covered == 0 || wrong > 3+covered/16 {
					t.Errorf("%s, turn %d, perspective %t: %d of %d pixels are wrong", name, i, perspective, wrong, covered)
				}
			}
		}
	}
}

func TestSpriteIsTrimmedAndAnchored(t *testing.T) {
	for _, smooth := range []bool{false, true} {
		s := Bake(Camera{PerTile: 100, Smooth: smooth}, func(f Frame) { f.Box(V(0.2, 0.5, 0), V(0.1, 0.2, 0.1), 0, chalk) })
		if s.W != 20 || s.H != 40 || s.Anchor != image.Pt(-10, 70) || s.PerTile != 100 {
			t.Errorf("smooth %t: got %dx%d at %v, %d to a tile; want 20x40 at (-10,70), 100",
				smooth, s.W, s.H, s.Anchor, s.PerTile)
		}
	}
}

func TestEmptyModelGivesEmptySprite(t *testing.T) {
	if s := Bake(Camera{Smooth: true}, func(Frame) {}); len(s.Pix) != 0 {
		t.Errorf("got %d pixels, want none", len(s.Pix))
	}
}

func TestAlphaSaysHowEachPixelIsDrawn(t *testing.T) {
	s := Bake(Camera{PerTile: 100, Tilt: 20}, func(f Frame) {
		f.Ball(V(-0.6, 0, 0), 0.1, chalk)
		f.Ball(V(-0.3, 0, 0), 0.1, &Material{Color: 0xff0000, Glow: true})
		f.Shadow(Vec{}, 0.1, 0.1)
		f.Halo(V(0.3, 0, 0), 0.1, 0xffffff, 1)
		f.Ball(V(0.6, 0, 0), 0.1, &Material{Color: 0xffffff, Glass: 0.5})
	})
	for x, want := range map[int][2]uint8{
		-60: {picture.Solid, picture.Solid}, -30: {picture.Glow, picture.Glow}, 0: {100, 200}, 30: {1, 1}, 60: {120, 135},
	} {
		if got := pixel(s, x, 0).Alpha(); got < want[0] || got > want[1] {
			t.Errorf("alpha at x = %d is %d, want %d to %d", x, got, want[0], want[1])
		}
	}
}

func TestNearerPartHidesAndShadesFurther(t *testing.T) {
	s := Bake(Camera{PerTile: 200}, func(f Frame) {
		f.Box(V(0, 0, 0.05), V(0.1, 0.1, 0.01), 0, &Material{Color: 0xff0000, Glow: true})
		f.Box(Vec{}, V(0.4, 0.4, 0.01), 0, chalk)
	})
	if got := pixel(s, 0, 0); got != picture.RGBA(255, 0, 0, picture.Glow) {
		t.Errorf("the centre is %08x, want the red part in front", got)
	}
	shaded, _, _ := pixel(s, 10, 22).RGB()
	lit, _, _ := pixel(s, -10, -30).RGB()
	if int(shaded) > int(lit)*3/4 {
		t.Errorf("brightness is %d below the part and %d above it, want a shadow below", shaded, lit)
	}
}

func TestBakeLeavesNothingForTheNext(t *testing.T) {
	small := func(f Frame) { f.Ball(Vec{}, 0.1, &Material{Color: 0x808080, Blend: 0.1}) }
	first := Bake(Camera{}, small)
	Bake(Camera{Tilt: 10, Smooth: true}, func(f Frame) {
		for _, solid := range solids {
			solid.add(f)
		}
		f.Light(V(0, 0, 0.3), 1, 0xff0000, 1)
		f.Star(Vec{}, 0.5, 0xffffff, 1, 4, 0)
		f.Shadow(Vec{}, 1, 1)
	})
	if !slices.Equal(first.Pix, Bake(Camera{}, small).Pix) {
		t.Error("the same model gave another picture after a different one was baked")
	}
}

func TestBendKeepsBonesTheirLength(t *testing.T) {
	root, tip, towards := V(0, 1, 0), V(0.1, 0.3, 0), Vec{Z: 1}
	knee := Bend(root, tip, 0.5, 0.4, towards)
	upper, lower := knee.Sub(root).Len(), knee.Sub(tip).Len()
	if math.Abs(upper-0.5) > 1e-6 || math.Abs(lower-0.4) > 1e-6 || knee.Z <= 0 {
		t.Errorf("the knee is at %v with bones of %g and %g, want it forwards with 0.5 and 0.4", knee, upper, lower)
	}
}
