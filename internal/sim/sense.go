package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// How far enemies sense the player.
const (
	Sight       = 20 * fixed.One
	LurkSight   = 6 * fixed.One
	FieldOfView = 70 * fixed.Degree // to each side of straight ahead
	Earshot     = 14                // steps from cell to cell that gunfire carries, through no shut door
	AlarmRange  = 22                // steps that an officer's alarm carries, through any door that is not locked

	touch = fixed.One / 8 // an enemy feels a player who comes this near its body, even from behind
)

// Notices reports whether an enemy that is not in a fight can see or feel a player.
func (w *World) Notices(e *Enemy, s Seat) bool {
	at, eye := w.Player(s).Pos, w.Player(s).Eye()
	switch {
	case !w.present(s.Actor()) || w.shrouded(s.Actor(), e) || !e.Pos.Within(Sight, at):
		return false
	case e.breed().Lurks:
		return e.Pos.Within(LurkSight, at) && w.Clear(e.Eye(), eye)
	}
	return (e.faces(at, FieldOfView) || e.Pos.Within(e.breed().Radius+PlayerRadius+touch, at)) && w.Clear(e.Eye(), eye)
}

// watch alerts an enemy to the nearest player that it notices.
func (w *World) watch(who Actor, e *Enemy) {
	var found *Player
	for i := range w.Players {
		p := &w.Players[i]
		if (found == nil || p.Pos.Sub(e.Pos).Squared() < found.Pos.Sub(e.Pos).Squared()) && w.Notices(e, p.Seat) {
			found = p
		}
	}
	if found != nil {
		w.alert(who, found, found.Pos)
	}
}

// look updates what a fighting enemy knows of its target. It sees all round itself, and a boss always knows where to go.
func (w *World) look(e *Enemy) {
	if !w.present(e.Target) {
		e.Target = w.nearestPlayer(e.Pos).Actor()
	}
	w.reconsider(e)
	at := w.Body(e.Target).Pos
	there := w.present(e.Target)
	e.Sees = there && !w.shrouded(e.Target, e) && e.Pos.Within(Sight+Sight/2, at) && w.Clear(e.Eye(), w.Body(e.Target).Eye())
	if e.Sees || there && e.Kind.Boss {
		e.Goal, e.Patience = at, huntTime
	}
}

// alert sends an enemy to look for a player at a place, unless it has something better to go on.
func (w *World) alert(who Actor, quarry *Player, place fixed.Vec) {
	e := w.Enemy(who)
	switch {
	case !e.Alive():
		return
	case !e.Awake():
		e.enter(Startled, w.skill.React+Ticks(w.dice.roll(int32(w.skill.React)/2))) // so that a roomful does not act as one
		w.tell(who, Event{Kind: EnemyAlerted})
		w.announce(who, e)
	case e.State == Searching:
		e.hunt()
	case e.Sees || !e.Target.IsPlayer():
		return
	}
	e.Target, e.Goal, e.Patience = quarry.Actor(), place, huntTime
}

// provoke answers a hit. A player's always draws an enemy, and a stray one from another kind starts a fight.
func (w *World) provoke(who, by Actor) {
	e := w.Enemy(who)
	feud := by.IsEnemy() && w.Enemy(by).Alive() && w.thing(by) != e.Kind && !e.Kind.Boss
	if by.IsPlayer() && !e.Target.IsPlayer() {
		e.Target, e.Sees = by, false
		e.holdFire()
	}
	quarry := w.blame(by, e.Pos)
	w.alert(who, quarry, quarry.Pos)
	if feud && e.Target != by {
		e.Target, e.Goal = by, w.Enemy(by).Pos
		w.tell(who, Event{Kind: EnemyTurned, By: by})
	}
}

// holdFire calls off an attack that was signalled at somebody else.
func (e *Enemy) holdFire() {
	if e.State == Warning || e.State == Striking {
		e.hunt()
	}
}

// makeNoise alerts the enemies in earshot of a place. One in ambush stirs only if it can see the place too.
func (w *World) makeNoise(at fixed.Vec, maker *Player) {
	heard := w.flood(CellOf(at), Earshot, func(_, cell int32) bool {
		t := &w.tiles[cell]
		return w.carriesSound(cell) && (t.shape != level.Door || w.Doors[t.part-1].Open > 0)
	})
	for _, cell := range heard {
		w.enemiesIn(cell, func(who Actor, e *Enemy) {
			if !w.inAmbush(e) || !e.breed().Lurks && w.Sees(e.Pos, at) {
				w.alert(who, maker, at)
			}
		})
	}
}

// raiseAlarm tells the enemies around an officer where it last saw the player. Those in ambush and bosses keep their places.
func (w *World) raiseAlarm(officer Actor) {
	caller := w.Enemy(officer)
	caller.Called = true
	w.tell(officer, Event{Kind: AlarmRaised})
	heard := w.flood(CellOf(caller.Pos), AlarmRange, func(_, cell int32) bool {
		t := &w.tiles[cell]
		return w.carriesSound(cell) && (t.free || !w.walled(t) || t.shape != level.Door)
	})
	for _, cell := range heard {
		w.enemiesIn(cell, func(who Actor, e *Enemy) {
			if !w.inAmbush(e) && !e.Kind.Boss {
				e.Called = true // one alarm is enough
				w.alert(who, w.blame(caller.Target, caller.Goal), caller.Goal)
			}
		})
	}
}

// carriesSound reports whether a tile has any opening, as a screen has, or a wall that stops short of the ceiling.
func (w *World) carriesSound(cell int32) bool {
	return w.tiles[cell].block == 0 && !w.columns[cell].Solid
}

func (w *World) inAmbush(e *Enemy) bool {
	return !e.Awake() && (e.breed().Lurks || w.Level.Things[e.Post].Ambush)
}
