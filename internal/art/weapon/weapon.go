// Package weapon models the weapons as the player sees them, in gloved hands, and the leg that kicks,
// and times their frames.
//
// Models are measured in centimetres, with X towards the muzzle, Y up and Z to the player's right. A gun's origin is
// on its bore, above the grip.
package weapon

import (
	"image"

	"gloomcast/internal/art/model"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

// The view that the frames are baked for, in texels.
const (
	Lines = 540 // its height, with the crosshair half way down
	Spare = 24  // how far the arms go on below its foot, which is how far a frame may be lifted
)

const focal = 760

// window is wider than any frame, so that arms leave only by its foot however wide the screen is.
var window = image.Rect(-720, -Lines/2, 720, Lines/2+Spare)

// A stance is where a weapon is held, seen from the eye.
type stance struct {
	right, up, ahead float64
	yaw, pitch, roll float64 // towards the left, upwards, and with its top to the right
}

// place returns the weapon's frame, when it is moved from this stance by another.
func (s stance) place(eye model.Frame, by stance) model.Frame {
	return eye.At(s.right+by.right, s.up+by.up, -s.ahead-by.ahead).
		Yaw(90 + s.yaw + by.yaw).Roll(s.pitch + by.pitch).Pitch(s.roll + by.roll)
}

// A pose is what one frame shows.
type pose struct {
	stance         // away from rest
	action float64 // how far back the slide, pump or bolt is, from 0 to 1; how hot the coils are
	flash  bool
	spent  float64 // how far the empty case has flown, from 0, for none, to 1; how far its like has gone in other weapons
	empty  bool    // what it throws has left it
}

// A design is one weapon.
type design struct {
	build  func(r rig, p pose)
	rest   stance
	poses  []pose // of firing; frame 0 is rest, these come next, and then the steps of being turned over
	fire   []beat
	second []beat // of the second trigger
	shown  stance // away from rest, when it is held up to be looked at

	middle float64 // how far along it is balanced
}

var designs = map[*content.Weapon]*design{
	content.Knife: &knife, content.Pistol: &pistol, content.Shotgun: &shotgun, content.Rifle: &rifle, content.Plasma: &plasma,
	content.Mortar: &mortar, content.HarpoonGun: &harpoonGun,
}

// turningFrames is how many frames take a weapon from rest to being shown.
const turningFrames = 4

// Frames returns how many frames a weapon has. Frame 0 shows it at rest.
func Frames(w *content.Weapon) int { return 1 + len(designs[w].poses) + turningFrames }

// Coarseness returns how many of the view's texels one of a frame's spans. Frames that only flit past on the way to
// being shown have half the detail, which takes a quarter of the time to bake.
func Coarseness(w *content.Weapon, frame int) int {
	if Turning(w, frame) && frame < Frames(w)-1 {
		return 2
	}
	return 1
}

func lens(w *content.Weapon, frame int) model.Lens {
	k := Coarseness(w, frame)
	return model.Lens{Focal: focal / k, Window: image.Rectangle{Min: window.Min.Div(k), Max: window.Max.Div(k)}}
}

// Bake returns one frame of a weapon, anchored at the crosshair.
func Bake(w *content.Weapon, frame int, at *pace.Pace) *picture.Sprite {
	d := designs[w]
	p, l := d.pose(frame), lens(w, frame)
	l.Pace = at
	return model.BakeView(l, func(eye model.Frame) {
		d.build(rig{Frame: d.rest.place(eye, p.stance), eye: eye}, p)
	})
}

// Turning reports whether a frame shows only while a weapon is held up to be looked at.
func Turning(w *content.Weapon, frame int) bool { return frame > len(designs[w].poses) }

// Model adds a weapon at rest with no hands on it, balanced on the origin. Its heat, from 0 to 1, shows if it has coils.
func Model(w *content.Weapon, f model.Frame, heat float64) {
	d, p := designs[w], pose{}
	if w.Ammo == content.Charge {
		p.action = heat
	}
	d.build(rig{Frame: f.At(-d.middle, 0, 0), bare: true}, p)
}

func (d *design) pose(frame int) pose {
	switch {
	case frame == 0:
		return pose{}
	case frame <= len(d.poses):
		return d.poses[frame-1]
	}
	s, k := d.shown, float64(frame-len(d.poses))/turningFrames
	return pose{stance: stance{s.right * k, s.up * k, s.ahead * k, s.yaw * k, s.pitch * k, s.roll * k}}
}
