// Package hud owns what is drawn over the world in play: the player's gauges in one of three styles, the sights, the
// compass, and all that the game has to say.
package hud

import (
	"image"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
	"gloomcast/internal/view/soundscape"
)

// A Style is a way of showing the player's gauges.
type Style uint8

// The styles.
const (
	Classic  Style = iota // a status bar
	Tactical              // green panels in the corners
	Compact               // slim ones, for a share of the screen
)

// Options say how one frame's HUD is drawn.
type Options struct {
	Style     Style
	Safe      image.Rectangle // the part of the frame that no notch covers
	Turn      fixed.Turn      // turning that the world has not yet been told of
	Between   float64         // how far the picture is from the last tick but one to the last
	Camera    raycast.Camera  // that took it
	Objective *guide.Objective
	Captions  []soundscape.Caption
	Notice    Notice
	Watch     *Watch // or nil
	Hidden    bool   // only the notice and the cue are drawn
	Surroundings

	// Each of these puts a steady cue in place of an effect that the player has turned off.
	NoFlashes, NoShake, NoBob bool
}

// Surroundings are what else is on the screen, which the HUD makes room for.
type Surroundings struct {
	Cue    Cue             // takes the place of the HUD's own
	Clear  image.Rectangle // if not empty, the part of the frame that the controls under the thumbs leave
	Corner image.Rectangle // what the minimap and any buttons take of the top right
}

// A HUD follows one seat in one world.
type HUD struct {
	Names *Names // of the players, in a game together

	world *sim.World
	seat  sim.Seat
	faces *Faces
	// control returns the player's own control for a name such as "use", or "" if it is not a name of one.
	control func(name string) string

	log     log
	mood    mood
	sights  sights
	health  gauge
	armour  gauge
	boss    gauge
	useKey  string // kept, because asking may allocate
	prompt  string // the latest, as the level wrote it
	epitaph string
	goal    *level.Goal // the last to be announced

	panels   [2]panel
	standing panel
	roster   panel
	stamps   livery.Stamps
}

// New returns a seat's HUD. control gives the label of the player's control for an action's name.
func New(w *sim.World, seat sim.Seat, faces *Faces, control func(name string) string) *HUD {
	h := &HUD{world: w, faces: faces, control: control}
	h.Reset(seat)
	return h
}

// Reset forgets every message and reaction, and shows a seat. Call it when the world has jumped to another moment.
func (h *HUD) Reset(seat sim.Seat) {
	*h = HUD{Names: h.Names, roster: h.roster, stamps: h.stamps, world: h.world, seat: seat, faces: h.faces, control: h.control, panels: h.panels, standing: h.standing}
	h.health.trail, h.armour.trail = h.you().Health, h.you().Armour
	if boss := h.world.Boss(); boss != nil {
		h.boss.trail = boss.Health
	}
}

func (h *HUD) you() *sim.Player { return h.world.Player(h.seat) }

// Observe takes the events of one tick.
func (h *HUD) Observe(events []sim.Event) {
	p := h.you()
	h.health.follow(p.Health, 1)
	h.armour.follow(p.Armour, 1)
	if boss := h.world.Boss(); boss != nil {
		h.boss.follow(boss.Health, 1+boss.FullHealth()/200)
	}
	for i := range events {
		if e := &events[i]; e.Tells(h.seat) {
			h.tell(e)
			h.tellOfCompany(e)
			h.mood.react(h.world.Tick, p, e)
			h.sights.react(h.world.Tick, p, e)
		} else if e.Kind == sim.PlayerHurt && e.By == p.Actor() {
			h.sights.hit = h.world.Tick + sim.Second/6
		}
	}
	if !Rivals(h.world) {
		h.tellGoal()
	}
}

// WorldLines returns how many rows of the frame, from the top, the world should fill.
func WorldLines(c *gfx.Canvas, o *Options) int {
	if o.Style == Classic && !o.Hidden {
		return max(GaugesTop(o.Style, c.Scale, o.Safe), 1)
	}
	return c.Bounds().Dy()
}

