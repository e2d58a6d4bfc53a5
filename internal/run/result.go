package run

import (
	"fmt"
	"strings"

	"gloomcast/internal/sim"
)

// Verdict says in a few words how a run with a build stands, in the world that it has come to.
func (r Run) Verdict(w *sim.World) string {
	switch {
	case r.Triumphant():
		return fmt.Sprintf("Victory in sector %d", r.Number-1)
	case r.Halt.Open:
		return fmt.Sprintf("Cleared sector %d", r.Number-1)
	case w.Outcome == sim.Died && r.Victories > 0:
		return fmt.Sprintf("Won, then fell in sector %d", r.Number)
	case w.Outcome == sim.Died:
		return fmt.Sprintf("Fell in sector %d", r.Number)
	}
	return fmt.Sprintf("Reached sector %d", r.Number)
}

// Figures gives the run's totals for a seat.
func (r Run) Figures(w *sim.World, seat sim.Seat) string {
	seconds := (r.Time + w.Tally.Time) / sim.Second
	figures := fmt.Sprintf("%d kills · %d:%02d · %d points", r.Kills+w.Tally.Kills, seconds/60, seconds%60, w.Player(seat).Score)
	switch r.Retries {
	case 0:
		return figures
	case 1:
		return figures + " · 1 retry"
	}
	return fmt.Sprintf("%s · %d retries", figures, r.Retries)
}

// Result is one line that tells a friend how the run went, and which seed to try.
func (r Run) Result(w *sim.World, seat sim.Seat) string {
	name := "Gloomcast " + r.Name()
	if r.First > 1 {
		name += fmt.Sprintf(" from sector %d", r.First)
	}
	parts := []string{name, w.Options.Difficulty.String(), r.Verdict(w), r.Figures(w, seat)}
	var titles []string
	for _, u := range w.Player(seat).Build.Upgrades() {
		titles = append(titles, u.Row().Title)
	}
	if titles != nil {
		parts = append(parts, strings.Join(titles, ", "))
	}
	return strings.Join(parts, " · ")
}
