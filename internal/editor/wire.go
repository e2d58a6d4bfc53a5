package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A Wire is what a brush of the Wires layer does between the two ends of its stroke.
type Wire uint8

// The wires.
const (
	Opens     Wire = iota // the second end opens, appears, lights up or starts when the first fires
	Shuts                 // it locks or goes dark
	Teleports             // the first end sends a player to the second
	Cuts                  // takes the links from one cell
)

var (
	errFiresNothing   = errors.New("that fires nothing; choose a switch, an item, an enemy, a solid prop or floor")
	errAnswersNothing = errors.New("that cannot answer; choose a door, a wall between floors, an enemy, an item, a light, a lift or an exit")
	errShutsNothing   = errors.New("only a door, a lamp or a light can be shut off")
	errOneEnd         = errors.New("choose another cell for the second end")
	errNoLinkLeft     = errors.New("every link is in use; cut a wire first")
	errNotPlain       = errors.New("each end of a teleporter needs plain floor, with no lift, teleporter or solid prop")
	errOnTeleporter   = errors.New("that cannot go on a teleporter")
)

// CheckFirst says why the wire cannot begin at a cell, if it cannot.
func (w Wire) CheckFirst(l *level.Level, p level.Point) error {
	switch {
	case !l.Inside(p):
		return errOffMap
	case w == Teleports && p == l.Start:
		return errOnStart
	case w == Teleports && !plain(l, p) && !l.At(p).Teleports:
		return errNotPlain
	case w != Cuts && !l.At(p).Shape.Open() && l.At(p).Shape != level.Switch:
		return errFiresNothing
	}
	return nil
}

func (w Wire) lay(l *level.Level, from, to level.Point) error {
	switch err := w.CheckFirst(l, from); {
	case err != nil:
		return err
	case w == Cuts:
		cut(l, from)
		return nil
	case from == to:
		return errOneEnd
	case !l.Inside(to):
		return errOffMap
	case w == Teleports:
		return placeTeleporter(l, from, to)
	}
	source, order := firingEnd(l, from)
	answer, err := w.answeringEnd(l, to, order)
	if err != nil {
		return err
	}
	return join(l, source, answer)
}

// An end is the fields that hold the link of one end of a wire. A lift has one in each of its cells.
type end []*level.Link

func (e end) set(link level.Link) {
	for _, field := range e {
		*field = link
	}
}

// join gives two ends one link: that of the source, unless nothing answers it and the other end has one.
func join(l *level.Level, source, answer end) error {
	link, other := *source[0], *answer[0]
	if !usesOf(l)[link].answered {
		link = cmp.Or(other, link)
	}
	if link = cmp.Or(link, FreeLink(l)); link == 0 {
		return errNoLinkLeft
	}
	source.set(link)
	answer.set(link)
	return nil
}

// firingEnd returns what fires at a cell, with the order that would tell a player to fire it. Bare floor gets a trigger.
func firingEnd(l *level.Level, p level.Point) (e end, order string) {
	if c := &l.Cells[l.Index(p)]; c.Shape == level.Switch {
		return end{&c.Link}, "Find the switch"
	}
	verbs := map[content.Class]string{content.Enemy: "Kill the ", content.Pickup: "Take the ", content.Prop: "Destroy the "}
	for _, t := range topmost(l, p, func(t *content.Thing) bool { return t.Class != content.Prop || t.Solid }) {
		e, order = append(e, &t.Fires), verbs[t.Kind.Class]+strings.ReplaceAll(t.Kind.Name, "-", " ")
	}
	if e != nil {
		return e, order
	}
	if triggerAt(l, p) < 0 {
		l.Triggers = append(l.Triggers, level.Trigger{From: p, To: p})
	}
	return end{&l.Triggers[triggerAt(l, p)].Fires}, "Explore further"
}

func triggerAt(l *level.Level, p level.Point) int {
	return slices.IndexFunc(l.Triggers, func(t level.Trigger) bool { return t.Covers(p) })
}

// topmost returns the things in a cell that suit and are of the uppermost class: one for each difficulty at most.
func topmost(l *level.Level, p level.Point, suits func(*content.Thing) bool) (things []*level.Thing) {
	for _, class := range [...]content.Class{content.Enemy, content.Pickup, content.Prop} {
		for i := range l.Things {
			if t := &l.Things[i]; t.At == p && t.Kind.Class == class && suits(t.Kind) {
				things = append(things, t)
			}
		}
		if things != nil {
			break
		}
	}
	return things
}

// answeringEnd returns what answers at a cell. A wall becomes a hidden door, and an exit gets a goal with an order.
func (w Wire) answeringEnd(l *level.Level, p level.Point, order string) (end, error) {
	c := &l.Cells[l.Index(p)]
	switch e := w.standingEnd(l, p); {
	case e != nil:
		return e, nil
	case w == Shuts && c.Shape == level.Door:
		return end{&c.Shuts}, nil
	case w == Shuts:
		return nil, errShutsNothing
	case c.Shape == level.Door || c.Teleports:
		return end{&c.Link}, nil
	case c.Lift():
		return liftEnd(l, p), nil
	case c.Shape.Exit():
		return goalEnd(l, order), nil
	case c.Shape == level.Wall && partsFloors(l, p):
		return end{&c.Link}, Stroke{Brush: Brush{Cell: level.Cell{Shape: level.Door, Hidden: true}}, Path: []level.Point{p}}.Apply(l)
	}
	return nil, errAnswersNothing
}

