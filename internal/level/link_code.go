package level

import "slices"

// cellLinks is the part of a cell's links that version 1 of the share code lacks.
type cellLinks struct {
	link, shuts, seconds    uint8
	hidden, shot, teleports bool
	destination             Point
}

func (c *Cell) laterLinks() cellLinks {
	links := cellLinks{0, c.Shuts, c.Seconds, c.Hidden, c.Shot, c.Teleports, c.Destination}
	if c.Shape == Floor {
		links.link = c.Link
	}
	return links
}

func (c *Cell) setLaterLinks(links cellLinks) {
	c.Shuts, c.Seconds, c.Hidden, c.Shot = links.shuts, links.seconds, links.hidden, links.shot
	if c.Teleports, c.Destination = links.teleports, links.destination; c.Shape == Floor {
		c.Link = links.link
	}
}

func hasLinks(l *Level) bool {
	return len(l.Triggers)+len(l.Answers)+len(l.Goals) > 0 ||
		slices.ContainsFunc(l.Cells, func(c Cell) bool { return c.laterLinks() != cellLinks{} }) ||
		slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Wiring != Wiring{} }) ||
		slices.ContainsFunc(l.Lights, func(light Light) bool { return light.Switched != Switched{} })
}

// A linkPacking codes a level's links.
type linkPacking struct {
	*packing
	wired   [3]odds // a cell, a thing, a light
	numbers numberOdds
}

func packLinks(base *packing) {
	p, l := &linkPacking{packing: base}, base.level
	for i := range l.Cells {
		if c := &l.Cells[i]; p.bit(&p.wired[0], c.laterLinks() != cellLinks{}) {
			c.setLaterLinks(p.cellLinks(c.laterLinks()))
		}
	}
	for i := range l.Things {
		if w := &l.Things[i].Wiring; p.bit(&p.wired[1], *w != Wiring{}) {
			p.links(&w.Fires, &w.Appears, &w.Phases[0], &w.Phases[1], &w.Lit, &w.Dies)
		}
	}
	for i := range l.Lights {
		if s := &l.Lights[i].Switched; p.bit(&p.wired[2], *s != Switched{}) {
			p.links(&s.Lit, &s.Dies)
		}
	}
	p.tables()
}

func hasSecrets(l *Level) bool {
	return slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Secret })
}

func packSecrets(p *packing) {
	var secret odds
	for i := range p.level.Things {
		t := &p.level.Things[i]
		t.Secret = p.bit(&secret, t.Secret)
	}
}

func (p *linkPacking) links(links ...*Link) {
	for _, link := range links {
		*link = Link(p.upTo(&p.numbers, int32(*link), MaxLink, "links"))
	}
}

func (p *linkPacking) cellLinks(c cellLinks) cellLinks {
	p.links(&c.link, &c.shuts, &c.seconds)
	for _, flag := range [...]*bool{&c.hidden, &c.shot, &c.teleports} {
		*flag = p.bit(&p.flags.other, *flag)
	}
	if c.teleports {
		p.near(&c.destination, Point{})
	}
	return c
}

func (p *linkPacking) tables() {
	l := p.level
	l.Triggers = list(p.packing, l.Triggers, MaxTriggers, "triggers")
	for i := range l.Triggers {
		t := &l.Triggers[i]
		if p.links(&t.Fires, &t.After); t.After != 0 {
			t.Seconds = p.upTo(&p.amounts, t.Seconds, MaxDelay, "seconds")
			continue
		}
		p.near(&t.From, Point{})
		p.near(&t.To, t.From)
	}
	l.Answers = list(p.packing, l.Answers, MaxAnswers, "answers")
	for i := range l.Answers {
		a := &l.Answers[i]
		p.links(&a.Link)
		p.text(&a.Message, MaxText)
		a.Tune, a.Lights = choice(p.packing, a.Tune), choice(p.packing, a.Lights)
		a.Countdown, a.Wins = p.upTo(&p.amounts, a.Countdown, MaxDelay, "seconds"), p.bit(&p.flags.other, a.Wins)
	}
	l.Goals = list(p.packing, l.Goals, MaxGoals, "goals")
	for i := range l.Goals {
		p.links(&l.Goals[i].Link)
		p.text(&l.Goals[i].Text, MaxGoalText)
	}
}
