package game

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
)

// drawStage draws the level being played, with the HUD and the minimap unless they are hidden.
func (g *Game) drawStage(c *gfx.Canvas, around hud.Surroundings) {
	st, frame := g.stage, c.Target()
	v := g.view(st)
	v.Trail = g.trail()
	o := g.hudOptions()
	o.Surroundings, o.Notice, o.Hidden = around, g.notice.handOver(), g.bare
	lines := hud.WorldLines(c, o)
	g.display.view = picture.Image{W: frame.W, H: lines, Pix: frame.Pix[:frame.W*lines]}
	v.Lines = frame.H
	g.drawWorld(st, &g.display.view, v)
	if g.settings.Minimap && !g.bare {
		box := minimapBox(c.Scale, o.Safe, o.Corner)
		st.chart.DrawMinimap(c, g.mapView(box))
		o.Corner = o.Corner.Union(box)
	}
	st.hud.Draw(c, o)
}

func (g *Game) hudOptions() *hud.Options {
	st, s := g.stage, &g.settings
	st.options = hud.Options{
		Style: hudStyle(s.HUD), Safe: g.display.safe, Turn: st.turn,
		NoFlashes: s.Flashes == 0, NoShake: s.Shake == 0, NoBob: s.Bob == 0,
	}
	st.options.Objective = st.guide.Objective(st.world, 0)
	if st.run.Mode == save.Maze && !s.Trail { // a compass that knew the route would solve the maze
		st.crowFlies = *st.options.Objective
		st.crowFlies.Heading, st.options.Objective = sim.Centre(st.crowFlies.Cell), &st.crowFlies
	}
	if s.Captions && st.sounds != nil {
		st.options.Captions = st.sounds.Captions()
	}
	return &st.options
}

// minimapBox returns the top right corner of an area. Where that has buttons, it is beside them, or on an upright
// screen below them.
func minimapBox(scale int, area, buttons image.Rectangle) image.Rectangle {
	const margin, widest = 4, 58
	size, corner := min(widest*scale, area.Dy()*28/100, area.Dx()/3), image.Pt(area.Max.X, area.Min.Y)
	switch {
	case buttons.Empty():
	case area.Dy() > area.Dx():
		corner.Y = buttons.Max.Y
	default:
		corner.X = buttons.Min.X
	}
	return gfx.Box(corner.X-margin*scale-size, corner.Y+margin*scale, size, size)
}

// announce passes the HUD's latest message to a screen reader.
func (g *Game) announce() {
	if news := g.stage.hud.News(); news != "" {
		g.speech.say(news)
	}
}

func hudStyle(setting string) hud.Style {
	if setting == save.HUDClassic {
		return hud.Classic
	}
	return hud.Tactical
}
