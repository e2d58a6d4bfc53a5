//go:build slow

package levelgen

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/schollz/progressbar/v3"

	"gloomcast/internal/level"
)

func sweep(t *testing.T, levels int64, largest int32, try func(*testing.T, Recipe)) {
	t.Helper()
	bar := progressbar.Default(levels, t.Name())
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := next.Add(1); n <= levels; n = next.Add(1) {
				try(t, nthRecipe(n, largest))
				if err := bar.Add(1); err != nil {
					t.Error(err)
				}
			}
		})
	}
	workers.Wait()
}

func TestSweepCheck(t *testing.T) { sweep(t, 10_000, level.MaxSide, checkRecipe) }

func TestSweepBot(t *testing.T) {
	t.Parallel()
	sweep(t, 300, 128, finishRecipe)
}

func TestSweepDepths(t *testing.T) {
	t.Parallel()
	const seeds = 16
	for _, style := range []Style{Rooms, Maze} {
		for depth := int32(1); depth <= 4; depth++ {
			if wins(t, style, depth, seeds) < seeds*3/4 {
				t.Errorf("%s at depth %d is too hard", style, depth)
			}
		}
	}
	for _, depth := range []int32{30, 40} {
		if wins(t, Rooms, depth, seeds) > seeds/4 {
			t.Errorf("rooms at depth %d is too easy", depth)
		}
	}
}
