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
	noteMargin  = 4
)

// layOut places the panel, the view and the items. It returns what lies above and below the view, and how much of the
// latter's height is for help.
func (l *List) layOut(c *draw.Canvas, room Room) (above, below image.Rectangle, help int) {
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
	help = l.helpHeight(c, inner, area.Dy()/4)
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
	return draw.Box(panel.Min.X, panel.Min.Y, width, head), draw.Box(l.view.Min.X, l.view.Max.Y+2*s, inner, foot), help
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

// foldable reports whether the items are all buttons, which read as well in two columns as in one.
func (l *List) foldable() bool {
	return !slices.ContainsFunc(l.items, func(it Item) bool { return it.role != button })
}

// fold moves the second half of the stacked boxes beside the first, for a phone on its side, and returns their height.
func (l *List) fold(width int) int {
	half := (len(l.items) + 1) / 2
	first, both := l.items[half-1].box.Max.Y, l.items[len(l.items)-1].box.Max.Y
	for i := half; i < len(l.items); i++ {
		l.items[i].box = l.items[i].box.Add(image.Pt(width, -first))
	}
	return max(first, both-first)
}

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
