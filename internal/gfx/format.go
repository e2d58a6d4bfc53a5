package gfx

import (
	"strconv"
	"unsafe"
)

// since returns what has been added to the frame's strings from start on. It shares their memory, which is what lets
// a frame format text without allocating, and is why the result must not be kept.
func (c *Canvas) since(start int) string {
	return unsafe.String(unsafe.SliceData(c.strings[start:]), len(c.strings)-start)
}

// Join returns its parts run together. Like that of every formatting method, the result lasts only until the next
// [Canvas.Begin]: use [strings.Clone] to keep it.
func (c *Canvas) Join(parts ...string) string {
	start := len(c.strings)
	for _, part := range parts {
		c.strings = append(c.strings, part...)
	}
	return c.since(start)
}

// Int returns n in decimal.
func (c *Canvas) Int(n int) string {
	start := len(c.strings)
	c.strings = strconv.AppendInt(c.strings, int64(n), 10)
	return c.since(start)
}

// Thousands returns n with commas, as in 12,500.
func (c *Canvas) Thousands(n int) string {
	if n > -1000 && n < 1000 {
		return c.Int(n)
	}
	return c.Join(c.Thousands(n/1000), ",", c.Int(1000 + max(n%1000, -(n%1000)))[1:])
}

// Decimal returns x with the given number of places.
func (c *Canvas) Decimal(x float64, places int) string {
	start := len(c.strings)
	c.strings = strconv.AppendFloat(c.strings, x, 'f', places, 64)
	return c.since(start)
}

// Clock returns a time as 4:07, or as 1:04:07 from an hour up.
func (c *Canvas) Clock(seconds int) string {
	seconds = max(seconds, 0)
	lead := c.Int(seconds / 60)
	if seconds >= 3600 {
		lead = c.Join(c.Int(seconds/3600), ":", c.Int(100 + seconds/60%60)[1:])
	}
	return c.Join(lead, ":", c.Int(100 + seconds%60)[1:])
}
