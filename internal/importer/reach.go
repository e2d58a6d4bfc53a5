package importer

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A walk is all that can be reached from a cell, with every key.
type walk struct {
	d     *draft
	steps []int32 // to each cell, from 1; 0 where it never comes
	order []level.Point
}

func (w walk) reaches(p level.Point) bool { return w.d.Inside(p) && w.steps[w.d.Index(p)] > 0 }

// obstacles marks the cells of solid props, and those where push-walls come to rest.
func (d *draft) obstacles() []bool {
	blocked := make([]bool, len(d.Cells))
	for _, t := range d.Things {
		blocked[d.Index(t.At)] = blocked[d.Index(t.At)] || t.Kind.Solid
	}
	for _, c := range d.Cells {
		if aimed(c) {
			blocked[d.Index(c.Rest)] = true
		}
	}
	return blocked
}

func aimed(c level.Cell) bool { return c.Shape == level.PushWall && c.Rest != level.Point{} }

// walkFrom goes round the blocked cells. A push-wall that has been aimed is entered only the way that it slides.
func (d *draft) walkFrom(from level.Point, blocked []bool) walk {
	w := walk{d, make([]int32, len(d.Cells)), []level.Point{from}}
	w.steps[d.Index(from)] = 1
	for i := 0; i < len(w.order); i++ {
		here := w.order[i]
		for _, side := range level.Sides() {
			p := here.Add(side)
			if c := d.At(p); !c.Shape.Fixed() && !w.reaches(p) && !blocked[d.Index(p)] && (!aimed(c) || p.Toward(c.Rest) == side) {
				w.steps[d.Index(p)], w.order = w.steps[d.Index(here)]+1, append(w.order, p)
			}
		}
	}
	return w
}

func (d *draft) walk() walk { return d.walkFrom(d.Start, d.obstacles()) }

// enclose walls up the edge of the map, and clears what is built in or stands on top of another.
func (d *draft) enclose() {
	for p := range d.points {
		if c := d.cell(p); !c.Shape.Fixed() && (p.X == 0 || p.Y == 0 || p.X == d.W-1 || p.Y == d.H-1) {
			*c = wall(content.NoMaterial)
			d.note(p, "walled up the edge of the map")
		}
	}
	d.started = d.started && d.At(d.Start).Shape == level.Floor
	d.clearDoorways()
	taken := map[level.Point]bool{d.Start: d.started}
	d.drop(func(t *level.Thing) string {
		bulky := t.Kind.Solid || t.Kind.Class == content.Enemy
		switch {
		case !d.At(t.At).Shape.Open():
			return "it is in a wall or a door"
		case bulky && taken[t.At]:
			return "its place is taken"
		}
		taken[t.At] = taken[t.At] || bulky
		return ""
	})
}

// clearDoorways has an enemy or a pickup that is in a door step out of it.
func (d *draft) clearDoorways() {
	blocked := d.obstacles()
	for _, t := range d.Things {
		blocked[d.Index(t.At)] = blocked[d.Index(t.At)] || t.Kind.Class == content.Enemy
	}
	for i := range d.Things {
		t := &d.Things[i]
		for _, side := range level.Sides() {
			p := t.At.Add(side)
			if t.Kind.Class != content.Prop && d.At(t.At).Shape == level.Door && d.At(t.At).Lock == content.NoKey &&
				d.At(p).Shape == level.Floor && !blocked[d.Index(p)] && p != d.Start {
				d.note(t.At, "moved %s out of a doorway", t.Kind)
				t.At, blocked[d.Index(p)] = p, true
			}
		}
	}
}

// chooseStart gives a map that has none a start at one end of its largest space.
func (d *draft) chooseStart() {
	if d.started {
		return
	}
	blocked, largest, most := d.obstacles(), level.Point{X: 1, Y: 1}, 0
	for p := range d.points {
		if d.At(p).Shape != level.Floor || blocked[d.Index(p)] {
			continue
		}
		space := d.flood(p, blocked)
		if len(space) > most {
			largest, most = space[len(space)-1], len(space)
		}
	}
	d.Start, d.Facing = largest, d.LongestView(largest)
	d.Set(largest, floor)
	d.drop(func(t *level.Thing) string { return when(t.At == largest, "the start is there") })
	d.note(largest, "added a start")
}

