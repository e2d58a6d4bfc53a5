package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

const (
	// thinkPeriod is the time between an enemy's looks and decisions. Each thinks in a different tick, to spread the cost.
	thinkPeriod = Second / 10

	huntTime   = 12 * Second // that it goes on making for a target that it cannot see
	searchTime = 8 * Second
	peerTime   = Second * 3 / 4 // that it stands and looks about, between the legs of a search
	callTime   = Second * 4 / 5
	dodgeTime  = Second / 4
	dodgeGap   = 2 * Second

	dodgeSpeed  = 5 * fixed.One
	strollPace  = 55 // percent of its speed, on patrol
	searchPace  = 70
	circlePace  = 60
	searchRange = 4 * fixed.One
)

func newEnemy(l *level.Level, post int32) Enemy {
	t := &l.Things[post]
	at := Centre(t.At)
	e := Enemy{
		Kind:  t.Kind,
		Body:  standing(l, t.At, t.Facing),
		Trait: t.Trait,
		Mind:  Mind{Post: post, Target: Seat(0).Actor(), Goal: at, Waypoint: at, Leftward: post%2 == 0},
	}
	e.Health = e.FullHealth()
	if len(t.Patrol) > 0 {
		e.State = Patrolling
	}
	if t.Appears != 0 {
		e.State = Absent
	}
	return e
}

func (w *World) runEnemies() {
	w.search.budget = tickBudget
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.State != Dead && e.State != Absent || e.Smoulders() || e.Stirs() {
			w.runEnemy(EnemyActor(i), e, (w.Tick+Ticks(i))%thinkPeriod == 0)
		}
	}
}

func (w *World) runEnemy(who Actor, e *Enemy, thinks bool) {
	e.run()
	countDown(&e.Cooldown)
	countDown(&e.Poise)
	countDown(&e.Patience)
	countDown(&e.Replan)
	if thinks && (e.idle() || e.State == Searching) {
		w.watch(who, e)
	}
	switch e.State {
	case Guarding:
		e.turnTo(fixed.Degrees(w.Level.Things[e.Post].Facing))
	case Patrolling:
		w.patrol(who, e)
	case Hunting:
		w.fight(who, e, thinks)
	case Searching:
		w.searchAround(who, e)
	case Dodging:
		w.dodge(who, e)
	case Warning, Striking:
		w.pressAttack(who, e, thinks)
	case Rushing:
		w.rush(who, e)
	case Stunned:
		if e.done() {
			w.rest(e)
		}
	case Dead:
		w.lieInWait(who, e)
	case Startled, Calling, Flinching, Rising:
		w.collect(who, e)
	case Arriving:
		w.arrive(who, e)
	case Dying:
		w.fall(who, e)
	}
}

// collect waits out a start, a call or a flinch.
func (w *World) collect(who Actor, e *Enemy) {
	if e.State != Flinching {
		e.face(e.Goal)
	}
	if !e.done() {
		return
	}
	if e.State == Calling && e.breed().Calls {
		w.raiseAlarm(who)
	}
	e.hunt()
	w.look(e)
}

func (w *World) fall(who Actor, e *Enemy) {
	// A drifter bursts however it dies. Waiting for its own turn lets one set off the next with no recursion.
	if a := e.Attack(); a.Strike == content.Burst && e.Elapsed == 1 {
		w.explode(e.Kind, e.Eye(), a.Blast, a.Damage, who)
	}
	if e.Trait == content.Volatile && e.Elapsed == 1 {
		w.traitActs(who)
	}
	if e.done() {
		w.lieDown(who, e)
	}
}

func (e *Enemy) hunt() {
	e.enter(Hunting, 0)
	e.Replan = 0
}

// patrol walks an enemy to each stop of its round, of which its post is the last. One with no round stands guard there.
func (w *World) patrol(who Actor, e *Enemy) {
	post := &w.Level.Things[e.Post]
	e.Goal = Centre(post.At)
	if int(e.Stop) < len(post.Patrol) {
		e.Goal = Centre(post.Patrol[e.Stop])
	}
	if w.travel(who, e, strollPace, arrival) {
		return
	}
	if len(post.Patrol) == 0 {
		e.enter(Guarding, 0)
	}
	e.Stop = (e.Stop + 1) % int32(len(post.Patrol)+1)
}

