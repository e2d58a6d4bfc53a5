package game

import (
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/netplay"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
)

// A Config tells the game about its host.
type Config struct {
	Level   *level.Level     // if set, the title starts this level at once
	Episode *episode.Episode // if set, it starts this instead, whose first level that is
	Store   save.Store       // nil keeps nothing beyond this run
	Clock   func() time.Time // times baking and stages, and dates saves; nil is time.Now

	Network netplay.Network // for playing online; nil in a page that has no relay

	Folders []Folder // where a desktop host looks for files to open

	Desktop       bool // offers Quit and binds F12
	Frugal        bool // memory is never given back, so the game takes over the timing of collections
	SampleRate    int  // of [Game.Mix]; 0 is 48,000
	Threads       int  // that may draw the world; 0 is one
	ReducedMotion bool // flashes, shake and bob start at zero
	Touch         bool // the main pointer is a finger, so prompts start in its terms
}

// A Folder is somewhere that the user's files may be.
type Folder = screen.Folder

// A Window describes what the frame has to fill.
type Window = screen.Window

// State is what a page may ask about the game.
type State struct {
	Screen string // title, playing, paused, dead, won, loading, or a menu's name
	Tick   int
	X, Y   float64 // tiles
	Z      float64 // of the floor under the player
	Angle  float64 // degrees clockwise from east
	Health int
	Ammo   int // of the weapon in hand
	Kills  int
	// Enemies is the level's total.
	Enemies int
	Players int // who are in the game now; the other figures are the first local one's
}

// State describes the game and changes nothing.
func (g *Game) State() State {
	s := State{Screen: g.stack.Top().Traits().Name}
	if g.stages.Seen() != nil {
		w := g.stages.Seen().World
		p := w.Player(g.stages.Seen().Seat)
		s.Tick, s.X, s.Y, s.Angle = int(w.Tally.Time), p.Pos.X.Float(), p.Pos.Y.Float(), p.Angle.Degrees()
		s.Z, s.Players = w.FloorAt(sim.CellOf(p.Pos)).Float(), int(w.Company())
		s.Health, s.Ammo, s.Kills, s.Enemies = int(p.Health), int(p.Rounds()), int(w.Tally.Kills), int(w.Tally.Enemies)
	}
	return s
}

// Hash sums up the whole world of the level being played, so that two runs can be compared. It is 0 if there is none.
func (g *Game) Hash() uint64 {
	if g.stages.Seen() == nil {
		return 0
	}
	return g.stages.Seen().World.Hash()
}

// Engaged reports whether touches and the wheel belong to the game. While they do not, a page around it may scroll.
func (g *Game) Engaged() bool { return !g.stack.Top().Traits().Idle }

// Resize tells the game what it has to fill.
func (g *Game) Resize(w Window) { g.display.Resize(w) }

// Requests returns what the game has asked for since the last call. They are valid until the game is next called.
func (g *Game) Requests() []request.Request { return g.requests.Take() }

// Notify shows the user a line from the host, such as where a file went or why it could not be written.
func (g *Game) Notify(text string) { g.notice.Tell(text) }

// Speech returns text for a screen reader: what the screen shows, with the chosen item, and the latest message.
// Each stays the same until there is something to say, and changes even when that has just been said.
func (g *Game) Speech() (screen, message string) { return g.speech.Read(g.stack.Top()) }

// Suspend pauses and saves. A host calls it when the page is hidden, and before the window closes.
func (g *Game) Suspend() {
	g.ui.KeepTyping()
	g.stack.Interrupt()
	g.progress.Journal.Checkpoint()
	g.settings.Keep()
	g.editor.Keep()
}

// Unsaved reports whether closing the game would lose the level in the editor, because it cannot be stored.
func (g *Game) Unsaved() bool { return g.editor.Unsaved() }

// Quit saves and has the host close the window, after a question if that would end the game of friends, or lose the
// level in the editor.
func (g *Game) Quit() {
	g.Suspend()
	g.together.UnlessRelaying(func() {
		g.editor.UnlessUnsaved("Quit", func() { g.requests.Ask(request.Quit) })
	})
}
