package game

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/save"
)

// struggle has the automatic picture size step all the way down.
func (p *player) struggle() {
	for range 200 {
		p.display.Govern(50*time.Millisecond, 45*time.Millisecond)
	}
}

func TestOnlyTheWorldGetsCoarserWhenFramesAreSlow(t *testing.T) {
	for _, style := range []string{save.HUDTactical, save.HUDClassic} {
		p := playing(t, corridor, nil)
		p.Resize(Window{W: 1920, H: 1080})
		p.settings.HUD = style
		words, sharp := p.transcribe(), p.look()
		p.struggle()
		if !reflect.DeepEqual(p.transcribe(), words) {
			t.Errorf("the %s HUD has changed its size or its place", style)
		}
		coarse, width := p.look(), p.display.Frame.W
		if len(coarse) != len(sharp) {
			t.Fatalf("the frame has gone from %d pixels to %d", len(sharp), len(coarse))
		}
		row := 150 * width // between the compass and the crosshair
		for x := range width {
			if coarse[row+2*width+x] != coarse[row+x/3*3] {
				t.Fatalf("the world is not in squares of 3 at column %d", x)
			}
		}
		if slices.Equal(coarse[row:row+width], sharp[row:row+width]) {
			t.Error("the world is as it was")
		}
	}
}

func TestPhotographIsSharpHoweverSlowTheFrames(t *testing.T) {
	p := playing(t, corridor, nil)
	p.Resize(Window{W: 960, H: 540})
	p.press("F2", "Enter")
	sharp := p.look()
	p.struggle()
	if p.press("Enter"); !slices.Equal(p.look(), sharp) {
		t.Error("the photograph is coarse")
	}
}

func TestCoarseFrameDoesNotAllocate(t *testing.T) {
	allocs := alloctest.Count(func() func() {
		p := playing(t, corridor, nil)
		p.Resize(Window{W: 960, H: 540})
		p.struggle()
		p.paint()
		return p.paint
	})
	if allocs != 0 {
		t.Errorf("a frame allocated %v times", allocs)
	}
}

// BenchmarkGrain times the drawing of a frame of play at each step of the automatic picture size.
func BenchmarkGrain(b *testing.B) {
	p := playing(b, ambush, nil)
	p.Resize(Window{W: 1920, H: 1080})
	for grain := 1; grain <= 3; grain++ {
		b.Run(fmt.Sprint(grain), func(b *testing.B) {
			for p.display.Grain() < grain {
				p.display.Govern(50*time.Millisecond, 45*time.Millisecond)
			}
			for b.Loop() {
				p.paint()
			}
		})
	}
}
