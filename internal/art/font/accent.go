package font

import (
	"image"
	"slices"
	"strings"
	"unicode"
)

// An accent is a mark, and the letters that it makes.
type accent struct {
	alone      rune   // the mark as a character of its own, which follows its letter in text that a Mac has written
	made, from string // each accented letter, and in the same place the plain one
	pixels     string // the mark in the pixel faces, a word to a row
	strokes    string // the mark in the display face, about x = 0
	below      bool
	hook       bool // it rises from the letter's top right corner
}

// tonos is the Greek accent, which stands to the left of a capital.
var tonos = accent{made: "ΆΈΉΊΌΎΏάέήίόύώΐΰ", from: "ΑΕΗΙΟΥΩαεηιουωϊϋ", pixels: ".# #."}

var accents = []accent{
	{alone: '\u0300', made: "ÀÈÌÒÙàèìòùЀЍѐѝ", from: "AEIOUaeiouЕИеи", pixels: "#. .#", strokes: "-1,-5 1,-3"},
	{
		alone: '\u0301', made: "ÁÉÍÓÚÝĆĹŃŔŚŹáéíóúýćĺńŕśźЃЌѓќ", from: "AEIOUYCLNRSZaeiouyclnrszГКгк",
		pixels: ".# #.", strokes: "-1,-3 1,-5",
	},
	{
		alone: '\u0302', made: "ÂÊÎÔÛĈĜĤĴŜŴŶâêîôûĉĝĥĵŝŵŷ", from: "AEIOUCGHJSWYaeioucghjswy",
		pixels: ".##. #..#", strokes: "-2,-3 0,-5 2,-3",
	},
	{alone: '\u0303', made: "ÃÑÕĨŨãñõĩũ", from: "ANOIUanoiu", pixels: ".#.# #.#.", strokes: "-3,-3 -1,-4 1,-3 3,-4"},
	{
		alone: '\u0308', made: "ÄËÏÖÜŸäëïöüÿЁЇёїΪΫϊϋ", from: "AEIOUYaeiouyEIeiIYιυ",
		pixels: "#..#", strokes: "-2,-4 -2,-3; 2,-4 2,-3",
	},
	{alone: '\u030a', made: "ÅŮåů", from: "AUau", pixels: ".#. #.# .#.", strokes: "0,-6 2,-4 0,-2 -2,-4 0,-6"},
	{
		alone: '\u030c', made: "ČĎĚĽŇŘŠŤŽčďěľňřšťž", from: "CDELNRSTZcdelnrstz",
		pixels: "#.# .#.", strokes: "-2,-5 0,-3 2,-5",
	},
	{
		alone: '\u0306', made: "ĂĔĞĬŎŬăĕğĭŏŭЙЎйў", from: "AEGIOUaegiouИУиу",
		pixels: "#..# .##.", strokes: "-2,-5 -1,-3 1,-3 2,-5",
	},
	{alone: '\u0304', made: "ĀĒĪŌŪāēīōū", from: "AEIOUaeiou", pixels: "####", strokes: "-2,-3 2,-3"},
	{alone: '\u0307', made: "ĊĖĠİŻċėġż", from: "CEGIZcegz", pixels: "#", strokes: "0,-4 0,-3"},
	{alone: '\u030b', made: "ŐŰőű", from: "OUou", pixels: ".#.# #.#.", strokes: "-2,-3 -1,-5; 2,-3 3,-5"},
	{
		alone: '\u0327', made: "ÇĢĶĻŅŖŞŢȘȚçģķļņŗşţșț", from: "CGKLNRSTSTcgklnrstst",
		pixels: ".# ##", strokes: "0,13 1,14 -1,15", below: true,
	},
	{alone: '\u0328', made: "ĄĘĮŲąęįų", from: "AEIUaeiu", pixels: "..#. ..##", strokes: "2,13 1,14 3,15", below: true},
	{made: "Ґґ", from: "Гг", pixels: "#", strokes: "4,-3 4,0", hook: true},
	tonos,
}

// addAccented composes every accented letter from a plain one and a mark.
func (f *Face) addAccented() {
	for _, a := range accents {
		rows, plain := strings.Fields(a.pixels), []rune(a.from)
		if a.alone != 0 {
			f.add(a.alone, a.hanging(f.Glyph('O'), rows))
		}
		for i, made := range []rune(a.made) {
			base := f.Glyph(plain[i])
			if plain[i] == 'i' && !a.below && f.Has('ı') {
				base = f.Glyph('ı')
			}
			if a.made == tonos.made && unicode.IsUpper(made) {
				f.add(made, join(base, image.Pt(len(rows[0]), 0), rows, image.Pt(0, -1)))
			} else if f.Has(plain[i]) {
				f.add(made, a.compose(base, rows))
			}
		}
	}
}

func (a accent) compose(base *Glyph, mark []string) *Glyph {
	var ink image.Rectangle
	for _, b := range base.Blocks {
		ink = ink.Union(b)
	}
	advance := max(base.Advance, len(mark[0])) // a narrow letter widens, so that its mark clears its neighbours
	at := image.Pt((advance-len(mark[0]))/2, ink.Min.Y-min(len(mark)+1, 3))
	switch {
	case a.below:
		at.Y = ink.Max.Y
	case a.hook:
		at = image.Pt(ink.Max.X-1, ink.Min.Y-1)
	}
	g := join(base, image.Pt((advance-base.Advance)/2, 0), mark, at)
	g.Advance = advance
	return g
}

// hanging returns the mark with no advance, where it would be on a usual letter that has just been drawn.
func (a accent) hanging(usual *Glyph, mark []string) *Glyph {
	whole, g := a.compose(usual, mark), new(Glyph)
	for _, b := range whole.Blocks[len(usual.Blocks):] {
		g.Blocks = append(g.Blocks, b.Sub(image.Pt(whole.Advance-1, 0)))
	}
	return g
}

// join returns a glyph made of a letter and a mark, each at its own place.
func join(base *Glyph, baseAt image.Point, mark []string, markAt image.Point) *Glyph {
	g := &Glyph{Advance: baseAt.X + base.Advance}
	for _, b := range base.Blocks {
		g.Blocks = append(g.Blocks, b.Add(baseAt))
	}
	for _, b := range blocks(mark) {
		g.Blocks = append(g.Blocks, b.Add(markAt))
	}
	return g
}

// decompose returns the plain letter and the accent that make r, or else r and no accent. A mark alone has no letter.
func decompose(r rune) (rune, accent) {
	for _, a := range accents {
		if a.alone == r {
			return 0, a
		}
		if i := slices.Index([]rune(a.made), r); i >= 0 {
			return []rune(a.from)[i], a
		}
	}
	return r, accent{}
}
