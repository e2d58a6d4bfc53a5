package save

import (
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

func exportAndImport(t *testing.T, w *sim.World) *Game {
	t.Helper()
	data, err := (&Game{World: w}).Export()
	if err != nil {
		t.Fatal(err)
	}
	g, err := Import(data)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAGameForFourIsStoredWhole(t *testing.T) {
	for _, terms := range []sim.Terms{{FriendlyFire: true}, {Mode: sim.Deathmatch, WithEnemies: true, KillLimit: 9, TimeLimit: 9000}} {
		w := sim.New(brawl(t).Level, sim.Options{Terms: terms, Loadouts: make([]sim.Loadout, sim.MaxSeats)})
		for tick := range 20 * sim.Second {
			c := sim.Cmd{Move: fixed.One, Turn: fixed.Degree, Fire: true, Use: tick%7 == 0, Mark: true}
			w.Step(c, sim.Cmd{Fire: true, Turn: -fixed.Degree}, sim.Cmd{Away: tick/sim.Second%4 == 3}, sim.Cmd{Away: tick < 600})
			if tick%67 != 0 {
				continue
			}
			if g := exportAndImport(t, w); g.World.Hash() != w.Hash() || g.Terms != terms {
				t.Fatalf("%+v: at tick %d the game came back as another", terms, tick)
			}
		}
	}
}

func TestASaveLoadsWithMoreOrFewerPlayers(t *testing.T) {
	saved := brawl(t)
	saved.Step()
	for players := 1; players <= sim.MaxSeats; players++ {
		w := exportAndImport(t, saved).World
		w.Widen(players)
		commands := make([]sim.Cmd, len(w.Players))
		for s := range commands {
			commands[s].Away = s >= players
		}
		if w.Step(commands...); int(w.Company()) != players || w.Outcome != sim.Playing {
			t.Errorf("for %d players, %d are here and the level is %v", players, w.Company(), w.Outcome)
		}
		if exportAndImport(t, w).World.Hash() != w.Hash() {
			t.Errorf("for %d players, it cannot be saved again", players)
		}
	}
}
