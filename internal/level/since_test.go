package level

import (
	"fmt"
	"strings"
	"testing"

	"gloomcast/internal/content"
)

func TestAThingThatFormatOneLackedNeedsFormatTwoAndSurvivesACode(t *testing.T) {
	for _, thing := range content.Standard.Things {
		text := func(format int) []byte {
			return fmt.Appendf(nil, "format = %d\nlegend.0 = %q\nmap = '''\n#####\n#P.0X\n#...#\n#####'''", format, thing.Name)
		}
		if _, err := Parse("a.toml", text(1)); (err != nil && strings.Contains(err.Error(), "format 2")) != (thing.Since() == 2) {
			t.Errorf("%v, from format %d, gives %v in format 1", thing, thing.Since(), err)
		}
		l, err := Parse("a.toml", text(2))
		if err != nil {
			t.Fatal(err)
		}
		if shared, err := ParseCode(Code(l)); err != nil || shared.Things[0].Kind != thing || shared.OldestFormat() != thing.Since() {
			t.Errorf("%v does not come back from its code in format %d: %v", thing, thing.Since(), err)
		}
	}
}
