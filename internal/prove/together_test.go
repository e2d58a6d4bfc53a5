package prove_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

func TestThePromiseHoldsForAnyNumberOfPlayers(t *testing.T) {
	tryTogether(t, flat, 0, 6)
	tryTogether(t, tall, 0, 15)
	tryTogether(t, linked, 0, 9)
}

// tryTogether lets two to four walkers loose at once in random levels. Then bots in all the seats must win, and so must
// a bot in any one of them, with the others gone.
func tryTogether(t *testing.T, of sort, first, count uint64) {
	t.Helper()
	gathered := 0
	for seed := first; seed < first+count && !t.Failed(); seed++ {
		s, l, _ := grow(seed, of, func(*level.Level) {})
		o := sim.Options{Difficulty: content.Normal, Seed: int64(seed), Invulnerable: true, Loadouts: make([]sim.Loadout, 2+seed%3)}
		w := sim.New(l, o)
		gathered += rompTogether(w, seed)
		for seat := range sim.Seat(len(w.Players)) {
			if err := finishAlone(w, seat); err != nil {
				t.Errorf("seed %d: %v\n%v", seed, err, s)
			}
		}
		if match.PlayBot(w, bot.Options{}, w.Tick+300*sim.Second); !w.Outcome.Won() {
			t.Errorf("seed %d: %d bots are stuck, the first at %v, with the walls %+v\n%v",
				seed, len(w.Players), sim.CellOf(w.Player(0).Pos), w.PushWalls, s)
		}
	}
	t.Logf("%d levels, in which players were brought along %d times", count, gathered)
}

// rompTogether runs a walker in each seat, each of which is sometimes away, and counts those who are brought along.
func rompTogether(w *sim.World, seed uint64) (gathered int) {
	walkers := make([]func() (sim.Cmd, bool), len(w.Players))
	for seat := range walkers {
		k := &walker{World: w, seat: sim.Seat(seat), dice: rand.New(rand.NewPCG(seed, uint64(seat)))}
		k.watch = func() {
			if k.dice.IntN(4) == 0 {
				k.hold(sim.Cmd{Away: true}, sim.Ticks(k.dice.IntN(12))*sim.Second)
			}
		}
		walkers[seat], _ = iter.Pull(func(yield func(sim.Cmd) bool) { // each is run to its end
			k.yield = yield
			k.watch()
			k.romp(1 + k.dice.IntN(8))
		})
	}
	commands := make([]sim.Cmd, len(walkers))
	for walking := true; walking; {
		walking = false
		for seat, next := range walkers {
			c, more := next()
			commands[seat], walking = c, walking || more
		}
		for _, e := range w.Step(commands...) {
			if e.Kind == sim.Gathered {
				gathered++
			}
		}
	}
	return gathered
}

func finishAlone(from *sim.World, seat sim.Seat) error {
	w := new(sim.World)
	w.CopyFrom(from)
	b := bot.New(w, bot.Options{Seat: seat})
	commands := []sim.Cmd{{Away: true}, {Away: true}, {Away: true}, {Away: true}}
	for w.Outcome == sim.Playing && w.Tick < from.Tick+300*sim.Second {
		commands[seat] = b.Cmd(w)
		w.Step(commands...)
	}
	if !w.Outcome.Won() {
		return fmt.Errorf("seat %d of %d, left alone at %v, is stuck at %v with the walls %+v",
			seat, len(w.Players), sim.CellOf(from.Player(seat).Pos), sim.CellOf(w.Player(seat).Pos), w.PushWalls)
	}
	return nil
}
