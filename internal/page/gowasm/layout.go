package gowasm

import (
	"slices"
	"strconv"
	"strings"
)

// flatten lays segments out as a switch in a loop, which can start at any of them.
func flatten(segments []segment, entries []int) string {
	var text strings.Builder
	text.WriteString("p=a&&[")
	for _, entry := range entries {
		text.WriteString(strconv.Itoa(entry) + ",")
	}
	text.WriteString("][a];for(;;)switch(p){")
	for i, s := range segments {
		if last := len(s.jumps) - 1; last >= 0 && s.jumps[last] == i+1 && s.text[last+1] == "" {
			s.jumps = s.jumps[:last] // it falls through
		}
		text.WriteString("case " + strconv.Itoa(i) + ":")
		text.WriteString(s.write(func(to int) string { return "p=" + strconv.Itoa(to) + ";continue;" }))
	}
	return text.String() + "default:throw trap()}"
}

// maxNested is the most segments that are nested, since browsers parse blocks by recursion.
const maxNested = 400

// A graph is the segments of a function that its start leads to.
type graph struct {
	segments []segment
	order    []int // every jump goes forward in this order, except to the head of a loop
	nodes    []node
}

type node struct {
	rank      int  // in the order
	dominator int  // the last segment that every way here goes through
	entrances int  // forward jumps here
	heads     bool // a loop
}

// nest lays segments out as blocks and loops, following their dominator tree. A browser compiles these far better than
// a switch, whose every jump could lead anywhere. It declines a function that is too long, one that has a loop with
// two ways in, and one with no loop, which would gain too little.
func nest(segments []segment) (string, bool) {
	g := graph{segments: segments, nodes: make([]node, len(segments))}
	g.visit(0, make([]bool, len(segments)))
	slices.Reverse(g.order)
	if len(g.order) > maxNested || !g.findDominators() {
		return "", false
	}
	if !slices.ContainsFunc(g.nodes, func(n node) bool { return n.heads }) {
		return "", false
	}
	return g.write(0), true
}

func (g *graph) visit(at int, seen []bool) {
	seen[at] = true
	for _, to := range g.segments[at].jumps {
		if !seen[to] {
			g.visit(to, seen)
		}
	}
	g.order = append(g.order, at)
}

// findDominators reports whether every loop is entered at its head, in which case one pass is enough.
func (g *graph) findDominators() bool {
	for rank, at := range g.order {
		g.nodes[at].rank = rank
	}
	for _, from := range g.order {
		for _, to := range g.segments[from].jumps {
			switch n := &g.nodes[to]; {
			case n.rank <= g.nodes[from].rank:
				if n.heads = true; g.commonDominator(from, to) != to {
					return false
				}
			case n.entrances == 0:
				n.entrances, n.dominator = 1, from
			default:
				n.entrances, n.dominator = n.entrances+1, g.commonDominator(from, n.dominator)
			}
		}
	}
	return true
}

func (g *graph) commonDominator(a, b int) int {
	for a != b {
		if g.nodes[a].rank < g.nodes[b].rank {
			a, b = b, a
		}
		a = g.nodes[a].dominator
	}
	return a
}

// write returns a segment with all that it dominates. One with a single entrance goes in place of the jump to it, and
// one with several goes after a block, which those jumps break out of.
func (g *graph) write(at int) string {
	text := g.segments[at].write(func(to int) string {
		switch n := g.nodes[to]; {
		case n.rank <= g.nodes[at].rank:
			return "continue c" + strconv.Itoa(to) + ";"
		case n.entrances > 1:
			return "break b" + strconv.Itoa(to) + ";"
		}
		return g.write(to)
	})
	for _, join := range g.order {
		if n := g.nodes[join]; n.entrances > 1 && n.dominator == at {
			text = "b" + strconv.Itoa(join) + ":{" + text + "}" + g.write(join)
		}
	}
	if g.nodes[at].heads {
		return "c" + strconv.Itoa(at) + ":for(;;){" + text + "}"
	}
	return text
}
