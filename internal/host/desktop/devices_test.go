package desktop

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestKeysHaveTheirBrowserNames(t *testing.T) {
	for key, want := range map[ebiten.Key]string{
		ebiten.KeyA: "KeyA", ebiten.KeyZ: "KeyZ", ebiten.KeyDigit1: "Digit1", ebiten.KeyArrowUp: "ArrowUp",
		ebiten.KeyShiftLeft: "ShiftLeft", ebiten.KeyNumpadEnter: "NumpadEnter", ebiten.KeyF12: "F12", ebiten.KeyShift: "",
	} {
		if got := keyCode(key); got != want {
			t.Errorf("%v is %q, want %q", key, got, want)
		}
	}
}

func TestShortcutsGoByLetterInLatinLayoutsAndByPositionInOthers(t *testing.T) {
	for label, key := range map[string]ebiten.Key{"z": ebiten.KeyW, "Z": ebiten.KeyY, "я": ebiten.KeyZ, "": ebiten.KeyZ} {
		if got := shortcutLetter(key, label); got != "z" {
			t.Errorf("%v labelled %q makes the shortcut %q, want z", key, label, got)
		}
	}
}

func TestNoPressIsLostBetweenFrames(t *testing.T) {
	const down, up = true, false
	for name, c := range map[string]struct {
		was                  held
		justPressed, pressed bool
		want                 []bool
	}{
		"press":             {justPressed: true, pressed: true, want: []bool{down}},
		"hold":              {was: true, pressed: true},
		"release":           {was: true, want: []bool{up}},
		"whole tap":         {justPressed: true, want: []bool{down, up}},
		"release and press": {was: true, justPressed: true, pressed: true, want: []bool{up, down}},
	} {
		var got []bool
		c.was.follow(c.justPressed, c.pressed, func(isDown bool) { got = append(got, isDown) })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: reported %v, want %v", name, got, c.want)
		}
	}
}
