package level

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/content"
)

type example struct {
	name string
	data []byte
}

func manual(t testing.TB) string { return string(load(t, "../../../docs/levels.md")) }

func manualExamples(t testing.TB) (examples []example) {
	pages := manual(t) + string(load(t, "../../../docs/links.md"))
	for _, m := range regexp.MustCompile("(?s)```(grid|toml)\n(.*?)```").FindAllStringSubmatch(pages, -1) {
		examples = append(examples, example{"a." + m[1], []byte(m[2])})
	}
	return examples
}

func TestManualGivesTheDefaultLegend(t *testing.T) {
	text := manual(t)
	var wanted []string
	for _, thing := range content.Standard.Things {
		if thing.Character == 0 && thing.Class != content.Enemy {
			wanted = append(wanted, fmt.Sprintf("`%s`", thing))
		} else if thing.Character != '*' && thing.Class != content.Enemy { // the page on combat has those
			wanted = append(wanted, fmt.Sprintf("`%c` %s", thing.Character, thing))
		}
	}
	for i, char := range wallCharacters {
		wanted = append(wanted, fmt.Sprintf("| `%c` | %s | %s | %s |", char, palettes[0].Walls[i], palettes[1].Walls[i], palettes[2].Walls[i]))
	}
	names, _ := vocabulary(content.Standard)
	names = slices.DeleteFunc(names, func(name string) bool {
		thing := content.Standard.Thing(name)
		return thing != nil && thing.Class == content.Enemy
	})
	for _, want := range slices.Concat(wanted, names) {
		if !strings.Contains(text, want) {
			t.Errorf("the manual does not say %q", want)
		}
	}
}
