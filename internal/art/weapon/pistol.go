package weapon

import "gloomcast/internal/art/model"

var pistol = design{
	build: buildPistol,
	rest:  stance{right: 11.9, up: -6, ahead: 49, yaw: 12.5, pitch: 4.5, roll: 2},
	poses: []pose{
		{stance: stance{ahead: -0.8, pitch: 2}, action: 0.3, flash: true},
		{stance: stance{up: 0.7, ahead: -2, pitch: 12}, action: 1, spent: 0.35},
		{stance: stance{up: 0.4, ahead: -1, pitch: 6}, action: 0.25, spent: 0.9},
	},
	fire: []beat{
		{until: 0.13, frame: 1},              // the flash
		{until: 0.34, frame: 2, x: 4, y: -6}, // the slide flies back
		{until: 0.55, frame: 3, x: 2, y: -8}, // and returns
		{until: 0.9, x: 2, y: -10},
	},
	second: []beat{
		{until: 0.04, frame: 1},
		{until: 0.1, frame: 2, x: 4, y: -6},
		{until: 0.14, frame: 1, x: 10, y: -10},
		{until: 0.2, frame: 2, x: -8, y: -12},
		{until: 0.24, frame: 1, x: -12, y: -16},
		{until: 0.44, frame: 2, x: 12, y: -22}, // the third throws it high
		{until: 0.62, frame: 3, x: 2, y: -14},
		{until: 0.95, x: 2, y: -14},
	},
	middle: 6,
	shown:  stance{right: -1, up: 1.5, yaw: 44, pitch: 16, roll: 12},
}

func buildPistol(r rig, p pose) {
	const port, muzzle, slideTravel = 5, 19.4, 3.6
	f := r.At(0, -2.5, 0).Scale(1.14).At(0, 2.5, 0) // larger than life, or the hands would swamp it
	slide := f.At(-slideTravel*p.action, 0, 0)
	pistolSlide(slide)
	pistolSights(slide)
	pistolFrame(f)
	hammer(f.At(-3.5, -1.3, 0).Roll(30 + 40*p.action))
	r.grip(-0.4, -2.4, walnut)
	r.clasp()
	eject(r.Frame, port, p.spent, 0.45, brass)
	if p.flash {
		blast(r.At(0, 0.4, 0), muzzle, 5, 5)
	}
}

func pistolSlide(f model.Frame) {
	block(f, -3.6, 16, -1.2, 1.45, 1.45, 0.55, steel)
	block(f, -3, 15.6, 1.2, 1.58, 0.55, 0.1, rail) // the rib on top
	inlay(f, -3, 1, -0.9, 0.85, 1.4, serrated)
	inlay(f, 12, 15, -0.9, 0.85, 1.4, serrated)
	inlay(f, 2.4, 10.6, -0.3, 0.15, 1.37, brass)
	f.Box(v(5.2, 1.05, 0.4), v(1.9, 0.6, 1.1), 0.3, black) // the ejection port
	block(f, -3.7, -3, -1, 0.7, 0.5, 0.1, hollow)          // the hammer's slot
}

func pistolSights(slide model.Frame) {
	const post = 14.2
	notch(slide, -2.6, 1.5)
	block(slide, post, 15.4, 1.4, 2.35, 0.25, 0.1, black)
	slide.Ball(v(post, 2.05, 0), 0.22, tritium)
}

// pistolFrame is all that stays still while the slide moves.
func pistolFrame(f model.Frame) {
	const side = 1.35
	tube(f, 8, 16.6, 0.1, 0.8, blued) // the barrel
	block(f, -3.4, 14.4, -2.7, -1.1, side, 0.4, black)
	block(f, -5.2, -2, -2.7, -2, 1, 0.35, black) // the tang, over the web of the thumb
	inlay(f, 1.5, 4.6, -1.9, -1.3, 1.5, blued)   // the slide's catch
	screw(f, 5.4, -1.8, side, steel)
	screw(f, -2.2, -1.8, side, brass)
}

// hammer stands on its pivot, with a ring for a spur.
func hammer(f model.Frame) {
	f.Box(v(0, 0.9, 0), v(0.3, 1, 0.35), 0.2, blued)
	spur := f.At(-0.2, 1.8, 0).Stretch(1, 1, 1.6).Pitch(90)
	spur.Ring(model.Vec{}, 0.36, 0.22, blued)
}
