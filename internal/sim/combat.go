package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A blow is harm on its way to a victim.
type blow struct {
	damage int32
	harm   Harm
	by     Actor
	from   fixed.Vec
}

// land tells of a shot's end with an event, and does its harm.
func (w *World) land(e Event, r ray, hit impact, b blow) {
	e.FromZ = r.z
	e.At, e.From, e.Who, e.Thing = hit.At, b.from, b.by, w.thing(b.by)
	e.Surface, e.Normal, e.Material = hit.Surface, hit.Normal, hit.Material
	w.emitAt(hit.Z, e)
	if e.Missile != nil && e.Missile.Sears {
		b.harm = ByPlasma
	}
	if b.by.IsPlayer() {
		w.graze(r, hit.Distance)
	}
	switch {
	case hit.barrel != nil:
		hit.barrel.dent(w.empowered(b).damage)
	case hit.Surface == OnShield:
		w.provoke(hit.victim, b.by)
	case hit.victim != Nobody:
		w.hurt(hit.victim, b)
	case hit.Surface == OnPushWall && b.by.IsPlayer() && w.Level.At(hit.Cell).Cracked():
		w.crack(w.DoorAt(hit.Cell), w.empowered(b).damage)
	case hit.Surface == OnWall && b.by.IsPlayer() && w.Level.At(hit.Cell).Shot && !w.SwitchAt(hit.Cell).On:
		w.throw(w.blame(b.by, hit.At), w.SwitchAt(hit.Cell))
	}
	w.onLand(e.Kind, r, hit, b)
}

// shoot fires one bullet or pellet.
func (w *World) shoot(who Actor, r ray, damage int32) {
	w.land(Event{Kind: Shot}, r, w.trace(r, 0, who), blow{damage, ByBullet, who, r.from})
}

// explode harms everything in sight of a blast but its maker, less with distance.
func (w *World) explode(what *content.Thing, at Spot, radius fixed.Length, damage int32, by Actor) {
	w.detonate(Event{Thing: what}, at, radius, damage, by)
}

// detonate is explode, told of by an event that names what has blown up.
func (w *World) detonate(e Event, at Spot, radius fixed.Length, damage int32, by Actor) {
	e.Kind, e.At = Exploded, at.Vec
	w.emitAt(at.Z, e)
	felt := func(place Spot) int32 { return w.blastFelt(at, place, radius, damage) }
	reach := func(who Actor) {
		if who != by {
			w.blast(who, blow{felt(w.Body(who).Eye()), ByBlast, by, at.Vec})
		}
	}
	for i := range w.Players {
		reach(Seat(i).Actor())
	}
	for i := range w.Enemies {
		reach(EnemyActor(i))
	}
	w.wreck(at, felt)
}

// blastFelt returns how much of a blast's damage comes to a place.
func (w *World) blastFelt(at, place Spot, radius fixed.Length, damage int32) int32 {
	squared := place.Sub(at.Vec).Squared() + (place.Z - at.Z).Squared()
	if squared >= radius.Squared() || !w.Clear(at, place) {
		return 0
	}
	return int32(fixed.Length(damage).Mul(fixed.One - fixed.Ratio(fixed.Root(squared), radius)))
}

func (w *World) hurt(who Actor, b blow) {
	if who != b.by {
		b = w.empowered(b)
	}
	switch {
	case b.damage <= 0 || !w.present(who):
	case who.IsPlayer() && w.immune(&w.Players[who.Number], b):
	case who.IsPlayer() && w.wards(&w.Players[who.Number], b):
	case who.IsPlayer():
		w.hurtPlayer(&w.Players[who.Number], b)
		w.feed(b)
	case b.by.IsPlayer() && w.Players[b.by.Number].Build != 0:
		w.hitWith(&w.Players[b.by.Number], who, b)
	case w.thing(b.by) != w.thing(who) || b.harm == ByBlast:
		w.hurtEnemy(who, b) // enemies of one kind hurt each other only with blasts
	}
}

func (w *World) hurtPlayer(p *Player, b blow) {
	if b.damage = w.guard(p, b); b.damage == 0 {
		return
	}
	damage := max(w.suffered(p, b), 1)
	absorbed := p.absorbs(damage)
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
	if w.onWound(p, b); !p.Alive() {
		w.fell(p, e)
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
	b.damage = w.dealt(e, b)
	b.damage = w.suffers(e, b)
	lost := min(b.damage, e.Health)
	if lost == e.Health {
		e.Remains = w.remainsOf(e, b)
	}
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
		for _, link := range w.Level.Things[e.Post].Phases[e.Phase:phase] {
			w.fire(link, w.blame(b.by, e.Pos))
		}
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
	if e.Raised { // its first death was the one that counted
		w.tell(who, Event{Kind: EnemyDied, From: b.from, By: b.by, Harm: b.harm})
		return
	}
	w.Tally.Kills++
	killer := w.blame(b.by, e.Pos)
	killer.earn(e.worth())
	killer.Tally.Kills++
	if w.Level.Exit == level.Clear || w.Level.Things[e.Post].Awaited() {
		w.deed(killer)
	}
	w.tell(who, Event{Kind: EnemyDied, From: b.from, By: b.by, Harm: b.harm, Score: e.worth()})
	if breed.Drop != nil {
		// It falls towards the player, where the corpse will not hide it, but never beyond the body and into a wall.
		w.Items = append(w.Items, Item{Kind: breed.Drop, Pos: e.Pos.Add(killer.Pos.Sub(e.Pos).Limit(breed.Radius / 2))})
	}
	if w.Level.Exit == level.Clear && w.ExitOpen() {
		w.emit(Event{Kind: ExitOpened, At: e.Pos})
	}
	for _, link := range w.Level.Things[e.Post].Phases[e.Phase:] { // it may have been killed outright
		w.fire(link, killer)
	}
	w.fireIfLast(w.Level.Things[e.Post].Fires, killer)
}

// tell emits an event about an enemy.
func (w *World) tell(who Actor, e Event) {
	e.Who, e.Thing, e.At = who, w.Enemy(who).Kind, w.Enemy(who).Pos
	w.emitAt(w.Enemy(who).Eye().Z, e)
}
