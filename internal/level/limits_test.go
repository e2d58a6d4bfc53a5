package level

import (
	"fmt"
	"strings"
	"testing"

	"gloomcast/internal/content"
)

// A costly file is one under the limit of size that asks much of the reader.
type costly struct {
	name    string
	data    []byte
	refusal string // none if it is a level
}

func costlyFiles() []costly {
	const room, fill = "\n#####\n#P.gX\n#####", MaxBytes - 70_000
	repeat := func(text string) string { return strings.Repeat(text, fill/len(text)) }
	numbered := func(n int, format string) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, format, 0x20000+i%42_000+i/42_000*(0x4e00-0x20000)) // distinct ideographs
		}
		return b.String()
	}
	full := func(char string) string { return "\n" + string(hall(MaxSide, MaxSide, char)) }
	long := strings.Repeat("k", maxPathBytes-12)
	return []costly{
		{"a long key of tables", file(room, strings.Repeat("k", 400_000)+" = ["+strings.Repeat("{a=1},", 2000)+"]"), "longer than any"},
		{"a long table of keys", file(room, "["+strings.Repeat("k", 400_000)+"]\n"+numbered(2000, "k%d=1\n")), "longer than any"},
		{"a key behind two marks", []byte("\ufeff\ufeff# '''\n" + strings.Repeat("k", 400_000) + "={a=1}"), "longer than any"},
		{"empty tables", file(room, long+" = ["+repeat("{},")+"]"), "more tables"},
		{"table headers", file(room, repeat("[[a]]\n")), "more tables"},
		{"empty lists", file(room, long+" = ["+repeat("[],")+"]"), "unknown field"},
		{"numbers", file(room, long+" = ["+repeat("1,")+"]"), "unknown field"},
		{"unknown fields", file(room, "["+long+"]\n"+numbered(fill/8, "%x=1\n")), "unknown field"},
		{"dotted keys", file(room, numbered(fill/22, "%x.a.a.a.a.a.a.a=1\n")), "more fields"},
		{"fewer dotted keys", file(room, numbered(maxKeys/8-1, "%x.a.a.a.a.a.a.a=1\n")), "unknown field"},
		{"misspelt entries", file(room, "[legend]\n"+numbered(40_000, "'%c'='stained-glas'\n")), "39980 more problems"},
		{"entries", file(room, "[legend]\n"+numbered(60_000, "'%c'='door'#\n")), ""},
		{"bad difficulties", file(room, "[legend]\ng={is='guard',on=["+repeat("'',")+"]}"), "not known here"},
		{"comments", file(room, repeat("#\n")), ""},
		{"rooms", file(full("."), strings.Repeat("[[region]]\nroom='P'\ngloom=1\n", MaxRegions)), ""},
		{"rectangles", file(full("."), strings.Repeat("[[region]]\nfrom=[0,0]\nto=[255,255]\ngloom=1\n", MaxRegions)), ""},
		{"long patrols", file(full("g"), "[legend]\ng={is='guard',patrol=["+repeat("'P',")+"]}"), "the limit is 4096"},
		{"long tracks", file(full("?"), "[legend]\n'?'={is='push-wall',slides='east',distance=256}"), "would slide into"},
	}
}

func TestNamesAndTablesBeyondAnyLevelAreRefusedUnparsed(t *testing.T) {
	for _, f := range costlyFiles()[:5] {
		// A line that is not TOML would be the first thing that the library objects to.
		if got := problemsOf(t, "a.toml", append(f.data, "\n="...)).Error(); !strings.Contains(got, f.refusal) {
			t.Errorf("%s: got %.200q, want a refusal that says %q", f.name, got, f.refusal)
		}
	}
}

func TestMistakesPastTheFirstAreOnlyCounted(t *testing.T) {
	data := file("\n###\n#PX\n###", "[legend]\ng={is='guard',on=["+strings.Repeat("'esay',", 3*maxWorded)+"]}")
	r := &reader{set: content.Standard}
	if r.read("a.toml", data); len(r.problems) != maxWorded {
		t.Errorf("%d problems were worded, want %d", len(r.problems), maxWorded)
	}
	if got := problemsOf(t, "a.toml", data).Error(); !strings.Contains(got, fmt.Sprint(3*maxWorded-maxShown, " more")) {
		t.Errorf("the count is wrong in\n%s", got)
	}
}

func TestARoomIsFloodedOnce(t *testing.T) {
	l := mustParse(t, "a.txt", hall(9, 9, "."))
	rooms := make([]*[]int32, len(l.Cells))
	first, second := l.roomAround(Point{1, 1}, rooms), l.roomAround(Point{7, 7}, rooms)
	if len(first) != 7*7 || &first[0] != &second[0] {
		t.Errorf("got two rooms, of %d and %d cells", len(first), len(second))
	}
}

func BenchmarkCostlyFiles(b *testing.B) {
	for _, f := range costlyFiles() {
		b.Run(f.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Parse("a.toml", f.data); (err == nil) != (f.refusal == "") || !strings.Contains(fmt.Sprint(err), f.refusal) {
					b.Fatalf("got %.300v, want %q", err, f.refusal)
				}
			}
		})
	}
}
