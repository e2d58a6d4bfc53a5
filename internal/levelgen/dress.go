package levelgen

import (
	"slices"

	"gloomcast/internal/content"
)

// clutter strews a room with its litter, and may stand a barrel where enemies will.
func (s *site) clutter(r *room) {
	for range count(r.floor) / 25 * one(len(r.litter) > 0) {
		if at, ok := s.best(r.floor, func(p point) int32 { return min(s.wallsBeside(p), 1) }); ok {
			s.place(pick(s.dice, r.litter), at)
		}
	}
	if r.role == refuge || r.role == treasury || len(r.posts) == 0 || !s.chance(40) {
		return
	}
	post := pick(s.dice, r.posts)
	spare := slices.DeleteFunc(slices.Clone(r.floor), func(p point) bool {
		harmless := apart(p, r.entrance) >= 2*elbowRoom && !slices.Contains(r.shrines, p) && s.cutsNoWay(p)
		return p == post || apart(p, post) > 2 || !harmless
	})
	if at, ok := s.best(spare, s.wallsBeside); ok {
		s.place(content.Barrel, at)
	}
}

// cutsNoWay reports whether the floor round a cell is level, bare and all of a piece, so that whoever crossed the cell
// can go round.
func (s *site) cutsNoWay(p point) bool {
	var pieces int32
	for i, step := range ring {
		if q := p.Add(step); s.solid[s.Index(q)] || s.walkable(q) && !s.flush(p, q) {
			return false
		}
		pieces += one(s.walkable(p.Add(step)) && !s.walkable(p.Add(ring[(i+1)%len(ring)])))
	}
	return pieces <= 1
}

// lampReach is how many steps from a lamp an enemy can still be made out.
const lampReach = 4

// dispelDark lights the parts of a room that stretching its plan has left far from any lamp. A room that is meant to
// be gloomy gets a glimmer of its own colour, and any other a lamp.
func (s *site) dispelDark(r *room) {
	dark := slices.DeleteFunc(slices.Clone(r.floor), func(p point) bool { return s.At(p).Ceiling == content.Sky })
	lightFrom := func(lamp point) {
		dark = slices.DeleteFunc(dark, func(p point) bool { return apart(p, lamp) <= lampReach })
	}
	for _, lamp := range r.lamps {
		lightFrom(lamp)
	}
	for len(dark) > 3 {
		at, ok := s.best(dark, func(p point) (n int32) {
			for _, q := range dark {
				n += one(apart(p, q) <= 2)
			}
			return n - 9*one(slices.Contains(r.posts, p) || slices.Contains(r.shrines, p))
		})
		switch {
		case !ok:
			return
		case r.pendant == nil, r.gloom >= 35 && r.glow != 0:
			s.shine(at, r.glow, lampReach)
		default:
			s.place(r.pendant, at)
		}
		lightFrom(at)
	}
}
