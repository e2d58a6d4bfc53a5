package effect

import (
	"slices"

	"gloomcast/internal/sound/synth"
)

// The parts from which recipes are put together. Their arguments come in one order: gain, length, then hertz.

type (
	layer   = synth.Layer
	sweep   = synth.Sweep
	wobble  = synth.Wobble
	seconds = synth.Seconds
)

// A part is some layers that make one recognisable noise.
type part []layer

// write enters a recipe made of parts.
func (b *Book) write(e Effect, r Recipe, parts ...part) {
	r.Layers = slices.Concat(parts...)
	b[e] = r
}

// at delays a part.
func (p part) at(delay seconds) part {
	for i := range p {
		p[i].At += delay
	}
	return p
}

// swell spends a share of each layer's decay on rising instead.
func (p part) swell(share float32) part {
	for i := range p {
		p[i].Attack, p[i].Decay = p[i].Decay*share, p[i].Decay*(1-share)
	}
	return p
}

// steady keeps each layer at full level until near its end.
func (p part) steady() part {
	for i := range p {
		length := p[i].Length()
		p[i].Attack, p[i].Hold, p[i].Decay = 0.1*length, 0.6*length, 0.3*length
	}
	return p
}

// flutter makes a part come and go, hz times a second.
func (p part) flutter(hz, depth float32) part {
	for i := range p {
		p[i].Tremolo = wobble{Hz: hz, Depth: depth}
	}
	return p
}

// waver makes a part's pitch rise and fall, hz times a second.
func (p part) waver(hz, depth float32) part {
	for i := range p {
		p[i].Vibrato = wobble{Hz: hz, Depth: depth}
	}
	return p
}

// repeat plays a part several times, a gap apart.
func (p part) repeat(times int, gap seconds) part {
	var all part
	for i := range times {
		all = append(all, slices.Clone(p).at(gap*seconds(i))...)
	}
	return all
}

func sweepOf(hz []float32) (s sweep) {
	copy(s[:], hz)
	return s
}

func filtered(f synth.Filter, ring, gain float32, length seconds, hz []float32) part {
	return part{{Wave: synth.Noise, Gain: gain, Decay: length, Filter: f, Cut: sweepOf(hz), Ring: ring}}
}

// rumble is the noise below a frequency: the body of a blast.
func rumble(gain float32, length seconds, hz ...float32) part {
	return filtered(synth.Low, 0.2, gain, length, hz)
}

// rush is the noise round a frequency: air, cloth, scraping.
func rush(gain float32, length seconds, hz ...float32) part {
	return filtered(synth.Band, 1, gain, length, hz)
}

// whistle is a narrow band of noise, nearly a note.
func whistle(gain float32, length seconds, hz ...float32) part {
	return filtered(synth.Band, 9, gain, length, hz)
}

// hiss is the noise above a frequency: steam, or if it is very short a click.
func hiss(gain float32, length seconds, hz ...float32) part {
	return filtered(synth.High, 0, gain, length, hz)
}

// tone is a pure note.
func tone(gain float32, length seconds, hz ...float32) part {
	return part{{Wave: synth.Sine, Gain: gain, Decay: length, Hz: sweepOf(hz)}}
}

// thump is a falling note, driven so that small speakers have overtones to play.
func thump(gain float32, length seconds, hz float32) part {
	return part{{Wave: synth.Sine, Gain: gain, Decay: length, Hz: sweep{hz * 2.6, hz}, Drive: 0.7}}
}

// buzz is a bright note: a motor, a horn or a discharge.
func buzz(gain float32, length seconds, hz ...float32) part {
	return part{{
		Wave: synth.Saw, Gain: gain, Decay: length, Hz: sweepOf(hz), Filter: synth.Low, Cut: sweep{slices.Max(hz) * 6},
	}}
}

// beep is a hollow electronic note.
func beep(gain float32, length seconds, hz ...float32) part {
	p := buzz(gain, length, hz...)
	p[0].Wave = synth.Square
	return p
}

// clang is struck metal, whose overtones are out of tune.
func clang(gain float32, length seconds, hz float32) part {
	return part{{Wave: synth.Bell, Gain: gain, Decay: length, Hz: sweep{hz}, Ratio: 1.414, Index: 0.42}}
}

