package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The crags are a mountain pass, and the caves and mines under it.
var crags = catalogue{
	forecourt: purpose{
		name: "Saddle", plans: []floorPlan{forecourt}, ragged: true,
		wall: content.Cliff, accent: content.Ice, feature: content.Shoring, tower: content.Hermitage,
		paving: content.Snow, trim: content.Scree, ceiling: content.Sky,
		landmark: content.Cairn, furniture: carts, litter: stones, lamp: content.Campfire,
	},
	refuges: []purpose{
		{
			name: "Bivouac", plans: []floorPlan{bivouac}, ragged: true,
			wall: content.Cliff, accent: content.Cliff, feature: content.Ice,
			paving: content.Snow, trim: content.Scree, ceiling: content.Sky,
			landmark: content.Cairn, furniture: crates, lamp: content.Campfire,
		},
		{
			name: "Adit", plans: []floorPlan{porch},
			wall: content.Shoring, accent: content.Cavern, feature: content.Shoring,
			paving: content.CaveFloor, trim: content.Boardwalk, ceiling: content.MineRoof,
			landmark: content.MineCart, furniture: carts, lamp: content.Lantern, pendant: content.Lantern,
		},
	},
	arena: purpose{
		name: "Summit", plans: []floorPlan{belfry}, garrison: eyrie,
		wall: content.Cliff, accent: content.Hermitage, feature: content.Ice,
		paving: content.Snow, trim: content.Scree, ceiling: content.Sky,
		landmark: content.Cairn, lamp: content.Torch, glow: ice,
	},
	passage: purpose{
		wall: content.Shoring, paving: content.CaveFloor, trim: content.Boardwalk, ceiling: content.MineRoof, gloom: 15,
		litter: stones, lamp: content.Lantern,
	},
	secret: purpose{
		wall: content.CrystalSeam, paving: content.CaveFloor, ceiling: content.CaveRoof,
		lamp: content.Fungus, glow: violet,
	},
	halls: []purpose{
		{
			name: "Gorge", plans: []floorPlan{gorge}, garrison: eyrie, ragged: true,
			wall: content.Cliff, accent: content.Cliff, feature: content.Waterfall,
			paving: content.Scree, trim: content.Boardwalk, ceiling: content.Sky, terrace: content.Scree,
			landmark: content.Cairn, litter: stones, lamp: content.Torch,
		},
		{
			name: "Cavern", plans: []floorPlan{cavern}, garrison: coven, taller: level.Tile / 2, ragged: true,
			wall: content.Cavern, accent: content.Cavern, feature: content.CrystalSeam,
			paving: content.CaveFloor, trim: content.Scree, ceiling: content.CaveRoof,
			landmark: content.Crystals, column: content.Stalagmites, furniture: spires, litter: growths, lamp: content.Fungus, pendant: content.Fungus, glow: teal,
		},
		{
			name: "Scarp", plans: []floorPlan{scarp}, garrison: watch, exposed: true,
			wall: content.Cliff, accent: content.Ice, feature: content.Ice, tower: content.Hermitage,
			paving: content.Scree, trim: content.Boardwalk, ceiling: content.Sky, terrace: content.Snow,
			landmark: content.Cairn, litter: stones, lamp: content.Torch,
		},
		{
			name: "Hill Fort", plans: []floorPlan{yard}, garrison: squad,
			wall: content.Hermitage, accent: content.Cliff, feature: content.Shoring,
			paving: content.Scree, trim: content.Boardwalk, ceiling: content.Sky,
			landmark: content.Campfire, furniture: crates, litter: stones, lamp: content.Torch,
		},
	},
	chambers: []purpose{
		{
			name: "Ravine", plans: []floorPlan{gorge}, garrison: watch, ragged: true,
			wall: content.Cliff, accent: content.Cliff, feature: content.Waterfall,
			paving: content.Snow, trim: content.Boardwalk, ceiling: content.Sky, terrace: content.Scree,
			landmark: content.Pine, litter: stones, lamp: content.Torch,
		},
		{
			name: "Tarn", plans: []floorPlan{tarn}, garrison: pack, ragged: true,
			wall: content.Cliff, accent: content.Moss, feature: content.Waterfall,
			paving: content.Grass, trim: content.Scree, ceiling: content.Sky,
			landmark: content.Cairn, litter: overgrowth, lamp: content.Campfire,
		},
		{
			name: "Icefall", plans: []floorPlan{tarn, scarp}, garrison: eyrie, ragged: true,
			wall: content.Ice, accent: content.Cliff, feature: content.Ice,
			paving: content.Snow, trim: content.Scree, ceiling: content.Sky, terrace: content.Snow,
			landmark: content.Crystals, litter: stones, lamp: content.Torch, glow: ice,
		},
		{
			name: "Drift", plans: []floorPlan{drift}, garrison: squad, gloom: 10, taller: -level.Tile / 2,
			wall: content.Cavern, accent: content.Shoring, feature: content.Shoring,
			paving: content.CaveFloor, trim: content.Boardwalk, ceiling: content.MineRoof,
			landmark: content.MineCart, furniture: carts, litter: stones, lamp: content.Lantern, pendant: content.Lantern,
		},
		{
			name: "Winding Shaft", plans: []floorPlan{shaft}, garrison: watch, taller: level.Tile,
			wall: content.Shoring, accent: content.Cavern, feature: content.Shoring,
			paving: content.CaveFloor, trim: content.Boardwalk, ceiling: content.MineRoof,
			landmark: content.MineCart, furniture: carts, litter: scrap, lamp: content.Lantern, pendant: content.Lantern,
		},
		{
			name: "Geode", plans: []floorPlan{grotto, cavern}, garrison: nest, gloom: 10, ragged: true,
			wall: content.CrystalSeam, accent: content.Cavern, feature: content.CrystalSeam,
			paving: content.CaveFloor, trim: content.Scree, ceiling: content.CaveRoof,
			landmark: content.Crystals, column: content.Crystals, furniture: spires, litter: growths, lamp: content.Fungus, pendant: content.Fungus, glow: violet,
		},
		{
			name: "Sinkhole", plans: []floorPlan{hollow}, garrison: pack, ragged: true,
			wall: content.Cavern, accent: content.Moss, feature: content.Moss,
			paving: content.CaveFloor, trim: content.Scree, ceiling: content.CaveRoof,
			landmark: content.Stalagmites, litter: growths, lamp: content.Torch, pendant: content.Fungus, glow: teal,
		},
		{
			name: "Fumarole", plans: []floorPlan{causeway}, garrison: coven, gloom: 15, ragged: true,
			wall: content.Rock, accent: content.Cavern, feature: content.Cavern,
			paving: content.CaveFloor, trim: content.Boardwalk, ceiling: content.CaveRoof,
			landmark: content.Stalagmites, column: content.Stalagmites, furniture: spires, litter: stones, lamp: content.Torch, pendant: content.Lantern,
		},
		{
			name: "Hermitage", plans: []floorPlan{nave}, garrison: coven,
			wall: content.Hermitage, accent: content.Cliff, feature: content.Hermitage,
			paving: content.Flagstones, trim: content.Boardwalk, ceiling: content.CaveRoof,
			landmark: content.Altar, furniture: pews, lamp: content.Candles, pendant: content.Lantern, glow: amber,
		},
	},
	treasuries: []purpose{
		{
			name: "Ossuary", plans: []floorPlan{apse}, garrison: coven, gloom: 10,
			wall: content.Hermitage, accent: content.Cavern, feature: content.Hermitage,
			paving: content.Flagstones, trim: content.Slab, ceiling: content.CaveRoof,
			landmark: content.Sarcophagus, litter: remains, lamp: content.Candles, glow: ice,
		},
		{
			name: "Powder Store", plans: []floorPlan{closet}, garrison: watch,
			wall: content.Shoring, accent: content.Cavern, feature: content.Shoring,
			paving: content.Boardwalk, trim: content.Boardwalk, ceiling: content.MineRoof,
			landmark: content.Cask, furniture: fuel, lamp: content.Lantern, glow: amber,
		},
	},
	moods: []level.Look{
		{},
		{Sky: sky(content.AuroraSky), Tune: level.CavernsTune},
		{Sky: sky(content.CloudsSky), Tune: level.AscentTune, Fog: content.RGB(0x586880), Visibility: 40},
		{Sky: sky(content.DawnSky), Tune: level.VespersTune},
	},
	machine: content.Crystals, machines: "crystals",
	water:  content.Water,
	screen: content.Grate,
	tree:   content.Pine,
	mazes:  []string{"Galleries", "Clefts", "Diggings", "Gullies"},
	epithets: []string{
		"Howling", "Frostbitten", "Sheer", "Echoing", "Goatherd's", "Lost",
		"Glittering", "Windward", "Fallen", "Bitter", "Pilgrim's", "Thawing",
	},
}
