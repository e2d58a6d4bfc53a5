package automap

import (
	"image"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/relief"
)

// A View says which part of a chart is drawn, and where. North is up.
type View struct {
	Area   image.Rectangle
	Centre gfx.Vec // tiles
	Zoom   int     // frame pixels to a tile

	Seat    sim.Seat // whose map it is
	Player  gfx.Vec  // tiles
	Heading float64  // radians clockwise from east
	Trail   []level.Point
}

// The colours of the ground, as 0xAABBGGRR.
const (
	indoors  picture.Color = 0xff443630
	outdoors picture.Color = 0xff384430
	harmful  picture.Color = 0xff183870
	masonry  picture.Color = 0xff1e1816
	outline  picture.Color = 0xffa0c0d0
)

// A plotter draws one view.
type plotter struct {
	*Chart
	View
	canvas *gfx.Canvas
	origin image.Point // of the map's top left corner
	line   int         // the width of a wall's edge

	everyone bool // it is no one player's map, so each has their mark and none the arrow
}

// Draw draws a view of the chart. What has not been seen is left as it was.
func (c *Chart) Draw(canvas *gfx.Canvas, v View) {
	defer canvas.Unclip(canvas.Clip(v.Area))
	p := c.plotter(canvas, v)
	if p.cells(p.ground); !c.flat && relief.Legible(canvas, v.Zoom) {
		p.cells(func(at level.Point, _ *level.Cell) { relief.DrawFigures(canvas, p.box(at), c.world.Level, at) })
	}
	p.overlay()
}

func (c *Chart) plotter(canvas *gfx.Canvas, v View) plotter {
	zoom := float64(v.Zoom)
	return plotter{
		Chart: c, View: v, canvas: canvas, line: max(1, v.Zoom/10),
		origin: gfx.Middle(v.Area).Sub(image.Pt(int(math.Round(v.Centre.X*zoom)), int(math.Round(v.Centre.Y*zoom)))),
	}
}

// overlay draws all that lies on the ground.
func (p *plotter) overlay() {
	canvas, v := p.canvas, &p.View
	p.pushWalls()
	p.trail()
	p.cells(p.fitting)
	p.things()
	if p.company(); p.everyone {
		return
	}
	radius := max(0.55*float64(v.Zoom), 4*float64(canvas.Scale))
	canvas.Arrowhead(p.place(v.Player), v.Heading, radius+1.5*float64(canvas.Scale), gfx.Black)
	canvas.Arrowhead(p.place(v.Player), v.Heading, radius, gfx.White)
}

// cells calls plot for each cell in view that has been seen.
func (p *plotter) cells(plot func(at level.Point, cell *level.Cell)) {
	l := p.world.Level
	first, last := p.Area.Min.Sub(p.origin).Div(p.Zoom), p.Area.Max.Sub(p.origin).Div(p.Zoom)
	for y := int32(max(0, first.Y)); y <= min(l.H-1, int32(last.Y)); y++ {
		for x := int32(max(0, first.X)); x <= min(l.W-1, int32(last.X)); x++ {
			if i := y*l.W + x; p.Seen[i] {
				plot(level.Point{X: x, Y: y}, &l.Cells[i])
			}
		}
	}
}

func (p *plotter) box(at level.Point) image.Rectangle {
	return gfx.Box(p.origin.X+int(at.X)*p.Zoom, p.origin.Y+int(at.Y)*p.Zoom, p.Zoom, p.Zoom)
}

func (p *plotter) place(tiles gfx.Vec) gfx.Vec {
	return gfx.Vec{X: float64(p.origin.X) + tiles.X*float64(p.Zoom), Y: float64(p.origin.Y) + tiles.Y*float64(p.Zoom)}
}

// Tiles returns a position of the rules as a view wants it.
func Tiles(v fixed.Vec) gfx.Vec { return gfx.Vec{X: v.X.Float(), Y: v.Y.Float()} }