// flood blocks all the cells that are joined to one, and returns them, the farthest last.
func (d *draft) flood(from level.Point, blocked []bool) []level.Point {
	space := []level.Point{from}
	blocked[d.Index(from)] = true
	for i := 0; i < len(space); i++ {
		for _, side := range level.Sides() {
			if p := space[i].Add(side); !d.At(p).Shape.Fixed() && !blocked[d.Index(p)] {
				blocked[d.Index(p)], space = true, append(space, p)
			}
		}
	}
	return space
}

func when(so bool, text string) string {
	if so {
		return text
	}
	return ""
}

// walkForKeys goes through a locked door only once it has come to its key, and says which keys it found.
func (d *draft) walkForKeys() (w walk, found [content.NumKeys]bool) {
	found[content.NoKey] = true
	for more := true; more; {
		blocked, before := d.obstacles(), found
		for i := range d.Cells {
			blocked[i] = blocked[i] || !found[d.Cells[i].Lock]
		}
		w = d.walkFrom(d.Start, blocked)
		for _, t := range d.Things {
			found[t.Kind.Key] = found[t.Kind.Key] || w.reaches(t.At)
		}
		more = found != before
	}
	return w, found
}

// sealLocksWithoutKeys walls up the doors that nobody could have opened, since their key is missing or lies behind them.
func (d *draft) sealLocksWithoutKeys() {
	_, found := d.walkForKeys()
	for p := range d.points {
		if c := d.cell(p); !found[c.Lock] {
			*c = wall(content.Steel)
			d.note(p, "a door whose key cannot be had is a wall")
		}
	}
}

// prune takes away what is only decoration: all that cannot be seen, and what can be seen but never got at.
func (d *draft) prune() {
	w, seen := d.walk(), make([]bool, len(d.Cells))
	d.flood(d.Start, seen)
	d.drop(func(t *level.Thing) string {
		return when(!seen[d.Index(t.At)] || t.Kind.Class != content.Prop && !w.reaches(t.At) && !d.onTrack(t.At), "it cannot be reached")
	})
	for i, t := range d.Things {
		d.Things[i].Patrol = slices.DeleteFunc(t.Patrol, func(p level.Point) bool { return !w.reaches(p) || d.At(p).Shape != level.Floor })
	}
	for p := range d.points {
		switch c := d.cell(p); {
		case !d.borders(p, seen):
			*c = level.Cell{}
		case c.Shape == level.Void, !c.Shape.Fixed() && !seen[d.Index(p)]:
			*c = wall(content.NoMaterial)
		case c.Shape == level.ExitPad && !w.reaches(p):
			*c = floor
		case c.Shape == level.Door && !w.reaches(p), c.Shape == level.ExitSwitch && !w.reaches(p.Add(east)) && !w.reaches(p.Sub(east)):
			*c = wall(content.Steel) // such as the sides of a lift, whose lever is at its east or west
		}
	}
}

var east = level.Point{X: 1}

// onTrack reports whether a push-wall would come to rest at a cell, and shove aside what lies there.
func (d *draft) onTrack(p level.Point) bool {
	for _, side := range level.Sides() {
		for _, wall := range [...]level.Point{p.Add(side), p.Add(side).Add(side)} {
			if c := d.At(wall); aimed(c) && c.Rest == p {
				return true
			}
		}
	}
	return false
}

// borders reports whether a cell, or any of the eight around it, is marked.
func (d *draft) borders(p level.Point, marked []bool) bool {
	for i := range int32(9) {
		if q := p.Add(level.Point{X: i%3 - 1, Y: i/3 - 1}); d.Inside(q) && marked[d.Index(q)] {
			return true
		}
	}
	return false
}

// chooseExit gives a map that cannot be left an exit in the wall that is farthest from the start.
func (d *draft) chooseExit() {
	d.Answers = slices.DeleteFunc(d.Answers, func(a level.Answer) bool {
		return !slices.ContainsFunc(d.Things, func(t level.Thing) bool { return t.Fires == a.Link })
	})
	leaves := len(d.Answers) > 0
	for p := range d.points {
		c := d.cell(p)
		if c.SecretExit && d.secret == nil {
			c.SecretExit = false
			d.note(p, "a secret exit that leads to no level is an ordinary one")
		}
		leaves = leaves || c.Shape.Exit() && !c.SecretExit
	}
	if leaves {
		return
	}
	for _, p := range slices.Backward(d.walk().order) {
		for _, side := range level.Sides() {
			if exit := p.Add(side); d.At(p).Shape == level.Floor && d.At(exit).Shape == level.Wall {
				d.cell(exit).Shape = level.ExitSwitch
				d.note(exit, "added an exit")
				return
			}
		}
	}
}
