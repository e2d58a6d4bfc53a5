package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A grid finds things by their cell. It has a border of void, so every cell of the map has all its neighbours.
type grid struct {
	*terrain
	tiles      []tile
	stride     int32
	neighbours []neighbour // for each enemy
	crowd      []bystander // room for all the bodies
	summonses  []summons   // for each lift
	search     search
}

// A tile is what is in one cell now. Its lists are counted from 1, so that 0 is none.
type tile struct {
	shape  level.Shape // a push-wall's cell is floor here, with the block on it
	free   bool        // a door that anyone with hands can open
	locked bool        // a door that a link has shut
	part   int32       // the door, switch or push-wall that the level puts here
	block  int32       // the push-wall that covers any of the cell
	prop   int32       // the solid item
	lamp   int32       // the item that a shot would put out
	enemy  int32       // the first of the enemies whose centres were here when the tick began
}

// A neighbour links an enemy to the next one in its cell.
type neighbour struct{ cell, next int32 }

func (w *World) layGrid() {
	l := w.Level
	w.stride = l.W + 2
	w.tiles = make([]tile, w.stride*(l.H+2))
	w.search = newSearch(len(w.tiles))
	for i, cell := range l.Cells {
		p := l.Point(int32(i))
		t := w.tile(p)
		t.shape = cell.Shape
		switch cell.Shape {
		case level.Door:
			w.Doors = append(w.Doors, Door{At: p})
			t.part = int32(len(w.Doors))
		case level.Switch:
			w.Switches = append(w.Switches, Switch{At: p})
			t.part = int32(len(w.Switches))
		case level.PushWall:
			w.PushWalls = append(w.PushWalls, PushWall{At: p, Pos: Centre(p), Last: Centre(p)})
			t.part, t.shape = int32(len(w.PushWalls)), level.Floor
		}
	}
	w.layTerrain()
}

// steps returns what leads from a place in the tiles to those at its four sides.
func (w *World) steps() [4]int32 { return [...]int32{1, w.stride, -1, -w.stride} }

// index returns a cell's place in the tiles. Everything off the map is one corner of the border.
func (w *World) index(p level.Point) int32 {
	if !w.Level.Inside(p) {
		return 0
	}
	return (p.Y+1)*w.stride + p.X + 1
}

func (w *World) point(index int32) level.Point {
	return level.Point{X: index%w.stride - 1, Y: index/w.stride - 1}
}

func (w *World) tile(p level.Point) *tile { return &w.tiles[w.index(p)] }

// indexEnemies files the enemies by cell afresh, so that their order in a cell never depends on the past.
func (w *World) indexEnemies() {
	for _, n := range w.neighbours {
		w.tiles[n.cell].enemy = 0
	}
	for i := range w.Enemies {
		cell := w.index(CellOf(w.Enemies[i].Pos))
		w.neighbours[i] = neighbour{cell: cell, next: w.tiles[cell].enemy}
		w.tiles[cell].enemy = int32(i) + 1
	}
}

func (w *World) indexProps() {
	for _, item := range w.Items {
		w.tile(CellOf(item.Pos)).prop = 0
	}
	for i, item := range w.Items {
		if item.Kind.Solid && !item.Gone {
			w.tile(CellOf(item.Pos)).prop = int32(i) + 1
		} else if item.Kind.Snuffs() && !item.Gone {
			w.tile(CellOf(item.Pos)).lamp = int32(i) + 1
		}
	}
}

func (w *World) indexPushWalls() {
	for _, wall := range w.PushWalls {
		w.cover(wall.Last, 0)
	}
	for i, wall := range w.PushWalls {
		w.cover(wall.Pos, int32(i)+1)
	}
}

// cover marks the one or two cells under a block.
func (w *World) cover(centre fixed.Vec, block int32) {
	for _, p := range cellsUnder(centre) {
		w.tile(p).block = block
	}
}

func cellsUnder(centre fixed.Vec) [2]level.Point {
	corner := fixed.Vec{X: fixed.Half - 1, Y: fixed.Half - 1}
	return [2]level.Point{CellOf(centre.Sub(corner)), CellOf(centre.Add(corner))}
}

// enemiesIn visits the enemies, alive or dead, that began the tick in a cell.
func (w *World) enemiesIn(cell int32, visit func(Actor, *Enemy)) {
	for n := w.tiles[cell].enemy; n != 0; n = w.neighbours[n-1].next {
		visit(EnemyActor(int(n-1)), &w.Enemies[n-1])
	}
}

// enemiesNear visits the enemies, alive or dead, that began the tick in a place's cell or the eight around it.
// That takes in all who are now within a tile, less maxStep, of the place.
func (w *World) enemiesNear(place fixed.Vec, visit func(Actor, *Enemy)) {
	middle := w.index(CellOf(place))
	if middle == 0 {
		return
	}
	for row := middle - w.stride; row <= middle+w.stride; row += w.stride {
		for cell := row - 1; cell <= row+1; cell++ {
			w.enemiesIn(cell, visit)
		}
	}
}

// Blocked reports whether a cell is shut to bodies now, by a wall, a screen, a door, a push-wall or a solid prop.
func (w *World) Blocked(p level.Point) bool { return w.blocked(w.tile(p)) }

func (w *World) blocked(t *tile) bool { return t.block != 0 || t.prop != 0 || w.walled(t) }

// walled reports whether the whole square of a cell is solid to bodies.
func (w *World) walled(t *tile) bool {
	return !Walkable(t.shape) || t.shape == level.Door && (t.locked || w.Doors[t.part-1].Open < doorPassable)
}

// DoorAt returns the door in a cell, or nil.
func (w *World) DoorAt(p level.Point) *Door { return partAt(w, w.Doors, level.Door, p) }

// SwitchAt returns the switch in a cell, or nil.
func (w *World) SwitchAt(p level.Point) *Switch { return partAt(w, w.Switches, level.Switch, p) }

// PushWallAt returns the push-wall that the level puts in a cell, wherever it is now, or nil.
func (w *World) PushWallAt(p level.Point) *PushWall { return partAt(w, w.PushWalls, level.PushWall, p) }

func partAt[Part any](w *World, parts []Part, shape level.Shape, p level.Point) *Part {
	if w.Level.At(p).Shape != shape {
		return nil
	}
	return &parts[w.tile(p).part-1]
}
