//go:build slow

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// answer writes a line in the field that an item opens.
func (p *tab) answer(label, text string) {
	p.t.Helper()
	p.choose(label)
	p.awaitScreen("text")
	command(p, input.InsertText, input.InsertTextParams{Text: text})
	p.tap("Enter")
	p.awaitText("screen", strings.ToLower(label+", "+text))
}

// nameLevel makes a draft of the level in the editor, and leaves the editor's menu open.
func (p *tab) nameLevel(name string) {
	p.t.Helper()
	p.tap("KeyL")
	p.answer("Name", name)
	p.tap("Escape")
	p.awaitScreen("editor")
	p.tap("Escape")
	p.awaitScreen("editor-menu")
}

func TestTwoDraftsBecomeAnEpisodeWhoseLinkIsWon(t *testing.T) {
	page := export(t)
	p := newBrowser(t).open(page).openEditor()
	p.nameLevel("Cellar")
	p.choose("New level")
	p.choose("Blank room")
	p.awaitScreen("editor")
	p.nameLevel("Crypt")
	p.choose("Episode")
	p.answer("Title", "Down")
	p.answer("Author", "Ada")
	for _, name := range []string{"Cellar", "Crypt"} {
		p.choose("Add a draft")
		p.choose(name)
		p.awaitScreen("episode")
	}
	p.screenshot("arranged")
	p.choose("Share")
	p.choose("Copy a link")
	p.awaitText("message", "link is on the clipboard")

	friend := newBrowser(t)
	friend.visit(p.clipboard())
	friend.awaitTitle()
	friend.awaitText("screen", "down by ada")
	friend.play()
	friend.walkEast()
	friend.awaitText("screen", "cellar complete")

	friend.visit("about:blank")
	friend.open(page).play() // storage has the episode, so Continue needs no link
	friend.walkEast()
	friend.awaitText("screen", "crypt complete")
	friend.repeat(func() { friend.tap("Enter") }, "ending")
	friend.awaitText("screen", "down, by ada")
}

func TestPageOfAnEpisodeBearsItsTitleAsText(t *testing.T) {
	const title = `</title><script>alert("x")</script>`
	dir := t.TempDir()
	for name, text := range map[string]string{
		"episode.toml": "format = 2\ntitle = '" + title + "'\nlevels = ['hall.txt']", "hall.txt": "#####\n#P.E#\n#####",
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	p := newBrowser(t).open(export(t, filepath.Join(dir, "episode.toml")))
	if got := evaluate[string](p, "document.title"); got != title+" · Gloomcast" {
		t.Errorf("the page is called %q", got)
	}
	p.play()
	p.walkEast()
	p.repeat(func() { p.tap("Enter") }, "ending")
}
