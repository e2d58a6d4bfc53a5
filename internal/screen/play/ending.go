package play

import (
	"fmt"
	"time"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/episode"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/ui/menu"
)

// An endingScreen closes an episode. Day breaks over the valley, and then the last story is told.
type endingScreen struct {
	*screen.List
	ui       *screen.Kit
	settings *settings.Live
	dawn     *picture.Image
	age      time.Duration
	told     bool // the story is showing
}

const (
	// Daybreak is how long the ending takes to fade in.
	Daybreak  = 3 * time.Second
	storyTime = 7 * time.Second
)

// ShowEnding closes a run that has been won. Until the player leaves it, Continue comes back here.
func (d *Director) ShowEnding(won *save.Game) {
	r, score := run.Run(won.Run), 0
	for _, p := range won.World.Players {
		score += int(p.Score)
	}
	finish := func() {
		d.record(won, save.Finished)
		d.Leave()
	}
	story := d.UI.NewList("ending", "The end", func() []menu.Item {
		items := append(closingWords(r.Rules().Episode),
			menu.Heading("Your run"),
			menu.Note(fmt.Sprintf("%d kills · %d secrets · %s · %s points",
				r.Kills, r.Secrets, screen.ClockTime(r.Time), d.UI.Canvas.Thousands(score))))
		if sequel := r.Rules().Sequel; sequel != nil && (!d.Party.Online() || d.Party.Room.Hosting()) {
			items = append(items, menu.Button("Go on to "+sequel.Title, func() {
				d.record(won, save.Finished)
				next := run.Through(sequel, 1, d.Stages.Clock())
				next.Terms = r.Terms
				d.Begin(next)
			}))
		}
		return append(append(items, menu.Button(d.leaveLabel(), finish)), d.wayToRun(r)...)
	})
	story.Back = finish
	d.UI.Mixer.SetTune(music.Ending)
	d.UI.Show(&endingScreen{List: story, ui: d.UI, settings: d.Settings, dawn: surface.Dawn()})
}

func closingWords(e *episode.Episode) (items []menu.Item) {
	if e.Ending != "" {
		items = append(items, menu.Note(e.Ending))
	}
	if e.Author != "" {
		items = append(items, menu.Note(e.Title+", "+e.Byline()))
	}
	return items
}

func (s *endingScreen) Handle(in input.Intent) {
	if s.told {
		s.List.Handle(in)
		return
	}
	s.told = in.Pressed.Has(input.Confirm) || in.Pressed.Has(input.Back) || in.Pointer.Phase == input.Lifted
}

func (s *endingScreen) Update(dt time.Duration) {
	s.age += dt
	s.told = s.told || s.age >= storyTime
}

func (s *endingScreen) Draw(c *gfx.Canvas) {
	const shown, texelsASecond = 200, 9 // rows above the horizon, and how fast the view drifts
	all := c.Bounds()
	width, height := s.dawn.W*all.Dy()/shown, s.dawn.H*all.Dy()/shown
	drift := texelsASecond * s.age.Seconds() * settings.Share(s.settings.Bob)
	centre := int((surface.DawnSun - 20 + drift) * float64(all.Dy()) / shown)
	for x := (all.Dx()/2-centre)%width - width; x < all.Dx(); x += width {
		c.Stretch(s.dawn, gfx.Box(x, all.Dy()-height, width, height))
	}
	if dark := 1 - s.age.Seconds()/Daybreak.Seconds(); dark > 0 {
		c.Dim(all, uint8(255*dark*dark))
	}
	if s.told {
		s.Menu.Draw(c, s.ui.Room())
	}
}
