//go:build slow

package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// An installation is the program in a folder of its own, outside the checkout, with its page's cache empty.
type installation struct {
	t   *testing.T
	dir string
	env []string
}

func (i installation) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(i.t.Context(), name, args...)
	cmd.Dir, cmd.Env = i.dir, append(append(os.Environ(), "XDG_CACHE_HOME="+i.t.TempDir()), i.env...)
	return cmd
}

func (i installation) gloomcast(args ...string) *exec.Cmd {
	return i.command(filepath.Join(i.dir, "gloomcast"), args...)
}

// mustWork checks that it says what it is, exports a page that plays, and opens its window.
func (i installation) mustWork() {
	t := i.t
	if version := run(t, i.gloomcast("--version")); !strings.HasPrefix(version, "gloomcast version v") {
		t.Errorf("it calls itself %q, want a version number", version)
	}
	run(t, i.gloomcast("export", "1", "-o", "game.html"))
	p := newBrowser(t).open(filepath.Join(i.dir, "game.html"))
	from := p.play()
	p.hold("KeyW", "the player to walk", func(s state) bool { return s.X > from.X+1 })
	p.visit("about:blank")
	openWindowOf(t, i.gloomcast()).screenshot("title")
}

func TestReleaseArchiveNeedsNoGo(t *testing.T) {
	dist := installation{t: t, dir: t.TempDir()}
	release := exec.CommandContext(t.Context(), "go", "run", "./release", "-o", dist.dir, "linux/"+runtime.GOARCH)
	release.Dir = ".."
	run(t, release)
	name := "gloomcast-linux-" + runtime.GOARCH
	if checked := run(t, dist.command("sha256sum", "--check", "SHA256SUMS")); strings.Count(checked, ": OK") != 9 {
		t.Errorf("want sums of two pages, the site's five files, the archive and the licences; got\n%s", checked)
	}
	run(t, dist.command("tar", "-xzf", name+".tar.gz"))

	unpacked := installation{t: t, dir: filepath.Join(dist.dir, name), env: []string{"PATH=" + t.TempDir()}}
	for _, holder := range []string{"The Go Authors", "hajimehoshi/ebiten", "TOML authors"} {
		run(t, unpacked.command("grep", holder, "LICENSES.txt"))
	}
	run(t, unpacked.gloomcast("export", "--no-wasm", "-o", "no-wasm.html"))
	run(t, unpacked.command("cmp", "no-wasm.html", "../gloomcast-no-wasm.html"))
	unpacked.mustWork()
	mustPlayOffline(t, filepath.Join(dist.dir, "site"))
}

// mustPlayOffline visits a site once, and plays it again after its server has gone.
func mustPlayOffline(t *testing.T, site string) {
	server := httptest.NewServer(http.StripPrefix("/games", http.FileServer(http.Dir(site))))
	defer server.Close()
	p := newBrowser(t)
	p.visit(server.URL + "/games/")
	p.awaitTitle()
	p.awaitTrue("(navigator.serviceWorker.ready.then(() => { window.installed = true }), window.installed === true)")
	p.visit("about:blank")
	server.CloseClientConnections()
	server.Close()
	p.visit(server.URL + "/games/index.html?from=home")
	p.awaitTitle()
	p.repeat(func() { p.tap("Enter") }, "playing")
	for _, complaint := range p.takeComplaints() {
		if !strings.HasPrefix(complaint, "request: "+server.URL) { // as for its manifest
			t.Error(complaint)
		}
	}
}

// It installs the last commit, as a user would, and so does not see changes that have not been committed.
func TestInstalledCloneWorksAfterItIsDeleted(t *testing.T) {
	root, err := filepath.Abs("..")
	check(t, err)
	bin, clone := t.TempDir(), filepath.Join(t.TempDir(), "clone")
	run(t, exec.Command(need(t, "git"), "clone", fileURL(root), clone))
	// Go's own cache stays where it was, though it too is found by XDG_CACHE_HOME. With -trimpath it serves a new folder.
	cache := run(t, exec.Command("go", "env", "GOCACHE"))
	env := []string{"GOBIN=" + bin, "GOFLAGS=-buildvcs=auto -trimpath", "GOCACHE=" + cache}
	run(t, installation{t: t, dir: clone, env: env}.command("go", "install", "./cmd/gloomcast"))
	check(t, os.RemoveAll(clone))
	installation{t: t, dir: bin, env: env}.mustWork()
}
