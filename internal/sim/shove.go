package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// The figures of being shoved.
const (
	HeavyHealth = 150 // an enemy that has more goes half as far, and keeps its feet unless it has a shield
	BossWeight  = 12  // a boss goes one part in so many, and never over an edge
	FallDamage  = 40  // for each tile that an enemy is made to drop

	longestShove = 12 * fixed.One
	shoveSpeed   = maxStep - maxStep/16 // at most, in tiles a tick
	armsLength   = 5 * fixed.One / 4    // to which a body is hauled in
)

// shove sends a player or an enemy sliding by a displacement, over the next ticks and on top of any that it already
// has. Walls and bodies stop it, and edges do not. It can never leave a level that cannot be won: see landFallen.
func (w *World) shove(who Actor, by fixed.Vec) {
	b := w.Body(who)
	b.Shoved = b.Shoved.Add(by.Scale(fixed.One / fixed.Length(w.weight(who)))).Limit(longestShove)
}

func (w *World) weight(who Actor) int32 {
	switch {
	case who.IsPlayer():
		return 1
	case w.Enemy(who).Kind.Boss:
		return BossWeight
	case w.Enemy(who).breed().Health > HeavyHealth:
		return 2
	}
	return 1
}

// haul drags a body towards a place, by no more than a length. It is helpless until it has arrived.
func (w *World) haul(who Actor, to fixed.Vec, most fixed.Length) {
	way := to.Sub(w.Body(who).Pos)
	length := clamp(way.Len()-armsLength, 0, most)
	w.shove(who, way.Limit(length))
	w.stagger(who, Ticks(length/shoveSpeed)+staggerTime)
}

const staggerTime = Second / 2

// stagger throws an enemy off its balance, which also opens its shield.
func (w *World) stagger(who Actor, time Ticks) {
	if !who.IsEnemy() {
		return
	}
	if e := w.Enemy(who); e.Alive() && !e.Kind.Boss && (w.weight(who) == 1 || e.breed().Shield > 0) {
		e.Poise = time + flinchTime // so that the next hit does not cut it short
		e.enter(Flinching, time)
		w.tell(who, Event{Kind: EnemyFlinched})
	}
}

// slideShoved moves everybody who has been shoved.
func (w *World) slideShoved() {
	for i := range w.Players {
		if p := &w.Players[i]; p.Shoved != (fixed.Vec{}) {
			w.slide(p.Actor(), p.yield())
		}
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.Shoved != (fixed.Vec{}) {
			w.slideEnemy(EnemyActor(i), e)
		}
		if e.Dropped > 0 && e.Fall == 0 && e.Z <= w.FloorAt(CellOf(e.Pos))+StepHeight {
			w.landFallen(EnemyActor(i), e)
		}
	}
}

// yield takes one tick's step from a body's shove: fast at first, and slowing at the end.
func (b *Body) yield() fixed.Vec {
	step := b.Shoved.Limit(clamp(b.Shoved.Len()/4, shoveSpeed/4, shoveSpeed))
	b.Shoved = b.Shoved.Sub(step)
	return step
}

func (w *World) slideEnemy(who Actor, e *Enemy) {
	// Bodies find each other by the cells that they began the tick in, so its own step counts towards the limit.
	walked := e.Pos.Sub(e.Last)
	step := walked.Add(e.yield()).Limit(shoveSpeed).Sub(walked).Limit(shoveSpeed)
	if w.gaitOf(who) == floating || e.Kind.Boss || !e.Alive() {
		w.slide(who, step)
		return
	}
	from := CellOf(e.Pos)
	w.slideWith(bold, who, step)
	if to := CellOf(e.Pos); !w.flat && to != from {
		if drop := w.FloorAt(from) - w.FloorAt(to); drop > StepHeight || !w.stepsBack(from, to) {
			e.Dropped += max(drop, 1)
		}
	}
}

// stepsBack reports whether a move to a cell that touches another, at a side or a corner, can be made the other way too.
func (w *World) stepsBack(from, to level.Point) bool {
	by := func(corner level.Point) bool {
		return !w.Blocked(corner) && w.joins(w.index(from), w.index(corner)) && w.joins(w.index(corner), w.index(to))
	}
	return by(level.Point{X: from.X, Y: to.Y}) || by(level.Point{X: to.X, Y: from.Y})
}

// landFallen hurts an enemy that was shoved over an edge. A level is proved with each enemy at its post, so one that has
// no walk back there dies of the fall.
func (w *World) landFallen(who Actor, e *Enemy) {
	b := blow{int32(e.Dropped.Mul(FallDamage)), ByFalling, Nobody, e.Pos}
	e.Dropped = 0
	if w.hurt(who, b); e.Alive() && !w.walksBetween(CellOf(e.Pos), w.Level.Things[e.Post].At) {
		w.kill(who, b)
	}
}

// walksBetween reports whether there is now a walk there and back between two cells.
func (w *World) walksBetween(a, b level.Point) bool {
	open := w.openers(false)
	w.flood(a, everywhere, func(from, cell int32) bool {
		return w.joins(from, cell) && w.blockOn(cell) == nil && w.yields(cell, &open)
	})
	return w.search.reached(w.index(b))
}
