package screen

import (
	"slices"

	"gloomcast/internal/input"
	"gloomcast/internal/screen/request"
)

// A Stack holds the screens, of which only the top one is drawn and given input. It locks the pointer while that one
// wants it.
type Stack struct {
	input  *input.Devices
	host   *request.Queue
	speech *Speech

	screens   []Screen
	releasing bool // the pointer is being unlocked because the game asked
}

// NewStack returns a stack with no screen yet.
func NewStack(in *input.Devices, host *request.Queue, speech *Speech) *Stack {
	return &Stack{input: in, host: host, speech: speech}
}

// Top returns the screen that shows.
func (s *Stack) Top() Screen { return s.screens[len(s.screens)-1] }

// Bottom returns the screen that all the others lie on.
func (s *Stack) Bottom() Screen { return s.screens[0] }

// Holds reports whether a screen is in the stack.
func (s *Stack) Holds(screen Screen) bool { return slices.Contains(s.screens, screen) }

// Push lays a screen over the others.
func (s *Stack) Push(top Screen) {
	s.screens = append(s.screens, top)
	s.arrive()
}

// Pop goes back to the screen beneath.
func (s *Stack) Pop() {
	s.screens = s.screens[:len(s.screens)-1]
	s.arrive()
}

// Show replaces every screen.
func (s *Stack) Show(only Screen) {
	s.screens = nil
	s.Push(only)
}

func (s *Stack) arrive() {
	s.input.Settle()
	if viewer, ok := s.Top().(Viewer); ok {
		s.input.Face(viewer.Facing())
	}
	s.speech.Outdate()
	s.Top().Refresh()
	if s.Top().Traits().Lock {
		s.LockPointer()
	} else {
		s.UnlockPointer()
	}
}

// Interrupt tells the top screen that the player's control has been taken away.
func (s *Stack) Interrupt() {
	if top, ok := s.Top().(Interruptible); ok {
		top.Interrupt()
	}
}

// LockPointer asks for the pointer, if the player is using a mouse.
func (s *Stack) LockPointer() {
	if s.input.Last == input.Keyboard && (!s.input.Locked() || s.releasing) {
		s.host.Ask(request.LockPointer)
	}
}

// UnlockPointer gives the pointer back.
func (s *Stack) UnlockPointer() {
	s.releasing = s.input.Locked()
	s.host.Ask(request.UnlockPointer)
}

// LockChanged notes that the pointer has been locked or unlocked. Losing it unasked is an interruption.
func (s *Stack) LockChanged(locked bool) {
	if !locked && !s.releasing {
		s.Interrupt()
	}
	s.releasing = false
}
