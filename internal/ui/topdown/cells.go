package topdown

import (
	"image"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/view/relief"
)

// LinkColor is that of links and their wires.
const LinkColor picture.Color = 0xffd8e040

// drawCells draws floors dark and walls bright, so that the plan reads at a glance, and both in their own materials.
func (c Canvas) drawCells() {
	l := c.Level
	for p, cell := range c.cells() {
		if !cell.Shape.Fixed() {
			c.DrawFloor(c.CellBox(p), cell)
			relief.Draw(c.Canvas, c.CellBox(p), l, p)
		}
	}
	for _, light := range l.Lights {
		c.drawGlow(light.At, picture.Hex(light.Color))
		c.Ring(c.Centre(light.At), float64(c.Cell)/6, 1.5, picture.Hex(light.Color))
	}
	for _, t := range c.Level.Things {
		if t.Kind.Lamp {
			c.drawGlow(t.At, picture.Hex(level.DefaultLightColor))
		}
	}
	for p, cell := range c.cells() {
		if cell.Material.Use() == content.ForWall {
			c.drawWall(p, cell.Material)
		} else if cell.Hidden {
			c.drawWall(p, l.WallAround(p))
		}
		if cell.Shape.Fixed() {
			relief.Draw(c.Canvas, c.CellBox(p), l, p)
		}
		c.DrawFitting(c.CellBox(p), cell)
	}
	for _, sign := range l.Signs {
		c.DrawSign(c.CellBox(sign.At))
	}
}

func (c Canvas) drawFigures() {
	if relief.Legible(c.Canvas, c.Cell) {
		for p := range c.cells() {
			relief.DrawFigures(c.Canvas, c.CellBox(p), c.Level, p)
		}
	}
}

func (c Canvas) swatch(m content.Material) *picture.Image {
	if c.swatches[m] == nil || c.swatches[m].W != c.Cell {
		c.swatches[m] = picture.New(c.Cell, c.Cell)
		canvas := gfx.New()
		canvas.Begin(c.swatches[m], 1)
		canvas.Fill(canvas.Bounds(), gfx.Black)
		canvas.Stretch(c.Textures.Of(m), canvas.Bounds())
	}
	return c.swatches[m]
}

// DrawFloor draws a cell's floor.
func (c Canvas) DrawFloor(r image.Rectangle, cell level.Cell) {
	c.Stretch(c.swatch(cell.Floor), r)
	switch {
	case cell.Floor.Harmful():
		c.Dim(r, 50)
	case cell.Ceiling == content.Sky:
		c.Dim(r, 130+cell.Gloom/2)
		c.Fill(r, gfx.Fade(gfx.Azure, 40))
	default:
		c.Dim(r, 160+uint8(int(cell.Gloom)*3/4))
	}
	c.Bevel(r, 1, gfx.Fade(gfx.White, 10), gfx.Fade(gfx.Black, 50))
}

func (c Canvas) drawGlow(p level.Point, color picture.Color) {
	for _, radius := range [...]float64{1.4, 1.1, 0.8, 0.5} {
		c.Disc(c.Centre(p), radius*float64(c.Cell), gfx.Fade(color, 10))
	}
}

// drawWall edges a wall where it faces the player.
func (c Canvas) drawWall(p level.Point, m content.Material) {
	r := c.CellBox(p)
	c.Stretch(c.swatch(m), r)
	c.Fill(r, gfx.Fade(gfx.White, 24))
	edge := max(c.Cell/14, 1)
	for _, side := range level.Sides() {
		if !c.Level.At(p.Add(side)).Shape.Fixed() {
			shift := image.Pt(int(side.X), int(side.Y)).Mul(c.Cell - edge)
			c.Fill(r.Intersect(r.Add(shift)), gfx.Fade(gfx.Bone, 200))
		}
	}
}

// DrawFitting draws what a cell has besides its floor or wall.
func (c Canvas) DrawFitting(r image.Rectangle, cell level.Cell) {
	size := r.Dx()
	switch cell.Shape {
	case level.Floor:
		if cell.Teleports {
			DrawTeleporter(c.Canvas, r)
		}
	case level.Door:
		c.drawDoor(r, cell)
	case level.Screen:
		if cell.Material == content.Window {
			c.Fill(leaf(r, cell, max(size/7, 2)), gfx.Fade(gfx.Shade(gfx.Azure, 100), 200))
			return
		}
		angle := 0.0
		if cell.NorthSouth {
			angle = math.Pi / 2
		}
		for _, along := range [...]float64{-0.375, -0.125, 0.125, 0.375} {
			c.Disc(middle(r).Toward(angle, along*float64(size)), float64(size)/12, gfx.Bone)
		}
	case level.Switch:
		c.Raised(r.Inset(size/10), LinkColor)
		c.letter(r, c.Int(int(cell.Link)), gfx.Black)
	case level.PushWall:
		c.Fill(r, gfx.Fade(gfx.Violet, 110))
		c.Outline(r, max(size/12, 1), gfx.Violet)
		c.letter(r, "?", gfx.White)
	case level.ExitSwitch, level.ExitPad:
		color, name := gfx.Green, "X"
		if cell.SecretExit {
			color = gfx.Violet
		}
		if cell.Shape == level.ExitPad {
			name = "E"
		}
		c.Raised(r, color)
		c.letter(r, name, gfx.Black)
	}
}

func leaf(r image.Rectangle, cell level.Cell, thickness int) image.Rectangle {
	if cell.NorthSouth {
		return gfx.Around(gfx.Middle(r), thickness, r.Dy())
	}
	return gfx.Around(gfx.Middle(r), r.Dx(), thickness)
}

func (c Canvas) drawDoor(r image.Rectangle, cell level.Cell) {
	switch size := r.Dx(); {
	case cell.Cracked():
		c.Outline(r, max(size/12, 1), gfx.Ember)
		c.letter(r, "%", gfx.White)
	case cell.Hidden:
		c.Fill(r, gfx.Fade(gfx.Shade(LinkColor, -110), 150))
		c.Outline(r, max(size/12, 1), LinkColor)
		c.letter(r, c.Int(int(cell.Link)), gfx.White)
	case cell.Link != 0 && cell.Lock == content.NoKey:
		c.Raised(leaf(r, cell, size*2/3), gfx.Shade(LinkColor, -110))
		c.letter(r, c.Int(int(cell.Link)), gfx.White)
	case cell.Lock != content.NoKey:
		c.Raised(leaf(r, cell, size*2/3), gfx.KeyColor(cell.Lock))
		c.KeyShape(cell.Lock, middle(r), float64(size)/5, gfx.Black)
	default:
		c.Raised(leaf(r, cell, size/3), gfx.KeyColor(content.NoKey))
	}
}

func (c Canvas) regular(at gfx.Vec, radius float64, sides int, angle float64, color picture.Color) {
	corners := make([]gfx.Vec, sides)
	for i := range corners {
		corners[i] = at.Toward(angle+2*math.Pi*float64(i)/float64(sides), radius)
	}
	c.Polygon(color, corners...)
}
