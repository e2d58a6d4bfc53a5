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
