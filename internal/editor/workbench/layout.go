package workbench

import (
	"image"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/ui/menu"
)

// A layout is where everything is. It is made again when what it was made for changes.
type layout struct {
	buttonMaker
	basis

	name, sheet, preview, caption image.Rectangle
	buttons                       []button
}

// A basis is what a layout was made for.
type basis struct {
	room    menu.Room
	unit    int
	theme   content.Theme
	set     *content.Set
	page    int
	unsaved bool
}

func (l *layout) buttonAt(p image.Point) *button {
	for i := range l.buttons {
		if p.In(l.buttons[i].box) {
			return &l.buttons[i]
		}
	}
	return nil
}

func (l *layout) find(label string) (at image.Point, found bool) {
	for _, b := range l.buttons {
		if b.label == label {
			return gfx.Middle(b.box), true
		}
	}
	return at, false
}

// arrange puts the tools and the palette beside the map, or under it in a tall window. It returns the map's area.
func (l *layout) arrange(room menu.Room, u int) image.Rectangle {
	now := basis{room: room, unit: u, theme: l.toolbox.theme, set: l.toolbox.set, page: l.toolbox.page, unsaved: l.owner.Unsaved()}
	if l.basis != now {
		*l = layout{buttonMaker: l.buttonMaker, basis: now}
		l.place(room, u)
	}
	return l.sheet
}

func (l *layout) place(room menu.Room, u int) {
	area := room.Area
	row, tabs := max(19*u, room.Target*7/8), max(13*u, room.Target*3/4)
	l.arrangeBar(cutTop(&area, row), u)
	var panel image.Rectangle
	words := 27 * u
	if area.Dx() > area.Dy() {
		panel = cutRight(&area, min(max(132*u, room.Target*9/2), area.Dx()/3)).Inset(2 * u)
		strip := cutLeft(&area, max(31*u, room.Target))
		l.arrangeTools(cutTop(&strip, int(numTools)*max(28*u, room.Target)), 1)
	} else {
		height := max(area.Dy()*28/100, min(l.paletteHeight(area.Dx()-4*u, tabs)+4*u, area.Dy()*3/5))
		panel, words = cutBottom(&area, height).Inset(2*u), 38*u
		l.arrangeTools(cutBottom(&area, max(28*u, room.Target)), int(numTools))
	}
	foot := cutBottom(&area, words)
	if l.unsaved {
		l.add(l.mark(), cutRight(&foot, min(56*u, foot.Dx()/3)))
	}
	l.add(l.problems(), foot)
	l.sheet = area
	// Fingers need the whole panel for the palette, and so does a picture of few lines, so the preview then takes a corner
	// of the map.
	if room.Target > 0 || panel.Dy()-panel.Dx()*5/8 < l.paletteHeight(panel.Dx(), tabs) || panel.Dx() > panel.Dy() {
		corner := cutRight(&area, min(area.Dx()*2/5, area.Dy()*5/9))
		l.preview = cutBottom(&corner, corner.Dx()*5/8)
	} else {
		l.preview = cutTop(&panel, panel.Dx()*5/8)
		cutTop(&panel, 2*u)
	}
	for _, row := range l.tabRows(panel.Dx()) {
		l.arrangeTabs(cutTop(&panel, tabs), row)
	}
	l.caption = cutTop(&panel, captionHeight*u)
	l.arrangeSwatches(panel)
}

// add places a button. Pressing it first ends whatever the pen was at.
func (l *layout) add(b button, box image.Rectangle) {
	do := b.do
	b.box, b.do = box, func() {
		l.pen.lift()
		do()
	}
	if b.key != "" {
		b.help += " (" + l.owner.Input.Label(b.key) + ")"
	}
	l.buttons = append(l.buttons, b)
}

