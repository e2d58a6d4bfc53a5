package guide

import (
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// stragglers is how few enemies must be left in a sealed level for the fight to become a hunt.
const stragglers = 3

// Hunting reports whether only a few enemies keep the exit sealed.
func Hunting(w *sim.World) bool { return !w.ExitOpen() && w.Tally.Enemies-w.Tally.Kills <= stragglers }

// Next returns the next step toward winning, from a survey that has followed the world and been run from the player.
func Next(s *prove.Survey, w *sim.World, secretExit bool) prove.Goal {
	if !w.ExitOpen() {
		return towardEnemy(s, w)
	}
	if exit, ok := s.Exit(secretExit); ok {
		return s.First(exit)
	}
	return prove.Goal{}
}

// towardEnemy returns the first step toward the nearest enemy. Until it is a hunt, those who are shut away come first:
// a player meets the others unaided, but may not know which key is wanted.
func towardEnemy(s *prove.Survey, w *sim.World) prove.Goal {
	nearest, shutAway := s.Nearest(), s.Nearest()
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			at := sim.CellOf(e.Pos)
			if nearest.Offer(at); !s.Open(at) {
				shutAway.Offer(at)
			}
		}
	}
	if at, ok := shutAway.Result(); ok && !Hunting(w) {
		return s.First(at)
	}
	if at, ok := nearest.Result(); ok {
		return s.First(at)
	}
	return prove.Goal{}
}

// A Progress stands for all that has been done in a world that can change a route or a goal. Two are only compared.
type Progress struct {
	keys  sim.KeyRing
	deeds int32  // counts kills, switches thrown and props destroyed
	walls uint32 // a digest of their motions, since one may slide back as another sets off
}

// ProgressOf returns how far a world has got.
func ProgressOf(w *sim.World) Progress {
	p := Progress{keys: w.Keys, deeds: w.Tally.Kills}
	for _, sw := range w.Switches {
		if sw.On {
			p.deeds++
		}
	}
	for i := range w.Items {
		if w.Items[i].Gone && w.Items[i].Kind.Solid {
			p.deeds++
		}
	}
	for _, wall := range w.PushWalls {
		p.walls = 31*p.walls + uint32(wall.Motion)
	}
	return p
}
