package game

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"unicode"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/save"
	"gloomcast/internal/ui/menu"
)

func (s *editorScreen) showMenu() {
	s.checkDraft()
	s.push(s.newSettingsList("editor-menu", "Level editor", func() []menu.Item {
		return append(append([]menu.Item{menu.Button("Back to the map", s.pop)}, s.unsavedItems()...),
			menu.Button("New level", s.showNew).WithHelp("From a blank room, a seed or the campaign."),
			menu.Button("Drafts", s.showDrafts).WithHelp("Every level that you change saves itself here."),
			menu.Button("Open a file", s.pickFile).WithHelp("Or drop a level file on the game."),
			s.pasteItem(),
			menu.Button("Save as a file", s.saveFile).WithHelp("A TOML file, which any text editor can change too."),
			s.choice("Difficulty", &s.settings.Difficulty).WithHelp("Of the preview, the route and play."),
			menu.Button("Keys", s.showKeys),
			menu.Button("Main menu", s.leave))
	}))
}

func (s *editorScreen) editFresh(l *level.Level, err error) {
	if s.refuse(err); err == nil {
		s.edit(l, save.Draft{})
	}
}

func (s *editorScreen) showNew() {
	generated := func(label string, style levelgen.Style) menu.Item {
		return menu.Button(label, func() {
			s.askText("Seed", strconv.FormatInt(s.freshSeed(), 10), longestSeed, func(text string) {
				s.editFresh(levelgen.Generate(levelgen.Recipe{Seed: typedSeed(text), Style: style}))
			})
		})
	}
	s.push(s.newList("editor-new", "New level", func() []menu.Item {
		items := []menu.Item{
			menu.Button("Blank room", func() { s.edit(editor.Blank(content.Keep), save.Draft{}) }),
			generated("Rooms from a seed", levelgen.Rooms), generated("Maze from a seed", levelgen.Maze),
			menu.Heading("From the campaign"),
		}
		for _, n := range campaign.Numbers() {
			if n != campaign.Secret || s.unlocked(n) {
				items = append(items, menu.Button(s.lobby.levelTitle(n), func() { s.editFresh(campaign.Load(n)) }))
			}
		}
		return items
	}))
}

func (s *editorScreen) showDrafts() {
	s.push(s.newList("drafts", "Drafts", func() []menu.Item {
		drafts, err := s.storage.vault.Drafts()
		s.warn(err)
		var items []menu.Item
		for _, d := range drafts {
			when := age(s.config.Clock().Sub(d.Saved))
			items = append(items, menu.Button(d.Name, func() { s.showDraft(d) }).WithValue(when))
		}
		if len(items) == 0 {
			items = append(items, menu.Note("A level becomes a draft when you first change it."))
		}
		return append(items, menu.Button("Back", s.pop))
	}))
}

func (s *editorScreen) showDraft(d save.Draft) {
	remove := func() {
		s.pop()
		s.refuse(s.storage.vault.DeleteDraft(d))
		s.checkDraft() // it may have been this level's, or have made room for it
		s.top().refresh()
	}
	s.push(s.newList("draft", d.Name, func() []menu.Item {
		return []menu.Item{
			menu.Button("Open", func() { s.editDraft(d) }),
			menu.Button("Delete", func() { s.confirm("Delete", d.Name+" will be gone for good.", "Delete", remove) }),
		}
	}))
}

func (s *editorScreen) saveFile() {
	l := s.bench.Doc.Level()
	words := strings.FieldsFunc(strings.ToLower(l.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(cmp.Or(strings.Join(words, "-"), "level"))
	const longest = 40 // which fits a file system's limit in any script
	s.request(Request{Kind: SaveFile, Name: string(name[:min(len(name), longest)]) + ".toml", Data: level.Encode(l)})
}

func (s *editorScreen) pickFile() {
	if !s.config.Desktop {
		s.request(Request{Kind: OpenFile})
		return
	}
	s.push(s.newList("files", "Open a file", func() (items []menu.Item) {
		for _, f := range s.config.Folders {
			items = append(append(items, menu.Heading(f.Title)), s.fileItems(f, ".")...)
		}
		return append(items, menu.Button("Back", s.pop))
	}))
}

// fileItems lists the level files in a folder, and then the folders in it.
func (s *editorScreen) fileItems(f Folder, dir string) []menu.Item {
	entries, _ := fs.ReadDir(f.Files, dir) // one that cannot be read has nothing to open
	var files, folders []menu.Item
	for _, e := range entries {
		switch name, ending := path.Join(dir, e.Name()), strings.ToLower(path.Ext(e.Name())); {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir():
			folders = append(folders, menu.Button(e.Name()+"/", func() {
				s.push(s.newList("files", e.Name(), func() []menu.Item {
					return append(s.fileItems(f, name), menu.Button("Back", s.pop))
				}))
			}))
		case ending == ".toml" || ending == ".txt":
			files = append(files, menu.Button(e.Name(), func() { s.refuse(s.OpenIn(f.Files, name)) }))
		}
	}
	if len(files)+len(folders) == 0 {
		return []menu.Item{menu.Note("No level files are here.")}
	}
	return append(files, folders...)
}

// OpenIn is [Game.Open] for a file in a folder. It reads at most one byte more than the game takes.
func (g *Game) OpenIn(folder fs.FS, name string) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, save.MaxSize+1))
	if err == nil {
		g.Open(name, data)
	}
	return err
}

func (s *editorScreen) showKeys() {
	key := s.input.Label
	s.push(s.newList("editor-keys", "Editor keys", func() []menu.Item {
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
