package viewer

import (
	"fmt"

	"gloomcast/internal/ghost"
	"gloomcast/internal/screen"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

func (s *Screen) showMenu() {
	s.UI.Mixer.SetPaused(true)
	list := s.UI.NewList("replay-menu", "Replay", s.menuItems)
	list.Menu.Narrow = true
	s.UI.Push(list)
}

// closing returns a button that closes the menu first.
func (s *Screen) closing(label string, do func()) menu.Item {
	return menu.Button(label, func() {
		s.UI.Pop()
		do()
	})
}

func (s *Screen) menuItems() []menu.Item {
	items := []menu.Item{s.closing("Stop watching", s.leave), menu.Button("Go on watching", s.UI.Pop)}
	if w := s.playback.World; w.Player(s.stage.Seat).Joined() && !s.Online() {
		takeOver := menu.Button("Take over from here", s.takeOver).WithHelp("Play on from this moment. It sets no record.")
		if w.Outcome != sim.Playing {
			takeOver = menu.Button("Take over before the end", s.takeOverEarlier).WithHelp("Play the last five seconds yourself. It sets no record.")
		}
		items = append(items, takeOver)
	}
	if p := s.part(); p.End.Outcome.Won() && ghost.Raceable(p.Start) == nil && !s.Online() {
		items = append(items,
			menu.Button("Race this ghost", func() { s.Race(p) }), menu.Button("Challenge a friend", func() { s.Challenge(p) }))
	}
	if len(s.replay.Parts) > 1 {
		items = append(items, menu.Button("Levels", s.showParts))
	}
	return append(items, s.closing("Photo mode", s.ShowPhoto), menu.Button("Save replay", func() { s.Save(s.replay) }))
}

func (s *Screen) takeOver() {
	w := new(sim.World)
	w.CopyFrom(s.playback.World)
	s.UI.Mixer.SetPaused(false)
	s.TakeOver(w, s.stage.Seat)
}

// takeOverEarlier is for whoever has watched to the end, where nothing is left to play.
func (s *Screen) takeOverEarlier() {
	s.seek(s.playback.At - skip)
	s.index.Seek(s.playback, s.sought)
	s.takeOver()
}

func (s *Screen) showParts() {
	s.UI.Push(s.UI.NewList("replay-levels", "Levels", func() (items []menu.Item) {
		for i, p := range s.replay.Parts {
			it := s.closing(fmt.Sprintf("%d. %s", i+1, p.Start.Level.Name), func() {
				s.open(i)
				s.UI.Pop()
			})
			it.Value = screen.ClockTime(p.Ticks)
			items = append(items, it)
		}
		return items
	}))
}
