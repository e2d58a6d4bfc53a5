package raycast

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gloomcast/internal/picture"
)

var lampAtCentre = Light{X: 10.5, Y: 10.5, Z: 0.5, Radius: 8, Color: picture.RGB(255, 128, 0), Strength: 1}

func (s studio) brightness(x, y float64) int {
	r, _, _ := s.Map.LightAt(x, y, 0.5).RGB()
	return int(r)
}

func TestLightFadesSmoothlyInEveryDirection(t *testing.T) {
	s := newStudio(plain(blue))
	s.Map.Shine(lampAtCentre)
	if got := s.Map.LightAt(10.5, 10.5, 0.5); apart(got, lampAtCentre.Color) > 6 {
		t.Errorf("the light at the lamp is %08x, want %08x", got, lampAtCentre.Color)
	}
	for degrees := 0.0; degrees < 360; degrees += 7.5 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		last := 255
		for d := 0.0; d < 8.5; d += 0.05 {
			got := s.brightness(10.5+d*cos, 10.5+d*sin)
			if got > last+1 || got < last-6 {
				t.Fatalf("at %v degrees the light steps from %d to %d at %.2f tiles", degrees, last, got, d)
			}
			last = got
		}
		if last != 0 {
			t.Errorf("at %v degrees the light is still %d past its radius", degrees, last)
		}
	}
}

func TestLightReachesAsFarAsALevelMayAsk(t *testing.T) {
	m := NewMap(40, 1)
	for x := range 40 {
		m.Set(x, 0, storeyOfShape(Open))
	}
	m.Shine(Light{X: 0.5, Y: 0.5, Radius: 32, Color: picture.RGB(255, 255, 255), Strength: 1})
	if got, _, _ := m.LightAt(22.5, 0.5, 0.5).RGB(); got < 10 {
		t.Errorf("22 tiles from a light of radius 32, it is %d", got)
	}
}

func TestWallsAndShutDoorsCastShadowsAndPanesDoNot(t *testing.T) {
	shut, open := Box{12.45, 10, 12.55, 11}, Box{12.45, 11, 12.55, 12}
	for name, tc := range map[string]struct {
		cell Cell
		lit  bool
	}{
		"wall":      {Cell{Shape: Solid}, false},
		"shut door": {Cell{Shape: Block, Box: shut}, false},
		"open door": {Cell{Shape: Block, Box: open}, true},
		"pillar":    {Cell{Shape: Open, Post: true}, false},
		"pane":      {Cell{Shape: Pane, Box: shut}, true},
	} {
		s := newStudio(plain(blue))
		for y := range studioSide {
			s.Map.Set(12, y, Cell{})
		}
		tc.cell.Ceiling.Z = 1
		s.Map.Set(12, 10, tc.cell)
		s.Map.Shine(lampAtCentre)
		if got := s.brightness(13.5, 10.5); (got > 60) != tc.lit || !tc.lit && got > 0 {
			t.Errorf("behind a %s the light is %d", name, got)
		}
	}
}

func TestMovingLightLeavesNothingBehind(t *testing.T) {
	s := newStudio(plain(blue))
	s.Lights = []Light{lampAtCentre, {X: -5, Y: 400, Radius: 99, Strength: 9}}
	s.look(3, 3, 0, 8, 8)
	lit := s.brightness(11, 11)
	s.Lights = nil
	s.look(3, 3, 0, 8, 8)
	if after := s.brightness(11, 11); lit < 200 || after != 0 {
		t.Errorf("the light is %d while it is there and %d afterwards", lit, after)
	}
}

func TestWashAndBrightnessChangeEveryPartOfThePicture(t *testing.T) {
	s := newStage(arena)
	s.Billboards = []Billboard{{Sprite: s.figure, X: 20.5, Y: 1.6}}
	plain := s.look(17.5, 1.6, 0.3, 160, 90)
	s.Brightness = 1
	for i, c := range s.draw(160, 90).Pix {
		if rgbaOf(c)[1] < rgbaOf(plain.Pix[i])[1]-1 {
			t.Fatalf("brightening took pixel %d from %08x to %08x", i, plain.Pix[i], c)
		}
	}
	s.Wash = Wash{Color: picture.RGB(200, 0, 0), Amount: 1}
	for i, c := range s.draw(160, 90).Pix {
		if apart(c, s.Wash.Color) > 2 {
			t.Fatalf("a full wash left pixel %d as %08x", i, c)
		}
	}
}

func TestLightThatCannotBeSeenChangesNoPixel(t *testing.T) {
	s, rng, culled := newStage(arena), rand.New(rand.NewPCG(15, 16)), 0
	for range 60 {
		s.scatter(rng, 96, 54)
		s.Billboards = nil // one that is half off the picture takes its light from beyond the edge
		all := s.draw(96, 54)
		s.Lights = slices.DeleteFunc(s.Lights, func(l Light) bool { return !s.Camera.MaySee(l.X, l.Y, l.Radius, 96) })
		culled += 4 - len(s.Lights)
		for i, c := range s.draw(96, 54).Pix {
			if apart(c, all.Pix[i]) > 2 {
				t.Fatalf("from %+v, pixel %d changed from %08x to %08x", s.Camera, i, all.Pix[i], c)
			}
		}
	}
	if culled < 60 {
		t.Errorf("only %d of 240 lights were left out", culled)
	}
}
