package desktop

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"gloomcast/internal/game"
	"gloomcast/internal/input"
)

// A typist works the open text field: letters come through the system's input method, and editing keys repeat.
type typist struct {
	game     *game.Game
	composer textinput.Composer
	open     bool // a field was, when this frame began
	taken    bool // the input method has used this frame's keys

	repeating ebiten.Key
	due       time.Time
}

const repeatDelay, repeatGap = 400 * time.Millisecond, 35 * time.Millisecond

var editingKeys = [...]ebiten.Key{
	ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyHome, ebiten.KeyEnd,
	ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyTab,
}

func newTypist(g *game.Game) *typist {
	return &typist{game: g, composer: textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			f, _ := g.Field()
			return &textinput.SessionOptions{CaretBounds: f.CaretBox}
		},
		OnComposition: func(c *textinput.Composition) { g.Edit(input.Edit{Kind: input.Compose, Text: c.Text()}) },
		OnCommit: func(c *textinput.Commit) {
			g.Edit(input.Edit{Kind: input.Compose})
			g.Handle(input.Event{Kind: input.Typed, Text: c.Text()})
		},
	}}
}

// poll sends the edits of one frame. It comes before the other devices.
func (t *typist) poll(now time.Time) {
	if _, t.open = t.game.Field(); !t.open {
		t.composer.Cancel()
		return
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		t.composer.Confirm() // the click may move the caret
	}
	var err error
	if t.taken, err = t.composer.Update(); err != nil {
		t.game.Notify("Cannot type: " + err.Error())
	}
	if !t.taken {
		t.pollEditingKeys(now)
		t.pollShortcuts()
	}
}

func (t *typist) pollEditingKeys(now time.Time) {
	for _, key := range editingKeys {
		switch {
		case inpututil.IsKeyJustPressed(key):
			t.repeating, t.due = key, now.Add(repeatDelay)
		case key == t.repeating && ebiten.IsKeyPressed(key) && now.After(t.due):
			t.due = now.Add(repeatGap)
		default:
			continue
		}
		t.game.Edit(input.Edit{Code: keyCode(key), Held: modifiers()})
	}
}

// pollShortcuts sends the letters and the Enter that are pressed with Ctrl or Command.
func (t *typist) pollShortcuts() {
	held := modifiers()
	if held&(input.Ctrl|input.Meta) == 0 || held&input.Alt != 0 { // AltGr is Ctrl and Alt, and types
		return
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		code := keyCode(key)
		if letter := shortcutLetter(key, ebiten.KeyName(key)); len(letter) == 1 {
			code = "Key" + strings.ToUpper(letter)
		}
		if strings.HasPrefix(code, "Key") || strings.HasSuffix(code, "Enter") {
			t.game.Edit(input.Edit{Code: code, Held: held})
		}
	}
}

func modifiers() (held input.Modifiers) {
	for i, key := range [...]ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta} {
		if ebiten.IsKeyPressed(key) {
			held |= input.Shift << i
		}
	}
	return held
}

// handle passes on a device's event, unless the open field has had it already.
func (t *typist) handle(e input.Event) bool {
	if t.open && (e.Kind == input.Typed || e.Kind == input.KeyDown && (t.taken || isEditingKey(e.Code))) {
		return true
	}
	return t.game.Handle(e)
}

func isEditingKey(code string) bool {
	return slices.ContainsFunc(editingKeys[:], func(key ebiten.Key) bool { return keyCode(key) == code })
}
