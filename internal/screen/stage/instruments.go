package stage

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/automap"
	"gloomcast/internal/view/hud"
)

// Draw draws the level being played, with the HUD and the minimap unless they are hidden.
func (p *Painter) Draw(c *gfx.Canvas, st *Stage, around hud.Surroundings) {
	st.Around = around
	p.DrawPanes(c, st)
}

// drawPane fills a canvas with one seat's view.
func (p *Painter) drawPane(c *gfx.Canvas, st *Stage, pane *Pane, safe image.Rectangle) {
	frame := c.Target()
	v := p.viewOf(st, pane, c.Bounds())
	v.Trail = p.trail(st, pane)
	o := p.HUDOptions(st, pane)
	o.Safe, o.Surroundings, o.Hidden = safe, pane.Around, p.Settings.HideHUD || pane.ShowMap
	if pane == st.noticePane() {
		o.Notice = p.Notice.HandOver()
	}
	lines := hud.WorldLines(c, o)
	p.worldRows = picture.Image{W: frame.W, H: lines, Pix: frame.Pix[:frame.W*lines]}
	v.Lines = frame.H
	p.DrawWorld(st, &p.worldRows, v)
	o.Camera = st.Scene.Camera(p.Display.Grain())
	if pane.ShowMap {
		p.drawMap(c, st, pane, safe)
	} else if p.Settings.Minimap && !o.Hidden {
		box := minimapBox(c.Scale, o.Safe, o.Corner)
		st.Chart.DrawMinimap(c, p.mapViewOf(st, pane, box))
		o.Corner = o.Corner.Union(box)
	}
	pane.HUD.Draw(c, o)
}

// HUDOptions returns how the HUD is to show a pane in this frame.
func (p *Painter) HUDOptions(st *Stage, pane *Pane) *hud.Options {
	s, o := p.Settings, &pane.options
	*o = hud.Options{
		Style: p.HUDStyle(st), Turn: pane.Turn, Between: st.Between, Watch: st.Race.shownWatch(s.Timer),
		NoFlashes: s.Flashes == 0, NoShake: s.Shake == 0, NoBob: s.Bob == 0,
	}
	if !hud.Rivals(st.World) {
		o.Objective = pane.Guide.Objective(st.World, pane.Seat)
	}
	if o.Objective != nil && st.Run.Rules().HiddenRoute && !s.Trail {
		pane.crowFlies = *o.Objective
		pane.crowFlies.Heading, o.Objective = sim.Centre(pane.crowFlies.Cell), &pane.crowFlies
	}
	if s.Captions && st.Sounds != nil {
		o.Captions = st.Sounds.CaptionsFor(pane.Seat)
	}
	return o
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

// HUDStyle returns the style that the settings name, unless the screen is split and has no room for it.
func (p *Painter) HUDStyle(st *Stage) hud.Style {
	switch {
	case len(st.Panes) > 1:
		return hud.Compact
	case p.Settings.HUD == save.HUDClassic:
		return hud.Classic
	}
	return hud.Tactical
}

// trail returns the way to the next objective, if the player has asked to be shown it.
func (p *Painter) trail(st *Stage, pane *Pane) []level.Point {
	if !p.Settings.Trail || hud.Rivals(st.World) {
		return nil
	}
	return pane.Guide.Objective(st.World, pane.Seat).Route
}

// MapView returns a view of the stage's chart in an area, with the player where the picture has them.
func (p *Painter) MapView(st *Stage, area image.Rectangle) automap.View {
	return p.mapViewOf(st, st.Pane, area)
}
