package arena_test

import (
	"bytes"
	"slices"
	"testing"

	"gloomcast/internal/arena"
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

func load(t *testing.T, number int32) *level.Level {
	t.Helper()
	l, err := arena.Load(number)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEveryArenaIsSoundAndSurvivesAShareCode(t *testing.T) {
	for i, name := range arena.Names() {
		l := load(t, int32(i+1))
		if problems := prove.Check(l, level.Source{}); len(problems) > 0 || l.Name != name || !l.IsArena() || l.Flat() {
			t.Errorf("%s, listed as %s, is an arena: %v, and flat: %v; %v", l.Name, name, l.IsArena(), l.Flat(), problems)
		}
		shared, err := level.ParseCode(level.Code(l))
		if err != nil || !slices.Equal(slices.Collect(shared.Starts), slices.Collect(l.Starts)) {
			t.Errorf("the code of %s loses its starts: %v", name, err)
		}
	}
}

func TestBotsFightAllOverEveryArena(t *testing.T) {
	for i, name := range arena.Names() {
		terms := sim.Terms{Mode: sim.Deathmatch, TimeLimit: 60 * sim.Second}
		w := sim.New(load(t, int32(i+1)), sim.Options{Difficulty: content.Hard, Terms: terms, Loadouts: make([]sim.Loadout, sim.MaxSeats)})
		m, frags, powers := match.New(w), 0, 0
		for s := range sim.Seat(sim.MaxSeats) {
			m.Sources = append(m.Sources, match.Bot(w, bot.Options{Seat: s}))
		}
		m.Watch(func(events []sim.Event) {
			for _, e := range events {
				if e.Kind == sim.PlayerFell && w.Rivals(e.Who, e.By) {
					frags++
				} else if e.Kind == sim.PickedUp && e.Thing.Gift.Power != content.NoPower {
					powers++
				}
			}
		})
		for status := match.Running; status == match.Running; {
			status = m.Step()
		}
		if frags < 8 || powers == 0 {
			t.Errorf("a minute in %s has %d frags, and its power-up is taken %d times", name, frags, powers)
		}
	}
}

func TestEveryCampaignLevelMakesAnArenaOnce(t *testing.T) {
	for _, number := range campaign.Numbers() {
		l, err := campaign.Load(number)
		if err != nil {
			t.Fatal(err)
		}
		a := l.ForDeathmatch(true)
		if err := a.Validate().Err(); err != nil || !a.IsArena() || len(slices.Collect(a.Starts)) < sim.MaxSeats {
			t.Errorf("level %d has %d starts as an arena: %v", number, len(slices.Collect(a.Starts)), err)
		}
		if !bytes.Equal(level.Encode(a), level.Encode(a.ForDeathmatch(true))) {
			t.Errorf("level %d changes when it is made an arena again", number)
		}
	}
}
