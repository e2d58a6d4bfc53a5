package levelgen

import "gloomcast/internal/kind"

// The foundry is an ironworks under a burning sky.
var foundry = estate{
	refuges: []purpose{
		{
			name: "Lift Head", plans: []floorPlan{porch},
			wall: kind.Steel, accent: kind.Hazard, feature: kind.Hazard,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Console, furniture: crates, lamp: kind.TubeLamp, pendant: kind.CageLamp,
		},
		{
			name: "Loading Bay", plans: []floorPlan{apse, porch},
			wall: kind.Brick, accent: kind.Rust, feature: kind.Hazard,
			paving: kind.Dirt, trim: kind.Plate, ceiling: kind.Sky,
			landmark: kind.Anvil, furniture: crates, lamp: kind.Brazier,
		},
	},
	arena: purpose{
		name: "Crucible", plans: []floorPlan{arena}, garrison: pack,
		wall: kind.Firebrick, accent: kind.Steel, feature: kind.Furnace,
		paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
		landmark: kind.Crucible, lamp: kind.Crucible, pendant: kind.CageLamp, glow: ember,
	},
	passage: purpose{
		wall: kind.Pipes, paving: kind.Mesh, ceiling: kind.Girders, gloom: 25,
		litter: scrap, lamp: kind.CageLamp,
	},
	secret: purpose{
		wall: kind.Concrete, paving: kind.Checker, ceiling: kind.Girders,
		lamp: kind.CageLamp, glow: amber,
	},
	halls: []purpose{
		{
			name: "Smelting Floor", plans: []floorPlan{channels}, garrison: coven, gloom: 10,
			pier: kind.Furnace, wall: kind.Firebrick, accent: kind.Pipes, feature: kind.Furnace,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Crucible, furniture: anvils, lamp: kind.Brazier, pendant: kind.CageLamp,
		},
		{
			name: "Scrapyard", plans: []floorPlan{yard}, garrison: pack,
			wall: kind.Rust, accent: kind.Concrete, feature: kind.Hazard,
			paving: kind.Dirt, trim: kind.Cobbles, ceiling: kind.Sky,
			landmark: kind.Crucible, furniture: fuel, litter: scrap, lamp: kind.Brazier,
		},
		{
			name: "Rolling Mill", plans: []floorPlan{greatHall}, garrison: vanguard,
			pier: kind.Pipes, wall: kind.Steel, accent: kind.Vent, feature: kind.Pipes,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Crucible, furniture: anvils, lamp: kind.Brazier, pendant: kind.CageLamp,
		},
		{
			name: "Checkpoint", plans: []floorPlan{bastion}, garrison: squad, gloom: 10,
			pier: kind.Hazard, wall: kind.Concrete, accent: kind.Steel, feature: kind.Hazard,
			paving: kind.Slab, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Console, furniture: crates, lamp: kind.Beacon, pendant: kind.TubeLamp, glow: amber,
		},
	},
	chambers: []purpose{
		{
			name: "Boiler House", plans: []floorPlan{core}, garrison: watch, gloom: 15,
			wall: kind.Brick, accent: kind.Pipes, feature: kind.Furnace,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Crucible, litter: scrap, lamp: kind.CageLamp, pendant: kind.CageLamp, glow: ember,
		},
		{
			name: "Depot", plans: []floorPlan{warehouse}, garrison: squad, gloom: 10,
			wall: kind.Steel, accent: kind.Rust, feature: kind.Hazard,
			paving: kind.Slab, trim: kind.Plate, ceiling: kind.Girders,
			landmark: kind.Crate, furniture: fuel, litter: scrap, lamp: kind.CageLamp, pendant: kind.TubeLamp,
		},
		{
			name: "Slag Bridge", plans: []floorPlan{causeway}, garrison: coven, gloom: 30,
			pier: kind.Firebrick, wall: kind.Rock, accent: kind.Firebrick, feature: kind.Furnace,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Crucible, furniture: fuel, litter: scrap, lamp: kind.Brazier, pendant: kind.CageLamp,
		},
		{
			name: "Forge", plans: []floorPlan{benches}, garrison: vanguard, gloom: 15,
			wall: kind.Firebrick, accent: kind.Rust, feature: kind.Furnace,
			paving: kind.Cobbles, trim: kind.Plate, ceiling: kind.Beams,
			landmark: kind.Crucible, furniture: anvils, lamp: kind.Brazier, pendant: kind.CageLamp,
		},
		{
			name: "Mine", plans: []floorPlan{grotto, hollow}, garrison: nest, gloom: 40,
			wall: kind.Rock, accent: kind.Rust, feature: kind.Rust,
			paving: kind.Dirt, trim: kind.Planks, ceiling: kind.Beams,
			landmark: kind.Barrel, litter: debris, lamp: kind.Torch, glow: amber,
		},
		{
			name: "Pump House", plans: []floorPlan{stacks}, garrison: watch, gloom: 20,
			wall: kind.Concrete, accent: kind.Pipes, feature: kind.Vent,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Console, furniture: fuel, litter: scrap, lamp: kind.TubeLamp, pendant: kind.TubeLamp,
		},
		{
			name: "Kennels", plans: []floorPlan{cellBlock}, garrison: pack, gloom: 35,
			wall: kind.Concrete, accent: kind.Vent, feature: kind.Vent,
			paving: kind.Slab, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Chains, litter: remains, lamp: kind.Beacon, pendant: kind.CageLamp, glow: ice,
		},
		{
			name: "Kilns", plans: []floorPlan{nave, gallery}, garrison: coven, gloom: 25,
			pier: kind.Furnace, wall: kind.Brick, accent: kind.Firebrick, feature: kind.Furnace,
			paving: kind.Cobbles, trim: kind.Mesh, ceiling: kind.Vault,
			landmark: kind.Crucible, litter: scrap, lamp: kind.Torch, pendant: kind.CageLamp, glow: ember,
		},
		{
			name: "Junction", plans: []floorPlan{crossing, elbow}, garrison: staff,
			wall: kind.Steel, accent: kind.Hazard, feature: kind.Monitors,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Console, furniture: crates, litter: scrap, lamp: kind.Beacon, pendant: kind.CageLamp,
		},
		{
			name: "Bunkhouse", plans: []floorPlan{dormitory}, garrison: squad, gloom: 10,
			wall: kind.Concrete, accent: kind.Rust, feature: kind.Vent,
			paving: kind.Planks, trim: kind.Plate, ceiling: kind.Girders,
			landmark: kind.Table, furniture: feast, lamp: kind.CageLamp, pendant: kind.CageLamp,
		},
	},
	treasuries: []purpose{
		{
			name: "Control Room", plans: []floorPlan{closet}, garrison: staff, gloom: 10,
			wall: kind.Steel, accent: kind.Vent, feature: kind.Monitors,
			paving: kind.Checker, trim: kind.Checker, ceiling: kind.CeilingTiles,
			landmark: kind.Console, furniture: consoles, lamp: kind.TubeLamp, glow: teal,
		},
		{
			name: "Magazine", plans: []floorPlan{closet}, garrison: watch, gloom: 20,
			wall: kind.Concrete, accent: kind.Hazard, feature: kind.Rust,
			paving: kind.Plate, trim: kind.Plate, ceiling: kind.Girders,
			landmark: kind.Crate, furniture: fuel, litter: scrap, lamp: kind.CageLamp, glow: amber,
		},
		{
			name: "Assay Office", plans: []floorPlan{apse}, garrison: coven, gloom: 20,
			wall: kind.Firebrick, accent: kind.Steel, feature: kind.Furnace,
			paving: kind.Plate, trim: kind.Mesh, ceiling: kind.Girders,
			landmark: kind.Crucible, lamp: kind.Torch, glow: ember,
		},
	},
	screen: kind.Grate,
	tree:   kind.Crate,
	mazes:  []string{"Ducts", "Pipeworks", "Flues", "Workings"},
	epithets: []string{
		"Cinder", "Rusting", "Scalded", "Molten", "Sooty", "Roaring",
		"Idle", "Blistered", "Smouldering", "Iron", "Choking", "Midnight",
	},
}
