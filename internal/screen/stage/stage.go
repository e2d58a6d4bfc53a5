// Package stage owns a level with all that shows it: its baking, and its drawing as the settings ask.
package stage

import (
	"time"

	"gloomcast/internal/match"
	"gloomcast/internal/picture"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/view/automap"
	"gloomcast/internal/view/scene"
	"gloomcast/internal/view/soundscape"
)

// A Stage is a level being played, with all that shows it.
type Stage struct {
	Run    run.Run
	World  *sim.World
	Match  *match.Match      // from when play begins
	Sounds *soundscape.Scape // likewise
	Scene  *scene.Scene      // nil once it is frozen
	Chart  *automap.Chart
	Baked  Baking
	Tape   replay.Recorder // of the attempt; whatever steps the world calls its Record
	Race   Race

	Panes []*Pane              // one for each seat that is shown: see [Loader.Show]
	*Pane                      // the first of them
	Names [sim.MaxSeats]string // of the players, in a game together

	Eye     *sim.Body // a free camera, if the picture is not taken with a player's eyes
	Between float64   // where the picture is, beyond the last tick. It holds still while the world does.

	speech *screen.Speech
	still  *picture.Image // its last view, once it is frozen
}

// Ready reports whether enough of the stage's scene is baked to draw it.
func (st *Stage) Ready() bool { return st.Baked.Done() }

// Together reports whether the game has several seats, however many of them are taken or shown.
func (st *Stage) Together() bool { return len(st.World.Players) > 1 }

// Kept reports whether the game is saved, which a trial and a deathmatch never are.
func (st *Stage) Kept() bool { return !st.Run.Rules().Trial && st.World.Options.Mode != sim.Deathmatch }

// Play begins a match that is recorded, seen, heard, and told to a screen reader.
func (st *Stage) Play(mixer *sound.Mixer, speech *screen.Speech, sources ...match.Source) {
	st.Listen(mixer, speech)
	st.Match = match.New(st.World, sources...)
	st.Match.Recorders = []match.Recorder{st.Tape.Record}
	st.Match.Watch(st.Observe)
}

// Replay returns the attempt so far, or nil if no tick of it has been played.
func (st *Stage) Replay() *replay.Replay {
	st.Tape.Label = replay.Label{Mode: st.Run.Mode, Number: st.Run.Number, Names: st.Names}
	return st.Tape.Replay()
}

// Listen gives the stage its sound and its speech. After that, whatever steps the world calls [Stage.Observe].
func (st *Stage) Listen(mixer *sound.Mixer, speech *screen.Speech) {
	st.Sounds, st.speech = soundscape.New(mixer, st.World, st.Seat), speech
	st.Sounds.ListenFor(st.Shown()...)
}

// Observe takes the events of one tick.
func (st *Stage) Observe(events []sim.Event) {
	st.Scene.Observe(events)
	st.Sounds.Observe(events)
	st.Chart.Look()
	st.time(events)
	for _, p := range st.Panes {
		p.HUD.Observe(events)
		if news := p.HUD.News(); news != "" {
			st.speech.Say(news)
		}
	}
}

// Advance plays the match for a time, and moves the picture on with it.
func (st *Stage) Advance(dt time.Duration) match.Status {
	status := st.Match.Advance(dt)
	if status == match.Running {
		st.Between = st.Match.Clock.Between()
	}
	return status
}

// Game returns what a save of the stage holds. It changes as the stage does.
func (st *Stage) Game() *save.Game {
	return &save.Game{Summary: save.Summary{Run: save.Run(st.Run)}, World: st.World, Explored: st.Chart.Seen}
}

// Whereabouts says which level of which run is being played, and how hard it is.
func (st *Stage) Whereabouts() string {
	place := st.Run.Place()
	if st.World.Options.Mode == sim.Deathmatch {
		place = st.World.Level.Name
	}
	return place + " · " + menu.Capital(st.World.Options.Difficulty.String())
}
