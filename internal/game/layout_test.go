package game

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
)

var (
	pictures = flag.String("pictures", "", "write the tour's sights to PNG files in this `folder`")
	pictured = flag.String("pictured", "", "write only the pictures whose names match this `pattern`")
)

// A setup is a way of seeing the game.
type setup struct {
	name     string
	window   Window
	device   input.Device
	textSize int
}

// setups returns each window either way up, at each end of the text sizes, by keyboard and by touch.
func setups() (all []setup) {
	for _, s := range []setup{
		{name: "phone", window: Window{W: 2532, H: 1170, Ratio: 3, Left: 141, Right: 141, Bottom: 63}},
		{name: "slim-phone", window: Window{W: 2400, H: 1080, Ratio: 3}},
		{name: "small-phone", window: Window{W: 1334, H: 750, Ratio: 2}},
		{name: "laptop", window: Window{W: 1366, H: 768}},
		{name: "4k", window: Window{W: 3840, H: 2160, Ratio: 2}},
	} {
		w := s.window
		upright := Window{W: w.H, H: w.W, Ratio: w.Ratio, Top: w.Left, Bottom: w.Right}
		for _, s := range []setup{{name: s.name + "-sideways", window: w}, {name: s.name + "-upright", window: upright}} {
			for _, size := range []int{100, 200} {
				all = append(all,
					setup{fmt.Sprint(s.name, "-", size, "-keys"), s.window, input.Keyboard, size},
					setup{fmt.Sprint(s.name, "-", size, "-touch"), s.window, input.Touch, size})
			}
		}
	}
	return all
}

// oddSetups have no room for words, and must only be filled.
var oddSetups = []setup{
	{"dot", Window{W: 1, H: 1}, input.Touch, 200},
	{"strip", Window{W: 30, H: 400, Left: 40}, input.Pad, 100},
	{"small", Window{W: 320, H: 200}, input.Keyboard, 100},
}

func (p *player) setUp(s setup) {
	p.Resize(s.window)
	p.input.Last, p.settings.TextSize = s.device, s.textSize
	p.stack.Top().Refresh()
}

func TestNoScreenHasWordsThatOverlapOrAreCut(t *testing.T) {
	reached := tour(t, func(p *player, sight string, words []string) {
		faults := map[string][]string{} // the setups that have each
		for i, s := range setups() {
			p.setUp(s)
			for _, fault := range p.proofread(words, s.name+"-"+sight, [...]input.Action{input.Down, input.Up}[i%2]) {
				faults[fault] = append(faults[fault], s.name)
			}
		}
		for fault, where := range faults {
			t.Errorf("%s: %s (%s and %d more)", sight, fault, where[0], len(where)-1)
		}
		for _, s := range oddSetups {
			p.setUp(s)
			p.paint()
			if slices.ContainsFunc(p.display.Frame.Pix, func(c picture.Color) bool { return c.Alpha() != picture.Solid }) {
				t.Errorf("%s leaves pixels of the %s window clear", sight, s.name)
			}
		}
		if said, _ := p.Speech(); said == "" {
			t.Errorf("%s says nothing", sight)
		}
	})
	all := screenNames(t)
	for _, name := range all {
		if !slices.Contains(reached, name) {
			t.Errorf("the tour does not reach the %s screen", name)
		}
	}
	for _, name := range reached {
		if !slices.Contains(all, name) {
			t.Errorf("screenNames does not find the %s screen, so it may miss others like it", name)
		}
	}
}

// proofread returns the faults of the screen as it is, with a notice, and all the way along any list.
func (p *player) proofread(words []string, name string, way input.Action) (faults []string) {
	p.Notify("The game could not be saved, because the browser's storage is full.")
	noticed := p.transcribe()
	faults = slices.Concat(layoutFaults(noticed, p.display.Safe, p.settings.Profiler), missing(noticed, "storage"), missing(noticed, words...))
	p.photograph(name + "-notice")
	p.notice.Left = 0
	p.photograph(name)
	for seen := map[string]bool{}; ; p.stack.Top().Handle(input.Intent{Pressed: way.Set()}) {
		page := p.transcribe()
		faults = slices.Concat(faults, layoutFaults(page, p.display.Safe, p.settings.Profiler), missing(page, words...))
		place := p.stack.Top().Speech()
		first := slices.IndexFunc(page.Lines, func(l gfx.Line) bool { return l.Scrolls })
		if first >= 0 {
			place += fmt.Sprint(page.Lines[first])
		}
		if first < 0 || seen[place] {
			break
		}
		seen[place] = true
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

func (p *player) transcribe() (t gfx.Transcript) {
	p.canvas.Transcribe(&t)
	defer p.canvas.Transcribe(nil)
	p.paint()
	return t
}

// missing returns a fault for each text whose first word is nowhere whole in a transcript.
func missing(t gfx.Transcript, texts ...string) (faults []string) {
	for _, text := range texts {
		if !slices.ContainsFunc(strings.Split(text, " or "), func(either string) bool {
			word, _, _ := strings.Cut(either, " ")
			return slices.ContainsFunc(t.Lines, func(l gfx.Line) bool { return strings.Contains(l.Text, word) && l.Box.In(l.Clip) })
		}) {
			faults = append(faults, fmt.Sprintf("%q is not shown", text))
		}
	}
	return faults
}

// layoutFaults returns what is wrong with a frame's words. An overlay is meant to lie on what is beneath it.
func layoutFaults(t gfx.Transcript, safe image.Rectangle, overlay bool) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	for _, text := range t.Shortened {
		fault("%q is shortened", text)
	}
	t.Lines = slices.DeleteFunc(slices.Clone(t.Lines), func(l gfx.Line) bool { return l.Text == "!" }) // a sign on a map
	for i, l := range t.Lines {
		shown := l.Box.Intersect(l.Clip)
		switch {
		case !shown.In(safe):
			fault("%q is off the screen", l.Text)
		case l.Scrolls && (l.Box.Min.X < l.Clip.Min.X || l.Box.Max.X > l.Clip.Max.X || l.Clip.Dy() < l.Box.Dy()),
			!l.Scrolls && shown != l.Box:
			fault("%q is cut", l.Text)
		}
		if overlay {
			continue
		}
		for _, other := range t.Lines[:i] {
			if shown.Overlaps(other.Box.Intersect(other.Clip)) {
				fault("%q overlaps %q", l.Text, other.Text)
			}
		}
		for _, control := range t.Controls {
			if ownLabel := shown.In(control) && slices.Contains([]string{"FIRE", "USE", "ALT", "KICK"}, l.Text); shown.Overlaps(control) && !ownLabel {
				fault("%q overlaps a touch control", l.Text)
			}
		}
	}
	return faults
}

// photograph writes a picture of the screen, if the flags ask for it.
func (p *player) photograph(name string) {
	if *pictures != "" && regexp.MustCompile(*pictured).MatchString(name) {
		p.paint()
		writePicture(p.t, name, p.display.Frame)
	}
}

func writePicture(t testing.TB, name string, m *picture.Image) {
	file, err := os.Create(filepath.Join(*pictures, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, m.RGBA()); err != nil {
		t.Fatal(err)
	}
}
