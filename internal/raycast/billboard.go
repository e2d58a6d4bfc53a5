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

// A cutout is a billboard placed in the picture.
type cutout struct {
	level     *spriteLevel
	depth     float64
	left, top float64 // of the image, in pixels
	texel     float64 // pixels to a texel
	x0, x1    int     // the columns that it may cover
	shading   shading
	opacity   pair // of translucent texels, out of 256
}

// firstAfter returns the first pixel whose centre lies at or past an edge.
func firstAfter(edge float64) int { return int(math.Ceil(edge - 0.5)) }

func (f *frame) placeCutouts(billboards []Billboard, overlays []Overlay) {
	f.cutouts = slices.Grow(f.cutouts[:0], cap(billboards)+cap(overlays))
	for i := range billboards {
		f.place(&billboards[i])
	}
	slices.SortStableFunc(f.cutouts, func(a, b cutout) int { return cmp.Compare(b.depth, a.depth) })
	for _, o := range overlays {
		c := f.fit(o.Sprite, float64(o.X), float64(o.Y), o.Scale)
		c.shading = f.air.at(0).shading(f.figureLight(f.X+f.dirX/8, f.Y+f.dirY/8))
		f.cutouts = append(f.cutouts, c)
	}
}

func (f *frame) place(b *Billboard) {
	sx, sy, depth := f.project(b.X, b.Y, b.Z)
	if depth < nearestSprite {
		return
	}
	c := f.fit(b.Sprite, sx, sy, f.Focal/depth*cmp.Or(b.Scale, 1)/b.Sprite.perTile)
	if c.x0 >= c.x1 {
		return
	}
	light := luxOf(b.Light)
	if b.Light == 0 {
		light = f.figureLight(b.X, b.Y)
	}
	c.depth, c.shading, c.opacity = depth-b.Forward, f.air.at(depth).shading(light), pair(256*(1-b.Fade))
	c.shading.wash(picture.RGB(255, 255, 255), pair(b.Flash*255))
	f.cutouts = append(f.cutouts, c)
}

// fit returns the cutout of a sprite that has its anchor at sx, sy, and is drawn with texel pixels to a texel.
func (f *frame) fit(s *Sprite, sx, sy, texel float64) cutout {
	level := min(mipLevel(1.4/texel), spriteLevels-1)
	c := cutout{
		level: &s.levels[level], opacity: 256,
		left: sx - s.anchorX*texel, top: sy - s.anchorY*texel, texel: texel * float64(int(1)<<level),
	}
	c.x0, c.x1 = max(firstAfter(c.left), 0), min(firstAfter(c.left+float64(c.level.w)*c.texel), f.width)
	return c
}

// figureLight returns the light on a sprite. It is spared some of the darkness, so that it stands out from the walls.
func (f *frame) figureLight(x, y float64) lux {
	light := f.m.light.at(x, y)
	return light + (fullLux - light).scaled(spriteLift)
}

const spriteLift = 56 // out of 256
