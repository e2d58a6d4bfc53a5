package workbench

import (
	"image"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// A maker works a workbench on the blank room, whose floor runs from 12,10 to 18,14. Nothing is drawn or baked.
type maker struct {
	*Workbench
	t     *testing.T
	now   time.Time
	forms int // how often the properties were asked for
}

func making(t *testing.T) *maker {
	m := &maker{t: t}
	m.Workbench = New(editor.Blank(content.Keep), content.Normal, Owner{
		Input:      input.New(input.DefaultBindings(false), input.Tuning{}),
		Clock:      func() time.Time { return m.now },
		Unsaved:    func() bool { return false },
		Properties: func() { m.forms++ },
	})
	m.frameAfter(0)
	m.viewport.fit(m.Doc.Level())
	return m
}

func (m *maker) frameAfter(dt time.Duration) {
	m.now = m.now.Add(dt)
	m.followInput()
	m.viewport.area = m.layout.arrange(menu.Room{Area: image.Rect(0, 0, 960, 540)}, 2)
}

func (m *maker) send(e input.Event, at image.Point) {
	e.X, e.Y = float64(at.X), float64(at.Y)
	m.Handle(m.owner.Input.Handle(e))
	m.frameAfter(time.Second / 60)
}

func (m *maker) move(path ...image.Point) {
	for _, at := range path {
		m.send(input.Event{Kind: input.MouseMove}, at)
	}
}

const left, right = 0, 2

// stroke presses a mouse button at the first point, moves through the rest, and lets go.
func (m *maker) stroke(button int, path ...image.Point) {
	m.move(path[0])
	m.send(input.Event{Kind: input.MouseDown, ID: button}, path[0])
	m.move(path[1:]...)
	m.send(input.Event{Kind: input.MouseUp, ID: button}, path[len(path)-1])
}

func (m *maker) cell(x, y int32) image.Point { return m.Place(level.Point{X: x, Y: y}) }

func (m *maker) button(label string) image.Point {
	m.t.Helper()
	at, found := m.Find(label)
	if !found {
		m.t.Fatalf("there is no button %q", label)
	}
	return at
}

func (m *maker) use(labels ...string) {
	m.t.Helper()
	for _, label := range labels {
		m.stroke(left, m.button(label))
	}
}

func (m *maker) expect(part string) {
	m.t.Helper()
	if said := m.Speech(); !strings.Contains(said, part) {
		m.t.Errorf("the workbench says %q, want %q in it", said, part)
	}
}

func (m *maker) expectEye(x, y int32, facing level.Degrees) {
	m.t.Helper()
	if at, got := m.Eye(); at != (level.Point{X: x, Y: y}) || got != facing {
		m.t.Errorf("the eye is at %v facing %v, want %d,%d facing %v", at, got, x, y, facing)
	}
}

func TestARoomFollowsTheDragBackAndIsOneStep(t *testing.T) {
	m := making(t)
	m.stroke(left, m.cell(20, 10), m.cell(25, 14), m.cell(22, 12))
	if l := m.Doc.Level(); l.At(level.Point{X: 22, Y: 12}).Shape != level.Floor || l.At(level.Point{X: 25, Y: 14}).Shape != level.Void {
		t.Error("the room does not end where the drag did")
	}
	if m.use("Undo"); m.Doc.CanUndo() {
		t.Error("one undo did not take back the drag")
	}
}

func TestEscapeDropsAStroke(t *testing.T) {
	m := making(t)
	start := m.Doc.Level()
	m.send(input.Event{Kind: input.MouseDown}, m.cell(20, 10))
	m.send(input.Event{Kind: input.KeyDown, Code: "Escape"}, image.Point{})
	if m.send(input.Event{Kind: input.MouseUp}, m.cell(22, 12)); m.Doc.Level() != start {
		t.Error("the stroke was kept")
	}
}

func TestRightDragPansAndRightClickOpensProperties(t *testing.T) {
	m := making(t)
	from, to := m.cell(15, 12), m.cell(17, 13)
	if m.stroke(right, from, to); m.cell(15, 12) != to || m.forms != 0 {
		t.Errorf("a drag to %v left the cell at %v, and opened %d forms", to, m.cell(15, 12), m.forms)
	}
	if m.stroke(right, to); m.forms != 1 {
		t.Errorf("a click opened %d forms", m.forms)
	}
}

func TestAPinchPlacesNoPatrolStop(t *testing.T) {
	m := making(t)
	m.use("Foes")
	m.stroke(left, m.cell(17, 11))
	m.pen.placePatrol()
	for _, phase := range []input.EventKind{input.TouchStart, input.TouchEnd} {
		m.send(input.Event{Kind: phase, ID: 1}, m.cell(13, 13))
		m.send(input.Event{Kind: phase, ID: 2}, m.cell(16, 13))
	}
	m.stroke(left, m.cell(17, 14))
	if stops := m.Doc.Level().Things[0].Patrol; len(stops) != 1 || stops[0] != (level.Point{X: 17, Y: 14}) {
		t.Errorf("the stops are %v, want only the one that was clicked", stops)
	}
}

func TestTheToolAndTheBrushSuitEachOther(t *testing.T) {
	m := making(t)
	m.use("Doors")
	m.expect("Paint, Oak door")
	m.use("Floors", "Carpet")
	m.expect("Room, Carpet")
	m.use("Foes", "Room")
	m.expect("Room, Carpet")
	m.use("Line", "Foes", "Walls")
	m.expect("Line, Stone")
}

func TestThePreviewStaysWhereTheMouseRested(t *testing.T) {
	m := making(t)
	m.move(m.cell(14, 13))
	m.frameAfter(time.Second)
	m.move(m.cell(15, 12), m.cell(16, 11), m.cell(17, 10), m.button("Play here"))
	m.frameAfter(time.Second)
	m.expectEye(14, 13, 0)
}

func TestThePreviewTurnsFromAWallUnlessItWasTurnedToIt(t *testing.T) {
	m := making(t)
	m.stroke(left, m.cell(20, 10), m.cell(25, 12))
	m.expectEye(25, 12, 180)
	m.preview.turn(180)
	m.frameAfter(time.Second)
	m.expectEye(25, 12, 0)
}

func TestSwatchesCanBeMadeOutInARetroPicture(t *testing.T) {
	m := making(t)
	for n, page := range m.layout.toolbox.pages {
		m.layout.toolbox.page = n
		m.layout.arrange(menu.Room{Area: image.Rect(0, 0, 384, 216)}, 1)
		if last := m.layout.buttons[len(m.layout.buttons)-1].box; last.Dx() < leastSwatch {
			t.Errorf("those of %s are %d pixels wide", page.Name, last.Dx())
		}
	}
}
