package game

import (
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/request"
)

// A maker is a player in the editor.
type maker struct {
	*player
	finger bool
}

func inEditor(t testing.TB, c Config, w Window) maker {
	m := maker{launch(t, c), c.Touch}
	m.Resize(w)
	m.lobby.ShowMainMenu()
	m.choose("Level editor")
	if m.finger {
		m.input.Last = input.Touch
	}
	m.frame()
	m.expect("editor")
	return m
}

var laptop = Window{W: 960, H: 540}

func (m maker) level() *level.Level { return m.editor.Screen.Workbench.Doc.Level() }

// stroke presses at the first point of the frame, moves through the rest, and lets go.
func (m maker) stroke(path ...image.Point) {
	kinds := [...]input.EventKind{input.MouseDown, input.MouseMove, input.MouseUp}
	if m.finger {
		kinds = [...]input.EventKind{input.TouchStart, input.TouchMove, input.TouchEnd}
	}
	send := func(kind input.EventKind, p image.Point) {
		m.send(input.Event{Kind: kind, X: float64(p.X * m.display.Scale), Y: float64(p.Y * m.display.Scale)})
		m.frame()
	}
	send(kinds[0], path[0])
	for _, p := range path[1:] {
		send(kinds[1], p)
	}
	send(kinds[2], path[len(path)-1])
}

func (m maker) cell(x, y int32) image.Point {
	return m.editor.Screen.Workbench.Place(level.Point{X: x, Y: y})
}

func (m maker) use(labels ...string) {
	m.t.Helper()
	for _, label := range labels {
		at, found := m.editor.Screen.Workbench.Find(label)
		if !found || !at.In(m.display.Safe) {
			m.t.Fatalf("no button %q is on the screen", label)
		}
		m.stroke(at)
	}
}

func (m maker) expectSpeech(part string) {
	m.t.Helper()
	if said := m.stack.Top().Speech(); !strings.Contains(said, part) {
		m.t.Fatalf("the screen says %q, want %q in it", said, part)
	}
}

// lockOut draws a second room north of the first, with the exit and a key in it behind that key's door.
func (m maker) lockOut() {
	m.stroke(m.cell(13, 8), m.cell(14, 7), m.cell(17, 6))
	m.use("Doors", "Red door")
	m.stroke(m.cell(15, 9))
	m.use("Red key")
	m.stroke(m.cell(14, 7))
	m.use("Start/Exit", "Exit pad")
	m.stroke(m.cell(17, 7))
	m.use("Walls")
	m.stroke(m.cell(19, 12))
}

func TestALevelIsDrawnMendedAndSharedByMouseAndByTouch(t *testing.T) {
	for name, w := range map[string]Window{
		"laptop": {W: 1280, H: 720}, "phone": {W: 2532, H: 1170, Ratio: 3}, "upright": {W: 1170, H: 2532, Ratio: 3},
	} {
		t.Run(name, func(t *testing.T) {
			m := inEditor(t, Config{Touch: w.Ratio > 1}, w)
			m.picture("editor-" + name + "-blank")
			m.lockOut()
			m.expectSpeech("Cannot be won")
			m.use("Doors")
			m.picture("editor-" + name + "-problem")
			m.use("Share")
			m.expect("problems")
			m.picture("editor-" + name + "-list")
			m.press("Escape")
			m.use("Select")
			m.stroke(m.cell(14, 7), m.cell(17, 13))
			m.expectSpeech("Can be won")
			m.stroke(m.cell(15, 9))
			m.expect("properties")
			m.picture("editor-" + name + "-properties")
			m.choose("Done")
			m.frame()
			m.use("Share")
			m.choose("Copy a link")
			if got, err := level.ParseCode(string(m.requests(request.CopyLink)[0].Data)); !reflect.DeepEqual(got, m.level()) {
				t.Errorf("the link holds another level: %v", err)
			}
		})
	}
}

