package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/coder/websocket"

	"gloomcast/internal/content"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/relay"
	"gloomcast/internal/relay/relaytest"
	runs "gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// An oldRoom is a room on a simulated clock, so that it can be aged quickly, with a real WebSocket for one visitor.
type oldRoom struct {
	sync.Mutex
	net  *relaytest.Net
	host *netplay.Client
}

func (r *oldRoom) advance(dt time.Duration) {
	r.net.Advance(dt)
	r.host.Update(r.net.Now)
}

// ageRoom has three bots fight each other and a campaign level's enemies for some ticks.
func ageRoom(t testing.TB, age sim.Ticks) *oldRoom {
	r := &oldRoom{net: relaytest.New(1, relay.DefaultLimits(), nil)}
	r.host = netplay.Join(r.net.Node(0, 0), netplay.Link{Code: netplay.NewCode()}, netplay.Options{Make: true})
	for !r.host.Hosting() {
		r.advance(wire.TimeOf(1))
	}
	brawl := runs.New(runs.Campaign, 4, 1, time.Unix(1, 0))
	brawl.Terms = sim.Terms{Mode: sim.Deathmatch, WithEnemies: true}
	w, err := brawl.World(content.Normal, make([]sim.Loadout, sim.MaxSeats)...)
	check(t, err)
	r.host.Fill(3)
	check(t, r.host.Start(&save.Game{Summary: save.Summary{Run: save.Run(brawl)}, World: w}))
	for r.host.World == nil || r.host.World.Tick < age {
		r.advance(wire.TimeOf(1))
		check(t, r.host.Err)
	}
	return r
}

// ServeHTTP joins a visitor's line to the room, whose clock then runs in real time.
func (r *oldRoom) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	conn, err := websocket.Accept(w, request, &websocket.AcceptOptions{InsecureSkipVerify: true}) // the page is a file
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancel(request.Context())
	defer cancel()
	line := r.net.Node(0, 0).Dial(r.host.Link)
	go func() {
		defer cancel()
		for _, data, err := conn.Read(ctx); err == nil; _, data, err = conn.Read(ctx) {
			if m := new(wire.Message); m.Read(data) == nil && m.Kind == wire.Hello {
				m.Release = relaytest.Release
				data = m.Append(nil)
			}
			r.Lock()
			line.Send(data)
			r.Unlock()
		}
	}()
	for last := time.Now(); ctx.Err() == nil; time.Sleep(4 * time.Millisecond) {
		r.Lock()
		dt := time.Since(last)
		last = last.Add(dt)
		r.advance(dt)
		for data, _ := line.Receive(); data != nil; data, _ = line.Receive() {
			_ = conn.Write(ctx, websocket.MessageBinary, data) // the reader notices a line that has ended
		}
		r.Unlock()
	}
}

// threadTime returns the processor time that the page's thread has used.
func (p *tab) threadTime() float64 {
	for _, metric := range command(p, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == "ThreadTime" {
			return metric.Value
		}
	}
	p.t.Fatal("Chromium does not give the thread's time")
	return 0
}

// BenchmarkLateJoin times a page from its player's giving a name to its having caught up, and to its playing. It joins
// after twenty minutes, and late in the half minute between two snapshots. The level bakes in the same frames.
func BenchmarkLateJoin(b *testing.B) {
	const age = (20*60 + 28) * sim.Second
	room := ageRoom(b, age)
	server := httptest.NewServer(room)
	b.Cleanup(server.Close)
	p := newBrowser(b)
	p.visit(fileURL(export(b, "--relay", server.URL)) + netplay.Link{Code: room.host.Link.Code}.String())
	p.awaitTrue("'gloomcast' in window")
	p.awaitScreen("text")
	p.awaitFrames()
	command(p, performance.Enable, performance.EnableParams{})
	start, used := time.Now(), p.threadTime()
	report := func(what string) {
		b.ReportMetric(time.Since(start).Seconds(), fmt.Sprint("s-to-", what))
		b.ReportMetric(p.threadTime()-used, fmt.Sprint("cpu-s-to-", what))
	}
	p.tap("Enter")
	p.await("the present", func(s state) bool { return s.Tick >= int(age-sim.Second) })
	report("catch-up")
	p.awaitScreen("playing")
	report("play")
	p.screenshot("joined")
}
