package play

import (
	"fmt"
	"image"
	"math"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/automap"
)

// A MapScreen is the automap. The world waits while it is open.
type MapScreen struct {
	Centre gfx.Vec // tiles
	Span   float64 // tiles across the shorter side of the frame

	ui       *screen.Kit
	settings *settings.Live
	painter  *stage.Painter
	stage    *stage.Stage

	bar     menu.Bar
	fingers [2]input.Pointer // that are dragging it; the mouse is one
}

const narrowestSpan, widestSpan, zoomStep = 8, 400, 1.3

// showMap opens the map on all that has been explored, or on the player if that would be too small to read.
func (d *Director) showMap() {
	const usualSpan, readableSpan = 26, 44
	low, high := d.Stages.Current.Chart.Bounds()
	s := &MapScreen{ui: d.UI, settings: d.Settings, painter: d.Painter, stage: d.Stages.Current, bar: menu.Bar{Loose: true}}
	s.Centre = gfx.Vec{X: float64(low.X+high.X) / 2, Y: float64(low.Y+high.Y) / 2}
	if s.Span = max(usualSpan, 1.1*float64(high.X-low.X), 1.6*float64(high.Y-low.Y)); s.Span > readableSpan {
		s.Centre, s.Span = automap.Tiles(d.Stages.Current.World.Player(0).Pos), readableSpan
	}
	d.UI.Mixer.SetPaused(true)
	d.UI.Push(s)
}

// Traits implements [screen.Screen].
func (s *MapScreen) Traits() screen.Traits { return screen.Traits{Name: "automap"} }

// Refresh implements [screen.Screen].
func (s *MapScreen) Refresh() {
	s.bar.SetItems(
		s.ui.Keyed("Zoom in", input.ZoomIn, func() { s.zoom(1 / zoomStep) }),
		s.ui.Keyed("Zoom out", input.ZoomOut, func() { s.zoom(zoomStep) }),
		s.ui.Keyed("The way", input.Confirm, func() { s.settings.Flip(&s.settings.Trail) }),
		s.ui.Keyed("Close", input.Automap, s.ui.Pop))
}

func (s *MapScreen) zoom(factor float64) { s.Span = max(narrowestSpan, min(widestSpan, s.Span*factor)) }

// tile returns the size of a tile in frame pixels.
func (s *MapScreen) tile() int {
	return max(1, int(float64(min(s.ui.Display.Frame.W, s.ui.Display.Frame.H))/s.Span+0.5))
}

func (s *MapScreen) pan(x, y float64) {
	l := s.stage.World.Level
	s.Centre = gfx.Vec{X: max(0, min(float64(l.W), s.Centre.X+x)), Y: max(0, min(float64(l.H), s.Centre.Y+y))}
}

// Handle implements [screen.Screen].
func (s *MapScreen) Handle(in input.Intent) {
	switch pressed := in.Pressed; {
	case pressed.Has(input.Automap) || pressed.Has(input.Back) || pressed.Has(input.Pause):
		s.ui.Answer(menu.Closed)
		s.ui.Pop()
	case pressed.Has(input.ZoomIn):
		s.zoom(1 / zoomStep)
	case pressed.Has(input.ZoomOut):
		s.zoom(zoomStep)
	case pressed.Has(input.Confirm) || in.Control.IsKey() && pressed.Has(input.Trail):
		s.settings.Flip(&s.settings.Trail)
	case in.Scroll != 0:
		s.zoom(math.Pow(zoomStep, in.Scroll))
	default:
		s.drag(in.Pointer)
		s.ui.Answer(s.bar.Handle(in))
	}
}

// drag pans the map under one pointer, and pinches it between two.
func (s *MapScreen) drag(p input.Pointer) {
	for i := range s.fingers {
		f, other := &s.fingers[i], s.fingers[1-i]
		switch held := f.Phase != input.Absent; {
		case p.Phase == input.Landed && !held && !s.bar.Covers(p.At()):
			*f = p
			return
		case !held || f.ID != p.ID || p.Phase == input.Absent:
		case p.Phase == input.Moved:
			share := 1 / float64(s.tile())
			if other.Phase != input.Absent {
				share /= 2
				s.zoom((1 + math.Hypot(f.X-other.X, f.Y-other.Y)) / (1 + math.Hypot(p.X-other.X, p.Y-other.Y)))
			}
			s.pan((f.X-p.X)*share, (f.Y-p.Y)*share)
			*f = p
		default:
			*f = input.Pointer{}
		}
	}
}

// Update implements [screen.Screen].
func (s *MapScreen) Update(dt time.Duration) {
	step := 0.8 * s.Span * dt.Seconds()
	s.pan(step*s.ui.Input.Axis(input.Left, input.Right), step*s.ui.Input.Axis(input.Up, input.Down))
}

// Draw implements [screen.Screen].
func (s *MapScreen) Draw(c *gfx.Canvas) {
	const legendRoom = 150 // with less, the legend would hide the map
	u, room, all := c.Scale, s.ui.Room(), c.Bounds()
	c.Gradient(all, gfx.Ink, gfx.Mix(gfx.Ink, gfx.Slate, 60))
	v := s.painter.MapView(s.stage, all)
	v.Centre, v.Zoom = s.Centre, s.tile()
	v.Centre.Y += float64(s.bar.Height(c, room)) / float64(4*v.Zoom) // the foot takes more room than the head
	s.stage.Chart.Draw(c, v)

	area := room.Area
	area.Max.Y -= s.bar.Height(c, room)
	c.Gradient(image.Rect(0, 0, all.Max.X, area.Min.Y+40*u), gfx.Ink, 0)
	name := s.stage.World.Level.Name
	head := area.Inset(3 * u)
	c.Label(gfx.Box(head.Min.X, head.Min.Y, head.Dx(), 18*u), name,
		c.Shrink(name, head.Dx(), gfx.Style{Face: gfx.Display, Color: gfx.Gold, Align: gfx.Center}))
	head.Min.Y += 19 * u
	c.Paragraph(head, s.objective(), gfx.Style{Align: gfx.Center})
	if area.Dy() >= legendRoom*u {
		s.stage.Chart.DrawLegend(c, area)
	}
	s.bar.Draw(c, room)
}

func (s *MapScreen) objective() string { return s.stage.Guide.Objective(s.stage.World, 0).Name }

// Speech implements [screen.Screen].
func (s *MapScreen) Speech() string {
	way := "hidden"
	if s.settings.Trail {
		way = "shown"
	}
	pan := s.ui.Prompts(input.Up, input.Left, input.Down, input.Right)
	if s.ui.Input.Last == input.Touch {
		pan = "Drag"
	}
	return fmt.Sprintf("Map of %s. %s. The way is %s. %s: Pan. %s",
		s.stage.World.Level.Name, s.objective(), way, pan, s.bar.Speech())
}
