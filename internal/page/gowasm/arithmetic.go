package gowasm

import (
	"fmt"
	"strings"
)

// A formula gives the result of an instruction. Its operands are @a and @b, with high halves @A and @B.
type formula struct {
	lo, hi string
	test   string
	call   string // a function of runtime.js, which leaves the high half in K[1]
}

const (
	lessUnsigned = "@a>>>0<@b>>>0"
	moreUnsigned = "@a>>>0>@b>>>0"
	// The product as a float is within 2^11 of the truth, so rounding recovers its high half.
	carryOfProduct = "(((@a>>>0)*(@b>>>0)-(M(@a,@b)>>>0))/4294967296+.5|0)"
	signedFloat    = "(@A*4294967296+(@a>>>0))"
	unsignedFloat  = "((@A>>>0)*4294967296+(@a>>>0))"
)

// formulas covers the arithmetic that Go emits. Go tests for a zero divisor itself, so nothing here traps.
func formulas() map[opcode]formula {
	table := map[opcode]formula{
		0x46: {test: "(@a===@b)"}, // i32.eq, ne, lt, gt, le, ge
		0x47: {test: "(@a!==@b)"},
		0x48: {test: "(@a<@b)"},
		0x49: {test: "(" + lessUnsigned + ")"},
		0x4a: {test: "(@a>@b)"},
		0x4b: {test: "(" + moreUnsigned + ")"},
		0x4c: {test: "(@a<=@b)"},
		0x4d: {test: "(@a>>>0<=@b>>>0)"},
		0x4e: {test: "(@a>=@b)"},
		0x4f: {test: "(@a>>>0>=@b>>>0)"},

		0x51: {test: "(@a===@b&&@A===@B)"}, // i64.eq, ne, lt, gt, le, ge
		0x52: {test: "(@a!==@b||@A!==@B)"},
		0x53: {test: "(@A===@B?" + lessUnsigned + ":@A<@B)"},
		0x54: {test: "(@A===@B?" + lessUnsigned + ":@A>>>0<@B>>>0)"},
		0x55: {test: "(@A===@B?" + moreUnsigned + ":@A>@B)"},
		0x56: {test: "(@A===@B?" + moreUnsigned + ":@A>>>0>@B>>>0)"},
		0x57: {test: "(@A===@B?@a>>>0<=@b>>>0:@A<@B)"},
		0x58: {test: "(@A===@B?@a>>>0<=@b>>>0:@A>>>0<@B>>>0)"},
		0x59: {test: "(@A===@B?@a>>>0>=@b>>>0:@A>@B)"},
		0x5a: {test: "(@A===@B?@a>>>0>=@b>>>0:@A>>>0>@B>>>0)"},

		0x67: {lo: "Math.clz32(@a)"}, // i32.clz, ctz, popcnt, add, sub, mul
		0x68: {lo: "ctz(@a)"},
		0x69: {lo: "popcnt(@a)"},
		0x6a: {lo: "(@a+@b|0)"},
		0x6b: {lo: "(@a-@b|0)"},
		0x6c: {lo: "M(@a,@b)"},
		0x71: {lo: "(@a&@b)"}, // i32.and, or, xor, shl, shr, rotl
		0x72: {lo: "(@a|@b)"},
		0x73: {lo: "(@a^@b)"},
		0x74: {lo: "(@a<<@b)"},
		0x75: {lo: "(@a>>@b)"},
		0x76: {lo: "(@a>>>@b|0)"},
		0x77: {lo: "(@a<<@b|@a>>>32-@b)"},

		0x79: {lo: "(@A?Math.clz32(@A):32+Math.clz32(@a))", hi: "0"}, // i64.clz, ctz, popcnt, add, sub, mul
		0x7a: {lo: "(@a?ctz(@a):32+ctz(@A))", hi: "0"},
		0x7b: {lo: "(popcnt(@a)+popcnt(@A))", hi: "0"},
		0x7c: {lo: "(@a+@b|0)", hi: "(@A+@B+(@a+@b>>>0<@b>>>0|0)|0)"},
		0x7d: {lo: "(@a-@b|0)", hi: "(@A-@B-(" + lessUnsigned + "|0)|0)"},
		0x7e: {lo: "M(@a,@b)", hi: "(" + carryOfProduct + "+M(@a,@B)+M(@A,@b)|0)"},
		0x7f: {call: "divide(@a,@A,@b,@B)"}, // i64.div, rem, rotl
		0x80: {call: "divideUnsigned(@a,@A,@b,@B)"},
		0x81: {call: "remainder(@a,@A,@b,@B)"},
		0x82: {call: "remainderUnsigned(@a,@A,@b,@B)"},
		0x89: {call: "rotate(@a,@A,@b)"},

		// JavaScript takes a count modulo 32, so ">>>1>>>~n" shifts by 32-n, even when n is 0.
		opI64Shl:  {lo: "(@b&32?0:@a<<@b)", hi: "(@b&32?@a<<@b:@A<<@b|@a>>>1>>>~@b)"},
		opI64ShrS: {lo: "(@b&32?@A>>@b:@a>>>@b|@A<<1<<~@b)", hi: "(@b&32?@A>>31:@A>>@b)"},
		opI64ShrU: {lo: "(@b&32?@A>>>@b|0:@a>>>@b|@A<<1<<~@b)", hi: "(@b&32?0:@A>>>@b|0)"},

		0xac: {lo: "@a", hi: "(@a>>31)"},  // i64.extend_i32_s
		0xb4: {lo: "R(roundable(@a,@A))"}, // f32.convert_i64_s, _u
		0xb5: {lo: "R(roundable(@a,@A>>>0))"},
		0xb6: {lo: "R(@a)"},     // f32.demote_f64
		0xb9: {lo: signedFloat}, // f64.convert_i64_s, _u
		0xba: {lo: unsignedFloat},
		0xbb: {lo: "@a"},                               // f64.promote_f32
		0xc2: {lo: "(@a<<24>>24)", hi: "(@a<<24>>31)"}, // i64.extend8_s, 16, 32
		0xc3: {lo: "(@a<<16>>16)", hi: "(@a<<16>>31)"},
		0xc4: {lo: "@a", hi: "(@a>>31)"},

		0xfc04: {call: "truncate(@a)"}, // i64.trunc_sat_f32_s, _u, f64_s, _u
		0xfc05: {call: "truncateUnsigned(@a)"},
		0xfc06: {call: "truncate(@a)"},
		0xfc07: {call: "truncateUnsigned(@a)"},
	}
	for i, comparison := range []string{"===", "!==", "<", ">", "<=", ">="} {
		f := formula{test: "(@a" + comparison + "@b)"}
		table[0x5b+opcode(i)], table[0x61+opcode(i)] = f, f
	}
	// A float64 has bits enough that rounding its result again gives what float32 arithmetic would.
	for i, expression := range []string{
		"Math.abs(@a)", "(-@a)", "Math.ceil(@a)", "Math.floor(@a)", "Math.trunc(@a)", "nearest(@a)", "Math.sqrt(@a)",
		"(@a+@b)", "(@a-@b)", "(@a*@b)", "(@a/@b)", "Math.min(@a,@b)", "Math.max(@a,@b)", "copysign(@a,@b)",
	} {
		table[0x8b+opcode(i)], table[0x99+opcode(i)] = formula{lo: "R(" + expression + ")"}, formula{lo: expression}
	}
	return table
}

