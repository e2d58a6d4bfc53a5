package scene

import (
	"cmp"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// A mood is a theme's air, and its light where no lamp shines. The shadows lean away from the colour of the theme's
// lamps, so that every pool of light is also a change of hue.
type mood struct {
	indoors, outdoors picture.Color
	fog               raycast.Fog
	weather           level.Weather
}

var moods = [content.NumThemes]mood{
	content.Keep: {
		indoors: picture.Hex(0x4c5474), outdoors: picture.Hex(0x8496c8),
		fog: raycast.Fog{Color: picture.Hex(0x0c101c), Density: 0.045},
	},
	content.Foundry: {
		indoors: picture.Hex(0x545666), outdoors: picture.Hex(0xc08c78),
		fog: raycast.Fog{Color: picture.Hex(0x24100a), Density: 0.05},
	},
	content.Lab: {
		indoors: picture.Hex(0x385260), outdoors: picture.Hex(0x689c9c),
		fog: raycast.Fog{Color: picture.Hex(0x061618), Density: 0.05},
	},
	content.Crags: {indoors: picture.Hex(0x485070), fog: raycast.Fog{Color: picture.Hex(0x1c2034), Density: 0.03}},
	content.City:  {indoors: picture.Hex(0x585070), fog: raycast.Fog{Color: picture.Hex(0x241830), Density: 0.03}},
}

// climates are the daylight and the weather that come with a sky. Under the others, the daylight is the theme's.
var climates = [content.NumSkylines]struct {
	daylight uint32
	weather  level.Weather
}{
	content.CragsSky:    {0xe0d0d4, level.Snow},
	content.CitySky:     {daylight: 0xc0a8c0},
	content.DawnSky:     {daylight: 0xd8b0a8},
	content.NoonSky:     {daylight: 0xf0ece0},
	content.StormSky:    {0x8090a0, level.Rain},
	content.AuroraSky:   {0x7898b8, level.Snow},
	content.CloudsSky:   {daylight: 0xf8e4c8},
	content.MidnightSky: {daylight: 0x7484c0},
	content.EclipseSky:  {0xb87870, level.Ash},
}

// moodOf returns the mood of a level's theme, with whatever the level has in its place.
func moodOf(l *level.Level) mood {
	m, climate := moods[l.Theme], climates[l.Skyline()]
	if daylight := cmp.Or(climate.daylight, climates[l.Theme.Skyline()].daylight); daylight != 0 {
		m.outdoors = picture.Hex(daylight)
	}
	m.weather = cmp.Or(l.Weather, climate.weather)
	m.indoors, m.outdoors, m.fog.Color = colorOr(l.Ambient, m.indoors), colorOr(l.Daylight, m.outdoors), colorOr(l.Fog, m.fog.Color)
	if l.Visibility != 0 {
		m.fog.Density = 1 - math.Pow(0.5, 1/float64(l.Visibility))
	}
	return m
}

func colorOr(own content.Color, usual picture.Color) picture.Color {
	if own == 0 {
		return usual
	}
	return picture.Hex(own.Or(0))
}

// blackedOut returns what is left of a mood with the lights out: just enough to find a wall by.
func (m mood) blackedOut() mood {
	m.indoors, m.outdoors, m.fog.Color = m.indoors.Mix(0, 200), m.outdoors.Mix(0, 185), m.fog.Color.Mix(0, 200)
	return m
}

// A glow is the light that something gives.
type glow struct {
	color    uint32
	radius   float64
	strength float64
	flicker  float64 // how much more it gives at the top of its flicker
	halo     float64 // the size of the haze round it, where 1 is a fist-sized bulb's
}

func (g glow) at(p point) raycast.Light {
	return raycast.Light{X: p.x, Y: p.y, Z: p.z, Radius: g.radius, Color: picture.Hex(g.color), Strength: g.strength}
}

func (g glow) fixed(p point) fixedLight { return fixedLight{Light: g.at(p)} }

var thingGlows = map[*content.Thing]glow{
	content.Torch:      {color: 0xffa048, radius: 5, strength: 1.45, flicker: 0.5, halo: 1},
	content.Brazier:    {color: 0xff9440, radius: 6, strength: 1.5, flicker: 0.6, halo: 1.4},
	content.Crucible:   {color: 0xff7028, radius: 5, strength: 1.6, flicker: 0.35, halo: 1.3},
	content.Candles:    {color: 0xffb868, radius: 3.6, strength: 1.2, flicker: 0.3, halo: 0.8},
	content.Chandelier: {color: 0xffc070, radius: 6, strength: 1.45, halo: 1.2},
	content.CageLamp:   {color: 0xffc878, radius: 5.4, strength: 1.5, halo: 1},
	content.TubeLamp:   {color: 0xd8fff0, radius: 5.2, strength: 1.2, halo: 1},
	content.Beacon:     {color: 0xff2818, radius: 4.2, strength: 1.2, flicker: 0.9, halo: 1},
	content.Specimen:   {color: 0x40ff80, radius: 2.8, strength: 0.7},
	content.Console:    {color: 0x50e0c0, radius: 2, strength: 0.5},
	content.Crystals:   {color: 0xa878ff, radius: 4.6, strength: 1.3, halo: 1},
	content.Fungus:     {color: 0x48f0c8, radius: 3.8, strength: 1.1, halo: 0.7},
	content.Campfire:   {color: 0xff9440, radius: 6, strength: 1.5, flicker: 0.6, halo: 1.4},
	content.Lantern:    {color: 0xffb860, radius: 5.4, strength: 1.5, halo: 1},
	content.StreetLamp: {color: 0xffc878, radius: 5.6, strength: 1.35, halo: 1.2},
	content.GlobeLamp:  {color: 0xffd498, radius: 6, strength: 1.4, halo: 1.2},
	content.Altar:      {color: 0xffb868, radius: 4.2, strength: 1.2, flicker: 0.3, halo: 0.8},
	content.Generator:  {color: 0x70b0ff, radius: 4.2, strength: 1.1, flicker: 0.7, halo: 1},
}

var materialGlows = [content.NumMaterials]glow{
	content.StainedGlass: {color: 0xb090ff, radius: 2.8, strength: 0.6},
	content.Furnace:      {color: 0xff7020, radius: 3.2, strength: 0.85},
	content.Panel:        {color: 0x40ff90, radius: 1.6, strength: 0.16},
	content.Monitors:     {color: 0x50e0c0, radius: 2.2, strength: 0.35},
	content.Vats:         {color: 0x50ff70, radius: 2.8, strength: 0.55},
	content.Servers:      {color: 0x5090ff, radius: 1.8, strength: 0.25},
	content.Waterfall:    {color: 0x90c8ff, radius: 3, strength: 0.4},
	content.Lava:         {color: 0xff6018, radius: 2.8, strength: 0.5},
	content.Acid:         {color: 0x70ff30, radius: 2.5, strength: 0.35},
	content.LightPanels:  {color: 0xe8f8ff, radius: 2.8, strength: 0.4},
	content.CrystalSeam:  {color: 0xa070ff, radius: 2.8, strength: 0.5},
	content.Ice:          {color: 0x80c0ff, radius: 2.2, strength: 0.2},
	content.Shop:         {color: 0xffb860, radius: 2.8, strength: 0.55},
}

// doorGlows light each side of a door, which would otherwise be lost in its recess.
var doorGlows = [content.NumKeys]glow{
	content.NoKey:     {color: 0xffe0b8, radius: 1.9, strength: 0.42},
	content.RedKey:    {color: 0xff7060, radius: 2.6, strength: 0.7},
	content.BlueKey:   {color: 0x70a8ff, radius: 2.6, strength: 0.7},
	content.YellowKey: {color: 0xffe060, radius: 2.6, strength: 0.7},
}
