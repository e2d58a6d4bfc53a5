package music

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gloomcast/internal/sound/synth"
)

// A score is a tune as it is written.
type score struct {
	tempo float32   // beats a minute, four to the bar
	form  []section // played in order, over and over
}

// A section is a chord for each bar, such as "Dm Bb F#m A", and the lines that are played over them.
type section struct {
	chords string
	lines  []line
}

// A line is what one instrument plays. It is written in bars with "|" between them, and repeats until its section
// ends. A bar is shared equally between its steps, however many there are. In a melody, steps have spaces between them:
//
//	d4 f#4 bb3   notes; middle C is c4
//	-            the last note goes on
//	.            a rest
//
// In a figure each character is a step, and it follows the chords:
//
//	1 3 5        the chord's root, third and fifth
//	8 T W        the same an octave higher
//	2 4 7        a semitone, a fourth and a minor seventh above the root
//	C            the whole chord
//	x o          a drum, hard and soft
type line struct {
	on     *instrument
	when   mood
	melody string
	figure string
}

// A mood says in how hard a fight a line is heard.
type mood uint8

const (
	always mood = iota
	calm        // until the fight is on
	tense       // from when an enemy is awake
	fight       // once it is on
	numMoods
)

// play returns the section with more lines. The section itself is left as it was.
func (s section) play(lines ...line) section {
	return section{chords: s.chords, lines: slices.Concat(s.lines, lines)}
}

// solo gives a melody to one instrument until the fight is on, and then to another.
func solo(quiet, loud *instrument, melody string) []line {
	return []line{{on: quiet, when: calm, melody: melody}, {on: loud, when: fight, melody: melody}}
}

// A pitch counts semitones, with middle C at 60.
type pitch int

const octave pitch = 12

func (p pitch) hertz() float32 { return 440 * float32(math.Exp2(float64(p-69)/12)) }

// above returns the pitch of the same name in the octave that starts at lowest.
func (p pitch) above(lowest pitch) pitch { return lowest + ((p-lowest)%octave+octave)%octave }

// readName reads a letter and any sharp or flat after it, and returns the rest.
func readName(text string) (p pitch, rest string, ok bool) {
	p, rest = pitch(strings.Index("c d ef g a b", strings.ToLower(text[:1]))), text[1:]
	ok = p >= 0
	if after, sharp := strings.CutPrefix(rest, "#"); sharp {
		return p + 1, after, ok
	}
	if after, flat := strings.CutPrefix(rest, "b"); flat {
		return p - 1, after, ok
	}
	return p, rest, ok
}

// A chord is a major or a minor triad.
type chord struct{ root, third pitch }

func readChords(text string) ([]chord, error) {
	var chords []chord
	for _, name := range strings.Fields(text) {
		root, quality, ok := readName(name)
		if !ok || quality != "" && quality != "m" {
			return nil, fmt.Errorf("%q is not a chord", name)
		}
		chords = append(chords, chord{root: root, third: 4 - pitch(len(quality))})
	}
	return chords, nil
}

// pitches returns what one step of a line sounds over the chord, or nothing if the step is not in the notation.
func (c chord) pitches(step string, lowest pitch) []pitch {
	if len(step) > 1 {
		p, number, ok := readName(step)
		if !ok || len(number) != 1 || number < "0" || number > "8" {
			return nil
		}
		return []pitch{p + octave*pitch(number[0]-'0'+1)}
	}
	if step == "C" { // each note stays in one octave, so that chords move by small steps
		return []pitch{c.root.above(lowest), (c.root + c.third).above(lowest), (c.root + 7).above(lowest)}
	}
	degree := strings.Index("xo1234578TW", step)
	if degree < 0 {
		return nil
	}
	interval := [...]pitch{0, 0, 0, 1, c.third, 5, 7, 10, octave, octave + c.third, octave + 7}[degree]
	return []pitch{c.root.above(lowest) + interval}
}

// A note is one sound of an instrument, ready to play.
type note struct {
	on         *instrument
	at, length synth.Seconds
	hz, gain   float32
	when       mood
}

// A sequence is a score's notes, in order of time.
type sequence struct {
	notes  []note
	length synth.Seconds
}

func (s score) read() (sequence, error) {
	var q sequence
	barTime := 4 * 60 / s.tempo
	for i, part := range s.form {
		chords, err := readChords(part.chords)
		for _, l := range part.lines {
			err = cmp.Or(err, q.add(l, chords, barTime))
		}
		if err != nil {
			return sequence{}, fmt.Errorf("section %d: %w", i+1, err)
		}
		q.length += barTime * float32(len(chords))
	}
	slices.SortFunc(q.notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return q, nil
}

// bars returns the steps of each bar of a line.
func (l line) bars() [][]string {
	var bars [][]string
	for bar := range strings.SplitSeq(l.melody+l.figure, "|") {
		steps := strings.Fields(bar)
		if l.figure != "" {
			steps = strings.Split(strings.TrimSpace(bar), "")
		}
		bars = append(bars, steps)
	}
	return bars
}

// add writes out a line over a section's chords, from the end of the sequence.
func (q *sequence) add(l line, chords []chord, barTime synth.Seconds) error {
	bars := l.bars()
	if len(chords)%len(bars) != 0 {
		return fmt.Errorf("%d bars do not fit %d chords: %s", len(bars), len(chords), l.melody+l.figure)
	}
	held := len(q.notes) // the notes from here on are those that "-" lengthens
	for b, c := range chords {
		steps := bars[b%len(bars)]
		stepTime := barTime / float32(len(steps))
		for i, step := range steps {
			if step == "-" {
				for n := held; n < len(q.notes); n++ {
					q.notes[n].length += stepTime
				}
				continue
			}
			held = len(q.notes)
			pitches := c.pitches(step, l.on.lowest)
			if pitches == nil && step != "." {
				return fmt.Errorf("%q is not a step: %s", step, l.melody+l.figure)
			}
			at := q.length + barTime*float32(b) + stepTime*float32(i)
			for _, p := range pitches {
				q.notes = append(q.notes, note{
					on: l.on, at: at, length: stepTime, hz: p.hertz(), gain: stress(step, i, len(steps)), when: l.when,
				})
			}
		}
	}
	return nil
}

// stress leans on the beat, as a player would, so that a run of equal notes has a pulse.
func stress(step string, i, steps int) float32 {
	switch {
	case step == "o":
		return 0.45
	case 4*i%steps == 0:
		return 1
	}
	return 0.82
}
