package play

import (
	"fmt"

	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/ui/menu"
)

// A pauseScreen is the menu over a level that is being played.
type pauseScreen struct {
	*screen.List
	ui     *screen.Kit
	party  *party.Party
	tapped bool // a pointer has landed outside the menu
}

func (d *Director) showPause() {
	if d.Stages.OnTrial() {
		d.ShowEditor()
		return
	}
	s := &pauseScreen{List: d.UI.NewList("paused", "Paused", d.pauseItems), ui: d.UI, party: d.Party}
	s.Menu.Narrow = true
	d.UI.Mixer.SetPaused(true)
	d.UI.Push(s)
	d.Progress.Journal.Checkpoint()
}

func (d *Director) pauseItems() []menu.Item {
	st := d.Stages.Current
	items := append([]menu.Item{menu.Button("Resume", d.UI.Pop)}, d.buildItems()...)
	if st.Together() {
		items = append(items, menu.Button("Players", d.ShowPlayers))
	}
	if items = append(items, menu.Button("Restart level", d.Restart)); st.Kept() {
		items = append(items, menu.Button("Save", func() { d.ShowSave(st.World.Level.Name) }), menu.Button("Load", d.ShowLoad))
	}
	items = append(items,
		menu.Button("Photo mode", func() {
			d.UI.Pop()
			d.showPhoto()
		}),
		menu.Button("Settings", d.ShowSettings),
		menu.Button("Controls", d.ShowControls),
		menu.Button(d.leaveLabel(), d.Leave))
	status := d.pauseStatus()
	for i := range items {
		items[i].Help = status
	}
	return items
}

func (d *Director) pauseStatus() string {
	st := d.Stages.Current
	if seat, gone := d.Party.Unplugged(); gone {
		return d.Party.Seats[seat].Name + " has lost a pad.\nPlug it in and press a button."
	}
	t := st.World.Tally
	status := st.Whereabouts() + "\n" + screen.ClockTime(t.Time)
	if !st.Kept() {
		return status
	}
	return fmt.Sprintf("%s · kills %d/%d · secrets %d/%d", status, t.Kills, t.Enemies, t.Secrets, t.AllSecrets)
}

func (s *pauseScreen) Traits() screen.Traits {
	return screen.Traits{Name: s.List.Traits().Name, Idle: !s.Menu.Scrolls()}
}

// Handle also resumes on the pause key, and on a tap or click anywhere outside the menu.
func (s *pauseScreen) Handle(in input.Intent) {
	if s.party.Gathered() && !s.party.Online() {
		if seat, joined := s.party.Admit(in); joined {
			s.ui.Notice.Tell(s.party.Welcome(seat))
			s.Refresh()
			return
		}
	}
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
