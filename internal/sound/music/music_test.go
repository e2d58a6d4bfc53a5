package music

import (
	"math"
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/sound/synth"
)

func TestNotationIsReadAsWritten(t *testing.T) {
	on := &instrument{lowest: 57}
	q, err := score{tempo: 60, form: []section{{chords: "Am F", lines: []line{
		{on: on, melody: "a4 - . bb4 | - c#5"},
		{on: on, figure: "..3."},
	}}}}.read()
	if err != nil {
		t.Fatal(err)
	}
	want := []note{
		{at: 0, length: 2, hz: 440}, {at: 2, length: 1, hz: 261.63}, {at: 3, length: 3, hz: 466.16},
		{at: 6, length: 2, hz: 554.37}, {at: 6, length: 1, hz: 440},
	}
	if len(q.notes) != len(want) || q.length != 8 {
		t.Fatalf("%d notes in %v s, want %d in 8", len(q.notes), q.length, len(want))
	}
	for i, n := range q.notes {
		if w := want[i]; n.at != w.at || n.length != w.length || math.Abs(float64(n.hz-w.hz)) > 0.01 {
			t.Errorf("note %d is %+v, want %+v", i, n, w)
		}
	}
}

func TestASlipInAScoreIsNamed(t *testing.T) {
	on := &instrument{}
	for want, s := range map[string]section{
		`"Hm" is not a chord`:        {chords: "Hm"},
		`"h4" is not a step`:         {chords: "C", lines: []line{{on: on, melody: "c4 h4"}}},
		"2 bars do not fit 3 chords": {chords: "C F G", lines: []line{{on: on, figure: "1|5"}}},
	} {
		if _, err := (score{tempo: 60, form: []section{s}}).read(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// A bar with a step too many or too few would still play, out of time.
func TestEveryBarFallsOnTheBeat(t *testing.T) {
	for _, tune := range content.All[Tune]() {
		for _, part := range newBand().score(tune).form {
			for _, l := range part.lines {
				for _, steps := range l.bars() {
					if n := len(steps); 16%n != 0 && (n != 12 || tune != Keep && tune != City) {
						t.Errorf("%v: %d steps in the bar %v", tune, n, steps)
					}
				}
			}
		}
	}
}

// listen plays for a time and returns the peak.
func listen(p *Player, length synth.Seconds) (peak float32) {
	var left, right synth.Chunk
	for range int(length / synth.ChunkTime) {
		p.Next(&left, &right)
		peak = max(peak, synth.Peak(left[:]), synth.Peak(right[:]))
	}
	return peak
}

func TestTunesAreLongAndGoRound(t *testing.T) {
	for _, tune := range content.All[Tune]() {
		p := new(Player)
		p.ReadAll()
		if p.Length(tune) < 90 {
			t.Errorf("%v repeats after %v s", tune, p.Length(tune))
		}
		p.Tune = tune
		k := &p.tracks[tune]
		k.chunks, k.next = int(k.length/synth.ChunkTime)-10, len(k.notes)
		if peak := listen(p, 1); !(peak > 0.03 && peak < 0.7) {
			t.Errorf("%v peaks at %v in the second after its end", tune, peak)
		}
	}
}

func TestTunesCrossFade(t *testing.T) {
	p := new(Player)
	p.ReadAll()
	p.Tune = Keep
	listen(p, 2)
	p.Tune = Boss
	listen(p, crossFade/4)
	if from, to := p.tracks[Keep].gain, p.tracks[Boss].gain; from < 0.3 || to < 0.3 || from == 1 || to == 1 {
		t.Errorf("part of the way through, the tunes are at %v and %v", from, to)
	}
	p.Tune = Silence
	listen(p, crossFade)
	if peak := listen(p, 0.1); peak != 0 || p.busy != 0 {
		t.Errorf("silence peaks at %v, with %d voices", peak, p.busy)
	}
}
