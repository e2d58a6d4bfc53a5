package level

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gloomcast/internal/content"
)

// A share code stores a theme, key or material as the place of its name in one of these lists. They may only grow at the end.
const (
	packedThemes    = "keep foundry lab crags city"
	packedKeys      = "red blue yellow"
	packedMaterials = `
		stone moss brick marble wood books banner stained-glass steel rust firebrick furnace pipes vent concrete
		hazard panel tile monitors vats servers rock grate window oak-door hazard-door lab-door flagstones cobbles
		planks carpet grass plate mesh slab checker dirt lava acid beams vault girders ceiling-tiles light-panels
		sky waterfall water
		cliff cavern crystal-seam shoring hermitage ice mine-door scree snow boardwalk cave-floor cave-roof mine-roof
		timbered stucco arcade clock belfry shop copper clockwork town-door setts slates pantiles parquet canal rafters coffers`
)

var (
	errAltered = errors.New("this level code has been altered; copy it again, whole")
	errUnknown = errors.New("this level code holds something from a newer release; update Gloomcast")
)

// A packing is the order of a level's fields in a share code, with what has been learnt of each so far.
// Codes that people keep depend on every detail of it: it never changes, and a new field is a [section].
type packing struct {
	*coder
	level *Level
	err   error
	bytes int // of text so far

	themes    vocabularyOf[content.Theme]
	keys      vocabularyOf[content.Key]
	materials vocabularyOf[content.Material]

	letters                               [2]byteOdds // after a space, and after anything else
	counts, shapes, amounts, known, kinds numberOdds
	gaps, steps, turns, colors, distances numberOdds
	likeness                              [16][2][2][3]odds
	flags                                 struct{ other, ambush, patrols, skips, square, sameLight odds }
	skipped                               [content.NumDifficulties]odds
}

func newPacking(c *coder, l *Level) *packing {
	p := &packing{coder: c, level: l}
	p.themes.names, p.keys.names = strings.Fields(packedThemes), strings.Fields(packedKeys)
	p.materials.names = strings.Fields(packedMaterials)
	return p
}

// A vocabularyOf codes one sort of kind by name. The kind that has no name is 0.
type vocabularyOf[E content.Enum] struct {
	names []string
	odds  [3]numberOdds // by what the kind is for
}

func (v *vocabularyOf[E]) code(p *packing, use int, e *E) {
	n := int(p.number(&v.odds[use], int32(slices.Index(v.names, (*e).String())+1)))
	if n > len(v.names) {
		p.fail(errUnknown)
	} else if n > 0 {
		*e, _ = content.Parse[E](v.names[n-1])
	}
}

func (p *packing) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

// upTo codes a number that has a limit. One that passes it is an error, and comes back as 0.
func (p *packing) upTo(o *numberOdds, n, most int32, what string) int32 {
	if n = p.number(o, n); n > most {
		p.fail(fmt.Errorf("this level code is over the limit of %d %s", most, what))
		return 0
	}
	return n
}

// list codes the length of a list, and returns the list to be filled or read.
func list[T any](p *packing, items []T, most int32, what string) []T {
	if n := p.upTo(&p.counts, int32(len(items)), most, what); p.unpacking {
		return make([]T, n)
	}
	return items
}

func (p *packing) whole(version int) {
	l := p.level
	l.W, l.H = p.upTo(&p.counts, l.W, MaxSide, "cells each way"), p.upTo(&p.counts, l.H, MaxSide, "cells each way")
	if l.W == 0 || l.H == 0 {
		p.fail(errAltered)
		return
	}
	p.themes.code(p, 0, &l.Theme)
	l.Exit = ExitRule(p.upTo(&p.counts, int32(l.Exit), int32(Clear), "for an exit rule"))
	l.Par = p.upTo(&p.counts, l.Par, MaxPar, "seconds of par time")
	p.text(&l.Name, MaxName)
	p.text(&l.Story, MaxText)
	p.near(&l.Start, Point{})
	p.heading(&l.Facing)
	p.cells()
	p.things()
	p.lights()
	l.Prompts = list(p, l.Prompts, MaxPrompts, "prompts")
	for i := range l.Prompts {
		prompt := &l.Prompts[i]
		p.near(&prompt.From, Point{})
		p.near(&prompt.To, prompt.From)
		p.text(&prompt.Text, MaxText)
	}
	if version > 1 && p.err == nil {
		p.sections()
	}
	if p.overrun > 0 {
		p.fail(errAltered)
	}
}

