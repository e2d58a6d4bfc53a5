package netplay_test

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

func gameOf(t *testing.T, r run.Run, carried []sim.Loadout) *save.Game {
	t.Helper()
	w, err := r.World(content.Normal, carried...)
	if err != nil {
		t.Fatal(err)
	}
	return &save.Game{Summary: save.Summary{Run: save.Run(r)}, World: w}
}

func TestEveryModeArrivesAsTheHostMadeIt(t *testing.T) {
	brawl := run.New(run.Campaign, 2, 5, time.Unix(1, 0))
	brawl.Terms = sim.DeathmatchTerms()
	p := newParty(t, 1)
	p.join(1)
	guest := p.join(1)
	for _, r := range []run.Run{
		run.New(run.Campaign, 3, 5, time.Unix(1, 0)), run.New(run.Endless, 2, 5, time.Unix(1, 0)),
		run.New(run.Deathmatch, 1, 5, time.Unix(1, 0)), brawl,
	} {
		game := gameOf(t, r, make([]sim.Loadout, sim.MaxSeats))
		p.start(game)
		is(t, "the run", run.Run(guest.Game.Run), r)
		is(t, "the world", guest.Game.World.Hash(), game.World.Hash())
	}
}

func TestBotsAloneFightADeathmatchForAWatcher(t *testing.T) {
	p := newParty(t, 1)
	p.join(0).Fill(4)
	p.join(0)
	r := run.New(run.Deathmatch, 1, 5, time.Unix(1, 0))
	r.Terms.KillLimit = 1
	p.start(gameOf(t, r, make([]sim.Loadout, sim.MaxSeats)))
	p.finish()
}

// TestChoicesBetweenSectorsAreNotes has each seat take an upgrade at once, and everybody work out the same camp.
func TestChoicesBetweenSectorsAreNotes(t *testing.T) {
	p := newParty(t, 1)
	for seat := range byte(3) {
		if err := p.join(1).Note([]byte{seat, byte(run.Take), seat}); err != nil {
			t.Fatal(err)
		}
	}
	p.join(0)
	p.wait(time.Second)
	first := gameOf(t, run.New(run.Endless, 1, 5, time.Unix(1, 0)), make([]sim.Loadout, 3))
	next, _ := run.Run(first.Run).After(first.World)
	var camps []run.Camp
	for _, g := range p.guests {
		camp := next.Camp(first.World.Carry())
		for _, n := range g.Notes {
			var err error
			seat := sim.Seat(n.Data[0])
			if camp, err = camp.Choose(seat, run.Choice{Deed: run.Deed(n.Data[1]), Index: n.Data[2]}); err != nil || !n.Seats.Has(seat) {
				t.Fatalf("%+v: %v", n, err)
			}
		}
		camps = append(camps, camp)
	}
	is(t, "different camps", len(slices.Compact(camps)), 1)
	p.start(gameOf(t, camps[0].Run, camps[0].Carried()))
	is(t, "the third's upgrades", len(p.guests[3].World.Player(2).Build.Upgrades()), 1)
}
