package content

var scenery = []*Thing{
	Stalagmites, Crystals, Pine, MineCart, Cairn, Fungus, Campfire, Lantern,
	Chimney, StreetLamp, Gargoyle, GreatBell, Stall, Weathervane, Fountain, GlobeLamp,
	Pew, Altar, Throne, Cage, Sarcophagus, Generator, Telescope,
}

// The props of the crags.
var (
	Stalagmites = &Thing{Name: "stalagmites", Code: 77, Class: Prop, Solid: true, Tall: true}
	Crystals    = &Thing{Name: "crystals", Code: 78, Class: Prop, Solid: true, Lamp: true}
	Pine        = &Thing{Name: "pine", Code: 79, Class: Prop, Solid: true, Tall: true}
	MineCart    = &Thing{Name: "mine-cart", Code: 80, Class: Prop, Solid: true}
	Cairn       = &Thing{Name: "cairn", Code: 81, Class: Prop, Solid: true}
	Fungus      = &Thing{Name: "fungus", Code: 82, Class: Prop, Lamp: true}
	Campfire    = &Thing{Name: "campfire", Code: 83, Class: Prop, Solid: true, Lamp: true}
	Lantern     = &Thing{Name: "lantern", Character: '*', Code: 84, Class: Prop, Lamp: true, Hangs: true}
)

// The props of the city.
var (
	Chimney     = &Thing{Name: "chimney", Code: 85, Class: Prop, Solid: true, Tall: true}
	StreetLamp  = &Thing{Name: "street-lamp", Code: 86, Class: Prop, Lamp: true}
	Gargoyle    = &Thing{Name: "gargoyle", Code: 87, Class: Prop, Solid: true}
	GreatBell   = &Thing{Name: "great-bell", Code: 88, Class: Prop, Solid: true, Tall: true}
	Stall       = &Thing{Name: "stall", Code: 89, Class: Prop, Solid: true}
	Weathervane = &Thing{Name: "weathervane", Code: 90, Class: Prop}
	Fountain    = &Thing{Name: "fountain", Code: 91, Class: Prop, Solid: true}
	GlobeLamp   = &Thing{Name: "globe-lamp", Character: '*', Code: 92, Class: Prop, Lamp: true, Hangs: true}
)

// The furniture that says what a room is for.
var (
	Pew         = &Thing{Name: "pew", Code: 93, Class: Prop, Solid: true}
	Altar       = &Thing{Name: "altar", Code: 94, Class: Prop, Solid: true, Lamp: true}
	Throne      = &Thing{Name: "throne", Code: 95, Class: Prop, Solid: true, Tall: true}
	Cage        = &Thing{Name: "cage", Code: 96, Class: Prop, Solid: true}
	Sarcophagus = &Thing{Name: "sarcophagus", Code: 97, Class: Prop, Solid: true}
	Generator   = &Thing{Name: "generator", Code: 98, Class: Prop, Solid: true, Lamp: true}
	Telescope   = &Thing{Name: "telescope", Code: 99, Class: Prop, Solid: true}
)
