package game

import (
	"image"
	"math"
	"strconv"
	"time"

	"gloomcast/internal/art/logo"
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// The lobby is what lies behind the title and its menus: embers at first, and then the bot at play.
type lobby struct {
	shown  bool // the first frame has been drawn
	demo   *stage
	player *bot.Bot
	age    time.Duration // of the demo, for its fading in

	logos  map[int]*picture.Image // by width
	titles map[int]string         // of the campaign's levels
}

// demo returns the stage that the bot plays. It is the level that a new player will start, so one baking serves both.
func (g *Game) demo() *stage {
	b := &g.lobby
	if b.demo == nil {
		b.start(g, g.firstLevel())
	}
	return b.demo
}

func (g *Game) firstLevel() *level.Level {
	if g.config.Level != nil {
		return g.config.Level
	}
	l, err := campaign.Load(1)
	if err != nil {
		panic(err) // it is part of the program
	}
	return l
}

func (b *lobby) start(g *Game, l *level.Level) {
	seed := g.freshSeed()
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: seed, Invulnerable: true})
	b.demo, b.player, b.age = g.newStage(save.Run{}, w), bot.New(w, bot.Options{Seed: seed}), 0
}

// updateLobby plays the demo, if it is what shows. Only the first view shows, still, to a player who has turned off all
// motion, and of a level that somebody has shared, which is theirs to reveal.
func (g *Game) updateLobby(dt time.Duration) {
	const longest = 240 * sim.Second
	b, s := &g.lobby, &g.settings
	if g.stage != nil || g.editing() || b.demo == nil || !b.demo.ready() {
		return
	}
	b.age += dt
	if g.config.Level != nil || s.Flashes == 0 && s.Shake == 0 && s.Bob == 0 {
		return
	}
	w := b.demo.world
	for range g.clock.ticks(dt) {
		b.demo.scene.Observe(w.Step(b.player.Cmd(w)))
	}
	b.demo.between = g.clock.between()
	if w.Outcome != sim.Playing && b.age > 2*fadeIn || w.Tick > longest {
		b.start(g, w.Level)
	}
}

const fadeIn = 900 * time.Millisecond

// drawLobby draws the demo, dimmed so that the words stand out, or the embers until it is baked.
func (g *Game) drawLobby(c *gfx.Canvas) {
	b := &g.lobby
	if b.demo == nil || !b.demo.ready() {
		g.drawGloom(c)
		return
	}
	v := g.view(b.demo)
	v.HideWeapon, v.Flashes, v.Shake = true, v.Flashes/2, 0
	g.drawWorld(b.demo, c.Target(), v)
	shown := min(1, b.age.Seconds()/fadeIn.Seconds())
	c.Gradient(c.Bounds(), gfx.Fade(gfx.Ink, uint8(255-75*shown)), gfx.Fade(gloomFoot, uint8(255-235*shown)))
}

var gloomFoot = picture.Hex(0x2a120a)

// drawGloom draws a dark with embers rising through it, which needs nothing baked.
func (g *Game) drawGloom(c *gfx.Canvas) {
	const embers = 70
	all := c.Bounds()
	c.Gradient(all, gfx.Ink, gloomFoot)
	seconds := g.clock.now.Seconds() * share(g.settings.Bob)
	for i := range embers {
		// Multiples of irrational numbers scatter evenly, and need no state.
		n := float64(i)
		_, across := math.Modf(n * math.Phi)
		_, speed := math.Modf(n * math.Sqrt2)
		_, height := math.Modf(n*math.E + seconds*(0.04+0.08*speed))
		x := (across + 0.015*math.Sin(n+9*height)) * float64(all.Dx())
		size := 1 + int(speed*float64(c.Scale))
		c.Fill(gfx.Box(int(x), int((1-height)*float64(all.Dy())), size, size), gfx.Fade(gfx.Ember, uint8(230*(1-height))))
	}
}

// drawBackdrop draws what lies behind a menu.
func (g *Game) drawBackdrop(c *gfx.Canvas) {
	switch {
	case g.editing():
		g.editor.draw(c)
		c.Dim(c.Bounds(), 120)
	case g.stage == nil:
		g.drawLobby(c)
	case !g.stage.ready():
		g.drawGloom(c)
	default:
		v := g.view(g.stage)
		v.HideWeapon = true
		g.drawWorld(g.stage, c.Target(), v)
		c.Dim(c.Bounds(), 96)
	}
}

// drawLogo draws the logo in the middle of a rectangle, as large as suits it.
func (b *lobby) drawLogo(c *gfx.Canvas, r image.Rectangle) {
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

// levelTitle returns the number and name of a campaign level.
func (b *lobby) levelTitle(number int) string {
	if b.titles == nil {
		b.titles = map[int]string{}
	}
	if b.titles[number] == "" {
		b.titles[number] = strconv.Itoa(number) + ". "
		if number == campaign.Secret {
			b.titles[number] = "★ "
		}
		if l, err := campaign.Load(number); err == nil {
			b.titles[number] += l.Name
		}
	}
	return b.titles[number]
}
