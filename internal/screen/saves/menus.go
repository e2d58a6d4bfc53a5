package saves

import (
	"fmt"
	"time"

	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// Menus are the screens that save and load.
type Menus struct {
	UI       *screen.Kit
	Progress *Progress
	Settings *settings.Live // which a backup holds too
	Clock    func() time.Time
	Host     screen.Host
	Resume   func(*save.Game) // goes on from a game that has been loaded
}

var reasonTitles = map[save.Reason]string{
	save.Quick: "Quick save", save.LevelStart: "Start of level", save.Left: "Where you left off",
	save.BeforeRestart: "Before restarting", save.BeforeLoad: "Before loading", save.Replaying: "Replaying",
	save.Ending: "The ending", save.Finished: "Finished",
}

func slotTitle(s save.Slot) string {
	title, automatic := reasonTitles[s.Reason]
	switch {
	case !s.Loadable():
		return "Unreadable save"
	case !automatic:
		return s.Name
	case s.Overtaken && !s.Reason.Over():
		return "Furthest point"
	}
	return title
}

// Details says in a line where a save is.
func Details(s save.Slot) string {
	details := fmt.Sprintf("%s · %s · %s · %s", run.Run(s.Run).ShortPlace(), s.Place, s.Difficulty, screen.ClockTime(s.Ticks))
	if s.Together {
		return "Co-op · " + details
	}
	return details
}

// SlotItem returns the row of a list that stands for a slot.
func SlotItem(s save.Slot, now time.Time, do func()) menu.Item {
	it := menu.Button(slotTitle(s), do)
	if s.Loadable() {
		it.Value, it.Detail = screen.Age(now.Sub(s.Saved)), Details(s)
	}
	if s.Fault != nil {
		it.Warning = true
		it.Help = s.Fault.Error() + ". It has been left as it is."
		if s.Loadable() {
			it.Label += " (earlier copy)"
		}
	}
	return it
}

// ShowLoad lists the saves.
func (m *Menus) ShowLoad() {
	m.UI.Push(m.UI.NewList("load", "Load", func() []menu.Item {
		items, slots := m.caveatItems(), m.Progress.Slots()
		for _, s := range slots {
			items = append(items, SlotItem(s, m.Clock(), func() { m.showSlot(s) }))
		}
		if len(slots) == 0 {
			items = append(items, menu.Note("Nothing has been saved yet."))
		}
		open := func() { m.UI.PickFile(m.Host, saveSuffix, backupSuffix, replay.Suffix) }
		return append(items,
			menu.Button("Import a file", open).WithHelp("A save, a backup, a replay, a level or an episode."),
			m.UI.PasteItem().WithHelp("Play a level, an episode or a challenge that somebody has shared."),
			menu.Button("Export everything", m.exportAll).WithHelp("One file with your saves, drafts, records and settings."))
	}))
}

// caveatItems warns, where it is so, that saves may not last.
func (m *Menus) caveatItems() []menu.Item {
	if caveat := m.Progress.Journal.Caveat(); caveat != "" {
		return []menu.Item{menu.Note(caveat)}
	}
	return nil
}

func (m *Menus) showSlot(s save.Slot) {
	title := slotTitle(s)
	remove := func() {
		if err := m.Progress.Journal.Delete(s); err != nil {
			m.UI.Notice.Report(err, "Nothing was deleted.")
		}
		m.UI.Pop()
	}
	list := m.UI.NewList("slot", title, func() []menu.Item {
		discard := menu.Button("Delete", func() { m.UI.Confirm("Delete", "Delete \""+title+"\"?", "Delete", remove) })
		if !s.Loadable() {
			return []menu.Item{menu.Note(menu.Capital(s.Fault.Error()) + "."), discard}
		}
		return []menu.Item{
			menu.Note(fmt.Sprintf("%s · health %d", Details(s), s.Health)),
			menu.Button("Load", func() { m.Load(s) }),
			menu.Button("Export to a file", func() { m.export(s) }),
			discard,
		}
	})
	list.Menu.Narrow = true
	m.UI.Push(list)
}

// ShowSave offers to save the game being played, and suggests a name.
func (m *Menus) ShowSave(suggestion string) {
	journal := m.Progress.Journal
	saveNew := func() {
		m.UI.AskText("Name this save", suggestion, save.MaxName, func(name string) {
			m.closeSave(journal.SaveAs(name))
		})
	}
	m.UI.Push(m.UI.NewList("save", "Save", func() []menu.Item {
		first := menu.Button("New save", saveNew)
		if journal.Full() {
			first = menu.Note(fmt.Sprintf("All %d slots are taken. Choose one to replace, or delete one under Load.", save.MaxNamed))
		}
		items := append(m.caveatItems(), first)
		for _, s := range m.Progress.Slots() {
			if s.Loadable() && s.Reason == save.Named {
				replace := func() { m.closeSave(journal.Replace(s)) }
				items = append(items, SlotItem(s, m.Clock(), func() {
					m.UI.Confirm("Replace", "Replace \""+s.Name+"\" with this game?", "Replace", replace)
				}))
			}
		}
		return items
	}))
}

// closeSave leaves the list of saves, unless the save was refused.
func (m *Menus) closeSave(refusal error) {
	if refusal != nil {
		m.UI.Notice.Report(refusal, "Nothing was saved.")
		return
	}
	m.UI.Pop()
}

// Load goes on from a save, or says why it cannot.
func (m *Menus) Load(s save.Slot) {
	saved, err := m.Progress.Journal.Load(s)
	if saved == nil {
		m.UI.Notice.Report(err, "It has been left as it is.")
		return
	}
	m.Resume(saved)
	if err != nil {
		m.UI.Notice.Report(err, "It has been left as it is, and the copy before it was loaded.")
	}
}

// The answers to a quick save or load in a trial, and in a deathmatch.
const (
	NotSaved      = "Play from the editor is never saved"
	MatchNotSaved = "A deathmatch is never saved"
)

// QuickLoad loads a run's quick save, or for the zero run the latest of all.
func (m *Menus) QuickLoad(r run.Run) {
	switch s, found := m.Progress.Journal.LastQuick(save.Run(r)); {
	case r.Rules().Trial:
		m.UI.Notice.Tell(NotSaved)
	case r.Terms.Mode == sim.Deathmatch:
		m.UI.Notice.Tell(MatchNotSaved)
	case found:
		m.Load(s)
	case r == run.Run{}:
		m.UI.Notice.Tell("There is no quick save to load")
	default:
		m.UI.Notice.Tell("This game has no quick save yet")
	}
}
