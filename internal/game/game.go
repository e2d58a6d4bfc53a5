// Package game owns the screens and the clock, and is all that a host sees.
//
// A host makes a [Game], and calls it from one thread: [Game.Resize] before the first frame and whenever the window
// changes, [Game.Handle] for each input event, [Game.Frame] for each refresh of the display and [Game.Mix] as its
// sound runs low. After each Handle and Frame it carries out [Game.Requests], so that those which need a gesture are
// made during one.
//
// Inside, the game is a stack of screens, of which only the top one is drawn and given input. A screen is a small
// type, or just a function that lists a menu's items.
package game

import (
	"cmp"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/gfx/crt"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/save"
	"gloomcast/internal/sound"
	"gloomcast/internal/ui/profiler"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
)

// A Game is the whole program, apart from its host.
type Game struct {
	config   Config
	input    *input.Devices
	canvas   *gfx.Canvas
	mixer    *sound.Mixer
	art      *scene.Art
	faces    *hud.Faces
	settings save.Settings
	records  save.Records
	storage  storage

	display display
	crt     crt.Filter
	clock   clock
	heap    heap
	profile profile
	notice  notice
	speech  speech
	lobby   lobby

	screens  []screen
	editor   *editorScreen // from when it is first opened
	stage    *stage        // the level being played, or nil in the lobby
	coming   *stage        // the next level, while the tally shows
	baked    progress      // of the sounds and the next stage together
	bare     bool          // the HUD is hidden
	exposing bool          // the next frame is a photograph, so nothing is drawn over the world

	requests   []Request
	releasing  bool // the pointer is being unlocked because the game asked
	toldToTurn bool // a phone that is held upright
	refused    bool // the lock has been refused before, and the player told what to do
}

// New returns a game that shows its title.
func New(c Config) *Game {
	if c.Clock == nil {
		c.Clock = time.Now
	}
	g := &Game{
		config: c, canvas: gfx.New(), art: scene.NewArt(), faces: new(hud.Faces), storage: newStorage(c.Store),
		mixer: sound.NewMixer(cmp.Or(c.SampleRate, 48000)),
		input: input.New(input.DefaultBindings(c.Desktop), input.Tuning{}),
	}
	g.canvas.Blend = raycast.Blend
	if c.Frugal {
		g.heap = frugalHeap()
	}
	if c.Touch {
		g.input.Last = input.Touch
	}
	g.recall()
	g.Resize(Window{})
	g.showTitle()
	return g
}

// Frame advances the game to now, which is any steady clock, and draws it. The host shows each pixel as a square of
// scale device pixels, from the window's top left; the last row and column may be cut. The image is valid until the
// next call, and its size may differ from one call to the next.
func (g *Game) Frame(now time.Duration) (frame *picture.Image, scale int) {
	dt := g.clock.advance(now)
	g.beginProfile()
	g.dispatch(input.Intent{Pressed: g.input.Advance(dt)})
	g.bake()
	g.lap(profiler.Bake)
	g.top().update(dt)
	g.notice.left -= dt
	g.keepWhenDue(dt)
	if g.editor != nil {
		g.editor.keepDraftWhenDue(dt)
	}
	g.lap(profiler.Rules)
	g.paint()
	g.lap(profiler.HUD)
	return g.display.frame, g.display.scale
}

// paint draws the top screen, and then what shows over every screen.
func (g *Game) paint() {
	frame := g.display.frame
	g.canvas.Begin(frame, g.display.textScale(g.settings.TextSize))
	g.top().draw(g.canvas)
	if !g.exposing {
		g.drawBaking(g.canvas)
		g.drawNotice(g.canvas)
	}
	if g.settings.CRT {
		g.crt.Apply(frame)
	}
	if g.profile.shown && !g.exposing {
		g.canvas.Scale = gfx.Scale(frame.W, frame.H, 100) // with large text it would hide the game
		g.profile.Draw(g.canvas, g.display.safe)
	}
	g.exposing = false
}

// Handle takes one input event. It reports whether the game has a use for it, so that a page does not also scroll.
func (g *Game) Handle(e input.Event) (used bool) {
	used = g.uses(e)
	g.heed(e.Kind)
	before := g.input.Last
	in := g.input.Handle(g.display.inCSS(e))
	in.Pointer = g.display.inFrame(in.Pointer)
	if g.input.Last != before {
		g.top().refresh()
	}
	g.dispatch(in)
	return used
}

