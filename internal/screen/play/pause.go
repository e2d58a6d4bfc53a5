package play

import (
	"fmt"

	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/ui/menu"
)

// A pauseScreen is the menu over a level that is being played.
type pauseScreen struct {
	*screen.List
	ui     *screen.Kit
	tapped bool // a pointer has landed outside the menu
}

func (d *Director) showPause() {
	if d.Stages.OnTrial() {
		d.ShowEditor()
		return
	}
	s := &pauseScreen{List: d.UI.NewList("paused", "Paused", d.pauseItems), ui: d.UI}
	s.Menu.Narrow = true
	d.UI.Mixer.SetPaused(true)
	d.UI.Push(s)
	d.Progress.Journal.Checkpoint()
}

func (d *Director) pauseItems() []menu.Item {
	t := d.Stages.Current.World.Tally
	items := []menu.Item{
		menu.Button("Resume", d.UI.Pop),
		menu.Button("Restart level", d.Restart),
		menu.Button("Save", func() { d.ShowSave(d.Stages.Current.World.Level.Name) }),
		menu.Button("Load", d.ShowLoad),
		menu.Button("Photo mode", func() {
			d.UI.Pop()
			d.showPhoto()
		}),
		menu.Button("Settings", d.ShowSettings),
		menu.Button("Controls", d.ShowControls),
		menu.Button("Main menu", d.Leave),
	}
	status := fmt.Sprintf("%s\n%s · kills %d/%d · secrets %d/%d",
		d.Stages.Current.Whereabouts(), screen.ClockTime(t.Time), t.Kills, t.Enemies, t.Secrets, t.AllSecrets)
	for i := range items {
		items[i].Help = status
	}
	return items
}

func (s *pauseScreen) Traits() screen.Traits {
	return screen.Traits{Name: s.List.Traits().Name, Idle: !s.Menu.Scrolls()}
}

// Handle also resumes on the pause key, and on a tap or click anywhere outside the menu.
func (s *pauseScreen) Handle(in input.Intent) {
	outside := !s.Menu.Covers(in.Pointer.At())
	if in.Pointer.Phase == input.Landed {
		s.tapped = outside
	}
	if in.Pressed.Has(input.Pause) || in.Pointer.Phase == input.Lifted && s.tapped && outside {
		s.ui.Answer(menu.Closed)
		s.ui.Pop()
		return
	}
	s.List.Handle(in)
}
