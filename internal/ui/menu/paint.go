package menu

import (
	"image"
	"slices"

	"gloomcast/internal/ui/draw"
)

// Measures, in interface pixels.
const (
	rowHeight   = 15
	detailExtra = 9
	wideWidth   = 300
	narrowWidth = 176
	padding     = 7
	indent      = 11 // leaves room for the marker of the chosen row
	titleHeight = 26
	hintHeight  = 10
)

// Draw draws the list in the middle of its room.
func (l *List) Draw(c *draw.Canvas, room Room) {
	s := c.Scale
	l.scale = s
	width := wideWidth
	if l.Narrow {
		width = narrowWidth
	}
	area := room.Area.Inset(3 * s)
	width = min(width*s, area.Dx())
	inner := width - 2*padding*s

	head := padding * s
	if l.Title != "" {
		head = max(titleHeight*s, room.Target+2*s)
	}
	help := l.helpHeight(c, inner, area.Dy()/4)
	foot := help + padding*s/2
	if l.Hint != "" {
		foot += hintHeight * s
	}
	content := l.stack(c, inner, room.Target)
	if l.Narrow && head+content+foot+2*s > area.Dy() && area.Dx() >= width+inner && l.foldable() {
		content, width, inner = l.fold(inner), width+inner, 2*inner
	}
	panel := draw.Around(draw.Middle(area), width, min(area.Dy(), head+content+foot+2*s))
	l.panel = panel
	l.view = draw.Box(panel.Min.X+padding*s, panel.Min.Y+head, inner, max(0, panel.Dy()-head-foot-2*s))
	l.overflow = max(0, content-l.view.Dy())
	l.place()

	c.Panel(panel)
	l.drawTitle(c, draw.Box(panel.Min.X, panel.Min.Y, width, head))
	l.drawItems(c)
	l.drawScrollBar(c)
	l.drawFoot(c, draw.Box(l.view.Min.X, l.view.Max.Y+2*s, inner, foot), help)
}

// helpHeight returns room for the longest help, so that the panel keeps its size as the focus moves.
func (l *List) helpHeight(c *draw.Canvas, width, limit int) (height int) {
	for i := range l.items {
		height = max(height, c.Measure(l.items[i].Help, width, draw.Style{}).Y)
	}
	if height == 0 {
		return 0
	}
	line := c.LineHeight(draw.Style{})
	return min(height, max(line, limit/line*line)) + 4*c.Scale
}

// stack gives the items boxes one below another from the origin, and returns their height.
func (l *List) stack(c *draw.Canvas, width, target int) (y int) {
	s := c.Scale
	for i := range l.items {
		it := &l.items[i]
		height := rowHeight * s
		switch {
		case it.role == note:
			height = c.Measure(it.Label, width-2*noteMargin*s, draw.Style{}).Y + 2*noteMargin*s
		case it.role == heading:
		case it.Detail != "":
			height = max(height+detailExtra*s, target)
		case it.role != fact:
			height = max(height, target)
		}
		it.box = draw.Box(0, y, width, height)
		y += height
	}
	return y
}

func (l *List) foldable() bool {
	return !slices.ContainsFunc(l.items, func(it Item) bool { return it.role != button })
}

// fold moves the second half of the stacked boxes beside the first, for a phone on its side, and returns their height.
func (l *List) fold(width int) int {
	half := (len(l.items) + 1) / 2
	height := l.items[half-1].box.Max.Y
	for i := half; i < len(l.items); i++ {
		l.items[i].box = l.items[i].box.Add(image.Pt(width, -height))
	}
	return height
}

const noteMargin = 4

// place scrolls as far as it must, and moves the stacked boxes into the view.
func (l *List) place() {
	if chosen := l.items[l.focus].box; l.reveal {
		peek := min(rowHeight*l.scale, max(0, l.view.Dy()-chosen.Dy())/2) // shows that there is more
		l.scroll = min(max(l.scroll, chosen.Max.Y+peek-l.view.Dy()), chosen.Min.Y-peek)
		l.reveal = false
	}
	l.scrollTo(l.scroll)
	for i := range l.items {
		l.items[i].box = l.items[i].box.Add(l.view.Min).Sub(image.Pt(0, l.scroll))
	}
}

func (l *List) drawTitle(c *draw.Canvas, r image.Rectangle) {
	s := c.Scale
	l.back = image.Rectangle{}
	if l.Title == "" {
		return
	}
	words := image.Rect(r.Min.X+padding*s, r.Min.Y+s, r.Max.X-padding*s, r.Max.Y-2*s)
	l.back = draw.Box(r.Min.X, r.Min.Y, r.Dy(), r.Dy())
	plate := draw.Around(draw.Middle(l.back).Add(image.Pt(s, 0)), 15*s, 13*s)
	c.Raised(plate, draw.Iron)
	c.Label(plate, "◀", draw.Style{Align: draw.Center})
	words.Min.X, words.Max.X = plate.Max.X+2*s, r.Max.X-(plate.Max.X+2*s-r.Min.X)
	c.Label(words, l.Title, c.Shrink(l.Title, words.Dx(), titleStyle))
	c.Rule(draw.Box(r.Min.X+padding*s, r.Max.Y-3*s, r.Dx()-2*padding*s, s), draw.Brass)
}

var titleStyle = draw.Style{Face: draw.Display, Color: draw.Gold, Align: draw.Center}

func (l *List) drawItems(c *draw.Canvas) {
	defer c.Unclip(c.Clip(l.view))
	for i := range l.items {
		if it := &l.items[i]; it.box.Overlaps(l.view) {
			l.drawItem(c, it, i == l.focus)
		}
	}
	const shade = 9
	if l.scroll > 0 {
		c.Gradient(draw.Box(l.view.Min.X, l.view.Min.Y, l.view.Dx(), shade*c.Scale), draw.Ink, 0)
	}
	if l.scroll < l.overflow {
		c.Gradient(draw.Box(l.view.Min.X, l.view.Max.Y-shade*c.Scale, l.view.Dx(), shade*c.Scale), 0, draw.Ink)
	}
}

func (l *List) drawScrollBar(c *draw.Canvas) {
	if l.overflow == 0 {
		return
	}
	s, height := c.Scale, l.view.Dy()
	groove := draw.Box(l.view.Max.X+s, l.view.Min.Y, 3*s, height)
	thumb := min(height, max(8*s, height*height/(height+l.overflow)))
	c.Fill(groove, draw.Black)
	c.Gloss(draw.Box(groove.Min.X, groove.Min.Y+(height-thumb)*l.scroll/l.overflow, groove.Dx(), thumb), draw.Brass)
}

func (l *List) drawFoot(c *draw.Canvas, r image.Rectangle, help int) {
	s := c.Scale
	if it := &l.items[l.focus]; help > 0 {
		st := draw.Style{Color: draw.Ash, Align: draw.Center}
		if it.Warning {
			st.Color = warningColor
		}
		c.Rule(draw.Box(r.Min.X, r.Min.Y, r.Dx(), s), draw.Iron)
		c.Paragraph(draw.Box(r.Min.X, r.Min.Y+3*s, r.Dx(), help-3*s), it.Help, st)
	}
	c.Label(draw.Box(r.Min.X, r.Min.Y+help, r.Dx(), hintHeight*s), l.Hint, hintStyle)
}

var hintStyle = draw.Style{Face: draw.Small, Color: draw.Brass, Align: draw.Center}
