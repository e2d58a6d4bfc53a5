package relay

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"gloomcast/internal/fixed"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

var (
	benchRooms = flag.Int("rooms", 100, "how many rooms of four BenchmarkRooms fills")
	benchFor   = flag.Duration("for", time.Minute, "how long it measures")
)

const asRelay = "GLOOMCAST_TEST_RELAY"

func TestMain(m *testing.M) {
	if os.Getenv(asRelay) != "" {
		runRelay()
		return
	}
	m.Run()
}

// A usage is what a relay's process has used so far.
type usage struct{ resident, in, out, cpu int64 }

// runRelay prints its address, and then its usage for each line that it reads.
func runRelay() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	metered, mux := &meter{Listener: listener}, http.NewServeMux()
	NewServer(Options{Release: testRelease}).Mount(mux)
	go func() { _ = http.Serve(metered, mux) }()
	fmt.Println(listener.Addr())
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var used syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used)
		pages, _ := os.ReadFile("/proc/self/statm")
		fmt.Println(strings.Fields(string(pages))[1], metered.in.Load(), metered.out.Load(), used.Utime.Nano()+used.Stime.Nano())
	}
}

// A meter counts the bytes of a listener's connections.
type meter struct {
	net.Listener
	in, out atomic.Int64
}

type meteredConn struct {
	net.Conn
	of *meter
}

func (m *meter) Accept() (net.Conn, error) {
	conn, err := m.Listener.Accept()
	return meteredConn{conn, m}, err
}

func (c meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.of.in.Add(int64(n))
	return n, err
}

func (c meteredConn) Write(p []byte) (int, error) {
	c.of.out.Add(int64(len(p)))
	return c.Conn.Write(p)
}

// startRelay runs one in a process of its own, so that what it uses can be told from the load's.
func startRelay(b *testing.B) (page string, used func() usage) {
	child := exec.CommandContext(b.Context(), os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), asRelay+"=1"), os.Stderr
	in, _ := child.StdinPipe()
	out, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = child.Wait() })
	if _, err := fmt.Fscanln(out, &page); err != nil {
		b.Fatal(err)
	}
	return "http://" + page + "/", func() (u usage) {
		fmt.Fprintln(in)
		if _, err := fmt.Fscanln(out, &u.resident, &u.in, &u.out, &u.cpu); err != nil {
			b.Fatal(err)
		}
		u.resident *= int64(os.Getpagesize())
		return u
	}
}

// BenchmarkRooms fills a relay with clients that say all that real ones do, but run no game. The delay is from when a
// tick is due to close to when a client has it, so it includes the load's own waits for a processor.
func BenchmarkRooms(b *testing.B) {
	page, used := startRelay(b)
	idle := used()
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	var running sync.WaitGroup
	var measuring atomic.Bool
	drones := make([]drone, *benchRooms*sim.MaxSeats)
	for i := range drones {
		d := &drones[i]
		if err := d.join(ctx, netplay.Link{Page: page, Code: fmt.Sprint(testCode, i/sim.MaxSeats)}, i); err != nil {
			b.Fatal(err)
		}
		running.Go(func() { d.listen(ctx, &measuring) })
	}
	for i := range drones { // once all are in, so that the load does not slow the joining
		running.Go(func() { drones[i].ping(ctx) })
	}
	time.Sleep(3 * time.Second)
	before := used()
	measuring.Store(true)
	time.Sleep(*benchFor)
	after := used()
	stop()
	running.Wait()

	var delays []time.Duration
	for i := range drones {
		if drones[i].lost != nil {
			b.Errorf("client %d was lost: %v", i, drones[i].lost)
		}
		delays = append(delays, drones[i].delays...)
	}
	if slices.Sort(delays); len(delays) == 0 {
		b.Fatal("no tick arrived")
	}
	rooms, seconds := float64(*benchRooms), benchFor.Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(delays[len(delays)/2].Seconds()*1e3, "ms-median-delay")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1e3, "ms-99th-delay")
	b.ReportMetric(float64(len(delays))/float64(len(drones))/seconds, "ticks/s/client")
	b.ReportMetric(float64(after.resident-idle.resident)/1e3/rooms, "kB/room")
	b.ReportMetric(float64(after.in-before.in)/1e3/rooms/seconds, "kB/s-in/room")
	b.ReportMetric(float64(after.out-before.out)/1e3/rooms/seconds, "kB/s-out/room")
	b.ReportMetric(float64(after.cpu-before.cpu)/1e9/seconds, "cores")
}

