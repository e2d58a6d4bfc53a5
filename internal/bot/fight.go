package bot

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// A fight is the bot's dealings with the enemy that it has picked out.
type fight struct {
	target   sim.Actor
	health   int32     // the target's, when it last changed
	deadline sim.Ticks // by which that must change again, or the bot moves on
	wobble   fixed.Turn
	rearm    sim.Ticks // the tick from which it may change weapons again
}

const (
	stalemate   = 6 * sim.Second
	wobbleEvery = sim.Second / 5
	fightRange  = 14 * fixed.One // beyond which an enemy is not worth the ammunition
	knifeRange  = 5 * fixed.One  // within which it is worth a charge
)

// chooseTarget picks the most pressing enemy, and reports whether there is one.
func (b *Bot) chooseTarget() bool {
	w, f := b.w, &b.fight
	if f.target != sim.Nobody && w.Tick > f.deadline {
		b.sightingOf(f.target).ignored = w.Tick + stalemate/2
	}
	best, least := sim.Nobody, fixed.Length(0)
	for i := range b.sightings {
		if !b.worthFighting(i) {
			continue
		}
		who := b.sightings[i].who
		if ease := b.leisure(who); best == sim.Nobody || ease < least {
			best, least = who, ease
		}
	}
	if best != sim.Nobody && (best != f.target || b.foe(best).Health != f.health) {
		f.health, f.deadline = b.foe(best).Health, w.Tick+stalemate
	}
	f.target = best
	return best != sim.Nobody
}

func (b *Bot) worthFighting(enemy int) bool {
	w, s := b.w, &b.sightings[enemy]
	switch {
	case b.options.Style == Pacifist || !s.known() || w.Tick < s.ignored || !b.me.Pos.Within(fightRange, s.at):
		return false
	case !s.inView && (b.faces(s.at) && s.fresh < memory-Reaction || !w.Sees(b.me.Pos, s.at)):
		return false // it has gone from where it was, or that place is now hidden
	case b.me.Hands.Next.Melee():
		reach := knifeRange
		if b.plan.urgent {
			reach = 3 * fixed.Half
		}
		return b.me.Pos.Within(reach, s.at) && w.CanWalk(b.me.Pos, s.at)
	}
	return true
}

// leisure ranks an enemy as a distance: the less, the sooner it must be dealt with.
func (b *Bot) leisure(enemy sim.Actor) fixed.Length {
	e, s := b.foe(enemy), b.sightingOf(enemy)
	ease := b.distance(s.at)
	if enemy == b.fight.target {
		ease -= 3 * fixed.One
	}
	if !s.inView {
		return ease + 2*fixed.One
	}
	ease -= b.priority(e)
	if !e.Awake() || e.Kind.Boss {
		ease += 4 * fixed.One
	}
	if b.shielded(e) {
		ease += 5 * fixed.One
	}
	if e.Kind.Breed.Keep == 0 {
		ease -= 2 * fixed.One
	}
	return ease
}

// attack aims at the target, and fires when the bot believes that it is on it.
func (b *Bot) attack(want *intent) {
	w, f := b.w, &b.fight
	p, e, s := b.me, b.foe(f.target), b.sightingOf(f.target)
	if want.busy && b.plan.urgent {
		return
	}
	if w.Tick%wobbleEvery == 0 {
		f.wobble = fixed.Turn(b.dice.Int32N(int32(AimError)+1) - b.dice.Int32N(int32(AimError)+1))
		f.wobble = f.wobble * fixed.Turn(b.handicapAgainst(f.target).shake) / 100
	}
	second := b.wantsSecond(e, s.at)
	weapon, distance := p.Figures(p.Weapon, second), b.distance(s.at)
	lead := -fixed.Tiles(int32(AimLag))
	if weapon.Missile != nil {
		lead += fixed.Ratio(distance, weapon.Missile.Speed) * fixed.Length(sim.Second)
	}
	want.look = b.bearing(s.at.Add(s.drift.Scale(lead))).Add(f.wobble)

	size := fixed.East.To(fixed.Vec{X: distance, Y: e.Kind.Breed.Radius + sim.HitMargin}.Angle())
	onTarget := p.Angle.To(want.look).Abs() <= size && weapon.Spread+p.Hands.Spread <= max(2*size, weapon.Spread)
	pull := s.inView && onTarget && distance < reachOf(&weapon) && (weapon.Breaches || !b.shielded(e)) &&
		!b.wouldBackfire(e) && (p.Hands.Duration-p.Hands.Elapsed <= 1 || weapon.Blast == 0) && b.canLoose(&weapon, s.at)
	want.fire, want.second, want.kick = pull && !second, pull && second, s.inView && b.wantsKick(e, s.at)
}

