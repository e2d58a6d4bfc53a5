package lobby

import (
	"image"
	"strings"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/episode"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/ui/menu"
)

// A titleScreen shows the logo and the controls. A press anywhere does the one thing that the player most likely wants.
type titleScreen struct {
	ui       *screen.Kit
	settings *settings.Live
	backdrop *Backdrop
	choices  func() []menu.Item // the first is what a press anywhere does
	showMenu func()

	bar      menu.Bar
	start    func()
	controls []lesson
}

// A lesson is one line of the controls: what to press, and what that does.
type lesson struct{ press, does string }

// ShowTitle leaves whatever is being played for the title.
func (m *Menus) ShowTitle() {
	m.Backdrop.Stages.Clear()
	m.UI.Show(&titleScreen{ui: m.UI, settings: m.Settings, backdrop: m.Backdrop, choices: m.titleItems, showMenu: m.ShowMainMenu})
}

func (m *Menus) titleItems() []menu.Item {
	w := m.Backdrop.Featured
	label, start := m.likeliest(w)
	items := []menu.Item{m.UI.Keyed(label, input.Confirm, start)}
	if last, found := m.Progress.Journal.Continue(); found && isOf(last, w.Level) {
		items = append(items, menu.Button("Continue", func() { m.Load(last) }))
	}
	if w.Episode != nil {
		items = append(items, menu.Button("Levels", func() { m.play(w) }))
	} else if w.Level != nil && w.Level.Story != "" {
		items = append(items, menu.Button("Story", func() { m.showStory(w) }))
	}
	return append(items, m.UI.Keyed("Menu", input.Back, m.ShowMainMenu))
}

// isOf reports whether a save is of a level that is played by itself, going by its name. The level may be nil.
func isOf(s save.Slot, l *level.Level) bool {
	return l != nil && s.Mode == run.Single && s.Place == l.Name
}

// likeliest returns what the player most likely wants, given the work that the title shows, if any.
func (m *Menus) likeliest(w episode.Work) (label string, start func()) {
	last, found := m.Progress.Journal.Continue()
	switch {
	case w.Episode != nil:
		last, found = m.Progress.Journal.ContinueIn(run.Mode(w.Episode.ID))
		label, start = "Play", func() {
			m.Progress.Remember(w)
			m.beginEpisode(w.Episode, 1)
		}
	case w.Level != nil:
		return "Play", func() { m.play(w) }
	case m.Progress.FinishedOn(campaign.Episode()) != "" && m.Progress.FinishedOn(campaign.Sequel()) == "":
		label, start = "Episode 2", func() { m.beginEpisode(campaign.Sequel(), 1) }
	default:
		label, start = "New game", func() { m.beginEpisode(campaign.Episode(), 1) }
	}
	if found {
		return "Continue", func() { m.Load(last) }
	}
	return label, start
}

// showStory shows all of a story, of which the title may have room for only the beginning. The story comes last, where
// going on down a list scrolls it.
func (m *Menus) showStory(w episode.Work) {
	l := w.Level
	m.UI.Push(m.UI.NewList("story", l.Name, func() []menu.Item {
		return []menu.Item{
			menu.Button("Play", func() { m.play(w) }),
			menu.Button("Edit a copy", func() { m.Edit(l) }),
			menu.Note(l.Story),
		}
	}))
}

func (s *titleScreen) Traits() screen.Traits { return screen.Traits{Name: "title", Idle: true} }

func (s *titleScreen) Refresh() {
	items := s.choices()
	s.bar.SetItems(items...)
	s.start, s.controls = items[0].Press, s.lessons()
}

func (s *titleScreen) Update(dt time.Duration) { s.backdrop.Update(dt) }

func (s *titleScreen) lessons() []lesson {
	if s.ui.Input.Last == input.Touch {
		move, turn := "Left thumb", "Right thumb"
		if s.settings.LeftHanded {
			move, turn = turn, move
		}
		return []lesson{{move, "move"}, {turn, "look, fire, use"}}
	}
	var all []lesson
	for _, name := range [...]string{"move", "look", "fire", "second-fire", "kick", "use", "run", "weapons", "automap", "pause"} {
		all = append(all, lesson{s.ui.Prompt(name), strings.ReplaceAll(name, "-", " ")})
	}
	return all
}

func (s *titleScreen) Handle(in input.Intent) {
	switch {
	case in.Pressed.Has(input.Back):
		s.ui.Answer(menu.Done)
		s.showMenu()
	case s.bar.TappedBeside(in.Pointer) || in.Control == input.PadStart:
		s.ui.Answer(menu.Done)
		s.start()
	default:
		s.ui.Answer(s.bar.Handle(in))
	}
}

