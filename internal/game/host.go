package game

import (
	"io/fs"
	"time"

	"gloomcast/internal/level"
	"gloomcast/internal/save"
)

// A Config tells the game about its host.
type Config struct {
	Level *level.Level     // if set, the title starts this level at once
	Store save.Store       // nil keeps nothing beyond this run
	Clock func() time.Time // times baking and stages, and dates saves; nil is time.Now

	Folders []Folder // where the editor of a desktop host looks for level files

	Desktop       bool // offers Quit and binds F12
	Frugal        bool // memory is never given back, so the game takes over the timing of collections
	SampleRate    int  // of [Game.Mix]; 0 is 48,000
	Threads       int  // that may draw the world; 0 is one
	ReducedMotion bool // flashes, shake and bob start at zero
	Touch         bool // the main pointer is a finger, so prompts start in its terms
}

// A Folder is somewhere that level files may be.
type Folder struct {
	Title string
	Files fs.FS
}

// A Window describes what the frame has to fill.
type Window struct {
	W, H  int     // device pixels
	Ratio float64 // device pixels to a CSS pixel

	Top, Right, Bottom, Left int // device pixels hidden by notches and system bars
}

// State is what a page may ask about the game.
type State struct {
	Screen string // title, playing, paused, dead, won, loading, or a menu's name
	Tick   int
	X, Y   float64 // tiles
	Angle  float64 // degrees clockwise from east
	Health int
	Ammo   int // of the weapon in hand
	Kills  int
	// Enemies is the level's total.
	Enemies int
}

// A Request is something that the game needs its host to do.
type Request struct {
	Kind RequestKind
	Name string
	Data []byte
}

// A RequestKind says what a [Request] asks for. Each kind names the fields that it uses.
type RequestKind uint8

// The kinds of request.
const (
	// LockPointer is answered by an input.LockGained or input.LockRefused event.
	LockPointer RequestKind = iota
	// UnlockPointer gives the pointer back to the user.
	UnlockPointer
	// ToggleFullscreen enters fullscreen or leaves it.
	ToggleFullscreen
	// SaveFile hands the user Data as a file called Name. A host says where it went with [Game.Notify].
	SaveFile
	// SavePhoto hands the user the next frame as a PNG file called Name. The game draws no overlay on that frame.
	SavePhoto
	// OpenFile lets the user pick a file for [Game.Open]. It is never asked of a desktop host, which takes drops.
	OpenFile
	// ShowKeyboard gives [Game.Field] the keyboard, and brings up a phone's, until the field closes.
	ShowKeyboard
	// CopyText puts Data, which is from that field, on the clipboard.
	CopyText
	// CopyCode puts Data on the clipboard, and says so with [Game.Notify]. A page that may not calls [Game.Offer].
	CopyCode
	// CopyLink does the same with the page's address, and Data as its fragment. It is never asked of a desktop host.
	CopyLink
	// ReadClipboard is answered by [Game.Paste], or by [Game.AskForPaste] from a page that may not.
	ReadClipboard
	// Quit closes the window. The game has saved itself.
	Quit
)
