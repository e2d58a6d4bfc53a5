//go:build slow

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestTheEditorSavesAFileAndOpensItByDropAndByPicker(t *testing.T) {
	const saved, spoilt = "can be won in 6 steps", "cannot be won"
	downloads := t.TempDir()
	p := newBrowser(t).open(export(t)).openEditor()
	p.downloadTo(downloads)
	p.tap("Escape")
	p.choose("Save as a file")
	file := awaitFile(t, filepath.Join(downloads, "untitled.toml"))
	p.tap("Escape")
	spoil := func() {
		p.awaitText("screen", saved)
		p.awaitFrames()
		p.drag(19, 12, 19, 12) // floor in place of the exit
		p.awaitText("screen", spoilt)
	}

	spoil()
	command(p.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Code: "KeyZ", Key: "z", Modifiers: 2, // Ctrl
	})
	spoil()
	p.drop(file)
	spoil()
	p.tap("Escape")
	command(p.tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	evaluate[bool](p.tab, "picker.addEventListener('click', () => window.picking = true), true")
	p.choose("Open a file")
	p.awaitTrue("window.picking")
	check(t, chromedp.Do(p.ctx, chromedp.SetUploadFiles(chromedp.ID("picker"), []string{file})))
	p.awaitText("screen", saved)
}
