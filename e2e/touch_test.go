//go:build slow

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/touchpad"
)

// A phone is a tab with a touch screen and a notch. Its measures are in CSS pixels.
type phone struct {
	*tab
	safe    image.Rectangle
	fingers map[float64]*cdpinput.TouchPoint
}

// The fingers.
const leftThumb, rightThumb = 1, 2

func newPhone(t *testing.T) *phone {
	return &phone{tab: newBrowser(t), fingers: map[float64]*cdpinput.TouchPoint{}}
}

func (p *phone) holdSideways() { p.shape(844, 390, image.Rect(47, 0, 844-47, 390-21)) }
func (p *phone) holdUpright()  { p.shape(390, 844, image.Rect(0, 47, 390, 844-34)) }

func (p *phone) shape(w, h int, safe image.Rectangle) {
	p.safe = safe
	check(p.t, chromedp.Do(p.ctx,
		chromedp.EmulateViewport(int64(w), int64(h), chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch)))
	command(p.tab, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{
			Top: new(int64(safe.Min.Y)), Right: new(int64(w - safe.Max.X)),
			Bottom: new(int64(h - safe.Max.Y)), Left: new(int64(safe.Min.X)),
		},
	})
}

// button returns where the game should have put a button.
func (p *phone) button(action input.Action) gfx.Vec {
	p.t.Helper()
	var pad touchpad.Pad
	pad.Arrange(touchpad.Layout{Area: p.safe, Unit: 1})
	for _, b := range pad.Buttons() {
		if b.Action == action {
			return b.Centre
		}
	}
	p.t.Fatalf("there is no button for %v", action)
	return gfx.Vec{}
}

// put lands a finger, or moves one that is down.
func (p *phone) put(finger float64, at gfx.Vec) {
	event := cdpinput.DispatchTouchEventParams{Type: cdpinput.DispatchTouchEventTypeTouchMove}
	if p.fingers[finger] == nil {
		event.Type = cdpinput.DispatchTouchEventTypeTouchStart
	}
	p.fingers[finger] = &cdpinput.TouchPoint{ID: &finger, X: at.X, Y: at.Y}
	for _, point := range p.fingers {
		event.TouchPoints = append(event.TouchPoints, point)
	}
	command(p.tab, cdpinput.DispatchTouchEvent, event)
}

func (p *phone) lift(finger float64) {
	command(p.tab, cdpinput.DispatchTouchEvent, cdpinput.DispatchTouchEventParams{
		Type: cdpinput.DispatchTouchEventTypeTouchEnd, TouchPoints: []*cdpinput.TouchPoint{p.fingers[finger]},
	})
	delete(p.fingers, finger)
}

func (p *phone) touch(at gfx.Vec) {
	p.put(rightThumb, at)
	p.lift(rightThumb)
}

func (p *phone) start() state {
	p.touch(gfx.At(gfx.Middle(p.safe)))
	return p.awaitScreen("playing")
}

// pushForward lands the left thumb, and pushes the stick all the way.
func (p *phone) pushForward() {
	stick := gfx.At(image.Pt(p.safe.Min.X+90, p.safe.Max.Y-110))
	p.put(leftThumb, stick)
	p.put(leftThumb, gfx.Vec{X: stick.X, Y: stick.Y - 60})
}

func TestTwoThumbsWin(t *testing.T) {
	p := newPhone(t)
	p.holdSideways()
	p.open(export(t, trial))
	p.screenshot("title")
	first := p.start()

	p.pushForward() // and keep it pushed, whatever the other thumb does
	p.await("the door", atDoor)
	fire := p.button(input.Fire)
	p.put(rightThumb, fire)
	p.put(rightThumb, gfx.Vec{X: fire.X + 30, Y: fire.Y})
	p.await("a shot and a turn at once", func(s state) bool { return turnedRight(s) && s.Ammo < first.Ammo })
	p.put(rightThumb, fire)
	p.lift(rightThumb)
	p.await("the turn to be undone", func(s state) bool { return !turnedRight(s) })

	p.touch(p.button(input.Use))
	p.await("the far side of the door", pastDoor)
	p.put(rightThumb, fire)
	p.screenshot("fight")
	p.await("a kill", hasKill)
	p.lift(rightThumb)
	p.await("the exit", hasWon)
	p.lift(leftThumb)
	p.screenshot("won")
}

