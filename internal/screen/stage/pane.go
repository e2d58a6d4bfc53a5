package stage

import (
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/guide"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
)

// A Pane is one seat's view of a stage. The art, the light, the particles, the chart and the sound are the stage's.
type Pane struct {
	Seat   sim.Seat
	HUD    *hud.HUD
	Guide  *guide.Guide
	Prompt func(action string) string // names its player's control for an action

	// Looking that no tick has taken yet. It holds still while the world does.
	Turn  fixed.Turn
	Pitch fixed.Length

	Around  hud.Surroundings // in the pane's own pixels
	ShowMap bool             // the map lies over the view, and the world goes on

	// Of the frame being drawn.
	options   hud.Options
	crowFlies guide.Objective
}

// Show has a stage show some seats, of which there must be one, whatever it is that plays them. A seat that is shown
// already keeps its pane.
func (l *Loader) Show(st *Stage, seats ...sim.Seat) {
	panes := make([]*Pane, len(seats))
	for i, seat := range seats {
		if panes[i] = st.PaneOf(seat); panes[i] == nil {
			panes[i] = l.newPane(st, seat)
		}
	}
	st.Panes, st.Pane = panes, panes[0]
	if st.Scene.Watch(seats...); st.Sounds != nil {
		st.Sounds.ListenFor(seats...)
	}
}

func (l *Loader) newPane(st *Stage, seat sim.Seat) *Pane {
	p := &Pane{Seat: seat, Guide: guide.New(st.World), Prompt: l.Prompt}
	p.HUD = hud.New(st.World, seat, l.Faces, func(action string) string { return p.Prompt(action) })
	p.HUD.Names = &st.Names
	return p
}

// PaneOf returns the pane that shows a seat, or nil.
func (st *Stage) PaneOf(seat sim.Seat) *Pane {
	if i := st.IndexOf(seat); i >= 0 {
		return st.Panes[i]
	}
	return nil
}

// IndexOf returns the place among the panes of the one that shows a seat, or -1.
func (st *Stage) IndexOf(seat sim.Seat) int {
	return slices.IndexFunc(st.Panes, func(p *Pane) bool { return p.Seat == seat })
}

// Shown returns the seats of the stage's panes.
func (st *Stage) Shown() []sim.Seat {
	seats := make([]sim.Seat, len(st.Panes))
	for i, p := range st.Panes {
		seats[i] = p.Seat
	}
	return seats
}

// Reset forgets all that events have left to see and hear. Call it when the world has jumped to another moment.
func (st *Stage) Reset() {
	st.Scene.Reset(st.Seat)
	st.Scene.Watch(st.Shown()...)
	st.Sounds.Reset(st.Seat)
	st.Sounds.ListenFor(st.Shown()...)
	for _, p := range st.Panes {
		p.HUD.Reset(p.Seat)
	}
}
