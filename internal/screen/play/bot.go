package play

import (
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/match"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/view/hud"
)

// A botScreen shows the bot playing the editor's level.
type botScreen struct {
	painter    *stage.Painter
	stage      *stage.Stage
	leave, end func()
}

func (d *Director) showBot() {
	st := d.Stages.Current
	st.Play(d.UI.Mixer, d.UI.Notice.Speech, match.Bot(st.World, bot.Options{Seed: st.World.Options.Seed}))
	d.UI.Show(&botScreen{painter: d.Painter, stage: st, leave: d.Leave, end: d.ShowEnd})
}

func (s *botScreen) Traits() screen.Traits { return screen.Traits{Name: "bot"} }

func (s *botScreen) Refresh() {}

func (s *botScreen) Handle(in input.Intent) {
	if in.Control != "" || in.Pointer.Phase == input.Landed {
		s.leave()
	}
}

func (s *botScreen) Update(dt time.Duration) {
	if s.stage.Advance(dt) == match.Over {
		s.end()
	}
}

func (s *botScreen) Draw(c *gfx.Canvas) { s.painter.Draw(c, s.stage, hud.Surroundings{}) }

func (s *botScreen) Speech() string { return "The bot is playing " + s.stage.World.Level.Name }
