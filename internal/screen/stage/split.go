package stage

import (
	"image"
	"slices"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/view/automap"
	"gloomcast/internal/view/hud"
)

// A sheet is where each pane of a split screen is drawn before it is copied into the frame, since the renderer wants
// rows with no gap between them. One serves all the panes, so it stays in the processor's cache.
type sheet struct {
	image  picture.Image
	canvas *gfx.Canvas
}

// begin returns a canvas whose corner stands for that of a place in the frame.
func (s *sheet) begin(frame *gfx.Canvas, at Place) *gfx.Canvas {
	if s.canvas == nil {
		s.canvas = gfx.New()
	}
	w, h := at.Area.Dx(), at.Area.Dy()
	s.image = picture.Image{W: w, H: h, Pix: slices.Grow(s.image.Pix[:0], w*h)[:w*h]}
	s.canvas.Blend = frame.Blend
	s.canvas.BeginLayer(&s.image, at.Scale, frame, at.Area.Min)
	return s.canvas
}

func (s *sheet) copyTo(frame *gfx.Canvas, at Place) {
	for y := 0; y < s.image.H && !frame.Transcribing(); y++ {
		copy(frame.Target().Row(at.Area.Min.Y + y)[at.Area.Min.X:], s.image.Row(y))
	}
}

// DrawPanes draws each of a stage's views with its HUD.
func (p *Painter) DrawPanes(c *gfx.Canvas, st *Stage) {
	if len(st.Panes) == 1 {
		p.drawPane(c, st, st.Pane, p.Display.Safe)
		return
	}
	p.drawSplit(c, st, (*Painter).drawPane)
}

// drawSplit has each pane drawn in its place, and fills the place that is left over when three share a square.
func (p *Painter) drawSplit(c *gfx.Canvas, st *Stage, draw func(*Painter, *gfx.Canvas, *Stage, *Pane, image.Rectangle)) {
	g := gridFor(c.Bounds(), len(st.Panes))
	for i := range g.columns * g.rows {
		at := p.Place(st, i)
		if at.Area.Empty() {
			continue
		}
		on, safe := p.sheet.begin(c, at), at.Safe.Sub(at.Area.Min)
		if i < len(st.Panes) {
			st.Scene.LookThrough(st.Panes[i].Seat)
			draw(p, on, st, st.Panes[i], safe)
		} else {
			p.drawSpare(on, st, safe)
		}
		p.sheet.copyTo(c, at)
	}
	st.Scene.LookThrough(st.Seat)
	g.drawSeams(c, p.Display.Safe)
}

// noticePane returns the pane that shows the program's notices: the first that has no touch controls to crowd them.
func (st *Stage) noticePane() *Pane {
	if i := slices.IndexFunc(st.Panes, func(p *Pane) bool { return p.Around.Clear.Empty() }); i >= 0 {
		return st.Panes[i]
	}
	return st.Pane
}

// drawBare draws a pane's world with nothing over it.
func (p *Painter) drawBare(c *gfx.Canvas, st *Stage, pane *Pane, _ image.Rectangle) {
	v := p.viewOf(st, pane, c.Bounds())
	v.HideWeapon = true
	p.DrawWorld(st, c.Target(), v)
}

// drawSpare draws what all the players have in common: the scores in a deathmatch, and otherwise the map.
func (p *Painter) drawSpare(c *gfx.Canvas, st *Stage, safe image.Rectangle) {
	c.Fill(c.Bounds(), gfx.Ink)
	if hud.Rivals(st.World) {
		hud.DrawScores(c, safe, st.World, &st.Names)
		return
	}
	st.Chart.DrawOverview(c, p.MapView(st, c.Bounds()))
}

// drawMap lays the map over a pane, round its player.
func (p *Painter) drawMap(c *gfx.Canvas, st *Stage, pane *Pane, safe image.Rectangle) {
	const tilesAcross = 26
	all := c.Bounds()
	c.Fill(all, gfx.Fade(gfx.Ink, 190))
	v := p.mapViewOf(st, pane, all)
	if hud.Rivals(st.World) { // the scores take half
		if middle := gfx.Middle(safe); all.Dx() > all.Dy() {
			safe.Max.X, v.Area.Min.X = middle.X, middle.X
		} else {
			safe.Min.Y, v.Area.Max.Y = middle.Y, middle.Y
		}
		hud.DrawScores(c, safe.Inset(2*c.Scale), st.World, &st.Names)
	}
	v.Centre, v.Zoom = v.Player, max(2, min(all.Dx(), all.Dy())/tilesAcross)
	st.Chart.Draw(c, v)
}

func (p *Painter) mapViewOf(st *Stage, pane *Pane, area image.Rectangle) automap.View {
	you := st.World.Player(pane.Seat)
	from, to := automap.Tiles(you.Last), automap.Tiles(you.Pos)
	return automap.View{
		Area: area, Seat: pane.Seat, Heading: you.Angle.Add(pane.Turn).Radians(), Trail: p.trail(st, pane),
		Player: gfx.Vec{X: from.X + (to.X-from.X)*st.Between, Y: from.Y + (to.Y-from.Y)*st.Between},
	}
}
