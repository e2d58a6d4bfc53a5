package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// fuseTime spaces the blasts of a chain of barrels, so that each is seen and heard.
const fuseTime = Second / 8

// Breakable reports whether the item is a solid prop that shots and blasts can now destroy.
func (b *Item) Breakable() bool { return !b.Gone && b.Kind.Breaks(b.Fires != 0) }

// blowsUp reports whether the prop ends in fire, as barrels and machines do, or only falls apart.
func (b *Item) blowsUp() bool { return b.Kind.Explodes || b.Fires != 0 }

func (b *Item) health() int32 {
	switch {
	case b.Kind.Explodes:
		return BarrelHealth
	case b.Fires != 0:
		return MachineHealth
	}
	return PropHealth
}

// dent damages a breakable item, and dooms it once it has had enough.
func (b *Item) dent(damage int32) {
	if topUp(&b.Damage, damage, b.health()); b.Damage < b.health() || b.Fuse != 0 {
		return
	}
	if b.Fuse = 1; b.blowsUp() {
		b.Fuse = fuseTime
	}
}

func (w *World) burnFuses() {
	for i := range w.Items {
		b := &w.Items[i]
		if b.Fuse == 0 {
			continue
		}
		if b.Fuse--; b.Fuse == 0 {
			if w.destroy(b); b.blowsUp() {
				w.makeNoise(b.Pos, w.nearestPlayer(b.Pos))
			}
		}
	}
}

func (w *World) destroy(prop *Item) {
	prop.Gone = true
	w.indexProps()
	switch {
	case prop.Kind.Explodes:
		w.explode(prop.Kind, w.EyeAt(prop.Pos), BarrelBlast, BarrelDamage, Nobody)
	case prop.Kind.Stuff == content.Unbreakable || prop.Fires != 0:
		w.emit(Event{Kind: Exploded, At: prop.Pos, Thing: prop.Kind})
	default:
		w.emit(Event{Kind: PropBroke, At: prop.Pos, Thing: prop.Kind})
	}
	if prop.Fires != 0 {
		w.deed(w.nearestPlayer(prop.Pos))
	}
	w.fireIfLast(prop.Fires, w.nearestPlayer(prop.Pos))
}

// wreck does a blast's damage to the props, lamps and cracked walls that feel it.
func (w *World) wreck(at Spot, felt func(Spot) int32) {
	for i := range w.Items {
		switch item := &w.Items[i]; {
		case item.Breakable():
			item.dent(felt(w.EyeAt(item.Pos)))
		case item.Kind.Snuffs() && !item.Gone && felt(w.flame(item)) >= LampHealth:
			w.snuff(item)
		}
	}
	for i := range w.Doors {
		if d := &w.Doors[i]; w.Level.At(d.At).Cracked() {
			const reach = fixed.Half + standOff // of the face that is nearest to the blast
			way := at.Sub(Centre(d.At))
			face := Centre(d.At).Add(fixed.Vec{X: clamp(way.X, -reach, reach), Y: clamp(way.Y, -reach, reach)})
			w.crack(d, felt(Spot{face, w.FloorAt(d.At) + EyeHeight}))
		}
	}
}

// crack damages a cracked wall, which is gone for good once it has had enough.
func (w *World) crack(d *Door, damage int32) {
	if topUp(&d.Damage, damage, WallHealth) > 0 && d.Damage == WallHealth {
		d.Open, d.Last, d.Hold = fixed.One, fixed.One, doorHold
		w.emit(Event{Kind: WallBroke, At: Centre(d.At), Material: w.Level.WallAround(d.At)})
	}
}

// flame returns where a lamp burns. One that hangs is let down three fifths of the height that its room has to spare.
func (w *World) flame(lamp *Item) Spot {
	spot, cell := Spot{lamp.Pos, w.Rest(lamp.Pos) + fixed.One*3/5}, w.Level.At(CellOf(lamp.Pos))
	if lamp.Kind.Hangs {
		if spot.Z += fixed.One / 4; !cell.Outdoors() {
			spot.Z += Altitude(cell.Loft) * 2 / 5
		}
	}
	return spot
}

// graze puts out the lamps that a shot has passed through. They are too slight to stop it.
func (w *World) graze(r ray, distance fixed.Length) {
	const radius = fixed.One / 7
	for k := r.walk(); k.entered <= int64(distance); k.advance() {
		n := w.tile(k.cell).lamp
		if n == 0 {
			continue
		}
		flame := w.flame(&w.Items[n-1])
		offset := flame.Sub(r.from)
		ahead := offset.Dot(r.dir)
		if ahead > 0 && ahead <= distance+radius && offset.Dot(r.dir.Right()).Abs() < radius && (r.height(int64(ahead))-flame.Z).Abs() < radius {
			w.snuff(&w.Items[n-1])
		}
	}
}

func (w *World) snuff(lamp *Item) {
	lamp.Gone = true
	w.tile(CellOf(lamp.Pos)).lamp = 0
	w.emitAt(w.flame(lamp).Z, Event{Kind: PropBroke, At: lamp.Pos, Thing: lamp.Kind})
}
