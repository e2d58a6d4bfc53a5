package relay

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

const (
	testRelease = "test"
	testCode    = "TheRoomsOnlySecret"
)

// A bench is a hub on a simulated clock, whose clients a test speaks for.
type bench struct {
	*testing.T
	hub     *Hub
	log     bytes.Buffer
	callers []*caller
}

// A caller is a client that keeps all that it is sent.
type caller struct {
	*Session
	joiner wire.Joiner
	heard  []wire.Message
	closed bool
	silent bool
}

func (c *caller) Send(data []byte) {
	var m wire.Message
	if whole, err := c.joiner.Add(data); whole != nil || err != nil {
		if c.closed || m.Read(whole) != nil {
			panic(fmt.Sprintf("the relay sent %q, to a line of which closed is %v", data, c.closed))
		}
		c.heard = append(c.heard, m)
	}
}

func (c *caller) Close() { c.closed = true }

func (c *caller) say(m wire.Message) {
	for _, piece := range encode(&m) {
		c.Receive(c.hub.now, piece)
	}
}

func (c *caller) last(k wire.Kind) (m wire.Message) {
	for _, heard := range c.heard {
		if heard.Kind == k {
			m = heard
		}
	}
	return m
}

func newBench(t *testing.T, adjust func(*Limits)) *bench {
	b, limits := &bench{T: t}, DefaultLimits()
	adjust(&limits)
	b.hub = NewHub(testRelease, limits, slog.New(slog.NewTextHandler(&b.log, nil)))
	return b
}

func asItIs(*Limits) {}

func tokenOf(n int) string { return fmt.Sprintf("token%011d", n) }

func helloOf(n, players int) wire.Message {
	return wire.Message{Kind: wire.Hello, Release: testRelease, Token: tokenOf(n), Make: true, Names: make([]string, players)}
}

func (b *bench) dial(code string) *caller {
	c := new(caller)
	c.Session, b.callers = b.hub.Connect(b.hub.now, code, c), append(b.callers, c)
	return c
}

func (b *bench) join(code string, players int) *caller {
	c := b.dial(code)
	c.say(helloOf(len(b.callers), players))
	return c
}

// play returns the host of a round that has begun.
func (b *bench) play() *caller {
	host := b.join(testCode, 1)
	host.say(wire.Message{Kind: wire.Start, Data: []byte("a game")})
	host.say(wire.Message{Kind: wire.Begin, Round: 1})
	return host
}

func (b *bench) wait(d time.Duration) {
	for end := b.hub.now + d; b.hub.now < end; {
		b.hub.Advance(b.hub.now + time.Second/4)
		for _, c := range b.callers {
			if !c.silent && c.member != nil {
				c.say(wire.Message{Kind: wire.Ping})
			}
		}
	}
}

func (b *bench) refused(c *caller, want wire.Reason, words string) {
	b.Helper()
	if got := c.last(wire.Refused); got.Reason != want || !strings.Contains(got.Text, words) || c.closed != (want != 0) {
		b.Errorf("got refusal %d, %q, and closed is %v; want %d, with %q", got.Reason, got.Text, c.closed, want, words)
	}
}

func (b *bench) welcome(c *caller) {
	b.Helper()
	b.refused(c, 0, "")
}

func (b *bench) holds(rooms, lines int) {
	b.Helper()
	if r, l := b.hub.Count(); r != rooms || l != lines {
		b.Errorf("there are %d rooms and %d lines, want %d and %d", r, l, rooms, lines)
	}
}

func TestEveryRefusalHasWordsThatFitTheWire(t *testing.T) {
	limits := DefaultLimits()
	for r := wire.OtherRelease; r <= wire.Stopped; r++ {
		var got wire.Message
		text := limits.refusal(r).Text
		if err := got.Read(encode(&wire.Message{Kind: wire.Refused, Text: text})[0]); text == "" || err != nil {
			t.Errorf("reason %d is %q: %v", r, text, err)
		}
	}
}

func TestLimitOfRooms(t *testing.T) {
	b := newBench(t, func(l *Limits) { l.Rooms = 2 })
	b.welcome(b.join(testCode+"1", 1))
	b.welcome(b.join(testCode+"2", 1))
	b.refused(b.join(testCode+"3", 1), wire.TooManyRooms, "limit of 2 rooms")
	b.welcome(b.join(testCode+"2", 1))
}

