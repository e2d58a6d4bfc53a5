package editor

import (
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// reword puts a message that was written for a level file into the words of the palette.
func reword(message string) string {
	return strings.NewReplacer(
		"an exit switch (X) in a wall, or an exit pad (E) on the floor", "an exit switch or an exit pad from Start/Exit on the map",
		"a door with link = ", "a switch door with link ",
		"a wall such as #", "a wall",
		"push-wall", "secret wall",
		"needs a link, and cannot also have shuts; change it", "cannot also be locked by a link",
		"give shuts another", "lock it by another",
		"; give it another to", "; choose where it leads again",
		"give it seconds = ", "set its Open for to ",
		"give the link to a door, a goal or an answer", "wire it to something, or cut its wires",
		"add a switch or a trigger that does", "wire something to it, or cut its wires",
		"add a switch, a trigger or an enemy that does", "remove it under Level, or wire what meets it to the exit",
		"moving floor", "lift",
		"elevation", "floor level",
		"add stairs or a lift", "add stairs or a lift from Heights",
	).Replace(message)
}

// advise adds to the proof's problems the slips that are easy to make with a brush, which the proof either lets pass
// or knows only by their effects.
func advise(l *level.Level, problems level.Problems) level.Problems {
	var source level.Source
	for i := range problems {
		problems[i].Message = reword(problems[i].Message)
	}
	if i := slices.IndexFunc(l.Things, func(t level.Thing) bool { return t.At == l.Start && t.Kind.Class == content.Enemy }); i >= 0 {
		problems = slices.Insert(problems, 0,
			source.Warnf(l.Start, "this %s stands on the start; drag it away with Select", l.Things[i].Kind))
	}
	for i := range l.Cells {
		if l.Cells[i].Shape != level.Door {
			continue
		}
		if at := l.Point(int32(i)); doorSlip(l, at) != "" {
			problems = append(problems, source.Warnf(at, "%s", doorSlip(l, at)))
		}
	}
	return problems
}

// doorSlip says what is odd about where a door is, if anything.
func doorSlip(l *level.Level, door level.Point) string {
	through, along := level.Point{Y: 1}, level.Point{X: 1}
	if l.At(door).NorthSouth {
		through, along = along, through
	}
	either := func(step level.Point, is func(level.Shape) bool) bool {
		return is(l.At(door.Add(step)).Shape) || is(l.At(door.Sub(step)).Shape)
	}
	this := "this door"
	if l.At(door).Cracked() {
		this = "this cracked wall"
	}
	switch {
	case either(through, level.Shape.Fixed):
		return this + " leads nowhere; draw floor on both sides of it"
	case either(along, level.Shape.Open):
		return this + " can be walked round; draw walls up to both its ends"
	}
	return ""
}

// blocks reports whether a thing leaves no room for the player in its cell.
func blocks(t level.Thing) bool { return t.Kind.Solid || t.Kind.Class == content.Enemy }

// blocked reports whether a cell holds such a thing.
func blocked(l *level.Level, p level.Point) bool {
	return slices.ContainsFunc(l.Things, func(t level.Thing) bool { return t.At == p && blocks(t) })
}

// Footing returns the floor nearest to p on which the player has room to stand, at a difficulty.
func Footing(l *level.Level, d content.Difficulty, p level.Point) level.Point {
	taken := map[level.Point]bool{}
	for _, t := range l.Things {
		taken[t.At] = taken[t.At] || t.On(d) && blocks(t)
	}
	return nearest(l, p, func(q level.Point) bool { return inert(l.At(q)) && !taken[q] })
}
