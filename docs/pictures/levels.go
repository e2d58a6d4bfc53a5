package main

import (
	"fmt"
	"image"
	"image/draw"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/scene"
)

// view returns the picture of a level that the first line of its file asks for.
func (s *studio) view(number, width, height int) *picture.Image {
	_, file, err := campaign.File(number)
	check(err)
	var x, y, degrees, pitch float64
	_, err = fmt.Sscanf(string(file), "# View: %f,%f,%f,%f", &x, &y, &degrees, &pitch)
	check(err)
	l, err := campaign.Load(number)
	check(err)
	w := sim.New(l, sim.Options{Difficulty: content.Normal})
	check(w.Place(0, fixed.Vec{X: middle(x), Y: middle(y)}, fixed.East.Add(fixed.Turn(degrees)*fixed.Degree)))
	seen, frame := scene.New(s.art, w, 0), picture.New(width, height)
	seen.BakeAll()
	seen.Draw(frame, scene.View{Between: 1, Flashes: 1, Pitch: fixed.FromFloat(pitch), HideWeapon: true})
	c := gfx.New()
	c.Begin(frame, 1)
	label := gfx.Box(0, height-12, width, 12)
	c.Dim(label, 170)
	c.Paragraph(label.Add(image.Pt(4, 1)), fmt.Sprint(number, ". ", l.Name), gfx.Style{Color: gfx.Bone})
	return frame
}

// middle takes a whole number for a cell, and any other as it is.
func middle(n float64) fixed.Length {
	if n == float64(int(n)) {
		n += 0.5
	}
	return fixed.FromFloat(n)
}

// levelSheet returns one view of each level of the campaign.
func (s *studio) levelSheet() image.Image {
	const across, width, height, gap = 4, 384, 216, 4
	numbers := campaign.Numbers()
	sheet := image.NewRGBA(image.Rect(0, 0, across*(width+gap)-gap, (len(numbers)+across-1)/across*(height+gap)-gap))
	for i, n := range numbers {
		place := gfx.Box(i%across*(width+gap), i/across*(height+gap), width, height)
		draw.Draw(sheet, place, s.view(n, width, height).RGBA(), image.Point{}, draw.Src)
	}
	return sheet
}
