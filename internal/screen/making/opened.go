package making

import (
	"fmt"

	"gloomcast/internal/episode"
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/menu"
)

// OfferEpisode asks what is to be done with an episode that has arrived in the editor.
func (e *Editor) OfferEpisode(opened *episode.Episode, play func()) {
	adopt := func() {
		if err := e.Progress.Vault.Arrange(opened, e.Clock().UTC()); err != nil {
			e.UI.Notice.Report(screen.FirstProblem(err), "Nothing has changed.")
			return
		}
		e.Show()
		e.arrange()
	}
	edit := func() {
		if a, _ := e.Progress.Vault.Arrangement(); len(a.Levels) == 0 && a.Ending == "" {
			adopt()
		} else {
			e.UI.Confirm("Replace", "The editor holds one episode. The other's title, order and ending will go; its drafts stay.", "Replace", adopt)
		}
	}
	items := []menu.Item{
		menu.Button("Edit it", edit).WithHelp("Its levels become drafts, in order under Episode."),
		menu.Button("Play it", play), menu.Heading("Or edit a copy of"),
	}
	for n := int32(1); n <= opened.Len(); n++ {
		if l, err := opened.Level(n); err == nil {
			items = append(items, menu.Button(fmt.Sprint(n, ". ", l.Name), func() { e.EditCopy(l) }))
		}
	}
	e.Keep()
	e.Show()
	e.UI.Push(e.UI.NewList("episode-opened", opened.Title, func() []menu.Item { return items }))
}
