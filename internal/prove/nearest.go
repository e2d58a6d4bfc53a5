package prove

import "gloomcast/internal/level"

// A Nearest keeps the cheapest to reach of the cells that it is offered.
type Nearest struct {
	survey *Survey
	cell   level.Point
	cost   Cost
}

// Nearest returns a Nearest that has been offered nothing.
func (s *Survey) Nearest() Nearest { return Nearest{survey: s, cost: Never} }

// Offer reports whether a cell is the nearest so far.
func (n *Nearest) Offer(cell level.Point) (taken bool) {
	if cost := n.survey.Cost(cell); cost < n.cost {
		n.cell, n.cost, taken = cell, cost, true
	}
	return taken
}

// Result returns the nearest cell, if any that was offered can be reached.
func (n *Nearest) Result() (level.Point, bool) { return n.cell, n.cost != Never }
