package level

// A section is an optional part of a share code. From version 2, a code ends with the sections that its level has a use
// for, each after its number in this list, counted from 1. So a new field is a new section at the end, and no new version.
type section struct {
	used func(*Level) bool
	code func(*packing)
}

var sections = [...]section{
	cellSection(func(c *Cell) *Height { return &c.Elevation }, func(s Shape) bool { return !s.Fixed() }),
	cellSection(func(c *Cell) *Height { return &c.Loft }, Shape.Open),
	cellSection(func(c *Cell) *Height { return &c.Travel }, Shape.Open),
	cellSection(func(c *Cell) *Height { return &c.Rise }, func(s Shape) bool { return s == Wall }),
	cellSection(func(c *Cell) *uint8 { return &c.Variant }, func(s Shape) bool { return s == Wall }),
	{func(l *Level) bool { return l.Look != Look{} }, (*packing).look},
	{func(l *Level) bool { return len(l.Signs) > 0 }, (*packing).signs},
	{func(l *Level) bool { return len(l.Content.Variations()) > 0 }, (*packing).enemies},
	{hasLinks, packLinks},
	{hasElites, (*packing).traits},
	{hasSecrets, packSecrets},
}

// usedSections returns the numbers of the sections that a level needs.
func usedSections(l *Level) (numbers []int32) {
	for i, s := range sections {
		if s.used(l) {
			numbers = append(numbers, int32(i)+1)
		}
	}
	return numbers
}

func (p *packing) sections() {
	var numbers []int32
	if !p.unpacking {
		numbers = usedSections(p.level)
	}
	const most = 255
	last := int32(0)
	for _, n := range list(p, numbers, most, "sections") {
		switch n = p.number(&p.counts, n); {
		case p.err != nil:
		case n <= last:
			p.fail(errAltered)
		case int(n) > len(sections):
			p.fail(errUnknown)
		default:
			sections[n-1].code(p)
		}
		last = n
	}
}

// cellSection codes one number of each cell of some shapes. Most are the same as the one before, or the one above.
func cellSection[N ~uint8 | ~int16](field func(*Cell) *N, has func(Shape) bool) section {
	used := func(l *Level) bool {
		for i := range l.Cells {
			if c := &l.Cells[i]; has(c.Shape) && *field(c) != 0 {
				return true
			}
		}
		return false
	}
	code := func(p *packing) {
		var (
			like    [2][2]odds
			changes numberOdds
			before  N
		)
		above := make([]N, p.level.W)
		for i := range p.level.Cells {
			if !has(p.level.Cells[i].Shape) {
				continue
			}
			n, north := field(&p.level.Cells[i]), &above[i%len(above)]
			switch o := &like[oneIf(before == *north)]; {
			case p.bit(&o[0], *n == before):
				*n = before
			case before != *north && p.bit(&o[1], *n == *north):
				*n = *north
			default:
				*n = before + N(p.signed(&changes, int32(*n)-int32(before)))
			}
			before, *north = *n, *n
		}
	}
	return section{used, code}
}
