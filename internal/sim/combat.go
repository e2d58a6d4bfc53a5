package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// An impact is where a shot ended, and whom or what it struck.
type impact struct {
	Hit
	victim Actor
	barrel *Item
}

// trace follows a shot of some thickness to the first wall, barrel or living body that is not its shooter.
// Players' shots pass through each other.
func (w *World) trace(r ray, thickness fixed.Length, shooter Actor) impact {
	best := impact{Hit: w.cast(r), victim: Nobody}
	r.reach = best.Distance
	try := func(centre fixed.Vec, radius fixed.Length, victim Actor, barrel *Item) {
		if d, ok := w.meetCircle(r, centre, radius+thickness); ok && d < best.Distance {
			best = impact{Hit{At: r.at(d), Distance: d, Surface: OnMetal}, victim, barrel}
		}
	}
	for i := range w.Players {
		if p := &w.Players[i]; !shooter.IsPlayer() && w.present(p.Actor()) {
			try(p.Pos, playerHitRadius, p.Actor(), nil)
		}
	}
	for d := fixed.Length(0); d < best.Distance+fixed.One; d += fixed.One {
		w.enemiesNear(r.at(min(d, r.reach)), func(who Actor, e *Enemy) {
			if who != shooter && e.Alive() {
				try(e.Pos, e.breed().Radius+HitMargin, who, nil)
			}
		})
	}
	for k := r.walk(); k.entered <= int64(best.Distance); k.advance() {
		if prop := w.tile(k.cell).prop; prop != 0 && w.Items[prop-1].Kind.Explodes {
			try(w.Items[prop-1].Pos, barrelHitRadius, Nobody, &w.Items[prop-1])
		}
	}
	if best.victim != Nobody {
		best.Surface = w.hide(best.victim, r.from.Sub(r.dir))
	}
	return best
}

const (
	playerHitRadius = fixed.One / 4 // less than the body, so that a near miss is a miss
	barrelHitRadius = fixed.One / 3
)

// meetCircle returns the distance at which a ray enters a circle that lies ahead of it.
func (w *World) meetCircle(r ray, centre fixed.Vec, radius fixed.Length) (fixed.Length, bool) {
	offset := centre.Sub(r.from)
	ahead, aside := offset.Dot(r.dir), offset.Dot(r.dir.Right())
	if ahead <= 0 || aside.Abs() >= radius {
		return 0, false
	}
	entry := max(ahead-fixed.Root(radius.Squared()-aside.Squared()), 0)
	// A hit circle is wider than its body, so it may poke through a corner that the shot cannot pass.
	nearest := r.at(max(min(ahead, r.reach-standOff), 0))
	return entry, entry < r.reach && w.Sees(nearest, centre)
}

// standOff is far enough from a wall's face to be outside it, whatever the rounding.
const standOff = fixed.One / 64

// hide returns what a shot from a place meets on a body.
func (w *World) hide(who Actor, from fixed.Vec) Surface {
	switch {
	case who.IsPlayer():
		return OnFlesh
	case w.Enemy(who).Shields(from):
		return OnShield
	case w.Enemy(who).breed().Metal:
		return OnMetal
	}
	return OnFlesh
}

// A blow is harm on its way to a victim.
type blow struct {
	damage int32
	harm   Harm
	by     Actor
	from   fixed.Vec
}

// land tells of a shot's end with an event, and does its harm.
func (w *World) land(e Event, hit impact, b blow) {
	e.At, e.From, e.Who, e.Thing = hit.At, b.from, b.by, w.thing(b.by)
	e.Surface, e.Normal, e.Material = hit.Surface, hit.Normal, hit.Material
	w.emit(e)
	switch {
	case hit.barrel != nil:
		hit.barrel.dent(b.damage)
	case hit.Surface == OnShield:
		w.provoke(hit.victim, b.by)
	case hit.victim != Nobody:
		w.hurt(hit.victim, b)
	}
}

// shoot fires one bullet or pellet.
func (w *World) shoot(who Actor, a fixed.Angle, damage int32) {
	from := w.Body(who).Pos
	w.land(Event{Kind: Shot}, w.trace(ray{from, a.Vec(), farthest}, 0, who), blow{damage, ByBullet, who, from})
}

// Aimed returns the enemy that a player's shot straight ahead would strike, or Nobody.
func (w *World) Aimed(s Seat) Actor {
	p := w.Player(s)
	return w.trace(ray{p.Pos, p.Angle.Vec(), farthest}, 0, p.Actor()).victim
}

