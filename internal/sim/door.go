package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A Door is the leaf in a door's cell. It slides aside towards the east or the south, so the gap grows from the
// cell's west or north edge.
type Door struct {
	At   level.Point
	Open fixed.Length // from 0, shut, to fixed.One
	Last fixed.Length // a tick ago
	Hold Ticks        // it opens, or stays open, until this runs out

	Passed bool  // a player has got through it in time, so it stays open
	Damage int32 // that a cracked wall has taken
}

// A Switch is a wall that fires a link.
type Switch struct {
	At level.Point
	On bool
}

const (
	doorSpeed    = fixed.One / 28 // of the way, each tick
	doorPassable = fixed.One * 2 / 3
	doorHold     = 5 * Second // from starting to open until starting to shut
	doorGrace    = Second / 2 // that it waits, each time that it finds someone in it
)

func (w *World) openDoor(d *Door) {
	if d.Hold == 0 && d.Open < fixed.One {
		w.tellOfDoor(DoorOpening, d)
	}
	d.Hold = doorHold
}

// shuttable reports whether use would shut a door. One that has only just opened ignores a second press.
func (w *World) shuttable(d *Door) bool {
	return d.Hold > 0 && d.Hold < doorHold-Second && !w.occupied(d)
}

func (w *World) moveDoors() {
	for i := range w.Doors {
		d := &w.Doors[i]
		switch {
		case d.Hold > 0:
			d.Open = min(d.Open+doorSpeed, fixed.One)
			if !w.holdsItself(d) {
				d.Hold--
			}
		case d.Open == 0:
		case w.occupied(d) && !w.tile(d.At).locked:
			w.openDoor(d)
			d.Hold = doorGrace
		default:
			w.slideShut(d)
		}
	}
}

func (w *World) slideShut(d *Door) {
	if d.Open == fixed.One {
		w.tellOfDoor(DoorClosing, d)
	}
	if d.Open = max(d.Open-doorSpeed, 0); d.Open == 0 {
		if w.tellOfDoor(DoorShut, d); w.Level.At(d.At).Timed() {
			w.resetSwitches(w.Level.At(d.At).Link)
		}
	}
}

// occupied reports whether any part of a body or a corpse is in a door's cell.
func (w *World) occupied(d *Door) bool {
	centre := Centre(d.At)
	found := w.playerTouches(centre)
	w.enemiesNear(centre, func(_ Actor, e *Enemy) {
		found = found || e.Appeared() && touchesSquare(centre, e.Pos, e.breed().Radius)
	})
	return found
}

func (w *World) tellOfDoor(what EventKind, d *Door) {
	cell := w.Level.At(d.At)
	w.emit(Event{Kind: what, At: Centre(d.At), Index: w.tile(d.At).part - 1, Material: cell.Material, Key: cell.Lock})
}
