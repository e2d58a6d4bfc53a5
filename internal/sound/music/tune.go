// Package music holds the game's scores and plays them live, with more parts the harder the fight.
package music

import "gloomcast/internal/content"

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
func For(theme content.Theme) Tune {
	return [content.NumThemes]Tune{content.Keep: Keep, content.Foundry: Foundry, content.Lab: Lab, content.Crags: Keep, content.City: Keep}[theme]
}

func (b *band) score(t Tune) score {
	return [NumTunes]func() score{
		Title: b.title, Keep: b.keep, Foundry: b.foundry, Lab: b.lab, Boss: b.boss, Ending: b.ending,
	}[t]()
}
