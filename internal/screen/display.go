package screen

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/view/scene"
)

// A Window describes what the frame has to fill.
type Window struct {
	W, H  int     // device pixels
	Ratio float64 // device pixels to a CSS pixel

	Top, Right, Bottom, Left int // device pixels hidden by notches and system bars
}

// A Display is the frame, and how it fills the window.
type Display struct {
	window Window
	size   string // one of the picture settings
	pace   pace

	Frame *picture.Image
	world picture.Image   // the rows that the world fills, as they are drawn, before magnifying
	Scale int             // device pixels to a frame pixel
	Unit  float64         // frame pixels to a CSS pixel
	Safe  image.Rectangle // the part of the frame that nothing hides
}

// The lines across the shorter side of the frame that each picture size aims at.
const retroLines, sharpLines = 200, 540

// Resize fits the frame to a window.
func (d *Display) Resize(w Window) {
	w.W, w.H = max(1, w.W), max(1, w.H)
	if !(w.Ratio > 0) {
		w.Ratio = 1
	}
	if w != d.window {
		d.window, d.pace = w, pace{}
		d.fit()
	}
}

// SetSize takes one of the picture settings.
func (d *Display) SetSize(size string) {
	if size != d.size {
		d.size, d.pace = size, pace{}
		d.fit()
	}
}

// scaleFor returns the whole-number scale that comes nearest to a number of lines.
func (d *Display) scaleFor(lines int) int { return max(1, (min(d.window.W, d.window.H)+lines/2)/lines) }

func (d *Display) fit() {
	switch d.size {
	case save.PictureNative:
		d.Scale = 1
	case save.PictureRetro:
		d.Scale = d.scaleFor(retroLines)
	default:
		d.Scale = d.scaleFor(sharpLines)
	}
	w := d.window
	cover := func(pixels int) int { return (pixels + d.Scale - 1) / d.Scale }
	if d.Frame == nil || d.Frame.W != cover(w.W) || d.Frame.H != cover(w.H) {
		d.Frame = picture.New(cover(w.W), cover(w.H))
	}
	d.Unit = w.Ratio / float64(d.Scale)
	d.Safe = image.Rectangle{
		Min: image.Pt(cover(w.Left), cover(w.Top)), Max: image.Pt((w.W-w.Right)/d.Scale, (w.H-w.Bottom)/d.Scale),
	}.Intersect(image.Rect(0, 0, d.Frame.W, d.Frame.H))
}

// TextScale returns the size of an interface pixel. A phone on its side has as many lines as a monitor, in a few
// centimetres, so it gets a size more.
func (d *Display) TextScale(textSize int) int {
	const legible = 1.45 // CSS pixels
	if w, h := d.Frame.W, d.Frame.H; d.window.Ratio >= 2 && w > h && float64(gfx.Scale(w, h, 100)) < legible*d.Unit {
		textSize = textSize * 3 / 2
	}
	return gfx.Scale(d.Frame.W, d.Frame.H, textSize)
}

// InCSS returns an event with its position, if it has one, in CSS pixels.
func (d *Display) InCSS(e input.Event) input.Event {
	switch e.Kind {
	case input.MouseDown, input.MouseUp, input.MouseMove,
		input.TouchStart, input.TouchMove, input.TouchEnd, input.TouchCancel:
		e.X, e.Y = e.X/d.window.Ratio, e.Y/d.window.Ratio
	}
	return e
}

// InFrame returns a pointer with its position in frame pixels.
func (d *Display) InFrame(p input.Pointer) input.Pointer {
	p.X, p.Y = p.X*d.Unit, p.Y*d.Unit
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

// Grain returns how many pixels of the frame, each way, one of the world covers. The frame itself never steps down,
// so that what is drawn over the world keeps its size and its place.
func (d *Display) Grain() int { return 1 + d.pace.steps }

// DrawScene draws a scene at the grain that the machine can keep up with.
func (d *Display) DrawScene(s *scene.Scene, dst *picture.Image, v scene.View) {
	d.world, v.Lines = gfx.Coarse(dst, d.Grain()), (v.Lines+d.Grain()-1)/d.Grain()
	s.Draw(&d.world, v)
	gfx.Magnify(dst, d.Grain())
}

// Govern takes the length of a frame of play, and how much of it the game spent working. The world steps down when
// most frames are slow and the work is to blame, which it is not on a 30 Hz display. It steps back up only when the
// larger picture would be easy, so that it does not go to and fro.
func (d *Display) Govern(dt, work time.Duration) {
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
	steps, now, finer := p.steps, time.Duration(d.Grain()), time.Duration(d.Grain()-1)
	switch {
	case 2*p.slow > p.frames && d.Grain()*d.Scale < d.scaleFor(retroLines):
		steps++
	case steps > 0 && p.work/time.Duration(p.frames)*now*now < easyWork*finer*finer:
		steps--
	}
	*p = pace{steps: steps}
}
