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
	frame := c.Target()
	v := p.View(st)
	v.Trail = p.trail(st)
	o := p.HUDOptions(st)
	o.Surroundings, o.Notice, o.Hidden = around, p.Notice.HandOver(), p.Settings.HideHUD
	lines := hud.WorldLines(c, o)
	p.worldRows = picture.Image{W: frame.W, H: lines, Pix: frame.Pix[:frame.W*lines]}
	v.Lines = frame.H
	p.DrawWorld(st, &p.worldRows, v)
	if p.Settings.Minimap && !p.Settings.HideHUD {
		box := minimapBox(c.Scale, o.Safe, o.Corner)
		st.Chart.DrawMinimap(c, p.MapView(st, box))
		o.Corner = o.Corner.Union(box)
	}
	st.HUD.Draw(c, o)
}

// HUDOptions returns how the HUD is to show a stage in this frame.
func (p *Painter) HUDOptions(st *Stage) *hud.Options {
	s := p.Settings
	st.options = hud.Options{
		Style: HUDStyle(s.HUD), Safe: p.Display.Safe, Turn: st.Turn,
		NoFlashes: s.Flashes == 0, NoShake: s.Shake == 0, NoBob: s.Bob == 0,
	}
	st.options.Objective = st.Guide.Objective(st.World, 0)
	if st.Run.Rules().HiddenRoute && !s.Trail {
		st.crowFlies = *st.options.Objective
		st.crowFlies.Heading, st.options.Objective = sim.Centre(st.crowFlies.Cell), &st.crowFlies
	}
	if s.Captions && st.Sounds != nil {
		st.options.Captions = st.Sounds.Captions()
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

// HUDStyle returns the style that a setting names.
func HUDStyle(setting string) hud.Style {
	if setting == save.HUDClassic {
		return hud.Classic
	}
	return hud.Tactical
}

// trail returns the way to the next objective, if the player has asked to be shown it.
func (p *Painter) trail(st *Stage) []level.Point {
	if !p.Settings.Trail {
		return nil
	}
	return st.Guide.Objective(st.World, 0).Route
}

// MapView returns a view of the stage's chart in an area, with the player where the picture has them.
func (p *Painter) MapView(st *Stage, area image.Rectangle) automap.View {
	you := st.World.Player(0)
	from, to := automap.Tiles(you.Last), automap.Tiles(you.Pos)
	return automap.View{
		Area: area, Heading: you.Angle.Add(st.Turn).Radians(), Trail: p.trail(st),
		Player: gfx.Vec{X: from.X + (to.X-from.X)*st.Between, Y: from.Y + (to.Y-from.Y)*st.Between},
	}
}
