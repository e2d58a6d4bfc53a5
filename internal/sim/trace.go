package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// An impact is where a shot ended, and whom or what it struck.
type impact struct {
	Hit
	victim Actor
	barrel *Item
}

func (i impact) struck() bool { return i.victim != Nobody || i.barrel != nil }

// A target is something that a shot can harm: an upright cylinder, as tall as a body.
type target struct {
	at        fixed.Vec
	z, radius fixed.Length
	victim    Actor
	barrel    *Item
}

// targetsAlong visits the barrels and living bodies near a ray, but for its shooter.
func (w *World) targetsAlong(r ray, shooter Actor, visit func(target)) {
	for i := range w.Players {
		if p := &w.Players[i]; p.Actor() != shooter && !w.spares(shooter, p.Actor()) && w.present(p.Actor()) {
			visit(target{at: p.Pos, z: p.Z, radius: w.hitRadius(shooter, p), victim: p.Actor()})
		}
	}
	for d := fixed.Length(0); d < r.reach+fixed.One; d += fixed.One {
		w.enemiesNear(r.at(min(d, r.reach)), func(who Actor, e *Enemy) {
			if who != shooter && e.Alive() {
				visit(target{at: e.Pos, z: e.Z, radius: e.breed().Radius + HitMargin, victim: who})
			}
		})
	}
	for k := r.walk(); k.entered <= int64(r.reach); k.advance() {
		if prop := w.tile(k.cell).prop; prop != 0 && w.Items[prop-1].Breakable() {
			barrel := &w.Items[prop-1]
			visit(target{at: barrel.Pos, z: w.FloorAt(k.cell), radius: barrelHitRadius, barrel: barrel})
		}
	}
}

// trace follows a shot of some thickness to the first wall, barrel or living body that is not its shooter.
func (w *World) trace(r ray, thickness fixed.Length, shooter Actor) impact {
	best := impact{Hit: w.cast(r), victim: Nobody}
	r.reach = best.Distance
	w.targetsAlong(r, shooter, func(t target) {
		t.radius += thickness
		if d, ok := w.meetTarget(r, t); ok && d < best.Distance && (r.past == Nobody || t.victim != r.past) {
			best = impact{Hit{At: r.at(d), Z: r.height(int64(d)), Distance: d, Surface: OnMetal}, t.victim, t.barrel}
		}
	})
	if best.victim != Nobody {
		best.Surface = w.hide(best.victim, r.from.Sub(r.dir))
	} else if best.barrel != nil && best.barrel.Kind.Stuff == content.Timber {
		best.Surface, best.Material = OnTimber, content.Wood
	}
	return best
}

const (
	playerHitRadius = fixed.One / 4 // less than the body, so that a near miss is a miss
	barrelHitRadius = fixed.One / 3
)

// meetTarget returns the distance at which a ray enters a target that lies ahead of it, by its side or by either end.
func (w *World) meetTarget(r ray, t target) (fixed.Length, bool) {
	offset := t.at.Sub(r.from)
	ahead, aside := offset.Dot(r.dir), offset.Dot(r.dir.Right())
	if ahead <= 0 || aside.Abs() >= t.radius {
		return 0, false
	}
	half := fixed.Root(t.radius.Squared() - aside.Squared())
	entry := int64(max(ahead-half, 0))
	if z, inside := r.height(entry), clamp(r.height(entry), t.z, t.z+BodyHeight); z != inside {
		if r.slope == 0 || (inside > z) != (r.slope > 0) || r.crosses(inside) > int64(ahead+half) {
			return 0, false
		}
		entry = r.crosses(inside)
	}
	// A target is wider than its body, so it may poke through a corner that the shot cannot pass.
	nearest := max(min(ahead, r.reach-standOff), 0)
	z := r.height(int64(nearest))
	return fixed.Length(entry), entry < int64(r.reach) && w.Clear(Spot{r.at(nearest), z}, Spot{t.at, clamp(z, t.z+standOff, t.z+BodyHeight)})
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
	case w.Enemy(who).sparks():
		return OnMetal
	}
	return OnFlesh
}
