package bot_test

import (
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/arena"
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

func seats(n int, terms sim.Terms) sim.Options {
	return sim.Options{Difficulty: content.Normal, Seed: 1, Terms: terms, Loadouts: make([]sim.Loadout, n)}
}

const gallery = `
	##################
	#P...............#
	#................X
	#................#
	##################`

func TestAPartnerFollowsAPersonAndLeavesTheExitToThem(t *testing.T) {
	w := world(t, gallery, level.Reach, seats(2, sim.Terms{}))
	b := bot.New(w, bot.Options{Seat: 1, People: sim.Seats(0).With(0)})
	for range 20 * sim.Second {
		w.Step(sim.Cmd{Move: fixed.One}, b.Cmd(w))
	}
	if gap := w.Player(1).Pos.Sub(w.Player(0).Pos).Len(); w.Outcome != sim.Playing || gap > 4*fixed.One || gap < fixed.One {
		t.Errorf("the level is %v, and the bot is %v tiles from the person", w.Outcome, gap.Float())
	}
	for range 10 * sim.Second {
		w.Step(sim.Cmd{Away: true}, b.Cmd(w))
	}
	if !w.Outcome.Won() {
		t.Error("it does not go on alone once the person has left")
	}
}

func TestAPartnerHelpsUpAFallenFriendAndTheGuideSaysTo(t *testing.T) {
	w := world(t, gallery, level.Reach, seats(2, sim.Terms{}))
	if err := w.Place(1, sim.Centre(level.Point{X: 14, Y: 2}), fixed.East); err != nil {
		t.Fatal(err)
	}
	w.Player(0).Health = 0
	if name := guide.New(w).Objective(w, 1).Name; name != "Help your friend up" {
		t.Errorf("the objective is %q", name)
	}
	b := bot.New(w, bot.Options{Seat: 1})
	for range 8 * sim.Second {
		w.Step(sim.Cmd{}, b.Cmd(w))
	}
	if helps := w.Player(1).Tally.Helps; helps != 1 {
		t.Errorf("it has helped %d times", helps)
	}
}

func TestPartnersWinWithFriendlyFireAndSeldomHitEachOther(t *testing.T) {
	l, err := campaign.Load(2)
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, seats(4, sim.Terms{FriendlyFire: true}))
	m, friends, foes := match.New(w), 0, 0
	for s := range sim.Seat(4) {
		m.Sources = append(m.Sources, match.Bot(w, bot.Options{Seat: s}))
	}
	m.Watch(func(events []sim.Event) {
		for _, e := range events {
			if e.Kind == sim.PlayerHurt && w.Friends(e.Who, e.By) {
				friends++
			} else if e.Kind == sim.EnemyHurt {
				foes++
			}
		}
	})
	for w.Outcome == sim.Playing && w.Tick < limit {
		m.Step()
	}
	if !w.Outcome.Won() || friends > foes/50 {
		t.Errorf("the level is %v, with %d hits on friends and %d on enemies", w.Outcome, friends, foes)
	}
}

// duel has two bots fight for some time, each told that the game is at its own difficulty.
func duel(t *testing.T, first, second content.Difficulty) (w *sim.World, play func(sim.Ticks)) {
	l, err := arena.Load(2)
	if err != nil {
		t.Fatal(err)
	}
	w = sim.New(l, seats(2, sim.Terms{Mode: sim.Deathmatch}))
	a, b := bot.New(w, bot.Options{}), bot.New(w, bot.Options{Seat: 1})
	return w, func(time sim.Ticks) {
		for range time {
			w.Options.Difficulty = first
			c := a.Cmd(w)
			w.Options.Difficulty = second
			w.Step(c, b.Cmd(w))
		}
	}
}

func TestARivalsSkillFollowsTheDifficulty(t *testing.T) {
	for _, pair := range [][2]content.Difficulty{{content.Easy, content.Hard}, {content.Normal, content.Dire}} {
		w, play := duel(t, pair[0], pair[1])
		play(300 * sim.Second)
		worse, better := w.Player(0).Tally.Frags, w.Player(1).Tally.Frags
		if t.Logf("%v scores %d, and %v %d", pair[0], worse, pair[1], better); better <= worse {
			t.Error("the harder does not win")
		}
	}
}

func TestRivalsAllocateNothing(t *testing.T) {
	if n := alloctest.Count(func() func() {
		_, play := duel(t, content.Hard, content.Hard)
		return func() { play(30 * sim.Second) }
	}); n != 0 {
		t.Errorf("%d allocations", n)
	}
}
