package prove

import (
	"cmp"
	"fmt"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// assignBlame carries the survey on past each obstacle, by the ways that pass the fewest. Ledges come last, since most
// are meant, and of those the lowest first: that is the likeliest to have been meant as a step.
func (p *proof) assignBlame() {
	p.blame, p.ledges = slices.Repeat([]int32{none}, len(p.level.Cells)), map[int32]ledge{}
	for ledges := p.spreadBlame(slices.Clone(p.survey.visited), nil); len(ledges) > 0; {
		slices.SortStableFunc(ledges, func(a, b ledge) int { return cmp.Compare(a.short, b.short) })
		var beyond []ledge
		for _, e := range ledges {
			if p.blame[e.to] != none {
				continue
			}
			if p.blame[e.to] = p.blame[e.from]; p.blame[e.to] == none {
				p.blame[e.to], p.ledges[e.to] = e.to, e
			}
			beyond = p.spreadBlame([]int32{e.to}, beyond)
		}
		ledges = beyond
	}
}

// spreadBlame goes on from some cells as far as heights allow, and appends the ledges that it comes to.
func (p *proof) spreadBlame(wave []int32, ledges []ledge) []ledge {
	l, s := p.level, p.survey
	for beyond := []int32(nil); len(wave) > 0; wave, beyond = beyond, wave[:0] {
		for n := 0; n < len(wave); n++ {
			cell := wave[n]
			if s.tiles[cell] == handle {
				continue
			}
			if far := l.Index(l.Cells[cell].Destination); l.Cells[cell].Teleports && s.cost[far] == Never && p.blame[far] == none {
				p.blame[far], wave = p.culprit(cell, cell), append(wave, far)
			}
			for i, step := range level.Sides() {
				at := l.Point(cell).Add(step)
				switch next := l.Index(at); {
				case !l.Inside(at) || s.cost[next] != Never || p.blame[next] != none || s.ground[next] == solid:
				case !has(s.ways[cell].out, i):
					ledges = append(ledges, p.ledgeBetween(cell, next))
				case p.obstacle(next):
					p.blame[next], beyond = p.culprit(cell, next), append(beyond, next)
				default:
					p.blame[next], wave = p.culprit(cell, next), append(wave, next)
				}
			}
		}
	}
	return ledges
}

// culprit returns the first thing in the way of a cell that is come to from its neighbour.
func (p *proof) culprit(from, to int32) int32 {
	switch {
	case p.blame[from] != none:
		return p.blame[from]
	case p.survey.tiles[from] == pad && !p.survey.sealed, p.survey.sends(from):
		return from
	}
	return to
}

func (p *proof) obstacle(cell int32) bool {
	t := p.survey.tiles[cell]
	return t == solid || t == secret || t == doorway && lockOf(&p.level.Cells[cell]) != 0
}

// awaited returns the lock that keeps the player from a cell, if the level has a key or switch for that lock. Then the
// fault is that the key or switch cannot be reached, and there is no need to report all that lies behind it.
func (p *proof) awaited(at level.Point) (lock, bool) {
	culprit := p.blame[p.level.Index(at)]
	if _, isLedge := p.ledges[culprit]; culprit == none || isLedge {
		return 0, false
	}
	needs := lockOf(&p.level.Cells[culprit])
	return needs, p.hasOpener[needs]
}

// checkReach reports each exit, key, switch, secret and needed enemy that cannot be reached.
func (p *proof) checkReach() {
	barsExit := p.checkExits()
	checkOpener := func(at level.Point, opens lock, name string) {
		if barsExit[opens] {
			p.needs(at, name, ", so the exit cannot be reached")
		} else {
			p.needs(at, name, "")
		}
	}
	for _, at := range p.switches {
		checkOpener(at, lock(p.level.At(at).Link), "the switch")
	}
	for _, t := range p.things {
		if key := t.Kind.Key; key != content.NoKey {
			checkOpener(t.At, keyLock(key), "the "+key.String()+" key")
		}
		if t.Kind.Class == content.Enemy && p.level.Exit == level.Clear && !p.canFight(t.At) && !p.excused(t.At) {
			p.needs(t.At, "the enemy ("+t.Kind.String()+")", ", so the exit never opens")
		}
	}
	for _, wall := range p.walls {
		p.checkSecret(wall)
	}
}

func (p *proof) excused(at level.Point) bool {
	_, locked := p.awaited(at)
	return locked
}

// canFight reports whether an enemy's cell can be reached, or is a push-wall's rest with a way up to it.
func (p *proof) canFight(at level.Point) bool {
	if _, isRest := p.restOf[at]; isRest {
		for i, step := range level.Sides() {
			if from := at.Sub(step); p.reached(from) && p.survey.tileAt(from) != handle && has(p.survey.ways[p.level.Index(from)].out, i) {
				return true
			}
		}
		return false
	}
	return p.reached(at)
}

// checkExits returns the locks that stand between the player and every exit, one behind another.
func (p *proof) checkExits() (bars [numLocks]bool) {
	if len(p.exits)+len(p.survey.wins) == 0 {
		p.fail(p.level.Start, "the level has no exit; put an exit switch (X) in a wall, or an exit pad (E) on the floor")
	}
	_, canLeave := p.survey.Exit(false)
	for _, exit := range p.exits {
		switch {
		case p.reached(exit):
		case p.excused(exit):
			needs, locked := p.awaited(exit)
			for ; locked && !canLeave && !bars[needs]; needs, locked = p.awaited(p.openers[needs]) {
				bars[needs] = true
			}
		case p.level.At(exit).SecretExit:
			p.needs(exit, "the secret exit", "")
		case !canLeave:
			p.needs(exit, "the exit", "")
		case !p.besideExit(exit):
			cause, remedy := p.explain(exit)
			p.warn(exit, "this exit %s, though another can be reached; %s", cause, remedy)
		}
	}
	return bars
}

// besideExit reports whether an exit is only the far part of a wide pad.
func (p *proof) besideExit(exit level.Point) bool {
	culprit := p.blame[p.level.Index(exit)]
	return culprit != none && p.survey.tiles[culprit] == pad && p.level.At(exit).Shape == level.ExitPad
}

func (p *proof) checkSecret(wall level.Point) {
	switch front := sim.PushedFrom(p.level, wall); {
	case p.reached(wall) || front == wall: // one that cannot move has been reported
	case !sim.Walkable(p.level.At(front).Shape):
		p.fail(wall, "this push-wall is pushed from %s, where nobody can stand; change the way that it slides",
			p.source.Name(front))
	case p.blame[p.level.Index(wall)] == p.level.Index(wall) && !p.excused(front):
		p.fail(wall, "this push-wall is pushed from %s, which cannot be reached; change the way that it slides, or clear that cell",
			p.source.Name(front))
	case !p.excused(front):
		p.needs(front, "the place to push the secret wall", "")
	}
}

// needs reports something that must be reached, if it cannot be.
func (p *proof) needs(at level.Point, name, consequence string) {
	if p.reached(at) || p.stalled(at) {
		return
	}
	where, culprit := at, p.blame[p.level.Index(at)]
	if _, isLedge := p.ledges[culprit]; isLedge {
		where = p.level.Point(culprit)
	} else if culprit != none {
		if wall, isRest := p.restOf[p.level.Point(culprit)]; isRest {
			p.fail(wall, "this push-wall comes to rest at %s, where it cuts off %s at %s%s; change its distance, or widen the way",
				p.source.Name(p.level.Point(culprit)), name, p.source.Name(at), consequence)
			return
		}
	}
	cause, remedy := p.explain(at)
	p.fail(where, "%s at %s %s%s; %s", name, p.source.Name(at), cause, consequence, remedy)
}

// stalled reports whether a cell lies behind the door of a link that never fires, though nothing that would fire it is
// out of reach. Then the fault is in what those wait for, which checkLinks reports.
func (p *proof) stalled(at level.Point) bool {
	needs, locked := p.awaited(at)
	return locked && needs < firstKey && !p.survey.finds(needs) && !slices.ContainsFunc(p.ends, func(end level.LinkEnd) bool {
		return end.Fires && lock(end.Link) == needs && end.OnMap && !p.reached(end.At)
	})
}

// explain says why a cell cannot be reached, and what would mend that.
func (p *proof) explain(at level.Point) (cause, remedy string) {
	culprit := p.blame[p.level.Index(at)]
	if culprit == none {
		return "cannot be reached", "it is walled in, so open a way to it"
	}
	if e, isLedge := p.ledges[culprit]; isLedge {
		return p.explainLedge(e)
	}
	c, where := &p.level.Cells[culprit], p.source.Name(p.level.Point(culprit))
	_, isRest := p.restOf[p.level.Point(culprit)]
	switch {
	case c.Shape == level.Door && p.hasOpener[lockOf(c)]:
		return fmt.Sprintf("lies behind the %s at %s", doorName(c), where), "put " + p.opener(c) + " on the near side"
	case c.Shape == level.Door:
		return fmt.Sprintf("cannot be reached, because nothing opens the %s at %s", doorName(c), where), "add a " + openerName(c)
	case c.Shape == level.PushWall:
		return "cannot be reached, because the push-wall at " + where + " does not move from this side",
			"change the way that it slides"
	case isRest:
		return "cannot be reached once a push-wall rests at " + where, "change its distance, or widen the way"
	case p.survey.sends(culprit):
		return "cannot be reached, because the teleporter at " + where + " is in the way", "make a way round it"
	case c.Teleports:
		return "cannot be reached, because the teleporter at " + where + " never starts", fmt.Sprintf("have something fire link %d", c.Link)
	case p.survey.tiles[culprit] == pad:
		return "cannot be reached, because the exit pad at " + where + " ends the level first", "make a way round the pad"
	}
	i := slices.IndexFunc(p.things, func(t level.Thing) bool { return t.Kind.Solid && t.At == p.level.Point(culprit) })
	if i < 0 { // it lies beyond a floor that has yet to move
		return "cannot be reached", "open a way to " + where
	}
	prop := p.things[i]
	return fmt.Sprintf("cannot be reached, because the %s at %s is in the way", prop.Kind, where), "move the " + prop.Kind.String()
}

func doorName(door *level.Cell) string {
	if door.Lock != content.NoKey {
		return door.Lock.String() + " door"
	}
	return fmt.Sprintf("door of link %d", door.Link)
}

// opener names what the level has to open a door with.
func (p *proof) opener(door *level.Cell) string {
	if door.Lock == content.NoKey && !p.hasOpener[timedLock(door.Link)] { // which only a switch does
		return fmt.Sprintf("what fires link %d", door.Link)
	}
	return "the " + openerName(door)
}

func openerName(door *level.Cell) string {
	if door.Lock != content.NoKey {
		return door.Lock.String() + " key"
	}
	return fmt.Sprintf("switch of link %d", door.Link)
}
