package game

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/view/scene"
)

// A display is the frame, and how it fills the window.
type display struct {
	window Window
	size   string // one of the picture settings
	pace   pace

	frame *picture.Image
	view  picture.Image   // the rows of it that the world fills in play
	world picture.Image   // those as the world is drawn, before it is magnified
	scale int             // device pixels to a frame pixel
	unit  float64         // frame pixels to a CSS pixel
	safe  image.Rectangle // the part of the frame that nothing hides
}

// The lines across the shorter side of the frame that each picture size aims at.
const retroLines, sharpLines = 200, 540

// Resize tells the game what it has to fill.
func (g *Game) Resize(w Window) {
	w.W, w.H = max(1, w.W), max(1, w.H)
	if !(w.Ratio > 0) {
		w.Ratio = 1
	}
	if w != g.display.window {
		g.display.window, g.display.pace = w, pace{}
		g.display.fit()
	}
}

func (d *display) setSize(size string) {
	if size != d.size {
		d.size, d.pace = size, pace{}
		d.fit()
	}
}

// scaleFor returns the whole-number scale that comes nearest to a number of lines.
func (d *display) scaleFor(lines int) int { return max(1, (min(d.window.W, d.window.H)+lines/2)/lines) }

func (d *display) fit() {
	switch d.size {
	case save.PictureNative:
		d.scale = 1
	case save.PictureRetro:
		d.scale = d.scaleFor(retroLines)
	default:
		d.scale = d.scaleFor(sharpLines)
	}
	w := d.window
	cover := func(pixels int) int { return (pixels + d.scale - 1) / d.scale }
	if d.frame == nil || d.frame.W != cover(w.W) || d.frame.H != cover(w.H) {
		d.frame = picture.New(cover(w.W), cover(w.H))
	}
	d.unit = w.Ratio / float64(d.scale)
	d.safe = image.Rectangle{
		Min: image.Pt(cover(w.Left), cover(w.Top)), Max: image.Pt((w.W-w.Right)/d.scale, (w.H-w.Bottom)/d.scale),
	}.Intersect(image.Rect(0, 0, d.frame.W, d.frame.H))
}

// textScale returns the size of an interface pixel. A phone on its side has as many lines as a monitor, in a few
// centimetres, so it gets a size more.
func (d *display) textScale(textSize int) int {
	const legible = 1.45 // CSS pixels
	if w, h := d.frame.W, d.frame.H; d.window.Ratio >= 2 && w > h && float64(gfx.Scale(w, h, 100)) < legible*d.unit {
		textSize = textSize * 3 / 2
	}
	return gfx.Scale(d.frame.W, d.frame.H, textSize)
}

// inCSS returns an event with its position, if it has one, in CSS pixels.
func (d *display) inCSS(e input.Event) input.Event {
	switch e.Kind {
	case input.MouseDown, input.MouseUp, input.MouseMove,
		input.TouchStart, input.TouchMove, input.TouchEnd, input.TouchCancel:
		e.X, e.Y = e.X/d.window.Ratio, e.Y/d.window.Ratio
	}
	return e
}

// inFrame returns a pointer with its position in frame pixels.
func (d *display) inFrame(p input.Pointer) input.Pointer {
	p.X, p.Y = p.X*d.unit, p.Y*d.unit
	return p
}

// A pace watches the frames of play, for the automatic picture size.
type pace struct {
	steps         int // by which the world's pixels are wider than the frame's
	frames, slow  int
	elapsed, work time.Duration
}

const (
	paceSpan  = 1500 * time.Millisecond
	slowFrame = time.Second / 45
	easyWork  = 5 * time.Millisecond
)

// grain returns how many pixels of the frame, each way, one of the world covers. The frame itself never steps down,
// so that what is drawn over the world keeps its size and its place.
func (d *display) grain() int { return 1 + d.pace.steps }

// drawScene draws a scene at the grain that the machine can keep up with.
func (d *display) drawScene(s *scene.Scene, dst *picture.Image, v scene.View) {
	d.world, v.Lines = gfx.Coarse(dst, d.grain()), (v.Lines+d.grain()-1)/d.grain()
	s.Draw(&d.world, v)
	gfx.Magnify(dst, d.grain())
}

// govern takes the length of a frame of play, and how much of it the game spent working. The world steps down when
// most frames are slow and the work is to blame, which it is not on a 30 Hz display. It steps back up only when the
// larger picture would be easy, so that it does not go to and fro.
func (d *display) govern(dt, work time.Duration) {
	p := &d.pace
	if d.size != save.PictureAuto || dt == 0 {
		return
	}
	p.frames, p.elapsed, p.work = p.frames+1, p.elapsed+dt, p.work+work
	if dt > slowFrame && work > dt/3 {
		p.slow++
	}
	if p.elapsed < paceSpan {
		return
	}
	steps, now, finer := p.steps, time.Duration(d.grain()), time.Duration(d.grain()-1)
	switch {
	case 2*p.slow > p.frames && d.grain()*d.scale < d.scaleFor(retroLines):
		steps++
	case steps > 0 && p.work/time.Duration(p.frames)*now*now < easyWork*finer*finer:
		steps--
	}
	*p = pace{steps: steps}
}
