// Package site serves the page and a relay at one address: for "gloomcast serve", and for a desktop game that hosts.
package site

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"gloomcast/internal/page"
	"gloomcast/internal/relay"
)

// Serve runs a relay, with pages at every other path, until ctx ends. Then it tells the relay's clients so.
func Serve(ctx context.Context, listener net.Listener, pages http.Handler, o relay.Options) error {
	rooms, mux := relay.NewServer(o), http.NewServeMux()
	defer rooms.Close()
	rooms.Mount(mux)
	mux.Handle("/", pages)
	server := http.Server{Handler: mux, ReadHeaderTimeout: time.Minute, IdleTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// A Local is a site on this machine that starts only when it is first wanted.
type Local struct {
	Addresses []string // to listen on; the first that is free is taken
	Release   func() string
	// Page builds the page, which can take a minute. Rooms work meanwhile, and a browser that asks for it waits.
	Page func(context.Context, page.Relay) ([]byte, error)

	url    string
	stop   context.CancelFunc
	served sync.WaitGroup
}

// Host starts the site unless it is running, and returns the URL by which other machines reach it.
func (l *Local) Host() (url string, err error) {
	if l.url != "" {
		return l.url, nil
	}
	var listener net.Listener
	for _, address := range l.Addresses {
		if listener, err = net.Listen("tcp", address); err == nil {
			break
		}
	}
	if err != nil {
		return "", fmt.Errorf("cannot host a game: %w", err)
	}
	ctx, stop := context.WithCancel(context.Background())
	l.url, l.stop = Invitation(Bound(listener)), stop
	build := sync.OnceValue(func() http.Handler { return l.pages(ctx) })
	go build()
	l.served.Go(func() {
		pages := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { build().ServeHTTP(w, r) })
		_ = Serve(ctx, listener, pages, relay.Options{Release: l.Release()}) // its clients say when it cannot be reached
	})
	return l.url, nil
}

func (l *Local) pages(ctx context.Context) http.Handler {
	html, err := l.Page(ctx, page.Relay{Own: true, Page: l.url})
	if err == nil {
		return page.Handler(html)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "The host's game cannot build the page, so join from the desktop game.\n\n"+err.Error(), http.StatusServiceUnavailable)
	})
}

// Close stops the site, if it is running.
func (l *Local) Close() {
	if l.stop != nil {
		l.stop()
		l.served.Wait()
	}
}
