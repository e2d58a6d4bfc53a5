// Package play owns the screens of a run: the story, the level, its pause, map and photo mode, the tally and the ending.
package play

import (
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/fixed"
	"gloomcast/internal/ghost"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
)

// A Director takes a run from screen to screen: the story, the wait, the level and its end. It gives each of them
// what that one uses.
type Director struct {
	UI       *screen.Kit
	Settings *settings.Live
	Progress *saves.Progress
	Stages   *stage.Loader
	Painter  *stage.Painter
	Party    *party.Party
	Clock    func() time.Time
	Desktop  bool

	// The ways out of play.
	ShowTitle, ShowMainMenu, ShowEditor  func()
	ShowLoad, ShowSettings, ShowControls func()
	ShowSave                             func(suggestion string)
	ShowPlayers                          func()
	ShowTogether                         func(resumed *save.Game) // which may be nil
	ShowRoom, ShowLobby, LeaveRoom       func()
	Watch, SaveReplay                    func(*replay.Replay)
	// TakeDemo ends the title's demo, so that its art can go, and returns its stage if there was one.
	TakeDemo func() *stage.Stage

	round      round // of the party's room, if it is in one
	reel       reel
	rivalry    rivalry
	finished   *ghost.Challenge // the attempt whose tally is showing, if it can be raced
	toldToTurn bool             // a phone that is held upright
}

// StageOf returns the start of the level that a run has come to, or nil after reporting why there is none.
func (d *Director) StageOf(r run.Run, difficulty content.Difficulty, carried ...sim.Loadout) *stage.Stage {
	d.Stages.Heap.Sweep() // making a level takes megabytes, on top of all the last one's art
	w, err := r.World(difficulty, carried...)
	if err != nil {
		d.UI.Notice.Report(err, "")
		return nil
	}
	return d.Stages.NewFrom(d.TakeDemo(), r, w)
}

// Begin starts a run.
func (d *Director) Begin(r run.Run) {
	if d.Settings.FixedSeed && r.Rules().Episode != nil {
		r.Seed = 0
	}
	if st := d.StageOf(r, d.Settings.ChosenDifficulty(), d.pistolStarts()...); st != nil {
		d.brief(st)
	}
}

// PlaySingle starts one level by itself, at once. An arena has no exit, so it is a deathmatch, against bots if need be.
func (d *Director) PlaySingle(l *level.Level) {
	if !l.IsArena() {
		d.PlayOn(l, sim.Terms{})
		return
	}
	if !d.Party.Gathered() {
		d.Party.Join(d.UI.Input.Port())
		d.Party.SetBots(sim.MaxSeats)
	}
	d.PlayOn(l, sim.DeathmatchTerms())
}

// Resume goes on from a saved game: in mid-level, at a level's story, or at the ending.
func (d *Director) Resume(saved *save.Game) {
	if !d.fitToParty(saved) {
		return
	}
	saved.Retries = d.Progress.Journal.Retries(saved.Run)
	switch r, w := run.Run(saved.Run), saved.World; {
	case d.Party.Online():
		d.offerSaved(saved)
	case saved.Reason.Over() && r.Rules().Episode != nil:
		d.Progress.Journal.Leave()
		d.ShowTitle()
		d.ShowEnding(saved)
	case saved.Reason.Over():
		d.PlaySingle(w.Level)
	case saved.Reason == save.LevelStart && w.Tick == 0 || r.Halt.Open:
		st := d.Stages.New(r, w)
		d.Progress.Journal.Begin(st.Game())
		d.brief(st)
	default:
		st := d.Stages.New(r, w)
		st.Chart.Seen = saved.Explored
		d.Enter(st)
	}
}

// Start saves a level's beginning, if it is one that is kept, and enters it.
func (d *Director) Start(st *stage.Stage) {
	if d.offered(st.Game()) {
		return
	}
	if st.Kept() {
		d.Progress.Journal.Begin(st.Game())
	} else {
		d.Progress.Journal.Leave() // of any game that a file was dropped on
	}
	d.playWhenBaked(st)
}

