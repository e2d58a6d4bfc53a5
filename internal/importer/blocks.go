package importer

import (
	"iter"
	"strconv"
	"strings"
	"text/scanner"
)

// A token is a word of a text, of one of package scanner's kinds.
type token struct {
	kind rune
	word string
	line int
}

// words yields the words of a text in the manner of C, with no comments. A string loses its quotes, and a minus sign joins
// its number.
func words(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		var s scanner.Scanner
		s.Init(strings.NewReader(text))
		s.Mode = scanner.ScanIdents | scanner.ScanFloats | scanner.ScanStrings | scanner.ScanComments | scanner.SkipComments
		s.Error = func(*scanner.Scanner, string) {} // what cannot be read comes as words that mean nothing
		sign := ""
		for kind := s.Scan(); kind != scanner.EOF; kind = s.Scan() {
			word := s.TokenText()
			if kind == '-' {
				sign = word
				continue
			}
			if unquoted, err := strconv.Unquote(word); kind == scanner.String && err == nil {
				word = unquoted
			}
			if !yield(token{kind, sign + word, s.Line}) {
				return
			}
			sign = ""
		}
	}
}

// A block is some words and what follows them in braces, as in UWMF and mapinfo. The first of a text has no head, and
// holds the fields that are outside any other.
type block struct {
	head   []string
	fields map[string]string // by their names in small letters
	lists  []string          // the first word in each pair of braces within it
}

func readBlocks(text string) []block {
	var (
		blocks         = []block{{fields: map[string]string{}}}
		head           []string
		depth, current int
		before, key    string
		lastLine       int
	)
	for t := range words(text) {
		b, kind, word, line := &blocks[current], t.kind, t.word, t.line
		switch {
		case key != "":
			b.fields[key], key, head = word, "", nil
		case kind == '=':
			key = strings.ToLower(before)
		case kind == '{':
			if depth++; depth == 1 {
				blocks, current = append(blocks, block{head: head, fields: map[string]string{}}), len(blocks)
			}
		case kind == '}':
			if depth = max(depth-1, 0); depth == 0 {
				current, head = 0, nil
			}
		case depth == 2 && before == "{":
			b.lists = append(b.lists, word)
		case depth == 0 && kind == scanner.Ident && line > lastLine:
			head = []string{word} // a head begins a line, or follows a block or a field
		case depth == 0 && kind != ';':
			head = append(head, word)
		}
		before, lastLine = word, line
	}
	return blocks
}

func (b block) is(name string) bool { return len(b.head) > 0 && strings.EqualFold(b.head[0], name) }

func (b block) flag(key string) bool { return strings.EqualFold(b.fields[key], "true") }

// number returns a field's whole part, or 0.
func (b block) number(key string) int {
	const most = 1 << 20
	n, _ := strconv.ParseFloat(b.fields[key], 64)
	if n > -most && n < most {
		return int(n)
	}
	return 0
}
