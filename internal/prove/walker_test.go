package prove_test

import (
	"math/rand/v2"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A walker is a reckless player of the real game. It runs about, leaps off ledges, rides lifts, shoots barrels, throws switches, and pushes walls
// only to race them. It never leaves on purpose, and it finds its way without package prove.
type walker struct {
	*sim.World
	dice  *rand.Rand
	watch func() // is called between its moves

	seat  sim.Seat
	yield func(sim.Cmd) bool // takes its commands, when it is one of several
}

func (k *walker) step(c sim.Cmd) {
	if k.yield == nil {
		k.Step(c)
	} else {
		k.yield(c)
	}
}

// romp makes some random moves, and then runs about until every wall is still, if that takes under a few minutes.
func (k *walker) romp(moves int) {
	for range moves {
		switch k.dice.IntN(5) {
		case 0:
			k.runTo(k.anywhere())
		case 1:
			k.shootBarrel()
		case 2:
			k.throwSwitch()
		default:
			k.raceWall()
		}
		k.watch()
	}
	for n := 0; n < 100 && k.wallsMove(); n++ {
		for wait := 0; wait < 5 && k.wallsMove(); wait++ {
			k.hold(sim.Cmd{}, sim.Second)
		}
		if k.watch(); k.wallsMove() {
			k.runTo(k.anywhere())
		}
	}
}

func (k *walker) wallsMove() bool {
	return k.Outcome == sim.Playing && slices.ContainsFunc(k.PushWalls, func(p sim.PushWall) bool { return p.Moving() })
}

func (k *walker) hold(c sim.Cmd, time sim.Ticks) {
	for range time {
		k.step(c)
	}
}

func (k *walker) anywhere() level.Point {
	return k.Level.Point(k.dice.Int32N(int32(len(k.Level.Cells))))
}

func (k *walker) turnTo(place fixed.Vec) fixed.Turn {
	return k.Player(k.seat).Angle.To(place.Sub(k.Player(k.seat).Pos).Angle())
}

func (k *walker) use(cell level.Point) {
	k.step(sim.Cmd{Turn: k.turnTo(sim.Centre(cell))})
	u, ok := k.Usable(k.seat)
	k.step(sim.Cmd{Use: ok && u.Cell == cell})
}

func (k *walker) shootBarrel() {
	for _, item := range k.Items {
		if item.Kind == content.Barrel && !item.Gone {
			k.runTo(sim.CellOf(item.Pos))
			k.step(sim.Cmd{Turn: k.turnTo(item.Pos)})
			k.hold(sim.Cmd{Fire: true}, sim.Second)
			return
		}
	}
}

func (k *walker) throwSwitch() {
	if len(k.Switches) > 0 {
		at := k.Switches[k.dice.IntN(len(k.Switches))].At
		k.runTo(at)
		k.use(at)
	}
}

// raceWall pushes a wall, and then makes for somewhere by its rest and sometimes beyond.
func (k *walker) raceWall() {
	if len(k.PushWalls) == 0 {
		return
	}
	wall := k.PushWalls[k.dice.IntN(len(k.PushWalls))].At
	k.runTo(sim.PushedFrom(k.Level, wall))
	k.use(wall)
	k.runTo(k.Level.At(wall).Rest.Add(level.Sides()[k.dice.IntN(4)]))
	if k.dice.IntN(2) == 0 {
		k.runTo(k.anywhere())
	}
}

// runTo gets as near to a cell as it can in a few seconds.
func (k *walker) runTo(goal level.Point) {
	for end := k.Tick + 6*sim.Second; k.Tick < end && k.Outcome == sim.Playing; {
		next, ok := k.stepToward(goal)
		if !ok {
			k.hold(sim.Cmd{}, sim.Second/10) // to come to a stop
			return
		}
		if k.Blocked(next) {
			k.use(next)
		}
		for range 4 {
			k.step(sim.Cmd{Turn: k.turnTo(sim.Centre(next)), Move: fixed.One, Run: true})
		}
	}
}

// stepToward returns the next cell on the way to the open cell that is nearest to a goal, unless the walker is there.
func (k *walker) stepToward(goal level.Point) (level.Point, bool) {
	type route struct{ end, first level.Point }
	gap := func(r route) int32 { d := goal.Sub(r.end); return d.X*d.X + d.Y*d.Y }
	here, seen := sim.CellOf(k.Player(k.seat).Pos), make([]bool, len(k.Level.Cells))
	best := route{here, here}
	seen[k.Level.Index(here)] = true
	for todo := []route{best}; len(todo) > 0 && gap(best) > 0; todo = todo[1:] {
		for _, side := range level.Sides() {
			r := route{todo[0].end.Add(side), todo[0].first}
			if !k.enters(r.end) || k.tooHigh(todo[0].end, r.end) || seen[k.Level.Index(r.end)] {
				continue
			}
			if r.first == here {
				r.first = r.end
			}
			if seen[k.Level.Index(r.end)], todo = true, append(todo, r); gap(r) < gap(best) {
				best = r
			}
		}
	}
	return best.first, best.end != here
}

// tooHigh takes no account of ceilings, so the walker tries its head against them.
func (k *walker) tooHigh(from, to level.Point) bool {
	a, b := k.Level.At(from), k.Level.At(to)
	return b.Elevation+min(b.Travel, 0) > a.Elevation+max(a.Travel, 0)+level.Step
}

func (k *walker) enters(p level.Point) bool {
	switch cell := k.Level.At(p); cell.Shape {
	case level.Door:
		return !k.Blocked(p) || k.Keys.Opens(cell)
	case level.ExitPad:
		return !k.Blocked(p) && !k.ExitOpen()
	}
	return !k.Blocked(p)
}
