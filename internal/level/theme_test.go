package level

import (
	"strings"
	"testing"

	"gloomcast/internal/content"
)

func TestTheLaterThemesNeedFormat2(t *testing.T) {
	for _, theme := range []content.Theme{content.Crags, content.City} {
		text := "theme = '" + theme.String() + "'\nmap = '''\n#####\n#P.*X\n#####\n'''"
		if _, err := Parse("a.toml", []byte("format = 1\n"+text)); err == nil || !strings.Contains(err.Error(), "format 2") {
			t.Errorf("%v in format 1 gives %v", theme, err)
		}
		l, err := Parse("a.toml", []byte("format = 2\n"+text))
		if err != nil {
			t.Fatal(err)
		}
		if l.OldestFormat() != 2 || l.Things[0].Kind != PaletteOf(theme).Lamp || l.Skyline().String() != theme.String() {
			t.Errorf("%v is format %d, with a %v, under the %v sky", theme, l.OldestFormat(), l.Things[0].Kind, l.Skyline())
		}
	}
}
