package hud

import (
	"cmp"
	"image"
	"slices"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/soundscape"
)

// A column is the room that is left for passing words. Each takes what it needs from the top or from the foot, so
// none lies on another.
type column struct {
	image.Rectangle
	width int // of the widest words, whether they are at its left or in its middle
}

// columnIn returns the column of an area, whose words keep out of a corner that may reach into its top right: beside
// it, unless that would halve their width.
func columnIn(area, corner image.Rectangle) column {
	if corner.Overlaps(area) {
		if beside := 2 * (corner.Min.X - gfx.Middle(area).X); 2*beside > area.Dx() {
			return column{area, beside}
		}
		area.Min.Y = min(corner.Max.Y, area.Max.Y)
	}
	return column{area, area.Dx()}
}

// middle returns the part of the column that centred words may use.
func (col *column) middle() image.Rectangle {
	return gfx.Around(gfx.Middle(col.Rectangle), col.width, col.Dy())
}

// drawWords fills a column: the notice and the messages from its top, the prompt and the captions from its foot, and
// between them a cue by the crosshair. Where that is crowded they shrink together, and then the oldest give way.
func (h *HUD) drawWords(c *gfx.Canvas, o *Options, col column, crosshair int) {
	now, least := h.world.Tick, c.LeastScale()
	defer c.Rescale(c.Scale)
	for c.Scale > least && o.Notice.Height(c, col.middle())+h.promptNeed(c, &col)+h.need(c, o, &col) > col.Dy() {
		c.Scale--
	}
	o.Notice.Draw(c, col.middle())
	col.Min.Y += o.Notice.Height(c, col.middle())
	if o.Hidden {
		o.Cue.draw(c, &col, crosshair)
		return
	}
	h.log.drawPrompt(c, now, &col, max(h.promptNeed(c, &col), min(col.Dy()-h.need(c, o, &col), col.Dy()/2)))
	cue := h.cue(c, o)
	drawCaptions(c, o.Captions, &col, cue.height(c, &col)+h.log.newest().height(c, now, &col))
	h.log.drawLines(c, now, &col, col.Dy()-cue.height(c, &col))
	cue.draw(c, &col, crosshair)
}

// need returns the height of the cue, the captions and the newest message.
func (h *HUD) need(c *gfx.Canvas, o *Options, col *column) int {
	height := h.cue(c, o).height(c, col) + h.log.newest().height(c, h.world.Tick, col)
	for _, caption := range o.Captions {
		height += captionPlate(c, caption).height(c, col)
	}
	return height
}

// promptNeed returns the height of the prompt, or of a page of it that is long enough to read.
func (h *HUD) promptNeed(c *gfx.Canvas, col *column) int {
	const pageLines = 3
	if h.world.Tick >= h.log.promptUntil {
		return 0
	}
	return min(plate{text: h.log.prompt}.size(c, col).Y, pageLines*c.LineHeight(gfx.Style{})) + plateMargin*c.Scale
}

func opacity(now, until sim.Ticks) uint8 { return uint8(255 * min(until-now, fadeTime) / fadeTime) }

func (l *line) height(c *gfx.Canvas, now sim.Ticks, col *column) int {
	if now >= l.until {
		return 0
	}
	return c.Measure(l.String(), col.width, gfx.Style{}).Y
}

// drawLines draws as many of the newest messages as fit in a height.
func (l *log) drawLines(c *gfx.Canvas, now sim.Ticks, col *column, height int) {
	first := len(l.lines)
	for ; first > 0; first-- {
		if height -= l.lines[first-1].height(c, now, col); height < 0 {
			break
		}
	}
	for i := first; i < len(l.lines); i++ {
		if line := &l.lines[i]; now < line.until {
			st := gfx.Style{Color: gfx.Fade(line.color, opacity(now, line.until))}
			col.Min.Y += c.Paragraph(gfx.Box(col.Min.X, col.Min.Y, col.width, col.Dy()), line.String(), st)
		}
	}
}

// drawPrompt draws the prompt. One that is too long for a height turns its pages as they are read.
func (l *log) drawPrompt(c *gfx.Canvas, now sim.Ticks, col *column, height int) {
	if now >= l.promptUntil {
		return
	}
	unread := int((l.promptUntil - now - lineLife/2) / letterTime)
	size := image.Pt(plateWidth(c, col), height-plateMargin*c.Scale)
	page, rest := c.Page(l.prompt, size, gfx.Style{})
	for rest != "" && len(rest) > unread {
		page, rest = c.Page(rest, size, gfx.Style{})
	}
	plate{text: page, color: gfx.Gold, opacity: opacity(now, l.promptUntil)}.draw(c, col)
}

