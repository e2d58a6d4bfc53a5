package assets

import (
	"image"
	"slices"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

// The look of a sheet, in pixels.
const (
	sheetWidth  = 1600 // unless one picture is wider
	gap         = 8
	labelHeight = 14
)

// A mid grey shows both shadows and glows.
const backdrop picture.Color = 0xff58504c

// A sheet is a page of labelled pictures, in rows that wrap.
type sheet struct{ cells []cell }

type cell struct {
	label   string
	image   *picture.Image
	newLine bool
}

func (s *sheet) add(label string, m *picture.Image) {
	s.cells = append(s.cells, cell{label: label, image: m})
}

// endRow makes the next picture start a row.
func (s *sheet) endRow() { s.cells[len(s.cells)-1].newLine = true }

// addSprites adds sprites in boxes of one size with their anchors at one point, so that any jitter between them shows.
func (s *sheet) addSprites(label func(i int) string, sprites []*picture.Sprite) {
	finest := slices.MaxFunc(sprites, func(a, b *picture.Sprite) int { return a.PerTile - b.PerTile }).PerTile
	var box image.Rectangle
	for i := range sprites {
		sprites[i] = enlarge(sprites[i], finest)
		sprite := sprites[i]
		box = box.Union(image.Rect(0, 0, sprite.W, sprite.H).Sub(sprite.Anchor))
	}
	for i, sprite := range sprites {
		boxed := picture.New(box.Dx(), box.Dy())
		corner := box.Min.Add(sprite.Anchor).Mul(-1)
		for y := range sprite.H {
			copy(boxed.Row(corner.Y + y)[corner.X:], sprite.Row(y))
		}
		s.add(label(i), boxed)
	}
}

// enlarge returns a sprite with more pixels to a tile, for the views of a creature are not all baked at one scale.
func enlarge(sprite *picture.Sprite, perTile int) *picture.Sprite {
	m := picture.New(sprite.W*perTile/sprite.PerTile, sprite.H*perTile/sprite.PerTile)
	for i := range m.Pix {
		m.Pix[i] = sprite.At(i%m.W*sprite.PerTile/perTile, i/m.W*sprite.PerTile/perTile)
	}
	return &picture.Sprite{Image: m, Anchor: sprite.Anchor.Mul(perTile).Div(sprite.PerTile), PerTile: perTile}
}

func (s *sheet) draw() *picture.Image {
	canvas := gfx.New()
	canvas.Begin(picture.New(1, 1), 1) // to measure the labels
	corners, size := s.arrange(canvas)

	page := picture.New(size.X, size.Y)
	canvas.Begin(page, 1)
	canvas.Fill(canvas.Bounds(), backdrop)
	for i, c := range s.cells {
		canvas.Text(corners[i].X, corners[i].Y, c.label, gfx.Style{})
		canvas.Image(c.image, corners[i].Add(image.Pt(0, labelHeight)))
	}
	return page
}

// arrange returns the top left corner of each cell, and the size of the page.
func (s *sheet) arrange(canvas *gfx.Canvas) (corners []image.Point, size image.Point) {
	next := image.Pt(gap, gap)
	for i, c := range s.cells {
		width := max(c.image.W, canvas.Width(c.label, gfx.Style{})) + gap
		if i > 0 && (s.cells[i-1].newLine || next.X+width > sheetWidth) {
			next = image.Pt(gap, size.Y)
		}
		corners = append(corners, next)
		next.X += width
		size = image.Pt(max(size.X, next.X), max(size.Y, next.Y+labelHeight+c.image.H+gap))
	}
	return corners, size
}
