// Package workbench owns the editor's view: the map with its tools, the palette, the preview and the proof's verdict.
// It works by mouse, keyboard and touch, and leaves menus, files and playing to its owner.
package workbench

import (
	"fmt"
	"time"

	"gloomcast/internal/editor"
	"gloomcast/internal/input"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/scene"
	"gloomcast/internal/ui/draw"
	"gloomcast/internal/ui/menu"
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
	// Ask asks for a line of text, and reports the error of accepting it.
	Ask func(title, suggestion string, limit int, accept func(string) error)
}

// A Workbench shows one document, and edits it.
type Workbench struct {
	Doc        *editor.Document
	Difficulty kind.Difficulty // of the route and the preview
	Cursor     level.Point     // always on the map

	owner    Owner
	tool     tool
	theme    kind.Theme // that the palette and the brushes suit
	groups   []group
	group    int
	held     swatch       // what the tools paint with
	floor    editor.Brush // the last that was held
	areaTool tool         // the last that was chosen for a brush that covers areas
	gesture  gesture
	patrol   *level.Point // the cell of the enemy whose stops are being placed
	refusal  string       // why the last edit did nothing
	judged   judgement
	label    label
	viewport viewport
	preview  preview
	layout   layout
	pictures pictures
}

// A judgement is the verdict on one state of the level.
type judgement struct {
	editor.Verdict
	level      *level.Level
	difficulty kind.Difficulty
	summary    string
	next       int // the problem to go to
}

// A label says where the cursor is and what is there. It is kept, so that a steady frame allocates nothing.
type label struct {
	level *level.Level
	at    level.Point
	text  string
}

func (b *label) follow(l *level.Level, p level.Point) {
	if b.level != l || b.at != p {
		*b = label{level: l, at: p, text: fmt.Sprintf("%d,%d: %s", p.X, p.Y, describe(l, p))}
	}
}

// New returns a workbench that is ready to draw a room on a level.
func New(l *level.Level, d kind.Difficulty, o Owner) *Workbench {
	w := &Workbench{Doc: editor.New(l), Difficulty: d, Cursor: l.Start, owner: o, theme: l.Theme, groups: palette(l.Theme)}
	w.tool, w.areaTool = rectangle, rectangle
	w.preview.at, w.preview.facing = l.Start, l.Facing
	w.hold(editor.Brush{Cell: level.Cell{Shape: level.Floor, Floor: level.PaletteOf(l.Theme).Floor}})
	w.viewport.plan.Figure = w.drawFigure
	return w
}

// Update follows the held keys and buttons, and brings the verdict and the preview up to date.
func (w *Workbench) Update() {
	w.followInput()
	// A large level is proved when the stroke ends, so that the stroke keeps up with the hand.
	const quickCells = 64 * 64
	if l := w.Doc.Level(); !w.gesture.drawing() || len(l.Cells) <= quickCells {
		w.Verdict()
		w.preview.follow(l, w.Difficulty, w.owner.Art)
	}
	w.preview.bake(w.owner.Clock)
}

func (w *Workbench) followInput() {
	w.followHeld()
	w.tryStroke()
	w.followTheme()
	w.followCursor()
	w.label.follow(w.Doc.Level(), w.Cursor)
}

// Verdict returns what the proof says of the level as it is now.
func (w *Workbench) Verdict() editor.Verdict {
	if l, j := w.Doc.Level(), &w.judged; j.level != l || j.difficulty != w.Difficulty {
		*j = judgement{Verdict: editor.Judge(l, w.Difficulty), level: l, difficulty: w.Difficulty}
		j.summary = summarise(j.Verdict)
		w.viewport.stale = true
	}
	return w.judged.Verdict
}

func summarise(v editor.Verdict) string {
	steps := 0
	for _, leg := range v.Route {
		steps += len(leg.Path) - 1
	}
	text := "Cannot be won"
	if v.Winnable() {
		text = fmt.Sprintf("Can be won in %d steps", steps)
	}
	switch len(v.Problems) {
	case 0:
		return text
	case 1:
		return text + ". " + menu.Capital(v.Problems[0].Message)
	}
	return fmt.Sprintf("%s (%d notes). %s", text, len(v.Problems), menu.Capital(v.Problems[0].Message))
}

// Eye returns where the preview is seen from, which is the last floor that the cursor rested on.
func (w *Workbench) Eye() (level.Point, level.Degrees) { return w.preview.at, w.preview.facing }

// point moves the cursor to the cell of the map that is nearest to p, and the preview with it.
func (w *Workbench) point(p level.Point) {
	l := w.Doc.Level()
	w.Cursor, w.gesture.passing = nearest(l, p), false
	w.preview.stand(l, w.Cursor)
}

func nearest(l *level.Level, p level.Point) level.Point {
	return level.Point{X: max(0, min(p.X, l.W-1)), Y: max(0, min(p.Y, l.H-1))}
}

// GoTo moves the cursor to a cell, and the map so that it shows.
func (w *Workbench) GoTo(p level.Point) {
	w.point(p)
	w.viewport.reveal(w.Cursor)
}

func (w *Workbench) nextProblem() {
	if problems := w.Verdict().Problems; len(problems) > 0 {
		p := problems[w.judged.next%len(problems)]
		w.judged.next++
		w.GoTo(p.Cell)
		w.refusal = menu.Capital(p.Message)
	}
}

// note shows why an edit was refused, or clears the last reason.
func (w *Workbench) note(err error) {
	if w.refusal = ""; err != nil {
		w.refusal = menu.Capital(err.Error())
	}
}

// Speech returns the verdict, the tool and the cursor's cell, for a screen reader.
func (w *Workbench) Speech() string {
	if !w.gesture.drawing() {
		w.Verdict()
	}
	w.label.follow(w.Doc.Level(), w.Cursor)
	said := fmt.Sprintf("%s. %s, %s. %s. %s", w.label.text, tools[w.tool].name, w.held.name, w.judged.summary, w.hint())
	if w.owner.Unsaved() {
		return unsavedMark + ". " + said
	}
	return said
}

// hint returns the one sentence that is most likely to help now.
func (w *Workbench) hint() string {
	switch over := w.layout.buttonAt(w.gesture.hover); {
	case over != nil && w.owner.Input.Last != input.Touch:
		return over.help
	case w.refusal != "":
		return w.refusal
	case w.patrol != nil:
		return "Choose each stop of the patrol, then the enemy again to finish"
	case w.tool == rectangle && w.held.brush.Cell.Shape == level.Floor:
		return "Drag out a room. Walls grow round it by themselves"
	case w.tool == paint && w.held.help != "":
		return w.held.help
	}
	return tools[w.tool].help
}

// Draw covers the frame.
func (w *Workbench) Draw(c *draw.Canvas, room menu.Room) {
	room.Area.Min.Y, room.Lent = room.Area.Min.Y-room.Lent, 0 // the map must not move under a stroke
	// The editor has more to show than a menu, so it takes smaller lettering where the usual would crowd it.
	const leastLines = 255
	defer func(scale int) { c.Scale = scale }(c.Scale)
	if c.Scale > 1 && min(room.Area.Dx(), room.Area.Dy()) < leastLines*c.Scale {
		c.Scale--
	}
	w.arrange(room, c.Scale)
	w.pictures.ration()
	w.drawFrame(c)
	for i := range w.layout.buttons {
		w.drawButton(c, &w.layout.buttons[i])
	}
	w.drawMap(c) // after the palette, whose pictures are the ones being waited for
	w.drawPreview(c)
	w.drawHint(c)
}
