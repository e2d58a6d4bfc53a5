// Package profiler owns the overlay that shows the frame rate, and where each frame's time goes.
package profiler

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

// A Section is one of the things that a frame's time goes on.
type Section uint8

// The sections. Between them they take all the time from the start of one frame to the start of the next.
const (
	Bake Section = iota
	Rules
	World
	HUD
	Sound
	Host // presenting the frame, and waiting for the display
	NumSections
)

var sections = [NumSections]struct {
	name  string
	color picture.Color
}{
	Bake: {"bake", gfx.Violet}, Rules: {"rules", gfx.Green}, World: {"world", gfx.Ember}, HUD: {"hud", gfx.Gold},
	Sound: {"sound", gfx.Azure}, Host: {"host", gfx.Iron},
}

func (s Section) String() string { return sections[s].name }

// A Frame is the time that one frame gave to each section.
type Frame [NumSections]time.Duration

// Total returns the length of the frame.
func (f *Frame) Total() (total time.Duration) {
	for _, d := range f {
		total += d
	}
	return total
}

// A Profiler remembers the latest frames.
type Profiler struct {
	frames [90]Frame
	count  int
}

// Add records a frame.
func (p *Profiler) Add(f Frame) {
	p.frames[p.count%len(p.frames)] = f
	p.count++
}

// Mean returns the average of the frames that are remembered.
func (p *Profiler) Mean() (mean Frame) {
	for s := range mean {
		for i := range p.frames {
			mean[s] += p.frames[i][s]
		}
		mean[s] /= time.Duration(max(1, min(p.count, len(p.frames))))
	}
	return mean
}

// Milliseconds returns a duration as the overlay shows it.
func Milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// Draw draws the overlay at the left of an area, half way down.
func (p *Profiler) Draw(c *gfx.Canvas, area image.Rectangle) {
	const line, graph, margin = 7, 26, 3
	s, mean := c.Scale, p.Mean()
	width, height := len(p.frames)*s, (line*(int(NumSections)+2)+graph)*s
	r := gfx.Box(area.Min.X+2*margin*s, gfx.Middle(area).Y-height/2, width, height)
	c.Fill(r.Inset(-margin*s), gfx.Fade(gfx.Ink, 215))

	y := r.Min.Y
	row := func(indent int, label, figure string) {
		c.Text(r.Min.X+indent*s, y, label, gfx.Style{Face: gfx.Small, Flat: true})
		c.Text(r.Max.X, y, figure, gfx.Style{Face: gfx.Small, Flat: true, Align: gfx.Right})
		y += line * s
	}
	size := c.Bounds().Size()
	row(0, c.Join(c.Decimal(1/max(mean.Total().Seconds(), 1e-4), 0), " fps"), c.Join(c.Int(size.X), "×", c.Int(size.Y)))
	for section := range NumSections {
		c.Fill(gfx.Box(r.Min.X, y, 5*s, 5*s), sections[section].color)
		row(8, section.String(), c.Decimal(Milliseconds(mean[section]), 2))
	}
	row(0, "frame, ms", c.Decimal(Milliseconds(mean.Total()), 2))
	p.drawGraph(c, image.Rect(r.Min.X, y, r.Max.X, r.Max.Y))
}

// drawGraph stacks each frame's sections in a column, the newest at the right. The line half way up is 60 frames a second.
func (p *Profiler) drawGraph(c *gfx.Canvas, r image.Rectangle) {
	const full = time.Second / 30
	defer c.Unclip(c.Clip(r))
	for column := range p.frames {
		x, y := r.Min.X+column*c.Scale, r.Max.Y
		var sum time.Duration
		for section, d := range p.frames[(p.count+column)%len(p.frames)] {
			sum = min(full, sum+d)
			top := r.Max.Y - int(sum*time.Duration(r.Dy())/full)
			c.Fill(image.Rect(x, top, x+c.Scale, y), sections[section].color)
			y = top
		}
	}
	c.Fill(gfx.Box(r.Min.X, gfx.Middle(r).Y, r.Dx(), 1), gfx.Fade(gfx.Bone, 150))
}
