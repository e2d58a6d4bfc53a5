//go:build slow

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// mockPad gives the page one pad, which a test works through the variable "pad".
func (p *tab) mockPad(mapping string) {
	p.prepare(`
		const pad = {
			index: 0, id: 'Mock', mapping: '` + mapping + `',
			axes: [0, 0, -1, 0, 0, -1], buttons: Array.from({ length: 11 }, () => ({ value: 0 })),
		};
		navigator.getGamepads = () => [pad];`)
}

func (p *tab) pushPad(control, value string) {
	for _, value := range []string{value, "0"} {
		evaluate[float64](p, "pad."+control+" = "+value)
		p.awaitFrames()
	}
}

func TestRawPadIsOfferedItsSetUp(t *testing.T) {
	p := newBrowser(t)
	p.mockPad("")
	p.open(export(t, trial)).pushPad("buttons[0].value", "1")
	p.awaitText("screen", "layout of its own")
	p.screenshot("first step")
	for _, button := range []string{"0", "1", "7"} {
		p.pushPad("buttons["+button+"].value", "1")
	}
	p.pushPad("axes[1]", "-1")
	p.awaitText("screen", "left stick left")
	p.screenshot("later step")
}

func TestPadAloneGetsSoundOrIsToldWhatWakesIt(t *testing.T) {
	page := export(t, trial)
	p := newBrowser(t)
	p.mockPad("standard")
	p.prepare(`Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'suspended' })`)
	p.open(page).pushPad("buttons[0].value", "1")
	p.awaitText("message", "for sound, press a key")

	// The page is not given the click, but it has the right to play, as if the browser had counted the pad's button.
	p = newTab(p.ctx, t)
	p.mockPad("standard")
	p.prepare(`
		addEventListener('mousedown', (event) => event.stopImmediatePropagation(), true);
		AudioBufferSourceNode.prototype.start = () => { window.heard = true; };`)
	p.open(page).click(1, 1)
	p.pushPad("buttons[0].value", "1")
	p.awaitTrue("window.heard")
}

func TestSoundWhoseClockHasStoppedIsStartedAfresh(t *testing.T) {
	p := newBrowser(t)
	p.prepare(`
		navigator.audioSession = { type: 'auto' };
		const contexts = [];
		window.AudioContext = class extends AudioContext {
			constructor(options) { super(options); contexts.push(this); }
			get currentTime() { return this === contexts[0] ? 5 : super.currentTime; }
		};`)
	p.open(export(t, trial)).play()
	await(t, "a second context", func() bool {
		p.tap("KeyE")
		return evaluate[bool](p, "contexts[1]?.currentTime > 0 && contexts[0].state === 'closed'")
	}, func(replaced bool) bool { return replaced })
	if session := evaluate[string](p, "navigator.audioSession.type"); session != "playback" {
		t.Errorf("the audio session is %q, which the silent switch mutes", session)
	}
}

func TestLeavingFullscreenByItsKeyDoesNotPause(t *testing.T) {
	p := newBrowser(t).open(export(t, trial))
	p.click(400, 225)
	p.awaitScreen("playing")
	p.awaitLock()
	for _, fullscreen := range []string{"document.fullscreenElement", "!document.fullscreenElement"} {
		p.tap("KeyF")
		p.awaitTrue(fullscreen)
		from := p.state().Tick
		s := p.await("play or a pause", func(s state) bool { return s.Tick > from+30 || s.Screen != "playing" })
		if s.Screen != "playing" {
			t.Fatalf("with %s the screen is %s", fullscreen, s.Screen)
		}
		p.awaitLock()
	}
	evaluate[bool](p, "document.exitPointerLock(), true")
	p.awaitScreen("paused")
}

func TestControlZUndoesWithCapsLockAndInAnyLayout(t *testing.T) {
	p := newBrowser(t).open(export(t)).openEditor()
	said := func() string {
		p.awaitFrames()
		cell, _, _ := strings.Cut(p.text("screen"), ".")
		return cell
	}
	p.tap("ArrowLeft")
	p.tap("ArrowLeft") // onto a wall
	p.tap("Digit1")
	before := said()
	const control = 2
	for _, k := range [][2]string{{"KeyZ", "Z"}, {"KeyY", "Z"}, {"KeyZ", "я"}} {
		if p.tap("Space"); said() == before {
			t.Fatalf("painting left %q", before)
		}
		command(p.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: input.DispatchKeyEventTypeKeyDown, Code: k[0], Key: k[1], Modifiers: control,
		})
		if after := said(); after != before {
			t.Errorf("Ctrl with %v left %q, want %q", k, after, before)
		}
	}
}
