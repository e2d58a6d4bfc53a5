package bot

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// Stragglers is how few enemies must be left in a sealed level before the guide points to them.
const Stragglers = 3

// An Objective is what the player should do next.
type Objective struct {
	prove.Goal        // its Task is NoTask when there is nothing to point to, and GoThere for an enemy
	Name       string // an order of a few words, such as "Find the red key"

	// Route leads from the player's cell to the goal's, by straight and diagonal steps.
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
	cell     level.Point
	keys     sim.KeyRing
	progress int32 // counts kills, switches thrown, walls moved and props destroyed
	period   sim.Ticks
	known    bool
}

func situationOf(w *sim.World) situation {
	s := situation{cell: sim.CellOf(w.Player.Pos), keys: w.Player.Keys, progress: w.Tally.Kills, known: true}
	for _, sw := range w.Switches {
		if sw.On {
			s.progress++
		}
	}
	for _, wall := range w.PushWalls {
		s.progress += int32(wall.Motion)
	}
	for i := range w.Items {
		if w.Items[i].Gone && w.Items[i].Kind.Solid() {
			s.progress++
		}
	}
	if hunting(w) {
		s.period = w.Tick / (sim.Second / 2) // enemies move
	}
	return s
}

func hunting(w *sim.World) bool { return !w.ExitOpen() && w.Tally.Enemies-w.Tally.Kills <= Stragglers }

// NewGuide returns a guide to the level of a world. It serves any world of that level, so also a restarted one.
func NewGuide(w *sim.World) *Guide {
	return &Guide{
		survey:    prove.NewSurvey(w.Level, w.Options.Difficulty),
		objective: Objective{Route: make([]level.Point, 0, len(w.Level.Cells))},
	}
}

// Objective returns what to do next, which is valid until the next call. It is cheap enough to call in every frame.
func (g *Guide) Objective(w *sim.World) *Objective {
	if now := situationOf(w); now != g.plannedAt {
		g.plannedAt = now
		g.survey.Follow(w)
		g.survey.Run(now.cell)
		o := &g.objective
		o.Goal = nextGoal(g.survey, w, false)
		o.Name, o.Route = nameOf(o.Goal, w), o.Route[:0]
		if o.Task != prove.NoTask {
			o.Route = g.survey.AppendPath(o.Route, o.Cell)
			o.Heading = sim.Centre(o.Route[bend(w.Level, o.Route)])
		}
	}
	return &g.objective
}

// bend returns how far a route can be pointed along: a few cells, or to the next door.
func bend(l *level.Level, route []level.Point) int {
	const reach = 4
	i := 0
	for i < min(reach, len(route)-1) && (i == 0 || l.At(route[i]).Shape != level.Door) {
		i++
	}
	return i
}

// nextGoal returns the next step toward winning, as far as a player could know it.
func nextGoal(s *prove.Survey, w *sim.World, secretExit bool) prove.Goal {
	if w.ExitOpen() {
		if exit, ok := s.Exit(secretExit); ok {
			return s.First(exit)
		}
		return prove.Goal{}
	}
	var goal prove.Goal
	least := prove.Never
	for i := range w.Enemies {
		e := &w.Enemies[i]
		// Until few are left, the guide only helps to open up the places where enemies were posted.
		at := w.Level.Things[e.Post].At
		if hunting(w) {
			at = sim.CellOf(e.Pos)
		} else if s.Open(at) {
			continue
		}
		if e.Alive() && s.Cost(at) < least {
			goal, least = s.First(at), s.Cost(at)
		}
	}
	return goal
}

var keyOrders = [kind.NumKeys]string{
	kind.RedKey: "Find the red key", kind.BlueKey: "Find the blue key", kind.YellowKey: "Find the yellow key",
}

func nameOf(goal prove.Goal, w *sim.World) string {
	switch {
	case goal.Task == prove.FetchKey:
		return keyOrders[goal.Key]
	case goal.Task == prove.ThrowSwitch:
		return "Throw the switch"
	case goal.Task == prove.PushWall:
		return "Push the loose wall"
	case w.ExitOpen():
		return "Reach the exit"
	case w.Tally.Enemies-w.Tally.Kills == 1:
		return "Hunt the last enemy"
	case hunting(w):
		return "Hunt the last enemies"
	}
	return "Kill every enemy"
}
