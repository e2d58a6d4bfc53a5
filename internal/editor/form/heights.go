package form

import (
	"gloomcast/internal/editor"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

type limits struct{ least, most level.Height }

var floorLimits, roomLimits = limits{level.MinElevation, level.MaxElevation}, limits{level.Tile, level.MaxHeight}

// listHeights adds the heights that a cell's shape has.
func (f *Form) listHeights(p level.Point, c level.Cell) {
	set := func(property string, store func(*level.Cell, level.Height)) func(level.Height) error {
		return func(h level.Height) error {
			return f.try(property, editor.SetHeights(p, func(c *level.Cell) { store(c, h) }))
		}
	}
	switch {
	case c.Shape == level.Wall:
		f.height("Wall height", "Above the highest floor beside it. 0 is as high as the room.", c.Rise, limits{0, level.MaxHeight},
			set("rise", func(c *level.Cell, h level.Height) { c.Rise = h }))
	case c.Lift():
		f.listStops(p, c)
	case !c.Shape.Fixed():
		f.height("Floor level", "In tiles. A body steps up 0.25.", c.Elevation, floorLimits,
			set("elevation", func(c *level.Cell, h level.Height) { c.Elevation = h }))
	}
	if c.Shape.Open() {
		f.height("Room height", "From the floor to the ceiling, or to the top of the walls.", level.Tile+c.Loft, roomLimits,
			set("loft", func(c *level.Cell, h level.Height) { c.Loft = h - level.Tile }))
	}
}

// listStops adds the stops of a lift. Neither slider reaches the other's value, at which it would be a lift no more.
func (f *Form) listStops(p level.Point, c level.Cell) {
	set := func(low, high level.Height, startsUp bool) error {
		if startsUp {
			low, high = high, low
		}
		return f.try("stops", editor.SetLift(p, low, high))
	}
	const help = "In tiles. All the cells of a lift move as one."
	low, high := c.Stops()
	up := c.Travel < 0
	f.height("Lower stop", help, low, floorLimits, func(h level.Height) error {
		return set(min(h, high-1), high, up)
	})
	f.height("Upper stop", help, high, floorLimits, func(h level.Height) error {
		return set(low, max(h, low+1), up)
	})
	watch(f, up, func(on *bool) menu.Item { return menu.Toggle("Starts at the top", on) },
		func(on bool) error { return set(low, high, on) })
}

// height adds a slider that shows tiles and moves by eighths.
func (f *Form) height(label, help string, now level.Height, within limits, changed func(level.Height) error) {
	item := slider(label, "", help, menu.Span{Min: int(within.least), Max: int(within.most), Step: 1})
	watch(f, int(now), func(v *int) menu.Item { return item(v).WithValue(now.String()) },
		func(to int) error { return changed(level.Height(to)) })
}
