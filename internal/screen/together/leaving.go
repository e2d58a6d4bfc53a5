package together

import (
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
)

// An ownRelay is the one that a desktop starts in order to host. Its rooms last only as long as the window.
type ownRelay struct {
	page     string        // "" until it has been started
	lent     bool          // the party has left a room of it with others still there
	question screen.Screen // the one last asked before closing it
}

// accompanied reports whether anybody at another machine is in the party's room.
func (m *Menus) accompanied() bool {
	c := m.Party.Room
	return c.Room.People()&^c.Room.SeatsOf(c.Me) != 0 || len(c.Room.Watchers) > 0
}

// relaying reports whether the party is in a room with others who need this window.
func (m *Menus) relaying() bool {
	return m.Party.Online() && m.own.page != "" && m.Party.Room.Link.Page == m.own.page && m.accompanied()
}

func (m *Menus) hangUp() {
	if m.Party.Online() {
		m.own.lent = m.own.lent || m.relaying()
		m.Party.Room.Leave()
		m.Party.Room = nil
		m.UI.Host.Ask(request.SetFragment)
	}
}

// leave gives up the party's seats, and goes back to the main menu.
func (m *Menus) leave() {
	m.hangUp()
	m.Party.Disband()
	m.EndGame()
	m.ShowMainMenu()
}

// ConfirmLeaving asks before leaving the room.
func (m *Menus) ConfirmLeaving() {
	question := "The others play on, and the link lets you back in."
	switch {
	case !m.accompanied():
		question = "Nobody else is here, so the room will close."
	case m.relaying():
		question = "The others play on while this window is open, and the link lets you back in."
	}
	m.UI.Confirm("Leave the room", question, "Leave", m.leave)
}

// UnlessRelaying quits, after a question if that may end the game of friends. To be asked again is an answer.
func (m *Menus) UnlessRelaying(quit func()) {
	question := "Friends are in a room that this window holds."
	if !m.relaying() {
		question = "Friends may still be in the room that you left."
	}
	if !m.relaying() && !m.own.lent || m.UI.Top() == m.own.question {
		quit()
		return
	}
	m.UI.Confirm("Close the room", question+" Quitting ends their game.", "Quit", quit)
	m.own.question = m.UI.Top()
}
