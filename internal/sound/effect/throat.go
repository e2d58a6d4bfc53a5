package effect

import (
	"gloomcast/internal/content"
	"gloomcast/internal/sound/synth"
)

// A vowel is a shape of the mouth.
type vowel uint8

const (
	ah vowel = iota
	eh
	ee
	oh
	oo
	uh
)

// formants are the resonances of a man's mouth.
func (v vowel) formants() synth.Vowel {
	return [...]synth.Vowel{
		ah: {750, 1150, 2500},
		eh: {560, 1800, 2550},
		ee: {300, 2250, 3000},
		oh: {500, 850, 2450},
		oo: {330, 780, 2300},
		uh: {620, 1220, 2400},
	}[v]
}

// A throat is what makes a creature's voice its own, whatever it says.
type throat struct {
	hz     float32 // its ordinary pitch
	size   float32 // of its mouth, beside a man's
	rasp   float32 // how unsteady its pitch is
	breath float32
	drive  float32
	growl  wobble  // a flutter too fast to be heard as one
	second float32 // the pitch of a second voice in the same mouth, as a share of the first
}

// say is one syllable that slides between two vowels. Its tune is a sweep, in shares of the ordinary pitch.
func (t throat) say(length seconds, from, to vowel, tune ...float32) part {
	l := layer{
		Wave: synth.Saw, Gain: 1, Attack: 0.015, Hold: length * 0.45, Decay: length * 0.55,
		Rasp: t.rasp, Breath: t.breath, Drive: t.drive, Tremolo: t.growl,
		Mouth: [2]synth.Vowel{from.formants(), to.formants()},
	}
	for f := range l.Mouth[0] {
		l.Mouth[0][f] /= t.size
		l.Mouth[1][f] /= t.size
	}
	under := l
	under.Gain = 0.7
	for i, share := range tune {
		l.Hz[i], under.Hz[i] = share*t.hz, share*t.hz*t.second
	}
	if t.second == 0 {
		return part{l}
	}
	return part{l, under}
}

// cry enters one of an enemy's sounds. They are all loud, because each tells the player something.
func (b *Book) cry(enemy *content.Thing, c Cry, parts ...part) {
	r := [numCries]Recipe{
		Alert:  {Name: "alert", Peak: 0.62, Vary: 0.06, Drive: 1},
		Warn:   {Name: "warn", Peak: 0.6, Vary: 0.03, Drive: 1},
		Attack: {Name: "attack", Peak: 0.78, Vary: 0.06, Drive: 2},
		Signal: {Name: "signal", Peak: 0.72, Vary: 0.01, Drive: 1},
		Pain:   {Name: "pain", Peak: 0.55, Vary: 0.09, Drive: 1},
		Death:  {Name: "death", Peak: 0.68, Vary: 0.07, Drive: 1},
	}[c]
	r.Name = enemy.String() + "-" + r.Name
	if enemy.Boss {
		r.Peak += 0.2
		r.Vary /= 2
	}
	b.write(Voice(enemy, c), r, parts...)
}
