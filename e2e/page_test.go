package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const pageLimit = 3_000_000 // bytes

func TestPageIsSmall(t *testing.T) {
	info, err := os.Stat(export(t))
	check(t, err)
	if info.Size() > pageLimit {
		t.Errorf("the page is %d bytes, and the limit is %d", info.Size(), pageLimit)
	}
}

// serve runs the server on loopback until the test ends, and returns its URL.
func serve(t *testing.T, args ...string) string {
	t.Helper()
	server := gloomcast(t, append([]string{"serve", "--addr", "127.0.0.1:0", "--no-open"}, args...)...)
	stdout, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // it is killed as the test ends
	address, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	return strings.TrimSpace(address)
}

func TestServedLevelIsRefusedToAnotherHost(t *testing.T) {
	address := serve(t, trial, "--watch")
	for _, path := range []string{"", "level"} {
		for host, want := range map[string]int{"localhost": http.StatusOK, "site.example": http.StatusForbidden} {
			request, err := http.NewRequest(http.MethodGet, address+path, nil)
			check(t, err)
			request.Host = host
			response, err := http.DefaultClient.Do(request)
			check(t, err)
			response.Body.Close()
			if response.StatusCode != want {
				t.Errorf("/%s as %s has status %d, want %d", path, host, response.StatusCode, want)
			}
		}
	}
}

func TestServedPageStartsAndAddsOneGlobal(t *testing.T) {
	p := newBrowser(t)
	p.prepare("const ownGlobals = new Set(Object.keys(window))")
	p.visit(serve(t))
	p.awaitTitle()
	p.screenshot("title")
	added := evaluate[[]string](p, "Object.keys(window).filter((name) => !ownGlobals.has(name))")
	if !slices.Equal(added, []string{"gloomcast"}) {
		t.Errorf("the page adds the globals %v, want only gloomcast", added)
	}
}

func TestLevelNameStaysText(t *testing.T) {
	const name = `</title><script>console.error("ran")</script> & "é"`
	path := filepath.Join(t.TempDir(), "a&b.toml")
	check(t, os.WriteFile(path, fmt.Appendf(nil, "format = 1\nname = %q\nmap = '''\n####\n#PE#\n####\n'''", name), 0o666))
	p := newBrowser(t).open(export(t, path))
	if title := evaluate[string](p, "document.title"); !strings.HasPrefix(title, name) {
		t.Errorf("the page's title is %q, want the level's name", title)
	}
	p.play()
}

func TestBenchDrawsAFullSizeViewAndLeavesTheGameAlone(t *testing.T) {
	p := newBrowser(t).open(export(t))
	got := evaluate[[]float64](p, `gloomcast.bench({
		level: '#####\n#P.g#\n#..E#\n#####', width: 160, height: 100, at: [[1.5, 1.5], [2.5, 2.5]],
	}).then(({ ms, image }) => [ms, image.width, image.height, new Set(new Uint32Array(image.data.buffer)).size])`)
	if ms, w, h, colors := got[0], got[1], got[2], got[3]; ms <= 0 || w != 160 || h != 100 || colors < 100 {
		t.Errorf("got %v ms and a view of %vx%v in %v colours", ms, w, h, colors)
	}
	for _, job := range []string{
		`{level: '#P', width: 160, height: 100}`,
		`{level: '####\n#PE#\n####', width: 1e6, height: 1e6}`,
		`{level: '####\n#PE#\n####', width: 160, height: 100, at: [[NaN, 1]]}`,
		`{level: '####\n#PE#\n####', width: 160, height: 100, at: [[1.5]]}`,
		`{}`,
	} {
		if evaluate[string](p, "gloomcast.bench("+job+").then(() => '', (error) => error.message)") == "" {
			t.Errorf("bench(%s) was not refused", job)
		}
	}
	if s := p.state(); s.Screen != "title" {
		t.Errorf("the screen is %q after a benchmark, want the title", s.Screen)
	}
}

func TestPageSaysWhyItCannotStart(t *testing.T) {
	path := export(t)
	html, err := os.ReadFile(path)
	check(t, err)
	edited := func(old, with string) string {
		path := filepath.Join(t.TempDir(), "edited.html")
		check(t, os.WriteFile(path, bytes.Replace(html, []byte(old), []byte(with), 1), 0o666))
		return fileURL(path)
	}
	p := newBrowser(t)
	p.visit(edited(" 'unsafe-eval'", ""))
	p.awaitText("reason", "needs webassembly")
	p.screenshot("forbidden")
	p.visit(edited(`id="program" type="application/octet-stream">`, `id="program" type="application/octet-stream">!!!!!`))
	p.awaitText("reason", "damaged")
	p.takeComplaints() // the browser has its own words for both
}

func TestPageSaysWhenTheGamePanics(t *testing.T) {
	p := newBrowser(t)
	// Asking for a negative length of sound fails a bounds check in Go.
	p.prepare(`{
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => {
			const result = await instantiate(...args);
			window.causePanic = () => result.instance.exports.mix(-1);
			return result;
		};
	}`)
	p.open(export(t))
	evaluate[bool](p, "causePanic(), true")
	p.awaitText("reason", "has stopped")
	p.awaitText("detail", "panic: ")
	p.awaitTrue("document.getElementById('notice').checkVisibility()")
	p.screenshot("panic")
}
