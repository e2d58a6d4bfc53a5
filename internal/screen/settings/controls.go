package settings

import (
	"slices"
	"strings"

	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// ShowControls opens the controls. Those of the device in hand come first, since a phone shows only a few rows.
func (m *Menus) ShowControls() {
	s, inHand := m.Settings, m.UI.Input.Last
	m.UI.Push(m.Settings.NewList(m.UI, "controls", "Controls", func() []menu.Item {
		setUp := menu.Button(padSetupTitle, m.ShowPadSetup).WithHelp("For a pad whose sticks and buttons are mixed up.")
		if setUp.Disabled = !m.UI.Input.RawPad(); setUp.Disabled {
			setUp.Help = "No pad that needs it is plugged in."
		}
		general := []menu.Item{
			menu.Button("Keys and buttons", m.showBindings).WithValue("▶").
				WithHelp("See and change what every control does."),
			menu.Toggle("Always run", &s.AlwaysRun).WithHelp("The run key then makes you walk."),
			m.Settings.Choice("Look up and down", &s.Look).WithHelp("Shots find an enemy's height by themselves."),
		}
		keys := []menu.Item{
			menu.Heading("Keyboard and mouse"),
			m.Settings.Slider("Mouse speed", &s.MouseSpeed, "%").WithHelp("Where the pointer cannot be locked, drag to look."),
			m.Settings.Slider("Key turn speed", &s.KeySpeed, "%").WithHelp("A tap always turns slowly, for aiming."),
		}
		pad := []menu.Item{
			menu.Heading("Gamepad"),
			setUp,
			m.Settings.Slider("Stick speed", &s.PadSpeed, "%").WithHelp("How fast a full push turns."),
			m.Settings.Slider("Dead zone", &s.DeadZone, "%").WithHelp("Raise it if you drift with the sticks at rest."),
			m.Settings.Slider("Response curve", &s.Curve, "%").WithHelp("Higher is finer near the centre."),
			menu.Toggle("Aim assist", &s.AimAssist).WithHelp("Draws your aim to an enemy. Also works by touch."),
		}
		touch := []menu.Item{
			menu.Heading("Touch"),
			m.Settings.Slider("Swipe speed", &s.TouchSpeed, "%").WithHelp("You can also look with the thumb that fires."),
			menu.Toggle("Left-handed", &s.LeftHanded).WithHelp("Move with the right thumb, and fire with the left."),
		}
		switch inHand {
		case input.Touch:
			return slices.Concat(general, touch, pad, keys)
		case input.Pad:
			return slices.Concat(general, pad, keys, touch)
		default:
			return slices.Concat(general, keys, pad, touch)
		}
	}))
}

// actionGroups gives the heading of each group of actions, by its first.
var actionGroups = [input.NumActions]string{
	input.Forward: "Moving", input.Fire: "Fighting", input.Restart: "The game", input.Up: "Menus and the map",
}

func (m *Menus) showBindings() {
	m.UI.Push(m.UI.NewList("bindings", "Keys and buttons", func() (items []menu.Item) {
		for a := range input.NumActions {
			if group := actionGroups[a]; group != "" {
				items = append(items, menu.Heading(group))
			}
			items = append(items, m.actionItem(a))
		}
		return append(items, menu.Heading("All of them"), menu.Button("Restore defaults", func() {
			m.UI.Confirm("Defaults", "Put every key and button back?", "Restore", func() {
				m.UI.Input.Bindings = m.Settings.defaultBindings()
				m.Settings.Changed()
			})
		}))
	}))
}

// actionItem returns the row of an action. It shows the controls of the device in hand, and a conflict on any device.
func (m *Menus) actionItem(a input.Action) menu.Item {
	it := menu.Button(a.Title(), func() { m.showAction(a) })
	var labels []string
	for _, c := range m.UI.Input.Bindings[a] {
		if (c.Device() == input.Pad) == (m.UI.Input.Last == input.Pad) {
			labels = append(labels, m.UI.Input.Label(c))
		}
		if conflict := m.conflict(a, c); conflict != "" {
			it.Label, it.Warning, it.Help = "! "+a.Title(), true, conflict
		}
	}
	if labels == nil {
		labels = []string{"none"}
	}
	return it.WithValue(strings.Join(labels, ", "))
}

// conflict returns a sentence about what else a control of an action does, or "".
func (m *Menus) conflict(a input.Action, c input.Control) string {
	if other, found := m.UI.Input.Bindings.Conflict(a, c); found {
		return m.label(c) + " is also bound to " + other.Title() + "."
	}
	return ""
}

// label names a control where those of every device are together.
func (m *Menus) label(c input.Control) string {
	if c.Device() == input.Pad {
		return "Pad " + m.UI.Input.Label(c)
	}
	return m.UI.Input.Label(c)
}

func (m *Menus) showAction(a input.Action) {
	m.UI.Push(m.UI.NewList("action", a.Title(), func() []menu.Item {
		items := []menu.Item{menu.Button("Add a control", func() { m.showCapture(a) })}
		for _, c := range m.UI.Input.Bindings[a] {
			it := menu.Button(m.label(c), func() { m.rebound(m.UI.Input.Bindings.Unbind(a, c)) }).WithValue("Remove")
			if it.Help = m.conflict(a, c); it.Help != "" {
				it.Label, it.Warning = "! "+it.Label, true
			}
			items = append(items, it)
		}
		return items
	}))
}

// rebound keeps a change to the bindings, or says why there was none.
func (m *Menus) rebound(err error) menu.Result {
	if err != nil {
		m.UI.Notice.Report(err, "")
		return menu.Refused
	}
	m.Settings.Changed()
	return menu.Done
}
