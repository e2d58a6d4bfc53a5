// Package campaign owns the authored levels, and the order in which they are played.
//
// Each is a file levels/NN-name.toml, numbered from 01 with no gap. The file whose name begins 11-secret is the secret
// level: a secret exit leads to it, and its own exit leads on to the level after the one that has the secret exit.
package campaign

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"gloomcast/internal/level"
)

// Secret is the number of the secret level, which follows those of the ten ordinary ones.
const Secret = 11

// Last is the number of the level that the ending follows.
const Last = Secret - 1

// entrance is the level that has the secret exit.
const entrance = 3

//go:embed levels/*.toml
var files embed.FS

//go:embed ending.txt
var ending string

// Ending returns the text that is shown after the last level.
func Ending() string { return strings.TrimSpace(ending) }

// File returns the name and content of the file of a level, counted from 1.
func File(number int) (name string, data []byte, err error) {
	name, ok := find(number)
	if !ok {
		return "", nil, fmt.Errorf("the campaign has no level %d; its levels are 1 to %d", number, Secret)
	}
	data, err = files.ReadFile(name)
	return path.Base(name), data, err
}

func find(number int) (name string, ok bool) {
	names, _ := fs.Glob(files, fmt.Sprintf("levels/%02d-*.toml", number)) // fails only on a malformed pattern
	if len(names) == 0 {
		return "", false
	}
	return names[0], true
}

// Load returns a level, counted from 1.
func Load(number int) (*level.Level, error) {
	name, data, err := File(number)
	if err != nil {
		return nil, err
	}
	return level.Parse(name, data)
}

// Numbers returns the number of every level in order, so the secret one is last.
func Numbers() []int {
	var numbers []int
	for n := 1; n <= Secret; n++ {
		if _, ok := find(n); ok {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// Next returns the level that follows one, given which exit was taken. After the last level, ok is false.
func Next(number int, secretExit bool) (next int, ok bool) {
	if _, exists := find(Secret); exists && secretExit && number != Secret {
		return Secret, true
	}
	if number == Secret {
		number = entrance
	}
	_, exists := find(number + 1)
	return number + 1, exists && number+1 != Secret
}

// Compare is negative if level a is played before level b, and positive if after.
func Compare(a, b int) int {
	place := func(number int) int {
		if number == Secret {
			return 2*entrance + 1
		}
		return 2 * number
	}
	return cmp.Compare(place(a), place(b))
}
