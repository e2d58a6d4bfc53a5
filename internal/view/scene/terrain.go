package scene

import (
	"gloomcast/internal/art/surface"
	"gloomcast/internal/level"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// A terrain is the renderer's map, and what it takes to keep that in step with the world.
type terrain struct {
	*raycast.Map
	relief   relief
	wardrobe wardrobe

	lifts  []level.Point // every cell of each
	levers []fixture     // in the order of the world's switches
	exits  []fixture
	wired  []fixture // teleporters, and doors that lock
	blocks []block   // in the order of the world's push-walls
}

// A fixture is a cell that changes its looks with its state.
type fixture struct {
	at     level.Point
	states []raycast.Cell
	shown  int
}

// A block is a push-wall as the map has it.
type block struct {
	face *raycast.Wall
	box  raycast.Box
}

const leafThickness = 0.1

// states returns how many looks a cell has.
func states(c level.Cell) uint8 {
	switch {
	case c.Shape.Exit():
		return uint8(surface.NumExitStates)
	case c.Shape == level.Switch || answers(c):
		return 2
	default:
		return 1
	}
}

// hasFlats reports whether a cell's floor can ever be seen.
func hasFlats(c level.Cell) bool { return sim.Walkable(c.Shape) || c.Shape == level.Screen }

func frameLook(c level.Cell) look {
	if c.Shape != level.Door || c.Hidden {
		return look{}
	}
	return look{material: c.Material, fitting: jamb}
}

// An outfit is all that a cell wears.
type outfit struct {
	wall, riser, face, frame facade
	floor, ceiling, roof     look
}

func (r *relief) outfit(p level.Point, state uint8) outfit {
	c := r.level.At(p)
	o := outfit{wall: r.facade(p, state), riser: r.riser(p), roof: r.roofLook(p)}
	switch {
	case hasFlats(c):
		both := flatsLook(r.level, p, state)
		o.floor, o.ceiling, o.face, o.frame = both[0], both[1], plain(faceLook(r.level, p, state)), plain(frameLook(c))
		if (c.Shape == level.PushWall || c.Hidden) && o.wall.parts.has(surface.Top) { // it must pass for the foot of a tall wall
			o.face.storey.part, o.wall.parts = surface.Foot, o.wall.parts&^(1<<surface.Trim)
		}
	case r.cover(p):
		o.floor, o.ceiling = o.roof, r.ceilingOver(p)
	}
	return o
}

// planTerrain queues each texture that the level shows, and then the laying of the map.
func (s *Scene) planTerrain(near *nearness) {
	l, t := s.world.Level, &s.terrain
	t.relief, t.wardrobe = newRelief(l), newWardrobe(s.art, &s.work, l.OldestFormat() == 1)
	for _, i := range near.cells {
		t.wardrobe.soon = near.ranks[i]
		for state := range states(l.Cells[i]) {
			o := t.relief.outfit(l.Point(i), state)
			for _, f := range [...]facade{o.wall, o.riser, o.face, o.frame} {
				t.wardrobe.planWall(f)
			}
			for _, flat := range [...]look{o.floor, o.ceiling, o.roof} {
				t.wardrobe.planFlat(flat)
			}
		}
	}
	sky := horizon{l.Skyline(), t.relief.skyline}
	s.art.makeRoom(&s.work, sky, t.wardrobe.wanted)
	t.wardrobe.commission()
	s.work.add(func() { t.Map = raycast.NewMap(int(l.W), int(l.H)) })
	if t.relief.open {
		s.planSky(sky)
	}
	s.planCells(s.lay)
	if !t.relief.flat {
		s.planCells(s.kerb)
	}
}

// planCells queues something to be done for every cell.
func (s *Scene) planCells(do func(level.Point)) {
	const cellsPerStep = 2048
	l := s.world.Level
	for from := 0; from < len(l.Cells); from += cellsPerStep {
		s.work.add(func() {
			for i := from; i < min(from+cellsPerStep, len(l.Cells)); i++ {
				do(l.Point(int32(i)))
			}
		})
	}
}

// kerb edges a floor where it drops away, unless it flows or travels.
func (s *Scene) kerb(p level.Point) {
	if c := s.world.Level.At(p); !c.Lift() && (c.Shape.Fixed() || !liquid(c.Floor)) {
		s.terrain.Kerb(int(p.X), int(p.Y))
	}
}

// lay puts a cell in the map as it is when the level starts, but with any lift at its lowest, where it shades nothing.
func (s *Scene) lay(p level.Point) {
	t, c := &s.terrain, s.world.Level.At(p)
	first := s.cell(c, p, 0)
	t.Set(int(p.X), int(p.Y), first)
	f := fixture{at: p}
	for state := uint8(0); state < states(c) && states(c) > 1; state++ {
		f.states = append(f.states, s.cell(c, p, state))
	}
	if answers(c) {
		t.wired = append(t.wired, f)
	}
	if c.Lift() {
		t.lifts = append(t.lifts, p)
	}
	switch c.Shape {
	case level.Switch:
		t.levers = append(t.levers, f)
	case level.ExitSwitch, level.ExitPad:
		t.exits = append(t.exits, f)
	case level.PushWall:
		t.blocks = append(t.blocks, block{face: first.Face, box: first.Box})
	}
}

func (s *Scene) cell(c level.Cell, p level.Point, state uint8) raycast.Cell {
	r, w := &s.terrain.relief, &s.terrain.wardrobe
	o, column := r.outfit(p, state), r.column(p)
	cell := raycast.Cell{
		Wall: w.walls[o.wall], Riser: w.walls[o.riser], Face: w.walls[o.face], Frame: w.walls[o.frame], Sky: column.Sky,
		Floor:   raycast.Plane{Z: r.lowestFloor(p).Float(), Flat: w.flat(o.floor)},
		Ceiling: raycast.Plane{Z: column.Ceiling.Float(), Flat: w.flat(o.ceiling)},
		Roof:    raycast.Plane{Z: column.Roof.Float(), Flat: w.flat(o.roof)},
	}
	if r.cover(p) {
		cell.Shape = raycast.Cover
	}
	switch c.Shape {
	case level.Floor, level.ExitPad:
		cell.Shape = raycast.Open
	case level.Door:
		cell.Shape, cell.Box = raycast.Block, doorBox(c, p, 0)
	case level.Screen:
		cell.Shape, cell.Box = raycast.Pane, leafBox(p, c.NorthSouth, 0, 0)
	case level.PushWall:
		cell.Shape, cell.Box = raycast.Block, tileBox(middle(p))
	}
	return cell
}

func middle(p level.Point) (x, y float64) { return float64(p.X) + 0.5, float64(p.Y) + 0.5 }

func tileBox(x, y float64) raycast.Box {
	return raycast.Box{X0: x - 0.5, Y0: y - 0.5, X1: x + 0.5, Y1: y + 0.5}
}

// leafBox returns a slab across the middle of a cell, slid east or south by open.
func leafBox(p level.Point, northSouth bool, thickness, open float64) raycast.Box {
	x, y := middle(p)
	if northSouth {
		return raycast.Box{X0: x - thickness/2, X1: x + thickness/2, Y0: y - 0.5 + open, Y1: y + 0.5 + open}
	}
	return raycast.Box{X0: x - 0.5 + open, X1: x + 0.5 + open, Y0: y - thickness/2, Y1: y + thickness/2}
}

// doorBox returns a door's leaf. A hidden one is as thick as the wall, so that it is flush on both sides.
func doorBox(c level.Cell, p level.Point, open float64) raycast.Box {
	if c.Cracked() && open > 0 { // nothing of it shows in the breach
		return raycast.Box{}
	}
	if c.Hidden {
		return leafBox(p, c.NorthSouth, 1, open)
	}
	return leafBox(p, c.NorthSouth, leafThickness, open)
}

// moveTerrain brings doors, push-walls, lifts, switches, exits and moving surfaces to the moment of the picture.
func (s *Scene) moveTerrain(p *shot) {
	t, w := &s.terrain, s.world
	t.wardrobe.animate(p.now)
	s.showWired(p) // first, since it puts back a cell as it was laid
	for _, at := range t.lifts {
		lift := w.LiftAt(at)
		t.moveFloor(at, mix(lift.Last.Float(), lift.Z.Float(), p.view.Between))
	}
	for i := range w.Doors {
		d := &w.Doors[i]
		t.moveDoor(d.At, mix(d.Last.Float(), d.Open.Float(), p.view.Between))
	}
	for i := range w.PushWalls {
		t.moveBlock(&t.blocks[i], tileBox(p.between(w.PushWalls[i].Last, w.PushWalls[i].Pos)))
	}
	for i, lever := range w.Switches {
		state := 0
		if lever.On {
			state = 1
		}
		t.show(&t.levers[i], state)
	}
	exit := s.exitState()
	for i := range t.exits {
		t.show(&t.exits[i], int(exit))
		s.lightExit(p, t.exits[i].at, exit)
	}
}

// restTerrain puts all that moves back as it was laid, until the next picture.
func (s *Scene) restTerrain() {
	t, w := &s.terrain, s.world
	for _, at := range t.lifts {
		t.moveFloor(at, t.relief.lowestFloor(at).Float())
	}
	for i := range w.Doors {
		t.moveDoor(w.Doors[i].At, 0)
	}
	for i := range w.PushWalls {
		t.moveBlock(&t.blocks[i], tileBox(middle(w.PushWalls[i].At)))
	}
}

func (t *terrain) moveFloor(at level.Point, z float64) {
	if cell := t.Cell(int(at.X), int(at.Y)); cell.Floor.Z != z {
		cell.Floor.Z, cell.Lift = z, z-t.relief.lowestFloor(at).Float()
		t.Set(int(at.X), int(at.Y), cell)
	}
}

func (t *terrain) moveDoor(at level.Point, open float64) {
	if cell, box := t.Cell(int(at.X), int(at.Y)), doorBox(t.relief.level.At(at), at, open); cell.Box != box {
		cell.Box = box
		t.Set(int(at.X), int(at.Y), cell)
	}
}

func (t *terrain) moveBlock(b *block, box raycast.Box) {
	if box != b.box {
		t.fill(b.box, raycast.Open, nil)
		t.fill(box, raycast.Block, b.face)
		b.box = box
	}
}

func (s *Scene) exitState() surface.ExitState {
	switch {
	case s.world.Outcome.Won():
		return surface.Thrown
	case s.world.ExitOpen():
		return surface.Open
	default:
		return surface.Sealed
	}
}

func (t *terrain) show(f *fixture, state int) {
	if f.shown != state {
		f.shown = state
		t.Set(int(f.at.X), int(f.at.Y), f.states[state])
	}
}

// fill gives a shape to each of the one or two cells that a push-wall's box lies in.
func (t *terrain) fill(box raycast.Box, shape raycast.Shape, face *raycast.Wall) {
	for y := int(box.Y0); float64(y) < box.Y1; y++ {
		for x := int(box.X0); float64(x) < box.X1; x++ {
			cell := t.Cell(x, y)
			cell.Shape, cell.Box, cell.Face = shape, box, face
			t.Set(x, y, cell)
		}
	}
}
