package level

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/kind"
)

type example struct {
	name string
	data []byte
}

func manual(t testing.TB) string { return string(load(t, "../../../docs/levels.md")) }

func manualExamples(t testing.TB) (examples []example) {
	for _, m := range regexp.MustCompile("(?s)```(grid|toml)\n(.*?)```").FindAllStringSubmatch(manual(t), -1) {
		examples = append(examples, example{"a." + m[1], []byte(m[2])})
	}
	return examples
}

func TestManualGivesTheDefaultLegend(t *testing.T) {
	text := manual(t)
	var wanted []string
	for _, thing := range kind.All[kind.Thing]() {
		if Character(thing) != '*' {
			wanted = append(wanted, fmt.Sprintf("`%c` %s", Character(thing), thing))
		}
	}
	for i, char := range wallCharacters {
		wanted = append(wanted, fmt.Sprintf("| `%c` | %s | %s | %s |", char, palettes[0].Walls[i], palettes[1].Walls[i], palettes[2].Walls[i]))
	}
	names, _ := vocabulary()
	for _, want := range slices.Concat(wanted, names) {
		if !strings.Contains(text, want) {
			t.Errorf("the manual does not say %q", want)
		}
	}
}
