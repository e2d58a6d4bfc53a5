package level

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gloomcast/internal/art/font"
)

// shown is [table.text] for a text that the game draws. It warns of the characters that would be drawn as boxes.
func (t *table) shown(key string, most int, has func(rune) bool) (string, bool) {
	const listed = 8
	text, ok := t.text(key, most)
	var lacking []string
	for _, r := range plainText(text) {
		// A byte that is not UTF-8 has a warning of its own.
		if r >= utf8.RuneSelf && r != utf8.RuneError && !slices.Contains(lacking, string(r)) && !has(r) {
			if lacking = append(lacking, string(r)); len(lacking) == listed {
				break
			}
		}
	}
	if source := &t.r.source; lacking != nil {
		warning := source.errorAt(t.r.outline.find(t.path.to(key)),
			"the font lacks %s, so this %s shows boxes; it has Latin, Cyrillic and Greek", strings.Join(lacking, " "), key)
		warning.Warning = true
		source.unlettered = append(source.unlettered, warning)
	}
	return text, ok
}

// inSentences reports whether a story or a prompt can show a character.
func (r *reader) inSentences(char rune) bool {
	if r.body == nil {
		r.body = font.Body()
	}
	return r.body.Has(char)
}

// inNames reports whether a level's name can, which is also a heading.
func (r *reader) inNames(char rune) bool { return r.inSentences(char) && font.InDisplay(char) }
