package font

import (
	"image"
	"slices"
	"strings"
)

// An accent is a mark, and the letters that it makes.
type accent struct {
	made, from string // each accented letter, and in the same place the plain one
	pixels     string // the mark in the pixel faces, a word to a row
	strokes    string // the mark in the display face, about x = 0
	below      bool
}

var accents = []accent{
	{made: "ÀÈÌÒÙàèìòù", from: "AEIOUaeiou", pixels: "#. .#", strokes: "-1,-5 1,-3"},
	{made: "ÁÉÍÓÚÝĆĹŃŔŚŹáéíóúýćĺńŕśź", from: "AEIOUYCLNRSZaeiouyclnrsz", pixels: ".# #.", strokes: "-1,-3 1,-5"},
	{made: "ÂÊÎÔÛĈĜĤĴŜŴŶâêîôûĉĝĥĵŝŵŷ", from: "AEIOUCGHJSWYaeioucghjswy", pixels: ".##. #..#", strokes: "-2,-3 0,-5 2,-3"},
	{made: "ÃÑÕĨŨãñõĩũ", from: "ANOIUanoiu", pixels: ".#.# #.#.", strokes: "-3,-3 -1,-4 1,-3 3,-4"},
	{made: "ÄËÏÖÜŸäëïöüÿ", from: "AEIOUYaeiouy", pixels: "#..#", strokes: "-2,-4 -2,-3; 2,-4 2,-3"},
	{made: "ÅŮåů", from: "AUau", pixels: ".#. #.# .#.", strokes: "0,-6 2,-4 0,-2 -2,-4 0,-6"},
	{made: "ČĎĚĽŇŘŠŤŽčďěľňřšťž", from: "CDELNRSTZcdelnrstz", pixels: "#.# .#.", strokes: "-2,-5 0,-3 2,-5"},
	{made: "ĂĔĞĬŎŬăĕğĭŏŭ", from: "AEGIOUaegiou", pixels: "#..# .##.", strokes: "-2,-5 -1,-3 1,-3 2,-5"},
	{made: "ĀĒĪŌŪāēīōū", from: "AEIOUaeiou", pixels: "####", strokes: "-2,-3 2,-3"},
	{made: "ĊĖĠİŻċėġż", from: "CEGIZcegz", pixels: "#", strokes: "0,-4 0,-3"},
	{made: "ŐŰőű", from: "OUou", pixels: ".#.# #.#.", strokes: "-2,-3 -1,-5; 2,-3 3,-5"},
	{made: "ÇĢĶĻŅŖŞŢȘȚçģķļņŗşţșț", from: "CGKLNRSTSTcgklnrstst", pixels: ".# ##", strokes: "0,13 1,14 -1,15", below: true},
	{made: "ĄĘĮŲąęįų", from: "AEIUaeiu", pixels: "..#. ..##", strokes: "2,13 1,14 3,15", below: true},
}

// addAccented composes every accented letter from a plain one and a mark.
func (f *Face) addAccented() {
	for _, a := range accents {
		rows, plain := strings.Fields(a.pixels), []rune(a.from)
		for i, made := range []rune(a.made) {
			base := f.Glyph(plain[i])
			if plain[i] == 'i' && !a.below && f.Has('ı') {
				base = f.Glyph('ı')
			}
			f.add(made, f.compose(base, rows, a.below))
		}
	}
}

func (f *Face) compose(base *Glyph, mark []string, below bool) *Glyph {
	var ink image.Rectangle
	for _, b := range base.Blocks {
		ink = ink.Union(b)
	}
	advance := max(base.Advance, len(mark[0])) // a narrow letter widens, so that its mark clears its neighbours
	at := image.Pt((advance-len(mark[0]))/2, ink.Min.Y-min(len(mark)+1, 3))
	if below {
		at.Y = ink.Max.Y
	}
	g := &Glyph{Blocks: slices.Clone(base.Blocks), Advance: advance}
	for i := range g.Blocks {
		g.Blocks[i] = g.Blocks[i].Add(image.Pt((advance-base.Advance)/2, 0))
	}
	for _, b := range blocks(mark) {
		g.Blocks = append(g.Blocks, b.Add(at))
	}
	return g
}

// decompose returns the plain letter and the accent that make r, if it is an accented letter.
func decompose(r rune) (rune, accent, bool) {
	for _, a := range accents {
		if i := slices.Index([]rune(a.made), r); i >= 0 {
			return rune(a.from[i]), a, true
		}
	}
	return r, accent{}, false
}
