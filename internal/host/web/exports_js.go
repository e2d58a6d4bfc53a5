package web

import (
	"encoding/binary"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
	"unsafe"

	"gloomcast/internal/episode"
	"gloomcast/internal/game"
	"gloomcast/internal/input"
	"gloomcast/internal/replay"
	"gloomcast/internal/save"
	"gloomcast/internal/tool/benchmark"
)

// page is all that lasts from one call to the next. It is a global because an export cannot be a method.
var page struct {
	game    *game.Game
	window  game.Window
	inbox   []byte
	samples []float32

	field           input.Field // as the script last knew it
	engaged         bool
	screen, message string // what a screen reader was last told
}

// Inbox returns room for the text and bytes of the next call.
//
//go:wasmexport inbox
func Inbox(size int32) unsafe.Pointer {
	page.inbox = slices.Grow(page.inbox[:0], int(size))
	return unsafe.Pointer(unsafe.SliceData(page.inbox))
}

// Start makes the game, with the page's own level, episode or replay if it has one.
//
//go:wasmexport start
func Start(levelName, levelFile string, sampleRate int32, reducedMotion, touch bool) {
	config := game.Config{
		Store: storage{}, Frugal: true, SampleRate: int(sampleRate), ReducedMotion: reducedMotion, Touch: touch,
	}
	if hasRelay() {
		config.Network = network{}
	}
	watching := replay.Recognise([]byte(levelFile))
	if levelName != "" && !watching {
		w, err := episode.Open(strings.Clone(levelName), []byte(levelFile), nil)
		if err != nil {
			refuse(err.Error())
			return
		}
		config.Level, config.Episode = w.Level, w.Episode
	}
	if page.game = game.New(config); watching {
		page.game.Open(strings.Clone(levelName), []byte(levelFile))
	}
}

// Resize is called before every frame, because no one event covers size, zoom, rotation and a move between displays.
//
//go:wasmexport resize
func Resize(w, h int32, ratio float64, top, right, bottom, left int32) {
	window := game.Window{
		W: int(w), H: int(h), Ratio: ratio,
		Top: int(top), Right: int(right), Bottom: int(bottom), Left: int(left),
	}
	if window != page.window {
		page.window = window
		page.game.Resize(window)
	}
}

// Frame advances the game, and presents what it draws.
//
//go:wasmexport frame
func Frame(milliseconds float64) {
	defer rescue()
	image, scale := page.game.Frame(time.Duration(milliseconds * float64(time.Millisecond)))
	present(unsafe.Pointer(&image.Pix[0]), int32(image.W), int32(image.H), int32(scale))
	if screen, message := page.game.Speech(); screen != page.screen || message != page.message {
		page.screen, page.message = screen, message
		speak(screen, message)
	}
	passRequests()
	// Nothing preempts an export, so without this a collection, once begun, would never finish.
	runtime.Gosched()
}

// Handle takes the fields of an [input.Event], and reports whether the game has a use for it.
//
//go:wasmexport handle
func Handle(kind string, id int32, x, y float64, code, text string) bool {
	defer rescue()
	eventKind, ok := eventKinds[kind]
	if !ok {
		panic("unknown event " + kind)
	}
	used := page.game.Handle(input.Event{
		Kind: eventKind, ID: int(id), X: x, Y: y, Code: strings.Clone(code), Text: strings.Clone(text),
	})
	passRequests()
	return used
}

func passRequests() {
	passField()
	for _, r := range page.game.Requests() {
		sendRequest(requestNames[r.Kind], r.Name, string(r.Data))
	}
	if engaged := page.game.Engaged(); engaged != page.engaged {
		page.engaged = engaged
		engage(engaged)
	}
}

// Mix returns the address of the next stretch of sound, left and right in turn.
//
//go:wasmexport mix
func Mix(frames int32) unsafe.Pointer {
	defer rescue()
	page.samples = slices.Grow(page.samples[:0], 2*int(frames))[:2*frames]
	page.game.Mix(page.samples)
	return unsafe.Pointer(&page.samples[0])
}

// FileLimit tells how much of a file to read: one byte more than the game takes, so that it can say it is too big.
//
//go:wasmexport fileLimit
func FileLimit() int32 { return save.MaxSize + 1 }

// Open takes a file that the user dropped or picked.
//
//go:wasmexport open
func Open(name, data string) {
	page.game.Open(strings.Clone(name), []byte(data))
	passRequests()
}

// Paste takes the text that was on the clipboard.
//
//go:wasmexport paste
func Paste(text string) {
	page.game.Paste(strings.Clone(text))
	passRequests()
}

// Follow takes the fragment of the page's address.
//
//go:wasmexport follow
func Follow(fragment string) {
	page.game.Follow(strings.Clone(fragment))
	passRequests()
}

// Reload takes a new version of a watched level.
//
//go:wasmexport reload
func Reload(name, data string) {
	page.game.Reload(strings.Clone(name), []byte(data))
	passRequests()
}

// Notify shows the user a line from the page.
//
//go:wasmexport notify
func Notify(text string) { page.game.Notify(strings.Clone(text)) }

// Unsaved reports whether leaving the page would lose the level in the editor.
//
//go:wasmexport unsaved
func Unsaved() bool { return page.game.Unsaved() }

// Suspend pauses and saves, as the page is hidden.
//
//go:wasmexport suspend
func Suspend() {
	defer rescue()
	page.game.Suspend()
	passRequests()
}

// State answers window.gloomcast.state().
//
//go:wasmexport state
func State() {
	s := page.game.State()
	answerState(s.Screen, int32(s.Tick), s.X, s.Y, s.Z, s.Angle,
		int32(s.Health), int32(s.Ammo), int32(s.Kills), int32(s.Enemies), int32(s.Players))
}

// Hash answers window.gloomcast.hash().
//
//go:wasmexport hash
func Hash() { answerText(strconv.FormatUint(page.game.Hash(), 16)) }

// Benchmark times the renderer on a level file or a bare grid. The positions are the bytes of a Float64Array, x and y in turn.
//
//go:wasmexport bench
func Benchmark(text string, w, h int32, positions string) {
	l, err := benchmark.ParseLevel(text)
	if err != nil {
		refuse(err.Error())
		return
	}
	job := benchmark.Job{Level: l, W: int(w), H: int(h), Threads: 1}
	number := func(b []byte) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(b)) }
	for pair := range slices.Chunk([]byte(positions), 16) {
		job.At = append(job.At, [2]float64{number(pair), number(pair[8:])})
	}
	ms, last, err := benchmark.Run(job)
	if err != nil {
		refuse(err.Error())
		return
	}
	answerBench(ms, unsafe.Pointer(&last.Pix[0]), int32(last.W), int32(last.H))
}
