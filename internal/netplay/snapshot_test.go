package netplay_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// survivesSnapshots has bots play, and come and go, and holds that a snapshot of any second has the world's own hash.
// One that has not is refused, and whoever needed it has to play through the whole log.
func survivesSnapshots(t *testing.T, l *level.Level, terms sim.Terms, seconds sim.Ticks) {
	w := sim.New(l, sim.Options{Difficulty: content.Hard, Seed: 5, Terms: terms, Loadouts: make([]sim.Loadout, sim.MaxSeats)})
	m := match.New(w)
	for s := range sim.Seat(sim.MaxSeats) {
		play := botSource(w, s)
		m.Sources = append(m.Sources, func(w *sim.World) (sim.Cmd, bool) {
			c, _ := play(w)
			c.Away = s > 0 && w.Tick/(5*sim.Second)%4 == sim.Ticks(s)
			return c, true
		})
	}
	for status := match.Running; status == match.Running && w.Tick < seconds*sim.Second; {
		if status = m.Step(); status == match.Running && w.Tick%sim.Second != 0 {
			continue
		}
		data, err := save.EncodeWorld(w)
		if err != nil {
			t.Fatal(err)
		}
		got, err := save.DecodeWorld(w.Level, data)
		if err != nil {
			t.Fatal(err)
		}
		if got.Hash() != w.Hash() {
			rows := cmp.Options{
				cmp.Comparer(func(a, b *content.Thing) bool { return a == b }),
				cmp.Comparer(func(a, b *content.Weapon) bool { return a == b }),
				cmp.Comparer(func(a, b *content.Missile) bool { return a == b }),
			}
			t.Fatalf("%s, tick %d:\n%s", l.Name, w.Tick, cmp.Diff(w.Snapshot(), got.Snapshot(), rows))
		}
	}
}

func TestASnapshotHasItsWorldsHash(t *testing.T) {
	survivesSnapshots(t, drawn(t, gauntlet), sim.Terms{FriendlyFire: true}, 30)
	survivesSnapshots(t, drawn(t, gauntlet), sim.DeathmatchTerms(), 30)
}
