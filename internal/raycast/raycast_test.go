package raycast

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gloomcast/internal/picture"
)

// apart returns the largest difference between two colours in any channel.
func apart(a, b picture.Color) (most float64) {
	for i, v := range rgbaOf(a) {
		most = max(most, math.Abs(v-rgbaOf(b)[i]))
	}
	return most
}

// scatter points the camera anywhere, with any lens, and fills the stage with figures and moving lights.
func (s *stage) scatter(rng *rand.Rand, w, h int) {
	x, y, z := s.somewhere(rng)
	s.Camera = Camera{
		X: x, Y: y, Z: z + 0.5, Heading: rng.Float64() * 2 * math.Pi,
		Focal: Focal(60+60*rng.Float64(), w, h), Shift: rng.IntN(h/2) - h/4,
	}
	if s.Map.light.tall && rng.IntN(2) == 0 { // falling, or flying over the roofs
		s.Camera.Z, s.Camera.Shift = z+0.2+rng.Float64()*float64(int(1)<<rng.IntN(4)), int(s.Camera.Focal*(1.4*rng.Float64()-0.8))
	}
	s.Billboards, s.Lights = nil, nil
	for range 30 {
		x, y, z := s.somewhere(rng)
		s.Billboards = append(s.Billboards, Billboard{Sprite: s.figure, X: x, Y: y, Z: z})
	}
	for range 4 {
		x, y, z := s.somewhere(rng)
		s.Lights = append(s.Lights, Light{X: x, Y: y, Z: z + 0.5, Radius: 5, Color: picture.RGB(60, 255, 90), Strength: 1})
	}
}

func TestPictureMatchesTheReferenceFromAnywhere(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	newStage(arena).compareWithReference(t, rng, 6)
	for range 4 {
		randomTallStage(rng).compareWithReference(t, rng, 4)
	}
}

func (s *stage) compareWithReference(t *testing.T, rng *rand.Rand, views int) {
	t.Helper()
	sizes := [][2]int{{320, 200}, {331, 187}, {180, 320}, {700, 130}, {161, 501}}
	for range views {
		size := sizes[rng.IntN(len(sizes))]
		w, h := size[0], size[1]
		s.scatter(rng, w, h)
		got, want := s.draw(w, h), picture.New(w, h)
		s.drawReference(want)
		// The real renderer blends light between samples and rounds texel edges its own way, so a few pixels may differ.
		wrong, total := 0, 0.0
		for i := range got.Pix {
			d := apart(got.Pix[i], want.Pix[i])
			total += d
			if d > 24 {
				wrong++
			}
		}
		if share, mean := float64(wrong)/float64(w*h), total/float64(w*h); share > 0.005 || mean > 3 {
			t.Errorf("%dx%d from %+v: %.2f%% of pixels are wrong, and the mean error is %.2f", w, h, s.Camera, 100*share, mean)
		}
	}
}

func TestEveryPixelIsPaintedAndNoOtherAtAnySize(t *testing.T) {
	s, rng := newStage(arena), rand.New(rand.NewPCG(5, 6))
	var r Renderer
	for i := range 300 {
		if i >= 100 && i%50 == 0 {
			s = randomTallStage(rng)
		}
		w, h := 1+rng.IntN(1<<rng.IntN(11)), 2+rng.IntN(1<<rng.IntN(11))
		s.scatter(rng, w, h)
		s.Camera.Shift *= 3
		if rng.IntN(4) == 0 { // in a wall, or off the map
			s.Camera.X, s.Camera.Y = rng.Float64()*30-3, rng.Float64()*30-3
		}
		memory := make([]picture.Color, w*h+2*maxSpill)
		img := &picture.Image{W: w, H: h, Pix: memory[maxSpill:][:w*h]}
		r.Draw(img, &s.Scene)
		for i, c := range memory {
			if inside := i >= maxSpill && i < maxSpill+w*h; inside != (c.Alpha() == picture.Solid) {
				t.Fatalf("%dx%d from %+v: pixel %d is %08x", w, h, s.Camera, i-maxSpill, c)
			}
		}
	}
}

func TestThreadsAndEarlierFramesChangeNoPixel(t *testing.T) {
	build := func() *stage { return randomTallStage(rand.New(rand.NewPCG(1, 2))) }
	s, rng := build(), rand.New(rand.NewPCG(7, 8))
	r, got := Renderer{Threads: 4}, picture.New(1600, 400)
	for range 10 {
		s.scatter(rng, got.W, got.H)
		r.Draw(got, &s.Scene)
		fresh := build()
		fresh.Camera, fresh.Lights, fresh.Billboards = s.Camera, s.Lights, s.Billboards
		if !slices.Equal(got.Pix, fresh.draw(got.W, got.H).Pix) {
			t.Fatalf("from %+v, four threads that have drawn before differ from one that has not", s.Camera)
		}
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for _, s := range []*stage{newStage(arena), randomTallStage(rng)} {
		img := picture.New(800, 300)
		s.scatter(rng, img.W, img.H)
		s.Camera.X, s.Camera.Y = 12.5, 3.5
		var r Renderer
		if n := testing.AllocsPerRun(20, func() { s.Camera.Heading += 0.4; r.Draw(img, &s.Scene) }); n != 0 {
			t.Errorf("a frame allocates %v times", n)
		}
	}
}
