package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// Hash returns a digest of the whole state, and allocates nothing. Two worlds of one level that have the same hash play
// on alike. A test fails if a field is left out.
func (w *World) Hash() uint64 {
	const fnvOffset = 14695981039346656037
	d := digest(fnvOffset)
	d.options(&w.Options)
	fold(&d, w.Tick, w.Tally.Time)
	fold(&d, w.Outcome)
	fold(&d, w.dice)
	fold(&d, w.lead)
	d.flags(w.prompted...)
	d.flags(w.Keys[:]...)
	fold(&d, w.Links[:]...)
	fold(&d, len(w.Players), len(w.Enemies), len(w.Items), len(w.Missiles))
	for i := range w.Players {
		d.player(&w.Players[i])
	}
	for i := range w.Enemies {
		d.enemy(&w.Enemies[i])
	}
	for i := range w.Items {
		d.item(&w.Items[i])
	}
	for i := range w.Missiles {
		d.missile(&w.Missiles[i])
	}
	for i := range w.Waves {
		d.wave(&w.Waves[i])
	}
	d.machinery(w)
	return uint64(d)
}

// A digest is a running hash: FNV's step, a number at a time, with the high half mixed back in.
type digest uint64

func fold[N ~int | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint64](d *digest, numbers ...N) {
	const fnvPrime = 1099511628211
	for _, n := range numbers {
		*d = (*d ^ digest(n)) * fnvPrime
		*d ^= *d >> 32
	}
}

func (d *digest) flags(flags ...bool) {
	for _, set := range flags {
		if set {
			fold(d, 1)
		} else {
			fold(d, 0)
		}
	}
}

func (d *digest) name(name string) {
	for i := range len(name) {
		fold(d, name[i])
	}
}

func (d *digest) places(places ...fixed.Vec) {
	for _, v := range places {
		fold(d, v.X, v.Y)
	}
}

func (d *digest) cell(p level.Point) { fold(d, p.X, p.Y) }

func (d *digest) actor(a Actor) { fold(d, int32(a.Kind), a.Number) }

func (d *digest) options(o *Options) {
	fold(d, int64(o.Difficulty), o.Seed, int64(o.Peril))
	d.flags(o.Invulnerable, o.FriendlyFire, o.WithEnemies)
	fold(d, int32(o.Mode), o.KillLimit, int32(o.TimeLimit))
	for i := range o.Loadouts {
		d.loadout(&o.Loadouts[i])
	}
}

func (d *digest) loadout(l *Loadout) {
	fold(d, l.Health, l.Armour, l.Score, int32(l.Weapons))
	fold(d, l.Ammo[:]...)
	fold(d, uint64(l.Build), uint64(l.Purse))
	d.name(l.Weapon.String())
}

func (d *digest) body(b *Body) {
	d.places(b.Pos, b.Last, b.Shoved)
	fold(d, b.Angle)
	fold(d, b.Walked, b.Z, b.LastZ, b.Fall)
}

func (d *digest) player(p *Player) {
	h := &p.Hands
	d.body(&p.Body)
	d.loadout(&p.Loadout)
	d.member(&p.Member)
	d.knack(&p.Knack)
	d.places(p.Velocity)
	fold(d, p.Powers[:]...)
	d.name(h.Next.String())
	fold(d, int32(p.Seat), int32(h.Action), int32(h.Spread), int32(p.Pitch))
	fold(d, h.Elapsed, h.Duration, p.Scalding)
	d.flags(p.Using, h.Fire.Tapped, h.Fire.Held, h.Alt.Tapped, h.Alt.Held, h.Second)
	fold(d, h.Owed, int32(p.Kicking))
}

func (d *digest) enemy(e *Enemy) {
	d.body(&e.Body)
	fold(d, e.Dropped)
	d.actor(e.Target)
	fold(d, int32(e.Burning), int32(e.Frozen), e.Guilt, int32(e.Nemesis))
	fold(d, e.Remains)
	d.places(e.Goal, e.Waypoint)
	fold(d, e.Kind.Code, int32(e.State), e.Health, e.Phase, e.Post, e.Stop, e.Pattern, e.Volley)
	fold(d, e.Elapsed, e.Duration, e.Patience, e.Replan, e.Cooldown, e.Poise)
	fold(d, e.Mark.X, e.Mark.Y, e.Mark.Z, fixed.Length(e.Trait))
	d.actor(e.Subject)
	d.flags(e.Raised, e.Sees, e.Leftward, e.Called)
}

func (d *digest) wave(wave *Wave) {
	fold(d, wave.From.X, wave.From.Y, wave.From.Z, wave.Floor, wave.Radius, wave.Reach, wave.Stride)
	fold(d, wave.Damage)
	d.actor(wave.Owner)
}

func (d *digest) item(item *Item) {
	d.places(item.Pos)
	fold(d, item.Kind.Code, item.Damage, int32(item.Fuse), int32(item.Taken), int32(item.Missed))
	d.flags(item.Gone, item.Secret)
	fold(d, item.Fires, item.Awaits)
}

func (d *digest) missile(m *Missile) {
	d.name(m.Kind.Name)
	d.body(&m.Body)
	d.actor(m.Owner)
	d.actor(m.Past)
	d.name(m.Weapon.String())
	d.flags(m.Second, m.Weapon != nil)
	fold(d, m.Slope, m.Pace, m.Climb)
	fold(d, m.Pierced, int32(m.Lit))
}

func (d *digest) machinery(w *World) {
	for _, door := range w.Doors {
		d.cell(door.At)
		fold(d, door.Open, door.Last)
		fold(d, int32(door.Hold), door.Damage)
		d.flags(door.Passed)
	}
	for _, wall := range w.PushWalls {
		d.cell(wall.At)
		d.places(wall.Pos, wall.Last)
		fold(d, wall.Motion)
		d.flags(wall.Found)
	}
	for _, lift := range w.Lifts {
		d.cell(lift.At)
		fold(d, lift.Z, lift.Last, lift.Goal, fixed.Length(lift.Wait))
	}
	for _, s := range w.Switches {
		d.cell(s.At)
		d.flags(s.On)
	}
}
