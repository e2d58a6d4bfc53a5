package field

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A text is what is being edited, with its selection and its history. Places in it are counted in bytes.
type text struct {
	state
	limit     int // characters
	lines     bool
	readOnly  bool
	composing int // how much before the caret an input method has yet to settle

	undos, redos []state
	run          run // what the last change was, if the caret has not been moved since
}

// A state is what undoing brings back.
type state struct {
	value         string
	anchor, caret int // the selection lies between them
}

// A run is a sort of change, of which several in a row are undone together.
type run uint8

const (
	single run = iota
	typing
	erasing
)

func (s state) span() (from, to int) { return min(s.anchor, s.caret), max(s.anchor, s.caret) }

func (s state) selected() string {
	from, to := s.span()
	return s.value[from:to]
}

// moveTo puts the caret somewhere, and the anchor too unless the selection is being extended.
func (t *text) moveTo(at int, extend bool) {
	t.caret, t.composing, t.run = t.snap(at), 0, single
	if !extend {
		t.anchor = t.caret
	}
}

func (t *text) selectSpan(anchor, caret int) {
	t.moveTo(anchor, false)
	t.moveTo(caret, true)
}

// snap returns the nearest place at or before at that lies between characters.
func (t *text) snap(at int) int {
	at = max(0, min(at, len(t.value)))
	for at > 0 && at < len(t.value) && !utf8.RuneStart(t.value[at]) {
		at--
	}
	return at
}

// beside returns the character before a place, if by is negative, or else after it, and the place beyond that.
func (t *text) beside(at, by int) (r rune, beyond int) {
	if by < 0 {
		r, size := utf8.DecodeLastRuneInString(t.value[:at])
		return r, at - size
	}
	r, size := utf8.DecodeRuneInString(t.value[at:])
	return r, at + size
}

// skip goes from a place over the characters that are in words, or else over those that are not.
func (t *text) skip(at, by int, words bool) int {
	for {
		r, beyond := t.beside(at, by)
		if beyond == at || words != (unicode.In(r, unicode.L, unicode.N, unicode.M) || r == '\'' || r == '’') {
			return at
		}
		at = beyond
	}
}

// step returns the place that is one character or one word from the caret.
func (t *text) step(by int, word bool) int {
	if word {
		return t.skip(t.skip(t.caret, by, false), by, true)
	}
	_, beyond := t.beside(t.caret, by)
	return beyond
}

func (t *text) selectWord(at int) { t.selectSpan(t.skip(at, -1, true), t.skip(at, 1, true)) }

// insert puts s in the place of the selection. It reports whether there was room for all of it.
func (t *text) insert(s string) bool {
	from, to := t.span()
	return t.replace(from, to, s, false)
}

// erase removes the selection, or else what lies between the caret and a place.
func (t *text) erase(upTo int) {
	if t.anchor != t.caret {
		upTo = t.anchor
	}
	t.replace(min(upTo, t.caret), max(upTo, t.caret), "", false)
}

// compose shows what an input method has yet to settle, in the place of what it showed before.
func (t *text) compose(s string) {
	from, to := t.span()
	if from -= t.composing; t.value[to-t.composing:to] != s {
		t.replace(from, to, s, true)
		t.composing = t.caret - from
	}
}

// rewrite takes a host's copy of the text. Only the part that differs is treated as new, so that the limit cuts what
// was added and never what was there. It reports whether there was room for all of it.
func (t *text) rewrite(to state, composing int) bool {
	old, same, tail := t.value, 0, 0
	for tail < min(len(old), len(to.value)-to.caret, len(to.value)) && old[len(old)-1-tail] == to.value[len(to.value)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(old[len(old)-tail]) {
		tail--
	}
	for same < min(len(old), len(to.value))-tail && old[same] == to.value[same] {
		same++
	}
	same = t.snap(same)
	whole := t.replace(same, len(old)-tail, to.value[same:len(to.value)-tail], composing > 0)
	if t.value == to.value {
		if t.state != to {
			t.selectSpan(to.anchor, to.caret)
		}
		t.composing = t.caret - t.snap(t.caret-max(0, composing))
	}
	return whole
}

// replace makes every change but undoing. It reports whether there was room for all of s.
func (t *text) replace(from, to int, s string, composing bool) (whole bool) {
	if from == to && s == "" {
		return true
	}
	if t.readOnly {
		return false
	}
	before, after, wanted := t.value[:from], t.value[to:], t.clean(s)
	added := firstChars(wanted, t.limit-utf8.RuneCountInString(before)-utf8.RuneCountInString(after))
	if added == "" && s != "" {
		return wanted == ""
	}
	sort := single
	switch {
	case composing || utf8.RuneCountInString(added) == 1:
		sort = typing
	case added == "":
		sort = erasing
	}
	if sort == single || sort != t.run || added == " " || added == "\n" {
		t.undos = append(t.undos, t.state)
	}
	end := from + len(added)
	t.state, t.redos, t.run, t.composing = state{before + added + after, end, end}, nil, sort, 0
	return added == wanted
}

// clean returns s without what a field cannot hold.
func (t *text) clean(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' && t.lines:
			return r
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, s)
}

func firstChars(s string, n int) string {
	for i := range s {
		if n--; n < 0 {
			return s[:i]
		}
	}
	return s
}

func (t *text) undo() { t.travel(&t.undos, &t.redos) }
func (t *text) redo() { t.travel(&t.redos, &t.undos) }

func (t *text) travel(from, to *[]state) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, t.state)
		t.state, *from, t.run, t.composing = (*from)[last], (*from)[:last], single, 0
	}
}
