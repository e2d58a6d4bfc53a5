package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// Package prove shows that a level can be won from every state that one player can get into. In co-op, each player is
// kept in such a state: somewhere that a lone player could be, with all that has happened having happened. Walking keeps
// that true, over any drop or teleporter. Only a deed, which changes the level for good, can make it false, and only for
// those who did not do it. So after each deed, whoever its doer cannot walk to is brought along.

// Leader returns the player whom the others are brought to: the last to do a deed, unless they have fallen or gone.
func (w *World) Leader() *Player {
	best := w.Player(w.lead)
	for i := range w.Players {
		if p := &w.Players[i]; p.Standing() && !best.Standing() || p.Fallen() && best.Presence != Here {
			best = p
		}
	}
	return best
}

// deed notes that a player has changed the level for good.
func (w *World) deed(doer *Player) {
	if w.changed = true; doer.Presence == Here {
		w.lead = doer.Seat
	}
}

// gather brings along those whom a deed has left behind.
func (w *World) gather() {
	changed := w.changed
	if w.changed = false; !changed || len(w.Players) == 1 || w.Options.Mode != Coop || w.Outcome != Playing {
		return
	}
	leader, sought := w.Player(w.lead), Seats(0)
	for i := range w.Players {
		if p := &w.Players[i]; p.Joined() {
			sought = sought.With(p.Seat)
		}
	}
	w.explore(leader, func(at level.Point) bool {
		for i := range w.Players {
			if CellOf(w.Players[i].Pos) == at {
				sought &^= 1 << i
			}
		}
		return sought != 0
	})
	for i := range w.Players {
		if p := &w.Players[i]; sought.Has(p.Seat) {
			w.bring(p, leader)
		}
	}
}

func (w *World) bring(p, to *Player) {
	from := p.Eye()
	if w.placeSafely(p, to); p.Presence == Here {
		p.Protected = ProtectionTime
		w.emit(Event{Kind: Gathered, At: p.Pos, From: from.Vec, FromZ: from.Z, Who: p.Actor(), By: to.Actor()})
	}
}

// clearFriends brings to the leader those who are turning a push-wall back, so that the next push works and nobody can
// keep a way shut by standing still.
func (w *World) clearFriends(wall *PushWall, inTheWay func(*Player) bool) {
	leader := w.Leader()
	for i := range w.Players {
		p := &w.Players[i]
		if wall.Motion == Sliding && p.Presence == Here && w.Friends(p.Actor(), leader.Actor()) && inTheWay(p) && !inTheWay(leader) {
			w.bring(p, leader)
		}
	}
}

// explore visits the cells that a player can get to as things stand, with no deed on the way, while there is more to seek.
func (w *World) explore(p *Player, visit func(level.Point) (more bool)) {
	s, held, more := &w.search, w.openers(false), true
	w.fenceOffDeeds()
	found := s.queue[:0]
	enter := func(cell int32) {
		if more && !s.reached(cell) {
			s.marks[cell], found, more = s.mark, append(found, cell), visit(w.point(cell))
		}
	}
	start := w.index(CellOf(p.Pos))
	s.marks[start] = 0 // it may have been fenced off
	enter(start)
	for i := 0; more && i < len(found); i++ {
		switch from, at := found[i], w.point(found[i]); {
		case w.Teleports(at):
			enter(w.index(w.Level.At(at).Destination))
		case from != 0 && (w.tiles[from].shape != level.ExitPad || !w.ExitOpen()):
			for _, step := range w.steps() {
				if w.leads(from, from+step, &held) {
					enter(from + step)
				}
			}
		}
	}
}

// leads reports whether someone who has these openers can go from a tile to the next, if only one way.
func (w *World) leads(from, to int32, held *openers) bool {
	open := w.yields(to, held) || w.Teleports(w.point(to))
	return open && w.tiles[to].block == 0 && (w.flat || w.footing(from).LeadsTo(w.footing(to)))
}

// fenceOffDeeds begins a search that keeps out of the cells that cannot be entered without a deed.
func (w *World) fenceOffDeeds() {
	s := &w.search
	s.begin()
	for i := 0; w.Options.Mode == Coop && i < len(w.Level.Triggers); i++ {
		t := &w.Level.Triggers[i]
		for y := t.From.Y; y <= t.To.Y && !w.Links.Fired(t.Fires); y++ {
			for x := t.From.X; x <= t.To.X; x++ {
				if at := (level.Point{X: x, Y: y}); t.Covers(at) {
					s.marks[w.index(at)] = s.mark
				}
			}
		}
	}
	for i := range w.Items {
		item := &w.Items[i]
		key, fires := item.Kind.Key != content.NoKey && !w.Keys[item.Kind.Key], item.Fires != 0 && !w.Links.Fired(item.Fires)
		if !item.Gone && (key || fires) {
			s.marks[w.index(CellOf(item.Pos))] = s.mark
		}
	}
}

// placeSafely puts a player where they come into the game, looking level: in co-op, near a friend.
func (w *World) placeSafely(p, friend *Player) {
	if w.Options.Mode == Deathmatch {
		w.placeAtStart(p)
		return
	}
	const steps = 8
	best, least := friend.Pos, int32(everywhere)
	w.fenceOffDeeds()
	for _, cell := range w.floodOn(CellOf(friend.Pos), steps, func(from, cell int32) bool {
		return w.tiles[cell].shape == level.Floor && !w.blocked(&w.tiles[cell]) && w.joins(from, cell) && !w.Teleports(w.point(cell))
	}) {
		if at := w.point(cell); w.tiles[cell].shape == level.Floor && !w.Blocked(at) {
			if risk := w.riskAt(Centre(at), p, friend); risk < least {
				best, least = Centre(at), risk
			}
		}
	}
	w.put(p, best)
	p.Angle, p.Pitch = friend.Angle, 0
}

// riskAt weighs a place for a player to appear in. The best is just behind the friend, on firm ground, and clear of
// enemies and of everybody else.
func (w *World) riskAt(at fixed.Vec, p, friend *Player) int32 {
	cell, offset := CellOf(at), at.Sub(friend.Pos)
	risk := (offset.Len() * 4).Floor()
	add := func(so bool, weight int32) {
		if so {
			risk += weight
		}
	}
	add(w.Level.At(cell).Floor.Harmful(), 1000)
	add(w.LiftAt(cell) != nil, 40)
	add(!w.Sees(at, friend.Pos), 12)
	add(offset.Dot(friend.Angle.Vec()) > fixed.Half, 6)
	for i := range w.Players {
		other := &w.Players[i]
		add(other != p && other.Presence == Here && other.Pos.Within(2*PlayerRadius+touch, at), 30)
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && e.Pos.Within(3*fixed.One, at) {
			add(true, 10)
			add(e.Pos.Within(fixed.One, at), 200)
		}
	}
	return risk
}

// spreadOut gives each player a place of their own as a level begins.
func (w *World) spreadOut() {
	for i := range w.Players {
		if i > 0 || w.Options.Mode == Deathmatch {
			w.placeSafely(&w.Players[i], &w.Players[0])
		}
	}
}
