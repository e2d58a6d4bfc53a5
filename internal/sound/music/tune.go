// Package music holds the game's scores and plays them live, with more parts the harder the fight.
package music

import "gloomcast/internal/kind"

// A Tune is one piece of music.
type Tune uint8

// The tunes.
const (
	Silence Tune = iota
	Title
	Keep
	Foundry
	Lab
	Boss
	Ending
	NumTunes
)

func (t Tune) String() string {
	if t >= NumTunes {
		return ""
	}
	return [...]string{Title: "title", Keep: "keep", Foundry: "foundry", Lab: "lab", Boss: "boss", Ending: "ending"}[t]
}

// For returns the tune of a theme.
func For(theme kind.Theme) Tune {
	return [kind.NumThemes]Tune{kind.Keep: Keep, kind.Foundry: Foundry, kind.Lab: Lab}[theme]
}

func (b *band) score(t Tune) score {
	return [NumTunes]func() score{
		Title: b.title, Keep: b.keep, Foundry: b.foundry, Lab: b.lab, Boss: b.boss, Ending: b.ending,
	}[t]()
}
