// Package picture owns the pixel formats that art, the renderer, the interface and the hosts pass to each other.
package picture

import (
	"image"
	"unsafe"
)

// A Color is one sRGB pixel. In memory its bytes are red, green, blue and alpha, as a canvas wants them.
//
// In art, alpha also says how a pixel is drawn: see [Clear], [Glow] and [Solid]. Any other alpha is translucent and
// premultiplied, so black at 128 is a shadow and a bright colour at 1 adds light.
type Color uint32

// The alphas that art gives a meaning to.
const (
	Clear = 0   // not drawn
	Glow  = 254 // opaque, and as bright in the dark as in the light
	Solid = 255 // opaque, and lit by the scene
)

// RGB returns a solid colour.
func RGB(r, g, b uint8) Color { return RGBA(r, g, b, Solid) }

// RGBA returns a colour from its four bytes.
func RGBA(r, g, b, a uint8) Color {
	return Color(r) | Color(g)<<8 | Color(b)<<16 | Color(a)<<24
}

// Hex returns the solid colour written 0xRRGGBB.
func Hex(rgb uint32) Color { return RGB(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb)) }

// RGB returns the colour's channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c), uint8(c >> 8), uint8(c >> 16) }

// Alpha returns the colour's alpha byte.
func (c Color) Alpha() uint8 { return uint8(c >> 24) }

// WithAlpha returns c with another alpha byte and the same channels.
func (c Color) WithAlpha(a uint8) Color { return c&0xffffff | Color(a)<<24 }

// Red and blue are a byte apart, so one multiply scales both.
const redBlue, green = 0x00ff00ff, 0x0000ff00

// Mix returns the solid colour that lies amount/256 of the way from c to other.
func (c Color) Mix(other Color, amount uint32) Color {
	keep, take := Color(256-amount), Color(amount)
	rb := (c&redBlue*keep + other&redBlue*take) >> 8 & redBlue
	g := (c&green*keep + other&green*take) >> 8 & green
	return rb | g | Solid<<24
}

// Spread out to 16 bits each, all four channels share one multiply.
const lanes = 0x00ff00ff00ff00ff

func (c Color) spread() uint64 { return (uint64(c) | uint64(c)<<24) & lanes }

func gather(wide uint64) Color { return Color(wide&lanes | wide&lanes>>24) }

// Scaled returns all four channels of c times amount/256.
func (c Color) Scaled(amount uint32) Color { return gather(c.spread() * uint64(amount) >> 8) }

// Over returns the translucent c laid over under. Channels that pass 255 stay there.
func (c Color) Over(under Color) Color {
	sum := under.spread()*uint64(256-c>>24)>>8&lanes + c.spread()
	carry := sum &^ lanes
	return gather(sum | (carry - carry>>8))
}

// An Image is a rectangle of pixels, in rows from the top with no gap between them.
type Image struct {
	W, H int
	Pix  []Color
}

// New returns a clear image.
func New(w, h int) *Image { return &Image{W: w, H: h, Pix: make([]Color, w*h)} }

// At returns the pixel at x, y, which must be inside the image.
func (m *Image) At(x, y int) Color { return m.Pix[y*m.W+x] }

// Set changes the pixel at x, y, which must be inside the image.
func (m *Image) Set(x, y int, c Color) { m.Pix[y*m.W+x] = c }

// Row returns the pixels of row y.
func (m *Image) Row(y int) []Color { return m.Pix[y*m.W : (y+1)*m.W] }

// Bytes returns the image's own memory as RGBA bytes. Every platform that the game runs on is little-endian.
func (m *Image) Bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(m.Pix))), 4*len(m.Pix))
}

// RGBA returns the image's own memory as the standard library sees it.
func (m *Image) RGBA() *image.RGBA {
	return &image.RGBA{Pix: m.Bytes(), Stride: 4 * m.W, Rect: image.Rect(0, 0, m.W, m.H)}
}

// A Sprite is an image that knows where it stands.
type Sprite struct {
	*Image
	// Anchor is the point of the image, perhaps outside it, that lies on the thing's position: between the feet of
	// something that stands, on the floor below something that hangs, at the centre of something that flies.
	Anchor image.Point
	// PerTile is how many pixels span one tile, which is also the height of a wall.
	PerTile int
}

// Blend lays each translucent pixel of veil over that of dst.
func Blend(dst, veil []Color) {
	dst = dst[:len(veil)]
	for x, c := range veil {
		dst[x] = c.Over(dst[x])
	}
}
