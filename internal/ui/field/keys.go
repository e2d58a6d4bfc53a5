package field

import (
	"unicode"

	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// setKeys gives the keypad the keys that suit the dialog as it stands.
func (d *Dialog) setKeys() {
	var letters, commands []key
	switch {
	case d.ReadOnly:
		commands = []key{command("Copy", "Copy", d.copy)}
	case d.letters:
		letters, commands = d.letterKeys(), append(d.editingKeys(), d.closingKeys()...)
	default:
		commands = append([]key{d.pageKey(d.page)}, d.closingKeys()...)
	}
	d.keys.set(letters, append(commands, key{label: "Done", name: "Done", do: d.finish}))
}

func command(label, name string, do func()) key {
	return key{label: label, name: name, do: func() menu.Result {
		do()
		return menu.Moved
	}}
}

func (d *Dialog) typingKey(label, name, text string) key {
	return key{label: label, name: name, do: func() menu.Result {
		if !d.box.insert(text) {
			return menu.Refused
		}
		return menu.Moved
	}}
}

func (d *Dialog) letterKeys() (keys []key) {
	for _, r := range pages[d.page].letters {
		if d.shift {
			r = unicode.ToUpper(r)
		}
		keys = append(keys, d.typingKey(string(r), string(r), string(r)))
	}
	return keys
}

// pageKey returns the key that shows a page of letters.
func (d *Dialog) pageKey(page int) key {
	return command(pages[page].label, pages[page].name, func() {
		hidden := !d.letters
		d.page, d.letters = page, true
		if d.setKeys(); hidden {
			d.keys.focus = 0
		}
	})
}

func (d *Dialog) editingKeys() []key {
	stroke := func(label, name, code string) key {
		return command(label, name, func() {
			var held input.Modifiers
			if d.shift {
				held = input.Shift
			}
			d.box.stroke(code, held)
		})
	}
	shift := command("Shift", "Shift", func() {
		d.shift = !d.shift
		d.setKeys()
	})
	shift.lit = d.shift
	keys := []key{
		shift, d.pageKey((d.page + 1) % len(pages)), d.typingKey("Space", "Space", " "),
		stroke("←", "Left", "ArrowLeft"), stroke("→", "Right", "ArrowRight"),
	}
	if d.Lines {
		keys = append(keys, stroke("↑", "Up", "ArrowUp"), stroke("↓", "Down", "ArrowDown"), d.typingKey("↵", "Line break", "\n"))
	}
	return append(keys, stroke("Erase", "Erase", "Backspace"))
}

func (d *Dialog) closingKeys() []key {
	return []key{
		command("Undo", "Undo", d.box.undo), command("Copy", "Copy", d.copy), command("Paste", "Paste", d.host.Paste),
		{label: "Cancel", name: "Cancel", do: func() menu.Result { return menu.Closed }},
	}
}
