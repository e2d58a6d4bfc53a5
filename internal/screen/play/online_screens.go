package play

import (
	"slices"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/hud"
)

// An arrivalScreen waits for a round to be baked, caught up with and begun.
type arrivalScreen struct {
	loadingScreen
	round *round
}

func (s *arrivalScreen) Update(time.Duration) {}

func (s *arrivalScreen) Draw(c *gfx.Canvas) {
	doing := "Lighting the torches…"
	switch client := s.round.client; {
	case client.Status == netplay.Reconnecting:
		doing = "Reconnecting…"
	case !s.stages.Baked.Done():
	case client.CatchingUp():
		doing = "Catching up…"
	case !client.Room.Begun && len(client.Sources) > 0:
		doing = "Waiting for the first player…"
	}
	s.painter.DrawGloom(c)
	screen.DrawWait(c, s.ui.Room().Area, s.round.stage.World.Level.Name, doing, s.stages.Baked.Fraction())
}

// An onlineScreen is the level, in a room. It only steers and draws: the room's clock moves the world.
type onlineScreen struct {
	*Screen
	round   *round
	watched time.Duration // through the same eyes, since any menu
}

// introduction is how long a watcher is told whose eyes they have. The words lie in the middle of the view.
const introduction = 4 * time.Second

func (d *Director) newOnlineScreen() *onlineScreen {
	s := &onlineScreen{round: &d.round, Screen: &Screen{
		ui: d.UI, settings: d.Settings, painter: d.Painter, stages: d.Stages, stage: d.round.stage, party: d.Party,
		pause: d.showOnlinePause, showPhoto: d.showPhoto, quickSave: d.quickSaveRound,
	}}
	s.takeSeats()
	return s
}

// quickSaveRound does nothing for a player who has only just been seated, and is still catching up.
func (d *Director) quickSaveRound() {
	if d.round.kept {
		d.Progress.Journal.QuickSave()
	}
}

func (s *onlineScreen) watching() bool { return len(s.pilots) == 0 }

func (s *onlineScreen) Traits() screen.Traits {
	if s.watching() {
		return screen.Traits{Name: "watching"}
	}
	return s.Screen.Traits()
}

func (s *onlineScreen) Refresh() {
	s.watched = 0
	s.resume()
}

// takeSeats gives a pane and a source to each player here who has a seat. One whose seat is the same is not disturbed.
func (s *onlineScreen) takeSeats() {
	c, locals := s.round.client, s.party.Seated(party.Local)
	var seats []sim.Seat
	for player := range locals {
		if seat, seated := c.Seat(player); seated {
			seats = append(seats, seat)
		}
	}
	before := s.pilots
	s.pilots, c.Sources = nil, make([]match.Source, len(locals))
	if seats == nil {
		s.stages.Show(s.stage, s.stage.Seat)
		return
	}
	s.stages.Show(s.stage, seats...)
	for player, local := range locals {
		seat, seated := c.Seat(player)
		if !seated {
			continue
		}
		hands := s.party.HandsOnline(local)
		if i := slices.IndexFunc(before, func(p pilot) bool { return p.hands == hands && p.pane.Seat == seat }); i >= 0 {
			s.pilots = append(s.pilots, before[i])
		} else {
			s.pilots = append(s.pilots, s.pilotOf(seat, hands))
		}
		c.Sources[player] = s.sourceOf(seat, hands)
	}
}

// sourceOf returns a player's commands. Under a menu they stand still, in a world that does not.
func (s *onlineScreen) sourceOf(seat sim.Seat, hands *input.Devices) match.Source {
	return func(w *sim.World) (sim.Cmd, bool) {
		switch {
		case hands != s.ui.Input && hands.Unplugged():
			return sim.Cmd{Away: true}, true
		case !s.onTop():
			return sim.Cmd{Pitch: w.Player(seat).Pitch}, true
		}
		return hands.Cmd(), true
	}
}

func (s *onlineScreen) onTop() bool { return s.ui.Top() == screen.Screen(s) }

func (s *onlineScreen) Handle(in input.Intent) {
	switch {
	case s.watching():
		s.handleWatcher(in)
	case s.pilotAt(in.Port) != nil:
		s.Screen.Handle(in)
	case in.Pressed.Has(input.Pause) || in.Pointer.Phase == input.Landed:
		s.pause()
	default:
		if seat, joined := s.party.Admit(in); joined {
			s.ui.Notice.Tell(s.party.Welcome(seat))
		}
	}
}

