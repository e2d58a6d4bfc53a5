//go:build slow

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gloomcast/internal/content"
	"gloomcast/internal/editor/palette"
)

// A plan is the editor's map in a tab.
type plan struct {
	*tab
	x, y, cell float64 // where the cell 0,0 begins, and its size
}

func (p *tab) openEditor() plan {
	check(p.t, chromedp.Do(p.ctx, chromedp.EmulateViewport(960, 540)))
	p.tap("Escape")
	p.awaitScreen("menu")
	p.choose("Level editor")
	p.awaitScreen("editor")
	p.awaitFrames()
	// The editor opens on the middle of what is built: for the blank room, the middle of the cell 15,12.
	return plan{tab: p, x: 379 - 15.5*26, y: 262 - 12.5*26, cell: 26}
}

func (p plan) at(column, row float64) (x, y float64) {
	return p.x + (column+0.5)*p.cell, p.y + (row+0.5)*p.cell
}

func (p plan) drag(fromColumn, fromRow, toColumn, toRow float64) {
	p.t.Helper()
	x, y := p.at(fromColumn, fromRow)
	p.mouse(input.DispatchMouseEventTypeMousePressed, input.MouseButtonLeft, x, y)
	x, y = p.at(toColumn, toRow)
	p.mouse(input.DispatchMouseEventTypeMouseMoved, input.MouseButtonLeft, x, y)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, input.MouseButtonLeft, x, y)
	p.awaitText("screen", fmt.Sprintf("%v,%v:", toColumn, toRow))
}

// take turns the palette's pages and goes along one.
func (p plan) take(pages, swatches int, name string) {
	p.t.Helper()
	for _, key := range append(slices.Repeat([]string{"Tab"}, pages), slices.Repeat([]string{"KeyE"}, swatches)...) {
		p.tap(key)
	}
	p.awaitText("screen", ", "+name+".")
}

// walkEast wins a level whose key, door and exit pad all lie straight ahead.
func (p *tab) walkEast() {
	p.t.Helper()
	p.key(input.DispatchKeyEventTypeKeyDown, "KeyW")
	p.repeat(func() { p.tap("KeyE") }, "won")
	p.key(input.DispatchKeyEventTypeKeyUp, "KeyW")
}

func TestALevelIsDrawnMendedWonSharedAndWonAgain(t *testing.T) {
	page := export(t)
	p := newBrowser(t).open(page).openEditor()
	p.drag(20, 11, 24, 13)
	doors := palette.Pages(content.Theme(0), content.Standard)[2].Swatches
	p.take(2, slices.IndexFunc(doors, func(s palette.Swatch) bool { return s.Name == "Red door" }), "red door")
	p.drag(19, 12, 19, 12) // over the blank room's exit
	p.take(0, 1, "red key")
	p.drag(21, 11, 21, 11)
	p.take(3, 2, "exit pad")
	p.drag(23, 12, 23, 12)
	p.awaitText("screen", "cannot be won. the red key at 21,11 lies behind the red door")
	p.screenshot("problem")

	p.tap("Digit7")
	p.drag(21, 11, 16, 12)
	p.awaitText("screen", "can be won in")
	p.screenshot("mended")
	p.tap("KeyP")
	p.awaitScreen("playing")
	p.walkEast()
	p.tap("Enter")
	p.awaitScreen("editor")

	p.tap("KeyK")
	p.choose("Copy a link")
	p.awaitText("message", "link is on the clipboard")
	link := p.clipboard()
	if !strings.HasPrefix(link, fileURL(page)+"#gloom1-") {
		t.Fatalf("the clipboard holds %q", link)
	}

	p.open(page).openEditor()
	p.awaitText("screen", "can be won in 10 steps") // the draft, and not a blank room

	friend := newBrowser(t)
	friend.visit(link[:len(link)-9])
	friend.awaitTitle()
	friend.awaitText("message", "cut short")
	friend.visit("about:blank")
	friend.visit(link)
	friend.awaitTitle()
	friend.play()
	friend.walkEast()
}

// clipboard pastes into a field, as a user would into a message.
func (p *tab) clipboard() string {
	evaluate[bool](p, `{
		const field = document.body.appendChild(Object.assign(document.createElement('textarea'), { id: 'letter' }));
		field.addEventListener('paste', (event) => event.stopPropagation());
		field.focus();
		true
	}`)
	command(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{"paste"}})
	p.awaitTrue("letter.value")
	return evaluate[string](p, "letter.value")
}

func TestServeReloadsAWatchedLevel(t *testing.T) {
	p, path := newBrowser(t), filepath.Join(t.TempDir(), "hall.txt")
	write := func(row string) { check(t, os.WriteFile(path, []byte("########\n"+row+"\n########\n"), 0o666)) }
	write("#P....E#")
	server := gloomcast(t, "serve", path, "--watch", "--addr", "127.0.0.1:0", "--no-open")
	stdout, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // it is killed as the test ends
	address, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	p.visit(strings.TrimSpace(address))
	p.awaitTitle()
	p.play()

	write("#P..é.E#")
	p.awaitText("message", "hall.txt:2:5")
	p.awaitTicks(5)
	write("#P.D.gE#")
	p.await("the new guard", func(s state) bool { return s.Enemies == 1 })
	p.visit("about:blank")
	if got, want := p.takeComplaints(), []string{"request: " + strings.TrimSpace(address) + "level"}; !slices.Equal(got, want) {
		t.Errorf("the page did %q, want only %q", got, want)
	}
}
