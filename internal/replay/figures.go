package replay

import (
	"bytes"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A row is the figures of one row of content, as the rules read them.
type row struct {
	name    string // with its sort, since a weapon and its pickup share one
	figures []byte
}

const enemyRow = "enemy "

// rowsOf returns the figures that decide how a level plays: those of its enemies, and of every weapon, missile and pickup.
func rowsOf(l *level.Level) (rows []row) {
	add := func(name string, write func(*coder)) {
		var c coder
		write(&c)
		rows = append(rows, row{name, c.data})
	}
	set := l.Content
	for _, t := range set.Things {
		if t.Class == content.Pickup {
			add("pickup "+t.Name, func(c *coder) { c.gift(&t.Gift) })
		} else if t.Class == content.Enemy && slices.ContainsFunc(l.Things, func(placed level.Thing) bool { return placed.Kind == t }) {
			add(enemyRow+t.Name, func(c *coder) { c.breed(&t.Breed) })
		}
	}
	for _, w := range set.Weapons {
		add("weapon "+w.Name, func(c *coder) {
			numbers(c, &w.Rank)
			c.fire(&w.Fire)
			c.fire(&w.Second)
		})
	}
	for _, m := range set.Missiles {
		add("missile "+m.Name, func(c *coder) { c.missile(m) })
	}
	return rows
}

func (c *coder) gift(g *content.Gift) {
	numbers(c, &g.Health, &g.Armour, &g.Rounds, &g.Score)
	numbers(c, &g.Ammo)
	numbers(c, &g.Power)
	c.name(g.Weapon.String())
}

func (c *coder) fire(f *content.Fire) {
	numbers(c, &f.Rounds, &f.Damage, &f.Pellets, &f.Repeats, &f.Pierce)
	numbers(c, &f.Range, &f.Blast, &f.Shove, &f.Recoil)
	numbers(c, &f.Spread, &f.Bloom)
	numbers(c, &f.Cycle, &f.WindUp)
	c.flags(&f.Breaches)
	c.name(f.Missile.String())
}

func (c *coder) missile(m *content.Missile) {
	numbers(c, &m.Speed, &m.Radius, &m.Blast, &m.Senses)
	numbers(c, &m.Damage, &m.Bounce)
	numbers(c, &m.Fuse)
	c.flags(&m.Sears)
}

// breed codes an enemy's figures. Reading is done over a copy of the present ones, which keeps its words and poses.
func (c *coder) breed(b *content.Breed) {
	numbers(c, &b.Health, &b.Score, &b.Flinch)
	numbers(c, &b.Radius, &b.Speed, &b.Keep, &b.Soars)
	numbers(c, &b.Turn, &b.Shield)
	c.flags(&b.OpensDoors, &b.Lurks, &b.Dodges, &b.Calls, &b.Floats, &b.Metal, &b.Holds, &b.Picks)
	c.same(b.Drop.String())
	for _, round := range b.Phases {
		c.damaged = c.count(len(round), len(round)) != len(round) || c.damaged
		for i := range round {
			c.attack(&round[i])
		}
	}
}

// same codes a name that cannot be otherwise.
func (c *coder) same(name string) { c.damaged = c.name(name) != name || c.damaged }

func (c *coder) attack(a *content.Attack) {
	c.damaged = c.varint(int64(a.Strike)) != int64(a.Strike) || c.damaged
	c.same(a.Missile.String())
	numbers(c, &a.Range, &a.Blast, &a.Speed)
	numbers(c, &a.Damage, &a.Volleys, &a.Fan)
	numbers(c, &a.Warn, &a.Gap, &a.Recover, &a.Rest, &a.Lock)
	numbers(c, &a.Apart, &a.Sweep)
}

// restore gives a level, which must be the caller's own, the enemies that it was recorded with. The rules know weapons,
// missiles and pickups by address, so those cannot be swapped: it returns the names of any that differ, and of any enemy
// that has changed beyond tuning.
func restore(l *level.Level, recorded []row) (retuned []string) {
	present := rowsOf(l)
	for _, was := range recorded {
		i := slices.IndexFunc(present, func(now row) bool { return now.name == was.name })
		if i < 0 || bytes.Equal(present[i].figures, was.figures) {
			continue
		}
		present[i].name = "" // so that a file cannot swap one row twice
		if old := formerEnemy(l.Content, was); old != nil && near(&old.Breed, &old.Like.Breed) {
			substitute(l, old)
		} else {
			retuned = append(retuned, was.name)
		}
	}
	return retuned
}

// formerEnemy returns the enemy that a row describes, or nil if it is not one with the present one's attacks.
func formerEnemy(set *content.Set, r row) *content.Thing {
	name, isEnemy := strings.CutPrefix(r.name, enemyRow)
	if !isEnemy {
		return nil
	}
	now := set.Thing(name)
	old := *now
	old.Like, old.Breed.Phases = now, nil
	for _, round := range now.Breed.Phases {
		old.Breed.Phases = append(old.Breed.Phases, slices.Clone(round))
	}
	c := coder{reading: true, data: r.figures}
	if c.breed(&old.Breed); c.damaged || len(c.data) > 0 {
		return nil
	}
	return &old
}

// near reports whether a breed from a file is safe to play, as one is that differs only as tuning would make it.
func near(old, now *content.Breed) bool {
	ok := old.Radius <= content.MaxRadius && alike(old.Health, now.Health) && alike(old.Score, now.Score) &&
		alike(old.Radius, now.Radius) && alike(old.Speed, now.Speed) && alike(old.Turn, now.Turn) &&
		within(old.Flinch, 100) && within(old.Keep, content.Farthest) && within(old.Soars, 8*fixed.One) && within(old.Shield, fixed.Circle/2)
	for phase, round := range old.Phases {
		for i := range round {
			a, b := &round[i], &now.Phases[phase][i]
			ok = ok && alike(a.Range, b.Range) && alike(a.Blast, b.Blast) && alike(a.Speed, b.Speed) && alike(a.Damage, b.Damage) &&
				alike(a.Volleys, b.Volleys) && alike(a.Fan, b.Fan) && alike(a.Warn, b.Warn) && alike(a.Gap, b.Gap) &&
				alike(a.Recover, b.Recover) && alike(a.Rest, b.Rest) && alike(a.Lock, b.Lock) && alike(a.Apart, b.Apart) && alike(a.Sweep, b.Sweep)
		}
	}
	return ok
}

// alike reports whether neither of two figures is more than four times the other, nor of another sign.
func alike[N ~int32](a, b N) bool {
	x, y := int64(a), int64(b)
	if y < 0 {
		x, y = -x, -y
	}
	return x <= 4*y && y <= 4*x
}

func within[N ~int32](n, most N) bool { return n >= 0 && n <= most }

func substitute(l *level.Level, old *content.Thing) {
	set := *l.Content
	set.Things = slices.Clone(set.Things)
	set.Things[slices.Index(set.Things, old.Like)] = old
	l.Content = &set
	for i := range l.Things {
		if l.Things[i].Kind == old.Like {
			l.Things[i].Kind = old
		}
	}
}
