package workbench

import (
	"image"
	"strconv"

	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/draw"
	"gloomcast/internal/ui/menu"
)

// A layout is where everything is. It is made again when what it was made for changes.
type layout struct {
	room  menu.Room
	unit  int
	group int

	name, preview, caption image.Rectangle
	spare                  image.Rectangle
	buttons                []button
}

// A button is anything that can be pressed.
type button struct {
	box         image.Rectangle
	look        look
	label, help string
	short       string // stands for the label where that does not fit
	key         input.Control
	icon        icon
	swatch      *swatch
	do          func()
	chosen      func() bool // nil is never
	usable      func() bool // nil is always
}

type look uint8

const (
	plate look = iota
	accent
	toolPlate
	tab
	sample
	verdict
)

func (l *layout) buttonAt(p image.Point) *button {
	for i := range l.buttons {
		if p.In(l.buttons[i].box) {
			return &l.buttons[i]
		}
	}
	return nil
}

// Find returns the middle of the button or swatch that has a label, as it was last drawn.
func (w *Workbench) Find(label string) (at image.Point, found bool) {
	for _, b := range w.layout.buttons {
		if b.label == label {
			return draw.Middle(b.box), true
		}
	}
	return at, false
}

// Place returns the middle of a cell, as it was last drawn.
func (w *Workbench) Place(p level.Point) image.Point { return draw.Middle(w.viewport.box(p)) }

// The cuts each take a strip from one side of a rectangle, and return it.

func cutTop(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	strip.Max.Y = min(r.Min.Y+n, r.Max.Y)
	r.Min.Y = strip.Max.Y
	return strip
}

func cutBottom(r *image.Rectangle, n int) image.Rectangle {
	strip := cutTop(r, max(0, r.Dy()-n))
	strip, *r = *r, strip
	return strip
}

func cutLeft(r *image.Rectangle, n int) image.Rectangle {
	strip := *r
	strip.Max.X = min(r.Min.X+n, r.Max.X)
	r.Min.X = strip.Max.X
	return strip
}

func cutRight(r *image.Rectangle, n int) image.Rectangle {
	strip := cutLeft(r, max(0, r.Dx()-n))
	strip, *r = *r, strip
	return strip
}

// tile returns the nth of the equal parts of a rectangle, counted along its rows.
func tile(r image.Rectangle, columns, rows, n int) image.Rectangle {
	x, y := n%columns, n/columns
	return image.Rect(r.Dx()*x/columns, r.Dy()*y/rows, r.Dx()*(x+1)/columns, r.Dy()*(y+1)/rows).Add(r.Min)
}

// arrange puts the tools and the palette beside the map, or under it in a tall window.
func (w *Workbench) arrange(room menu.Room, u int) {
	if l := &w.layout; l.room == room && l.unit == u && l.group == w.group {
		return
	}
	w.layout = layout{room: room, unit: u, group: w.group}
	l, area := &w.layout, room.Area
	row, tabs := max(19*u, room.Target*7/8), max(13*u, room.Target*3/4)
	w.arrangeBar(cutTop(&area, row), u)
	var panel image.Rectangle
	words := 27 * u
	if area.Dx() > area.Dy() {
		panel = cutRight(&area, min(max(132*u, room.Target*9/2), area.Dx()/3)).Inset(2 * u)
		strip := cutLeft(&area, max(31*u, room.Target))
		w.arrangeTools(cutTop(&strip, int(numTools)*max(28*u, room.Target)), 1)
	} else {
		panel, words = cutBottom(&area, area.Dy()*28/100).Inset(2*u), 38*u
		w.arrangeTools(cutBottom(&area, max(28*u, room.Target)), int(numTools))
	}
	l.buttons = append(l.buttons, button{
		box: cutBottom(&area, words), look: verdict, label: "Problems", do: w.leading(w.owner.Problems),
		help: "List what the proof has found. " + w.owner.Input.Label("KeyN") + " goes to the next",
	})
	w.viewport.area = area
	// Fingers need the whole panel for the palette, so the preview then takes a corner of the map.
	if room.Target > 0 || panel.Dx() > panel.Dy() {
		corner := cutRight(&area, min(area.Dx()*2/5, area.Dy()*5/9))
		l.preview = cutBottom(&corner, corner.Dx()*5/8)
	} else {
		l.preview = cutTop(&panel, panel.Dx()*5/8)
		cutTop(&panel, 2*u)
	}
	w.arrangeTabs(cutTop(&panel, 2*tabs))
	l.caption = cutTop(&panel, 13*u)
	w.arrangeSwatches(panel)
}

