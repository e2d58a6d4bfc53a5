package prove_test

import (
	"strings"
	"testing"

	"gloomcast/internal/prove"
)

func TestCheckOfAnArena(t *testing.T) {
	for _, c := range []struct {
		name, row, want string
		fails           bool
	}{
		{"a sound one needs no exit, and no key", "#P@.@R@.@.+#", "", false},
		{"too few starts", "#P@......@.#", "marks 2 of the 4 starts", false},
		{"a start that is walled in", "#P@.@.@#@..#", "the spawn at", true},
		{"a start in a pit", "#P@.@.@.pep#", "no way from this spawn back", true},
		{"a pit with a teleporter", "#P@.@.@.pe0#", "", false},
		{"a pit", "#P@@@@..ppp#", "no way back from here", false},
		{"a start in acid", "#P@.@.@.~{~#", "not on plain, harmless floor", true},
		{"a pickup out of reach", "#P@@@@..#.+#", "this medkit cannot be reached", false},
		{"no starts and no exit", "#P.........#", "has no exit", true},
	} {
		_, problems, err := prove.Read("arena.toml", []byte("format = 2\nmap = '''\n############\n"+c.row+"\n############\n'''\n"+`
			[legend]
			"@" = "spawn"
			p = { elevation = -1, height = 2 }
			e = { is = "spawn", elevation = -1, height = 2 }
			"{" = { is = "spawn", floor = "acid" }
			0 = { is = "teleporter", to = "P", elevation = -1, height = 2 }`))
		if err != nil {
			t.Fatal(c.name, err)
		}
		if got := problems.Error(); !strings.Contains(got, c.want) || c.want == "" && len(problems) > 0 || (problems.Err() != nil) != c.fails {
			t.Errorf("%s: check says %q, want %q", c.name, got, c.want)
		}
	}
}
