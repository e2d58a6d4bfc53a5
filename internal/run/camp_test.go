package run

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// pitched returns the camp before a sector, with some gold in each of some purses.
func pitched(seed int64, number int32, purses ...int32) Camp {
	var carried []sim.Loadout
	for _, gold := range purses {
		l := sim.PistolStart()
		l.Purse = gold
		carried = append(carried, l)
	}
	return Run{Mode: Daily, Seed: seed, Number: number, Way: Safer, Halt: openHalt(len(purses), 1)}.Camp(carried)
}

func chosen(t testing.TB, c Camp, seat sim.Seat, choices ...Choice) Camp {
	t.Helper()
	for _, choice := range choices {
		var err error
		if c, err = c.Choose(seat, choice); err != nil {
			t.Fatalf("%+v: %v", choice, err)
		}
	}
	return c
}

func TestOffersFollowFromTheSeedAndTheChoicesAlone(t *testing.T) {
	poor, rich := pitched(20260501, 2, 0), pitched(20260501, 2, 900, 900)
	rich.Run.ID, rich.Loadouts[1].Health = 99, 51
	first := poor.Offers(0)
	if len(first) != Hand || !slices.Equal(first, rich.Offers(1)) {
		t.Errorf("one player is offered %v, and another %v", first, rich.Offers(1))
	}
	second := chosen(t, rich, 0, Choice{Deed: Reroll}).Offers(0)
	if slices.ContainsFunc(second, func(u content.Upgrade) bool { return slices.Contains(first, u) }) {
		t.Errorf("a reroll of %v gives %v", first, second)
	}
}

func TestEveryUpgradeTwistAndRewardComesUpAboutAsOftenAsItsFellows(t *testing.T) {
	const seeds = 1500
	offered, routes := map[content.Upgrade]int{}, map[any]bool{}
	for seed := range int64(seeds) {
		c := pitched(seed, 8, 0)
		for _, u := range c.Offers(0) {
			offered[u]++
		}
		for _, way := range Ways {
			routes[c.Run.Route(way).Twist], routes[c.Run.Route(way).Reward] = true, true
		}
	}
	fair := seeds * Hand / len(offered)
	for _, u := range content.All[content.Upgrade]() {
		if n := offered[u]; u.Row().Needs != nil && n > 0 || u.Row().Needs == nil && (n < fair*2/3 || n > fair*4/3) {
			t.Errorf("%v is offered %d times to an empty build, where a fair share is %d", u, n, fair)
		}
	}
	if want := len(twists[Safer]) + len(twists[Perilous]) + len(rewards[Safer]) + len(rewards[Perilous]); len(routes) != want {
		t.Errorf("%d twists and rewards came up, of %d", len(routes), want)
	}
}

func TestGoldBuysRerollsSuppliesAndUpgradesAtRisingPrices(t *testing.T) {
	c := pitched(1, 2, 600)
	c.Loadouts[0].Health = 50
	take, further := Choice{Deed: Take}, Choice{Buy, uint8(Further)}
	c = chosen(t, c, 0, Choice{Deed: Reroll}, Choice{Deed: Reroll}, take, Choice{Buy, uint8(Dressing)}, Choice{Buy, uint8(Munitions)},
		further, take, further, take)
	l := c.Loadouts[0]
	if l.Purse != 600-20-40-40-40-150-300 || l.Build.Len() != 3 || l.Health != sim.MaxHealth || l.Ammo[content.Bullets] != 24+75 {
		t.Errorf("the player has %+v", l)
	}
	for choice, want := range map[Choice]error{
		take: ErrNoSuchChoice, further: ErrTooDear, {Deed: Reroll}: ErrNoSuchChoice, {Buy, 9}: ErrNoSuchChoice,
		{Travel, uint8(Plain)}: ErrNoSuchChoice, {}: ErrNoSuchChoice,
	} {
		if after, err := c.Choose(0, choice); !errors.Is(err, want) || after != c {
			t.Errorf("%+v gives %v, want %v and no change", choice, err, want)
		}
	}
}

func TestMostSeatsChooseTheWayAndTheFirstBreaksATie(t *testing.T) {
	a, b, follow := Choice{Travel, uint8(Safer)}, Choice{Travel, uint8(Perilous)}, Choice{Deed: Follow}
	for votes, want := range map[[4]Choice]Way{
		{a, b, b, follow}: Perilous, {follow, b, a, follow}: Perilous, {a, b, b, a}: Safer, {follow, follow, follow, follow}: Safer,
	} {
		c := pitched(1, 2, 0, 0, 0, 0)
		for seat, vote := range votes {
			c = chosen(t, c, sim.Seat(seat), vote)
		}
		if c.Run.Halt.Open || c.Run.Way != want {
			t.Errorf("%v leads to %+v", votes, c.Run)
		}
	}
}

// Whatever is thrown at a camp, no seat's choice touches another's, and its state survives being stored.
func TestRandomChoicesKeepSeatsApartAndCanBeStored(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for seed := range int64(40) {
		c := pitched(seed, 9, 0, 100, 5000, sim.MaxPurse)
		for c.Run.Halt.Open {
			seat, choice := sim.Seat(dice.IntN(6)-1), Choice{Deed(dice.IntN(4)), uint8(dice.IntN(4))}
			if dice.IntN(30) == 0 {
				choice.Deed = Travel
			}
			next, _ := c.Choose(seat, choice)
			for other := range sim.Seat(c.Seats) {
				if next.Loadouts[other].Purse < 0 || other != seat && next.Loadouts[other] != c.Loadouts[other] {
					t.Fatalf("%+v by seat %d leaves seat %d with %+v", choice, seat, other, next.Loadouts[other])
				}
			}
			var read Halt
			if text, _ := next.Run.Halt.MarshalText(); read.UnmarshalText(text) != nil || read != next.Run.Halt {
				t.Fatalf("%+v is stored as %q", next.Run.Halt, text)
			}
			c = next
		}
	}
	for _, text := range []string{"1", "1 0 0 0 9", "x 0 0 0 0", strings.Repeat("1 0 0 0 0,", 4) + "1 0 0 0 0"} {
		if new(Halt).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is taken for a camp", text)
		}
	}
}

