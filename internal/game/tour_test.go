package game

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/making"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/sim"
)

// A tourist goes through every screen.
type tourist struct {
	*player
	// see is called at each sight, with words that must be in it.
	see func(sight string, words ...string)
}

// tour visits every screen, and returns their names.
func tour(t *testing.T, see func(p *player, sight string, words []string)) (screens []string) {
	adopt := func(p *player) tourist {
		return tourist{p, func(sight string, words ...string) {
			screens = append(screens, p.State().Screen)
			see(p, sight, words)
		}}
	}
	guide := func(c Config) tourist { return adopt(launch(t, c)) }
	folders := []Folder{{Title: "Levels", Files: fstest.MapFS{"the-undercroft-of-the-drowned-bellfounder.toml": {}}}}
	desktop := guide(Config{Desktop: true, Folders: folders})
	desktop.menus()
	desktop.options()
	desktop.campaign()
	desktop.workshop()
	guide(Config{Level: wordyLevel(t)}).crowdedFight()
	guide(Config{}).episodes()
	guide(Config{}).endless()
	guide(Config{}).company()
	guide(Config{}).replays()
	guide(Config{}).races()
	guide(Config{}).online(adopt)
	return screens
}

// look sees the screen under its own name.
func (p tourist) look() { p.see(p.State().Screen) }

// visit chooses each item in turn, and looks at where it leads.
func (p tourist) visit(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.choose(label)
		p.look()
	}
}

// glance visits each item, and comes back.
func (p tourist) glance(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.visit(label)
		p.back(1)
	}
}

// peek looks at what each key opens, and comes back.
func (p tourist) peek(keys ...string) {
	for _, key := range keys {
		p.press(key)
		p.look()
		p.back(1)
	}
}

func (p tourist) back(screens int) { p.press(slices.Repeat([]string{"Escape"}, screens)...) }

func (p tourist) menus() {
	p.see("title-first")
	p.wait(2 * time.Second)
	p.look()
	p.back(1)
	p.look()
	p.glance("Campaign", "Records")
	p.visit("Endless and more", "Type a seed")
	p.back(2)
}

func (p tourist) options() {
	p.visit("Settings")
	p.glance("Picture", "Sound", "Accessibility", "Racing", "Restore defaults")
	p.back(1)
	p.visit("Controls", "Keys and buttons", "Fire", "Add a control")
	p.press("KeyE")
	p.see("conflict")
	p.choose("! E")
	p.back(4)
	p.plugRawPad(0)
	p.look()
	p.back(1)
}

func (p tourist) campaign() {
	p.press("Enter")
	p.frame()
	p.look()
	p.choose("Begin")
	p.director.ShowLoading()
	p.look()
	p.until("playing")
	p.hold("KeyW", time.Second)
	p.press("KeyE", "KeyT")
	p.hold("KeyW", 3*time.Second)
	p.look()
	p.press("F3")
	p.see("profiler")
	p.press("F3")
	p.peek("Tab", "F2")
	p.press("F6", "Escape")
	p.look()
	p.glance("Save")
	p.visit("Load", "Quick save")
	p.outcomes("")
	p.director.ShowEnding(p.stages.Current.Game())
	p.wait(play.Daybreak)
	p.see("dawn")
	p.press("Enter")
	p.see("ending", "Go on or Main menu")
	p.choose("Main menu")
	p.expect("menu")
}

func (p tourist) outcomes(prefix string) {
	for _, outcome := range []sim.Outcome{sim.Died, sim.Won} {
		p.director.Restart()
		p.end(outcome)
		p.wait(5 * time.Second)
		p.see(prefix + p.State().Screen)
	}
}

func (p tourist) workshop() {
	p.visit("Level editor")
	for page := range 11 {
		p.press("Tab")
		p.see(fmt.Sprint("palette-", page))
	}
	p.editor.Screen.Draft.Fault = making.ErrDraftGone
	p.frame()
	p.see("not-saved", "Not")
	p.editor.Screen.Draft.Fault = nil
	p.peek("KeyI", "KeyL", "KeyK")
	p.editor.Screen.ShowProblems("The proof")
	p.look()
	p.back(1)
	p.press("KeyB")
	p.until("bot")
	p.look()
	p.back(1)
	p.press("KeyP")
	p.until("playing")
	p.end(sim.Won)
	p.wait(5 * time.Second)
	p.see("trial-won")
	p.press("Enter")

	p.editor.EditCopy(wordyLevel(p.t))
	p.press("ArrowRight", "ArrowRight", "Delete") // a change makes it a draft
	p.see("wordy-editor")
	p.wiredCells()
	p.editor.Screen.Workbench.GoTo(wordyLift)
	p.press("KeyI")
	p.see("wordy-lift")
	p.back(1)
	p.press("KeyL")
	p.see("wordy-level")
	p.choose("Story")
	p.see("wordy-text")
	p.back(1)
	p.levelPages()
	p.back(1)
	p.frame()
	p.press("Tab", "Tab", "Tab", "Tab", "KeyQ", "Space")
	p.see("own-enemy-placed")
	p.peek("KeyI")
	p.back(1)
	p.look()
	p.glance("New level", "Open a file", "Keys")
	p.visit("Drafts", wordyName)
}

