package replay

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/run"
	"gloomcast/internal/sim"
)

var update = flag.Bool("update", false, "record the pinned replays afresh, which is only for rules that no release has had")

// pinned returns how each replay that must exist was recorded, by its name.
func pinned() map[string]func() *Replay {
	start := func(mode run.Mode, number int32, loadouts ...sim.Loadout) *sim.World {
		return must(run.New(mode, number, 1, time.Time{}).World(content.Normal, loadouts...))
	}
	all := map[string]func() *Replay{
		"coop":       func() *Replay { return botPlays(start(run.Campaign, 2, make([]sim.Loadout, 3)...), minute) },
		"deathmatch": func() *Replay { return botPlays(start(run.Deathmatch, 1, make([]sim.Loadout, 4)...), minute) },
		"endless": func() *Replay {
			built := sim.PistolStart()
			built.Build = built.Build.With(content.Ricochet).With(content.Tinder).With(content.Echo)
			return botPlays(start(run.Endless, 5, built), minute)
		},
		"loaded": func() *Replay {
			w := start(run.Campaign, 1)
			botPlays(w, 20*sim.Second)
			return botPlays(w, minute)
		},
	}
	for _, number := range campaign.Numbers() {
		all[fmt.Sprintf("campaign-%02d", number)] = func() *Replay {
			return botPlays(sim.New(must(campaign.Load(number)), sim.Options{Difficulty: content.Easy, Seed: 1}), 10*minute)
		}
	}
	return all
}

// Each holds its own level, so only a change of the rules can fail it. Every file in testdata is played, so one that a
// player sends in is pinned by putting it there.
func TestPinnedReplaysPlayAsTheyWereRecorded(t *testing.T) {
	for name, play := range pinned() {
		path := filepath.Join("testdata", name+Suffix)
		if *update {
			if err := os.WriteFile(path, must(play().Encode()), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := os.Stat(path); err != nil {
			t.Errorf("%v; -update records it", err)
		}
	}
	for _, path := range must(filepath.Glob(filepath.Join("testdata", "*"+Suffix))) {
		r, err := Decode(must(os.ReadFile(path)))
		if err != nil {
			t.Errorf("%s: %v", path, err)
			continue
		}
		for _, p := range r.Parts {
			if _, err := Verify(p); err != nil || p.Retuned != nil {
				t.Errorf("%s: %v (retuned: %v); see docs/replays.md", path, err, p.Retuned)
			}
		}
	}
}
