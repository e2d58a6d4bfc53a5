package game

import (
	"strings"

	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/draw"
	"gloomcast/internal/ui/hud"
	"gloomcast/internal/ui/touchpad"
)

// drawStage draws the level being played, with the HUD and the minimap unless they are hidden.
func (g *Game) drawStage(c *draw.Canvas) {
	st, frame := g.stage, c.Target()
	v := g.view(st)
	v.Trail = g.trail()
	if g.bare {
		g.drawWorld(st, frame, v)
		return
	}
	o := g.hudOptions()
	lines := hud.WorldLines(c, o)
	g.display.view = picture.Image{W: frame.W, H: lines, Pix: frame.Pix[:frame.W*lines]}
	v.Lines = frame.H
	g.drawWorld(st, &g.display.view, v)
	g.drawMinimap(c)
	st.hud.Draw(c, o)
}

func (g *Game) hudOptions() *hud.Options {
	st, s := g.stage, &g.settings
	st.options = hud.Options{
		Style: hud.Tactical, Safe: g.display.safe, Turn: st.turn,
		NoFlashes: s.Flashes == 0, NoShake: s.Shake == 0, NoBob: s.Bob == 0,
	}
	switch {
	case st.world.Boss() != nil: // its health takes the compass's place
	case st.run.Mode == save.Maze && !s.Trail: // a compass that knew the route would solve the maze
		st.crowFlies = *st.guide.Objective(st.world)
		st.crowFlies.Heading, st.options.Objective = sim.Centre(st.crowFlies.Cell), &st.crowFlies
	default:
		st.options.Objective = st.guide.Objective(st.world)
	}
	if s.HUD == save.HUDClassic {
		st.options.Style = hud.Classic
	}
	if s.Captions && st.sounds != nil {
		st.options.Captions = st.sounds.Captions()
	}
	return &st.options
}

// drawMinimap draws the minimap, if it is turned on, in the corner that the HUD leaves for it.
func (g *Game) drawMinimap(c *draw.Canvas) {
	if !g.settings.Minimap {
		return
	}
	const margin, widest = 4, 58
	safe := g.display.safe
	size, top := min(widest*c.Scale, safe.Dy()*28/100), safe.Min.Y+margin*c.Scale
	if g.input.Last == input.Touch {
		top = safe.Min.Y + int(touchpad.TopRow*g.display.unit)
	}
	g.stage.chart.DrawMinimap(c, g.mapView(draw.Box(safe.Max.X-margin*c.Scale-size, top, size, size)))
}

// announce passes the HUD's latest message to a screen reader.
func (g *Game) announce() {
	if news := g.stage.hud.News(); news != "" && news != g.speech.message {
		g.speech.message = strings.Clone(news)
	}
}