func TestLimitsOfSeatsAndWatchers(t *testing.T) {
	b := newBench(t, func(l *Limits) { l.Watchers = 1 })
	b.refused(b.join(testCode, 5), wire.TooManySeats, "four seats")
	host := b.join(testCode, 4)
	b.welcome(b.join(testCode, 1))
	b.refused(b.join(testCode, 1), wire.RoomFull, "limit of 1 watchers")
	host.say(wire.Message{Kind: wire.Sit, Names: make([]string, 5)})
	b.refused(host, wire.TooManySeats, "four seats")
}

func TestLimitOfSize(t *testing.T) {
	b := newBench(t, asItIs)
	one, pieces, note, stranger := b.join(testCode, 1), b.join(testCode, 1), b.join(testCode, 1), b.dial(testCode)
	one.Receive(0, make([]byte, wire.MaxMessage+1))
	pieces.say(wire.Message{Kind: wire.Start, Data: make([]byte, wire.MaxWhole+2*wire.MaxMessage)})
	stranger.say(wire.Message{Kind: wire.Start, Data: make([]byte, 2*wire.MaxMessage)})
	note.say(wire.Message{Kind: wire.Note, Data: make([]byte, wire.MaxNote+1)})
	for _, c := range []*caller{one, pieces, stranger, note} {
		b.refused(c, wire.TooLarge, "limit of size")
	}
}

func TestLimitsOfRate(t *testing.T) {
	b := newBench(t, asItIs)
	host, chatty := b.join(testCode, 1), b.join(testCode, 1)
	for range 10*b.hub.limits.Messages + 1 {
		chatty.say(wire.Message{Kind: wire.Ping})
	}
	b.refused(chatty, wire.TooFast, "in a second")
	for round := range int32(3) {
		b.welcome(host)
		host.say(wire.Message{Kind: wire.Start, Round: round, Data: make([]byte, 5<<20)})
	}
	b.refused(host, wire.TooFast, "in a second")
}

func TestLimitOfNotes(t *testing.T) {
	b := newBench(t, func(l *Limits) { l.Notes = 8 })
	host, chatty := b.join(testCode, 1), b.join(testCode, 1)
	for range 8 {
		chatty.say(wire.Message{Kind: wire.Note})
	}
	host.say(wire.Message{Kind: wire.Note})
	b.refused(chatty, wire.TooManyNotes, "8 notes")
	b.welcome(host)
}

func TestLimitOfTheLog(t *testing.T) {
	b := newBench(t, func(l *Limits) { l.Log = 10 * leastPage })
	host := b.play()
	for range 120 { // while there are snapshots, the oldest ticks go
		b.wait(time.Second)
		check := wire.Message{Kind: wire.Check, Round: 1, Tick: host.room.round.log.end() / sim.Second * sim.Second, Hash: 7}
		host.say(check)
		check.Kind, check.Data = wire.Snapshot, []byte("a world")
		host.say(check)
	}
	late := b.join(testCode, 1)
	if from := late.last(wire.Snapshot).Tick; from < 80*sim.Second || host.room.round.log.first == 0 {
		t.Errorf("the snapshot is of tick %d, and the log starts at %d", from, host.room.round.log.first)
	}
	b.welcome(host)
	b.wait(time.Minute)
	b.refused(host, wire.LogFull, "longer than the relay can keep")
	b.holds(0, 0)
}

func TestLimitOfMemory(t *testing.T) {
	b := newBench(t, func(l *Limits) { l.Memory = 1 << 20 })
	small, large := b.play(), b.join(testCode+"2", 1)
	large.say(wire.Message{Kind: wire.Start, Data: make([]byte, 1<<20)})
	b.wait(time.Second)
	b.refused(large, wire.NoMemory, "no memory")
	b.welcome(small)
}

func TestAnotherReleaseIsToldSoHoweverItsHelloGoesOn(t *testing.T) {
	b := newBench(t, asItIs)
	c := b.dial(testCode)
	c.Receive(0, []byte("\x01\x05later, and unlike any hello of today"))
	b.refused(c, wire.OtherRelease, "another release")
}

func TestEmptyRoomsAndMuteLinesAreFreed(t *testing.T) {
	b := newBench(t, asItIs)
	b.dial(testCode)
	b.join(testCode+"left", 1).say(wire.Message{Kind: wire.Leave})
	dropped := b.play()
	b.wait(time.Second)
	dropped.Session.Close()
	tick := dropped.room.round.tick
	b.wait(keepRoom - time.Second)
	b.holds(1, 0)
	if dropped.room.round.tick != tick {
		t.Error("ticks were closed with nobody there")
	}
	b.wait(2 * time.Second)
	b.holds(0, 0)
}

