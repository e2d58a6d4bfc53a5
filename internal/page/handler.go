package page

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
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
