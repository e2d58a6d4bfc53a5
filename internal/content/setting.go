package content

// A Theme gives a level its default materials, its light and its music.
type Theme uint8

// The themes.
const (
	Keep Theme = iota
	Foundry
	Lab
	NumThemes
)

var themeNames = []string{Keep: "keep", Foundry: "foundry", Lab: "lab"}

func (t Theme) String() string { return row(themeNames, t) }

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
