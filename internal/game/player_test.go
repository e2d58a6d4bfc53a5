package game

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
)

// Baking is most of what a test would cost, so the tests take turns with one set of art and sounds.
var (
	sharedArt   = sync.OnceValue(scene.NewArt)
	sharedFaces = sync.OnceValue(func() *hud.Faces { return new(hud.Faces) })
	sharedMixer = sync.OnceValue(func() *sound.Mixer { return sound.NewMixer(48000) })
)

const (
	corridor = `
		##########
		#P......E#
		##########`
	ambush = `
		#######
		#P...g#
		#....g#
		###X###`
)

const frameTime = time.Second / 60

// A player works a game as a host would, on a clock of its own.
type player struct {
	*Game
	t     testing.TB
	now   time.Duration
	asked []request.Request
}

func parse(t testing.TB, grid string) *level.Level {
	t.Helper()
	l, err := level.Parse("test.txt", []byte(grid))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// launch returns a game at its title, in a 320x200 window.
func launch(t testing.TB, c Config) *player {
	p := &player{t: t}
	if c.Clock == nil {
		c.Clock = func() time.Time { return time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC).Add(p.now) }
	}
	p.Game = newGame(c, sharedArt(), sharedFaces(), sharedMixer())
	p.Resize(Window{W: 320, H: 200})
	p.frame()
	return p
}

// playing returns a game that has just started a level.
func playing(t testing.TB, grid string, store save.Store) *player {
	p := launch(t, Config{Level: parse(t, grid), Store: store})
	p.press("Enter")
	p.expect("playing")
	return p
}

func (p *player) frameAfter(dt time.Duration) *picture.Image {
	p.now += dt
	frame, _ := p.Frame(p.now)
	p.asked = append(p.asked, p.Requests()...)
	return frame
}

func (p *player) frame() { p.frameAfter(frameTime) }

// look returns a copy of what the screen shows now.
func (p *player) look() []picture.Color { return slices.Clone(p.frameAfter(0).Pix) }

// wait lets time pass in long frames, which are quicker to test with.
func (p *player) wait(d time.Duration) {
	for end := p.now + d; p.now < end; {
		p.frameAfter(100 * time.Millisecond)
	}
}

func (p *player) until(screen string) {
	p.t.Helper()
	for i := 0; i < 600 && p.State().Screen != screen; i++ {
		p.frameAfter(longestFrame)
	}
	p.expect(screen)
}

func (p *player) send(e input.Event) {
	p.Handle(e)
	p.asked = append(p.asked, p.Requests()...)
}

func (p *player) down(code string) { p.send(input.Event{Kind: input.KeyDown, Code: code}) }
func (p *player) up(code string)   { p.send(input.Event{Kind: input.KeyUp, Code: code}) }

func (p *player) press(codes ...string) {
	for _, code := range codes {
		p.down(code)
		p.up(code)
	}
}

func (p *player) hold(code string, d time.Duration) {
	p.down(code)
	p.wait(d)
	p.up(code)
}

func (p *player) click(x, y float64) {
	p.send(input.Event{Kind: input.MouseDown, X: x, Y: y})
	p.send(input.Event{Kind: input.MouseUp, X: x, Y: y})
}

func (p *player) tap(x, y float64) {
	p.send(input.Event{Kind: input.TouchStart, X: x, Y: y})
	p.send(input.Event{Kind: input.TouchEnd, X: x, Y: y})
}

// Buttons of the standard pad.
const padA, padB, padStart, padDown = 0, 1, 9, 13

func (p *player) padPress(button float64) {
	p.send(input.Event{Kind: input.PadButton, Y: button, X: 1})
	p.send(input.Event{Kind: input.PadButton, Y: button, X: 0})
}

// choose goes through menus as someone with a screen reader would, by listening for each label.
func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.seek(label)
		p.press("Enter")
	}
}

func (p *player) seek(label string) {
	p.t.Helper()
	for range 60 {
		if said, _ := p.Speech(); strings.HasPrefix(said, label+",") || strings.Contains(said, ". "+label+",") {
			return
		}
		p.press("ArrowDown")
	}
	p.t.Fatalf("the %s screen has no %q", p.State().Screen, label)
}

func (p *player) expect(screen string) {
	p.t.Helper()
	if got := p.State().Screen; got != screen {
		p.t.Fatalf("the screen is %s, want %s; the last notice was %q", got, screen, p.notice.Text)
	}
}

func (p *player) expectNotice(part string) {
	p.t.Helper()
	if _, said := p.Speech(); !strings.Contains(said, part) || p.notice.Left <= 0 {
		p.t.Errorf("the notice is %q, want one with %q", said, part)
	}
}

// requests returns those of one kind that have been made since it was last called.
func (p *player) requests(kind request.Kind) []request.Request {
	found := slices.DeleteFunc(p.asked, func(r request.Request) bool { return r.Kind != kind })
	p.asked = nil
	return found
}

// end skips to the end of the level.
func (p *player) end(how sim.Outcome) {
	p.frameAfter(2 * frameTime)
	p.stages.Current.World.Outcome = how
	p.frameAfter(2 * frameTime)
}
