package desktop

import (
	"bytes"
	"encoding/binary"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	sampleRate     = 48000
	bytesPerMoment = 2 * 4 // a float32 for each ear

	// slowestFrame bounds how far ahead sound is mixed, however slow the frames.
	slowestFrame = 150 * time.Millisecond
)

// buffering says how a system's device takes sound.
type buffering struct {
	whole time.Duration // that it holds
	piece time.Duration // the most that it takes at once, and plays silence for if that is not ready
}

// bufferingOn returns the buffering for a value of GOOS. On macOS and Windows it is what oto itself would choose.
func bufferingOn(system string) buffering {
	switch system {
	case "darwin": // oto makes four buffers, and its authors found that each needs 12,288 bytes
		const piece = 12288 / bytesPerMoment * time.Second / sampleRate
		return buffering{whole: 4 * piece, piece: piece}
	case "windows":
		return buffering{whole: 50 * time.Millisecond, piece: 50 * time.Millisecond}
	}
	return buffering{whole: 20 * time.Millisecond, piece: 20 * time.Millisecond}
}

// A speaker carries sound from the game's thread to the device's. With no device, it takes nothing.
type speaker struct {
	buffering buffering
	player    atomic.Pointer[oto.Player] // nil until the device is ready

	mutex sync.Mutex
	queue bytes.Buffer

	samples      []float32
	lastFrame    time.Duration
	longestFrame time.Duration // slowly forgotten
}

// openSpeaker returns at once, because finding a device, or that there is none, can take seconds.
func openSpeaker() *speaker {
	s := &speaker{buffering: bufferingOn(runtime.GOOS)}
	go s.connect()
	return s
}

// connect starts playing on the system's device, if there is one.
func (s *speaker) connect() {
	hushALSA()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: s.buffering.whole, ApplicationName: "Gloomcast",
	})
	if err != nil {
		return
	}
	if <-ready; device.Err() == nil {
		player := device.NewPlayer(s)
		player.Play()
		s.player.Store(player)
	}
}

// feed mixes just enough sound to last until the next frame, even if that is late.
func (s *speaker) feed(now time.Duration, mix func([]float32)) {
	if player := s.player.Load(); player != nil {
		s.topUp(now, player.BufferedSize(), mix)
	}
}

// topUp is told how many bytes have been read but not yet played. A device that is lost stops reading, so the queue
// stays full and nothing more is mixed.
func (s *speaker) topUp(now time.Duration, unplayed int, mix func([]float32)) {
	s.longestFrame = min(max(now-s.lastFrame, s.longestFrame*49/50), slowestFrame)
	s.lastFrame = now
	lead := s.buffering.piece + s.longestFrame*3/2

	s.mutex.Lock()
	defer s.mutex.Unlock()
	moments := int(lead*sampleRate/time.Second) - (s.queue.Len()+unplayed)/bytesPerMoment
	if moments <= 0 {
		return
	}
	s.samples = slices.Grow(s.samples[:0], 2*moments)[:2*moments]
	mix(s.samples)
	s.queue.Grow(moments * bytesPerMoment)
	encoded := s.queue.AvailableBuffer()
	for _, sample := range s.samples {
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(sample))
	}
	s.queue.Write(encoded)
}

// Read gives oto what is queued. An empty queue is not the end: oto plays silence and asks again.
func (s *speaker) Read(p []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return copy(p, s.queue.Next(len(p))), nil
}
