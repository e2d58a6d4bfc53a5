package gfx

import "gloomcast/internal/picture"

// The interface's palette. A constant colour is written 0xAABBGGRR.
const (
	Black  picture.Color = 0xff000000
	White  picture.Color = 0xffffffff
	Ink    picture.Color = 0xff100b0a // the darkest background
	Slate  picture.Color = 0xff2c2320 // panels
	Iron   picture.Color = 0xff5c4f4a // borders, and things that are off
	Ash    picture.Color = 0xffa39a98 // quiet text
	Bone   picture.Color = 0xffd0e4ee // text
	Brass  picture.Color = 0xff407ca0 // trim
	Gold   picture.Color = 0xff50c8ff // headings, treasure, what is chosen
	Ember  picture.Color = 0xff2880ff // the accent
	Blood  picture.Color = 0xff3c48f0 // harm and errors
	Green  picture.Color = 0xff88f060 // success
	Azure  picture.Color = 0xffffb060 // armour and information
	Violet picture.Color = 0xffff90c8 // secrets
)

// Fade returns c with its opacity multiplied by opacity/255.
func Fade(c picture.Color, opacity uint8) picture.Color { return c.Scaled(uint32(opacity) + 1) }

// Mix returns the colour, opacity included, that lies amount/256 of the way from a to b.
func Mix(a, b picture.Color, amount int) picture.Color {
	alpha := (int(a.Alpha())*(256-amount) + int(b.Alpha())*amount) >> 8
	return a.Mix(b, uint32(amount)).WithAlpha(uint8(alpha))
}

// Shade returns c taken amount/256 of the way to white, or to black if amount is negative. Its opacity is kept.
func Shade(c picture.Color, amount int) picture.Color {
	if amount < 0 {
		return c.Mix(Black, uint32(-amount)).WithAlpha(c.Alpha())
	}
	return c.Mix(picture.Color(c.Alpha())*0x010101, uint32(amount)).WithAlpha(c.Alpha())
}
