package automap

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/view/relief"
)

// A sign stands for something on the map. Each has a shape of its own, so none is told by colour alone.
type sign uint8

const (
	noSign sign = iota
	enemySign
	healthSign
	supplySign
	treasureSign
	redSign
	blueSign
	yellowSign
	redDoorSign
	blueDoorSign
	yellowDoorSign
	switchSign
	exitSign
	sealedSign
	obstacleSign
	teleporterSign
	numSigns
)

var signs = [numSigns]struct {
	label string // in the legend
	color picture.Color
	key   content.Key
}{
	enemySign:      {label: "enemy", color: gfx.Blood},
	healthSign:     {label: "health", color: gfx.Green},
	supplySign:     {label: "supplies", color: gfx.Bone},
	treasureSign:   {label: "treasure", color: gfx.Gold},
	redSign:        {label: "red key", key: content.RedKey},
	blueSign:       {label: "blue key", key: content.BlueKey},
	yellowSign:     {label: "yellow key", key: content.YellowKey},
	redDoorSign:    {label: "locked door", key: content.RedKey},
	blueDoorSign:   {key: content.BlueKey},
	yellowDoorSign: {key: content.YellowKey},
	switchSign:     {label: "switch", color: gfx.Ember},
	exitSign:       {label: "exit", color: gfx.Green},
	sealedSign:     {label: "sealed", color: gfx.Blood},
	obstacleSign:   {color: gfx.Iron},
	teleporterSign: {label: "teleporter", color: gfx.Azure},
}

var (
	keySigns  = [content.NumKeys]sign{content.RedKey: redSign, content.BlueKey: blueSign, content.YellowKey: yellowSign}
	doorSigns = [content.NumKeys]sign{content.RedKey: redDoorSign, content.BlueKey: blueDoorSign, content.YellowKey: yellowDoorSign}
)

func signOf(t *content.Thing) sign {
	switch gift := t.Gift; {
	case t.Solid:
		return obstacleSign
	case t.Class != content.Pickup:
		return noSign
	case t.Key != content.NoKey:
		return keySigns[t.Key]
	case gift.Health > 0:
		return healthSign
	case gift.Score > 0:
		return treasureSign
	}
	return supplySign
}

// draw draws the sign within about r of a place.
func (s sign) draw(c *gfx.Canvas, centre gfx.Vec, r float64) {
	at := func(x, y float64) gfx.Vec { return gfx.Vec{X: centre.X + x*r, Y: centre.Y + y*r} }
	block := func(w, h float64, color picture.Color) {
		c.Fill(gfx.Around(image.Pt(int(centre.X), int(centre.Y)), 2*max(1, int(w*r+0.5)), 2*max(1, int(h*r+0.5))), color)
	}
	color := signs[s].color
	if s >= redSign && s <= switchSign {
		c.Disc(centre, 1.45*r, gfx.Black) // these lie over doors and walls
	}
	switch s {
	case enemySign:
		c.Line(at(-0.6, -0.6), at(0.6, 0.6), 0.55*r, color)
		c.Line(at(-0.6, 0.6), at(0.6, -0.6), 0.55*r, color)
	case healthSign:
		block(0.7, 0.22, color)
		block(0.22, 0.7, color)
	case supplySign:
		block(0.55, 0.4, color)
	case treasureSign:
		c.Polygon(color, at(0, -0.7), at(0.5, 0), at(0, 0.7), at(-0.5, 0))
	case redSign, blueSign, yellowSign:
		c.Key(signs[s].key, centre, 1.1*r)
	case redDoorSign, blueDoorSign, yellowDoorSign:
		block(1.3, 1.3, gfx.KeyColor(signs[s].key))
		block(1.05, 1.05, gfx.Black)
		c.Key(signs[s].key, centre, 0.75*r)
	case switchSign:
		c.Line(at(-0.4, 0.7), at(0.3, -0.4), 0.4*r, color)
		c.Disc(at(0.35, -0.5), 0.5*r, color)
	case exitSign, sealedSign:
		block(1.25, 1.25, color)
		block(0.95, 0.95, gfx.Black)
		if s == exitSign {
			c.Polygon(color, at(-0.45, -0.7), at(0.7, 0), at(-0.45, 0.7))
		} else {
			block(0.2, 1, color)
		}
	case teleporterSign:
		c.Ring(centre, r, 0.3*r, color)
		c.Disc(centre, 0.4*r, color)
	case obstacleSign:
		c.Disc(centre, 0.7*r, color)
	}
}

// DrawLegend draws what the signs mean, centred in rows up from the foot of an area, and darkens the frame from
// there down.
func (c *Chart) DrawLegend(canvas *gfx.Canvas, area image.Rectangle) {
	const cell, line = 68, 10
	s := canvas.Scale
	listed := []sign{
		enemySign, healthSign, supplySign, treasureSign, switchSign, exitSign,
		redSign, blueSign, yellowSign, redDoorSign, sealedSign, teleporterSign,
	}
	if !c.teleporters {
		listed = listed[:len(listed)-1]
	}
	heights := []relief.Sign{relief.Ledge, relief.Stairs, relief.Lift, relief.LowWall}
	if c.flat {
		heights = nil
	}
	count := len(listed) + len(heights)
	perRow := max(1, area.Dx()/(cell*s))
	rows := (count + perRow - 1) / perRow
	columns := (count + rows - 1) / rows
	corner := image.Pt(gfx.Middle(area).X-columns*cell*s/2, area.Max.Y-rows*line*s)
	canvas.Rule(gfx.Box(area.Min.X, corner.Y-2*s, area.Dx(), s), gfx.Iron)
	canvas.Fill(image.Rect(0, corner.Y-s, canvas.Bounds().Dx(), canvas.Bounds().Dy()), gfx.Fade(gfx.Ink, 235))
	label := func(i int, text string) image.Point {
		p := corner.Add(image.Pt(i%columns*cell+7, i/columns*line+line/2).Mul(s))
		canvas.Text(p.X+7*s, p.Y-5*s/2, text, gfx.Style{Face: gfx.Small, Color: gfx.Ash})
		return p
	}
	for i, sign := range listed {
		sign.draw(canvas, gfx.At(label(i, signs[sign].label)), 3*float64(s))
	}
	for i, sign := range heights {
		sign.Draw(canvas, gfx.Around(label(len(listed)+i, sign.String()), 8*s, 8*s))
	}
}
