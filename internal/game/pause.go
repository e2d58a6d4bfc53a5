package game

import (
	"fmt"

	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// A pauseScreen is the menu over a level that is being played.
type pauseScreen struct {
	*listScreen
	tapped bool // a pointer has landed outside the menu
}

func (g *Game) showPause() {
	if g.onTrial() {
		g.showEditor()
		return
	}
	s := &pauseScreen{listScreen: g.newList("paused", "Paused", g.pauseItems)}
	s.list.Narrow = true
	g.mixer.SetPaused(true)
	g.push(s)
	g.storage.journal.Checkpoint()
}

func (g *Game) pauseItems() []menu.Item {
	t := g.stage.world.Tally
	items := []menu.Item{
		menu.Button("Resume", g.pop),
		menu.Button("Restart level", g.restart),
		menu.Button("Save", g.showSave),
		menu.Button("Load", g.showLoad),
		menu.Button("Photo mode", func() {
			g.pop()
			g.showPhoto()
		}),
		menu.Button("Settings", g.showSettings),
		menu.Button("Controls", g.showControls),
		menu.Button("Main menu", g.leave),
	}
	status := fmt.Sprintf("%s\n%s · kills %d/%d · secrets %d/%d",
		g.stage.whereabouts(), clockTime(t.Time), t.Kills, t.Enemies, t.Secrets, t.AllSecrets)
	for i := range items {
		items[i].Help = status
	}
	return items
}

func (s *pauseScreen) traits() traits { return traits{name: s.name, idle: !s.list.Scrolls()} }

// handle also resumes on the pause key, and on a tap or click anywhere outside the menu.
func (s *pauseScreen) handle(in input.Intent) {
	outside := !s.list.Covers(in.Pointer.At())
	if in.Pointer.Phase == input.Landed {
		s.tapped = outside
	}
	if in.Pressed.Has(input.Pause) || in.Pointer.Phase == input.Lifted && s.tapped && outside {
		s.answer(menu.Closed)
		s.pop()
		return
	}
	s.listScreen.handle(in)
}
