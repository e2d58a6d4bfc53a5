// Package model photographs small 3D models, to make sprites.
//
// A model is a function that adds parts to a [Frame]. X runs to the viewer's right, Y up and Z towards the viewer,
// so a figure that faces the viewer has its left hand at +X. Lengths are in tiles, angles are in degrees, and the
// floor is at Y = 0.
//
//	brass := &model.Material{Color: 0xc89a40, Gloss: 0.7, Metal: 0.8}
//	bell := model.Bake(model.Camera{Tilt: 12}, func(f model.Frame) {
//		f.Lathe(brass, model.XY{0.1, 0}, model.XY{0.06, 0.06}, model.XY{0.04, 0.16})
//		f.At(0, 0.18, 0).Pitch(90).Ring(model.Vec{}, 0.025, 0.008, brass)
//		f.Shadow(model.Vec{}, 0.15, 0.15)
//	})
//
// The lights are fixed to the camera: a warm key from the upper left, a cool fill, and a blue rim from the right.
package model

import (
	"cmp"
	"image"
	"slices"

	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// A Camera takes a picture without perspective, of something that stands in the world.
type Camera struct {
	PerTile int     // pixels to a tile; 0 means 128
	Turn    float64 // how far the model is turned clockwise, seen from above
	Tilt    float64 // how far the camera looks down; shadows on the floor need a little
	Boost   float64 // this share more light, for what must stand out from its surroundings
	Smooth  bool    // take four samples a pixel, at four times the cost; the outline stays crisp
	Pace    *pace.Pace
}

// Bake photographs a model. The sprite is trimmed to its pixels, and anchored at the model's origin.
func Bake(c Camera, build func(Frame)) *picture.Sprite {
	const most = 2048 // pixels from the origin
	const fewest = 36 // pixels that a draft must have to look like anything; what is so small is quick to bake in full
	perTile := cmp.Or(c.PerTile, 128)
	view := Frame{place: identity()}.Pitch(c.Tilt).Yaw(-c.Turn).place
	window := image.Rect(-most, -most, most, most)
	sh := shot{view: view, scale: float64(perTile), window: window, boost: c.Boost, pace: c.Pace}
	if c.Pace.Drafting() {
		coarse := sh
		coarse.scale = float64(perTile / pace.DraftCoarseness)
		if draft := shoot(coarse, false, build); len(draft.Pix) >= fewest {
			return draft
		}
	}
	return shoot(sh, c.Smooth, build)
}

// A Lens takes a picture in perspective, from an eye at the origin that looks along -Z.
type Lens struct {
	Focal  int             // pixels spanned by something 1 wide that is 1 away
	Window image.Rectangle // the pixels wanted, measured from the point straight ahead, with y running down
	Smooth bool            // as for a Camera
	Pace   *pace.Pace
}

// BakeView photographs a model in perspective. The sprite is trimmed to its pixels, and anchored at the point
// straight ahead. A part that the eye is inside is not seen.
func BakeView(l Lens, build func(Frame)) *picture.Sprite {
	sh := shot{view: identity(), scale: float64(l.Focal), window: l.Window, perspective: true, pace: l.Pace}
	if k := pace.DraftCoarseness; l.Pace.Drafting() {
		sh.scale, sh.window, l.Smooth = sh.scale/float64(k), image.Rectangle{l.Window.Min.Div(k), l.Window.Max.Div(k)}, false
	}
	return shoot(sh, l.Smooth, build)
}

// A shot is how space maps to pixels. In the camera's space the viewer looks along -Z, and depth is -Z.
type shot struct {
	view        affine // from the model's root to the camera's space
	scale       float64
	window      image.Rectangle
	perspective bool
	boost       float64
	pace        *pace.Pace
}

// What each stage spends on a pixel, in the units of [pace.Slice].
const (
	traceCost = 2
	shadeCost = 12
	glazeCost = 5
	haloCost  = 4
)

// A studio holds one model and the buffers that it is drawn in.
type studio struct {
	shot
	parts   []part
	corners []XY
	lamps   []lamp
	halos   []halo
	shadows []shadow

	order   []*part         // nearest first
	canvas  image.Rectangle // what the buffers cover, measured from the origin's pixel
	depth   []float64
	hits    []hit
	pixels  []picture.Color
	probes  probes
	samples []sample // one row's
}

// idle keeps studios for the next bake, since their buffers are many times the size of a sprite. A sync.Pool would drop
// them at each collection, and a browser's memory grows by every large block that it has no gap for.
// [BakeView] needs several times as much as [Bake] or a draft, so it has its own.
var idleSmall, idleLarge = make(chan *studio, 16), make(chan *studio, 16)

func (s *shot) idle() chan *studio {
	if s.perspective && !s.pace.Drafting() {
		return idleLarge
	}
	return idleSmall
}

func (s *shot) hire() *studio { return takeFrom(s.idle()) }

func takeFrom(idle chan *studio) *studio {
	select {
	case s := <-idle:
		return s
	default:
		return new(studio)
	}
}

// FreeBuffers lets go of the memory that is kept between bakes.
func FreeBuffers() {
	for range cap(idleSmall) {
		takeFrom(idleSmall)
		takeFrom(idleLarge)
	}
}

func (s *studio) release() {
	select {
	case s.idle() <- s:
	default:
	}
}

func shoot(sh shot, smooth bool, build func(Frame)) *picture.Sprite {
	s := sh.hire()
	defer s.release()
	perTile := int(sh.scale)
	if smooth {
		sh.scale, sh.window = 2*sh.scale, image.Rectangle{sh.window.Min.Mul(2), sh.window.Max.Mul(2)}
	}
	s.shot = sh
	s.parts, s.corners, s.lamps, s.halos, s.shadows = s.parts[:0], s.corners[:0], s.lamps[:0], s.halos[:0], s.shadows[:0]
	build(Frame{s, identity()})

	s.frame()
	s.castShadows()
	s.trace()
	s.shade()
	s.glaze()
	s.addHalos()
	if smooth {
		s.halve()
	}
	return s.trim(perTile)
}

const bufferStep = 150_000 // pixels

// frame sizes and clears the buffers, and puts the parts in order.
func (s *studio) frame() {
	var all image.Rectangle
	s.order = s.order[:0]
	for i := range s.parts {
		p := &s.parts[i]
		p.footprint = s.measure(p)
		all = all.Union(p.rect)
		s.order = append(s.order, p)
	}
	slices.SortStableFunc(s.order, func(a, b *part) int { return cmp.Compare(a.nearest, b.nearest) })
	for _, h := range s.halos {
		all = all.Union(h.rect)
	}
	for _, sh := range s.shadows {
		all = all.Union(sh.rect)
	}
	// The margin lets probes look past the outline unchecked. Even edges let the canvas be halved.
	all = all.Inset(-s.probeReach() - 1)
	s.canvas = image.Rect(all.Min.X&^1, all.Min.Y&^1, all.Max.X&^1, all.Max.Y&^1)
	n := s.canvas.Dx() * s.canvas.Dy()
	if n > cap(s.depth) {
		// Buffers that grew a little at a time would leave gaps that are too small for the next ones.
		size := (n + bufferStep - 1) / bufferStep * bufferStep
		s.depth, s.hits, s.pixels = make([]float64, size), make([]hit, size), make([]picture.Color, size)
	}
	s.depth, s.hits, s.pixels = s.depth[:n], s.hits[:n], s.pixels[:n]
	clear(s.pixels)
	for row := range slices.Chunk(s.depth, s.canvas.Dx()) {
		for i := range row {
			row[i] = far
		}
		s.pace.Spend(len(row) / 8)
	}
}

func (s *studio) index(x, y int) int { return (y-s.canvas.Min.Y)*s.canvas.Dx() + x - s.canvas.Min.X }

// halve shrinks the canvas to half its width and height.
func (s *studio) halve() {
	w, h := s.canvas.Dx(), s.canvas.Dy()
	for y := 0; y < h; y += 2 {
		for x := 0; x < w; x += 2 {
			i := y*w + x
			s.pixels[y/2*(w/2)+x/2] = average([4]picture.Color{s.pixels[i], s.pixels[i+1], s.pixels[i+w], s.pixels[i+w+1]})
		}
		s.pace.Spend(w / 2)
	}
	s.canvas = image.Rectangle{s.canvas.Min.Div(2), s.canvas.Max.Div(2)}
}

// average merges four samples. The pixel is opaque if two of them are, so no outline gets a translucent fringe.
func average(samples [4]picture.Color) picture.Color {
	if samples == [4]picture.Color{} {
		return picture.Clear
	}
	var opaque, glowing int
	for _, c := range samples {
		if c.Alpha() >= picture.Glow {
			opaque++
		}
		if c.Alpha() == picture.Glow {
			glowing++
		}
	}
	var r, g, b, a, n int
	for _, c := range samples {
		if (c.Alpha() >= picture.Glow) == (opaque >= 2) {
			cr, cg, cb := c.RGB()
			r, g, b, a, n = r+int(cr), g+int(cg), b+int(cb), a+int(c.Alpha()), n+1
		}
	}
	switch {
	case glowing >= 2:
		a = picture.Glow
	case opaque >= 2:
		a = picture.Solid
	default:
		a = (a + n - 1) / n
	}
	return picture.RGBA(uint8(r/n), uint8(g/n), uint8(b/n), uint8(a))
}

// trim copies out the smallest rectangle that holds every pixel drawn.
func (s *studio) trim(perTile int) *picture.Sprite {
	var used image.Rectangle
	canvas := picture.Image{W: s.canvas.Dx(), H: s.canvas.Dy(), Pix: s.pixels}
	for y := range canvas.H {
		row, left, right := canvas.Row(y), 0, canvas.W
		for left < right && row[left] == picture.Clear {
			left++
		}
		for left < right && row[right-1] == picture.Clear {
			right--
		}
		used = used.Union(image.Rect(left, y, right, y+1))
		s.pace.Spend(canvas.W / 8)
	}
	out := picture.New(used.Dx(), used.Dy())
	for y := range out.H {
		copy(out.Row(y), canvas.Row(used.Min.Y + y)[used.Min.X:])
	}
	return &picture.Sprite{Image: out, Anchor: s.canvas.Min.Add(used.Min).Mul(-1), PerTile: perTile}
}
