// Package together owns the menus of a game for several: who is in, here or in a room online, what they play, and each player's own controls.
package together

import (
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/netplay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// Menus are the screens that gather a party and start its game. They keep what was chosen, for the next one.
type Menus struct {
	UI       *screen.Kit
	Settings *settings.Live
	Progress *saves.Progress
	Party    *party.Party
	Clock    func() time.Time
	Playing  func() bool         // whether a level is being played
	Featured func() episode.Work // what the title offers, if anything
	Network  netplay.Network     // nil in a page that has no relay
	Desktop  bool

	// The ways out.
	Begin        func(run.Run)
	PlayOn       func(*level.Level, sim.Terms)
	Resume       func(*save.Game)
	EndGame      func() // saves whatever is being played, and shows the title
	ShowMainMenu func()

	mode                  string
	courses               [len(modeNames)]course // by mode
	friendlyFire, enemies bool
	kills, minutes, bots  int
	visit                 visit
	own                   ownRelay
}

var modeNames = [...]string{sim.Coop: "co-op", sim.Deathmatch: "deathmatch"}

// prepare makes the first choices, unless some have been made.
func (m *Menus) prepare() {
	if m.mode == "" {
		usual := sim.DeathmatchTerms()
		m.mode, m.kills, m.minutes = modeNames[sim.Coop], int(usual.KillLimit), int(usual.TimeLimit/minute)
		m.courses = [...]course{sim.Coop: m.firstLevel(), sim.Deathmatch: m.arena(1)}
	}
}

// Show opens the menu, with a seat for whoever asked for it. Leaving it breaks the party up.
func (m *Menus) Show() {
	m.prepare()
	if !m.Party.Gathered() {
		m.Party.Join(m.UI.Input.Port())
	}
	m.Progress.RefreshRecords()
	s, was := m.UI.NewList("together", "Play together", m.items), m.mode
	s.Back = func() {
		m.Party.Disband()
		m.UI.Pop()
	}
	s.Changed = func() {
		switch {
		case m.mode == was:
		case m.Terms().Mode == sim.Coop:
			m.bots = 0
		case m.headcount() == 1:
			m.bots = sim.MaxSeats - 1 // or there would be nobody to fight
		}
		was = m.mode
		m.Party.SetBots(m.bots)
		m.Settings.Changed()
	}
	m.UI.Push(m.open(s))
	s.Menu.Choose("Start")
}

// ShowFor opens the menu to find out who goes on with a saved game.
func (m *Menus) ShowFor(saved *save.Game) {
	m.Show()
	if saved != nil {
		m.mode, m.courses[sim.Coop] = modeNames[sim.Coop], m.loaded(saved)
		m.UI.Top().Refresh()
	}
}

const minute = 60 * sim.Second

// Terms returns those that the menu shows.
func (m *Menus) Terms() sim.Terms {
	if m.mode == modeNames[sim.Coop] {
		return sim.Terms{FriendlyFire: m.friendlyFire}
	}
	return sim.Terms{Mode: sim.Deathmatch, WithEnemies: m.enemies, KillLimit: int32(m.kills), TimeLimit: sim.Ticks(m.minutes) * minute}
}

func (m *Menus) headcount() int { return sim.MaxSeats - len(m.Party.Seated(party.Empty)) }

// items has the players last, so that no row moves from under the cursor as they come and go.
func (m *Menus) items() []menu.Item {
	mode := m.Terms().Mode
	chosen := m.courses[mode]
	start := menu.Button("Start", chosen.start).WithHelp("Others can drop in later, by a button on a pad.")
	if start.Disabled = m.Party.Seated(party.Local) == nil; start.Disabled {
		start.Help = "Somebody has to join first."
	} else if start.Disabled = mode == sim.Deathmatch && m.headcount() == 1; start.Disabled {
		start.Help = "A deathmatch needs a second player, or a bot."
	}
	items := append(append(m.gameItems(start), m.botsItem()), m.onlineItems()...)
	return append(append(items, menu.Heading("Who is in")), m.seatItems()...)
}

// gameItems returns the rows that choose a game, after the one that starts it.
func (m *Menus) gameItems(start menu.Item) []menu.Item {
	chosen := m.courses[m.Terms().Mode]
	items := []menu.Item{
		start,
		menu.Choice("Game", &m.mode, modeNames[:]).WithHelp("Side by side against the enemy, or each against all."),
		menu.Button("Where", m.showCourses).WithValue(chosen.title),
		menu.Button("Rules", m.showRules).WithValue(m.describeRules()),
	}
	if items[3].Disabled = chosen.saved; chosen.saved {
		items[3].Value, items[3].Help = "As saved", "A saved game keeps its difficulty and its friendly fire."
	}
	return items
}

func (m *Menus) botsItem() menu.Item {
	m.bots = len(m.Party.Seated(party.Bot))
	return menu.Slider("Bots", &m.bots, menu.Span{Max: sim.MaxSeats - 1, Step: 1}, "").
		WithHelp("They take empty seats, and give them up to whoever joins.")
}

// An openList is a list at which a pad that has no seat takes one.
type openList struct {
	*screen.List
	menus *Menus
	seats [sim.MaxSeats]bool // whose pads were unplugged when its rows were made
}

func (m *Menus) open(s *screen.List) *openList { return &openList{List: s, menus: m} }

func (s *openList) Handle(in input.Intent) {
	m := s.menus
	seat, joined := m.Party.Admit(in)
	if !joined {
		s.List.Handle(in)
		return
	}
	m.UI.Answer(menu.Done)
	m.UI.Notice.Tell(m.Party.Welcome(seat))
	s.Refresh()
}

func (s *openList) Update(dt time.Duration) {
	s.List.Update(dt)
	for i, member := range s.menus.Party.Seats {
		if gone := member.Kind == party.Local && member.Hands.Unplugged(); gone != s.seats[i] {
			s.seats[i] = gone
			s.Refresh()
		}
	}
}
