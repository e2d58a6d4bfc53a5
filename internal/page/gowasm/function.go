package gowasm

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// A translator turns one function into JavaScript.
type translator struct {
	*module
	formulas map[opcode]formula
	accesses [opMemorySize - opFirstLoad]access

	function     function
	locals       []value
	stackPointer string // the variable that holds Go's, if one does
	stack        []value
	live, temps  int // how many temporaries are in use, and the most that have been

	frames   []frame
	labels   int
	dead     bool // nothing reaches the next instruction
	text     strings.Builder
	segments []segment
	current  segment
}

// A frame is a block that is open.
type frame struct {
	role   role
	label  string
	height int  // of the stack
	gives  bool // a result, which Go makes only an int32
}

type role uint8

const (
	block    role = iota // or an if
	loop                 // written by hand, in the runtime's assembly
	body                 // of the function
	unwind               // a branch to it returns 1, because the goroutine is being suspended
	dispatch             // a branch to it goes to the segment that the first variable names
	boundary             // its end starts a segment
)

func (t *translator) emit(parts ...string) {
	for _, part := range parts {
		t.text.WriteString(part)
	}
}

func (t *translator) push(v value) { t.stack = append(t.stack, v) }

func (t *translator) top() *value { return &t.stack[len(t.stack)-1] }

func (t *translator) pop() value {
	v := *t.top()
	t.stack = t.stack[:len(t.stack)-1]
	return v
}

// temporary computes an expression now, and returns the variable that holds it until the stack is next empty.
func (t *translator) temporary(expression string) string {
	name := "t" + strconv.Itoa(t.live)
	t.live++
	t.temps = max(t.temps, t.live)
	t.emit(name, "=", expression, ";")
	return name
}

// name returns an expression in a form that may be repeated.
func (t *translator) name(expression string) string {
	if simple(expression) {
		return expression
	}
	return t.temporary(expression)
}

// settle computes what is on the stack, before a statement changes anything that it depends on.
func (t *translator) settle() {
	fix := func(expression string) string {
		if _, constant := known(expression); constant || expression == "" || expression[0] == 't' && simple(expression) {
			return expression
		}
		return t.temporary(expression)
	}
	for i, v := range t.stack {
		t.stack[i] = value{lo: fix(v.lo), hi: fix(v.hi)}
	}
}

func (t *translator) assign(to value) {
	v := t.pop()
	t.settle()
	if to.hi != "" && v.hi != to.hi {
		if strings.Contains(v.lo, to.hi) {
			v.lo = t.temporary(v.lo)
		}
		t.emit(to.hi, "=", v.hi, ";")
	}
	if v.lo != to.lo {
		t.emit(to.lo, "=", v.lo, ";")
	}
}

func (t *translator) global(i int) value { return variable("g"+strconv.Itoa(i), t.globals[i].hi != "") }

// arguments pops values, and returns them as a list.
func (t *translator) arguments(n int) string {
	var list []string
	for _, v := range t.stack[len(t.stack)-n:] {
		list = append(list, v.halves()...)
	}
	t.stack = t.stack[:len(t.stack)-n]
	return strings.Join(list, ",")
}

func (t *translator) call(callee string, s signature) {
	call := callee + "(" + t.arguments(len(s.params)) + ")"
	t.settle()
	switch {
	case len(s.results) == 0:
		t.emit(call, ";")
	case s.results[0] == i64:
		t.push(value{lo: t.temporary(call), hi: t.temporary("K[1]")})
	default:
		t.push(value{lo: t.temporary(call)})
	}
}

func (t *translator) choose() {
	condition, b, a := t.pop().condition(), t.pop(), t.pop()
	v := value{hi: a.hi}
	if a.hi != b.hi {
		condition = t.name(condition)
		v.hi = "(" + condition + "?" + a.hi + ":" + b.hi + ")"
	}
	v.lo = "(" + condition + "?" + a.lo + ":" + b.lo + ")"
	t.push(v)
}

