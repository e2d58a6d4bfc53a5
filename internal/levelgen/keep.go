package levelgen

import "gloomcast/internal/kind"

// The keep is a castle by moonlight.
var keep = estate{
	refuges: []purpose{
		{
			name: "Gatehouse", plans: []floorPlan{porch},
			wall: kind.Stone, accent: kind.Banner, feature: kind.Banner,
			paving: kind.Flagstones, trim: kind.Carpet, ceiling: kind.Beams,
			landmark: kind.Statue, furniture: casks, lamp: kind.Torch, pendant: kind.Chandelier,
		},
		{
			name: "Postern", plans: []floorPlan{apse, porch},
			wall: kind.Moss, accent: kind.Stone, feature: kind.Banner,
			paving: kind.Grass, trim: kind.Cobbles, ceiling: kind.Sky,
			landmark: kind.Well, furniture: casks, lamp: kind.Torch,
		},
	},
	arena: purpose{
		name: "Throne Room", plans: []floorPlan{arena}, garrison: vanguard,
		wall: kind.Marble, accent: kind.Stone, feature: kind.Banner,
		paving: kind.Flagstones, trim: kind.Carpet, ceiling: kind.Vault,
		landmark: kind.Statue, lamp: kind.Brazier, pendant: kind.Chandelier, glow: violet,
	},
	passage: purpose{
		wall: kind.Stone, paving: kind.Cobbles, ceiling: kind.Vault, gloom: 25,
		litter: overgrowth, lamp: kind.Torch,
	},
	secret: purpose{
		wall: kind.Marble, paving: kind.Carpet, ceiling: kind.Vault,
		lamp: kind.Candles, glow: amber,
	},
	halls: []purpose{
		{
			name: "Great Hall", plans: []floorPlan{greatHall}, garrison: vanguard,
			wall: kind.Stone, accent: kind.Wood, feature: kind.Banner,
			paving: kind.Flagstones, trim: kind.Carpet, ceiling: kind.Beams,
			landmark: kind.Statue, furniture: feast, lamp: kind.Torch, pendant: kind.Chandelier,
		},
		{
			name: "Cloister", plans: []floorPlan{cloister}, garrison: watch,
			wall: kind.Moss, accent: kind.Stone, feature: kind.StainedGlass,
			paving: kind.Flagstones, trim: kind.Cobbles, ceiling: kind.Vault,
			landmark: kind.Well, litter: overgrowth, lamp: kind.Torch, glow: ice,
		},
		{
			name: "Bailey", plans: []floorPlan{yard}, garrison: pack,
			wall: kind.Stone, accent: kind.Moss, feature: kind.Banner,
			paving: kind.Cobbles, trim: kind.Cobbles, ceiling: kind.Sky,
			landmark: kind.Well, furniture: crates, litter: overgrowth, lamp: kind.Brazier,
		},
		{
			name: "Barbican", plans: []floorPlan{bastion}, garrison: squad, gloom: 10,
			wall: kind.Brick, accent: kind.Stone, feature: kind.Banner,
			paving: kind.Cobbles, trim: kind.Flagstones, ceiling: kind.Beams,
			landmark: kind.Statue, furniture: casks, lamp: kind.Torch, pendant: kind.Chandelier, glow: amber,
		},
	},
	chambers: []purpose{
		{
			name: "Chapel", plans: []floorPlan{nave}, garrison: coven, gloom: 10,
			wall: kind.Marble, accent: kind.Stone, feature: kind.StainedGlass,
			paving: kind.Checker, trim: kind.Carpet, ceiling: kind.Vault,
			landmark: kind.Statue, lamp: kind.Candles, pendant: kind.Chandelier, glow: violet,
		},
		{
			name: "Library", plans: []floorPlan{stacks}, garrison: staff, gloom: 10,
			wall: kind.Wood, accent: kind.Books, feature: kind.Books,
			paving: kind.Planks, trim: kind.Carpet, ceiling: kind.Beams,
			landmark: kind.Statue, furniture: tables, lamp: kind.Candles, pendant: kind.Chandelier,
		},
		{
			name: "Barracks", plans: []floorPlan{dormitory}, garrison: squad,
			wall: kind.Brick, accent: kind.Wood, feature: kind.Banner,
			paving: kind.Planks, trim: kind.Flagstones, ceiling: kind.Beams,
			landmark: kind.Anvil, furniture: feast, lamp: kind.Torch, pendant: kind.Chandelier,
		},
		{
			name: "Dungeon", plans: []floorPlan{cellBlock}, garrison: pack, gloom: 45,
			wall: kind.Moss, accent: kind.Rock, feature: kind.Rock,
			paving: kind.Cobbles, trim: kind.Dirt, ceiling: kind.Vault,
			landmark: kind.Chains, litter: remains, lamp: kind.Torch, pendant: kind.CageLamp, glow: blood,
		},
		{
			name: "Undercroft", plans: []floorPlan{warehouse}, garrison: watch, gloom: 25,
			wall: kind.Brick, accent: kind.Wood, feature: kind.Wood,
			paving: kind.Cobbles, trim: kind.Planks, ceiling: kind.Vault,
			landmark: kind.Cask, furniture: casks, litter: debris, lamp: kind.Torch, pendant: kind.CageLamp,
		},
		{
			name: "Crypt", plans: []floorPlan{rotunda, crossing}, garrison: nest, gloom: 40,
			wall: kind.Moss, accent: kind.Marble, feature: kind.Marble,
			paving: kind.Flagstones, trim: kind.Slab, ceiling: kind.Vault,
			landmark: kind.Statue, furniture: tables, litter: remains, lamp: kind.Candles, pendant: kind.Candles, glow: ice,
		},
		{
			name: "Cistern", plans: []floorPlan{causeway}, garrison: coven, gloom: 30,
			wall: kind.Moss, accent: kind.Brick, feature: kind.Rust,
			paving: kind.Cobbles, trim: kind.Planks, ceiling: kind.Vault,
			landmark: kind.Statue, furniture: casks, litter: overgrowth, lamp: kind.Torch, pendant: kind.CageLamp,
		},
		{
			name: "Grotto", plans: []floorPlan{grotto, hollow}, garrison: pack, gloom: 35,
			wall: kind.Rock, accent: kind.Moss, feature: kind.Moss,
			paving: kind.Dirt, trim: kind.Cobbles, ceiling: kind.Vault,
			landmark: kind.Statue, litter: overgrowth, lamp: kind.Torch, glow: teal,
		},
		{
			name: "Gallery", plans: []floorPlan{gallery}, garrison: watch,
			wall: kind.Marble, accent: kind.Wood, feature: kind.Banner,
			paving: kind.Planks, trim: kind.Carpet, ceiling: kind.Beams,
			landmark: kind.Statue, lamp: kind.Candles, pendant: kind.Chandelier,
		},
		{
			name: "Smithy", plans: []floorPlan{elbow}, garrison: squad, gloom: 20,
			wall: kind.Brick, accent: kind.Firebrick, feature: kind.Furnace,
			paving: kind.Flagstones, trim: kind.Cobbles, ceiling: kind.Beams,
			landmark: kind.Anvil, furniture: anvils, litter: scrap, lamp: kind.Brazier, pendant: kind.CageLamp,
		},
	},
	treasuries: []purpose{
		{
			name: "Shrine", plans: []floorPlan{apse}, garrison: coven, gloom: 20,
			wall: kind.Marble, accent: kind.Banner, feature: kind.StainedGlass,
			paving: kind.Checker, trim: kind.Carpet, ceiling: kind.Vault,
			landmark: kind.Statue, lamp: kind.Candles, glow: violet,
		},
		{
			name: "Buttery", plans: []floorPlan{closet}, garrison: watch, gloom: 20,
			wall: kind.Wood, accent: kind.Brick, feature: kind.Wood,
			paving: kind.Planks, trim: kind.Planks, ceiling: kind.Beams,
			landmark: kind.Cask, furniture: casks, lamp: kind.Candles, glow: amber,
		},
		{
			name: "Study", plans: []floorPlan{closet}, garrison: staff, gloom: 20,
			wall: kind.Wood, accent: kind.Books, feature: kind.Books,
			paving: kind.Carpet, trim: kind.Carpet, ceiling: kind.Beams,
			landmark: kind.Table, furniture: tables, lamp: kind.Candles, glow: amber,
		},
	},
	screen: kind.Grate,
	tree:   kind.Tree,
	mazes:  []string{"Labyrinth", "Catacombs", "Warren", "Windings"},
	epithets: []string{
		"Weeping", "Moonlit", "Forsaken", "Mossy", "Hollow", "Shuttered",
		"Widow's", "Crooked", "Ivied", "Drowned", "Traitor's", "Sleepless",
	},
}