// A drone is a client whose mouse never rests. It answers each tick that it hears with a command for a later one.
type drone struct {
	conn *websocket.Conn
	seat sim.Seat

	asked         bool
	epoch         time.Duration
	offset, round time.Duration // of the relay's clock from this one, by the ping with the shortest round trip
	delays        []time.Duration
	lost          error
}

// The sizes of a campaign level's start, and of a snapshot of it.
const startSize, snapshotSize = 24 << 10, 18 << 10

func (d *drone) join(ctx context.Context, link netplay.Link, number int) (err error) {
	if d.conn, _, err = websocket.Dial(ctx, link.Socket(), nil); err != nil {
		return err
	}
	d.seat, d.round = sim.Seat(number%sim.MaxSeats), time.Hour
	d.say(helloOf(number, 1))
	_, _, err = d.conn.Read(ctx) // the welcome, so that the seats are taken in order
	return err
}

// ping starts the room's game, if the drone is its host, and then pings as often as a client does.
func (d *drone) ping(ctx context.Context) {
	const every = time.Second / 8
	if time.Sleep(rand.N(every)); d.seat == 0 {
		d.say(wire.Message{Kind: wire.Start, Data: make([]byte, startSize)})
		d.say(wire.Message{Kind: wire.Begin, Round: 1})
	}
	for tick := time.Tick(every); ctx.Err() == nil; <-tick {
		d.say(wire.Message{Kind: wire.Ping, Sent: time.Since(began)})
	}
}

func (d *drone) say(m wire.Message) {
	for _, piece := range encode(&m) {
		_ = d.conn.Write(context.Background(), websocket.MessageBinary, piece) // reading finds any fault
	}
}

func (d *drone) listen(ctx context.Context, measuring *atomic.Bool) {
	context.AfterFunc(ctx, func() { _ = d.conn.CloseNow() })
	var m wire.Message
	for {
		_, data, err := d.conn.Read(context.Background())
		if err != nil {
			if ctx.Err() == nil {
				d.lost = err
			}
			return
		}
		if m.Read(data) == nil { // it has no use for the start, which comes in pieces
			d.hear(&m, time.Since(began), measuring.Load())
		}
	}
}

func (d *drone) hear(m *wire.Message, now time.Duration, measuring bool) {
	switch m.Kind {
	case wire.Roster:
		d.epoch = m.Room.Epoch
	case wire.Ask:
		d.asked = true
	case wire.Ping:
		if round := now - m.Sent; round < d.round {
			d.offset, d.round = m.Heard-m.Sent-round/2, round
		}
	case wire.Ticks:
		for tick := m.Tick; tick < m.Tick+sim.Ticks(len(m.Commands)/sim.MaxSeats); tick++ {
			if d.play(tick + 1); measuring {
				d.delays = append(d.delays, now+d.offset-d.epoch-wire.TimeOf(tick))
			}
		}
	}
}

func (d *drone) play(closed sim.Ticks) {
	const ahead = 10
	var commands [sim.MaxSeats]sim.Cmd
	commands[d.seat] = sim.Cmd{Move: fixed.One, Run: true, Turn: fixed.Turn(rand.IntN(400) - 200), Pitch: fixed.Length(rand.IntN(4000))}
	d.say(wire.Message{Kind: wire.Ticks, Round: 1, Tick: closed + ahead, Seats: sim.Seats(0).With(d.seat), Commands: commands[:]})
	if check := (wire.Message{Kind: wire.Check, Round: 1, Tick: closed, Hash: 1 << 63}); closed%wire.CheckEvery == 0 {
		if d.say(check); d.asked {
			check.Kind, check.Data, d.asked = wire.Snapshot, make([]byte, snapshotSize), false
			d.say(check)
		}
	}
}