// GaugesTop returns the row at which a style's gauges begin, at a canvas's scale.
func GaugesTop(style Style, scale int, safe image.Rectangle) int {
	if style == Classic {
		return safe.Max.Y - panelHeight*barScale(scale, safe)
	}
	if style == Compact {
		return safe.Max.Y - (compactHeight+panelMargin)*scale
	}
	return safe.Max.Y - (panelHeight+panelMargin)*barScale(scale, safe)
}

// Draw draws the HUD over the world, which fills [WorldLines].
func (h *HUD) Draw(c *gfx.Canvas, o *Options) {
	view := image.Rect(0, 0, c.Bounds().Dx(), WorldLines(c, o))
	if o.Cue.Still {
		c.Dim(view, 70)
	}
	free := o.Safe
	free.Max.Y = GaugesTop(o.Style, c.Scale, o.Safe)
	free = free.Inset(margin * c.Scale)
	if !o.Hidden {
		h.drawPointers(c, o, view, free)
		switch o.Style {
		case Classic:
			h.drawClassic(c, o)
		case Tactical:
			h.drawTactical(c, o)
		case Compact:
			h.drawCompact(c, o)
		}
		h.drawSights(c, o, view)
		free.Min.Y = h.drawHead(c, o, free)
	}
	if !o.Clear.Empty() {
		free = free.Intersect(o.Clear)
	}
	h.drawWords(c, o, columnIn(free, o.Corner), gfx.Middle(view).Y)
}

// drawHead draws the standing, the compass, the orders and a boss's health, and returns the row under them. Those go
// between the standing and the corner, or under the standing on a narrow screen.
func (h *HUD) drawHead(c *gfx.Canvas, o *Options, free image.Rectangle) int {
	const narrowest = 70
	s, middle, standingWidth := c.Scale, gfx.Middle(free).X, 72
	if len(h.world.Players) > 1 {
		standingWidth = rosterWidth - margin
	}
	standing := free.Min.Y
	if !Rivals(h.world) {
		standing = h.drawStanding(c, o, free)
	}
	standing = h.drawWatch(c, o.Watch, free.Min.X, h.drawRoster(c, free, standing))
	if !o.Corner.Empty() {
		free.Max.X = o.Corner.Min.X - margin*s
	}
	if reach := min(middle-free.Min.X-standingWidth*s, free.Max.X-middle); 2*reach >= narrowest*s {
		free.Min.X, free.Max.X = middle-reach, middle+reach
	} else {
		free.Min.Y = standing
	}
	if Rivals(h.world) {
		return max(standing, h.drawLimits(c, free))
	}
	if _, counting := h.world.Countdown(); counting || h.world.Boss() != nil {
		const roomy = 150 // with less, they would reach the crosshair
		defer c.Rescale(c.Rescale(c.ScaleFor(free, 1, roomy)))
	}
	return max(standing, h.drawBoss(c, free, h.drawOrders(c, o, free, h.drawCompass(c, o, free))))
}

// Measures in interface pixels.
const (
	margin      = 4
	panelHeight = 34
	panelMargin = 3 // round the tactical panels
)

// A gauge remembers where a figure was, so that its bar can show what has just been lost or gained.
type gauge struct{ trail int32 }

func (g *gauge) follow(value, step int32) { g.trail += min(max(value-g.trail, -step), 2*step) }

// drawGauge draws a bar that fills towards a gain, and leaves a pale stretch behind a loss.
func drawGauge(c *gfx.Canvas, r image.Rectangle, value, trail, full int32, color picture.Color) {
	c.Fill(r, gfx.Fade(gfx.Black, 170))
	c.Fill(gfx.Part(r, float64(trail)/float64(full)), gfx.Shade(color, 170))
	c.Gloss(gfx.Part(r, float64(min(value, trail))/float64(full)), color)
}
