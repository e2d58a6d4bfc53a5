// Package creature models the enemies, and bakes them in every pose and direction.
//
// Creatures are measured in hundredths of a tile, face +Z, and have their left side at +X.
package creature

import (
	"cmp"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

type (
	vec      = model.Vec
	xy       = model.XY
	frame    = model.Frame
	material = model.Material
)

func v(x, y, z float64) vec { return model.V(x, y, z) }

// A design is how one kind of enemy is drawn.
type design struct {
	build   func(frame, moment)
	stride  float64 // tiles covered in one loop of Walk
	floats  bool    // it bobs in the same way at rest and on the move
	beat    float64 // seconds in one loop of Stand, if not a slow breath
	leaps   bool    // it leaves the floor during Signal
	attacks int     // frames of Attacking, if not two
	signals int     // frames of Signal, if it ever signals
	dies    int     // frames of Die
}

var designs = map[*content.Thing]design{
	content.Guard:   {build: guard, stride: 1.1, dies: 6},
	content.Hound:   {build: hound, stride: 1.7, dies: 6},
	content.Fiend:   {build: fiend, stride: 1.2, dies: 6},
	content.Officer: {build: officer, stride: 1.5, signals: 1, dies: 6},
	content.Bulwark: {build: bulwark, stride: 0.9, dies: 6},
	content.Drifter: {build: drifter, stride: 2, floats: true, dies: 6},
	content.Smelter: {build: smelter, stride: 1.3, signals: 2, dies: 8},
	content.Regent:  {build: regent, stride: 2, floats: true, signals: 2, dies: 8},

	content.Ram:       {build: ram, stride: 0.9, attacks: 4, signals: 3, dies: 6},
	content.Sexton:    {build: sexton, stride: 0.9, signals: 2, dies: 6},
	content.Marksman:  {build: marksman, stride: 1.3, dies: 6},
	content.Shrike:    {build: shrike, stride: 2, beat: 0.55, floats: true, dies: 6},
	content.Castellan: {build: castellan, stride: 1.4, leaps: true, signals: 2, dies: 8},
	content.Carillon:  {build: carillon, stride: 2, beat: 0.9, floats: true, signals: 2, dies: 8},
}

// Shown returns the pose whose sprites show p, so that those that are shared need baking only once. It is p itself,
// except that an enemy that floats walks as it stands, and one that never signals has Aim for Signal.
func Shown(t *content.Thing, p content.Pose) content.Pose {
	switch d := designs[t.Original()]; {
	case p == content.Walk && d.floats:
		return content.Stand
	case p == content.Signal && d.signals == 0:
		return content.Aim
	default:
		return p
	}
}

// Frames returns how many frames an enemy has for a pose. Those of Stand and Walk loop; the others are spread
// evenly over the time that the pose lasts.
func Frames(t *content.Thing, p content.Pose) int {
	switch d, p := designs[t.Original()], Shown(t, p); {
	case p == content.Walk, p == content.Stand && d.floats:
		return 6
	case p == content.Aim:
		return 2
	case p == content.Attacking:
		return max(d.attacks, 2)
	case p == content.Signal:
		return d.signals
	case p == content.Die:
		return d.dies
	default:
		return 1
	}
}

// Directions returns from how many sides a pose is drawn: eight, or one for an enemy that is dying or dead.
func Directions(_ *content.Thing, p content.Pose) int {
	if p == content.Die || p == content.Dead {
		return 1
	}
	return 8
}

// Stride returns how many tiles an enemy covers in one loop of its walk.
func Stride(t *content.Thing) float64 { return designs[t.Original()].stride }

// Beat returns how many seconds one loop of an enemy's Stand takes.
func Beat(t *content.Thing) float64 { return cmp.Or(designs[t.Original()].beat, 1.5) }

// Aloft reports whether an enemy may be far above the floor in a pose. If so its sprites have no shadow, and
// [BakeShadow] gives one to lay under it.
func Aloft(t *content.Thing, p content.Pose) bool {
	return t.Original().Breed.Soars > 0 && p < content.Die || p == content.Signal && designs[t.Original()].leaps
}

// BakeShadow returns the shadow of something about a tile wide.
func BakeShadow() *picture.Sprite {
	return model.Bake(model.Camera{Tilt: 11}, func(f frame) { f.Shadow(vec{}, 0.55, 0.55) })
}

// detail is the pixels to a tile in each direction. An enemy that is near the player is nearly always facing them,
// so that is where the time spent on baking goes.
var detail = [8]int{192, 144, 112, 96, 96, 96, 112, 144}

// Bake returns one frame of an enemy, anchored on the floor below it. Direction 0 faces the viewer, and each next
// one is turned 45 degrees clockwise as seen from above: 2 faces the viewer's left. Sprites differ in their
// pixels to a tile.
func Bake(t *content.Thing, p content.Pose, frameNumber, direction int, at *pace.Pace) *picture.Sprite {
	return bake(t, moment{pose: Shown(t, p), frame: frameNumber, frames: Frames(t, p)}, direction, at)
}

// BakeBloodless is [Bake] with no blood. Only Pain, Die and Dead differ.
func BakeBloodless(t *content.Thing, p content.Pose, frameNumber, direction int, at *pace.Pace) *picture.Sprite {
	return bake(t, moment{pose: Shown(t, p), frame: frameNumber, frames: Frames(t, p), bloodless: true}, direction, at)
}

func bake(t *content.Thing, m moment, direction int, at *pace.Pace) *picture.Sprite {
	return photograph(m, direction, at, func(f frame) { designs[t.Original()].build(f, m) })
}

func photograph(m moment, direction int, at *pace.Pace, build func(frame)) *picture.Sprite {
	// The eye looks level at something standing, and down on something that has fallen.
	const standingTilt, fallenTilt = 7, 22
	camera := model.Camera{
		PerTile: detail[direction], Turn: 45 * float64(direction), Tilt: model.Mix(standingTilt, fallenTilt, m.dying()),
		Boost: 0.65 * (1 - 0.7*m.dying()), // the living must stand out in the gloom, and the dead need not
		Pace:  at,
	}
	return model.Bake(camera, func(f frame) { build(f.Scale(0.01)) })
}

// A moment is one frame of one pose.
type moment struct {
	pose          content.Pose
	frame, frames int
	bloodless     bool
}

// cycle returns how far round its loop the creature is, in turns, or 0 in a pose that does not loop.
func (m moment) cycle() float64 {
	if m.pose != content.Stand && m.pose != content.Walk {
		return 0
	}
	return float64(m.frame) / float64(m.frames)
}

// during returns how much of a pose will be over at the end of this frame, or 0 in any other pose.
func (m moment) during(p content.Pose) float64 {
	if m.pose != p {
		return 0
	}
	return float64(m.frame+1) / float64(m.frames)
}

// dying runs from 0 for the living to 1 for a corpse.
func (m moment) dying() float64 {
	switch m.pose {
	case content.Die:
		return float64(m.frame+1) / float64(m.frames+1)
	case content.Dead:
		return 1
	default:
		return 0
	}
}

func (m moment) alive() bool { return m.dying() == 0 }

func (m moment) hurt() bool { return m.pose == content.Pain || !m.alive() }

// striking reports whether this is the instant of the shot or the blow.
func (m moment) striking() bool { return m.pose == content.Attacking && m.frame == 0 }

func (m moment) fighting() bool { return m.pose == content.Aim || m.pose == content.Attacking }

// lit returns the material of an eye or a lamp, which goes out half way through dying.
func (m moment) lit(glowing *material) *material {
	if m.dying() > 0.6 {
		return deadGlass
	}
	return glowing
}
