package game

import (
	"fmt"
	"time"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/campaign"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/ui/menu"
)

// An endingScreen closes the campaign. Day breaks over the valley, and then the last story is told.
type endingScreen struct {
	*listScreen
	dawn *picture.Image
	age  time.Duration
	told bool // the story is showing
}

const (
	daybreak  = 3 * time.Second
	storyTime = 7 * time.Second
)

// showEnding closes a run that has been won. Until the player leaves it, Continue comes back here.
func (g *Game) showEnding(won *save.Game) {
	r, score := won.Run, int(won.World.Player(0).Score)
	finish := func() {
		g.storage.journal.Record(won, save.Finished)
		g.leave()
	}
	story := g.newList("ending", "The end", func() []menu.Item {
		return []menu.Item{
			menu.Note(campaign.Ending()),
			menu.Heading("Your run"),
			menu.Note(fmt.Sprintf("%d kills · %d secrets · %s · %s points",
				r.Kills, r.Secrets, clockTime(r.Time), g.canvas.Thousands(score))),
			menu.Button("Main menu", finish),
		}
	})
	story.back = finish
	g.mixer.SetTune(music.Ending)
	g.show(&endingScreen{listScreen: story, dawn: surface.Dawn()})
}

func (s *endingScreen) handle(in input.Intent) {
	if s.told {
		s.listScreen.handle(in)
		return
	}
	s.told = in.Pressed.Has(input.Confirm) || in.Pressed.Has(input.Back) || in.Pointer.Phase == input.Lifted
}

func (s *endingScreen) update(dt time.Duration) {
	s.age += dt
	s.told = s.told || s.age >= storyTime
}

func (s *endingScreen) draw(c *gfx.Canvas) {
	const shown, texelsASecond = 200, 9 // rows above the horizon, and how fast the view drifts
	all := c.Bounds()
	width, height := s.dawn.W*all.Dy()/shown, s.dawn.H*all.Dy()/shown
	drift := texelsASecond * s.age.Seconds() * share(s.settings.Bob)
	centre := int((surface.DawnSun - 20 + drift) * float64(all.Dy()) / shown)
	for x := (all.Dx()/2-centre)%width - width; x < all.Dx(); x += width {
		c.Stretch(s.dawn, gfx.Box(x, all.Dy()-height, width, height))
	}
	if dark := 1 - s.age.Seconds()/daybreak.Seconds(); dark > 0 {
		c.Dim(all, uint8(255*dark*dark))
	}
	if s.told {
		s.list.Draw(c, s.room())
	}
}
