package settings

import (
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/menu"
)

func (m *Menus) showCapture(a input.Action) {
	m.UI.Push(&captureScreen{ui: m.UI, action: a, bind: func(c input.Control) {
		result := m.UI.Answer(m.rebound(m.UI.Input.Bindings.Bind(a, c)))
		if conflict := m.conflict(a, c); conflict != "" && result == menu.Done {
			m.UI.Notice.Tell(conflict)
		}
	}})
}

// A captureScreen waits for the control that an action is to have. It is left by waiting, by a touch, or by Esc unless
// that is a likely choice.
type captureScreen struct {
	ui     *screen.Kit
	bind   func(input.Control)
	action input.Action
	waited time.Duration
}

const captureTime = 6 * time.Second

func (s *captureScreen) Traits() screen.Traits { return screen.Traits{Name: "rebind", Raw: true} }

func (s *captureScreen) Refresh() {}

func (s *captureScreen) Handle(in input.Intent) {
	switch {
	case in.Control == "Escape" && s.action != input.Pause && s.action != input.Back:
		s.ui.Answer(menu.Closed)
		s.ui.Pop()
	case in.Control != "":
		s.bind(in.Control)
		s.ui.Pop()
	case in.Pointer.Finger && in.Pointer.Phase == input.Lifted:
		s.ui.Pop()
	}
}

func (s *captureScreen) Update(dt time.Duration) {
	s.ui.Backdrop.Update(dt)
	if s.waited += dt; s.waited >= captureTime {
		s.ui.Answer(menu.Closed)
		s.ui.Pop()
	}
}

const captureHelp = "Press a key or a button, push a stick or roll the wheel. Wait to cancel."

func (s *captureScreen) Draw(c *gfx.Canvas) {
	s.ui.Backdrop.Draw(c)
	screen.DrawWait(c, s.ui.Room().Area, s.action.Title(), captureHelp, 1-s.waited.Seconds()/captureTime.Seconds())
}

func (s *captureScreen) Speech() string { return s.action.Title() + ". " + captureHelp }