func TestAPlayerWhoHoldsEveryUpgradeCanStillLeave(t *testing.T) {
	c := pitched(1, 60, 9000)
	c.Loadouts[0].Build = sim.Build(0).With(content.All[content.Upgrade]()...)
	if _, err := c.Choose(0, Choice{Buy, uint8(Further)}); c.Offers(0) != nil || !errors.Is(err, ErrNoNeed) {
		t.Errorf("the offers are %v, and buying more gives %v", c.Offers(0), err)
	}
	for range 3 {
		if c.Run.Halt.Open {
			c = chosen(t, c, 0, c.Whim(0))
		}
	}
	if c.Run.Halt.Open {
		t.Error("the camp is still open")
	}
}

func TestARunGoesThroughItsActsToAVictoryAndOn(t *testing.T) {
	r, carried := New(Endless, 1, 7, time.Time{}), []sim.Loadout{sim.PistolStart()}
	var bosses []*content.Thing
	var elite [2]int // in each half of the run
	for r.Number <= Length+1 {
		w, err := r.World(content.Normal, carried...)
		if err != nil {
			t.Fatal(err)
		}
		l, err := level.Parse("sector.toml", level.Encode(w.Level))
		if err != nil || prove.Check(l, level.Source{}).Err() != nil {
			t.Fatalf("%s is not sound: %v", r.Place(), err)
		}
		for _, thing := range l.Things {
			if thing.Kind.Boss {
				bosses = append(bosses, thing.Kind)
			}
			if thing.Trait != content.NoTrait && r.Number <= Length {
				elite[(r.Number-1)*2/Length]++
			}
		}
		if want := map[int32]int32{6: 90, 12: 540}; want[r.Number] > 0 && w.Options.Peril != want[r.Number] {
			t.Errorf("sector %d has a peril of %d", r.Number, w.Options.Peril)
		}
		w.Outcome, carried = sim.Won, r.Carry(w)
		if r, _ = r.After(w); r.Triumphant() != (r.Number == Length+1) {
			t.Errorf("before sector %d, victory is %v", r.Number, r.Triumphant())
		}
		c := chosen(t, r.Camp(carried), 0, Choice{Deed: Take}, Choice{Travel, uint8(Ways[r.Number%2])})
		r, carried = c.Run, c.Carried()
	}
	if want := []*content.Thing{content.Castellan, content.Smelter, content.Regent, content.Carillon}; !slices.Equal(bosses, want) {
		t.Errorf("the bosses were %v", bosses)
	}
	if elite[0] == 0 || elite[1] < 2*elite[0] || r.Victories != 1 || carried[0].Build.Len() != int(Length)+1 {
		t.Errorf("there were %v elites, %d victories and the build %v", elite, r.Victories, carried[0].Build.Upgrades())
	}
}

func TestEveryTwistChangesItsSectorAndLeavesItWinnable(t *testing.T) {
	seen := map[*Twist]bool{}
	for seed := int64(0); len(seen) < len(twists[Safer])+len(twists[Perilous]); seed++ {
		for _, way := range Ways {
			r := Run{Mode: Endless, Seed: seed, Number: 5, Way: way}
			twist := r.Route(way).Twist
			if seen[twist] {
				continue
			}
			seen[twist] = true
			twisted, err := r.sector(twist)
			if err != nil || prove.Check(twisted, level.Source{}).Err() != nil {
				t.Fatalf("%s cannot be won: %v", r.Place(), err)
			}
			if plain, _ := r.sector(&Twist{Text: twist.Text}); slices.Equal(level.Encode(plain), level.Encode(twisted)) {
				t.Errorf("%s changes nothing", twist.Name)
			}
		}
	}
}

func TestTheDeepestSectorsCanBeStoredAndWon(t *testing.T) {
	for _, number := range []int32{2 * Length, MaxDepth} {
		l, err := Run{Mode: Endless, Seed: 3, Number: number, Way: Perilous}.Level()
		if err == nil {
			l, err = level.Parse("sector.toml", level.Encode(l))
		}
		if err != nil || prove.Check(l, level.Source{}).Err() != nil {
			t.Errorf("sector %d is not sound: %v", number, err)
		}
	}
}

func TestResultIsOneLineWithTheSeedTheFiguresAndTheBuild(t *testing.T) {
	r := Run{Mode: Daily, Seed: 20260501, Number: 2, First: 1, Way: Safer, Kills: 30, Time: 185 * sim.Second, Retries: 1}
	l := sim.PistolStart()
	l.Score, l.Build = 4200, l.Build.With(content.Tinder, content.Ricochet)
	w, err := r.World(content.Hard, l)
	if err != nil {
		t.Fatal(err)
	}
	w.Outcome = sim.Died
	const want = "Gloomcast Daily 2026-05-01 · hard · Fell in sector 2 · 30 kills · 3:05 · 4200 points · 1 retry · Ricochet, Tinder"
	if got := r.Result(w, 0); got != want {
		t.Errorf("got %q", got)
	}
}
