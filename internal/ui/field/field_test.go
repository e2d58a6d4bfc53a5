package field

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/art/font"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/ui/menu"
)

// A writer works a dialog, which is drawn after everything that they do.
type writer struct {
	*Dialog
	t         *testing.T
	canvas    *gfx.Canvas
	frame     *picture.Image
	clipboard string
}

func write(t *testing.T, q Question, device input.Device) *writer {
	w := &writer{t: t, canvas: gfx.New(), frame: picture.New(320, 200)}
	w.Dialog = New(q, Host{
		Copy: func(text string) { w.clipboard = text }, Paste: func() { w.types(w.clipboard) }, ShowKeyboard: func() {},
	}, device)
	w.paint()
	return w
}

func story(text string) Question {
	return Question{Title: "Story", Text: text, Limit: 2000, Lines: true}
}

func (w *writer) paint() {
	w.canvas.Begin(w.frame, 1)
	w.Draw(w.canvas, menu.Room{Area: w.canvas.Bounds()})
}

func (w *writer) do(in input.Intent) {
	w.Handle(in, 0)
	w.paint()
}

func (w *writer) types(text string) { w.do(input.Intent{Text: text}) }

// strike presses keys, each written as "Shift+Ctrl+ArrowLeft".
func (w *writer) strike(keys string) {
	for key := range strings.FieldsSeq(keys) {
		var e input.Edit
		for e.Code = range strings.SplitSeq(key, "+") {
			e.Held |= map[string]input.Modifiers{"Shift": input.Shift, "Ctrl": input.Ctrl, "Alt": input.Alt, "Meta": input.Meta}[e.Code]
		}
		w.Edit(e)
		w.paint()
	}
}

func (w *writer) pointer(finger bool, path ...image.Point) {
	at := func(phase input.Phase, p image.Point) {
		w.do(input.Intent{Pointer: input.Pointer{Phase: phase, Finger: finger, X: float64(p.X), Y: float64(p.Y)}})
	}
	at(input.Landed, path[0])
	for _, p := range path[1:] {
		at(input.Moved, p)
	}
	at(input.Lifted, path[len(path)-1])
}

// at returns where a place in the text is drawn.
func (w *writer) at(place int) image.Point {
	return gfx.Middle(w.box.stretch(w.box.lineOf(place), place, place))
}

// expect compares the text, written with | for the caret and ^ for the other end of a selection.
func (w *writer) expect(want string) {
	w.t.Helper()
	f := w.Field()
	got := f.Text[:f.Caret] + "|" + f.Text[f.Caret:]
	if at := f.Anchor; at != f.Caret {
		if at > f.Caret {
			at++
		}
		got = got[:at] + "^" + got[at:]
	}
	if got != want {
		w.t.Errorf("the field holds %q, want %q", got, want)
	}
}

func TestKeysMoveSelectAndErase(t *testing.T) {
	const text = "один two\nit's late"
	for keys, want := range map[string]string{
		"End":                                       "один two\nit's late|",
		"Home ArrowLeft":                            "один two|\nit's late",
		"Ctrl+Home ArrowRight Delete":               "о|ин two\nit's late",
		"Ctrl+ArrowLeft Alt+ArrowLeft":              "один two\n|it's late",
		"Shift+Ctrl+ArrowLeft":                      "один two\nit's |late^",
		"Shift+Home ArrowRight":                     "один two\nit's late|",
		"Shift+ArrowLeft Shift+ArrowLeft ArrowLeft": "один two\nit's la|te",
		"Home Shift+ArrowUp Backspace":              "|it's late",
		"Ctrl+Backspace Enter":                      "один two\nit's \n|",
		"Meta+Backspace":                            "один two\n|",
		"Meta+ArrowUp Ctrl+Delete":                  "| two\nit's late",
		"PageUp":                                    "|один two\nit's late",
		"Ctrl+KeyA Delete Undo":                     "^один two\nit's late|",
		"Backspace Backspace Undo Again":            "один two\nit's la|",
	} {
		t.Run(keys, func(t *testing.T) {
			w := write(t, story(text), input.Keyboard)
			w.strike(keys)
			w.expect(want)
		})
	}
}

