package gfx

import (
	"image"
	"strings"

	"gloomcast/internal/picture"
)

// A Transcript is the words of a frame and where they lie, by which a layout can be judged without its pixels.
type Transcript struct {
	Lines     []Line
	Shortened []string          // texts that were given an ellipsis, apart from excerpts
	Controls  []image.Rectangle // what fingers press, which words must keep off
}

// A Line is one line of text in a [Transcript].
type Line struct {
	Text    string
	Box     image.Rectangle // of its capitals
	Clip    image.Rectangle // outside which it does not show
	Scrolls bool            // what lies outside the clip can be scrolled into it
}

// A scribe is a canvas's part in a transcript.
type scribe struct {
	transcript *Transcript
	origin     image.Point     // of the canvas, in the frame
	scrolling  image.Rectangle // the latest clip that scrolls
}

// Transcribe makes the canvas add to t in place of drawing. With nil it draws again.
func (c *Canvas) Transcribe(t *Transcript) { c.scribe = scribe{transcript: t} }

// Transcribing reports whether the canvas draws nothing, so that a costly picture can be left out.
func (c *Canvas) Transcribing() bool { return c.transcript != nil }

// BeginLayer is [Canvas.Begin] for a picture that is going to be laid on another canvas at a point.
func (c *Canvas) BeginLayer(dst *picture.Image, scale int, on *Canvas, at image.Point) {
	c.Begin(dst, scale)
	c.scribe = scribe{transcript: on.transcript, origin: on.origin.Add(at)}
}

// Scroll is [Canvas.Clip] for a view of something larger, which the player can move.
func (c *Canvas) Scroll(r image.Rectangle) (previous image.Rectangle) {
	previous = c.Clip(r)
	c.scrolling = c.clip
	return previous
}

// Control notes that fingers press in r.
func (c *Canvas) Control(r image.Rectangle) {
	if t := c.transcript; t != nil {
		t.Controls = append(t.Controls, r.Add(c.origin))
	}
}

func (c *Canvas) noteLine(s string, box image.Rectangle) {
	if t := c.transcript; strings.TrimSpace(s) != "" {
		t.Lines = append(t.Lines, Line{
			Text: strings.Clone(s), Box: box.Add(c.origin), Clip: c.clip.Add(c.origin), Scrolls: c.clip == c.scrolling,
		})
	}
}

func (c *Canvas) noteShortened(s string, st Style) {
	if t := c.transcript; t != nil && !st.Excerpt {
		t.Shortened = append(t.Shortened, strings.Clone(s))
	}
}
