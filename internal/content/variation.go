package content

import (
	"cmp"
	"slices"
	"strings"

	"gloomcast/internal/fixed"
)

// A Variation is an enemy of a level's or an episode's own: one of the standard ones, with some things changed.
// A field that is zero is as the original has it.
type Variation struct {
	Name  string
	Like  *Thing
	Title string

	Tint    Color
	Size    int32 // percent
	Health  int32
	Speed   int32    // hundredths of a tile a second
	Attacks []string // by name, made in turn
	Drop    *Thing
	NoDrop  bool
	Boss    bool
}

// The limits of a variation.
const (
	MaxVariations = 32
	MaxNameLength = 24 // characters of its name, and of its title

	MinSize    = 50
	MaxSize    = 200
	MaxHealth  = 20_000
	MinSpeed   = 25
	MaxSpeed   = 600
	MaxAttacks = 8

	// firstOwnCode is above the number of any standard thing.
	firstOwnCode = 1 << 16
)

// A Color is 0xRRGGBB, or none. Black is not none.
type Color uint32

// RGB returns the colour that has a value.
func RGB(value uint32) Color { return Color(value&0xffffff | 1<<24) }

// Or returns the colour as 0xRRGGBB, or another if it is none.
func (c Color) Or(other uint32) uint32 {
	if c == 0 {
		return other
	}
	return uint32(c) & 0xffffff
}

// Attacks returns every attack that the set's standard enemies make, each once.
func (s *Set) Attacks() (all []Attack) {
	for _, t := range s.Things {
		for _, a := range slices.Concat(t.Breed.Phases...) {
			if !slices.Contains(all, a) {
				all = append(all, a)
			}
		}
	}
	return all
}

// Variations returns the definitions of the set's own enemies.
func (s *Set) Variations() (all []Variation) {
	for _, t := range s.Things {
		if t.Own != nil {
			all = append(all, *t.Own)
		}
	}
	return all
}

// Varied returns the standard set with some enemies of one's own. Their figures must be within the limits.
func Varied(variations []Variation) *Set {
	if len(variations) == 0 {
		return Standard
	}
	rows := make([]*Thing, len(variations))
	for i, v := range variations {
		rows[i] = v.row(firstOwnCode + int32(i))
	}
	return Standard.With(rows...)
}

func (v Variation) row(code int32) *Thing {
	t := &Thing{
		Name: v.Name, Title: cmp.Or(v.Title, v.Like.Title), Code: code, Class: Enemy, Like: v.Like, Own: &v,
		Breed: v.Like.Breed, Boss: v.Boss || v.Like.Boss,
	}
	b := &t.Breed
	b.Health = cmp.Or(v.Health, b.Health)
	b.Score = int32(int64(b.Score)*int64(b.Health)/int64(v.Like.Breed.Health)+5) / 10 * 10
	b.Speed = cmp.Or(fixed.Ratio(v.Speed, 100), b.Speed)
	b.Radius = min(b.Radius.Mul(fixed.Ratio(t.Size(), 100)), MaxRadius)
	if v.Drop != nil || v.NoDrop {
		b.Drop = v.Drop
	}
	if len(v.Attacks) > 0 {
		b.Phases = slices.Repeat([][]Attack{attacksNamed(v.Attacks)}, len(b.Phases))
		b.Picks = b.Picks || slices.ContainsFunc(b.Phases[0], func(a Attack) bool { return a.Strike >= Rush })
		b.Holds = b.Holds && b.Makes(Snipe)
		if !b.Makes(Stoop) {
			b.Soars = 0 // it would never come within reach of a knife
		}
	}
	if v.Title != "" {
		b.Words = b.Words.of(v.Title, v.Like)
	}
	b.Words.Slam = cmp.Or(b.Words.Slam, b.Words.Warn)
	return t
}

func attacksNamed(names []string) (round []Attack) {
	all := Standard.Attacks()
	for _, name := range names {
		round = append(round, first(all, func(a Attack) bool { return a.Name == name }))
	}
	return round
}

// of returns the words with another's title in place of the original's.
func (w Words) of(title string, original *Thing) Words {
	r := strings.NewReplacer(strings.TrimPrefix(original.Title, "The "), title)
	return Words{
		Alert: r.Replace(w.Alert), Warn: r.Replace(w.Warn), Attack: r.Replace(w.Attack), Death: r.Replace(w.Death),
		Signal: r.Replace(w.Signal), Slam: r.Replace(w.Slam), Epitaph: "Killed by " + title,
	}
}

// Size returns how large the thing is drawn, in percent of its model.
func (t *Thing) Size() int32 {
	if t.Own == nil {
		return 100
	}
	return cmp.Or(t.Own.Size, 100)
}

// Tint returns the colour that the thing's model is dyed, if it is.
func (t *Thing) Tint() Color {
	if t.Own == nil {
		return 0
	}
	return t.Own.Tint
}
