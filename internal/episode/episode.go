// Package episode owns series of levels: their order, their file and its one-file form, and their share codes.
package episode

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"golang.org/x/crypto/blake2s"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// The limits of an episode. Its title and author are held to [level.MaxName], and its ending to [level.MaxText].
const (
	MaxLevels = 100     // secret ones included
	MaxBytes  = 4 << 20 // in its one-file form
	MaxCells  = 1 << 21 // in all its levels, which bounds the time that proving them takes
	MaxPath   = 200     // characters
)

// An Episode is levels that are played in order, with what is found in one carried to the next. They are numbered from
// 1, the secret ones last. Nothing changes an episode once it is read, so it may be shared.
//
// It holds its levels as text, and reads one when that is wanted.
type Episode struct {
	// ID names it in saves and records. Unless it is built in, that is a digest, which is the same in all its forms.
	ID                    string
	Title, Author, Ending string
	// Before is added to its levels' numbers where a player sees them, if they go on from another episode's.
	Before int32

	content  *content.Set
	file     string // that it was read from
	parts    []part
	warnings level.Problems // about its own texts

	first atomic.Pointer[level.Level] // kept once it is read, since the title shows it and then the game starts it
}

// A part is one of an episode's levels.
type part struct {
	path string // as the episode names it
	text []byte
	from int32 // the level whose secret exit leads to it, or 0 if it is not secret

	named level.Position // where the episode's file names it
	file  string         // in which its problems are
	above int32          // lines of that file before its text
}

// Len returns how many levels there are.
func (e *Episode) Len() int32 { return int32(len(e.parts)) }

// Last returns the number of the last level that is not secret.
func (e *Episode) Last() int32 {
	if i := slices.IndexFunc(e.parts, func(p part) bool { return p.from != 0 }); i >= 0 {
		return int32(i)
	}
	return e.Len()
}

// IsSecret reports whether a level is reached only by a secret exit.
func (e *Episode) IsSecret(number int32) bool { return e.entrance(number) != 0 }

// entrance returns the level that leads to a secret one, and 0 for any other.
func (e *Episode) entrance(number int32) int32 {
	if number < 1 || number > e.Len() {
		return 0
	}
	return e.parts[number-1].from
}

// Next returns the level that follows one, given which exit was taken. After the last, more is false. A secret level is
// a detour: it leads on to where the ordinary exit would have.
func (e *Episode) Next(number int32, secretExit bool) (next int32, more bool) {
	if i := slices.IndexFunc(e.parts, func(p part) bool { return p.from == number }); secretExit && i >= 0 {
		return int32(i + 1), true
	}
	next = cmp.Or(e.entrance(number), number) + 1
	return next, next <= e.Last()
}

// Compare is negative if level a is played before level b, and positive if after.
func (e *Episode) Compare(a, b int32) int {
	return cmp.Or(cmp.Compare(cmp.Or(e.entrance(a), a), cmp.Or(e.entrance(b), b)), cmp.Compare(a, b))
}

// File returns the path and content of a level's file.
func (e *Episode) File(number int32) (path string, data []byte, err error) {
	if number < 1 || number > e.Len() {
		return "", nil, fmt.Errorf("%s has no level %d; its levels are 1 to %d", e.Title, number, e.Len())
	}
	return e.parts[number-1].path, e.parts[number-1].text, nil
}

// Level returns a level, which must not be changed.
func (e *Episode) Level(number int32) (*level.Level, error) {
	if _, _, err := e.File(number); err != nil {
		return nil, err
	}
	if first := e.first.Load(); number == 1 && first != nil {
		return first, nil
	}
	l, _, problems := e.read(e.parts[number-1])
	if number == 1 && problems.Err() == nil {
		e.first.Store(l)
	}
	return l, problems.Err()
}

// Byline names the author, or is empty.
func (e *Episode) Byline() string {
	if e.Author == "" {
		return ""
	}
	return "by " + e.Author
}

// digest returns an ID for a text. It is long enough that nobody can make a second text with the same.
func digest(sort string, text []byte) string {
	sum := blake2s.Sum256(text) // crypto/sha256 would bring the whole FIPS module into the page
	return fmt.Sprintf("%s-%x", sort, sum[:16])
}
