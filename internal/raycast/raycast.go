// Package raycast owns the picture of the world: it turns a map, its light and a list of billboards into pixels.
// It knows nothing of the rules.
//
// Positions are in tiles: x runs east, y south and z up from the floor. Walls are one tile high and the eye is half way
// up them, which the whole design leans on. The rows at equal distance below and above the horizon then share all
// their geometry and light, so they are drawn together, from texels that are stored in pairs. And since most texels
// cover several pixels, it is texels that are lit, once each, and never pixels.
//
// A frame takes two passes, each cut into jobs that any number of threads can share. The first goes by bands of
// columns: it casts the rays, and lights a strip of texels for each wall that they meet. The second goes by hoops of
// rows: it writes each pixel of wall, floor, ceiling or sky once, in the order of memory, and lays the sprites on top.
package raycast

import "gloomcast/internal/picture"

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

	frame frame
	crew  crew
}

// A frame is what the threads that draw one picture share.
type frame struct {
	view
	dst     *picture.Image
	m       *Map
	air     air
	sky     skyView
	bands   []*band
	depths  []float64 // of the wall in each column
	heights []int32   // of the wall in each column, in rings
	cutouts []cutout  // far to near
}

// Draw paints every pixel of dst.
func (r *Renderer) Draw(dst *picture.Image, s *Scene) {
	if dst.W <= 0 || dst.H <= 0 {
		return
	}
	f := &r.frame
	f.dst, f.m = dst, s.Map
	f.view = newView(s.Camera, s.Map, dst.W, dst.H)
	f.air.set(s.Map.Fog, s.Wash, s.Brightness)
	f.sky.aim(&f.view, s.Map.Sky)
	s.Map.light.move(s.Lights)

	bands := f.divide()
	r.crew.run(f, r.Threads, bands, (*painter).castBand)
	f.placeCutouts(s.Billboards, s.Overlays)
	r.crew.run(f, r.Threads, (f.rings+hoopRings-1)/hoopRings, (*painter).drawHoop)
}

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
