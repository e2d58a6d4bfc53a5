package bot_test

import (
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

func TestThoroughBotBreaksWallsForASecretAndTheExit(t *testing.T) {
	l, err := level.Parse("a.toml", []byte(`format = 2
		map = """
		###########
		#P...#....#
		#....1....X
		##1########
		#.2.#######
		###########"""
		legend = { 1 = { is = "door", cracked = true }, 2 = { is = "medkit", secret = true } }`))
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{})
	match.PlayBot(w, bot.Options{Style: bot.Thorough}, 60*sim.Second)
	if !w.Outcome.Won() || w.Tally.Secrets != 1 {
		t.Errorf("the outcome is %v, with %d secrets", w.Outcome, w.Tally.Secrets)
	}
}

func TestThoroughBotRunsForATimedDoorThatHidesASecret(t *testing.T) {
	l, err := level.Parse("a.toml", []byte(`format = 2
		map = """
		#####/###########
		X...P.........1$#
		#################"""
		legend = { 1 = { is = "door", link = 1, seconds = 5 }, "$" = { is = "idol", secret = true } }`))
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{})
	match.PlayBot(w, bot.Options{Style: bot.Thorough}, 60*sim.Second)
	if !w.Outcome.Won() || w.Tally.Secrets != 1 {
		t.Errorf("the outcome is %v, with %d secrets", w.Outcome, w.Tally.Secrets)
	}
}
