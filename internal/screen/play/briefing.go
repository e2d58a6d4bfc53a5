package play

import (
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// brief tells a level's story while it bakes, and then enters it. A level with no story is entered at once.
func (d *Director) brief(st *stage.Stage) {
	if d.offered(st.Game()) {
		return
	}
	if st.Run.Halt.Open {
		d.halt(st)
		return
	}
	l := st.World.Level
	if l.Story == "" || st.World.Options.Mode == sim.Deathmatch {
		d.Start(st)
		return
	}
	d.Stages.Current, d.Stages.Coming = st, nil
	difficulty := st.World.Options.Difficulty.String()
	s := d.UI.NewList("story", l.Name, func() []menu.Item {
		items := []menu.Item{
			menu.Heading(d.Stages.Current.Whereabouts()), menu.Note(l.Story), menu.Button("Begin", func() { d.Start(d.Stages.Current) }),
		}
		if st.Run.Number == st.Run.First {
			items = append(items, d.Settings.DifficultyChoice(&difficulty))
		}
		items = append(items, d.ghostItems(d.Stages.Current)...)
		return append(items, menu.Button(d.leaveLabel(), d.Leave))
	})
	s.Changed = func() {
		if difficulty != d.Stages.Current.World.Options.Difficulty.String() {
			d.Settings.Difficulty = difficulty
			d.Stages.Current = d.afresh(d.Stages.Current, d.Settings.ChosenDifficulty())
		}
		d.Settings.Changed()
	}
	s.Back = d.Leave // it has nothing beneath it
	d.UI.Show(s)
}

// ShowLoading waits for the stage to be baked, and then plays it.
func (d *Director) ShowLoading() {
	d.UI.Show(&loadingScreen{ui: d.UI, stages: d.Stages, painter: d.Painter, play: d.play, pause: d.showPause, leave: d.Leave})
}

// A loadingScreen shows how the baking goes, when the player is ready first.
type loadingScreen struct {
	ui                 *screen.Kit
	stages             *stage.Loader
	painter            *stage.Painter
	play, pause, leave func()

	interrupted bool // the player has gone elsewhere meanwhile
}

// The pointer is locked now, because the press that led here is the last gesture before play.
func (s *loadingScreen) Traits() screen.Traits {
	return screen.Traits{Name: "loading", Lock: true, Waiting: true}
}

func (s *loadingScreen) Refresh() {}

func (s *loadingScreen) Interrupt() { s.interrupted = true }

func (s *loadingScreen) Handle(in input.Intent) {
	if in.Pressed.Has(input.Back) {
		s.leave()
	}
}

func (s *loadingScreen) Update(time.Duration) {
	if s.stages.Baked.Done() {
		if s.play(); s.interrupted {
			s.pause()
		}
	}
}

func (s *loadingScreen) Draw(c *gfx.Canvas) {
	s.painter.DrawGloom(c)
	screen.DrawWait(c, s.ui.Room().Area, s.stages.Current.World.Level.Name, "Lighting the torches…", s.stages.Baked.Fraction())
}

func (s *loadingScreen) Speech() string { return "Preparing " + s.stages.Current.World.Level.Name }