func TestUpAndDownKeepTheirColumnPastAShortLine(t *testing.T) {
	w := write(t, story("abcdef\na\nabcd"), input.Keyboard)
	w.strike("ArrowUp ArrowUp")
	w.expect("abcd|ef\na\nabcd")
}

func TestTypingReplacesASuggestionUntilTheCaretIsMoved(t *testing.T) {
	w := write(t, Question{Text: "Cellar", Limit: 10}, input.Keyboard)
	w.types("x")
	w.expect("x|")
	w.strike("Undo End")
	w.types("\n\x1b2 and more")
	w.expect("Cellar 2 a|")
}

func TestUndoTakesBackAWordAtATime(t *testing.T) {
	w := write(t, story(""), input.Keyboard)
	for _, r := range "two words" {
		w.types(string(r))
	}
	w.strike("Undo")
	w.expect("two|")
}

func TestCutTextCanBePasted(t *testing.T) {
	w := write(t, story("one two"), input.Keyboard)
	w.strike("Shift+Ctrl+ArrowLeft Ctrl+KeyX Home")
	w.types(w.clipboard)
	w.expect("two|one ")
}

func TestOfferedTextIsSelectedAndCannotBeChanged(t *testing.T) {
	w := write(t, Question{Text: "gloom1-", Lines: true, ReadOnly: true}, input.Keyboard)
	w.types("x")
	w.strike("Backspace Ctrl+KeyX")
	if w.expect("|gloom1-^"); w.clipboard != "gloom1-" {
		t.Errorf("copied %q", w.clipboard)
	}
}

func TestCompositionIsReplacedUntilItIsSettled(t *testing.T) {
	w := write(t, story("a"), input.Keyboard)
	for _, text := range []string{"", "de", "でぐ", "でぐ", "出口"} {
		w.Edit(input.Edit{Kind: input.Compose, Text: text})
		w.expect("a" + text + "|")
	}
	w.Edit(input.Edit{Kind: input.Compose})
	w.types("出口")
	w.expect("a出口|")
}

func TestLimitCutsWhatAHostAddsAndNotWhatWasThere(t *testing.T) {
	w := write(t, Question{Text: "ая", Limit: 4}, input.Keyboard)
	if r := w.Edit(input.Edit{Kind: input.Rewrite, Text: "абвгя", Anchor: 8, Caret: 8}); r != menu.Refused {
		t.Error("nothing told that the text was cut")
	}
	w.expect("абв|я")
}

func TestPointersPlaceTheCaretAndSelect(t *testing.T) {
	for _, finger := range []bool{false, true} {
		w := write(t, story("one two\nthree"), input.Keyboard)
		w.pointer(finger, w.at(5))
		w.expect("one t|wo\nthree")
		w.pointer(finger, w.at(5))
		w.expect("one ^two|\nthree")
		w.Update(time.Second)
		w.pointer(finger, w.at(1), w.at(6), w.at(10))
		w.expect("o^ne two\nth|ree")
	}
}

func TestLongTextScrollsToTheCaretAndUnderAFinger(t *testing.T) {
	w := write(t, story(strings.Repeat("Nobody has been down here since the flood. ", 45)), input.Keyboard)
	for _, keys := range []string{"End", "PageUp PageUp", "Ctrl+Home"} {
		if w.strike(keys); !w.Field().CaretBox.In(w.Field().Box) {
			t.Errorf("after %s the caret is out of sight", keys)
		}
	}
	low := w.at(w.box.starts[3])
	if w.pointer(true, low, w.at(w.box.starts[2]), w.at(0)); w.box.top != 3 || w.box.anchor != w.box.caret {
		t.Errorf("a swipe of 3 lines scrolled %d and selected %q", w.box.top, w.box.selected())
	}
}

// pick goes to a key of the keypad by the D-pad alone, if it is there, and presses it.
func (w *writer) pick(name string) (found bool) {
	k := &w.keys
	goal := slices.IndexFunc(k.keys, func(b key) bool { return b.name == name })
	if goal < 0 {
		return false
	}
	for k.keys[k.focus].row != k.keys[goal].row {
		w.Handle(input.Intent{Pressed: input.Down.Set()}, 0)
	}
	for k.focus != goal {
		w.Handle(input.Intent{Pressed: input.Right.Set()}, 0)
	}
	w.do(input.Intent{Pressed: input.Confirm.Set(), Control: input.PadA})
	return true
}

