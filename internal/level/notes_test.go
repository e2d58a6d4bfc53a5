package level

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/content"
)

func TestAFileIsWrittenWithItsRegionsAndComments(t *testing.T) {
	const text = `# By Zoë

format = 1
# A working title
name = "Hall"
theme = "keep"

# North is up
map = '''
#######
#P.D.0X
#######
'''

# Mine
[legend]
# Lies in wait
"0" = { is = "hound", ambush = true }

# The vault
[[region]]
room = [4, 1]
floor = "mesh"
gloom = 0

[[region]]
from = [1, 1]
to = [1, 2]
ceiling = "sky"

# To be kind
[[thing]]
is = "medkit"
at = [2, 1]

# Too bright?
[[light]]
at = [2, 1]

# The end
`
	want := strings.NewReplacer(`"0"`, `"h"`, "D.0X", "D.hX").Replace(text)
	if diff := cmp.Diff(want, string(Encode(mustParse(t, "a.toml", []byte(text))))); diff != "" {
		t.Error(diff)
	}
}

func TestNoCommentIsLost(t *testing.T) {
	l := mustParse(t, "a.toml", file("\n####\n#P.X\n####", `par = 0 # not written
name = "# no comment" # beside
light = [ # in a list
  { at = "P" }, # after an item
]
[legend]
"#" = "stone" # the default anyway`))
	got := string(Encode(l))
	for _, part := range []string{"# not written\n", "# beside\nname", "# in a list\n", "# after an item\n[[light]]", "# the default anyway\n"} {
		if strings.Count(got, part) != 1 {
			t.Errorf("%q is not once in\n%s", part, got)
		}
	}
}

func TestRegionsThatDisagreeWithTheCellsChangeNoCell(t *testing.T) {
	for seed := range uint64(300) {
		l, r := scrambled(seed), rand.New(rand.NewPCG(seed, 1))
		for range 4 {
			at := func() Point { return Point{r.Int32N(l.W+2) - 1, r.Int32N(l.H+2) - 1} }
			zone := Region{Room: r.IntN(2) == 0, Ceiling: []content.Material{0, content.Sky}[r.IntN(2)]}
			zone.From, zone.To = corners(at(), at())
			zone.Floor = []content.Material{0, content.Lava, content.Acid, content.Grass}[r.IntN(4)]
			if zone.HasGloom = r.IntN(2) == 0; zone.HasGloom {
				zone.Gloom = uint8(40 * r.IntN(2))
			}
			l.Regions = append(l.Regions, zone)
		}
		l.Settle()
		if diff := cmp.Diff(l, mustParse(t, "a.toml", Encode(l))); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
}

func TestTextThatIsNotUTF8IsReadWithAWarning(t *testing.T) {
	data := load(t, "cp1252-accents.toml")
	for _, mark := range []string{"", "\ufeff"} {
		_, source, err := Read("a.toml", append([]byte(mark), data...))
		if got := source.Warnings().Error(); err != nil || !strings.HasPrefix(got, "a.toml:2:12: warning: this character is not UTF-8") {
			t.Errorf("got %q, %v", got, err)
		}
	}
	if _, source, _ := Read("a.toml", []byte(strings.ToValidUTF8(string(data), "\ufffd"))); source.Warnings() != nil {
		t.Errorf("a file in UTF-8 gives %v", source.Warnings())
	}
}
