// Package raycast owns the picture of the world: it turns a map, its light and a list of billboards into pixels.
// It knows nothing of the rules.
//
// Positions are in tiles: x runs east, y south and z up. Every face is upright and every floor level, and the camera
// looks up or down by moving the horizon, so depth is constant down a column of wall and along a row of floor. Each is
// drawn in that direction. And since most texels cover several pixels, it is texels that are lit, and never pixels.
//
// A frame takes two passes, each cut into jobs that any number of threads can share. The first goes by bands of
// columns: it traces the rays, draws the walls and the sky, and notes the spans of floor and ceiling that lie between
// them. The second goes by rows: it fills those spans, and lays the sprites and panes on top.
package raycast

import "gloomcast/internal/picture"

// A Scene is everything that one picture shows.
type Scene struct {
	Map        *Map
	Camera     Camera
	Lights     []Light // the moving ones; the fixed ones are in the map
	KeepLights bool    // the map keeps those of its last picture, as for another view of the same moment
	Billboards []Billboard
	Overlays   []Overlay
	Wash       Wash
	Brightness float64 // from -1 to 1; 0 leaves the light as it is

	// Supply is called for each billboard with a blank sprite that may be seen, and must fill that in or replace it.
	Supply func(*Billboard)
}

// A Renderer draws scenes. It keeps only scratch memory between them, and allocates none once that has grown.
// The zero value is ready to use.
type Renderer struct {
	// Threads is how many threads draw a frame. Below 2, all of it is drawn by the caller. It never changes a pixel.
	Threads int

	frame frame
	pool  workerPool
}

// A frame is what the threads that draw one picture share.
type frame struct {
	view
	dst      *picture.Image
	m        *Map
	mirrored bool // see [view.mirrors]
	slabs    slabs
	air      air
	sky      skyView
	bands    []*band
	cutouts  []cutout
	shelf    shelf
	order    []uint64   // of the cutouts, from far to near: the low half of each is an index, and the rest sorts it
	clips    []rowRange // of the cutouts' columns
}

// Draw paints every pixel of dst.
func (r *Renderer) Draw(dst *picture.Image, s *Scene) {
	if dst.W <= 0 || dst.H <= 0 {
		return
	}
	f := &r.frame
	f.dst, f.m = dst, s.Map
	f.view = newView(s.Camera, s.Map, dst.W, dst.H)
	f.mirrored, f.slabs = f.mirrors(s.Map), slabsOf(&f.view)
	f.air.set(s.Map.Fog, s.Wash, s.Brightness)
	f.sky.aim(&f.view, s.Map, s.Wash)
	if !s.KeepLights {
		s.Map.light.move(s.Lights)
	}

	r.pool.run(f, r.Threads, f.divide(), (*worker).drawBand)
	f.placeCutouts(s)
	r.pool.run(f, r.Threads, f.slabs.pairs, (*worker).drawRows)
}

// Project returns the pixel of the last picture on which a point lies, and whether no wall or ledge hides it there.
func (r *Renderer) Project(x, y, z float64) (column, row int, seen bool) {
	f := &r.frame
	sx, sy, depth := f.project(x, y, z)
	if depth < nearest || sx < 0 || sx >= float64(f.width) {
		return 0, 0, false
	}
	column, row = int(sx), int(sy)
	onPicture := int32(min(max(row, 0), f.height-1))
	q := sightQuery{depth: float32(depth), rows: rowRange{onPicture, onPicture + 1}, shelter: f.m.shelterAt(x, y, z)}
	return column, row, !f.visibleRows(column, &q).empty()
}

// Forget lets go of all that earlier pictures showed. It keeps the shelf, for which a full heap might have no gap.
func (r *Renderer) Forget() {
	room := r.frame.shelf
	clear(room.places)
	*r = Renderer{}
	r.frame.shelf = shelf{texels: room.texels[:0], places: room.places}
}

// resized returns a slice of length n, which is s itself where that has the room. Its contents are not defined.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}

// extend adds an element to a slice and returns it, for the caller to fill in place. Its contents are not defined.
func extend[T any](s *[]T) *T {
	n := len(*s)
	if n == cap(*s) {
		*s = append(*s, *new(T))
	}
	*s = (*s)[:n+1]
	return &(*s)[n]
}
