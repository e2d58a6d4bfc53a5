package workbench

import (
	"strconv"

	"gloomcast/internal/editor/palette"
	"gloomcast/internal/input"
)

const unsavedMark = "Not saved"

// A buttonMaker says what the workbench's buttons are and do. The layout gives them their places.
type buttonMaker struct {
	owner   *Owner
	pen     *pen
	toolbox *toolbox
}

func (m buttonMaker) bar() (left, right []button) {
	o, doc := m.owner, m.pen.doc
	left = []button{
		{label: "Menu", key: "Escape", help: "New, open, save and help", do: o.Menu},
		{label: "Undo", key: undoKey, help: "Undo", icon: undoIcon, do: doc.Undo, usable: doc.CanUndo},
		{label: "Redo", key: redoKey, help: "Redo", icon: redoIcon, do: doc.Redo, usable: doc.CanRedo},
		{label: "Level", key: "KeyL", help: "Name, theme, size, look, goals and enemies", do: o.Level},
	}
	right = []button{
		{label: "Play", key: playKey, help: "Play from the start", do: o.Play, look: accent},
		{label: "Play here", short: "Here", key: "KeyC", help: "Play from the cursor", do: o.PlayHere},
		{label: "Bot", key: "KeyB", help: "Watch the bot play it", do: o.Bot},
		{label: "Share", key: "KeyK", help: "Copy a link or a code", do: o.Share},
	}
	return left, right
}

func (m buttonMaker) rename() button {
	return button{look: bare, label: "Name", help: "Name the level", do: m.owner.Level}
}

func (m buttonMaker) problems() button {
	help := "List what the proof has found. " + m.owner.Input.Label("KeyN") + " goes to the next"
	return button{look: verdict, label: "Problems", help: help, do: m.owner.Problems}
}

func (m buttonMaker) mark() button {
	return button{look: alarm, label: unsavedMark, help: "See why, and what to do", do: m.owner.Menu}
}

func (m buttonMaker) tool(t tool) button {
	return button{
		look: toolPlate, label: tools[t].name, help: tools[t].help, icon: tools[t].icon,
		key: input.Control("Digit" + strconv.Itoa(int(t)+1)),
		do:  func() { m.toolbox.press(t) }, chosen: func() bool { return m.toolbox.tool == t },
	}
}

func (m buttonMaker) tab(page int) button {
	name := m.toolbox.pages[page].Name
	return button{
		look: tab, label: name, help: name + " (Tab turns the page)",
		do: func() { m.toolbox.turnTo(page) }, chosen: func() bool { return m.toolbox.page == page },
	}
}

func (m buttonMaker) swatch(s palette.Swatch) button {
	b := button{
		look: sample, label: s.Name, help: s.Name, brush: s.Brush,
		do: func() { m.toolbox.take(s) }, chosen: func() bool { return m.toolbox.held.Name == s.Name },
	}
	if s.Help != "" {
		b.help += ". " + s.Help
	}
	return b
}
