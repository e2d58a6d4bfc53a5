package workbench

import (
	"fmt"
	"time"

	"gloomcast/internal/editor"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/level"
)

// A cursor is the cell that keys act on. The preview follows it.
type cursor struct {
	doc      *editor.Document
	preview  *preview
	viewport *viewport

	at      level.Point // always on the map
	passing bool        // the mouse has moved it, and has not rested since
	entered time.Time   // its cell
	named   naming
}

// A naming is the label of one cell of one level. It is kept, so that a steady frame allocates nothing.
type naming struct {
	level *level.Level
	at    level.Point
	text  string
}

// label says where the cursor is and what is there.
func (c *cursor) label() string {
	if l, p := c.doc.Level(), c.at; c.named.level != l || c.named.at != p {
		c.named = naming{level: l, at: p, text: fmt.Sprintf("%d,%d: %s", p.X, p.Y, palette.Describe(l, p))}
	}
	return c.named.text
}

// point moves the cursor to the cell of the map that is nearest to p, and the preview with it.
func (c *cursor) point(p level.Point) {
	l := c.doc.Level()
	c.at, c.passing = editor.Clamp(l, p), false
	c.preview.stand(l, c.at)
}

// goTo is point, and moves the map so that the cell shows.
func (c *cursor) goTo(p level.Point) {
	c.point(p)
	c.viewport.reveal(c.at)
}

// passOver moves the cursor with the mouse. The preview follows only where the mouse rests, or it would be lost to
// whatever floor lies on the way to Play here.
func (c *cursor) passOver(p level.Point, now time.Time) {
	if p = editor.Clamp(c.doc.Level(), p); p != c.at {
		c.at, c.passing, c.entered = p, true, now
	}
}

// follow keeps the cursor on a map that may have shrunk, and brings the preview to it once it is at rest.
func (c *cursor) follow(now time.Time, mouseOnMap bool) {
	const rest = 150 * time.Millisecond
	if !c.passing || mouseOnMap && now.Sub(c.entered) >= rest {
		c.point(c.at)
		return
	}
	l := c.doc.Level()
	c.at = editor.Clamp(l, c.at)
	c.preview.stand(l, c.preview.at)
}
