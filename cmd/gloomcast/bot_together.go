package main

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"gloomcast/internal/episode"
	"gloomcast/internal/sim"
)

// togetherFlags say how many bots play one game, and on what terms.
type togetherFlags struct {
	players                   int
	mode                      kindFlag[sim.Mode]
	friendlyFire, withEnemies bool
	killLimit                 int32
	timeLimit                 time.Duration
}

func (f *togetherFlags) addTo(cmd *cobra.Command) {
	flags, usual := cmd.Flags(), sim.DeathmatchTerms()
	flags.IntVar(&f.players, "players", 1, "how many bots play one game, up to 4; a deathmatch has 4 unless told")
	flags.Var(&f.mode, "mode", f.mode.choices()+"; an arena is played as a deathmatch")
	flags.BoolVar(&f.friendlyFire, "friendly-fire", false, "in co-op, let the players hurt each other")
	flags.BoolVar(&f.withEnemies, "with-enemies", false, "keep the level's enemies in a deathmatch")
	flags.Int32Var(&f.killLimit, "kill-limit", usual.KillLimit, "the frags that end a deathmatch, or 0 for no limit")
	flags.DurationVar(&f.timeLimit, "time-limit", time.Duration(usual.TimeLimit/sim.Second)*time.Second,
		"the game time that ends a deathmatch, or 0 for no limit")
}

func (f *togetherFlags) check() error {
	const longest = time.Duration(sim.MaxTimeLimit/sim.Second) * time.Second
	switch {
	case f.players < 1 || f.players > sim.MaxSeats:
		return fmt.Errorf("--players must be from 1 to %d", sim.MaxSeats)
	case f.killLimit < 0 || f.killLimit > sim.MaxKillLimit:
		return fmt.Errorf("--kill-limit must be from 0 to %d", sim.MaxKillLimit)
	case f.timeLimit != 0 && f.timeLimit < time.Second || f.timeLimit > longest:
		return fmt.Errorf("--time-limit must be 0, or from 1s to %.0fm", longest.Minutes())
	}
	return nil
}

// settle gives the flags that were left out the values that suit what is to be played.
func (f *togetherFlags) settle(cmd *cobra.Command, work episode.Work) error {
	given := cmd.Flags().Changed
	if work.Level != nil && work.Level.IsArena() {
		if given("mode") && f.mode.value == sim.Coop {
			return errors.New("the level is an arena, with no exit, so it cannot be played in co-op; leave out --mode")
		}
		f.mode.value = sim.Deathmatch
	}
	if f.mode.value == sim.Coop && (given("with-enemies") || given("kill-limit") || given("time-limit")) {
		return errors.New("--with-enemies, --kill-limit and --time-limit are for a deathmatch; add --mode deathmatch")
	}
	if f.mode.value == sim.Deathmatch && !given("players") {
		f.players = sim.MaxSeats
	}
	return nil
}

func (f *togetherFlags) terms() sim.Terms {
	if f.mode.value == sim.Coop {
		return sim.Terms{FriendlyFire: f.friendlyFire}
	}
	limit := sim.Ticks(f.timeLimit/time.Second) * sim.Second
	return sim.Terms{Mode: sim.Deathmatch, WithEnemies: f.withEnemies, KillLimit: f.killLimit, TimeLimit: limit}
}

// A botPlayer is one seat's column of the tally.
type botPlayer struct {
	Kills    int32 `json:"kills"`
	Deaths   int32 `json:"deaths"`
	Secrets  int32 `json:"secrets"`
	Treasure int32 `json:"treasure"`
	Helps    int32 `json:"helps"`
	Frags    int32 `json:"frags"`
	Suicides int32 `json:"suicides"`
}

func botPlayers(w *sim.World) (players []botPlayer) {
	for i := 0; len(w.Players) > 1 && i < len(w.Players); i++ {
		players = append(players, botPlayer(w.Players[i].Tally))
	}
	return players
}

func describeWinner(w *sim.World) string {
	if winner := w.Winner(); winner != nil {
		return fmt.Sprintf("won by player %d", winner.Seat+1)
	}
	return "drawn"
}

// printPlayers gives each player's figures, summed over all the games.
func printPlayers(table io.Writer, runs []botRun) {
	for seat := range runs[0].Players {
		if seat == 0 {
			fmt.Fprintln(table, "\nplayer\tkills\tdeaths\thelps\tfrags\tsuicides")
		}
		var sum botPlayer
		for _, r := range runs {
			p := r.Players[seat]
			sum.Kills, sum.Deaths, sum.Helps = sum.Kills+p.Kills, sum.Deaths+p.Deaths, sum.Helps+p.Helps
			sum.Frags, sum.Suicides = sum.Frags+p.Frags, sum.Suicides+p.Suicides
		}
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%d\t%d\n", seat+1, sum.Kills, sum.Deaths, sum.Helps, sum.Frags, sum.Suicides)
	}
}
