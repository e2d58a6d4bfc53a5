package game

import (
	"bytes"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"gloomcast/internal/save"
)

// The ends of the names of exported files.
const saveSuffix, backupSuffix = ".gloomsave", ".gloombackup"

func (g *Game) export(s save.Slot) {
	var data []byte
	saved, err := g.storage.journal.Load(s)
	if saved != nil {
		data, err = saved.Export()
	}
	if err != nil {
		g.report(err, "Nothing was exported.")
		return
	}
	g.request(Request{Kind: SaveFile, Name: fileName(s.Saved, saveSuffix), Data: data})
}

func (g *Game) exportAll() {
	data, err := g.storage.journal.Backup(g.settings, g.records)
	if err != nil {
		g.report(fmt.Errorf("the backup would be %w", err), "Nothing was exported.")
		return
	}
	g.request(Request{Kind: SaveFile, Name: fileName(g.config.Clock(), backupSuffix), Data: data})
}

// fileName returns a name for a file that is handed to the user. It holds none of the user's own text.
func fileName(t time.Time, suffix string) string {
	return "gloomcast-" + t.UTC().Format("2006-01-02-150405") + suffix
}

// Open takes a file that the user dropped or picked: a backup, an exported game, or a level.
func (g *Game) Open(name string, data []byte) {
	open := g.openLevel
	switch {
	case strings.HasSuffix(name, backupSuffix) || save.IsBackup(data):
		open = g.openBackup
	case strings.HasSuffix(name, saveSuffix) || save.Recognise(data):
		open = g.openSave
	case isBinary(data):
		open = refuseBinary
	}
	if err := open(name, data); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		g.report(fmt.Errorf("cannot open %s", strings.TrimSuffix(first, ".")), "")
	}
}

// isBinary reports whether data is text in no encoding, as a picture or an archive is.
func isBinary(data []byte) bool {
	utf16 := bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff})
	return !utf16 && !utf8.Valid(data) && bytes.ContainsRune(data, 0)
}

func refuseBinary(name string, _ []byte) error {
	return fmt.Errorf("%s: it is not a level, a save or a backup, which are all text files", name)
}

func (g *Game) openBackup(name string, data []byte) error {
	backup, err := save.ReadBackup(data, save.DefaultSettings(g.config.ReducedMotion))
	if err != nil {
		return fmt.Errorf("%s: it is %w", name, err)
	}
	g.adopt(backup.Settings)
	g.records.Merge(backup.Records)
	if err := g.storage.journal.Restore(backup); err != nil {
		g.report(err, "Not all of the backup is stored, so keep its file.")
	} else {
		g.Notify("Imported the backup's saves, drafts, records and settings")
	}
	g.top().refresh()
	return nil
}

func (g *Game) openSave(name string, data []byte) error {
	saved, err := save.Import(data)
	if err != nil {
		return fmt.Errorf("%s: it is %w", name, err)
	}
	g.resume(saved)
	return nil
}

func (g *Game) openLevel(name string, data []byte) error {
	if g.editing() || g.onTrial() {
		return g.editFile(name, data)
	}
	l, err := winnable(name, data)
	if err == nil {
		g.playSingle(l)
	}
	return err
}
