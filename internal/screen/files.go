package screen

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"gloomcast/internal/screen/request"
	"gloomcast/internal/ui/menu"
)

// A Host says how files are opened.
type Host struct {
	Desktop bool
	Folders []Folder // where a desktop looks for them
	OpenIn  func(folder fs.FS, name string) error
}

// A Folder is somewhere that the user's files may be.
type Folder struct {
	Title string
	Files fs.FS
}

// PickFile has the user choose a file to open: with the browser's picker or, on the desktop, from a list of the levels
// and of the files that have some other endings.
func (k *Kit) PickFile(h Host, others ...string) {
	if !h.Desktop {
		k.Host.Ask(request.OpenFile)
		return
	}
	p := picker{ui: k, open: h.OpenIn, endings: append([]string{".toml", ".txt"}, others...)}
	k.Push(k.NewList("files", "Open a file", func() []menu.Item {
		items := []menu.Item{menu.Note("Or drop one from anywhere on this window.")}
		for _, f := range h.Folders {
			items = append(append(items, menu.Heading(f.Title)), p.items(f.Files, ".")...)
		}
		return append(items, menu.Button("Back", k.Pop))
	}))
}

// A picker is the desktop's lists of files.
type picker struct {
	ui      *Kit
	open    func(folder fs.FS, name string) error
	endings []string
}

// items lists the files in a folder that can be opened, and then the folders in it.
func (p picker) items(root fs.FS, dir string) []menu.Item {
	entries, _ := fs.ReadDir(root, dir) // one that cannot be read has nothing to open
	var files, folders []menu.Item
	for _, e := range entries {
		switch name := path.Join(dir, e.Name()); {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir():
			folders = append(folders, menu.Button(e.Name()+"/", func() {
				p.ui.Push(p.ui.NewList("files", e.Name(), func() []menu.Item {
					return append(p.items(root, name), menu.Button("Back", p.ui.Pop))
				}))
			}))
		case slices.Contains(p.endings, strings.ToLower(path.Ext(name))):
			files = append(files, menu.Button(e.Name(), func() {
				if err := p.open(root, name); err != nil {
					p.ui.Notice.Report(err, "")
				}
			}))
		}
	}
	if len(files)+len(folders) == 0 {
		return []menu.Item{menu.Note("Nothing here can be opened.")}
	}
	return append(files, folders...)
}