func TestKeysAloneBuildAndUndo(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	start := m.level()
	m.press("ArrowLeft", "Space", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp", "Space")
	if m.level().At(level.Point{X: 9, Y: 11}).Shape != level.Floor || m.level().At(level.Point{X: 8, Y: 10}).Shape != level.Wall {
		t.Fatal("Space, arrows and Space drew no walled room")
	}
	m.press("Tab", "Tab", "Tab", "KeyE", "Space", "KeyI")
	m.choose("Ambush", "Trait", "On easy", "Add patrol stops")
	m.frame()
	m.press("ArrowDown", "Space", "Escape")
	want := []level.Thing{{
		Kind: content.Hound, At: level.Point{X: 9, Y: 11}, Ambush: true, Patrol: []level.Point{{X: 9, Y: 12}}, Skip: [4]bool{true},
		Trait: content.Armoured,
	}}
	if !reflect.DeepEqual(m.level().Things, want) {
		t.Fatalf("got %+v, want %+v", m.level().Things, want)
	}
	if m.press("KeyZ", "Undo", "KeyZ", "KeyZ"); !reflect.DeepEqual(m.level(), start) {
		t.Error("four undos did not lead back to the start")
	}
}

func TestTheLevelFormIsOneStepAndLosesNothingOnTheWay(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	start := m.level()
	m.press("KeyL")
	m.picture("editor-level")
	m.seek("Width")
	for _, key := range [...]string{"ArrowLeft", "ArrowRight"} {
		for range 16 {
			m.press(key)
		}
	}
	if !reflect.DeepEqual(m.level(), start) {
		t.Error("narrowing the map and widening it again changed it")
	}
	m.choose("Theme", "Exit", "Name")
	m.send(input.Event{Kind: input.Typed, Text: "../<b>Ünder croft"})
	m.press("Enter", "Escape", "Escape")
	m.choose("Save as a file")
	file := m.requests(request.SaveFile)[0]
	l, err := level.Parse(file.Name, file.Data)
	if err != nil || file.Name != "b-ünder-croft.toml" || l.Theme != content.Foundry || l.Exit != level.Clear {
		t.Fatalf("saved %s: %v\n%s", file.Name, err, file.Data)
	}
	if m.press("Escape", "KeyZ"); !reflect.DeepEqual(m.level(), start) {
		t.Error("one undo did not take back the form")
	}
}

func TestASecondFingerZoomsAndDrawsNothing(t *testing.T) {
	m := inEditor(t, Config{Touch: true}, laptop)
	start, before := m.level(), m.cell(1, 0).X-m.cell(0, 0).X
	for _, e := range []input.Event{
		{Kind: input.TouchStart, ID: 1, X: 200, Y: 150}, {Kind: input.TouchStart, ID: 2, X: 300, Y: 150},
		{Kind: input.TouchMove, ID: 2, X: 400, Y: 150}, {Kind: input.TouchEnd, ID: 2}, {Kind: input.TouchEnd, ID: 1},
	} {
		m.send(e)
		m.frame()
	}
	if after := m.cell(1, 0).X - m.cell(0, 0).X; m.level() != start || after != 2*before {
		t.Errorf("a cell went from %d to %d pixels; the level is the same: %v", before, after, m.level() == start)
	}
}

func TestTrialsComeBackToTheEditorAndSaveNothing(t *testing.T) {
	m := inEditor(t, Config{}, Window{W: 320, H: 200})
	m.press("ArrowUp", "ArrowRight", "KeyC")
	m.until("playing")
	if s := m.State(); s.X != 14.5 || s.Y != 11.5 {
		t.Errorf("play from the cursor began at %v,%v", s.X, s.Y)
	}
	m.hold("KeyW", time.Second)
	m.press("F6", "KeyP")
	m.expect("editor")
	m.press("KeyB")
	m.until("bot")
	m.wait(4 * time.Second)
	m.expect("won")
	m.press("Enter")
	m.expect("editor")
	if m.Suspend(); len(m.progress.Slots()) > 0 {
		t.Error("a trial was saved")
	}
}

func TestADraftSurvivesACrashAndAnotherTab(t *testing.T) {
	store := save.Memory{}
	first := inEditor(t, Config{Store: store}, laptop)
	first.lockOut()
	first.wait(time.Second / 2)
	second := inEditor(t, Config{Store: store}, laptop)
	if !reflect.DeepEqual(second.level(), first.level()) {
		t.Fatal("the editor did not open with the draft")
	}
	for i, m := range []maker{first, second} {
		m.use("Floors", "Carpet")
		m.stroke(m.cell(14+int32(i), 11))
		m.Suspend()
	}
	if drafts, err := save.NewVault(store).Drafts(); len(drafts) != 2 {
		t.Errorf("two tabs left %d drafts, want one each: %v", len(drafts), err)
	}
}

func TestAFilesCommentsAndRegionsSurviveEditingAndADraft(t *testing.T) {
	const comment = "# The Hall, by \"Zoë\"\n\n# [CC0]\n"
	const regions = "\n# The hall\n[[region]]\nroom = [13, 12]\ngloom = 0\n\n[[region]]\nfrom = [12, 10]\nfloor = \"mesh\"\n"
	store := save.Memory{}
	first := inEditor(t, Config{Store: store}, laptop)
	first.Open("hall.toml", []byte(comment+string(level.Encode(first.level()))+regions))
	first.frame()
	first.lockOut()
	first.Suspend()
	for _, m := range []maker{first, inEditor(t, Config{Store: store}, laptop)} {
		m.editor.Show()
		m.press("Escape")
		m.choose("Save as a file")
		got := string(m.requests(request.SaveFile)[0].Data)
		if !strings.HasPrefix(got, comment) || !strings.HasSuffix(got, regions) || !strings.Contains(got, "#R#") {
			t.Errorf("saved\n%s", got)
		}
	}
}

func TestTheEditorOpensFilesSeedsAndTheCampaign(t *testing.T) {
	const shut = "#####\n#PR.X\n#####"
	folder := Folder{Title: "Here", Files: fstest.MapFS{"old/shut.txt": {Data: []byte(shut)}}}
	m := inEditor(t, Config{Desktop: true, Folders: []Folder{folder}}, laptop)
	m.press("Escape")
	m.picture("editor-menu")
	m.choose("Open a file", "old/", "shut.txt")
	m.expectSpeech("Cannot be won")
	m.press("Escape")
	m.choose("New level", "Maze from a seed")
	m.press("Enter")
	m.expectSpeech("Can be won")
	m.press("Escape")
	m.choose("New level", m.progress.LevelTitle(campaign.Episode(), 1))
	m.expectSpeech("Can be won")
	m.frame()
	m.use("Foes")
	m.picture("editor-campaign")
	m.press("Equal", "Equal", "Equal", "Equal", "Tab", "Tab")
	m.picture("editor-zoomed")
}

func TestPastedCodesPlayAndBadLinksAreExplained(t *testing.T) {
	p := launch(t, Config{})
	code := level.Code(parse(t, corridor))
	for fragment, why := range map[string]string{
		code[:30]: "cut short", code[:20] + "Z" + code[21:]: "altered", "gloom7-x": "newer release",
		level.Code(parse(t, "#####\n#PR.X\n#####")): "red key",
	} {
		p.Follow("#" + fragment)
		p.expectNotice(why)
		p.expect("title")
	}
	p.Paste("shopping list")
	p.expectNotice("no level code")
	p.send(input.Event{Kind: input.Typed, Text: code[:25] + "\n " + code[25:]})
	p.choose("Play")
	p.until("playing")
}

func TestALinkPutsItsLevelOnTheTitleToPlayOrEdit(t *testing.T) {
	m, l := maker{player: launch(t, Config{})}, parse(t, corridor)
	l.Name, l.Story = "Cellar", strings.Repeat("Nobody has been down here since the flood. ", 4)+"Go."
	m.Resize(laptop)
	m.Follow("#" + level.Code(l))
	m.picture("editor-link")
	m.press("Escape")
	if m.choose("Edit a copy"); !reflect.DeepEqual(m.level(), l) {
		t.Errorf("the editor holds %+v", m.level())
	}
}

func TestReloadKeepsThePlaceAndTheLastGoodVersion(t *testing.T) {
	p := playing(t, corridor, nil)
	p.hold("KeyW", time.Second/2)
	x := int(p.State().X)
	p.Reload("a.txt", []byte(strings.Replace(corridor, "E", "é", 1)))
	p.expectNotice("a.txt:3:")
	p.expect("playing")
	p.Reload("a.txt", []byte(strings.Replace(corridor, ".E", "+E", 1)))
	p.until("playing")
	if got := int(p.State().X); got != x || x == 1 || len(p.stages.Current.World.Level.Things) != 1 {
		t.Errorf("the player went from column %d to %d, in a level of %d things", x, got, len(p.stages.Current.World.Level.Things))
	}
}

func TestAnIdleEditorAllocatesNothing(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	m.lockOut()
	for range 30 {
		m.frame()
	}
	if n := testing.AllocsPerRun(10, m.frame); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestNoInputBreaksTheEditor(t *testing.T) {
	keys := strings.Fields(`Space Enter Escape ArrowUp ArrowDown ArrowLeft ArrowRight ArrowRight Delete KeyI KeyI KeyL KeyN
		KeyE KeyZ KeyY KeyR Tab Equal Minus Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8`)
	pointers := []input.EventKind{
		input.MouseDown, input.MouseMove, input.MouseUp, input.TouchStart, input.TouchMove, input.TouchEnd, input.TouchCancel,
	}
	m, r := inEditor(t, Config{}, Window{W: 480, H: 270}), rand.New(rand.NewPCG(1, 2))
	s := m.editor.Screen
	start := s.Workbench.Doc.Level()
	for range 20_000 {
		switch name := m.State().Screen; {
		case !slices.Contains([]string{"editor", "level", "properties"}, name):
			m.editor.Show()
		case r.IntN(200) == 0:
			m.paint()
		case r.IntN(2) == 0:
			key := keys[r.IntN(len(keys))]
			m.down(key)
			m.up(key)
		default:
			m.send(input.Event{Kind: pointers[r.IntN(len(pointers))], ID: r.IntN(2), X: r.Float64() * 480, Y: 20 + r.Float64()*250})
		}
	}
	steps := 0
	for s.Workbench.Doc.Keep(); s.Workbench.Doc.CanUndo(); steps++ {
		s.Workbench.Doc.Undo()
	}
	if steps < 20 || !reflect.DeepEqual(s.Workbench.Doc.Level(), start) {
		t.Errorf("%d steps undone, and the level is as it began: %v", steps, reflect.DeepEqual(s.Workbench.Doc.Level(), start))
	}
}

// BenchmarkEditorDrag times a whole frame of a stroke on a 256x256 level, zoomed right out.
func BenchmarkEditorDrag(b *testing.B) {
	l, err := levelgen.Generate(levelgen.Recipe{Seed: 1, W: level.MaxSide, H: level.MaxSide})
	if err != nil {
		b.Fatal(err)
	}
	m := inEditor(b, Config{}, laptop)
	m.editor.EditCopy(l)
	m.frame()
	from := m.cell(100, 100)
	m.send(input.Event{Kind: input.MouseDown, X: float64(from.X), Y: float64(from.Y)})
	for i := 0; b.Loop(); i++ {
		m.send(input.Event{Kind: input.MouseMove, X: float64(from.X + 10 + i%2*10), Y: float64(from.Y + 10)})
		m.frame()
	}
}

// picture writes the screen to a file, if pictures were asked for.
func (m maker) picture(name string) {
	if *pictures != "" {
		for range 40 {
			m.frame()
		}
		writePicture(m.t.(*testing.T), name, m.display.Frame)
	}
}
