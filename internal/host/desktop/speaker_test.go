package desktop

import (
	"encoding/binary"
	"math"
	"testing"
	"time"
)

// counting returns a mixer whose samples are 0, 1, 2 and so on.
func counting() func([]float32) {
	var next float32
	return func(samples []float32) {
		for i := range samples {
			samples[i] = next
			next++
		}
	}
}

func TestSoundIsUnbrokenAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{15, 30, 60, 240} {
		s := speaker{buffering: bufferingOn("linux")}
		mix, want := counting(), float32(0)
		played := make([]byte, sampleRate/rate*bytesPerMoment)
		for frame := 1; frame <= rate; frame++ {
			s.topUp(time.Duration(frame)*time.Second/time.Duration(rate), 0, mix)
			if n, err := s.Read(played); n != len(played) || err != nil {
				t.Fatalf("%d Hz, frame %d: the device got %d of %d bytes, %v", rate, frame, n, len(played), err)
			}
			for i := 0; i < len(played); i, want = i+4, want+1 {
				if got := math.Float32frombits(binary.LittleEndian.Uint32(played[i:])); got != want {
					t.Fatalf("%d Hz: sample %v was played in the place of %v", rate, got, want)
				}
			}
		}
	}
}

func TestEachSystemFindsAWholePieceReady(t *testing.T) {
	for system, size := range map[string]int{"darwin": 12288, "windows": 19200, "linux": 7680} {
		s, piece := speaker{buffering: bufferingOn(system)}, make([]byte, size)
		period := time.Duration(size/bytesPerMoment) * time.Second / sampleRate
		for now, due := time.Duration(0), period; now < time.Second; now += time.Second / 240 {
			for s.topUp(now, 0, counting()); due <= now; due += period {
				if n, _ := s.Read(piece); n != size {
					t.Fatalf("%s, at %v: the device got %d of %d bytes", system, now, n, size)
				}
			}
		}
	}
}

func TestLostDeviceDoesNotGrowTheQueue(t *testing.T) {
	var s speaker
	for frame := range time.Duration(100) {
		s.topUp(frame*time.Second, 0, counting())
	}
	if queued := time.Duration(s.queue.Len()/bytesPerMoment) * time.Second / sampleRate; queued > 2*slowestFrame {
		t.Errorf("%v of sound is queued for a device that reads nothing", queued)
	}
}

func TestUnderrunIsNotTheEnd(t *testing.T) {
	if n, err := new(speaker).Read(make([]byte, 64)); n != 0 || err != nil {
		t.Errorf("an empty queue gave %d bytes, %v; an error would stop oto for good", n, err)
	}
}

func TestSteadySoundAllocatesNothing(t *testing.T) {
	var s speaker
	var now time.Duration
	mix, played := counting(), make([]byte, sampleRate/60*bytesPerMoment)
	if n := testing.AllocsPerRun(100, func() {
		now += time.Second / 60
		s.topUp(now, 0, mix)
		_, _ = s.Read(played)
	}); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}
