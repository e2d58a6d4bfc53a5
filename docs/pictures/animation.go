package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"

	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// animate plays a take on for some time, and returns that as a GIF.
func animate(t *take, length sim.Ticks) []byte {
	const ticksPerFrame = 5
	var movie gif.GIF
	for range length / ticksPerFrame {
		frame := t.frame(448, 252)
		paletted := image.NewPaletted(frame.RGBA().Rect, paletteOf(slices.Clone(frame.Pix)))
		draw.Draw(paletted, paletted.Rect, frame.RGBA(), image.Point{}, draw.Src)
		movie.Image, movie.Delay = append(movie.Image, paletted), append(movie.Delay, int(100*ticksPerFrame/sim.Second))
		for range ticksPerFrame {
			t.match.Step()
		}
	}
	var file bytes.Buffer
	check(gif.EncodeAll(&file, &movie))
	return file.Bytes()
}

// paletteOf chooses colours by cutting the pixels in two, again and again, across the widest range of any channel.
func paletteOf(pixels []picture.Color) (palette color.Palette) {
	const colors = 96
	type group struct {
		pixels       []picture.Color
		shift, width int // of its widest channel
		low          int
	}
	measure := func(pixels []picture.Color) (g group) {
		g.pixels = pixels
		for shift := 0; shift < 24; shift += 8 {
			low, high := 255, 0
			for _, p := range pixels {
				low, high = min(low, int(uint8(p>>shift))), max(high, int(uint8(p>>shift)))
			}
			if high-low > g.width {
				g.shift, g.width, g.low = shift, high-low, low
			}
		}
		return g
	}
	weight := func(g group) int { return g.width * g.width * g.width * len(g.pixels) }
	groups := []group{measure(pixels)}
	for len(groups) < colors && groups[0].width > 0 {
		g := groups[0]
		below := func(p picture.Color) bool { return int(uint8(p>>g.shift)) <= g.low+g.width/2 }
		groups[0] = measure(slices.DeleteFunc(slices.Clone(g.pixels), below))
		groups = append(groups, measure(slices.DeleteFunc(g.pixels, func(p picture.Color) bool { return !below(p) })))
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(weight(b), weight(a)) })
	}
	for _, g := range groups {
		var r, gr, b int
		for _, p := range g.pixels {
			r, gr, b = r+int(uint8(p)), gr+int(uint8(p>>8)), b+int(uint8(p>>16))
		}
		n := len(g.pixels)
		palette = append(palette, color.RGBA{R: uint8(r / n), G: uint8(gr / n), B: uint8(b / n), A: 255})
	}
	return palette
}
