package raycast

import (
	"cmp"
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
	Forward float64       // tiles by which it is sorted nearer than it is, to settle what stands in one place
}

// An Overlay is a sprite held in front of the whole world, as a weapon is.
type Overlay struct {
	Sprite *Sprite
	X, Y   int     // the pixel of its anchor
	Scale  float64 // pixels to a texel
}

// nearestSprite is the depth at which the camera is as good as inside a billboard.
const nearestSprite = 0.15

// A cutout is something drawn over the walls and flats: a slat, or part of a sprite that no wall hides.
type cutout struct {
	depth float64
	slat  *slat // if set, nothing below is

	level          *spriteLevel
	x0, x1, y0, y1 int
	u, v           int // the 16.16 texel under the centre of pixel 0,0
	step           int // 16.16 texels to a pixel
	shading        shading
	opacity        pair // of translucent texels, out of 256
}

// pixel returns the first column or row that lies in or past a texel, given the cutout's u or v.
func (c *cutout) pixel(origin, texel int) int { return max(texel<<16-origin+c.step-1, 0) / c.step }

// placeCutouts lists the cutouts from far to near. The rays must have been cast.
func (f *frame) placeCutouts(billboards []Billboard, overlays []Overlay) {
	f.cutouts = slices.Grow(f.cutouts[:0], 512)
	for i := range billboards {
		f.place(&billboards[i])
	}
	for _, b := range f.bands {
		for i := range b.panes.slats {
			f.cutouts = append(f.cutouts, cutout{depth: b.panes.slats[i].depth, slat: &b.panes.slats[i]})
		}
	}
	slices.SortStableFunc(f.cutouts, func(a, b cutout) int { return cmp.Compare(b.depth, a.depth) })
	for _, o := range overlays {
		c := f.fit(o.Sprite, float64(o.X), float64(o.Y), o.Scale)
		c.shading = f.air.at(0).shading(f.figureLight(f.X+f.dirX/8, f.Y+f.dirY/8))
		f.cutouts = append(f.cutouts, c)
	}
}

// place adds a cutout for each run of a billboard's columns in which no wall is nearer.
func (f *frame) place(b *Billboard) {
	sx, sy, depth := f.project(b.X, b.Y, b.Z)
	if depth < nearestSprite {
		return
	}
	c := f.fit(b.Sprite, sx, sy, f.Focal/depth*cmp.Or(b.Scale, 1)/b.Sprite.perTile)
	c.depth = depth - b.Forward
	for x, end := c.x0, c.x1; x < end; x++ {
		for c.x0 = x; x < end && f.depths[x] > c.depth; {
			x++
		}
		if c.x1 = x; c.x0 < c.x1 {
			light := luxOf(b.Light)
			if b.Light == 0 {
				light = f.figureLight(b.X, b.Y)
			}
			c.shading, c.opacity = f.air.at(depth).shading(light), pair(256*(1-b.Fade))
			c.shading.wash(picture.RGB(255, 255, 255), pair(b.Flash*255))
			f.cutouts = append(f.cutouts, c)
		}
	}
}

// fit returns the cutout of a sprite that has its anchor at sx, sy, and is drawn with texel pixels to a texel.
func (f *frame) fit(s *Sprite, sx, sy, texel float64) cutout {
	level := min(mipLevel(1.4/texel), spriteLevels-1)
	c := cutout{level: &s.levels[level], opacity: 256, step: max(int((1<<16)/texel)>>level, 1)}
	c.u = int(s.anchorX*(1<<16))>>level + int((0.5-sx)*float64(c.step))
	c.v = int(s.anchorY*(1<<16))>>level + int((0.5-sy)*float64(c.step))
	c.x0, c.x1 = c.pixel(c.u, 0), min(c.pixel(c.u, c.level.w), f.width)
	c.y0, c.y1 = c.pixel(c.v, 0), min(c.pixel(c.v, c.level.h), f.height)
	return c
}

// figureLight returns the light on a sprite. It is spared some of the darkness, so that it stands out from the walls.
func (f *frame) figureLight(x, y float64) lux {
	light := f.m.light.at(x, y)
	return light + (fullLux - light).scaled(spriteLift)
}

const spriteLift = 56 // out of 256
