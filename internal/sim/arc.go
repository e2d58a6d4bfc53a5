package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// An Arc is the flight of a missile that falls, in tiles a tick. The zero Arc is that of one which lies still.
type Arc struct {
	Pace  fixed.Length // along the ground
	Climb fixed.Length
}

const (
	arcGravity = gravity / 2 // less than a body's, so that an arc hangs long enough to be followed by eye
	fastestArc = fixed.Half
	leastHop   = 4 * arcGravity // a bounce that would be weaker is the last
)

// lob returns the arc on which a player throws a missile at a heading. It is to the nearest enemy that way that any arc
// can reach, seen or not, so nobody has to judge a range. Failing that, it is to the place that they look at.
func (w *World) lob(p *Player, f *content.Fire, a fixed.Angle) (best Arc, mark Actor) {
	looking := ray{from: p.Pos, dir: a.Vec(), reach: f.Range, z: p.Eye().Z, slope: p.Pitch}
	only := w.trace(looking, 0, p.Actor()) // whatever is under the crosshair goes before all else
	nearest, above := f.Range, EyeHeight
	if f.Missile.Senses > 0 {
		above = standOff // a mine is for their feet
	}
	w.targetsAlong(looking, p.Actor(), func(t target) {
		offset := t.at.Sub(p.Pos)
		ahead := offset.Dot(looking.dir)
		inLane := ahead > 0 && ahead < nearest && offset.Dot(looking.dir.Right()).Abs() < t.radius+leadRoom
		if !inLane || w.Friends(p.Actor(), t.victim) || t.barrel != only.barrel || only.struck() && t.victim != only.victim {
			return
		}
		if arc, ok := w.arcTo(p.Eye(), Spot{looking.at(ahead), t.z + above}, f.Missile); ok {
			best, mark, nearest = arc, t.victim, ahead
		}
	})
	if nearest == f.Range {
		best, _ = w.arcTo(p.Eye(), w.lookedAt(looking), f.Missile)
	}
	return best, mark
}

// lookedAt returns where a throw with no target is to come down: on what a ray meets or, if that is nothing
// or low cover, on the ground well along it.
func (w *World) lookedAt(r ray) Spot {
	r.reach = r.reach * 2 / 3
	hit := w.cast(r)
	if hit.Surface == OnNothing && r.slope == 0 || hit.Surface == OnWall && w.Level.At(hit.Cell).Rise > 0 {
		for d := r.reach; d > hit.Distance-fixed.Half; d -= fixed.One {
			if cell := CellOf(r.at(d)); !w.Blocked(cell) {
				return Spot{r.at(d), w.FloorAt(cell) + standOff}
			}
		}
	}
	return hit.clearOf()
}

// Lobbed returns whom a missile that falls would be thrown at, if a player fired one now, or Nobody.
func (w *World) Lobbed(s Seat, f *content.Fire) Actor {
	_, mark := w.lob(w.Player(s), f, w.Player(s).Angle)
	return mark
}

// arcTo returns an arc between two spots, and whether it is clear. It tries the missile's own speed, then flatter arcs
// for a low ceiling, then higher ones for cover.
func (w *World) arcTo(from, to Spot, kind *content.Missile) (own Arc, ok bool) {
	distance := to.Sub(from.Vec).Len()
	for i, share := range [...]int32{100, 140, 200, 70, 50, 35, 25} {
		ticks := distance/perTick(percent(kind.Speed, share)) + 1
		arc := Arc{Pace: distance / ticks, Climb: clamp((to.Z-from.Z)/ticks+arcGravity*(ticks+1)/2, -fastestArc, fastestArc)}
		if w.arcClear(from, to.Sub(from.Vec).Resize(fixed.One), arc, ticks) {
			return arc, true
		}
		if i == 0 {
			own = arc
		}
	}
	return own, false
}