func (s *titleScreen) Draw(c *gfx.Canvas) {
	s.backdrop.Draw(c)
	room := s.ui.Room()
	area := room.Area
	room.Area.Max.Y -= area.Dy() / 24
	s.bar.Draw(c, room)
	area.Max.Y = room.Area.Max.Y - s.bar.Height(c, room)
	const controlsHeight, levelHeight = 96, 141 // with some of the logo
	height := controlsHeight
	if s.backdrop.Featured.Level != nil {
		height = levelHeight
	}
	least := c.LeastScale()
	defer c.Rescale(c.Rescale(c.ScaleFor(area, 1, height)))
	for c.Scale > least && !s.controlsFit(c, area) {
		c.Rescale(c.Scale - 1)
	}
	area.Max.Y = s.drawControls(c, area)
	if w := s.backdrop.Featured; w.Level != nil {
		area.Max.Y = drawStory(c, area, blurb(w)) - 24*c.Scale
		line := gfx.Box(area.Min.X, area.Max.Y, area.Dx(), 22*c.Scale)
		c.Label(line, w.Title(), gfx.Style{Color: gfx.Gold, Align: gfx.Center})
	}
	s.backdrop.drawLogo(c, area.Inset(4*c.Scale))
}

// blurb returns what the title says under a work's name. An episode tells its first story when that level begins.
func blurb(w episode.Work) string {
	if w.Episode != nil {
		return w.Episode.Byline()
	}
	return w.Level.Story
}

// drawStory draws as much of a story as fits at the foot of an area, and returns its top.
func drawStory(c *gfx.Canvas, area image.Rectangle, story string) (top int) {
	if story == "" {
		return area.Max.Y
	}
	const widest = 340
	style, width := gfx.Style{Align: gfx.Center, Excerpt: true}, min(widest*c.Scale, area.Dx()*9/10)
	height := min(c.Measure(story, width, style).Y, area.Dy()/3)
	top = area.Max.Y - height - 4*c.Scale
	c.Paragraph(gfx.Box(gfx.Middle(area).X-width/2, top, width, height), story, style)
	return top
}

// A lessonGrid is how the controls are set out: in as many columns as fit.
type lessonGrid struct {
	columns, rows int
	pitch, line   int // from one column to the next, and from one row
	left          int // the width of the widest control
}

func (s *titleScreen) grid(c *gfx.Canvas, width int) (g lessonGrid) {
	var right int
	for _, l := range s.controls {
		g.left, right = max(g.left, c.Width(l.press, gfx.Style{})), max(right, c.Width(l.does, gfx.Style{}))
	}
	g.pitch, g.line = g.left+right+20*c.Scale, 11*c.Scale
	g.columns = max(1, min(2, width/g.pitch, len(s.controls)/2))
	g.rows = (len(s.controls) + g.columns - 1) / g.columns
	return g
}

// controlsFit reports whether an area holds the controls and their margin. In one column they are twice as tall.
func (s *titleScreen) controlsFit(c *gfx.Canvas, area image.Rectangle) bool {
	g := s.grid(c, area.Dx())
	return (g.rows+2)*g.line <= area.Dy()
}

// drawControls draws the controls at the foot of an area, and returns their top.
func (s *titleScreen) drawControls(c *gfx.Canvas, area image.Rectangle) (top int) {
	u, g := c.Scale, s.grid(c, area.Dx())
	press, does := gfx.Style{Color: gfx.Gold, Align: gfx.Right}, gfx.Style{}
	box := gfx.Box(gfx.Middle(area).X-g.columns*g.pitch/2, area.Max.Y-g.rows*g.line-10*u, g.columns*g.pitch, g.rows*g.line)
	shade := box.Inset(-5 * u)
	middle, dark := image.Rect(shade.Min.X+16*u, shade.Min.Y, shade.Max.X-16*u, shade.Max.Y), gfx.Fade(gfx.Ink, 170)
	c.Wash(image.Rectangle{Min: shade.Min, Max: image.Pt(middle.Min.X, shade.Max.Y)}, 0, dark)
	c.Fill(middle, dark)
	c.Wash(image.Rectangle{Min: image.Pt(middle.Max.X, shade.Min.Y), Max: shade.Max}, dark, 0)
	c.Rule(gfx.Box(shade.Min.X, shade.Min.Y, shade.Dx(), u), gfx.Brass)
	c.Rule(gfx.Box(shade.Min.X, shade.Max.Y-u, shade.Dx(), u), gfx.Brass)
	for i, l := range s.controls {
		x, y := box.Min.X+i/g.rows*g.pitch+g.left+7*u, box.Min.Y+i%g.rows*g.line+2*u
		c.Text(x, y, l.press, press)
		c.Text(x+6*u, y, l.does, does)
	}
	return shade.Min.Y
}

func (s *titleScreen) Speech() string {
	parts := []string{"Gloomcast", s.bar.Speech()}
	if e := s.backdrop.Featured.Episode; e != nil {
		parts[0] += ": " + strings.TrimSpace(e.Title+" "+e.Byline())
	}
	for _, l := range s.controls {
		parts = append(parts, l.press+": "+l.does)
	}
	return strings.Join(parts, ". ")
}
