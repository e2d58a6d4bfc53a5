package level

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"gloomcast/internal/content"
)

// noDrop is what a file calls dropping nothing.
const noDrop = "nothing"

// readEnemies adds a file's own enemies to those that it was given, so that its legend can name them.
func (r *reader) readEnemies(file *table) {
	if !file.has("enemy") {
		return
	}
	file.needsFormat2("enemy")
	all := r.set.Variations()
	file.each("enemy", content.MaxVariations-len(all), func(t *table) {
		v, complete := readVariation(t)
		if fault := nameFault(v.Name, all); complete && fault != "" {
			t.fail("name", "%s", fault)
		} else if complete {
			all = append(all, v)
			t.concerns("enemy " + v.Name)
		}
	})
	r.set = content.Varied(all)
}

func readVariation(t *table) (v content.Variation, complete bool) {
	t.need("name", `"warden"`)
	t.need("like", `"guard"`)
	name, named := t.text("name", content.MaxNameLength)
	title, _ := t.shown("title", content.MaxNameLength, t.r.inSentences)
	v = content.Variation{Name: name, Title: strings.TrimSpace(plainLine(title)), Boss: t.flag("boss")}
	v.Like, _ = pick(t, "like", content.Standard.OfClass(content.Enemy))
	v.Tint = t.ownColor("tint")
	v.Size = t.hundredths("size", content.MinSize, content.MaxSize)
	v.Speed = t.hundredths("speed", content.MinSpeed, content.MaxSpeed)
	v.Health, _ = t.number("health", 1, content.MaxHealth)
	if i, ok := t.choice("drop", append(namesOf(Drops()), noDrop)); ok && i < len(Drops()) {
		v.Drop = Drops()[i]
	} else {
		v.NoDrop = ok
	}
	listed, ok := field[[]any](t, "attacks", `a list of attacks, such as ["fireball", "bite"]`)
	if ok && (len(listed) == 0 || len(listed) > content.MaxAttacks) {
		t.fail("attacks", "attacks must list from 1 to %d", content.MaxAttacks)
		listed = nil
	}
	known := AttackNames()
	for _, value := range listed {
		if i, ok := t.among("attacks", value, known); ok {
			v.Attacks = append(v.Attacks, known[i])
		}
	}
	return v, named && v.Like != nil
}

// Drops returns what an enemy can leave. A key is not among them, since the proof would not know where it lies.
func Drops() []*content.Thing {
	return slices.DeleteFunc(content.Standard.OfClass(content.Pickup), func(t *content.Thing) bool {
		return t.Key != content.NoKey || t.Gift.Score > 0 // treasure is counted when a level begins
	})
}

// AttackNames returns the attacks that an enemy can be given.
func AttackNames() (names []string) {
	for _, a := range content.Standard.Attacks() {
		names = append(names, a.Name)
	}
	return names
}

// nameFault says what is wrong with the name of a new enemy, or is "".
func nameFault(name string, others []content.Variation) string {
	taken, _ := vocabulary(content.Standard)
	switch {
	case name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "":
		return `an enemy's name is small letters, digits and hyphens, such as "warden"; what players see is its title`
	case slices.Contains(taken, name) || slices.ContainsFunc(others, func(v content.Variation) bool { return v.Name == name }):
		return fmt.Sprintf("the name %q is taken; choose another", name)
	}
	return ""
}

// variationFault says what is wrong with an enemy that did not come from a file, or is "".
func variationFault(v content.Variation, others []content.Variation) string {
	within := func(n, least, most int32) bool { return n == 0 || n >= least && n <= most }
	known := AttackNames()
	switch {
	case len(others) >= content.MaxVariations:
		return fmt.Sprintf("a level has at most %d enemies of its own; take some away", content.MaxVariations)
	case v.Like == nil || v.Like.Class != content.Enemy || v.Like.Own != nil || v.Drop != nil && !slices.Contains(Drops(), v.Drop),
		!within(v.Size, content.MinSize, content.MaxSize), !within(v.Speed, content.MinSpeed, content.MaxSpeed),
		!within(v.Health, 1, content.MaxHealth), len(v.Attacks) > content.MaxAttacks,
		slices.ContainsFunc(v.Attacks, func(name string) bool { return !slices.Contains(known, name) }),
		len(v.Name) > content.MaxNameLength, utf8.RuneCountInString(v.Title) > content.MaxNameLength:
		return "an enemy's figures are out of range"
	}
	return nameFault(v.Name, others)
}