// heed pauses when the player's control of the game is taken away.
func (g *Game) heed(kind input.EventKind) {
	switch kind {
	case input.FocusLost:
		g.interrupt()
	case input.PadGone:
		if g.input.Last == input.Pad {
			g.interrupt()
		}
	case input.LockLost:
		if !g.releasing {
			g.interrupt()
		}
		g.releasing = false
	case input.TouchStart:
		if g.input.Locked() { // a browser gives no touch a position while it is
			g.unlockPointer()
		}
	case input.LockGained:
		g.releasing = false
	case input.LockRefused:
		if !g.refused {
			g.refused = true
			g.Notify("Click to capture the mouse, or drag to turn")
		}
	}
}

func (g *Game) uses(e input.Event) bool {
	switch t := g.top().traits(); e.Kind {
	case input.KeyDown, input.KeyUp:
		if e.Code == "Tab" && t.idle {
			return false // so that the keyboard can leave an embedded game
		}
		return t.raw || g.input.Bindings.Actions(input.Control(e.Code)) != 0
	case input.Wheel, input.TouchStart, input.TouchMove, input.TouchEnd:
		return !t.idle
	}
	return true
}

// dispatch gives an intent to the top screen, unless it is one that works everywhere.
func (g *Game) dispatch(in input.Intent) {
	if in == (input.Intent{}) {
		return
	}
	g.speech.stale = true
	switch {
	case g.top().traits().raw:
		g.top().handle(in)
	case in.Control.Device() == input.Pad && g.input.StrangePad(): // what the press meant is anyone's guess
		g.interrupt()
		g.showPadSetup()
	case len(in.Text) > 1 && level.IsCode(in.Text):
		g.Paste(in.Text)
	case in.Pressed.Has(input.Fullscreen):
		g.request(Request{Kind: ToggleFullscreen})
	case in.Pressed.Has(input.Profiler):
		g.profile.shown = !g.profile.shown
	case in.Pressed.Has(input.QuickLoad):
		g.quickLoad()
	default:
		g.top().handle(in)
	}
}

// Mix fills samples with the next sound, left and right in turn.
func (g *Game) Mix(samples []float32) {
	start := g.config.Clock()
	g.mixer.Mix(samples)
	g.profile.spent[profiler.Sound] += g.config.Clock().Sub(start)
}

// Requests returns what the game has asked for since the last call. They are valid until the game is next called.
func (g *Game) Requests() []Request {
	asked := g.requests
	g.requests = g.requests[:0]
	return asked
}

func (g *Game) request(r Request) { g.requests = append(g.requests, r) }

// State describes the game and changes nothing.
func (g *Game) State() State {
	s := State{Screen: g.top().traits().name}
	if g.stage != nil {
		w := g.stage.world
		p := w.Player(0)
		s.Tick, s.X, s.Y, s.Angle = int(w.Tally.Time), p.Pos.X.Float(), p.Pos.Y.Float(), p.Angle.Degrees()
		s.Health, s.Ammo, s.Kills, s.Enemies = int(p.Health), int(p.Rounds()), int(w.Tally.Kills), int(w.Tally.Enemies)
	}
	return s
}

// Hash sums up the whole world of the level being played, so that two runs can be compared. It is 0 if there is none.
func (g *Game) Hash() uint64 {
	if g.stage == nil {
		return 0
	}
	return g.stage.world.Hash()
}

// Engaged reports whether touches and the wheel belong to the game. While they do not, a page around it may scroll.
func (g *Game) Engaged() bool { return !g.top().traits().idle }

// Suspend pauses and saves. A host calls it when the page is hidden, and before the window closes.
func (g *Game) Suspend() {
	g.keepTyping()
	g.interrupt()
	g.storage.journal.Checkpoint()
	g.keepSettings()
	if g.editor != nil {
		g.editor.keepDraft()
	}
}

// interrupt pauses, if a level is being played, and ends the editor's stroke, whose button will come up unseen.
func (g *Game) interrupt() {
	switch s := g.top().(type) {
	case *playScreen:
		g.showPause()
	case *loadingScreen:
		s.interrupted = true
	case *editorScreen:
		s.bench.Resume()
	}
}
