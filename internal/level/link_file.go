package level

import (
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/content"
)

// link reads a field of format 2 that names a link.
func (t *table) link(key string) Link {
	if n, ok := t.number(key, 1, MaxLink); ok {
		t.needsFormat2(key)
		return Link(n)
	}
	return 0
}

// newFlag reads a flag of format 2.
func (t *table) newFlag(key string) bool {
	set := t.flag(key)
	if set {
		t.needsFormat2(key)
	}
	return set
}

func (e *entry) readDoorLinks(t *table) {
	c := &e.cell
	c.Shuts, c.Hidden = t.link("shuts"), t.newFlag("hidden")
	switch cracked := t.newFlag("cracked"); {
	case cracked && (c.Link != 0 || c.Shuts != 0 || c.Lock != content.NoKey):
		t.fail("cracked", "a cracked wall opens only by being broken, so it has no link and no lock")
	case cracked:
		c.Hidden = true
	case c.Cracked():
		t.fail("hidden", "a door that is hidden needs a link; for a wall that breaks, write cracked = true")
	}
	if seconds, ok := t.number("seconds", 1, MaxDoorTime); ok {
		t.needsFormat2("seconds")
		c.Seconds = uint8(seconds)
	}
}

func readWiring(t *table, kind *content.Thing) (w Wiring) {
	could := Wiring{Fires: 1, Appears: 1, Phases: [2]Link{1, 1}, Secret: true, Switched: Switched{1, 1}}.tidy(kind)
	if could.Fires != 0 {
		w.Fires = t.link("fires")
	}
	if could.Appears != 0 {
		w.Appears = t.link("appears")
	}
	if could.Secret {
		w.Secret = t.newFlag("secret")
	}
	if could.Lit != 0 {
		w.Switched = readSwitched(t)
	}
	if could.Phases[0] != 0 {
		w.Phases = readPhases(t)
	}
	return w
}

func readSwitched(t *table) Switched { return Switched{Lit: t.link("link"), Dies: t.link("dies")} }

func readPhases(t *table) (links [2]Link) {
	const want = "a list of one or two links, such as [3, 4], with 0 for none"
	listed, ok := field[[]any](t, "phases", want)
	if !ok {
		return links
	}
	t.needsFormat2("phases")
	for i, value := range listed {
		n, ok := value.(int64)
		if !ok || n < 0 || n > MaxLink || i == len(links) {
			t.fail("phases", "phases must be %s", want)
			break
		}
		links[i] = Link(n)
	}
	return links
}

func (r *reader) readLinkTables(file *table) {
	r.source.tables = map[string][]Position{}
	for _, kind := range []struct {
		name string
		most int
		read func(*table)
	}{{"trigger", MaxTriggers, r.readTrigger}, {"answer", MaxAnswers, r.readAnswer}, {"goal", MaxGoals, r.readGoal}} {
		if file.has(kind.name) {
			file.needsFormat2(kind.name)
			file.each(kind.name, kind.most, func(t *table) {
				t.concerns(fmt.Sprint(kind.name, " ", len(r.source.tables[kind.name])))
				r.source.tables[kind.name] = append(r.source.tables[kind.name], r.outline.find(t.path))
				kind.read(t)
			})
		}
	}
}

func (r *reader) readTrigger(t *table) {
	t.need("fires", "1")
	trigger := Trigger{Fires: t.link("fires")}
	if t.has("after") || t.has("seconds") {
		t.need("after", "1")
		trigger.After = t.link("after")
		trigger.Seconds, _ = t.number("seconds", 0, MaxDelay)
	} else {
		trigger.From, trigger.To, _ = t.rectangle()
	}
	r.level.Triggers = append(r.level.Triggers, trigger)
}

func (r *reader) readAnswer(t *table) {
	t.need("link", "1")
	a := Answer{Link: t.link("link"), Wins: t.flag("wins")}
	a.Message, _ = t.shown("message", MaxText, r.inSentences)
	a.Tune, _ = pick(t, "tune", content.All[Tune]()[1:])
	a.Lights, _ = pick(t, "lights", content.All[Lighting]()[1:])
	a.Countdown, _ = t.number("countdown", 1, MaxDelay)
	r.level.Answers = append(r.level.Answers, a)
}

func (r *reader) readGoal(t *table) {
	t.need("link", "1")
	t.need("text", `"Destroy the vats"`)
	text, _ := t.shown("text", MaxGoalText, r.inSentences)
	r.level.Goals = append(r.level.Goals, Goal{Link: t.link("link"), Text: text})
}

func (f *fields) link(key string, link Link) { f.add(link != 0, "%s = %d", key, link) }

func (c Cell) linkFields() (f fields) {
	f.link("shuts", c.Shuts)
	f.add(c.Timed(), "seconds = %d", c.Seconds)
	f.add(c.Hidden && !c.Cracked(), "hidden = true")
	f.add(c.Cracked(), "cracked = true")
	f.add(c.Shot, "shot = true")
	f.add(c.Teleports, "to = %s", c.Destination.toml())
	return f
}

func (w Wiring) wiringFields() (f fields) {
	f.link("fires", w.Fires)
	f.link("appears", w.Appears)
	f.add(w.Phases != [2]Link{}, "phases = [%d, %d]", w.Phases[0], w.Phases[1])
	f.add(w.Secret, "secret = true")
	return slices.Concat(f, w.lampFields())
}

func (s Switched) lampFields() (f fields) {
	f.link("link", s.Lit)
	f.link("dies", s.Dies)
	return f
}

func (w *writer) writeLinkTables() {
	write := func(name string, i int, f fields) {
		w.section(fmt.Sprint(name, " ", i), "[["+name+"]]\n"+strings.Join(f, "\n"))
	}
	for i, t := range w.l.Triggers {
		f := rectangleFields(t.From, t.To)
		if t.After != 0 {
			f = fields{fmt.Sprint("after = ", t.After), fmt.Sprint("seconds = ", t.Seconds)}
		}
		f.link("fires", t.Fires)
		write("trigger", i, f)
	}
	for i, a := range w.l.Answers {
		f := fields{fmt.Sprint("link = ", a.Link)}
		f.add(a.Message != "", "message = %s", quote(a.Message))
		f.add(a.Tune != ThemeTune, "tune = %q", a.Tune)
		f.add(a.Lights != LightsStay, "lights = %q", a.Lights)
		f.add(a.Countdown != 0, "countdown = %d", a.Countdown)
		f.add(a.Wins, "wins = true")
		write("answer", i, f)
	}
	for i, g := range w.l.Goals {
		write("goal", i, fields{fmt.Sprint("link = ", g.Link), "text = " + quote(g.Text)})
	}
}
