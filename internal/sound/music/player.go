package music

import (
	"fmt"

	"gloomcast/internal/sound/synth"
)

const (
	numVoices = 64 // enough for two tunes at their busiest; only those that sound cost anything

	crossFade synth.Seconds = 1.2
	flareUp   synth.Seconds = 0.8 // from calm to the hardest fight
	dieDown   synth.Seconds = 5   // and back

	level     = 0.45 // leaves the effects room to stand out
	fightLift = 0.3  // how much louder the whole band plays in the hardest fight
)

// A Player plays the tunes. The zero Player is silent, and it allocates only when it reads a score.
type Player struct {
	Tune  Tune    // the one to cross-fade to
	Fight float32 // how hard the fight is, from 0 to 1

	tracks [NumTunes]track
	heat   float32 // follows Fight smoothly
	voices [numVoices]voice
	busy   int // the voices that sound are the first so many
	random synth.Random
}

// A track is a tune and how far through it the player is. Each has its own, so any changes of tune cross-fade.
type track struct {
	sequence
	chunks int // played so far
	next   int // note
	gain   float32
}

// A voice is one layer of one note.
type voice struct {
	synth.Voice
	tune Tune
	when mood
	pan  float32
}

// Unread reports whether the tune that is asked for is silent until its score has been read.
func (p *Player) Unread() bool { return p.unread(p.Tune) }

func (p *Player) unread(t Tune) bool { return t >= Title && t < NumTunes && p.tracks[t].notes == nil }

// ReadNext reads one more score, that of the tune which is asked for first, and reports whether there was one.
func (p *Player) ReadNext() bool {
	t := p.Tune
	for other := Title; !p.unread(t); other++ {
		if t = other; t == NumTunes {
			return false
		}
	}
	q, err := newBand().score(t).read()
	if err != nil {
		panic(fmt.Errorf("the %v score: %w", t, err)) // scores are part of the program
	}
	p.tracks[t].sequence = q
	return true
}

// ReadAll reads every score that is left.
func (p *Player) ReadAll() {
	for more := true; more; {
		more = p.ReadNext()
	}
}

// Length returns how long a tune plays before it repeats.
func (p *Player) Length(t Tune) synth.Seconds { return p.tracks[t].length }

// Next overwrites left and right with the next samples.
func (p *Player) Next(left, right *synth.Chunk) {
	p.heat = approach(p.heat, p.Fight, flareUp, dieDown)
	moods := moodGains(p.heat)
	for t := Title; t < NumTunes; t++ {
		p.advance(t, &moods)
	}

	*left, *right = synth.Chunk{}, synth.Chunk{}
	var c synth.Chunk
	for i := 0; i < p.busy; {
		v := &p.voices[i]
		gain := level * (1 + fightLift*p.heat) * moods[v.when] * p.tracks[v.tune].gain
		if gain == 0 || v.Done() {
			p.busy--
			*v = p.voices[p.busy]
			continue
		}
		v.Next(&c)
		toLeft, toRight := gain*(1-v.pan)/2, gain*(1+v.pan)/2
		for j, x := range &c {
			left[j] += toLeft * x
			right[j] += toRight * x
		}
		i++
	}
}

func moodGains(heat float32) [numMoods]float32 {
	between := func(from, to float32) float32 { return min(max((heat-from)/(to-from), 0), 1) }
	return [numMoods]float32{always: 1, calm: 1 - between(0.4, 0.7), tense: between(0.05, 0.3), fight: between(0.4, 0.7)}
}

// approach moves x for one chunk towards a goal, taking the given times to go all the way up or down.
func approach(x, goal float32, rise, fall synth.Seconds) float32 {
	return min(max(goal, x-synth.ChunkTime/fall), x+synth.ChunkTime/rise)
}

// advance fades a tune in or out and starts the notes that are due. A tune that has faded out goes back to its start.
func (p *Player) advance(t Tune, moods *[numMoods]float32) {
	k := &p.tracks[t]
	var goal float32
	if t == p.Tune {
		goal = 1
	} else if k.gain == 0 {
		k.chunks, k.next = 0, 0
		return
	}
	k.gain = approach(k.gain, goal, crossFade/2, crossFade)
	k.chunks++
	now := float32(k.chunks) * synth.ChunkTime
	for ; k.next < len(k.notes) && k.notes[k.next].at < now; k.next++ {
		if n := &k.notes[k.next]; moods[n.when] > 0 {
			p.strike(t, n)
		}
	}
	if now >= k.length {
		k.chunks, k.next = 0, 0
	}
}

func (p *Player) strike(t Tune, n *note) {
	pan := n.on.pan
	for _, l := range n.on.layers {
		if p.busy == numVoices {
			return
		}
		l.Gain *= n.gain
		if n.on.sustains {
			l.Hold = max(0.85*n.length-l.Attack, 0) // a breath before the next note
		}
		if n.on.lowest > 0 {
			l.Hz = sweep{l.Hz[0] * n.hz, l.Hz[1] * n.hz, l.Hz[2] * n.hz}
		}
		v := &p.voices[p.busy]
		v.Start(&l, p.random.Split())
		v.tune, v.when, v.pan = t, n.when, pan
		p.busy++
		pan = -pan
	}
}