// step translates an instruction that does not change the flow of control.
func (t *translator) step(in instruction) error {
	switch op := in.op; {
	case op == opNop:
	case op == opDrop:
		t.pop()
	case op == opSelect:
		t.choose()
	case op == opCall:
		t.call(functionName(in.n), t.functions[in.n].signature)
	case op == opCallIndirect:
		t.call("T["+t.pop().lo+"]", t.types[in.n])
	case op == opLocalGet:
		t.push(t.locals[in.n])
	case op == opLocalSet:
		t.assign(t.locals[in.n])
	case op == opLocalTee:
		t.assign(t.locals[in.n])
		t.push(t.locals[in.n])
	case op == opGlobalGet:
		t.push(t.global(in.n))
	case op == opGlobalSet:
		t.assign(t.global(in.n))
	case op >= opFirstLoad && op < opFirstStore:
		t.load(t.accesses[op-opFirstLoad], in.n)
	case op >= opFirstStore && op < opMemorySize:
		t.store(t.accesses[op-opFirstLoad], in.n)
	case op == opMemorySize:
		t.push(value{lo: "pages"})
	case op == opMemoryGrow:
		t.call("grow", signature{params: []valueType{i32}, results: []valueType{i32}})
	case op == opMemoryCopy:
		t.call("copy", signature{params: []valueType{i32, i32, i32}})
	case op == opMemoryFill:
		t.call("fill", signature{params: []valueType{i32, i32, i32}})
	case op >= opI32Const && op <= opF64Const:
		t.push(in.literal)
	default:
		return t.compute(op)
	}
	return nil
}

// translate returns the declaration of the function with an index.
func (t *translator) translate(index int) (string, error) {
	*t = translator{module: t.module, formulas: t.formulas, accesses: t.accesses, function: t.functions[index]}
	own, code := readCode(foldAddresses(t.function.body))
	for i, local := range slices.Concat(t.function.params, own) {
		t.locals = append(t.locals, variable(localName(i), local == i64))
	}
	if len(code) > 1 && code[0].op == opGlobalGet && code[0].n == 0 && code[1].op == opLocalSet {
		t.stackPointer = t.locals[code[1].n].lo
	}
	t.frames = []frame{{role: body}}
	entries, code, err := t.enter(code)
	if err != nil {
		return "", err
	}
	prologue := t.takeText()
	if err := t.run(code, entries); err != nil {
		return "", err
	}
	if len(t.frames) > 0 {
		return "", errors.New("its blocks do not all end")
	}
	t.endSegment()
	return t.declare(functionName(index), prologue, entries), nil
}

func functionName(index int) string { return "$" + strconv.FormatInt(int64(index), 36) }

// localName keeps clear of the temporaries, the globals and the names in runtime.js.
func localName(index int) string {
	const letters = "abcdefhijklmnoqrsuvwxyz"
	if index < len(letters) {
		return letters[index : index+1]
	}
	return "a" + strconv.Itoa(index)
}

// declare puts the function together. One that loops is written twice: with real loops, for a call, and as a switch
// that can start anywhere, for a goroutine that was suspended in it.
func (t *translator) declare(name, prologue string, entries []int) string {
	var params, own []string
	for i, local := range t.locals {
		if i < len(t.function.params) {
			params = append(params, local.halves()...)
		} else {
			own = append(own, local.halves()...)
		}
	}
	variables := "var p"
	for _, local := range own {
		variables += "," + local + "=0"
	}
	for i := range t.temps {
		variables += ",t" + strconv.Itoa(i)
	}
	declaration := func(name, statements string) string {
		return "function " + name + "(" + strings.Join(params, ",") + "){" + variables + ";" + prologue + statements + "}\n"
	}
	if entries == nil {
		return declaration(name, t.segments[0].write(nil))
	}
	if nested, ok := nest(t.segments); ok {
		return declaration(name, "if(a)return _"+name+"(a);"+nested) + declaration("_"+name, flatten(t.segments, entries))
	}
	return declaration(name, flatten(t.segments, entries))
}