func (s *onlineScreen) handleWatcher(in input.Intent) {
	switch pressed := in.Pressed; {
	case pressed.Has(input.Pause) || pressed.Has(input.Back) || in.Pointer.Phase == input.Lifted:
		s.pause()
	case pressed.Has(input.Automap):
		s.stage.ShowMap = !s.stage.ShowMap
	case pressed.Has(input.Left):
		s.watchNext(sim.MaxSeats - 1)
	case pressed.Has(input.Right) || pressed.Has(input.Confirm):
		s.watchNext(1)
	}
}

// watchNext goes round the seats in steps, to the next that is in the level.
func (s *onlineScreen) watchNext(step sim.Seat) {
	st := s.stage
	for seat := (st.Seat + step) % sim.MaxSeats; seat != st.Seat; seat = (seat + step) % sim.MaxSeats {
		if st.World.Player(seat).Presence == sim.Here {
			s.stages.Show(st, seat)
			s.watched = 0
			s.ui.Notice.Speech.Say("Watching " + hud.NameOf(&st.Names, seat))
			return
		}
	}
}

// Update steers in real time, whatever the setting of the game's speed.
func (s *onlineScreen) Update(dt time.Duration) {
	s.watched += dt
	s.ui.Display.Govern(dt, s.painter.Profile.Work)
	for i := range s.pilots {
		p := &s.pilots[i]
		p.lost = p.hands != s.ui.Input && p.hands.Unplugged()
		p.steer(dt)
	}
}

// follow takes in the ticks of a frame.
func (s *onlineScreen) follow() {
	if s.watching() && s.stage.World.Player(s.stage.Seat).Presence != sim.Here {
		s.watchNext(1)
	}
	for i := 0; s.onTop() && i < len(s.pilots); i++ {
		s.pilots[i].followGaze()
	}
}

// Interrupt opens the menu, but a watcher may well be in another window.
func (s *onlineScreen) Interrupt() {
	if !s.watching() {
		s.pause()
	}
}

func (s *onlineScreen) Draw(c *gfx.Canvas) {
	switch client := s.round.client; {
	case client.Status == netplay.Reconnecting:
		s.news = hud.Cue{Text: "Reconnecting…", Color: gfx.Gold, Still: true}
	case client.CatchingUp():
		s.news = hud.Cue{Text: "Catching up…", Color: gfx.Gold, Still: true}
	case s.watching() && s.watched < introduction:
		s.news = hud.Cue{Text: s.Speech()}
	default:
		s.news = hud.Cue{}
	}
	if s.watching() {
		s.painter.Draw(c, s.stage, hud.Surroundings{Cue: s.news})
	} else {
		s.Screen.Draw(c)
	}
}

func (s *onlineScreen) Speech() string {
	if !s.watching() {
		return s.Screen.Speech()
	}
	how := s.ui.Input.Prompt(input.Confirm) + " for the next"
	if s.ui.Input.Last == input.Touch {
		how = "tap for the menu"
	}
	return "Watching " + hud.NameOf(&s.stage.Names, s.stage.Seat) + " · " + how
}

// showOnlinePause opens the menu over a level that goes on.
func (d *Director) showOnlinePause() {
	s := &pauseScreen{List: d.UI.NewList("paused", "Menu", d.onlinePauseItems), ui: d.UI, party: d.Party}
	s.Menu.Narrow = true
	d.UI.Push(s)
}

func (d *Director) onlinePauseItems() []menu.Item {
	r := &d.round
	items := []menu.Item{menu.Button("Resume", d.UI.Pop)}
	if r.screen.watching() {
		items = append(items, menu.Button("Next player", func() {
			r.screen.watchNext(1)
			d.UI.Pop()
		}))
	}
	items = append(append(items, menu.Button("Room", d.ShowRoom)), d.buildItems()...)
	if r.kept {
		items = append(items, menu.Button("Save", func() { d.ShowSave(r.stage.World.Level.Name) }))
	}
	if r.client.Hosting() {
		items = append(items, menu.Button("Load", d.ShowLoad), menu.Button("Restart level", d.confirmRestart))
	}
	items = append(items,
		menu.Button("Settings", d.ShowSettings), menu.Button("Controls", d.ShowControls), menu.Button("Leave the room", d.LeaveRoom))
	for i := range items {
		items[i].Help = r.stage.Whereabouts() + "\nThe game goes on."
	}
	return items
}

func (d *Director) confirmRestart() {
	d.UI.Confirm("Restart level", "This starts it again for everybody.", "Restart", d.Restart)
}
