package netplay_test

import (
	"fmt"
	"testing"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay"
	"gloomcast/internal/relay"
	"gloomcast/internal/relay/relaytest"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

const (
	trip   = 150 * time.Millisecond
	jitter = 30 * time.Millisecond
	frame  = time.Second / 60
)

var room = netplay.Link{Page: "http://relay.test/", Code: "0123456789abcdef"}

// A party is some clients in one room of a simulated relay.
type party struct {
	*testing.T
	net    *relaytest.Net
	guests []*guest
}

// A guest is a machine with a client, whose players are bots unless a test gives it other sources.
type guest struct {
	*netplay.Client
	node   *relaytest.Node
	names  []string
	clock  time.Duration // how far its own is from the relay's
	hidden bool
	source func(w *sim.World, s sim.Seat) match.Source
	round  int32
	shown  []sim.Event
}

func newParty(t *testing.T, seed uint64) *party {
	return &party{T: t, net: relaytest.New(seed, relay.DefaultLimits(), nil)}
}

func botSource(w *sim.World, s sim.Seat) match.Source {
	return match.Bot(w, bot.Options{Seat: s, Seed: int64(s)})
}

func holding(c *sim.Cmd) func(*sim.World, sim.Seat) match.Source {
	return func(*sim.World, sim.Seat) match.Source {
		return func(*sim.World) (sim.Cmd, bool) { return *c, true }
	}
}

// join adds a guest with so many players, and waits for the relay's answer.
func (p *party) join(players int) *guest {
	p.Helper()
	g := &guest{node: p.net.Node(trip, jitter), clock: time.Duration(len(p.guests)+1) * time.Hour, source: botSource}
	for i := range players {
		g.names = append(g.names, fmt.Sprintf("G%d.%d", len(p.guests), i))
	}
	p.guests = append(p.guests, g)
	p.connect(g)
	return g
}

// connect gives a guest a new client, as loading its page does.
func (p *party) connect(g *guest) {
	p.Helper()
	g.Client, g.round = netplay.Join(g.node, room, netplay.Options{Names: g.names, Make: len(p.guests) == 1}), 0
	p.until("joining", 5*time.Second, func() bool { return g.Status != netplay.Connecting })
}

func (p *party) frame() {
	p.net.Advance(frame)
	for _, g := range p.guests {
		if !g.hidden {
			g.Update(p.net.Now + g.clock)
			g.seatPlayers()
		}
	}
}

func (g *guest) seatPlayers() {
	if g.World == nil || g.source == nil {
		return
	}
	if g.round != g.Round {
		g.round = g.Round
		g.Observers = append(g.Observers, func(events []sim.Event) { g.shown = append(g.shown, events...) })
	}
	for i := len(g.Sources); i < len(g.names); i++ {
		if s, seated := g.Seat(i); seated {
			g.Sources = append(g.Sources, g.source(g.World, s))
		}
	}
}

func (p *party) wait(d time.Duration) {
	for end := p.net.Now + d; p.net.Now < end; {
		p.frame()
	}
}

// until runs frames until something is so, and returns how long that took.
func (p *party) until(what string, limit time.Duration, done func() bool) time.Duration {
	p.Helper()
	start := p.net.Now
	for ; !done(); p.frame() {
		if p.net.Now-start > limit {
			for i, g := range p.guests {
				p.Logf("guest %d: status %d, %v, %v, %+v", i, g.Status, g.Err, g.Unplayable, g.Stats)
			}
			p.Fatalf("%s took over %v", what, limit)
		}
	}
	return p.net.Now - start
}

func (p *party) all(holds func(*guest) bool) func() bool {
	return func() bool {
		for _, g := range p.guests {
			if g.Status != netplay.Gone && !g.hidden && !holds(g) {
				return false
			}
		}
		return true
	}
}

func single(l *level.Level) *save.Game {
	o := sim.Options{Difficulty: content.Normal, Seed: 7, Invulnerable: true, Loadouts: make([]sim.Loadout, sim.MaxSeats)}
	return &save.Game{Summary: save.Summary{Run: save.Run{Mode: run.Single}}, World: sim.New(l, o)}
}

// start has the host start a game, and waits until everybody has it.
func (p *party) start(game *save.Game) {
	p.Helper()
	for _, g := range p.guests {
		if g.Hosting() && g.Status == netplay.Joined && !g.hidden {
			round := g.Round + 1
			if err := g.Start(game); err != nil {
				p.Fatal(err)
			}
			p.until("starting", 2*time.Second, p.all(func(g *guest) bool { return g.Round == round && g.World != nil }))
			return
		}
	}
	p.Fatal("nobody is the host")
}

// finish holds that everybody who is still in the room wins the level, with one hash.
func (p *party) finish() {
	p.Helper()
	p.until("the level", 10*time.Minute, p.all((*guest).Settled))
	hashes := map[uint64]bool{}
	for i, g := range p.guests {
		if g.Status == netplay.Gone || g.hidden {
			continue
		}
		w := g.Confirmed()
		if hashes[w.Hash()] = true; !w.Outcome.Won() || g.World.Hash() != w.Hash() {
			p.Errorf("guest %d: the outcome is %v, and it shows %v", i, w.Outcome, g.World.Outcome)
		}
	}
	if len(hashes) != 1 {
		p.Errorf("there are %d hashes", len(hashes))
	}
}

// inStep waits until everybody has confirmed some more ticks, and holds that they had the same world at the last.
func (p *party) inStep() {
	p.Helper()
	tick, hashes := p.guests[0].World.Tick+2*sim.Second, map[*guest]uint64{}
	for _, g := range p.guests {
		g.Record = func(w *sim.World, _ []sim.Cmd) {
			if w.Tick == tick {
				hashes[g] = w.Hash()
			}
		}
	}
	p.until("comparing", 5*time.Second, p.all(func(g *guest) bool { return hashes[g] != 0 }))
	for _, hash := range hashes {
		is(p.T, "a hash", hash, hashes[p.guests[0]])
	}
}

func is[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func drawn(t *testing.T, grid string) *level.Level {
	t.Helper()
	l, err := level.Parse("drawn.txt", []byte(grid))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// hall has room to walk about in, and nothing happens there.
const hall = `##########
#........#
#.P......#
#........#
#........X
##########`

// gauntlet takes the bots about 20 seconds.
const gauntlet = `##############################
#P....#.........#......#.....#
#.....D....g....D...h..D..g..#
#.....#.........#......#.....#
##########################D###
#......#..........#..........#
#...h..D.....g....D....g.....#
#......#..........#..........#
###D##########################
#........#.........#.........#
#...g....D....g....D....h....X
#........#.........#.........#
##############################`
