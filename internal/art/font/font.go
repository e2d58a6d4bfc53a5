// Package font owns the game's letters: two pixel faces for text and labels, and a display face cut at any size.
//
// Every face has Latin with its accents, Cyrillic and Greek, and shows a box for any character that it lacks.
package font

import (
	"image"
	"slices"
	"strings"
	"unicode"
)

// Missing is the character that stands in for any that a face lacks.
const Missing = '□'

// A Face is a proportional pixel font. Its measures are in its own pixels.
type Face struct {
	CapHeight  int
	LineHeight int // from one line to the next, with room for accents and descenders

	ascii  [unicode.MaxASCII + 1]*Glyph
	others map[rune]*Glyph
}

// A Glyph is the shape of one character.
type Glyph struct {
	// Blocks cover the ink without overlapping. The origin is at the left, level with the top of the capitals.
	Blocks  []image.Rectangle
	Advance int // includes one pixel of space after the ink
}

// A sheet draws some characters side by side, with # for ink and a space between one character and the next.
type sheet struct{ chars, rows string }

// Body returns the face for sentences. It has small letters, arrows and a few symbols.
func Body() *Face {
	f := newFace(slices.Concat(bodySheets, cyrillicBody, greekBody), 7, 11)
	f.addTwins()
	f.addAccented()
	return f
}

// Small returns the face for labels, which shows small letters as capitals.
func Small() *Face {
	f := newFace(slices.Concat(smallSheets, cyrillicSmall, greekSmall), 5, 8)
	f.addTwins()
	f.addAccented()
	for r := range lastLetter + 1 {
		if g := f.find(capital(r)); g != nil {
			f.add(r, g)
		}
	}
	return f
}

// lastLetter is the highest of the alphabets that the faces have.
const lastLetter = 'ґ'

// capital returns r as a face of capitals shows it. Greek that is all in capitals has no tonos.
func capital(r rune) rune {
	if i := slices.Index([]rune(tonos.made), r); i >= 0 {
		r = []rune(tonos.from)[i]
	}
	return unicode.ToUpper(r)
}

func newFace(sheets []sheet, capHeight, lineHeight int) *Face {
	f := &Face{CapHeight: capHeight, LineHeight: lineHeight, others: map[rune]*Glyph{}}
	f.add(' ', &Glyph{Advance: (capHeight - 1) / 2})
	for _, s := range sheets {
		chars, cells := []rune(s.chars), strings.Fields(s.rows)
		for i, r := range chars {
			var rows []string
			for cell := i; cell < len(cells); cell += len(chars) {
				rows = append(rows, cells[cell])
			}
			f.add(r, &Glyph{Blocks: blocks(rows), Advance: len(rows[0]) + 1})
		}
	}
	return f
}

// Glyph returns the shape of r, which is that of [Missing] if the face lacks it.
func (f *Face) Glyph(r rune) *Glyph {
	if g := f.find(r); g != nil {
		return g
	}
	return f.others[Missing]
}

// Has reports whether the face has a shape of its own for r.
func (f *Face) Has(r rune) bool { return f.find(r) != nil }

func (f *Face) find(r rune) *Glyph {
	if uint32(r) <= unicode.MaxASCII {
		return f.ascii[r]
	}
	return f.others[r]
}

func (f *Face) add(r rune, g *Glyph) {
	if r <= unicode.MaxASCII {
		f.ascii[r] = g
	} else {
		f.others[r] = g
	}
}

// blocks covers the ink of some rows with rectangles. A run that matches the one above joins it, so a stem is one fill.
func blocks(rows []string) []image.Rectangle {
	var all []image.Rectangle
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			if length := len(row[x:]) - len(strings.TrimLeft(row[x:], "#")); length > 0 {
				all = addRun(all, image.Rect(x, y, x+length, y+1))
				x += length
			}
		}
	}
	return all
}

func addRun(all []image.Rectangle, run image.Rectangle) []image.Rectangle {
	for i, b := range all {
		if b.Min.X == run.Min.X && b.Max.X == run.Max.X && b.Max.Y == run.Min.Y {
			all[i].Max.Y++
			return all
		}
	}
	return append(all, run)
}
