package form

import (
	"cmp"
	"fmt"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// link adds a slider for a link that may be none.
func (e entry) link(label, help string, link *level.Link) { e.linkBut(label, help, link, 0, 0) }

// neededLink adds a slider for a link that there must be.
func (e entry) neededLink(label, help string, link *level.Link) { e.linkBut(label, help, link, 1, 0) }

// linkBut adds a slider that passes over one link. Its help says what fires the link that it is at.
func (e entry) linkBut(label, help string, link *level.Link, least int, but level.Link) {
	now := int(*link)
	item := slider(label, "", help+e.firer(*link), menu.Span{Min: least, Max: e.lastLink, Step: 1})
	bind(e, now, func(v *int) menu.Item {
		if *v == 0 {
			return item(v).WithValue("None")
		}
		return item(v)
	}, func(to int) {
		if but != 0 && to == int(but) {
			to += cmp.Compare(to, now)
		}
		*link = level.Link(min(to, level.MaxLink))
	})
}

// firer returns a sentence that names what fires a link.
func (f *Form) firer(link level.Link) string {
	ends := f.owner.Doc.Level().LinkEnds()
	switch i := slices.IndexFunc(ends, func(e level.LinkEnd) bool { return e.Link == link && e.Fires }); {
	case link == 0:
		return ""
	case i < 0:
		return fmt.Sprintf(" Nothing fires %d.", link)
	case !ends[i].OnMap:
		return fmt.Sprintf(" A delay fires %d.", link)
	default:
		return fmt.Sprintf(" The %s at %d,%d fires %d.", ends[i].What, ends[i].At.X, ends[i].At.Y, link)
	}
}

// highestLink returns the highest link that a level uses, or 0.
func highestLink(l *level.Level) (highest level.Link) {
	for _, e := range l.LinkEnds() {
		highest = max(highest, e.Link)
	}
	return highest
}

func (f *Form) listWiring(i int, t level.Thing) {
	w := &t.Wiring
	e := entryOf(f, fmt.Sprint("wiring", i), w, func(l *level.Level, w level.Wiring) { l.Things[i].Wiring = w })
	switch {
	case t.Kind.Class == content.Pickup:
		e.link("Fires", "When it is taken.", &w.Fires)
		e.flag("Secret", "Taking it counts as finding one.", &w.Secret)
	case t.Kind.Class == content.Enemy || t.Kind.Solid:
		e.link("Fires", "When all that have this link are dead or broken.", &w.Fires)
	}
	if t.Kind.Class != content.Prop {
		e.link("Appears on", "It is not there until then.", &w.Appears)
	}
	for n := range len(t.Kind.Breed.Phases) - 1 {
		e.link(fmt.Sprint("Phase ", n+2, " fires"), "When that phase begins.", &w.Phases[n])
	}
	if t.Kind.Lamp {
		e.switched(&w.Switched)
	}
}

func (e entry) switched(s *level.Switched) {
	e.link("Lit by", "It is dark until then.", &s.Lit)
	e.link("Put out by", "It is dark from then.", &s.Dies)
}

// listCellLinks adds the links that a cell's shape has, and what goes with them.
func (f *Form) listCellLinks(p level.Point, c level.Cell) {
	e := entry{f, func() error { return f.try("links", editor.SetLinks(p, c)) }}
	switch {
	case c.Shape == level.Switch:
		e.neededLink("Switch link", "It fires this when it is thrown.", &c.Link)
		e.flag("Shot", "A shot throws it too.", &c.Shot)
	case c.Shape == level.Door && !c.Cracked():
		e.door(&c)
	case c.Lift():
		e.link("Moved by", "With a link, it travels only once.", &c.Link)
	case c.Teleports:
		e.link("Started by", "It does nothing until then.", &c.Link)
	}
}

// door lists last the items that come and go, so that the chosen one keeps its place.
func (e entry) door(c *level.Cell) {
	e.linkBut("Opened by", "It opens for good.", &c.Link, 0, c.Shuts)
	e.linkBut("Locked by", "It is an ordinary door until then.", &c.Shuts, 0, c.Link)
	if c.Link != 0 && c.Shuts == 0 {
		number(e, orElse("For good", "Open for", " s", "Once a player is through, it stays open.", menu.Span{Max: level.MaxDoorTime, Step: 1}),
			&c.Seconds)
		e.flag("Hidden", "It looks like the wall around it.", &c.Hidden)
	}
}

// triggers returns the table of the delays, or of the areas. A change to one leaves the other as a resizing has it.
func triggers(name string, delays bool) table[level.Trigger] {
	only := func(l *level.Level, delayed bool) []level.Trigger {
		return slices.DeleteFunc(slices.Clone(l.Triggers), func(t level.Trigger) bool { return (t.After != 0) != delayed })
	}
	return table[level.Trigger]{
		name: name,
		read: func(l *level.Level) []level.Trigger { return only(l, delays) },
		write: func(l *level.Level, rows []level.Trigger) error {
			l.Triggers = append(only(l, !delays), rows...)
			return nil
		},
	}
}

// tableOf returns the table that is one field of a level.
func tableOf[T any](name string, field func(*level.Level) *[]T) table[T] {
	return table[T]{name, func(l *level.Level) []T { return *field(l) }, func(l *level.Level, rows []T) error {
		*field(l) = rows
		return nil
	}}
}

// listTriggers adds a button for each trigger that covers a cell.
func (f *Form) listTriggers(p level.Point) {
	areas := triggers("Trigger", false)
	for i, t := range areas.rows(f) {
		if t.Covers(p) {
			f.add(menu.Button(fmt.Sprint("Trigger ", t.Fires), func() { areas.open(f, i, entry.area) }).WithHelp("Its link and its size."))
		}
	}
}

func (e entry) area(t *level.Trigger) {
	l := e.owner.Doc.Level()
	e.neededLink("Fires", "When a player first enters it.", &t.Fires)
	edge := func(label string, at *int32, side, least, most int32) {
		bind(e, int(*at), slider(label, "", "", menu.Span{Max: int(side - 1), Step: 1}), func(to int) { *at = max(least, min(int32(to), most)) })
	}
	edge("West edge", &t.From.X, l.W, 0, t.To.X)
	edge("East edge", &t.To.X, l.W, t.From.X, l.W)
	edge("North edge", &t.From.Y, l.H, 0, t.To.Y)
	edge("South edge", &t.To.Y, l.H, t.From.Y, l.H)
}

// listLinks lists the ends of links that have no place on the map. A new one begins on the newest link.
func listLinks(f *Form) {
	l := f.owner.Doc.Level()
	newest := max(1, highestLink(l))
	goals := tableOf("Goal", func(l *level.Level) *[]level.Goal { return &l.Goals })
	goals.list(f, func(g level.Goal) (string, string) { return fmt.Sprint("Goal ", g.Link), g.Text }, entry.goal)
	goals.adder(f, "Add a goal", "The exits are sealed until its link fires.", level.MaxGoals,
		level.Goal{Link: newest, Text: "Find a way out"}, entry.goal)

	answers := tableOf("Answer", func(l *level.Level) *[]level.Answer { return &l.Answers })
	answers.list(f, func(a level.Answer) (string, string) { return fmt.Sprint("Answer to ", a.Link), a.Message }, entry.answer)
	answers.adder(f, "Add an answer", "A message, a tune, a blackout, a countdown or a win.", level.MaxAnswers,
		level.Answer{Link: newest, Message: "Something stirs."}, entry.answer)

	delays := triggers("Delay", true)
	delays.list(f, func(t level.Trigger) (string, string) {
		return fmt.Sprint("Delay ", t.Fires), fmt.Sprintf("%d s after %d", t.Seconds, t.After)
	}, entry.delay)
	delays.adder(f, "Add a delay", "It fires one link some time after another.", level.MaxTriggers,
		level.Trigger{After: newest, Seconds: 5, Fires: cmp.Or(editor.FreeLink(l), newest)}, entry.delay)
}

func (e entry) goal(g *level.Goal) {
	e.words("Order", &g.Text, level.MaxGoalText)
	e.neededLink("Met by", "", &g.Link)
}

// seconds returns the span of a time. It stops at five minutes, unless a file has given more.
func seconds(now int32) menu.Span { return menu.Span{Max: max(300, int(now)), Step: 1} }

func (e entry) answer(a *level.Answer) {
	e.neededLink("Answers", "", &a.Link)
	if e.words("Message", &a.Message, level.MaxText); a.Message != "" {
		e.action("Remove the message", func() { a.Message = "" })
	}
	enum(e, "Tune", "Theme leaves the music as it is.", &a.Tune)
	enum(e, "Lights", "Puts out all the level's light, or brings it back.", &a.Lights)
	number(e, orElse("None", "Countdown", " s", "Whoever has not won by then dies.", seconds(a.Countdown)), &a.Countdown)
	e.flag("Wins", "Ends the level, won.", &a.Wins)
}

func (e entry) delay(t *level.Trigger) {
	e.neededLink("After", "", &t.After)
	number(e, slider("Wait", " s", "", seconds(t.Seconds)), &t.Seconds)
	e.neededLink("Fires", "", &t.Fires)
}
