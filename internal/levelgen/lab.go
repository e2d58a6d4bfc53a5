package levelgen

import "gloomcast/internal/kind"

// The lab is a laboratory whose work has got loose.
var lab = estate{
	refuges: []purpose{
		{
			name: "Airlock", plans: []floorPlan{porch},
			wall: kind.Panel, accent: kind.Hazard, feature: kind.Hazard,
			paving: kind.Slab, trim: kind.Checker, ceiling: kind.CeilingTiles,
			landmark: kind.Console, furniture: consoles, lamp: kind.Beacon, pendant: kind.TubeLamp,
		},
		{
			name: "Landing", plans: []floorPlan{apse, porch},
			wall: kind.Concrete, accent: kind.Vent, feature: kind.Hazard,
			paving: kind.Slab, trim: kind.Mesh, ceiling: kind.Sky,
			landmark: kind.Console, furniture: crates, lamp: kind.Specimen,
		},
	},
	arena: purpose{
		name: "Sanctum", plans: []floorPlan{arena}, garrison: staff,
		wall: kind.Marble, accent: kind.Servers, feature: kind.Vats,
		paving: kind.Slab, trim: kind.Checker, ceiling: kind.CeilingTiles,
		landmark: kind.Specimen, lamp: kind.Specimen, pendant: kind.TubeLamp, glow: violet,
	},
	passage: purpose{
		wall: kind.Concrete, paving: kind.Mesh, ceiling: kind.CeilingTiles, gloom: 25,
		litter: debris, lamp: kind.TubeLamp,
	},
	secret: purpose{
		wall: kind.Steel, paving: kind.Checker, ceiling: kind.LightPanels,
		lamp: kind.TubeLamp, glow: ice,
	},
	halls: []purpose{
		{
			name: "Atrium", plans: []floorPlan{cloister}, garrison: watch,
			wall: kind.Marble, accent: kind.Tile, feature: kind.Monitors,
			paving: kind.Checker, trim: kind.Slab, ceiling: kind.CeilingTiles,
			landmark: kind.Statue, litter: overgrowth, lamp: kind.TubeLamp, glow: teal,
		},
		{
			name: "Vat Hall", plans: []floorPlan{channels}, garrison: coven, gloom: 10,
			pier: kind.Vats, wall: kind.Panel, accent: kind.Pipes, feature: kind.Vats,
			paving: kind.Slab, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Specimen, furniture: specimens, lamp: kind.Beacon, pendant: kind.TubeLamp,
		},
		{
			name: "Quarantine", plans: []floorPlan{bastion}, garrison: squad, gloom: 10,
			pier: kind.Vats, wall: kind.Concrete, accent: kind.Tile, feature: kind.Hazard,
			paving: kind.Slab, trim: kind.Checker, ceiling: kind.CeilingTiles,
			landmark: kind.Console, furniture: crates, lamp: kind.Beacon, pendant: kind.TubeLamp, glow: ice,
		},
		{
			name: "Refectory", plans: []floorPlan{greatHall}, garrison: vanguard,
			pier: kind.Panel, wall: kind.Tile, accent: kind.Panel, feature: kind.Vent,
			paving: kind.Checker, trim: kind.Slab, ceiling: kind.CeilingTiles,
			landmark: kind.Tree, furniture: tables, lamp: kind.TubeLamp, pendant: kind.TubeLamp,
		},
	},
	chambers: []purpose{
		{
			name: "Laboratory", plans: []floorPlan{benches}, garrison: staff,
			wall: kind.Tile, accent: kind.Panel, feature: kind.Monitors,
			paving: kind.Slab, trim: kind.Checker, ceiling: kind.CeilingTiles,
			landmark: kind.Specimen, furniture: apparatus, lamp: kind.TubeLamp, pendant: kind.TubeLamp,
		},
		{
			name: "Archive", plans: []floorPlan{stacks}, garrison: nest, gloom: 45,
			wall: kind.Steel, accent: kind.Servers, feature: kind.Monitors,
			paving: kind.Mesh, trim: kind.Plate, ceiling: kind.CeilingTiles,
			landmark: kind.Console, furniture: consoles, lamp: kind.Beacon, pendant: kind.TubeLamp,
		},
		{
			name: "Reactor", plans: []floorPlan{core}, garrison: vanguard, gloom: 25,
			wall: kind.Steel, accent: kind.Hazard, feature: kind.Vats,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Specimen, lamp: kind.Beacon, pendant: kind.TubeLamp, glow: venom,
		},
		{
			name: "Menagerie", plans: []floorPlan{cellBlock}, garrison: pack, gloom: 35,
			wall: kind.Panel, accent: kind.Tile, feature: kind.Tile,
			paving: kind.Slab, trim: kind.Checker, ceiling: kind.CeilingTiles,
			landmark: kind.Specimen, litter: remains, lamp: kind.Beacon, pendant: kind.TubeLamp, glow: venom,
		},
		{
			name: "Ward", plans: []floorPlan{dormitory}, garrison: watch, gloom: 10,
			wall: kind.Tile, accent: kind.Panel, feature: kind.Monitors,
			paving: kind.Checker, trim: kind.Slab, ceiling: kind.CeilingTiles,
			landmark: kind.Specimen, furniture: apparatus, litter: debris, lamp: kind.TubeLamp, pendant: kind.TubeLamp,
		},
		{
			name: "Sump", plans: []floorPlan{causeway}, garrison: coven, gloom: 30,
			pier: kind.Pipes, wall: kind.Concrete, accent: kind.Pipes, feature: kind.Vent,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Barrel, furniture: fuel, litter: debris, lamp: kind.Beacon, pendant: kind.CageLamp,
		},
		{
			name: "Theatre", plans: []floorPlan{rotunda}, garrison: coven, gloom: 20,
			wall: kind.Tile, accent: kind.Panel, feature: kind.Monitors,
			paving: kind.Slab, trim: kind.Checker, ceiling: kind.LightPanels,
			landmark: kind.Specimen, litter: debris, lamp: kind.Beacon, glow: violet,
		},
		{
			name: "Nursery", plans: []floorPlan{stacks, gallery}, garrison: nest, gloom: 40,
			wall: kind.Panel, accent: kind.Vats, feature: kind.Vats,
			paving: kind.Slab, trim: kind.Mesh, ceiling: kind.CeilingTiles,
			landmark: kind.Specimen, furniture: specimens, litter: debris,
			lamp: kind.Specimen, pendant: kind.TubeLamp, glow: violet,
		},
		{
			name: "Cold Store", plans: []floorPlan{warehouse}, garrison: squad, gloom: 15,
			wall: kind.Concrete, accent: kind.Vent, feature: kind.Vent,
			paving: kind.Slab, trim: kind.Plate, ceiling: kind.Girders,
			landmark: kind.Crate, furniture: fuel, lamp: kind.TubeLamp, pendant: kind.TubeLamp,
		},
		{
			name: "Excavation", plans: []floorPlan{hollow, grotto}, garrison: pack, gloom: 35,
			wall: kind.Rock, accent: kind.Concrete, feature: kind.Concrete,
			paving: kind.Dirt, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Specimen, litter: debris, lamp: kind.CageLamp, glow: violet,
		},
		{
			name: "Concourse", plans: []floorPlan{crossing, elbow}, garrison: watch,
			wall: kind.Panel, accent: kind.Monitors, feature: kind.Monitors,
			paving: kind.Slab, trim: kind.Checker, ceiling: kind.CeilingTiles,
			landmark: kind.Console, furniture: consoles, lamp: kind.Beacon, pendant: kind.TubeLamp,
		},
	},
	treasuries: []purpose{
		{
			name: "Dispensary", plans: []floorPlan{closet}, garrison: watch,
			wall: kind.Tile, accent: kind.Panel, feature: kind.Vats,
			paving: kind.Checker, trim: kind.Checker, ceiling: kind.LightPanels,
			landmark: kind.Bottles, furniture: apparatus, lamp: kind.TubeLamp, glow: ice,
		},
		{
			name: "Office", plans: []floorPlan{closet}, garrison: staff, gloom: 10,
			wall: kind.Wood, accent: kind.Books, feature: kind.Monitors,
			paving: kind.Carpet, trim: kind.Carpet, ceiling: kind.CeilingTiles,
			landmark: kind.Table, furniture: consoles, lamp: kind.Candles, glow: amber,
		},
		{
			name: "Isolation Cell", plans: []floorPlan{apse}, garrison: nest, gloom: 40,
			wall: kind.Panel, accent: kind.Hazard, feature: kind.Vats,
			paving: kind.Slab, trim: kind.Mesh, ceiling: kind.CeilingTiles,
			landmark: kind.Specimen, lamp: kind.Beacon, glow: venom,
		},
	},
	screen: kind.Window,
	tree:   kind.Tree,
	mazes:  []string{"Proving Ground", "Circuit", "Test Track", "Lattice"},
	epithets: []string{
		"Sterile", "Humming", "Sealed", "Pallid", "Leaking", "Frozen",
		"Silent", "Ninth", "Unlisted", "Flickering", "Spoiled", "Glass",
	},
}
