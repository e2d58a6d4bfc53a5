package sim

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// Firings says when each link first fired: one more than the tick, or 0 if it has not. All that links have done to the
// whole level, and every delay that is running, follows from it.
type Firings [level.MaxLink + 1]Ticks

// Fired reports whether a link has fired. No link never has.
func (f *Firings) Fired(link level.Link) bool { return f[link] != 0 }

// Shines reports whether a lamp or a light is on, as far as its own links go.
func (f *Firings) Shines(s level.Switched) bool {
	return (s.Lit == 0 || f.Fired(s.Lit)) && !f.Fired(s.Dies)
}

// fire sets off all that answers a link, unless it has fired before.
func (w *World) fire(link level.Link, by *Player) {
	if link == 0 || w.Links.Fired(link) {
		return
	}
	sealed := !w.ExitOpen()
	w.Links[link] = w.Tick + 1
	w.deed(by)
	w.emit(Event{Kind: LinkFired, At: by.Pos, Index: int32(link)})
	w.answerDoors(link)
	w.answerFloors(link)
	w.summonThings(link)
	w.answerLights(link)
	for i, g := range w.Level.Goals {
		if g.Link == link {
			w.emit(Event{Kind: GoalMet, At: by.Pos, Index: int32(i)})
		}
	}
	if sealed && w.ExitOpen() {
		w.emit(Event{Kind: ExitOpened, At: by.Pos})
	}
	for i, a := range w.Level.Answers {
		if a.Link == link {
			if w.emit(Event{Kind: Answered, At: by.Pos, Index: int32(i)}); a.Wins {
				w.leaveBy(by, CellOf(by.Pos))
			}
		}
	}
}

func (w *World) answerFloors(link level.Link) {
	for i := range w.Lifts {
		if w.Level.At(w.Lifts[i].At).Link == link {
			w.sendLift(int32(i))
		}
	}
}

func (w *World) answerLights(link level.Link) {
	tell := func(at level.Point, s level.Switched) {
		if s.Dies == link {
			w.emit(Event{Kind: LightDied, At: Centre(at)})
		} else if s.Lit == link && w.Links.Shines(s) {
			w.emit(Event{Kind: LightLit, At: Centre(at)})
		}
	}
	for _, light := range w.Level.Lights {
		tell(light.At, light.Switched)
	}
	for i := range w.Level.Things {
		tell(w.Level.Things[i].At, w.Level.Things[i].Switched)
	}
}

// fireIfLast fires the link of a group, if all the enemies in it are dead and all the machines broken.
func (w *World) fireIfLast(link level.Link, by *Player) {
	if link == 0 {
		return
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !e.Counted() && w.Level.Things[e.Post].Fires == link {
			return
		}
	}
	if !slices.ContainsFunc(w.Items, func(item Item) bool { return item.Fires == link && item.Kind.Solid && !item.Gone }) {
		w.fire(link, by)
	}
}

// runLinks fires the delays that are over, and ends a countdown that has run out.
func (w *World) runLinks() {
	first := w.Leader()
	for i := 0; w.Tally.Time == 1 && i < len(w.Level.Things); i++ {
		if t := &w.Level.Things[i]; !t.On(w.Options.Difficulty) && t.Kind.Class != content.Pickup {
			w.fireIfLast(t.Fires, first) // the difficulty may have left its group empty
		}
	}
	for _, t := range w.Level.Triggers {
		if w.Links.Fired(t.After) && w.left(t.After, t.Seconds) == 0 {
			w.fire(t.Fires, first)
		}
	}
	w.recallStrays()
	if left, running := w.Countdown(); running && left == 0 {
		for i := range w.Players {
			const certain = 100 * MaxHealth
			w.hurt(Seat(i).Actor(), blow{certain, ByCountdown, Nobody, w.Players[i].Pos})
		}
	}
}