// levelPages goes through the pages of the level's form.
func (p tourist) levelPages() {
	page := func(sight string, labels ...string) {
		p.choose(labels...)
		p.see(sight)
		p.back(1)
	}
	page("level-look", "Look and sound", "Own fog")
	page("level-goal", "Goals and answers", "Add a goal")
	page("level-answer", "Add an answer")
	page("level-delay", "Add a delay")
	page("level-links")
	p.choose("Own enemies", "Add an enemy")
	p.rewrite("Bellfounder's Apprentice")
	page("level-enemy", "Like a guard", "Add an attack")
	page("level-enemies")
}

// wiredCells looks at a wire that is half laid, and at the properties of wired cells.
func (p tourist) wiredCells() {
	p.press(slices.Repeat([]string{"Tab"}, 10)...)
	p.press("Space")
	p.see("wire-begun")
	p.press("ArrowLeft", "Space", "KeyI")
	p.see("wired-door")
	p.back(1)
	p.press("ArrowRight", "KeyI")
	p.choose("Trigger 1")
	p.see("trigger")
	p.back(2)
}

const (
	wordyName   = "The Undercroft of the Drowned Bellfounder and his Nine Unfortunate Apprentices"
	wordyPrompt = "The bellfounder wakes. Keep moving, and leave by the door behind you."
)

// wordyLevel has a name that is about as long as can be, a long story, and a boss beyond a door.
func wordyLevel(t testing.TB) *level.Level {
	l := parse(t, `
		#########
		#..g....#
		#PD+...MX
		#...h...#
		#########`)
	l.Name, l.Story = wordyName, strings.Repeat("Nobody has rung the bell since the water rose. ", 12)
	l.Facing, l.Prompts = 0, []level.Prompt{{Text: wordyPrompt}}
	l.Cells[l.Index(wordyLift)].Travel = level.Tile + 1
	return l
}

var wordyLift = level.Point{X: 1, Y: 3}

// crowdedFight has all that play can show at once, in each way that it can be shown.
func (p tourist) crowdedFight() {
	p.see("wordy-title")
	p.choose("Story")
	p.see("wordy-story")
	p.back(1)
	p.choose("Play")
	p.until("playing")
	s, w := p.settings, p.stages.Current.World
	s.Captions, s.Minimap, w.Options.Invulnerable, w.Player(0).Score = true, true, true, 999_999
	s.Timer = true
	p.see("at-a-door", "Open")
	p.hold("Space", time.Second)
	captions := p.stages.Current.Sounds.Captions()
	if len(captions) < 2 || w.Boss() == nil {
		p.t.Fatalf("the fight has the captions %v and the boss %v", captions, w.Boss())
	}
	p.stages.Current.HUD.Observe([]sim.Event{
		{Kind: sim.SecretFound}, {Kind: sim.WeaponFound, Weapon: content.Rifle}, {Kind: sim.Refused, Refusal: sim.WrongSide},
		{Kind: sim.Refused, Refusal: sim.NeedsKey, Key: content.RedKey}, {Kind: sim.Prompted},
	})
	words := []string{"bellfounder", "triangle", captions[len(captions)-1].Text}
	p.see("fight", words...)
	s.HUD, s.LeftHanded = save.HUDClassic, true
	p.see("fight-classic", words...)
	p.stack.Top().(*play.Screen).Poised = true
	p.see("fight-poised", "Move")
	p.settings.HideHUD = true
	p.see("fight-bare", "Move")
	for _, key := range []string{"Tab", "Escape"} {
		p.press(key)
		p.see("wordy-" + p.State().Screen)
		p.back(1)
	}
	p.director.ShowLoading()
	p.see("wordy-loading")
	p.outcomes("wordy-")
	p.director.Restart()
	p.lobby.ShowTitle()
	p.see("wordy-title-again", "Continue")
}

// screenNames returns the name of every screen in the screens' source: each is a literal in a [screen.Traits], or the
// argument for a parameter called name, of a function that makes a list.
func screenNames(t *testing.T) (names []string) {
	nameArgument := map[string]int{"showForm": 0, "page": 1}
	add := func(e ast.Expr) {
		if literal, ok := e.(*ast.BasicLit); ok {
			name, _ := strconv.Unquote(literal.Value)
			names = append(names, name)
		}
	}
	shared, _ := filepath.Glob("../screen/*.go")
	grouped, _ := filepath.Glob("../screen/*/*.go")
	paths := slices.Concat(shared, grouped)
	for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.CallExpr:
				if i, ok := nameArgument[lastName(n.Fun)]; ok && i < len(n.Args) {
					add(n.Args[i])
				} else if lastName(n.Fun) == "NewList" {
					add(n.Args[len(n.Args)-3]) // before the title and the items
				}
			case *ast.CompositeLit:
				for _, e := range n.Elts {
					if field, ok := e.(*ast.KeyValueExpr); ok && lastName(n.Type) == "Traits" && lastName(field.Key) == "Name" {
						add(field.Value)
					}
				}
			}
		}
	}
	return names
}

// lastName returns the b of a.b, or of b alone.
func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.Ident:
		return e.Name
	}
	return ""
}
