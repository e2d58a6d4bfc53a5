package level

import (
	"cmp"
	"slices"
	"unicode"

	"gloomcast/internal/content"
)

// layOut turns the grid and its legend into the level, and validates that.
func (r *reader) layOut() {
	l := r.level
	entries := r.placeCells()
	for i, e := range entries {
		switch p := l.Point(int32(i)); e.role {
		case thingRole:
			r.placeThing(e, p)
		case lightRole:
			l.Lights = append(l.Lights, e.light)
			l.Lights[len(l.Lights)-1].At = p
		}
	}
	for _, e := range r.placed {
		r.placeThing(&e, e.thing.At)
	}
	started := r.placeStart(entries)
	r.checkRooms()
	r.paintGround(entries)
	r.aimPushWalls(entries)
	l.Settle()
	if !started {
		// Validation would only say so again, at the corner.
		l.Start = l.Point(int32(max(0, slices.IndexFunc(l.Cells, func(c Cell) bool { return c.Shape == Floor }))))
	}
	if len(r.problems) > 0 {
		// A field that was refused is left empty, and validation would blame its table a second time.
		l.Triggers, l.Answers, l.Goals = nil, nil, nil
	}
	r.problems = append(r.problems, l.validate(r.source)...)
}

// placeCells gives every cell its shape, and returns the entry of each.
func (r *reader) placeCells() []*entry {
	l := r.level
	entries := make([]*entry, len(l.Cells))
	for i := range entries {
		p := l.Point(int32(i))
		char := r.grid.at(p)
		if r.legend[char] == nil {
			r.failUnknown(p, char)
			r.legend[char] = &entry{cell: Cell{Shape: Wall}} // a wall causes no further errors
		}
		entries[i] = r.legend[char]
		l.Cells[i] = entries[i].cell
	}
	return entries
}

func (r *reader) failUnknown(p Point, char rune) {
	switch char {
	case '\t':
		r.failCell(p, "a tab is not in the legend; use spaces for void, and indent every row alike")
	case unicode.ReplacementChar:
		r.failCell(p, "this character is not UTF-8; save the file as UTF-8")
	default:
		r.failCell(p, "%q is not in the legend; change it, or define it under [legend] in a .toml file", char)
	}
}

func (r *reader) placeThing(e *entry, p Point) {
	t := e.thing
	t.At = p
	if !e.turned && t.Kind.Class == content.Enemy && len(r.level.Things) < MaxThings { // past the limit it is refused anyway
		t.Facing = r.level.LongestView(p)
	}
	r.level.Things = append(r.level.Things, t)
}

func (r *reader) placeStart(entries []*entry) (found bool) {
	l := r.level
	for i, e := range entries {
		switch p := l.Point(int32(i)); {
		case e.role != startRole:
		case found:
			r.failCell(p, "there is already a start at %s; keep only one", r.source.Name(l.Start))
		default:
			found, l.Start, l.Facing = true, p, l.LongestView(p)
			for _, turn := range [...]*entry{&r.start, e} {
				if turn.turned {
					l.Facing = turn.thing.Facing
				}
			}
		}
	}
	if !found {
		r.fail(r.source.Position(Point{}), "the map has no start; put a P on the floor where the player begins")
	}
	return found
}

// paintGround settles every ground. A character's own wins over its region's, and that over the level's.
func (r *reader) paintGround(entries []*entry) {
	l := r.level
	grounds, zones := l.paintRegions(r.base.over(l.themeGround()))
	bare := make([]bool, len(l.Cells))
	for i, e := range entries {
		if bare[i] = e.bare(); bare[i] {
			grounds[i] = e.paint.over(grounds[i])
		}
	}
	shores := l.shores(grounds, bare, zones)
	for i, e := range entries {
		if bare[i] && e.paint.floor.Harmful() {
			grounds[i] = e.paint.over(cmp.Or(shores[i], grounds[i]))
		}
	}
	under := slices.Clone(grounds)
	l.spreadGround(grounds, bare, zones)
	for i, e := range entries {
		if e.role == liftRole {
			grounds[i].elevation = under[i].elevation // its neighbours are at both its stops
		}
		if e.cell.Shape.Open() {
			l.Cells[i].setGround(e.paint.over(grounds[i]))
		}
	}
	r.layStairs(entries)
	r.fitLifts(entries)
	for i, e := range entries {
		if !e.cell.Shape.Open() && !e.cell.Shape.Fixed() {
			l.Cells[i].setGround(e.paint.over(l.groundAround(l.Point(int32(i)))))
		}
	}
}

func (r *reader) checkRooms() {
	for i, zone := range r.level.Regions {
		if zone.Room && !r.level.At(zone.From).Shape.Open() {
			r.fail(r.rooms[i], "the cell at %s is not floor; name one inside the room", r.source.Name(zone.From))
		}
	}
}

func (r *reader) aimPushWalls(entries []*entry) {
	l := r.level
	rests := newRestFinder(l)
	for i, e := range entries {
		if e.cell.Shape != PushWall {
			continue
		}
		p, way := l.Point(int32(i)), e.way
		if way == (Point{}) {
			way = p.Toward(rests.rest(p))
		}
		switch rest := &l.Cells[i].Rest; {
		case e.distance == stuck:
			*rest = p
		case e.distance > 0:
			*rest = p.Add(Point{way.X * e.distance, way.Y * e.distance})
		default:
			*rest = rests.slide(p, way)
		}
	}
}
