package netplay

import (
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
)

const (
	maxShown = 512
	// slip is how far a rollback may move an event, and have it still be the same one.
	slip = sim.Second / 2
)

// news picks out the events that a player has not yet been shown.
//
// A tick is played many times: once as it falls due, again in each rollback, and last when it is closed. An event is
// shown the first time that it comes up, and remembered. When the like of it comes up in a later pass, at about the same
// tick, the two are paired off. So three shots stay three shots, however they are moved about.
type news struct {
	shown []sighting // that no closed tick has accounted for yet, oldest first
	fresh []sim.Event
	pass  int32
}

// A gist is what stays the same about an event when a rollback moves it.
type gist struct {
	kind  sim.EventKind
	who   sim.Actor
	thing *content.Thing
	index int32
}

type sighting struct {
	gist
	tick sim.Ticks
	pass int32 // the last that it came up in
}

func gistOf(e *sim.Event) gist { return gist{e.Kind, e.Who, e.Thing, e.Index} }

func newNews() news {
	return news{shown: make([]sighting, 0, maxShown), fresh: make([]sim.Event, 0, maxShown)}
}

// rewind begins a pass over ticks that have been played before.
func (n *news) rewind() { n.pass++ }

// predict takes the events of a guessed tick. Those that it has no room to remember wait until the tick is closed, and
// so do those that are too grave to be wrong about.
func (n *news) predict(tick sim.Ticks, events []sim.Event) {
	for i := range events {
		e := &events[i]
		switch at := n.find(gistOf(e), tick, n.pass); {
		case at >= 0:
			n.shown[at].tick, n.shown[at].pass = tick, n.pass
		case e.Kind != sim.PlayerDied && e.Kind != sim.LevelWon && len(n.shown) < maxShown:
			n.shown = append(n.shown, sighting{gistOf(e), tick, n.pass})
			n.show(e)
		}
	}
}

// confirm takes the events of a closed tick, and forgets the guesses that can no longer come true.
func (n *news) confirm(tick sim.Ticks, events []sim.Event) {
	const anyPass = -1
	for i := range events {
		if at := n.find(gistOf(&events[i]), tick, anyPass); at >= 0 {
			n.shown[at].kind = 0
		} else {
			n.show(&events[i])
		}
	}
	kept := n.shown[:0]
	for _, s := range n.shown {
		if s.kind != 0 && s.tick+slip > tick {
			kept = append(kept, s)
		}
	}
	n.shown = kept
}

// find returns the place of the sighting that is nearest in time and not yet paired off in a pass, or -1.
func (n *news) find(g gist, tick sim.Ticks, pass int32) (at int) {
	at, nearest := -1, slip+1
	for i := range n.shown {
		if s := &n.shown[i]; s.gist == g && s.pass != pass {
			if gap := max(s.tick-tick, tick-s.tick); gap < nearest {
				at, nearest = i, gap
			}
		}
	}
	return at
}

func (n *news) show(e *sim.Event) {
	if len(n.fresh) < cap(n.fresh) {
		n.fresh = append(n.fresh, *e)
	}
}

// take returns what is new since the last call. It is valid until the next tick is played.
func (n *news) take() []sim.Event {
	events := n.fresh
	n.fresh = n.fresh[:0]
	return events
}