// searchAround wanders near where the target was lost, stopping to look about, until the enemy's patience runs out.
func (w *World) searchAround(who Actor, e *Enemy) {
	switch {
	case e.Patience == 0:
		e.enter(Patrolling, 0)
		e.Target, e.Replan, e.Called = w.nearestPlayer(e.Pos).Actor(), 0, false
		w.tell(who, Event{Kind: EnemyGaveUp})
	case !e.done():
		e.face(e.Pos.Add(e.aside(e.Angle.Vec())))
	case !w.travel(who, e, searchPace, fixed.One):
		e.enter(Searching, peerTime)
		e.Goal = w.onMap(e.Pos.Add(fixed.Vec{X: scatter(&w.dice, searchRange), Y: scatter(&w.dice, searchRange)}))
		e.Replan = 0
	}
}

func (w *World) onMap(v fixed.Vec) fixed.Vec {
	return fixed.Vec{X: clamp(v.X, 0, fixed.Tiles(w.Level.W)-1), Y: clamp(v.Y, 0, fixed.Tiles(w.Level.H)-1)}
}

// fight is the tick of an enemy that has a target and is free to move.
func (w *World) fight(who Actor, e *Enemy, thinks bool) {
	if thinks {
		w.look(e)
		if w.pick(who, e) || e.Sees && w.decide(who, e) {
			return
		}
	}
	keep := e.breed().Keep
	switch {
	case e.breed().Holds:
		e.holdGround()
	case e.Sees && keep > 0 && e.Pos.Within(keep+fixed.One, e.Goal):
		w.circle(who, e)
	case e.Sees:
		// It stops short of a target that it cannot reach or is already upon, and keeps it in view.
		if !w.travel(who, e, 100, e.breed().Radius+w.radius(e.Target)+2*touch) {
			e.face(e.Goal)
		}
	case e.Patience == 0 || !w.travel(who, e, 100, fixed.One*2/3) && !e.Kind.Boss:
		e.enter(Searching, 0)
		// It first looks a little further on, the way that it was going.
		e.Goal, e.Patience, e.Replan = w.onMap(e.Pos.Add(e.Angle.Vec().Scale(searchRange/2))), searchTime, 0
	}
}

// decide starts whatever an enemy that sees its target should do next, and reports whether there was anything.
func (w *World) decide(who Actor, e *Enemy) bool {
	breed, attack := e.breed(), e.Attack()
	if breed.Keep == 0 && e.Pos.Within(3*fixed.One, e.Goal) {
		e.Replan = 0 // a lunge follows every move
	}
	switch {
	case breed.Calls && !e.Called && e.Target.IsPlayer():
		e.enter(Calling, callTime)
	case breed.Dodges && e.Poise == 0 && w.underTheGun(e):
		w.startDodge(who, e)
	case e.Cooldown > 0 || !w.reaches(e, attack) || !e.faces(e.Goal, 2*aimCone):
		e.Leftward = e.Leftward != w.dice.chance(5)
		return false
	case attack.Aimed() && !e.Kind.Boss && w.friendInTheWay(who, e):
		return false
	default:
		w.warn(who, e)
	}
	return true
}

// underTheGun reports whether the player that an enemy is fighting is pointing a gun at it.
func (w *World) underTheGun(e *Enemy) bool {
	if !e.Target.IsPlayer() {
		return false
	}
	p := &w.Players[e.Target.Number]
	offset, aim := e.Pos.Sub(p.Pos), p.Angle.Vec()
	return !p.Weapon.Melee() && offset.Dot(aim) > 0 && offset.Dot(aim.Right()).Abs() < e.breed().Radius+HitMargin
}

func (w *World) startDodge(who Actor, e *Enemy) {
	e.Leftward = w.dice.chance(50)
	if !w.canGo(e.breed().Floats, e.Pos, e.Pos.Add(e.aside(e.Angle.Vec()))) {
		e.Leftward = !e.Leftward
	}
	e.enter(Dodging, dodgeTime)
	e.Poise = dodgeGap
	w.tell(who, Event{Kind: EnemyDodged})
}

func (w *World) dodge(who Actor, e *Enemy) {
	e.face(e.Goal)
	w.walkOn(who, e.aside(e.Goal.Sub(e.Pos)), dodgeSpeed)
	if e.done() {
		e.hunt()
	}
}

func (w *World) friendInTheWay(who Actor, e *Enemy) bool {
	victim := w.trace(rayBetween(e.Eye(), Spot{e.Goal, w.Body(e.Target).Eye().Z}), 0, who).victim
	return victim.IsEnemy() && victim != e.Target
}