// A plate is words on a dark ground.
type plate struct {
	text    string
	color   picture.Color
	opacity uint8
}

// plateMargin is the height that a plate takes above its words.
const plateMargin = 3

func plateWidth(c *gfx.Canvas, col *column) int { return min(col.width-8*c.Scale, 260*c.Scale) }

// size returns that of the plate's words.
func (p plate) size(c *gfx.Canvas, col *column) image.Point {
	return c.Measure(p.text, plateWidth(c, col), gfx.Style{})
}

func (p plate) height(c *gfx.Canvas, col *column) int { return p.size(c, col).Y + plateMargin*c.Scale }

// draw takes the plate's room from the foot of a column.
func (p plate) draw(c *gfx.Canvas, col *column) {
	s, size := c.Scale, p.size(c, col)
	box := gfx.Box(gfx.Middle(col.Rectangle).X-size.X/2, col.Max.Y-size.Y, size.X, size.Y)
	c.Fill(image.Rect(box.Min.X-4*s, box.Min.Y-2*s, box.Max.X+4*s, box.Max.Y), gfx.Fade(gfx.Fade(gfx.Ink, 190), p.opacity))
	c.Paragraph(box, p.text, gfx.Style{Color: gfx.Fade(p.color, p.opacity), Align: gfx.Center})
	col.Max.Y = box.Min.Y - plateMargin*s
}

var captionArrows = [...][2]string{
	soundscape.Ahead: {"↑ ", ""}, soundscape.Right: {"", " →"}, soundscape.Behind: {"↓ ", ""}, soundscape.Left: {"← ", ""},
}

// drawCaptions stacks the captions at the foot of a column, the newest lowest, for as long as a height is left.
func drawCaptions(c *gfx.Canvas, captions []soundscape.Caption, col *column, leave int) {
	for _, caption := range slices.Backward(captions) {
		if p := captionPlate(c, caption); p.height(c, col) <= col.Dy()-leave {
			p.draw(c, col)
		}
	}
}

func captionPlate(c *gfx.Canvas, caption soundscape.Caption) plate {
	arrows := captionArrows[caption.Direction]
	p := plate{text: c.Join(arrows[0], caption.Text, arrows[1]), color: gfx.Bone, opacity: uint8(255 * caption.Opacity)}
	if caption.Danger {
		p.color = gfx.Ember
	}
	return p
}

// A Cue says, by the crosshair, what the player can do.
type Cue struct {
	Text  string
	Color picture.Color
	Still bool    // the world waits for it, and is dimmed
	Held  float64 // if above 0, how far a control has been held towards doing it
}

func (h *HUD) cue(c *gfx.Canvas, o *Options) Cue {
	if o.Cue.Text != "" {
		return o.Cue
	}
	if cue := h.companyCue(c); cue.Text != "" {
		return cue
	}
	return cmp.Or(h.useHint(c), h.splitCue(c, o.Watch), h.aimCue())
}

const cueGauge = 5 // its height

// height is at least a line, so that the other words hold still as cues come and go.
func (q Cue) height(c *gfx.Canvas, col *column) int {
	height := max(c.LineHeight(gfx.Style{}), c.Measure(q.Text, col.width, gfx.Style{}).Y)
	if q.Held > 0 {
		height += cueGauge * c.Scale
	}
	return height
}

// draw draws the cue as near to just under the crosshair as the column allows.
func (q Cue) draw(c *gfx.Canvas, col *column, crosshair int) {
	const below, gaugeWidth = 12, 90
	s, box, height := c.Scale, col.middle(), q.height(c, col)
	box.Min.Y = max(col.Min.Y, min(crosshair+below*s, col.Max.Y-height))
	box.Max.Y = box.Min.Y + height
	c.Paragraph(box, q.Text, gfx.Style{Color: q.Color, Align: gfx.Center})
	if q.Held > 0 {
		c.Bar(gfx.Box(gfx.Middle(box).X-gaugeWidth*s/2, box.Max.Y-cueGauge*s, gaugeWidth*s, cueGauge*s), q.Held, gfx.Ember)
	}
}
