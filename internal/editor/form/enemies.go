package form

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// listEnemies lists a level's own enemies.
func listEnemies(f *Form) {
	own := table[content.Variation]{
		name: "Enemy", read: func(l *level.Level) []content.Variation { return l.Content.Variations() }, write: (*level.Level).Vary,
	}
	f.add(menu.Note("Each stands in the palette, under Foes."))
	own.list(f, func(v content.Variation) (string, string) { return "Like a " + v.Like.Name, cmp.Or(v.Title, v.Name) }, entry.enemy)
	if rows := own.rows(f); len(rows) < content.MaxVariations {
		f.add(menu.Button("Add an enemy", func() {
			f.owner.Ask("Title", "Warden", content.MaxNameLength, func(title string) error {
				return withFreeName(title, func(name string) error {
					return own.save(f, append(slices.Clip(rows), content.Variation{Name: name, Title: title, Like: content.Guard}))
				})
			})
		}))
	}
}

// withFreeName offers names that are made from a title, until one is accepted.
func withFreeName(title string, accept func(name string) error) error {
	title = strings.ToLower(strings.ReplaceAll(title, "'", ""))
	words := strings.FieldsFunc(title, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	stem := cmp.Or(strings.Join(words, "-"), "enemy")
	if accept(stem) == nil {
		return nil
	}
	stem = stem[:min(len(stem), content.MaxNameLength-len("-99"))]
	for n := range content.MaxVariations {
		if accept(fmt.Sprint(stem, "-", n+2)) == nil {
			return nil
		}
	}
	return errors.New("that title cannot be used; choose another")
}

func titles(things []*content.Thing) (names []string) {
	for _, t := range things {
		names = append(names, palette.Title(t.Name))
	}
	return names
}

func (e entry) enemy(v *content.Variation) {
	e.words("Title", &v.Title, content.MaxNameLength)
	kinds := content.Standard.OfClass(content.Enemy)
	e.oneOf("Like", "Whose model, voice and habits it has.", titles(kinds), slices.Index(kinds, v.Like), func(i int) { v.Like = kinds[i] })
	figure := func(label, unit, help string, n *int32, usual int32, span menu.Span) {
		bind(e, int(cmp.Or(*n, usual)), slider(label, unit, help, span), func(to int) { *n = int32(to) })
	}
	usual := v.Like.Breed
	figure("Size", "%", "", &v.Size, 100, menu.Span{Min: content.MinSize, Max: content.MaxSize, Step: 5})
	figure("Health", "", "", &v.Health, usual.Health,
		menu.Span{Min: 5, Max: int(min(max(1000, 5*usual.Health, v.Health), content.MaxHealth)), Step: 5})
	figure("Speed", "", "In hundredths of a tile a second.", &v.Speed, int32(100*usual.Speed.Float()+0.5),
		menu.Span{Min: content.MinSpeed, Max: content.MaxSpeed, Step: 5})
	e.color("Tint", "", &v.Tint, 0xff8060)
	e.drop(v)
	e.flag("Boss", "It has a health bar, and always knows where the player is.", &v.Boss)
	e.attacks(&v.Attacks)
}

func (e entry) drop(v *content.Variation) {
	const nothing = 1
	drops := append([]*content.Thing{nil, nil}, level.Drops()...)
	now := slices.Index(drops, v.Drop)
	if v.NoDrop {
		now = nothing
	}
	e.oneOf("Drop", "", append([]string{"As usual", "Nothing"}, titles(level.Drops())...), now,
		func(i int) { v.Drop, v.NoDrop = drops[i], i == nothing })
}

func (e entry) attacks(round *[]string) {
	known := level.AttackNames()
	*round = slices.Clone(*round) // the level's own is in the history
	for n, name := range *round {
		e.oneOf(fmt.Sprint("Attack ", n+1), "They are made in turn, in place of its usual ones.", known, slices.Index(known, name),
			func(i int) { (*round)[n] = known[i] })
	}
	if len(*round) < content.MaxAttacks {
		e.action("Add an attack", func() { *round = append(*round, known[0]) })
	}
	if n := len(*round); n > 0 {
		e.action("Remove an attack", func() { *round = append([]string(nil), (*round)[:n-1]...) })
	}
}