// shielded reports whether an enemy's shield would stop the bot's shots.
func (b *Bot) shielded(e *sim.Enemy) bool {
	return e.Shields(b.me.Pos) && !b.me.Build.Has(content.TinOpener)
}

// wouldBackfire reports whether a shot now might set off a blast that reaches the bot.
func (b *Bot) wouldBackfire(e *sim.Enemy) bool {
	p := b.me
	if p.Weapon.Melee() {
		return false
	}
	if attack := e.Attack(); attack.Strike == content.Burst && p.Pos.Within(attack.Blast*2/3, e.Pos) {
		return true
	}
	aim := p.Angle.Vec()
	for i := range b.w.Items {
		if item := &b.w.Items[i]; b.nearBarrel(item, p.Pos) {
			if offset := item.Pos.Sub(p.Pos); offset.Dot(aim) > 0 && offset.Dot(aim.Right()).Abs() < fixed.One*6/10 {
				return true
			}
		}
	}
	return false
}

func (b *Bot) nearBarrel(item *sim.Item, place fixed.Vec) bool {
	return item.Kind.Explodes && !item.Gone && item.Pos.Within(sim.BarrelBlast, place) && b.w.Sees(item.Pos, place)
}

// arm brings up the weapon that suits the target, or the next fight if there is none.
func (b *Bot) arm(want *intent) {
	p, f := b.me, &b.fight
	distance, health := 6*fixed.One, int32(0)
	if f.target != sim.Nobody {
		distance, health = b.distance(b.sightingOf(f.target).at), b.foe(f.target).FullHealth()
	} else if !p.Hands.Next.Melee() {
		return
	}
	best, top := content.Knife, int32(0)
	for _, weapon := range b.w.Level.Content.Weapons {
		if merit := b.merit(weapon, distance, health); !weapon.Melee() && p.CanFire(weapon) && merit > top {
			best, top = weapon, merit
		}
	}
	crowded := p.Hands.Next.Blast > 0 && distance < p.Hands.Next.Blast+blastMargin
	if best != p.Hands.Next && (b.w.Tick >= f.rearm || crowded) {
		want.slot, f.rearm = best.Slot, b.w.Tick+2*sim.Second
	}
}

// merit rates a gun against an enemy. It keeps missiles for the strong, and spares bullets when they run low.
func (b *Bot) merit(weapon *content.Weapon, distance fixed.Length, health int32) int32 {
	p := b.me
	ammo := weapon.Ammo
	plenty := p.Ammo[ammo] > ammo.Max()/4
	merit := int32(20)
	switch {
	case weapon.Blast > 0:
		merit = b.lobMerit(weapon)
	case weapon.Pierce > 0:
		merit = b.pierceMerit(weapon)
	case weapon.Pellets > 1 && p.Build.Has(content.Grapeshot) && distance < 7*fixed.One:
		merit = 76
	case weapon.Missile != nil && p.Build.Has(content.Sapper):
		merit = 66
	case weapon.Missile != nil && (health >= strong || p.Ammo[ammo] > ammo.Max()/2 && distance < 8*fixed.One):
		merit = 60
	case weapon.Pellets > 1 && distance < 5*fixed.One:
		merit = 50
	case weapon.Pellets > 1 && distance < 8*fixed.One && plenty:
		merit = 28
	case weapon.Bloom > 0 && plenty && distance < 11*fixed.One:
		merit = 44
	case !sim.PistolStart().Weapons.Has(weapon):
		merit = 5
	}
	if weapon == p.Hands.Next && merit > 0 {
		merit += 12 // a change takes time
	}
	return merit
}
