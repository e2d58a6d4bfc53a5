// Package lobby owns the title, the main menu and the menus that start a run, with the demo behind them.
package lobby

import (
	"image"
	"time"

	"gloomcast/internal/art/logo"
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/picture"
	"gloomcast/internal/run"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
)

// A Backdrop is what lies behind the title and its menus: embers at first, and then the bot at play.
type Backdrop struct {
	Settings *settings.Live
	Stages   *stage.Loader
	Painter  *stage.Painter
	Clock    func() time.Time

	Featured episode.Work // what the title starts; zero for the campaign
	Demo     *stage.Stage // nil until it is wanted

	age   time.Duration          // of the demo, for its fading in
	logos map[int]*picture.Image // by width
}

// Feature makes a level or an episode the one that the title starts.
func (b *Backdrop) Feature(w episode.Work) { b.Featured, b.Demo = w, nil }

// EndDemo lets the demo go, and its art with it.
func (b *Backdrop) EndDemo() { b.Demo = nil }

// TakeDemo ends the demo, and returns its stage if there was one.
func (b *Backdrop) TakeDemo() *stage.Stage {
	defer b.EndDemo()
	return b.Demo
}

// Stage returns the stage that the bot plays. It is the level that a new player will start, so one baking serves both.
func (b *Backdrop) Stage() *stage.Stage {
	if b.Demo == nil {
		b.start(b.firstLevel())
	}
	return b.Demo
}

func (b *Backdrop) firstLevel() *level.Level {
	if b.Featured.Level != nil {
		return b.Featured.Level
	}
	l, err := campaign.Episode().Level(1)
	if err != nil {
		panic(err) // it is part of the program
	}
	return l
}

func (b *Backdrop) start(l *level.Level) {
	seed := run.FreshSeed(b.Clock())
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: seed, Invulnerable: true})
	b.Demo, b.age = b.Stages.NewFrom(b.Demo, run.Run{}, w), 0
}

// Update plays the demo. Only the first view shows, still, to a player who has turned off all motion, and of a level
// that somebody has shared, which is theirs to reveal.
func (b *Backdrop) Update(dt time.Duration) {
	const longest = 240 * sim.Second
	if b.Demo == nil || !b.Demo.Ready() {
		return
	}
	b.age += dt
	if s := b.Settings; b.Featured.Level != nil || s.Flashes == 0 && s.Shake == 0 && s.Bob == 0 {
		return
	}
	if w := b.Demo.World; b.Demo.Match == nil { // only now, since a player who starts at once has no use for the bot
		b.Demo.Match = match.New(w, match.Bot(w, bot.Options{Seed: w.Options.Seed}))
		b.Demo.Match.Watch(b.Demo.Scene.Observe)
	}
	b.Demo.Advance(dt)
	if w := b.Demo.World; w.Outcome != sim.Playing && b.age > 2*fadeIn || w.Tick > longest {
		b.start(w.Level)
	}
}

const fadeIn = 900 * time.Millisecond

// Draw draws the demo, dimmed so that the words stand out, or the embers until it is baked.
func (b *Backdrop) Draw(c *gfx.Canvas) {
	if b.Demo == nil || !b.Demo.Ready() {
		b.Painter.DrawGloom(c)
		return
	}
	v := b.Painter.View(b.Demo)
	v.HideWeapon, v.Flashes, v.Shake = true, v.Flashes/2, 0
	b.Painter.DrawWorld(b.Demo, c.Target(), v)
	shown := min(1, b.age.Seconds()/fadeIn.Seconds())
	c.Gradient(c.Bounds(), gfx.Fade(gfx.Ink, uint8(255-75*shown)), gfx.Fade(stage.GloomFoot, uint8(255-235*shown)))
}

// drawLogo draws the logo in the middle of a rectangle, as large as suits it.
func (b *Backdrop) drawLogo(c *gfx.Canvas, r image.Rectangle) {
	const step, widest, kept = 32, 320, 4
	width := max(step, min(widest*c.Scale, r.Dx()*9/10, r.Dy()*logo.Aspect)/step*step)
	if b.logos[width] == nil {
		if b.logos == nil || len(b.logos) >= kept {
			b.logos = map[int]*picture.Image{}
		}
		b.logos[width] = paintLogo(width)
	}
	m := b.logos[width]
	c.Image(m, gfx.Around(gfx.Middle(r), m.W, m.H).Min)
}

// paintLogo enlarges a smaller logo where painting it whole would hold up the title.
func paintLogo(width int) *picture.Image {
	const quick = 640
	zoom := (width + quick - 1) / quick
	small := logo.Paint(width / zoom)
	m := picture.New(small.W*zoom, small.H*zoom)
	for y := range m.H {
		for x := range m.W {
			m.Set(x, y, small.At(x/zoom, y/zoom))
		}
	}
	return m
}
