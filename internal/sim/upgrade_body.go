package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	aegisRest     = 15 * Second
	aegisSpan     = Second
	blurChance    = 33
	briarFactor   = 4
	chillReach    = 4 * fixed.One
	smoulderReach = 3 * fixed.One
	windHealth    = 75
	knitHealth    = 75
	knitWait      = 4 * Second
	knitPeriod    = Second / 2
	knitStitch    = 3 // health
	gildedHealth  = 20

	lodestoneReach = 6 * fixed.One
	lodestoneSpeed = 6 * fixed.One

	// pointsPerGold is the score of treasure that puts one gold in the purse.
	pointsPerGold = 10
)

// guard returns what is left of a blow once a player's upgrades have had their say, before armour has its own.
func (w *World) guard(p *Player, b blow) (damage int32) {
	if p.Build == 0 || b.harm == ByCountdown {
		return b.damage
	}
	acts := func(u content.Upgrade, applies bool) bool {
		if applies = applies && p.Build.Has(u); applies {
			w.actedOn(p, u, &p.Body)
		}
		return applies
	}
	running := !p.Pos.Within(perTick(WalkSpeed+RunSpeed)/2, p.Last)
	switch {
	case acts(content.Salamander, b.harm == ByFloor), acts(content.Sapper, b.by == p.Actor()):
		return 0
	case b.harm == ByFloor:
		return b.damage
	case acts(content.Blur, running && p.Build.Has(content.Blur) && w.dice.chance(blurChance)):
		return 0
	case acts(content.Aegis, p.Knack.Exposed > aegisRest-aegisSpan):
		return 0
	case acts(content.Aegis, p.Knack.Exposed == 0):
		p.Knack.Exposed = aegisRest
		return 0
	}
	damage = b.damage
	if p.Build.Has(content.Pact) {
		damage += damage / 4
	}
	if acts(content.Salamander, b.harm == ByBlast || b.harm == ByMissile || b.harm == ByPlasma) {
		damage -= damage / 3
	}
	if acts(content.Lodestone, b.harm == ByBullet) {
		damage -= damage / 3
	}
	if acts(content.Rivets, p.Armour > 0) {
		damage -= damage / 3
	}
	return damage
}

// absorbs returns how much of a blow a player's armour takes.
func (p *Player) absorbs(damage int32) int32 {
	if p.Build.Has(content.Salvage) {
		return min(damage/2, p.Armour)
	}
	return min((damage+1)/3, p.Armour)
}

// onWound is called when a player has lost health, and before it is known whether that has killed them.
func (w *World) onWound(p *Player, b blow) {
	if p.Build == 0 {
		return
	}
	p.Knack.Smarting = knitWait
	if !p.Alive() && p.Build.Has(content.SecondWind) && !p.Knack.Winded && b.harm != ByCountdown {
		p.Health, p.Knack.Winded = windHealth, true
		w.actedOn(p, content.SecondWind, &p.Body)
		w.enemiesAround(p.Eye(), dreadReach, func(_ Actor, e *Enemy) { e.reel(reelTime) })
	}
	if b.by.IsEnemy() && (p.Build.Has(content.Briars) || p.Build.Has(content.ColdShoulder)) {
		e := w.Enemy(b.by)
		e.Guilt, e.Nemesis = min(e.Guilt+b.damage, MaxHealth), p.Seat
	}
}

// avenge answers an enemy's blow. It waits for the end of the enemies' turn, so that none dies in the middle of its own.
func (w *World) avenge(e *Enemy) {
	p, guilt := w.Player(e.Nemesis), e.Guilt
	e.Guilt = 0
	if p.Build.Has(content.ColdShoulder) {
		w.freeze(p, content.ColdShoulder, e)
		w.freezeAround(p, content.ColdShoulder, p.Eye(), chillReach)
	}
	if p.Build.Has(content.Briars) {
		w.acted(p, content.Briars, p.Eye(), e.Eye())
		w.enemiesAround(e.Eye(), besideReach, func(who Actor, _ *Enemy) {
			w.wound(p, who, blow{damage: guilt * briarFactor, harm: ByBlow, from: p.Pos})
		})
	}
}

// smoulder lights the enemies that are fighting near a Salamander. It spares those that a knife could still surprise.
func (w *World) smoulder(p *Player) {
	if !p.Build.Has(content.Salamander) || w.Tick%thinkPeriod != 0 {
		return
	}
	w.enemiesAround(p.Eye(), smoulderReach, func(_ Actor, e *Enemy) {
		if e.Awake() {
			w.ignite(p, content.Salamander, e)
		}
	})
}

func (w *World) knit(p *Player) {
	if p.Build.Has(content.Knitting) && p.Knack.Smarting == 0 && p.Health < knitHealth && w.Tick%knitPeriod == 0 {
		topUp(&p.Health, knitStitch, knitHealth)
		w.actedOn(p, content.Knitting, &p.Body)
	}
}

// onTake is called when a player has taken a pickup. Treasure fills the purse, with upgrades or without.
func (w *World) onTake(p *Player, gift *content.Gift) {
	gold := gift.Score / pointsPerGold
	if gold > 0 && p.Build.Has(content.Gilding) {
		gold += gold / 2
		topUp(&p.Health, gildedHealth, MaxHealth)
		w.actedOn(p, content.Gilding, &p.Body)
	}
	p.Pay(gold)
	if p.Build.Has(content.Surfeit) && topUp(&p.Health, gift.Health/2, MaxHealth)+topUp(&p.Armour, gift.Health, MaxArmour) > 0 {
		w.actedOn(p, content.Surfeit, &p.Body)
	}
}

// attract draws pickups along the floor. It leaves those that the level's course depends on, and aid that would be wasted.
func (w *World) attract(p *Player) {
	if !p.Build.Has(content.Lodestone) {
		return
	}
	for i := range w.Items {
		item := &w.Items[i]
		if !item.LiesFor(p.Seat) || !item.Pos.Within(lodestoneReach, p.Pos) || item.Kind.Class != content.Pickup {
			continue
		}
		needed := p.Wants(item.Kind) && p.Health+item.Kind.Gift.Health <= MaxHealth
		if needed && item.Kind.Key == content.NoKey && item.Fires == 0 && !item.Secret && w.CanWalk(item.Pos, p.Pos) {
			item.Pos = item.Pos.Add(p.Pos.Sub(item.Pos).Limit(perTick(lodestoneSpeed)))
			if at := w.EyeAt(item.Pos); w.Tick%thinkPeriod == 0 {
				w.acted(p, content.Lodestone, at, at)
			}
		}
	}
}
