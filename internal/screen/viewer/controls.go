package viewer

import (
	"math"
	"strings"

	"gloomcast/internal/input"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// skip is how far a press of left or right goes.
const skip = 5 * sim.Second

// Handle implements [screen.Screen].
func (s *Screen) Handle(in input.Intent) {
	switch {
	case !s.ready():
		if in.Pressed.Has(input.Back) {
			s.leave()
		}
	case in.Pointer.Phase != input.Absent:
		s.point(in.Pointer)
	case in.Scroll != 0 && s.camera.free:
		s.camera.move(s.playback.World, max(-2, min(2, -in.Scroll/2)), 0)
	case in.Scroll != 0:
		s.seek(s.at() + sim.Ticks(in.Scroll*float64(sim.Second)))
	default:
		s.press(s.meaning(in))
	}
}

// meaning returns what a press asks of the viewer. While the camera is free, the controls that move it do nothing else,
// so the keyboard has a second set of directions.
func (s *Screen) meaning(in input.Intent) input.Actions {
	switch in.Control {
	case "BracketLeft":
		return input.Left.Set()
	case "BracketRight":
		return input.Right.Set()
	case "Comma":
		return input.Down.Set()
	case "Period":
		return input.Up.Set()
	}
	moving := input.Forward.Set() | input.Backward.Set() | input.StrafeLeft.Set() | input.StrafeRight.Set() |
		input.TurnLeft.Set() | input.TurnRight.Set()
	if repeat := in.Control == ""; s.camera.free && (repeat || in.Pressed&moving != 0) {
		return 0
	}
	return in.Pressed
}

func (s *Screen) press(pressed input.Actions) {
	switch {
	case pressed.Has(input.Back) || pressed.Has(input.Pause):
		s.work(menuButton)
	case pressed.Has(input.Confirm):
		s.work(playButton)
	case pressed.Has(input.Left):
		s.seek(s.at() - skip)
	case pressed.Has(input.Right):
		s.seek(s.at() + skip)
	case pressed.Has(input.Down):
		s.work(backButton)
	case pressed.Has(input.Up):
		s.work(onButton)
	case pressed.Has(input.ZoomOut):
		s.work(slowerButton)
	case pressed.Has(input.ZoomIn):
		s.work(fasterButton)
	case pressed.Has(input.Automap):
		s.work(viewButton)
	case pressed.Has(input.Photo):
		s.ShowPhoto()
	case pressed.Has(input.HUD):
		s.transport.hidden = !s.transport.hidden
	}
}

// work does what a button does.
func (s *Screen) work(button control) {
	switch button {
	case backButton:
		s.stepBy(-1)
	case playButton:
		s.togglePause()
	case onButton:
		s.stepBy(1)
	case slowerButton:
		s.changeSpeed(-1)
	case fasterButton:
		s.changeSpeed(1)
	case viewButton:
		s.nextView()
	case menuButton:
		s.UI.Answer(menu.Done)
		s.showMenu()
	}
}

// point follows the mouse or a finger. What it lands on keeps it until it is lifted.
func (s *Screen) point(p input.Pointer) {
	t := &s.transport
	under := t.controlAt(p.At())
	if !p.Finger {
		t.hovered = under
	}
	if p.Phase == input.Landed && t.held == none {
		t.held, t.holder = under, p
	}
	mine, ended := t.held != none && t.holder.ID == p.ID, p.Phase == input.Lifted || p.Phase == input.Cancelled
	if s.camera.free && (!mine || t.held == backdrop) {
		s.camera.drag(p, s.UI.Input, s.UI.Display.Frame.W, s.UI.Display.Unit)
	}
	if !mine {
		return
	}
	held := t.held
	if ended {
		t.held = none
	}
	const slop = 8 // CSS pixels that a tap may wander
	switch tapped := p.Phase == input.Lifted && under == held; {
	case held == timeline:
		s.seek(t.tickAt(p.X, s.part().Ticks))
	case held == backdrop:
		if tapped && math.Hypot(p.X-t.holder.X, p.Y-t.holder.Y) < slop*s.UI.Display.Unit {
			t.hidden = !t.hidden
		}
	case tapped:
		s.work(held)
	}
}

// hint names the controls of the device in use.
func (s *Screen) hint() string {
	k := s.UI
	if k.Input.Last == input.Touch {
		if s.camera.free {
			return "Drag on the left to move, and on the right to look"
		}
		return ""
	}
	seek, step := k.Prompts(input.Left, input.Right), k.Prompts(input.Down, input.Up)
	var parts []string
	if s.camera.free {
		parts = append(parts, k.Prompt("move")+" move")
		if k.Input.Last == input.Keyboard {
			seek, step, parts = "[ and ]", "< and >", append(parts, "Drag to look")
		}
	}
	return strings.Join(append(parts,
		k.Input.Prompt(input.Confirm)+" pause", seek+" seek", step+" step", k.Input.Prompt(input.ZoomOut)+" and "+k.Input.Prompt(input.ZoomIn)+" speed",
		k.Input.Prompt(input.Automap)+" view", k.Input.Prompt(input.Back)+" menu"), "  ·  ")
}