// chimes are clear bells, struck in turn a gap apart.
func chimes(gain float32, length, gap seconds, notes ...float32) part {
	var p part
	for i, hz := range notes {
		p = append(p, layer{
			Wave: synth.Bell, At: gap * seconds(i), Gain: gain, Decay: length, Hz: sweep{hz}, Ratio: 3.01, Index: 0.11,
		})
	}
	return p
}

// horns is a chord of brass that opens up and closes again.
func horns(gain float32, length seconds, notes ...float32) part {
	var p part
	for _, hz := range notes {
		p = append(p, layer{
			Wave: synth.Saw, Gain: gain, Attack: 0.03, Hold: length * 0.35, Decay: length * 0.65, Hz: sweep{hz},
			Vibrato: wobble{Hz: 5 + hz/400, Depth: 0.004}, Filter: synth.Low, Cut: sweep{hz * 3, hz * 7, hz * 2},
		})
	}
	return p
}

// debris is small things falling: many clicks at first, then few.
func debris(gain float32, length seconds, hz float32) part {
	return part{{
		Wave: synth.Crackle, Gain: gain, Decay: length, Hz: sweep{500, 45}, Filter: synth.Band, Cut: sweep{hz}, Ring: 2,
	}}
}

// creak is wood or iron sticking and slipping so many times a second.
func creak(gain float32, length seconds, pitch float32, slips ...float32) part {
	return part{{
		Wave: synth.Saw, Gain: gain, Decay: length, Hz: sweepOf(slips), Rasp: 0.12,
		Filter: synth.Band, Cut: sweep{pitch * 0.8, pitch * 1.15, pitch}, Ring: 7,
	}}.steady()
}

// clack is one piece of a mechanism meeting another.
func clack(gain, hz float32) part {
	return slices.Concat(hiss(gain*0.7, 0.012, hz*1.5), whistle(gain, 0.07, hz), rush(gain*0.6, 0.045, hz/3.3))
}

// slide is metal drawn along metal.
func slide(gain float32, length seconds, from, to float32) part {
	return filtered(synth.Band, 3, gain, length, []float32{from, to}).swell(0.5).flutter(90, 0.4)
}

// rustle is cloth and leather moving.
func rustle(gain float32, length seconds) part {
	return rush(gain, length, 900, 2200, 1300).swell(0.35).flutter(23, 0.5)
}

// gunshot is a crack, a blast that darkens, a thump in the chest and a tail. Size 1 is a pistol.
func gunshot(size float32) part {
	return slices.Concat(
		hiss(0.9, 0.022, 3000/size),
		rumble(1, 0.26*size, 10000, 1900/size),
		rush(0.8, 0.18*size, 1500/size, 600/size),
		thump(0.5, 0.15*size, 88/(0.4+0.6*size)),
		rumble(0.22, 0.6*size, 4500, 1100).swell(0.06),
	)
}

// blast is an explosion. Size 1 is a barrel.
func blast(size float32) part {
	return slices.Concat(
		hiss(0.7, 0.04, 1500),
		rumble(1, 0.7*size, 7000, 300),
		thump(0.8, 0.5*size, 42),
		rumble(0.5, 1.6*size, 900, 110).swell(0.05).flutter(13, 0.4),
		debris(0.25, 1.2*size, 2200).at(0.15),
	)
}

// fall is a body of the given weight meeting the floor, and bouncing once.
func fall(gain, weight float32) part {
	return slices.Concat(
		thump(gain, 0.16*weight, 62/weight), rumble(gain, 0.2*weight, 1400, 250), rumble(gain/2, 0.12, 700).at(0.13),
	)
}

// Notes, in hertz, for the effects that are in tune. They belong to D minor, as the title does.
const (
	d2, a2         = 73.42, 110
	d3, eFlat3, f3 = 146.83, 155.56, 174.61
	aFlat3, a3     = 207.65, 220
	bFlat3, c4, d4 = 233.08, 261.63, 293.66
	e4, f4         = 329.63, 349.23
	fSharp4, g4    = 369.99, 392
	a4, d5, e5, f5 = 440, 587.33, 659.26, 698.46
	fSharp5, a5    = 739.99, 880
	d6, e6, a6     = 1174.66, 1318.51, 1760
)
