package replay

import (
	"fmt"
	"strings"

	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// A storedPart is a part as its file has it.
type storedPart struct {
	Label
	level    string // its share code
	rows     []row
	options  sim.Options // whose loadouts have no weapon in hand
	inHand   [sim.MaxSeats]string
	snapshot []byte // of the start, compressed, unless the options alone lead to that
	ticks    sim.Ticks
	end      End
	log      []byte
}

func (c *coder) part(s *storedPart) {
	const mostRows = 1 << 12
	s.Mode = run.Mode(c.name(string(s.Mode)))
	numbers(c, &s.Number)
	c.text(&s.level)
	s.rows = sized(s.rows, c.count(len(s.rows), mostRows))
	for i := range s.rows {
		c.text(&s.rows[i].name)
		c.bytes(&s.rows[i].figures)
	}
	c.options(&s.options)
	for seat := range s.options.Loadouts {
		c.text(&s.Names[seat])
		c.text(&s.inHand[seat])
	}
	c.bytes(&s.snapshot)
	numbers(c, &s.ticks)
	c.flags(&s.end.Known)
	numbers(c, &s.end.Outcome)
	numbers(c, &s.end.check)
	c.bytes(&s.log)
}

// sized returns a list that is being written, or room for one that is being read.
func sized[T any](list []T, n int) []T {
	if len(list) == n {
		return list
	}
	return make([]T, n)
}

func (c *coder) options(o *sim.Options) {
	numbers(c, &o.Difficulty)
	numbers(c, &o.Seed)
	numbers(c, &o.Mode)
	numbers(c, &o.Peril, &o.KillLimit)
	numbers(c, &o.TimeLimit)
	c.flags(&o.Invulnerable, &o.FriendlyFire, &o.WithEnemies)
	o.Loadouts = sized(o.Loadouts, c.count(len(o.Loadouts), sim.MaxSeats))
	for i := range o.Loadouts {
		l := &o.Loadouts[i]
		numbers(c, &l.Health, &l.Armour, &l.Score)
		numbers(c, &l.Weapons)
		numbers(c, &l.Build)
		numbers(c, &l.Purse)
		for kind := range c.count(len(l.Ammo), len(l.Ammo)) {
			numbers(c, &l.Ammo[kind])
		}
	}
}

func store(p *Part) (*storedPart, error) {
	w := p.Start
	s := &storedPart{
		Label: p.Label, level: level.Code(w.Level), rows: rowsOf(w.Level), options: w.Options, ticks: p.Ticks, end: p.End, log: p.log,
	}
	for seat, l := range w.Options.Loadouts {
		s.inHand[seat] = l.Weapon.String()
	}
	if w.Tick == 0 && w.Hash() == sim.New(w.Level, w.Options).Hash() {
		return s, nil
	}
	text, err := save.EncodeWorld(w)
	s.snapshot = level.Compress(text)
	return s, err
}

func (s *storedPart) load() (*Part, error) {
	if s.ticks > MaxTicks {
		return nil, ErrTooLong
	}
	l, err := level.ParseCode(s.level)
	if err != nil {
		return nil, altered(err)
	}
	p := &Part{Label: s.Label, Ticks: s.ticks, End: s.end, Retuned: restore(l, s.rows), log: s.log}
	for seat, name := range p.Names {
		p.Names[seat] = save.PlayerName(name)
	}
	if p.Start, err = s.start(l); err != nil {
		return nil, altered(err)
	}
	if _, err := p.pieces(); err != nil || p.Ticks < 1 {
		return nil, ErrAltered
	}
	return p, nil
}

func (s *storedPart) start(l *level.Level) (*sim.World, error) {
	if len(s.snapshot) > 0 {
		text, _ := level.Expand(s.snapshot, save.MaxSize)
		return save.DecodeWorld(l, text)
	}
	for seat := range s.options.Loadouts {
		s.options.Loadouts[seat].Weapon = l.Content.Weapon(s.inHand[seat])
	}
	return sim.New(l, s.options), nil
}

func altered(cause error) error {
	first, _, _ := strings.Cut(cause.Error(), "\n")
	return fmt.Errorf("%w (%s)", ErrAltered, first)
}
