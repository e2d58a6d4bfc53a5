// Package raycast owns the picture of the world: it turns a map, its light and a list of billboards into pixels.
// It knows nothing of the rules.
//
// Positions are in tiles: x runs east, y south and z up from the floor. Walls are one tile high and the eye is half way
// up them, which the whole design leans on. The rows at equal distance below and above the horizon then share all
// their geometry and light, so they are drawn together, from texels that are stored in pairs. And since most texels
// cover several pixels, it is texels that are lit, once each, and never pixels.
//
// The frame is cut into upright bands that share nothing, so any number of threads can draw them. A band takes
// three passes: see [band.draw].
package raycast

import (
	"sync"
	"sync/atomic"

	"gloomcast/internal/picture"
)

// A Scene is everything that one picture shows.
type Scene struct {
	Map        *Map
	Camera     Camera
	Lights     []Light // the moving ones; the fixed ones are in the map
	Billboards []Billboard
	Overlays   []Overlay
	Wash       Wash
	Brightness float64 // from -1 to 1; 0 leaves the light as it is
}

// A Renderer draws scenes. It keeps only scratch memory between them, and allocates none once that has grown.
// The zero value is ready to use.
type Renderer struct {
	// Threads is how many threads draw a frame. Below 2, all of it is drawn by the caller. It never changes a pixel.
	Threads int

	frame    frame
	bands    []*band // one for each thread
	nextBand atomic.Int32
	drawing  sync.WaitGroup
}

// A frame is what all the bands of one picture read.
type frame struct {
	view
	dst     *picture.Image
	m       *Map
	air     air
	cutouts []cutout  // far to near
	depths  []float64 // of the wall in each column
	sky     skyView
}

// Draw paints every pixel of dst.
func (r *Renderer) Draw(dst *picture.Image, s *Scene) {
	if dst.W <= 0 || dst.H <= 0 {
		return
	}
	f := &r.frame
	f.dst, f.m = dst, s.Map
	f.view = newView(s.Camera, s.Map, dst.W, dst.H)
	f.depths = resized(f.depths, dst.W)
	f.air.set(s.Map.Fog, s.Wash, s.Brightness)
	f.sky.aim(&f.view)
	s.Map.light.move(s.Lights)
	f.placeCutouts(s.Billboards, s.Overlays)

	threads := min(max(r.Threads, 1), f.bandCount())
	for len(r.bands) < threads {
		r.bands = append(r.bands, r.newBand())
	}
	r.nextBand.Store(0)
	r.drawing.Add(threads)
	for _, b := range r.bands[1:threads] {
		go b.work()
	}
	r.bands[0].work()
	r.drawing.Wait()
}

// newBand returns one thread's scratch memory, with the work of drawing bands until none is left.
func (r *Renderer) newBand() *band {
	f := &r.frame
	b := &band{frame: f}
	b.work = func() {
		defer r.drawing.Done()
		n := f.bandCount()
		for i := int(r.nextBand.Add(1)); i <= n; i = int(r.nextBand.Add(1)) {
			b.draw(f.width*(i-1)/n, f.width*i/n)
		}
	}
	return b
}

func (f *frame) bandCount() int { return (f.width + maxBand - 1) / maxBand }

// Project returns the pixel of the last picture on which a point lies, and whether it is in front of the walls there.
func (r *Renderer) Project(x, y, z float64) (column, row int, seen bool) {
	f := &r.frame
	sx, sy, depth := f.project(x, y, z)
	if depth < nearest || sx < 0 || sx >= float64(f.width) {
		return 0, 0, false
	}
	return int(sx), int(sy), depth < f.depths[int(sx)]
}

// resized returns a slice of length n, which is s itself where that has the room. Its contents are not defined.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}
