package prove

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A Task is a sort of thing to do in a level.
type Task uint8

// The tasks.
const (
	NoTask Task = iota
	GoThere
	FetchKey
	ThrowSwitch
	PushWall
	Leave
)

// A Goal is a task, and the cell of the key, switch, push-wall or exit that it concerns.
type Goal struct {
	Task Task
	Cell level.Point
	Key  content.Key
}

// First returns what must be done first on the way to a cell: a key, switch or push-wall that is within reach now, or
// else going there. It is the zero Goal if the cell cannot be reached.
func (s *Survey) First(p level.Point) Goal {
	goal := s.first(p)
	if goal.Task == PushWall {
		return s.firstSure(goal.Cell)
	}
	return goal
}

func (s *Survey) first(p level.Point) Goal {
	if s.Cost(p) == Never {
		return Goal{}
	}
	goal := Goal{Task: GoThere, Cell: p}
	if s.level.At(p).Shape.Exit() {
		goal.Task = Leave
	}
	for cell := s.level.Index(p); s.gate[cell] != none; {
		gate := s.gate[cell]
		if s.tiles[gate] == secret {
			return Goal{Task: PushWall, Cell: s.level.Point(gate)}
		}
		door := &s.level.Cells[gate]
		cell = s.opener[lockOf(door)]
		goal = Goal{Task: FetchKey, Cell: s.level.Point(cell), Key: door.Lock}
		if door.Lock == content.NoKey {
			goal.Task = ThrowSwitch
		}
	}
	return goal
}

// Exit returns the nearest exit that is secret or not, as asked, or failing that the nearest of the other sort.
func (s *Survey) Exit(secret bool) (p level.Point, ok bool) {
	for _, i := range s.visited {
		if s.tiles[i] != pad && s.tiles[i] != handle {
			continue
		}
		switch c := &s.level.Cells[i]; {
		case c.Shape.Exit() && c.SecretExit == secret:
			return s.level.Point(i), true
		case c.Shape.Exit() && !ok:
			p, ok = s.level.Point(i), true
		}
	}
	return p, ok
}

// A Leg is one stretch of a route: the cells from where the last one ended to its goal.
type Leg struct {
	Goal Goal
	Path []level.Point
}

// Route returns a way through a level, by the keys, switches and push-walls that winning needs. If the level cannot
// be won, it goes as far as there are locks to open.
func Route(l *level.Level, d content.Difficulty) []Leg {
	s := NewSurvey(l, d)
	var route []Leg
	for at := l.Start; ; {
		s.Run(at)
		goal := s.nextGoal(d)
		if goal.Task == NoTask {
			return route
		}
		path := s.AppendPath(nil, goal.Cell)
		route = append(route, Leg{Goal: goal, Path: path})
		switch goal.Task {
		case FetchKey:
			at, s.held[keyLock(goal.Key)] = goal.Cell, true
		case ThrowSwitch:
			at, s.held[l.At(goal.Cell).Link] = path[len(path)-2], true
		case PushWall:
			at = goal.Cell
			s.push(at)
		default:
			return route
		}
	}
}

func (s *Survey) nextGoal(d content.Difficulty) Goal {
	if s.level.Exit == level.Clear {
		for _, t := range s.level.Things {
			if t.On(d) && t.Kind.Class == content.Enemy && s.Cost(t.At) != Never && !s.Open(t.At) {
				return s.First(t.At)
			}
		}
	}
	if exit, ok := s.Exit(false); ok {
		return s.First(exit)
	}
	for _, i := range s.visited {
		if s.gate[i] != none && s.tiles[s.gate[i]] == doorway {
			return s.First(s.level.Point(i))
		}
	}
	return Goal{}
}
