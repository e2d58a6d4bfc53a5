package gowasm

import (
	"math"
	"strconv"
	"strings"
)

// A value is an entry on WebAssembly's stack, as JavaScript expressions that have no effects and can be an operand of
// anything. Nothing is computed until it is used, so an address, which Go works out in 64 bits and then cuts to 32,
// never has its high half computed at all.
type value struct {
	lo   string // an int32, a float, or the low half of an int64 as an int32
	hi   string // the high half of an int64, or empty
	test string // if the value is 0 or 1, the same as a boolean
}

func integer(t valueType, n int64) value {
	v := value{lo: operand(strconv.Itoa(int(int32(n))))}
	if t == i64 {
		v.hi = operand(strconv.Itoa(int(n >> 32)))
	}
	return v
}

func float(x float64) value {
	if math.IsInf(x, 0) {
		return value{lo: operand(strings.TrimPrefix(strconv.FormatFloat(x, 'g', -1, 64), "+") + "inity")}
	}
	return value{lo: operand(strconv.FormatFloat(x, 'g', -1, 64))}
}

func operand(number string) string {
	if number[0] == '-' {
		return "(" + number + ")"
	}
	return number
}

func truth(test string) value { return value{lo: "(" + test + "|0)", test: test} }

// variable returns the value that a name holds. A high half's name has an H before it.
func variable(name string, wide bool) value {
	if wide {
		return value{lo: name, hi: "H" + name}
	}
	return value{lo: name}
}

func (v value) halves() []string {
	if v.hi == "" {
		return []string{v.lo}
	}
	return []string{v.lo, v.hi}
}

func (v value) condition() string {
	if v.test != "" {
		return v.test
	}
	return v.lo
}

// known returns the integer that an expression is, if it is a constant.
func known(expression string) (n int, ok bool) {
	digits := strings.Trim(expression, "()")
	if digits == "" || digits[0] > '9' || len(digits) > len("-2147483648") {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	return n, err == nil
}

// simple reports whether an expression is a name or a constant, which costs nothing to repeat.
func simple(expression string) bool {
	_, constant := known(expression)
	return constant || !strings.ContainsAny(expression, "([")
}
