package levelgen

import (
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
)

// A purpose is what a room was built for. It gives the marks of a floor plan their meaning.
type purpose struct {
	name  string
	plans []floorPlan

	wall, accent, feature kind.Material
	pier                  kind.Material // that its columns are built of, if they are not round pillars
	paving, trim, ceiling kind.Material
	gloom                 uint8

	landmark          kind.Thing
	furniture, litter []kind.Thing
	lamp, pendant     kind.Thing // one stands, and one hangs
	glow              uint32     // the colour of the light at its focus, if there is any

	garrison []kind.Thing // a kind that is listed twice is twice as common
}

func (p *purpose) ground(floor kind.Material) level.Cell {
	return level.Cell{Shape: level.Floor, Floor: floor, Ceiling: p.ceiling, Gloom: p.gloom}
}

// An estate is all that a theme builds.
type estate struct {
	arena           purpose
	passage, secret purpose // these have no floor plans
	refuges         []purpose
	halls           []purpose
	chambers        []purpose
	treasuries      []purpose

	screen   kind.Material
	tree     kind.Thing // or whatever stands in the open air
	epithets []string
	mazes    []string
}

var estates = [kind.NumThemes]*estate{kind.Keep: &keep, kind.Foundry: &foundry, kind.Lab: &lab}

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
	watch    = []kind.Thing{kind.Guard, kind.Guard, kind.Guard, kind.Hound, kind.Officer}
	squad    = []kind.Thing{kind.Guard, kind.Guard, kind.Guard, kind.Officer, kind.Bulwark}
	pack     = []kind.Thing{kind.Hound, kind.Hound, kind.Hound, kind.Guard, kind.Fiend}
	coven    = []kind.Thing{kind.Fiend, kind.Fiend, kind.Guard, kind.Drifter}
	nest     = []kind.Thing{kind.Drifter, kind.Drifter, kind.Hound, kind.Fiend}
	staff    = []kind.Thing{kind.Officer, kind.Officer, kind.Guard, kind.Drifter}
	vanguard = []kind.Thing{kind.Bulwark, kind.Fiend, kind.Officer, kind.Guard, kind.Guard, kind.Hound}
)

// The sets of furniture and of litter.
var (
	tables    = []kind.Thing{kind.Table}
	feast     = []kind.Thing{kind.Table, kind.Table, kind.Cask}
	casks     = []kind.Thing{kind.Cask, kind.Cask, kind.Bottles, kind.Crate}
	crates    = []kind.Thing{kind.Crate, kind.Crate, kind.Crate, kind.Cask}
	fuel      = []kind.Thing{kind.Crate, kind.Crate, kind.Crate, kind.Barrel}
	anvils    = []kind.Thing{kind.Anvil, kind.Anvil, kind.Crate}
	consoles  = []kind.Thing{kind.Console}
	apparatus = []kind.Thing{kind.Bottles, kind.Bottles, kind.Console}
	specimens = []kind.Thing{kind.Specimen}

	remains    = []kind.Thing{kind.Bones, kind.Bones, kind.Chains, kind.Rubble}
	overgrowth = []kind.Thing{kind.Weeds, kind.Weeds, kind.Rubble}
	scrap      = []kind.Thing{kind.Rubble, kind.Chains}
	debris     = []kind.Thing{kind.Rubble, kind.Bones}
)
