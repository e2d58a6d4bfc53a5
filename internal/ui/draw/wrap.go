package draw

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

// Paragraph draws s wrapped from the top of r, and returns the height that it took.
// If there is more than r has room for, the last line ends in an ellipsis.
func (c *Canvas) Paragraph(r image.Rectangle, s string, st Style) int {
	row := Box(r.Min.X, r.Min.Y, r.Dx(), c.LineHeight(st))
	for ; s != "" && row.Max.Y <= r.Max.Y; row = row.Add(image.Pt(0, row.Dy())) {
		var line string
		line, s = c.Wrap(s, r.Dx(), st)
		if s != "" && row.Max.Y+row.Dy() > r.Max.Y {
			line = c.Join(line, "…")
		}
		c.Label(row, line, st)
	}
	return row.Min.Y - r.Min.Y
}
