// Package game owns the screens and the clock, and is all that a host sees.
//
// A host makes a [Game], and calls it from one thread: [Game.Resize] before the first frame and whenever the window
// changes, [Game.Handle] for each input event, [Game.Frame] for each refresh of the display and [Game.Mix] as its
// sound runs low. After each Handle and Frame it carries out [Game.Requests], so that those which need a gesture are
// made during one.
package game

import (
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
)

// A Game is the whole program, apart from its host.
type Game struct {
	frame    *picture.Image
	scale    int
	requests []Request
}

// New returns a game that shows its title.
func New(Config) *Game { return &Game{frame: picture.New(1, 1), scale: 1} }

// Resize tells the game what it has to fill.
func (g *Game) Resize(w Window) {
	g.scale = max(1, min(w.W, w.H)/540)
	g.frame = picture.New((w.W+g.scale-1)/g.scale, (w.H+g.scale-1)/g.scale)
}

// Handle takes one input event. It reports whether the game has a use for it, so that a page does not also scroll.
func (g *Game) Handle(input.Event) (used bool) { return false }

// Frame advances the game to now, which is any steady clock, and draws it. The host shows each pixel as a square of
// scale device pixels, from the window's top left; the last row and column may be cut. The image is valid until the
// next call, and its size may differ from one call to the next.
func (g *Game) Frame(time.Duration) (frame *picture.Image, scale int) { return g.frame, g.scale }

// Mix fills samples with the next sound, left and right in turn.
func (g *Game) Mix(samples []float32) { clear(samples) }

// Requests returns what the game has asked for since the last call. They are valid until the game is next called.
func (g *Game) Requests() []Request { return g.requests }

// State describes the game and changes nothing.
func (g *Game) State() State { return State{Screen: "title"} }

// Engaged reports whether touches and the wheel belong to the game. While they do not, a page around it may scroll.
func (g *Game) Engaged() bool { return false }

// Speech returns text for a screen reader: what the screen shows, with the chosen item, and the latest message.
// Each stays the same until there is something new to say.
func (g *Game) Speech() (screen, message string) { return "", "" }

// Open takes a file that the user dropped or picked.
func (g *Game) Open(name string, data []byte) { _, _ = name, data }

// Notify shows the user a line from the host, such as where a file went or why it could not be written.
func (g *Game) Notify(string) {}

// Suspend pauses and saves. A host calls it when the page is hidden, and before the window closes.
func (g *Game) Suspend() {}

// A Still says which picture [Shot] takes.
type Still struct {
	W, H  int
	At    *Viewpoint // nil is the level's start
	NoHUD bool       // also hides the weapon
}

// A Viewpoint is a position in tiles and a heading in degrees clockwise from east.
type Viewpoint struct{ X, Y, Angle float64 }

// Shot draws one frame of a level as it starts.
func Shot(_ *level.Level, s Still) (*picture.Image, error) { return picture.New(s.W, s.H), nil }
