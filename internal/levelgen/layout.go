package levelgen

import (
	"slices"

	"gloomcast/internal/level"
)

// A direction says whether a new room is come to after the one that it is built onto, or before.
type direction uint8

const (
	forwards direction = iota
	backwards
	annexed // after, through any plain wall and with no passage between
)

// A spot is a place where a room would fit.
type spot struct {
	host    *room
	use     *purpose
	drawing drawing
	origin  point
	base    level.Height
	passage passage // from the new room to its host
	score   int32
}

// freshest returns some purposes in a random order, but with those that have been built least often first.
func (m *mason) freshest(purposes []purpose) []*purpose {
	var all []*purpose
	for i := range purposes {
		all = append(all, &purposes[i])
	}
	uses := func(p *purpose) (n int) {
		for _, r := range m.rooms {
			n += int(one(r.purpose == p))
		}
		return n
	}
	all = shuffled(m.dice, all)
	slices.SortStableFunc(all, func(a, b *purpose) int { return uses(a) - uses(b) })
	return all
}

// stretches returns how much to widen and lengthen a floor plan: by chance, and then not at all.
func (m *mason) stretches() [2]point {
	return [...]point{{X: m.between(0, 3) / 2, Y: m.between(0, 2)}, {}}
}

// A draft is a drawing and its doorways.
type draft struct {
	drawing
	doors []opening
}

type draftKey struct {
	plan    floorPlan
	stretch point
}

// drafts returns a floor plan at one size, every way round. They are kept, since most are tried many times.
func (m *mason) drafts(plan floorPlan, stretch point) []draft {
	key := draftKey{plan, stretch}
	if m.drafted[key] == nil {
		for _, d := range plan.draw(stretch.Y, stretch.X).turns() {
			m.drafted[key] = append(m.drafted[key], draft{d, d.openings(onAxis)})
		}
	}
	return m.drafted[key]
}

// foundFinale builds the first room against an edge of the map, with space before its front for at least a nook.
func (m *mason) foundFinale() *room {
	use := m.freshest(m.catalogue.halls)[0]
	if m.boss != nil {
		use = &m.catalogue.arena
	}
	needed := nook.draw(0, 0).corner().X + 1
	plan, smaller := pick(m.dice, use.plans), pit
	if m.boss != nil {
		smaller = arena
	}
	for _, size := range [...]draftKey{{plan, m.stretches()[0]}, {plan: plan}, {plan: smaller}, {plan: pit}} {
		for _, d := range shuffled(m.dice, m.drafts(size.plan, size.stretch)) {
			front := d.doors[slices.IndexFunc(d.doors, func(o opening) bool { return o.grade == inFront })].out
			slack := point{X: m.W - 1, Y: m.H - 1}.Sub(d.corner())
			if slack.X < needed*front.X*front.X || slack.Y < needed*front.Y*front.Y {
				continue
			}
			r := m.raise(d.drawing, point{X: m.backTo(front.X, slack.X), Y: m.backTo(front.Y, slack.Y)}, 0, use)
			r.role = finale
			m.rooms = append(m.rooms, r)
			m.exit, _ = m.mount(r, level.Cell{Shape: level.ExitSwitch}, 0)
			return r
		}
	}
	panic("levelgen: the pit does not fit a map of MinSide")
}

// backTo returns where, along one axis, to put a room whose front looks that way along it.
func (m *mason) backTo(facing, slack int32) int32 {
	if facing == 0 {
		return m.between(0, slack)
	}
	return slack * one(facing < 0)
}

// addRoom builds a room for one of some purposes onto one of some hosts, or returns nil if none fits.
func (m *mason) addRoom(hosts []*room, purposes []purpose, d direction, as role) *room {
	at, ok := m.findSpot(hosts, m.freshest(purposes), d)
	if !ok {
		return nil
	}
	r := m.raiseAt(at)
	r.role = as
	if at.host.role != finale && as != stronghold && m.chance(25) {
		m.dig(at.passage, r.purpose) // an archway, for a long view
	} else {
		m.join(at.passage, r, lock{})
	}
	return r
}

func (m *mason) raiseAt(at spot) *room {
	r := m.raise(at.drawing, at.origin, at.base, at.use)
	r.zone, r.inWing = at.host.zone, at.host.inWing
	r.door, r.entrance = at.passage.from.at, at.passage.from.inside()
	m.rooms = append(m.rooms, r)
	return r
}

// findSpot returns the best spot for the earliest purpose that fits the earliest host with space.
func (m *mason) findSpot(hosts []*room, purposes []*purpose, dir direction) (spot, bool) {
	for _, host := range hosts {
		if host.piece == lockIn || host.role == finale && host.secluded(m.site) && len(m.rooms) > 1 && dir != annexed {
			continue
		}
		free := slices.DeleteFunc(slices.Clone(host.openings), func(o opening) bool {
			return !m.usable(o) || !m.is(o.beyond(1), level.Void) || !m.Inside(o.beyond(3))
		})
		if len(free) == 0 {
			continue
		}
		for _, use := range purposes {
			for _, stretch := range m.stretches() {
				if best := m.bestSpot(free, m.drafts(pick(m.dice, use.plans), stretch), dir); best.score > 0 {
					best.host, best.use = host, use
					return best, true
				}
			}
		}
	}
	return spot{}, false
}

