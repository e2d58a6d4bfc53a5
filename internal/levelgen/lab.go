package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The lab is a laboratory whose work has got loose.
var lab = catalogue{
	forecourt: purpose{
		name: "Apron", plans: []floorPlan{forecourt},
		wall: content.Concrete, accent: content.Vent, feature: content.Hazard, tower: content.Panel,
		paving: content.Snow, trim: content.Mesh, ceiling: content.Sky,
		landmark: content.Telescope, furniture: crates, litter: stones, lamp: content.StreetLamp,
	},
	refuges: []purpose{
		{
			name: "Airlock", plans: []floorPlan{porch},
			wall: content.Panel, accent: content.Hazard, feature: content.Hazard,
			paving: content.Slab, trim: content.Checker, ceiling: content.CeilingTiles,
			landmark: content.Console, furniture: consoles, lamp: content.Beacon, pendant: content.TubeLamp,
		},
		{
			name: "Landing", plans: []floorPlan{apse, porch},
			wall: content.Concrete, accent: content.Vent, feature: content.Hazard,
			paving: content.Slab, trim: content.Mesh, ceiling: content.Sky,
			landmark: content.Console, furniture: crates, lamp: content.Specimen,
		},
	},
	arena: purpose{
		name: "Sanctum", plans: []floorPlan{arena}, garrison: staff,
		wall: content.Marble, accent: content.Servers, feature: content.Vats,
		paving: content.Slab, trim: content.Checker, ceiling: content.CeilingTiles,
		landmark: content.Specimen, lamp: content.Specimen, pendant: content.TubeLamp, glow: violet,
	},
	passage: purpose{
		wall: content.Concrete, paving: content.Mesh, trim: content.Plate, ceiling: content.CeilingTiles, gloom: 25,
		litter: debris, lamp: content.TubeLamp,
	},
	secret: purpose{
		wall: content.Steel, paving: content.Checker, ceiling: content.LightPanels,
		lamp: content.TubeLamp, glow: ice,
	},
	halls: []purpose{
		{
			name: "Atrium", plans: []floorPlan{cloister}, garrison: watch,
			wall: content.Marble, accent: content.Tile, feature: content.Monitors,
			paving: content.Checker, trim: content.Slab, ceiling: content.CeilingTiles,
			landmark: content.Statue, litter: overgrowth, lamp: content.TubeLamp, glow: teal,
		},
		{
			name: "Vat Hall", plans: []floorPlan{channels}, garrison: coven, gloom: 10,
			pier: content.Vats, wall: content.Panel, accent: content.Pipes, feature: content.Vats,
			paving: content.Slab, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Specimen, furniture: specimens, lamp: content.Beacon, pendant: content.TubeLamp,
		},
		{
			name: "Quarantine", plans: []floorPlan{bastion}, garrison: squad, gloom: 10,
			pier: content.Vats, wall: content.Concrete, accent: content.Tile, feature: content.Hazard,
			paving: content.Slab, trim: content.Checker, ceiling: content.CeilingTiles,
			landmark: content.Console, furniture: crates, lamp: content.Beacon, pendant: content.TubeLamp, glow: ice,
		},
		{
			name: "Refectory", plans: []floorPlan{greatHall}, garrison: vanguard,
			pier: content.Panel, wall: content.Tile, accent: content.Panel, feature: content.Vent,
			paving: content.Checker, trim: content.Slab, ceiling: content.CeilingTiles,
			landmark: content.Tree, furniture: tables, lamp: content.TubeLamp, pendant: content.TubeLamp,
		},
	},
	chambers: []purpose{
		{
			name: "Laboratory", plans: []floorPlan{benches}, garrison: staff,
			wall: content.Tile, accent: content.Panel, feature: content.Monitors,
			paving: content.Slab, trim: content.Checker, ceiling: content.CeilingTiles,
			landmark: content.Specimen, furniture: apparatus, lamp: content.TubeLamp, pendant: content.TubeLamp,
		},
		{
			name: "Archive", plans: []floorPlan{stacks}, garrison: nest, gloom: 45,
			wall: content.Steel, accent: content.Servers, feature: content.Monitors,
			paving: content.Mesh, trim: content.Plate, ceiling: content.CeilingTiles,
			landmark: content.Console, furniture: consoles, lamp: content.Beacon, pendant: content.TubeLamp,
		},
		{
			name: "Reactor", plans: []floorPlan{core}, garrison: vanguard, taller: level.Tile, gloom: 25,
			wall: content.Steel, accent: content.Hazard, feature: content.Vats,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Specimen, lamp: content.Beacon, pendant: content.TubeLamp, glow: venom,
		},
		{
			name: "Menagerie", plans: []floorPlan{cellBlock}, garrison: pack, taller: -level.Tile, gloom: 35,
			wall: content.Panel, accent: content.Tile, feature: content.Tile,
			paving: content.Slab, trim: content.Checker, ceiling: content.CeilingTiles,
			landmark: content.Specimen, litter: remains, lamp: content.Beacon, pendant: content.TubeLamp, glow: venom,
		},
		{
			name: "Ward", plans: []floorPlan{dormitory}, garrison: watch, gloom: 10,
			wall: content.Tile, accent: content.Panel, feature: content.Monitors,
			paving: content.Checker, trim: content.Slab, ceiling: content.CeilingTiles,
			landmark: content.Specimen, furniture: apparatus, litter: debris, lamp: content.TubeLamp, pendant: content.TubeLamp,
		},
		{
			name: "Sump", plans: []floorPlan{causeway}, garrison: coven, gloom: 30,
			pier: content.Pipes, wall: content.Concrete, accent: content.Pipes, feature: content.Vent,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Barrel, furniture: fuel, litter: debris, lamp: content.Beacon, pendant: content.CageLamp,
		},
		{
			name: "Theatre", plans: []floorPlan{rotunda}, garrison: coven, gloom: 20,
			wall: content.Tile, accent: content.Panel, feature: content.Monitors,
			paving: content.Slab, trim: content.Checker, ceiling: content.LightPanels,
			landmark: content.Specimen, litter: debris, lamp: content.Beacon, glow: violet,
		},
		{
			name: "Nursery", plans: []floorPlan{stacks, gallery}, garrison: nest, gloom: 40,
			wall: content.Panel, accent: content.Vats, feature: content.Vats,
			paving: content.Slab, trim: content.Mesh, ceiling: content.CeilingTiles,
			landmark: content.Specimen, furniture: specimens, litter: debris,
			lamp: content.Specimen, pendant: content.TubeLamp, glow: violet,
		},
		{
			name: "Cold Store", plans: []floorPlan{warehouse}, garrison: squad, gloom: 15,
			wall: content.Concrete, accent: content.Vent, feature: content.Vent,
			paving: content.Slab, trim: content.Plate, ceiling: content.Girders,
			landmark: content.Crate, furniture: fuel, lamp: content.TubeLamp, pendant: content.TubeLamp,
		},
		{
			name: "Excavation", plans: []floorPlan{hollow, grotto, drift}, garrison: pack, ragged: true, gloom: 35,
			wall: content.Rock, accent: content.Concrete, feature: content.Concrete,
			paving: content.Dirt, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Specimen, litter: debris, lamp: content.CageLamp, glow: violet,
		},
		{
			name: "Observatory", plans: []floorPlan{court}, garrison: staff,
			wall: content.Concrete, accent: content.Panel, feature: content.Vent,
			paving: content.Snow, trim: content.Mesh, ceiling: content.Sky,
			landmark: content.Telescope, furniture: consoles, lamp: content.StreetLamp,
		},
		{
			name: "Concourse", plans: []floorPlan{crossing, elbow}, garrison: watch,
			wall: content.Panel, accent: content.Monitors, feature: content.Monitors,
			paving: content.Slab, trim: content.Checker, ceiling: content.CeilingTiles,
			landmark: content.Console, furniture: consoles, lamp: content.Beacon, pendant: content.TubeLamp,
		},
	},
	treasuries: []purpose{
		{
			name: "Dispensary", plans: []floorPlan{closet}, garrison: watch,
			wall: content.Tile, accent: content.Panel, feature: content.Vats,
			paving: content.Checker, trim: content.Checker, ceiling: content.LightPanels,
			landmark: content.Bottles, furniture: apparatus, lamp: content.TubeLamp, glow: ice,
		},
		{
			name: "Office", plans: []floorPlan{closet}, garrison: staff, gloom: 10,
			wall: content.Wood, accent: content.Books, feature: content.Monitors,
			paving: content.Carpet, trim: content.Carpet, ceiling: content.CeilingTiles,
			landmark: content.Table, furniture: consoles, lamp: content.Candles, glow: amber,
		},
		{
			name: "Isolation Cell", plans: []floorPlan{apse}, garrison: nest, gloom: 40,
			wall: content.Panel, accent: content.Hazard, feature: content.Vats,
			paving: content.Slab, trim: content.Mesh, ceiling: content.CeilingTiles,
			landmark: content.Specimen, lamp: content.Beacon, glow: venom,
		},
	},
	moods: []level.Look{
		{},
		{Sky: sky(content.AuroraSky), Tune: level.CavernsTune},
		{Sky: sky(content.MidnightSky), Tune: level.ProwlTune},
		{Weather: level.Snow},
	},
	machine: content.Generator, machines: "generators",
	water:  content.Water,
	screen: content.Window,
	tree:   content.Tree,
	mazes:  []string{"Proving Ground", "Circuit", "Test Track", "Lattice"},
	epithets: []string{
		"Sterile", "Humming", "Sealed", "Pallid", "Leaking", "Frozen",
		"Silent", "Ninth", "Unlisted", "Flickering", "Spoiled", "Glass",
	},
}
