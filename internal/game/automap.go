package game

import (
	"fmt"
	"image"
	"math"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/automap"
)

// trail returns the way to the next objective, if the player has asked to be shown it.
func (g *Game) trail() []level.Point {
	if !g.settings.Trail {
		return nil
	}
	return g.stage.guide.Objective(g.stage.world, 0).Route
}

// mapView returns a view of the stage's chart in an area, with the player where the picture has them.
func (g *Game) mapView(area image.Rectangle) automap.View {
	st := g.stage
	p := st.world.Player(0)
	from, to := automap.Tiles(p.Last), automap.Tiles(p.Pos)
	return automap.View{
		Area: area, Heading: p.Angle.Add(st.turn).Radians(), Trail: g.trail(),
		Player: gfx.Vec{X: from.X + (to.X-from.X)*st.between, Y: from.Y + (to.Y-from.Y)*st.between},
	}
}

// A mapScreen is the automap. The world waits while it is open.
type mapScreen struct {
	plain
	bar     menu.Bar
	centre  gfx.Vec          // tiles
	span    float64          // tiles across the shorter side of the frame
	fingers [2]input.Pointer // that are dragging it; the mouse is one
}

const narrowestSpan, widestSpan, zoomStep = 8, 400, 1.3

// showAutomap opens the map on all that has been explored, or on the player if that would be too small to read.
func (g *Game) showAutomap() {
	const usualSpan, readableSpan = 26, 44
	low, high := g.stage.chart.Bounds()
	s := &mapScreen{plain: plain{g}, bar: menu.Bar{Loose: true}}
	s.centre = gfx.Vec{X: float64(low.X+high.X) / 2, Y: float64(low.Y+high.Y) / 2}
	if s.span = max(usualSpan, 1.1*float64(high.X-low.X), 1.6*float64(high.Y-low.Y)); s.span > readableSpan {
		s.centre, s.span = automap.Tiles(g.stage.world.Player(0).Pos), readableSpan
	}
	g.mixer.SetPaused(true)
	g.push(s)
}

func (s *mapScreen) traits() traits { return traits{name: "automap"} }

func (s *mapScreen) refresh() {
	s.bar.SetItems(
		s.keyed("Zoom in", input.ZoomIn, func() { s.zoom(1 / zoomStep) }),
		s.keyed("Zoom out", input.ZoomOut, func() { s.zoom(zoomStep) }),
		s.keyed("The way", input.Confirm, func() { s.flip(&s.settings.Trail) }),
		s.keyed("Close", input.Automap, s.pop))
}

func (s *mapScreen) zoom(factor float64) { s.span = max(narrowestSpan, min(widestSpan, s.span*factor)) }

// tile returns the size of a tile in frame pixels.
func (s *mapScreen) tile() int {
	return max(1, int(float64(min(s.display.frame.W, s.display.frame.H))/s.span+0.5))
}

func (s *mapScreen) pan(x, y float64) {
	l := s.stage.world.Level
	s.centre = gfx.Vec{X: max(0, min(float64(l.W), s.centre.X+x)), Y: max(0, min(float64(l.H), s.centre.Y+y))}
}

func (s *mapScreen) handle(in input.Intent) {
	switch pressed := in.Pressed; {
	case pressed.Has(input.Automap) || pressed.Has(input.Back) || pressed.Has(input.Pause):
		s.answer(menu.Closed)
		s.pop()
	case pressed.Has(input.ZoomIn):
		s.zoom(1 / zoomStep)
	case pressed.Has(input.ZoomOut):
		s.zoom(zoomStep)
	case pressed.Has(input.Confirm) || in.Control.IsKey() && pressed.Has(input.Trail):
		s.flip(&s.settings.Trail)
	case in.Scroll != 0:
		s.zoom(math.Pow(zoomStep, in.Scroll))
	default:
		s.drag(in.Pointer)
		s.answer(s.bar.Handle(in))
	}
}

// drag pans the map under one pointer, and pinches it between two.
func (s *mapScreen) drag(p input.Pointer) {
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

func (s *mapScreen) update(dt time.Duration) {
	step := 0.8 * s.span * dt.Seconds()
	s.pan(step*s.input.Axis(input.Left, input.Right), step*s.input.Axis(input.Up, input.Down))
}

func (s *mapScreen) draw(c *gfx.Canvas) {
	const legendRoom = 150 // with less, the legend would hide the map
	u, room, all := c.Scale, s.room(), c.Bounds()
	c.Gradient(all, gfx.Ink, gfx.Mix(gfx.Ink, gfx.Slate, 60))
	v := s.mapView(all)
	v.Centre, v.Zoom = s.centre, s.tile()
	v.Centre.Y += float64(s.bar.Height(c, room)) / float64(4*v.Zoom) // the foot takes more room than the head
	s.stage.chart.Draw(c, v)

	area := room.Area
	area.Max.Y -= s.bar.Height(c, room)
	c.Gradient(image.Rect(0, 0, all.Max.X, area.Min.Y+40*u), gfx.Ink, 0)
	name := s.stage.world.Level.Name
	head := area.Inset(3 * u)
	c.Label(gfx.Box(head.Min.X, head.Min.Y, head.Dx(), 18*u), name,
		c.Shrink(name, head.Dx(), gfx.Style{Face: gfx.Display, Color: gfx.Gold, Align: gfx.Center}))
	head.Min.Y += 19 * u
	c.Paragraph(head, s.objective(), gfx.Style{Align: gfx.Center})
	if area.Dy() >= legendRoom*u {
		automap.DrawLegend(c, area)
	}
	s.bar.Draw(c, room)
}

func (s *mapScreen) objective() string { return s.stage.guide.Objective(s.stage.world, 0).Name }

func (s *mapScreen) speech() string {
	way := "hidden"
	if s.settings.Trail {
		way = "shown"
	}
	pan := s.prompts(input.Up, input.Left, input.Down, input.Right)
	if s.input.Last == input.Touch {
		pan = "Drag"
	}
	return fmt.Sprintf("Map of %s. %s. The way is %s. %s: Pan. %s",
		s.stage.world.Level.Name, s.objective(), way, pan, s.bar.Speech())
}
