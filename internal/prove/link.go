package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// warnOfLinks finds the links that nothing fires, and those that nothing answers. Doors and switches are warnOfLocks's.
func (p *proof) warnOfLinks() {
	for _, end := range p.ends {
		switch {
		case end.Fires && !p.answered[end.Link] && end.What != "switch":
			p.warnAt(end, "nothing answers link %d, which this %s fires; give the link to a door, a goal or an answer", end.Link, end.What)
		case end.Fires || p.fired[end.Link] || end.What == "goal":
		case end.What != "door" || p.level.At(end.At).Shuts != 0:
			p.warnAt(end, "nothing fires link %d, which this %s waits for; add a switch or a trigger that does", end.Link, end.What)
		}
	}
}

// warnOfWalkovers finds an answer that wins the level or counts down as it starts, because this difficulty leaves its
// group empty.
func (p *proof) warnOfWalkovers() {
	for i, a := range p.level.Answers {
		inGroup := func(t level.Thing) bool { return t.Fires == a.Link && t.Kind.Class != content.Pickup }
		does := "starts its countdown at the level's start"
		if a.Wins {
			does = "wins the level at its start"
		}
		if (a.Wins || a.Countdown != 0) && slices.ContainsFunc(p.level.Things, inGroup) && !slices.ContainsFunc(p.things, inGroup) {
			p.warnAt(level.LinkEnd{Table: "answer", Index: i}, "this answer %s, "+
				"since the group that fires link %d is empty; put one of it on every difficulty", does, a.Link)
		}
	}
}

func (p *proof) warnAt(end level.LinkEnd, format string, args ...any) {
	problem := p.source.ErrorAtEnd(end, format, args...)
	problem.Warning = true
	p.problems = append(p.problems, problem)
}

func (p *proof) failAt(end level.LinkEnd, format string, args ...any) {
	p.problems = append(p.problems, p.source.ErrorAtEnd(end, format, args...))
}

// checkLinks reports what should fire a link and cannot be reached, and then any link that can never fire.
func (p *proof) checkLinks() {
	if !p.survey.reacts {
		return
	}
	for _, t := range p.things {
		switch {
		case t.Awaited() && t.Kind.Key == content.NoKey:
			p.needs(t.At, "the "+t.Kind.String()+" that fires a link", "")
		case t.Kind.Class == content.Enemy && p.level.Exit == level.Clear && !p.survey.finds(lock(t.Appears)):
			p.fail(t.At, "this %s never appears, so the exit never opens; have something fire link %d", t.Kind, t.Appears)
		}
	}
	for _, t := range p.level.Triggers {
		if t.After == 0 && !p.survey.finds(lock(t.Fires)) {
			p.needsTrigger(t)
		}
	}
	p.checkTeleporters()
	p.checkTimedDoors()
	for _, end := range p.ends {
		switch {
		case end.Fires || p.survey.finds(lock(end.Link)):
		case !p.fired[end.Link] && end.What == "goal":
			p.failAt(end, "nothing fires link %d, so this goal is never met; add a switch, a trigger or an enemy that does", end.Link)
		case p.fired[end.Link] && p.problems.Err() == nil:
			p.failAt(end, "link %d, which this %s waits for, can never fire; put what fires it within reach, "+
				"and see that it does not wait for the same link", end.Link, end.What)
		}
	}
}

// needsTrigger reports a trigger that is never entered, at the first floor in its rectangle.
func (p *proof) needsTrigger(t level.Trigger) {
	for y := t.From.Y; y <= t.To.Y; y++ {
		for x := t.From.X; x <= t.To.X; x++ {
			if at := (level.Point{X: x, Y: y}); sim.Walkable(p.level.At(at).Shape) {
				p.needs(at, "the trigger", "")
				return
			}
		}
	}
	p.warn(t.From, "this trigger covers no floor, so nobody can enter it; move it, counting cells as [x, y] from 0")
}

func (p *proof) checkTeleporters() {
	for _, at := range p.teleporters {
		to := p.level.At(at).Destination
		if t := p.survey.tileAt(to); t == solid || t == machine || p.onTrack(to) {
			p.fail(at, "this teleporter leads to %s, where a prop or a push-wall may be in the way; give it another to", p.source.Name(to))
		}
	}
}

func (p *proof) onTrack(at level.Point) bool {
	return slices.ContainsFunc(p.walls, func(wall level.Point) bool {
		rest := p.level.At(wall).Rest
		return at.Within(wall, rest) || at.Within(rest, wall)
	})
}

// checkTimedDoors sees that a run from each switch gets to each timed door of its link. The way must need nothing else.
func (p *proof) checkTimedDoors() {
	var timed [firstKey][]level.Point
	for _, at := range p.doors {
		if door := p.level.At(at); door.Timed() {
			timed[door.Link] = append(timed[door.Link], at)
		}
	}
	times := make([]sim.Ticks, len(p.level.Cells))
	for _, at := range p.switches {
		link := p.level.At(at).Link
		for _, step := range level.Sides() {
			from := at.Add(step)
			if timed[link] != nil && sim.Walkable(p.level.At(from).Shape) && (p.reached(from) || p.blame[p.level.Index(from)] != none) {
				p.checkRuns(at, from, timed[link], times)
			}
		}
	}
}

// checkRuns leaves its room for times as it finds it, all zero.
func (p *proof) checkRuns(lever, from level.Point, doors []level.Point, times []sim.Ticks) {
	const toTurn = sim.Second / 2
	l, link, left := p.level, p.level.At(lever).Link, len(doors)
	run := []int32{l.Index(from)}
	times[run[0]] = toTurn
	for n := 0; n < len(run) && left > 0; n++ {
		for i, step := range level.Sides() {
			to := l.Point(run[n]).Add(step)
			if next := l.Index(to); l.Inside(to) && times[next] == 0 && has(p.survey.ways[run[n]].out, i) && p.runsThrough(next, link) {
				times[next], run = times[run[n]]+timeToCross(&l.Cells[next]), append(run, next)
				if l.Cells[next].Timed() {
					left--
				}
			}
		}
	}
	for _, at := range doors {
		switch time, seconds := times[l.Index(at)], l.At(at).Seconds; {
		case time == 0 && at != from:
			p.fail(at, "there is no clear run to this timed door from its switch at %s; "+
				"the way must need no key, link, lift, teleporter or push-wall", p.source.Name(lever))
		case time > sim.Ticks(seconds)*sim.Second:
			p.fail(at, "this door shuts too soon for a run from its switch at %s; give it seconds = %d, or bring them closer",
				p.source.Name(lever), (time+sim.Second-1)/sim.Second)
		}
	}
	for _, cell := range run {
		times[cell] = 0
	}
}

// runsThrough reports whether a cell is always open to someone who has just thrown a link's switch.
func (p *proof) runsThrough(cell int32, link level.Link) bool {
	switch c := &p.level.Cells[cell]; p.survey.tiles[cell] {
	case doorway:
		return c.Link == link || c.Shuts == 0 && lockOf(c) == 0
	case plain, harmful:
		return !c.Lift() && !c.Teleports
	}
	return false
}

func timeToCross(c *level.Cell) sim.Ticks {
	stride := sim.Second / sim.Ticks(sim.RunSpeed.Floor())
	switch {
	case c.Shape == level.Door && c.Link == 0:
		return stride + sim.Second/2
	case c.Floor.Wades():
		return stride * 4 / 3
	}
	return stride
}
