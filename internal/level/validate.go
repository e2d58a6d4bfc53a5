package level

import (
	"slices"
	"unicode/utf8"

	"gloomcast/internal/content"
)

// Validate returns what would stop a settled level from being drawn, run or written to a file. A level that Parse
// returns has no such problems. Whether it can be won is for package prove to say.
func (l *Level) Validate() Problems { return l.validate(Source{}) }

type validator struct {
	*Level
	source   Source
	problems Problems
}

func (l *Level) validate(source Source) Problems {
	v := &validator{Level: l, source: source}
	if l.W < 1 || l.H < 1 || l.W > MaxSide || l.H > MaxSide || len(l.Cells) != int(l.W*l.H) {
		return Problems{source.errorAt(Position{}, "a map has 1 to %d cells each way, not %dx%d", MaxSide, l.W, l.H)}
	}
	v.checkTotals()
	v.checkLook()
	v.checkLinkTables()
	for i, c := range l.Cells {
		v.checkCell(l.Point(int32(i)), c)
	}
	if start := l.At(l.Start); start.Shape != Floor || start.Lift() || start.Teleports {
		v.fail(l.Start, "the start is not on plain floor; move it")
	}
	for _, t := range l.Things {
		v.checkThing(t)
	}
	for _, light := range l.Lights {
		if l.At(light.At).Shape.Fixed() {
			v.fail(light.At, "a light is inside a wall; move it onto the floor")
		}
		if light.Radius < 1 || light.Radius > MaxRadius || light.Color > 0xFFFFFF {
			v.fail(light.At, "this light needs a colour and a radius from 1 to %d", MaxRadius)
		}
	}
	for _, p := range l.Prompts {
		if !l.Inside(p.From) || !l.Inside(p.To) {
			v.fail(p.From, "a prompt reaches off the map; move its corners")
		}
		if n := utf8.RuneCountInString(p.Text); n == 0 || n > MaxText {
			v.fail(p.From, "the prompt here needs a text of 1 to %d characters", MaxText)
		}
	}
	for _, zone := range l.Regions {
		if !zone.paint().valid() {
			v.fail(zone.From, "the region here has a ground that no level can have")
		}
	}
	return v.problems
}

func (v *validator) fail(p Point, format string, args ...any) {
	v.problems = append(v.problems, v.source.Errorf(p, format, args...))
}

func (v *validator) checkTotals() {
	limit := func(what string, count, most int) {
		if count < 0 || count > most {
			v.problems = append(v.problems, v.source.errorAt(v.source.corner,
				"the level has %d %s, and the limit is %d; take some away", count, what, most))
		}
	}
	limit("things", len(v.Things), MaxThings)
	limit("lights", len(v.Lights), MaxLights)
	limit("prompts", len(v.Prompts), MaxPrompts)
	limit("triggers", len(v.Triggers), MaxTriggers)
	limit("answers", len(v.Answers), MaxAnswers)
	limit("goals", len(v.Goals), MaxGoals)
	limit("regions", len(v.Regions), MaxRegions)
	limit("characters in its name", utf8.RuneCountInString(v.Name), MaxName)
	limit("characters in its story", utf8.RuneCountInString(v.Story), MaxText)
	limit("seconds of par time", int(v.Par), MaxPar)
}

// use returns the sort of material that a shape is made of.
func (s Shape) use() content.Use {
	switch s {
	case Void, Floor, ExitPad:
		return 0
	case Door:
		return content.ForDoor
	case Screen:
		return content.ForScreen
	}
	return content.ForWall
}

var sideNames = [...]string{"east", "south", "west", "north"}

func (v *validator) checkCell(p Point, c Cell) {
	if c.Shape == Void {
		return
	}
	if c.Material.Use() != c.Shape.use() || c.Floor.Use() != content.ForFloor || c.Ceiling.Use() != content.ForCeiling ||
		c.Gloom > MaxGloom || c.Variant > MaxVariant {
		v.fail(p, "this cell's materials do not suit its shape; paint it again")
	}
	v.checkHeights(p, c)
	v.checkCellLinks(p, c)
	switch {
	case c.Shape.Open():
		for i, side := range Sides() {
			if v.At(p.Add(side)).Shape == Void {
				v.fail(p, "this floor is open to the void on its %s side; close the gap with a wall such as #", sideNames[i])
				break
			}
		}
	case c.Shape == Switch && c.Link == 0:
		v.fail(p, "this switch has no link; give it the link of the door that it opens")
	case c.Shape == Door && c.Link != 0 && c.Shuts == 0 && c.Lock != content.NoKey:
		v.fail(p, "this door has both a lock and a link; keep one of them")
	case c.Shape == PushWall:
		v.checkTrack(p, c.Rest)
	}
}

func (v *validator) checkHeights(p Point, c Cell) {
	if low, high := c.Stops(); !c.ground().inRange() || low < MinElevation || high > MaxElevation || c.Rise < 0 || c.Rise > MaxHeight {
		v.fail(p, "this cell is out of range: a floor is from %v to %v, and a height is at most %v", MinElevation, MaxElevation, MaxHeight)
	}
	for _, side := range [...]Point{{1, 0}, {0, 1}} {
		if other := v.At(p.Add(side)); c.Lift() && other.Lift() && (other.Elevation != c.Elevation || other.Travel != c.Travel || other.Link != c.Link) {
			v.fail(p, "this lift touches one that has other stops or another link; make them alike, or put a landing between them")
		}
	}
}

func (v *validator) checkTrack(p, rest Point) {
	if rest.X != p.X && rest.Y != p.Y {
		v.fail(p, "this push-wall's rest is not in its row or column; give it a direction")
		return
	}
	for q := p; q != rest; {
		if q = q.Add(q.Toward(rest)); !v.At(q).Bears(v.At(p)) {
			v.fail(p, "this push-wall would slide into %s, which is not plain floor at its own elevation; shorten its distance or clear the way",
				v.source.Name(q))
			return
		}
	}
}

func (v *validator) checkThing(t Thing) {
	if !v.At(t.At).Shape.Open() {
		v.fail(t.At, "the %s here is not on floor; move it", t.Kind)
	}
	if c := v.At(t.At); t.Kind.Solid && (c.Lift() || c.Teleports) {
		v.fail(t.At, "the %s here would block a lift or a teleporter; move it", t.Kind)
	}
	if len(t.Patrol) > MaxPatrol {
		v.fail(t.At, "this %s's patrol has %d stops, and the limit is %d; take some away", t.Kind, len(t.Patrol), MaxPatrol)
	} else if i := slices.IndexFunc(t.Patrol, func(p Point) bool { return !v.At(p).Shape.Open() }); i >= 0 {
		v.fail(t.At, "this %s's patrol stops at %s, which is not floor; move the stop", t.Kind, v.source.Name(t.Patrol[i]))
	}
}
