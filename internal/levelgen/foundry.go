package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The foundry is an ironworks under a burning sky.
var foundry = catalogue{
	forecourt: purpose{
		name: "Siding", plans: []floorPlan{forecourt},
		wall: content.Brick, accent: content.Rust, feature: content.Furnace, tower: content.Firebrick,
		paving: content.Dirt, trim: content.Plate, ceiling: content.Sky,
		landmark: content.MineCart, furniture: crates, litter: scrap, lamp: content.Brazier,
	},
	refuges: []purpose{
		{
			name: "Lift Head", plans: []floorPlan{porch},
			wall: content.Steel, accent: content.Hazard, feature: content.Hazard,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Console, furniture: crates, lamp: content.TubeLamp, pendant: content.CageLamp,
		},
		{
			name: "Loading Bay", plans: []floorPlan{apse, porch},
			wall: content.Brick, accent: content.Rust, feature: content.Hazard,
			paving: content.Dirt, trim: content.Plate, ceiling: content.Sky,
			landmark: content.Anvil, furniture: crates, lamp: content.Brazier,
		},
	},
	arena: purpose{
		name: "Crucible", plans: []floorPlan{arena}, garrison: pack,
		wall: content.Firebrick, accent: content.Steel, feature: content.Furnace,
		paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
		landmark: content.Crucible, lamp: content.Crucible, pendant: content.CageLamp, glow: ember,
	},
	passage: purpose{
		wall: content.Pipes, paving: content.Mesh, trim: content.Plate, ceiling: content.Girders, gloom: 25,
		litter: scrap, lamp: content.CageLamp,
	},
	secret: purpose{
		wall: content.Concrete, paving: content.Checker, ceiling: content.Girders,
		lamp: content.CageLamp, glow: amber,
	},
	halls: []purpose{
		{
			name: "Smelting Floor", plans: []floorPlan{channels}, garrison: coven, gloom: 10,
			pier: content.Furnace, wall: content.Firebrick, accent: content.Pipes, feature: content.Furnace,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Crucible, furniture: anvils, lamp: content.Brazier, pendant: content.CageLamp,
		},
		{
			name: "Scrapyard", plans: []floorPlan{yard}, garrison: pack,
			wall: content.Rust, accent: content.Concrete, feature: content.Hazard,
			paving: content.Dirt, trim: content.Cobbles, ceiling: content.Sky,
			landmark: content.Crucible, furniture: fuel, litter: scrap, lamp: content.Brazier,
		},
		{
			name: "Rolling Mill", plans: []floorPlan{greatHall}, garrison: vanguard,
			pier: content.Pipes, wall: content.Steel, accent: content.Vent, feature: content.Pipes,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Crucible, furniture: anvils, lamp: content.Brazier, pendant: content.CageLamp,
		},
		{
			name: "Checkpoint", plans: []floorPlan{bastion}, garrison: squad, gloom: 10,
			pier: content.Hazard, wall: content.Concrete, accent: content.Steel, feature: content.Hazard,
			paving: content.Slab, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Console, furniture: crates, lamp: content.Beacon, pendant: content.TubeLamp, glow: amber,
		},
	},
	chambers: []purpose{
		{
			name: "Boiler House", plans: []floorPlan{core}, garrison: watch, taller: level.Tile, gloom: 15,
			wall: content.Brick, accent: content.Pipes, feature: content.Furnace,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Crucible, litter: scrap, lamp: content.CageLamp, pendant: content.CageLamp, glow: ember,
		},
		{
			name: "Depot", plans: []floorPlan{warehouse}, garrison: squad, gloom: 10,
			wall: content.Steel, accent: content.Rust, feature: content.Hazard,
			paving: content.Slab, trim: content.Plate, ceiling: content.Girders,
			landmark: content.Crate, furniture: fuel, litter: scrap, lamp: content.CageLamp, pendant: content.TubeLamp,
		},
		{
			name: "Slag Bridge", plans: []floorPlan{causeway}, garrison: coven, gloom: 30,
			pier: content.Firebrick, wall: content.Rock, accent: content.Firebrick, feature: content.Furnace,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Crucible, furniture: fuel, litter: scrap, lamp: content.Brazier, pendant: content.CageLamp,
		},
		{
			name: "Forge", plans: []floorPlan{benches}, garrison: vanguard, gloom: 15,
			wall: content.Firebrick, accent: content.Rust, feature: content.Furnace,
			paving: content.Cobbles, trim: content.Plate, ceiling: content.Beams,
			landmark: content.Crucible, furniture: anvils, lamp: content.Brazier, pendant: content.CageLamp,
		},
		{
			name: "Mine", plans: []floorPlan{grotto, hollow, shaft}, garrison: nest, ragged: true, gloom: 40,
			wall: content.Rock, accent: content.Rust, feature: content.Rust,
			paving: content.Dirt, trim: content.Planks, ceiling: content.Beams,
			landmark: content.Barrel, litter: debris, lamp: content.Torch, glow: amber,
		},
		{
			name: "Pump House", plans: []floorPlan{stacks}, garrison: watch, gloom: 20,
			wall: content.Concrete, accent: content.Pipes, feature: content.Vent,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Console, furniture: fuel, litter: scrap, lamp: content.TubeLamp, pendant: content.TubeLamp,
		},
		{
			name: "Kennels", plans: []floorPlan{cellBlock}, garrison: pack, taller: -level.Tile, gloom: 35,
			wall: content.Concrete, accent: content.Vent, feature: content.Vent,
			paving: content.Slab, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Chains, litter: remains, lamp: content.Beacon, pendant: content.CageLamp, glow: ice,
		},
		{
			name: "Kilns", plans: []floorPlan{nave, gallery}, garrison: coven, gloom: 25,
			pier: content.Furnace, wall: content.Brick, accent: content.Firebrick, feature: content.Furnace,
			paving: content.Cobbles, trim: content.Mesh, ceiling: content.Vault,
			landmark: content.Crucible, litter: scrap, lamp: content.Torch, pendant: content.CageLamp, glow: ember,
		},
		{
			name: "Junction", plans: []floorPlan{crossing, elbow}, garrison: staff,
			wall: content.Steel, accent: content.Hazard, feature: content.Monitors,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Console, furniture: crates, litter: scrap, lamp: content.Beacon, pendant: content.CageLamp,
		},
		{
			name: "Tailrace", plans: []floorPlan{canal, court}, garrison: watch, ragged: true,
			wall: content.Brick, accent: content.Rust, feature: content.Pipes,
			paving: content.Slab, trim: content.Mesh, ceiling: content.Sky,
			landmark: content.Crucible, furniture: crates, litter: scrap, lamp: content.Torch,
		},
		{
			name: "Bunkhouse", plans: []floorPlan{dormitory}, garrison: squad, gloom: 10,
			wall: content.Concrete, accent: content.Rust, feature: content.Vent,
			paving: content.Planks, trim: content.Plate, ceiling: content.Girders,
			landmark: content.Table, furniture: feast, lamp: content.CageLamp, pendant: content.CageLamp,
		},
	},
	treasuries: []purpose{
		{
			name: "Control Room", plans: []floorPlan{closet}, garrison: staff, gloom: 10,
			wall: content.Steel, accent: content.Vent, feature: content.Monitors,
			paving: content.Checker, trim: content.Checker, ceiling: content.CeilingTiles,
			landmark: content.Console, furniture: consoles, lamp: content.TubeLamp, glow: teal,
		},
		{
			name: "Magazine", plans: []floorPlan{closet}, garrison: watch, gloom: 20,
			wall: content.Concrete, accent: content.Hazard, feature: content.Rust,
			paving: content.Plate, trim: content.Plate, ceiling: content.Girders,
			landmark: content.Crate, furniture: fuel, litter: scrap, lamp: content.CageLamp, glow: amber,
		},
		{
			name: "Assay Office", plans: []floorPlan{apse}, garrison: coven, gloom: 20,
			wall: content.Firebrick, accent: content.Steel, feature: content.Furnace,
			paving: content.Plate, trim: content.Mesh, ceiling: content.Girders,
			landmark: content.Crucible, lamp: content.Torch, glow: ember,
		},
	},
	moods: []level.Look{
		{Weather: level.Embers},
		{Sky: sky(content.EclipseSky), Tune: level.SiegeTune},
		{Sky: sky(content.StormSky)},
		{Weather: level.Ash, Tune: level.CavernsTune},
	},
	machine: content.Generator, machines: "generators",
	water:  content.Water,
	screen: content.Grate,
	tree:   content.Crate,
	mazes:  []string{"Ducts", "Pipeworks", "Flues", "Workings"},
	epithets: []string{
		"Cinder", "Rusting", "Scalded", "Molten", "Sooty", "Roaring",
		"Idle", "Blistered", "Smouldering", "Iron", "Choking", "Midnight",
	},
}
