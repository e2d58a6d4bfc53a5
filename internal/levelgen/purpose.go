package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A purpose is what a room was built for. It gives the marks of a floor plan their meaning.
type purpose struct {
	name  string
	plans []floorPlan

	wall, accent, feature content.Material
	pier                  content.Material // that its columns are built of, if they are not props
	paving, trim, ceiling content.Material
	terrace               content.Material // its raised floors, if they are not of its trim
	tower                 content.Material // if that is not of its wall
	gloom                 uint8

	taller  level.Height // than its width alone would make it
	exposed bool         // it is high up, so its walls are low and follow its floor
	ragged  bool         // its roof, or its skyline, is uneven

	landmark, column  *content.Thing // a column is a pillar, unless it is given
	furniture, litter []*content.Thing
	lamp, pendant     *content.Thing // one stands, and one hangs
	glow              uint32         // the colour of the light at its focus, if there is any

	garrison []*content.Thing // a kind that is listed twice is twice as common
}

func (p *purpose) ground(floor content.Material) level.Cell {
	return level.Cell{Shape: level.Floor, Floor: floor, Ceiling: p.ceiling, Gloom: p.gloom}
}

// A catalogue is all that a theme builds.
type catalogue struct {
	forecourt, arena purpose
	passage, secret  purpose   // these have no floor plans
	refuges          []purpose // for where there is no space for a forecourt
	halls            []purpose
	chambers         []purpose
	treasuries       []purpose

	moods    []level.Look
	machine  *content.Thing // that a goal may ask to be destroyed
	machines string         // what several are called
	water    content.Material
	screen   content.Material
	tree     *content.Thing // or whatever stands in the open air
	epithets []string
	mazes    []string
}

var catalogues = [content.NumThemes]*catalogue{
	content.Keep: &keep, content.Foundry: &foundry, content.Lab: &lab, content.Crags: &crags, content.City: &city,
}

func sky(s content.Skyline) level.Sky { return level.Sky(s) + 1 }

// The colours of light.
const (
	amber  = 0xffb060
	ember  = 0xff6028
	blood  = 0xff3040
	violet = 0xb080ff
	ice    = 0x70b0ff
	teal   = 0x40e0d0
	venom  = 0x70ff50
)

// The garrisons. Each is a different fight, once the depth has brought in its members.
var (
	watch    = []*content.Thing{content.Guard, content.Guard, content.Guard, content.Hound, content.Officer, content.Marksman}
	squad    = []*content.Thing{content.Guard, content.Guard, content.Guard, content.Officer, content.Bulwark, content.Marksman}
	pack     = []*content.Thing{content.Hound, content.Hound, content.Hound, content.Guard, content.Fiend, content.Shrike, content.Ram}
	coven    = []*content.Thing{content.Fiend, content.Fiend, content.Guard, content.Drifter, content.Sexton, content.Shrike}
	nest     = []*content.Thing{content.Drifter, content.Drifter, content.Hound, content.Fiend, content.Shrike}
	staff    = []*content.Thing{content.Officer, content.Officer, content.Guard, content.Drifter}
	eyrie    = []*content.Thing{content.Shrike, content.Marksman, content.Guard, content.Guard, content.Hound, content.Fiend}
	vanguard = []*content.Thing{
		content.Bulwark, content.Fiend, content.Officer, content.Guard, content.Guard, content.Hound, content.Ram, content.Sexton,
	}
)

// The sets of furniture and of litter.
var (
	tables    = []*content.Thing{content.Table}
	feast     = []*content.Thing{content.Table, content.Table, content.Cask}
	casks     = []*content.Thing{content.Cask, content.Cask, content.Bottles, content.Crate}
	crates    = []*content.Thing{content.Crate, content.Crate, content.Crate, content.Cask}
	fuel      = []*content.Thing{content.Crate, content.Crate, content.Crate, content.Barrel}
	anvils    = []*content.Thing{content.Anvil, content.Anvil, content.Crate}
	consoles  = []*content.Thing{content.Console}
	apparatus = []*content.Thing{content.Bottles, content.Bottles, content.Console}
	specimens = []*content.Thing{content.Specimen}
	pews      = []*content.Thing{content.Pew}
	tombs     = []*content.Thing{content.Sarcophagus}
	carts     = []*content.Thing{content.MineCart, content.MineCart, content.Crate}
	spires    = []*content.Thing{content.Stalagmites}
	stalls    = []*content.Thing{content.Stall, content.Stall, content.Cask}
	chimneys  = []*content.Thing{content.Chimney}

	remains    = []*content.Thing{content.Bones, content.Bones, content.Chains, content.Rubble}
	overgrowth = []*content.Thing{content.Weeds, content.Weeds, content.Rubble}
	scrap      = []*content.Thing{content.Rubble, content.Chains}
	stones     = []*content.Thing{content.Rubble}
	growths    = []*content.Thing{content.Fungus, content.Rubble}
	debris     = []*content.Thing{content.Rubble, content.Bones}
)
