package level

import (
	"fmt"
	"strings"
)

// longestName bounds what a message repeats of a word that it does not know.
const longestName = 32

func quoteShort(word string) string { return fmt.Sprintf("%.*q", longestName, word) }

// suggest says what to write in place of a word that is not one of the names.
func suggest(word string, names []string) string {
	const mostListed = 24
	word = strings.ToLower(word[:min(len(word), longestName)])
	best, least := "", len(word)/4+2
	for _, name := range names {
		if d := editDistance(word, name); d < least {
			best, least = name, d
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("did you mean %q?", best)
	case len(names) > mostListed:
		return "use the name of a thing, a material or a part of a level, as the level maker's manual lists them"
	}
	return "use one of " + strings.Join(names, ", ")
}

// editDistance counts the bytes that must be added, dropped or changed to turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			change := diagonal
			if a[i] != b[j] {
				change++
			}
			diagonal, row[j+1] = row[j+1], min(change, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
