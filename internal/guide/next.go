package guide

import (
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// stragglers is how few enemies must be left in a sealed level for the fight to become a hunt.
const stragglers = 3

// Hunting reports whether only a few enemies keep the exit sealed.
func Hunting(w *sim.World) bool { return Clearing(w) && w.Tally.Enemies-w.Tally.Kills <= stragglers }

// Clearing reports whether enemies keep the exit sealed, and no goal comes before them.
func Clearing(w *sim.World) bool { return !w.ExitOpen() && w.Goal() == nil }

// Next returns the next step toward winning, from a survey that has followed the world and been run from the player.
func Next(s *prove.Survey, w *sim.World, secretExit bool) (goal prove.Goal) {
	switch exit, ok := s.Exit(secretExit); {
	case w.Goal() != nil:
		goal = s.Toward(w.Goal().Link)
	case Clearing(w):
		goal = towardEnemy(s, w)
	case ok:
		goal = s.First(exit)
	}
	if goal.Task == prove.NoTask {
		return s.TowardWin()
	}
	return goal
}

// towardEnemy returns the first step toward the nearest enemy. Until it is a hunt, those who are shut away come first:
// a player meets the others unaided, but may not know which key is wanted.
func towardEnemy(s *prove.Survey, w *sim.World) prove.Goal {
	nearest, shutAway := s.Nearest(), s.Nearest()
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && !e.Raised || e.State == sim.Arriving {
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
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.State == sim.Absent {
			return s.Toward(w.Level.Things[e.Post].Appears)
		}
	}
	return prove.Goal{}
}

// A Progress stands for all that has been done in a world that can change a route or a goal. Two are only compared.
type Progress struct {
	keys  sim.KeyRing
	deeds int32  // counts kills, links fired and props destroyed
	races int32  // timed doors that are open for now
	walls uint32 // a digest of their motions, since one may slide back as another sets off
}

// Racing reports whether a timed door is open, and has yet to be got through.
func (p Progress) Racing() bool { return p.races > 0 }

// ProgressOf returns how far a world has got.
func ProgressOf(w *sim.World) Progress {
	p := Progress{keys: w.Keys, deeds: w.Tally.Kills}
	for _, tick := range &w.Links {
		if tick != 0 {
			p.deeds++
		}
	}
	for i := range w.Doors {
		if sim.Racing(w.Level, &w.Doors[i]) {
			p.races++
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
