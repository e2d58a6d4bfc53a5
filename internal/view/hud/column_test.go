package hud

import (
	"fmt"
	"strings"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
)

func TestLongestPromptIsShownWholePageByPage(t *testing.T) {
	var words []string
	for i := range 330 {
		words = append(words, fmt.Sprint("w", 1000+i))
	}
	r := newRig(t, "####\n#P.X\n####", Classic, 320, 200)
	r.log.showPrompt(0, strings.Join(words, " "))
	seconds := map[string]int{}
	for ; r.world.Tick < r.log.promptUntil; r.world.Tick += sim.Second {
		var page gfx.Transcript
		r.canvas.Transcribe(&page)
		r.draw()
		for _, l := range page.Lines {
			for word := range strings.FieldsSeq(l.Text) {
				seconds[word]++
			}
		}
	}
	for _, word := range words {
		if seconds[word] < 2 {
			t.Fatalf("%s shows for %d seconds", word, seconds[word])
		}
	}
}

func TestRepeatedMessageIsNewsAgainOnlyAfterALull(t *testing.T) {
	r := newRig(t, "####\n#P.X\n####", Classic, 320, 200)
	for _, c := range []struct {
		after sim.Ticks
		news  bool
	}{{0, true}, {1, false}, {sim.Second / 2, false}, {sim.Second, true}} {
		r.world.Tick += c.after
		r.Observe([]sim.Event{{Kind: sim.Refused, Refusal: sim.NeedsSwitch}})
		if got := r.News(); (got != "") != c.news {
			t.Errorf("%d ticks after the last, the news is %q", c.after, got)
		}
	}
}
