package relay

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

// Where a relay answers.
const (
	Path       = "/relay"
	HealthPath = "/health"
)

// Options say how a server runs.
type Options struct {
	Release string
	Origins []string // of the pages that it admits besides its own, from ParseOrigin
	Limits  Limits   // the zero Limits are DefaultLimits
	Log     *slog.Logger
	// Patience is how long a client may go without reading, give or take a half. Zero is 30 seconds.
	Patience time.Duration
}

// A Server is a hub behind WebSocket.
type Server struct {
	options  Options
	started  time.Time
	arrivals *rate.Limiter
	lines    sync.WaitGroup

	mu               sync.Mutex
	hub              *Hub
	ticking, stopped bool
}

// NewServer returns a server, which does nothing while nobody is connected.
func NewServer(o Options) *Server {
	if o.Limits == (Limits{}) {
		o.Limits = DefaultLimits()
	}
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	if o.Patience == 0 {
		o.Patience = 30 * time.Second
	}
	const arrivalsASecond = 200 // after a burst that fills every seat
	return &Server{
		options: o, started: time.Now(), hub: NewHub(o.Release, o.Limits, o.Log),
		arrivals: rate.NewLimiter(arrivalsASecond, arrivalsASecond+o.Limits.Rooms*sim.MaxSeats),
	}
}

// Mount adds the relay's routes to a mux.
func (s *Server) Mount(mux *http.ServeMux) {
	mux.HandleFunc("GET "+Path, s.serveLine)
	mux.HandleFunc("GET "+HealthPath, s.serveHealth)
}

// Close tells every client that the relay has stopped, and waits a moment for that to be sent.
func (s *Server) Close() {
	s.locked(func(time.Duration) {
		s.stopped = true
		s.hub.Stop()
	})
	waitBriefly(&s.lines)
}

func waitBriefly(group *sync.WaitGroup) {
	done := make(chan struct{})
	go func() {
		group.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(time.Second):
	}
}

// locked uses the hub. One lock serves for all rooms, since nothing that is done under it waits.
func (s *Server) locked(use func(now time.Duration)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	use(time.Since(s.started))
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	health := struct {
		Status  string `json:"status"`
		Release string `json:"release"`
		Rooms   int    `json:"rooms"`
		Clients int    `json:"clients"`
	}{Status: "ok", Release: s.options.Release}
	s.locked(func(time.Duration) { health.Rooms, health.Clients = s.hub.Count() })
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(health) // it fails only if the asker has gone
}

// ParseOrigin returns an origin as a browser writes it. A page that is opened from a disk has the origin "null".
func ParseOrigin(text string) (string, error) {
	if text == "null" {
		return text, nil
	}
	u, err := url.Parse(strings.ToLower(text))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil ||
		strings.TrimSuffix(u.RequestURI(), "/") != "" || u.Fragment != "" || strings.Contains(u.Host, "*") {
		return "", errors.New("want a scheme and a host, such as https://example.com, or null for a page on a disk")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort), nil
}

// admits reports whether a request is from the relay's own page, from one that is allowed, or from no page at all.
func (s *Server) admits(r *http.Request) bool {
	origin := strings.ToLower(r.Header.Get("Origin"))
	_, host, _ := strings.Cut(origin, "://")
	return origin == "" || host != "" && strings.EqualFold(host, r.Host) || slices.Contains(s.options.Origins, origin)
}

// screen returns why a request may not become a line, or 0.
func (s *Server) screen(r *http.Request, code string) (status int, why string) {
	var lines int
	s.locked(func(time.Duration) { _, lines = s.hub.Count() })
	switch l := &s.options.Limits; {
	case !s.admits(r):
		return http.StatusForbidden, "the relay does not admit this page; its owner can, with --allow-origin"
	case !wire.IsCode(code):
		return http.StatusBadRequest, fmt.Sprintf("a room's code is %d to %d letters and digits", wire.MinCode, wire.MaxCode)
	case !s.arrivals.Allow():
		return http.StatusTooManyRequests, "too many are joining the relay at once; try again later"
	case lines > l.Rooms*(sim.MaxSeats+l.Watchers):
		return http.StatusServiceUnavailable, "the relay is at its limit of clients; try again later"
	}
	return 0, ""
}

func (s *Server) serveLine(w http.ResponseWriter, r *http.Request) {
	code := r.URL.Query().Get("room")
	if status, why := s.screen(r, code); status != 0 {
		s.options.Log.Info("request refused", "why", why, "origin", fmt.Sprintf("%.100s", r.Header.Get("Origin")))
		http.Error(w, why, status)
		return
	}
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // admits has checked the origin
	if err != nil {
		return // Accept has answered
	}
	out := newOutbox()
	session := s.connect(code, out)
	if session == nil {
		_ = conn.CloseNow()
		return
	}
	defer s.lines.Done()
	go out.pump(conn)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go s.probe(ctx, conn)
	s.read(conn, session)
	s.locked(func(time.Duration) { session.Close() })
}

// connect returns nil if the server has stopped.
func (s *Server) connect(code string, p Peer) (session *Session) {
	s.locked(func(now time.Duration) {
		if s.stopped {
			return
		}
		s.lines.Add(1)
		if session = s.hub.Connect(now, code, p); !s.ticking {
			s.ticking = true
			go s.tick()
		}
	})
	return session
}

// tick advances the hub for as long as there is anything in it. Rooms start at any time, so it looks several times a tick.
func (s *Server) tick() {
	ticker := time.NewTicker(wire.TimeOf(1) / 4)
	defer ticker.Stop()
	for busy := true; busy; {
		<-ticker.C
		s.locked(func(now time.Duration) {
			s.hub.Advance(now)
			rooms, lines := s.hub.Count()
			busy = rooms+lines > 0
			s.ticking = busy
		})
	}
}

// read passes a line's messages to its session. It takes one byte more than the limit, so that the session can say so.
func (s *Server) read(conn *websocket.Conn, session *Session) {
	conn.SetReadLimit(wire.MaxWhole)
	var message bytes.Buffer
	var limited io.LimitedReader
	for {
		_, r, err := conn.Reader(context.Background())
		if err != nil {
			return
		}
		message.Reset()
		limited = io.LimitedReader{R: r, N: wire.MaxMessage + 1}
		if _, err := message.ReadFrom(&limited); err != nil {
			return
		}
		s.locked(func(now time.Duration) { session.Receive(now, message.Bytes()) })
		if limited.N == 0 {
			_, _ = io.Copy(io.Discard, r) // a line that is closed with bytes unread may lose the refusal
		}
	}
}

// probe ends a line whose client does not read. A browser answers these pings by itself, even for a hidden tab.
func (s *Server) probe(ctx context.Context, conn *websocket.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(s.options.Patience / 2):
		}
		within, cancel := context.WithTimeout(ctx, s.options.Patience)
		err := conn.Ping(within)
		if cancel(); err != nil {
			if ctx.Err() == nil {
				s.options.Log.Info("client dropped", "why", "it does not read")
			}
			_ = conn.CloseNow()
			return
		}
	}
}
