package workbench

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/level"
)

// A toolbox is the tool and the brush in hand, and the palette that brushes come from.
type toolbox struct {
	theme content.Theme // that the palette and the brushes suit
	set   *content.Set  // likewise
	pages []palette.Page
	page  int

	tool     tool
	areaTool tool           // the last that was chosen for a brush that covers areas
	held     palette.Swatch // what the tools paint with
	floor    editor.Brush   // the last that was held
}

func newToolbox(theme content.Theme, set *content.Set) toolbox {
	t := toolbox{theme: theme, set: set, pages: palette.Pages(theme, set), tool: rectangle, areaTool: rectangle}
	t.hold(editor.Brush{Cell: level.Cell{Shape: level.Floor, Floor: level.PaletteOf(theme).Floor}})
	return t
}

// hold takes up a brush, and turns the palette to its page.
func (t *toolbox) hold(b editor.Brush) {
	t.held = palette.Swatch{Name: "Light"} // only a light of another colour has no swatch
	for n, page := range t.pages {
		if i := slices.IndexFunc(page.Swatches, func(s palette.Swatch) bool { return s.Resembles(b) }); i >= 0 {
			t.page, t.held = n, page.Swatches[i]
			break
		}
	}
	if figures := palette.DescribeHeights(b.Cell); b.Exact && figures != "" {
		t.held.Help = "Paints the heights that were picked too: " + figures
	}
	t.held.Brush = b
	t.noteFloor()
}

func (t *toolbox) noteFloor() {
	if t.held.Brush.Cell.Shape == level.Floor {
		t.floor = t.held.Brush
	}
}

// followTheme changes the palette and the brushes as the level's own materials have changed with its theme.
func (t *toolbox) followTheme(to content.Theme) {
	from := t.theme
	if from == to {
		return
	}
	t.theme, t.pages, t.floor = to, palette.Pages(to, t.set), t.floor.Rethemed(from, to)
	if b := t.held.Brush.Rethemed(from, to); b.Cell != t.held.Brush.Cell {
		t.hold(b)
	}
}

// followEnemies changes the palette and the brush as the level's own enemies have changed.
func (t *toolbox) followEnemies(l *level.Level) {
	if t.set == l.Content {
		return
	}
	t.set, t.pages = l.Content, palette.Pages(t.theme, l.Content)
	if b := t.held.Brush; b.Layer == editor.Things && b.Thing.Kind.Own != nil {
		b.Thing.Kind = editor.Current(l, b.Thing.Kind)
		t.hold(b)
	}
}

// wiring reports whether a press on the map picks an end of a wire.
func (t *toolbox) wiring() bool { return t.tool <= fill && t.held.Brush.Layer == editor.Wires }

// take takes up a swatch, with a tool that suits it: a rectangle full of doors or guards is seldom meant.
func (t *toolbox) take(s palette.Swatch) {
	t.held = s
	t.noteFloor()
	switch {
	case s.Brush.Layer == editor.Stairs || s.Brush.Layer == editor.Lift:
		t.tool = rectangle
	case s.CoversAreas():
		t.tool = t.areaTool
	default:
		t.tool = paint
	}
}

// turnTo shows a page and takes up its first swatch.
func (t *toolbox) turnTo(page int) {
	t.page = (page + len(t.pages)) % len(t.pages)
	t.take(t.pages[t.page].Swatches[0])
}

func (t *toolbox) stepSwatch(by int) {
	all := t.pages[t.page].Swatches
	now := slices.IndexFunc(all, func(s palette.Swatch) bool { return s.Name == t.held.Name })
	t.take(all[(now+by+len(all))%len(all)])
}

func (t *toolbox) choose(next tool) {
	if t.tool = next; next <= fill && t.held.CoversAreas() {
		t.areaTool = next
	}
}

// press is choose by the tool's own button or key. Room means a room, so it trades a door or a guard for floor.
func (t *toolbox) press(next tool) {
	if next == rectangle && !t.held.CoversAreas() {
		t.hold(t.floor)
	}
	t.choose(next)
}

// help says how to use what is in hand.
func (t *toolbox) help() string {
	switch b := t.held.Brush; {
	case t.tool <= fill && t.held.Help != "" && (b.Exact || b.Layer.Heights() || t.wiring()):
		return t.held.Help
	case t.tool == rectangle && b.Cell.Shape == level.Floor:
		return "Drag out a room. Walls grow round it by themselves"
	case t.tool == paint && t.held.Help != "":
		return t.held.Help
	}
	return tools[t.tool].help
}
