package sim

import "gloomcast/internal/fixed"

// What each player after the first adds to a level in co-op, in percent.
const (
	ToughnessEach     = 40 // to the damage that it takes to kill an enemy
	BossToughnessEach = 80
	FerocityEach      = 20 // to how often enemies attack
	DamageEach        = 15 // to the harm that they do
	SuppliesEach      = 40 // to the health, armour and ammunition in a pickup
)

// scaled returns a percentage that grows by so much for each player who is here, after the first. Nothing keeps what
// follows from it, so a level scales as people come and go.
func (w *World) scaled(each int32) int32 {
	if w.Options.Mode != Coop {
		return 100
	}
	return 100 + each*max(w.Company()-1, 0)
}

// rescale sets how quick and hard the enemies are.
func (w *World) rescale() {
	w.skill = skills[w.Options.Difficulty]
	w.skill.Damage = percent(w.skill.Damage, 100+w.Options.Peril)
	w.skill.Rest = w.skill.Rest * 100 / w.scaled(FerocityEach)
	w.skill.Damage = percent(w.skill.Damage, w.scaled(DamageEach))
}

// supply returns how much a pickup gives of something.
func (w *World) supply(amount int32) int32 { return percent(amount, w.scaled(SuppliesEach)) }

// dealt returns the health that a blow takes from an enemy. A knife in the back is as deadly as it is alone.
func (w *World) dealt(e *Enemy, b blow) int32 {
	switch {
	case !b.by.IsPlayer() || b.harm == BySneak:
		return b.damage
	case e.Kind.Boss:
		return max(b.damage*100/w.scaled(BossToughnessEach), 1)
	}
	return max(b.damage*100/w.scaled(ToughnessEach), 1)
}

// LiesFor reports whether an item is there for a seat to see and take.
func (b *Item) LiesFor(s Seat) bool { return !b.Gone && !b.Taken.Has(s) }

// remove takes a pickup off the floor, except that in co-op a weapon lies until everybody has had it.
func (w *World) remove(item *Item, taker *Player) {
	if w.Options.Mode == Coop && item.Kind.Gift.Weapon != nil {
		item.Taken = item.Taken.With(taker.Seat)
		for i := range w.Players {
			if p := &w.Players[i]; p.Joined() && !item.Taken.Has(p.Seat) {
				return
			}
		}
	}
	item.Gone, item.Taken = true, 0
}

// fickleness is the chance in a hundred, each time that it looks, that an enemy turns on another player in its sight.
// So a boss shares out its attacks, and nobody can leave a friend to draw all the fire.
const fickleness = 3

// reconsider lets an enemy that is between attacks choose among the players. It prefers one in sight to one who is not,
// and one who is much nearer.
func (w *World) reconsider(e *Enemy) {
	for i := 0; e.State == Hunting && e.Target.IsPlayer() && i < len(w.Players); i++ {
		p := &w.Players[i]
		if p.Actor() == e.Target || !p.Standing() || !e.Pos.Within(Sight, p.Pos) {
			continue
		}
		nearer := p.Pos.Within(w.Body(e.Target).Pos.Sub(e.Pos).Len()/2-fixed.Half, e.Pos) && p.Pos.Within(Sight/4, e.Pos)
		if (!e.Sees || nearer || w.dice.chance(fickleness)) && w.Notices(e, p.Seat) {
			e.Target, e.Sees, e.Replan = p.Actor(), true, 0
		}
	}
}
