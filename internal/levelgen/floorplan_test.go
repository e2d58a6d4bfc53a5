package levelgen

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func TestEveryFloorPlanMakesASoundRoomAtEverySize(t *testing.T) {
	for _, theme := range content.All[content.Theme]() {
		e := catalogues[theme]
		for _, use := range slices.Concat(e.halls, e.chambers, e.treasuries, e.refuges, []purpose{e.forecourt, e.arena}) {
			for _, plan := range append(slices.Clone(use.plans), nook, pit, chasm) {
				for stretch := range int32(6) {
					checkRoom(t, use, plan.draw(stretch/2, stretch%2))
				}
			}
		}
	}
}

func checkRoom(t *testing.T, use purpose, d drawing) {
	t.Helper()
	s := newSite(Recipe{Depth: 1, W: 40, H: 40})
	r := s.raise(d, point{}, 0, &use)
	fronts := 0
	for p := range box(point{}, d.corner()) {
		if mark := d.at(p); mark == 'A' || mark == 'D' {
			fronts += int(one(mark == 'A'))
			if !slices.ContainsFunc(r.openings, func(o opening) bool { return o.at == p && s.usable(o) }) {
				t.Errorf("%s: the doorway at %v cannot be used", use.name, p)
			}
		}
		for q := range around(p, 1) {
			if s.is(p, level.Floor) && s.is(q, level.Void) {
				t.Errorf("%s: the floor at %v is not walled in", use.name, p)
			}
		}
	}
	for p := range box(point{}, d.corner()) {
		if s.walkable(p) && !slices.Contains(r.floor, p) && !onShow(s, p) {
			t.Errorf("%s: the floor at %v can be neither reached nor seen", use.name, p)
		}
	}
	for _, prop := range s.Things { // the proof counts a player who has broken through to it as shut in
		sides := level.Sides()
		if prop.Breakable() && !onShow(s, prop.At) &&
			!slices.ContainsFunc(sides[:], func(side point) bool { return slices.Contains(r.floor, prop.At.Add(side)) }) {
			t.Errorf("%s: the %s at %v is buried", use.name, prop.Kind, prop.At)
		}
	}
	if fronts != 1 {
		t.Errorf("%s has %d fronts, want 1", use.name, fronts)
	}
	for _, p := range slices.Concat(r.posts, r.shrines) {
		if !slices.Contains(r.floor, p) {
			t.Errorf("%s: the post or shrine at %v cannot be reached", use.name, p)
		}
	}
}

// onShow reports whether some floor lies behind a grate or window.
func onShow(s *site, p point) bool {
	reached, _ := s.walk(p, func(q point) bool { return s.walkable(q) || s.is(q, level.Screen) })
	return slices.ContainsFunc(reached, func(q point) bool { return s.is(q, level.Screen) })
}
