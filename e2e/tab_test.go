package e2e

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A tab is one page in Chromium. When its test ends, it must have logged no error and made no request.
type tab struct {
	t   testing.TB
	ctx context.Context

	mutex      sync.Mutex
	complaints []string
}

// state is the result of window.gloomcast.state().
type state struct {
	Screen  string  `json:"screen"`
	Tick    int     `json:"tick"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Angle   float64 `json:"angle"`
	Health  int     `json:"health"`
	Ammo    int     `json:"ammo"`
	Kills   int     `json:"kills"`
	Enemies int     `json:"enemies"`
	Players int     `json:"players"`
}

// newBrowser starts Chromium with a fresh profile, and returns its blank tab.
func newBrowser(t testing.TB) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
	)
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	return newTab(ctx, t)
}

func newTab(parent context.Context, t testing.TB) *tab {
	t.Helper()
	p := &tab{t: t}
	ctx, cancel := chromedp.NewContext(parent, chromedp.WithListener(p.listen))
	p.ctx = ctx
	t.Cleanup(func() {
		if t.Failed() {
			p.screenshot("failed")
		}
		cancel()
		for _, complaint := range p.takeComplaints() {
			t.Error(complaint)
		}
	})
	check(t, chromedp.Do(ctx, chromedp.EmulateViewport(800, 450)))
	return p
}

func (p *tab) listen(event any) {
	var complaint string
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		complaint = fmt.Sprint("exception: ", e.ExceptionDetails.Text, " ", e.ExceptionDetails.Exception)
	case *runtime.EventConsoleAPICalled:
		complaint = fmt.Sprint("console: ", e.Type, " ", e.Args)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			complaint = "browser error: " + e.Entry.Text
		}
	case *network.EventRequestWillBeSent:
		if e.Type != "Document" && !strings.HasPrefix(e.Request.URL, "data:") {
			complaint = "request: " + e.Request.URL
		}
	}
	if complaint != "" {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.complaints = append(p.complaints, complaint)
	}
}

func (p *tab) takeComplaints() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	complaints := p.complaints
	p.complaints = nil
	return complaints
}

// command sends one command of the DevTools protocol.
func command[P, R any](p *tab, name cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, name, params)
	check(p.t, err)
	return result
}

// evaluate returns the value of a JavaScript expression, or of the promise that it gives.
func evaluate[T any](p *tab, expression string) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	check(p.t, err)
	return result
}

// prepare runs a script in each document that the tab loads from now on, before the document's own.
func (p *tab) prepare(script string) {
	command(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func (p *tab) visit(address string) {
	p.t.Helper()
	check(p.t, chromedp.Do(p.ctx, chromedp.Navigate(address)))
}

// open loads an exported page, and waits for its title.
func (p *tab) open(path string) *tab {
	p.t.Helper()
	p.visit(fileURL(path))
	p.awaitTitle()
	return p
}

func (p *tab) awaitTitle() {
	p.t.Helper()
	p.awaitTrue("'gloomcast' in window")
	if s := p.state(); s.Screen != "title" {
		p.t.Fatalf("window.gloomcast appeared on the screen %q, want the title", s.Screen)
	}
}

// play starts the page's own level.
func (p *tab) play() state {
	p.t.Helper()
	p.tap("Enter")
	return p.awaitScreen("playing")
}

func (p *tab) state() state { return evaluate[state](p, "gloomcast.state()") }

func (p *tab) await(what string, wanted func(state) bool) state {
	p.t.Helper()
	return await(p.t, what, p.state, wanted)
}

func (p *tab) awaitScreen(name string) state {
	p.t.Helper()
	return p.await("the screen "+name, func(s state) bool { return s.Screen == name })
}

// awaitTicks lets the game run on.
func (p *tab) awaitTicks(n int) state {
	p.t.Helper()
	from := p.state().Tick
	return p.await("time to pass", func(s state) bool { return s.Tick >= from+n })
}

func (p *tab) awaitTrue(expression string) {
	p.t.Helper()
	look := func() bool { return evaluate[bool](p, "Boolean("+expression+")") }
	await(p.t, expression, look, func(ok bool) bool { return ok })
}

// awaitFrames waits until the page has taken in what was sent, and drawn it.
func (p *tab) awaitFrames() {
	evaluate[float64](p, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

// text returns the words in an element, such as one of those that a screen reader follows.
func (p *tab) text(id string) string {
	return evaluate[string](p, fmt.Sprintf("document.getElementById(%q).textContent", id))
}

func (p *tab) awaitText(id, part string) {
	p.t.Helper()
	look := func() string { return strings.ToLower(p.text(id)) }
	await(p.t, fmt.Sprintf("%q in #%s", part, id), look, func(s string) bool { return strings.Contains(s, part) })
}

func (p *tab) screenshot(name string) {
	keepScreenshot(p.t, name, func() []byte {
		png, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		check(p.t, err)
		return png
	})
}

// key presses or releases the key with a W3C code, on a US layout.
func (p *tab) key(kind input.DispatchKeyEventType, code string) {
	event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: code}
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		event.Key, event.WindowsVirtualKeyCode = strings.ToLower(letter), int64(letter[0])
		event.Text = event.Key
	} else if code == "Space" {
		event.Key, event.WindowsVirtualKeyCode = " ", ' '
	}
	command(p, input.DispatchKeyEvent, event)
}

func (p *tab) tap(code string) {
	p.key(input.DispatchKeyEventTypeKeyDown, code)
	p.key(input.DispatchKeyEventTypeKeyUp, code)
}

// hold keeps a key down until the state is as wanted.
func (p *tab) hold(code, until string, wanted func(state) bool) state {
	p.t.Helper()
	p.key(input.DispatchKeyEventTypeKeyDown, code)
	defer p.key(input.DispatchKeyEventTypeKeyUp, code)
	return p.await(until, wanted)
}

// repeat does something again and again until the screen is one of those named. End screens ignore input at first.
func (p *tab) repeat(do func(), screens ...string) {
	p.t.Helper()
	p.await(fmt.Sprint("one of the screens ", screens), func(s state) bool {
		if slices.Contains(screens, s.Screen) {
			return true
		}
		do()
		p.awaitFrames()
		return false
	})
}

func (p *tab) mouse(kind input.DispatchMouseEventType, button input.MouseButton, x, y float64) {
	event := input.DispatchMouseEventParams{Type: kind, Button: button, X: x, Y: y}
	if kind != input.DispatchMouseEventTypeMouseMoved {
		event.ClickCount = 1
	}
	command(p, input.DispatchMouseEvent, event)
}

func (p *tab) click(x, y float64) {
	p.mouse(input.DispatchMouseEventTypeMousePressed, input.MouseButtonLeft, x, y)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, input.MouseButtonLeft, x, y)
}

// sweep moves the mouse to the right in small steps, with a button down or none.
func (p *tab) sweep(button input.MouseButton, x, y float64) {
	for step := range 12 {
		p.mouse(input.DispatchMouseEventTypeMouseMoved, button, x+10*float64(step), y)
	}
}

// find goes down a menu to the item with a label, and returns what a screen reader says of it.
func (p *tab) find(label string) string {
	p.t.Helper()
	look := func() string {
		p.awaitFrames()
		return ". " + p.text("screen")
	}
	return await(p.t, "the item "+label, look, func(spoken string) bool {
		found := strings.Contains(spoken, ". "+label+",")
		if !found {
			p.tap("ArrowDown")
		}
		return found
	})
}

func (p *tab) choose(label string) {
	p.t.Helper()
	p.find(label)
	p.tap("Enter")
}