func (p *packing) text(s *string, most int32) {
	text := list(p, []byte(*s), most*utf8.UTFMax, "bytes in a text")
	if p.bytes += len(text); p.bytes > MaxBytes {
		p.fail(fmt.Errorf("this level code is over the limit of %d MiB", MaxBytes>>20))
		return
	}
	for i := range text {
		text[i] = p.byte(&p.letters[oneIf(i > 0 && text[i-1] != ' ')], text[i])
	}
	*s = string(text)
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// near codes a cell of the map as the step to it from another.
func (p *packing) near(at *Point, from Point) {
	step := at.Sub(from)
	if *at = from.Add(Point{p.signed(&p.steps, step.X), p.signed(&p.steps, step.Y)}); !p.level.Inside(*at) {
		p.fail(errAltered)
	}
}

// after codes a cell that comes no earlier in the map than another.
func (p *packing) after(at *Point, last Point) {
	l := p.level
	if *at = l.Point(l.Index(last) + p.number(&p.gaps, l.Index(*at)-l.Index(last))); !l.Inside(*at) {
		p.fail(errAltered)
		*at = Point{}
	}
}

func (p *packing) heading(d *Degrees) {
	if p.bit(&p.flags.square, *d%45 == 0) {
		*d = 45 * Degrees(p.number(&p.turns, int32(*d/45)))
	} else {
		*d = Degrees(p.number(&p.amounts, int32(*d)))
	}
}

// cells codes the map. Most cells repeat a neighbour, and nearly all the rest repeat some earlier cell.
func (p *packing) cells() {
	l := p.level
	if p.unpacking {
		l.Cells = make([]Cell, l.W*l.H)
	}
	sorts, numbers := []Cell{{}}, map[Cell]int32{{}: 0}
	grid := make([]int32, (l.W+2)*(l.H+1)) // the sort of each cell, with void above and on both sides
	for i := 0; i < len(l.Cells) && p.err == nil; i++ {
		at := l.Point(int32(i))
		c, here := l.Cells[i].relativeTo(at), (at.Y+1)*(l.W+2)+at.X+1
		n, seen := numbers[c]
		if !seen {
			n = int32(len(sorts))
		}
		above := grid[here-l.W-3:]
		if n = p.sortOfCell(n, sorts, grid[here-1], above[0], above[1], above[2]); int(n) >= len(sorts) {
			p.cell(&c)
			n, numbers[c], sorts = int32(len(sorts)), int32(len(sorts)), append(sorts, c)
		}
		if grid[here] = n; !p.unpacking {
			continue
		}
		l.Cells[i] = sorts[n]
		if c := &l.Cells[i]; c.Shape == PushWall {
			if c.Rest = c.Rest.Add(at); !l.Inside(c.Rest) {
				p.fail(errAltered)
			}
		}
	}
}

// relativeTo returns the cell without what follows from its place or is left to a section, so that more cells are alike.
func (c Cell) relativeTo(at Point) Cell {
	c.Elevation, c.Loft, c.Travel, c.Rise, c.Variant = 0, 0, 0, 0, 0
	c.setLaterLinks(cellLinks{})
	if c.Shape.Fixed() {
		c.setGround(ground{})
	} else if c.Shape == PushWall {
		c.Rest = c.Rest.Sub(at)
	}
	return c
}

func (p *packing) sortOfCell(n int32, sorts []Cell, west, northWest, north, northEast int32) int32 {
	pattern := oneIf(west == north) | oneIf(west == northWest)<<1 | oneIf(north == northWest)<<2 |
		oneIf(north == northEast)<<3
	o := &p.likeness[pattern][oneIf(sorts[west].Shape.Open())][oneIf(sorts[north].Shape.Open())]
	switch {
	case p.bit(&o[0], n == west):
		return west
	case north != west && p.bit(&o[1], n == north):
		return north
	case northEast != west && northEast != north && p.bit(&o[2], n == northEast):
		return northEast
	}
	return int32(len(sorts)) - p.upTo(&p.known, int32(len(sorts))-n, int32(len(sorts)), "sorts of cell")
}

func (p *packing) cell(c *Cell) {
	c.Shape = Shape(p.upTo(&p.shapes, int32(c.Shape), int32(Screen), "for a shape"))
	if c.Shape.use() != 0 {
		p.materials.code(p, 0, &c.Material)
	}
	if !c.Shape.Fixed() {
		p.materials.code(p, 1, &c.Floor)
		p.materials.code(p, 2, &c.Ceiling)
		c.Gloom = uint8(p.upTo(&p.amounts, int32(c.Gloom), MaxGloom, "percent of gloom"))
	}
	if c.Shape == Door {
		p.keys.code(p, 0, &c.Lock)
	}
	if c.Shape == Door || c.Shape == Switch {
		c.Link = uint8(p.upTo(&p.amounts, int32(c.Link), 255, "links"))
	}
	switch {
	case c.Shape.Leaf():
		c.NorthSouth = p.bit(&p.flags.other, c.NorthSouth)
	case c.Shape.Exit():
		c.SecretExit = p.bit(&p.flags.other, c.SecretExit)
	case c.Shape == PushWall:
		c.Rest = Point{p.signed(&p.steps, c.Rest.X), p.signed(&p.steps, c.Rest.Y)}
	}
}

func (p *packing) things() {
	l := p.level
	l.Things = list(p, l.Things, MaxThings, "things")
	var last Point
	for i := range l.Things {
		t := &l.Things[i]
		p.after(&t.At, last)
		last = t.At
		if p.kind(&t.Kind); p.err != nil {
			return
		}
		if p.bit(&p.flags.skips, t.Skip != Thing{}.Skip) {
			for d := range t.Skip {
				t.Skip[d] = p.bit(&p.skipped[d], t.Skip[d])
			}
		}
		if t.Kind.Class == content.Enemy {
			p.enemy(t)
		}
	}
}

// kind codes a thing by the number in its row.
func (p *packing) kind(t **content.Thing) {
	if !p.unpacking {
		p.number(&p.kinds, (*t).Original().Code)
	} else if n := p.number(&p.kinds, 0); n == 0 {
		p.fail(errAltered)
	} else if *t = p.level.Content.Coded(n); *t == nil {
		p.fail(errUnknown)
	}
}

func (p *packing) enemy(t *Thing) {
	p.heading(&t.Facing)
	t.Ambush = p.bit(&p.flags.ambush, t.Ambush)
	if p.bit(&p.flags.patrols, len(t.Patrol) > 0) {
		t.Patrol = list(p, t.Patrol, MaxPatrol, "stops in a patrol")
	}
	last := t.At
	for i := range t.Patrol {
		p.near(&t.Patrol[i], last)
		last = t.Patrol[i]
	}
}

func (p *packing) lights() {
	l := p.level
	l.Lights = list(p, l.Lights, MaxLights, "lights")
	last := Light{Color: DefaultLightColor}
	for i := range l.Lights {
		light := &l.Lights[i]
		p.after(&light.At, last.At)
		if p.bit(&p.flags.sameLight, light.Color == last.Color) {
			light.Color = last.Color
		} else {
			light.Color = uint32(p.number(&p.colors, int32(light.Color)))
		}
		light.Radius = p.upTo(&p.distances, light.Radius, MaxRadius, "tiles for a light's radius")
		light.Flicker = p.bit(&p.flags.other, light.Flicker)
		last = *light
	}
}
