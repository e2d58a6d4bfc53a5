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
	Crags
	Caverns
	Ascent
	City
	Prowl
	Carillon
	Vespers
	Siege
	NumTunes
)

func (t Tune) String() string {
	if t >= NumTunes {
		return ""
	}
	return [...]string{
		Title: "title", Keep: "keep", Foundry: "foundry", Lab: "lab", Boss: "boss", Ending: "ending",
		Crags: "crags", Caverns: "caverns", Ascent: "ascent", City: "city", Prowl: "prowl",
		Carillon: "carillon", Vespers: "vespers", Siege: "siege",
	}[t]
}

// For returns the tune of a theme.
func For(theme content.Theme) Tune {
	return [content.NumThemes]Tune{content.Keep: Keep, content.Foundry: Foundry, content.Lab: Lab, content.Crags: Crags, content.City: City}[theme]
}

// ForBoss returns the tune that a boss brings to a theme.
func ForBoss(theme content.Theme) Tune {
	if theme == content.Crags || theme == content.City {
		return Carillon
	}
	return Boss
}

func (b *band) score(t Tune) score {
	return [NumTunes]func() score{
		Title: b.title, Keep: b.keep, Foundry: b.foundry, Lab: b.lab, Boss: b.boss, Ending: b.ending,
		Crags: b.crags, Caverns: b.caverns, Ascent: b.ascent, City: b.city, Prowl: b.prowl,
		Carillon: b.carillon, Vespers: b.vespers, Siege: b.siege,
	}[t]()
}
