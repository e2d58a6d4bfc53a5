package game

import (
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/netplay"
	"gloomcast/internal/run"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/ui/field"
)

// Handle takes one input event. It reports whether the game has a use for it, so that a page does not also scroll.
func (g *Game) Handle(e input.Event) (used bool) {
	used = g.uses(e)
	g.heed(e.Kind)
	before := g.input.Last
	in := g.input.Handle(g.display.InCSS(e))
	in.Pointer = g.display.InFrame(in.Pointer)
	if shared := g.party.Gathered() && g.stack.Top().Traits().Lock; g.input.Last != before && !shared {
		g.stack.Top().Refresh()
	}
	g.dispatch(in)
	return used
}

// heed pauses when the player's control of the game is taken away.
func (g *Game) heed(kind input.EventKind) {
	switch kind {
	case input.FocusLost:
		g.stack.Interrupt()
	case input.PadGone:
		if g.input.Last == input.Pad && !g.party.Gathered() { // a game together knows whose it was
			g.stack.Interrupt()
		}
	case input.LockGained, input.LockLost:
		g.stack.LockChanged(kind == input.LockGained)
	case input.TouchStart:
		if g.input.Locked() { // a browser gives no touch a position while it is
			g.stack.UnlockPointer()
		}
	case input.LockRefused:
		if !g.refused {
			g.refused = true
			g.Notify("Click to capture the mouse, or drag to look")
		}
	}
}

func (g *Game) uses(e input.Event) bool {
	switch t := g.stack.Top().Traits(); e.Kind {
	case input.KeyDown, input.KeyUp:
		if e.Code == "Tab" && t.Idle {
			return false // so that the keyboard can leave an embedded game
		}
		return t.Raw || g.input.Bindings.Actions(input.Control(e.Code)) != 0
	case input.Wheel, input.TouchStart, input.TouchMove, input.TouchEnd:
		return !t.Idle
	}
	return true
}

// dispatch gives an intent to the top screen, unless it is one that works everywhere.
func (g *Game) dispatch(in input.Intent) {
	if in == (input.Intent{}) {
		return
	}
	g.speech.Outdate()
	switch {
	case g.stack.Top().Traits().Raw:
		g.stack.Top().Handle(in)
	case in.Control.Device() == input.Pad && g.input.StrangePad(): // what the press meant is anyone's guess
		g.stack.Interrupt()
		g.options.ShowPadSetup()
	case len(in.Text) > 1 && (level.IsCode(in.Text) || netplay.IsLink(in.Text)):
		g.Paste(in.Text)
	case in.Pressed.Has(input.Fullscreen):
		g.requests.Ask(request.ToggleFullscreen)
	case in.Pressed.Has(input.Profiler):
		g.settings.Profiler = !g.settings.Profiler
	case in.Pressed.Has(input.QuickLoad):
		var playing run.Run
		if g.stages.Current != nil {
			playing = g.stages.Current.Run
		}
		g.saves.QuickLoad(playing)
	default:
		g.stack.Top().Handle(in)
	}
}

// Offer shows a text for the user to copy, when the host cannot hand it over itself.
func (g *Game) Offer(title, note, text string) {
	g.stack.Interrupt()
	g.ui.AskFor(field.Question{Title: title, Note: note, Text: text, Lines: true, ReadOnly: true})
}

// Field returns the open text field, if there is one, with its places in device pixels.
func (g *Game) Field() (f input.Field, open bool) { return g.ui.Field() }

// Edit passes on what the host's text input did to the open field.
func (g *Game) Edit(e input.Edit) { g.ui.Edit(e) }