// ground draws a cell's floor, or its wall with a bright edge towards each floor that has been seen.
func (p *plotter) ground(at level.Point, cell *level.Cell) {
	box := p.box(at)
	if p.walled(at) {
		if p.canvas.Fill(box, masonry); cell.Rise != 0 {
			relief.Draw(p.canvas, box, p.world.Level, at)
		}
		for _, side := range level.Sides() {
			if next := at.Add(side); p.seen(next) && !p.walled(next) {
				p.canvas.Fill(box.Intersect(p.box(next).Inset(-p.line)), outline)
			}
		}
		return
	}
	color := indoors
	if cell.Ceiling == content.Sky {
		color = outdoors
	}
	p.canvas.Fill(box, gfx.Shade(color, -14*int((at.X+at.Y)&1)))
	if cell.Floor.Harmful() {
		for stripe := 0; stripe < 4; stripe += 2 {
			p.canvas.Fill(gfx.Box(box.Min.X, box.Min.Y+stripe*p.Zoom/4, p.Zoom, max(1, p.Zoom/4)), harmful)
		}
	}
	if !p.flat {
		relief.Draw(p.canvas, box, p.world.Level, at)
	}
}

func (p *plotter) pushWalls() {
	for i := range p.world.PushWalls {
		if wall := &p.world.PushWalls[i]; wall.Motion != sim.Unpushed {
			at := p.place(Tiles(wall.Pos))
			box := gfx.Around(image.Pt(int(at.X), int(at.Y)), p.Zoom, p.Zoom)
			p.canvas.Fill(box, masonry)
			p.canvas.Outline(box, p.line, gfx.Violet)
		}
	}
}

func (p *plotter) trail() {
	for _, at := range p.Trail {
		p.canvas.Fill(gfx.Around(gfx.Middle(p.box(at)), 2*p.line, 2*p.line), gfx.Gold)
	}
}

// fitting draws what is built into a cell: a door, a screen, a switch, an exit or a teleporter.
func (p *plotter) fitting(at level.Point, cell *level.Cell) {
	switch cell.Shape {
	case level.Floor:
		if cell.Teleports {
			p.mark(sim.Centre(at), teleporterSign)
		}
	case level.Door:
		if p.walled(at) {
			return
		}
		p.leaf(at, cell, 1-0.8*p.world.DoorAt(at).Open.Float(), max(2, p.Zoom/3), gfx.KeyColor(cell.Lock))
		if cell.Lock != content.NoKey {
			p.mark(sim.Centre(at), doorSigns[cell.Lock])
		}
	case level.Screen:
		p.leaf(at, cell, 1, p.line, gfx.Ash)
	case level.Switch:
		if !p.world.SwitchAt(at).On {
			p.mark(sim.Centre(at), switchSign)
		}
	case level.ExitPad, level.ExitSwitch:
		if p.world.ExitOpen() {
			p.mark(sim.Centre(at), exitSign)
		} else {
			p.mark(sim.Centre(at), sealedSign)
		}
	}
}

// leaf draws a bar across the middle of a cell, over the share of it that is shut.
func (p *plotter) leaf(at level.Point, cell *level.Cell, shut float64, width int, color picture.Color) {
	box, length := p.box(at), int(shut*float64(p.Zoom)+0.5)
	bar := gfx.Box(box.Max.X-length, gfx.Middle(box).Y-width/2, length, width)
	if cell.NorthSouth {
		bar = gfx.Box(gfx.Middle(box).X-width/2, box.Max.Y-length, width, length)
	}
	p.canvas.Fill(bar, color)
}

// things draws what lies in seen cells. An enemy that has left its post shows only while it is in sight.
func (p *plotter) things() {
	w := p.world
	for i := range w.Items {
		if it := &w.Items[i]; it.LiesFor(p.Seat) && p.shows(it.Pos) {
			p.mark(it.Pos, signOf(it.Kind))
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && p.shows(e.Pos) && (e.State == sim.Guarding || w.Sees(w.Player(p.Seat).Pos, e.Pos)) {
			p.mark(e.Pos, enemySign)
		}
	}
}

func (p *plotter) shows(pos fixed.Vec) bool {
	at := sim.CellOf(pos)
	return p.box(at).Overlaps(p.Area) && p.seen(at)
}

func (p *plotter) mark(pos fixed.Vec, s sign) {
	s.draw(p.canvas, p.place(Tiles(pos)), max(0.4*float64(p.Zoom), 2*float64(p.canvas.Scale)))
}
