package raycast

import (
	"cmp"
	"math"
	"slices"

	"gloomcast/internal/picture"
)

// A Billboard is a sprite in the world, turned to face the camera.
type Billboard struct {
	Sprite  *Sprite
	X, Y, Z float64       // of its anchor
	Scale   float64       // 0 means 1
	Light   picture.Color // if set, lights it in place of the map's light
	Flash   float64       // from 0 to 1: how far it is washed to white
	Fade    float64       // from 0 to 1: how far its translucent parts are gone
	Clarity float64       // from 0 to 1: the share of the air before it that does not dim it
	Forward float64       // tiles by which it is sorted nearer than it is, to settle what stands in one place
	Sunk    float64       // tiles by which it is lowered into the water at Z, which hides that much of it
	Extend  Extension
}

// An Extension makes a billboard taller, as a pillar or a lamp's chain must be to reach a high ceiling. The part of the
// sprite between two heights above its anchor is repeated, and what is above that part moves up.
type Extension struct {
	From, To float64
	By       float64 // tiles
}

// An Overlay is a sprite held in front of the whole world, as a weapon is.
type Overlay struct {
	Sprite *Sprite
	X, Y   int     // the pixel of its anchor
	Scale  float64 // pixels to a texel
}

// nearestSprite is the depth at which the camera is as good as inside a billboard.
const nearestSprite = 0.15

// A cutout is something drawn over the walls and flats: a piece of a pane, or some columns of a sprite.
type cutout struct {
	depth float64
	pane  *panePiece // if set, nothing below is

	level   *spriteLevel
	texels  []pair // of that, once the shelf has unpacked them
	x0, x1  int
	rows    rowRange // that any of its columns shows in
	clear   rowRange // that all of them do
	clips   int      // where the frame's clips have the rows that each column shows in
	u, v    int      // the 16.16 texel under the centre of pixel 0,0
	step    int      // 16.16 texels to a pixel
	shading shading
	opacity pair // of translucent texels, out of 256

	// An extension puts extra lines in above the line repeatFrom, which repeat the lines from there down.
	extra, repeatFrom, repeated int
}

// line returns the runs of a line of the sprite, as it is extended.
func (c *cutout) line(y int) []run {
	switch y -= c.extra; {
	case y < c.repeatFrom-c.extra:
		y += c.extra
	case y < c.repeatFrom:
		y = c.repeatFrom + c.repeated - 1 - (c.repeatFrom-1-y)%c.repeated
	}
	return c.level.line(min(y, c.level.h-1))
}

// pixel returns the first column or row that lies in or past a texel, given the cutout's u or v.
func (c *cutout) pixel(origin, texel int) int {
	return int(uint(max(texel<<16-origin+c.step-1, 0)) / uint(c.step)) // a signed division is a call in a browser
}

// placeCutouts lists the cutouts, and orders them from far to near. The rays must have been traced.
func (f *frame) placeCutouts(s *Scene) {
	f.cutouts, f.clips = slices.Grow(f.cutouts[:0], 512), slices.Grow(f.clips[:0], 16*f.width)
	for i := range s.Billboards {
		b := &s.Billboards[i]
		if b.Sprite.blank() {
			if !f.mayShow(b) {
				continue
			}
			s.Supply(b)
		}
		f.place(b)
	}
	for _, b := range f.bands {
		for i := range b.panes.pieces {
			p := &b.panes.pieces[i]
			f.cutouts = append(f.cutouts, cutout{depth: p.depth, pane: p, rows: p.rows})
		}
	}
	f.order = slices.Grow(f.order[:0], 512)
	for i := range f.cutouts {
		f.order = append(f.order, uint64(^math.Float32bits(float32(max(f.cutouts[i].depth, 0))))<<32|uint64(i))
	}
	slices.Sort(f.order)
	for _, o := range s.Overlays {
		c := f.fit(o.Sprite, float64(o.X), float64(o.Y), o.Scale, Extension{})
		c.shading = f.air.at(0).shading(f.figureLight(f.X+f.dirX/8, f.Y+f.dirY/8, f.Z))
		f.order, f.cutouts = append(f.order, uint64(len(f.cutouts))), append(f.cutouts, c)
	}
	f.shelf.stock(f.cutouts)
}

// The most tiles that a sprite at its own size goes from its anchor.
const (
	WidestSprite  = 1
	TallestSprite = 1.25
	DeepestSprite = 0.75
)

