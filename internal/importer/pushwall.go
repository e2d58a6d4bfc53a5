package importer

import (
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// mostAimed bounds the work of aiming, which walks the whole map for each way that a wall could go.
const mostAimed = 64

// aimPushWalls gives each push-wall one way to slide. Their own game let them go any way, and left it to the player not
// to block what lay behind. Here the way is one that costs the level nothing, and a wall that has none is made to break.
func (d *draft) aimPushWalls() {
	aims := 0
	for _, p := range d.walk().order { // the nearest first, as a player would meet them
		if d.At(p).Shape != level.PushWall {
			continue
		}
		if aims++; aims > mostAimed || !d.aim(p) {
			d.crack(p)
		}
	}
	for p := range d.points {
		if c := d.cell(p); c.Shape == level.PushWall && !aimed(*c) {
			c.Shape = level.Wall
			d.note(p, "a push-wall that cannot be reached is a wall")
		}
	}
}

func (d *draft) aim(p level.Point) bool {
	before, blocked, c := d.walk(), d.obstacles(), d.cell(p)
	needed := map[level.Point]bool{d.Start: true}
	for _, t := range d.Things {
		needed[t.At] = needed[t.At] || t.Kind.Key != content.NoKey || t.Kind.Class == content.Enemy
	}
	free := func(q level.Point) bool { return d.At(q).Shape == level.Floor && !blocked[d.Index(q)] }
	for _, far := range [...]bool{true, false} {
		for _, way := range level.Sides() {
			if c.Rest = p.Add(way); far && free(c.Rest) {
				c.Rest = c.Rest.Add(way)
			}
			if !before.reaches(p.Sub(way)) || !free(c.Rest) || needed[c.Rest] {
				continue
			}
			if after, _ := d.walkForKeys(); len(after.order) >= len(before.order)-1 { // all but the cell where it rests
				return true
			}
		}
	}
	c.Rest = level.Point{}
	return false
}

// crackNearest cracks the push-wall that is most likely to have shut a player in at a cell, if there is any.
func (d *draft) crackNearest(trap level.Point) bool {
	for _, p := range d.flood(trap, make([]bool, len(d.Cells))) {
		if d.At(p).Shape == level.PushWall {
			d.crack(p)
			return true
		}
	}
	return false
}

// crack makes a push-wall one that breaks, or a plain wall if it parts nothing.
func (d *draft) crack(p level.Point) {
	ways := 0
	for _, side := range level.Sides() {
		if !d.At(p.Add(side)).Shape.Fixed() {
			ways++
		}
	}
	if ways < 2 {
		d.cell(p).Shape = level.Wall
		d.note(p, "a push-wall that leads nowhere is a wall")
		return
	}
	d.Set(p, level.Cell{Shape: level.Door, Hidden: true})
	d.note(p, "a push-wall that would block the way is a cracked wall")
}
