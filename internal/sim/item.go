package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// An Item is a pickup or a prop.
type Item struct {
	Kind   *content.Thing
	Pos    fixed.Vec
	Gone   bool  // taken, destroyed or yet to appear, and not to be drawn
	Damage int32 // that a prop has taken
	Fuse   Ticks // until it blows up or falls apart; 0 while it is whole
	Secret bool  // taking it counts as finding one

	Taken  Seats // who have had a weapon that still lies for others
	Missed Ticks // for which it has been gone, in a deathmatch

	Fires  level.Link // when it is taken, or is the last of its group to be broken
	Awaits level.Link // it is Gone only until this fires
}

// PickupReach is how near the player must come to take a pickup.
const PickupReach = fixed.One * 2 / 3

// Wants reports whether the player would take a pickup now, or leave it lying.
func (p *Player) Wants(pickup *content.Thing) bool {
	gift := &pickup.Gift
	return pickup.Key != content.NoKey || gift.Score > 0 || gift.Power != content.NoPower || p.Lacks(gift.Weapon) ||
		gift.Health > 0 && p.Health < MaxHealth ||
		gift.Armour > 0 && p.Armour < MaxArmour ||
		p.Ammo[gift.Ammo] < gift.Ammo.Max()
}

func (w *World) pickUp(p *Player) {
	for i := range w.Items {
		switch item := &w.Items[i]; {
		case !item.LiesFor(p.Seat) || !p.Pos.Within(PickupReach, item.Pos) || item.Kind.Class != content.Pickup:
		case !w.Even(CellOf(p.Pos), CellOf(item.Pos)) || p.Z-w.Rest(item.Pos) > EyeHeight:
		case p.Wants(item.Kind) || item.Fires != 0 || item.Secret:
			w.take(p, item)
		case !p.Last.Within(PickupReach, item.Pos):
			w.refuse(p.Actor(), AlreadyFull, Event{At: item.Pos, Thing: item.Kind})
		}
	}
}

func (w *World) take(p *Player, item *Item) {
	gift, key := &item.Kind.Gift, item.Kind.Key
	secret := item.Secret && item.Taken == 0 && w.Options.Mode != Deathmatch
	if w.remove(item, p); key != content.NoKey {
		w.deed(p)
	}
	stranded := p.best(w.Level.Content).Melee() && (p.Hands.Next.Melee() || !p.CanFire(p.Hands.Next))
	gained := topUp(&p.Health, w.supply(gift.Health), MaxHealth) + topUp(&p.Armour, w.supply(gift.Armour), MaxArmour) +
		topUp(&p.Ammo[gift.Ammo], w.supply(percent(gift.Rounds, w.skill.Ammo)), gift.Ammo.Max())
	w.Keys[key] = key != content.NoKey
	if gift.Score > 0 {
		p.earn(gift.Score)
		w.Tally.Treasure++
		p.Tally.Treasure++
	}
	w.onTake(p, gift)
	w.emit(Event{Kind: PickedUp, At: item.Pos, Who: p.Actor(), Thing: item.Kind, Amount: gained, Score: gift.Score, Key: key})
	switch {
	case p.Lacks(gift.Weapon):
		p.Weapons, p.Hands.Next = p.Weapons.With(gift.Weapon), gift.Weapon
		w.emit(Event{Kind: WeaponFound, At: item.Pos, Who: p.Actor(), Weapon: gift.Weapon})
	case stranded:
		p.Hands.Next = p.best(w.Level.Content)
	}
	p.Powers[gift.Power] = gift.Power.Lasts()
	if secret {
		w.findSecret(p, item.Pos)
	}
	w.fire(item.Fires, p)
}

func (w *World) findSecret(p *Player, at fixed.Vec) {
	w.Tally.Secrets++
	p.Tally.Secrets++
	p.earn(SecretScore)
	w.emit(Event{Kind: SecretFound, At: at, Who: p.Actor(), Score: SecretScore})
}

// topUp adds to a count as far as its limit, and returns how much it added.
func topUp(count *int32, more, limit int32) int32 {
	more = min(more, limit-*count)
	*count += more
	return more
}
