package web

import (
	"errors"
	"slices"
	"unsafe"

	"gloomcast/internal/netplay"
)

// The functions of script/network.js. Those that load something return its size, and takeLoaded copies it out.

//go:wasmimport host hasRelay
func hasRelay() bool

// loadRelayText loads the "release", the "token" or the "page".
//
//go:wasmimport host loadRelayText
func loadRelayText(name string) int32

// dialRoom returns the number of a new line.
//
//go:wasmimport host dialRoom
func dialRoom(code string) int32

//go:wasmimport host sendMessage
func sendMessage(line int32, message unsafe.Pointer, size int32)

// loadMessage returns zero if none has come, or a key of lineErrors.
//
//go:wasmimport host loadMessage
func loadMessage(line int32) int32

//go:wasmimport host takeLoaded
func takeLoaded(to unsafe.Pointer)

//go:wasmimport host hangUp
func hangUp(line int32)

// A browser does not say why a WebSocket failed.
var lineErrors = map[int32]error{
	-1: errors.New("the line has dropped"),
	-2: errors.New("it is down, or does not admit this page"),
}

// network is the browser's WebSocket. The page's policy lets it reach only its own relay, so a link's address is not used.
type network struct{}

func (network) Identity() (release, token string) { return relayText("release"), relayText("token") }

func (network) Home() (string, error) { return relayText("page"), nil }

func (network) Dial(to netplay.Link) netplay.Line { return &line{number: dialRoom(to.Code)} }

func relayText(name string) string { return string(loaded(nil, loadRelayText(name))) }

func loaded(buffer []byte, size int32) []byte {
	buffer = slices.Grow(buffer[:0], int(size))[:size]
	takeLoaded(unsafe.Pointer(unsafe.SliceData(buffer)))
	return buffer
}

type line struct {
	number  int32
	message []byte
}

func (l *line) Send(message []byte) {
	sendMessage(l.number, unsafe.Pointer(unsafe.SliceData(message)), int32(len(message)))
}

func (l *line) Receive() ([]byte, error) {
	size := loadMessage(l.number)
	if size <= 0 {
		return nil, lineErrors[size]
	}
	l.message = loaded(l.message, size)
	return l.message, nil
}

func (l *line) Close() { hangUp(l.number) }
