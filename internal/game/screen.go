package game

import (
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/ui/menu"
)

// A screen is one thing that the player can be looking at.
type screen interface {
	traits() traits
	// refresh is called when the screen comes to the top, and when the player takes up another device.
	refresh()
	handle(in input.Intent)
	update(dt time.Duration)
	// draw covers the whole frame.
	draw(c *gfx.Canvas)
	// speech is what a screen reader says of it.
	speech() string
}

// Traits are what the rest of the game needs to know of a screen.
type traits struct {
	name string // as [State] gives it
	lock bool   // it turns the view by the mouse
	raw  bool   // it takes every key, even those that work everywhere else
	idle bool   // nobody is playing, and it has no use for swipes or the wheel
}

// plain gives a screen its game, and the methods that most screens share.
type plain struct{ *Game }

func (plain) refresh() {}

func (s plain) update(dt time.Duration) { s.updateLobby(dt) }

func (g *Game) top() screen { return g.screens[len(g.screens)-1] }

// push lays a screen over the others.
func (g *Game) push(s screen) {
	g.screens = append(g.screens, s)
	g.arrive()
}

// pop goes back to the screen beneath.
func (g *Game) pop() {
	g.screens = g.screens[:len(g.screens)-1]
	g.arrive()
}

// show replaces every screen.
func (g *Game) show(s screen) {
	g.screens = nil
	g.push(s)
}

func (g *Game) arrive() {
	g.input.Settle()
	g.speech.stale = true
	g.top().refresh()
	if g.top().traits().lock {
		g.lockPointer()
	} else {
		g.unlockPointer()
	}
}

func (g *Game) unlockPointer() {
	g.releasing = g.input.Locked()
	g.request(Request{Kind: UnlockPointer})
}

func (g *Game) lockPointer() {
	if g.input.Last == input.Keyboard && (!g.input.Locked() || g.releasing) {
		g.request(Request{Kind: LockPointer})
	}
}

var menuSounds = [...]effect.Effect{
	menu.Moved: effect.MenuMove, menu.Changed: effect.MenuMove, menu.Done: effect.MenuConfirm,
	menu.Refused: effect.MenuRefuse, menu.Closed: effect.MenuBack,
}

// answer makes the sound of what a menu has done, and returns that.
func (g *Game) answer(r menu.Result) menu.Result {
	if r != menu.Nothing {
		g.mixer.Play(menuSounds[r])
	}
	return r
}

// room returns the space that menus have.
func (g *Game) room() menu.Room {
	const fingertip = 44 // CSS pixels
	r := menu.Room{Area: g.display.safe}
	if g.input.Last == input.Touch {
		r.Target = int(fingertip*g.display.unit + 0.999)
	}
	return g.notice.borrow(g.canvas, r)
}

// keyed returns a button that names the control which does the same, unless the player is using touch.
func (g *Game) keyed(label string, a input.Action, do func()) menu.Item {
	it := menu.Button(label, do)
	if g.input.Last != input.Touch {
		it.Value = g.input.Prompt(a)
	}
	return it
}

// A listScreen is a menu over the dimmed world.
type listScreen struct {
	plain
	name    string
	list    menu.List
	items   func() []menu.Item // called again after anything that may have changed them
	back    func()
	changed func() // if set, called after a value has changed
}

func (g *Game) newList(name, title string, items func() []menu.Item) *listScreen {
	return &listScreen{plain: plain{g}, name: name, list: menu.List{Title: title}, items: items, back: g.pop}
}

func (s *listScreen) traits() traits { return traits{name: s.name} }

func (s *listScreen) refresh() {
	s.list.SetItems(s.items())
	s.list.Hint = ""
	if s.input.Last != input.Touch {
		s.list.Hint = s.input.Prompt(input.Confirm) + " choose  ·  " + s.input.Prompt(input.Back) + " back"
	}
}

func (s *listScreen) handle(in input.Intent) {
	switch result := s.answer(s.list.Handle(in)); result {
	case menu.Closed:
		s.back()
	case menu.Changed, menu.Done:
		if result == menu.Changed && s.changed != nil {
			s.changed()
		}
		s.top().refresh()
	}
}

func (s *listScreen) draw(c *gfx.Canvas) {
	s.drawBackdrop(c)
	s.list.Draw(c, s.room())
}

func (s *listScreen) speech() string { return s.list.Speech() }

// confirm asks before something that cannot be undone. The safe answer is the one that is chosen at first.
func (g *Game) confirm(title, question, verb string, do func()) {
	s := g.newList("confirm", title, func() []menu.Item {
		return []menu.Item{menu.Note(question), menu.Button("Cancel", g.pop), menu.Button(verb, func() {
			g.pop()
			do()
		})}
	})
	s.list.Narrow = true
	g.push(s)
}