// bestSpot tries each doorway of some drafts at each of some openings. The score is 0 if none fits.
func (m *mason) bestSpot(free []opening, drafts []draft, dir direction) (best spot) {
	gaps := []int32{0, m.between(1, 3), m.between(4, 6)}
	if dir == annexed {
		gaps = gaps[:1]
	}
	var climbs [3]level.Height
	for i, gap := range gaps {
		climbs[i] = m.climbOver(gap)
	}
	for _, d := range drafts {
		for _, door := range d.doors {
			for _, o := range free {
				if door.out != times(o.out, -1) {
					continue
				}
				for i, gap := range gaps {
					if at := m.try(d, door, o, gap, climbs[i], dir); at.score > best.score {
						best = at
					}
				}
			}
		}
	}
	return best
}

// try scores a draft with one of its doors facing an opening, across a gap and up or down a climb.
func (m *mason) try(d draft, door, host opening, gap int32, climb level.Height, dir direction) spot {
	from := opening{at: host.beyond(gap + 1), out: door.out, floor: landing(host.floor, climb)}
	origin := from.at.Sub(door.at)
	base := from.floor - door.floor
	if base < lowestRoom || base > highestRoom || !m.fits(d.drawing, origin) {
		return spot{}
	}
	way, ok := m.route(from, host)
	if !ok {
		return spot{}
	}
	score := dir.merit(host.grade, door.grade) + 6*one(climb != 0) + m.contact(d.drawing, origin) + m.between(1, 15)
	if dir == backwards {
		score += m.prospect(d.doors, origin)
	}
	return spot{drawing: d.drawing, origin: origin, base: base, passage: way, score: score}
}

// merit favours doors on the axes of both rooms, and entering the later room from its front.
func (d direction) merit(host, guest grade) int32 {
	earlier, later := host, guest
	switch d {
	case annexed:
		return 0
	case backwards:
		earlier, later = guest, host
	}
	return 16*one(host != anywhere) + 20*one(later == inFront) + 4*one(earlier == onAxis)
}

func (m *mason) fits(d drawing, origin point) bool {
	if !m.Inside(origin) || !m.Inside(origin.Add(d.corner())) {
		return false
	}
	for y, row := range d {
		cells := m.Cells[m.Index(origin.Add(point{Y: int32(y)})):]
		for x, mark := range row {
			if mark != ' ' && cells[x].Shape != level.Void {
				return false
			}
		}
	}
	return true
}

// contact measures how much of a room's outline would lie against other rooms or the map's edge. Rooms that are packed
// close can share windows and loops.
func (m *mason) contact(d drawing, origin point) (n int32) {
	first, last := origin.Sub(point{X: 1, Y: 1}), origin.Add(d.corner()).Add(point{X: 1, Y: 1})
	touches := func(x, y int32) int32 {
		p := point{X: x, Y: y}
		return one(!m.Inside(p) || !m.is(p, level.Void))
	}
	for x := first.X; x <= last.X; x++ {
		n += touches(x, first.Y) + touches(x, last.Y)
	}
	for y := first.Y; y <= last.Y; y++ {
		n += touches(first.X, y) + touches(last.X, y)
	}
	return n / 2
}

// prospect measures the untouched rock outside a room's doorways, which the rest of the level has to be built in.
func (m *mason) prospect(doors []opening, origin point) (n int32) {
	for _, door := range doors {
		ahead := door.beyond(6).Add(origin)
		for _, step := range ring {
			p := ahead.Add(times(step, 5))
			n += one(m.Inside(p) && m.is(p, level.Void))
		}
	}
	return 2 * n
}

// usable reports whether an opening is still a wall between two others, with a clear way up to it.
func (s *site) usable(o opening) bool {
	side := right(o.out)
	return s.is(o.at, level.Wall) && s.is(o.at.Add(side), level.Wall) && s.is(o.at.Sub(side), level.Wall) &&
		!s.taken[s.Index(o.at)] && s.walkable(o.inside())
}

// mount sets a switch or an exit into a room's wall, far from the entrance, and reports whether there was a place. A
// room that has only just been built always has one.
func (s *site) mount(r *room, fitting level.Cell, glow uint32) (opening, bool) {
	free := slices.DeleteFunc(slices.Clone(r.openings), func(o opening) bool { return !s.usable(o) })
	if len(free) == 0 {
		return opening{}, false
	}
	score := func(o opening) int {
		central := one(o.grade == onAxis) + one(inLine(o.at, r.entrance))
		return int(apart(o.at, r.entrance) + 5*central - 99*one(o.grade == inFront))
	}
	o := slices.MaxFunc(free, func(a, b opening) int { return score(a) - score(b) })
	s.setInto(o, fitting, glow)
	return o, true
}

// setInto puts a fitting in an opening, and backs it with wall so that it can be used from this side alone.
func (s *site) setInto(o opening, fitting level.Cell, glow uint32) {
	fitting.Material = s.At(o.at).Material
	s.Set(o.at, fitting)
	s.reserve(o.inside())
	s.shine(o.inside(), glow, 3)
	if behind := o.beyond(1); s.Inside(behind) && s.is(behind, level.Void) {
		s.Set(behind, wallOf(fitting.Material))
	}
}
