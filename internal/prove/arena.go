package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// checkArena takes the place of the proof for a level that has no way to be won. Everybody must be able to get at
// everybody else, so every start must lead to every other. A pit is only warned of, since the rules fetch a player out.
func checkArena(l *level.Level, source level.Source) level.Problems {
	a := l.ForDeathmatch(false)
	p := &proof{level: a, source: source, survey: newSurvey(a)}
	p.findMechanisms()
	p.difficulty = content.Normal
	p.things = slices.DeleteFunc(slices.Clone(a.Things), func(t level.Thing) bool { return !t.On(p.difficulty) })
	p.findOpeners()
	p.survey.begin(p.difficulty)
	p.checkTracks()
	p.survey.shutRests()

	starts := slices.Collect(a.Starts)
	if len(starts) < sim.MaxSeats {
		p.warn(starts[0], "this arena marks %d of the %d starts that a full game needs; add more spawns", len(starts), sim.MaxSeats)
	}
	p.survey.Run(starts[0])
	p.assignBlame()
	for _, at := range starts[1:] {
		p.needs(at, "the spawn", " from the one at "+source.Name(starts[0]))
	}
	for _, t := range p.things {
		if t.Kind.Class == content.Pickup && !p.reached(t.At) {
			cause, remedy := p.explain(t.At)
			p.warn(t.At, "this %s %s; %s", t.Kind, cause, remedy)
		}
	}
	p.checkWaysBack(starts)
	return p.problems
}

// checkWaysBack finds the starts, and the first other place, from which the first start cannot be reached.
func (p *proof) checkWaysBack(starts []level.Point) {
	back := p.leadingTo(starts[0])
	for _, at := range starts {
		switch c := p.level.At(at); {
		case p.survey.tileAt(at) != plain || c.Teleports:
			p.fail(at, "this spawn is not on plain, harmless floor; move it")
		case p.reached(at) && !back[p.level.Index(at)]:
			p.fail(at, "there is no way from this spawn back to the one at %s; add stairs, a lift or a teleporter", p.source.Name(starts[0]))
		}
	}
	for _, cell := range p.survey.visited {
		if p.problems.Err() == nil && p.survey.tiles[cell] == plain && !back[cell] {
			p.warn(p.level.Point(cell), "there is no way back from here, so a player is moved to a spawn; add stairs, a lift or a teleporter")
			return
		}
	}
}

// leadingTo marks the cells, of those that the survey has reached, that have a way to one of them.
func (p *proof) leadingTo(goal level.Point) []bool {
	l, s := p.level, p.survey
	senders := map[level.Point][]level.Point{}
	for _, at := range p.teleporters {
		senders[l.At(at).Destination] = append(senders[l.At(at).Destination], at)
	}
	leads, todo := make([]bool, len(l.Cells)), []level.Point(nil)
	add := func(at level.Point) {
		if p.reached(at) && !leads[l.Index(at)] {
			leads[l.Index(at)], todo = true, append(todo, at)
		}
	}
	for add(goal); len(todo) > 0; todo = todo[1:] {
		for i, step := range level.Sides() {
			from := todo[0].Sub(step)
			if l.Inside(from) && sim.Walkable(l.At(from).Shape) && !l.At(from).Teleports && has(s.ways[l.Index(from)].out, i) {
				add(from)
			}
		}
		for _, from := range senders[todo[0]] {
			add(from)
		}
	}
	return leads
}
