package camp

import (
	"slices"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/run"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/card"
	"gloomcast/internal/ui/menu"
)

// A sheet shows a build, an emblem for each upgrade.
type sheet struct {
	ui       *screen.Kit
	traits   screen.Traits
	backdrop Backdrop
	table    card.Table
	cards    []card.Card
	buttons  func() []menu.Item
	back     func()
	deaf     time.Duration // for which Confirm is ignored, unless the focus is moved first
}

func newSheet(ui *screen.Kit, backdrop Backdrop, r run.Run) *sheet {
	s := &sheet{ui: ui, backdrop: backdrop, back: ui.Pop}
	s.table = card.Table{Tiles: true, Track: trackOf(r), Empty: "No upgrades yet. Each sector that you clear earns one."}
	return s
}

func (s *sheet) add(build sim.Build, owner string) {
	for _, u := range build.Upgrades() {
		c := card.Of(u)
		c.Foot = owner + c.Foot
		s.cards = append(s.cards, c)
	}
}

// addAll adds the build of every player in a world, each named if there are several.
func (s *sheet) addAll(w *sim.World) {
	for seat := range w.Players {
		owner := ""
		if len(w.Players) > 1 {
			owner = "Player " + string(rune('1'+seat)) + " · "
		}
		if w.Players[seat].Joined() {
			s.add(w.Players[seat].Build, owner)
		}
	}
}

func (s *sheet) pushAsBuild(r run.Run, l *sim.Loadout) {
	s.traits = screen.Traits{Name: "build"}
	s.table.Title, s.table.Subtitle = "Your build", r.ActName()+"\n"+means(l)
	s.buttons = func() []menu.Item { return []menu.Item{s.ui.Keyed("Back", input.Back, s.back)} }
	s.ui.Push(s)
}

// ShowBuild lays one player's build over the screen that is up.
func ShowBuild(ui *screen.Kit, backdrop Backdrop, r run.Run, l *sim.Loadout) {
	s := newSheet(ui, backdrop, r)
	s.add(l.Build, "")
	s.pushAsBuild(r, l)
}

// ShowBuilds lays the builds of all who are playing a level over its pause menu.
func ShowBuilds(ui *screen.Kit, r run.Run, w *sim.World) {
	s := newSheet(ui, ui.Backdrop.Draw, r)
	s.addAll(w)
	s.pushAsBuild(r, &w.Player(first(w)).Loadout)
}

// Results are how a run has ended, in a victory or a death.
type Results struct {
	Run        run.Run
	World      *sim.World
	Backdrop   Backdrop
	Ways       func() []menu.Item // what can follow; the first is the way onward
	Leave      func()
	LeaveLabel string // says where that goes
}

// Show puts the results up in place of every other screen.
func (res Results) Show(ui *screen.Kit) {
	r, w := res.Run, res.World
	s := newSheet(ui, res.Backdrop, r)
	s.addAll(w)
	s.traits, s.back = screen.Traits{Name: "results"}, res.Leave
	s.table.Title, s.table.Subtitle = r.Verdict(w), r.Figures(w, first(w))
	if r.Triumphant() {
		s.traits = screen.Traits{Name: "victory"}
		s.table.Subtitle = "The last bell is down. Deeper sectors wait, if you want them.\n" + s.table.Subtitle
	}
	share := menu.Button("Copy result", func() {
		ui.Host.Add(request.Request{Kind: request.CopyResult, Data: []byte(r.Result(w, first(w)))})
	})
	s.buttons = func() []menu.Item { return append(res.Ways(), share, ui.Keyed(res.LeaveLabel, input.Back, res.Leave)) }
	s.table.FocusButtons(true)
	s.deaf = DealTime // or a second press would begin a new run, with the results unread
	ui.Show(s)
}

func (s *sheet) Traits() screen.Traits   { return s.traits }
func (s *sheet) Refresh()                { s.table.Deal(s.cards, s.buttons()...) }
func (s *sheet) Update(dt time.Duration) { s.deaf -= dt }
func (s *sheet) Speech() string          { return s.table.Speech() }

func (s *sheet) Handle(in input.Intent) {
	if s.deaf > 0 && in.Pressed.Has(input.Confirm) {
		return
	}
	if in.Pressed != 0 {
		s.deaf = 0
	}
	if s.ui.Answer(s.table.Handle(in)) == menu.Closed {
		s.back()
	}
}

func (s *sheet) Draw(c *gfx.Canvas) {
	s.backdrop(c)
	c.Dim(c.Bounds(), 150)
	s.table.Draw(c, s.ui.Room(), 1)
}

// first returns the first seat that has had a player.
func first(w *sim.World) sim.Seat {
	return sim.Seat(max(0, slices.IndexFunc(w.Players, func(p sim.Player) bool { return p.Joined() })))
}
