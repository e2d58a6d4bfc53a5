package game

import (
	"strings"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

func (g *Game) showControls() {
	s := &g.settings
	g.push(g.newSettingsList("controls", "Controls", func() []menu.Item {
		setUp := menu.Button(padSetupTitle, g.showPadSetup).WithHelp("For a pad whose sticks and buttons are mixed up.")
		if setUp.Disabled = !g.input.RawPad(); setUp.Disabled {
			setUp.Help = "No pad that needs it is plugged in."
		}
		return []menu.Item{
			menu.Button("Keys and buttons", g.showBindings).WithValue("▶").
				WithHelp("See and change what every control does."),
			menu.Toggle("Always run", &s.AlwaysRun).WithHelp("The run key then makes you walk."),
			menu.Heading("Keyboard and mouse"),
			g.slider("Mouse speed", &s.MouseSpeed, "%").WithHelp("Where the pointer cannot be locked, drag to turn."),
			g.slider("Key turn speed", &s.KeySpeed, "%").WithHelp("A tap always turns slowly, for aiming."),
			menu.Heading("Gamepad"),
			setUp,
			g.slider("Stick speed", &s.PadSpeed, "%").WithHelp("How fast a full push turns."),
			g.slider("Dead zone", &s.DeadZone, "%").WithHelp("Raise it if you drift with the sticks at rest."),
			g.slider("Response curve", &s.Curve, "%").WithHelp("Higher is finer near the centre."),
			menu.Toggle("Aim assist", &s.AimAssist).WithHelp("Draws your aim to an enemy. Also works by touch."),
			menu.Heading("Touch"),
			g.slider("Swipe speed", &s.TouchSpeed, "%").WithHelp("You can also turn with the thumb that fires."),
			menu.Toggle("Left-handed", &s.LeftHanded).WithHelp("Move with the right thumb, and fire with the left."),
		}
	}))
}

// actionGroups gives the heading of each group of actions, by its first.
var actionGroups = [input.NumActions]string{
	input.Forward: "Moving", input.Fire: "Fighting", input.Restart: "The game", input.Up: "Menus and the map",
}

func (g *Game) showBindings() {
	g.push(g.newList("bindings", "Keys and buttons", func() (items []menu.Item) {
		for a := range input.NumActions {
			if group := actionGroups[a]; group != "" {
				items = append(items, menu.Heading(group))
			}
			items = append(items, g.actionItem(a))
		}
		return append(items, menu.Heading("All of them"), menu.Button("Restore defaults", func() {
			g.confirm("Defaults", "Put every key and button back?", "Restore", func() {
				g.input.Bindings = input.DefaultBindings(g.config.Desktop)
				g.settingsChanged()
			})
		}))
	}))
}

// actionItem returns the row of an action. It shows the controls of the device in hand, and a conflict on any device.
func (g *Game) actionItem(a input.Action) menu.Item {
	it := menu.Button(a.Title(), func() { g.showAction(a) })
	var labels []string
	for _, c := range g.input.Bindings[a] {
		if (c.Device() == input.Pad) == (g.input.Last == input.Pad) {
			labels = append(labels, g.input.Label(c))
		}
		if conflict := g.conflict(a, c); conflict != "" {
			it.Label, it.Warning, it.Help = "! "+a.Title(), true, conflict
		}
	}
	if labels == nil {
		labels = []string{"none"}
	}
	return it.WithValue(strings.Join(labels, ", "))
}

// conflict returns a sentence about what else a control of an action does, or "".
func (g *Game) conflict(a input.Action, c input.Control) string {
	if other, found := g.input.Bindings.Conflict(a, c); found {
		return g.label(c) + " is also bound to " + other.Title() + "."
	}
	return ""
}

// label names a control where those of every device are together.
func (g *Game) label(c input.Control) string {
	if c.Device() == input.Pad {
		return "Pad " + g.input.Label(c)
	}
	return g.input.Label(c)
}

func (g *Game) showAction(a input.Action) {
	g.push(g.newList("action", a.Title(), func() []menu.Item {
		items := []menu.Item{menu.Button("Add a control", func() { g.push(&captureScreen{plain: plain{g}, action: a}) })}
		for _, c := range g.input.Bindings[a] {
			it := menu.Button(g.label(c), func() { g.rebound(g.input.Bindings.Unbind(a, c)) }).WithValue("Remove")
			if it.Help = g.conflict(a, c); it.Help != "" {
				it.Label, it.Warning = "! "+it.Label, true
			}
			items = append(items, it)
		}
		return items
	}))
}

// rebound keeps a change to the bindings, or says why there was none.
func (g *Game) rebound(err error) menu.Result {
	if err != nil {
		g.report(err, "")
		return menu.Refused
	}
	g.settingsChanged()
	return menu.Done
}

// A captureScreen waits for the control that an action is to have. It is left by waiting, by a touch, or by Esc unless
// that is a likely choice.
type captureScreen struct {
	plain
	action input.Action
	waited time.Duration
}

const captureTime = 6 * time.Second

func (s *captureScreen) traits() traits { return traits{name: "rebind", raw: true} }

func (s *captureScreen) handle(in input.Intent) {
	switch {
	case in.Control == "Escape" && s.action != input.Pause && s.action != input.Back:
		s.answer(menu.Closed)
		s.pop()
	case in.Control != "":
		result := s.answer(s.rebound(s.input.Bindings.Bind(s.action, in.Control)))
		if conflict := s.conflict(s.action, in.Control); conflict != "" && result == menu.Done {
			s.Notify(conflict)
		}
		s.pop()
	case in.Pointer.Finger && in.Pointer.Phase == input.Lifted:
		s.pop()
	}
}

func (s *captureScreen) update(dt time.Duration) {
	s.updateLobby(dt)
	if s.waited += dt; s.waited >= captureTime {
		s.answer(menu.Closed)
		s.pop()
	}
}

const captureHelp = "Press a key or a button, push a stick or roll the wheel. Wait to cancel."

func (s *captureScreen) draw(c *gfx.Canvas) {
	s.drawBackdrop(c)
	drawWait(c, s.room().Area, s.action.Title(), captureHelp, 1-s.waited.Seconds()/captureTime.Seconds())
}

func (s *captureScreen) speech() string { return s.action.Title() + ". " + captureHelp }
