package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

// The frame's owner cannot reach into it, so a relay on each side carries its questions over.
const (
	outerRelay = `<body style="margin: 0"><script>
		const answers = [];
		const ask = (name) => new Promise((resolve) => {
			answers.push(resolve);
			frames[0].postMessage(name, '*');
		});
		onmessage = ({ data }) => data === 'ready'
			? (window.gloomcast = { state: () => ask('state'), hash: () => ask('hash') })
			: answers.shift()(data);
	</script><iframe sandbox="allow-scripts" src="/game" width="640" height="400" style="border: 0"></iframe>`

	innerRelay = `
		onmessage = ({ data }) => parent.postMessage(data === 'text' ? document.body.innerText : gloomcast[data](), '*');
		const waiting = setInterval(() => {
			if (!window.gloomcast && !document.getElementById('stage').hidden) return;
			clearInterval(waiting);
			parent.postMessage('ready', '*');
		}, 20);`
)

// addScript appends to a page a script that runs before the game's own, and returns the page's path.
func addScript(t testing.TB, path, script string) string {
	t.Helper()
	html, err := os.ReadFile(path)
	check(t, err)
	check(t, os.WriteFile(path, fmt.Appendf(html, "<script>{%s}</script>", script), 0o666))
	return path
}

// openLocked loads a page in a frame that forbids WebAssembly, eval, storage and pointer lock.
func (p *tab) openLocked(path string) *tab {
	p.t.Helper()
	addScript(p.t, path, innerRelay)
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`, outerRelay)
	})
	mux.HandleFunc("/game", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'")
		http.ServeFile(w, r, path)
	})
	server := httptest.NewServer(mux)
	p.t.Cleanup(server.Close)
	// A headless window has no focus to give to a frame in another process.
	command(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.visit(server.URL)
	p.awaitTrue("'gloomcast' in window")
	return p
}

func TestOrdinaryPageInALockedFrameNamesTheOtherBuild(t *testing.T) {
	p := newBrowser(t).openLocked(export(t))
	if !evaluate[bool](p, "ask('text').then((text) => text.includes('gloomcast export --no-wasm'))") {
		t.Errorf("the page says %q", evaluate[string](p, "ask('text')"))
	}
	p.takeComplaints() // of the browser, about the policy
}
