package workbench

import (
	"image"
	"math"

	"gloomcast/internal/editor/palette"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/topdown"
)

// drawMarks draws what lies over the plan: prompts, problems and the preview's eye.
func (v *viewport) drawMarks(c *gfx.Canvas, prompts []level.Prompt, problems level.Problems, seen *preview) {
	defer c.Unclip(c.Clip(v.area))
	u, size := c.Scale, float64(v.cell())
	for _, p := range prompts {
		c.Corners(v.box(p.From).Union(v.box(p.To)), v.cell()/3, 1, gfx.Fade(gfx.Azure, 200))
	}
	for i := len(problems) - 1; i >= 0; i-- {
		if p := problems[i]; p.OnMap {
			at, radius := centre(v.box(p.Cell)), max(size*0.75, 5*float64(u))
			c.Ring(at, radius+1, float64(u)+3, gfx.Black)
			c.Ring(at, radius, float64(u)+1, problemColor(p))
			palette.DrawSign(c, at.Toward(-math.Pi*3/4, radius+float64(u)), "!", problemColor(p))
		}
	}
	eye, angle := centre(v.box(seen.at)), fixed.Degrees(seen.facing).Radians()
	const halfView = 0.65
	for _, reach := range [...]float64{1, 1.6, 2.2} {
		c.Polygon(gfx.Fade(gfx.Gold, 22), eye, eye.Toward(angle-halfView, reach*size), eye.Toward(angle+halfView, reach*size))
	}
}

// drawCursor draws the cursor, and the rectangle from there to a corner, if there is one.
func (v *viewport) drawCursor(c *gfx.Canvas, at level.Point, corner *level.Point) {
	defer c.Unclip(c.Clip(v.area))
	u, cursor := c.Scale, v.box(at)
	if corner != nil {
		c.Outline(cursor.Union(v.box(*corner)), u, gfx.Fade(gfx.Gold, 160))
	}
	c.Corners(cursor.Inset(-u), max(v.cell()/3, 2*u), u, gfx.Gold)
}

// drawLooseWire draws the wire that is being laid, from its first end to the cursor.
func (v *viewport) drawLooseWire(c *gfx.Canvas, from, to level.Point) {
	defer c.Unclip(c.Clip(v.area))
	c.Outline(v.box(from), c.Scale, topdown.LinkColor)
	v.plan.On(c).DrawWire(centre(v.box(from)), centre(v.box(to)))
}

// drawWords writes a hint along the top of the map, and a label at its foot. It returns the part between them.
func (v *viewport) drawWords(c *gfx.Canvas, hint string, urgent bool, label string) image.Rectangle {
	u, area := c.Scale, v.area
	defer c.Unclip(c.Clip(area))
	style := gfx.Style{Align: gfx.Center}
	if urgent {
		style.Color = gfx.Ember
	}
	band := cutTop(&area, c.Measure(hint, area.Dx()-6*u, style).Y+4*u)
	c.Fill(band, gfx.Fade(gfx.Ink, 190))
	c.Paragraph(image.Rect(band.Min.X+3*u, band.Min.Y+3*u, band.Max.X-3*u, band.Max.Y), hint, style)
	style = gfx.Style{Color: gfx.Ash}
	foot := cutBottom(&area, 13*u)
	foot = cutLeft(&foot, c.Width(label, style)+6*u)
	c.Fill(foot, gfx.Fade(gfx.Ink, 190))
	c.Label(foot.Inset(3*u), label, style)
	return area
}
