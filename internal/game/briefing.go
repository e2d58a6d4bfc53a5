package game

import (
	"image"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// brief tells a level's story while it bakes, and then enters it. A level with no story is entered at once.
func (g *Game) brief(st *stage) {
	l := st.world.Level
	if l.Story == "" {
		g.start(st)
		return
	}
	g.stage, g.coming = st, nil
	difficulty := st.world.Options.Difficulty.String()
	s := g.newList("story", l.Name, func() []menu.Item {
		items := []menu.Item{
			menu.Heading(g.stage.whereabouts()), menu.Note(l.Story), menu.Button("Begin", func() { g.start(g.stage) }),
		}
		if st.run.Number == st.run.First {
			items = append(items, g.difficultyChoice(&difficulty))
		}
		return append(items, menu.Button("Main menu", g.leave))
	})
	s.changed = func() {
		g.settings.Difficulty = difficulty
		g.settingsChanged()
		g.stage = g.afresh(g.stage, g.difficulty())
	}
	s.back = g.leave // it has nothing beneath it
	g.show(s)
}

// start saves a level's beginning, and enters it.
func (g *Game) start(st *stage) {
	g.storage.journal.Begin(st.game())
	g.raise(st)
}

// enter goes on from the middle of a level. A trial is never saved.
func (g *Game) enter(st *stage) {
	if !isTrial(st.run) {
		g.storage.journal.Resume(st.game())
	}
	g.raise(st)
}

// raise starts play on a stage, as soon as it is baked.
func (g *Game) raise(st *stage) {
	g.stage, g.coming = st, nil
	g.lobby.demo, g.lobby.player = nil, nil // so that their art can go
	g.mixer.StopWorld()
	if g.bakeFor(waitingBudget); g.baked.done() {
		g.play()
	} else {
		g.show(&loadingScreen{plain: plain{g}})
	}
}

// leave saves the level being played, and goes to the main menu. A trial goes back to the editor.
func (g *Game) leave() {
	if g.onTrial() {
		g.showEditor()
		return
	}
	g.storage.journal.Leave()
	g.showTitle()
	g.showMainMenu()
}

// A loadingScreen shows how the baking goes, when the player is ready first.
type loadingScreen struct {
	plain
	interrupted bool // the player has gone elsewhere meanwhile
}

// The pointer is locked now, because the press that led here is the last gesture before play.
func (s *loadingScreen) traits() traits { return traits{name: "loading", lock: true} }

func (s *loadingScreen) handle(in input.Intent) {
	if in.Pressed.Has(input.Back) {
		s.leave()
	}
}

func (s *loadingScreen) update(time.Duration) {
	if s.baked.done() {
		if s.play(); s.interrupted {
			s.showPause()
		}
	}
}

func (s *loadingScreen) draw(c *gfx.Canvas) {
	s.drawGloom(c)
	drawWait(c, s.room().Area, s.stage.world.Level.Name, "Lighting the torches…", s.baked.fraction())
}

func (s *loadingScreen) speech() string { return "Preparing " + s.stage.world.Level.Name }

// drawWait draws a panel with a title, a sentence and a gauge.
func drawWait(c *gfx.Canvas, area image.Rectangle, title, text string, fraction float64) {
	const widest, margin, head, gauge = 240, 10, 24, 6
	body := gfx.Style{Align: gfx.Center}
	measure := func() (width, lines int) {
		width = min(widest*c.Scale, area.Dx()-3*margin*c.Scale)
		return width, c.Measure(text, width, body).Y
	}
	_, lines := measure()
	defer c.Rescale(c.Rescale(c.ScaleFor(area, 1, lines/c.Scale+head+3*margin+gauge)))
	s := c.Scale
	width, lines := measure()
	r := gfx.Around(gfx.Middle(area), width, lines+(head+margin+gauge)*s)
	c.Panel(r.Inset(-margin * s))
	c.Label(gfx.Box(r.Min.X, r.Min.Y, width, (head-6)*s), title,
		c.Shrink(title, width, gfx.Style{Face: gfx.Display, Color: gfx.Gold, Align: gfx.Center}))
	c.Paragraph(gfx.Box(r.Min.X, r.Min.Y+head*s, width, lines), text, body)
	c.Bar(gfx.Box(r.Min.X, r.Max.Y-gauge*s, width, gauge*s), fraction, gfx.Ember)
}