// mayShow reports whether any of a billboard would be seen if its sprite were the largest that there is.
func (f *frame) mayShow(b *Billboard) bool {
	sx, sy, depth := f.project(b.X, b.Y, b.Z)
	if depth < nearestSprite {
		return false
	}
	tile := f.Focal / depth
	size := tile * cmp.Or(b.Scale, 1)
	q := sightQuery{depth: float32(depth - b.Forward), shelter: f.m.shelterAt(b.X, b.Y, b.Z)}
	q.rows = rowRange{int32(sy-TallestSprite*size-b.Extend.By*tile) - 1, int32(sy+DeepestSprite*size) + 1}
	for x := max(int(sx-WidestSprite*size), 0); x < min(int(sx+WidestSprite*size)+1, f.width); x++ {
		if !f.visibleRows(x, &q).empty() {
			return true
		}
	}
	return false
}

// place adds the cutouts of what can be seen of a billboard.
func (f *frame) place(b *Billboard) {
	sx, sy, depth := f.project(b.X, b.Y, b.Z)
	if depth < nearestSprite {
		return
	}
	scale, extension := cmp.Or(b.Scale, 1), b.Extend
	extension.By /= scale
	c := f.fit(b.Sprite, sx, sy+b.Sunk*f.Focal/depth, f.Focal/depth*scale/b.Sprite.perTile, extension)
	if c.depth = depth - b.Forward; b.Sunk > 0 {
		c.rows.bottom = min(c.rows.bottom, int32(f.rowBelow(b.Z, f.Focal/depth)))
	}
	if c.x0 >= c.x1 || c.rows.empty() {
		return
	}
	placed := len(f.cutouts)
	q := sightQuery{depth: float32(c.depth), rows: c.rows, shelter: f.m.shelterAt(b.X, b.Y, b.Z), more: true}
	for ; q.more; q.skip++ {
		q.more = false
		f.clip(&c, &q)
	}
	if placed == len(f.cutouts) {
		return
	}
	light := luxOf(b.Light)
	if b.Light == 0 {
		light = f.figureLight(b.X, b.Y, b.Z+b.Extend.By/2)
	}
	shading := f.air.at(depth * (1 - b.Clarity)).shading(light)
	shading.wash(picture.RGB(255, 255, 255), pair(b.Flash*255))
	for i := placed; i < len(f.cutouts); i++ {
		f.cutouts[i].shading, f.cutouts[i].opacity = shading, pair(256*(1-b.Fade))
	}
}

// clip adds a copy of a cutout for each run of its columns in which a query finds rows.
func (f *frame) clip(whole *cutout, q *sightQuery) {
	for x := whole.x0; x < whole.x1; x++ {
		from, clips, all, some := x, len(f.clips), q.rows, rowRange{q.rows.bottom, q.rows.top}
		for ; x < whole.x1; x++ {
			rows := f.visibleRows(x, q)
			if rows.empty() {
				break
			}
			f.clips = append(f.clips, rows)
			all, some = all.intersect(rows), some.union(rows)
		}
		if all == some {
			f.clips = f.clips[:clips]
		}
		if from < x {
			c := extend(&f.cutouts)
			*c = *whole
			c.x0, c.x1, c.clips, c.clear, c.rows = from, x, clips, all, some
		}
	}
}

// fit returns the cutout of a sprite that has its anchor at sx, sy, and is drawn with texel pixels to a texel.
func (f *frame) fit(s *Sprite, sx, sy, texel float64, e Extension) cutout {
	level := min(mipLevel(1.4/texel), spriteLevels-1)
	c := cutout{level: &s.levels[level], opacity: 256, step: max(int((1<<16)/texel)>>level, 1)}
	if e.By > 0 {
		lineAt := func(height float64) int { return min(max(int(s.anchorY-height*s.perTile)>>level, 0), c.level.h-1) }
		c.extra, c.repeatFrom = int(math.Ceil(e.By*s.perTile/float64(int(1)<<level))), lineAt(e.To)
		c.repeated = max(lineAt(e.From)-c.repeatFrom, 1)
	}
	c.u = int(s.anchorX*(1<<16))>>level + int((0.5-sx)*float64(c.step))
	c.v = int(s.anchorY*(1<<16))>>level + int((0.5-sy)*float64(c.step)) + c.extra<<16
	c.x0, c.x1 = c.pixel(c.u, 0), min(c.pixel(c.u, c.level.w), f.width)
	c.rows = rowRange{int32(min(c.pixel(c.v, 0), f.height)), int32(min(c.pixel(c.v, c.level.h+c.extra), f.height))}
	c.clear = c.rows
	return c
}

// figureLight returns the light on a sprite. It is spared some of the darkness, so that it stands out from the walls.
func (f *frame) figureLight(x, y, z float64) lux {
	light := f.m.light.at(x, y, z)
	return light + (fullLux - light).scaled(spriteLift)
}

const spriteLift = 56 // out of 256
