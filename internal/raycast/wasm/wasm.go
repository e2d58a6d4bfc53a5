// Package wasm assembles just enough WebAssembly for the renderer's vector kernels, which Go's own compiler and
// assembler cannot express. Code is written as nested calls that read like the folded text format.
package wasm

import (
	"encoding/binary"
	"slices"
)

// Code is some instructions.
type Code []byte

// Do returns its arguments one after another.
func Do(code ...Code) Code { return slices.Concat(code...) }

// A Type is that of a value.
type Type byte

// The types.
const (
	I32  Type = 0x7f
	I64  Type = 0x7e
	V128 Type = 0x7b
)

// A Func is a function that returns nothing.
type Func struct {
	params int
	locals []Type // the parameters come first
}

// A Local is a parameter or a variable.
type Local uint64

// Param adds a parameter. All of them must be added before any variable.
func (f *Func) Param(t Type) Local {
	f.params++
	return f.Local(t)
}

// Local adds a variable, which starts as zero.
func (f *Func) Local(t Type) Local {
	f.locals = append(f.locals, t)
	return Local(len(f.locals) - 1)
}

// Get returns the local's value.
func (l Local) Get() Code { return binary.AppendUvarint(Code{0x20}, uint64(l)) }

// Set gives the local a value.
func (l Local) Set(value Code) Code { return binary.AppendUvarint(Do(value, Code{0x21}), uint64(l)) }

// Module returns a module that imports its memory as go.memory, and exports the function as run.
func (f *Func) Module(body ...Code) []byte {
	var params, variables []Code
	for i, t := range f.locals {
		if i < f.params {
			params = append(params, Code{byte(t)})
		} else {
			variables = append(variables, Code{1, byte(t)})
		}
	}
	section := func(id byte, entry ...Code) Code { return Do(Code{id}, sized(list(Do(entry...)))) }
	const function, memory, noMaximum = 0, 2, 0
	return Do(
		Code("\x00asm\x01\x00\x00\x00"),
		section(1, Code{0x60}, list(params...), list()),
		section(2, sized(Code("go")), sized(Code("memory")), Code{memory, noMaximum, 0}),
		section(3, Code{0}),
		section(7, sized(Code("run")), Code{function, 0}),
		section(10, sized(Do(list(variables...), Do(body...), end()))),
	)
}

func sized(c Code) Code { return Do(binary.AppendUvarint(nil, uint64(len(c))), c) }

func list(entries ...Code) Code {
	return Do(binary.AppendUvarint(nil, uint64(len(entries))), Do(entries...))
}

func end() Code { return Code{0x0b} }

const noResult = 0x40

// If runs body when a condition is not zero.
func If(condition Code, body ...Code) Code {
	return Do(condition, Code{0x04, noResult}, Do(body...), end())
}

// IfElse runs one of two pieces of code: the first when a condition is not zero.
func IfElse(condition, then, otherwise Code) Code { return If(condition, then, Code{0x05}, otherwise) }

// Repeat runs body, and then again for as long as a condition is not zero.
func Repeat(body, while Code) Code {
	return Do(Code{0x03, noResult}, body, while, Code{0x0d, 0}, end())
}

// Return leaves the function.
func Return() Code { return Code{0x0f} }

// Int32 is a constant.
func Int32(n int) Code { return appendSigned(Code{0x41}, int64(n)) }

// Int64 is a constant.
func Int64(n int64) Code { return appendSigned(Code{0x42}, n) }

// appendSigned writes signed LEB128, which is not the zigzag form of [binary.AppendVarint].
func appendSigned(c Code, n int64) Code {
	for ; n < -64 || n >= 64; n >>= 7 {
		c = append(c, byte(n)|0x80)
	}
	return append(c, byte(n)&0x7f)
}
