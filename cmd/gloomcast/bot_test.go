package main

import (
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
)

func botOn(t *testing.T, w episode.Work) []botRun {
	t.Helper()
	job := botJob{difficulty: kindFlag[content.Difficulty]{content.Normal}, limit: 5 * time.Minute}
	runs, err := job.playWork(w, 1)
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

func TestExampleEpisodeIsProvedAndWon(t *testing.T) {
	w, problems, err := proveWork("../../examples/toll-road/episode.toml")
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	if runs := botOn(t, w); len(runs) != 3 || !runs[2].Won {
		t.Errorf("the bot's runs are %+v", runs)
	}
}

func TestBotCarriesWhatItFindsToTheNextLevel(t *testing.T) {
	var levels []*level.Level
	for _, row := range []string{"#PGE#", "#P.E#"} {
		l, err := level.Parse("row", []byte("#####\n"+row+"\n#####"))
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, l)
	}
	second := func(first *level.Level) string {
		e, err := episode.Plan{Title: "Two", Levels: []*level.Level{first, levels[1]}}.Episode()
		if err != nil {
			t.Fatal(err)
		}
		return botOn(t, episode.Work{Episode: e})[1].Hash
	}
	if second(levels[0]) == second(levels[1]) {
		t.Error("the second level ends alike whether or not the first had a shotgun")
	}
}
