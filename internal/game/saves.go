package game

import (
	"fmt"
	"time"

	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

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

func slotDetails(s save.Slot) string {
	return fmt.Sprintf("%s · %s · %s · %s", stretch(s.Run), s.Place, s.Difficulty, clockTime(s.Ticks))
}

// slotItem returns the row of a list that stands for a slot.
func (g *Game) slotItem(s save.Slot, do func()) menu.Item {
	it := menu.Button(slotTitle(s), do)
	if s.Loadable() {
		it.Value, it.Detail = age(g.config.Clock().Sub(s.Saved)), slotDetails(s)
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

// age says how long ago something was. It needs no time zone, which a page does not have.
func age(d time.Duration) string {
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return fmt.Sprintf("%d min ago", d/time.Minute)
	case d < 48*time.Hour:
		return fmt.Sprintf("%d h ago", d/time.Hour)
	}
	return fmt.Sprintf("%d days ago", d/(24*time.Hour))
}

// clockTime returns ticks as minutes and seconds.
func clockTime(t sim.Ticks) string {
	seconds := t / sim.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (g *Game) showLoad() {
	g.push(g.newList("load", "Load", func() []menu.Item {
		items, slots := g.caveatItems(), g.slots()
		for _, s := range slots {
			items = append(items, g.slotItem(s, func() { g.showSlot(s) }))
		}
		if len(slots) == 0 {
			items = append(items, menu.Note("Nothing has been saved yet."))
		}
		open := func() { g.request(Request{Kind: OpenFile}) }
		if g.config.Desktop {
			open = func() { g.Notify("Drop a save, a backup or a level file on this window") }
		}
		return append(items,
			menu.Button("Import a file", open).WithHelp("A save, a backup or a level."),
			menu.Button("Export everything", g.exportAll).WithHelp("One file with your saves, drafts, records and settings."))
	}))
}

// caveatItems warns, where it is so, that saves may not last.
func (g *Game) caveatItems() []menu.Item {
	if caveat := g.storage.journal.Caveat(); caveat != "" {
		return []menu.Item{menu.Note(caveat)}
	}
	return nil
}

func (g *Game) showSlot(s save.Slot) {
	title := slotTitle(s)
	remove := func() {
		if err := g.storage.journal.Delete(s); err != nil {
			g.report(err, "Nothing was deleted.")
		}
		g.pop()
	}
	screen := g.newList("slot", title, func() []menu.Item {
		discard := menu.Button("Delete", func() { g.confirm("Delete", "Delete \""+title+"\"?", "Delete", remove) })
		if !s.Loadable() {
			return []menu.Item{menu.Note(menu.Capital(s.Fault.Error()) + "."), discard}
		}
		return []menu.Item{
			menu.Note(fmt.Sprintf("%s · health %d", slotDetails(s), s.Health)),
			menu.Button("Load", func() { g.load(s) }),
			menu.Button("Export to a file", func() { g.export(s) }),
			discard,
		}
	})
	screen.list.Narrow = true
	g.push(screen)
}

func (g *Game) showSave() {
	journal := g.storage.journal
	saveNew := func() {
		g.askText("Name this save", g.stage.world.Level.Name, save.MaxName, func(name string) {
			g.closeSave(journal.SaveAs(name))
		})
	}
	g.push(g.newList("save", "Save", func() []menu.Item {
		first := menu.Button("New save", saveNew)
		if journal.Full() {
			first = menu.Note(fmt.Sprintf("All %d slots are taken. Choose one to replace, or delete one under Load.", save.MaxNamed))
		}
		items := append(g.caveatItems(), first)
		for _, s := range g.slots() {
			if s.Loadable() && s.Reason == save.Named {
				replace := func() { g.closeSave(journal.Replace(s)) }
				items = append(items, g.slotItem(s, func() {
					g.confirm("Replace", "Replace \""+s.Name+"\" with this game?", "Replace", replace)
				}))
			}
		}
		return items
	}))
}

// closeSave leaves the list of saves, unless the save was refused.
func (g *Game) closeSave(refusal error) {
	if refusal != nil {
		g.report(refusal, "Nothing was saved.")
		return
	}
	g.pop()
}
