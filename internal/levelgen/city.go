package levelgen

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The city is streets, canals and roofs that nobody has lived among for a generation.
var city = catalogue{
	forecourt: purpose{
		name: "Parvis", plans: []floorPlan{forecourt}, ragged: true,
		wall: content.Timbered, accent: content.Stucco, feature: content.Arcade, tower: content.Belfry,
		paving: content.Setts, trim: content.Flagstones, ceiling: content.Sky,
		landmark: content.Fountain, furniture: stalls, litter: stones, lamp: content.StreetLamp,
	},
	refuges: []purpose{
		{
			name: "Close", plans: []floorPlan{porch, apse}, ragged: true,
			wall: content.Timbered, accent: content.Stucco, feature: content.Shop,
			paving: content.Setts, trim: content.Cobbles, ceiling: content.Sky,
			landmark: content.Fountain, furniture: casks, lamp: content.StreetLamp,
		},
		{
			name: "Toll House", plans: []floorPlan{porch},
			wall: content.Stucco, accent: content.Timbered, feature: content.Arcade,
			paving: content.Parquet, trim: content.Carpet, ceiling: content.Rafters,
			landmark: content.Statue, furniture: tables, lamp: content.Candles, pendant: content.GlobeLamp,
		},
	},
	arena: purpose{
		name: "Belfry", plans: []floorPlan{belfry}, garrison: eyrie, taller: -level.Tile / 2,
		wall: content.Arcade, accent: content.Copper, feature: content.Belfry, tower: content.Belfry,
		paving: content.Setts, trim: content.Flagstones, ceiling: content.Sky, terrace: content.Slates,
		landmark: content.GreatBell, lamp: content.StreetLamp, glow: amber,
	},
	passage: purpose{
		wall: content.Brick, paving: content.Setts, trim: content.Planks, ceiling: content.Vault, gloom: 15,
		litter: stones, lamp: content.GlobeLamp,
	},
	secret: purpose{
		wall: content.Copper, paving: content.Parquet, ceiling: content.Coffers,
		lamp: content.Candles, glow: amber,
	},
	halls: []purpose{
		{
			name: "Clock Square", plans: []floorPlan{square}, garrison: vanguard,
			wall: content.Arcade, accent: content.Stucco, feature: content.Belfry, tower: content.Clock,
			paving: content.Setts, trim: content.Flagstones, ceiling: content.Sky,
			landmark: content.Fountain, furniture: stalls, litter: stones, lamp: content.StreetLamp,
		},
		{
			name: "Market", plans: []floorPlan{square}, garrison: watch, ragged: true,
			wall: content.Timbered, accent: content.Stucco, feature: content.Shop, tower: content.Belfry,
			paving: content.Setts, trim: content.Planks, ceiling: content.Sky,
			landmark: content.Statue, furniture: stalls, litter: stones, lamp: content.StreetLamp,
		},
		{
			name: "Guildhall", plans: []floorPlan{greatHall}, garrison: squad,
			wall: content.Arcade, accent: content.Wood, feature: content.Banner,
			paving: content.Parquet, trim: content.Carpet, ceiling: content.Coffers,
			landmark: content.Statue, furniture: feast, lamp: content.Candles, pendant: content.GlobeLamp,
		},
		{
			name: "Leads", plans: []floorPlan{rooftops}, garrison: eyrie, exposed: true,
			wall: content.Copper, accent: content.Stucco, feature: content.Belfry,
			paving: content.Slates, trim: content.Slates, ceiling: content.Sky,
			landmark: content.Gargoyle, furniture: chimneys, litter: stones, lamp: content.StreetLamp,
		},
	},
	chambers: []purpose{
		{
			name: "High Street", plans: []floorPlan{street}, garrison: watch, taller: level.Tile / 2, ragged: true,
			wall: content.Timbered, accent: content.Stucco, feature: content.Shop,
			paving: content.Setts, trim: content.Cobbles, ceiling: content.Sky, terrace: content.Planks,
			landmark: content.Fountain, furniture: stalls, litter: stones, lamp: content.StreetLamp,
		},
		{
			name: "Shambles", plans: []floorPlan{street, elbow}, garrison: pack, ragged: true,
			wall: content.Stucco, accent: content.Timbered, feature: content.Shop,
			paving: content.Cobbles, trim: content.Setts, ceiling: content.Sky, terrace: content.Planks,
			landmark: content.Well, furniture: casks, litter: debris, lamp: content.StreetLamp,
		},
		{
			name: "Canal", plans: []floorPlan{canal}, garrison: squad, ragged: true,
			wall: content.Stucco, accent: content.Timbered, feature: content.Arcade,
			paving: content.Setts, trim: content.Flagstones, ceiling: content.Sky,
			landmark: content.Gargoyle, furniture: casks, litter: stones, lamp: content.StreetLamp,
		},
		{
			name: "Roofs", plans: []floorPlan{rooftops}, garrison: eyrie, exposed: true,
			wall: content.Timbered, accent: content.Stucco, feature: content.Stucco,
			paving: content.Slates, trim: content.Pantiles, ceiling: content.Sky,
			landmark: content.Weathervane, furniture: chimneys, litter: stones, lamp: content.StreetLamp,
		},
		{
			name: "Inn Yard", plans: []floorPlan{court}, garrison: watch, ragged: true,
			wall: content.Timbered, accent: content.Wood, feature: content.Shop,
			paving: content.Cobbles, trim: content.Planks, ceiling: content.Sky,
			landmark: content.Well, furniture: casks, litter: overgrowth, lamp: content.StreetLamp,
		},
		{
			name: "Minster", plans: []floorPlan{nave}, garrison: coven, taller: level.Tile,
			wall: content.Arcade, accent: content.Marble, feature: content.StainedGlass,
			paving: content.Checker, trim: content.Carpet, ceiling: content.Coffers,
			landmark: content.Altar, furniture: pews, lamp: content.Candles, pendant: content.GlobeLamp, glow: violet,
		},
		{
			name: "Clockworks", plans: []floorPlan{shaft, benches}, garrison: staff,
			wall: content.Copper, accent: content.Clockwork, feature: content.Clockwork,
			paving: content.Parquet, trim: content.Planks, ceiling: content.Rafters,
			landmark: content.GreatBell, furniture: anvils, litter: scrap, lamp: content.Candles, pendant: content.GlobeLamp,
		},
		{
			name: "Record Office", plans: []floorPlan{stacks}, garrison: staff,
			wall: content.Wood, accent: content.Books, feature: content.Books,
			paving: content.Parquet, trim: content.Carpet, ceiling: content.Coffers,
			landmark: content.Telescope, furniture: tables, lamp: content.Candles, pendant: content.GlobeLamp,
		},
		{
			name: "Culvert", plans: []floorPlan{canal}, garrison: nest, gloom: 20, taller: -level.Tile / 2,
			wall: content.Brick, accent: content.Moss, feature: content.Arcade,
			paving: content.Cobbles, trim: content.Flagstones, ceiling: content.Vault,
			landmark: content.Gargoyle, furniture: casks, litter: debris, lamp: content.Torch, pendant: content.GlobeLamp, glow: teal,
		},
	},
	treasuries: []purpose{
		{
			name: "Counting House", plans: []floorPlan{closet}, garrison: staff,
			wall: content.Wood, accent: content.Books, feature: content.Clockwork,
			paving: content.Parquet, trim: content.Parquet, ceiling: content.Coffers,
			landmark: content.Table, furniture: tables, lamp: content.Candles, glow: amber,
		},
		{
			name: "Garret", plans: []floorPlan{apse}, garrison: coven,
			wall: content.Timbered, accent: content.Wood, feature: content.Copper,
			paving: content.Planks, trim: content.Carpet, ceiling: content.Rafters,
			landmark: content.Telescope, lamp: content.Candles, glow: ice,
		},
	},
	moods: []level.Look{
		{},
		{Sky: sky(content.MidnightSky), Tune: level.ProwlTune},
		{Sky: sky(content.StormSky), Tune: level.AscentTune},
		{Sky: sky(content.EclipseSky), Tune: level.SiegeTune},
		{Weather: level.Rain, Tune: level.VespersTune},
	},
	machine: content.GreatBell, machines: "great bells",
	water:  content.Canal,
	screen: content.Grate,
	tree:   content.Tree,
	mazes:  []string{"Alleys", "Rookery", "Old Town", "Backstreets"},
	epithets: []string{
		"Tolling", "Empty", "Gilded", "Lamplit", "Leaning", "Curfew",
		"Beggar's", "Rain-dark", "Alderman's", "Unswept", "Vesper", "Thirteenth",
	},
}
