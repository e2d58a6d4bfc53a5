package topdown

import (
	"image"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
)

const teleporterColor = gfx.Azure

// drawWires draws the triggers, where teleporters lead, and wires from what fires each link to what answers it.
func (c Canvas) drawWires(ends []level.LinkEnd) {
	for _, t := range c.Level.Triggers {
		if t.After == 0 {
			c.DrawTrigger(c.CellBox(t.From).Union(c.CellBox(t.To)))
		}
	}
	for i, cell := range c.Level.Cells {
		if cell.Teleports {
			c.dashes(c.Centre(c.Level.Point(int32(i))), c.Centre(cell.Destination), teleporterColor)
			c.Corners(c.CellBox(cell.Destination).Inset(1), c.Cell/4, max(c.Cell/12, 1), teleporterColor)
		}
	}
	for _, w := range wiresOf(ends) {
		if c.CellBox(w.from).Union(c.CellBox(w.to)).Overlaps(c.Bounds()) {
			c.DrawWire(c.Centre(w.from), c.Centre(w.to))
		}
	}
}

// placedEnds returns the ends that are on the map. A goal is at each exit, and a lift has one end however large it is.
func placedEnds(l *level.Level) (placed []level.LinkEnd) {
	for _, end := range l.LinkEnds() {
		switch {
		case end.Table == "goal":
			for i, cell := range l.Cells {
				if end.At = l.Point(int32(i)); cell.Shape.Exit() {
					placed = append(placed, end)
				}
			}
		case end.OnMap && !continuesLift(l, end):
			placed = append(placed, end)
		}
	}
	return placed
}

func continuesLift(l *level.Level, end level.LinkEnd) bool {
	moved := func(dx, dy int32) bool {
		c := l.At(end.At.Add(level.Point{X: dx, Y: dy}))
		return c.Lift() && c.Link == end.Link
	}
	return !end.Fires && moved(0, 0) && (moved(-1, 0) || moved(0, -1))
}

type wire struct{ from, to level.Point }

// wiresOf joins the first that fires a link to all that answer it, and the rest that fire it to the first that answers.
// So there are no more wires than ends.
func wiresOf(ends []level.LinkEnd) (wires []wire) {
	var source, answer [level.MaxLink + 1]*level.LinkEnd
	for i := len(ends) - 1; i >= 0; i-- {
		if end := &ends[i]; end.Fires {
			source[end.Link] = end
		} else {
			answer[end.Link] = end
		}
	}
	for i, end := range ends {
		switch from, to := source[end.Link], answer[end.Link]; {
		case from == nil || to == nil || from == &ends[i]:
		case end.Fires:
			wires = append(wires, wire{end.At, to.At})
		default:
			wires = append(wires, wire{from.At, end.At})
		}
	}
	return wires
}

// DrawWire draws a wire, with an arrow toward what answers.
func (c Canvas) DrawWire(from, to gfx.Vec) {
	angle, length := math.Atan2(to.Y-from.Y, to.X-from.X), math.Hypot(to.X-from.X, to.Y-from.Y)
	const piece = 16 // a line costs as much as the box around it
	for d := 0.0; d < length; d += piece {
		c.Line(from.Toward(angle, d), from.Toward(angle, min(d+piece, length)), 2, LinkColor)
	}
	c.Arrowhead(from.Toward(angle, length*0.6), angle, max(4, min(float64(c.Cell)/4, 9)), LinkColor)
}

// DrawTrigger draws the area of a trigger.
func (c Canvas) DrawTrigger(r image.Rectangle) {
	c.Fill(r, gfx.Fade(LinkColor, 44))
	c.Outline(r, 1, LinkColor)
}

// DrawTeleporter draws a teleporter's pad.
func DrawTeleporter(c *gfx.Canvas, r image.Rectangle) {
	for _, radius := range [...]float64{0.42, 0.2} {
		c.Ring(middle(r), radius*float64(r.Dx()), max(float64(r.Dx())/12, 1), teleporterColor)
	}
}

// drawTags numbers the ends whose cells do not show their links: above on what fires, and below on what answers.
func (c Canvas) drawTags(ends []level.LinkEnd) {
	const legible, large = 14, 36
	if c.Cell < legible {
		return
	}
	for _, end := range ends {
		box, cell := c.CellBox(end.At), c.Level.At(end.At)
		if !cell.Shape.Open() && cell.Lock == content.NoKey && cell.Link == end.Link || !box.Overlaps(c.Bounds()) {
			continue
		}
		corner := image.Pt(box.Min.X+2, box.Max.Y-2)
		if end.Fires {
			corner.Y = box.Min.Y + 2
		}
		text := c.Int(int(end.Link))
		tag := gfx.Around(corner, 6*len(text)+4, 11)
		if c.Cell >= large && len(text) < 3 {
			tag = gfx.Around(corner, 12*len(text)+4, 19)
		}
		c.Fill(tag, LinkColor)
		c.letter(tag, text, gfx.Black)
	}
}

// DrawSign draws the mark of a wall that has a sign.
func (c Canvas) DrawSign(r image.Rectangle) {
	board := gfx.Around(gfx.Middle(r), r.Dx()*2/3, r.Dy()*2/5)
	c.Raised(board, gfx.Bone)
	c.Fill(gfx.Around(gfx.Middle(r), board.Dx()*2/3, max(r.Dy()/14, 1)), gfx.Black)
}
