//go:build slow

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestInstalledBinaryExportsAfterItsCheckoutIsGone(t *testing.T) {
	p := newBrowser(t)
	checkout, bin := filepath.Join(t.TempDir(), "checkout"), t.TempDir()
	for _, dir := range []string{"cmd", "internal"} {
		check(t, os.CopyFS(filepath.Join(checkout, dir), os.DirFS(filepath.Join("..", dir))))
	}
	for _, name := range []string{"go.mod", "go.sum", "source.go"} {
		data, err := os.ReadFile(filepath.Join("..", name))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(checkout, name), data, 0o666))
	}
	install := exec.Command("go", "install", "./cmd/gloomcast")
	install.Dir, install.Env = checkout, append(os.Environ(), "GOBIN="+bin)
	run(t, install)
	check(t, os.RemoveAll(checkout))

	// The page's cache starts empty, but Go keeps its own.
	answer, err := exec.Command("go", "env", "GOCACHE").Output()
	check(t, err)
	goCache := strings.TrimSpace(string(answer))
	exporter := exec.Command(filepath.Join(bin, "gloomcast"), "export", "1", "-o", "game.html")
	exporter.Dir, exporter.Env = bin, append(os.Environ(), "XDG_CACHE_HOME="+t.TempDir(), "GOCACHE="+goCache)
	run(t, exporter)
	p.open(filepath.Join(bin, "game.html")).play()
}
