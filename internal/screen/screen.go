// Package screen owns what all screens have in common: the stack, the display, notices, lists and questions.
//
// The screens themselves are in the packages below this one, by job. Each names what it uses in its fields, and
// package game joins them up.
package screen

import (
	"image"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
)

// A Screen is one thing that the player can be looking at.
type Screen interface {
	Traits() Traits
	// Refresh is called when the screen comes to the top, and when the player takes up another device.
	Refresh()
	Handle(in input.Intent)
	Update(dt time.Duration)
	// Draw covers the whole frame.
	Draw(c *gfx.Canvas)
	// Speech is what a screen reader says of it.
	Speech() string
}

// Traits are what the rest of the game needs to know of a screen.
type Traits struct {
	Name    string // as the game's state gives it
	Lock    bool   // it turns the view by the mouse
	Raw     bool   // it takes every key, even those that work everywhere else
	Idle    bool   // nobody is playing, and it has no use for swipes or the wheel
	Waiting bool   // it waits for baking, and shows how that goes

	NoticeArea func() image.Rectangle // set if it has a better place for a notice than the top of the frame
}

// An Interruptible is a screen that has something to do when the player's control is taken away.
type Interruptible interface{ Interrupt() }

// A Viewer is a screen in which the player looks about. Whatever the devices did on other screens, it comes back as it was.
type Viewer interface {
	// Facing returns the turning that is pending, and the slope of the view.
	Facing() (fixed.Turn, fixed.Length)
}
