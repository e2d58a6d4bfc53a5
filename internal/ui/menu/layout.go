package menu

import (
	"image"
	"slices"

	"gloomcast/internal/gfx"
)

// Measures, in interface pixels.
const (
	rowHeight   = 15
	wideWidth   = 300
	narrowWidth = 176
	padding     = 7
	indent      = 11 // leaves room for the marker of the chosen row
	titleHeight = 26
	noteMargin  = 4
	helpMargin  = 4
	backWidth   = 22 // at each side of a title
)

// layOut places the panel, the view and the items. It returns what lies above and below the view, and how much of the
// latter's height is for help.
func (l *List) layOut(c *gfx.Canvas, room Room) (above, below image.Rectangle, help int) {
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
		head = max(titleHeight*s, room.Target+2*s, min(l.titleHeight(c, width), area.Dy()/3))
	}
	help = l.helpHeight(c, inner, area.Dy()/4)
	foot := help + padding*s/2
	if l.Hint != "" {
		foot += c.Measure(l.Hint, inner, hintStyle).Y + 2*s
	}
	content := l.stack(c, inner, room.Target, help)
	if l.Narrow && head+content+foot+2*s > area.Dy() && area.Dx() >= width+inner && l.foldable() {
		content, width, inner = l.fold(inner), width+inner, 2*inner
	}
	panel := gfx.Around(gfx.Middle(area), width, min(area.Dy(), head+content+foot+2*s))
	panel = panel.Sub(image.Pt(0, min(room.Lent/2, panel.Min.Y-area.Min.Y))) // a notice moves it only if it must
	l.panel = panel
	l.view = gfx.Box(panel.Min.X+padding*s, panel.Min.Y+head, inner, max(0, panel.Dy()-head-foot-2*s))
	l.overflow = max(0, content-l.view.Dy())
	l.place()
	return gfx.Box(panel.Min.X, panel.Min.Y, width, head), gfx.Box(l.view.Min.X, l.view.Max.Y+2*s, inner, foot), help
}

// titleHeight returns the height of a title that is too long for one line of a panel.
func (l *List) titleHeight(c *gfx.Canvas, panel int) int {
	return c.Measure(l.Title, panel-2*backWidth*c.Scale, gfx.Style{}).Y + padding*c.Scale
}

// helpHeight returns room for the longest help within a limit, so that the panel keeps its size as the focus moves.
func (l *List) helpHeight(c *gfx.Canvas, width, limit int) (height int) {
	for i := range l.items {
		if need := l.items[i].helpHeight(c, width); need <= limit+helpMargin*c.Scale {
			height = max(height, need)
		}
	}
	return height
}

// helpHeight returns the room that an item's help needs at the foot of a list.
func (it *Item) helpHeight(c *gfx.Canvas, width int) int {
	if it.Help == "" {
		return 0
	}
	return c.Measure(it.Help, width, gfx.Style{}).Y + helpMargin*c.Scale
}

// stack gives the items boxes one below another from the origin, and returns their height. Help that is too long for
// the room at the foot goes in its item's row, where it scrolls, unless it only repeats that of the row above.
func (l *List) stack(c *gfx.Canvas, width, target, foot int) (y int) {
	for i := range l.items {
		it, help := &l.items[i], ""
		if it.helpHeight(c, width) > foot && (i == 0 || it.Help != l.items[i-1].Help) {
			help = it.Help
		}
		it.shape = l.shapeOf(c, it, width, target, help)
		it.box = it.box.Add(image.Pt(0, y))
		y = it.box.Max.Y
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
	l.drawnScroll = l.scroll
	for i := range l.items {
		l.items[i].box = l.items[i].box.Add(l.view.Min).Sub(image.Pt(0, l.scroll))
	}
	l.pin()
}

// pin holds the button that follows a long text at the foot of the view, until the text has been scrolled through, so
// that the way on is never out of sight.
func (l *List) pin() {
	l.pinned = nil
	first := slices.IndexFunc(l.items, func(it Item) bool { return it.choosable() })
	if first < 0 {
		return
	}
	it := &l.items[first]
	if below := it.box.Max.Y - l.view.Max.Y; below > 0 && it.role == button && l.view.Dy() >= 2*it.box.Dy() {
		it.box, l.pinned = it.box.Sub(image.Pt(0, below)), it
	}
}
