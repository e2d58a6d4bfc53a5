package surface

import (
	"slices"

	"gloomcast/internal/content"
)

// FrameRate is how many frames of a moving piece are shown in a second.
const FrameRate = 10

// A loop says how a material moves.
type loop struct {
	frames int
	from   int // the first variant of its storey and foot that moves
	also   []Part
}

var loops = [content.NumMaterials]loop{
	content.Firebrick: {frames: 6, from: 2},
	content.Furnace:   {frames: 6, also: []Part{Upper}},
	content.Vent:      {frames: 4, from: 1},
	content.Panel:     {frames: 8, from: 2},
	content.Monitors:  {frames: 8, also: []Part{Upper}},
	content.Vats:      {frames: 8, also: []Part{Upper}},
	content.Servers:   {frames: 6, also: []Part{Upper}},
	content.Waterfall: {frames: 8, also: []Part{Middle, Trim}},
	content.Lava:      {frames: 8},
	content.Acid:      {frames: 8},
	content.Water:     {frames: 8},
	content.Clockwork: {frames: 8, also: []Part{Upper}},
	content.Canal:     {frames: 8},
}

// Frames returns the length of the piece's loop: 1 if it is still.
func (p Piece) Frames() int {
	l := loops[p.Material]
	if (p.Part == Storey || p.Part == Foot) && p.Variant >= l.from || slices.Contains(l.also, p.Part) {
		return max(l.frames, 1)
	}
	return 1
}

// swell goes to and fro once round the loop, from 0. Places with different lags are out of step.
func (c *canvas) swell(lag float32) float32 { return wave(c.phase+lag) - wave(lag) }

// heave is a swell that rolls across a pool, in waves that fit the tile a whole number of times each way.
func (c *canvas) heave(x, y, across, down int) float32 {
	return c.swell(float32(x*across+y*down) / Size)
}

// rising reads a grain that climbs by a distance in each loop. It fades into the grain that follows it, so the loop closes.
func (c *canvas) rising(g grain, x, y, distance int) float32 {
	y += int(c.phase * float32(distance))
	leaving, coming := 1-c.phase, c.phase
	return (c.noise[g].at(x, y)*leaving + c.noise[g].at(x, y-distance)*coming) / length(leaving, coming)
}

// blink makes a small lamp that is out in some frames.
func (c *canvas) blink(s shape, color tint) {
	if pattern := hash(int(s.left), int(s.top)); pattern&1 == 0 && pattern>>(c.frame/2)&1 == 1 {
		color = color.half().half()
	}
	c.shine(s, color)
}
