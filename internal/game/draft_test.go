package game

import (
	"strings"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/request"
)

func (m maker) expectMark(want bool) {
	m.t.Helper()
	m.editor.Show()
	m.frame()
	_, shown := m.editor.Screen.Workbench.Find("Not saved")
	if said := strings.Contains(m.stack.Top().Speech(), "Not saved"); shown != want || said != want {
		m.t.Fatalf("the mark is shown: %v, and spoken: %v; want %v", shown, said, want)
	}
}

// expectQuestion tries to start another level, and declines when asked.
func (m maker) expectQuestion() {
	m.t.Helper()
	l := m.level()
	m.press("Escape")
	m.choose("New level", "Blank room")
	m.expect("confirm")
	if m.choose("Cancel"); m.level() != l {
		m.t.Fatal("the level is gone")
	}
}

func TestALevelWithNoRoomForItsDraftIsMarkedUntilThereIs(t *testing.T) {
	store, old := save.Memory{}, editor.Blank(content.Lab)
	old.Name = "Old"
	for err := error(nil); err == nil; {
		_, err = save.NewVault(store).KeepDraft(save.Draft{}, save.NewDraft(old, time.Unix(1, 0)))
	}
	m := inEditor(t, Config{Store: store}, laptop)
	m.press("Escape")
	m.choose("New level", "Blank room")
	m.expectMark(false)
	m.stroke(m.cell(20, 10), m.cell(22, 12))
	m.Speech()
	m.wait(time.Second)
	if said, _ := m.Speech(); !strings.Contains(said, "Not saved") {
		t.Errorf("a screen reader is left with %q", said)
	}
	m.expectMark(true)
	m.picture("editor-unsaved")
	m.expectQuestion()
	m.expectMark(true)
	m.use("Not saved")
	m.picture("editor-unsaved-menu")
	m.choose("Drafts", "Old", "Delete", "Delete")
	m.expectMark(false)
}

func TestALevelWhoseDraftIsDeletedIsNotLostUnasked(t *testing.T) {
	m := inEditor(t, Config{Store: save.Memory{}}, laptop)
	m.stroke(m.cell(20, 10), m.cell(22, 12))
	m.press("Escape")
	m.choose("Drafts", "Untitled", "Delete", "Delete")
	m.wait(time.Second)
	m.expectMark(true)
	m.expectQuestion()
	m.expectMark(true)
	m.press("Escape")
	m.choose("Keep as a draft")
	m.expectMark(false)
}

func TestQuittingAsksBeforeItLosesALevel(t *testing.T) {
	m := inEditor(t, Config{Store: save.Memory{}, Desktop: true}, laptop)
	m.stroke(m.cell(20, 10), m.cell(22, 12))
	m.press("Escape")
	m.choose("Drafts", "Untitled", "Delete", "Delete")
	if m.Quit(); len(m.requests(request.Quit)) > 0 {
		t.Fatal("the game quit unasked")
	}
	if m.choose("Quit"); len(m.requests(request.Quit)) != 1 {
		t.Error("the game did not quit when told to")
	}
}

func TestAStrokeEndsWhenFocusIsLost(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	mouse := func(kind input.EventKind, x, y int32) {
		at := m.cell(x, y).Mul(m.display.Scale)
		m.send(input.Event{Kind: kind, X: float64(at.X), Y: float64(at.Y)})
		m.frame()
	}
	m.use("Foes")
	mouse(input.MouseDown, 16, 10)
	m.send(input.Event{Kind: input.FocusLost})
	if mouse(input.MouseMove, 18, 10); len(m.level().Things) != 1 || m.editor.Screen.Workbench.Doc.Trying() {
		t.Errorf("the level has %d guards, want the one that was placed, kept", len(m.level().Things))
	}
}

func TestTheEditorTellsOfAFileThatIsNotUTF8(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	m.Open("a.toml", []byte("format = 1\nname = 'Caf\xe9'\nmap = '''\n###\n#PX\n###'''"))
	m.expectNotice("2:12: this character is not UTF-8")
}

func TestPlayHereStartsOnTheNearestFreeFloor(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	m.Open("pillar.txt", []byte("#####\n#P.I#\n#...X\n#####"))
	m.frame()
	m.press("ArrowRight", "ArrowRight", "KeyC")
	m.until("playing")
	if s := m.State(); s.X != 2.5 || s.Y != 1.5 {
		t.Errorf("play began at %v,%v", s.X, s.Y)
	}
}

func TestTheBrushFollowsTheTheme(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	m.press("KeyL")
	m.choose("Theme")
	m.press("Escape")
	m.frame()
	m.stroke(m.cell(20, 10), m.cell(22, 12))
	m.use("Walls")
	m.stroke(m.cell(15, 10))
	usual := level.PaletteOf(content.Foundry)
	if floor, wall := m.level().At(level.Point{X: 21, Y: 11}).Floor, m.level().At(level.Point{X: 15, Y: 10}).Material; floor != usual.Floor || wall != usual.Walls[0] {
		t.Errorf("the foundry was drawn in %v and %v", floor, wall)
	}
	m.use("Undo", "Undo", "Undo")
	m.expectSpeech("Room, Stone")
}

func TestAFingerCanHitEverySwatchOnANarrowPhone(t *testing.T) {
	m := inEditor(t, Config{Touch: true}, Window{W: 640, H: 1136, Ratio: 2})
	for _, page := range [][3]string{{"Walls", "Stone", "Brick"}, {"Items", "Red key", "Blue key"}, {"Start/Exit", "Start", "Exit switch"}} {
		m.use(page[0])
		first, _ := m.editor.Screen.Workbench.Find(page[1])
		second, _ := m.editor.Screen.Workbench.Find(page[2])
		if pitch := (second.X - first.X) * m.display.Scale / 2; pitch < 38 {
			t.Errorf("the swatches of %s are %d CSS pixels apart", page[0], pitch)
		}
	}
}
