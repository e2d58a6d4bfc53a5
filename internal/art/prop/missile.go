package prop

import (
	"gloomcast/internal/art/model"
	"gloomcast/internal/art/weapon"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// missiles holds the missiles that are solid things. One that falls turns over as its phase goes round, and one that
// flies straight turns about as an enemy's directions do: at 0 it comes at the viewer.
var missiles = map[*content.Missile]design{
	content.Bomb:    {frames: 8, moving: tumblingBomb},
	content.Mine:    {frames: 2, moving: func(f frame, phase float64) { weapon.Mine(f.Scale(2.3), phase > 0) }},
	content.Keg:     {frames: 6, moving: tumblingBarrel},
	content.Harpoon: {frames: 12, moving: flyingHarpoon},
	content.Grapnel: {frames: 12, moving: flyingHarpoon},
}

func tumblingBomb(f frame, phase float64) {
	f = f.At(0, 7, 0).Yaw(35).Roll(-360 * phase).Scale(2)
	weapon.Bomb(f)
	f.Star(v(7, 0, 0), 6, 0xffa040, 2, 7, 90*phase) // the fuse
}

func tumblingBarrel(f frame, phase float64) {
	f.Shadow(v(0, 0, 0), 30, 18)
	barrel(f.At(0, 20, 0).Roll(80).Yaw(360*phase).Pitch(12*model.Wave(phase)).At(0, -24, 0))
}

func flyingHarpoon(f frame, phase float64) {
	weapon.Harpoon(f.Yaw(-90-360*phase).Stretch(1, 1.8, 1.8))
}

// MissileFrames returns how many frames a missile has, which is 0 if it is no solid thing.
func MissileFrames(m *content.Missile) int { return missiles[m].frames }

// BakeMissile returns one frame of a missile. One that falls stands on its anchor, and any other is centred there.
func BakeMissile(m *content.Missile, frameNumber int, at *pace.Pace) *picture.Sprite {
	d := missiles[m]
	return model.Bake(model.Camera{PerTile: 160, Tilt: waist, Boost: 0.4, Pace: at}, func(f frame) {
		d.moving(f.Scale(0.01), float64(frameNumber)/float64(d.frames))
	})
}
