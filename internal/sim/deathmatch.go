package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

const (
	// RespawnTime is the longest that a player lies in a deathmatch. Fire or use brings them back sooner.
	RespawnTime      = 4 * Second
	leastRespawnTime = Second * 3 / 2

	grudgeTime  = 4 * Second
	strandCheck = 5 * Second // how often a player is looked for who can no longer get to any start
)

// ReturnTime returns how long a pickup takes to come back in a deathmatch. The better it is, the longer.
func ReturnTime(pickup *content.Thing) Ticks {
	switch gift := &pickup.Gift; {
	case gift.Weapon != nil:
		return 10 * Second
	case gift.Armour > 0:
		return 30 * Second
	case gift.Power != content.NoPower:
		return gift.Power.Lasts() + 30*Second // so that nobody has it all the time
	}
	return 20 * Second
}

// Winner returns the player who has the most frags, or nil if the lead is shared.
func (w *World) Winner() *Player {
	var best *Player
	shared := false
	for i := range w.Players {
		switch p := &w.Players[i]; {
		case !p.Joined():
		case best == nil || p.Tally.Frags > best.Tally.Frags:
			best, shared = p, false
		case p.Tally.Frags == best.Tally.Frags:
			shared = true
		}
	}
	if shared {
		return nil
	}
	return best
}

// TimeLeft returns what remains of a deathmatch, if it has a limit of time.
func (w *World) TimeLeft() (left Ticks, limited bool) {
	o := &w.Options
	return max(o.TimeLimit-w.Tally.Time, 0), o.Mode == Deathmatch && o.TimeLimit > 0
}

// frag scores a death, and returns whom it is put down to. An accident counts for a rival who has just hurt the victim,
// so there is no escape in lava. Any other is a suicide, and a death by an enemy scores nothing.
func (w *World) frag(victim *Player, by Actor) Actor {
	if !w.Rivals(by, victim.Actor()) && victim.Grudge > 0 {
		by = victim.Attacker.Actor()
	}
	switch {
	case w.Rivals(by, victim.Actor()):
		w.Players[by.Number].Tally.Frags++
	case !by.IsEnemy():
		victim.Tally.Suicides++
		victim.Tally.Frags--
	}
	return by
}

// hitRadius returns how wide a player is to a shot. Rivals get the margin that a player has against an enemy.
func (w *World) hitRadius(shooter Actor, p *Player) fixed.Length {
	if w.Rivals(shooter, p.Actor()) {
		return PlayerRadius + HitMargin
	}
	return playerHitRadius
}

func (w *World) runDeathmatch() {
	w.restock()
	for i := range w.Players {
		if p := &w.Players[i]; w.Tick%strandCheck == Ticks(i) && p.Standing() && w.stranded(p) {
			w.bring(p, p)
		}
	}
	left, limited := w.TimeLeft()
	over := limited && left == 0
	for i := range w.Players {
		over = over || w.Options.KillLimit > 0 && w.Players[i].Tally.Frags >= w.Options.KillLimit
	}
	if over {
		e := Event{Kind: LevelWon, At: w.Leader().Pos}
		if winner := w.Winner(); winner != nil {
			e.At, e.Who = winner.Pos, winner.Actor()
		}
		w.Outcome = Won
		w.emit(e)
	}
}

// restock brings back the pickups that the level placed. What enemies drop comes after those, and does not come back.
func (w *World) restock() {
	items := w.Items
	for i := range w.Level.Things {
		if t := &w.Level.Things[i]; len(items) == 0 || t.Kind.Class == content.Enemy || !t.On(w.Options.Difficulty) {
			continue
		}
		item := &items[0]
		if items = items[1:]; !item.Gone || item.Awaits != 0 || item.Kind.Class != content.Pickup {
			continue
		}
		if item.Missed++; item.Missed >= ReturnTime(item.Kind) {
			item.Gone, item.Missed = false, 0
			w.emit(Event{Kind: ItemAppeared, At: item.Pos, Thing: item.Kind})
		}
	}
}

// stranded reports whether a player has got into a place that there is no way back from, as a level that was not made
// for deathmatch may have.
func (w *World) stranded(p *Player) bool {
	lost := true
	w.explore(p, func(at level.Point) bool {
		lost = !w.columns[w.index(at)].start
		return lost
	})
	return lost
}

func (w *World) respawn(p *Player) {
	fresh := newPlayer(w.Level, p.Seat, w.Options.Loadouts[p.Seat])
	fresh.Member, fresh.Score, fresh.Body, fresh.Using = p.Member, p.Score, p.Body, true
	*p = fresh
	w.placeAtStart(p)
	w.rise(p, p.Health, Nobody)
}

// placeAtStart puts a player at the start that is safest: unseen by any rival, and far from the nearest. Chance settles
// it between those that are nearly as good, so that nobody can wait at the next one.
func (w *World) placeAtStart(p *Player) {
	const far, luck, seenCost = 16 * fixed.One, 4 * fixed.One, 32 * fixed.One
	best, most := w.Level.Start, -4*seenCost
	for start := range w.Level.Starts {
		at, safety := Centre(start), far
		for i := range w.Players {
			if rival := &w.Players[i]; rival != p && rival.Standing() {
				distance := min(rival.Pos.Sub(at).Len(), far)
				if w.Clear(rival.Eye(), w.EyeAt(at)) {
					distance -= seenCost
				}
				safety = min(safety, distance)
			}
		}
		if safety += fixed.Length(w.dice.roll(int32(luck))); safety > most && !w.Blocked(start) {
			best, most = start, safety
		}
	}
	w.put(p, Centre(best))
	p.Angle, p.Pitch = w.outlook(p.Eye()), 0
}

// outlook returns the heading that has the longest view from a spot.
func (w *World) outlook(eye Spot) (best fixed.Angle) {
	const headings = 16
	longest := fixed.Length(0)
	for i := range fixed.Turn(headings) {
		a := fixed.East.Add(i * (fixed.Circle / headings))
		view := fixed.Length(0)
		for _, aside := range [...]fixed.Turn{-15 * fixed.Degree, 0, 15 * fixed.Degree} {
			view += w.Cast(eye, a.Add(aside), Sight).Distance
		}
		if view > longest {
			best, longest = a, view
		}
	}
	return best
}
