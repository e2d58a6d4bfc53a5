package together

import (
	"fmt"

	"gloomcast/internal/input"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/livery"
)

// seatItems returns a row for each seat. Those that are empty share one, which says how to take them.
func (m *Menus) seatItems() (items []menu.Item) {
	for i, member := range m.Party.Seats {
		seat := sim.Seat(i)
		switch mark := livery.Name(seat); member.Kind {
		case party.Local:
			it := menu.Button(member.Name, func() { m.showSeat(seat) }).WithValue(holding(member.Hands) + " · " + mark)
			if m.Party.Online() { // the room's seats have the marks
				it.Value = holding(member.Hands)
			}
			it.Help, it.Warning = "Change this player's name and controls, or leave.", member.Hands.Unplugged()
			items = append(items, it)
		case party.Bot:
			items = append(items, menu.Fact(member.Name, mark))
		}
	}
	if _, room := m.Party.Vacancy(); room {
		join := menu.Button("Join", func() { m.join(m.UI.Input.Port()) }).WithValue("Press a button on a pad")
		items = append(items, join.WithHelp("One player may have the keyboard and mouse, or the touch screen."))
	}
	return items
}

// holding names what a local player holds.
func holding(hands *input.Devices) string {
	switch {
	case hands.Unplugged():
		return "Unplugged"
	case hands.Last == input.Pad:
		return fmt.Sprint("Pad ", hands.Port())
	case hands.Last == input.Touch:
		return "Touch"
	}
	return "Keyboard"
}

// join seats whoever holds a port, and says how that went.
func (m *Menus) join(port input.Port) {
	if seat, seated := m.Party.SeatAt(port); seated {
		m.UI.Notice.Tell("You are " + m.Party.Seats[seat].Name + ". Another player joins by a button on another pad")
	} else if seat, joined := m.Party.Join(port); joined {
		m.UI.Notice.Tell(m.Party.Welcome(seat))
	}
}

// ShowPlayers lists who is in, during a game.
func (m *Menus) ShowPlayers() {
	s := m.UI.NewList("players", "Players", func() []menu.Item { return append([]menu.Item{m.botsItem()}, m.seatItems()...) })
	s.Changed = func() { m.Party.SetBots(m.bots) }
	m.UI.Push(m.open(s))
}

// showSeat opens a local player's own name and controls.
func (m *Menus) showSeat(seat sim.Seat) {
	own := m.Settings.Player(seat)
	keep := func() {
		m.Settings.SetPlayer(seat, own)
		m.Settings.Changed()
		m.Party.Tune()
	}
	rename := func(text string) {
		own.Name = save.PlayerName(text)
		keep()
		m.UI.Top().Refresh()
	}
	title := menu.Capital(livery.Name(seat))
	if m.Party.Online() {
		title = "Player"
	}
	s := m.UI.NewList("seat", title, func() []menu.Item {
		name := m.Party.Seats[seat].Name
		leave := menu.Button("Leave", func() {
			m.Party.Leave(seat)
			m.UI.Pop()
			m.UI.Notice.Tell(name + " has left")
		}).WithHelp("The seat is kept for whoever joins next.")
		if leave.Disabled = (m.Playing() || m.Party.Online()) && len(m.Party.Seated(party.Local)) == 1; leave.Disabled {
			leave.Help = "You are the last one here. Leave the game from the pause menu."
		}
		return []menu.Item{
			menu.Button("Name", func() { m.UI.AskText("Name", name, save.MaxPlayerName, rename) }).WithValue(name),
			menu.Slider("Look speed", &own.LookSpeed, menu.Span(save.LookSpeeds()), "%"),
			menu.Choice("Look up and down", &own.Look, m.Settings.Choices()[&m.Settings.Look]),
			menu.Toggle("Always run", &own.AlwaysRun),
			menu.Toggle("Aim assist", &own.AimAssist).WithHelp("For a pad, or touch."),
			leave,
		}
	})
	s.Changed = keep
	m.UI.Push(s)
}
