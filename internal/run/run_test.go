package run

import "testing"

func TestEveryModeNamesItsLevels(t *testing.T) {
	named := map[Mode]bool{}
	for r, want := range map[Run][2]string{
		{Mode: Campaign, Number: 2}:              {"Level 2", "Campaign 2"},
		{Mode: Campaign, Number: 11}:             {"Secret level", "Secret level"},
		{Mode: Endless, Number: 11, Seed: 7}:     {"Sector 11, seed 7/11", "Endless 11"},
		{Mode: Seeded, Number: 1, Seed: -7}:      {"Sector 1, seed -7", "Seeded 1"},
		{Mode: Maze, Number: 3, Seed: 7}:         {"Maze 3, seed maze-7/3", "Maze 3"},
		{Mode: Daily, Number: 1, Seed: 20260501}: {"Daily sector 1, seed 2026-05-01", "Daily 1"},
		{Mode: Sequel, Number: 2}:                {"Level 13", "The High Bells 13"},
		{Mode: Deathmatch, Number: 2}:            {"Arena 2", "Arena 2"},
		{Mode: Single, Number: 1}:                {"Single level", "Single level"},
		{Mode: TakenOver, Number: 1}:             {"Single level", "Single level"},
		{Mode: Trial, Number: 1}:                 {"Single level", "Single level"},
		{Mode: BotTrial, Number: 1}:              {"Single level", "Single level"},
	} {
		if got := [2]string{r.Place(), r.ShortPlace()}; got != want {
			t.Errorf("%+v is called %q, want %q", r, got, want)
		}
		named[r.Mode] = true
	}
	if len(named) != len(modes) {
		t.Errorf("only %v are tested", named)
	}
}

func TestSaveOfAnUnknownModeOrATrialGoesOnAsASingleLevel(t *testing.T) {
	for mode, want := range map[Mode]Mode{"future": Single, Trial: Single, BotTrial: Single, Maze: Maze} {
		if got := mode.Loaded(); got != want {
			t.Errorf("%q goes on as %q, want %q", mode, got, want)
		}
	}
}
