package saves

import (
	"fmt"
	"strings"

	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
)

// The ends of the names of exported files.
const saveSuffix, backupSuffix = ".gloomsave", ".gloombackup"

func (m *Menus) export(s save.Slot) {
	var data []byte
	saved, err := m.Progress.Journal.Load(s)
	if saved != nil {
		data, err = saved.Export()
	}
	if err != nil {
		m.UI.Notice.Report(err, "Nothing was exported.")
		return
	}
	m.UI.Host.Add(request.Request{Kind: request.SaveFile, Name: screen.FileName(s.Saved, saveSuffix), Data: data})
}

func (m *Menus) exportAll() {
	data, err := m.Progress.Journal.Backup(m.Settings.Settings, m.Progress.Records)
	if err != nil {
		m.UI.Notice.Report(fmt.Errorf("the backup would be %w", err), "Nothing was exported.")
		return
	}
	m.UI.Host.Add(request.Request{Kind: request.SaveFile, Name: screen.FileName(m.Clock(), backupSuffix), Data: data})
}

// Opener returns the function that imports a file, if it is a backup or an exported game, and otherwise nil.
func (m *Menus) Opener(name string, data []byte) func(name string, data []byte) error {
	switch {
	case strings.HasSuffix(name, backupSuffix) || save.IsBackup(data):
		return m.openBackup
	case strings.HasSuffix(name, saveSuffix) || save.Recognise(data):
		return m.openSave
	}
	return nil
}

func (m *Menus) openBackup(name string, data []byte) error {
	backup, err := save.ReadBackup(data, m.Settings.Defaults())
	if err != nil {
		return fmt.Errorf("%s: it is %w", name, err)
	}
	m.Settings.Adopt(backup.Settings)
	m.Progress.Records.Merge(backup.Records)
	if err := m.Progress.Journal.Restore(backup); err != nil {
		m.UI.Notice.Report(err, "Not all of the backup is stored, so keep its file.")
	} else {
		m.UI.Notice.Tell("Imported the backup's saves, drafts, records and settings")
	}
	m.UI.Top().Refresh()
	return nil
}

func (m *Menus) openSave(name string, data []byte) error {
	saved, err := save.Import(data)
	if err != nil {
		return fmt.Errorf("%s: it is %w", name, err)
	}
	m.Resume(saved)
	return nil
}
