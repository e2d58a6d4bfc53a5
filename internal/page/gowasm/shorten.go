package gowasm

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Shorten returns the module with each forward goto as one branch. Go sends them all round by the br_table, though
// the block that ends at a later segment is still open.
func Shorten(wasm []byte) ([]byte, error) {
	const codeSection = 10
	r := reader{rest: wasm}
	short := slices.Clone(r.take(len(preamble)))
	for len(r.rest) > 0 {
		id, section := r.byte(), r.vector()
		if id == codeSection && !r.short {
			section = shortenBodies(section)
		}
		short = appendVector(append(short, id), section)
	}
	if r.short {
		return nil, errors.New("the module is cut short")
	}
	return short, nil
}

func appendVector(to, contents []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(contents))), contents...)
}

func shortenBodies(section []byte) []byte {
	r := reader{rest: section}
	count := r.number()
	short := binary.AppendUvarint(nil, uint64(count))
	for range count {
		short = appendVector(short, shortenBody(r.vector()))
	}
	return short
}

func shortenBody(body []byte) []byte {
	_, code := readCode(body)
	table := slices.IndexFunc(code, func(in instruction) bool { return in.op == opBrTable })
	if table < 0 {
		return body
	}
	entries := code[table].targets
	last := slices.Max(entries)
	segment, depth := -1, 0 // depth counts the blocks that are open within the segment

	// forward returns the depth of the branch that does the same as a goto at the start of the code, if one can.
	forward := func(code []instruction, depth int) (int, bool) {
		if !looksLikeGoto(code) || code[2].n != depth+last-segment {
			return 0, false
		}
		to := destination(code, entries)
		return depth + to - segment - 1, to > segment
	}

	short := slices.Clone(body[:code[table+1].at])
	for i := table + 1; i < len(code); i++ {
		in := code[i]
		if to, ok := forward(code[i+1:], depth+1); ok && in.op == opIf && code[i+4].op == opEnd {
			short, i = binary.AppendUvarint(append(short, byte(opBrIf)), uint64(to-1)), i+4
			continue
		}
		if to, ok := forward(code[i:], depth); ok {
			short, i = binary.AppendUvarint(append(short, byte(opBr)), uint64(to)), i+2
			continue
		}
		switch {
		case in.op.opens():
			depth++
		case in.op == opEnd && depth > 0:
			depth--
		case in.op == opEnd:
			segment++
		}
		short = append(short, body[in.at:in.end]...)
	}
	return short
}
