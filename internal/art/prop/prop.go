// Package prop models every pickup and prop, and bakes them to sprites.
//
// Models are measured in hundredths of a tile: the ceiling is at 100 and the eye at 50. Pickups are larger than life, so
// that they can be told apart from across a room.
package prop

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

type (
	frame    = model.Frame
	material = model.Material
	xy       = model.XY
)

func v(x, y, z float64) model.Vec { return model.V(x, y, z) }

// The camera's tilt stands in for the eye's, which looks down on low things and up at hanging ones.
const (
	overhead = -12
	tall     = 6
	waist    = 13
	low      = 20
)

// ceiling is where hanging things end. It is past the real one, at which the sprite is cut off.
const ceiling = 108

// A design is how one thing is modelled. Exactly one of still and moving is set.
type design struct {
	still  func(frame)
	moving func(f frame, phase float64) // phase runs from 0 up to 1 round the loop
	frames int
	tilt   float64
	light  float64 // the height of a lamp's flame or bulb
	boost  float64 // this share more light than other pickups have
	reach  Reach
	size   float64 // how many times as large it stands where there is room, if more than once
}

var designs = map[*content.Thing]design{
	content.Bandage:          {still: bandage, tilt: low},
	content.Medkit:           {still: medkit, tilt: low},
	content.Vest:             {still: vest, tilt: waist},
	content.Cuirass:          {still: cuirass, tilt: waist},
	content.Clip:             {still: clip, tilt: low},
	content.BulletBox:        {still: bulletBox, tilt: low},
	content.ShellPack:        {still: shellPack, tilt: low},
	content.ShellBox:         {still: shellBox, tilt: low},
	content.PowerCell:        {moving: powerCell, frames: 4, tilt: low},
	content.ShotgunPickup:    gun(content.Shotgun),
	content.RiflePickup:      gun(content.Rifle),
	content.PlasmaPickup:     gun(content.Plasma),
	content.MortarPickup:     gun(content.Mortar),
	content.BombCrate:        {still: bombCrate, tilt: low},
	content.HarpoonGunPickup: gun(content.HarpoonGun),
	content.Quiver:           {still: quiver, tilt: low},
	content.RedKeyPickup:     {moving: key(0xff4838, triangleBow), frames: 8, tilt: waist},
	content.BlueKeyPickup:    {moving: key(0x58a0ff, roundBow), frames: 8, tilt: waist},
	content.YellowKeyPickup:  {moving: key(0xffd428, squareBow), frames: 8, tilt: waist},
	content.Coins:            {moving: coins, frames: 4, tilt: low},
	content.Goblet:           {moving: goblet, frames: 4, tilt: low},
	content.Idol:             {moving: idol, frames: 4, tilt: waist},

	content.QuicksilverPickup: powerUp(content.Quicksilver, wingedFlask),
	content.WrathPickup:       powerUp(content.Wrath, hornedSkull),
	content.WardPickup:        powerUp(content.Ward, mirrorShield),
	content.ShroudPickup:      powerUp(content.Shroud, emptyCowl),

	content.Barrel:   {still: barrel, tilt: waist},
	content.Crate:    {still: crate, tilt: waist},
	content.Cask:     {still: cask, tilt: waist},
	content.Pillar:   {still: pillar, tilt: tall, reach: Reach{From: 0.35, To: 0.58}},
	content.Table:    {still: table, tilt: waist},
	content.Statue:   {still: statue, tilt: tall},
	content.Well:     {still: well, tilt: waist},
	content.Tree:     {still: tree, tilt: tall},
	content.Anvil:    {still: anvil, tilt: waist},
	content.Bottles:  {still: gasBottles, tilt: tall},
	content.Console:  {moving: console, frames: 4, tilt: waist},
	content.Specimen: {moving: specimen, frames: 6, tilt: tall},
	content.Bones:    {still: bones, tilt: low},
	content.Chains:   {still: chains, tilt: 0, reach: hanging(85, 93.36)},
	content.Rubble:   {still: rubble, tilt: low},
	content.Spawn:    {still: spawn, tilt: low},
	content.Weeds:    {still: weeds, tilt: waist},

	content.Crucible:   {moving: crucible, frames: 6, tilt: low, light: 42},
	content.Brazier:    {moving: brazier, frames: 6, tilt: waist, light: 45},
	content.Torch:      {moving: torch, frames: 6, tilt: tall, light: 69},
	content.Candles:    {moving: candles, frames: 4, tilt: tall, light: 55},
	content.Chandelier: {moving: chandelier, frames: 4, tilt: overhead, light: 84, reach: hanging(94, 95.5)},
	content.CageLamp:   {still: cageLamp, tilt: overhead, light: 79, reach: hanging(94, 96)},
	content.TubeLamp:   {still: tubeLamp, tilt: overhead, light: 87, reach: hanging(96, 98)},
	content.Beacon:     {moving: beacon, frames: 6, tilt: overhead, light: 86, reach: hanging(97.5, 99.5)},

	content.Stalagmites: {still: stalagmites, tilt: tall, size: 1.4},
	content.Crystals:    {still: crystals, tilt: waist, light: 34, size: 1.2},
	content.Pine:        {still: pineTree, tilt: tall, size: 2.4},
	content.MineCart:    {still: mineCart, tilt: waist},
	content.Cairn:       {still: cairn, tilt: tall},
	content.Fungus:      {still: fungus, tilt: waist, light: 30},
	content.Campfire:    {moving: campfire, frames: 6, tilt: low, light: 20},
	content.Lantern:     {still: lantern, tilt: overhead, light: 77, reach: hanging(95, 97.5)},

	content.Chimney:     {still: chimney, tilt: tall, size: 1.3},
	content.StreetLamp:  {still: streetLamp, tilt: tall, light: 82, size: 1.6},
	content.Gargoyle:    {still: gargoyle, tilt: tall, size: 1.15},
	content.GreatBell:   {still: greatBell, tilt: tall, size: 1.7},
	content.Stall:       {still: stall, tilt: tall, size: 1.2},
	content.Weathervane: {still: weathervane, tilt: tall, size: 1.4},
	content.Fountain:    {moving: fountain, frames: 4, tilt: waist, size: 1.4},
	content.GlobeLamp:   {still: globeLamp, tilt: overhead, light: 83, reach: hanging(93, 95)},

	content.Pew:         {still: pew, tilt: waist},
	content.Altar:       {moving: altar, frames: 3, tilt: waist, light: 55, size: 1.2},
	content.Throne:      {still: throne, tilt: tall, size: 1.6},
	content.Cage:        {still: cage, tilt: tall},
	content.Sarcophagus: {still: sarcophagus, tilt: low},
	content.Generator:   {moving: generator, frames: 4, tilt: tall, light: 72, size: 1.2},
	content.Telescope:   {still: telescope, tilt: tall, size: 1.7},
}

