package stage

import (
	"runtime"
	"runtime/debug"
)

// A Heap decides when garbage is collected, for a host whose memory is never given back. Go's own pacing overshoots
// there by tens of megabytes, since nothing preempts WebAssembly to let the collector keep up. The zero Heap leaves it
// to Go.
type Heap struct {
	frugal bool
	due    uint64 // the bytes in use at which to collect
	stats  runtime.MemStats
}

const (
	reserve   = 138e6 // with what the title takes, the most that a level needs
	freeHeap  = 72e6  // any level needs about this much in the end, so collecting sooner would only slow the start
	heapSlack = 3e6   // the heap is nearly all pixels, which cost nothing to scan, so collecting often is cheap
)

// FrugalHeap takes the timing of collections away from Go.
func FrugalHeap() Heap {
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(256e6) // for work that makes much garbage within one frame
	return Heap{frugal: true}
}

// tidy is called between slices of baking, and so every few frames at least. Once that is done, only a save makes garbage.
func (h *Heap) tidy() {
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

// Sweep collects without waiting for garbage to pile up, unless the heap is small. It is for when the heap is at its fullest.
func (h *Heap) Sweep() {
	h.due = min(h.due, freeHeap)
	h.tidy()
}
