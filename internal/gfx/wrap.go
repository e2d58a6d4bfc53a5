package gfx

import (
	"image"
	"strings"
	"unicode/utf8"
)

// Wrap returns the first line of s when it is set in a width, and the rest. Lines break at newlines and spaces, or
// inside a word that is too long by itself. The rest is always shorter than s, unless s is empty.
func (c *Canvas) Wrap(s string, width int, st Style) (line, rest string) {
	line, rest, _ = strings.Cut(s, "\n")
	line = strings.TrimRight(line, " \r")
	end := c.lettering(st).fitting(line, width)
	if end == len(line) {
		return line, rest
	}
	if space := strings.LastIndexByte(line[:end+1], ' '); space > 0 {
		end = space
	}
	if end == 0 {
		_, end = utf8.DecodeRuneInString(line)
	}
	return strings.TrimRight(s[:end], " "), strings.TrimLeft(s[end:], " ")
}

// Measure returns the size of s when it is wrapped to a width: its widest line, and a line height for each line.
func (c *Canvas) Measure(s string, width int, st Style) (size image.Point) {
	for s != "" {
		var line string
		line, s = c.Wrap(s, width, st)
		size = image.Pt(max(size.X, c.Width(line, st)), size.Y+c.LineHeight(st))
	}
	return size
}

// Page returns as much of s as fits in a size when it is wrapped, which is at least a line, and the rest.
func (c *Canvas) Page(s string, size image.Point, st Style) (page, rest string) {
	rest = s
	for range max(1, size.Y/c.LineHeight(st)) {
		_, rest = c.Wrap(rest, size.X, st)
	}
	return s[:len(s)-len(rest)], rest
}

// Snug returns a style that is lowered, if need be, until s can be wrapped in a size or it is at [Canvas.LeastScale].
func (c *Canvas) Snug(s string, size image.Point, st Style) Style {
	for ok := true; ok && c.Measure(s, size.X, st).Y > size.Y; {
		st, ok = c.smaller(st)
	}
	return st
}

// Paragraph draws s wrapped from the top of r, and returns the height that it took. If there is more than r has room
// for, it shrinks, and as a last resort its last line ends in an ellipsis.
func (c *Canvas) Paragraph(r image.Rectangle, s string, st Style) int {
	st = c.Snug(s, r.Size(), st)
	row, rest := Box(r.Min.X, r.Min.Y, r.Dx(), c.LineHeight(st)), s
	for ; rest != "" && row.Max.Y <= r.Max.Y; row = row.Add(image.Pt(0, row.Dy())) {
		var line string
		line, rest = c.Wrap(rest, r.Dx(), st)
		if rest != "" && row.Max.Y+row.Dy() > r.Max.Y {
			line = c.Join(line, "…")
		}
		c.textIn(row, line, st)
	}
	if rest != "" {
		c.noteShortened(s, st)
	}
	return row.Min.Y - r.Min.Y
}

// Label draws a few words in r, half way down it and aligned across it. If they are too long for one line they wrap,
// where r has the room, or else shrink, and as a last resort end in an ellipsis.
func (c *Canvas) Label(r image.Rectangle, s string, st Style) {
	for ok := true; ok && c.Width(s, st) > r.Dx() && !c.wrapsWell(s, r.Size(), st); {
		st, ok = c.smaller(st)
	}
	line := c.LineHeight(st)
	height := min(c.Measure(s, r.Dx(), st).Y, r.Dy()/line*line)
	if height <= line {
		c.textIn(r, s, st)
		return
	}
	c.Paragraph(Box(r.Min.X, r.Min.Y+(r.Dy()-height)/2, r.Dx(), height), s, st)
}

// wrapsWell reports whether s fits in a size with every word whole.
func (c *Canvas) wrapsWell(s string, size image.Point, st Style) bool {
	for word := range strings.FieldsSeq(s) {
		if c.Width(word, st) > size.X {
			return false
		}
	}
	return c.Measure(s, size.X, st).Y <= size.Y
}
