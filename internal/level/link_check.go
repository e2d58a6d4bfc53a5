package level

import (
	"strings"
	"unicode/utf8"
)

func (l *Level) settleLinks() {
	for i := range l.Things {
		t := &l.Things[i]
		t.Wiring = t.tidy(t.Kind)
	}
	for i := range l.Triggers {
		t := &l.Triggers[i]
		if t.After != 0 {
			t.From, t.To = Point{}, Point{}
		} else {
			t.From, t.To = corners(t.From, t.To)
			t.Seconds = 0
		}
	}
	for i := range l.Answers {
		l.Answers[i].Message = strings.TrimSpace(plainLine(l.Answers[i].Message))
	}
	for i := range l.Goals {
		l.Goals[i].Text = strings.TrimSpace(plainLine(l.Goals[i].Text))
	}
	l.Triggers, l.Answers, l.Goals = orNil(l.Triggers), orNil(l.Answers), orNil(l.Goals)
}

func (v *validator) checkLinkTables() {
	fail := func(table string, i int, message string, args ...any) {
		v.problems = append(v.problems, v.source.ErrorAtEnd(LinkEnd{Table: table, Index: i}, message, args...))
	}
	seconds := func(n int32) bool { return n >= 0 && n <= MaxDelay }
	for i, t := range v.Triggers {
		if t.Fires == 0 || !v.Inside(t.From) || !v.Inside(t.To) || !seconds(t.Seconds) {
			fail("trigger", i, "a trigger needs a link to fire, and corners on the map or a delay of at most %d seconds", MaxDelay)
		}
	}
	for i, a := range v.Answers {
		if a.Link == 0 || a == (Answer{Link: a.Link}) || !seconds(a.Countdown) || utf8.RuneCountInString(a.Message) > MaxText {
			fail("answer", i, "an answer needs a link, and something to do: a message, a tune, lights, a countdown or wins")
		}
	}
	for i, g := range v.Goals {
		if n := utf8.RuneCountInString(g.Text); g.Link == 0 || n == 0 || n > MaxGoalText {
			fail("goal", i, "a goal needs a link, and a text of 1 to %d characters", MaxGoalText)
		}
	}
}

func (v *validator) checkCellLinks(p Point, c Cell) {
	switch to := v.At(c.Destination); {
	case c.Cracked() && c.Lock != 0:
		v.fail(p, "a cracked wall has no lock; take that away")
	case c.Timed() && c.Link == 0 || (c.Timed() || c.Hidden) && c.Shuts != 0:
		v.fail(p, "a door that is hidden or timed needs a link, and cannot also have shuts; change it")
	case c.Seconds > MaxDoorTime:
		v.fail(p, "a timed door stays open for at most %d seconds", MaxDoorTime)
	case c.Shuts != 0 && c.Shuts == c.Link:
		v.fail(p, "this door is shut and opened by the same link, so it is never locked; give shuts another")
	case c.Teleports && (to.Shape != Floor || to.Teleports || to.Lift()):
		v.fail(p, "this teleporter leads to %s, which is not plain floor; give it another to", v.source.Name(c.Destination))
	}
}
