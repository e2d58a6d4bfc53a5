package font

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	cyrillic = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя" + "ґєії" + "ў" + "ђјљњћџ" + "ѓѕќѐѝ"
	greek    = "αβγδεζηθικλμνξοπρσςτυφχψω" + "άέήίόύώϊϋΐΰ"
)

// The names of levels and saves are typed by the player, and each face shows them somewhere.
func TestEveryFaceHasWhatAKeyboardTypes(t *testing.T) {
	typed := []rune("æÆœŒøØłŁđĐðþÞß–—’«»¡¿№" + cyrillic + greek + strings.ToUpper(cyrillic+greek))
	for r := ' '; r <= '~'; r++ {
		typed = append(typed, r)
	}
	body, small, display := Body(), Small(), NewDisplay(DisplayHeight)
	for _, r := range typed {
		inDisplay := !slices.Equal(display.Letter(r).Texels, display.Letter(Missing).Texels)
		if !body.Has(r) || !small.Has(r) || !inDisplay {
			t.Errorf("%q is in body: %v, small: %v, display: %v", r, body.Has(r), small.Has(r), inDisplay)
		}
	}
}

// A menu's row may put any text in either face, such as a medal's sign under a level's name.
func TestTheSmallFaceHasEverySignOfTheBody(t *testing.T) {
	small := Small()
	for _, s := range bodySheets {
		for _, r := range s.chars {
			if !small.Has(r) {
				t.Errorf("the small face lacks %c", r)
			}
		}
	}
}

func TestNoTwoLettersOfAnAlphabetLookAlike(t *testing.T) {
	body := Body()
	for _, alphabet := range []string{cyrillic + strings.ToUpper(cyrillic), greek + "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ"} {
		seen := map[string]rune{}
		for _, r := range alphabet {
			shape := fmt.Sprint(body.Glyph(r).Blocks)
			if other, found := seen[shape]; found {
				t.Errorf("%c is drawn as %c is", r, other)
			}
			seen[shape] = r
		}
	}
}

func TestSheetsAreRectangles(t *testing.T) {
	for _, s := range slices.Concat(bodySheets, cyrillicBody, greekBody, smallSheets, cyrillicSmall, greekSmall) {
		chars, cells := []rune(s.chars), strings.Fields(s.rows)
		for i, cell := range cells {
			if first := cells[i%len(chars)]; len(cell) != len(first) || len(cells)%len(chars) != 0 {
				t.Fatalf("%c is ragged in row %d", chars[i%len(chars)], i/len(chars))
			}
		}
	}
}

func TestAMarkThatFollowsItsLetterIsDrawnOverIt(t *testing.T) {
	for _, r := range "\u0301\u0306\u0308" {
		for _, g := range []*Glyph{Body().Glyph(r), Small().Glyph(r)} {
			if b := g.Blocks[0]; g.Advance != 0 || b.Max.X > 0 || b.Max.Y > 0 {
				t.Errorf("%U is at %v, and advances %d", r, b, g.Advance)
			}
		}
		if l := NewDisplay(DisplayHeight).Letter(r); l.Advance != 0 || l.Bounds.Min.X >= 0 || !InDisplay(r) {
			t.Errorf("in the display face %U is at %v, and advances %d", r, l.Bounds, l.Advance)
		}
	}
}
