package surface

import "gloomcast/internal/picture"

// The light comes from the upper left. These are unit vectors: towards it, and half way between it and the viewer.
const (
	lightX, lightY, lightZ = -0.42, -0.66, 0.62
	halfX, halfY, halfZ    = -0.233, -0.367, 0.9
)

// develop lights the height field and returns the finished texture.
func (c *canvas) develop() *picture.Image {
	img := picture.New(Size, c.rows())
	surroundings := c.blurredHeights()
	var shadow [Size]float32 // the height below which each texel of this row is in shadow
	for x := range shadow {
		shadow[x] = -Size
	}
	const runUp = 12 // rows over which a floor's shadows come in from the tile above
	for y := -runUp; y < 0; y++ {
		c.castShadows(&shadow, y)
	}
	for y := range c.rows() {
		above, below := c.row(y-1), c.row(y+1)
		row, out := c.row(y), img.Row(y)
		for x := range row {
			t := &row[x]
			switch {
			case t.glow:
				out[x] = t.color.pixel(picture.Glow)
			case t.sheer > 0:
				out[x] = t.color.scale(float32(255-t.sheer) / 255).pixel(255 - t.sheer)
			default:
				dx := slope(row[(x-1)&(Size-1)].height, t.height, row[(x+1)&(Size-1)].height)
				dy := slope(above[x].height, t.height, below[x].height)
				sun := 1 - 0.62*unit((shadow[x]-t.height)*0.6)
				open := clamp(1+(t.height-surroundings[y*Size+x])*0.09, 0.45, 1.08)
				out[x] = t.lit(dx, dy, sun, open).pixel(picture.Solid)
			}
		}
		c.castShadows(&shadow, y)
		c.pace.Spend(3 * Size)
	}
	return img
}

// row returns a row of texels. Past a wall's top or bottom it is the nearest row.
func (c *canvas) row(y int) *[Size]texel {
	rows := c.rows()
	if c.flat {
		y = (y + rows) % rows
	}
	return (*[Size]texel)(c.texels[min(max(y, 0), rows-1)*Size:])
}

// slope gives a step to the texel on top of it and not to the one at its foot, which keeps edges one texel sharp.
func slope(before, here, after float32) float32 {
	return (clamp(here-before, -1.2, 3) + clamp(after-here, -3, 1.2)) / 2
}

// lit returns the texel's colour, warm where the light falls on it and cool where only the ambient does.
func (t *texel) lit(dx, dy, sun, open float32) rgb {
	norm := 1 / sqrt(dx*dx+dy*dy+1)
	direct := greater((lightZ-dx*lightX-dy*lightY)*norm, 0) * sun / lightZ
	glint := greater((halfZ-dx*halfX-dy*halfY)*norm, 0)
	for range 5 {
		glint *= glint
	}
	glint *= t.gloss * sun
	return rgb{
		(t.color.r*(0.34+0.68*direct+glint*0.5) + glint*100) * open,
		(t.color.g*(0.37+0.64*direct+glint*0.5) + glint*96) * open,
		(t.color.b*(0.45+0.55*direct+glint*0.5) + glint*88) * open,
	}
}

// castShadows moves the shadow heights from row y to the next, down and a little to the right.
func (c *canvas) castShadows(shadow *[Size]float32, y int) {
	const fall = 1.1
	row := c.row(y)
	left := greater(shadow[Size-1], row[Size-1].height)
	for x := range row {
		here := greater(shadow[x], row[x].height)
		shadow[x], left = (here+left)/2-fall, here
	}
}

// blurredHeights returns the mean height round each texel. A texel below that gets less of the ambient light.
func (c *canvas) blurredHeights() []float32 {
	const reach, span = 3, 7
	var columns [Size]float32
	for y := -reach; y <= reach; y++ {
		for x := range columns {
			columns[x] += c.row(y)[x].height
		}
	}
	mean := make([]float32, len(c.texels))
	for y := range c.rows() {
		var sum float32
		for x := -reach; x <= reach; x++ {
			sum += columns[x&(Size-1)]
		}
		for x := range Size {
			mean[y*Size+x] = sum / (span * span)
			sum += columns[(x+reach+1)&(Size-1)] - columns[(x-reach)&(Size-1)]
		}
		coming, going := c.row(y+reach+1), c.row(y-reach)
		for x := range columns {
			columns[x] += coming[x].height - going[x].height
		}
	}
	return mean
}
