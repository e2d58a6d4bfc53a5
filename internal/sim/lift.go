package sim

import (
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A Lift is a floor, of one cell or of several side by side, that travels between two stops. It needs no control: it
// leaves when a player has stood on it for a moment, and comes when one waits beside it. One that has a link makes a
// single journey, when that fires.
type Lift struct {
	At   level.Point  // the first of its cells
	Z    fixed.Length // of its floor
	Last fixed.Length // a tick ago
	Goal fixed.Length // the stop that it is at, or on its way to
	Wait Ticks        // for which it has been wanted or jammed; below 0 while it rests after a journey
}

// A summons is what has been asked of a lift in this tick.
type summons struct{ wanted, ridden, jammed bool }

const (
	liftSpeed    = fixed.One / 48 // a tick; slow enough to step off at a door halfway up
	liftDelay    = Second * 2 / 5 // for which it must be wanted
	liftRest     = Second / 2     // after a journey
	ridersRest   = Second * 3 / 2 // in its place, when there is a player to get off
	liftPatience = Second         // for which it pushes at a jam, before it goes back down
)

func (w *World) layLifts() {
	for i, c := range w.Level.Cells {
		p := w.Level.Point(int32(i))
		if !c.Lift() || w.columns[w.index(p)].lift != 0 {
			continue
		}
		z := Altitude(c.Elevation)
		w.Lifts = append(w.Lifts, Lift{At: p, Z: z, Last: z, Goal: z})
		for _, cell := range w.flood(p, everywhere, func(_, cell int32) bool { return w.Level.At(w.point(cell)).Lift() }) {
			w.columns[cell].lift = int32(len(w.Lifts))
		}
	}
	w.summonses = make([]summons, len(w.Lifts))
}

// LiftAt returns the lift that a cell is part of, or nil.
func (w *World) LiftAt(p level.Point) *Lift {
	if n := w.columns[w.index(p)].lift; n != 0 {
		return &w.Lifts[n-1]
	}
	return nil
}

func (w *World) rising(cell int32) bool {
	n := w.columns[cell].lift
	return n != 0 && w.Lifts[n-1].Goal > w.Lifts[n-1].Z
}

func (w *World) liftsStill() bool {
	return !slices.ContainsFunc(w.Lifts, func(l Lift) bool { return l.Z != l.Last || l.Z != l.Goal })
}

// summon asks a tile's lift, if it has one, to go to its other stop.
func (w *World) summon(cell int32) {
	if n := w.columns[cell].lift; n != 0 {
		w.summonses[n-1].wanted = true
	}
}

// callLifts sends off the lift that a player is on, and calls those that the player is waiting beside.
func (w *World) callLifts(p *Player) {
	here := w.index(CellOf(p.Pos))
	if n := w.columns[here].lift; n != 0 {
		w.summonses[n-1].wanted, w.summonses[n-1].ridden = true, true
		return
	}
	for _, step := range w.steps() {
		if cell := here + step; w.columns[cell].lift != 0 && w.joins(here, cell) && !w.even(here, cell) {
			w.summon(cell)
		}
	}
}

func (w *World) moveLifts() {
	if !w.liftsStill() {
		for i := range w.Players {
			if w.Players[i].Presence == Here {
				w.findJams(Seat(i).Actor())
			}
		}
		for i := range w.Enemies {
			if w.Enemies[i].Alive() {
				w.findJams(EnemyActor(i))
			}
		}
	}
	for i := range w.Lifts {
		w.moveLift(int32(i))
	}
}

// findJams marks the lifts that would press a body into a ceiling.
func (w *World) findJams(who Actor) {
	b, radius := w.Body(who), w.radius(who)
	if _, ceiling := w.headroom(b.Pos, radius); b.Z+BodyHeight+liftSpeed <= ceiling {
		return
	}
	w.under(b.Pos, radius, func(cell int32) {
		if w.rising(cell) {
			w.summonses[w.columns[cell].lift-1].jammed = true
		}
	})
}

func (w *World) moveLift(i int32) {
	l, asked := &w.Lifts[i], w.summonses[i]
	once := w.Level.At(l.At).MovesOnce()
	switch {
	case l.Z != l.Goal && asked.jammed:
		if l.Wait = min(l.Wait+1, liftPatience); l.Wait == liftPatience && !once {
			w.sendLift(i)
		}
	case l.Z != l.Goal:
		if l.Z, l.Wait = l.Z+clamp(l.Goal-l.Z, -liftSpeed, liftSpeed), 0; l.Z == l.Goal {
			if l.Wait = -liftRest; asked.ridden {
				l.Wait = -ridersRest
			}
			w.emit(Event{Kind: LiftStopped, At: Centre(l.At), Index: i})
		}
	case l.Wait >= 0 && (once || !asked.wanted):
		l.Wait = 0
	default:
		if l.Wait++; l.Wait >= liftDelay {
			w.sendLift(i)
		}
	}
}

func (w *World) sendLift(i int32) {
	l := &w.Lifts[i]
	low, high := w.Level.At(l.At).Stops()
	l.Goal, l.Wait = Altitude(low+high)-l.Goal, 0
	w.emit(Event{Kind: LiftMoving, At: Centre(l.At), Index: i})
}
