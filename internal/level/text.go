package level

import (
	"strings"
	"unicode"
)

// leadingComment returns the comments that begin a TOML text, with the blank lines between them.
func leadingComment(text string) string {
	end := 0
	for line := range strings.Lines(text) {
		if rest := strings.TrimLeft(line, " \t\n"); rest != "" && rest[0] != '#' {
			break
		}
		end += len(line)
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' { // TOML allows no others in a comment
			return -1
		}
		return r
	}, text[:end]))
}

// plainText returns text without the characters that would command a terminal or reorder what follows them.
func plainText(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

func plainLine(text string) string { return strings.ReplaceAll(plainText(text), "\n", " ") }
