package together

import (
	"cmp"
	"errors"
	"time"

	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/field"
	"gloomcast/internal/ui/menu"
)

// A visit is what the menus last knew of the room that the party is in.
type visit struct {
	status   netplay.Status
	hosting  bool
	newest   wire.Member // who has been greeted; members are numbered as they come
	locals   [sim.MaxSeats]party.Member
	watch    bool  // the players here want no seats
	fill     int   // bots bring the players up to this many
	roomFill int32 // the same, as the relay last told it
	made     bool  // this party is making the room, and has yet to invite anybody
}

func (m *Menus) onlineItems() []menu.Item {
	return []menu.Item{
		menu.Button("Invite friends online", m.invite).WithHelp("Makes a room, with a link for friends to open."),
		menu.Button("Join by a link", m.askForLink).WithHelp("Paste the link that a friend has sent."),
	}
}

// invite makes a room, for the game that the menu shows.
func (m *Menus) invite() {
	if m.Network == nil {
		m.showNoRelay()
		return
	}
	m.named(func() {
		page, err := m.Network.Home()
		if err != nil {
			m.UI.Notice.Report(err, "")
			return
		}
		if m.Desktop {
			m.own.page = page
		}
		fill := 0
		if m.Party.Seated(party.Bot) != nil {
			fill = m.headcount()
		}
		m.connect(netplay.Link{Page: page, Code: netplay.NewCode()}, visit{made: true, fill: fill})
	})
}

func (m *Menus) askForLink() {
	if m.Network == nil {
		m.showNoRelay()
		return
	}
	const longest = 400
	m.UI.AskFor(field.Question{Title: "The room's link", Note: "Paste it, whole.", Limit: longest, Accept: m.Join})
}

// Join enters the room of a link, or of a page's own fragment, or says why it cannot.
func (m *Menus) Join(text string) {
	link, err := netplay.ParseLink(text)
	if err == nil && m.Desktop && link.Page == "" {
		err = errors.New("that is only the end of a link; copy it from http on")
	}
	switch {
	case err != nil:
		m.UI.Notice.Report(err, "")
	case m.Network == nil:
		m.UI.Interrupt()
		m.showNoRelay()
	case m.Party.Online() && m.Party.Room.Link.Code == link.Code:
		m.UI.Notice.Tell("You are in that room already")
	default:
		if link.Page == "" {
			link.Page, _ = m.Network.Home() // a page always knows its own
		}
		m.UI.Interrupt()
		m.named(func() { m.connect(link, visit{}) })
	}
}

// named goes on once the first player here has a name for the others to see. It is asked for only once.
func (m *Menus) named(then func()) {
	var first sim.Seat
	if locals := m.Party.Seated(party.Local); locals != nil {
		first = locals[0]
	}
	own := m.Settings.Player(first)
	if own.Name != "" {
		then()
		return
	}
	m.UI.AskFor(field.Question{
		Title: "Your name", Note: "The others in the room see it.", Limit: save.MaxPlayerName, Optional: true,
		Accept: func(text string) {
			own.Name = save.PlayerName(text)
			m.Settings.SetPlayer(first, own)
			m.Settings.Changed()
			m.Settings.Keep() // at once, so that a reload does not ask again
			then()
		},
	})
}

// connect leaves whatever is being played for a room.
func (m *Menus) connect(link netplay.Link, v visit) {
	m.hangUp()
	m.prepare()
	if m.Party.SetBots(0); !m.Party.Gathered() {
		m.Party.Join(m.UI.Input.Port())
	}
	m.Party.Tune()
	m.Party.Room = netplay.Join(m.Network, link, netplay.Options{Names: m.Party.LocalNames(), Make: v.made})
	m.visit = v
	m.visit.locals = m.Party.Seats
	m.UI.Host.Add(request.Request{Kind: request.SetFragment, Data: []byte(netplay.Link{Code: link.Code}.String())})
	m.ShowLobby()
}

// Update keeps the party in its room, if it is in one. It is called in every frame, with a clock that never stops.
func (m *Menus) Update(now time.Duration) {
	c, v := m.Party.Room, &m.visit
	if c == nil {
		return
	}
	if v.locals != m.Party.Seats {
		v.locals = m.Party.Seats
		c.Sit(m.Party.LocalNames(), v.watch)
	}
	c.Update(now)
	if was := v.status; c.Status != was {
		v.status = c.Status
		m.heed(was)
	}
	if c.Room.Fill != v.roomFill {
		v.fill, v.roomFill = int(c.Room.Fill), c.Room.Fill
	}
	m.greet(c.Room.Seats[:], " is in")
	m.greet(c.Room.Watchers, " is watching")
	if was := v.hosting; c.Status == netplay.Joined && c.Hosting() != was {
		if v.hosting = c.Hosting(); v.hosting {
			m.UI.Notice.Tell("You are now the host")
		}
	}
}

// greet tells of anybody who has come after this party. In a level, its HUD does.
func (m *Menus) greet(people []wire.Person, how string) {
	v := &m.visit
	for _, who := range people {
		if v.status == netplay.Joined && who.Member > max(v.newest, m.Party.Room.Me) {
			if v.newest = who.Member; !m.UI.Top().Traits().Lock {
				m.UI.Notice.Tell(cmp.Or(who.Name, "Somebody") + how)
			}
		}
	}
}

// heed tells of a change in how the party stands with the relay.
func (m *Menus) heed(was netplay.Status) {
	switch c, v := m.Party.Room, &m.visit; {
	case c.Status == netplay.Gone:
		m.showGone(c)
	case c.Status == netplay.Reconnecting:
		m.UI.Notice.Tell("The line has dropped. Your seat is kept")
	case was == netplay.Reconnecting:
		m.UI.Notice.Tell("Connected again")
	default:
		v.hosting = c.Hosting()
		if m.ShowLobby(); v.made { // afresh, so that its first row is chosen
			c.Fill(v.fill)
			m.showInvitation()
		}
	}
}

// showGone says why the party is no longer in a room.
func (m *Menus) showGone(c *netplay.Client) {
	made := m.visit.made && c.Me == 0
	m.leave()
	refusal, _ := errors.AsType[wire.Refusal](c.Err)
	items := []menu.Item{menu.Note(menu.Capital(c.Err.Error()) + ".")}
	if refusal.Reason == wire.NoRoom && !m.Desktop {
		if home, _ := m.Network.Home(); home != c.Link.Page {
			items = append(items, menu.Note("This page reaches only its own relay. Open the link in a new tab."))
		}
	}
	if items = append(items, menu.Button("Main menu", m.UI.Pop)); refusal.Reason != wire.Removed {
		items = append(items, menu.Button("Try again", func() { m.connect(c.Link, visit{made: made}) }))
	}
	m.UI.Push(m.UI.NewList("disconnected", "Not in the room", func() []menu.Item { return items }))
}

func (m *Menus) showNoRelay() {
	m.UI.Push(m.UI.NewList("no-relay", "Playing online", func() []menu.Item {
		return []menu.Item{
			menu.Note("Players meet at a relay, and this page has none."),
			menu.Note("To join a friend, open their whole link in a browser."),
			menu.Note("To host, use the desktop game, or run this and open the page that it serves:"),
			menu.Note("gloomcast serve --addr 0.0.0.0:8420"),
			menu.Button("Back", m.UI.Pop),
		}
	}))
}
