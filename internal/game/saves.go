package game

import (
	"fmt"
	"strings"
	"time"

	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

var reasonTitles = map[save.Reason]string{
	save.Quick: "Quick save", save.LevelStart: "Start of level", save.Left: "Where you left off",
	save.BeforeRestart: "Before restarting", save.BeforeLoad: "Before loading",
}

func (s slot) title() string {
	if title, automatic := reasonTitles[s.Reason]; automatic {
		return title
	}
	return s.Name
}

func (s slot) details() string {
	return fmt.Sprintf("%s · %s · %s · %s", stretch(s.Run), s.Place, s.Difficulty, clockTime(s.Ticks))
}

// slotItem returns the row of a list that stands for a slot.
func (g *Game) slotItem(s slot, do func()) menu.Item {
	it := menu.Button("Unreadable save", do)
	if s.Loadable() {
		it.Label, it.Value, it.Detail = s.title(), age(g.config.Clock().Sub(s.Saved)), s.details()
	}
	if s.Fault != nil {
		it.Warning, it.Disabled = true, !s.Loadable()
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
	g.push(g.newList("load", "Load", func() (items []menu.Item) {
		for _, s := range g.slots() {
			items = append(items, g.slotItem(s, func() { g.showSlot(s) }))
		}
		if items == nil {
			items = append(items, menu.Note("Nothing has been saved yet."))
		}
		open := func() { g.request(Request{Kind: OpenFile}) }
		if g.config.Desktop {
			open = func() { g.Notify("Drop a save or a level file on this window") }
		}
		return append(items, menu.Button("Import a file", open))
	}))
}

func (g *Game) showSlot(s slot) {
	remove := func() {
		if err := s.vault.Delete(s.Slot); err != nil {
			g.report(err, "Nothing was deleted.")
		}
		g.pop()
	}
	screen := g.newList("slot", s.title(), func() []menu.Item {
		return []menu.Item{
			menu.Note(fmt.Sprintf("%s · health %d", s.details(), s.Health)),
			menu.Button("Load", func() { g.load(s) }),
			menu.Button("Export to a file", func() { g.export(s) }),
			menu.Button("Delete", func() { g.confirm("Delete", "Delete \""+s.title()+"\"?", "Delete", remove) }),
		}
	})
	screen.list.Narrow = true
	g.push(screen)
}

func (g *Game) showSave() {
	saveNew := func() {
		g.askText("Name this save", g.stage.world.Level.Name, save.MaxName, func(name string) {
			g.saveAs(save.Named, name)
			g.pop()
		})
	}
	g.push(g.newList("save", "Save", func() []menu.Item {
		items := []menu.Item{menu.Button("New save", saveNew)}
		for _, s := range g.slots() {
			if s.Loadable() && s.Reason == save.Named {
				items = append(items, g.slotItem(s, func() {
					g.confirm("Replace", "Replace \""+s.Name+"\" with this game?", "Replace", func() { g.replace(s) })
				}))
			}
		}
		return items
	}))
}

func (g *Game) replace(s slot) {
	if err := s.vault.Replace(s.Slot, g.snapshot(g.stage, save.Named, s.Name)); err != nil {
		g.report(err, "Nothing was saved.")
		return
	}
	g.Notify("Saved")
	g.pop()
}

// saveSuffix ends the name of an exported game.
const saveSuffix = ".gloomsave"

func (g *Game) export(s slot) {
	var data []byte
	saved, err := s.vault.Load(s.Slot)
	if saved != nil {
		data, err = saved.Export()
	}
	if err != nil {
		g.report(err, "Nothing was exported.")
		return
	}
	g.request(Request{Kind: SaveFile, Name: fileName(s.Saved, saveSuffix), Data: data})
}

// fileName returns a name for a file that is handed to the user. It holds none of the user's own text.
func fileName(t time.Time, suffix string) string {
	return "gloomcast-" + t.UTC().Format("2006-01-02-150405") + suffix
}

// Open takes a file that the user dropped or picked: an exported game, or a level.
func (g *Game) Open(name string, data []byte) {
	open := g.openLevel
	if strings.HasSuffix(name, saveSuffix) || save.Recognise(data) {
		open = g.openSave
	}
	if err := open(name, data); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		g.report(fmt.Errorf("cannot open %s", strings.TrimSuffix(first, ".")), "")
	}
}

func (g *Game) openSave(name string, data []byte) error {
	saved, err := save.Import(data)
	if err != nil {
		return fmt.Errorf("%s: it is %w", name, err)
	}
	g.resume(saved)
	g.warn(g.keep(g.stage, save.Left, ""))
	return nil
}

func (g *Game) openLevel(name string, data []byte) error {
	if g.editing() || g.onTrial() {
		l, err := level.Parse(name, data)
		if err == nil {
			g.edit(l, save.Draft{})
		}
		return firstProblem(err)
	}
	l, err := winnable(name, data)
	if err == nil {
		g.playSingle(l)
	}
	return err
}
