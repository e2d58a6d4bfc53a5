package editor

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
)

func generate(t testing.TB, seed int64, side int32) *level.Level {
	l, err := levelgen.Generate(levelgen.Recipe{Seed: seed, Depth: 3, W: side, H: side})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestAUsualLevelFitsInAThousandCharacters(t *testing.T) {
	for seed := range int64(20) {
		if n := len(level.Code(generate(t, seed, 32))); n > 1000 {
			t.Errorf("seed %d takes %d characters", seed, n)
		}
	}
}

// BenchmarkStroke edits a level of 256x256. Each cell that a drag enters costs a Step, and letting go the Recheck.
func BenchmarkStroke(b *testing.B) {
	l := generate(b, 1, level.MaxSide)
	stroke := Stroke{Paint, builds(level.Floor), path(100, 100, 140, 120)}
	b.Run("Step", func(b *testing.B) {
		for d := New(l); b.Loop(); {
			if err := d.Try(stroke.Apply); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("WithRecheck", func(b *testing.B) {
		for b.Loop() {
			d := New(l)
			if err := d.Do(stroke.Apply); err != nil {
				b.Fatal(err)
			}
			Judge(d.Level(), content.Normal)
		}
	})
}
