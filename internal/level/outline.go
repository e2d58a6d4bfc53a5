package level

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The TOML library spells out the whole path of every key and table, so its time and memory are the number of those
// times the length of their paths. These bounds are beyond any level, and are tested before the library sees the text.
const (
	maxDepth      = 8
	maxPathBytes  = 64
	maxKeys       = MaxBytes / 7 // a key of a level takes at least as many bytes
	maxListTables = 1 << 14
)

// placedValues is how many values below the top of a file have their places noted. An episode has fewer.
const placedValues = 1024

// An outline says where each key and value of a TOML text begins, and what its comments are about, which the TOML
// library does not tell. It only skims the text, and leaves judging it to the library.
type outline struct {
	keys, values map[string]Position // by path
	refusal      string              // why the text is read no further than at, if it is not
	remarks      []Remark            // whose subjects are paths

	rest       string
	at         Position
	counts     map[string]int // of the tables so far in each array of tables
	listTables int
	last       path     // of the latest key or table
	loose      []string // comment lines that wait for the next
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
			o.listTable(table, start)
			o.claim(table)
			o.take("]]")
		case o.take("["):
			table = o.key(nil)
			o.claim(table)
			o.take("]")
		default:
			o.pair(table)
		}
	}
	o.claim(path{""})
	return o
}

// listTable notes where one of a list of tables begins.
func (o *outline) listTable(p path, at Position) {
	o.keys[p.String()] = at
	if o.listTables++; o.listTables > maxListTables {
		o.refuse("there are more tables here than a level can have; take some away")
	}
}

// claim gives a key or a table the comments above it. Those at the top of the file are the whole level's.
func (o *outline) claim(p path) {
	if o.last != nil {
		o.remark(p, o.loose...)
	}
	o.last, o.loose = p, nil
}

// remark notes comment lines as being about the field of the level, the legend entry or the table that p leads into.
func (o *outline) remark(p path, lines ...string) {
	if len(lines) > 0 {
		o.remarks = append(o.remarks, Remark{Subject: p[:min(len(p), 2)].String(), Text: strings.Join(lines, "\n")})
	}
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
	o.claim(p)
	o.take("=")
	o.value(p)
}

// key reads a key, which may be dotted, and notes where each part of it is first named.
func (o *outline) key(p path) path {
	for more := true; more && o.skipBlank(); more = o.skipBlank() && o.take(".") {
		start := o.at
		name := o.word(" \t\n.=]")
		if unquoted, err := strconv.Unquote(name); err == nil {
			name = unquoted
		} else if len(name) > 1 && name[0] == '\'' {
			name = name[1 : len(name)-1]
		}
		if p = p.to(name); !o.within(p) {
			o.at = start
		} else if _, seen := o.keys[p.String()]; !seen {
			o.keys[p.String()] = start
		}
	}
	return p
}

func (o *outline) value(p path) {
	if !o.skipBlank() || !o.within(p) {
		return
	}
	if len(p) == 1 || len(o.values) < placedValues {
		o.values[p.String()] = o.textStart()
	}
	switch {
	case o.take("["):
		for i := 0; o.skipBlank() && !o.take("]"); i++ {
			item := p.item(i)
			if o.rest[0] == '{' {
				o.listTable(item, o.at)
			}
			o.value(item)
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
	size := 0
	for _, key := range p {
		size += len(key)
	}
	switch {
	case len(p) > maxDepth:
		o.refuse("this is nested more deeply than anything in a level; close each [ and { where its value ends")
	case len(o.keys) > maxKeys:
		o.refuse("there are more fields here than a level can have; take some away")
	case size > maxPathBytes:
		o.refuse("this name is longer than any in a level; write name = value, with the map between ''' and '''")
	}
	return o.refusal == ""
}

func (o *outline) refuse(why string) { o.refusal, o.rest = why, "" }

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
	for line := o.at.Line; o.rest != ""; {
		switch o.rest[0] {
		case ' ', '\t', '\n':
			o.next()
		case '#':
			if comment := o.word("\n"); o.at.Line == line && o.last != nil {
				o.remark(o.last, comment)
			} else {
				o.loose = append(o.loose, comment)
			}
		default:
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
