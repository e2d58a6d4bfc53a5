// Package desktop is the desktop host: an Ebitengine window, sound through oto, and files in the user's folder.
package desktop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gloomcast/internal/episode"
	"gloomcast/internal/game"
	"gloomcast/internal/netplay"
	"gloomcast/internal/picture"
	"gloomcast/internal/screen/request"
)

// ErrNoWindow is the cause when there is no display, or it cannot show a window.
var ErrNoWindow = errors.New("cannot open a window")

// Options say how to start the game.
type Options struct {
	Home       Home
	Work       episode.Work // if set, the title starts this level or episode
	Import     string       // the path of a file to open as if it had been dropped on the window
	Join       string       // the link of a room to enter, or of a challenge to race
	Fullscreen bool
	Network    netplay.Network // for playing online
	// Versions, if set, brings each new content of the level's file, which is called LevelName.
	Versions  <-chan []byte
	LevelName string
}

// A window drives the game from Ebitengine's loop.
type window struct {
	game      *game.Game
	home      Home
	devices   devices
	typist    *typist
	speaker   *speaker
	stop      <-chan struct{}
	versions  <-chan []byte
	levelName string

	size    game.Window
	started time.Time // zero until the window is open
	texture *ebiten.Image
	scale   int
	photo   string // the name under which to keep the next frame
	quit    bool
}

// Run plays until the user closes the window or ctx ends, and saves before it returns. It must be called from the main
// goroutine, and only once.
func Run(ctx context.Context, o Options) error {
	g := game.New(game.Config{
		Level: o.Work.Level, Episode: o.Work.Episode,
		Store: o.Home, Desktop: true, SampleRate: sampleRate, Threads: runtime.GOMAXPROCS(0),
		Folders: o.Home.folders(), Network: o.Network,
	})
	if o.Import != "" {
		if err := importFile(g, o.Import); err != nil {
			return err
		}
	}
	if o.Join != "" {
		g.Follow(o.Join)
	}
	w := &window{game: g, home: o.Home, stop: ctx.Done(), versions: o.Versions, levelName: o.LevelName}
	w.typist = newTypist(g)
	w.devices.handle = w.typist.handle

	ebiten.SetWindowTitle("Gloomcast")
	ebiten.SetWindowIcon([]image.Image{icon().RGBA()})
	ebiten.SetWindowSize(firstSize())
	ebiten.SetWindowSizeLimits(320, 200, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetFullscreen(o.Fullscreen)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the game has a clock of its own
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Gloomcast", X11InstanceName: "gloomcast"})
	if err != nil && w.started.IsZero() {
		return fmt.Errorf("%w: %w", ErrNoWindow, err)
	}
	g.Suspend()
	return err
}

// firstSize returns the window's size at the start: 1280x720, or less where that would not fit on the screen.
func firstSize() (width, height int) {
	width = 1280
	if monitor := ebiten.Monitor(); monitor != nil { // there is none without a display
		w, h := monitor.Size()
		width = max(320, min(width, w*9/10, h*9/10*16/9))
	}
	return width, width * 9 / 16
}

// LayoutF makes one of Ebitengine's pixels a device pixel.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	ratio := cmp.Or(w.size.Ratio, 1)
	if monitor := ebiten.Monitor(); monitor != nil { // there is none while the last one is unplugged
		ratio = monitor.DeviceScaleFactor()
	}
	size := game.Window{W: max(1, int(math.Round(width*ratio))), H: max(1, int(math.Round(height*ratio))), Ratio: ratio}
	if size != w.size {
		w.size = size
		w.game.Resize(size)
	}
	return float64(size.W), float64(size.H)
}

// Layout is required by ebiten.Game, but LayoutF is called in its place.
func (w *window) Layout(int, int) (int, int) { return w.size.W, w.size.H }

// Update runs one frame.
func (w *window) Update() error {
	defer w.rescue()
	if w.started.IsZero() {
		w.started = time.Now()
		w.speaker = openSpeaker()
		w.devices.labelKeys()
	}
	w.typist.poll(time.Now())
	w.devices.poll(w.size.Ratio)
	w.pollShortcuts()
	openDropped(w.game, ebiten.DroppedFiles())
	w.serveRequests()

	now := time.Since(w.started)
	w.present(w.game.Frame(now))
	w.serveRequests()
	w.speaker.feed(now, w.game.Mix)

	select {
	case <-w.stop:
		return ebiten.Termination
	case data := <-w.versions:
		w.game.Reload(w.levelName, data)
	default:
	}
	if ebiten.IsWindowBeingClosed() {
		w.game.Quit()
		w.serveRequests()
	}
	if w.quit {
		return ebiten.Termination
	}
	return nil
}

func (w *window) present(frame *picture.Image, scale int) {
	if w.texture == nil || w.texture.Bounds().Size() != image.Pt(frame.W, frame.H) {
		if w.texture != nil {
			w.texture.Deallocate()
		}
		w.texture = ebiten.NewImageWithOptions(image.Rect(0, 0, frame.W, frame.H), &ebiten.NewImageOptions{Unmanaged: true})
	}
	w.texture.WritePixels(frame.Bytes())
	w.scale = scale
	if w.photo != "" {
		w.tellKept(w.home.keepPhoto(w.photo, frame))
		w.photo = ""
	}
}

// Draw shows the last frame, each pixel a whole square.
func (w *window) Draw(screen *ebiten.Image) {
	if w.texture == nil {
		return
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(float64(w.scale), float64(w.scale))
	screen.DrawImage(w.texture, &options)
}

func (w *window) serveRequests() {
	// Requests last only until the game is next called, and serving one may call it.
	for _, r := range append([]request.Request(nil), w.game.Requests()...) {
		switch r.Kind {
		case request.LockPointer:
			w.devices.lock()
		case request.UnlockPointer:
			w.devices.unlock()
		case request.ToggleFullscreen:
			ebiten.SetFullscreen(!ebiten.IsFullscreen())
		case request.SaveFile:
			w.tellKept(w.home.keep(exportsFolder, r.Name, r.Data))
		case request.SavePhoto:
			w.photo = r.Name
		case request.CopyCode:
			w.copy("code", string(r.Data))
		case request.CopyResult:
			w.copy("result", string(r.Data))
		case request.CopyInvitation:
			w.copy("link", string(r.Data))
		case request.CopyText:
			w.copy("text", string(r.Data))
		case request.ReadClipboard:
			w.readClipboard(w.game.Paste)
		case request.Quit:
			w.quit = true
		}
	}
}

func (w *window) tellKept(path string, err error) {
	if err != nil {
		w.game.Notify("Not saved: " + err.Error())
		return
	}
	w.game.Notify("Saved as " + path)
}

// icon draws a dark corridor with a lit doorway at its end.
func icon() *picture.Image {
	const size = 64
	m := picture.New(size, size)
	for y := range size {
		for x := range size {
			across, down := max(x-size/2, size/2-1-x), max(y-size/2, size/2-1-y)
			switch {
			case across < size/8 && down < size/5:
				m.Set(x, y, picture.Hex(0xffbb44))
			case across >= size/5 && across > down:
				m.Set(x, y, picture.Hex(0x556666))
			default:
				m.Set(x, y, picture.Hex(0x07080c))
			}
		}
	}
	return m
}
