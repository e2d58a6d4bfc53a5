// Package alloctest lets a test hold that a long stretch of work never allocates, not even once.
package alloctest

import (
	"math"
	"runtime"
)

// Count returns how many times the work that prepare returns allocates.
//
// The runtime counts its own allocations too, and on a busy machine makes one now and then, which
// [testing.AllocsPerRun] can hide only by rounding down. The work's own come every time, so this takes the least of
// several tries, each freshly prepared.
func Count(prepare func() (work func())) uint64 {
	const tries = 4
	least := uint64(math.MaxUint64)
	for try := 0; try < tries && least > 0; try++ {
		work := prepare()
		var before, after runtime.MemStats
		runtime.GC() // so that none is under way
		runtime.ReadMemStats(&before)
		work()
		runtime.ReadMemStats(&after)
		least = min(least, after.Mallocs-before.Mallocs)
	}
	return least
}
