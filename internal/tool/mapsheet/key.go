package mapsheet

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/ui/topdown"
	"gloomcast/internal/view/relief"
)

const keyRowHeight, keyPadding, iconSize = 30, 12, 24

// A keyRow explains one symbol. One with no icon is a heading.
type keyRow struct {
	icon  func(image.Rectangle)
	text  string
	count int
}

// keyRows returns the route's goals, and then a row for each symbol that the plan uses.
func (c sheet) keyRows() []keyRow {
	rows := []keyRow{{text: "Route"}, {icon: func(r image.Rectangle) { c.DrawStart(r, 0) }, text: "start"}}
	const mostLegs = 12
	for n, leg := range c.Route[:min(len(c.Route), mostLegs)] {
		rows = append(rows, keyRow{
			icon: func(r image.Rectangle) { c.Badge(r.Inset(2), strconv.Itoa(n+1), topdown.LegColor(n)) },
			text: c.goalName(leg.Goal),
		})
	}
	section := func(heading string, more []keyRow) {
		if len(more) > 0 {
			rows = append(append(rows, keyRow{text: heading}), more...)
		}
	}
	section("Map", c.cellRows())
	section("Links", c.linkRows())
	section("Heights", c.heightRows())
	section("Enemies", c.thingRows(content.Enemy))
	section("Pickups", c.thingRows(content.Pickup))
	section("Props", c.thingRows(content.Prop))
	return rows
}

func (c sheet) goalName(goal prove.Goal) string {
	switch goal.Task {
	case prove.FetchKey:
		return goal.Key.String() + " key"
	case prove.Enter, prove.Take, prove.Kill, prove.Destroy, prove.Wait:
		return "link " + strconv.Itoa(int(goal.Link))
	}
	return cellName(c.Level.At(goal.Cell))
}

// cellName returns what the key calls a cell, or nothing if it needs no explaining.
func cellName(cell level.Cell) string {
	switch {
	case cell.SecretExit:
		return "secret exit"
	case cell.Lock != content.NoKey:
		return cell.Lock.String() + " door"
	case cell.Cracked():
		return "cracked wall"
	case cell.Hidden:
		return "hidden door"
	case cell.Teleports:
		return "teleporter"
	case cell.Shape == level.Door && cell.Link != 0:
		return "door with a link"
	case cell.Shape == level.Screen:
		return cell.Material.String()
	case cell.Shape == level.Floor && cell.Floor.Harmful():
		return cell.Floor.String()
	case cell.Shape == level.Floor && cell.Ceiling == content.Sky:
		return "open sky"
	}
	return shapeNames[cell.Shape]
}

var shapeNames = map[level.Shape]string{
	level.Door: "door", level.Switch: "switch", level.PushWall: "push-wall",
	level.ExitSwitch: "exit switch", level.ExitPad: "exit pad",
}

func (c sheet) cellRows() (rows []keyRow) {
	for _, cell := range c.Level.Cells {
		rows = tally(rows, cellName(cell), func(r image.Rectangle) {
			c.DrawFloor(r, cell)
			c.DrawFitting(r, cell)
		})
	}
	for range c.Level.Signs {
		rows = tally(rows, "sign", c.DrawSign)
	}
	return rows
}

// linkRows explains wires and triggers, and names the first thing that fires each link and the first that answers it.
func (c sheet) linkRows() []keyRow {
	ends := c.Level.LinkEnds()
	if len(ends) == 0 {
		return nil
	}
	rows := []keyRow{{text: "wire, to what answers", icon: func(r image.Rectangle) {
		y := gfx.Middle(r).Y
		c.DrawWire(gfx.At(image.Pt(r.Min.X, y)), gfx.At(image.Pt(r.Max.X, y)))
	}}}
	for _, t := range c.Level.Triggers {
		if t.After == 0 {
			rows = tally(rows, "trigger", c.DrawTrigger)
		}
	}
	var sources, answers [level.MaxLink + 1]string
	for _, end := range slices.Backward(ends) {
		if end.Table == "trigger" && !end.OnMap {
			end.What = "delay"
		}
		if end.Fires {
			sources[end.Link] = end.What
		} else {
			answers[end.Link] = end.What
		}
	}
	const mostRows = 14
	for link := range sources {
		if sources[link]+answers[link] != "" && len(rows) < mostRows {
			rows = append(rows, keyRow{
				icon: func(r image.Rectangle) { c.Badge(r.Inset(2), strconv.Itoa(link), topdown.LinkColor) },
				text: cmp.Or(sources[link], "nothing") + ": " + cmp.Or(answers[link], "nothing"),
			})
		}
	}
	return rows
}

