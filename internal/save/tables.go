package save

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// A tableWriter writes a world as TOML, with a line for each thing and without the numbers that are zero. The library's
// encoder gives each number a line, and takes most of a frame over it.
type tableWriter struct {
	text   []byte
	fields map[reflect.Type][]field
	err    error
}

// A field is a key of a table, and the way to its value through any embedded structs.
type field struct {
	key   string
	index []int
	named bool // its value is stored by name, even when the number behind the name is zero
}

// table writes the struct that value points to, under a heading.
func (w *tableWriter) table(name string, value any) {
	w.text = append(w.text, "\n["+name+"]\n"...)
	w.pairs(reflect.ValueOf(value).Elem(), " = ", "\n")
	w.text = append(w.text, '\n')
}

func (w *tableWriter) pairs(v reflect.Value, equals, separator string) {
	before := ""
	for _, f := range w.fieldsOf(v.Type()) {
		value := v.FieldByIndex(f.index)
		if !f.named && value.Kind() != reflect.Struct && value.IsZero() {
			continue
		}
		w.text = append(append(append(w.text, before...), f.key...), equals...)
		w.value(value)
		before = separator
	}
}

func (w *tableWriter) fieldsOf(t reflect.Type) []field {
	fields, known := w.fields[t]
	if known {
		return fields
	}
	for f := range t.Fields() { // not VisibleFields, which hides one that has another's name in Go, whatever their keys
		switch key, _, _ := strings.Cut(f.Tag.Get("toml"), ","); {
		case f.Anonymous:
			for _, inner := range w.fieldsOf(f.Type) {
				inner.index = append([]int{f.Index[0]}, inner.index...)
				fields = append(fields, inner)
			}
		case f.IsExported() && key != "-":
			named := f.Type.Implements(reflect.TypeFor[encoding.TextMarshaler]())
			fields = append(fields, field{key: cmp.Or(key, f.Name), index: f.Index, named: named})
		}
	}
	if w.fields == nil {
		w.fields = map[reflect.Type][]field{}
	}
	w.fields[t] = fields
	return fields
}

func (w *tableWriter) value(v reflect.Value) {
	switch name, named := v.Addr().Interface().(encoding.TextMarshaler); {
	case named:
		text, err := name.MarshalText()
		if w.quote(string(text)); err != nil {
			w.err = err
		}
	case v.CanInt():
		w.text = strconv.AppendInt(w.text, v.Int(), 10)
	case v.CanUint():
		w.text = strconv.AppendUint(w.text, v.Uint(), 10)
	case v.Kind() == reflect.Bool:
		w.text = strconv.AppendBool(w.text, v.Bool())
	case v.Kind() == reflect.String:
		w.quote(v.String())
	case v.Kind() == reflect.Struct:
		w.text = append(w.text, '{')
		w.pairs(v, "=", ", ")
		w.text = append(w.text, '}')
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		w.text = append(w.text, "[\n"...)
		for i := range v.Len() {
			w.value(v.Index(i))
			w.text = append(w.text, ",\n"...)
		}
		w.text = append(w.text, ']')
	default:
		w.err = fmt.Errorf("a %v cannot be stored", v.Type())
	}
}

// quote differs from strconv.Quote, which has escapes that TOML lacks.
func (w *tableWriter) quote(text string) {
	w.text = append(w.text, '"')
	for _, b := range []byte(text) {
		switch {
		case b == '"' || b == '\\':
			w.text = append(w.text, '\\', b)
		case b < ' ' || b == 0x7f:
			w.text = fmt.Appendf(w.text, `\u%04x`, b)
		default:
			w.text = append(w.text, b)
		}
	}
	w.text = append(w.text, '"')
}
