package viewer

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/replay"
	"gloomcast/internal/sim"
)

func (s *Screen) drawTransport(c *gfx.Canvas) {
	t := &s.transport
	if t.hidden {
		return
	}
	defer c.Rescale(c.Rescale(t.scale))
	c.Fill(t.strip, gfx.Ink)
	c.Fill(gfx.Box(0, t.strip.Min.Y, t.strip.Dx(), max(1, c.Scale/2)), gfx.Brass)
	for button := backButton; button < numControls; button++ {
		s.drawButton(c, button)
	}
	s.drawCaption(c)
	s.drawTimeline(c)
	if t.hint != "" {
		c.Paragraph(t.hintBox, t.hint, smallStyle)
	}
}

// drawCaption writes the time, what is being watched, and the speed.
func (s *Screen) drawCaption(c *gfx.Canvas) {
	box, style := s.transport.caption, gfx.Style{Face: gfx.Small, Color: gfx.Bone}
	at := s.at()
	clock := c.Clock(int(at / sim.Second))
	if s.paused { // so that each step shows
		hundredths := int(at % sim.Second * 100 / sim.Second)
		clock = c.Join(clock, ".", c.Int(hundredths/10), c.Int(hundredths%10))
	}
	clock = c.Join(clock, " / ", c.Clock(int(s.part().Ticks/sim.Second)))
	speed, space := speeds[s.speed].label, 6*c.Scale
	left, right := box.Min.X+c.Width(clock, style)+space, box.Max.X-c.Width(speed, style)-space
	c.Label(image.Rect(box.Min.X, box.Min.Y, left, box.Max.Y), clock, style)
	if style.Align = gfx.Right; s.speed != normalSpeed {
		style.Color = gfx.Gold
	}
	c.Label(image.Rect(right, box.Min.Y, box.Max.X, box.Max.Y), speed, style)

	title := s.stage.World.Level.Name
	if s.camera.free || s.stage.Together() {
		title = s.viewName()
	}
	if c.Width(title, smallStyle) <= right-left {
		c.Label(image.Rect(left, box.Min.Y, right, box.Max.Y), title, smallStyle)
	}
}

func (s *Screen) drawTimeline(c *gfx.Canvas) {
	t, all, u := &s.transport, s.part().Ticks, c.Scale
	upTo := func(tick sim.Ticks) image.Rectangle {
		return image.Rect(t.track.Min.X, t.track.Min.Y, t.xOf(tick, all), t.track.Max.Y)
	}
	c.Control(t.track)
	c.Fill(t.track, gfx.Slate)
	c.Fill(upTo(s.index.Reach()), gfx.Iron)
	c.Fill(upTo(s.at()), gfx.Ember)
	for kind := range replay.NumMarkKinds { // the rarer lie on top
		for _, m := range s.index.Marks {
			if m.Kind == kind {
				drawMark(c, kind, image.Pt(t.xOf(m.At, all), t.track.Min.Y-u))
			}
		}
	}
	knob := gfx.At(image.Pt(t.xOf(s.at(), all), gfx.Middle(t.track).Y))
	c.Disc(knob, 3.5*float64(u), gfx.Black)
	c.Disc(knob, 2.7*float64(u), t.colorOf(timeline))
}

// drawMark draws a mark over a place: a notch for a kill, a diamond for a secret and a cross for a death.
func drawMark(c *gfx.Canvas, kind replay.MarkKind, foot image.Point) {
	u := c.Scale
	r := 2.4 * float64(u)
	x, y := float64(foot.X), float64(foot.Y)-r
	switch kind {
	case replay.Kill:
		c.Fill(gfx.Box(foot.X-u/2, foot.Y-3*u, u, 3*u), gfx.Bone)
	case replay.Secret:
		c.Polygon(gfx.Violet, gfx.Vec{X: x - r, Y: y}, gfx.Vec{X: x, Y: y - r}, gfx.Vec{X: x + r, Y: y}, gfx.Vec{X: x, Y: y + r})
	case replay.Death:
		c.Line(gfx.Vec{X: x - r, Y: y - r}, gfx.Vec{X: x + r, Y: y + r}, r/2, gfx.Blood)
		c.Line(gfx.Vec{X: x - r, Y: y + r}, gfx.Vec{X: x + r, Y: y - r}, r/2, gfx.Blood)
	}
}

func (t *transport) colorOf(which control) picture.Color {
	if t.held == which || t.hovered == which {
		return gfx.Gold
	}
	return gfx.Bone
}

func (s *Screen) drawButton(c *gfx.Canvas, button control) {
	t := &s.transport
	c.Control(t.boxes[button])
	box, plate := t.boxes[button].Inset(c.Scale), gfx.Mix(gfx.Slate, gfx.Iron, 70)
	if t.held == button {
		c.Sunken(box, plate)
	} else {
		c.Raised(box, plate)
	}
	i := icon{canvas: c, centre: gfx.At(gfx.Middle(box)), unit: float64(min(box.Dx(), box.Dy())) / 18, color: t.colorOf(button)}
	if button == slowerButton && s.speed == 0 || button == fasterButton && s.speed == len(speeds)-1 {
		i.color = gfx.Iron
	}
	switch button {
	case backButton:
		i.bar(2, -4, 4, 4)
		i.triangle(1, -5, 4)
	case playButton:
		if s.paused {
			i.triangle(-3, 5, 5)
		} else {
			i.bar(-4, -5, -1, 5)
			i.bar(1, -5, 4, 5)
		}
	case onButton:
		i.bar(-4, -4, -2, 4)
		i.triangle(-1, 5, 4)
	case slowerButton:
		i.bar(-4, -1, 4, 1)
	case fasterButton:
		i.bar(-4, -1, 4, 1)
		i.bar(-1, -4, 1, 4)
	case viewButton: // a film camera
		i.bar(-6, -3.5, 2, 3.5)
		i.triangle(6, 0, 3.5)
	case menuButton:
		for _, y := range [...]float64{-3.5, 0, 3.5} {
			i.bar(-5, y-0.8, 5, y+0.8)
		}
	}
}

// An icon is drawn round its centre, in eighteenths of its button.
type icon struct {
	canvas *gfx.Canvas
	centre gfx.Vec
	unit   float64
	color  picture.Color
}

func (i *icon) at(x, y float64) gfx.Vec {
	return gfx.Vec{X: i.centre.X + x*i.unit, Y: i.centre.Y + y*i.unit}
}

func (i *icon) bar(left, top, right, bottom float64) {
	i.canvas.Polygon(i.color, i.at(left, top), i.at(right, top), i.at(right, bottom), i.at(left, bottom))
}

func (i *icon) triangle(base, tip, halfHeight float64) {
	i.canvas.Polygon(i.color, i.at(base, -halfHeight), i.at(tip, 0), i.at(base, halfHeight))
}
