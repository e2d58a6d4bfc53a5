package making

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"gloomcast/internal/campaign"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/ui/menu"
)

func (s *Screen) showMenu() {
	s.checkDraft()
	s.ui.Push(s.settings.NewList(s.ui, "editor-menu", "Level editor", func() []menu.Item {
		return append(append([]menu.Item{menu.Button("Back to the map", s.ui.Pop)}, s.unsavedItems()...),
			menu.Button("New level", s.showNew).WithHelp("From a blank room, a seed or the campaign."),
			menu.Button("Drafts", s.showDrafts).WithHelp("Every level that you change saves itself here."),
			menu.Button("Episode", s.arrange).WithHelp("Put drafts in order, to be played and shared as one."),
			menu.Button("Open a file", func() { s.ui.PickFile(s.host) }).WithHelp("Or drop a level file on the game."),
			s.ui.PasteItem(),
			menu.Button("Save as a file", s.saveFile).WithHelp("A TOML file, which any text editor can change too."),
			s.settings.Choice("Difficulty", &s.settings.Difficulty).WithHelp("Of the preview, the route and play."),
			menu.Button("Keys", s.showKeys),
			menu.Button("Main menu", s.leave))
	}))
}

func (s *Screen) editFresh(l *level.Level, err error) {
	if s.refuse(err); err == nil {
		s.open(l, save.Draft{})
	}
}

func (s *Screen) showNew() {
	generated := func(label string, style levelgen.Style) menu.Item {
		return menu.Button(label, func() {
			s.ui.AskText("Seed", strconv.FormatInt(run.FreshSeed(s.clock()), 10), run.LongestSeed, func(text string) {
				s.editFresh(levelgen.Generate(levelgen.Recipe{Seed: run.TypedSeed(text), Style: style}))
			})
		})
	}
	drafts, _ := s.progress.Vault.Drafts() // one that cannot be read has no name to avoid
	s.ui.Push(s.ui.NewList("editor-new", "New level", func() []menu.Item {
		items := []menu.Item{
			menu.Button("Blank room", func() { s.open(blank(drafts), save.Draft{}) }),
			generated("Rooms from a seed", levelgen.Rooms), generated("Maze from a seed", levelgen.Maze),
			menu.Heading("From the campaign"),
		}
		for _, e := range campaign.Episodes() {
			for n := int32(1); n <= e.Len(); n++ {
				if !e.IsSecret(n) || s.progress.Unlocked(e, n) {
					items = append(items, menu.Button(s.progress.LevelTitle(e, n), func() { s.editFresh(e.Level(n)) }))
				}
			}
		}
		return items
	}))
}

func (s *Screen) showDrafts() {
	s.ui.Push(s.ui.NewList("drafts", "Drafts", func() []menu.Item {
		drafts, err := s.progress.Vault.Drafts()
		s.progress.Warn(err)
		return draftItems(s.ui, drafts, s.clock(), s.showDraft)
	}))
}

func draftItems(ui *screen.Kit, drafts []save.Draft, now time.Time, choose func(save.Draft)) (items []menu.Item) {
	for _, d := range drafts {
		items = append(items, menu.Button(d.Name, func() { choose(d) }).WithValue(screen.Age(now.Sub(d.Saved))))
	}
	if len(items) == 0 {
		items = append(items, menu.Note("A level becomes a draft when you first change it."))
	}
	return append(items, menu.Button("Back", ui.Pop))
}

func (s *Screen) showDraft(d save.Draft) {
	remove := func() {
		s.ui.Pop()
		s.refuse(s.progress.Vault.DeleteDraft(d))
		s.checkDraft() // it may have been this level's, or have made room for it
		s.ui.Top().Refresh()
	}
	s.ui.Push(s.ui.NewList("draft", d.Name, func() []menu.Item {
		return []menu.Item{
			menu.Button("Open", func() { s.openDraft(d) }),
			menu.Button("Delete", func() { s.ui.Confirm("Delete", d.Name+" will be gone for good.", "Delete", remove) }),
		}
	}))
}

func (s *Screen) saveFile() { saveWork(s.ui, episode.Work{Level: s.Workbench.Doc.Level()}) }

// saveWork hands the maker a file that is named after its title.
func saveWork(ui *screen.Kit, w episode.Work) {
	words := strings.FieldsFunc(strings.ToLower(w.Title()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(cmp.Or(strings.Join(words, "-"), "level"))
	const longest = 40 // which fits a file system's limit in any script
	ui.Host.Add(request.Request{Kind: request.SaveFile, Name: string(name[:min(len(name), longest)]) + ".toml", Data: w.OneFile()})
}

func (s *Screen) showKeys() {
	key := s.ui.Input.Label
	s.ui.Push(s.ui.NewList("editor-keys", "Editor keys", func() []menu.Item {
		return []menu.Item{
			menu.Fact("Move the cursor", "Arrows"),
			menu.Fact("Use the tool", "Click or Space"),
			menu.Fact("Tools", "1 to 8"),
			menu.Fact("Palette page, swatch", "Tab, "+key("KeyQ")+" "+key("KeyE")),
			menu.Fact("Properties", "Right click or "+key("KeyI")),
			menu.Fact("Erase", "Delete"),
			menu.Fact("Undo, redo", key("KeyZ")+", "+key("KeyY")),
			menu.Fact("Pan", "Right drag or two fingers"),
			menu.Fact("Zoom, fit", "Wheel or + -, 0"),
			menu.Fact("Turn the preview", "Drag it or "+key("KeyR")),
			menu.Fact("Next problem", key("KeyN")),
			menu.Fact("Play, and come back", key("KeyP")),
			menu.Fact("Play from the cursor", key("KeyC")),
			menu.Fact("Watch the bot", key("KeyB")),
			menu.Fact("Level, share", key("KeyL")+", "+key("KeyK")),
		}
	}))
}

func (s *Screen) showShare() {
	if !s.Workbench.Verdict().Winnable() {
		s.ShowProblems("Mend it first")
		return
	}
	share(s.ui, s.host, episode.Work{Level: s.Workbench.Doc.Level()}, "level")
}

// share offers a level or an episode, whichever the noun calls it, in each form that the host can give.
func share(ui *screen.Kit, host screen.Host, w episode.Work, noun string) {
	code, err := w.Code()
	if err != nil {
		ui.Notice.Report(screen.FirstProblem(err), "")
		return
	}
	copyAs := func(kind request.Kind) func() {
		return func() {
			ui.Pop()
			ui.Host.Add(request.Request{Kind: kind, Data: []byte(code)})
		}
	}
	ui.Push(ui.NewList("share", "Share", func() []menu.Item {
		items := []menu.Item{menu.Note(fmt.Sprintf("The whole %s fits in %d characters. Nothing is uploaded.", noun, len(code)))}
		if !host.Desktop {
			items = append(items, menu.Button("Copy a link", copyAs(request.CopyLink)).
				WithHelp("Anyone who can open this page can play the "+noun+"."))
		}
		return append(items,
			menu.Button("Copy a code", copyAs(request.CopyCode)).WithHelp("Pasted into any copy of the game, it plays the "+noun+"."),
			menu.Button("Save as a file", func() { saveWork(ui, w) }))
	}))
}
