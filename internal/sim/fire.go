package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const (
	leadRoom   = fixed.Half    // to each side of the aim, in which a missile finds the height of a target that is being led
	bladeWidth = fixed.One / 5 // to each side of the aim, so that a stab need not be exact
)

// Figures returns what a weapon's first or second trigger does in this player's hands. The rules read a weapon's row
// only through it, both when a shot leaves and when a missile lands.
func (p *Player) Figures(weapon *content.Weapon, second bool) content.Fire {
	f := *weapon.Trigger(second)
	if p.Has(content.Quicksilver) {
		f.Cycle, f.WindUp = (f.Cycle+1)/2, (f.WindUp+1)/2
	}
	if p.Build != 0 {
		p.tune(&f, second)
	}
	return f
}

// discharge lets one shot go from the weapon in hand.
func (w *World) discharge(p *Player, f *content.Fire) {
	w.tellOfWeapon(p, WeaponFired)
	if f.Recoil > 0 {
		w.shove(p.Actor(), p.Angle.Vec().Scale(-f.Recoil))
	}
	if p.Weapon.Melee() {
		w.stab(p, f)
		return
	}
	p.Ammo[p.Weapon.Ammo] -= f.Rounds
	w.onFire(p, f)
	for pellet := range f.Pellets {
		if a := p.Angle.Add(w.stray(p, f, pellet)); f.Missile != nil {
			w.send(p, f, a)
		} else {
			w.shootThrough(p, f, w.aimFor(p, a, f.Range, 0))
		}
	}
	p.Hands.Spread = min(p.Hands.Spread+f.Bloom, MaxBloom)
	w.makeNoise(p.Pos, p)
}

// stray returns how far a pellet leaves the aim. Each has its own slice of the spread, so a shotgun's pattern is even.
func (w *World) stray(p *Player, f *content.Fire, pellet int32) fixed.Turn {
	spread := f.Spread
	if f.Bloom > 0 {
		spread += p.Hands.Spread
	}
	slice := spread / fixed.Turn(f.Pellets)
	return slice*fixed.Turn(2*pellet+1-f.Pellets) + scatter(&w.dice, slice)
}

// send launches one of a player's missiles at a heading.
func (w *World) send(p *Player, f *content.Fire, a fixed.Angle) {
	m := missileAt(p.Eye(), a, f.Missile, p.Actor())
	m.Weapon, m.Second = p.Weapon, p.Hands.Second
	if f.Missile.Falls() {
		m.Arc, _ = w.lob(p, f, a)
	} else {
		m.Slope = w.aimFor(p, a, f.Range, f.Missile.Radius+leadRoom).slope
	}
	w.release(m)
}

// shootThrough fires one of a player's bullets or pellets, through as many bodies as it can pierce.
func (w *World) shootThrough(p *Player, f *content.Fire, r ray) {
	for range f.Pierce + 1 {
		hit := w.trace(r, 0, p.Actor())
		if !w.deliver(Event{Kind: Shot}, f, r, hit, blow{f.Damage, ByBullet, p.Actor(), r.from}) {
			return
		}
		r = w.beyond(r, hit)
	}
}

// reachFor returns what a player can touch straight ahead, with something of a width.
func (w *World) reachFor(p *Player, reach, width fixed.Length) (ray, impact) {
	r := w.aimFor(p, p.Angle, reach, width)
	r.reach = min(r.reach, r.stride(reach+BodyHeight))
	return r, w.trace(r, width, p.Actor())
}

func (w *World) stab(p *Player, f *content.Fire) {
	r, hit := w.reachFor(p, f.Range, bladeWidth)
	b := blow{f.Damage, ByBlow, p.Actor(), p.Pos}
	if hit.victim.IsEnemy() {
		if e := w.Enemy(hit.victim); e.unaware() && !e.Kind.Boss {
			b.damage, b.harm = b.damage*SneakFactor, BySneak
		}
	}
	w.deliver(Event{Kind: Stabbed}, f, r, hit, b)
}

// deliver lands a shot with all that its figures add, and reports whether it went into a body.
func (w *World) deliver(e Event, f *content.Fire, r ray, hit impact, b blow) bool {
	if f.Breaches && hit.Surface == OnShield {
		hit.Surface = OnMetal
	}
	w.land(e, r, hit, b)
	if hit.victim == Nobody || hit.Surface == OnShield {
		return false
	}
	if f.Shove < 0 {
		w.haul(hit.victim, w.Body(b.by).Pos, -f.Shove)
	} else {
		w.shove(hit.victim, r.dir.Scale(f.Shove))
	}
	return true
}

// beyond returns the rest of a ray, from the middle of the body that it has gone into.
func (w *World) beyond(r ray, hit impact) ray {
	through := r
	through.reach = max(w.Body(hit.victim).Pos.Sub(r.from).Dot(r.dir), hit.Distance)
	if w.cast(through).Surface != OnNothing {
		through.reach = hit.Distance
	}
	r.from, r.z, r.reach, r.past = r.at(through.reach), r.height(int64(through.reach)), max(r.reach-through.reach, 0), hit.victim
	return r
}
