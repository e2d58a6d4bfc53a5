package game

import (
	"fmt"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// newRun returns a run that starts now.
func (g *Game) newRun(mode save.Mode, number int32, seed int64) save.Run {
	return save.Run{ID: g.config.Clock().UnixNano(), Mode: mode, Number: number, Seed: seed, First: number}
}

// freshSeed returns a seed that is short enough to tell a friend.
func (g *Game) freshSeed() int64 { return g.config.Clock().UnixMilli() % 1_000_000 }

// today returns the seed of the daily run.
func (g *Game) today() int64 { return dailySeed(g.config.Clock()) }

// difficulty returns the one that the player chose last.
func (g *Game) difficulty() content.Difficulty {
	d, _ := content.Parse[content.Difficulty](g.settings.Difficulty) // stored settings hold only known names
	return d
}

// levelOf returns the level that a run has come to.
func levelOf(r save.Run) (*level.Level, error) {
	if r.Mode == save.Campaign {
		return campaign.Load(int(r.Number))
	}
	recipe := levelgen.Recipe{Seed: r.Seed, Depth: r.Number, Style: levelgen.Rooms}
	if r.Mode == save.Maze {
		recipe.Style = levelgen.Maze
	}
	return levelgen.Generate(recipe)
}

// stageOf returns the start of the level that a run has come to, or nil after reporting why there is none.
func (g *Game) stageOf(r save.Run, d content.Difficulty, carried sim.Loadout) *stage {
	l, err := levelOf(r)
	if err != nil {
		g.report(err, "")
		return nil
	}
	return g.newStage(r, sim.New(l, sim.Options{Difficulty: d, Seed: r.Seed + int64(r.Number), Loadouts: []sim.Loadout{carried}}))
}

// begin starts a run.
func (g *Game) begin(r save.Run) {
	if st := g.stageOf(r, g.difficulty(), sim.PistolStart()); st != nil {
		g.brief(st)
	}
}

func (g *Game) beginTyped(seed string) {
	r := g.newRun(parseSeed(seed))
	r.Typed = true
	g.begin(r)
}

func (g *Game) beginCampaign(number int) {
	g.begin(g.newRun(save.Campaign, int32(number), g.freshSeed()))
}

// playSingle starts one level by itself, at once.
func (g *Game) playSingle(l *level.Level) {
	g.start(g.newStage(g.newRun(save.Single, 1, 0), sim.New(l, sim.Options{Difficulty: g.difficulty()})))
}

// restart plays the level again from its start, with what the player first brought to it.
func (g *Game) restart() { g.restartOn(g.stage.world.Options.Difficulty) }

// restartOn is restart at a difficulty that then holds for the rest of the run.
func (g *Game) restartOn(d content.Difficulty) {
	st := g.afresh(g.stage, d)
	if !g.onTrial() {
		g.storage.journal.Restart(st.game())
	}
	g.raise(st)
}

// afresh returns the start of a stage's level, at a difficulty.
func (g *Game) afresh(st *stage, d content.Difficulty) *stage {
	options := st.world.Options
	options.Difficulty = d
	return g.newStage(st.run, sim.New(st.world.Level, options))
}

// after returns the run with a won level added to it. If that was its last level, more is false.
func after(r save.Run, w *sim.World) (next save.Run, more bool) {
	r.Kills, r.Secrets, r.Time = r.Kills+w.Tally.Kills, r.Secrets+w.Tally.Secrets, r.Time+w.Tally.Time
	switch r.Mode {
	case save.Single:
		return r, false
	case save.Campaign:
		number, more := campaign.Next(int(r.Number), w.Outcome == sim.WonSecret)
		if more {
			r.Number = int32(number)
		}
		return r, more
	}
	r.Number++
	return r, true
}

// place says where in its run a level is.
func place(r save.Run) string {
	switch {
	case r.Mode == save.Single || isTrial(r):
		return "Single level"
	case r.Mode == save.Campaign && r.Number == campaign.Secret:
		return "Secret level"
	case r.Mode == save.Campaign:
		return fmt.Sprintf("Level %d", r.Number)
	case r.Mode == save.Daily:
		return fmt.Sprintf("Daily sector %d, seed %s", r.Number, seedText(r))
	case r.Mode == save.Maze:
		return fmt.Sprintf("Maze %d, seed %s", r.Number, seedText(r))
	}
	return fmt.Sprintf("Sector %d, seed %s", r.Number, seedText(r))
}

// stretch is place in two words.
func stretch(r save.Run) string {
	if r.Mode == save.Single || r.Mode == save.Campaign && r.Number == campaign.Secret {
		return place(r)
	}
	return fmt.Sprintf("%s %d", menu.Capital(string(r.Mode)), r.Number)
}

func date(yyyymmdd int64) string {
	return fmt.Sprintf("%04d-%02d-%02d", yyyymmdd/10000, yyyymmdd/100%100, yyyymmdd%100)
}

// whereabouts says which level of which run is being played, and how hard it is.
func (st *stage) whereabouts() string {
	return place(st.run) + " · " + menu.Capital(st.world.Options.Difficulty.String())
}
