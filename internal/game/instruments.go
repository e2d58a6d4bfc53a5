package game

import (
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/draw"
)

// instruments are what tell the player about a stage.
type instruments struct{}

func (g *Game) newInstruments(*sim.World) instruments { return instruments{} }

func (g *Game) observe([]sim.Event) {}

func (g *Game) drawStage(c *draw.Canvas) {
	g.drawWorld(g.stage, c.Target(), g.view(g.stage))
	g.drawMinimap(c, draw.Box(4*c.Scale, 4*c.Scale, 60*c.Scale, 60*c.Scale))
	p := &g.stage.world.Player
	c.Text(8, c.Bounds().Dy()-12*c.Scale, c.Join("Health ", c.Int(int(p.Health)), "  Ammo ", c.Int(int(p.Rounds()))), draw.Style{})
}