// explode harms everything in sight of a blast but its maker, less with distance.
func (w *World) explode(what *content.Thing, at fixed.Vec, radius fixed.Length, damage int32, by Actor) {
	w.emit(Event{Kind: Exploded, At: at, Thing: what})
	felt := func(place fixed.Vec) int32 {
		if !at.Within(radius, place) || !w.Sees(at, place) {
			return 0
		}
		return int32(fixed.Length(damage).Mul(fixed.One - fixed.Ratio(place.Sub(at).Len(), radius)))
	}
	reach := func(who Actor) {
		if who != by {
			w.hurt(who, blow{felt(w.Body(who).Pos), ByBlast, by, at})
		}
	}
	for i := range w.Players {
		reach(Seat(i).Actor())
	}
	for i := range w.Enemies {
		reach(EnemyActor(i))
	}
	for i := range w.Items {
		if item := &w.Items[i]; item.Kind.Explodes && !item.Gone {
			item.dent(felt(item.Pos))
		}
	}
}

func (w *World) hurt(who Actor, b blow) {
	switch {
	case b.damage <= 0 || !w.present(who):
	case who.IsPlayer():
		w.hurtPlayer(&w.Players[who.Number], b)
	case w.thing(b.by) != w.thing(who) || b.harm == ByBlast:
		w.hurtEnemy(who, b) // enemies of one kind hurt each other only with blasts
	}
}

func (w *World) hurtPlayer(p *Player, b blow) {
	damage := max(percent(b.damage, w.skill.Damage), 1)
	absorbed := min((damage+1)/3, p.Armour)
	if w.Options.Invulnerable {
		damage, absorbed = 0, 0
	}
	lost := min(damage-absorbed, p.Health)
	p.Armour -= absorbed
	p.Health -= lost
	e := Event{
		Kind: PlayerHurt, At: p.Pos, From: b.from, Who: p.Actor(), By: b.by, Thing: w.thing(b.by), Amount: lost, Harm: b.harm,
	}
	w.emit(e)
	if p.Alive() {
		return
	}
	e.Kind = PlayerDied
	w.emit(e)
	if !w.nearestPlayer(p.Pos).Alive() {
		w.Outcome = Died
	}
}

const (
	flinchTime = Second / 4
	flinchGap  = Second * 2 / 3 // longer than a flinch, so that no weapon keeps an enemy helpless
	roarTime   = Second * 5 / 4
	deathTime  = Second * 3 / 5
)

func (w *World) hurtEnemy(who Actor, b blow) {
	e := w.Enemy(who)
	lost := min(b.damage, e.Health)
	e.Health -= lost
	w.tell(who, Event{Kind: EnemyHurt, From: b.from, By: b.by, Amount: lost, Harm: b.harm})
	if e.Health == 0 {
		w.kill(who, b)
		return
	}
	w.provoke(who, b.by)
	phase := (e.FullHealth() - e.Health) * int32(len(e.breed().Phases)) / e.FullHealth()
	switch {
	case phase > e.Phase:
		e.Phase, e.Pattern = phase, 0
		e.enter(Calling, roarTime)
		w.tell(who, Event{Kind: PhaseBegan, Amount: phase})
	case e.Poise == 0 && w.dice.chance(e.breed().Flinch):
		e.Poise = flinchGap
		e.enter(Flinching, flinchTime)
		w.tell(who, Event{Kind: EnemyFlinched})
	}
}

func (w *World) kill(who Actor, b blow) {
	e := w.Enemy(who)
	breed := e.breed()
	e.Health = 0
	e.enter(Dying, deathTime)
	if e.Kind.Boss {
		e.Duration *= 3
	}
	w.Tally.Kills++
	killer := w.blame(b.by, e.Pos)
	killer.earn(breed.Score)
	w.tell(who, Event{Kind: EnemyDied, From: b.from, By: b.by, Harm: b.harm, Score: breed.Score})
	if breed.Drop != nil {
		// It falls towards the player, where the corpse will not hide it, but never beyond the body and into a wall.
		w.Items = append(w.Items, Item{Kind: breed.Drop, Pos: e.Pos.Add(killer.Pos.Sub(e.Pos).Limit(breed.Radius / 2))})
	}
	if w.Level.Exit == level.Clear && w.ExitOpen() {
		w.emit(Event{Kind: ExitOpened, At: e.Pos})
	}
}

// tell emits an event about an enemy.
func (w *World) tell(who Actor, e Event) {
	e.Who, e.Thing, e.At = who, w.Enemy(who).Kind, w.Enemy(who).Pos
	w.emit(e)
}
