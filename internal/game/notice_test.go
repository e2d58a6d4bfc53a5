package game

import (
	"strings"
	"testing"
)

func TestSameNoticeIsSpokenEachTime(t *testing.T) {
	p := playing(t, corridor, nil)
	_, last := p.Speech()
	for _, presses := range []int{1, 1, 2, 1} {
		for range presses {
			p.press("F6")
		}
		_, said := p.Speech()
		if said == last || !strings.Contains(strings.ToLower(said), "saved") {
			t.Fatalf("after %q the message is %q, which a screen reader would not speak", last, said)
		}
		if _, last = p.Speech(); last != said {
			t.Fatalf("%q became %q with nothing new to say", said, last)
		}
	}
}

func TestMapNamesItsControlsToAScreenReader(t *testing.T) {
	p := playing(t, corridor, nil)
	p.press("Tab")
	said, _ := p.Speech()
	for _, want := range []string{": Pan", ": Zoom in", ": Zoom out", "Enter: The way", "Tab: Close", "The way is hidden"} {
		if !strings.Contains(said, want) {
			t.Errorf("the map says %q, without %q", said, want)
		}
	}
	p.press("Enter")
	if said, _ = p.Speech(); !strings.Contains(said, "The way is shown") {
		t.Errorf("with the way turned on, the map says %q", said)
	}
}

func TestNoticeLeavesTheEditorsMapWhereItIs(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	before := m.cell(1, 1)
	m.Notify("Copied")
	if m.frame(); m.cell(1, 1) != before {
		t.Errorf("a cell has moved from %v to %v", before, m.cell(1, 1))
	}
}
