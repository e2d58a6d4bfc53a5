package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// The figures of a kick.
const (
	KickTime      = Second * 5 / 6 // from one to the next
	KickLands     = Second / 10    // after it begins
	KickDamage    = 8
	KickReach     = 5 * fixed.One / 4
	KickShove     = 5 * fixed.Half
	ShieldStagger = Second * 3 / 2

	bootWidth = fixed.One / 4 // to each side of the aim
)

// useLeg begins a kick, or carries one on. It leaves the hands free.
func (w *World) useLeg(p *Player, c Cmd) {
	countDown(&p.Kicking)
	switch {
	case c.Kick && p.Kicking == 0:
		p.Kicking = KickTime
		w.emit(Event{Kind: KickBegan, At: p.Pos, Who: p.Actor()})
	case p.Kicking == KickTime-KickLands:
		w.kick(p)
	}
}

func (w *World) kick(p *Player) {
	r, hit := w.reachFor(p, KickReach, bootWidth)
	b := blow{KickDamage, ByBlow, p.Actor(), p.Pos}
	rolls := hit.barrel != nil && hit.barrel.Kind.Original() == content.Barrel
	if rolls {
		b.damage = 0
	}
	w.land(Event{Kind: Kicked}, r, hit, b)
	switch {
	case rolls:
		w.roll(hit.barrel, p)
	case hit.Surface == OnShield:
		w.shove(hit.victim, r.dir.Scale(KickShove/2))
		w.stagger(hit.victim, ShieldStagger)
	case hit.victim != Nobody:
		w.shove(hit.victim, r.dir.Scale(KickShove))
		w.stagger(hit.victim, staggerTime)
	}
	w.onKick(p, p.Angle)
}

// roll sends a barrel tumbling. It bursts before long wherever it has got to, so it never comes to stand in a way.
func (w *World) roll(barrel *Item, p *Player) {
	const hop = fixed.One / 48
	m := missileAt(Spot{barrel.Pos, w.Rest(barrel.Pos) + fixed.One/8}, p.Angle, content.Keg, p.Actor())
	m.Arc = Arc{Pace: perTick(content.Keg.Speed), Climb: hop}
	w.release(m)
	barrel.Gone, barrel.Fuse = true, 0
	w.indexProps()
	w.fireIfLast(barrel.Fires, p)
}
