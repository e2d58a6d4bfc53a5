package content

var props = []*Thing{
	Barrel, Crate, Cask, Pillar, Table, Statue, Well, Tree, Anvil, Bottles, Console, Specimen, Crucible, Brazier,
	Torch, Candles, Chandelier, CageLamp, TubeLamp, Beacon, Bones, Chains, Rubble, Weeds,
}

// The props. The hanging lamps share a character, which stands for the one that suits a level's theme.
var (
	Barrel     = &Thing{Name: "barrel", Character: 'O', Code: 27, Class: Prop, Solid: true, Explodes: true}
	Crate      = &Thing{Name: "crate", Character: 'C', Code: 28, Class: Prop, Solid: true, Stuff: Timber}
	Cask       = &Thing{Name: "cask", Character: 'k', Code: 29, Class: Prop, Solid: true, Stuff: Timber}
	Pillar     = &Thing{Name: "pillar", Character: 'I', Code: 30, Class: Prop, Solid: true, Tall: true}
	Table      = &Thing{Name: "table", Character: 'T', Code: 31, Class: Prop, Solid: true}
	Statue     = &Thing{Name: "statue", Character: 'U', Code: 32, Class: Prop, Solid: true, Tall: true}
	Well       = &Thing{Name: "well", Character: 'W', Code: 33, Class: Prop, Solid: true}
	Tree       = &Thing{Name: "tree", Character: '^', Code: 34, Class: Prop, Solid: true, Tall: true}
	Anvil      = &Thing{Name: "anvil", Character: 'n', Code: 35, Class: Prop, Solid: true}
	Bottles    = &Thing{Name: "bottles", Character: 'q', Code: 36, Class: Prop, Solid: true}
	Console    = &Thing{Name: "console", Character: 'N', Code: 37, Class: Prop, Solid: true}
	Specimen   = &Thing{Name: "specimen", Character: 'K', Code: 38, Class: Prop, Solid: true, Stuff: Glassware}
	Crucible   = &Thing{Name: "crucible", Character: 'z', Code: 39, Class: Prop, Solid: true, Lamp: true}
	Brazier    = &Thing{Name: "brazier", Character: 'J', Code: 40, Class: Prop, Solid: true, Lamp: true}
	Torch      = &Thing{Name: "torch", Character: 't', Code: 41, Class: Prop, Lamp: true}
	Candles    = &Thing{Name: "candles", Character: 'i', Code: 42, Class: Prop, Lamp: true}
	Chandelier = &Thing{Name: "chandelier", Character: '*', Code: 43, Class: Prop, Lamp: true, Hangs: true}
	CageLamp   = &Thing{Name: "cage-lamp", Character: '*', Code: 44, Class: Prop, Lamp: true, Hangs: true}
	TubeLamp   = &Thing{Name: "tube-lamp", Character: '*', Code: 45, Class: Prop, Lamp: true, Hangs: true}
	Beacon     = &Thing{Name: "beacon", Character: 'l', Code: 46, Class: Prop, Lamp: true, Hangs: true}
	Bones      = &Thing{Name: "bones", Character: 'x', Code: 47, Class: Prop}
	Chains     = &Thing{Name: "chains", Character: 'j', Code: 48, Class: Prop}
	Rubble     = &Thing{Name: "rubble", Character: 'm', Code: 49, Class: Prop}
	Weeds      = &Thing{Name: "weeds", Character: ';', Code: 50, Class: Prop}
)
