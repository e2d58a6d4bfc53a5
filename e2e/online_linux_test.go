//go:build slow

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gloomcast/internal/save"
)

func (p *tab) giveName(name string) {
	p.t.Helper()
	p.awaitTrue("'gloomcast' in window")
	p.awaitScreen("text")
	p.awaitFrames()
	for _, letter := range strings.ToUpper(name) {
		p.tap("Key" + string(letter))
	}
	p.tap("Enter")
}

func TestTwoPagesAndAWindowFinishALevelTogether(t *testing.T) {
	address := serve(t, "testdata/meeting.toml")
	ada, bo := newBrowser(t), newBrowser(t)
	for _, p := range []*tab{ada, bo} {
		check(t, chromedp.Do(p.ctx, chromedp.EmulateViewport(480, 300))) // three games share the processor
		defer p.visit("about:blank")                                     // before the relay stops, or the page would go on dialling it
	}
	ada.visit(address)
	ada.awaitTitle()
	ada.tap("Escape")
	ada.choose("Play together")
	ada.choose("Invite friends online")
	ada.giveName("ada")
	ada.awaitScreen("invitation")
	link := evaluate[string](ada, "location.href")
	ada.awaitText("screen", link)
	ada.find("Go to the room")
	ada.screenshot("invitation")
	ada.tap("Enter")

	bo.visit(link)
	bo.giveName("bo")
	bo.awaitText("screen", "the host is choosing")
	cy := openWindow(t, "--join", link)
	cy.xdotool("key", "c", "y", "sleep", "0.5", "key", "Return")
	ada.find("cy")
	ada.screenshot("room")
	for _, label := range []string{"Where", "Meeting", "Start"} {
		ada.choose(label)
	}
	together := func(s state) bool { return s.Screen == "playing" && s.Players == 3 }
	ada.await("all three", together)
	bo.await("all three", together)

	// Each walks, and the window's own save has them all where they went.
	const startX, hallX = 2.5, 5
	inHall := func(seat int) func(state) bool {
		return func(state) bool {
			saved := cy.newest(save.Quick)
			return saved != nil && saved.World.Players[seat].Pos.X.Float() > hallX
		}
	}
	cy.hold("w", "the window's player at the far wall", inHall(2))
	for seat, p := range []*tab{ada, bo} {
		p.hold("KeyW", "the far wall", func(s state) bool { return s.X > hallX })
		cy.await("a page's player at the far wall", inHall(seat))
	}
	bo.hold("KeyS", "a step back", func(s state) bool { return s.X < startX })
	bo.screenshot("friends")
	cy.screenshot("window")

	check(t, chromedp.Do(bo.ctx, chromedp.Reload()))
	bo.awaitTrue("'gloomcast' in window")
	bo.await("the seat again", together)

	ada.key(input.DispatchKeyEventTypeKeyDown, "KeyW")
	ada.repeat(func() { ada.tap("KeyE") }, "won")
	bo.awaitScreen("won")
	ada.awaitText("screen", "cy: kills")
	ada.screenshot("tally")
	cy.screenshot("tally-in-the-window")
	finished := await(t, "the window's win", func() *save.Game { return cy.newest(save.Finished) }, func(g *save.Game) bool { return g != nil })
	hashes := [...]string{evaluate[string](ada, "String(gloomcast.hash())"), evaluate[string](bo, "String(gloomcast.hash())")}
	if own := fmt.Sprintf("%x", finished.World.Hash()); hashes[0] != hashes[1] || hashes[0] != own {
		t.Errorf("the pages end with the hashes %v, and the window with %s", hashes, own)
	}
	cy.close()
}