func TestNobodyGivesAnothersCommands(t *testing.T) {
	b := newBench(t, asItIs)
	host, guest := b.play(), b.join(testCode, 1)
	guest.say(wire.Message{Kind: wire.Ticks, Round: 1, Seats: 0b1111, Commands: []sim.Cmd{{Slot: 1}, {Slot: 2}, {Slot: 3}, {Slot: 4}}})
	b.wait(runUp)
	want := [...]sim.Cmd{{Away: true}, {Slot: 2}, {Away: true}, {Away: true}}
	if got := host.last(wire.Ticks).Commands; len(got) != len(want) || [4]sim.Cmd(got) != want {
		t.Errorf("the first tick is %+v", got)
	}
}

func TestWatchersCannotOutvoteThePlayers(t *testing.T) {
	b := newBench(t, asItIs)
	host := b.play()
	b.wait(runUp + time.Second)
	for range 3 {
		b.join(testCode, 0).say(wire.Message{Kind: wire.Check, Round: 1, Tick: sim.Second, Hash: 666})
	}
	host.say(wire.Message{Kind: wire.Check, Round: 1, Tick: sim.Second, Hash: 7})
	b.wait(time.Second)
	if got := host.last(wire.Check).Hash; got != 7 {
		t.Errorf("the verdict is %d", got)
	}
}

func TestASilentClientIsSentNothingUntilItSpeaks(t *testing.T) {
	b := newBench(t, asItIs)
	host, hidden := b.play(), b.join(testCode, 1)
	hidden.silent = true
	b.wait(dozeAfter + time.Second)
	before := len(hidden.heard)
	b.wait(time.Minute)
	after := len(hidden.heard)
	hidden.say(wire.Message{Kind: wire.Ping})
	got := hidden.last(wire.Ticks)
	if after != before || got.Tick+sim.Ticks(len(got.Commands)/sim.MaxSeats) != host.room.round.log.end() {
		t.Errorf("it was sent %d messages meanwhile, and then ticks from %d", after-before, got.Tick)
	}
}

func TestTheLogHasNoCodeOrToken(t *testing.T) {
	b := newBench(t, asItIs)
	b.play()
	b.join(testCode, 5)
	b.hub.Stop()
	if log := b.log.String(); !strings.Contains(log, "room made") || strings.Contains(log, testCode) || strings.Contains(log, tokenOf(1)) {
		t.Errorf("the log is\n%s", log)
	}
}

// babble has some clients send each line of a script, and holds that another room's game is none the worse.
func babble(t *testing.T, script [][]byte) {
	b := newBench(t, func(l *Limits) { l.Watchers = 1 })
	bystander := b.join(testCode+"2", 1)
	callers := [...]*caller{b.play(), b.join(testCode, 2), b.join(testCode, 2), b.join(testCode, 0)}
	for _, line := range script {
		if len(line) == 0 {
			b.hub.Advance(b.hub.now + time.Second)
			continue
		}
		who := int(line[0]) % len(callers)
		if callers[who].closed || line[0] > 250 {
			callers[who] = b.dial(testCode)
			callers[who].say(helloOf(who+2, 1))
		}
		callers[who].Receive(b.hub.now, line[1:])
	}
	b.welcome(bystander)
}

// chatter returns messages that are well formed, but make no sense together.
func chatter(seed uint64) (script [][]byte) {
	dice := rand.New(rand.NewPCG(seed, 0))
	for i := range 400 {
		m := wire.Message{
			Kind: wire.Start + wire.Kind(dice.IntN(int(wire.Leave-wire.Start)+1)), Round: dice.Int32N(3), Count: dice.Int32N(6),
			Tick: sim.Ticks(i/4+dice.IntN(2)) * sim.Second, Hash: dice.Uint64N(2), Member: wire.Member(dice.IntN(8)),
			Seats: sim.Seats(dice.IntN(16)), Commands: []sim.Cmd{{Turn: fixed.Turn(i)}, {}, {}, {}}, Data: make([]byte, dice.IntN(2)),
			Names: make([]string, dice.IntN(5)), Watch: dice.IntN(4) == 0, Whole: dice.IntN(2) == 0,
		}
		if script = append(script, m.Append([]byte{byte(dice.Uint32())})); i%4 == 3 {
			script = append(script, nil)
		}
	}
	return script
}

func FuzzHub(f *testing.F) {
	const separator = "\xff\xfe"
	for seed := range uint64(8) {
		f.Add(bytes.Join(chatter(seed), []byte(separator)))
	}
	f.Fuzz(func(t *testing.T, data []byte) { babble(t, bytes.Split(data, []byte(separator))) })
}