// Enter goes on from the middle of a level. A trial is never saved.
func (d *Director) Enter(st *stage.Stage) {
	if d.offered(st.Game()) {
		return
	}
	if st.Kept() {
		d.Progress.Journal.Resume(st.Game())
	}
	d.playWhenBaked(st)
}

// playWhenBaked starts play on a stage, as soon as enough of it is baked.
func (d *Director) playWhenBaked(st *stage.Stage) {
	d.Stages.Current, d.Stages.Coming = st, nil
	d.TakeDemo()
	d.UI.Mixer.StopWorld()
	if d.Stages.Prepare(stage.WaitingBudget); d.Stages.Baked.Done() {
		d.play()
	} else {
		d.ShowLoading()
	}
}

// Restart plays the level again from its start, with what the player first brought to it.
func (d *Director) Restart() { d.restartOn(d.Stages.Current.World.Options.Difficulty) }

// restartOn is Restart at a difficulty that then holds for the rest of the run.
func (d *Director) restartOn(difficulty content.Difficulty) {
	st := d.afresh(d.Stages.Current, difficulty)
	if st.Run.Rules().Builds && d.Stages.Current.World.Outcome == sim.Died {
		st.Run.Retries++
	}
	if d.offered(st.Game()) {
		return
	}
	game := st.Game()
	if st.Kept() {
		d.Progress.Journal.Restart(game) // which saves the old world, before that is used again
	}
	d.Stages.Recycle(st, d.Stages.Current)
	*game = *st.Game()
	d.playWhenBaked(st)
}

// afresh returns the start of a stage's level, at a difficulty.
func (d *Director) afresh(st *stage.Stage, difficulty content.Difficulty) *stage.Stage {
	options := st.World.Options
	if options.Difficulty = difficulty; options.Mode == sim.Deathmatch {
		options.Seed++ // so that a rematch starts elsewhere
	}
	return d.Stages.New(st.Run, sim.New(st.World.Level, options))
}

// Leave saves the level being played, and goes to the main menu. A trial goes back to the editor, and a party to its own
// menu. Online, nothing is left: the room opens over the game.
func (d *Director) Leave() {
	if d.Party.Online() {
		d.ShowRoom()
		return
	}
	if d.Stages.OnTrial() {
		d.ShowEditor()
		return
	}
	d.Progress.Journal.Leave()
	d.ShowTitle()
	if d.ShowMainMenu(); d.Party.Gathered() {
		d.ShowTogether(nil)
	}
}

// play starts the clock on the stage, which must be baked.
func (d *Director) play() {
	if d.Stages.Current.Run.Rules().ByBot {
		d.showBot()
	} else {
		d.showPlay()
	}
}

// Reload goes on with a new version of a work, and reports whether the old one was being played.
func (d *Director) Reload(old, next episode.Work) bool {
	st := d.Stages.Current
	switch {
	case st == nil:
	case next.Episode == nil && st.World.Level == old.Level:
		d.reload(st.Run, next.Level)
		return true
	case next.Episode != nil && old.Episode != nil && st.Run.Mode == run.Mode(old.Episode.ID):
		r := st.Run
		r.Mode, r.Episode = run.Mode(next.Episode.ID), next.Episode
		if l, err := r.Episode.Level(r.Number); err == nil {
			d.reload(r, l)
			return true
		}
	}
	return false
}

// reload starts a new version of the level being played, with the player in the same place if that is safe.
func (d *Director) reload(r run.Run, l *level.Level) {
	was := d.Stages.Current.World
	w := sim.New(l, was.Options)
	here := level.Point{X: was.Player(0).Pos.X.Floor(), Y: was.Player(0).Pos.Y.Floor()}
	if was.Outcome == sim.Playing && prove.NewSurvey(l, w.Options.Difficulty).Safe(here) {
		w.Player(0).Pos = fixed.Centre(here.X, here.Y)
		w.Player(0).Last, w.Player(0).Angle = w.Player(0).Pos, was.Player(0).Angle
	}
	_, playing := d.UI.Top().(*Screen)
	st := d.Stages.New(r, w)
	st.Race.Assisted = true // it need not begin at the start
	if d.Enter(st); !playing {
		d.UI.Interrupt() // the maker is in another window
	}
}
