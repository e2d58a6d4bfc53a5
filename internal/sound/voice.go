package sound

import (
	"slices"

	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/synth"
)

const (
	maxAudible = 24             // effects at once
	maxAlike   = 4              // of one effect at once
	numVoices  = maxAudible + 8 // the rest are for those that have been stolen to fade out in

	// together is the time within which one effect, played twice, is heard as once. It keeps seven pellets or a
	// room full of guards from adding up to one sound many times as loud.
	together = synth.Rate / 50
)

// A source is where a sound comes from.
type source uint8

const (
	fromMenu source = iota
	fromPlayer
	fromPlace
)

// A cursor is a position in a clip, or a speed through one, in 65536ths of a sample.
type cursor int64

const oneSample cursor = 1 << 16

// A voice plays one effect. The zero voice is free.
type voice struct {
	effect    effect.Effect
	clip      effect.Clip
	source    source
	place     Place
	at, speed cursor
	path      path // as it was at the end of the last block
	low       [2]float32
	stopping  bool // fades out over the next block
}

// Play plays an effect of the menus: in the centre, with no echo, paused or not.
func (m *Mixer) Play(e effect.Effect) { m.start(voice{effect: e, source: fromMenu}) }

// PlayOwn plays an effect that the player makes in the world.
func (m *Mixer) PlayOwn(e effect.Effect) { m.start(voice{effect: e, source: fromPlayer}) }

// PlayAt plays an effect at a place in the world.
func (m *Mixer) PlayAt(e effect.Effect, p Place) {
	m.start(voice{effect: e, source: fromPlace, place: p})
}

// StopWorld ends the world's sounds, as when a level is left.
func (m *Mixer) StopWorld() {
	m.waiting = slices.DeleteFunc(m.waiting, func(v voice) bool { return v.source != fromMenu })
	for i := range m.voices {
		if v := &m.voices[i]; v.source != fromMenu {
			v.stopping = true
		}
	}
}

// start finds room for a new voice, if need be by stopping the one that will be missed least.
func (m *Mixer) start(v voice) {
	if m.bank.Pending(v.effect) {
		m.postpone(v)
		return
	}
	v.clip = m.bank.Clip(v.effect)
	v.speed = cursor(float32(oneSample) * (1 + v.clip.Vary*m.random.Signed()))
	v.path = m.pathOf(&v)
	if v.clip.Samples == nil || v.worth() == 0 {
		return
	}
	if rival := m.rivalOf(v.effect); rival != nil {
		if v.source == fromPlace && rival.worth() >= v.worth() {
			return
		}
		rival.stopping = true
		if rival.at == 0 {
			*rival = voice{} // never heard, so it need not fade
		}
	}
	slot := &m.voices[0]
	for i := range m.voices {
		other := &m.voices[i]
		if other.effect == effect.None {
			slot = other
			break
		}
		if other.stopping {
			slot = other
		}
	}
	*slot = v
}

// rivalOf returns the voice that has to give way if one more of an effect is to play, or nil if there is room.
func (m *Mixer) rivalOf(e effect.Effect) *voice {
	var weakest, weakestAlike *voice
	audible, alike := 0, 0
	for i := range m.voices {
		v := &m.voices[i]
		if v.effect == effect.None || v.stopping {
			continue
		}
		audible, weakest = audible+1, weaker(weakest, v)
		if v.effect == e {
			if v.at < together*oneSample {
				return v
			}
			alike, weakestAlike = alike+1, weaker(weakestAlike, v)
		}
	}
	switch {
	case alike >= maxAlike:
		return weakestAlike
	case audible >= maxAudible:
		return weakest
	}
	return nil
}

func weaker(a, b *voice) *voice {
	if a != nil && a.worth() <= b.worth() {
		return a
	}
	return b
}

// worth is how much a voice would be missed: how loud it is, and how much of it is still to come.
func (v *voice) worth() float32 {
	toCome := 1 - float32(v.at/oneSample)/float32(len(v.clip.Samples))
	return v.clip.Gain * (v.path.left + v.path.right) * toCome
}

func (m *Mixer) pathOf(v *voice) path {
	p := path{left: centre, right: centre, clarity: 1}
	switch v.source {
	case fromPlayer:
		p.echo = echoShare
	case fromPlace:
		p = m.listener.hear(v.place)
	}
	if m.listener.Outdoors {
		p.echo *= 0.35
	}
	gain := m.loudness(m.volumes.Effects)
	return path{left: p.left * gain, right: p.right * gain, echo: p.echo * gain, clarity: p.clarity}
}

func (m *Mixer) mixVoices(out *stereo, send *block) {
	for i := range m.voices {
		v := &m.voices[i]
		if v.effect == effect.None {
			continue
		}
		silent := path{clarity: v.path.clarity}
		switch held := m.paused && v.source != fromMenu; {
		case v.stopping:
			v.mix(out, send, silent)
			*v = voice{}
		case !held:
			v.mix(out, send, m.pathOf(v))
		case v.path != silent:
			v.mix(out, send, silent)
		}
	}
}

// mix adds the voice's next block. Its gains slide to their new values, because a jump would click.
func (v *voice) mix(out *stereo, send *block, to path) {
	var dry block
	more := v.read(&dry)
	gain, a, b := v.clip.Gain, v.low[0], v.low[1]
	left, right, echo := gain*v.path.left, gain*v.path.right, gain*v.path.echo
	toLeft, toRight, toEcho := (gain*to.left-left)/blockSize, (gain*to.right-right)/blockSize, (gain*to.echo-echo)/blockSize
	keep := 1 - to.clarity
	for i, x := range &dry { // one loop, so that the mixing fills the time spent waiting on the filters
		a = a*keep + (x+synth.Whisper)*to.clarity
		b = b*keep + a*to.clarity
		out[0][i] += b * left
		out[1][i] += b * right
		send[i] += b * echo
		left, right, echo = left+toLeft, right+toRight, echo+toEcho
	}
	v.low = [2]float32{a, b}
	v.path = to
	if !more {
		*v = voice{}
	}
}

// read fills dry from the clip at the voice's pitch, and reports whether any is left.
func (v *voice) read(dry *block) bool {
	samples, at, speed := v.clip.Samples, v.at, v.speed
	for i := range dry {
		n := int(at >> 16)
		if n+1 >= len(samples) {
			return false
		}
		a, b := int32(samples[n]), int32(samples[n+1])
		dry[i] = float32(a + (b-a)*int32(at&(oneSample-1)>>1)>>15)
		at += speed
	}
	v.at = at
	return true
}
