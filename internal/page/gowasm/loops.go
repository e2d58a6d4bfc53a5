package gowasm

import "slices"

// A region is one stretch, or a loop, or the whole function.
type region struct {
	head    int      // the stretch at which it is entered, unless by its br_table
	members []int    // its stretches, in Go's order
	parts   []region // of all but a single stretch, in an order in which every jump but one to the head goes forward
}

func (r region) holds(at int) bool {
	_, found := slices.BinarySearch(r.members, at)
	return found
}

// arrange finds the function's loops.
func (f *flow) arrange() (whole region) {
	reached := make([]bool, len(f.stretches))
	var reach func(int)
	reach = func(at int) {
		if !reached[at] {
			reached[at], whole.members = true, append(whole.members, at)
			for _, to := range f.stretches[at].next {
				reach(to)
			}
		}
	}
	for i, s := range f.stretches {
		if s.resumes {
			reach(i)
		}
	}
	slices.Sort(whole.members)
	whole.parts = f.divide(whole.members, -1)
	return whole
}

// divide splits stretches into those that stand alone and the loops among them, ignoring jumps to a head.
func (f *flow) divide(members []int, head int) (parts []region) {
	next := map[int][]int{}
	for _, from := range members {
		for _, to := range f.stretches[from].next {
			if (region{members: members}).holds(to) && to != head {
				next[from] = append(next[from], to)
			}
		}
	}
	for _, group := range cycles(members, next) {
		part := region{head: group[0], members: group}
		if len(group) > 1 || slices.Contains(next[part.head], part.head) {
			for i, at := range entrances(part, members, next) {
				if i == 0 {
					part.head = at
				} else {
					f.stretches[at].resumes = true
				}
			}
			part.parts = f.divide(group, part.head)
		}
		parts = append(parts, part)
	}
	return parts
}

// entrances returns the stretches of a loop that the other members jump to.
func entrances(loop region, members []int, next map[int][]int) (heads []int) {
	for _, from := range members {
		for _, to := range next[from] {
			if !loop.holds(from) && loop.holds(to) && !slices.Contains(heads, to) {
				heads = append(heads, to)
			}
		}
	}
	return heads
}

// cycles returns the strongly connected groups of a graph, each after all that lead to it. It is Tarjan's method, run
// against the jumps, which keeps as close to Go's order as it can: that order lets the likely branch fall through.
func cycles(members []int, next map[int][]int) (groups [][]int) {
	before := map[int][]int{}
	for _, from := range members {
		for _, to := range next[from] {
			before[to] = append(before[to], from)
		}
	}
	const placed = 1 << 30
	var open []int
	low := map[int]int{}
	var visit func(int) int
	visit = func(at int) int {
		if low[at] > 0 {
			return low[at]
		}
		open = append(open, at)
		height := len(open)
		low[at] = height
		for _, from := range before[at] {
			low[at] = min(low[at], visit(from))
		}
		if low[at] == height {
			groups, open = append(groups, slices.Sorted(slices.Values(open[height-1:]))), open[:height-1]
			for _, member := range groups[len(groups)-1] {
				low[member] = placed
			}
		}
		return low[at]
	}
	for _, at := range members {
		visit(at)
	}
	return groups
}
