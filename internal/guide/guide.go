// Package guide owns what a player should do next, and the way there. The compass, the trail and the bot go by it.
//
// While a level can be won, there is always an objective, and always a route to it.
package guide

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// An Objective is what the player should do next.
type Objective struct {
	prove.Goal        // its Task is GoThere for an enemy, and NoTask only in a deathmatch, or if the level cannot be won
	Name       string // an order of a few words, such as "Find the red key"

	// Route leads from the player's cell to the goal's, by straight and diagonal steps. It ends early at a teleporter.
	Route []level.Point
	// Heading is a place a little way along the route, for a compass to point to.
	Heading fixed.Vec
}

// A Guide finds the player's next objective, for the compass and the trail.
type Guide struct {
	survey    *prove.Survey
	objective Objective
	plannedAt situation
}

// A situation holds all that an objective depends on, so that the guide plans again only when one changes.
type situation struct {
	Progress
	cell   level.Point
	fallen *sim.Player // a friend who needs help
	period sim.Ticks   // counts from 1, and goes on only while there are enemies to follow
}

func (g *Guide) situationOf(w *sim.World, seat sim.Seat) situation {
	s := situation{Progress: ProgressOf(w), cell: sim.CellOf(w.Player(seat).Pos), period: 1}
	for i := range w.Players {
		if p := &w.Players[i]; p.Fallen() && w.Friends(seat.Actor(), p.Actor()) {
			s.fallen = p
		}
	}
	if !w.ExitOpen() || g.objective.Task == prove.Kill {
		s.period += w.Tick / (sim.Second / 2)
	}
	return s
}

// New returns a guide to the level of a world. It serves any world of that level, so also a restarted one.
func New(w *sim.World) *Guide {
	return &Guide{
		survey:    prove.NewSurvey(w.Level, w.Options.Difficulty),
		objective: Objective{Route: make([]level.Point, 0, len(w.Level.Cells))},
	}
}

// Objective returns what a player should do next, which is valid until the next call. It is cheap enough to call in
// every frame.
func (g *Guide) Objective(w *sim.World, seat sim.Seat) *Objective {
	if now := g.situationOf(w, seat); now != g.plannedAt {
		g.plannedAt = now
		g.survey.Follow(w)
		g.survey.Run(now.cell)
		o := &g.objective
		o.Goal = Next(g.survey, w, false)
		o.Name, o.Route = nameOf(o.Goal, w), o.Route[:0]
		if now.fallen != nil && g.survey.Open(sim.CellOf(now.fallen.Pos)) {
			o.Goal, o.Name = prove.Goal{Task: prove.GoThere, Cell: sim.CellOf(now.fallen.Pos)}, "Help your friend up"
		}
		if o.Task != prove.NoTask {
			o.Route = AppendRoute(o.Route, g.survey, w, o.Cell)
			o.Heading = sim.Centre(o.Route[bend(w.Level, o.Route)])
		}
	}
	return &g.objective
}

// AppendRoute appends a survey's path to a cell, as far as the first teleporter that it takes.
func AppendRoute(route []level.Point, s *prove.Survey, w *sim.World, to level.Point) []level.Point {
	route = s.AppendPath(route, to)
	if i := slices.IndexFunc(route, w.Teleports); i >= 0 {
		return route[:i+1]
	}
	return route
}

// bend returns how far a route can be pointed along: a few cells, or to the next door, lift or drop.
func bend(l *level.Level, route []level.Point) int {
	const reach = 4
	i := 0
	for i < min(reach, len(route)-1) && (i == 0 || !landmark(l.At(route[i-1]), l.At(route[i]))) {
		i++
	}
	return i
}

// landmark reports whether a step is on to a cell that a straight line to somewhere further on might miss.
func landmark(from, to level.Cell) bool {
	return to.Shape == level.Door || to.Lift() != from.Lift() || !from.Footing().Joins(to.Footing())
}

var keyOrders = [content.NumKeys]string{
	content.RedKey: "Find the red key", content.BlueKey: "Find the blue key", content.YellowKey: "Find the yellow key",
}

func nameOf(goal prove.Goal, w *sim.World) string {
	switch {
	case w.Options.Mode == sim.Deathmatch:
		return "Outscore your rivals"
	case goal.Task == prove.FetchKey:
		return keyOrders[goal.Key]
	case w.Goal() != nil && w.Goal().Link == goal.Link:
		return w.Goal().Text
	case goal.Task == prove.ThrowSwitch:
		return "Throw the switch"
	case goal.Task == prove.PushWall:
		return "Push the loose wall"
	case w.Goal() != nil:
		return w.Goal().Text
	case goal.Task == prove.Enter:
		return "Press on"
	case goal.Task == prove.Take:
		return "Take the prize"
	case goal.Task == prove.Kill:
		return "Win the fight"
	case goal.Task == prove.Destroy:
		return "Destroy the machine"
	case goal.Task == prove.Wait:
		return "Hold out"
	case w.ExitOpen():
		return "Reach the exit"
	case w.Tally.Enemies-w.Tally.Kills == 1:
		return "Hunt the last enemy"
	case Hunting(w):
		return "Hunt the last enemies"
	}
	return "Kill every enemy"
}
