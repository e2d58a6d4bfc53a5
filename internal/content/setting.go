package content

// A Theme gives a level its default materials, its light and its music.
type Theme uint8

// The themes.
const (
	Keep Theme = iota
	Foundry
	Lab
	Crags
	City
	NumThemes
)

var themeNames = []string{Keep: "keep", Foundry: "foundry", Lab: "lab", Crags: "crags", City: "city"}

func (t Theme) String() string { return row(themeNames, t) }

// Since returns the level format that introduced the theme.
func (t Theme) Since() int {
	if t > Lab {
		return 2
	}
	return 1
}

// A Skyline is what is seen all round under the open sky. Share codes store its number.
type Skyline uint8

// The skylines. Each theme has one that bears its name.
const (
	KeepSky Skyline = iota
	FoundrySky
	LabSky
	CragsSky
	CitySky
	DawnSky
	NoonSky
	StormSky
	AuroraSky
	CloudsSky
	MidnightSky
	EclipseSky
	NumSkylines
)

var skylineNames = []string{
	KeepSky: "keep", FoundrySky: "foundry", LabSky: "lab", CragsSky: "crags", CitySky: "city", DawnSky: "dawn", NoonSky: "noon",
	StormSky: "storm", AuroraSky: "aurora", CloudsSky: "clouds", MidnightSky: "midnight", EclipseSky: "eclipse",
}

func (s Skyline) String() string { return row(skylineNames, s) }

// Skyline returns the theme's own.
func (t Theme) Skyline() Skyline {
	return [NumThemes]Skyline{Keep: KeepSky, Foundry: FoundrySky, Lab: LabSky, Crags: CragsSky, City: CitySky}[t]
}

// A Difficulty decides who is in a level, and how quick and hard they are.
type Difficulty uint8

// The difficulties, from the easiest.
const (
	Easy Difficulty = iota
	Normal
	Hard
	Dire
	NumDifficulties
)

var difficultyNames = []string{Easy: "easy", Normal: "normal", Hard: "hard", Dire: "dire"}

func (d Difficulty) String() string { return row(difficultyNames, d) }

// MarshalText stores the difficulty by its name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error { return Unmarshal(d, text) }
