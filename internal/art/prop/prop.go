// Package prop models every pickup and prop, and bakes them to sprites.
//
// Models are measured in hundredths of a tile: the ceiling is at 100 and the eye at 50. Pickups are larger than life, so
// that they can be told apart from across a room.
package prop

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/kind"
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
}

var designs = [kind.NumThings]design{
	kind.Bandage:         {still: bandage, tilt: low},
	kind.Medkit:          {still: medkit, tilt: low},
	kind.Vest:            {still: vest, tilt: waist},
	kind.Cuirass:         {still: cuirass, tilt: waist},
	kind.Clip:            {still: clip, tilt: low},
	kind.BulletBox:       {still: bulletBox, tilt: low},
	kind.ShellPack:       {still: shellPack, tilt: low},
	kind.ShellBox:        {still: shellBox, tilt: low},
	kind.PowerCell:       {moving: powerCell, frames: 4, tilt: low},
	kind.ShotgunPickup:   {still: shotgun, tilt: waist},
	kind.RiflePickup:     {still: rifle, tilt: waist},
	kind.PlasmaPickup:    {moving: plasmaGun, frames: 4, tilt: waist},
	kind.RedKeyPickup:    {moving: key(0xff4838, triangleBow), frames: 8, tilt: waist},
	kind.BlueKeyPickup:   {moving: key(0x58a0ff, roundBow), frames: 8, tilt: waist},
	kind.YellowKeyPickup: {moving: key(0xffd428, squareBow), frames: 8, tilt: waist},
	kind.Coins:           {moving: coins, frames: 4, tilt: low},
	kind.Goblet:          {moving: goblet, frames: 4, tilt: low},
	kind.Idol:            {moving: idol, frames: 4, tilt: waist},

	kind.Barrel:   {still: barrel, tilt: waist},
	kind.Crate:    {still: crate, tilt: waist},
	kind.Cask:     {still: cask, tilt: waist},
	kind.Pillar:   {still: pillar, tilt: tall},
	kind.Table:    {still: table, tilt: waist},
	kind.Statue:   {still: statue, tilt: tall},
	kind.Well:     {still: well, tilt: waist},
	kind.Tree:     {still: tree, tilt: tall},
	kind.Anvil:    {still: anvil, tilt: waist},
	kind.Bottles:  {still: gasBottles, tilt: tall},
	kind.Console:  {moving: console, frames: 4, tilt: waist},
	kind.Specimen: {moving: specimen, frames: 6, tilt: tall},
	kind.Bones:    {still: bones, tilt: low},
	kind.Chains:   {still: chains, tilt: 0},
	kind.Rubble:   {still: rubble, tilt: low},
	kind.Weeds:    {still: weeds, tilt: waist},

	kind.Crucible:   {moving: crucible, frames: 6, tilt: low, light: 42},
	kind.Brazier:    {moving: brazier, frames: 6, tilt: waist, light: 45},
	kind.Torch:      {moving: torch, frames: 6, tilt: tall, light: 69},
	kind.Candles:    {moving: candles, frames: 4, tilt: tall, light: 55},
	kind.Chandelier: {moving: chandelier, frames: 4, tilt: overhead, light: 84},
	kind.CageLamp:   {still: cageLamp, tilt: overhead, light: 79},
	kind.TubeLamp:   {still: tubeLamp, tilt: overhead, light: 87},
	kind.Beacon:     {moving: beacon, frames: 6, tilt: overhead, light: 86},
}

// Frames returns the length of a pickup's or prop's loop, which suits about 10 frames a second: 1 if it is still.
func Frames(t kind.Thing) int { return max(designs[t].frames, 1) }

// LightHeight returns how far above the floor, in tiles, a lamp's flame or bulb is. It is 0 for anything else.
func LightHeight(t kind.Thing) float64 { return designs[t].light / 100 }

// Bake returns one frame of a pickup or prop, which looks the same from every side. The anchor is on the floor below its
// middle, so its near side and its shadow reach below the anchor.
func Bake(t kind.Thing, frameNumber int) *picture.Sprite {
	d := designs[t]
	// Solid props are large enough to do without smoothing, and too large to afford it.
	camera := model.Camera{PerTile: 160, Tilt: d.tilt, Smooth: !t.Solid()}
	if t.Class() == kind.Pickup {
		camera.PerTile, camera.Boost = 224, 0.2 // the player walks right up to these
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
