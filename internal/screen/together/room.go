package together

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/screen"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/livery"
)

// A liveList is a list whose rows change by themselves, as people and delays do.
type liveList struct {
	*screen.List
	speech *screen.Speech
	age    time.Duration
}

func (s *liveList) Update(dt time.Duration) {
	const often = time.Second / 4
	s.List.Update(dt)
	if s.age += dt; s.age >= often {
		s.age = 0
		was := s.Menu.Chosen()
		if s.Refresh(); s.Menu.Chosen() != was { // a delay changes too often to be read out
			s.speech.Outdate()
		}
	}
}

// ShowLobby puts the room up in place of every other screen, when it has no game to show.
func (m *Menus) ShowLobby() {
	m.EndGame()
	s := m.roomList()
	s.Back = m.ConfirmLeaving
	m.UI.Show(s)
}

// ShowRoom lays the room over its game.
func (m *Menus) ShowRoom() { m.UI.Push(m.roomList()) }

func (m *Menus) roomList() *liveList {
	m.Progress.RefreshRecords()
	c, v, was := m.Party.Room, &m.visit, m.mode
	s := m.UI.NewList("room", "The room", m.roomItems)
	s.Changed = func() {
		switch {
		case m.mode == was:
		case m.Terms().Mode == sim.Coop:
			v.fill = 0
		case c.Room.Players() == 1:
			v.fill = sim.MaxSeats // or there would be nobody to fight
		}
		was = m.mode
		c.Fill(v.fill)
		c.Sit(m.Party.LocalNames(), v.watch)
	}
	return &liveList{List: s, speech: m.UI.Notice.Speech}
}

// roomItems has the people last, so that no row moves from under the cursor as they come and go.
func (m *Menus) roomItems() (items []menu.Item) {
	c := m.Party.Room
	switch {
	case c.Status == netplay.Connecting:
		return []menu.Item{menu.Note("Reaching the room…"), menu.Button("Cancel", m.leave)}
	case c.Status == netplay.Reconnecting:
		return []menu.Item{menu.Note("Reconnecting… Your seat is kept."), menu.Button("Leave the room", m.ConfirmLeaving)}
	case c.Hosting():
		items = m.hostItems()
	case c.Unplayable != nil:
		items = append(items, menu.Note(menu.Capital(c.Unplayable.Error())+"."))
	case c.Game == nil:
		items = append(items, menu.Note("The host is choosing what to play."))
	}
	items = append(items,
		menu.Button("Invite friends", m.showInvitation).WithHelp("The room's link, and its QR code."),
		menu.Button("Players here", m.showLocals).WithHelp("Change your name, or share this screen with more players."),
		menu.Toggle("Only watch", &m.visit.watch).WithHelp("Gives your seat up to whoever is waiting."),
		menu.Button("Leave the room", m.ConfirmLeaving),
		menu.Heading("Who is in"))
	for seat := range sim.Seat(sim.MaxSeats) {
		if name := m.Party.NameInRoom(seat); name != "" {
			items = append(items, m.personItem(name, livery.Name(seat), c.Room.Seats[seat]))
		}
	}
	for _, who := range c.Room.Watchers {
		items = append(items, m.personItem(cmp.Or(who.Name, "A visitor"), "watching", who))
	}
	return items
}

func (m *Menus) hostItems() []menu.Item {
	c, chosen := m.Party.Room, m.courses[m.Terms().Mode]
	start := menu.Button("Start", chosen.start).WithHelp(m.company() + " Friends can join later too.")
	if c.Game != nil && !c.Over() {
		start = menu.Button("Start", func() {
			m.UI.Confirm("Start anew", "This ends the game in hand, for everybody.", "Start", chosen.start)
		}).WithHelp("Another game, in place of this one.")
	}
	if start.Disabled = m.Terms().Mode == sim.Deathmatch && c.Room.Players() < 2; start.Disabled {
		start.Help = "A deathmatch needs a second player, or a bot."
	}
	m.visit.fill = max(m.visit.fill, 1) // a bot never takes the first seat from a person
	bots := menu.Slider("Bots", &m.visit.fill, menu.Span{Min: 1, Max: sim.MaxSeats, Step: 1}, "")
	if bots.Value, bots.Help = fmt.Sprint("Up to ", m.visit.fill), "They bring the players up to this many, and give way to friends."; m.visit.fill == 1 {
		bots.Value = "None"
	}
	return append(m.gameItems(start), bots)
}

// company says who has a seat, for a host whose list of them is further down.
func (m *Menus) company() string {
	var names []string
	for seat := range sim.Seat(sim.MaxSeats) {
		if m.Party.Room.Room.People().Has(seat) {
			names = append(names, m.Party.NameInRoom(seat))
		}
	}
	return "In: " + cmp.Or(strings.Join(names, ", "), "nobody") + "."
}

// personItem returns somebody's row, by which the host can remove them.
func (m *Menus) personItem(name, place string, who wire.Person) menu.Item {
	c := m.Party.Room
	it := menu.Fact(name, "")
	if c.Hosting() && who.Member != c.Me {
		it = menu.Button(name, func() {
			m.UI.Confirm("Remove", "Send "+name+" out of the room, with all who share their screen?", "Remove", func() { c.Remove(who.Member) })
		}).WithHelp("Choose to remove them.")
	}
	it.Value, it.Detail = lineOf(who), menu.Capital(place)
	if !who.Bot && who.Member == c.Room.Host {
		it.Detail += " · host"
	}
	if !who.Bot && who.Member == c.Me {
		it.Detail += " · here"
	}
	return it
}

// lineOf says how somebody is connected.
func lineOf(who wire.Person) string {
	switch {
	case who.Bot:
		return ""
	case who.Presence == wire.Dozing:
		return "Away"
	case who.Presence == wire.Dropped:
		return "Reconnecting"
	}
	return fmt.Sprint(who.Delay.Milliseconds(), " ms")
}

// showLocals lists who shares this machine's line.
func (m *Menus) showLocals() {
	m.UI.Push(m.open(m.UI.NewList("players", "Players here", m.seatItems)))
}
