package gowasm

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"strings"
)

//go:embed runtime.js
var runtime string

// Translate returns a JavaScript function expression. It takes the module's imports and returns its exports.
// Every result is the same to the bit, except the payload of a NaN. The module must not have been optimised.
func Translate(wasm []byte) ([]byte, error) {
	m, err := readModule(wasm)
	if err != nil {
		return nil, fmt.Errorf("cannot read the module: %w", err)
	}
	strip(m.data)
	var js bytes.Buffer
	fmt.Fprintf(&js, "function(imports){'use strict';\n%s\n", runtime)
	fmt.Fprintf(&js, "begin(%d,'", m.pages)
	for at, contents := range image(m.data).segments {
		fmt.Fprintf(&js, "%d:%s ", at, base64.StdEncoding.EncodeToString(contents))
	}
	js.WriteString("');\n")
	t := translator{module: m, formulas: formulas(), accesses: accesses()}
	for i, initial := range m.globals {
		for half, name := range t.global(i).halves() {
			fmt.Fprintf(&js, "var %s=%s;", name, initial.halves()[half])
		}
	}
	for i, f := range m.functions[:m.imported] {
		fmt.Fprintf(&js, "const %s=%s;\n", functionName(i), bridge(fmt.Sprintf("imports[%q][%q]", f.from, f.name), f.signature))
	}
	for i := m.imported; i < len(m.functions); i++ {
		declaration, err := t.translate(i)
		if err != nil {
			return nil, fmt.Errorf("cannot translate function %d: %w", i, err)
		}
		js.WriteString(declaration)
	}
	js.WriteString("const T=[" + strings.Repeat("trap,", m.tableAt))
	for _, index := range m.table {
		js.WriteString(functionName(index) + ",")
	}
	js.WriteString("];\nreturn{mem:{buffer}")
	for _, e := range m.exports {
		fmt.Fprintf(&js, ",%q:%s", e.name, bridge(functionName(e.function), m.functions[e.function].signature))
	}
	js.WriteString("}}")
	return js.Bytes(), nil
}

// bridge returns a function that calls another across the edge of the module, converting numbers as a browser would.
// None of them may be a 64-bit integer.
func bridge(callee string, s signature) string {
	convert := func(t valueType, expression string) string {
		return fmt.Sprintf(map[valueType]string{i32: "%s|0", i64: "trap(%s)", f32: "R(%s)", f64: "+%s"}[t], expression)
	}
	var params, arguments []string
	for i, t := range s.params {
		params, arguments = append(params, localName(i)), append(arguments, convert(t, localName(i)))
	}
	call := callee + "(" + strings.Join(arguments, ",") + ")"
	if len(s.results) > 0 {
		call = convert(s.results[0], call)
	}
	return "(" + strings.Join(params, ",") + ")=>" + call
}
