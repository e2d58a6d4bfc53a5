package prove

import (
	"slices"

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
	Enter   // a trigger's rectangle
	Take    // a pickup that fires a link
	Kill    // an enemy that does
	Destroy // a machine that does
	Wait    // for a delay, where the player is
)

// A Goal is a task, and the cell of the key, switch, push-wall, exit or other thing that it concerns.
type Goal struct {
	Task Task
	Cell level.Point
	Key  content.Key
	Link level.Link // that it fires, or helps to
}

// First returns what must be done first on the way to a cell: a key, switch or push-wall that is within reach now, or
// else going there. It is the zero Goal if the cell cannot be reached.
func (s *Survey) First(p level.Point) Goal { return s.surely(s.first(p)) }

// Toward returns what must be done first for a link to fire. It is the zero Goal if it has fired, or cannot.
func (s *Survey) Toward(link level.Link) Goal {
	if s.opener[link] == none {
		return Goal{}
	}
	return s.surely(s.before(s.opening(lock(link))))
}

// TowardWin returns what must be done first for a link that wins the level to fire, or the zero Goal.
func (s *Survey) TowardWin() Goal {
	link, _ := s.winning()
	return s.Toward(link)
}

func (s *Survey) surely(goal Goal) Goal {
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
	return s.before(goal)
}

// before returns a goal, or the first thing that must be done to get to its cell.
func (s *Survey) before(goal Goal) Goal {
	for {
		switch gate := s.gate[s.level.Index(goal.Cell)]; {
		case gate == none:
			return goal
		case gate < none:
			goal = s.opening(lock(lockGate(0) - gate))
		case s.tiles[gate] == secret:
			return Goal{Task: PushWall, Cell: s.level.Point(gate)}
		case s.tiles[gate] == machine:
			return s.destroying(gate)
		default:
			goal = s.opening(lockOf(&s.level.Cells[gate]))
		}
	}
}

// opening returns the deed that opens a lock that has been found, or that fires the link which that waits for.
func (s *Survey) opening(opens lock) Goal {
	for !s.held[s.means[opens].after] {
		opens = lock(s.means[opens].after)
	}
	goal := Goal{Task: s.means[opens].task, Cell: s.level.Point(s.opener[opens])}
	switch {
	case opens >= firstTimed:
		goal.Link = level.Link(opens - firstTimed)
	case opens >= firstKey:
		goal.Key = content.Key(opens - firstKey)
	default:
		goal.Link = level.Link(opens)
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

// Route returns a way through a level, by the keys, links and push-walls that winning needs. If the level cannot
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
		if goal.Task == GoThere || goal.Task == Leave {
			return route
		}
		if at = goal.Cell; goal.Task == ThrowSwitch || goal.Task == Destroy {
			at = path[max(len(path)-2, 0)]
		}
		s.achieve(goal)
	}
}

// achieve sets the survey as it would be once a goal had been met.
func (s *Survey) achieve(goal Goal) {
	switch cell := s.level.Index(goal.Cell); goal.Task {
	case FetchKey:
		s.held[keyLock(goal.Key)] = true
	case PushWall:
		s.push(goal.Cell)
	case Kill, Destroy:
		if s.tiles[cell] == machine {
			s.tiles[cell] = plain
		}
		ofLink := func(src source) bool { return src.opens == lock(goal.Link) }
		s.sources = slices.DeleteFunc(s.sources, func(src source) bool { return ofLink(src) && src.cell == cell })
		s.held[goal.Link] = s.held[goal.Link] || !slices.ContainsFunc(s.sources, ofLink)
	default:
		s.held[goal.Link], s.held[timedLock(goal.Link)] = true, true
	}
}

func (s *Survey) nextGoal(d content.Difficulty) Goal {
	if link, ok := s.winning(); ok && s.held[link] {
		return Goal{}
	}
	for _, g := range s.level.Goals {
		if goal := s.Toward(g.Link); goal.Task != NoTask {
			return goal
		}
	}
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
	if goal := s.TowardWin(); goal.Task != NoTask {
		return goal
	}
	for _, i := range s.visited {
		if s.gate[i] > none && s.tiles[s.gate[i]] == doorway {
			return s.First(s.level.Point(i))
		}
	}
	return Goal{}
}
