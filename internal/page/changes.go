package page

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
)

// ChangesPath is where a page whose level is watched expects [Changes].
const ChangesPath = "/level"

// Changes sends a page each version of its level's file, as server-sent events, until the page goes away.
func Changes(versions func(context.Context) <-chan []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.Header().Set("Cache-Control", "no-store")
		for next := versions(r.Context()); http.NewResponseController(w).Flush() == nil; {
			select {
			case <-r.Context().Done():
				return
			case data := <-next:
				fmt.Fprintf(w, "data: %s\n\n", base64.StdEncoding.EncodeToString(data))
			}
		}
	})
}
