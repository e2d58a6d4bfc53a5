package importer

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// light hangs lamps wherever the map's own leave it dark, since its game had no shadows. A map with none at all gets the
// theme's.
func (d *draft) light() {
	const reach = 5 // steps
	lit, occupied := make([]bool, len(d.Cells)), map[level.Point]bool{}
	lamps := 0
	for _, t := range d.Things {
		if occupied[t.At] = true; t.Kind.Lamp {
			d.shine(t.At, reach, lit)
			lamps++
		}
	}
	if lamps == 0 {
		return
	}
	spans := d.spans()
	for _, roomy := range [...]uint8{3, 1} { // the middles of rooms first
		for p := range d.points {
			if i := d.Index(p); d.At(p).Shape == level.Floor && !lit[i] && !occupied[p] && d.spanAround(spans, p) >= roomy {
				d.place(level.Thing{Kind: level.PaletteOf(d.Theme).Lamp, At: p})
				d.note(p, "added a lamp")
				d.shine(p, reach, lit)
			}
		}
	}
}

// shine marks the floor that is within some steps of a lamp.
func (d *draft) shine(lamp level.Point, reach int, lit []bool) {
	steps, queue := map[level.Point]int{lamp: 1}, []level.Point{lamp}
	for ; len(queue) > 0; queue = queue[1:] {
		lit[d.Index(queue[0])] = true
		for _, side := range level.Sides() {
			if p := queue[0].Add(side); steps[p] == 0 && steps[queue[0]] <= reach && d.At(p).Shape.Open() {
				steps[p], queue = steps[queue[0]]+1, append(queue, p)
			}
		}
	}
}

// widestSpan is the side of a room whose ceiling is as high as any.
const widestSpan = 10

// spans returns, for each cell, the side of the largest square of floor whose south-east corner it is.
func (d *draft) spans() []uint8 {
	spans := make([]uint8, len(d.Cells))
	for p := range d.points {
		if i := d.Index(p); d.At(p).Shape.Open() { // and so not at the edge
			spans[i] = min(1+min(spans[i-1], spans[i-d.W], spans[i-d.W-1]), widestSpan)
		}
	}
	return spans
}

// spanAround is 3 or more for a cell that has floor all round it, and 1 for any other.
func (d *draft) spanAround(spans []uint8, p level.Point) uint8 {
	return max(spans[d.Index(p.Add(level.Point{X: 1, Y: 1}))], 1)
}

// raiseCeilings gives each room a height that follows its width. A room is floor that squares of four cells a side cover.
func (d *draft) raiseCeilings() {
	const leastSpan = 4
	widths := make([]uint8, len(d.Cells))
	for i, span := range d.spans() {
		for n := int32(0); span >= leastSpan && n < int32(span)*int32(span); n++ {
			cell := int32(i) - n%int32(span) - n/int32(span)*d.W
			widths[cell] = max(widths[cell], span)
		}
	}
	narrow := make([]bool, len(d.Cells))
	for i, width := range widths {
		narrow[i] = width == 0
	}
	for p := range d.points {
		if narrow[d.Index(p)] {
			continue
		}
		room, widest := d.flood(p, narrow), uint8(0)
		for _, q := range room {
			widest = max(widest, widths[d.Index(q)])
		}
		for _, q := range room {
			d.cell(q).Loft = level.Tile / 2 * level.Height((widest-1)/2)
		}
	}
	d.describeCeilings()
}

// describeCeilings covers the tall rooms with regions, so that their heights need no characters in the map.
func (d *draft) describeCeilings() {
	covered := make([]bool, len(d.Cells))
	for from := range d.points {
		loft := d.At(from).Loft
		if loft == 0 || covered[d.Index(from)] || len(d.Regions) == level.MaxRegions {
			continue
		}
		alike := func(y, toX int32) bool {
			row := d.Cells[y*d.W+from.X : y*d.W+toX+1]
			return !slices.ContainsFunc(row, func(c level.Cell) bool { return c.Loft != loft })
		}
		to := from
		for alike(from.Y, to.X+1) {
			to.X++
		}
		for alike(to.Y+1, to.X) {
			to.Y++
		}
		for y := from.Y; y <= to.Y; y++ {
			for x := from.X; x <= to.X; x++ {
				covered[y*d.W+x] = true
			}
		}
		d.Regions = append(d.Regions, level.Region{From: from, To: to, Loft: loft, HasLoft: true})
	}
}

// What populate places, in turn, as it goes out from the start. The hard things come later.
var (
	garrison = []*content.Thing{
		content.Guard, content.Guard, content.Hound, content.Guard, content.Fiend, content.Officer, content.Hound, content.Bulwark,
	}
	supplies = []*content.Thing{
		content.ShotgunPickup, content.Clip, content.Medkit, content.ShellPack, content.Coins, content.Vest, content.BulletBox,
		content.RiflePickup, content.Medkit, content.ShellBox, content.Goblet,
	}
)

// populate spreads enemies and supplies over a map that has no enemy.
func (d *draft) populate() {
	const calm, enemyEvery, supplyEvery = 6, 17, 23 // steps from the start; cells of floor
	occupied := map[level.Point]bool{d.Start: true}
	for _, t := range d.Things {
		if occupied[t.At] = true; t.Kind.Class == content.Enemy {
			return
		}
	}
	w, enemies, gifts := d.walk(), 0, 0
	for i, p := range w.order {
		t := level.Thing{At: p, Facing: d.LongestView(p)}
		switch {
		case occupied[p] || d.At(p).Shape != level.Floor:
			continue
		case i >= gifts*supplyEvery+calm/2:
			t.Kind = supplies[gifts%len(supplies)]
			gifts++
		case i >= enemies*enemyEvery && w.steps[d.Index(p)] > calm && !d.crowded(p):
			t.Kind, t.Ambush, t.Skip[content.Easy] = garrison[enemies%len(garrison)], enemies%3 == 2, enemies%4 == 3
			enemies++
		default:
			continue
		}
		d.place(t)
		d.note(p, "added %s", t.Kind)
	}
}

// crowded reports whether one of the last things to be placed is an enemy close to a cell.
func (d *draft) crowded(p level.Point) bool {
	const recent, room = 12, 2
	return slices.ContainsFunc(d.Things[max(len(d.Things)-recent, 0):], func(t level.Thing) bool {
		gap := t.At.Sub(p)
		return t.Kind.Class == content.Enemy && max(gap.X, -gap.X, gap.Y, -gap.Y) <= room
	})
}

// armAgainstBosses lays bullets round each boss, since ours take several times as many as theirs.
func (d *draft) armAgainstBosses() {
	const healthPerBox, mostBosses = 600, 8
	occupied, bosses := map[level.Point]bool{d.Start: true}, []level.Thing(nil)
	for _, t := range d.Things {
		if occupied[t.At] = true; t.Kind.Boss && len(bosses) < mostBosses {
			bosses = append(bosses, t)
		}
	}
	for _, boss := range bosses {
		boxes := boss.Kind.Breed.Health/healthPerBox + 1
		for i, p := range d.walkFrom(boss.At, d.obstacles()).order {
			if boxes > 0 && i%3 == 2 && !occupied[p] && d.At(p).Shape == level.Floor {
				occupied[p], boxes = true, boxes-1
				d.place(level.Thing{Kind: content.BulletBox, At: p})
				d.note(p, "added bullets for a boss")
			}
		}
	}
}