// left returns what remains of some seconds that began when a link fired.
func (w *World) left(link level.Link, seconds int32) Ticks {
	return max(w.Links[link]-1+Ticks(seconds)*Second-w.Tick, 0)
}

// Countdown returns the time that is left to win in, if a countdown has begun.
func (w *World) Countdown() (left Ticks, running bool) {
	for _, a := range w.Level.Answers {
		if a.Countdown > 0 && w.Links.Fired(a.Link) && (!running || w.left(a.Link, a.Countdown) < left) {
			left, running = w.left(a.Link, a.Countdown), true
		}
	}
	return left, running
}

// Due returns the time until a link fires, if a delay that fires it is running.
func (w *World) Due(link level.Link) (left Ticks, running bool) {
	for _, t := range w.Level.Triggers {
		if t.Fires == link && w.Links.Fired(t.After) && (!running || w.left(t.After, t.Seconds) < left) {
			left, running = w.left(t.After, t.Seconds), true
		}
	}
	return left, running && !w.Links.Fired(link)
}

// Goal returns the first of the level's goals that has not been met, or nil.
func (w *World) Goal() *level.Goal {
	for i := range w.Level.Goals {
		if g := &w.Level.Goals[i]; !w.Links.Fired(g.Link) {
			return g
		}
	}
	return nil
}

// latest returns the last to have fired of the answers that do something, or the zero Answer.
func (w *World) latest(does func(*level.Answer) bool) (last level.Answer) {
	for i := range w.Level.Answers {
		if a := &w.Level.Answers[i]; does(a) && w.Links[a.Link] >= max(w.Links[last.Link], 1) {
			last = *a
		}
	}
	return last
}

// Blackout reports whether a link has put out all the level's light.
func (w *World) Blackout() bool {
	return w.latest(func(a *level.Answer) bool { return a.Lights != level.LightsStay }).Lights == level.LightsOff
}

// Tune returns the music that the level asks for now.
func (w *World) Tune() level.Tune {
	if a := w.latest(func(a *level.Answer) bool { return a.Tune != level.ThemeTune }); a.Link != 0 {
		return a.Tune
	}
	return w.Level.Tune
}

// crossTriggers fires the triggers that cover a player's cell, or the corner that they have just cut.
func (w *World) crossTriggers(p *Player) {
	for _, t := range w.Level.Triggers {
		if t.Covers(CellOf(p.Pos)) || t.Covers(w.cameBy(p)) {
			w.fire(t.Fires, p)
		}
	}
}

// cameBy returns a player's cell or, if they have just come to it across a corner, one that joins it to the last. So
// nobody slips between two triggers or teleporters that meet at a corner.
func (w *World) cameBy(p *Player) level.Point {
	last, here := CellOf(p.Last), CellOf(p.Pos)
	if last.X == here.X || last.Y == here.Y {
		return here
	}
	for _, by := range [...]level.Point{{X: last.X, Y: here.Y}, {X: here.X, Y: last.Y}} {
		if !w.Blocked(by) && w.Footing(last).LeadsTo(w.Footing(by)) && w.Footing(by).LeadsTo(w.Footing(here)) {
			return by
		}
	}
	return here
}

// Teleports reports whether a cell is a teleporter that is working.
func (w *World) Teleports(p level.Point) bool {
	c := w.Level.At(p)
	return c.Teleports && (c.Link == 0 || w.Links.Fired(c.Link))
}

// teleport sends on a player who is on a teleporter, unless something that never gives way is at its other end.
func (w *World) teleport(p *Player) {
	from, here := p.Eye(), w.cameBy(p)
	if !w.Teleports(here) {
		here = CellOf(p.Pos)
	}
	if w.Teleports(here) && !w.Blocked(w.Level.At(here).Destination) {
		w.put(p, Centre(w.Level.At(here).Destination))
		w.emit(Event{Kind: Teleported, At: p.Pos, From: from.Vec, FromZ: from.Z, Who: p.Actor()})
	}
}
