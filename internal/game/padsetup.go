package game

import (
	"fmt"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// A padSetupScreen shows the steps by which the game learns the layout of a raw pad.
type padSetupScreen struct {
	plain
	setup *input.PadSetup
}

func (g *Game) showPadSetup() {
	if g.input.RawPad() {
		s := &padSetupScreen{plain: plain{g}}
		g.push(s)
		s.setup = g.input.SetUpPad()
	}
}

func (s *padSetupScreen) traits() traits { return traits{name: "pad-setup", raw: true} }

func (s *padSetupScreen) handle(in input.Intent) {
	if s.setup.Over() || in.Pressed.Has(input.Back) || in.Pointer.Phase == input.Lifted {
		s.close()
	} else if in.Control.Device() == input.Pad {
		s.answer(menu.Done)
	}
}

func (s *padSetupScreen) update(dt time.Duration) {
	if s.updateLobby(dt); s.setup.Over() {
		s.close()
	}
}

func (s *padSetupScreen) close() {
	if s.setup.Close() {
		s.answer(menu.Done)
		s.Notify("The pad is set up")
	} else {
		s.answer(menu.Closed)
		s.Notify("The pad is as it was. You can set it up under Controls")
	}
	s.settingsChanged()
	s.pop()
}

const padSetupTitle = "Set up the pad"

func (s *padSetupScreen) text() string {
	ask, number, total := s.setup.Step()
	step := fmt.Sprintf("%d of %d. %s.\n", number, total, ask)
	switch {
	case number == 1:
		return "This pad has a layout of its own.\n" + step + "Wait to leave it as it is."
	case s.setup.CanSkip():
		return step + "The confirm button skips this. Wait to cancel."
	}
	return step + "Wait to cancel."
}

func (s *padSetupScreen) draw(c *gfx.Canvas) {
	s.drawBackdrop(c)
	drawWait(c, s.room().Area, padSetupTitle, s.text(), s.setup.Patience())
}

func (s *padSetupScreen) speech() string { return padSetupTitle + ". " + s.text() }