func TestControlsFollowThePhoneAsItTurns(t *testing.T) {
	p := newPhone(t)
	p.holdUpright()
	p.open(export(t, trial))
	p.screenshot("title")
	p.start()
	for i, hold := range []func(){p.holdUpright, p.holdSideways} {
		hold()
		// The picture covers the window with less than one of its pixels to spare, and each is whole device pixels.
		p.awaitTrue(`(({ width, height }, scale = width * devicePixelRatio / view.width) =>
			Math.abs(scale - Math.round(scale)) < 0.01 && innerWidth === screen.width &&
			[width - innerWidth, height - innerHeight].every((spare) => spare > -0.1 && spare * devicePixelRatio < scale)
		)(view.getBoundingClientRect())`)
		before := p.awaitTicks(30)
		p.screenshot(fmt.Sprint("playing-", i))
		p.touch(p.button(input.Fire))
		p.await("a shot", func(s state) bool { return s.Ammo < before.Ammo })
		p.touch(p.button(input.Pause))
		p.awaitScreen("paused")
		p.screenshot(fmt.Sprint("paused-", i))
		p.touch(gfx.At(p.safe.Min.Add(image.Pt(4, 4))))
		p.awaitScreen("playing")
	}
}

func TestPhoneKeyboardNamesASave(t *testing.T) {
	p := newPhone(t)
	p.holdUpright()
	p.open(export(t, trial)).play()
	p.tap("KeyP")
	p.choose("Save")
	p.choose("New save")
	p.awaitScreen("text")
	p.screenshot("keypad")
	// A phone's keyboard sends no keys, only changes to the field that has the focus.
	evaluate[bool](p.tab, "typing.focus(), true")
	command(p.tab, cdpinput.ImeSetComposition, cdpinput.ImeSetCompositionParams{Text: "cellra"})
	p.awaitText("screen", "cellra.")
	command(p.tab, cdpinput.InsertText, cdpinput.InsertTextParams{Text: "cellar"})
	p.awaitText("screen", "cellar.")
	if spoken := p.text("screen"); strings.Count(spoken, "cell") != 1 {
		t.Errorf("the corrected word was typed twice: %q", spoken)
	}
}

func TestEmbeddedGameLetsThePageScrollUntilItIsPlayed(t *testing.T) {
	game := export(t, trial)
	article := filepath.Join(filepath.Dir(game), "article.html")
	check(t, os.WriteFile(article, []byte(`<!doctype html><meta name="viewport" content="width=device-width">
		<body style="margin: 0; height: 5000px"><iframe src="game.html" style="width: 100%; height: 800px"></iframe>`), 0o666))
	p := newPhone(t)
	p.shape(390, 844, image.Rect(0, 0, 390, 844))
	// Pages on a disk cannot see into each other, so the frame reports its screen.
	p.prepare(`if (parent === window) addEventListener('message', (event) => window.frameScreen = event.data);
		else setInterval(() => parent.postMessage(window.gloomcast?.state().screen, '*'), 20);`)
	p.visit(fileURL(article))
	p.awaitTrue("window.frameScreen === 'title'")

	gestures := []func(){
		func() {
			for y := 500.0; y > 400; y -= 10 {
				p.put(rightThumb, gfx.Vec{X: 250, Y: y})
			}
			p.awaitFrames()
			p.lift(rightThumb)
		},
		func() {
			command(p.tab, cdpinput.DispatchMouseEvent, cdpinput.DispatchMouseEventParams{
				Type: cdpinput.DispatchMouseEventTypeMouseWheel, X: 250, Y: 400, DeltaX: 1, DeltaY: 100,
			})
		},
	}
	backToTop := `new Promise((done, still = 0) => (function settle() {
		still = scrollY ? 0 : still + 1;
		scrollTo(0, 0);
		still > 10 ? done(true) : requestAnimationFrame(settle);
	})())`
	for _, gesture := range gestures {
		gesture()
		p.awaitTrue("scrollY > 0")
		evaluate[bool](p.tab, backToTop)
	}
	p.awaitTrue("frameScreen === 'title'")

	p.touch(gfx.At(gfx.Middle(p.safe)))
	p.awaitTrue("frameScreen === 'playing'")
	for _, gesture := range gestures {
		gesture()
		for range 5 {
			p.awaitFrames()
		}
		if y := evaluate[float64](p.tab, "scrollY"); y != 0 {
			t.Errorf("the page scrolled by %v during play", y)
		}
	}
}
