package levelgen

import (
	"cmp"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A Twist is what a run asks of a level of rooms, beyond its depth. It takes the place of the depth's theme and boss.
type Twist struct {
	Salt  int64 // tells apart the levels that share a seed and a depth
	Theme content.Theme
	Boss  *content.Thing // or nil for none

	Visibility int32 // in place of its mood's, or 0

	Guests []*content.Thing // join every garrison, whatever the depth

	Size    int32 // percent added to each side
	Crowd   int32 // percent added to each room's threat
	Lean    int32 // percent taken from the health that is supplied
	Elites  int32 // percent of the enemies that have a trait
	Barrels int32 // that are added to each room with a fight in it

	Restless bool // every enemy that can walk a round does
}

// bend makes the changes that can wait until the level has been peopled and supplied.
func (s *site) bend() {
	t := s.twist
	s.Look = pick(s.dice, s.catalogue.moods)
	s.Visibility = cmp.Or(t.Visibility, s.Visibility)
	for i := range s.Things {
		if thing := &s.Things[i]; thing.Kind.Class == content.Enemy && thing.Trait == content.NoTrait && s.chance(t.Elites) {
			thing.Trait = content.TraitFor(thing.Kind, uint32(s.next()))
		}
	}
	for _, r := range s.rooms {
		for range t.Barrels * one(len(r.enemies) > 0) {
			s.standBarrel(r)
		}
	}
}

// standBarrel puts a barrel near an enemy, where it is in nobody's way and cannot reach one who is coming in.
func (s *site) standBarrel(r *room) {
	spare := slices.DeleteFunc(slices.Clone(r.floor), func(p point) bool {
		return apart(p, r.entrance) < 2*elbowRoom || slices.Contains(r.shrines, p) || !s.inTheOpen(p)
	})
	if at, ok := s.best(spare, func(p point) (near int32) {
		for i := range s.Things {
			near += one(s.Things[i].Kind.Class == content.Enemy && apart(p, s.Things[i].At) <= 2)
		}
		return near
	}); ok && !s.isStop(at) {
		s.place(content.Barrel, at)
	}
}

// inTheOpen reports whether there is level floor all round a cell, so that it is before no door, switch or secret.
func (s *site) inTheOpen(p point) bool {
	return !slices.ContainsFunc(ring[:], func(step point) bool { return !s.walkable(p.Add(step)) || !s.flush(p, p.Add(step)) })
}

func (s *site) isStop(p point) bool {
	return slices.ContainsFunc(s.Things, func(t level.Thing) bool { return slices.Contains(t.Patrol, p) })
}
