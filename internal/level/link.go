package level

import "gloomcast/internal/content"

// A Link joins what fires it to what answers it. It is a number from 1, and 0 is none. A link fires once, except that the
// switch of a timed door can be thrown again when the door has shut.
type Link = uint8

// The limits of a level's links.
const (
	MaxLink     = 255
	MaxTriggers = 512
	MaxAnswers  = 256
	MaxGoals    = 8
	MaxGoalText = 40   // characters
	MaxDoorTime = 120  // seconds for which a timed door stays open
	MaxDelay    = 3600 // seconds of a delay or a countdown
)

// A Trigger fires a link when a player first enters a rectangle of cells or, if it has an After, some time after that.
type Trigger struct {
	From, To Point // opposite corners, the north-west one first
	Fires    Link
	After    Link
	Seconds  int32
}

// Covers reports whether the trigger is a rectangle that has a cell in it.
func (t Trigger) Covers(p Point) bool { return t.After == 0 && p.Within(t.From, t.To) }

// Within reports whether p is in the rectangle that has these corners, the north-west one first.
func (p Point) Within(from, to Point) bool {
	return p.X >= from.X && p.X <= to.X && p.Y >= from.Y && p.Y <= to.Y
}

// An Answer is what a link does to the whole level. It may do several of these things.
type Answer struct {
	Link      Link
	Message   string
	Tune      Tune
	Lights    Lighting
	Countdown int32 // the seconds that are left to win in; whoever is still there then dies
	Wins      bool  // the level ends, and is won
}

// A Lighting is what an answer does to all of a level's light. Share codes store its number.
type Lighting uint8

// The lightings.
const (
	LightsStay Lighting = iota
	LightsOff
	LightsOn
)

var lightingNames = []string{LightsStay: "stay", LightsOff: "off", LightsOn: "on"}

func (l Lighting) String() string { return nameAt(lightingNames, l) }

// A Goal keeps the exits sealed until its link has fired. The first that is not met is the one that a player is shown.
type Goal struct {
	Link Link
	Text string // an order of a few words, such as "Destroy the vats"
}

// A Wiring is the links of a thing. Each applies only to some things, and Settle clears the others.
type Wiring struct {
	Fires   Link    // a pickup when it is taken; enemies and solid props when all that have the number are dead or broken
	Appears Link    // an enemy or a pickup is not there until this fires
	Phases  [2]Link // a boss fires as its second and third phases begin
	Secret  bool    // taking a pickup counts as finding a secret
	Switched
}

// Switched is the links of a lamp or a light.
type Switched struct {
	Lit  Link // it is dark until this fires
	Dies Link // it is dark from when this does
}

// tidy keeps the links that a kind of thing has a use for.
func (w Wiring) tidy(kind *content.Thing) (t Wiring) {
	if kind.Class != content.Prop || kind.Solid {
		t.Fires = w.Fires
	}
	if kind.Class != content.Prop {
		t.Appears = w.Appears
	}
	t.Secret = w.Secret && kind.Class == content.Pickup
	copy(t.Phases[:max(len(kind.Breed.Phases)-1, 0)], w.Phases[:])
	if kind.Lamp {
		t.Switched = w.Switched
	}
	return t
}

// Breakable reports whether the thing is a solid prop that shots and blasts destroy.
func (t Thing) Breakable() bool { return t.Kind.Breaks(t.Fires != 0) }

// Cracked reports whether the cell is a wall that breaks. That is a hidden door that no link opens.
func (c Cell) Cracked() bool { return c.Hidden && c.Link == 0 }

// Timed reports whether the cell is a door that its link opens for only some seconds.
func (c Cell) Timed() bool { return c.Seconds != 0 }

// MovesOnce reports whether the cell is a floor that travels when its link fires, and never again.
func (c Cell) MovesOnce() bool { return c.Lift() && c.Link != 0 }

// A LinkEnd is something that fires a link, or answers it.
type LinkEnd struct {
	Link  Link
	Fires bool
	What  string // such as "door" or "guard"

	// It is at a cell, or is one of a level's tables, or both.
	OnMap bool
	At    Point
	Table string
	Index int
}

// LinkEnds returns all that fires or answers a link, at any difficulty.
func (l *Level) LinkEnds() (ends []LinkEnd) {
	add := func(end LinkEnd, fires bool, links ...Link) {
		for _, link := range links {
			if end.Link, end.Fires = link, fires; link != 0 {
				ends = append(ends, end)
			}
		}
	}
	for i, c := range l.Cells {
		if c.Link != 0 || c.Shuts != 0 {
			add(LinkEnd{What: c.linkName(), OnMap: true, At: l.Point(int32(i))}, c.Shape == Switch, c.Link, c.Shuts)
		}
	}
	for _, t := range l.Things {
		end := LinkEnd{What: t.Kind.Name, OnMap: true, At: t.At}
		add(end, true, t.Fires, t.Phases[0], t.Phases[1])
		add(end, false, t.Appears, t.Lit, t.Dies)
	}
	for _, light := range l.Lights {
		add(LinkEnd{What: "light", OnMap: true, At: light.At}, false, light.Lit, light.Dies)
	}
	for i, t := range l.Triggers {
		end := LinkEnd{What: "trigger", OnMap: t.After == 0, At: t.From, Table: "trigger", Index: i}
		add(end, true, t.Fires)
		add(end, false, t.After)
	}
	for i, a := range l.Answers {
		add(LinkEnd{What: "answer", Table: "answer", Index: i}, false, a.Link)
	}
	for i, g := range l.Goals {
		add(LinkEnd{What: "goal", Table: "goal", Index: i}, false, g.Link)
	}
	return ends
}

func (c Cell) linkName() string {
	switch {
	case c.Shape == Switch:
		return "switch"
	case c.Shape == Door:
		return "door"
	case c.Teleports:
		return "teleporter"
	}
	return "moving floor"
}

// ErrorAtEnd returns an error at the place in a file, or on the map, where one end of a link stands.
func (s Source) ErrorAtEnd(end LinkEnd, format string, args ...any) Problem {
	if end.OnMap {
		return s.Errorf(end.At, format, args...)
	}
	var at Position
	if places := s.tables[end.Table]; end.Index < len(places) {
		at = places[end.Index]
	}
	return s.errorAt(at, format, args...)
}
