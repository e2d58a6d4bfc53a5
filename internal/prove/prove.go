// Package prove owns whether a level can be finished, where it cannot, and by what route it can.
//
// Its promise is that from every state that a player can get into alive, the level can still be won.
//
// It walks by the rules of package sim, a cell at a time. Keys and switches only ever open the way, so one pass over
// the map decides what can be reached. Push-walls also shut the way, so the proof counts every wall's resting cell as
// shut from the start: what can be reached then can be reached from the start whichever walls are pushed, in whatever
// order. The rules do the rest: they always leave the player a way back to the start, and no living enemy out of reach.
//
// A drop leads only one way, so its landing is another start. The level is proved again from each, with only what a
// player must have done to get there. So is the far end of a teleporter, and every place where a player may be when a
// link locks a door, moves a floor or starts a teleporter.
package prove

import (
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// Read parses a level file and checks it. The error is the parser's, and the problems are a digest of the proof's.
func Read(name string, data []byte) (*level.Level, level.Problems, error) {
	l, source, err := level.Read(name, data)
	if err != nil {
		return nil, nil, err
	}
	return l, source.Blame(append(source.Warnings(), Check(l, source)...).Digest()), nil
}

// Check returns the errors that would keep a valid level from being finished at any difficulty, and warnings of what
// its maker may not have meant. The source places them in a file; it may be zero.
func Check(l *level.Level, source level.Source) level.Problems {
	if l.IsArena() {
		return checkArena(l, source)
	}
	p := &proof{level: l, source: source, survey: newSurvey(l)}
	p.findMechanisms()
	var all level.Problems
	on := map[level.Problem][]string{}
	difficulties := content.All[content.Difficulty]()
	for _, d := range difficulties {
		for _, problem := range p.run(d) {
			if on[problem] == nil {
				all = append(all, problem)
			}
			if !slices.Contains(on[problem], d.String()) {
				on[problem] = append(on[problem], d.String())
			}
		}
	}
	for i, problem := range all {
		if names := on[problem]; len(names) < len(difficulties) {
			all[i].Message += " (on " + strings.Join(names, ", ") + ")"
		}
	}
	return all
}

// A proof is the checking of one level, a difficulty at a time.
type proof struct {
	level  *level.Level
	source level.Source
	survey *Survey

	exits, switches, doors, walls []level.Point // doors are only those that need a key or a switch
	teleporters                   []level.Point
	ends                          []level.LinkEnd
	fired, answered               [firstKey]bool // by something, at some difficulty
	restOf                        map[level.Point]level.Point

	difficulty content.Difficulty
	things     []level.Thing         // at this difficulty
	openers    [numLocks]level.Point // a key or switch for each lock that has one
	hasOpener  [numLocks]bool
	blame      []int32         // for a cell that cannot be reached, the first thing in the way, or none for solid walls
	ledges     map[int32]ledge // for a cell that is to blame because of its height
	overrun    bool            // the past was too much work at some difficulty, so it is not tried at another
	problems   level.Problems
}

func (p *proof) findMechanisms() {
	p.restOf = map[level.Point]level.Point{}
	p.ends = p.level.LinkEnds()
	for _, end := range p.ends {
		p.fired[end.Link], p.answered[end.Link] = p.fired[end.Link] || end.Fires, p.answered[end.Link] || !end.Fires
	}
	for i := range p.level.Cells {
		switch c, at := &p.level.Cells[i], p.level.Point(int32(i)); {
		case c.Shape.Exit():
			p.exits = append(p.exits, at)
		case c.Teleports:
			p.teleporters = append(p.teleporters, at)
		case c.Shape == level.Switch:
			p.switches = append(p.switches, at)
		case c.Shape == level.Door && lockOf(c) != 0:
			p.doors = append(p.doors, at)
		case c.Shape == level.PushWall:
			p.walls = append(p.walls, at)
			if c.Rest != at {
				p.restOf[c.Rest] = at
			}
		}
	}
}

func (p *proof) run(d content.Difficulty) level.Problems {
	p.difficulty, p.problems = d, nil
	p.things = slices.DeleteFunc(append(p.things[:0], p.level.Things...), func(t level.Thing) bool { return !t.On(d) })
	p.findOpeners()
	p.survey.begin(d)
	p.checkProps()
	p.checkTracks()
	p.survey.shutRests()

	p.survey.Run(p.level.Start)
	p.assignBlame()
	p.checkReach()
	p.checkLinks()
	p.warnOfLocks()
	p.warnOfLinks()
	p.warnOfWalkovers()
	p.warnOfFloor()
	p.warnOfWatchers()
	p.warnOfAmmo()
	p.warnOfWading()
	secrets := p.secretExits()
	p.checkOneWays() // these come last, since they survey the level again
	p.warnOfPads(secrets)
	return p.problems
}

func (p *proof) findOpeners() {
	p.hasOpener = [numLocks]bool{}
	for _, t := range p.things {
		if key := t.Kind.Key; key != content.NoKey {
			p.openers[keyLock(key)], p.hasOpener[keyLock(key)] = t.At, true
		}
	}
	for _, end := range p.ends {
		if end.Fires {
			p.openers[end.Link], p.hasOpener[end.Link] = end.At, true
		}
	}
	for _, at := range p.switches {
		timed := timedLock(p.level.At(at).Link)
		p.openers[timed], p.hasOpener[timed] = at, true
	}
}

func (p *proof) fail(at level.Point, format string, args ...any) {
	p.problems = append(p.problems, p.source.Errorf(at, format, args...))
}

func (p *proof) warn(at level.Point, format string, args ...any) {
	p.problems = append(p.problems, p.source.Warnf(at, format, args...))
}

func (p *proof) reached(at level.Point) bool { return p.survey.Cost(at) != Never }

// checkProps finds bodies that would begin inside a solid prop.
func (p *proof) checkProps() {
	inProp := func(at level.Point) bool { return p.survey.tileAt(at) == solid || p.survey.tileAt(at) == machine }
	if inProp(p.level.Start) {
		p.fail(p.level.Start, "the start is inside a solid prop; move one of them")
	}
	for _, t := range p.things {
		if t.Kind.Class == content.Enemy && inProp(t.At) {
			p.fail(t.At, "this %s is inside a solid prop; move one of them", t.Kind)
		}
	}
}