// leading returns what a button does that leads to another screen.
func (w *Workbench) leading(do func()) func() {
	return func() {
		w.endGesture()
		do()
	}
}

func (w *Workbench) add(b button, box image.Rectangle) {
	b.box = box
	if b.key != "" {
		b.help += " (" + w.owner.Input.Label(b.key) + ")"
	}
	w.layout.buttons = append(w.layout.buttons, b)
}

func (w *Workbench) arrangeBar(bar image.Rectangle, u int) {
	o, doc := &w.owner, w.Doc
	left := []button{
		{label: "Menu", key: "Escape", help: "New, open, save and help", do: w.leading(o.Menu)},
		{label: "Undo", key: undoKey, help: "Undo", icon: undoIcon, do: w.leading(doc.Undo), usable: doc.CanUndo},
		{label: "Redo", key: redoKey, help: "Redo", icon: redoIcon, do: w.leading(doc.Redo), usable: doc.CanRedo},
		{label: "Level", key: "KeyL", help: "Name, theme, exit rule and size", do: w.leading(o.Level)},
	}
	right := []button{
		{label: "Play", key: playKey, help: "Play from the start", do: w.leading(o.Play), look: accent},
		{label: "Play here", short: "Here", key: "KeyC", help: "Play from the cursor", do: w.leading(o.PlayHere)},
		{label: "Bot", key: "KeyB", help: "Watch the bot play it", do: w.leading(o.Bot)},
		{label: "Share", key: "KeyK", help: "Copy a link or a code", do: w.leading(o.Share)},
	}
	width := min(max(50*u, w.layout.room.Target*3/2), bar.Dx()/(len(left)+len(right)))
	for _, b := range left {
		w.add(b, cutLeft(&bar, min(width, max(36*u, w.layout.room.Target))))
	}
	for _, b := range right {
		w.add(b, cutRight(&bar, width))
	}
	w.layout.name = bar
}

func (w *Workbench) arrangeTools(r image.Rectangle, columns int) {
	for t := range numTools {
		w.add(button{
			look: toolPlate, label: tools[t].name, help: tools[t].help, icon: tools[t].icon,
			key: input.Control("Digit" + strconv.Itoa(int(t)+1)),
			do:  func() { w.pressTool(t) }, chosen: func() bool { return w.tool == t },
		}, tile(r, columns, int(numTools)/columns, int(t)))
	}
}

func (w *Workbench) arrangeTabs(r image.Rectangle) {
	for n, g := range w.groups {
		w.add(button{
			look: tab, label: g.name, help: g.name + " (Tab turns the page)",
			do: func() { w.turnPage(n) }, chosen: func() bool { return w.group == n },
		}, tile(r, len(w.groups)/2, 2, n))
	}
}

// arrangeSwatches takes the largest squares of which the whole page fits.
func (w *Workbench) arrangeSwatches(r image.Rectangle) {
	all := w.groups[w.group].swatches
	columns := 3
	for columns < len(all) && (len(all)+columns-1)/columns*(r.Dx()/columns) > r.Dy() {
		columns++
	}
	side := min(r.Dx()/columns, r.Dy())
	for i := range all {
		s := &all[i]
		b := button{
			look: sample, label: s.name, help: s.name, swatch: s,
			do: func() { w.take(*s) }, chosen: func() bool { return w.held.name == s.name },
		}
		if s.help != "" {
			b.help += ". " + s.help
		}
		w.add(b, draw.Box(r.Min.X+i%columns*side, r.Min.Y+i/columns*side, side, side))
	}
}
