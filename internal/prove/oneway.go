package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A player can always walk back to where they last landed, or else to the start. So it is enough that a survey from
// each landing, with only what must have been done by then, gets to the exit. That survey may fetch a key from a pit
// and go on as if it had never left; but the player who really fetches it stands by another landing, with more done.
//
// The same goes for links that close ways. The survey takes no account of one that has yet to fire, since a player who
// fires it is in a later phase, which is proved in its turn; and links fire only once, so that cannot go on for ever.

const (
	maxTraps = 20 // that are reported
	// surveysAllowed is how many times over the level may be surveyed, so that time stays in proportion to its size.
	surveysAllowed = 32
)

// A trial is the proving of a level from each of its landings.
type trial struct {
	*past
	wants []want
	tiles []tile // with no wall pushed
}

// A want is a cell that the player must always be able to get to, because the exit is sealed.
type want struct {
	at      level.Point
	name    string
	appears level.Link
}

// checkOneWays finds the ways that lead only one way, and lose the level.
func (p *proof) checkOneWays() {
	if !p.survey.oneWay && !p.survey.reacts || p.problems.Err() != nil {
		return
	}
	t := &trial{past: p.findPast(), tiles: slices.Clone(p.survey.tiles)}
	if t.overrun {
		t.fail(p.level.Start, "the level has too many doors that lock, floors that move and teleporters that start to prove in every order; "+
			"let some share a link, or make the player fire them in turn")
		return
	}
	if t.findWants(); p.problems.Err() != nil {
		return
	}
	if !p.survey.reacts {
		t.markSafe(t.order[0])
	}
	t.tryLandings()
	p.survey.held = [numLocks]bool{0: true}
}

// tryLandings takes the furthest first, since a survey can stop as soon as it comes to a cell that is safe.
func (t *trial) tryLandings() {
	const least = 1 << 16
	budget, enough := surveysAllowed*max(len(t.level.Cells), len(t.order))+least, len(t.problems)+maxTraps
	for _, at := range slices.Backward(t.order) {
		if at.safe || at.lost || !t.isHaven(at) {
			continue
		}
		if budget < 0 {
			t.fail(t.level.Point(at.cell), "the level has too many separate drops to prove; join some of them with stairs")
		}
		if budget < 0 || len(t.problems) >= enough {
			return
		}
		t.try(at)
		budget -= len(t.survey.visited)
	}
}

// isHaven reports whether the level must be proved from a place. A player can always walk back to some such place.
func (t *trial) isHaven(at *place) bool {
	p := t.level.Point(at.cell)
	switch {
	case t.tiles[at.cell] == pad && !t.survey.sealed:
		return false
	case t.locks(history{at.stage, at.done}, at.cell):
		return !t.shovesOut(at)
	case at.arrival != arrival{from: none} || p == t.level.Start || t.survey.oneWay && sim.Landing(t.level, p):
		return true
	}
	return t.survey.reacts && t.beforeWall(p) // a wall may stop if it leaves a way back to where it was pushed
}

// shovesOut reports whether a door that has locked is sure to have somewhere to put a player who is in it.
func (t *trial) shovesOut(at *place) bool {
	sides := level.Sides()
	here, _ := t.footing(at.cell, &at.done)
	return slices.ContainsFunc(sides[:], func(step level.Point) bool {
		p := t.level.Point(at.cell).Add(step)
		if !t.survey.isFloor(p) {
			return false
		}
		there, _ := t.footing(t.level.Index(p), &at.done)
		return here.Joins(there)
	})
}

func (t *trial) beforeWall(p level.Point) bool {
	sides := level.Sides()
	return slices.ContainsFunc(sides[:], func(step level.Point) bool {
		return t.survey.tileAt(p.Add(step)) == secret && sim.PushedFrom(t.level, p.Add(step)) == p
	})
}

func (t *trial) try(landing *place) {
	s, stage := t.survey, landing.stage
	undo := t.assume(&landing.done)
	enough := &limit{links: t.turningPoints(&stage.phase), cell: func(cell int32) bool {
		at := stage.at(t.level.Point(cell))
		return at != nil && at.safe
	}}
	if s.run(t.level.Point(landing.cell), true, enough) || t.canLeave() && s.missedGoal() == nil && t.missedWant() == nil {
		undo()
		t.markSafe(landing)
		return
	}
	known := false // one trap is reported once
	for _, cell := range s.visited {
		if at := stage.at(t.level.Point(cell)); at != nil {
			known, at.lost = known || at.lost, true
		}
	}
	if !known {
		t.reportTrap(landing)
	}
	undo()
}

// turningPoints returns the links that are sure not to have fired in a phase, and that end it or the level.
func (t *trial) turningPoints(p *phase) []level.Link {
	links := slices.Clone(t.survey.wins)
	for i, l := range t.latches {
		if p.locked.has(lock(i)) && l.opens != 0 {
			links = append(links, l.opens)
		}
	}
	for link := range firstKey {
		if t.movers.has(link) && !p.moved.has(link) {
			links = append(links, level.Link(link))
		}
	}
	return links
}

