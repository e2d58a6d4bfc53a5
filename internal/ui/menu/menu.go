// Package menu owns lists and button bars. Each works by keyboard, mouse, touch and pad.
//
// They are handed [input.Intent]s whose pointer is in frame pixels, and find what it is on from their last drawing.
package menu

import "image"

// A Result is what an intent did to a menu. A screen answers it with a sound.
type Result uint8

// The results.
const (
	Nothing Result = iota
	Moved          // another item is chosen
	Changed        // a value has changed
	Done           // a button has done its work
	Refused
	Closed // the player wants to go back
)

// A Room is the space that a menu has to draw in.
type Room struct {
	Area image.Rectangle
	// Lent is the height that a notice has taken from the top of the area for a while.
	Lent int
	// Target is the least height in frame pixels of something that is pressed: a fingertip's, or 0 for a mouse.
	Target int
}
