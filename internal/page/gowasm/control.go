package gowasm

import (
	"errors"
	"slices"
	"strconv"
)

// A segment is a stretch of a function that is entered only at its start. Its text is cut wherever it jumps.
type segment struct {
	text  []string
	jumps []int // the segment that is gone to after each piece of text but the last
}

// write joins the text with the statement for each jump.
func (s segment) write(jump func(to int) string) string {
	text := []byte(s.text[0])
	for i, to := range s.jumps {
		text = append(append(text, jump(to)...), s.text[i+1]...)
	}
	return string(text)
}

func (t *translator) takeText() string {
	defer t.text.Reset()
	return t.text.String()
}

func (t *translator) jump(to int) {
	t.current.text, t.current.jumps = append(t.current.text, t.takeText()), append(t.current.jumps, to)
	t.dead = true
}

func (t *translator) endSegment() {
	t.current.text = append(t.current.text, t.takeText())
	t.segments, t.current = append(t.segments, t.current), segment{}
}

// enter takes in the opening that Go gives a function of several segments, which is a block for unwinding if it makes
// calls, a loop if it jumps, a block for each segment, and a br_table on its first variable. It returns the segment
// for each value of that variable, and the rest of the code.
func (t *translator) enter(code []instruction) (entries []int, rest []instruction, err error) {
	table := slices.IndexFunc(code, func(in instruction) bool { return in.op == opBrTable })
	if table < 0 {
		return nil, code, nil
	}
	entries = code[table].targets
	first := slices.IndexFunc(code, func(in instruction) bool { return in.op == opBlock || in.op == opLoop })
	boundaries := table - 1 - (slices.Max(entries) + 1)
	if first < 0 || boundaries < first || code[table+1].op != opEnd {
		return nil, nil, errors.New("it has a br_table that is not Go's own")
	}
	for i := first; i < table-2; i++ {
		switch {
		case i >= boundaries:
			t.frames = append(t.frames, frame{role: boundary})
		case code[i].op == opLoop:
			t.frames = append(t.frames, frame{role: dispatch})
		default:
			t.frames = append(t.frames, frame{role: unwind})
		}
	}
	return entries, code[table+2:], t.run(code[:first], nil)
}

func (t *translator) run(code []instruction, entries []int) error {
	for i := 0; i < len(code); i++ {
		if len(t.stack) == 0 {
			t.live = 0
		}
		switch in := code[i]; {
		case in.op == opEnd:
			t.end()
		case in.op == opElse:
			t.leave(t.frameAt(0))
			t.emit("}else{")
			t.dead = false
		case t.dead:
			i += blockLength(code[i:]) - 1
		case in.op.opens():
			t.open(in)
		case looksLikeGoto(code[i:]) && t.frameAt(code[i+2].n).role == dispatch:
			t.jump(destination(code[i:], entries))
		case in.op == opBr:
			t.branch(t.frameAt(in.n))
			t.dead = true
		case in.op == opBrIf:
			condition := t.pop().condition()
			t.emit("if(", condition, "){")
			t.branch(t.frameAt(in.n))
			t.emit("}")
		case in.op == opReturn:
			t.branch(frame{role: body})
			t.dead = true
		case in.op == opUnreachable:
			t.emit("throw trap();")
			t.dead = true
		default:
			if err := t.step(in); err != nil {
				return err
			}
		}
	}
	return nil
}

// blockLength returns the length of the block that the code starts with, or 1 if it starts with something else.
func blockLength(code []instruction) int {
	depth := 0
	for i, in := range code {
		if in.op.opens() {
			depth++
		} else if in.op == opEnd {
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return len(code)
}

func (t *translator) frameAt(depth int) frame { return t.frames[len(t.frames)-1-depth] }

func (t *translator) open(in instruction) {
	t.labels++
	f, opening := frame{role: block, label: "l" + strconv.Itoa(t.labels), gives: valueType(in.n) == i32}, "{"
	switch in.op {
	case opIf:
		opening = "if(" + t.pop().condition() + "){"
	case opLoop:
		f.role, opening = loop, "for(;;){"
	}
	t.settle()
	f.height = len(t.stack)
	t.frames = append(t.frames, f)
	t.emit(f.label, ":", opening)
}

func (t *translator) branch(to frame) {
	switch to.role {
	case block:
		t.give(to)
		t.emit("break ", to.label, ";")
	case loop:
		t.emit("continue ", to.label, ";")
	case unwind:
		t.emit("return 1;")
	case body:
		switch {
		case len(t.function.results) == 0:
			t.emit("return;")
		case t.top().hi != "":
			t.emit("return K[1]=", t.top().hi, ",", t.top().lo, ";")
		default:
			t.emit("return ", t.top().lo, ";")
		}
	case dispatch, boundary:
		t.emit("throw trap();") // Go branches to these only by its br_table and its gotos
	}
}

// give passes a block's result out of it, in the variable that is otherwise needed only during a jump.
func (t *translator) give(f frame) {
	if f.gives && !t.dead {
		t.emit("p=", t.top().lo, ";")
	}
}

func (t *translator) leave(f frame) {
	t.give(f)
	t.stack = t.stack[:min(f.height, len(t.stack))]
}

func (t *translator) end() {
	f := t.frameAt(0)
	t.frames = t.frames[:len(t.frames)-1]
	if f.role == body && !t.dead {
		t.branch(f)
	}
	t.leave(f)
	switch f.role {
	case block:
		t.emit("}")
		t.dead = false
	case loop:
		t.emit("break}")
		t.dead = false
	case boundary:
		if !t.dead {
			t.jump(len(t.segments) + 1)
		}
		t.endSegment()
		t.dead = false
	case body, unwind, dispatch:
	}
	if f.gives {
		t.push(value{lo: t.temporary("p")})
	}
}
