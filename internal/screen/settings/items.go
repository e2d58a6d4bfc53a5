package settings

import (
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/menu"
)

// NewList returns a menu whose values are settings.
func (l *Live) NewList(ui *screen.Kit, name, title string, items func() []menu.Item) *screen.List {
	s := ui.NewList(name, title, items)
	s.Changed = l.Changed
	return s
}

// Slider returns the row of a setting that is a number.
func (l *Live) Slider(label string, value *int, unit string) menu.Item {
	return menu.Slider(label, value, menu.Span(l.Ranges()[value]), unit)
}

// Choice returns the row of a setting that is one of several words.
func (l *Live) Choice(label string, value *string) menu.Item {
	return menu.Choice(label, value, l.Choices()[value])
}

var difficultyHelp = map[string]string{
	"easy":   "Fewer enemies, slow to fire, and plenty of ammunition.",
	"normal": "The game as it is meant to be met.",
	"hard":   "More enemies, and quicker ones.",
	"dire":   "Every mistake is paid for.",
}

// DifficultyChoice returns a row that chooses a difficulty, and says what it means.
func (l *Live) DifficultyChoice(value *string) menu.Item {
	return menu.Choice("Difficulty", value, l.Choices()[&l.Difficulty]).WithHelp(difficultyHelp[*value])
}