// Vary gives the level these enemies of its own in place of those that it has. Each that is placed becomes the one of
// its name or, if that is gone, its original.
func (l *Level) Vary(variations []content.Variation) error {
	for i := range variations {
		v := &variations[i]
		v.Title = strings.TrimSpace(plainLine(v.Title))
		if fault := variationFault(*v, variations[:i]); fault != "" {
			return Problems{{Message: fault}}
		}
	}
	l.Content = content.Varied(variations)
	for i := range l.Things {
		if t := &l.Things[i]; t.Kind.Own != nil {
			t.Kind = cmp.Or(l.Content.Thing(t.Kind.Name), t.Kind.Like)
		}
	}
	return nil
}

// hundredths reads a number that may have a fraction, and returns a hundred times it, or 0.
func (t *table) hundredths(key string, least, most int32) int32 {
	if !t.has(key) {
		return 0
	}
	n, ok := t.decimal(key)
	if n = math.Round(100 * n); !ok || !(n >= float64(least) && n <= float64(most)) {
		t.fail(key, "%s must be a number from %v to %v, without quotes", key, float64(least)/100, float64(most)/100)
		return 0
	}
	return int32(n)
}

func enemyTable(v content.Variation) string {
	f := fields{"name = " + quote(v.Name), "like = " + quote(v.Like.Name)}
	f.add(v.Title != "", "title = %s", quote(v.Title))
	f.color("tint", v.Tint)
	f.add(v.Size != 0, "size = %v", float64(v.Size)/100)
	f.add(v.Health != 0, "health = %d", v.Health)
	f.add(v.Speed != 0, "speed = %v", float64(v.Speed)/100)
	f.add(len(v.Attacks) > 0, `attacks = ["%s"]`, strings.Join(v.Attacks, `", "`))
	f.add(v.Drop != nil || v.NoDrop, "drop = %q", cmp.Or(v.Drop.String(), noDrop))
	f.add(v.Boss, "boss = true")
	return "[[enemy]]\n" + strings.Join(f, "\n")
}

// enemies codes the level's own enemies, and then which of its things they are. The rest of the code has their originals.
func (p *packing) enemies() {
	l := p.level
	all := list(p, l.Content.Variations(), content.MaxVariations, "enemies of its own")
	for i := range all {
		p.variation(&all[i])
	}
	if p.unpacking && p.err == nil && l.Vary(all) != nil {
		p.fail(errAltered)
	}
	var which numberOdds
	for i := 0; i < len(l.Things) && p.err == nil; i++ {
		if t := &l.Things[i]; t.Kind.Class == content.Enemy {
			own := slices.IndexFunc(all, func(v content.Variation) bool { return v.Name == t.Kind.Name })
			if n := p.upTo(&which, int32(own+1), int32(len(all)), "enemies of its own"); n > 0 {
				t.Kind = l.Content.Thing(all[n-1].Name)
			}
		}
	}
}

func (p *packing) variation(v *content.Variation) {
	p.text(&v.Name, content.MaxNameLength)
	p.text(&v.Title, content.MaxNameLength)
	p.kind(&v.Like)
	p.color(&v.Tint)
	for _, n := range [...]*int32{&v.Size, &v.Health, &v.Speed} {
		*n = p.number(&p.amounts, *n)
	}
	v.Attacks = orNil(list(p, v.Attacks, content.MaxAttacks, "attacks"))
	for i := range v.Attacks {
		p.text(&v.Attacks[i], content.MaxNameLength)
	}
	if p.bit(&p.flags.other, v.Drop != nil) {
		p.kind(&v.Drop)
	} else {
		v.NoDrop = p.bit(&p.flags.other, v.NoDrop)
	}
	v.Boss = p.bit(&p.flags.other, v.Boss)
}
