package hud

import (
	"image"
	"slices"
	"strconv"
	"unsafe"

	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/soundscape"
	"gloomcast/internal/ui/draw"
)

// A line is one message. It holds its own text, so that posting it allocates nothing.
type line struct {
	text  [64]byte
	n     int
	color picture.Color
	until sim.Ticks

	about string // what it counts, if it is a running total
	total int32
}

// String returns the text, which lasts only as long as the line stays the same.
func (l *line) String() string { return unsafe.String(&l.text[0], l.n) }

const (
	lineLife = 3 * sim.Second
	fadeTime = sim.Second / 2
)

// A log holds the latest messages, the newest last, and the level's latest prompt.
type log struct {
	lines [4]line
	draft line

	prompt      string
	promptUntil sim.Ticks

	news string // the last of either, until it is taken
}

// post starts a message, which say and count add to and done ends.
func (l *log) post(now sim.Ticks, color picture.Color) *log {
	l.draft = line{color: color, until: now + lineLife}
	return l
}

func (l *log) say(parts ...string) *log {
	for _, part := range parts {
		l.draft.n += copy(l.draft.text[l.draft.n:], part)
	}
	return l
}

func (l *log) count(n int32) *log {
	var digits [12]byte
	l.draft.n += copy(l.draft.text[l.draft.n:], strconv.AppendInt(digits[:0], int64(n), 10))
	return l
}

// add counts an amount of something, together with the last message's if that is of the same and still shows.
func (l *log) add(about string, amount int32) *log {
	if last := &l.lines[len(l.lines)-1]; last.about == about && last.until > l.draft.until-lineLife {
		amount += last.total
	}
	l.draft.about, l.draft.total = about, amount
	return l.say(about, ": +").count(amount)
}

// done shows the message. One that repeats or adds to the last takes its place.
func (l *log) done() {
	last := &l.lines[len(l.lines)-1]
	if last.text != l.draft.text && (last.about == "" || last.about != l.draft.about) {
		copy(l.lines[:], l.lines[1:])
	}
	*last = l.draft
	l.news = last.String()
}

// showPrompt keeps a prompt up for as long as it takes to read.
func (l *log) showPrompt(now sim.Ticks, text string) {
	l.prompt, l.promptUntil, l.news = text, now+lineLife+sim.Ticks(len(text))*sim.Second/20, text
}

// News returns the latest message or prompt since it was last called, for a screen reader, or else "".
// The text lasts until the next [HUD.Observe].
func (h *HUD) News() string {
	news := h.log.news
	h.log.news = ""
	return news
}

func opacity(now, until sim.Ticks) uint8 { return uint8(255 * min(until-now, fadeTime) / fadeTime) }

func (l *log) drawLines(c *draw.Canvas, now sim.Ticks, area image.Rectangle) {
	for i := range l.lines {
		if line := &l.lines[i]; now < line.until {
			area.Min.Y += c.Paragraph(area, line.String(), draw.Style{Color: draw.Fade(line.color, opacity(now, line.until))})
		}
	}
}

// drawPlate draws text on a dark plate at the foot of an area, and returns the plate's height.
func drawPlate(c *draw.Canvas, area image.Rectangle, text string, color picture.Color, opacity uint8) int {
	s, st := c.Scale, draw.Style{Color: draw.Fade(color, opacity), Align: draw.Center}
	size := c.Measure(text, min(area.Dx()-8*s, 260*s), st)
	size.Y = min(size.Y, area.Dy()/2)
	box := draw.Box(draw.Middle(area).X-size.X/2, area.Max.Y-size.Y, size.X, size.Y)
	plate := image.Rect(box.Min.X-4*s, box.Min.Y-2*s, box.Max.X+4*s, box.Max.Y)
	c.Fill(plate, draw.Fade(draw.Fade(draw.Ink, 190), opacity))
	c.Paragraph(box, text, st)
	return plate.Dy() + s
}

// drawPrompt returns the height that the prompt took.
func (l *log) drawPrompt(c *draw.Canvas, now sim.Ticks, area image.Rectangle) int {
	if now >= l.promptUntil {
		return 0
	}
	return drawPlate(c, area, l.prompt, draw.Gold, opacity(now, l.promptUntil))
}

var captionArrows = [...][2]string{
	soundscape.Ahead: {"↑ ", ""}, soundscape.Right: {"", " →"}, soundscape.Behind: {"↓ ", ""}, soundscape.Left: {"← ", ""},
}

// drawCaptions stacks the captions at the foot of an area, the newest lowest.
func drawCaptions(c *draw.Canvas, captions []soundscape.Caption, area image.Rectangle) {
	for _, caption := range slices.Backward(captions) {
		color, arrows := draw.Bone, captionArrows[caption.Direction]
		if caption.Danger {
			color = draw.Ember
		}
		area.Max.Y -= drawPlate(c, area, c.Join(arrows[0], caption.Text, arrows[1]), color, uint8(255*caption.Opacity))
	}
}