// heightRows explains the shades of the highest and lowest floors, the figures, and each sign that the plan has.
func (c sheet) heightRows() []keyRow {
	if c.Level.Flat() {
		return nil
	}
	ground := c.Level.At(c.Level.Start)
	low, high := ground.Elevation, ground.Elevation
	var signs []keyRow
	for i, cell := range c.Level.Cells {
		if cell.Shape.Open() {
			low, high = min(low, cell.Elevation), max(high, cell.Elevation)
		}
		sign := relief.SignAt(c.Level, c.Level.Point(int32(i)))
		signs = tally(signs, sign.String(), func(r image.Rectangle) {
			c.DrawFloor(r, ground)
			defer c.Unclip(c.Clip(r))
			sign.Draw(c.Canvas.Canvas, r)
		})
	}
	var rows []keyRow
	for _, h := range slices.Compact([]level.Height{high, low}) {
		rows = append(rows, keyRow{text: "floor at " + h.String(), icon: func(r image.Rectangle) {
			c.DrawFloor(r, ground)
			relief.Tint(c.Canvas.Canvas, r, h)
		}})
	}
	if relief.Legible(c.Canvas.Canvas, c.Cell) {
		rows = append(rows, keyRow{text: "height of a room", icon: func(r image.Rectangle) {
			c.Label(r, "H", gfx.Style{Face: gfx.Small, Color: gfx.Azure, Align: gfx.Center})
		}})
	}
	return append(rows, signs...)
}

func (c sheet) thingRows(class content.Class) (rows []keyRow) {
	things := slices.Clone(c.Level.Things)
	slices.SortStableFunc(things, func(a, b level.Thing) int { return int(a.Kind.Code - b.Kind.Code) })
	for _, t := range things {
		name := t.Kind.String()
		if t.Trait != content.NoTrait {
			name = t.Trait.String() + " " + name
		}
		if t.Ambush {
			name += " in ambush"
		}
		if t.Facing = 0; t.Kind.Class == class {
			rows = tally(rows, name, func(r image.Rectangle) { c.DrawThing(r, t) })
		}
	}
	return rows
}

// tally counts one more of a symbol, adding its row if it is the first.
func tally(rows []keyRow, text string, icon func(image.Rectangle)) []keyRow {
	if i := slices.IndexFunc(rows, func(row keyRow) bool { return row.text == text }); i >= 0 {
		rows[i].count++
	} else if text != "" {
		rows = append(rows, keyRow{icon: icon, text: text, count: 1})
	}
	return rows
}

// keyColumns deals the rows into the fewest columns of a height, as evenly as it can. None ends on a heading.
func keyColumns(rows []keyRow, height int) (columns [][]keyRow) {
	most := (height - keyPadding) / keyRowHeight
	for len(rows) > most {
		left := (len(rows) + most - 1) / most
		n := (len(rows) + left - 1) / left
		if rows[n-1].icon == nil {
			n--
		}
		columns, rows = append(columns, rows[:n]), rows[n:]
	}
	return append(columns, rows)
}

// keySize returns the size of the panel that holds the columns.
func keySize(columns [][]keyRow) image.Point {
	longest := slices.MaxFunc(columns, func(a, b []keyRow) int { return len(a) - len(b) })
	return image.Pt(len(columns)*keyWidth, len(longest)*keyRowHeight+keyPadding)
}

func (c sheet) drawKey(columns [][]keyRow, panel image.Rectangle) {
	c.Panel(panel)
	for x, rows := range columns {
		for y, row := range rows {
			line := gfx.Box(x*keyWidth+margin*2/3, y*keyRowHeight+keyPadding/2, keyWidth-margin*4/3, keyRowHeight)
			c.drawKeyRow(row, line.Add(panel.Min))
		}
	}
}

func (c sheet) drawKeyRow(row keyRow, line image.Rectangle) {
	if row.icon == nil {
		c.Label(line, row.text, gfx.Style{Face: gfx.Small, Color: gfx.Gold})
		return
	}
	row.icon(gfx.Box(line.Min.X, line.Min.Y+(keyRowHeight-iconSize)/2, iconSize, iconSize))
	line.Min.X += iconSize + margin/2
	c.Label(line, row.text, gfx.Style{})
	if row.count > 0 {
		c.Label(line, c.Int(row.count), gfx.Style{Color: gfx.Ash, Align: gfx.Right})
	}
}
