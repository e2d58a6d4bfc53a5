// Package automap owns what the player has explored, and draws it: as the minimap, and as the map that fills the screen.
package automap

import (
	"slices"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// A Chart is a world as far as the players have seen it, since they share one map.
type Chart struct {
	// Seen says of each of the level's cells whether it is on the map. It is all that a save needs to keep.
	Seen []bool

	world       *sim.World
	flat        bool // the level has one storey
	teleporters bool // it has some
	sweep       uint16
	floors      [sim.MaxSeats]floor // of the minimaps
	stamps      livery.Stamps
	overview    floor
}

// New returns the chart of a world, on which only what is now in sight has been seen.
func New(w *sim.World) *Chart {
	c := &Chart{Seen: make([]bool, len(w.Level.Cells)), world: w, flat: w.Level.Flat()}
	c.teleporters = slices.ContainsFunc(w.Level.Cells, func(c level.Cell) bool { return c.Teleports })
	c.Reset()
	return c
}

// Reset forgets all but what is now in sight.
func (c *Chart) Reset() {
	clear(c.Seen)
	c.sweep = 0
	for range sim.Second / 4 {
		c.Look()
	}
}

const (
	sightRange = 24 * fixed.One
	sightCone  = 120 * fixed.Degree
	raysATick  = 6
)

// Look charts what the players can see. Call it after each tick. It casts only a few rays, but steps of the golden
// ratio put each in the widest gap that the others have left, so a quarter of a second covers the view.
func (c *Chart) Look() {
	for i := range c.world.Players {
		if p := &c.world.Players[i]; p.Presence == sim.Here {
			c.lookFrom(p)
		}
	}
}

func (c *Chart) lookFrom(p *sim.Player) {
	const golden = 40503 // of 1<<16
	c.see(sim.CellOf(p.Pos))
	for range raysATick {
		c.sweep += golden
		c.follow(p.Eye(), p.Angle.Add(sightCone*fixed.Turn(c.sweep)>>16-sightCone/2))
	}
	c.follow(p.Eye(), fixed.Angle(c.sweep)) // and a glance in any direction
}

// follow charts the cells along a line in which someone standing would be seen. So it looks up to ledges, down into pits
// and over low walls, and what one thing hides need not end the line.
func (c *Chart) follow(eye sim.Spot, a fixed.Angle) {
	l, step := c.world.Level, a.Vec()
	for d := fixed.Half; d < sightRange; d += fixed.Half {
		at := eye.Add(step.Scale(d))
		switch p := sim.CellOf(at); {
		case !l.Inside(p):
			return
		case c.opaque(p) && c.flat:
			return
		case c.opaque(p) || c.known(p):
		case c.world.Clear(eye, c.world.EyeAt(at)):
			c.see(p)
		case c.flat:
			return
		}
	}
}

// opaque reports whether a cell is a wall, or a hidden door that passes for one.
func (c *Chart) opaque(p level.Point) bool {
	cell := c.world.Level.At(p)
	return cell.Shape.Fixed() || cell.Hidden && c.walled(p)
}

// known reports whether seeing into a cell would add nothing. A push-wall or a hidden door is charted as a wall
// before it is seen into.
func (c *Chart) known(p level.Point) bool {
	cell := c.world.Level.At(p)
	return c.seen(p) && cell.Shape != level.PushWall && !cell.Hidden
}

// see charts a cell that can be seen into, with the walls and doors around it, so that rooms get whole outlines.
func (c *Chart) see(p level.Point) {
	l := c.world.Level
	if !l.Inside(p) || c.known(p) {
		return
	}
	c.Seen[l.Index(p)] = true
	for y := max(0, p.Y-1); y <= min(l.H-1, p.Y+1); y++ {
		for x := max(0, p.X-1); x <= min(l.W-1, p.X+1); x++ {
			if i := y*l.W + x; !l.Cells[i].Shape.Open() {
				c.Seen[i] = true
			}
		}
	}
}

func (c *Chart) seen(p level.Point) bool {
	l := c.world.Level
	return l.Inside(p) && c.Seen[l.Index(p)]
}

// walled reports whether a cell shows as a wall. A push-wall or a hidden door does, exactly as any other, until it moves.
func (c *Chart) walled(p level.Point) bool {
	l := c.world.Level
	if !l.Inside(p) {
		return true
	}
	switch shape := l.Cells[l.Index(p)].Shape; shape {
	case level.PushWall:
		return c.world.PushWallAt(p).Motion == sim.Unpushed
	case level.Door:
		return l.At(p).Hidden && c.world.DoorAt(p).Open == 0
	case level.Floor, level.ExitPad, level.Screen:
		return false
	}
	return true
}

// Bounds returns the north-west and south-east corners, in tiles, of all that has been seen.
func (c *Chart) Bounds() (low, high level.Point) {
	low = sim.CellOf(c.world.Leader().Pos)
	high = low
	for i, seen := range c.Seen {
		if p := c.world.Level.Point(int32(i)); seen {
			low = level.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = level.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	return low, high.Add(level.Point{X: 1, Y: 1})
}
