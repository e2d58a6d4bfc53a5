package gowasm

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// Optimise returns the module with real loops and branches. Go sends every jump round by one br_table, so to a browser
// any segment may follow any other, and it can keep almost nothing in a register.
//
// A suspended goroutine still has to get back to the call that it stopped in. So a loop that makes calls starts with
// a br_table of its own, which is used only if the first variable is not 0.
func Optimise(wasm []byte) ([]byte, error) {
	const codeSection, dataSection = 10, 11
	m, err := readModule(wasm)
	if err != nil {
		return nil, fmt.Errorf("cannot read the module: %w", err)
	}
	returns := m.returning()
	bodies := binary.AppendUvarint(nil, uint64(len(m.functions)-m.imported))
	for _, f := range m.functions[m.imported:] {
		bodies = appendVector(bodies, optimiseBody(foldAddresses(f.body), returns))
	}
	r := reader{rest: wasm}
	out := slices.Clone(r.take(len(preamble)))
	for len(r.rest) > 0 {
		id, section := r.byte(), r.vector()
		switch id {
		case codeSection:
			section = bodies
		case dataSection:
			strip(m.data)
			section = writeData(m.data)
		}
		out = appendVector(append(out, id), section)
	}
	return out, nil
}

// writeData returns a data section, in far fewer segments than the linker's, which is cut at every few zeros.
func writeData(m image) []byte {
	var w writer
	count := uint64(0)
	for at, contents := range m.segments {
		const active = 0 // it is copied to memory at the start
		w.code = append(w.code, active)
		w.constant(at)
		w.emit(opEnd)
		w.code, count = appendVector(w.code, contents), count+1
	}
	return append(binary.AppendUvarint(nil, count), w.code...)
}

func appendVector(to, contents []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(contents))), contents...)
}

func optimiseBody(body []byte, returns []bool) []byte {
	f := readFlow(body, returns)
	if f == nil {
		return body
	}
	w := writer{flow: f, code: slices.Clone(f.prologue)}
	w.open(opBlock, label{region: region{head: unwinding, members: []int{unwinding}}})
	w.writeParts(f.arrange())
	w.close()
	return append(w.code, byte(opI32Const), 1, byte(opEnd))
}

// A writer writes a function's code again.
type writer struct {
	*flow
	code   []byte
	labels []label // of the blocks that are open, the innermost last
}

// A label is where a branch to a block leads.
type label struct {
	region
	again  bool // it is the loop itself, and so leads only to its head
	tabled bool // it leads to a loop's br_table, so the first variable must be set on the way
}

const noResult = 0x40 // the type of a block

func (w *writer) emit(op opcode, numbers ...int) {
	w.code = append(w.code, byte(op))
	for _, n := range numbers {
		w.code = binary.AppendUvarint(w.code, uint64(n))
	}
}

func (w *writer) open(op opcode, l label) {
	w.emit(op, noResult)
	w.labels = append(w.labels, l)
}

func (w *writer) close() {
	w.emit(opEnd)
	w.labels = w.labels[:len(w.labels)-1]
}

// find returns the depth of the innermost block that leads to a stretch.
func (w *writer) find(to int) (depth int, l label) {
	for i, l := range slices.Backward(w.labels) {
		if l.head == to || !l.again && l.holds(to) {
			return len(w.labels) - 1 - i, l
		}
	}
	panic("gowasm: a jump has no block to leave by")
}

func (w *writer) resumesIn(r region) bool {
	return slices.ContainsFunc(r.members, func(at int) bool { return w.stretches[at].resumes })
}

func (w *writer) labelOf(r region) label {
	return label{region: r, tabled: r.parts != nil && w.resumesIn(r)}
}

// writeParts opens a block for each part that is jumped to, and closes it where that part begins.
func (w *writer) writeParts(r region) {
	tabled := slices.ContainsFunc(r.members, func(at int) bool { return w.stretches[at].resumes && at != r.head })
	targets, wanted := w.jumpedTo(r), make([]bool, len(r.parts))
	for i, part := range slices.Backward(r.parts) {
		jumped := i > 0 && slices.ContainsFunc(part.members, func(at int) bool { return targets[at] })
		if wanted[i] = jumped || tabled && (i == 0 || w.resumesIn(part)); wanted[i] {
			w.open(opBlock, w.labelOf(part))
		}
	}
	if tabled {
		w.writeTable(r)
	}
	for i, part := range r.parts {
		if wanted[i] {
			w.close()
		}
		if part.parts == nil {
			w.writeStretch(part.head, w.fallsInto(r, i))
			continue
		}
		w.open(opLoop, label{region: part, again: true, tabled: w.resumesIn(part)})
		w.writeParts(part)
		w.close()
	}
}

// fallsInto reports whether a part is one stretch whose end leads to the next part with no branch.
func (w *writer) fallsInto(r region, i int) bool {
	part := r.parts[i]
	return part.parts == nil && w.stretches[part.head].falls &&
		i+1 < len(r.parts) && r.parts[i+1].head == part.head+1 && !w.labelOf(r.parts[i+1]).tabled
}

// jumpedTo returns the stretches that a region's parts branch out to.
func (w *writer) jumpedTo(r region) map[int]bool {
	targets := map[int]bool{}
	for i, part := range r.parts {
		for _, from := range part.members {
			next := w.stretches[from].next
			if w.fallsInto(r, i) {
				next = next[:len(next)-1]
			}
			for _, to := range next {
				targets[to] = targets[to] || !part.holds(to)
			}
		}
	}
	return targets
}

// writeTable goes to the part that holds the segment which the first variable names, or to the first part.
func (w *writer) writeTable(r region) {
	depths := map[int]int{}
	for _, part := range r.parts {
		for _, at := range part.members {
			if w.stretches[at].resumes {
				depths[at], _ = w.find(part.head)
			}
		}
	}
	var table []int
	first, end := -1, 0
	for place, at := range w.entries {
		depth, resumes := depths[at]
		switch {
		case resumes && first < 0:
			first = place
		case first < 0:
			continue
		case !resumes:
			depth = table[len(table)-1] // it is never used, and a run of one number packs well
		}
		if table = append(table, depth); resumes {
			end = len(table)
		}
	}
	w.emit(opLocalGet, 0)
	w.emit(opI32Eqz)
	w.emit(opBrIf, 0)
	w.emit(opLocalGet, 0)
	if first > 0 {
		w.constant(first)
		w.emit(opI32Sub)
	}
	w.emit(opBrTable, append([]int{end - 1}, table[:end]...)...)
}

// constant pushes a number that is not negative.
func (w *writer) constant(n int) {
	for w.emit(opI32Const); n >= 0x40; n >>= 7 {
		w.code = append(w.code, byte(n)|0x80)
	}
	w.code = append(w.code, byte(n))
}

func (w *writer) writeStretch(at int, fallsInto bool) {
	s := &w.stretches[at]
	for _, step := range s.steps {
		if w.code = append(w.code, step.code...); step.op != opNop {
			w.branch(step)
		}
	}
	if s.falls && !fallsInto {
		w.branch(step{op: opBr, to: at + 1})
	}
}

func (w *writer) branch(s step) {
	depth, l := w.find(s.to)
	if l.tabled {
		place := 0
		if s.to != l.head {
			place = slices.Index(w.entries, s.to)
		}
		w.constant(place)
		w.emit(opLocalSet, 0)
	}
	w.emit(s.op, depth+s.depth)
}