// arcClear reports whether a flight meets nothing for some ticks.
func (w *World) arcClear(from Spot, dir fixed.Vec, arc Arc, ticks fixed.Length) bool {
	const stride = 4 // ticks that are taken as one straight line, which the arc is never a hair away from
	last := from
	for t := fixed.Length(0); t < ticks; {
		t = min(t+stride, ticks)
		next := Spot{from.Add(dir.Scale(arc.Pace * t)), from.Z + arc.Climb*t - arcGravity*t*(t+1)/2}
		if !w.Clear(last, next) {
			return false
		}
		last = next
	}
	return true
}

// tumble moves a missile that falls for a tick, and reports whether it is still there.
func (w *World) tumble(m *Missile, f *content.Fire) bool {
	if m.Lit > 0 {
		m.Lit++
	}
	here, mine := Spot{m.Pos, m.Z}, m.Kind.Senses > 0
	switch spent := m.Lit > m.Kind.Fuse; {
	case spent && mine: // its owner has long forgotten it, so it dies quietly
		return false
	case spent, mine && m.Arc == Arc{} && w.trips(m):
		w.burst(m, f, here)
		return false
	case m.Arc == Arc{}:
		if lift := w.LiftAt(CellOf(m.Pos)); lift != nil {
			m.Z = lift.Z + standOff
		}
		return true
	}
	m.Climb = max(m.Climb-arcGravity, -fastestArc)
	run := max(m.Pace, m.Climb.Abs()/steepest+1)
	r := ray{from: m.Pos, dir: m.Angle.Vec(), reach: run, z: m.Z, slope: slope(m.Climb, run)}
	hit := impact{Hit: w.cast(r)}
	if !mine {
		hit = w.trace(r, m.Kind.Radius, m.Owner)
	}
	switch {
	case hit.struck():
		return w.strikeWith(m, f, r, hit)
	case hit.Surface != OnNothing:
		w.bounce(m, hit.Hit)
	default:
		m.Pos, m.Z = hit.At, hit.Z
	}
	m.Walked += m.Pace
	return m.Z < highest && w.Level.Inside(CellOf(m.Pos))
}

// bounce turns a missile back from a surface, and lights its fuse.
func (w *World) bounce(m *Missile, hit Hit) {
	at, kept := hit.clearOf(), m.Kind.Bounce
	m.Pos, m.Z, m.Lit = at.Vec, at.Z, max(m.Lit, 1)
	m.Pace = percent(m.Pace, kept)
	if hit.Surface == OnFloor || hit.Surface == OnCeiling {
		m.Climb = -percent(m.Climb, kept)
	} else {
		dir := m.Angle.Vec()
		m.Angle = dir.Sub(hit.Normal.Scale(2 * dir.Dot(hit.Normal))).Angle()
	}
	m.Pace = max(m.Pace, 1) // only a floor can bring it to rest
	what := MissileBounced
	if hit.Surface == OnFloor && m.Climb < leastHop {
		if m.Arc = (Arc{}); m.Kind.Senses > 0 {
			what = MineArmed
		}
	}
	w.emitAt(m.Z, Event{Kind: what, At: m.Pos, Who: m.Owner, Missile: m.Kind})
}

// trips reports whether anybody that a mine's owner could shoot is near it, and in its sight.
func (w *World) trips(m *Missile) (near bool) {
	for _, dir := range [...]fixed.Vec{{X: fixed.One}, {X: -fixed.One}, {Y: fixed.One}, {Y: -fixed.One}} {
		w.targetsAlong(ray{from: m.Pos, dir: dir, reach: m.Kind.Senses}, m.Owner, func(t target) {
			near = near || t.barrel == nil && t.at.Within(m.Kind.Senses, m.Pos) && (t.z-m.Z).Abs() < m.Kind.Senses &&
				w.Clear(Spot{m.Pos, m.Z}, Spot{t.at, t.z + EyeHeight})
		})
	}
	return near
}