func (t *trial) canLeave() bool {
	_, ok := t.survey.Exit(false)
	return ok
}

func (t *trial) missedWant() *want {
	for i := range t.wants {
		if w := &t.wants[i]; !t.canFight(w.at) || !t.survey.finds(lock(w.appears)) {
			return w
		}
	}
	return nil
}

// assume sets the survey as it would be after some deeds.
func (t *trial) assume(done *deeds) (undo func()) {
	s := t.survey
	for opens := range firstHurdle {
		s.held[opens] = opens == 0 || done.has(opens)
	}
	var cleared []level.Point
	for i, at := range t.hurdles {
		switch cell := t.level.Index(at); {
		case !done.has(firstHurdle + lock(i)):
		case s.ground[cell] == secret:
			s.clearTrack(at)
			cleared = append(append(cleared, at), t.level.Track(at)...)
		default:
			s.tiles[cell], cleared = plain, append(cleared, at)
		}
	}
	return func() {
		for _, at := range cleared {
			s.tiles[t.level.Index(at)] = t.tiles[t.level.Index(at)]
		}
	}
}

// markSafe marks a place, and all of its phase from which there is sure to be a way to it. The survey's floors must be as
// they are in that phase.
func (t *trial) markSafe(safe *place) {
	safe.safe = true
	for todo := []*place{safe}; len(todo) > 0; todo = todo[1:] {
		for i, step := range level.Sides() {
			p := t.level.Point(todo[0].cell).Sub(step)
			if !t.level.Inside(p) {
				continue
			}
			if from := safe.stage.at(p); from != nil && !from.safe && has(t.survey.ways[from.cell].out, i) &&
				!t.survey.sends(from.cell) && t.admits(todo[0].cell, from) {
				from.safe, todo = true, append(todo, from)
			}
		}
	}
}

// admits reports whether a cell is sure to be open to a player in a place.
func (t *trial) admits(cell int32, from *place) bool {
	if deed := t.hurdleAt[cell]; deed != 0 {
		return from.done.has(deed)
	}
	switch c := &t.level.Cells[cell]; t.tiles[cell] {
	case doorway:
		needs := lockOf(c)
		return !c.Timed() && !t.locks(history{from.stage, from.done}, cell) && (needs == 0 || from.done.has(needs))
	case solid, machine, secret:
		return false
	}
	return true
}

// findWants lists where the enemies of a sealed level may be. None is sure to be dead, since any can be run past. One
// that has only walked or fallen from a place can be followed from there. In a level that reacts, one that strays is recalled.
func (t *trial) findWants() {
	if t.level.Exit != level.Clear {
		return
	}
	flown := make([]bool, len(t.level.Cells))
	for _, thing := range t.things {
		if thing.Kind.Class != content.Enemy {
			continue
		}
		t.wants = append(t.wants, want{thing.At, "the " + thing.Kind.String(), thing.Appears})
		if breed := &thing.Kind.Breed; (breed.Floats || breed.Makes(content.Leap)) && !t.survey.reacts {
			t.findPerches(thing, flown)
		}
	}
	if len(t.wants) > 0 && len(t.walls) > 0 && !t.survey.reacts { // a wall spares the enemies that can be got to from the start
		t.wants = append(t.wants, want{at: t.level.Start, name: "any enemy that a push-wall leaves on the side of the start"})
	}
}

// findPerches adds the cells that an enemy can float or leap up to, and reports the first that the player never can get to.
func (t *trial) findPerches(enemy level.Thing, flown []bool) {
	verb := "leap"
	if enemy.Kind.Breed.Floats {
		verb = "float"
	}
	l, name, reported := t.level, "the "+enemy.Kind.String()+" that can "+verb+" up to the ledge", false
	if flown[l.Index(enemy.At)] {
		return
	}
	flown[l.Index(enemy.At)] = true
	for todo := []level.Point{enemy.At}; len(todo) > 0; todo = todo[1:] {
		here := l.At(todo[0]).Footing()
		for _, step := range level.Sides() {
			at := todo[0].Add(step)
			cell := l.Index(at)
			if !l.Inside(at) || t.blocked[cell] || !here.Clears(l.Cells[cell].Footing()) || t.neverOpens(cell) {
				continue
			}
			if here.Beneath(l.Cells[cell].Footing()) {
				if t.wants = append(t.wants, want{at: at, name: name}); !t.reached(at) && !reported {
					reported = true
					t.fail(at, "the %s at %s can %s up here, where the player cannot follow, so the exit may never open; "+
						"add stairs or a lift, or make this a wall", enemy.Kind, t.source.Name(enemy.At), verb)
				}
			}
			if !flown[cell] {
				flown[cell], todo = true, append(todo, at)
			}
		}
	}
}

func (t *trial) neverOpens(cell int32) bool {
	needs := lockOf(&t.level.Cells[cell])
	return t.tiles[cell] == doorway && needs != 0 && !t.opened[needs].possible
}
