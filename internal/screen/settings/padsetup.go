package settings

import (
	"fmt"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/menu"
)

// ShowPadSetup learns the layout of a raw pad, if one is plugged in.
func (m *Menus) ShowPadSetup() {
	if m.UI.Input.RawPad() {
		s := &padSetupScreen{ui: m.UI, changed: m.Settings.Changed}
		m.UI.Push(s)
		s.setup = m.UI.Input.SetUpPad()
	}
}

// A padSetupScreen shows the steps by which the game learns the layout of a raw pad.
type padSetupScreen struct {
	ui      *screen.Kit
	changed func()
	setup   *input.PadSetup
}

func (s *padSetupScreen) Traits() screen.Traits { return screen.Traits{Name: "pad-setup", Raw: true} }

func (s *padSetupScreen) Refresh() {}

func (s *padSetupScreen) Handle(in input.Intent) {
	if s.setup.Over() || in.Pressed.Has(input.Back) || in.Pointer.Phase == input.Lifted {
		s.close()
	} else if in.Control.Device() == input.Pad {
		s.ui.Answer(menu.Done)
	}
}

func (s *padSetupScreen) Update(dt time.Duration) {
	if s.ui.Backdrop.Update(dt); s.setup.Over() {
		s.close()
	}
}

func (s *padSetupScreen) close() {
	if s.setup.Close() {
		s.ui.Answer(menu.Done)
		s.ui.Notice.Tell("The pad is set up")
	} else {
		s.ui.Answer(menu.Closed)
		s.ui.Notice.Tell("The pad is as it was. You can set it up under Controls")
	}
	s.changed()
	s.ui.Pop()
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

func (s *padSetupScreen) Draw(c *gfx.Canvas) {
	s.ui.Backdrop.Draw(c)
	screen.DrawWait(c, s.ui.Room().Area, padSetupTitle, s.text(), s.setup.Patience())
}

func (s *padSetupScreen) Speech() string { return padSetupTitle + ". " + s.text() }
