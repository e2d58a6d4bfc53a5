package workbench

import (
	"image"
	"slices"
	"strconv"

	"gloomcast/internal/input"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/draw"
	"gloomcast/internal/ui/menu"
)

// A layout is where everything is. It is made again when what it was made for changes.
type layout struct {
	basis

	name, preview, caption image.Rectangle
	spare                  image.Rectangle
	buttons                []button
}

// A basis is what a layout was made for.
type basis struct {
	room    menu.Room
	unit    int
	theme   kind.Theme
	group   int
	unsaved bool
}

const unsavedMark = "Not saved"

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
	alarm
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
	now := basis{room: room, unit: u, theme: w.theme, group: w.group, unsaved: w.owner.Unsaved()}
	if w.layout.basis == now {
		return
	}
	w.layout = layout{basis: now}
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
		height := max(area.Dy()*28/100, min(w.paletteHeight(area.Dx()-4*u, tabs)+4*u, area.Dy()*2/5))
		panel, words = cutBottom(&area, height).Inset(2*u), 38*u
		w.arrangeTools(cutBottom(&area, max(28*u, room.Target)), int(numTools))
	}
	foot := cutBottom(&area, words)
	if l.unsaved {
		mark := button{look: alarm, label: unsavedMark, help: "See why, and what to do", do: w.leading(w.owner.Menu)}
		w.add(mark, cutRight(&foot, min(56*u, foot.Dx()/3)))
	}
	l.buttons = append(l.buttons, button{
		box: foot, look: verdict, label: "Problems", do: w.leading(w.owner.Problems),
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
	for _, row := range w.tabRows(panel.Dx()) {
		w.arrangeTabs(cutTop(&panel, tabs), row)
	}
	l.caption = cutTop(&panel, captionHeight*u)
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

const captionHeight = 13

// paletteHeight returns what the palette needs for a finger to hit each swatch of its fullest page.
func (w *Workbench) paletteHeight(width, tabHeight int) int {
	columns, most := max(1, width/max(1, w.layout.room.Target*7/8)), 0
	for _, g := range w.groups {
		most = max(most, len(g.swatches))
	}
	return len(w.tabRows(width))*tabHeight + captionHeight*w.layout.unit + (most+columns-1)/columns*(width/columns)
}

// tabsWidth returns the least width of some tabs, side by side.
func (w *Workbench) tabsWidth(groups []int) (width int) {
	const letter, margin = 5, 2 // of the small face
	for _, n := range groups {
		width += max((letter*len(w.groups[n].name)+margin)*w.layout.unit, w.layout.room.Target*2/3)
	}
	return width
}

// tabRows deals the groups into as few even rows as will hold their names.
func (w *Workbench) tabRows(width int) (rows [][]int) {
	all := make([]int, len(w.groups))
	for n := range all {
		all[n] = n
	}
	for count := 1; count <= len(all); count++ {
		rows = slices.Collect(slices.Chunk(all, (len(all)+count-1)/count))
		if !slices.ContainsFunc(rows, func(row []int) bool { return w.tabsWidth(row) > width }) {
			break
		}
	}
	return rows
}

func (w *Workbench) arrangeTabs(r image.Rectangle, row []int) {
	for i, n := range row {
		name := w.groups[n].name
		w.add(button{
			look: tab, label: name, help: name + " (Tab turns the page)",
			do: func() { w.turnPage(n) }, chosen: func() bool { return w.group == n },
		}, cutLeft(&r, r.Dx()*w.tabsWidth(row[i:i+1])/w.tabsWidth(row[i:])))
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
