package field

import (
	"image"
	"sort"
	"strings"
	"time"

	"gloomcast/internal/art/font"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
)

// A box shows a text in wrapped lines, scrolls it, and follows a pointer over it.
type box struct {
	text
	face *font.Face

	wrapped string // the value that starts was worked out for
	width   int    // of a line, in interface pixels
	starts  []int  // of each line

	view   image.Rectangle // where the lines were last drawn
	scale  int
	top    int                    // the first line that shows
	shown  state                  // when the caret was last scrolled into view
	column struct{ caret, x int } // the x that going up and down aims at, for as long as the caret stays where that left it

	still time.Duration // since the text or the caret last changed
	grip  grip
}

// A grip is the pointer that was last pressed on the box.
type grip struct {
	held, scrolling, selecting bool

	from   image.Point
	top    int
	clicks int           // in quick succession: two select a word, and three everything
	age    time.Duration // since it landed
}

const (
	blink       = 530 * time.Millisecond
	doubleClick = 400 * time.Millisecond
	boxMargin   = 4 // interface pixels
)

// wrap works out where the lines begin. They break after a line break or a space, or inside a word that is too long.
func (b *box) wrap(width int) {
	if b.starts != nil && b.wrapped == b.value && b.width == width {
		return
	}
	b.wrapped, b.width, b.starts = b.value, width, append(b.starts[:0], 0)
	start, word, x := 0, 0, 0
	for i, r := range b.value {
		advance := b.face.Glyph(r).Advance
		if r != ' ' && r != '\n' && x+advance > width && i > start {
			if start = word; word == b.starts[len(b.starts)-1] {
				start = i
			}
			b.starts, word, x = append(b.starts, start), start, b.measure(start, i)
		}
		switch x += advance; r {
		case ' ':
			word = i + 1
		case '\n':
			start, word, x = i+1, i+1, 0
			b.starts = append(b.starts, start)
		}
	}
}

func (b *box) measure(from, to int) (width int) {
	for _, r := range b.value[from:to] {
		width += b.face.Glyph(r).Advance
	}
	return width
}

func (b *box) lineOf(at int) int {
	b.wrap(b.width)
	return sort.SearchInts(b.starts, at+1) - 1
}

// line returns the first and last places on a line that the caret can have.
func (b *box) line(n int) (start, end int) {
	if n == len(b.starts)-1 {
		return b.starts[n], len(b.value)
	}
	return b.starts[n], b.snap(b.starts[n+1] - 1)
}

// place returns the place on a line that is nearest to x. Beyond the first and last lines lie the ends of the text.
func (b *box) place(line, x int) int {
	if b.wrap(b.width); line < 0 {
		return 0
	} else if line >= len(b.starts) {
		return len(b.value)
	}
	start, end := b.line(line)
	for i, r := range b.value[start:end] {
		advance := b.face.Glyph(r).Advance
		if x <= advance/2 {
			return start + i
		}
		x -= advance
	}
	return end
}

// climb moves the caret by some lines.
func (b *box) climb(by int, extend bool) {
	line := b.lineOf(b.caret)
	if b.column.caret != b.caret {
		b.column.x = b.measure(b.starts[line], b.caret)
	}
	b.moveTo(b.place(line+by, b.column.x), extend)
	b.column.caret = b.caret
}

func (b *box) pitch() int { return b.face.LineHeight * b.scale }

// rows returns how many lines show.
func (b *box) rows() int { return max(1, b.view.Dy()/b.pitch()) }

func (b *box) scrollTo(top int) { b.top = max(0, min(top, len(b.starts)-b.rows())) }

func (b *box) frame() image.Rectangle { return b.view.Inset(-boxMargin * b.scale) }

func (b *box) placeAt(p image.Point) int {
	p = p.Sub(b.view.Min)
	line := b.top + p.Y/b.pitch()
	if p.Y < -boxMargin*b.scale {
		line--
	}
	return b.place(line, p.X/b.scale)
}

// point follows a pointer that landed on the box. A finger that first goes up or down scrolls; any other drag selects.
func (b *box) point(p input.Pointer, extend bool) {
	g, at := &b.grip, p.At()
	moved := at.Sub(g.from)
	across, down := max(moved.X, -moved.X), max(moved.Y, -moved.Y)
	near := max(across, down) <= boxMargin*b.scale
	switch {
	case p.Phase == input.Landed:
		if !near || g.age > doubleClick {
			g.clicks = 0
		}
		*g = grip{held: true, from: at, top: b.top, clicks: g.clicks + 1}
		b.click(b.placeAt(at), extend)
	case p.Phase != input.Moved:
		g.held = false
	case g.scrolling:
		b.scrollTo(g.top - moved.Y/b.pitch())
	case g.selecting || !near && (!p.Finger || across > down || len(b.starts) <= b.rows()):
		g.selecting = true
		b.moveTo(b.placeAt(at), true)
	case !near:
		g.scrolling = true
	}
}

func (b *box) click(at int, extend bool) {
	switch b.grip.clicks {
	case 1:
		b.moveTo(at, extend)
	case 2:
		b.selectWord(at)
	default:
		b.selectSpan(0, len(b.value))
	}
}

// layOut gives the box its place, and scrolls to the caret if anything has changed.
func (b *box) layOut(view image.Rectangle, scale int) {
	changed := b.state != b.shown || view != b.view
	b.view, b.scale, b.shown = view, scale, b.state
	if b.wrap(view.Dx() / scale); changed {
		line := b.lineOf(b.caret)
		b.scrollTo(max(min(b.top, line), line+1-b.rows()))
		b.still = 0
	}
}

// stretch returns where the part of a line between two places is drawn. Spaces that end it may hang over the edge.
func (b *box) stretch(line, from, to int) image.Rectangle {
	x := func(at int) int { return min(b.width, b.measure(b.starts[line], at)) * b.scale }
	return gfx.Box(x(from), (line-b.top)*b.pitch(), x(to)-x(from), b.pitch()).Add(b.view.Min)
}

func (b *box) caretBox() image.Rectangle {
	r := b.stretch(b.lineOf(b.caret), b.caret, b.caret)
	r.Min.X -= b.scale
	return r
}

func (b *box) draw(c *gfx.Canvas) {
	s := b.scale
	c.Sunken(b.frame(), gfx.Slate)
	from, to := b.span()
	for n := b.top; n < min(len(b.starts), b.top+b.rows()); n++ {
		start, next := b.starts[n], len(b.value)
		if n+1 < len(b.starts) {
			next = b.starts[n+1]
		}
		part := func(from, to int) image.Rectangle {
			return b.stretch(n, min(max(from, start), next), min(max(to, start), next))
		}
		c.Fill(part(from, to), gfx.Fade(gfx.Ember, 110))
		unsettled := part(b.caret-b.composing, b.caret)
		c.Fill(gfx.Box(unsettled.Min.X, unsettled.Max.Y-s, unsettled.Dx(), s), gfx.Gold)
		c.Text(b.view.Min.X, unsettled.Min.Y+2*s, strings.TrimRight(b.value[start:next], " \n"), gfx.Style{})
	}
	if caret := b.caretBox(); caret.In(b.frame()) && b.still/blink%2 == 0 {
		c.Fill(caret, gfx.Gold)
	}
	if hidden := len(b.starts) - b.rows(); hidden > 0 {
		thumb := max(4*s, b.view.Dy()*b.rows()/len(b.starts))
		c.Gloss(gfx.Box(b.view.Max.X+s, b.view.Min.Y+(b.view.Dy()-thumb)*b.top/hidden, 2*s, thumb), gfx.Brass)
	}
}
