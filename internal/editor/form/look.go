package form

import (
	"slices"

	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// listLook lists the air and sound that a level may have in place of its theme's.
func listLook(f *Form) {
	look := f.owner.Doc.Level().Look
	e := entryOf(f, "look", &look, func(l *level.Level, look level.Look) { l.Look = look })
	enum(e, "Sky", "", &look.Sky)
	enum(e, "Tune", "", &look.Tune)
	enum(e, "Weather", "Under the sky.", &look.Weather)
	const themes = level.MinVisibility - 1
	span := menu.Span{Min: themes, Max: level.MaxVisibility, Step: 1}
	bind(e, max(themes, int(look.Visibility)), orElse("Theme", "Visibility", " tiles", "In which fog hides half of what is there.", span),
		func(tiles int) {
			if look.Visibility = int32(tiles); tiles == themes {
				look.Visibility = 0
			}
		})
	e.color("Own fog", "Its colour.", &look.Fog, 0x505a64)
	e.color("Own ambient", "The light indoors where no lamp shines.", &look.Ambient, 0x505050)
	e.color("Own daylight", "The light under the sky.", &look.Daylight, 0xa0a0a0)
}

// listFace adds how a plain wall looks: its variant, and its sign.
func (f *Form) listFace(p level.Point, c level.Cell) {
	e := entryOf(f, "variant", &c.Variant, func(l *level.Level, n uint8) { l.Cells[l.Index(p)].Variant = n })
	number(e, orElse("Any", "Variant", "", "Which of its material's looks it wears.", menu.Span{Max: level.MaxVariant, Step: 1}), &c.Variant)
	sign := level.Sign{At: p, Text: f.owner.Doc.Level().SignAt(p)}
	e = entryOf(f, "sign", &sign, func(l *level.Level, s level.Sign) {
		l.Signs = append(slices.DeleteFunc(l.Signs, func(old level.Sign) bool { return old.At == p }), s)
	})
	if e.words("Sign", &sign.Text, level.MaxSignText); sign.Text != "" {
		e.action("Remove the sign", func() { sign.Text = "" })
	}
}
