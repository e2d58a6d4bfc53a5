package level

import (
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decodeText returns the text of a file, and where it first is not UTF-8, if anywhere.
func decodeText(data []byte) (text string, garbled Position, err error) {
	data, _, err = transform.Bytes(utf.BOMOverride(transform.Nop), data)
	// The TOML library would pass over a second byte-order mark, and the outline has to see what the library sees.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimLeft(string(data), "\ufeff"))
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			garbled = positionAfter(text[:i])
			text, err = utf.UTF8.NewDecoder().String(text)
			break
		}
	}
	return text, garbled, err
}

// positionAfter returns the place of the character that follows the beginning of a file.
func positionAfter(text string) Position {
	lastLine := text[strings.LastIndexByte(text, '\n')+1:]
	return Position{int32(strings.Count(text, "\n")) + 1, int32(utf8.RuneCountInString(lastLine)) + 1}
}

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
