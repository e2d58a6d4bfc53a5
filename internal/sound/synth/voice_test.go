package synth

import (
	"math"
	"math/cmplx"
	"testing"
)

// strength returns the amplitude of one frequency in a second of a layer.
func strength(l Layer, hz float64) float64 {
	var (
		v   Voice
		c   Chunk
		sum complex128
		n   float64
	)
	l.Gain, l.Hold, l.Decay = 1, 0.99, 0.01
	for v.Start(&l, 1); !v.Done(); {
		v.Next(&c)
		for _, x := range c {
			sum += cmplx.Rect(float64(x), 2*math.Pi*hz*n/Rate)
			n++
		}
	}
	return 2 * cmplx.Abs(sum) / n
}

func TestLayersHaveTheSpectrumThatTheyDescribe(t *testing.T) {
	mouth := [2]Vowel{{700, 1200, 2500}, {700, 1200, 2500}}
	for _, c := range []struct {
		name            string
		layer           Layer
		hz, least, most float64
	}{
		{"a sine's pitch", Layer{Hz: Sweep{440}}, 440, 0.98, 1.01},
		{"a sine's overtone", Layer{Hz: Sweep{440}}, 880, 0, 0.003},
		{"a saw's octave", Layer{Wave: Saw, Hz: Sweep{200}}, 400, 0.3, 0.33},
		{"a saw's alias", Layer{Wave: Saw, Hz: Sweep{3000}}, 2000, 0, 0.003},
		{"a square's octave", Layer{Wave: Square, Hz: Sweep{200}}, 400, 0, 0.003},
		{"above a low-pass", Layer{Hz: Sweep{4000}, Filter: Low, Cut: Sweep{400}}, 4000, 0.005, 0.015},
		{"below a high-pass", Layer{Hz: Sweep{400}, Filter: High, Cut: Sweep{4000}}, 400, 0.005, 0.015},
		{"within a band", Layer{Hz: Sweep{9000}, Filter: Band, Cut: Sweep{9000}, Ring: 9}, 9000, 0.95, 1.01},
		{"on a formant", Layer{Hz: Sweep{700}, Mouth: mouth}, 700, 0.9, 1.1},
		{"off the formants", Layer{Hz: Sweep{200}, Mouth: mouth}, 200, 0, 0.1},
	} {
		if got := strength(c.layer, c.hz); !(got >= c.least && got <= c.most) {
			t.Errorf("%s is %.4f, want %v to %v", c.name, got, c.least, c.most)
		}
	}
}
