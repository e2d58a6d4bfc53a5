//go:build slow

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"gloomcast/internal/save"
)

func TestAChallengeLinkOpensOnItsRaceInThePageAndTheWindow(t *testing.T) {
	recorded := filepath.Join(t.TempDir(), "bot.gloomreplay")
	run(t, gloomcast(t, "bot", "1", "--record", recorded))
	link := strings.TrimSpace(run(t, gloomcast(t, "share", recorded, "--name", "Wren", "--base-url", fileURL(export(t)))))

	p := newBrowser(t)
	p.visit(link)
	p.awaitTrue("window.gloomcast")
	start := p.awaitScreen("playing")
	p.awaitFrames()
	p.hold("KeyW", "a step", func(s state) bool { return s.X != start.X || s.Y != start.Y })
	p.awaitTicks(60)
	p.screenshot("race")
	if _, code, _ := strings.Cut(link, "#"); !strings.Contains(evaluate[string](p, "localStorage['gloomcast/rival.txt']"), code) {
		t.Error("the page is not racing the link's ghost")
	}

	w := openWindow(t, link)
	await(t, "the race", func() bool { return w.newest(save.LevelStart) != nil }, func(begun bool) bool { return begun })
}
