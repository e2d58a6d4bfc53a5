//go:build slow

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"gloomcast/internal/save"
)

// pauseAt walks forward until the state is as wanted, and pauses once the player has come to rest.
func (p *tab) pauseAt(wanted func(state) bool) state {
	p.t.Helper()
	p.hold("KeyW", "a walk", wanted)
	p.awaitTicks(30)
	p.tap("KeyP")
	return p.awaitScreen("paused")
}

func hasWalked(s state) bool { return s.X > startX+0.2 }

// awaitResumed waits for play, and checks that it goes on from an earlier state.
func (p *tab) awaitResumed(from state) {
	p.t.Helper()
	got := p.awaitScreen("playing")
	if got.Tick < from.Tick {
		p.t.Errorf("play resumed at tick %d, want %d or later", got.Tick, from.Tick)
	}
	if got.Screen, got.Tick = from.Screen, from.Tick; got != from {
		p.t.Errorf("play resumed as %+v, want %+v", got, from)
	}
}

func (p *tab) downloadTo(dir string) {
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
	})
	check(p.t, err)
}

func (p *tab) drop(path string) {
	for _, kind := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		command(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: &input.DragData{
			Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1,
		}})
	}
}

// vault returns a copy of what the page has stored.
func (p *tab) vault() *save.Vault {
	p.t.Helper()
	store := save.Memory{}
	for key, text := range evaluate[map[string]string](p, "({ ...localStorage })") {
		name, ok := strings.CutPrefix(key, "gloomcast/")
		if !ok {
			p.t.Errorf("the key %q could clash with another page's", key)
		}
		store[name] = []byte(text)
	}
	return save.NewVault(store)
}

func TestReloadInMidLevelContinues(t *testing.T) {
	p := newBrowser(t).open(export(t, trial))
	p.play()
	p.tap("Space")
	p.hold("KeyW", "the door", atDoor)
	left := p.awaitTicks(60)
	p.open(export(t)) // leaving the page is all that saves it, and the save holds its own level
	p.screenshot("title")
	p.tap("Enter")
	p.awaitResumed(left)
}

func TestPlayGoesOnWhenStorageFails(t *testing.T) {
	path := export(t, trial)
	for word, script := range map[string]string{
		"blocked": `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
		"full": `for (let size = 1 << 22, n = 0; size > 0; ) {
			try { localStorage.setItem(n++, 'x'.repeat(size)); } catch { size >>= 1; }
		}`,
	} {
		t.Run(word, func(t *testing.T) {
			p := newBrowser(t)
			p.prepare(script)
			p.open(path).play()
			p.tap("F6")
			p.awaitText("message", "browser's storage is "+word)
			p.screenshot("told")
			p.hold("KeyW", "the door", atDoor)
		})
	}
}

func TestTwoTabsKeepEachOthersSaves(t *testing.T) {
	path := export(t, trial)
	first := newBrowser(t).open(path)
	second := first.another().open(path) // both have now seen that every slot is empty
	tabs := map[string]*tab{"A": first, "B": second}
	for letter, p := range tabs {
		command(p, page.BringToFront, struct{}{})
		p.play()
		p.pauseAt(hasWalked)
		p.choose("Save")
		p.choose("New save")
		p.awaitScreen("text")
		p.tap("Key" + letter)
		p.tap("Enter")
		p.awaitText("message", "saved")
	}
	names := func() (names []string) {
		slots, err := first.vault().Slots()
		check(t, err)
		for _, s := range slots {
			if s.Reason == save.Named {
				names = append(names, s.Name)
			}
		}
		return names
	}
	if got := await(t, "both saves", names, func(names []string) bool { return len(names) == 2 }); got[0] == got[1] {
		t.Errorf("the saves are called %q, want one from each tab", got)
	}
}

func TestExportedSaveOpensByDropAndByPicker(t *testing.T) {
	path, downloads := export(t, trial), t.TempDir()
	p := newBrowser(t).open(path)
	p.downloadTo(downloads)
	p.play()
	p.hold("KeyW", "the door", atDoor)
	saved := p.awaitTicks(30)
	p.tap("F6")
	p.tap("KeyP")
	p.choose("Load")
	p.choose("Quick save")
	p.choose("Export to a file")
	file := awaitFile(t, filepath.Join(downloads, "*.gloomsave"))

	p.open(path).drop(file)
	p.awaitResumed(saved)

	p.tap("KeyP")
	p.choose("Load")
	command(p, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	evaluate[bool](p, "picker.addEventListener('click', () => window.picking = true), true")
	p.choose("Import a file")
	p.awaitTrue("window.picking")
	check(t, chromedp.Do(p.ctx, chromedp.SetUploadFiles(chromedp.ID("picker"), []string{file})))
	p.awaitResumed(saved)

	p.drop(path) // a file that is neither a save nor a level
	p.awaitText("message", "cannot open")
}

func TestPhotoIsDownloaded(t *testing.T) {
	downloads := t.TempDir()
	p := newBrowser(t).open(export(t, trial))
	p.downloadTo(downloads)
	p.play()
	p.tap("F2")
	p.awaitScreen("photo")
	p.tap("Enter")
	wantPNG(t, awaitFile(t, filepath.Join(downloads, "*.png")))
}

func TestReducedMotionTurnsOffShake(t *testing.T) {
	p := newBrowser(t)
	command(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	p.open(export(t)).tap("Escape")
	p.choose("Settings")
	p.choose("Accessibility")
	if spoken := p.find("Shake"); !strings.Contains(spoken, "Shake, 0%") {
		t.Errorf("the setting reads %q, want it to start at zero", spoken)
	}
}

// another opens a second tab of the same profile.
func (p *tab) another() *tab { return newTab(p.ctx, p.t) }

// Chromium stands in for Safari, which the script knows by its vendor. It shows what the game says, not what Safari keeps.
func TestSafariInAnotherSitesFrameIsToldThatSavesDoNotLast(t *testing.T) {
	const asSafari = `
		Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
		navigator.storage.persist = async () => parent.postMessage('persist', '*');
		setInterval(() => parent.postMessage(document.getElementById('message').textContent, '*'), 50);`
	path := addScript(t, export(t, trial), asSafari)
	game := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(path))))
	t.Cleanup(game.Close)
	outer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
			<script>var heard = ''; onmessage = ({ data }) => heard.includes(data) || (heard += data)</script>
			<iframe src="%s/%s" width="640" height="400" style="border: 0"></iframe>`, game.URL, filepath.Base(path))
	}))
	t.Cleanup(outer.Close)

	p := newBrowser(t)
	p.visit(outer.URL)
	p.awaitTrue("heard.includes('Safari forgets saves')")
	p.screenshot("told")
	p.click(320, 200)
	p.awaitTrue("heard.includes('persist')")
}
