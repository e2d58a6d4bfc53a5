package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The keep is a castle by moonlight.
var keep = catalogue{
	forecourt: purpose{
		name: "Forecourt", plans: []floorPlan{forecourt},
		wall: content.Stone, accent: content.Moss, feature: content.Banner, tower: content.Stone,
		paving: content.Grass, trim: content.Cobbles, ceiling: content.Sky,
		landmark: content.Well, furniture: casks, litter: overgrowth, lamp: content.Brazier,
	},
	refuges: []purpose{
		{
			name: "Gatehouse", plans: []floorPlan{porch},
			wall: content.Stone, accent: content.Banner, feature: content.Banner,
			paving: content.Flagstones, trim: content.Carpet, ceiling: content.Beams,
			landmark: content.Statue, furniture: casks, lamp: content.Torch, pendant: content.Chandelier,
		},
		{
			name: "Postern", plans: []floorPlan{apse, porch},
			wall: content.Moss, accent: content.Stone, feature: content.Banner,
			paving: content.Grass, trim: content.Cobbles, ceiling: content.Sky,
			landmark: content.Well, furniture: casks, lamp: content.Torch,
		},
	},
	arena: purpose{
		name: "Throne Room", plans: []floorPlan{tourney}, garrison: vanguard,
		wall: content.Marble, accent: content.Stone, feature: content.Banner,
		paving: content.Flagstones, trim: content.Carpet, ceiling: content.Vault,
		terrace: content.Planks, landmark: content.Throne, lamp: content.Torch, pendant: content.Chandelier, glow: violet,
	},
	passage: purpose{
		wall: content.Stone, paving: content.Cobbles, trim: content.Planks, ceiling: content.Vault, gloom: 25,
		litter: overgrowth, lamp: content.Torch,
	},
	secret: purpose{
		wall: content.Marble, paving: content.Carpet, ceiling: content.Vault,
		lamp: content.Candles, glow: amber,
	},
	halls: []purpose{
		{
			name: "Great Hall", plans: []floorPlan{greatHall}, garrison: vanguard,
			wall: content.Stone, accent: content.Wood, feature: content.Banner,
			paving: content.Flagstones, trim: content.Carpet, ceiling: content.Beams,
			landmark: content.Statue, furniture: feast, lamp: content.Torch, pendant: content.Chandelier,
		},
		{
			name: "Cloister", plans: []floorPlan{cloister}, garrison: watch,
			wall: content.Moss, accent: content.Stone, feature: content.StainedGlass,
			paving: content.Flagstones, trim: content.Cobbles, ceiling: content.Vault,
			landmark: content.Well, litter: overgrowth, lamp: content.Torch, glow: ice,
		},
		{
			name: "Bailey", plans: []floorPlan{yard}, garrison: pack,
			wall: content.Stone, accent: content.Moss, feature: content.Banner,
			paving: content.Cobbles, trim: content.Cobbles, ceiling: content.Sky,
			landmark: content.Well, furniture: crates, litter: overgrowth, lamp: content.Brazier,
		},
		{
			name: "Barbican", plans: []floorPlan{bastion}, garrison: squad, gloom: 10,
			wall: content.Brick, accent: content.Stone, feature: content.Banner,
			paving: content.Cobbles, trim: content.Flagstones, ceiling: content.Beams,
			landmark: content.Statue, furniture: casks, lamp: content.Torch, pendant: content.Chandelier, glow: amber,
		},
	},
	chambers: []purpose{
		{
			name: "Chapel", plans: []floorPlan{nave}, garrison: coven, taller: level.Tile, gloom: 10,
			wall: content.Marble, accent: content.Stone, feature: content.StainedGlass,
			paving: content.Checker, trim: content.Carpet, ceiling: content.Vault,
			landmark: content.Altar, furniture: pews, lamp: content.Candles, pendant: content.Chandelier, glow: violet,
		},
		{
			name: "Library", plans: []floorPlan{stacks}, garrison: staff, gloom: 10,
			wall: content.Wood, accent: content.Books, feature: content.Books,
			paving: content.Planks, trim: content.Carpet, ceiling: content.Beams,
			landmark: content.Statue, furniture: tables, lamp: content.Candles, pendant: content.Chandelier,
		},
		{
			name: "Barracks", plans: []floorPlan{dormitory}, garrison: squad, taller: -level.Tile / 2,
			wall: content.Brick, accent: content.Wood, feature: content.Banner,
			paving: content.Planks, trim: content.Flagstones, ceiling: content.Beams,
			landmark: content.Anvil, furniture: feast, lamp: content.Torch, pendant: content.Chandelier,
		},
		{
			name: "Dungeon", plans: []floorPlan{cellBlock}, garrison: pack, taller: -level.Tile, gloom: 45,
			wall: content.Moss, accent: content.Rock, feature: content.Rock,
			paving: content.Cobbles, trim: content.Dirt, ceiling: content.Vault,
			landmark: content.Cage, litter: remains, lamp: content.Torch, pendant: content.CageLamp, glow: blood,
		},
		{
			name: "Undercroft", plans: []floorPlan{warehouse}, garrison: watch, gloom: 25,
			wall: content.Brick, accent: content.Wood, feature: content.Wood,
			paving: content.Cobbles, trim: content.Planks, ceiling: content.Vault,
			landmark: content.Cask, furniture: casks, litter: debris, lamp: content.Torch, pendant: content.CageLamp,
		},
		{
			name: "Crypt", plans: []floorPlan{rotunda, crossing}, garrison: nest, taller: -level.Tile / 2, gloom: 40,
			wall: content.Moss, accent: content.Marble, feature: content.Marble,
			paving: content.Flagstones, trim: content.Slab, ceiling: content.Vault,
			landmark: content.Sarcophagus, furniture: tombs, litter: remains, lamp: content.Candles, pendant: content.Candles, glow: ice,
		},
		{
			name: "Cistern", plans: []floorPlan{causeway}, garrison: coven, gloom: 30,
			wall: content.Moss, accent: content.Brick, feature: content.Rust,
			paving: content.Cobbles, trim: content.Planks, ceiling: content.Vault,
			landmark: content.Statue, furniture: casks, litter: overgrowth, lamp: content.Torch, pendant: content.CageLamp,
		},
		{
			name: "Grotto", plans: []floorPlan{grotto, hollow}, garrison: pack, ragged: true, gloom: 35,
			wall: content.Rock, accent: content.Moss, feature: content.Moss,
			paving: content.Dirt, trim: content.Cobbles, ceiling: content.CaveRoof,
			landmark: content.Statue, litter: overgrowth, lamp: content.Torch, glow: teal,
		},
		{
			name: "Gallery", plans: []floorPlan{gallery}, garrison: watch,
			wall: content.Marble, accent: content.Wood, feature: content.Banner,
			paving: content.Planks, trim: content.Carpet, ceiling: content.Beams,
			landmark: content.Statue, lamp: content.Candles, pendant: content.Chandelier,
		},
		{
			name: "Inner Ward", plans: []floorPlan{court}, garrison: watch,
			wall: content.Stone, accent: content.Moss, feature: content.Banner,
			paving: content.Grass, trim: content.Flagstones, ceiling: content.Sky,
			landmark: content.Tree, furniture: casks, litter: overgrowth, lamp: content.Torch,
		},
		{
			name: "Smithy", plans: []floorPlan{elbow}, garrison: squad, gloom: 20,
			wall: content.Brick, accent: content.Firebrick, feature: content.Furnace,
			paving: content.Flagstones, trim: content.Cobbles, ceiling: content.Beams,
			landmark: content.Anvil, furniture: anvils, litter: scrap, lamp: content.Brazier, pendant: content.CageLamp,
		},
	},
	treasuries: []purpose{
		{
			name: "Shrine", plans: []floorPlan{apse}, garrison: coven, gloom: 20,
			wall: content.Marble, accent: content.Banner, feature: content.StainedGlass,
			paving: content.Checker, trim: content.Carpet, ceiling: content.Vault,
			landmark: content.Statue, lamp: content.Candles, glow: violet,
		},
		{
			name: "Buttery", plans: []floorPlan{closet}, garrison: watch, gloom: 20,
			wall: content.Wood, accent: content.Brick, feature: content.Wood,
			paving: content.Planks, trim: content.Planks, ceiling: content.Beams,
			landmark: content.Cask, furniture: casks, lamp: content.Candles, glow: amber,
		},
		{
			name: "Study", plans: []floorPlan{closet}, garrison: staff, gloom: 20,
			wall: content.Wood, accent: content.Books, feature: content.Books,
			paving: content.Carpet, trim: content.Carpet, ceiling: content.Beams,
			landmark: content.Table, furniture: tables, lamp: content.Candles, glow: amber,
		},
	},
	moods: []level.Look{
		{},
		{Tune: level.VespersTune},
		{Sky: sky(content.DawnSky), Tune: level.AscentTune, Fog: content.RGB(0x584858), Visibility: 32},
		{Sky: sky(content.StormSky), Tune: level.ProwlTune},
		{Sky: sky(content.NoonSky), Tune: level.SiegeTune, Fog: content.RGB(0x506078), Visibility: 40},
	},
	machine: content.Altar, machines: "altars",
	water:  content.Water,
	screen: content.Grate,
	tree:   content.Tree,
	mazes:  []string{"Labyrinth", "Catacombs", "Warren", "Windings"},
	epithets: []string{
		"Weeping", "Moonlit", "Forsaken", "Mossy", "Hollow", "Shuttered",
		"Widow's", "Crooked", "Ivied", "Drowned", "Traitor's", "Sleepless",
	},
}
