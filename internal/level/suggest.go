package level

import (
	"fmt"
	"strings"
)

// longestName bounds what a message repeats of a word that it does not know.
const longestName = 32

func quoteShort(word string) string { return fmt.Sprintf("%.*q", longestName, word) }

// A suggestion says what to write in place of a word that is not one of the names. It is worked out only if printed.
type suggestion struct {
	word  string
	names []string
	many  string // stands for the names, if they are too many to list
}

func (s suggestion) String() string {
	const mostListed = 32 // which takes in the attacks
	word, names := strings.ToLower(s.word[:min(len(s.word), longestName)]), s.names
	best, least := "", len(word)/4+2
	for _, name := range names {
		if max(len(word)-len(name), len(name)-len(word)) >= least {
			continue
		}
		if d := editDistance(word, name); d < least {
			best, least = name, d
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("did you mean %q?", best)
	case len(names) > mostListed:
		return "use " + s.many + ", as the level maker's manual lists them"
	}
	return "use one of " + strings.Join(names, ", ")
}

// editDistance counts the bytes that must be added, dropped, changed or swapped with a neighbour to turn a into b.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = d[i-2][j-2] + 1
			default:
				d[i][j] = min(d[i-1][j-1], d[i-1][j], d[i][j-1]) + 1
			}
		}
	}
	return d[len(a)][len(b)]
}
