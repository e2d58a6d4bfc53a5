package netplay_test

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"time"

	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// A script is a relay that says its lines whatever it is told. An empty line ends a frame.
type script struct{ lines [][]byte }

func (s *script) Identity() (release, token string) { return "", "" }
func (s *script) Home() (string, error)             { return "", nil }
func (s *script) Dial(netplay.Link) netplay.Line    { return s }
func (s *script) Send([]byte)                       {}
func (s *script) Close()                            {}

func (s *script) Receive() (line []byte, err error) {
	if len(s.lines) > 0 {
		if line, s.lines = s.lines[0], s.lines[1:]; len(line) > 0 {
			return line, nil
		}
	}
	return nil, nil
}

// ravings returns messages that are well formed, but that no relay would send in that order.
func ravings(seed uint64) (lines [][]byte) {
	dice, kinds := rand.New(rand.NewPCG(seed, 0)), []wire.Kind{wire.Ticks, wire.Check, wire.Snapshot, wire.Ping, wire.Roster, wire.Ask}
	for i := range time.Duration(200) {
		m := wire.Message{
			Kind: kinds[dice.IntN(len(kinds))], Round: 1, Tick: sim.Ticks(dice.IntN(3)) * sim.Second,
			Commands: make([]sim.Cmd, sim.MaxSeats*dice.IntN(150)), Data: make([]byte, dice.IntN(9)/8),
			Sent: i * frame / 2, Heard: time.Duration(dice.Int64N(1 << (20 + dice.IntN(30)))),
			Room: wire.Room{Begun: true, Epoch: time.Duration(dice.Int64N(1 << 32))},
		}
		m.Room.Seats[dice.IntN(sim.MaxSeats)] = wire.Person{Member: wire.Member(dice.IntN(2)), Player: dice.Int32N(3), Bot: dice.IntN(3) == 0}
		lines = append(lines, m.Append(nil), nil)
	}
	return lines
}

// FuzzClient holds that nothing a relay says makes a client panic, or hang, or run away from its confirmed world.
func FuzzClient(f *testing.F) {
	const separator = "\xff\xfe"
	l, err := level.Parse("hall.txt", []byte(hall))
	if err != nil {
		f.Fatal(err)
	}
	game, err := single(l).Export()
	if err != nil {
		f.Fatal(err)
	}
	opening := [][]byte{
		new(wire.Message{Kind: wire.Welcome, Member: 1}).Append(nil), new(wire.Message{Kind: wire.Start, Round: 1, Data: game}).Append(nil),
	}
	for seed := range uint64(4) {
		f.Add(bytes.Join(ravings(seed), []byte(separator)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		relay := &script{append(opening[:2:2], bytes.Split(data, []byte(separator))...)}
		c := netplay.Join(relay, room, netplay.Options{Names: []string{"Ada"}})
		for now := frame; len(relay.lines) > 0 && c.Status != netplay.Gone; now += frame {
			if c.Update(now); c.World != nil && !c.CatchingUp() && c.World.Tick > c.Confirmed().Tick+sim.Second {
				t.Fatalf("it shows tick %d, having confirmed %d", c.World.Tick, c.Confirmed().Tick)
			}
			c.Sources = []match.Source{holding(&sim.Cmd{Turn: 1})(nil, 0)}
		}
	})
}