func (l *layout) arrangeBar(bar image.Rectangle, u int) {
	left, right := l.bar()
	width := min(max(50*u, l.room.Target*3/2), bar.Dx()/(len(left)+len(right)))
	for _, b := range left {
		l.add(b, cutLeft(&bar, min(width, max(36*u, l.room.Target))))
	}
	for _, b := range right {
		l.add(b, cutRight(&bar, width))
	}
	if bar.Inset(2*u).Dx() > 30*u { // or there is no room for it
		l.name = bar
		l.add(l.rename(), bar)
	}
}

func (l *layout) arrangeTools(r image.Rectangle, columns int) {
	for t := range numTools {
		l.add(l.tool(t), tile(r, columns, int(numTools)/columns, int(t)))
	}
}

const captionHeight, leastSwatch = 13, 12

// paletteHeight returns what the palette needs for each swatch of its fullest page to be made out, or hit by a finger.
func (l *layout) paletteHeight(width, tabHeight int) int {
	columns, most := max(1, width/max(leastSwatch*l.unit, l.room.Target*7/8)), 0
	for _, page := range l.toolbox.pages {
		most = max(most, len(page.Swatches))
	}
	return len(l.tabRows(width))*tabHeight + captionHeight*l.unit + (most+columns-1)/columns*(width/columns)
}

// tabsWidth returns the least width of some tabs, side by side.
func (l *layout) tabsWidth(pages []int) (width int) {
	const letter, margin = 5, 2 // of the small face
	for _, n := range pages {
		width += max((letter*len(l.toolbox.pages[n].Name)+margin)*l.unit, l.room.Target*2/3)
	}
	return width
}

// tabRows deals the pages into as few even rows as will hold their names.
func (l *layout) tabRows(width int) (rows [][]int) {
	all := make([]int, len(l.toolbox.pages))
	for n := range all {
		all[n] = n
	}
	for count := 1; count <= len(all); count++ {
		rows = rows[:0]
		for row := range count {
			rows = append(rows, all[row*len(all)/count:(row+1)*len(all)/count])
		}
		if !slices.ContainsFunc(rows, func(row []int) bool { return l.tabsWidth(row) > width }) {
			break
		}
	}
	return rows
}

func (l *layout) arrangeTabs(r image.Rectangle, row []int) {
	for i, n := range row {
		l.add(l.tab(n), cutLeft(&r, r.Dx()*l.tabsWidth(row[i:i+1])/l.tabsWidth(row[i:])))
	}
}

// arrangeSwatches takes the largest squares of which the whole page fits.
func (l *layout) arrangeSwatches(r image.Rectangle) {
	all := l.toolbox.pages[l.page].Swatches
	columns := 3
	for columns < len(all) && (len(all)+columns-1)/columns*(r.Dx()/columns) > r.Dy() {
		columns++
	}
	side := min(r.Dx()/columns, r.Dy())
	for i, s := range all {
		l.add(l.swatch(s), gfx.Box(r.Min.X+i%columns*side, r.Min.Y+i/columns*side, side, side))
	}
}

// drawFrame draws what lies behind the buttons, with the level's name and the brush's.
func (l *layout) drawFrame(c *gfx.Canvas, levelName, brushName string) {
	all, hole := c.Bounds(), l.sheet
	back := gfx.Mix(gfx.Ink, gfx.Slate, 130)
	c.Fill(cutTop(&all, hole.Min.Y), back)
	c.Fill(cutBottom(&all, all.Max.Y-hole.Max.Y), back)
	c.Fill(cutLeft(&all, hole.Min.X), back)
	c.Fill(cutRight(&all, all.Max.X-hole.Max.X), back)
	c.Outline(hole.Inset(-1), 1, gfx.Iron)
	if !l.name.Empty() {
		c.Label(l.name.Inset(2*c.Scale), levelName, gfx.Style{Color: gfx.Gold, Align: gfx.Center, Excerpt: true})
	}
	c.Label(l.caption, brushName, gfx.Style{Color: gfx.Gold, Align: gfx.Center, Excerpt: true})
}
