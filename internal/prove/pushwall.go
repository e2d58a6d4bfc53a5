package prove

import (
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// checkTracks finds push-walls that cannot move, or that could meet.
func (p *proof) checkTracks() {
	owner := map[level.Point]level.Point{}
	for _, wall := range p.walls {
		track := p.level.Track(wall)
		switch {
		case len(track) == 0:
			p.fail(wall, "this push-wall has nowhere to slide; it needs floor in front of it and clear floor behind it")
		case track[len(track)-1] == p.level.Start:
			p.fail(wall, "this push-wall comes to rest on the start; change its distance")
		case sim.Landing(p.level, track[len(track)-1]):
			p.fail(wall, "this push-wall comes to rest at the foot of a drop; change its distance")
		}
		for _, at := range track {
			if other, taken := owner[at]; taken {
				p.fail(wall, "this push-wall's track crosses that of the one at %s, at %s; move one, or shorten its distance",
					p.source.Name(other), p.source.Name(at))
				break
			}
			owner[at] = wall
		}
	}
}

// shutRests counts the resting cell of every wall that has yet to be pushed as shut already.
func (s *Survey) shutRests() {
	for i, t := range s.tiles {
		if rest := s.level.Cells[i].Rest; t == secret && s.level.Index(rest) != int32(i) {
			s.tiles[s.level.Index(rest)] = solid
		}
	}
}

// push moves a push-wall to its rest.
func (s *Survey) push(wall level.Point) {
	s.clearTrack(wall)
	s.tiles[s.level.Index(s.level.At(wall).Rest)] = solid
}

// clearTrack opens the cells that a push-wall leaves behind it, in which it has crushed any props.
func (s *Survey) clearTrack(wall level.Point) {
	for p, rest := wall, s.level.At(wall).Rest; p != rest; p = p.Add(p.Toward(rest)) {
		i := s.level.Index(p)
		s.tiles[i] = floorTile(&s.level.Cells[i])
	}
}

// crush goes on from a push-wall to the cells of the props that it would crush.
func (s *Survey) crush(wall int32) {
	for p, rest := s.level.Point(wall), s.level.Cells[wall].Rest; p != rest; p = p.Add(p.Toward(rest)) {
		if i := s.level.Index(p); s.tiles[i] == solid || s.tiles[i] == machine {
			s.relax(wall, i, Stride)
		}
	}
}

// firstSure returns what must be done first so that a wall, once pushed, stays pushed.
//
// Someone who has come to a wall by way of a resting cell may find that it slides back, for it would shut them in.
// It never does that to someone who has come from the start or a landing as the proof does, so the goal is taken from that way.
func (s *Survey) firstSure(wall level.Point) Goal {
	sure := s.sure
	copy(sure.tiles, s.tiles)
	copy(sure.keys, s.keys)
	sure.held, sure.sealed, sure.sources, sure.emptied = s.held, s.sealed, s.sources, s.emptied
	sure.shutRests()
	sure.Run(s.haven())
	end := wall
	if exit, ok := sure.Exit(false); ok && sure.oneWay && sure.Cost(wall) == Never {
		end = exit // since the last drop, there is no sure way to the wall
	}
	if goal := sure.first(end); goal.Task != NoTask && goal.Task != Wait && s.first(goal.Cell).Cell == goal.Cell {
		return goal
	}
	return Goal{Task: PushWall, Cell: wall} // the level has errors, or the player was put where no walk leads
}

// haven returns the start or, if there is no open way back to that, a landing to which there is. The choice does not
// depend on which is nearest, so that it holds while the player walks.
func (s *Survey) haven() level.Point {
	for i := int32(0); s.oneWay && !s.Open(s.level.Start) && int(i) < len(s.tiles); i++ {
		if p := s.level.Point(i); s.Open(p) && s.tiles[i] != pad && sim.Landing(s.level, p) {
			return p
		}
	}
	return s.level.Start
}
