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
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

func TestThePromiseHoldsForAnyNumberOfPlayers(t *testing.T) {
	tryTogether(t, flat, 0, 6)
	tryTogether(t, tall, 0, 15)
	tryTogether(t, linked, 0, 9)
}

// In each of these, a player who was left where they stood while another went on would be stuck for good.
func TestThePromiseHoldsWhereSplittingUpWouldBreakIt(t *testing.T) {
	for name, c := range map[string]struct{ row, links string }{
		"a door locks": {"#P..0...2..X", `legend = { 0 = { is = "door", shuts = 1 }, 2 = { is = "coins", fires = 1 } }`},
		"a door locks beyond a teleporter": {
			"#P.0.1#2.3.X",
			`legend = { 0 = { is = "door", shuts = 1 }, 1 = { is = "teleporter", to = "2" }, 2 = "mark", 3 = { is = "coins", fires = 1 } }`,
		},
	} {
		l, problems, err := prove.Read("a.toml", []byte("format = 2\nmap = '''\n############\n"+c.row+"\n############'''\n"+c.links))
		if err != nil || problems.Err() != nil {
			t.Fatal(name, err, problems)
		}
		gathered := 0
		for seed := range uint64(8) {
			n, err := splitUpAndFinish(l, seed)
			if gathered += n; err != nil {
				t.Errorf("%s, seed %d: %v", name, seed, err)
			}
		}
		if gathered == 0 {
			t.Errorf("%s, and nobody is ever left behind", name)
		}
	}
}

func tryTogether(t *testing.T, of sort, first, count uint64) {
	t.Helper()
	gathered := 0
	for seed := first; seed < first+count && !t.Failed(); seed++ {
		s, l, _ := grow(seed, of, func(*level.Level) {})
		n, err := splitUpAndFinish(l, seed)
		if gathered += n; err != nil {
			t.Errorf("seed %d: %v\n%v", seed, err, s)
		}
	}
	t.Logf("%d levels, in which players were brought along %d times", count, gathered)
}

// splitUpAndFinish lets two to four walkers loose at once, and then has one seat run ahead to win. After the walk, and
// after each link on the way, a bot in any one seat must win with the others gone. So must bots in all the seats.
// It counts those who are brought along.
func splitUpAndFinish(l *level.Level, seed uint64) (gathered int, err error) {
	seats := 2 + seed%3
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: int64(seed), Invulnerable: true, Loadouts: make([]sim.Loadout, seats)})
	step := func(commands []sim.Cmd) (fired bool) {
		for _, e := range w.Step(commands...) {
			if fired = fired || e.Kind == sim.LinkFired; e.Kind == sim.Gathered {
				gathered++
			}
		}
		return fired
	}
	rompTogether(w, seed, step)
	all := new(sim.World)
	all.CopyFrom(w)
	if match.PlayBot(all, bot.Options{}, all.Tick+300*sim.Second); !all.Outcome.Won() {
		return gathered, fmt.Errorf("%d bots are stuck, the first at %v, with the walls %+v", seats, sim.CellOf(all.Player(0).Pos), all.PushWalls)
	}
	runner, commands := bot.New(w, bot.Options{}), make([]sim.Cmd, seats)
	for fired := true; err == nil && w.Outcome == sim.Playing && w.Tick < all.Tick+30*sim.Second; fired = step(commands) {
		for seat := sim.Seat(0); fired && err == nil && seat < sim.Seat(seats); seat++ {
			err = finishAlone(w, seat)
		}
		commands[0] = runner.Cmd(w)
	}
	return gathered, err
}

// rompTogether runs a walker in each seat, each of which is sometimes away.
func rompTogether(w *sim.World, seed uint64, step func([]sim.Cmd) bool) {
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
		step(commands)
	}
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
