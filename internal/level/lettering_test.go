package level

import (
	"os"
	"strings"
	"testing"
)

func TestWhatTheFontLacksIsWarnedOfAtItsKey(t *testing.T) {
	file, err := os.ReadFile("testdata/non-latin-text.toml")
	if err != nil {
		t.Fatal(err)
	}
	const rest = " shows boxes; it has Latin, Cyrillic and Greek"
	drawable := strings.Replace(string(file), "出口", "«Излаз» ★", 1)
	for text, want := range map[string]string{
		string(file): "a.toml:12:1: warning: the font lacks 出 口, so this text" + rest,
		drawable:     "",
		strings.Replace(drawable, "Подвал", "Подвал ★", 1): "a.toml:3:1: warning: the font lacks ★, so this name" + rest,
	} {
		if _, source, err := Read("a.toml", []byte(text)); err != nil || source.Warnings().Error() != want {
			t.Errorf("got %q and %v, want %q", source.Warnings(), err, want)
		}
	}
}
