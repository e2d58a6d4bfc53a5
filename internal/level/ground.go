package level

import (
	"cmp"

	"gloomcast/internal/content"
)

// A ground is what lies under and over a cell.
type ground struct {
	floor, ceiling  content.Material
	gloom           uint8
	elevation, loft Height
}

func (c *Cell) ground() ground { return ground{c.Floor, c.Ceiling, c.Gloom, c.Elevation, c.Loft} }

func (c *Cell) setGround(g ground) {
	c.Floor, c.Ceiling, c.Gloom, c.Elevation, c.Loft = g.floor, g.ceiling, g.gloom, g.elevation, g.loft
}

// fillGround gives the cell whichever parts of g it lacks.
func (c *Cell) fillGround(g ground) {
	if c.Floor == content.NoMaterial && c.Ceiling == content.NoMaterial {
		c.Gloom, c.Elevation = cmp.Or(c.Gloom, g.gloom), cmp.Or(c.Elevation, g.elevation)
	}
	c.Floor, c.Ceiling = cmp.Or(c.Floor, g.floor), cmp.Or(c.Ceiling, g.ceiling)
}

// A paint is the parts of a ground that a file sets.
type paint struct {
	ground
	hasGloom, hasElevation, hasLoft bool
}

func (p paint) valid() bool {
	return (p.floor == content.NoMaterial || p.floor.Use() == content.ForFloor) &&
		(p.ceiling == content.NoMaterial || p.ceiling.Use() == content.ForCeiling) && p.gloom <= MaxGloom && p.inRange()
}

// inRange reports whether the heights are within their limits.
func (g ground) inRange() bool {
	return g.elevation >= MinElevation && g.elevation <= MaxElevation && g.loft >= 0 && g.loft <= MaxHeight-Tile
}

// over returns g with the paint applied.
func (p paint) over(g ground) ground {
	if p.hasGloom {
		g.gloom = p.gloom
	}
	if p.hasElevation {
		g.elevation = p.elevation
	}
	if p.hasLoft {
		g.loft = p.loft
	}
	g.floor, g.ceiling = cmp.Or(p.floor, g.floor), cmp.Or(p.ceiling, g.ceiling)
	return g
}

// paintFor returns the least paint that turns one ground into another.
func paintFor(want, under ground) (p paint) {
	if want.floor != under.floor {
		p.floor = want.floor
	}
	if want.ceiling != under.ceiling {
		p.ceiling = want.ceiling
	}
	if want.gloom != under.gloom {
		p.gloom, p.hasGloom = want.gloom, true
	}
	if want.elevation != under.elevation {
		p.elevation, p.hasElevation = want.elevation, true
	}
	if want.loft != under.loft {
		p.loft, p.hasLoft = want.loft, true
	}
	return p
}

// likeliest picks a cell's ground from those on its four sides, which are zero where there is no floor. Of those at the
// commonest elevation, it prefers a safe one, then the commonest, then a strip that runs through the cell, then the usual one,
// then a roofed one.
func likeliest(sides [4]ground, usual ground) ground {
	best, top, elevation := usual, 0, commonestElevation(sides)
	for i, g := range sides {
		score := 0
		prefer := func(points int, when bool) {
			if when {
				score += points
			}
		}
		prefer(64, !g.floor.Harmful())
		for _, other := range sides {
			prefer(8, other == g)
		}
		prefer(4, g != usual && g == sides[(i+2)%len(sides)])
		prefer(2, g == usual)
		prefer(1, g.ceiling != content.Sky)
		if g != (ground{}) && g.elevation == elevation && score > top {
			best, top = g, score
		}
	}
	return best
}

// commonestElevation takes the higher on a tie.
func commonestElevation(sides [4]ground) (best Height) {
	most := 0
	for _, g := range sides {
		count := 0
		for _, other := range sides {
			count += oneIf(g != (ground{}) && other != (ground{}) && other.elevation == g.elevation)
		}
		if count > most || count == most && count > 0 && g.elevation > best {
			best, most = g.elevation, count
		}
	}
	return best
}

// themeGround returns the ground of a level that sets none.
func (l *Level) themeGround() ground {
	return ground{floor: palettes[l.Theme].Floor, ceiling: palettes[l.Theme].Ceiling}
}

// groundAround returns the ground for a door or wall at p, from the floor beside it.
func (l *Level) groundAround(p Point) ground {
	var sides [4]ground
	for i, side := range Sides() {
		if c := l.At(p.Add(side)); c.Shape.Open() && !c.Lift() {
			sides[i] = c.ground()
		}
	}
	g := likeliest(sides, l.themeGround())
	g.loft = 0 // whatever is built in a wall is one tile high
	return g
}

// shores returns the ground of the safe bare floor nearest to each cell, or zero where there is none. A pool takes its
// ceiling, heights and gloom from it, so that one in a courtyard lies under the sky.
func (l *Level) shores(grounds []ground, bare []bool, region []uint16) []ground {
	shores, safe := make([]ground, len(grounds)), make([]bool, len(grounds))
	for i, g := range grounds {
		if safe[i] = bare[i] && !g.floor.Harmful(); safe[i] {
			shores[i] = g
		}
	}
	l.spreadGround(shores, safe, region)
	return shores
}

// spreadGround gives each open cell that is not known the ground of the nearest known cells of its own region. It is
// how a guard in a meadow comes to stand on grass. Cells that nothing reaches keep what they have.
func (l *Level) spreadGround(grounds []ground, known []bool, region []uint16) {
	joined := func(i int32, side Point) (int32, bool) {
		p := l.Point(i).Add(side)
		return l.Index(p), l.At(p).Shape.Open() && region[l.Index(p)] == region[i]
	}
	var wave, next []int32
	for i := range known {
		if known[i] {
			wave = append(wave, int32(i))
		}
	}
	queued := append([]bool(nil), known...)
	for ; len(wave) > 0; wave, next = next, wave[:0] {
		for _, i := range wave {
			known[i] = true
			for _, side := range Sides() {
				if j, ok := joined(i, side); ok && !queued[j] {
					queued[j], next = true, append(next, j)
				}
			}
		}
		for _, i := range next {
			var sides [4]ground
			for n, side := range Sides() {
				if j, ok := joined(i, side); ok && known[j] {
					sides[n] = grounds[j]
				}
			}
			grounds[i] = likeliest(sides, grounds[i])
		}
	}
}
