// Package logo owns the game's name as a picture: letters of cast iron, cold at the top and still molten at the foot.
package logo

import (
	"image"
	"math"

	"gloomcast/internal/art/font"
	"gloomcast/internal/art/model"
	"gloomcast/internal/picture"
)

const name = "GLOOMCAST"

// Aspect is how many times wider than high the logo is.
const Aspect = 4

// A mould is the shape of the logo, before it is coloured.
type mould struct {
	w, h   int
	texels []font.Texel
	top    int // of the letters
	height int // of the ordinary letters
}

// Paint returns the logo at a width. Its glow is translucent.
func Paint(width int) *picture.Image {
	m := cut(width)
	out, glow := picture.New(m.w, m.h), m.glow()
	for y := range m.h {
		for x := range m.w {
			out.Set(x, y, m.pixel(x, y, glow[y*m.w+x]))
		}
	}
	return out
}

// pixel lays the face over the slab's underside, which catches the light of the fire, and that over the glow.
func (m *mould) pixel(x, y int, glow float32) picture.Color {
	t := m.at(x, y)
	if t.Ink == 255 {
		return m.metal(x, y, t.Light)
	}
	c := fade(picture.Hex(0xff5a14), uint8(158*glow))
	under := m.at(x, y-max(1, m.height/12))
	c = over(fade(picture.Hex(0x0c0604), under.Outline), c)
	c = over(fade(picture.Hex(0x4a1608), under.Ink), c)
	c = over(fade(picture.Hex(0x0c0604), t.Outline), c)
	if t.Ink > 0 {
		c = over(fade(m.metal(x, y, t.Light), t.Ink), c)
	}
	return c
}

// cut sets the name, with its first and last letters hanging lower than the rest and a blade between them.
func cut(width int) *mould {
	m := &mould{w: width, h: max(1, width/Aspect), height: max(4, width*108/1000)}
	m.texels, m.top = make([]font.Texel, m.w*m.h), m.h*18/100
	small, large := font.NewDisplay(m.height), font.NewDisplay(m.height*140/100)
	var letters []*font.Letter
	total := 0
	for i, r := range name {
		face := small
		if i == 0 || i == len(name)-1 {
			face = large
		}
		letters = append(letters, face.Letter(r))
		total += letters[i].Advance
	}
	x := (m.w - total + small.Bevel) / 2
	m.blade(x+letters[0].Advance, x+total-letters[len(letters)-1].Advance*3/4)
	for _, l := range letters {
		m.stamp(l, image.Pt(x, m.top))
		x += l.Advance
	}
	return m
}

func (m *mould) stamp(l *font.Letter, pen image.Point) {
	placed := l.Bounds.Add(pen)
	seen := placed.Intersect(image.Rect(0, 0, m.w, m.h))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			t, have := l.Texels[(y-placed.Min.Y)*placed.Dx()+x-placed.Min.X], &m.texels[y*m.w+x]
			if t.Ink >= have.Ink {
				have.Ink, have.Light = t.Ink, t.Light
			}
			have.Outline = max(have.Outline, t.Outline)
		}
	}
}

// blade cuts a bar that tapers to a point at each end.
func (m *mould) blade(left, right int) {
	size := float64(m.height)
	middle := float64(m.top) + 1.27*size
	cover := func(depth float64) uint8 { return uint8(255 * max(0, min(1, depth+0.5))) }
	for x := max(0, left); x < min(m.w, right); x++ {
		half := 0.075 * size * (1 - math.Abs(2*float64(x-left)/float64(right-left)-1))
		for y := m.top + m.height; y < m.h; y++ {
			off := float64(y) + 0.5 - middle
			depth := half - math.Abs(off)
			m.texels[y*m.w+x] = font.Texel{
				Ink: cover(depth), Outline: cover(depth + size/40), Light: int8(math.Copysign(30, -off)),
			}
		}
	}
}

func (m *mould) at(x, y int) font.Texel {
	if y < 0 {
		return font.Texel{}
	}
	return m.texels[y*m.w+x]
}

// heatColors run from cold iron to white heat, as 0xRRGGBB.
var heatColors = [...]uint32{0xb4c0d0, 0x7c8496, 0x504852, 0x8a2c18, 0xe05a14, 0xffa82c, 0xffe694}

// metal returns the colour of the face at a pixel.
func (m *mould) metal(x, y int, relief int8) picture.Color {
	u, v := float64(x)/float64(m.height), float64(y-m.top)/float64(m.height)
	cloud := model.Noise(model.Vec{X: 3.2 * u, Y: 2.2 * v})
	grain := model.Noise(model.Vec{X: 13 * u, Y: 13 * v, Z: 5})
	// Cracks run along a contour of the noise, and show the heat inside.
	crack := max(0, 1-34*math.Abs(cloud+0.16*grain-0.6))
	heat := 0.76*v + 0.22*(cloud-0.5) + 0.08*(grain-0.5) + crack*(0.14+0.3*max(0, v))
	place := max(0, min(0.999, heat)) * float64(len(heatColors)-1)
	step := int(place)
	c := picture.Hex(heatColors[step]).Mix(picture.Hex(heatColors[step+1]), uint32(256*(place-float64(step))))
	if relief < 0 {
		return c.Mix(picture.Hex(0x280800), uint32(min(256, -2*int(relief))))
	}
	return c.Mix(picture.Hex(0xfff8e8), uint32(min(256, 2*int(relief))))
}

// glow returns the light that the hot metal sheds, from 0 to 1 at each pixel.
func (m *mould) glow() []float32 {
	light := make([]float32, len(m.texels))
	for y := range m.h {
		heat := max(0, min(1, float32(y-m.top)/float32(m.height))) / 255
		for x := range m.w {
			light[y*m.w+x] = heat * float32(m.at(x, y).Ink)
		}
	}
	// A running average there and back, across and then down, is a blur whose cost does not grow with its reach.
	keep := 1 - min(1, 6/float32(m.height))
	smear := func(start, stride, count int) {
		var sum float32
		for i := start; count > 0; i, count = i+stride, count-1 {
			sum = sum*keep + light[i]*(1-keep) + 1e-6 // never so small as to be denormal, which is slow
			light[i] = sum
		}
	}
	for y := range m.h {
		smear(y*m.w, 1, m.w)
		smear((y+1)*m.w-1, -1, m.w)
	}
	for x := range m.w {
		smear(x, m.w, m.h)
		smear((m.h-1)*m.w+x, -m.w, m.h)
	}
	return light
}

func fade(c picture.Color, opacity uint8) picture.Color {
	if opacity == 0 {
		return 0
	}
	return picture.Color(0).Mix(c, uint32(opacity)+1).WithAlpha(opacity)
}

// over lays one translucent colour on another.
func over(c, under picture.Color) picture.Color {
	alpha := uint32(c.Alpha())
	if alpha == 0 {
		return under
	}
	return c.Over(under).WithAlpha(uint8(alpha + uint32(under.Alpha())*(255-alpha)/255))
}
