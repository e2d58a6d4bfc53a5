package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// Locked reports whether a link has shut a door, and none has opened it again.
func (f *Firings) Locked(door level.Cell) bool { return f.Fired(door.Shuts) && !f.Fired(door.Link) }

// ByHand reports whether a door is now an ordinary one, which use opens for whoever has any key that it needs.
func (f *Firings) ByHand(door level.Cell) bool {
	return door.Link == 0 && door.Shuts == 0 && !door.Hidden || door.Shuts != 0 && !f.Fired(door.Shuts) && !f.Fired(door.Link)
}

// indexDoors notes what links have made of each door.
func (w *World) indexDoors() {
	for _, d := range w.Doors {
		t, cell := w.tile(d.At), w.Level.At(d.At)
		t.free, t.locked = w.Links.ByHand(cell) && cell.Lock == content.NoKey, w.Links.Locked(cell)
	}
}

// answerDoors opens and locks the doors of a link.
func (w *World) answerDoors(link level.Link) {
	w.indexDoors()
	for i := range w.Doors {
		d := &w.Doors[i]
		switch cell := w.Level.At(d.At); {
		case cell.Link == link:
			if w.openDoor(d); cell.Timed() {
				d.Hold = Ticks(cell.Seconds) * Second
			}
		case cell.Shuts == link && w.Links.Locked(cell):
			w.lock(d)
		}
	}
}

// lock shuts a door to bodies at once, though its leaf has yet to slide, so that nobody can slip out of a lock-in or hold
// it open. Whoever is in the way is shoved to the nearer side.
func (w *World) lock(d *Door) {
	d.Hold = 0
	w.tellOfDoor(DoorLocked, d)
	for i := range w.Players {
		w.usher(&w.Players[i].Body, PlayerRadius, d.At)
	}
	for i := range w.Enemies {
		w.usher(&w.Enemies[i].Body, w.Enemies[i].breed().Radius, d.At)
	}
}

func (w *World) usher(b *Body, radius fixed.Length, door level.Point) {
	if !touchesSquare(Centre(door), b.Pos, radius) {
		return
	}
	to := CellOf(b.Pos)
	if to == door {
		for _, side := range level.Sides() {
			p := door.Add(side)
			nearer := to == door || Centre(p).Sub(b.Pos).Squared() < Centre(to).Sub(b.Pos).Squared()
			if nearer && !w.Blocked(p) && w.joins(w.index(door), w.index(p)) {
				to = p
			}
		}
		b.Pos = Centre(to).Add(b.Pos.Sub(Centre(to)).Limit(fixed.Half - standOff))
	}
	w.fit(b, radius)
}

// holdsItself reports whether a door that is open stays so, with no time running out.
func (w *World) holdsItself(d *Door) bool {
	cell := w.Level.At(d.At)
	if cell.Timed() && !d.Passed {
		for i := range w.Players {
			if p := &w.Players[i]; p.Presence == Here && CellOf(p.Pos) == d.At {
				d.Passed = true
				w.deed(p)
			}
		}
		return d.Passed
	}
	return w.Links.Fired(cell.Link) || cell.Cracked()
}

// Racing reports whether a door is a timed one that is open, and that no player has got through yet.
func Racing(l *level.Level, d *Door) bool {
	return !d.Passed && (d.Hold > 0 || d.Open == fixed.One) && l.At(d.At).Timed()
}

// resetSwitches lets the switches of a timed door that has shut be thrown again.
func (w *World) resetSwitches(link level.Link) {
	for i := range w.Switches {
		if s := &w.Switches[i]; s.On && w.Level.At(s.At).Link == link {
			s.On = false
			w.emit(Event{Kind: SwitchReset, At: Centre(s.At), Index: int32(i)})
		}
	}
}

func (w *World) throw(p *Player, s *Switch) {
	s.On = true
	w.emit(Event{Kind: SwitchThrown, At: Centre(s.At), Index: w.tile(s.At).part - 1})
	if link := w.Level.At(s.At).Link; w.Links.Fired(link) {
		w.answerDoors(link)
	} else {
		w.fire(link, p)
	}
}
