package level

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxDepth is deeper than any level nests its tables. The TOML library takes quadratic time over deep nesting.
const maxDepth = 8

// An outline says where each key and value of a TOML text begins, which the TOML library does not tell.
// It only skims the text, and leaves judging it to the library.
type outline struct {
	keys, values map[string]Position // by path
	tooDeep      Position            // where the nesting passes maxDepth, if it does

	rest   string
	at     Position
	counts map[string]int // of the tables so far in each array of tables
}

// A path leads from the top of a file to a value, through keys and places in arrays.
type path []string

func (p path) to(key string) path { return append(slices.Clip(p), key) }
func (p path) item(i int) path    { return p.to(strconv.Itoa(i)) }
func (p path) String() string     { return strings.Join(p, "\n") }

func newOutline(text string) *outline {
	o := &outline{
		keys: map[string]Position{}, values: map[string]Position{}, counts: map[string]int{},
		rest: text, at: Position{1, 1},
	}
	var table path
	for o.skipBlank() {
		switch start := o.at; {
		case o.take("[["):
			table = o.key(nil)
			o.counts[table.String()]++
			table = table.item(o.counts[table.String()] - 1)
			o.keys[table.String()] = start
			o.take("]]")
		case o.take("["):
			table = o.key(nil)
			o.take("]")
		default:
			o.pair(table)
		}
	}
	return o
}

// find returns where the key of a path is, or else where the nearest table around it is.
func (o *outline) find(p path) Position {
	for ; len(p) > 0; p = p[:len(p)-1] {
		if at, ok := o.keys[p.String()]; ok {
			return at
		}
	}
	return Position{1, 1}
}

func (o *outline) pair(table path) {
	p := o.key(table)
	o.take("=")
	o.value(p)
}

// key reads a key, which may be dotted, and notes where each part of it is first named.
func (o *outline) key(p path) path {
	for more := true; more && o.skipBlank() && o.within(p); more = o.skipBlank() && o.take(".") {
		start := o.at
		name := o.word(" \t\n.=]")
		if unquoted, err := strconv.Unquote(name); err == nil {
			name = unquoted
		} else if len(name) > 1 && name[0] == '\'' {
			name = name[1 : len(name)-1]
		}
		p = p.to(name)
		if _, seen := o.keys[p.String()]; !seen {
			o.keys[p.String()] = start
		}
	}
	return p
}

func (o *outline) value(p path) {
	if !o.skipBlank() || !o.within(p) {
		return
	}
	if len(p) == 1 {
		o.values[p.String()] = o.textStart()
	}
	switch {
	case o.take("["):
		for i := 0; o.skipBlank() && !o.take("]"); i++ {
			if o.rest[0] == '{' {
				o.keys[p.item(i).String()] = o.at
			}
			o.value(p.item(i))
			o.skipBlank()
			o.take(",")
		}
	case o.take("{"):
		for o.skipBlank() && !o.take("}") {
			o.pair(p)
			o.skipBlank()
			o.take(",")
		}
	default:
		o.word("\n,]}#")
	}
}

// textStart returns where the characters of the string that comes next begin.
func (o *outline) textStart() Position {
	opening := o.quotes()
	if strings.HasPrefix(o.rest[len(opening):], "\n") {
		return Position{o.at.Line + 1, 1}
	}
	return Position{o.at.Line, o.at.Column + int32(len(opening))}
}

// within reports whether a path is short enough, and gives up the outline if it is not.
func (o *outline) within(p path) bool {
	if len(p) > maxDepth {
		o.tooDeep, o.rest = o.at, ""
	}
	return len(p) <= maxDepth
}

// quotes returns the quotation marks that come next, if any do.
func (o *outline) quotes() string {
	for _, q := range [...]string{`'''`, `"""`, `'`, `"`} {
		if strings.HasPrefix(o.rest, q) {
			return q
		}
	}
	return ""
}

// word reads a quoted string, or else at least one character and then all up to one of the stops.
func (o *outline) word(stops string) string {
	before, q := o.rest, o.quotes()
	if q == "" {
		for o.next(); o.rest != "" && strings.IndexByte(stops, o.rest[0]) < 0; {
			o.next()
		}
		return before[:len(before)-len(o.rest)]
	}
	for o.take(q); o.rest != "" && !o.take(q); o.next() {
		if q[0] == '"' {
			o.take(`\`)
		}
	}
	for len(q) > 1 && strings.HasPrefix(o.rest, q[:1]) { // a long string may end in quotes of its own
		o.next()
	}
	return before[:len(before)-len(o.rest)]
}

// skipBlank passes white space and comments, and reports whether anything is left.
func (o *outline) skipBlank() bool {
	for comment := false; o.rest != ""; o.next() {
		c := o.rest[0]
		comment = c == '#' || comment && c != '\n'
		if !comment && c != ' ' && c != '\t' && c != '\n' {
			return true
		}
	}
	return false
}

func (o *outline) take(prefix string) bool {
	if !strings.HasPrefix(o.rest, prefix) {
		return false
	}
	o.rest, o.at.Column = o.rest[len(prefix):], o.at.Column+int32(len(prefix))
	return true
}

func (o *outline) next() {
	r, size := utf8.DecodeRuneInString(o.rest)
	o.rest = o.rest[size:]
	if o.at.Column++; r == '\n' {
		o.at = Position{o.at.Line + 1, 1}
	}
}
