package touchpad

import (
	"image"

	"gloomcast/internal/gfx"
)

// square returns the box of a disc.
func square(centre gfx.Vec, radius float64) image.Rectangle {
	return gfx.Around(image.Pt(int(centre.X), int(centre.Y)), 2*int(radius+1), 2*int(radius+1))
}

// stickBox returns the box of the stick at rest.
func (p *Pad) stickBox() image.Rectangle { return square(p.home, stickTravel*p.layout.Unit) }

// Corner returns what the buttons at the top right take.
func (p *Pad) Corner() image.Rectangle { return p.cluster(true) }

// cluster returns the box of the buttons at the top, or of those under a thumb.
func (p *Pad) cluster(top bool) (box image.Rectangle) {
	for i, b := range p.Buttons() {
		if plan[i].y < 0 == top {
			box = box.Union(square(b.Centre, b.Radius))
		}
	}
	return box
}

// Clear returns the part of the area that the controls under the thumbs leave: between them, or on an upright screen
// above them.
func (p *Pad) Clear() image.Rectangle {
	area, left, right := p.layout.Area, p.stickBox(), p.cluster(false)
	if p.layout.LeftHanded {
		left, right = right, left
	}
	if p.layout.upright() {
		area.Max.Y = min(left.Min.Y, right.Min.Y)
	} else {
		area.Min.X, area.Max.X = left.Max.X, right.Min.X
	}
	return area
}
