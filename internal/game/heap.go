package game

import (
	"runtime"
	"runtime/debug"
)

// A heap decides when garbage is collected, for a host whose memory is never given back. Go's own pacing overshoots
// there by tens of megabytes, since nothing preempts WebAssembly to let the collector keep up. The zero heap leaves it
// to Go.
type heap struct {
	frugal bool
	due    uint64 // the bytes in use at which to collect
	stats  runtime.MemStats
}

const (
	reserve   = 100e6 // with what the title takes, the most that a level needs
	freeHeap  = 72e6  // any level needs about this much in the end, so collecting sooner would only slow the start
	heapSlack = 2e6   // the heap is nearly all pixels, which cost nothing to scan, so collecting often is cheap
)

func frugalHeap() heap {
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(256e6) // for work that makes much garbage within one frame
	return heap{frugal: true}
}

// tidy is called before each slice of baking, and so in every frame. In play, only a save makes garbage.
func (h *heap) tidy() {
	if !h.frugal {
		return
	}
	if h.due == 0 {
		// A heap that grows by steps is cut up by the runtime's own records, and the pieces are too small to reuse. One
		// block, which costs nothing until it is written to, leaves it in one piece.
		runtime.KeepAlive(make([]byte, reserve))
	}
	if runtime.ReadMemStats(&h.stats); h.stats.HeapAlloc > h.due {
		runtime.GC()
		runtime.ReadMemStats(&h.stats)
		h.due = max(freeHeap, h.stats.HeapAlloc+heapSlack)
	}
}