// compute translates an instruction that only takes values from the stack and leaves one.
func (t *translator) compute(op opcode) error {
	switch op {
	case opI32Eqz, opI64Eqz:
		t.push(isZero(t.pop()))
	case opWrap:
		t.top().hi = ""
	case opExtendU:
		t.top().hi = "0"
	case opI64And, opI64Or, opI64Xor:
		b, a, operator := t.pop(), t.pop(), "&|^"[op-opI64And]
		t.push(value{lo: bitwise(a.lo, operator, b.lo), hi: bitwise(a.hi, operator, b.hi)})
	default:
		f, ok := t.formulas[op]
		if !ok {
			return fmt.Errorf("%w %#x", ErrUnknownInstruction, op)
		}
		if op >= opI64Shl && op <= opI64ShrU {
			if count, constant := known(t.top().lo); constant {
				t.pop()
				f = constantShift(op, count&63)
			}
		}
		t.apply(f)
	}
	return nil
}

func isZero(v value) value {
	if v.test != "" || v.hi == "" || v.hi == "0" {
		return truth("(!" + v.condition() + ")")
	}
	return truth("(!(" + v.lo + "|" + v.hi + "))")
}

// bitwise leaves out the half of an operation that a constant settles, as Go's masks for narrow types do.
func bitwise(a string, operator byte, b string) string {
	if _, constant := known(a); constant {
		a, b = b, a
	}
	switch {
	case b == "0" && operator == '&':
		return "0"
	case b == "0", b == "(-1)" && operator == '&':
		return a
	}
	return "(" + a + string(operator) + b + ")"
}

func constantShift(op opcode, count int) formula {
	right, fill := ">>%d)", "(@A>>31)"
	if op == opI64ShrU {
		right, fill = ">>>%d|0)", "0"
	}
	high := fmt.Sprintf("(@A"+right, count%32)
	switch {
	case count == 0:
		return formula{lo: "@a", hi: "@A"}
	case op == opI64Shl && count < 32:
		return formula{lo: fmt.Sprintf("(@a<<%d)", count), hi: fmt.Sprintf("(@A<<%d|@a>>>%d)", count, 32-count)}
	case op == opI64Shl:
		return formula{lo: "0", hi: fmt.Sprintf("(@a<<%d)", count-32)}
	case count < 32:
		return formula{lo: fmt.Sprintf("(@a>>>%d|@A<<%d)", count, 32-count), hi: high}
	}
	return formula{lo: high, hi: fill}
}

// apply replaces the top one or two values with a formula of them.
func (t *translator) apply(f formula) {
	whole := f.lo + f.hi + f.test + f.call
	var b value
	if strings.Contains(whole, "@b") {
		b = t.pop()
	}
	a := t.pop()
	operands := [...]string{a.lo, a.hi, b.lo, b.hi}
	for i, mark := range [...]string{"@a", "@A", "@b", "@B"} {
		if strings.Count(whole, mark) > 1 {
			operands[i] = t.name(operands[i])
		}
	}
	fill := func(text string) string {
		parts := strings.Split(text, "@")
		for i, part := range parts[1:] {
			parts[i+1] = operands[strings.IndexByte("aAbB", part[0])] + part[1:]
		}
		return strings.Join(parts, "")
	}
	switch {
	case f.test != "":
		t.push(truth(fill(f.test)))
	case f.call != "":
		t.push(value{lo: t.temporary(fill(f.call)), hi: t.temporary("K[1]")})
	default:
		t.push(value{lo: fill(f.lo), hi: fill(f.hi)})
	}
}
