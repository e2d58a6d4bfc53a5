package editor

import (
	"regexp"
	"strings"
	"testing"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func TestAdviceIsInTheEditorsOwnTerms(t *testing.T) {
	fileWords := regexp.MustCompile(`\(.\)|[=#]|push-wall`)
	for grid, want := range map[string]string{
		"####\n#P.#\n####":                   "Start/Exit",
		"##/#\n#P.X\n####":                   "switch door with link 1",
		"##?#\n#P.X\n####":                   "secret wall",
		"##D#\n#P.X\n####":                   "door leads nowhere",
		"####\n##D#\n#P.X\n####":             "door leads nowhere",
		"#####\n#P..#\n#.D.X\n#...#\n#####":  "door can be walked round",
		"#####\n#P..#\n##D.X\n#...#\n#####":  "door can be walked round",
		"#####\n#P..X\n#DD##\n#...#\n#####":  "",
		"#######\n#P.D.DX\n#X#####":          "door leads nowhere",
		"#######\n#P.D..X\n#.|#.##\n#######": "",
	} {
		got := Judge(parse(t, grid), content.Normal).Problems.Error()
		if !strings.Contains(got, want) || want == "" && got != "" || fileWords.MatchString(got) {
			t.Errorf("%s\ngives %q, want %q", grid, got, want)
		}
	}
}

func TestTheCampaignNeedsNoAdvice(t *testing.T) {
	for _, n := range campaign.Numbers() {
		l, err := campaign.Load(n)
		if err != nil {
			t.Fatal(err)
		}
		if got := advise(l, nil); got != nil {
			t.Errorf("level %d: %v", n, got)
		}
	}
}

func TestNothingThatBlocksSharesTheStart(t *testing.T) {
	for name, stroke := range map[string]Stroke{
		"a guard on the start":        {Paint, places(content.Guard), path(1, 1)},
		"a pillar on the start":       {Paint, places(content.Pillar), path(1, 1)},
		"the start on a guard":        {Paint, Brush{Layer: Start}, path(2, 1)},
		"a guard dragged to it":       {Move, Brush{}, path(2, 1, 1, 1)},
		"the start dragged to a prop": {Move, Brush{}, path(1, 1, 3, 1)},
	} {
		if err := New(parse(t, "#####\n#PgIX\n#####")).Do(stroke.Apply); err == nil || !strings.Contains(err.Error(), "start") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	l := parse(t, "####\n#P.X\n####")
	l.Things = []level.Thing{{Kind: content.Guard, At: l.Start}}
	if got := Judge(l, content.Normal).Problems; len(got) == 0 || !strings.Contains(got[0].Message, "guard stands on the start") {
		t.Errorf("a file that has one there gives %v", got)
	}
	if err := New(l).Do(Stroke{Move, Brush{}, path(1, 1, 2, 1)}.Apply); err != nil {
		t.Errorf("it cannot be dragged away: %v", err)
	}
}
