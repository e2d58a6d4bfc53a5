package run

import (
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A Record is what a won level is worth. A figure that its mode does not record is 0.
type Record struct {
	Course int32 // which of the mode's records it competes for: a level, a depth or a date
	Ticks  sim.Ticks
	Score  int32
	Depth  int32
	Medals Medals
}

// Medals are the feats for which a level is marked.
type Medals uint8

// The medals. Records store their bits.
const (
	UnderPar Medals = 1 << iota
	EveryKill
	EverySecret
)

// medalsOf returns the feats of a won level. There is no medal for what the level does not offer.
func medalsOf(t *sim.Tally) (m Medals) {
	for i, earned := range [...]bool{t.Time <= t.Par, t.Enemies > 0 && t.Kills == t.Enemies, t.AllSecrets > 0 && t.Secrets == t.AllSecrets} {
		if earned {
			m |= 1 << i
		}
	}
	return m
}

// Edition returns the edition of the run's mode that a level belongs to. The first release's campaign, which a save from
// then still holds a level of, was all in format 1.
func (r Run) Edition(l *level.Level) int32 {
	if edition := r.Rules().Edition; edition > 0 && l.OldestFormat() > 1 {
		return edition
	}
	return 0
}

// WholeRun is the course that goes from the first level to the ending.
const WholeRun = 0

// Record returns what the run's level, which has been won, is worth. A typed seed or a level from a file is worth
// nothing here, because its result compares with no other of its mode.
func (r Run) Record(w *sim.World) (record Record, counts bool) {
	if worth := r.Rules().record; worth != nil && !r.Typed {
		return worth(r, w), true
	}
	return Record{}, false
}

func levelRecord(r Run, w *sim.World) Record {
	return Record{
		Course: r.Number, Ticks: w.Tally.Time, Score: w.Player(0).Score - w.Options.Loadouts[0].Score, Medals: medalsOf(&w.Tally),
	}
}

func depthRecord(r Run, w *sim.World) Record {
	return Record{Depth: r.Number, Score: w.Player(0).Score}
}

func dailyRecord(r Run, w *sim.World) Record {
	record := depthRecord(r, w)
	record.Course = int32(r.Seed)
	return record
}
