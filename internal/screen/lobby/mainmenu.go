package lobby

import (
	"image"
	"time"

	"gloomcast/internal/campaign"
	"gloomcast/internal/gfx"
	"gloomcast/internal/ghost"
	"gloomcast/internal/level"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/ui/menu"
)

// Menus are the screens that lead to a game.
type Menus struct {
	UI       *screen.Kit
	Settings *settings.Live
	Progress *saves.Progress
	Backdrop *Backdrop
	Clock    func() time.Time

	// The ways out of the lobby.
	Begin                                func(run.Run)
	PlaySingle, Edit                     func(*level.Level)
	Load                                 func(save.Slot)
	ShowLoad, ShowSettings, ShowControls func()
	OpenEditor, ShowTogether             func()
	Watch                                func(*replay.Replay)
	Race, Challenge                      func(*ghost.Challenge)
	Quit                                 func() // nil if the host has no window to close
}

// mainMenu is the list beside the logo.
type mainMenu struct {
	*screen.List
	ui       *screen.Kit
	backdrop *Backdrop
}

// ShowMainMenu opens the main menu over the title.
func (m *Menus) ShowMainMenu() {
	s := mainMenu{List: m.UI.NewList("menu", "", m.mainItems), ui: m.UI, backdrop: m.Backdrop}
	s.Menu.Narrow = true
	m.UI.Push(s)
}

func (m *Menus) mainItems() (items []menu.Item) {
	if w := m.Backdrop.Featured; w.Level != nil {
		items = append(items, menu.Button("Play "+w.Title(), func() { m.play(w) }))
		if w.Episode == nil {
			items = append(items, menu.Button("Edit a copy", func() { m.Edit(w.Level) }))
		}
	}
	items = append(items, m.continueItems(m.Progress.Journal.Continue())...)
	items = append(items, menu.Button("Campaign", func() { m.showEpisode(campaign.Episode()) }))
	if len(m.Progress.Journal.Opened()) > 0 {
		items = append(items, menu.Button("Play again", m.showOpened).WithHelp("Levels and episodes that you have opened."))
	}
	items = append(items,
		menu.Button("Endless and more", m.showGenerated),
		menu.Button("Play together", m.ShowTogether).WithHelp("Co-op or deathmatch, on one screen or online."),
		menu.Button("Level editor", m.OpenEditor),
		menu.Button("Load", m.ShowLoad).WithHelp("Your saves, or a file or code that you were sent."),
		menu.Button("Records", m.showRecords),
		menu.Button("Settings", m.ShowSettings),
		menu.Button("Controls", m.ShowControls))
	if m.Quit != nil {
		items = append(items, menu.Button("Quit", m.Quit))
	}
	return items
}

func (s mainMenu) Traits() screen.Traits {
	return screen.Traits{Name: s.List.Traits().Name, Idle: !s.Menu.Scrolls()}
}

// Draw puts the logo above the list, or beside it where rows that suit a finger would not fit below.
func (s mainMenu) Draw(c *gfx.Canvas) {
	s.backdrop.Draw(c)
	room := s.ui.Room()
	area, head := room.Area, room.Area
	const listHeight = 150
	if area.Dx() > area.Dy() && (room.Target > 0 || area.Dy()*7/10 < listHeight*c.Scale) {
		head.Max.X = gfx.Middle(area).X
		room.Area.Min.X = head.Max.X
	} else {
		head.Max.Y = area.Min.Y + area.Dy()*3/10
		room.Area.Min.Y = head.Max.Y
	}
	s.backdrop.drawLogo(c, image.Rect(head.Min.X, head.Min.Y+4*c.Scale, head.Max.X, head.Max.Y))
	s.Menu.Draw(c, room)
}
