package stage

import (
	"fmt"

	"gloomcast/internal/ghost"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
)

// A Race is an attempt by one player against the clock, and perhaps against a ghost.
type Race struct {
	Tracer   *ghost.Tracer    // nil unless the attempt is timed
	Rival    *ghost.Challenge // or nil
	Friendly bool             // the rival was chosen, and is not simply the player's best
	Call     string           // what is said at the start, if so
	Raceable bool             // a win can be made a challenge
	Assisted bool             // it has been slowed, or did not begin at the start

	watch  hud.Watch
	figure scene.Ghost
}

// time takes the events of one tick, and at a split compares the player with the ghost.
func (st *Stage) time(events []sim.Event) {
	r := &st.Race
	if r.Tracer == nil || !r.Tracer.Observe(events) {
		return
	}
	split := r.Tracer.Splits[len(r.Tracer.Splits)-1]
	r.watch = hud.Watch{Mark: split.Mark.Noun(), Split: split.Time, When: split.Time}
	if r.Rival == nil {
		return
	}
	// A mark that the ghost passed before a game was loaded may be one that the player had passed too.
	if theirs, reached := r.Rival.TimeAt(split.Mark); reached && theirs >= r.Tracer.From {
		r.watch.Split, r.watch.Compared = split.Time-theirs, true
		st.speech.Say(r.watch.Mark + ": " + Lead(r.watch.Split))
	}
}

// Lead says how a time stands to a rival's, given how much longer it is.
func Lead(longer sim.Ticks) string {
	seconds := float64(longer) / float64(sim.Second)
	switch {
	case longer < 0:
		return fmt.Sprintf("%.2f s ahead", -seconds)
	case longer > 0:
		return fmt.Sprintf("%.2f s behind", seconds)
	}
	return "level"
}

// shownWatch returns what the HUD shows of the race, or nil. There is always a watch beside a ghost.
func (r *Race) shownWatch(wanted bool) *hud.Watch {
	if r.Rival != nil {
		r.watch.Target = r.Rival.Time
	} else if !wanted || r.Tracer == nil {
		return nil
	}
	return &r.watch
}

// ghostFigure returns the rival at the moment of the picture, or nil.
func (st *Stage) ghostFigure() *scene.Ghost {
	const pace, slowest = 5, 0.4 // tiles a second
	r := &st.Race
	if r.Rival == nil {
		return nil
	}
	now := float64(st.World.Tally.Time) - 1 + st.Between
	p, there := r.Rival.At(now)
	if !there {
		return nil
	}
	r.figure = scene.Ghost{
		X: p.X, Y: p.Y, Z: p.Z, Heading: p.Heading, Walked: pace * max(now, 0) / float64(sim.Second), Running: p.Speed > slowest,
	}
	return &r.figure
}