func TestAPadCanWriteEveryAlphabetAndAllPunctuation(t *testing.T) {
	want := "Wyjście, Ёж і ґанок, Έξοδος\n"
	for r := ' '; r <= '~'; r++ {
		want += string(r)
	}
	w := write(t, story(""), input.Pad)
	for _, r := range want {
		if w.shift != unicode.IsUpper(r) {
			w.pick("Shift")
		}
		name := strings.NewReplacer(" ", "Space", "\n", "Line break").Replace(string(r))
		for turns := 0; turns < len(pages) && !w.pick(name); turns++ {
			w.pick(pages[(w.page+1)%len(pages)].name)
		}
	}
	w.expect(want + "|")
	for _, name := range []string{"Up", "Down", "Left", "Shift", "Left", "Copy", "Erase", "Paste", "Paste"} {
		w.pick(name)
	}
	w.expect(strings.TrimSuffix(want, "~") + "}|~")
}

func TestPagesAreFullAndTheFontHasTheirLetters(t *testing.T) {
	body := font.Body()
	for _, p := range pages {
		if n := utf8.RuneCountInString(p.letters); n%letterRows != 0 {
			t.Errorf("%s has %d letters", p.name, n)
		}
		for _, r := range p.letters + strings.ToUpper(p.letters) {
			if !body.Has(r) {
				t.Errorf("the font lacks %c", r)
			}
		}
	}
}

// The sizes are the least that the interface is ever given, and a usual one.
func TestEveryKeyFitsTheRoomAndItsLabel(t *testing.T) {
	for _, size := range []image.Point{{240, 130}, {130, 240}, {480, 270}} {
		for _, device := range []input.Device{input.Keyboard, input.Pad, input.Touch} {
			w := write(t, story("Go."), device)
			w.frame = picture.New(size.X, size.Y)
			for w.page = range pages {
				w.shift = true
				w.setKeys()
				w.paint()
				for _, b := range w.keys.keys {
					if !b.box.In(w.canvas.Bounds()) || b.box.Overlaps(w.box.frame()) || !w.box.frame().In(w.canvas.Bounds()) ||
						w.canvas.Width(b.label, gfx.Style{}) >= b.box.Dx() {
						t.Errorf("at %v, %s is at %v and the text at %v", size, b.name, b.box, w.box.frame())
					}
				}
			}
		}
	}
}

func TestAnyEditsKeepTheTextWholeAndCanAllBeUndone(t *testing.T) {
	keys := strings.Fields(`ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Backspace Delete Undo Again KeyA KeyX`)
	texts := []string{"", "a", " ", "я", "ю", "出口", "\n", "\x00", strings.Repeat("W", 45)}
	dice := rand.New(rand.NewPCG(1, 2))
	w := write(t, Question{Text: "one\ntwo", Limit: 120, Lines: true}, input.Keyboard)
	for range 3000 {
		b, text := &w.box, texts[dice.IntN(len(texts))]
		from, to := b.snap(dice.IntN(200)), b.snap(dice.IntN(200))
		switch dice.IntN(5) {
		case 0:
			w.Handle(input.Intent{Text: text}, 0)
		case 1:
			w.Edit(input.Edit{Kind: input.Compose, Text: text})
		case 2:
			w.Edit(input.Edit{Kind: input.Rewrite, Text: b.value[:from] + text + b.value[max(from, to):], Anchor: to, Caret: from, Composing: to})
		default:
			w.Edit(input.Edit{Code: keys[dice.IntN(len(keys))], Held: input.Modifiers(dice.IntN(16))})
		}
		f := w.Field()
		if !utf8.ValidString(f.Text[:f.Caret]) || !utf8.ValidString(f.Text[f.Anchor:]) || utf8.RuneCountInString(f.Text) > w.Limit {
			t.Fatalf("the field holds %+v", f)
		}
	}
	for len(w.box.undos) > 0 {
		w.box.undo()
	}
	if w.box.value != w.Text {
		t.Errorf("undoing everything left %q", w.box.value)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	w := write(t, story("one two\nthree"), input.Pad)
	if n := alloctest.Count(func() func() { return w.paint }); n != 0 {
		t.Errorf("a frame allocates %d times", n)
	}
}
