package menu

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
)

type widget interface {
	Handle(input.Intent) Result
	Draw(*gfx.Canvas, Room)
}

// A hand works a widget on a 320x200 screen, which is drawn before each thing that it does.
type hand struct {
	widget
	canvas *gfx.Canvas
}

func show(w widget) hand {
	h := hand{w, gfx.New()}
	h.canvas.Begin(picture.New(320, 200), 1)
	h.do(input.Intent{})
	return h
}

func (h hand) do(in input.Intent) Result {
	defer h.Draw(h.canvas, Room{Area: h.canvas.Bounds()})
	return h.Handle(in)
}

func (h hand) press(a input.Action) {
	h.do(input.Intent{Pressed: a.Set(), Control: input.PadX})
}

func (h hand) swipe(from, to image.Point) Result {
	at := func(phase input.Phase, p image.Point) Result {
		return h.do(input.Intent{Pointer: input.Pointer{Phase: phase, Finger: true, X: float64(p.X), Y: float64(p.Y)}})
	}
	at(input.Landed, from)
	at(input.Moved, to)
	return at(input.Lifted, to)
}

func (h hand) tap(r image.Rectangle) Result { return h.swipe(gfx.Middle(r), gfx.Middle(r)) }

func longList(chosen *int) *List {
	items := []Item{Heading("Group")}
	for i := 1; i <= 40; i++ {
		items = append(items, Button("Item "+strconv.Itoa(i), func() { *chosen = i }))
	}
	l := &List{Title: "Long"}
	l.SetItems(items)
	return l
}

func TestKeysKeepTheChosenItemInView(t *testing.T) {
	var chosen int
	l := longList(&chosen)
	h := show(l)
	for want := 1; want <= 41; want++ {
		if h.press(input.Confirm); chosen != (want-1)%40+1 || !l.items[l.focus].box.In(l.view) {
			t.Fatalf("step %d chose %d at %v in the view %v", want, chosen, l.items[l.focus].box, l.view)
		}
		h.press(input.Down)
	}
}

func TestSwipeScrollsAndTapChooses(t *testing.T) {
	var chosen int
	l := longList(&chosen)
	h := show(l)
	if h.swipe(image.Pt(160, 170), image.Pt(160, 50)); chosen != 0 || l.scroll != 120 {
		t.Fatalf("a swipe chose %d and scrolled %d, want nothing chosen and 120", chosen, l.scroll)
	}
	if h.tap(l.items[12].box); chosen != 12 {
		t.Errorf("a tap chose %d, want 12", chosen)
	}
	if got := h.tap(l.back); got != Closed {
		t.Errorf("the back button gave result %d", got)
	}
}

func TestNarrowListFoldsInTwoOnAPhoneOnItsSide(t *testing.T) {
	for _, count := range []int{13, 14} {
		chosen, l := -1, &List{Title: "Paused", Narrow: true}
		var items []Item
		for i := range count {
			items = append(items, Button("Item "+strconv.Itoa(i), func() { chosen = i }))
		}
		items[count-1].Detail = "makes its row taller"
		l.SetItems(items)
		h := show(l)
		h.canvas.Begin(picture.New(420, 190), 1)
		h.do(input.Intent{})
		for i := range items {
			box := l.items[i].box
			if h.tap(box); chosen != i || !box.In(l.view) || !l.view.In(h.canvas.Bounds()) {
				t.Errorf("item %d of %d is at %v in the view %v, and a tap on it chose %d", i, count, box, l.view, chosen)
			}
		}
	}
}

func TestLongTextScrollsByKeys(t *testing.T) {
	l := &List{Title: "Story"}
	l.SetItems([]Item{Note(strings.Repeat("A long tale. ", 200)), Button("Begin", func() {})})
	h := show(l)
	for range 100 {
		h.press(input.Down)
	}
	if l.overflow == 0 || l.scroll != l.overflow {
		t.Errorf("scrolled %d of %d", l.scroll, l.overflow)
	}
}

func TestValuesChangeByKeysAndPointer(t *testing.T) {
	volume, on, size := 50, false, "small"
	l := new(List)
	l.SetItems([]Item{
		Slider("Volume", &volume, Span{Min: 0, Max: 100, Step: 10}, "%"),
		Toggle("Captions", &on),
		Choice("Size", &size, []string{"small", "medium", "large"}),
	})
	h := show(l)
	if h.press(input.Right); volume != 60 {
		t.Errorf("Right set the slider to %d, want 60", volume)
	}
	track := l.track(&l.items[0])
	if h.swipe(gfx.Middle(track), track.Min.Sub(image.Pt(50, 0))); volume != 0 {
		t.Errorf("dragging past the left end set %d, want 0", volume)
	}
	h.tap(l.items[1].box)
	h.press(input.Down)
	if h.press(input.Left); !on || size != "large" {
		t.Errorf("the toggle is %v and the choice %q, want true and large", on, size)
	}
}

func TestReleaseThatBeganElsewhereChoosesNothing(t *testing.T) {
	chosen := 0
	l := longList(&chosen)
	b := &Bar{items: []Item{Button("Go", func() { chosen = -1 })}}
	for w, box := range map[hand]*image.Rectangle{show(l): &l.items[1].box, show(b): &b.items[0].box} {
		at := gfx.Middle(*box)
		w.do(input.Intent{Pointer: input.Pointer{Phase: input.Lifted, X: float64(at.X), Y: float64(at.Y)}})
	}
	if chosen != 0 {
		t.Errorf("item %d was chosen", chosen)
	}
}

func TestSpeechNamesTheChosenItem(t *testing.T) {
	l := longList(new(int))
	show(l).press(input.Down)
	if got, want := l.Speech(), "Long. Item 2, 2 of 40"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCapitalKeepsALetterOfSeveralBytesWhole(t *testing.T) {
	for text, want := range map[string]string{"": "", "easy": "Easy", "école.txt is empty": "École.txt is empty"} {
		if got := Capital(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
