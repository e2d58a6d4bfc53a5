// Package workbench owns the editor's view: the map with its tools, the palette, the preview and the proof's verdict.
// It works by mouse, keyboard and touch, and leaves menus, files and playing to its owner.
//
// The pointer and the keyboard turn input into uses of the pen, which edits the document with what the toolbox holds.
// The layout says where everything is, and each part draws itself.
package workbench

import (
	"fmt"
	"image"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/editor/form"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/scene"
)

// An Owner is what a workbench needs from the game around it.
type Owner struct {
	Input *input.Devices
	Art   *scene.Art
	Clock func() time.Time

	// What the buttons do that lead away from the workbench.
	Menu, Level, Properties, Problems, Share, Play, PlayHere, Bot func()
	// Unsaved reports whether the level could not be stored, which a mark then shows.
	Unsaved func() bool
	Ask     form.Ask
	// OpenPage shows a page over a form, and CloseForm closes whichever is on top.
	OpenPage  func(*form.Form)
	CloseForm func()
	Refuse    func(error) // tells why a form's edit was refused, if it was
}

// A Workbench shows one document, and edits it.
type Workbench struct {
	Doc        *editor.Document
	Difficulty content.Difficulty // of the route and the preview

	owner    Owner
	toolbox  toolbox
	cursor   cursor
	pen      pen
	pointer  pointer
	keyboard keyboard
	judged   judgement
	viewport viewport
	preview  preview
	layout   layout
	pictures palette.Pictures
	spare    image.Rectangle
}

// New returns a workbench that is ready to draw a room on a level.
func New(l *level.Level, d content.Difficulty, o Owner) *Workbench {
	w := &Workbench{Doc: editor.New(l), Difficulty: d, owner: o, toolbox: newToolbox(l.Theme, l.Content)}
	w.preview = preview{at: l.Start, facing: l.Facing}
	w.viewport.pictures, w.viewport.plan.Figure = &w.pictures, w.viewport.drawFigure
	w.cursor = cursor{doc: w.Doc, preview: &w.preview, viewport: &w.viewport, at: l.Start}
	w.pen = pen{doc: w.Doc, toolbox: &w.toolbox, cursor: &w.cursor, inspect: o.Properties}
	w.layout.buttonMaker = buttonMaker{owner: &w.owner, pen: &w.pen, toolbox: &w.toolbox}
	w.pointer = pointer{
		owner: &w.owner, pen: &w.pen, cursor: &w.cursor, layout: &w.layout, viewport: &w.viewport, preview: &w.preview,
	}
	w.keyboard = keyboard{
		owner: &w.owner, pen: &w.pen, toolbox: &w.toolbox, cursor: &w.cursor, pointer: &w.pointer, layout: &w.layout,
		viewport: &w.viewport, preview: &w.preview, nextProblem: w.nextProblem,
	}
	return w
}

// Handle acts on an intent.
func (w *Workbench) Handle(in input.Intent) {
	if !w.pointer.handle(in) {
		w.keyboard.handle(in)
	}
}

// Update follows the held keys and buttons, and brings the verdict and the preview up to date.
func (w *Workbench) Update() {
	w.followInput()
	// A large level is proved when the stroke ends, so that the stroke keeps up with the hand.
	const quickCells = 64 * 64
	if l := w.Doc.Level(); !w.pen.drawing() || len(l.Cells) <= quickCells {
		w.Verdict()
		w.preview.follow(l, w.Difficulty, w.owner.Art)
	}
	w.preview.bake(w.owner.Clock)
}

func (w *Workbench) followInput() {
	w.keyboard.followHeld()
	w.pointer.followHeld()
	w.pen.try()
	w.toolbox.followTheme(w.Doc.Level().Theme)
	w.toolbox.followEnemies(w.Doc.Level())
	w.cursor.follow(w.owner.Clock(), w.pointer.onMap())
}

// Resume forgets the fingers and keys that were down when input went elsewhere, and keeps what was being tried.
func (w *Workbench) Resume() {
	w.pen.finish()
	w.pointer.forget()
}

// Verdict returns what the proof says of the level as it is now.
func (w *Workbench) Verdict() editor.Verdict {
	if w.judged.follow(w.Doc.Level(), w.Difficulty) {
		w.viewport.stale = true
	}
	return w.judged.Verdict
}

