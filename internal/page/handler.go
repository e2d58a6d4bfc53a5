package page

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

// Handler serves a page at the root, and nothing else.
func Handler(html []byte) http.Handler {
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256(html))
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		// The browser must ask each time, for the next server at this address may have another level.
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, "gloomcast.html", time.Time{}, bytes.NewReader(html))
	})
	return mux
}

// LocalOnly refuses a request that calls this machine anything but localhost or a loopback address. Listening on
// loopback is not enough: any site that the user visits can point its own name there, and then read the answers.
func LocalOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		address, _ := netip.ParseAddr(name) // a name gives the zero address
		if !address.IsLoopback() && !strings.HasSuffix("."+name, ".localhost") {
			http.Error(w, "This level is served only as localhost. To share it, serve it with --addr 0.0.0.0:PORT.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
