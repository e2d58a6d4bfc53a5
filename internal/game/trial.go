package game

import (
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/editor"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
)

// The modes of a trial, which is play from the editor. It is never saved, and pausing or leaving it goes back there.
const (
	trialByHand save.Mode = "trial"
	trialByBot  save.Mode = "bot"
)

func isTrial(r save.Run) bool { return r.Mode == trialByHand || r.Mode == trialByBot }

func (g *Game) onTrial() bool { return g.stage != nil && isTrial(g.stage.run) }

func (s *editorScreen) try(l *level.Level, mode save.Mode) {
	s.keepDraft()
	s.enter(s.newStage(s.newRun(mode, 1, 0), sim.New(l, sim.Options{Difficulty: s.difficulty(), Seed: s.freshSeed()})))
	switch {
	case mode == trialByBot:
		s.Notify("The bot is playing. Press anything to go back")
	case s.input.Last == input.Touch:
		s.Notify("Pause goes back to the editor")
	default:
		s.Notify(s.input.Prompt(input.Pause) + " goes back to the editor")
	}
}

// tryHere plays from where the preview is seen, or as near as there is room.
func (s *editorScreen) tryHere() {
	l := *s.bench.Doc.Level()
	l.Start, l.Facing = s.bench.Eye()
	l.Start = editor.Footing(&l, s.difficulty(), l.Start)
	s.try(&l, trialByHand)
}

// A botScreen shows the bot playing the editor's level.
type botScreen struct {
	plain
	player *bot.Bot
}

func (g *Game) showBot() {
	w := g.stage.world
	g.show(&botScreen{plain{g}, bot.New(w, bot.Options{Seed: w.Options.Seed})})
}

func (s *botScreen) traits() traits { return traits{name: "bot"} }

func (s *botScreen) handle(in input.Intent) {
	if in.Control != "" || in.Pointer.Phase == input.Landed {
		s.showEditor()
	}
}

func (s *botScreen) update(dt time.Duration) {
	w := s.stage.world
	for range s.clock.ticks(dt) {
		if s.step(s.player.Cmd(w)); w.Outcome != sim.Playing {
			s.showEnd()
			return
		}
	}
	s.stage.between = s.clock.between()
}

func (s *botScreen) draw(c *gfx.Canvas) { s.drawStage(c, hud.Surroundings{}) }

func (s *botScreen) speech() string { return "The bot is playing " + s.stage.world.Level.Name }
