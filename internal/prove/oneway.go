package prove

import (
	"fmt"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A player can always walk back to where they last landed, or else to the start. So it is enough that a survey from
// each landing, with only what must have been done by then, gets to the exit. That survey may fetch a key from a pit
// and go on as if it had never left; but the player who really fetches it stands by another landing, with more done.

const (
	maxTraps = 20 // that are reported
	// surveysAllowed is how many times over the level may be surveyed, so that time stays in proportion to its size.
	surveysAllowed = 32
)

// A trial is the proving of a level from each of its landings.
type trial struct {
	*past
	wants      []want
	safe, lost []bool // the level can be won from a cell with only what is certain there, or is known not to be
	tiles      []tile // with no wall pushed
}

// A want is a cell that the player must always be able to get to, because the exit is sealed.
type want struct {
	at   level.Point
	name string
}

// checkOneWays finds the ways that lead only one way, and lose the level.
func (p *proof) checkOneWays() {
	if !p.survey.oneWay || p.problems.Err() != nil {
		return
	}
	n := len(p.level.Cells)
	t := &trial{past: p.findPast(), safe: make([]bool, n), lost: make([]bool, n), tiles: slices.Clone(p.survey.tiles)}
	if t.findWants(); p.problems.Err() != nil {
		return
	}
	t.markSafe(p.level.Index(p.level.Start))
	t.tryLandings()
	p.survey.held = [numLocks]bool{0: true}
}

// tryLandings takes the furthest first, since a survey can stop as soon as it comes to a cell that is safe.
func (t *trial) tryLandings() {
	const least = 1 << 16
	budget, enough := surveysAllowed*len(t.level.Cells)+least, len(t.problems)+maxTraps
	for _, cell := range slices.Backward(t.order) {
		at := t.level.Point(cell)
		if t.safe[cell] || t.lost[cell] || !sim.Landing(t.level, at) || t.tiles[cell] == pad && !t.survey.sealed {
			continue
		}
		if budget < 0 {
			t.fail(at, "the level has too many separate drops to prove; join some of them with stairs")
		}
		if budget < 0 || len(t.problems) >= enough {
			return
		}
		t.try(cell)
		budget -= len(t.survey.visited)
	}
}

func (t *trial) try(landing int32) {
	s := t.survey
	undo := t.assume(&t.at[landing].done)
	defer undo()
	if s.run(t.level.Point(landing), true, t.safe) {
		t.markSafe(landing)
		return
	}
	missed := slices.IndexFunc(t.wants, func(w want) bool { return !t.canFight(w.at) })
	_, canLeave := s.Exit(false)
	if canLeave && missed < 0 {
		t.markSafe(landing)
		return
	}
	if !slices.ContainsFunc(s.visited, func(cell int32) bool { return t.lost[cell] }) { // one trap is reported once
		t.reportTrap(landing, canLeave, missed)
	}
	for _, cell := range s.visited {
		t.lost[cell] = true
	}
}

// assume sets the survey as it would be after some deeds.
func (t *trial) assume(done *deeds) (undo func()) {
	s := t.survey
	for opens := range numLocks {
		s.held[opens] = opens == 0 || done.has(opens)
	}
	var pushed []level.Point
	for i, wall := range t.walls[:min(len(t.walls), maxPushes)] {
		if done.has(pushOf(i)) {
			s.clearTrack(wall)
			pushed = append(append(pushed, wall), t.level.Track(wall)...)
		}
	}
	return func() {
		for _, at := range pushed {
			s.tiles[t.level.Index(at)] = t.tiles[t.level.Index(at)]
		}
	}
}

// markSafe marks a cell, and all from which there is sure to be a way to it.
func (t *trial) markSafe(cell int32) {
	t.safe[cell] = true
	for todo := []int32{cell}; len(todo) > 0; todo = todo[1:] {
		for i, step := range level.Sides() {
			p := t.level.Point(todo[0]).Sub(step)
			from := t.level.Index(p)
			if t.level.Inside(p) && !t.safe[from] && t.at[from].possible && has(t.survey.ways[from].out, i) &&
				t.admits(todo[0], &t.at[from].done) {
				t.safe[from], todo = true, append(todo, from)
			}
		}
	}
}

// admits reports whether a cell is sure to be open after some deeds.
func (t *trial) admits(cell int32, done *deeds) bool {
	switch t.tiles[cell] {
	case doorway:
		needs := lockOf(&t.level.Cells[cell])
		return needs == 0 || done.has(needs)
	case secret:
		return t.pushes[cell] != 0 && done.has(t.pushes[cell])
	}
	return t.tiles[cell] != solid
}

// findWants lists where the enemies of a sealed level may be. None is sure to be dead, since any can be run past. One
// that has only walked or fallen from a place can be followed from there.
func (t *trial) findWants() {
	if !t.survey.sealed {
		return
	}
	flown := make([]bool, len(t.level.Cells))
	for _, thing := range t.things {
		if thing.Kind.Class != content.Enemy {
			continue
		}
		t.wants = append(t.wants, want{thing.At, "the " + thing.Kind.String()})
		if thing.Kind.Breed.Floats {
			t.findPerches(thing, flown)
		}
	}
	if len(t.wants) > 0 && len(t.walls) > 0 { // a wall spares the enemies that can be got to from the start
		t.wants = append(t.wants, want{t.level.Start, "any enemy that a push-wall leaves on the side of the start"})
	}
}

// findPerches adds the cells that an enemy can float up to, and reports the first that the player never can get to.
func (t *trial) findPerches(enemy level.Thing, flown []bool) {
	l, name, reported := t.level, "the "+enemy.Kind.String()+" that can float up to the ledge", false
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
				if t.wants = append(t.wants, want{at, name}); !t.reached(at) && !reported {
					reported = true
					t.fail(at, "the %s at %s can float up here, where the player cannot follow, so the exit may never open; "+
						"add stairs or a lift, or make this a wall", enemy.Kind, t.source.Name(enemy.At))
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

// reportTrap says what the survey from a landing has found wanting.
func (t *trial) reportTrap(landing int32, canLeave bool, missed int) {
	at := t.level.Point(landing)
	who := fmt.Sprintf("a player who drops here from %s", t.source.Name(t.brink(at)))
	const remedy = "add stairs or a lift that lead back up"
	switch door := t.shutDoor(); {
	case door != nil:
		t.fail(at, "%s without the %s cannot go back for it, and is stopped by the %s; %s, or put a %[3]s before the drop",
			who, openerName(door), doorName(door), remedy)
	case canLeave:
		w := t.wants[missed]
		t.fail(at, "%s cannot go back for %s at %s, so the exit never opens; %s", who, w.name, t.source.Name(w.at), remedy)
	default:
		t.fail(at, "this pit has no way out: %s cannot reach the exit; %s", who, remedy)
	}
}

// brink returns the cell above a landing, and if it can one that a player may stand in.
func (t *trial) brink(landing level.Point) (brink level.Point) {
	for i, step := range level.Sides() {
		p := landing.Sub(step)
		if cell := t.level.Index(p); t.level.Inside(p) && has(t.survey.ways[cell].oneWay, i) {
			if brink = p; t.at[cell].possible {
				break
			}
		}
	}
	return brink
}

// shutDoor returns a door that has stopped the survey, and whose key or switch is somewhere else, or nil.
func (t *trial) shutDoor() *level.Cell {
	for needs, door := range t.survey.waiting {
		if door != none && t.hasOpener[needs] {
			return &t.level.Cells[door]
		}
	}
	return nil
}
