package menu

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
)

func TestKeysPassNoLineUnseenOnTheWayToTheNextItem(t *testing.T) {
	var lines []string
	for i := range 60 {
		lines = append(lines, fmt.Sprint("Line ", i))
	}
	for _, way := range []input.Action{input.Down, input.Up} {
		l := &List{Title: "Story"}
		l.SetItems([]Item{Button("First", nil), Note(strings.Join(lines, "\n")), Button("Last", nil)})
		h, seen := show(l), map[string]bool{}
		if way == input.Up {
			l.Choose("Last")
			h.do(input.Intent{})
		}
		var shown gfx.Transcript
		h.canvas.Transcribe(&shown)
		h.do(input.Intent{})
		for from, presses := l.focus, 0; l.focus == from; presses++ {
			if h.press(way); presses > 100 {
				t.Fatalf("%v never reaches the next item", way)
			}
		}
		for _, line := range shown.Lines {
			seen[line.Text] = seen[line.Text] || line.Box.In(line.Clip)
		}
		for _, line := range lines {
			if !seen[line] {
				t.Fatalf("%v skips %q", way, line)
			}
		}
	}
}

func TestTapOnTheLabelAboveASliderLeavesItAlone(t *testing.T) {
	speed := 50
	l := new(List)
	l.SetItems([]Item{Slider("Key turn speed", &speed, Span{Max: 100, Step: 10}, "%")})
	h, it := show(l), &l.items[0]
	h.canvas.Begin(picture.New(135, 300), 1)
	h.do(input.Intent{})
	if h.tap(it.at(it.label)); speed != 50 || it.dial.Min.Y < it.label.Max.Y {
		t.Fatalf("a tap on the label at %v set the slider at %v to %d", it.label, it.dial, speed)
	}
	if h.tap(image.Rectangle{Min: l.track(it).Max, Max: l.track(it).Max}); speed != 100 {
		t.Errorf("a tap at the end of the track set %d", speed)
	}
}

func TestButtonAfterALongTextIsInSightFromTheStart(t *testing.T) {
	begun := false
	l := &List{Title: "Story"}
	l.SetItems([]Item{Note(strings.Repeat("A long tale. ", 200)), Button("Begin", func() { begun = true })})
	if show(l).tap(l.items[1].box); !begun || l.scroll != 0 || !l.items[1].box.In(l.view) {
		t.Errorf("the button is at %v in the view %v, which is scrolled by %d", l.items[1].box, l.view, l.scroll)
	}
}
