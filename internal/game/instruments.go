package game

import (
	"image"

	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/draw"
)

// instruments are what tell the player about a stage.
type instruments struct{ seen []bool }

func (g *Game) newInstruments(w *sim.World) instruments {
	return instruments{seen: make([]bool, len(w.Level.Cells))}
}

func (in *instruments) explored() []bool        { return in.seen }
func (in *instruments) setExplored(seen []bool) { in.seen = seen }

func (g *Game) observe([]sim.Event) {
	w := g.stage.world
	g.stage.seen[w.Level.Index(sim.CellOf(w.Player.Pos))] = true
}

func (g *Game) drawStage(c *draw.Canvas) {
	g.stage.scene.Draw(c.Target(), g.view(g.stage))
	g.lap(world)
	p := &g.stage.world.Player
	c.Text(8, c.Bounds().Dy()-12*c.Scale, c.Join("Health ", c.Int(int(p.Health)), "  Ammo ", c.Int(int(p.Rounds()))), draw.Style{})
}

func (g *Game) drawProfile(c *draw.Canvas) {
	for t, d := range g.profile.last {
		if g.profile.shown {
			c.Text(4, 4+10*t*c.Scale, c.Join(taskNames[t], " ", c.Decimal(milliseconds(d), 1)), draw.Style{})
		}
	}
}

func (g *Game) showAutomap() {}

type sheet struct{}

func (s *endScreen) prepareSheet() {}
func (s *endScreen) updateSheet()  {}
func (s *endScreen) drawSheet(c *draw.Canvas, area image.Rectangle) {
	c.Paragraph(area.Inset(20), s.speech(), draw.Style{})
}

func paintLogo(width int) *picture.Image {
	c := draw.New()
	c.Begin(picture.New(width, width/4), 1)
	c.Label(c.Bounds(), "Gloomcast", draw.Style{Face: draw.Display, Color: draw.Gold, Align: draw.Center, Height: width / 9})
	return c.Target()
}