// Frames returns the length of a pickup's or prop's loop, which suits about 10 frames a second: 1 if it is still.
func Frames(t *content.Thing) int { return max(designs[t.Original()].frames, 1) }

// LightHeight returns how far above the floor, in tiles, a lamp's flame or bulb is. It is 0 for anything else.
func LightHeight(t *content.Thing) float64 { return designs[t.Original()].light / 100 }

// Size returns how many times its baked size a prop stands, in a room of some height.
func Size(t *content.Thing, room float64) float64 {
	return max(min(designs[t.Original()].size, room), 1)
}

// Bake returns one frame of a pickup or prop, which looks the same from every side. The anchor is on the floor below its
// middle, so its near side and its shadow reach below the anchor.
func Bake(t *content.Thing, frameNumber int, at *pace.Pace) *picture.Sprite {
	d := designs[t.Original()]
	// Solid props are large enough to do without smoothing, and too large to afford it.
	camera := model.Camera{PerTile: 160, Tilt: d.tilt, Smooth: !t.Solid, Pace: at}
	if d.size > 1.5 {
		camera.PerTile = 224
	}
	if t.Class == content.Pickup {
		camera.PerTile, camera.Boost = 224, 0.2+d.boost // the player walks right up to these
	}
	return underCeiling(model.Bake(camera, func(f frame) {
		if f = f.Scale(0.01); d.still != nil {
			d.still(f)
		} else {
			d.moving(f, float64(frameNumber)/float64(d.frames))
		}
	}))
}

// underCeiling cuts off the rows that are higher than a wall.
func underCeiling(s *picture.Sprite) *picture.Sprite {
	if over := s.Anchor.Y - s.PerTile; over > 0 {
		s.Pix, s.H, s.Anchor.Y = s.Pix[over*s.W:], s.H-over, s.PerTile
	}
	return s
}

// round calls put with a number of frames that are spaced evenly about the Y axis.
func round(f frame, count int, put func(f frame, i int)) {
	for i := range count {
		put(f.Yaw(360*float64(i)/float64(count)), i)
	}
}

// spread returns a number between lo and hi that depends only on n.
func spread(n int, lo, hi float64) float64 { return model.Mix(lo, hi, model.Random(n)) }
