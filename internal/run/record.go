package run

import (
	"gloomcast/internal/sim"
)

// A Record is what a won level is worth. A figure that its mode does not record is 0.
type Record struct {
	Course int32 // which of the mode's records it competes for: a level, a depth or a date
	Ticks  sim.Ticks
	Score  int32
	Depth  int32
}

// WholeRun is the course that goes from the first level to the ending.
const WholeRun = 0

// Record returns what the run's level, which has been won, is worth. A typed seed or a level from a file is worth
// nothing, because its result compares with no other.
func (r Run) Record(w *sim.World) (record Record, counts bool) {
	if worth := r.Rules().record; worth != nil && !r.Typed {
		return worth(r, w), true
	}
	return Record{}, false
}

func levelRecord(r Run, w *sim.World) Record {
	return Record{Course: r.Number, Ticks: w.Tally.Time, Score: w.Player(0).Score - w.Options.Loadouts[0].Score}
}

func depthRecord(r Run, w *sim.World) Record {
	return Record{Depth: r.Number, Score: w.Player(0).Score}
}

func dailyRecord(r Run, w *sim.World) Record {
	record := depthRecord(r, w)
	record.Course = int32(r.Seed)
	return record
}
