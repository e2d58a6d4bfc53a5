package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"gloomcast/internal/bot"
	"gloomcast/internal/episode"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/relay"
	"gloomcast/internal/replay"
	series "gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// A linkFlag is a room's link.
type linkFlag struct{ netplay.Link }

func (l *linkFlag) Type() string   { return "LINK" }
func (l *linkFlag) String() string { return "" }
func (l *linkFlag) given() bool    { return l.Code != "" }

func (l *linkFlag) Set(text string) (err error) {
	if l.Link, err = netplay.ParseLink(text); err == nil && l.Page == "" {
		return errors.New("give the whole link, from http")
	}
	return err
}

// checkArgs holds that there is a LEVEL or a room, and that the flags suit which.
func (j *botJob) checkArgs(cmd *cobra.Command, args []string) error {
	if !j.join.given() || len(args) > 1 {
		return cobra.ExactArgs(1)(cmd, args)
	}
	if cmd.Flags().Changed("seeds") {
		return errors.New("--seeds cannot be used with --join, which plays one game")
	}
	return nil
}

// A guestBot is the bot in a seat of a room, in real time.
type guestBot struct {
	*netplay.Client
	job     *botJob
	frames  <-chan time.Time
	started time.Time
}

// runJoined plays in a room, which it makes if it has a LEVEL and there is none.
func (j *botJob) runJoined(cmd *cobra.Command, args []string) error {
	var opening *save.Game
	if len(args) > 0 {
		work, err := j.load(cmd, args[0])
		if err != nil {
			return err
		}
		opening = j.opening(work)
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	dialer := &relay.Dialer{Release: sync.OnceValue(release)}
	defer dialer.Close()
	g := guestBot{job: j, frames: time.Tick(wire.TimeOf(1) / 2), started: time.Now()}
	if err := g.enter(ctx, dialer, opening); err != nil {
		return err
	}
	played, err := g.playRounds(ctx)
	if err != nil {
		return err
	}
	wins := 0
	if played[len(played)-1].Won {
		wins++
	}
	return j.print(cmd, played, wins, played[0].Level > 0)
}

// opening returns the game that a room's maker starts.
func (j *botJob) opening(work episode.Work) *save.Game {
	r := series.New(series.Single, 1, j.seed, time.Now())
	if work.Episode != nil {
		r = series.Through(work.Episode, 1, time.Now())
	}
	r.Seed, r.Terms = j.seed, j.together.terms()
	return &save.Game{Summary: save.Summary{Run: save.Run(r)}, World: sim.New(work.Level, j.options(j.seed))}
}

// until runs the client until something is so.
func (g *guestBot) until(ctx context.Context, done func() (bool, error)) error {
	for {
		g.Update(time.Since(g.started))
		if finished, err := done(); finished || err != nil {
			return err
		}
		if g.Status == netplay.Gone {
			return g.Err
		}
		select {
		case <-g.frames:
		case <-ctx.Done():
			return errors.New("interrupted")
		}
	}
}

// enter joins the room, and waits for its first round. The room's maker may have been started at the same moment, so
// for a few seconds it does not take no for an answer.
func (g *guestBot) enter(ctx context.Context, n netplay.Network, opening *save.Game) error {
	const patience, pause = 5 * time.Second, 200 * time.Millisecond
	for {
		g.Client = netplay.Join(n, g.job.join.Link, netplay.Options{Names: []string{"Bot"}, Make: opening != nil})
		err := g.until(ctx, func() (bool, error) {
			if g.Round == 0 && opening != nil && g.leads() && g.Room.Players() >= g.job.together.players {
				return false, g.Start(opening)
			}
			return g.Round > 0, nil
		})
		if refusal, _ := errors.AsType[wire.Refusal](err); refusal.Reason != wire.NoRoom || time.Since(g.started) > patience {
			return err
		}
		time.Sleep(pause)
	}
}

// leads reports whether the bot is the host, and is not just standing in for one who has looked away.
func (g *guestBot) leads() bool {
	return g.Hosting() && !slices.ContainsFunc(g.Room.Seats[:], func(p wire.Person) bool {
		return p.Member < g.Me && p.Presence == wire.Dozing
	})
}

// playRounds returns a run for each level, until one is lost or is the last of its episode.
func (g *guestBot) playRounds(ctx context.Context) (played []botRun, err error) {
	for {
		if g.Unplayable != nil {
			return nil, g.Unplayable
		}
		round, r := g.Round, series.Run(g.Game.Run)
		w, report, err := g.playRound(ctx)
		switch {
		case err != nil:
			return nil, err
		case w.Outcome == sim.Playing && g.Round != round: // the host has chosen something else
			continue
		}
		result := resultOf(w, report)
		if r.Rules().Episode == nil {
			return append(played, result), nil
		}
		result.Level, result.Name = r.Number, w.Level.Name
		played = append(played, result)
		next, more := r.After(w)
		if !result.Won || !more {
			return played, nil
		}
		if err := g.goOn(ctx, round, next, w); err != nil {
			return nil, err
		}
	}
}

// playRound returns the world as it ended. It watches for as long as it has no seat.
func (g *guestBot) playRound(ctx context.Context) (*sim.World, match.Report, error) {
	j, round, w := g.job, g.Round, g.Confirmed()
	limit := w.Tick + sim.Ticks(j.limit/time.Second)*sim.Second
	report, twin := match.Report{LowestHealth: w.Player(0).Health}, new(sim.World)
	tape := replay.Recorder{Label: replay.Label{Number: g.Game.Number}}
	defer j.keep(&tape)
	g.Record = func(before *sim.World, commands []sim.Cmd) { // so that the report is of what happened, not of guesses
		if before.Tick < limit {
			tape.Record(before, commands)
			twin.CopyFrom(before)
			report.Add(twin, twin.Step(commands...))
		}
	}
	var sitting sim.Seat
	err := g.until(ctx, func() (bool, error) {
		if g.Round != round {
			return true, nil
		}
		if seat, seated := g.Seat(0); seated && (g.Sources == nil || seat != sitting) {
			options := bot.Options{Seat: seat, Style: j.style.value, SecretExit: j.secretExit, Seed: w.Options.Seed}
			g.Sources, sitting = []match.Source{match.Bot(g.World, options)}, seat
		}
		return g.Settled() || g.Over() && g.Status == netplay.Gone || w.Tick > limit, nil
	})
	if w.Tick > limit && twin.Tick == limit {
		w = twin
	}
	return w, report, err
}

// goOn waits for an episode's next level, which it starts itself if that falls to it.
func (g *guestBot) goOn(ctx context.Context, round int32, next series.Run, won *sim.World) error {
	l, err := next.Rules().Levels.Load(next.Number, next.Seed)
	if err != nil {
		return fmt.Errorf("level %d: %w", next.Number, err)
	}
	options := won.Options
	if options.Mode == sim.Coop {
		options.Loadouts = won.Carry()
	}
	game := &save.Game{Summary: save.Summary{Run: save.Run(next)}, World: sim.New(l, options)}
	return g.until(ctx, func() (bool, error) {
		if g.Round == round && g.leads() {
			return false, g.Start(game)
		}
		return g.Round != round, nil
	})
}
