package content

// A Trait makes one enemy an elite: it has half as much health again, is worth twice the score, and fights differently.
// Share codes store its number.
type Trait uint8

// The traits.
const (
	NoTrait  Trait = iota
	Armoured       // bullets do it half their harm
	Swift          // it moves faster, and rests less
	Volatile       // its corpse explodes
	Vampiric       // it heals by the harm that it does
	Guardian       // the enemies near it take a third of any harm
	Undying        // it gets up again, once, unless its body is destroyed
	NumTraits
)

var traits = []struct{ name, title string }{
	Armoured: {"armoured", "Armoured"},
	Swift:    {"swift", "Swift"},
	Volatile: {"volatile", "Volatile"},
	Vampiric: {"vampiric", "Vampiric"},
	Guardian: {"guardian", "Guardian"},
	Undying:  {"undying", "Undying"},
}

func (t Trait) String() string { return row(traits, t).name }

// Title returns the word that a player is shown before the enemy's own title.
func (t Trait) Title() string { return row(traits, t).title }

// Suits reports whether a kind of thing can have the trait. A boss has none, and what bursts leaves no corpse.
func (t Trait) Suits(kind *Thing) bool {
	return t != NoTrait && t < NumTraits && kind.Class == Enemy && !kind.Boss && (t != Undying && t != Volatile || !kind.Breed.Makes(Burst))
}

// TraitFor returns the trait that any random number picks, of those that suit a kind of thing, or NoTrait if none does.
func TraitFor(kind *Thing, roll uint32) Trait {
	const all = uint32(NumTraits - 1)
	for i := range all {
		if t := Trait(1 + (roll%all+i)%all); t.Suits(kind) {
			return t
		}
	}
	return NoTrait
}
