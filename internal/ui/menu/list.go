package menu

import (
	"image"
	"slices"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
)

// A List is a column of items on a panel, which scrolls when it must.
type List struct {
	Title  string
	Hint   string // names the keys, in small print at the foot
	Narrow bool   // its items are short, so they are centred on a slim panel

	items  []Item
	focus  int
	reveal bool // the chosen item must be scrolled into view at the next drawing
	scroll int
	grip   grip

	// As it was last drawn.
	panel, view, back  image.Rectangle
	pinned             *Item // to the foot of the view, if any is
	overflow           int   // how much taller the items are than the view
	scale, drawnScroll int
}

// A grip is a pointer that is down on the list.
type grip struct {
	held      bool
	id        int
	item      int // or -1
	from      image.Point
	scroll    int
	scrolling bool
	sliding   bool
}

// SetItems replaces the items, keeping the place.
func (l *List) SetItems(items []Item) {
	keepBoxes(items, l.items)
	l.items = items
	if l.grip.item >= len(items) {
		l.grip = grip{}
	}
	if l.focus >= len(items) || !items[l.focus].choosable() {
		l.focus = max(0, slices.IndexFunc(items, func(it Item) bool { return it.choosable() }))
	}
}

// Choose moves the focus to the first item that has the given label.
func (l *List) Choose(label string) {
	if i := slices.IndexFunc(l.items, func(it Item) bool { return it.Label == label }); i >= 0 {
		l.focus, l.reveal = i, true
	}
}

// Chosen returns the label of the item that has the focus. The list must have items.
func (l *List) Chosen() string { return l.items[l.focus].Label }

// Scrolls reports whether the list, as it was last drawn, is too long to be seen all at once.
func (l *List) Scrolls() bool { return l.overflow > 0 }

// Covers reports whether a point is on the list's panel.
func (l *List) Covers(p image.Point) bool { return p.In(l.panel) }

// Handle acts on an intent. The list must have items.
func (l *List) Handle(in input.Intent) Result {
	switch pressed := in.Pressed; {
	case pressed.Has(input.Back):
		return Closed
	case pressed.Has(input.Confirm):
		return l.items[l.focus].activate()
	case pressed.Has(input.Up):
		return l.move(-1)
	case pressed.Has(input.Down):
		return l.move(1)
	case pressed.Has(input.Left):
		return l.items[l.focus].adjust(-1)
	case pressed.Has(input.Right):
		return l.items[l.focus].adjust(1)
	case in.Scroll != 0:
		l.scrollTo(l.scroll + int(in.Scroll*float64(2*rowHeight*l.scale)))
	case in.Pointer.Phase != input.Absent:
		return l.point(in.Pointer)
	}
	return Nothing
}

// move chooses the next item up or down, and past the last one goes round. It first scrolls through any text that
// would be skipped.
func (l *List) move(by int) Result {
	n, step := len(l.items), by*min(2*rowHeight*l.scale, l.view.Dy()/3)
	for i := l.focus + by; i != l.focus+by*(n+1); i += by {
		next := (i + n) % n
		chosen := l.items[next].choosable() && next != l.focus
		if (i == -1 || i == n || chosen && i == next && l.skipsText(next, by)) && l.scrollTo(l.scroll+step) {
			return Nothing
		}
		if chosen {
			l.focus, l.reveal = next, true
			return Moved
		}
	}
	return Nothing
}

// skipsText reports whether to bring an item into view would scroll past lines that have not been seen.
func (l *List) skipsText(item, by int) bool {
	if l.reveal {
		return false
	}
	box := l.items[item].box.Add(image.Pt(0, l.drawnScroll-l.scroll))
	distance := box.Max.Y - l.view.Max.Y
	if by < 0 {
		distance = l.view.Min.Y - box.Min.Y
	}
	return distance > max(0, l.view.Dy()-2*rowHeight*l.scale) && (distance > box.Dy() || box.Dy() > l.view.Dy())
}

func (l *List) scrollTo(offset int) (moved bool) {
	before := l.scroll
	l.scroll = max(0, min(l.overflow, offset))
	return l.scroll != before
}

func (l *List) itemAt(p image.Point) int {
	if !p.In(l.view) {
		return -1
	}
	return slices.IndexFunc(l.items, func(it Item) bool { return it.choosable() && p.In(it.box) })
}

func (l *List) point(p input.Pointer) Result {
	g, at := &l.grip, p.At()
	switch {
	case p.Phase == input.Landed:
		*g = grip{held: true, id: p.ID, item: l.itemAt(at), from: at, scroll: l.scroll}
		return l.hover(g.item)
	case !g.held:
		if p.Phase == input.Moved && !p.Finger {
			return l.hover(l.itemAt(at))
		}
	case p.ID != g.id:
	case p.Phase == input.Moved:
		return l.drag(at)
	default:
		g.held = false
		if p.Phase == input.Lifted && !g.scrolling && !g.sliding {
			return l.tap(at)
		}
	}
	return Nothing
}

func (l *List) hover(item int) Result {
	if item < 0 || item == l.focus {
		return Nothing
	}
	l.focus = item
	return Moved
}

// drag scrolls the list, or works a slider if that is the way that the pointer first moves.
func (l *List) drag(at image.Point) Result {
	g := &l.grip
	moved := at.Sub(g.from)
	if slack := 4 * l.scale; !g.scrolling && !g.sliding {
		across, down := max(moved.X, -moved.X), max(moved.Y, -moved.Y)
		g.sliding = across > slack && across > down && g.item >= 0 && l.onTrack(&l.items[g.item], g.from)
		g.scrolling = !g.sliding && down > slack && l.overflow > 0
	}
	switch {
	case g.sliding:
		return l.slideTo(&l.items[g.item], at)
	case g.scrolling && g.from.X >= l.view.Max.X: // on the scroll bar
		l.scrollTo(g.scroll + moved.Y*(l.view.Dy()+l.overflow)/max(1, l.view.Dy()))
	case g.scrolling:
		l.scrollTo(g.scroll - moved.Y)
	}
	return Nothing
}

func (l *List) tap(at image.Point) Result {
	if at.In(l.back) && l.grip.from.In(l.back) {
		return Closed
	}
	i := l.itemAt(at)
	if i < 0 || i != l.grip.item {
		return Nothing
	}
	it := &l.items[i]
	switch dial := it.at(it.dial); {
	case l.onTrack(it, at):
		return l.slideTo(it, at)
	case it.role == choice && at.X >= dial.Min.X-rowHeight*l.scale && at.X < gfx.Middle(dial).X:
		return it.adjust(-1)
	}
	return it.activate()
}

func (l *List) onTrack(it *Item, at image.Point) bool {
	onLabel := it.dial.Min.Y >= it.label.Max.Y && at.Y < it.at(it.label).Max.Y // which is above the track
	return it.role == slider && !onLabel && at.X >= l.track(it).Min.X-rowHeight*l.scale/2
}

func (l *List) slideTo(it *Item, at image.Point) Result {
	track := l.track(it)
	it.slide(float64(at.X-track.Min.X) / float64(max(1, track.Dx())))
	return Changed
}

// Speech returns the title, any notes and the chosen item, for a screen reader.
func (l *List) Speech() string {
	parts, place, count := []string{l.Title}, 0, 0
	for i, it := range l.items {
		if it.role == note {
			parts = append(parts, it.Label)
		}
		if it.choosable() {
			count++
		}
		if i == l.focus {
			place = count
		}
	}
	return Sentences(append(parts, l.items[l.focus].speech(place, count))...)
}
