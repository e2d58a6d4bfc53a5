package gowasm

import "slices"

// A flow is a function's code, cut into the stretches that Go made of it, with the ways between them.
type flow struct {
	body      []byte
	prologue  []byte // its variables, and the code that runs wherever it is entered
	entries   []int  // the stretch for each value of the first variable
	stretches []stretch
}

// A stretch is the code of one segment.
type stretch struct {
	steps   []step
	next    []int // every stretch that it can go on to
	falls   bool  // its end leads to the stretch after it
	resumes bool  // it is entered by a br_table: by the scheduler, or as a second way into a loop
}

// A step is some code that stays as it is, and then a branch that depends on where the stretch is put.
type step struct {
	code  []byte
	op    opcode // opBr, opBrIf, or opNop for none
	to    int    // a stretch, or unwinding
	depth int    // of the blocks that are open in the stretch
}

const unwinding = -1

// readFlow returns nil for a function that is all one segment.
func readFlow(body []byte, returns []bool) *flow {
	_, code := readCode(body)
	table := slices.IndexFunc(code, func(in instruction) bool { return in.op == opBrTable })
	if table < 0 {
		return nil
	}
	opening := slices.IndexFunc(code, func(in instruction) bool { return in.op.opens() })
	f := &flow{body: body, prologue: body[:code[opening].at], entries: code[table].targets}
	f.stretches = make([]stretch, slices.Max(f.entries)+1)
	f.stretches[0].resumes = true
	code = code[table+1:]
	for i := range f.stretches {
		code = code[1:] // the end of the block before it
		length := 0
		for code[length].op != opEnd {
			length += blockLength(code[length:])
		}
		f.readStretch(i, code[:length], returns)
		code = code[length:]
	}
	return f
}

func (f *flow) readStretch(index int, code []instruction, returns []bool) {
	s := &f.stretches[index]
	// Recovering from a panic enters at the call of runtime.deferreturn, which has no arguments.
	s.resumes = s.resumes || startsCall(code)
	s.falls = true
	var kept []byte
	depth := 0
	branch := func(op opcode, to int) {
		s.steps, kept = append(s.steps, step{kept, op, to, depth}), nil
		if to != unwinding {
			s.next = append(s.next, to)
		}
	}
	for i := 0; i < len(code) && s.falls; i++ {
		in, rest := code[i], code[i:]
		switch check := unwindCheck(rest, depth); {
		case in.op == opIf && looksLikeGoto(rest[1:]) && rest[3].n > depth && rest[4].op == opEnd:
			branch(opBrIf, destination(rest[1:], f.entries))
			i += 4
		case looksLikeGoto(rest) && rest[2].n >= depth:
			branch(opBr, destination(rest, f.entries))
			i, s.falls = i+2, depth > 0
		case check > 0 && (depth > 0 || in.op == opCall && !returns[in.n]):
			// Inside an if, Go calls only sigpanic and morestack. Such a call can only unwind, and a browser that knows
			// so need not keep the caller's variables for afterwards.
			kept = append(append(kept, f.body[in.at:in.end]...), byte(opReturn))
			i, s.falls = i+check, depth > 0
		case check > 0:
			kept = append(kept, f.body[in.at:rest[check].at]...)
			branch(opBrIf, unwinding)
			i += check
			f.stretches[index+1].resumes = true
		default:
			kept = append(kept, f.body[in.at:in.end]...)
			switch {
			case in.op.opens():
				depth++
			case in.op == opEnd:
				depth--
			case in.op == opReturn, in.op == opUnreachable:
				s.falls = depth > 0
			}
		}
	}
	if s.falls && index+1 == len(f.stretches) {
		kept, s.falls = append(kept, byte(opUnreachable)), false
	}
	s.steps = append(s.steps, step{code: kept, op: opNop})
	if s.falls {
		s.next = append(s.next, index+1)
	}
}

// startsCall reports whether the first thing that the code does is to push a return address.
func startsCall(code []instruction) bool {
	push := []opcode{opLocalGet, opI32Const, opI32Sub, opLocalTee, opGlobalSet, opLocalGet, opI64Const}
	for len(code) > 0 && code[0].op == opNop {
		code = code[1:]
	}
	return startsWith(code, push)
}

// unwindCheck returns where the br_if is that unwinds after the call at the start of the code, or 0 if there is none.
func unwindCheck(code []instruction, depth int) int {
	if code[0].op != opCall && code[0].op != opCallIndirect {
		return 0
	}
	at := 1
	if len(code) > 2 && code[1].op == opGlobalGet && code[2].op == opLocalSet { // the stack pointer, read again
		at = 3
	}
	if at < len(code) && code[at].op == opBrIf && code[at].n >= depth {
		return at
	}
	return 0
}

// returning reports of each function whether it can return to its caller. Those that only panic cannot.
func (m *module) returning() []bool {
	returns := make([]bool, len(m.functions))
	for i, f := range m.functions {
		_, code := readCode(f.body)
		returns[i] = i < m.imported || slices.ContainsFunc(code, func(in instruction) bool { return in.op == opReturn })
	}
	return returns
}