func (w *Workbench) nextProblem() {
	if problems := w.Verdict().Problems; len(problems) > 0 {
		p := problems[w.judged.next%len(problems)]
		w.judged.next++
		if p.OnMap {
			w.GoTo(p.Cell)
		}
		w.pen.refusal = menu.Capital(p.Message)
	}
}

// Eye returns where the preview is seen from, which is the last floor that the cursor rested on.
func (w *Workbench) Eye() (level.Point, level.Degrees) { return w.preview.at, w.preview.facing }

// GoTo moves the cursor to a cell, and the map so that it shows.
func (w *Workbench) GoTo(p level.Point) { w.cursor.goTo(p) }

// Place returns the middle of a cell, as it was last drawn.
func (w *Workbench) Place(p level.Point) image.Point { return gfx.Middle(w.viewport.box(p)) }

// Find returns the middle of the button or swatch that has a label, as it was last drawn.
func (w *Workbench) Find(label string) (at image.Point, found bool) { return w.layout.find(label) }

// Spare returns the part of the map that had no words on it when it was last drawn.
func (w *Workbench) Spare() image.Rectangle { return w.spare }

// LevelForm returns the properties of the whole level.
func (w *Workbench) LevelForm() *form.Form { return form.OfLevel(w.formOwner()) }

// CellForm returns the properties of the cursor's cell and of all that is in it. Some of its buttons close it.
func (w *Workbench) CellForm() *form.Form { return form.OfCell(w.cursor.at, w.formOwner()) }

// formOwner puts the pen down, and returns what a form needs.
func (w *Workbench) formOwner() form.Owner {
	w.pen.lift()
	return form.Owner{
		Doc: w.Doc, Ask: w.owner.Ask, Note: w.owner.Refuse, Open: w.owner.OpenPage, Close: w.owner.CloseForm, PlacePatrol: w.pen.placePatrol,
	}
}

// Speech returns the verdict, the tool and the cursor's cell, for a screen reader.
func (w *Workbench) Speech() string {
	if !w.pen.drawing() {
		w.Verdict()
	}
	said := fmt.Sprintf("%s. %s, %s. %s. %s",
		w.cursor.label(), tools[w.toolbox.tool].name, w.toolbox.held.Name, w.judged.summary, w.hint())
	if w.owner.Unsaved() {
		return unsavedMark + ". " + said
	}
	return said
}

// hint returns the one sentence that is most likely to help now.
func (w *Workbench) hint() string {
	switch over := w.layout.buttonAt(w.pointer.at); {
	case over != nil && w.owner.Input.Last != input.Touch:
		return over.help
	case w.pen.refusal != "":
		return w.pen.refusal
	case w.pen.wire != nil:
		return palette.SecondEnd(w.toolbox.held.Brush.Wire)
	case w.pen.patrol != nil:
		return "Choose each stop of the patrol, then the enemy again to finish"
	}
	return w.toolbox.help()
}

// Draw covers the frame.
func (w *Workbench) Draw(c *gfx.Canvas, room menu.Room) {
	room.Area.Min.Y, room.Lent = room.Area.Min.Y-room.Lent, 0 // the map must not move under a stroke
	// The editor has more to show than a menu, so it takes smaller lettering where the usual would crowd it.
	const leastLines = 255
	defer func(scale int) { c.Scale = scale }(c.Scale)
	if c.Scale > 1 && min(room.Area.Dx(), room.Area.Dy()) < leastLines*c.Scale {
		c.Scale--
	}
	l := w.Doc.Level()
	w.viewport.area = w.layout.arrange(room, c.Scale)
	w.pictures.Begin(l.Theme)
	w.layout.drawFrame(c, l.Name, w.toolbox.held.Name)
	for i := range w.layout.buttons {
		b := &w.layout.buttons[i]
		b.draw(c, w.pointer.lights(b), &w.pictures, &w.judged)
	}
	if v := &w.viewport; !v.area.Empty() {
		v.draw(c, l, w.judged.routeOf(l)) // after the palette, whose pictures are the ones being waited for
		v.drawMarks(c, l.Prompts, w.judged.Problems, &w.preview)
		if w.pen.wire != nil {
			v.drawLooseWire(c, *w.pen.wire, w.cursor.at)
		}
		v.drawCursor(c, w.cursor.at, w.pen.corner())
	}
	w.preview.draw(c, w.layout.preview)
	hint := w.hint()
	w.spare = w.viewport.drawWords(c, hint, hint == w.pen.refusal, w.cursor.label())
}
