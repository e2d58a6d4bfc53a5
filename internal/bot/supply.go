package bot

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// chooseSupply returns the nearest pickup that is worth the walk.
func (b *Bot) chooseSupply() (level.Point, bool) {
	w, p, best := b.w, &b.plan, b.survey.Nearest()
	const patience = 90 * sim.Second
	if p.item != noItem && w.Tick-p.since > patience {
		p.shunned[p.item] = true
	}
	chosen, urgent := noItem, false
	for i := range w.Items {
		item := &w.Items[i]
		if !item.LiesFor(b.me.Seat) || p.shunned[i] || item.Kind.Class != content.Pickup || !b.me.Wants(item.Kind) || b.leaves(item) {
			continue
		}
		cell := sim.CellOf(item.Pos)
		worth := b.worth(item.Kind)
		if !b.survey.Open(cell) || b.survey.Cost(cell) > prove.Cost(worth)*prove.Stride {
			continue
		}
		if worth >= vital && !urgent {
			best, urgent = b.survey.Nearest(), true
		}
		if urgent == (worth >= vital) && best.Offer(cell) {
			chosen = i
		}
	}
	if chosen != p.item {
		p.since = w.Tick
	}
	p.item, p.urgent = chosen, urgent
	return best.Result()
}

// What a pickup is worth, in cells of walking.
const (
	passing = 3
	handy   = 6
	needed  = 20
	vital   = 45
	lastAid = 200
)

func (b *Bot) worth(pickup *content.Thing) int32 {
	p, gift := b.me, pickup.Gift
	switch {
	case b.options.Style == Pacifist:
		if gift.Health+gift.Armour > 0 {
			return passing
		}
		return 0
	case p.Lacks(gift.Weapon):
		return vital
	case gift.Power != content.NoPower:
		return 2 * handy
	case pickup.Key != content.NoKey:
		return handy
	case gift.Health > 0:
		return healthWorth(p.Health, gift.Health)
	case gift.Armour > 0 && p.Armour < sim.MaxArmour/2:
		return needed
	case gift.Rounds > 0:
		return b.ammoWorth(gift.Ammo)
	}
	return passing
}

func healthWorth(health, gain int32) int32 {
	switch {
	case health < 35:
		return vital
	case health < 60:
		return needed
	case health+gain <= sim.MaxHealth:
		return 2 * handy
	}
	return 0 // some would be wasted
}

func (b *Bot) ammoWorth(ammo content.Ammo) int32 {
	p := b.me
	usable, armed := false, false
	for _, weapon := range b.w.Level.Content.Weapons {
		usable = usable || p.Weapons.Has(weapon) && weapon.Ammo == ammo
		armed = armed || !weapon.Melee() && p.CanFire(weapon)
	}
	switch {
	case !usable:
		return passing
	case !armed:
		return lastAid
	case p.Ammo[ammo] < ammo.Max()/4:
		return needed
	}
	return handy
}
