package prove

import (
	"slices"

	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// checkTracks finds push-walls that cannot move, or that could meet.
func (p *proof) checkTracks() {
	owner := map[level.Point]level.Point{}
	for _, wall := range p.walls {
		track := p.level.Track(wall)
		if len(track) == 0 {
			p.fail(wall, "this push-wall has nowhere to slide; it needs floor in front of it and clear floor behind it")
		} else if track[len(track)-1] == p.level.Start {
			p.fail(wall, "this push-wall comes to rest on the start; change its distance")
		}
		for _, at := range track {
			if other, taken := owner[at]; taken {
				p.fail(wall, "this push-wall's track crosses that of the one at %s, at %s; move one, or shorten its distance",
					p.source.Name(other), p.source.Name(at))
				break
			}
			owner[at] = wall
		}
	}
}

// checkTraps finds the one harm that counting rests as shut does not rule out. The player may slip round a lock by a
// resting cell while it is still open, and then push the wall into it, with the key left on the other side.
func (p *proof) checkTraps() {
	if len(p.restOf) == 0 {
		return
	}
	areas, marks := p.labelAreas(), make([]int32, len(p.level.Cells))
	for n, wall := range p.walls {
		rest, front := p.level.At(wall).Rest, sim.PushedFrom(p.level, wall)
		if rest == wall || !p.joinsAreas(wall, areas) {
			continue
		}
		p.spread(rest, marks, int32(n+1), func(at level.Point) bool {
			return at != wall && sim.Walkable(p.level.At(at).Shape)
		})
		if !p.level.Inside(front) || marks[p.level.Index(front)] != int32(n+1) {
			continue // nobody can come round from the rest to push
		}
		p.survey.Run(p.level.Start)
		if !p.reached(wall) {
			continue // which is reported for itself
		}
		if p.survey.Run(front); !p.reached(p.level.Start) {
			p.fail(wall, "this push-wall comes to rest at %s, where it can shut the player in; change its distance, or widen the way",
				p.source.Name(rest))
		}
	}
}

// labelAreas numbers the parts of the map that no lock, push-wall or rest divides. Each of those is a part by itself.
func (p *proof) labelAreas() []int32 {
	areas := make([]int32, len(p.level.Cells))
	for i := range areas {
		if cell := int32(i); areas[i] == 0 && p.obstacle(cell) {
			areas[i] = cell + 1
		} else if areas[i] == 0 {
			p.spread(p.level.Point(cell), areas, cell+1, func(at level.Point) bool {
				return p.survey.tiles[cell] != handle && p.survey.tileAt(at) != handle && !p.obstacle(p.level.Index(at))
			})
		}
	}
	return areas
}

// joinsAreas reports whether a push-wall's rest is a way from one area to another.
func (p *proof) joinsAreas(wall level.Point, areas []int32) bool {
	var around []int32
	for _, step := range level.Sides() {
		at := p.level.At(wall).Rest.Add(step)
		_, isRest := p.restOf[at]
		if t := p.survey.tileAt(at); at != wall && (isRest || t != solid && t != handle) {
			around = append(around, areas[p.level.Index(at)])
		}
	}
	return len(slices.Compact(around)) > 1
}

// spread marks a cell and all that are joined to it by cells of the map that pass, and returns them.
func (p *proof) spread(from level.Point, marks []int32, mark int32, pass func(level.Point) bool) []level.Point {
	marks[p.level.Index(from)] = mark
	cells := []level.Point{from}
	for n := 0; n < len(cells); n++ {
		for _, step := range level.Sides() {
			if at := cells[n].Add(step); p.level.Inside(at) && marks[p.level.Index(at)] != mark && pass(at) {
				marks[p.level.Index(at)], cells = mark, append(cells, at)
			}
		}
	}
	return cells
}