// standingEnd returns the end of the thing or the light that would answer in a cell, or nil.
func (w Wire) standingEnd(l *level.Level, p level.Point) (e end) {
	switched := func(s *level.Switched) *level.Link {
		if w == Shuts {
			return &s.Dies
		}
		return &s.Lit
	}
	for _, t := range topmost(l, p, func(t *content.Thing) bool { return t.Lamp || w == Opens && t.Class != content.Prop }) {
		if !t.Kind.Lamp {
			e = append(e, &t.Appears)
		} else {
			e = append(e, switched(&t.Switched))
		}
	}
	if i := slices.IndexFunc(l.Lights, func(light level.Light) bool { return light.At == p }); i >= 0 && e == nil {
		return end{switched(&l.Lights[i].Switched)}
	}
	return e
}

func liftEnd(l *level.Level, p level.Point) (e end) {
	for _, q := range liftAround(l, p) {
		e = append(e, &l.Cells[l.Index(q)].Link)
	}
	return e
}

// goalEnd returns the goal that gives an order, and adds it if there is none. So several of a kind make one goal.
func goalEnd(l *level.Level, order string) end {
	i := slices.IndexFunc(l.Goals, func(g level.Goal) bool { return g.Text == order })
	if i < 0 {
		i, l.Goals = len(l.Goals), append(l.Goals, level.Goal{Text: order})
	}
	return end{&l.Goals[i].Link}
}

// partsFloors reports whether a door at p would have floor on both sides, perhaps through a double wall.
func partsFloors(l *level.Level, p level.Point) bool {
	sides := level.Sides()
	return slices.ContainsFunc(sides[:], func(side level.Point) bool {
		behind := p.Add(side)
		if l.At(behind).Shape == level.Wall {
			behind = behind.Add(side)
		}
		return l.At(p.Sub(side)).Shape.Open() && l.At(behind).Shape.Open()
	})
}

// cut takes every link from a cell and from what is in it. A switch or a hidden door becomes the wall that it was in.
func cut(l *level.Level, p level.Point) {
	for i := range l.Things {
		if l.Things[i].At == p {
			l.Things[i].Wiring = level.Wiring{}
		}
	}
	for i := range l.Lights {
		if l.Lights[i].At == p {
			l.Lights[i].Switched = level.Switched{}
		}
	}
	l.Triggers = slices.DeleteFunc(l.Triggers, func(t level.Trigger) bool { return t.Covers(p) })
	switch c := &l.Cells[l.Index(p)]; {
	case c.Shape == level.Switch || c.Hidden:
		c.Shape, c.Material = level.Wall, l.WallAround(p)
		mend(l, []level.Point{p})
	case c.Shape.Exit():
		l.Goals = nil
	case c.Lift():
		liftEnd(l, p).set(0)
	default:
		c.Link, c.Shuts, c.Seconds = 0, 0, 0
	}
}

// plain reports whether a cell is free floor that does nothing.
func plain(l *level.Level, p level.Point) bool {
	return inert(l.At(p)) && !slices.ContainsFunc(l.Things, func(t level.Thing) bool { return t.At == p && t.Kind.Solid })
}

// inert reports whether a cell is floor that neither moves nor teleports.
func inert(c level.Cell) bool { return c.Shape == level.Floor && !c.Lift() && !c.Teleports }

func placeTeleporter(l *level.Level, from, to level.Point) error {
	switch {
	case !plain(l, to):
		return errNotPlain
	case slices.ContainsFunc(l.Cells, func(c level.Cell) bool { return c.Teleports && c.Destination == from }):
		return errors.New("another teleporter leads there; put this one beside it")
	}
	c := &l.Cells[l.Index(from)]
	c.Teleports, c.Destination = true, to
	return nil
}

// mendWires takes away the teleporters that have lost their landings, and the triggers that have lost all their floor.
func mendWires(l *level.Level) {
	for i := range l.Cells {
		if c := &l.Cells[i]; c.Teleports && !inert(l.At(c.Destination)) {
			c.Teleports = false
		}
	}
	l.Triggers = slices.DeleteFunc(l.Triggers, func(t level.Trigger) bool {
		return t.After == 0 && !slices.ContainsFunc(rectangle(l, t.From, t.To, false), func(p level.Point) bool { return !l.At(p).Shape.Fixed() })
	})
}

type linkUse struct{ fired, answered bool }

func usesOf(l *level.Level) (uses [level.MaxLink + 1]linkUse) {
	for _, e := range l.LinkEnds() {
		use := &uses[e.Link]
		use.fired, use.answered = use.fired || e.Fires, use.answered || !e.Fires
	}
	return uses
}

// FreeLink returns the first link that nothing fires or answers, or 0.
func FreeLink(l *level.Level) level.Link { return firstLink(l, linkUse{}) }

func firstLink(l *level.Level, use linkUse) level.Link {
	uses := usesOf(l)
	return level.Link(slices.Index(uses[1:], use) + 1)
}

// waitingLink returns the link for a new switch or door: the first that has only the other end, or else a free one.
func waitingLink(l *level.Level, shape level.Shape) level.Link {
	return cmp.Or(firstLink(l, linkUse{fired: shape != level.Switch, answered: shape == level.Switch}), FreeLink(l), level.MaxLink)
}

// SetLinks returns an edit that gives the cell at p, or its whole lift, the links of another and what goes with them.
func SetLinks(p level.Point, from level.Cell) Edit {
	if from.Link == 0 {
		from.Seconds, from.Hidden = 0, false
	}
	return func(l *level.Level) error {
		c := &l.Cells[l.Index(p)]
		c.Link, c.Shuts, c.Seconds, c.Hidden, c.Shot = from.Link, from.Shuts, from.Seconds, from.Hidden, from.Shot
		if c.Lift() {
			liftEnd(l, p).set(from.Link)
		}
		return nil
	}
}
