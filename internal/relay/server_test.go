package relay

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// serve starts a relay on a loopback port, and returns the link of a room there.
func serve(t *testing.T, o Options) (*Server, netplay.Link) {
	o.Release = testRelease
	s, mux := NewServer(o), http.NewServeMux()
	s.Mount(mux)
	web := httptest.NewServer(mux)
	t.Cleanup(web.Close)
	t.Cleanup(s.Close)
	return s, netplay.Link{Page: web.URL + "/", Code: testCode}
}

func joinBySocket(t *testing.T, l netplay.Link, makes bool) *netplay.Client {
	c := netplay.Join(&Dialer{Release: func() string { return testRelease }}, l, netplay.Options{Names: []string{"Bot"}, Make: makes})
	t.Cleanup(c.Leave)
	return c
}

var began = time.Now()

// until runs clients in real time until something is so of each.
func until(t *testing.T, what string, holds func(*netplay.Client) bool, clients ...*netplay.Client) {
	t.Helper()
	for deadline, done := time.Now().Add(time.Minute), false; !done; time.Sleep(5 * time.Millisecond) {
		done = true
		for _, c := range clients {
			c.Update(time.Since(began))
			if done = holds(c) && done; time.Now().After(deadline) {
				t.Fatalf("%s took a minute; a client has status %d and %v", what, c.Status, c.Err)
			}
		}
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s took a minute", what)
		}
	}
}

func joined(c *netplay.Client) bool { return c.Status == netplay.Joined }
func gone(c *netplay.Client) bool   { return c.Status == netplay.Gone }

func TestBotsFinishALevelOverRealSockets(t *testing.T) {
	t.Parallel()
	s, link := serve(t, Options{})
	l, err := level.Parse("short.txt", []byte("######\n#....#\n#P...X\n#....#\n######"))
	if err != nil {
		t.Fatal(err)
	}
	host := joinBySocket(t, link, true)
	until(t, "making the room", joined, host)
	clients := []*netplay.Client{host, joinBySocket(t, link, false), joinBySocket(t, link, false), joinBySocket(t, link, false)}
	until(t, "joining", joined, clients...)
	if err := host.Start(&save.Game{World: sim.New(l, sim.Options{Difficulty: content.Normal})}); err != nil {
		t.Fatal(err)
	}
	until(t, "the level", func(c *netplay.Client) bool {
		if seat, _ := c.Seat(0); c.World != nil && c.Sources == nil {
			c.Sources = []match.Source{match.Bot(c.World, bot.Options{Seat: seat})}
		}
		return c.Settled()
	}, clients...)
	for _, c := range clients {
		if w := c.Confirmed(); !w.Outcome.Won() || w.Hash() != host.Confirmed().Hash() {
			t.Errorf("a client's outcome is %v, with hash %x", w.Outcome, w.Hash())
		}
	}
	if got := get(t, link.Page+"health"); got != `{"status":"ok","release":"test","rooms":1,"clients":4}`+"\n" {
		t.Errorf("its health is %s", got)
	}
	s.Close()
	if until(t, "hearing of the end", gone, clients...); host.Err.Error() != "the relay has stopped" {
		t.Errorf("got %v", host.Err)
	}
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestOnlyKnownOriginsAreAdmitted(t *testing.T) {
	allowed, _ := ParseOrigin("HTTPS://Friend.example:443/")
	_, link := serve(t, Options{Origins: []string{allowed}})
	for origin, admitted := range map[string]bool{
		"": true, strings.TrimSuffix(link.Page, "/"): true, "https://friend.example": true,
		"http://friend.example": false, "https://friend.example.evil.example": false, "null": false, "http://127.0.0.1:1": false,
	} {
		conn, response, err := websocket.Dial(t.Context(), link.Socket(), &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if err == nil {
			_ = conn.CloseNow()
		}
		if admitted != (err == nil) || !admitted && response.StatusCode != http.StatusForbidden {
			t.Errorf("%q: got %v", origin, err)
		}
	}
	for _, text := range []string{"", "example.com", "*", "https://*.example.com", "https://example.com/game", "ftp://example.com"} {
		if _, err := ParseOrigin(text); err == nil {
			t.Errorf("%q is taken for an origin", text)
		}
	}
}

func TestAShortCodeIsRefusedInWordsThatLeaveItOut(t *testing.T) {
	_, link := serve(t, Options{})
	link.Code = "tooshort"
	line := new(Dialer).Dial(link)
	var err error
	eventually(t, "the refusal", func() bool {
		_, err = line.Receive()
		return err != nil
	})
	if !strings.Contains(err.Error(), "16 to 64 letters") || strings.Contains(err.Error(), link.Code) {
		t.Errorf("got %v", err)
	}
}

func dialRaw(t *testing.T, link netplay.Link) *websocket.Conn {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), link.Socket(), nil)
	if err == nil {
		t.Cleanup(func() { _ = conn.CloseNow() })
		err = conn.Write(t.Context(), websocket.MessageBinary, new(helloOf(1, 1)).Append(nil))
	}
	if err != nil {
		t.Fatal(err)
	}
	return conn
}

func TestAnOversizeMessageIsRefusedInWords(t *testing.T) {
	_, link := serve(t, Options{})
	conn := dialRaw(t, link)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	err := conn.Write(ctx, websocket.MessageBinary, make([]byte, 1<<20))
	var m wire.Message
	for data := []byte(nil); err == nil && m.Kind != wire.Refused; {
		if _, data, err = conn.Read(ctx); err == nil {
			err = m.Read(data)
		}
	}
	if m.Reason != wire.TooLarge {
		t.Errorf("got %q and %v", m.Text, err)
	}
}

func TestAClientThatDoesNotReadIsDropped(t *testing.T) {
	t.Parallel()
	s, link := serve(t, Options{Patience: 200 * time.Millisecond})
	dialRaw(t, link)
	eventually(t, "dropping it", func() (dropped bool) {
		s.locked(func(time.Duration) {
			rooms, lines := s.hub.Count()
			dropped = rooms == 1 && lines == 0
		})
		return dropped
	})
}

func TestNoMoreIsQueuedForALineThanItsLimit(t *testing.T) {
	o := newOutbox()
	for range 2 * maxQueued {
		o.Send([]byte{1})
	}
	if <-o.overflowed; len(o.queue) > 0 {
		t.Errorf("%d messages are still held", len(o.queue))
	}
}

func TestLimitOfLines(t *testing.T) {
	limits := DefaultLimits()
	limits.Rooms, limits.Watchers = 1, 0
	_, link := serve(t, Options{Limits: limits})
	eventually(t, "filling the relay", func() bool {
		conn, response, err := websocket.Dial(t.Context(), link.Socket(), nil)
		if err == nil {
			t.Cleanup(func() { _ = conn.CloseNow() })
		}
		return response != nil && response.StatusCode == http.StatusServiceUnavailable
	})
}

func TestOnlyARelayOnAHomeNetworkIsDialledWithoutAProxy(t *testing.T) {
	for page, direct := range map[string]bool{"http://192.168.1.5:8420/": true, "https://example.com/": false, "http://192.0.2.5/": false} {
		if got := clientFor(netplay.Link{Page: page}) != http.DefaultClient; got != direct {
			t.Errorf("%s is dialled directly: %v", page, got)
		}
	}
}
