// Command inchromium runs a WebAssembly test binary in Chromium, so that tests and benchmarks can meet the engine that
// the game runs on. The binary is optimised as the page's is, and has no files.
//
//	go build -o .cache/bin/ ./e2e/inchromium
//	GOOS=js GOARCH=wasm go test -exec "$PWD/.cache/bin/inchromium" ./internal/raycast
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"

	"github.com/chromedp/chromedp"

	"gloomcast/internal/page/gowasm"
)

//go:embed run.js
var script string

type result struct {
	Output string `json:"output"`
	Status int    `json:"status"`
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: inchromium TEST.wasm [FLAG...]")
	}
	r, err := run(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(r.Output)
	os.Exit(r.Status)
}

func run(argv []string) (result, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return result{}, err
	}
	module, err := os.ReadFile(argv[0])
	if err != nil {
		return result{}, err
	}
	if module, err = gowasm.Optimise(module); err != nil {
		return result{}, err
	}
	server := httptest.NewServer(site(module, strings.TrimSpace(string(root))+"/lib/wasm/wasm_exec.js"))
	defer server.Close()

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	if err := chromedp.Do(ctx, chromedp.Navigate(server.URL)); err != nil {
		return result{}, err
	}
	arguments, err := json.Marshal(argv)
	if err != nil {
		return result{}, err
	}
	call := fmt.Sprintf("import('./run.js').then(({ run }) => run(%s))", arguments)
	return chromedp.Run(ctx, chromedp.Evaluate[result](call, chromedp.EvalAwaitPromise))
}

func site(module []byte, runtime string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/test.wasm", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(module) // a failure shows in the page
	})
	mux.HandleFunc("/wasm_exec.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, runtime) })
	mux.HandleFunc("/run.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, script) // a failure shows in the page
	})
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		// An isolated page has a clock twenty times as fine.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		_, _ = io.WriteString(w, `<!doctype html><script src="wasm_exec.js"></script>`)
	})
	return mux
}
