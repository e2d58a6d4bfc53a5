//go:build slow

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
)

// chord presses a key while others are held, with what the browser would do about it on this platform.
func (p *tab) chord(held int64, key string, commands ...string) {
	event := input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Key: key, Code: key, Modifiers: held, Commands: commands,
	}
	if len(key) == 1 {
		event.Code = "Key" + strings.ToUpper(key)
	}
	command(p, input.DispatchKeyEvent, event)
	event.Type, event.Commands = input.DispatchKeyEventTypeKeyUp, nil
	command(p, input.DispatchKeyEvent, event)
}

const ctrlHeld, shiftHeld = 2, 8

func TestStoryIsEditedInARealFieldAndOutlastsAReload(t *testing.T) {
	page := export(t)
	p := newBrowser(t)
	openStory := func() {
		p.open(page).openEditor()
		p.tap("KeyL")
		p.choose("Story")
		p.awaitScreen("text")
	}
	openStory()
	command(p, input.InsertText, input.InsertTextParams{Text: "Один два"})
	p.chord(ctrlHeld|shiftHeld, "ArrowLeft")
	p.chord(ctrlHeld, "x", "cut")
	p.awaitText("screen", "story: один .")
	p.tap("Home")
	p.chord(ctrlHeld, "v", "paste")
	p.tap("Enter")
	p.tap("End")
	p.tap("KeyQ")
	p.awaitText("screen", "story: два\nодин q.")
	p.chord(ctrlHeld, "z")
	command(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ε´", SelectionStart: 2, SelectionEnd: 2})
	p.awaitText("screen", "один ε´.")
	p.screenshot("composing")
	command(p, input.InsertText, input.InsertTextParams{Text: "έ"})
	p.awaitText("screen", "story: два\nодин έ.")

	openStory()
	p.awaitText("screen", "story: два\nодин έ.")
	p.chord(ctrlHeld, "Enter")
	p.awaitScreen("level")
}

// The frame's owner cannot reach into it, so the frame keeps telling it what is said and shown.
const (
	sandboxingPage = `<!doctype html><body style="margin: 0">
		<iframe sandbox="allow-scripts" src="game.html" width="640" height="400" style="border: 0"></iframe>
		<p id="screen"></p><p id="message"></p><p id="revealed"></p>
		<script>onmessage = ({ data }) => data.forEach((text, i) => (document.querySelectorAll('p')[i].textContent = text))</script>`
	sandboxedTeller = `setInterval(() => parent.postMessage(
		['#screen', '#message', '.revealed'].map((q) => document.querySelector(q)).map((e) => e?.value ?? e?.textContent), '*'), 20)`
)

func TestSandboxedFrameCopiesAndPastesThroughAField(t *testing.T) {
	outer := filepath.Join(filepath.Dir(addScript(t, export(t, trial), sandboxedTeller)), "outer.html")
	check(t, os.WriteFile(outer, []byte(sandboxingPage), 0o666))
	p := newBrowser(t)
	command(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.visit(fileURL(outer))
	p.awaitText("screen", "play")
	evaluate[bool](p, "frames[0].focus(), true")
	step := func(key, then string) {
		t.Helper()
		p.tap(key)
		p.awaitText("screen", then)
	}
	step("Escape", "1 of")
	step("ArrowDown", "edit a copy")
	step("Enter", "can be won")

	step("KeyK", "copy a link")
	step("ArrowUp", "save as a file")
	step("Enter", "if no file came")
	p.awaitText("revealed", "format = 1")
	p.awaitText("message", "may forbid")
	step("Escape", "save as a file")

	step("ArrowDown", "copy a link")
	step("Enter", "the link: ")
	p.awaitText("revealed", "game.html#gloom1-")
	p.screenshot("link")
	p.chord(ctrlHeld, "c", "copy")
	step("Escape", "can be won")

	step("Escape", "back to the map")
	for !strings.Contains(p.text("screen"), "Paste a level code") {
		before := p.text("screen")
		p.tap("ArrowDown")
		await(t, "the next item", func() string { return p.text("screen") }, func(said string) bool { return said != before })
	}
	step("Enter", "level code: .")
	p.chord(ctrlHeld, "v", "paste")
	p.awaitText("revealed", "game.html#gloom1-")
	step("Enter", "can be won")
	p.takeComplaints() // of the browser, about the download and the clipboard
}
