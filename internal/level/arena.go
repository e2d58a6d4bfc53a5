package level

import (
	"slices"

	"gloomcast/internal/content"
)

// Starts visits the cells in which players come into a deathmatch: those that are marked, or else the one start.
func (l *Level) Starts(visit func(Point) bool) {
	for i := range l.Things {
		if t := &l.Things[i]; t.Kind == content.Spawn && !visit(t.At) {
			return
		}
	}
	if !l.marksStarts() {
		visit(l.Start)
	}
}

func (l *Level) marksStarts() bool {
	return slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Kind == content.Spawn })
}

// IsArena reports whether the level is only for deathmatch: it marks starts, and nothing in it wins.
func (l *Level) IsArena() bool {
	return l.marksStarts() && !slices.ContainsFunc(l.Cells, func(c Cell) bool { return c.Shape.Exit() }) &&
		!slices.ContainsFunc(l.Answers, func(a Answer) bool { return a.Wins })
}

// ForDeathmatch returns an arena that is as like the level as it can be. It has no exits, keys, treasure, goals or
// countdowns, no door that locks, and marked starts. Unless it was made as an arena, nothing in it waits for a link
// to open or appear. Doing this twice changes nothing.
func (l *Level) ForDeathmatch(enemies bool) *Level {
	a, adapted := l.Clone(), !l.IsArena()
	a.Exit, a.Par, a.Goals = Reach, 0, nil
	for i := range a.Cells {
		a.Cells[i].openUp(adapted)
	}
	a.Things = slices.DeleteFunc(a.Things, func(t Thing) bool {
		return t.Kind.Key != content.NoKey || t.Kind.Gift.Score > 0 || t.Kind.Class == content.Enemy && !enemies
	})
	a.Answers = slices.DeleteFunc(a.Answers, func(answer Answer) bool { return adapted || answer.Countdown > 0 })
	if adapted {
		a.Prompts, a.Story = nil, ""
	}
	for i := range a.Things {
		if a.Things[i].Secret = false; adapted {
			a.Things[i].Appears = 0
		}
	}
	if !a.marksStarts() {
		a.markStarts()
	}
	a.Settle()
	return a
}

func (c *Cell) openUp(unlink bool) {
	switch {
	case c.Shape == ExitPad:
		c.Shape = Floor
	case c.Shape == ExitSwitch:
		c.Shape = Wall
	case c.Shuts != 0 || unlink && (c.Shape == Door || c.Teleports):
		c.Link, c.Shuts, c.Seconds = 0, 0, 0
	}
	c.Lock, c.SecretExit = content.NoKey, false
}

// markStarts spreads some starts over the largest part of the level that can be walked all round, each as far as can be
// from those before it.
func (l *Level) markStarts() {
	const most, leastApart = 12, 2
	places := slices.DeleteFunc(l.largestRound(), func(p Point) bool {
		c := l.At(p)
		return c.Shape != Floor || c.Lift() || c.Floor.Harmful()
	})
	if len(places) == 0 {
		places = []Point{l.Start}
	}
	apart := slices.Repeat([]int32{2 * MaxSide * MaxSide}, len(places)) // squared, from the nearest start
	for n := 0; n < most && len(l.Things) < MaxThings && slices.Max(apart) >= leastApart*leastApart; n++ {
		start := places[slices.Index(apart, slices.Max(apart))]
		l.Things = append(l.Things, Thing{Kind: content.Spawn, At: start})
		for i, p := range places {
			d := p.Sub(start)
			apart[i] = min(apart[i], d.X*d.X+d.Y*d.Y)
		}
	}
}

// largestRound returns the largest set of cells, of those that the start leads to, that all lead to one another.
func (l *Level) largestRound() (largest []Point) {
	shut := make([]bool, len(l.Cells))
	for i, c := range l.Cells {
		shut[i] = !c.Shape.Open() && c.Shape != Door || c.MovesOnce()
	}
	for _, t := range l.Things {
		shut[l.Index(t.At)] = shut[l.Index(t.At)] || t.Kind.Solid
	}
	for seeds := []Point{l.Start}; len(seeds) > 0; seeds = seeds[1:] {
		var round []Point
		enter := func(p Point) {
			if shut[l.Index(p)] {
				return
			}
			if shut[l.Index(p)] = true; l.At(p).Teleports {
				seeds = append(seeds, l.At(p).Destination)
			} else {
				round = append(round, p)
			}
		}
		enter(seeds[0])
		for i := 0; i < len(round); i++ {
			here := l.At(round[i]).Footing()
			for _, side := range Sides() {
				switch p := round[i].Add(side); {
				case !l.Inside(p):
				case here.Joins(l.At(p).Footing()):
					enter(p)
				case here.LeadsTo(l.At(p).Footing()):
					seeds = append(seeds, p)
				}
			}
		}
		if len(round) > len(largest) {
			largest = round
		}
	}
	return largest
}
